//! Our YAML against LLVM's own tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use dxil_lowering::Container;

use crate::support::{inputs, root, run, tool};

/// The text without the keys that LLVM 22 lacks.
fn without_extra_keys(yaml: &str) -> String {
    let extra =
        ["Data", "DebugName", "CompilerVersion", "StringTable", "NumBytesGroupSharedMemory"];
    let mut kept = String::new();
    let mut skipped_at = usize::MAX;
    let mut in_ildb = false;
    for line in yaml.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        if indent > skipped_at {
            continue;
        }
        let key = line.trim_start().split(':').next().unwrap();
        in_ildb = if key == "- Name" { line.contains("ILDB") } else { in_ildb };
        let in_mesh = || yaml.contains("MeshOutputTopology");
        let skip = extra.contains(&key)
            || key == "Program" && in_ildb
            || key == "PatchOrPrimMasks" && in_mesh();
        skipped_at = if skip { indent } else { usize::MAX };
        kept.push_str(if skip { "" } else { line });
    }
    kept
}

fn yaml2obj(program: &Path, yaml: &str) -> Container {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in.yaml"), folder.path().join("out.dxo"));
    fs::write(&input, yaml).unwrap();
    run(Command::new(program).arg(input).arg("-o").arg(&output)).success();
    Container::read(&fs::read(output).unwrap()).unwrap()
}

#[test]
fn we_write_what_obj2yaml_writes_and_read_it_as_yaml2obj_does() {
    let (Some(to), Some(from)) = (tool("obj2yaml-22"), tool("yaml2obj-22")) else { return };
    for path in inputs("corpus/dxc", ".dxo") {
        let theirs = run(Command::new(&to).arg(&path)).success();
        let ours = Container::read(&fs::read(&path).unwrap()).unwrap().to_yaml();
        assert!(without_extra_keys(&ours) == theirs, "{}", path.display());
        let built = Container::from_yaml("", &theirs).unwrap();
        assert!(built == yaml2obj(&from, &theirs), "{}", path.display());
    }
}

#[test]
fn a_file_written_for_yaml2obj_gives_its_bytes() {
    let Some(from) = tool("yaml2obj-22") else { return };
    let yaml = fs::read_to_string(root("tests/suite/container/every_body.yaml")).unwrap();
    let container = Container::from_yaml("", &yaml).unwrap();
    assert_eq!(container.as_bytes(), yaml2obj(&from, &yaml).as_bytes());
    assert_eq!(container.as_bytes(), yaml2obj(&from, &container.to_yaml()).as_bytes());
}
