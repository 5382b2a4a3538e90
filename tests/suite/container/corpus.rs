//! The round trips that every container signed by DXC must survive. `DXIL_CORPUS` may name a folder
//! with more of them; `--nocapture` shows the counts.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use dxil_lowering::{Container, Module, Options, assemble, assemble_like};

use crate::support::{assert_dxv_agrees, containers, inputs, run, tool};

/// Runs `check`, which says whether it applies, on each container, and names all that fail.
pub fn check_each(
    what: &str,
    check: impl Fn(&Path, &Container) -> bool + std::panic::RefUnwindSafe,
) {
    let more = std::env::var("DXIL_CORPUS").map(|folder| inputs(&folder, ".dxo"));
    let mut passed = 0;
    let mut failed = Vec::new();
    for path in [containers(), more.unwrap_or_default()].concat() {
        let container = Container::read(&fs::read(&path).unwrap()).unwrap();
        match std::panic::catch_unwind(|| check(&path, &container)) {
            Ok(applies) => passed += usize::from(applies),
            Err(_) => failed.push(path),
        }
    }
    println!("{what}: {passed} of {}", passed + failed.len());
    assert!(passed > 0 && failed.is_empty(), "{what} fails for {failed:#?}");
}

/// The function and the opcode of each call of an op, in order.
fn ops(container: &Container) -> Vec<String> {
    let text = container.module().unwrap().to_string();
    let calls = text.lines().filter(|line| line.contains(" call "));
    let op = |line: &str| Some(line.split_once("@dx.op.")?.1.split([',', ')']).next()?.to_owned());
    calls.filter_map(op).collect()
}

fn through_text(path: &Path, module: Module) -> Module {
    Module::parse(&path.display().to_string(), module.to_string()).unwrap()
}

#[track_caller]
fn assert_same_shader(path: &Path, new: &Container, old: &Container, dxv: &Option<PathBuf>) {
    let name = path.display().to_string();
    for part in [b"SFI0", b"ISG1", b"OSG1", b"PSG1", b"PSV0"] {
        let [new, old] = [new, old].map(|container| container.part(part).map(|part| part.data()));
        assert!(new == old, "{name}: {} differs", part.escape_ascii());
    }
    assert!(ops(new) == ops(old), "{name}: the ops differ");
    dxv.iter().for_each(|dxv| assert_dxv_agrees(dxv, new.as_bytes(), &name));
}

#[test]
fn yaml_gives_the_same_bytes() {
    check_each("to-yaml, from-yaml", |_, container| {
        assert!(Container::from_yaml("", &container.to_yaml()).unwrap() == *container);
        true
    });
}

#[test]
fn signing_gives_dxcs_bytes() {
    check_each("sign", |_, original| {
        let mut bytes = original.as_bytes().to_vec();
        bytes[4..20].fill(0);
        let mut container = Container::read(&bytes).unwrap();
        container.validate(&Options::new()).unwrap();
        container.sign().unwrap();
        assert!(container == *original);
        true
    });
}

#[test]
fn disassembly_assembles() {
    let dxv = tool("dxv");
    check_each("dis, asm", |path, old| {
        let new = assemble(&through_text(path, old.module().unwrap()), &Options::new()).unwrap();
        for part in [b"RTS0", b"RDAT"] {
            let [new, old] = [&new, old].map(|each| each.part(part).map(|part| part.data()));
            assert!(new == old, "{}: {} differs", path.display(), part.escape_ascii());
        }
        assert_same_shader(path, &new, old, &dxv);
        true
    });
}

#[test]
fn like_keeps_all_but_the_bitcode_and_its_hash() {
    let dxv = tool("dxv");
    check_each("dis, asm --like", |path, old| {
        let module = through_text(path, old.module().unwrap());
        let new = assemble_like(&module, old, &Options::new()).unwrap();
        assert_eq!(new.parts().len(), old.parts().len());
        for (new, old) in new.parts().zip(old.parts()) {
            let same = [b"DXIL", b"HASH"].contains(&old.name()) || new.data() == old.data();
            let name = old.name().escape_ascii();
            assert!(new.name() == old.name() && same, "{}: {name} differs", path.display());
        }
        assert_same_shader(path, &new, old, &dxv);
        true
    });
}

#[test]
fn debug_modules_come_back_whole() {
    let dxv = tool("dxv");
    check_each("dis --debug, asm", |path, old| {
        if old.part(b"ILDB").is_none() {
            return false;
        }
        let module = through_text(path, old.debug_module().unwrap());
        let new = assemble(&module, &Options::new()).unwrap();
        let [ours, theirs] = [&new, old].map(|each| each.debug_module().unwrap().to_string());
        assert!(ours == theirs, "{}: the debug module differs", path.display());
        assert_same_shader(path, &new, old, &dxv);
        true
    });
}

#[test]
fn dxcs_listings_assemble() {
    let (dxc, dxv) = (tool("dxc"), tool("dxv"));
    check_each("dxc -dumpbin, asm", |path, old| {
        let printed = |dxc| run(Command::new(dxc).arg("-dumpbin").arg(path)).success();
        let stored = fs::read_to_string(path.with_extension("ll")).ok();
        let Some(listing) = stored.or_else(|| dxc.as_ref().map(printed)) else { return false };
        let module = Module::parse(&path.display().to_string(), listing).unwrap();
        assert_same_shader(path, &assemble(&module, &Options::new()).unwrap(), old, &dxv);
        true
    });
}
