use std::fs;

use dxil_lowering::Container;

use super::{corpus, corpus_bytes, odd_container, words};
use crate::support::{containers, dxil, root};

const EVERY_BODY: &str = include_str!("every_body.yaml");

#[track_caller]
fn read(yaml: &str) -> Container {
    Container::from_yaml("test.yaml", yaml).unwrap()
}

/// The contents of a part that is described on one line.
#[track_caller]
fn part(fields: &str) -> Vec<u8> {
    let container = read(&format!("Header: {{}}\nParts: [ {{ {fields} }} ]"));
    assert_eq!(read(&container.to_yaml()), container);
    container.parts().next().unwrap().data().to_vec()
}

#[test]
fn known_parts_are_described() {
    for path in containers() {
        let container = Container::read(&fs::read(&path).unwrap()).unwrap();
        let yaml = container.to_yaml();
        let opaque = container.parts().filter(|part| [b"STAT", b"RDAT"].contains(&part.name()));
        assert_eq!(yaml.matches(" Data:").count(), opaque.count(), "{}", path.display());
    }
}

#[test]
fn odd_containers_come_back() {
    let mut shader_model_5 = Container::new();
    shader_model_5.add_part(b"ISGN", &words(&[0, 8])).unwrap();
    shader_model_5.add_part(b"SHEX", &words(&[0x0005_0050, 3, 0x0100_003e])).unwrap();
    for container in [Container::new(), shader_model_5, Container::read(&odd_container()).unwrap()]
    {
        assert_eq!(read(&container.to_yaml()).as_bytes(), container.as_bytes());
    }
}

/// Users keep these files, so the keys that are ours alone must go on meaning these bytes.
#[test]
fn our_own_keys_keep_their_meaning() {
    let odd = r#"
Header:
  Hash: [ 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 97, 98, 99, 100, 101, 102 ]
  Version: { Major: 1, Minor: 2 }
  PartOffsets: [ 57, 43 ]
Parts:
  - { Name: '1234', Data: [ 116, 119, 111 ], Gap: [ 33 ] }
  - { Name: "\xFF\x00'\x22", Data: [ 102, 105, 114, 115, 116 ], Gap: [ 103, 97, 112 ] }
Padding: [ 112, 97, 100, 33 ]
Trailing: [ 116, 114, 97, 105, 108, 105, 110, 103 ]
"#;
    assert_eq!(read(odd).as_bytes(), odd_container());
    let flags = part("Name: SFI0, Flags: { WaveOps: true, OtherFlags: 0x10000000000 }");
    assert_eq!(flags, words(&[1 << 14, 1 << 8]));

    let second_copy = part(
        "Name: ISG1, Size: 46, Signature: { StringTable: [ {String: A}, {String: B}, {String: A} ],
         Parameters: [ { Stream: 0, Name: A, NameCopy: 1, Index: 1, SystemValue: 99, CompType: 3,
         Register: 4, Mask: 5, ExclusiveMask: 6, MinPrecision: Default } ] }",
    );
    let rows = words(&[1, 8, 0, 44, 1, 99, 3, 4, 0x605, 0]);
    assert_eq!(second_copy, [&rows[..], b"A\0B\0A\0"].concat());
}

#[test]
fn the_keys_of_newer_llvm_are_read() {
    let program = "Program: { MajorVersion: 6, MinorVersion: 5, ShaderKind: 5, DXILMajorVersion: 1,
        DXILMinorVersion: 5, DXIL: [ 0x42, 0x43, 0xC0, 0xDE ] }";
    let header = words(&[0x5_0065, 7, u32::from_le_bytes(*b"DXIL"), 0x105, 16, 4]);
    assert_eq!(part(&format!("Name: ILDB, {program}")), [&header[..], b"BC\xC0\xDE"].concat());
    assert_eq!(
        part("Name: ILDN, DebugName: { DebugName: é.pdb }"),
        "\0\0\x06\0é.pdb\0\0".as_bytes()
    );
    assert_eq!(part("Name: PRIV, PrivateData: [ 1, 2, 3 ]"), [1, 2, 3]);
    assert_eq!(
        part(
            "Name: VERS, CompilerVersion: { Major: 1, Minor: 9, IsDebugBuild: true, CommitSha: ab }"
        ),
        [&words(&[0x9_0001, 1, 0, 4])[..], b"ab\0\0"].concat()
    );
    let psv = part(
        "Name: PSV0, PSVInfo: { Version: 3, ShaderStage: 5, MinimumWaveLaneCount: 0,
         MaximumWaveLaneCount: 9, UsesViewID: 0, SigInputVectors: 0, SigOutputVectors: [0, 0, 0, 0],
         NumThreadsX: 1, NumThreadsY: 2, NumThreadsZ: 3, EntryName: cs, RuntimeInfoSize: 52,
         StringTable: [ { String: x, Offset: 1 }, { String: cs, Offset: 3 } ] }",
    );
    let fixed = words(&[52, 0, 0, 0, 0, 0, 9, 5, 0, 0, 1, 2, 3, 3, 0, 8]);
    assert_eq!(psv, [&fixed[..], b"\0x\0cs\0\0\0", &[0; 4]].concat());
}

