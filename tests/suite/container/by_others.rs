//! Containers that other compilers made, or that older validators signed.

use std::fs;
use std::path::Path;

use dxil_lowering::{Container, DigestState, Module, Options, assemble};

use crate::support::{inputs, root, shared};
use crate::verdicts::assert_accepted;

fn open(path: &Path) -> Container {
    Container::read(&fs::read(path).unwrap()).unwrap()
}

/// Validates the container, and gives what its text assembles to.
fn through_text(path: &Path) -> Container {
    let name = path.display().to_string();
    let old = open(path);
    old.validate(&Options::new()).unwrap_or_else(|error| panic!("{name}: {error}"));

    let text = old.module().unwrap().to_string();
    let new = assemble(&Module::parse(&name, text.clone()).unwrap(), &Options::new()).unwrap();
    assert_eq!(new.digest_state(), DigestState::Valid, "{name}");
    new.validate(&Options::new()).unwrap();

    assert_eq!(new.module().unwrap().to_string(), text, "{name}");
    for part in [b"SFI0", b"ISG1", b"OSG1", b"RTS0"] {
        let [new, old] = [&new, &old].map(|each| each.part(part).map(|part| part.data()));
        assert_eq!(new, old, "{name}: {}", part.escape_ascii());
    }
    new
}

#[test]
fn those_of_other_compilers_validate_and_go_through_text() {
    for path in inputs("cases", ".dxo") {
        assert_accepted(through_text(&path).as_bytes(), &path.display().to_string());
    }
}

#[test]
fn shipped_ones_validate_and_go_through_text() {
    let Some(folder) = shared("shipped") else { return };
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        through_text(&path);
    }
}

#[test]
fn old_records_keep_their_meaning() {
    let text = |name| open(&root("tests/cases").join(name)).module().unwrap().to_string();
    let exchange = "i32 0, i32 %8 acq_rel acquire\n  %11 = extractvalue { i32, i1 } %10, 0\n";
    assert!(text("old_cmpxchg_record.dxo").contains(exchange));
    assert!(text("unknown_ordering.dxo").contains("i32 0, i32 %3 seq_cst seq_cst"));
    assert!(text("repeated_struct_type.dxo").contains("%dx.types.CBufRet.f32 = type"));
}
