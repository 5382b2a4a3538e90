//! `dxil validate`, and the commands that validate before they sign.

use std::ffi::OsStr;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::rules::shader;
use crate::support::{Ran, dxil_command, run};

/// A folder to run `dxil` in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn dxil(&self, line: &str) -> Ran {
        run(dxil_command().current_dir(&self.0).args(line.split(' ').map(OsStr::new)))
    }
}

/// Two faults in a function that only `generate` calls.
fn faulty_library() -> String {
    let slope = "%slope = call float @dx.op.unary.f32(i32 83, float 1.0)";
    shader("rays", &format!("helper: => helper: | %q = udiv i32 1, 0 | {slope}"))
}

fn line_of(text: &str, start: &str) -> usize {
    1 + text.lines().position(|line| line.trim().starts_with(start)).unwrap()
}

#[test]
fn findings_show_the_rule_the_line_and_the_entry() {
    let text = faulty_library();
    let said = Folder::with(&[("a.ll", &text)]).dxil("validate a.ll").failure(1);
    let expected = [
        "error[INSTR.NOUDIVBYZERO]: `udiv` divides by zero",
        &format!("a.ll:{}:", line_of(&text, "%q")),
        "| %q = udiv i32 1, 0",
        "note: reached from raygeneration entry `generate`",
        "| define void @generate() {",
        "help: Do not divide",
        "error[SM.INCOMPATIBLESTAGE]: `DerivCoarseX`",
    ];
    expected.iter().fold(said.as_str(), |rest, piece| {
        rest.split_once(piece).unwrap_or_else(|| panic!("no `{piece}` in {said}")).1
    });
}

#[test]
fn findings_in_a_container_show_its_disassembly() {
    let folder = Folder::with(&[("a.ll", &faulty_library())]);
    folder.dxil("asm a.ll -Vd -o a.dxo").success();
    let line = line_of(&folder.dxil("dis a.dxo").success(), "%q");
    let said = folder.dxil("validate a.dxo").failure(1);
    assert!(
        said.contains("a.dxo: `udiv`") && said.contains(&format!("disassembly:{line}:")),
        "{said}"
    );
}

#[test]
fn json_has_a_report_for_each_file() {
    let good = shader("rays", "");
    let bad = faulty_library();
    let folder = Folder::with(&[("good.ll", &good), ("bad.ll", &bad), ("junk.ll", "junk")]);
    let ran = folder.dxil("validate --json good.ll bad.ll junk.ll absent.ll");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(1), ""));
    let reports: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(reports[0], json!({ "file": "good.ll", "valid": true, "findings": [] }));
    let first = json!({
        "rule": "INSTR.NOUDIVBYZERO",
        "message": "`udiv` divides by zero",
        "line": line_of(&bad, "%q"),
        "column": 1,
        "byte_offset": null,
        "notes": ["reached from raygeneration entry `generate`"],
        "help": "Do not divide by a constant zero with `udiv`.",
    });
    assert_eq!(reports[1]["findings"][0], first);
    assert_eq!(reports[1]["findings"][1]["rule"], "SM.INCOMPATIBLESTAGE");
    for report in &reports[2..] {
        assert_eq!(report["valid"], false);
        let finding = report["findings"][0].as_object().unwrap();
        assert!(finding.keys().eq(first.as_object().unwrap().keys()) && finding["rule"].is_null());
    }
    folder.dxil("validate --json good.ll").success();
}

#[test]
fn nothing_invalid_is_signed() {
    let folder = Folder::with(&[("a.ll", &faulty_library())]);
    assert!(folder.dxil("asm a.ll -o a.dxo").failure(1).contains("INSTR.NOUDIVBYZERO"));
    folder.dxil("asm a.ll -Vd -o unsigned.dxo").success();
    assert!(folder.dxil("sign unsigned.dxo -o a.dxo").failure(1).contains("INSTR.NOUDIVBYZERO"));
    assert!(!folder.path("a.dxo").exists());
}

#[test]
fn an_option_allows_overlapping_bindings() {
    let text = shader("buffers", r#"!"list", i32 0, i32 1, i32 1 => !"list", i32 0, i32 1, i32 2"#);
    let folder = Folder::with(&[("a.ll", &text)]);
    for line in ["validate a.ll", "asm a.ll -o a.dxo", "validate a.dxo"] {
        assert!(folder.dxil(line).failure(1).contains("SM.RESOURCERANGEOVERLAP"));
        folder.dxil(&format!("{line} --allow-overlapping-bindings")).success();
    }
    assert!(folder.dxil("sign a.dxo").failure(1).contains("SM.RESOURCERANGEOVERLAP"));
}

#[test]
fn an_option_requires_a_position() {
    let without = shader("vertex", r#"!"SV_Position", i8 9, i8 3 => !"PLACE", i8 9, i8 0"#);
    let folder = Folder::with(&[("with.ll", &shader("vertex", "")), ("without.ll", &without)]);
    folder.dxil("validate without.ll").success();
    folder.dxil("validate with.ll --require-position").success();
    assert!(
        folder
            .dxil("validate without.ll --require-position")
            .failure(1)
            .contains("has no SV_Position")
    );
}

#[test]
fn an_option_refuses_more_than_dxv() {
    let folder = Folder::with(&[("a.ll", &shader("pixel", "i8 1, i32 undef => i8 2, i32 undef"))]);
    folder.dxil("validate a.ll").success();
    assert!(folder.dxil("validate a.ll --strict").failure(1).contains("column 2 of `UV`"));
}

#[test]
fn a_new_row_is_validated() {
    let table = r#"(
        enums: [(name: "Flavour", repr: I8, values: [("Sweet", 0), ("Sour", 2)])],
        ops: [(opcode: 5000, name: "Taste", category: "Kitchen", overloads: "f", since: "6.2",
               stages: [Compute], sig: "fn(value: T, flavour: Flavour) -> T", doc: "Tastes a value.")],
    )"#;
    let call = "+ %t = call float @dx.op.taste.f32(i32 5000, float 1.0, i8 2)";
    let good = shader("ops", call);
    let folder = Folder::with(&[("ops.ron", table), ("a.ll", &good)]);
    assert!(folder.dxil("validate a.ll").failure(1).contains("[INSTR.ILLEGALDXILOPCODE]"));
    folder.dxil("validate a.ll --ops ops.ron").success();
    for (rule, text) in [
        ("INSTR.OPERANDRANGE", good.replace("i8 2", "i8 1")),
        ("INSTR.OPCONST", good.replace("i8 2", "i8 undef")),
        ("INSTR.OLOAD", shader("ops", &call.replace("float", "double").replace("f32", "f64"))),
        ("INSTR.CALLOLOAD", shader("ops", &call.replace(", i8 2", ""))),
        ("INSTR.ILLEGALDXILOPFUNCTION", good.replace("taste", "smell")),
        // The stage, then the shader model.
        ("SM.OPCODE", shader("vertex", call)),
        ("SM.OPCODE", shader("instructions", call)),
    ] {
        std::fs::write(folder.path("a.ll"), text).unwrap();
        let said = folder.dxil("validate a.ll --ops ops.ron").failure(1);
        assert!(said.contains(&format!("error[{rule}]: `Taste`")), "{rule}: {said}");
    }
}