#[test]
fn what_people_write_is_described_again_without_raw_bytes() {
    let container = read(EVERY_BODY);
    let sizes: Vec<_> = container.parts().map(|part| part.data().len()).collect();
    assert_eq!(sizes, [32, 8, 48, 8, 200, 148]);
    assert!(container.part(b"DXIL").unwrap().data().ends_with(b"BC\xC0\xDE\0\0\0\0"));
    assert!(!container.to_yaml().contains(" Data:"));
    assert_eq!(read(&container.to_yaml()), container);
}

#[test]
fn an_edit_changes_exactly_its_bytes() {
    let original = corpus("ps_root_signature");
    let edits = [
        ("Num32BitValues:  4", "Num32BitValues:  9", (4, 9)),
        ("EntryName:       main", "EntryName:       maim", (b'n', b'm')),
        ("NumBytesGroupSharedMemory: 0", "NumBytesGroupSharedMemory: 8", (0, 8)),
        ("SystemValue:     Target", "SystemValue:     Depth", (64, 65)),
        ("AddressU:        Clamp", "AddressU:        Border", (3, 4)),
    ];
    for (old, new, change) in edits {
        let edited = read(&original.to_yaml().replace(old, new));
        let pairs = original.as_bytes().iter().copied().zip(edited.into_bytes());
        assert_eq!(pairs.filter(|(old, new)| old != new).collect::<Vec<_>>(), [change], "{new}");
    }
}

#[test]
fn sizes_and_offsets_that_are_left_out_are_computed() {
    let derived = ["Size", "FileSize", "PartCount", "PartOffsets", "DXILSize", "RangesOffset"];
    for name in ["ps_root_signature", "debug_library", "hs_triangles"] {
        let yaml = corpus(name).to_yaml();
        let stated = |line: &&str| derived.contains(&line.trim().split(':').next().unwrap());
        let short: String = yaml.split_inclusive('\n').filter(|line| !stated(line)).collect();
        assert!(read(&short) == corpus(name), "{name}");
    }
}

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    let container = corpus("ps_root_signature");
    let yaml = container.to_yaml();
    let tabbed = |width| yaml.replace(&" ".repeat(width), "\t");
    let crlf = format!("\u{FEFF}{}", yaml.trim_end().replace('\n', "\r\n"));
    for variant in [crlf, tabbed(2), tabbed(4), tabbed(8)] {
        assert!(read(&variant) == container);
    }
}

#[test]
fn mistakes_are_refused_at_their_line() {
    let cases = [
        ("  Size: 48", "  Size: 40", 22, "`Size` must be at least 46"),
        ("PartCount: 6", "PartCount: 5", 7, "`PartCount` must be 6"),
        ("PartCount: 6", "FileSize: 90", 7, "`FileSize` must be at least 548"),
        ("PartCount: 6", "FileSize: 0xFFFFFFFF", 3, "past the limit"),
        ("PartCount: 6", "PartOffsets: [ 56, 60, 200, 300, 400, 700 ]", 3, "puts FKE0 at 60"),
        ("ShaderKind: 3", "ShaderKnid: 3", 14, "the key `ShaderKind` is missing"),
        ("Stream: 2", "Stream: 4", 29, "stream can be at most 3"),
        ("UsesViewID: 1", "UsesViewID: 256", 29, "UsesViewID can be at most 255"),
        ("SigInputVectors: 1", "SigInputVectors: 2", 29, "has 4 words, but the counts"),
        ("SigInputVectors: 1", "SigInputVectors: 0xFFFFFFFF", 29, "can be at most 255"),
        ("Mask: 7", "Mask: 256", 26, "256 does not fit in 8 bits"),
        ("Mask: 7", "Mask: ~", 26, "`Mask` has no value"),
        ("Type: CBV", "Type: CVB", 46, "did you mean `CBV`?"),
        ("AllowStreamOutput", "AllowStreamOutputs", 85, "did you mean `AllowStreamOutput`?"),
        ("    Version: 3", "    Version: 2", 80, "these flags need `Version: 3`"),
        ("NumRanges: 1", "RangesOffset: 1", 71, "`RangesOffset` must be 68"),
        ("Name: FKE0", "Name: FKE0\n  Name: FKE1", 20, "`Name` is given twice"),
        ("Name: FKE0", "Name: SRCI\n  SourceInfo: {}", 19, "`SourceInfo` is not supported"),
        ("Name: ISG1", "Name: ISG1\n  Data: []", 21, "has `Signature` and `Data`"),
        ("Name: FKE0", "Name: FAKE0", 19, "four ASCII characters"),
        ("!dxcontainer", "!ELF", 3, "this is a `!ELF` document"),
        ("...", "---\nHeader:", 87, "a second YAML document"),
    ];
    for (old, new, line, message) in cases {
        let error = Container::from_yaml("test.yaml", &EVERY_BODY.replace(old, new)).unwrap_err();
        let found = error.diagnostics()[0].position().unwrap().0;
        assert!(found == line && error.to_string().contains(message), "{new}: {error}");
    }
    let deep = format!("Header: {}", "[".repeat(100_000));
    assert!(Container::from_yaml("test.yaml", &deep).is_err());
}

