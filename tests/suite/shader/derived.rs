//! What `assemble` and edits derive from the code, and the choice of a validator.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, DigestState, Module, Options, assemble, compile};
use regex_lite::Regex;

use super::{asm, corpus, data, listing, open};
use crate::support::root;
use crate::verdicts::assert_accepted;

const GRAPHICS: [&str; 8] = [
    "vs_multiview",
    "ps_shadows",
    "gs_cube_faces",
    "gs_streams",
    "hs_isolines",
    "hs_triangles",
    "ds_terrain",
    "ms_meshlet",
];

fn case(name: &str) -> String {
    std::fs::read_to_string(root("tests/cases").join(name)).unwrap()
}

/// The words of `!dx.viewIdState`.
fn dependencies(container: &Container) -> Vec<i64> {
    let text = container.module().unwrap().to_string();
    let list = Regex::new(r"= !\{\[\d+ x i32\] \[(.*)\]\}").unwrap().captures(&text).unwrap();
    list[1].split(", ").map(|word| word["i32 ".len()..].parse().unwrap()).collect()
}

fn strictly(text: &str) -> dxil_lowering::Result<()> {
    Module::parse("in.ll", text).unwrap().validate(&Options::new().strict(true))
}

#[test]
fn an_output_that_comes_to_depend_on_the_view_is_marked() {
    let text = case("stale_view_id.ll");
    assert!(strictly(&text).unwrap_err().to_string().contains("!dx.viewIdState"));

    let new = asm(&text).unwrap();
    let [before, after] = [&open(corpus("vs_multiview.dxo")), &new].map(|it| dependencies(it)[2]);
    assert_eq!((before, after), (95, 95 | 1 << 12));
    new.validate(&Options::new().strict(true)).unwrap();
    assert_accepted(new.as_bytes(), "the shader");
}

#[test]
fn masks_and_tables_that_are_wrong_or_missing_become_dxcs_in_every_stage() {
    let usage_mask =
        Regex::new(r"(?m)^(!\d+ = !\{(?:i32 [02], i32 \d+, )*i32 3, i32 )\d+\}$").unwrap();
    for name in GRAPHICS {
        let text = listing(name).replace("!dx.viewIdState = ", "; ");
        let elements = Regex::new(r#"(?m)^!\d+ = !\{i32 \d+, !".*, i8 .*, (!\d+)\}$"#).unwrap();
        let lists: Vec<_> =
            elements.captures_iter(&text).map(|it| format!("{} =", &it[1])).collect();
        let clear = |line: &str| match lists.iter().any(|list| line.starts_with(list)) {
            true => usage_mask.replace(line, "${1}16}").into_owned(),
            false => line.to_owned(),
        };
        let cleared = text.lines().map(clear).collect::<Vec<_>>().join("\n");
        assert!(strictly(&cleared).unwrap_err().to_string().contains("usage mask 16"), "{name}");

        let [new, old] = [asm(&cleared).unwrap(), open(corpus(name).with_extension("dxo"))];
        for part in [b"ISG1", b"OSG1", b"PSG1", b"PSV0"] {
            assert!(data(&new, part) == data(&old, part), "{name}: {}", part.escape_ascii());
        }
    }
}

#[test]
fn an_edit_renews_the_tables_in_every_stage() {
    for name in GRAPHICS {
        let old = open(corpus(name).with_extension("dxo"));
        let b = Builder::edit(&old, &Options::new()).unwrap();
        let reads = [OpCode::LoadInput, OpCode::LoadPatchConstant, OpCode::ViewID].map(Some);
        for call in b.calls().into_iter().filter(|call| reads.contains(&call.code())) {
            call.replace(|| 1);
        }
        let new = b.finish().unwrap();
        // Only the counts of scalars are left: of the inputs, and of up to four lists of outputs.
        let words = dependencies(&new).into_iter().filter(|&word| word != 0).count();
        let counts = match &name[..2] {
            "hs" | "ds" => 3,
            "gs" if name == "gs_streams" => 3,
            _ => 2,
        };
        assert_eq!(words, counts, "{name}: {:?}", dependencies(&new));
        assert_accepted(new.as_bytes(), name);
    }
}

#[test]
fn flags_follow_the_code_but_validating_does_not_mend_them() {
    let text = listing("cs_math").replacen(
        "  ret void",
        "  %first = call i1 @dx.op.waveIsFirstLane(i32 110)\n  ret void",
        1,
    ) + "declare i1 @dx.op.waveIsFirstLane(i32)\n";
    assert_eq!(strictly(&text).unwrap_err().diagnostics()[0].rule(), Some("META.FLAGSUSAGE"));

    let new = asm(&text).unwrap();
    assert_eq!(data(&new, b"SFI0").unwrap()[1] & 0x40, 0x40);
    assert_accepted(new.as_bytes(), "the shader");
}

#[test]
fn the_option_chooses_the_validator_at_every_way_in() {
    let psv_size = |container: &Container| data(container, b"PSV0").unwrap()[0];
    let old = open(corpus("vs_instanced.dxo"));
    for (minor, size) in [(0, 24), (4, 36), (6, 48), (8, 52), (10, 56)] {
        let options = Options::new().validator_version(1, minor);
        let b = Builder::with_options("cs_6_0".parse().unwrap(), &options);
        b.threads([1, 1, 1]);
        b.ret(());
        let compiled = compile(Module::parse("", case("psv_version.ll")).unwrap(), &options);
        for container in [
            b.finish().unwrap(),
            compiled.unwrap().into_container(),
            assemble(&old.module().unwrap(), &options).unwrap(),
            Builder::edit(&old, &options).unwrap().finish().unwrap(),
        ] {
            assert_eq!(psv_size(&container), size);
            assert_accepted(container.as_bytes(), &format!("1.{minor}"));
        }
    }

    let module = open(corpus("ms_meshlet.dxo")).module().unwrap();
    let with = |major, minor| assemble(&module, &Options::new().validator_version(major, minor));
    assert_eq!(with(0, 0).unwrap().digest_state(), DigestState::Unsigned);
    for (major, minor) in [(1, 4), (1, 11), (0, 1), (2, 0)] {
        assert!(with(major, minor).unwrap_err().to_string().contains("does not support ms_6_"));
    }
}

#[test]
fn the_builder_hands_on_its_warnings() {
    let b = Builder::new("cs_6_0".parse().unwrap());
    b.threads([1, 1, 1]);
    let out = b.bind("out", Resource::typed_buffer(Format::U32).writable(), 0);
    let line = line!() as usize + 1;
    b.repeat(b.dx().thread_id(0), Unroll::IfPossible, |i| b.store(b.texel(out, i), i));
    b.ret(());
    let compiled = b.compile().unwrap();
    let [warning] = compiled.warnings() else { panic!("{:?}", compiled.warnings()) };
    assert_eq!((warning.file(), warning.position().unwrap().0), (Some(file!()), line));

    let b = Builder::edit(&open(corpus("debug_compute.dxo")), &Options::new()).unwrap();
    b.threads([4, 4, 1]);
    let compiled = b.compile().unwrap();
    let dropped: Vec<_> = compiled.warnings().iter().map(|it| &it.message()[..4]).collect();
    assert_eq!(dropped, ["ILDB", "ILDN"]);
    assert_eq!(compiled.container().data_beyond_module(), ["STAT (reflection)"]);
}
