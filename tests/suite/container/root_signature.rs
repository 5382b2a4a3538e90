use std::process::Command;

use dxil_lowering::{Container, Module, Options, compile};

use super::corpus;
use crate::support::{run, tool};

/// An edit to the YAML of the corpus's root signature, and what is then wrong, if anything is.
const EDITS: &[(&str, &str, Option<&str>)] = &[
    ("Num32BitValues: 4", "Num32BitValues: 5", None),
    ("ShaderVisibility: Pixel", "ShaderVisibility: All", None),
    ("NumDescriptors: -1", "NumDescriptors: 1", None),
    ("ComparisonFunc: LessEqual", "ComparisonFunc: 0", None),
    ("Filter: MinMagMipPoint", "Filter: MaximumAnisotropic", None),
    (
        "ShaderVisibility: Pixel",
        "ShaderVisibility: Vertex",
        Some("not give the shader t0 in space 0"),
    ),
    ("ShaderVisibility: Pixel", "ShaderVisibility: 8", Some("visibility 8 is unknown")),
    ("NumDescriptors: 2", "NumDescriptors: 1", Some("t1 in space 0 to register 2")),
    ("NumDescriptors: 2", "NumDescriptors: 0", Some("range 0: it has no descriptors")),
    (
        "BaseShaderRegister: 1",
        "BaseShaderRegister: 0",
        Some("t0 in space 0 is bound a second time"),
    ),
    ("BaseShaderRegister: 1", "BaseShaderRegister: 0xFFFFFFFF", Some("run past 32 bits")),
    ("TableStart: 8", "TableStart: 0xFFFFFFFE", None),
    ("RangeType: UAV", "RangeType: Sampler", Some("mixes samplers")),
    ("DenyHullShaderRootAccess", "DenyPixelShaderRootAccess", Some("denies its stage")),
    ("DenyHullShaderRootAccess: true", "OtherFlags: 0x1000", Some("flags 0x1000 are unknown")),
    ("DATA_STATIC: true", "OtherFlags: 0xA", Some("more than one of the DATA flags")),
    ("DESCRIPTORS_VOLATILE: true", "OtherFlags: 9", Some("cannot be static")),
    ("RegisterSpace: 2", "RegisterSpace: 0xFFFFFFF0", Some("reserved for the system")),
    ("Filter: MinMagMipPoint", "Filter: 2", Some("filter 0x2 is unknown")),
    ("AddressU: Clamp", "AddressU: 6", Some("address mode")),
    ("MipLODBias: 0", "MipLODBias: 16", Some("mip bias")),
    ("MaxAnisotropy: 16", "MaxAnisotropy: 17", Some("anisotropy")),
    ("MaxLOD: 6", "MaxLOD: NaN", Some("NaN")),
    (
        "NumDescriptors: 1\n BaseShaderRegister: 2",
        "NumDescriptors: -1\n BaseShaderRegister: 2",
        Some("range 2: it follows a range without an end"),
    ),
];

/// Makes the first replacement that fits, whatever the spaces between the words.
fn edited(old: &str, new: &str) -> Container {
    let yaml = corpus("ps_root_signature").to_yaml();
    let mut lines: Vec<String> = yaml.lines().map(String::from).collect();
    let matches = |lines: &[String]| {
        lines.iter().zip(old.lines()).all(|(line, old)| squeezed(line).contains(old.trim()))
    };
    let first = lines.windows(2).position(matches).expect(old);
    for (line, (old, new)) in lines[first..].iter_mut().zip(old.lines().zip(new.lines())) {
        *line = squeezed(line).replace(old.trim(), new.trim());
    }
    let mut container = Container::from_yaml("", &lines.join("\n")).unwrap();
    container.sign().unwrap();
    container
}

/// The line with one space after its key.
fn squeezed(line: &str) -> String {
    line.split_once(": ").map_or(line.into(), |(key, value)| format!("{key}: {}", value.trim()))
}

#[test]
fn each_rule_is_checked() {
    for &(old, new, problem) in EDITS {
        match (edited(old, new).validate(&Options::new()), problem) {
            (Ok(()), None) => {}
            (Err(error), Some(problem)) if error.to_string().contains(problem) => {
                let rule = error.diagnostics()[0].rule();
                assert_eq!(rule, Some("CONTAINER.ROOTSIGNATUREINCOMPATIBLE"), "{new}");
            }
            (found, _) => panic!("{new}: {found:?}"),
        }
    }
}

#[test]
fn dxv_gives_the_same_verdicts() {
    let Some(dxv) = tool("dxv") else { return };
    let file = tempfile::NamedTempFile::new().unwrap();
    for &(old, new, problem) in EDITS {
        std::fs::write(&file, edited(old, new).as_bytes()).unwrap();
        let accepted = run(Command::new(&dxv).arg(file.path())).status == Some(0);
        assert_eq!(accepted, problem.is_none(), "{new}");
    }
}

#[test]
fn clangs_metadata_gives_dxcs_bytes() {
    let module = Module::parse("root_signature.ll", include_str!("root_signature.ll")).unwrap();
    let ours = compile(module, &Options::new()).unwrap().into_container();
    let theirs = corpus("ps_root_signature");
    assert_eq!(ours.part(b"RTS0").unwrap().data(), theirs.part(b"RTS0").unwrap().data());
}
