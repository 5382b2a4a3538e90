//! `dxil asm` and `dxil dis`, against the containers and listings that DXC made.

mod derived;

use std::fs;
use std::path::Path;

use dxil_lowering::{Container, DigestState, Module, Options, assemble, assemble_like};

use crate::support::{assert_dxv_agrees, dxil, root, tool};

fn open(path: impl AsRef<Path>) -> Container {
    Container::read(&fs::read(path).unwrap()).unwrap()
}

fn corpus(name: &str) -> std::path::PathBuf {
    root("tests/corpus/dxc").join(name)
}

fn listing(name: &str) -> String {
    fs::read_to_string(corpus(name).with_extension("ll")).unwrap()
}

fn asm(text: &str) -> Result<Container, String> {
    let module = Module::parse("in.ll", text).unwrap();
    assemble(&module, &Options::new()).map_err(|error| error.to_string())
}

fn data<'a>(container: &'a Container, name: &[u8; 4]) -> Option<&'a [u8]> {
    container.part(name).map(|part| part.data())
}

fn names(container: &Container) -> Vec<String> {
    container.parts().map(|part| part.name().escape_ascii().to_string()).collect()
}

#[test]
fn debug_information_goes_into_ildb_only() {
    let container = asm(&listing("debug_compute")).unwrap();
    assert_eq!(names(&container), ["SFI0", "ISG1", "OSG1", "PSV0", "ILDB", "ILDN", "HASH", "DXIL"]);
    let [stripped, full] =
        [container.module(), container.debug_module()].map(|module| module.unwrap().to_string());
    for mark in ["!dbg", "dx.source.contents", "DICompileUnit"] {
        assert!(full.contains(mark) && !stripped.contains(mark), "{mark}");
    }
}

/// `text` with one more list of one node.
fn with_list(text: &str, name: &str, node: &str) -> String {
    format!("{text}\n!{name} = !{{!9000}}\n!9000 = {node}\n")
}

#[test]
fn a_root_signature_in_the_text_moves_to_rts0() {
    let old = open(corpus("ps_root_signature.dxo"));
    let bytes = data(&old, b"RTS0").unwrap();
    let escaped: String = bytes.iter().map(|byte| format!("\\{byte:02X}")).collect();
    let node = format!("!{{[{} x i8] c\"{escaped}\"}}", bytes.len());
    let new = asm(&with_list(&listing("ps_root_signature"), "dx.rootSignature", &node)).unwrap();
    assert_eq!(data(&new, b"RTS0"), Some(bytes));
    assert_eq!(data(&new, b"DXIL"), data(&asm(&listing("ps_root_signature")).unwrap(), b"DXIL"));
    tool("dxv").inspect(|dxv| assert_dxv_agrees(dxv, new.as_bytes(), "the shader"));
}

#[test]
fn subobjects_in_the_text_move_to_rdat() {
    let node = r#"!{!"Group", i32 11, i32 0, !"", !"", !"closest"}"#;
    let new = asm(&with_list(&listing("lib_raytracing"), "dx.subobjects", node)).unwrap();
    assert!(new.module().unwrap().to_string().contains(node));
    assert_eq!(data(&new, b"DXIL"), data(&asm(&listing("lib_raytracing")).unwrap(), b"DXIL"));
    tool("dxv").inspect(|dxv| assert_dxv_agrees(dxv, new.as_bytes(), "the library"));
}

#[test]
fn layouts_follow_the_validator_version() {
    let text = listing("vs_instanced");
    assert!(text.contains("!{i32 1, i32 10}"));
    let dxv = tool("dxv");
    for (minor, size) in [(0, 24u32), (4, 36), (5, 36), (6, 48), (7, 48), (8, 52), (10, 56)] {
        let container = asm(&text.replace("!{i32 1, i32 10}", &format!("!{{i32 1, i32 {minor}}}")));
        let container = container.unwrap();
        assert_eq!(data(&container, b"PSV0").unwrap()[..4], size.to_le_bytes(), "1.{minor}");
        assert_eq!(container.part(b"HASH").is_some(), minor >= 5);
        dxv.iter()
            .for_each(|dxv| assert_dxv_agrees(dxv, container.as_bytes(), &format!("1.{minor}")));
    }
}

#[test]
fn text_without_a_validator_version_gets_the_newest() {
    let text = listing("cs_waves").replace("!dx.valver = ", "; ");
    let old = open(corpus("cs_waves.dxo"));
    assert_eq!(data(&asm(&text).unwrap(), b"PSV0"), data(&old, b"PSV0"));
}

#[test]
fn unknown_and_private_parts_are_kept_and_stay_last() {
    let mut old = open(corpus("cs_stripped.dxo"));
    old.add_part(b"PRIV", b"odd").unwrap();
    old.add_part(b"MINE", b"data").unwrap();
    let new = assemble_like(&old.module().unwrap(), &old, &Options::new().validate(false)).unwrap();
    assert!(names(&new).ends_with(&["DXIL", "MINE", "PRIV"].map(String::from)));
    assert_eq!(data(&new, b"PRIV"), Some(&b"odd"[..]));
    assert_eq!(new.digest_state(), DigestState::Unsigned);
}

