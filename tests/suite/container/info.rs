use std::fs;

use dxil_lowering::{Container, Options};
use serde_json::{Value, json};

use super::{corpus, words};
use crate::support::{dxil, inputs, root};

fn summary(container: &Container) -> Value {
    serde_json::from_str(&container.summary(&Options::new()).unwrap().to_json()).unwrap()
}

#[test]
fn json_has_the_facts_of_the_source() {
    let path = root("tests/corpus/dxc/ps_root_signature.dxo");
    let info: Value = serde_json::from_str(&dxil(&[&"info", &path, &"--json"]).success()).unwrap();
    assert_eq!([&info["target"], &info["digest_state"]], ["ps_6_0", "valid"]);
    assert_eq!(info["parts"][0], json!({ "name": "SFI0", "offset": 72, "size": 8 }));
    assert_eq!([&info["entries"][0]["name"], &info["entries"][0]["stage"]], ["main", "pixel"]);
    let unbounded = json!({
        "name": "Bindless", "class": "SRV", "kind": "Texture2D", "register": "t0", "space": 1,
        "count": "unbounded", "type": "F32", "stride": null, "size": null,
    });
    assert_eq!(info["resources"][6], unbounded);
    let input = json!({
        "entry": "main", "signature": "input", "semantic": "TEXCOORD", "indices": [0], "type": "F32",
        "columns": 2, "start_row": 0, "start_column": 0, "stream": 0, "interpolation": "Linear",
    });
    assert_eq!(info["signatures"][0], input);
}

#[test]
fn the_histogram_counts_the_calls_in_the_compilers_listing() {
    for path in inputs("corpus/dxc", ".dxo") {
        let listing = fs::read_to_string(path.with_extension("ll")).unwrap();
        let calls = listing.lines().filter(|line| line.starts_with("  "));
        let mut opcodes: Vec<u64> = (calls.filter_map(|line| line.split_once("dx.op.")))
            .map(|(_, call)| call.split_once("(i32 ").unwrap().1.split([',', ')']).next().unwrap())
            .map(|opcode| opcode.parse().unwrap())
            .collect();
        let info = summary(&Container::read(&fs::read(&path).unwrap()).unwrap());
        for op in info["ops"].as_array().unwrap() {
            let before = opcodes.len();
            opcodes.retain(|&opcode| op["opcode"] != opcode);
            assert_eq!(op["count"], before - opcodes.len(), "{}: {op}", path.display());
        }
        assert_eq!(opcodes, [0_u64; 0], "{}", path.display());
    }
}

#[test]
fn tables_line_up() {
    let text = corpus("cs_stripped").summary(&Options::new()).unwrap().to_string();
    let entries = "\nentries\n  name  stage    threads  wave size  symbol\n  main  compute  1, 1, 1  -          main\n";
    assert!(text.starts_with("target             cs_6_5\n") && text.contains(entries), "{text}");
}

#[test]
fn a_shader_model_5_container_has_a_target_and_parts() {
    let mut container = Container::new();
    container.add_part(b"SHEX", &words(&[0x0001_0050, 3, 0x0100_003e])).unwrap();
    let info = summary(&container);
    assert_eq!([&info["target"], &info["parts"][0]["name"]], ["vs_5_0", "SHEX"]);
    assert_eq!([&info["resources"], &info["ops"]], [&Value::Null; 2]);
}

#[test]
fn a_librarys_entries_have_the_names_of_the_source() {
    let entry = &summary(&corpus("lib_raytracing"))["entries"][1];
    assert_eq!([&entry["name"], &entry["symbol"]], ["generate", "?generate@@YAXXZ"]);
}
