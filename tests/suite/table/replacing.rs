//! A user's row wins over a built-in one.

use dxil_lowering::{Error, Module, Options, compile, read_table};
use dxil_ops::{OpCode, TABLE, Table};

mod generated {
    dxil_ops::table!("../../tests/suite/table/replacing.ron");
}

const DECLARATIONS: &str = "
    declare i32 @average(i32, i32)
    declare i32 @median(i32)
    declare float @down(float)";

/// A library that returns what `call` gives.
fn module(call: &str) -> Module {
    let ty = call.trim_start_matches("fast ").split(' ').next().unwrap();
    let text = format!(
        "define {ty} @f(float %x, half %h, i32 %n) {{
           %r = call {call}
           ret {ty} %r
         }}{DECLARATIONS}"
    );
    Module::parse("f.ll", text).unwrap()
}

fn build(table: &'static Table, call: &str) -> Result<String, Error> {
    let options = Options::new().table(table);
    Ok(compile(module(call), &options)?.container().module()?.to_text(&options))
}

#[track_caller]
fn assert_builds_to(call: &str, expected: &str) {
    let text = build(&generated::TABLE, call).unwrap();
    assert!(text.contains(expected), "{text}");
}

#[test]
fn a_replaced_row_is_gone_from_every_list() {
    let table = read_table(&[("t.ron", include_str!("replacing.ron"))]).unwrap();
    assert!(*table == generated::TABLE);

    let name = |opcode| table.get(opcode).map(|op| op.name());
    assert_eq!([39, 12, 14, 305].map(name), [Some("Average"), None, None, Some("Power")]);
    assert_eq!(table.by_name("UMax"), None);
    assert_eq!(table.ops().count(), TABLE.ops().count() + 1);
    assert_eq!([14, 305, 306].map(|opcode| table.is_reserved(opcode)), [true, false, true]);
    assert_eq!(table.enums().count(), TABLE.enums().count());
    assert_eq!(table.rules().filter(|rule| rule.name() == "llvm.floor").count(), 1);

    let code = |opcode| OpCode::of(table.get(opcode).unwrap());
    assert_eq!([39, 40].map(code), [None, Some(OpCode::UMin)]);
}

#[test]
fn a_rule_takes_the_calls_that_it_matches_and_leaves_the_rest() {
    assert_builds_to("float @llvm.pow.f32(float %x, float 2.0)", "(i32 305, float %x, float 2.0");
    assert_builds_to("fast float @llvm.pow.f32(float %x, float %x)", "(i32 305, ");
    assert_builds_to("half @llvm.pow.f16(half %h, half 2.0)", "fmul half %h, %h");
    assert_builds_to("i32 @median(i32 %n)", "(i32 119, i32 %n, i8 9, i8 0)");
}

#[test]
fn built_in_rules_follow_an_op_by_its_name() {
    assert_builds_to("float @llvm.cos.f32(float %x)", "(i32 900, float %x)");

    for (call, cause) in [
        ("i32 @llvm.umax.i32(i32 %n, i32 1)", "built-in `UMax`: it has opcode 39 as `Average"),
        ("float @llvm.tan.f32(float %x)", "lacks the built-in `Tan`"),
        ("half @llvm.cos.f16(half %h)", "`Cos` has no overload `f16`"),
    ] {
        let error = build(&generated::TABLE, call).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("f.ll:2:"), "{error}");
    }
}

#[test]
fn folding_reads_the_table_in_use() {
    assert_builds_to("i32 @average(i32 2, i32 4)", "(i32 39, i32 2, i32 4)");
    assert_builds_to("i32 @llvm.umin.i32(i32 2, i32 4)", "(i32 40, i32 2, i32 4)");
    assert_builds_to("i32 @llvm.smax.i32(i32 7, i32 4)", "ret i32 3");
    assert_builds_to("float @down(float 2.5)", "ret float 2.0");
    // This rule calls the one that it replaces.
    assert_builds_to("float @llvm.floor.f32(float 2.5)", "ret float 2.25");

    let alone = r#"(standalone: true, ops: [(opcode: 39, name: "Average", overloads: "i",
        memory: Pure, sig: "fn(a: T, b: T) -> T", from: ["average"])])"#;
    let text = build(read_table(&[("t.ron", alone)]).unwrap(), "i32 @average(i32 2, i32 4)");
    assert!(text.unwrap().contains("(i32 39, i32 2, i32 4)"));
}

#[test]
fn an_op_that_the_compiler_itself_needs_is_missed_by_name() {
    let table = read_table(&[("t.ron", r#"(ops: [(opcode: 102, name: "Mine", sig: "fn()")])"#)]);
    let text = "define double @f(double %x) {\n %r = fneg double %x\n ret double %r\n}";
    let module = Module::parse("f.ll", text).unwrap();

    let error = compile(module, &Options::new().table(table.unwrap())).unwrap_err().to_string();
    assert!(error.contains("built-in `SplitDouble`") && error.contains("f.ll:2:"), "{error}");
}
