//! Several tables at once: the later one wins.

use dxil_lowering::{Module, Options, read_table};
use dxil_ops::Table;
use dxil_ops_codegen::export;

const FIRST: &str = r#"(
    ops: [(opcode: 900, name: "Old", class: "Unary", overloads: "f", memory: Pure, from: ["old"]),
          (opcode: 12, name: "Turn", class: "Unary", overloads: "f", memory: Pure, from: ["turn"]),
          (opcode: 901, name: "Kept", class: "Unary", overloads: "f", memory: Pure, from: ["kept"])],
    rules: [("f(x, 2)", "fadd(x, 1)"), ("f(x, y)", "fadd(x, y)")])"#;

const SECOND: &str = r#"(
    ops: [(opcode: 900, name: "New", class: "Unary", overloads: "f", memory: Pure, from: ["new"]),
          (opcode: 902, name: "Size", sig: "fn(buffer: Handle) -> i32", from: ["size"])],
    rules: [("f(x, y) where T: f", "fmul(x, y)"), ("g(x)", "Sin(x)")])"#;

fn lowered(table: &'static Table, call: &str) -> String {
    let name = call.split('(').next().unwrap();
    let ty = call.split(['(', ' ']).nth(1).unwrap();
    let text = format!(
        "declare {ty} @{name}(...)\ndefine void @main({ty} %x) {{\ncall {ty} (...) @{call}\nret void\n}}"
    );
    let mut module = Module::parse("t.ll", text).unwrap();
    module
        .lower(&Options::new().table(table))
        .map_or_else(|error| error.to_string(), |_| module.to_string())
}

#[track_caller]
fn assert_the_second_wins(table: &'static Table) {
    let names = [900, 901, 12].map(|opcode| table.get(opcode).unwrap().name());
    assert_eq!(names, ["New", "Kept", "Turn"]);
    assert_eq!([table.by_name("Old"), table.by_name("Cos")], [None; 2]);
    for (call, result) in [
        ("new(float %x)", "(i32 900"),
        ("kept(float %x)", "(i32 901"),
        ("f(float %x, float 2.0)", "fmul float"),
        ("f(half %x, half 2.0)", "fadd half %x, 0xH3C00"),
        ("g(float %x)", "(i32 13"),
    ] {
        assert!(lowered(table, call).contains(result), "{}", lowered(table, call));
    }
    assert!(!lowered(table, "old(float %x)").contains("(i32 900"));
}

#[test]
fn files_stack() {
    assert_the_second_wins(read_table(&[("1.ron", FIRST), ("2.ron", SECOND)]).unwrap());
}

#[test]
fn tables_that_were_made_apart_stack() {
    let [first, second] = [FIRST, SECOND].map(|text| read_table(&[("t.ron", text)]).unwrap());
    assert_the_second_wins(Box::leak(Box::new(second.on_top_of(first))));
}

#[test]
fn a_stack_is_exported_as_one_file() {
    let stack = read_table(&[("1.ron", FIRST), ("2.ron", SECOND)]).unwrap();
    let alone = dxil_ops_codegen::read(&[("all.ron", &export::ron(stack).unwrap())], None).unwrap();
    assert_the_second_wins(alone);
    assert_eq!(export::json(alone), export::json(stack));
}

#[test]
fn the_export_is_the_whole_built_in_table() {
    let text = export::ron(&dxil_ops::TABLE).unwrap();
    let table = dxil_ops_codegen::read(&[("all.ron", &text)], None).unwrap();
    assert_eq!(export::json(table), export::json(&dxil_ops::TABLE));
    assert!(table.ops().eq(dxil_ops::TABLE.ops()));

    let unnumbered = |rule: &dxil_ops::Rule| dxil_ops::Rule { position: 0, ..*rule };
    let all = |table: &Table| {
        let mut rules: Vec<_> = table.rules().map(unnumbered).collect();
        rules.sort_by_key(|rule| (rule.call(), rule.clauses()));
        rules
    };
    assert!(all(table) == all(&dxil_ops::TABLE));
}

#[test]
fn the_export_keeps_what_a_name_meant_below_or_is_refused() {
    let exported = |ron| export::ron(read_table(&[("t.ron", ron)]).unwrap());
    let text = exported(r#"(constants: [("SIGN_BIT", "0x8000")])"#).unwrap();
    let table = dxil_ops_codegen::read(&[("all.ron", &text)], None).unwrap();
    let call = "copysignf(float %x, float %x)";
    assert_eq!(lowered(table, call), lowered(&dxil_ops::TABLE, call));

    for (ron, cause) in [
        (r#"(constants: [("MAX", "7")])"#, "another value"),
        (
            r#"(enums: [(name: "WaveOpKind", repr: I8, values: [("Sum", 3), ("Product", 2), ("Min", 1), ("Max", 0)])])"#,
            "another value",
        ),
        (r#"(vectors: [(name: "Nine", element: "T", lanes: 8)])"#, "declared again"),
        (
            r#"(ops: [(opcode: 900, name: "Sine", class: "Unary", overloads: "f", memory: Pure, method: "sin")])"#,
            "is repeated",
        ),
    ] {
        assert!(exported(ron).is_err_and(|it| it.contains(cause)), "{ron}");
    }
    let files =
        [("1.ron", r#"(constants: [("A", "1")])"#), ("2.ron", r#"(constants: [("A", "2")])"#)];
    assert!(read_table(&files).unwrap_err().to_string().contains("`A` is repeated"));
}
