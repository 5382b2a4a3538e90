//! What a bad table is told. In each text, `‸` marks the place that the error must name.

use std::panic::catch_unwind;

use dxil_lowering::read_table;
use dxil_ops::TABLE;

use super::mine;

#[track_caller]
fn refused(marked: &str, message: &str, hint: &str) {
    let before = marked.split_once('‸').unwrap().0;
    let place =
        (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
    let text = marked.replace('‸', "");
    let Err(fault) = dxil_ops_codegen::read(&[("t.ron", &text)], Some(&TABLE)) else {
        panic!("accepted");
    };
    assert!(fault.message().contains(message) && fault.hint().contains(hint), "{fault}");
    assert!(fault.to_string().starts_with(&format!("t.ron:{}:{}: ", place.0, place.1)), "{fault}");

    let error = read_table(&[("t.ron", &text)]).err().unwrap();
    let [problem] = error.diagnostics() else { panic!("{error}") };
    assert_eq!((problem.message(), problem.help()), (fault.message(), Some(fault.hint())));
    assert_eq!((problem.file(), problem.position()), (Some("t.ron"), Some(place)));
}

#[track_caller]
fn op(fields: &str, message: &str, hint: &str) {
    refused(&format!("// é\n(ops: [\n\t({fields}),\n])"), message, hint);
}

/// An op that would be fine without `fields`.
#[track_caller]
fn op_with(fields: &str, message: &str, hint: &str) {
    op(&format!(r#"opcode: 900, name: "Mine", {fields}"#), message, hint);
}

#[track_caller]
fn rule(pattern: &str, replacement: &str, message: &str, hint: &str) {
    refused(&format!("(rules: [\r\n(\"{pattern}\",\r\n \"{replacement}\")])"), message, hint);
}

#[test]
fn repeats() {
    let second = |fields, message, hint| {
        let first = r#"opcode: 12, name: "Mine", sig: "fn()", from: ["llvm.cos"]"#;
        op(&format!(r#"{first}), (sig: "fn()", {fields}"#), message, hint);
    };
    second(r#"opcode: 12, name: "‸Other""#, "opcode 12 is repeated: `Mine`", "its own");
    second(r#"opcode: 900, name: "‸Mine""#, "name `Mine` is repeated", "another `name`");
    second(r#"opcode: 900, name: "‸MINE""#, "method `mine` is repeated", "`method`");
    second(r#"opcode: 900, name: "B", from: ["‸llvm.cos"]"#, "`llvm.cos` is repeated", "remove");
    let slot = r#"(reserved: [(226, "Later")], ops: [(opcode: 226, name: "‸Mine", sig: "fn()")])"#;
    refused(slot, "opcode 226 is repeated", "its own");
    op_with(r#"sig: "fn(a: i32, ‸a: i32)""#, "operand `a` is repeated", "rename");
    op_with(r#"sig: "fn()", ‸sig: "fn()""#, "field `sig` is repeated", "remove one");
    let rules = r#"(rules: [("llvm.exp(x)", "x"), ("‸llvm.exp(x: f32)", "x")])"#;
    refused(rules, "`llvm.exp` is repeated", "where T");
    let rules = r#"(rules: [("f(x) with afn", "x"), ("‸f(x) with nsz", "x")])"#;
    refused(rules, "`f` is repeated", "where T");
    rule("f(x) with afn ‸afn", "x", "`afn` is repeated", "remove one");
    let classes = r#"(classes: [(name: "Unary", sig: "fn()"), (name: "‸Unary", sig: "fn()")])"#;
    refused(classes, "class `Unary` is repeated", "rename");
    let fields = r#"repr: I8, values: [("A", 1)]"#;
    let enums =
        format!(r#"(enums: [(name: "PackMode", {fields}), (name: "‸PackMode", {fields})])"#);
    refused(&enums, "type `PackMode` is repeated", "rename");
    let values = r#"(enums: [(name: "E", repr: I8, values: [("A", 1), ("‸B", 1)])])"#;
    refused(values, "number of `B` is repeated", "rename");
}

#[test]
fn unknown_names() {
    op_with(r#"sig: "fn()", overloads: "h‸q""#, "unknown overload letter `q`", "h, f and d");
    op_with(r#"class: "‸Unray""#, "unknown class `Unray`", "did you mean `Unary`?");
    op_with(r#"‸overlaods: "f""#, "unknown field `overlaods`", "did you mean `overloads`?");
    op_with("‸colour: 1", "unknown field `colour`", "use one of opcode, name");
    op_with(r#"sig: "fn()", stages: [‸Pixle]"#, "unknown value `Pixle`", "did you mean `Pixel`?");
    op_with(r#"sig: "fn(a: ‸f23)""#, "unknown type `f23`", "did you mean `f32`?");
    op_with(r#"sig: "fn()", since: "‸7""#, "no shader model", "6.6");
    rule("f(x) with ‸afm", "x", "unknown flag `afm`", "did you mean `afn`?");
    rule("f(x)", "‸Coz(x)", "unknown op `Coz`", "did you mean `Cos`?");
    rule("f(x)", "‸fmull(x, x)", "unknown instruction or earlier rule", "did you mean `fmul`?");
    rule("f(x)", "‸f(x)", "unknown instruction or earlier rule `f`", "");
    rule("f(value)", "let y = 2;\n Cos(‸valeu)", "unknown name `valeu`", "did you mean `value`?");
    rule("f(x)", "WaveActiveOp(x, ‸Summ, Signed)", "unknown WaveOpKind", "did you mean `Sum`?");
}

#[test]
fn wrong_arity_or_types() {
    rule("f(x)", "‸Cos(x, x)", "takes 1 argument, not 2", "fn(value: T) -> T");
    rule("f(x)", "‸fadd(x)", "takes 2 arguments, not 1", "add or remove");
    rule("f(x: f64)", "‸Cos(x)", "`Cos` takes f16, f32, not f64", "convert");
    rule("f(x) where T: fd", "‸Cos(x)", "`Cos` takes f16, f32, not f64", "where T");
    rule("f(x: f32, n: i32)", "fadd(x, ‸n)", "expected f32, found i32", "convert");
    rule("f(x: i32)", "‸fadd(x, x)", "needs a float, not i32", "convert");
    rule("f(x: i32)", "add(x, ‸0.5)", "needs a float, not i32", "convert");
    rule("f(x: i32)", "‸llvm.cos(x)", "no earlier rule lowers `llvm.cos(i32)`", "convert");
    rule("f(x: i32)", "add(x, ‸5000000000)", "does not fit i32", "convert");
    rule("f(x) where T: x", "add(x, ‸9)", "does not fit every odd width", "where T");
    rule("f(x)", "fmul(x, ‸1e400)", "is no number", "0.5");
    rule("f(x)", "‸LinAlgMatrixLength(x)", "a rule cannot call `LinAlgMatrixLength`", "`from`");
    rule("f(h: Handle)", "add(‸h, 1)", "must be a number", "as they are");
    rule("f(x: i32)", "BufferUpdateCounter(‸x, 1)", "must be a `Handle`", "uav: Handle");
    rule("f(x)", "store(x, ‸x)", "must be a pointer", "`out: Ptr`");
    op_with(r#"sig: "fn(a: i32)", roles: [("‸b", Mask)]"#, "has an operand `b`", "`sig`");
    let row = r#"opcode: 900, name: "‸Mine", sig: "fn()""#;
    op(&format!("{row}, access: LoadTexel"), "role Resource", "`roles`");
    op(&format!("{row}, memory: Read, writes: [Resources]"), "rules out", "`writes`");
    rule("f(x, k: i8)", "WaveActiveOp(x, ‸k, Signed)", "must be a constant", "`const`");
    rule("f(x)", "WaveActiveOp(x, ‸9, Signed)", "9 is out of range", "WaveOpKind");
    op(r#"opcode: 900, name: "‸Mine", sig: "fn(x: T)""#, "no overloads", "add letters");
    for fields in [r#"class: "Binary", overloads: "f""#, r#"class: "Unary", overloads: "i""#] {
        let row = format!(r#"opcode: 900, name: "‸Mine", memory: Pure, eval: Floor, {fields}"#);
        op(&row, "cannot compute `Floor`", "remove `eval`");
    }
}

#[test]
fn one_symbol_with_two_signatures() {
    let fields = r#"opcode: 900, name: "‸Mine", class: "Unary", overloads: "f""#;
    for rest in [r#"memory: Pure, sig: "fn(a: T, b: T) -> T""#, "memory: Read"] {
        op(&format!("{fields}, {rest}"), "`dx.op.unary.f32` would have two signatures", "`class`");
    }
}

#[test]
fn malformed_text() {
    refused("‸", "", "a table is RON");
    refused("‸{\"ops\": []}", "", "a table is RON");
    op(r#"name: "‸Mine", sig: "fn()""#, "`Mine` has no `opcode`", "in the row");
    op(r#"opcode: 900, name: "‸my op", sig: "fn()""#, "cannot name an op", "letter");
    op(r#"opcode: 900, sig: "‸fn()""#, "neither an op nor a group", "`name`");
    op_with(r#"sig: "fn(\n‸)""#, "holds a backslash", "`doc`");
    op_with(r#"sig: "fn(a: i32‸""#, "but the string ends", "a signature looks like");
    rule("f(x)", "Cos(x)‸)", "expected no more", "a replacement looks like");
}

#[test]
fn a_field_says_what_it_wants() {
    op_with("since: ‸6.8", "`since` cannot be this", r#"as in `since: "6.8"`"#);
    op_with(r#"stages: ‸"Pixel""#, "`stages` cannot be this", "`stages: [Pixel, Compute]`");
    op(r#"name: "Mine", opcode: ‸"900""#, "`opcode` cannot be this", "`opcode: 900`");
}

#[test]
fn one_run_reports_each_mistake_and_no_echo() {
    let first = r#"(
        enums: [(name: "Spin", repr: I9, values: [("Left", 0)])],
        ops: [
            (opcode: 900, name: "A", sig: "fn()", since: 6.8, colour: 1, from: ["a"]),
            (opcode: 901, name: "B", sig: "fn(spin: Spin)"),
            (memory: Puer, ops: [(opcode: 902, name: "C", sig: "fn()"), (opcode: 903, name: "D", sig: "fn()")]),
        ],
        rules: [("f()", "A()"), ("g()", "a()"), ("h(x)", "Coz(x)"), ("i(x)", "h(x)")],
    )"#;
    let second = r#"(rules: [("j(x)", "fadd(x)"),
        ("k(x)"),
        ("l(x)", 1),
        ("m(x)", "y")])"#;
    let error = read_table(&[("1.ron", first), ("2.ron", second)]).err().unwrap();

    let found = error.diagnostics().iter().map(|it| (it.file().unwrap(), it.position().unwrap().0));
    let lines = [2, 4, 4, 6, 8].map(|line| ("1.ron", line));
    let later = [1, 2, 3, 4].map(|line| ("2.ron", line));
    assert_eq!(found.collect::<Vec<_>>(), [&lines[..], &later].concat(), "{error}");
}

#[test]
fn limits() {
    refused(&format!("‸({})", " ".repeat(256 << 10)), "over the limit of 256 KiB", "split");
    let open = "Cos(".repeat(33);
    let close = ")".repeat(33);
    rule("f(x)", &format!("{open}‸x{close}"), "nests more than 32 deep", "`let`");
    rule("f(x)", &format!("[{}‸x]", "x, ".repeat(64)), "too long", "64");
    let name = "A".repeat(129);
    op(&format!(r#"opcode: 900, name: "‸{name}", sig: "fn()""#), "over 128 bytes", "shorten");
    op_with(&format!("sig: \"‸fn({})\"", " ".repeat(2048)), "over 2048 bytes", "shorten");
    let rules: String = (0..64).map(|n| format!("(\"f({n})\", \"i32(0)\"),")).collect();
    refused(&format!("(rules: [{rules}(\"‸f(64)\", \"i32(0)\")])"), "more than 64 rules", "`T`");
    let error = read_table(&[("t.ron", &"(ops: [".repeat(30_000))]).err().unwrap();
    assert!(error.diagnostics()[0].message().contains("nests more than 48 deep"));
}

#[test]
fn a_damaged_table_is_read_or_refused() {
    let text: Vec<char> = std::fs::read_to_string(mine()).unwrap().chars().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut refusals = 0;
    for _ in 0..100 {
        let mut damaged = text.clone();
        let (at, from) = (rng.usize(..text.len()), rng.usize(..text.len() - 3));
        damaged.splice(at..=at, text[from..from + rng.usize(..4)].iter().copied());
        let damaged: String = damaged.into_iter().collect();
        let read = catch_unwind(|| read_table(&[("t.ron", &damaged)]).map_err(|e| e.to_string()));
        refusals += usize::from(read.expect(&damaged).is_err());
    }
    assert!(refusals > 30);
}

#[test]
fn a_texture_rule_outside_the_row_of_such_an_op() {
    refused(r#"(rules: [("peek(..)", "‸texture!")])"#, "has no op here", "`ResRet<T>`");
}