#[test]
fn the_commands_go_there_and_back_and_a_failure_keeps_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let (yaml, out) = (folder.path().join("a.yaml"), folder.path().join("a.dxo"));
    let text = dxil(&[&"to-yaml", &root("tests/corpus/dxc/debug_vertex.dxo")]).success();
    let utf16 = "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    fs::write(&yaml, utf16.collect::<Vec<u8>>()).unwrap();
    dxil(&[&"from-yaml", &yaml, &"-o", &out]).success();

    fs::write(&yaml, text.replace("Name:            STAT", "Name: ILDB")).unwrap();
    assert!(dxil(&[&"from-yaml", &yaml, &"-o", &out]).failure(1).contains("a second ILDB part"));
    assert!(dxil(&[&"from-yaml", &out, &"-o", &yaml]).failure(1).contains("not YAML"));
    assert!(fs::read(out).unwrap() == corpus_bytes("debug_vertex"));
}

#[test]
fn parts_past_the_limits_are_refused_as_they_come() {
    for (part, count, line) in [("Size: 200000000", 2, 4), ("Size: 0", 5000, 4099)] {
        let parts = format!("- {{ Name: NOTE, {part} }}\n").repeat(count);
        let error =
            Container::from_yaml("", &format!("Header: {{}}\nParts:\n{parts}")).unwrap_err();
        assert!(error.to_string().contains("past the limit"), "{error}");
        assert_eq!(error.diagnostics()[0].position().unwrap().0, line);
    }
}

#[test]
fn names_of_codes_and_flags_are_read_in_any_case() {
    for name in ["ps_root_signature", "hs_triangles", "debug_library"] {
        let container = corpus(name);
        let codes = regex_lite::Regex::new(concat!(
            r"(?m)(?:Type|Kind|SystemValue|MinPrecision|Interpolation|Visibility|Filter|Address.):",
            r"( +[A-Z]\w+)$|^(.+): +(?:true|false)$"
        ));
        let yaml = container.to_yaml();
        for change_case in [str::to_uppercase, str::to_lowercase] {
            let retyped =
                codes.as_ref().unwrap().replace_all(&yaml, |found: &regex_lite::Captures| {
                    let word = found.get(1).or(found.get(2)).unwrap().as_str();
                    let is_flag_or_code = word.trim() != "Allocated";
                    found[0].replace(
                        word,
                        &if is_flag_or_code { change_case(word) } else { word.into() },
                    )
                });
            assert!(retyped != yaml && read(&retyped) == container, "{name}");
        }
    }

    let twice = "Header: {}\nParts: [ { Name: SFI0, Flags: { Doubles: true, DOUBLES: false } } ]";
    assert!(Container::from_yaml("", twice).unwrap_err().to_string().contains("given twice"));
}

#[test]
fn names_that_any_reader_could_take_for_another_type_are_quoted() {
    let names = "1_000 0x_F 0b1_0 0o17 089 1e3 1.5 0xFFFFFFFFFFFFFFFFFF 12:30 2001-01-01 .inf NaN \
        -1 _1 True NO y Off null NULL ~ << =";
    for name in names.split(' ') {
        let fields = format!("Name: ILDN, DebugName: {{ DebugName: '{name}' }}");
        let container = read(&format!("Header: {{}}\nParts: [ {{ {fields} }} ]"));
        assert!(container.to_yaml().contains(&format!(" '{name}'\n")), "{name}");
        assert_eq!(&part(&fields)[4..][..name.len()], name.as_bytes());
    }
    assert_eq!(part(r#"Name: ILDN, DebugName: { DebugName: "\uFFFD" }"#)[4..7], [0xEF, 0xBF, 0xBD]);
}

#[test]
fn a_float_is_read_as_yaml_spells_it_and_must_fit() {
    let sampler = |bias: &str| {
        format!(
            "Name: RTS0, RootSignature: {{ Version: 2, Samplers: [ {{ MipLODBias: {bias},
             ShaderRegister: 0, RegisterSpace: 0, ShaderVisibility: All }} ] }}"
        )
    };
    for (bias, value) in [("-.inf", f32::NEG_INFINITY), ("inf", f32::INFINITY), (".5", 0.5)] {
        assert_eq!(part(&sampler(bias))[40..44], value.to_le_bytes());
    }
    let too_large = format!("Header: {{}}\nParts: [ {{ {} }} ]", sampler("1e39"));
    assert!(Container::from_yaml("", &too_large).unwrap_err().to_string().contains("does not fit"));
}

#[test]
fn a_body_with_more_values_than_can_be_read_is_written_as_bytes() {
    // Each sampler is 14 values.
    let samplers = 75_000;
    let sampler = words(&[0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    let data = [words(&[2, 0, 24, samplers, 24, 0]), sampler.repeat(samplers as usize)].concat();
    let mut container = Container::new();
    container.add_part(b"RTS0", &data).unwrap();
    assert!(container.to_yaml().contains(" Data:"));
}
