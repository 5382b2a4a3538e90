//! The op table: its facts, its reader, users' tables and the exports.

mod crates;
mod exports;
mod faults;
mod replacing;
mod users;

use std::path::PathBuf;

use dxil_ops::{Category, Class, OpCode, TABLE, WaveOpKind};
use serde_json::Value;

use crate::support::{assert_current, dxil, root};

fn mine() -> PathBuf {
    root("tests/suite/table/mine.ron")
}

#[test]
fn the_json_export_agrees_with_dxc() {
    let parse = |text: String| serde_json::from_str::<Vec<Value>>(&text).unwrap();
    let theirs = parse(std::fs::read_to_string(root("tests/spec/ops.json")).unwrap());
    let mut ours = parse(dxil(&[&"ops", &"export", &"--format", &"json"]).success());
    let named = theirs.iter().filter(|row| row.get("reserved").is_none()).count();
    assert_eq!((named, theirs.len()), (314, 347));
    for expected in theirs {
        let found = ours.iter_mut().find(|row| row["opcode"] == expected["opcode"]).unwrap();
        found.as_object_mut().unwrap().remove("description");
        assert_eq!(*found, expected);
    }
}

#[test]
fn every_op_is_described_and_found() {
    for op in TABLE.ops() {
        assert!(op.doc().ends_with('.'), "{}", op.name());
        assert_eq!(TABLE.get(op.opcode()), Some(op));
        assert_eq!(TABLE.by_name(op.name()), Some(op));
        let code = OpCode::try_from(op.opcode()).ok();
        assert_eq!((code, code.is_none()), (OpCode::from_name(op.name()), op.is_experimental()));
        assert!(code.is_none_or(|code| code.op() == op && code.class().name() == op.class()));
    }
    for (opcode, _) in TABLE.reserved() {
        assert_eq!((TABLE.get(opcode), OpCode::try_from(opcode)), (None, Err(opcode)));
    }
    assert_eq!((OpCode::FMax.class(), OpCode::Dot2.category()), (Class::Binary, Category::Dot));
    assert_eq!(u32::from(WaveOpKind::Max), 3);
}

#[test]
fn an_intrinsic_matches_by_its_name_and_then_only_types() {
    for (symbol, name) in [
        ("llvm.exp", Some("llvm.exp")),
        ("llvm.exp2.v4f32", Some("llvm.exp2")),
        ("llvm.powi.float.i32", Some("llvm.powi")),
        ("llvm.dx.thread.id.in.group", Some("llvm.dx.thread.id.in.group")),
        ("llvm.dx.thread.id.in.wave", None),
        ("llvm.expm1.f32", None),
        ("dxil.scale.f32", None),
    ] {
        assert_eq!(TABLE.rule_name(symbol), name, "{symbol}");
    }
}

#[test]
fn the_op_reference_is_current() {
    assert_current("docs/ops.md", &dxil(&[&"ops", &"export", &"--format", &"markdown"]).success());
}
