//! A user's table, by the macro, by a library call and by `--ops`.

use std::fs;

use dxil_lowering::{Module, Options, read_table};
use dxil_ops::Table;

use super::mine;
use crate::support::{dxil, root};

mod generated {
    dxil_ops::table!("../../tests/suite/table/mine.ron");
}

mod twice {
    dxil_ops::table!("../../tests/release/twice.ron");
}

mod alone {
    dxil_ops::table!("../../tests/files/table/inputs/alone.ron");
}

const CALLER: &str = r#"
    declare float @"?mix|@@YAMM@Z"(float, float)
    define float @f(float %a, float %b) {
      %r = call float @"?mix|@@YAMM@Z"(float %a, float %b)
      ret float %r
    }"#;

fn lower(table: &'static Table) -> String {
    let mut module = Module::parse("f.ll", CALLER).unwrap();
    let options = Options::new().table(table);
    module.lower(&options).unwrap();
    module.to_text(&options)
}

#[test]
fn the_macro_and_the_reader_make_the_same_table() {
    let read = |path| read_table(&[("t.ron", &fs::read_to_string(path).unwrap())]).unwrap();
    assert!(*read(mine()) == generated::TABLE);
    assert!(*read(root("tests/files/table/inputs/alone.ron")) == alone::TABLE);

    let text = lower(&generated::TABLE);
    assert!(text.contains("@dx.op.twirl.f32(i32 900, float %1, i8 1, i32 -2147483647)"), "{text}");
    assert!(text.contains("%r = call float @dx.op.unary.f32(i32 12, float %2)"), "{text}");
}

#[test]
fn the_tables_of_the_release_load() {
    let load = |path| read_table(&[(path, &fs::read_to_string(root(path)).unwrap())]).unwrap();
    assert_eq!(load("tests/release/twice.ron").get(900).map(|op| op.name()), Some("Twice"));

    let text = "declare float @fmodf(float, float)
        define float @f(float %a) {
          %r = call float @fmodf(float %a, float %a)
          ret float %r
        }";
    let mut module = Module::parse("f.ll", text).unwrap();
    module.lower(&Options::new().table(load("tests/release/libm.ron"))).unwrap();
    assert!(module.to_string().contains("%r = frem float %a, %a"));
}

#[test]
fn the_macro_makes_types() {
    use generated::{OpCode, Sides, Spin};
    assert_eq!(OpCode::try_from(900).map(|code| code.op().name()), Ok("Twirl"));
    assert_eq!((Spin::Right as u32, (Sides::TOP | Sides::FAR_END).bits()), (1, 0x8000_0001));
    assert_eq!(OpCode::try_from(12), Ok(OpCode::Cos));
    assert_eq!(
        OpCode::ALL.len(),
        dxil_ops::OpCode::ALL.len()
            + generated::TABLE.own_ops().iter().filter(|op| !op.is_experimental()).count()
    );
    assert!(OpCode::Cos.class().ops().any(|code| code == OpCode::Sin));
    assert_eq!(alone::TABLE.ops().count(), 1);
    assert_eq!(dxil_ops::OpCode::of(alone::OpCode::Beep.op()), None);
}

#[test]
fn the_tables_of_two_macro_calls_stack() {
    static BOTH: Table = twice::TABLE.on_top_of(&generated::TABLE);
    assert_eq!(BOTH.get(900).map(|op| op.name()), Some("Twice"));
    assert_eq!(BOTH.rule_name("llvm.dx.twice.f32"), Some("llvm.dx.twice"));
    assert!(BOTH.enums().any(|set| set.name() == "Spin") && BOTH.by_name("Cos").is_some());
}

#[test]
fn a_table_may_be_saved_in_any_way() {
    let text = fs::read_to_string(mine()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let tabs = text.replace("  ", "\t").trim_end().into();
    let export = |path| dxil(&[&"ops", &"export", &"--format=markdown", &"--ops", &path]).success();
    let expected = export(mine());
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows.clone().into(), tabs] {
        let (path, bytes): (_, Vec<u8>) = (folder.path().join("é t.ron"), bytes);
        fs::write(&path, bytes).unwrap();
        assert!(export(path) == expected);
    }
}