#[test]
fn damaged_subobjects_are_an_error_and_never_a_panic() {
    let old = open(corpus("lib_raytracing.dxo"));
    let module = Module::parse("", listing("lib_raytracing")).unwrap();
    let rdat = data(&old, b"RDAT").unwrap();
    let mut refused = 0;
    for word in 0..rdat.len() / 4 {
        let mut damaged = old.clone();
        let mut bytes = rdat.to_vec();
        bytes[4 * word..][..4].fill(0xfe);
        damaged.replace_part(b"RDAT", &bytes).unwrap();
        if damaged.module().is_err() {
            let error = assemble_like(&module, &damaged, &Options::new()).unwrap_err();
            assert!(error.diagnostics()[0].byte_offset().is_some());
            refused += 1;
        }
    }
    assert!(refused > 10);
}

#[test]
fn the_commands_keep_what_dis_says_it_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    let [text, new] = ["shader.ll", "new.dxo"].map(|name| folder.path().join(name));
    for (name, said) in [("lib_raytracing.dxo", "VERS"), ("debug_vertex.dxo", "ILDB")] {
        let old = corpus(name);
        let note = dxil(&[&"dis", &old, &"-o", &text]).failure(0);
        assert!(note.contains(said) && note.contains("--like"), "{note}");
        dxil(&[&"asm", &text, &"-o", &new, &"--like", &old]).success();
        assert_eq!(open(&new).data_beyond_module(), open(&old).data_beyond_module());
        dxil(&[&"asm", &text, &"-o", &new]).success();
        assert_eq!(dxil(&[&"dis", &new]).failure(0), "");
    }
}

#[test]
fn rows_that_tie_in_a_long_signature_come_in_dxcs_order() {
    let old = open(root("tests/files/shader/inputs/many_rows.dxo"));
    let new = assemble(&old.module().unwrap(), &Options::new()).unwrap();
    assert_eq!(data(&new, b"ISG1"), data(&old, b"ISG1"));
}

#[test]
fn subobjects_that_have_no_place_are_refused_and_not_dropped() {
    let unchecked = Options::new().validate(false);
    let node = r#"!{!"Config", i32 10, i32 1}"#;
    let stated = Module::parse("", with_list(&listing("cs_math"), "dx.subobjects", node)).unwrap();
    let library = open(corpus("lib_raytracing.dxo"));
    let older = listing("lib_raytracing").replace("!{i32 1, i32 10}", "!{i32 1, i32 3}");
    for result in [
        assemble(&stated, &unchecked),
        assemble_like(&open(corpus("cs_math.dxo")).module().unwrap(), &library, &unchecked),
        assemble_like(&Module::parse("", older).unwrap(), &library, &unchecked),
    ] {
        assert!(result.unwrap_err().to_string().contains("subobjects need a library"));
    }
}

#[test]
fn a_repeated_part_is_kept_twice() {
    let yaml = "Header: {}\nParts: [ { Name: MINE, Data: [ 1 ] }, { Name: MINE, Data: [ 2 ] } ]";
    let old = Container::from_yaml("", yaml).unwrap();
    let module = open(corpus("cs_math.dxo")).module().unwrap();
    let new = assemble_like(&module, &old, &Options::new().validate(false)).unwrap();
    let mine = new.parts().filter(|part| part.name() == b"MINE").map(|part| part.data());
    assert_eq!(Vec::from_iter(mine), [[1], [2]]);
    assert_eq!(Container::read(new.as_bytes()).unwrap(), new);
}

#[test]
fn asm_drops_the_parts_that_miss_an_edit() {
    let folder = tempfile::tempdir().unwrap();
    let [text, new] = ["shader.ll", "new.dxo"].map(|name| folder.path().join(name));
    let old = corpus("debug_compute.dxo");
    let notes = |source: &str| {
        fs::write(&text, source).unwrap();
        let said = dxil(&[&"asm", &text, &"-o", &new, &"--like", &old]).failure(0);
        let parts = names(&open(&new));
        ["STAT", "ILDB"].map(|part| {
            let is_dropped = !parts.iter().any(|name| name == part);
            assert_eq!(said.contains(&format!("warning: {part}")), is_dropped, "{said}");
            is_dropped
        })
    };
    let [plain, debug] =
        [open(&old).module(), open(&old).debug_module()].map(|module| module.unwrap().to_string());
    let edit = |text: &str| text.replacen(" = fmul ", " = fadd ", 1);
    assert_eq!(notes(&plain), [false, false]);
    assert_eq!(notes(&debug), [false, false]);
    assert_eq!(notes(&edit(&plain)), [false, true]);
    assert_eq!(notes(&edit(&debug)), [false, false]);
}
