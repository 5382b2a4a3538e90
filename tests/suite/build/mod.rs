//! Compiling Clang's IR: what comes out is valid, and computes what went in.

mod cases;
mod clang23;
mod corpus;
mod differs;
mod flow;
mod growth;
mod kernels;
mod libraries;
mod memory;
mod optimiser;
mod ordering;
mod random;
mod shaders;

use std::fs;
use std::path::{Path, PathBuf};

use dxil_lowering::{Container, DigestState, Module, Options, compile};
use serde_json::{Value, json};

use crate::support::{Runner, assert_dxv_agrees, tool};

fn try_build(text: &str, options: &Options) -> Result<Container, String> {
    let module = Module::parse("in.ll", text).map_err(|error| error.to_string())?;
    let strict = options.clone().strict(true);
    let container = compile(module, &strict).map_err(|error| error.to_string())?.into_container();
    assert_eq!(container.digest_state(), DigestState::Valid);
    Ok(container)
}

#[track_caller]
fn build_text(text: &str) -> Container {
    try_build(text, &Options::new()).unwrap_or_else(|error| panic!("{error}"))
}

/// With debug information if the name says that the IR has some.
#[track_caller]
fn build(path: &Path) -> Container {
    let options = Options::new().debug_info(name(path).contains(".Zi"));
    try_build(&fs::read_to_string(path).unwrap(), &options)
        .unwrap_or_else(|error| panic!("{}: {error}", name(path)))
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// The file that goes with `x.ll`, `x.Od.ll` and `x.Zi.ll` alike.
fn sibling(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(name(path).split('.').next().unwrap().to_owned() + ending)
}

fn listing(container: &Container) -> String {
    container.module().unwrap().to_string()
}

/// A case of one group, in which `u0` starts as `data` and ends as `expect`.
fn in_place(ty: &str, data: Value, expect: Value) -> String {
    let buffer = json!({"binding": "u0", "type": ty, "data": data, "expect": expect});
    json!({"groups": [1, 1, 1], "buffers": [buffer]}).to_string()
}

/// Microsoft's validator and `run-dxil`, as far as they are installed.
struct Judges {
    dxv: Option<PathBuf>,
    runner: Option<Runner>,
}

impl Judges {
    fn find() -> Self {
        Self { dxv: tool("dxv"), runner: Runner::find() }
    }

    #[track_caller]
    fn check(&self, container: &Container, case: Option<&str>, name: &str) {
        self.dxv.iter().for_each(|dxv| assert_dxv_agrees(dxv, container.as_bytes(), name));
        if let (Some(runner), Some(case)) = (&self.runner, case) {
            runner.check(container.as_bytes(), case, name);
        }
    }
}
