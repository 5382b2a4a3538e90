//! The op table: its facts, its reader, users' tables and the exports.

mod crates;
mod diff;
mod exports;
mod facts;
mod faults;
mod lowering;
mod replacing;
mod stacking;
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
fn each_file_of_the_table_is_listed() {
    let list = std::fs::read_to_string(root("ops/table/lib.rs")).unwrap();
    let mut folders = vec![root("ops/table")];
    let mut count = 0;
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name =
                path.strip_prefix(root("ops/table")).unwrap().to_string_lossy().replace('\\', "/");
            if name.ends_with(".ron") {
                assert!(
                    list.contains(&format!("\n    {name:?},")),
                    "ops/table/lib.rs lacks {name}"
                );
                count += 1;
            }
            folders.extend(path.is_dir().then_some(path));
        }
    }
    assert_eq!(count, list.matches(".ron\",").count());
}

#[test]
fn a_disassembler_finds_ops_by_symbol_and_class() {
    let names = |symbol| TABLE.by_symbol(symbol).map(|op| op.name()).collect::<Vec<_>>();
    assert_eq!(names("dx.op.binary.f64"), ["FMax", "FMin"]);
    assert_eq!(names("dx.op.dot.v8f32"), ["FDot"]);
    assert_eq!(names("dx.op.barrier"), ["Barrier"]);
    assert!(names("dx.op.dot2.f64").is_empty() && names("dx.op.barrier.f32").is_empty());
    assert_eq!(OpCode::ALL.len(), 280);
    assert!(Class::Dot4AddPacked.ops().eq([OpCode::Dot4AddI8Packed, OpCode::Dot4AddU8Packed]));
}

#[test]
fn rust_names_few_ops() {
    let named = regex_lite::Regex::new(r"\b(OpCode::)?([A-Z]\w+)").unwrap();
    let mut folders = vec![root("dxil-lowering/src")];
    let mut found = std::collections::BTreeSet::new();
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let text = std::fs::read_to_string(&path).unwrap_or_default();
            let imports_all = text.contains("OpCode::*");
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let words = code.flat_map(|line| named.captures_iter(line));
            let words = words.filter(|word| imports_all || word.get(1).is_some());
            found.extend(words.filter_map(|word| OpCode::from_name(&word[2])));
            folders.extend(path.is_dir().then_some(path));
        }
    }
    println!("{} ops: {found:?}", found.len());
    assert!((1..=50).contains(&found.len()), "{found:?}");
}

#[test]
fn the_op_reference_is_current() {
    assert_current("docs/ops.md", &dxil(&[&"ops", &"export", &"--format", &"markdown"]).success());
}
