//! The shaders in `tests/shaders`, through Clang with and without optimisation.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::{Judges, build, name};
use crate::support::{inputs, root, run, tool};

fn json(file: &str) -> Value {
    serde_json::from_slice(&fs::read(root("tests/shaders").join(file)).unwrap()).unwrap()
}

fn check_all(optimisation: &str) {
    let Some(_) = tool("clang-22") else { return };
    let judges = Judges::find();
    let folder = tempfile::tempdir().unwrap();
    let expected = json("expected.json");
    let ir = folder.path().join("shader.ll");
    for path in inputs("shaders", ".hlsl") {
        let source = fs::read_to_string(&path).unwrap();
        let mut flags = source.lines().next().unwrap().split(' ').skip(1);
        let mut clang = Command::new("sh");
        clang.arg(root("tests/tools/hlsl-to-ll")).args(flags.next()).arg(&path).arg(&ir);
        run(clang.args(flags).args(["-E", "main", optimisation])).success();

        let mut case = json("inputs.json");
        let results = expected[name(&path)].as_object().unwrap();
        for buffer in case["buffers"].as_array_mut().unwrap() {
            if let Some(Value::Object(result)) = results.get(buffer["binding"].as_str().unwrap()) {
                buffer.as_object_mut().unwrap().extend(result.clone());
            }
        }
        assert!(case != json("inputs.json"), "{} expects nothing", name(&path));
        judges.check(&build(&ir), Some(&case.to_string()), name(&path));
    }
}

#[test]
fn optimised() {
    check_all("-O3");
}

#[test]
fn unoptimised() {
    check_all("-Od");
}
