//! What Clang 23 adds: textures, samplers, `ConstantBuffer<T>`, atomics, matrices and wave ops.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use dxil_lowering::{Container, Module, Options};
use dxil_ops::TABLE;
use regex_lite::Regex;

use super::corpus::{case, described, dxcs};
use super::{Judges, build, build_text, listing, name, sibling};
use crate::support::{inputs, root, run, shared, tool};

fn shaders() -> Vec<PathBuf> {
    inputs("corpus/clang23/only", ".ll")
}

/// Only an image has a size, and `run-dxil` has no images.
fn has_images(case: &str) -> bool {
    case.contains("\"size\"")
}

#[test]
fn every_shader_is_valid_and_those_without_images_compute_dxcs_values() {
    let judges = Judges::find();
    for path in shaders() {
        let case = case(&path).filter(|case| !has_images(case));
        judges.check(&build(&path), case.as_deref(), name(&path));
    }
    assert_eq!(shaders().len(), 82);
}

#[test]
#[ignore = "it needs a Vulkan driver, and builds dxil-spirv"]
fn shaders_with_images_compute_dxcs_values() {
    let Some(runner) = tool("spirv-val").and(shared("tools/vulkan/run-vulkan")) else { return };
    let folder = tempfile::tempdir().unwrap();
    let container = folder.path().join("shader.dxo");
    for path in shaders().iter().filter(|path| has_images(&case(path).unwrap())) {
        fs::write(&container, build(path).as_bytes()).unwrap();
        let ran = run(Command::new(&runner).arg(&container).arg(sibling(path, ".json")));
        assert_eq!(ran.status, Some(0), "{}: {}{}", name(path), ran.stdout, ran.stderr);
    }
}

/// The calls of ops on textures, without the names of values.
fn texture_calls(container: &Container) -> BTreeSet<String> {
    let call = Regex::new(r"@dx\.op\.(sample|texture|calculateLOD|getDim|atomic)[^)]*\)").unwrap();
    let value = Regex::new(r"%[\w.]+").unwrap();
    let text = listing(container);
    let lines = text.lines().filter(|line| line.contains("call "));
    let calls = lines.filter_map(|line| call.find(line));
    calls.map(|call| value.replace_all(call.as_str(), "%").into()).collect()
}

#[test]
fn bindings_features_and_the_operands_of_texture_ops_are_dxcs() {
    for path in shaders().iter().filter(|path| !name(path).contains(".Od")) {
        let ours = build(path);
        let theirs = dxcs(path);
        assert_eq!(described(&ours), described(&theirs), "{}", name(path));
        assert_eq!(texture_calls(&ours), texture_calls(&theirs), "{}", name(path));
    }
}

#[test]
fn lowering_leaves_no_intrinsic_and_keeps_the_ops() {
    for path in shaders().iter().filter(|path| !name(path).contains(".Od")) {
        let mut module = Module::parse(name(path), fs::read_to_string(path).unwrap()).unwrap();
        module.lower(&Options::new()).unwrap();
        let text = module.to_string();
        assert!(!text.contains("@llvm.dx."), "{}", name(path));
        assert_eq!(
            texture_calls(&build_text(&text)),
            texture_calls(&build(path)),
            "{}",
            name(path)
        );
    }
}

#[test]
fn every_intrinsic_of_llvm_23_has_a_rule_or_is_in_the_manual() {
    let manual = fs::read_to_string(root("docs/lowering.md")).unwrap();
    let names = fs::read_to_string(root("tests/spec/llvm-23-intrinsics.txt")).unwrap();
    for name in names.lines() {
        let is_listed = manual.contains(&format!("`{}`", &name["llvm.dx.".len()..]));
        assert!(TABLE.rule_name(name).is_some() || is_listed, "{name}");
    }
}
