//! The corpus, against the containers and values that DXC gives for the same sources.

use std::fs;
use std::path::{Path, PathBuf};

use dxil_lowering::{Container, Module, Options};
use serde_json::Value;

use super::{Judges, build, build_text, listing, name, sibling, try_build};
use crate::support::{inputs, root};

fn is_graphics(path: &Path) -> bool {
    ["vs_", "ps_"].iter().any(|prefix| name(path).starts_with(prefix))
}

fn buildable() -> impl Iterator<Item = PathBuf> {
    inputs("corpus/clang", ".ll").into_iter().filter(|path| !is_graphics(path))
}

pub(super) fn dxcs(path: &Path) -> Container {
    Container::read(&fs::read(sibling(path, ".dxc.dxo")).unwrap()).unwrap()
}

pub(super) fn case(path: &Path) -> Option<String> {
    fs::read_to_string(sibling(path, ".json")).ok()
}

#[test]
fn every_shader_is_valid_and_computes_dxcs_values() {
    let judges = Judges::find();
    for path in buildable() {
        let container = build(&path);
        assert!(container.as_bytes() == build(&path).as_bytes(), "{} varies", name(&path));
        judges.check(&container, case(&path).as_deref(), name(&path));
    }
    assert_eq!(buildable().filter_map(|path| case(&path)).count(), 69);
}

/// Clang 23's IR, but for the shaders that it reads otherwise than DXC.
fn from_clang_23() -> impl Iterator<Item = (PathBuf, PathBuf)> {
    let with_source = |path: PathBuf| {
        let source = sibling(&root("tests/corpus/clang").join(name(&path)), ".hlsl");
        (source.exists() && !is_graphics(&path)).then_some((path, source))
    };
    inputs("corpus/clang23", ".ll").into_iter().filter_map(with_source)
}

#[test]
fn clang_23s_shaders_are_valid_and_compute_dxcs_values() {
    let judges = Judges::find();
    for (path, source) in from_clang_23() {
        judges.check(&build(&path), case(&source).as_deref(), name(&path));
    }
    assert_eq!(from_clang_23().filter_map(|(_, source)| case(&source)).count(), 122);
}

/// The target, the entry points, the bindings and the features that a container requires.
pub(super) fn described(container: &Container) -> (Value, Value, Vec<[String; 5]>, Vec<u8>) {
    let summary: Value =
        serde_json::from_str(&container.summary(&Options::new()).unwrap().to_json()).unwrap();
    // Clang writes `Base::member` where DXC has `Base.member`.
    let binding = |resource: &Value| {
        ["name", "kind", "register", "space", "count"]
            .map(|key| resource[key].to_string().replace("::", "."))
    };
    let mut bindings: Vec<_> =
        summary["resources"].as_array().unwrap().iter().map(binding).collect();
    bindings.sort();
    let features = container.part(b"SFI0").unwrap().data().to_vec();
    (summary["target"].clone(), summary["entries"].clone(), bindings, features)
}

#[test]
fn entries_bindings_and_required_features_are_dxcs() {
    // DXC optimises the doubles of `op_logic` away, and Clang does not.
    for path in buildable().filter(|path| name(path) != "op_logic.ll") {
        assert_eq!(described(&build(&path)), described(&dxcs(&path)), "{}", name(&path));
    }
}

#[test]
fn kernels_are_about_as_short_as_dxcs() {
    let instructions = |container: &Container| {
        let is_instruction = |line: &&str| line.starts_with("  ") && !line.starts_with("   ");
        listing(container).lines().filter(is_instruction).count() as f64
    };
    let is_optimised_kernel =
        |path: &PathBuf| name(path).starts_with("kernel_") && *path == sibling(path, ".ll");
    let ratios: Vec<f64> = buildable()
        .filter(is_optimised_kernel)
        .map(|path| instructions(&build(&path)) / instructions(&dxcs(&path)))
        .collect();
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("{mean:.3} times DXC's instructions, over {} kernels", ratios.len());
    assert!(mean <= 1.5, "{mean}");
}

#[test]
fn vertex_and_pixel_ir_is_refused() {
    for path in inputs("corpus/clang", ".ll").iter().filter(|path| is_graphics(path)) {
        let error = try_build(&fs::read_to_string(path).unwrap(), &Options::new()).unwrap_err();
        assert!(error.contains("has lost the semantics"), "{error}");
    }
}

#[test]
fn debug_information_goes_into_its_own_part() {
    for path in buildable().filter(|path| name(path).contains(".Zi")) {
        let container = build(&path);
        let debug = container.debug_module().unwrap().to_string();
        for wanted in ["!DISubprogram(name: \"main\"", "!DILocation(line:", "!DICompileUnit("] {
            assert!(debug.contains(wanted), "{}: no {wanted}", name(&path));
        }
        assert!(container.part(b"ILDN").is_some());
        assert!(!listing(&container).contains("!DI"));
        let without = build_text(&fs::read_to_string(&path).unwrap());
        assert!(without.part(b"ILDB").is_none() && without.part(b"ILDN").is_none());
    }
}

#[test]
fn lowering_leaves_no_intrinsic_and_keeps_the_values() {
    let judges = Judges::find();
    for path in inputs("corpus/clang", ".ll") {
        let mut module = Module::parse(name(&path), fs::read_to_string(&path).unwrap()).unwrap();
        module.lower(&Options::new()).unwrap();
        let text = module.to_string();
        for left in ["@llvm.dx.", "@llvm.mem", "@llvm.lifetime", "addrspace(2)", "(\"dx.Raw"] {
            assert!(!text.contains(left), "{}: {left} is left", name(&path));
        }
        let is_about_memory = name(&path).starts_with("mem_") || name(&path).contains(".Od");
        if let Some(case) = case(&path).filter(|_| is_about_memory) {
            judges.check(&build_text(&text), Some(&case), name(&path));
        }
    }
}
