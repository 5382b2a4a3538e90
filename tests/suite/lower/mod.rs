//! Lowering. The files in `tests/files/lower` check its exact text.

mod calls;
mod dialect;
mod host;
mod library;
mod meaning;
mod numbers;
mod rules;
mod shaders;
mod values;

use std::process::Command;

use crate::support::{dxil, inputs, run, tool};

#[track_caller]
pub fn assert_llvm_accepts(text: &str, name: &str) {
    let Some(llvm_as) = tool("llvm-as-22") else { return };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let ran = run(Command::new(llvm_as).arg("--disable-output").arg(file.path()));
    assert_eq!(ran.status, Some(0), "llvm-as refuses {name}: {}", ran.stderr);
}

#[test]
fn all_that_clang_emits_lowers() {
    let paths = inputs("corpus/clang", ".ll");
    assert_eq!(paths.len(), 78);
    for path in paths {
        let name = path.display();
        let text = dxil(&[&"lower", &path]).success();
        assert!(!text.lines().any(|line| line.contains("@llvm.") && line.contains('(')), "{name}");
        assert_llvm_accepts(&text, &name.to_string());
    }
}

#[test]
fn a_refusal_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in.ll"), folder.path().join("out.ll"));
    let text = "define void @f() {\n  call double @llvm.cos.f64(double 1.0)\n  ret void\n}\n";
    std::fs::write(&input, text).unwrap();
    assert!(dxil(&[&"lower", &input, &"-o", &output]).failure(1).contains("in.ll:2:3"));
    assert!(!output.exists());
}
