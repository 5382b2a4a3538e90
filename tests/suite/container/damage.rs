use dxil_lowering::Container;

use super::{corpus, corpus_bytes, words};
use crate::support::root;

/// The offset and the message with which the bytes are refused.
#[track_caller]
fn refusal(bytes: &[u8]) -> (usize, String) {
    let error = Container::read(bytes).unwrap_err();
    let problem = &error.diagnostics()[0];
    (problem.byte_offset().unwrap(), problem.message().to_owned())
}

fn patched(name: &str, offset: usize, new: &[u8]) -> Vec<u8> {
    let mut bytes = corpus_bytes(name);
    bytes[offset..][..new.len()].copy_from_slice(new);
    bytes
}

#[test]
fn every_truncation_is_refused_with_an_offset() {
    let bytes = corpus_bytes("cs_stripped");
    for length in 0..bytes.len() {
        assert!(refusal(&bytes[..length]).0 <= length);
    }
}

#[test]
fn a_damaged_index_is_refused_where_it_is_damaged() {
    let first = corpus("cs_math").parts().next().unwrap().offset();
    let cases = [
        (24, 8, 0, "the offset table starts at 32, past the end"),
        (28, u32::MAX, 32, "the offset table needs 17179869180 bytes"),
        (36, u32::MAX, 36, "a part starts at 4294967295, past the end"),
        (36, first as u32 - 8, first - 8, "a part starts inside other data"),
        (first - 4, u32::MAX, first, "the SFI0 part needs 4294967295 bytes"),
    ];
    for (at, value, offset, message) in cases {
        let found = refusal(&patched("cs_math", at, &words(&[value])));
        assert!(found.0 == offset && found.1.contains(message), "{found:?}");
    }
}

#[test]
fn a_second_program_is_refused_by_name() {
    let stat = corpus("debug_compute").part(b"STAT").unwrap().offset() - 8;
    for name in ["DXIL", "ILDB"] {
        let (_, message) = refusal(&patched("debug_compute", stat, name.as_bytes()));
        assert_eq!(message, format!("the container has a second {name} part"));
    }
}

#[test]
fn another_kind_of_file_is_told_what_it_is() {
    let file = |name| std::fs::read(root("tests/corpus/dxc").join(name)).unwrap();
    let files = [
        (b"BC\xC0\xDE\x35\x14\0\0".to_vec(), "LLVM bitcode"),
        (b"\x03\x02\x23\x07\0\0\x01\0".to_vec(), "SPIR-V"),
        (b"Microsoft C/C++ MSF 7.00\r\n\x1aDS\0".to_vec(), "a PDB file"),
        // It quotes its HLSL.
        (file("debug_compute.ll"), "LLVM text"),
        (file("debug_compute.hlsl"), "HLSL source"),
    ];
    let not_yaml = |bytes: &[u8]| {
        let error = Container::from_yaml("", &String::from_utf8_lossy(bytes)).unwrap_err();
        error.diagnostics()[0].message().to_owned()
    };
    for (bytes, kind) in &files {
        assert_eq!(not_yaml(bytes), format!("this is {kind}, not YAML"));
    }
    assert_eq!(not_yaml(&file("cs_math.dxo")), "this is a shader container, not YAML");

    let others = [
        (corpus("vs_instanced").to_yaml().into_bytes(), "a container in YAML"),
        (b"\xFF\xFED\0X\0B\0C\0".to_vec(), "UTF-16 text"),
        (Vec::new(), "an empty file"),
    ];
    for (bytes, kind) in files.into_iter().chain(others) {
        assert_eq!(refusal(&bytes), (0, format!("this is {kind}, not a shader container")));
    }
}

#[test]
fn damaged_parts_still_come_back_from_yaml() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["ps_root_signature", "hs_triangles", "ms_meshlet", "debug_library"] {
        let original = corpus(name);
        for part in original.parts().filter(|part| ![b"STAT", b"RDAT"].contains(&part.name())) {
            for _ in 0..40 {
                let mut data = part.data()[..part.data().len().min(400)].to_vec();
                let at = random.usize(..data.len());
                match random.u8(..4) {
                    0 => data.truncate(at),
                    1 => data[at] = 0xff,
                    2 => data[at] ^= 1 << random.u8(..8),
                    _ => data[at] = random.u8(..),
                }
                let mut container = Container::new();
                container.add_part(part.name(), &data).unwrap();
                let yaml = container.to_yaml();
                assert_eq!(Container::from_yaml("", &yaml).unwrap(), container, "{yaml}");
            }
        }
    }
}

#[test]
fn damaged_yaml_is_refused_or_gives_a_container_that_comes_back() {
    let mut random = fastrand::Rng::with_seed(2);
    let values = ["0", "1", "4", "255", "70000", "-1", "[]", "{}", "''", "[ [ 1 ] ]", "*a", "é"];
    let mut built = 0;
    for _ in 0..600 {
        let mut words: Vec<&str> = include_str!("every_body.yaml").split(' ').collect();
        let at = random.usize(..words.len() - 1);
        let after_key =
            (at..words.len() - 1).find(|&at| words[at].ends_with(':')).unwrap_or(at) + 1;
        let end = words[after_key].find([',', '\n']).unwrap_or(words[after_key].len());
        let value = values[random.usize(..values.len())].to_owned() + &words[after_key][end..];
        words[after_key] = &value;
        if let Ok(container) = Container::from_yaml("", &words.join(" ")) {
            assert_eq!(Container::from_yaml("", &container.to_yaml()).unwrap(), container);
            built += 1;
        }
    }
    assert!((50..550).contains(&built), "{built}");
}
