//! Nothing is lost in reading or in writing, as judged by DXC's listings and by ourselves.

use super::*;
use crate::support::{containers, inputs, tool};

#[test]
fn reads_what_dxc_lists() {
    for path in inputs("corpus/dxc", ".dxo") {
        let name = path.display().to_string();
        let listing = reprint(&name, std::fs::read_to_string(path.with_extension("ll")).unwrap());
        // DXC lists these two as comments.
        let text = fullest_module(&open(&path)).unwrap().to_string();
        let text = text.replace("!dx.rootSignature =", ";").replace("!dx.subobjects =", ";");
        let text = reprint(&name, text);
        assert_same_text(&text, &listing, &name);
    }
}

#[test]
fn corpus_survives_writing_and_grows_no_larger() {
    for path in containers() {
        let name = path.display().to_string();
        let old = open(&path);
        let module = fullest_module(&old).unwrap();
        let new = write(&module).unwrap();
        assert_same_text(&fullest_module(&new).unwrap().to_string(), &module.to_string(), &name);

        let part = if old.part(b"ILDB").is_some() { b"ILDB" } else { b"DXIL" };
        let [old, new] = [old, new].map(|container| container.part(part).unwrap().data().len());
        assert!(new <= old + old / 20, "{name} grows from {old} to {new} bytes");
    }
}

#[test]
fn stripping_gives_the_module_that_dxc_ships() {
    for path in inputs("corpus/dxc", ".dxo") {
        let Ok(module) = open(&path).debug_module() else { continue };
        let stripped = write(&module).unwrap().module().unwrap().to_string();
        for trace in ["!dbg", "!DI", "llvm.dbg", "dx.source", "Debug Info Version"] {
            assert!(!stripped.contains(trace), "{} keeps {trace}", path.display());
        }
        let calls = |text: &str| text.matches(" call ").count();
        assert_eq!(calls(&stripped), calls(&open(&path).module().unwrap().to_string()));
    }
}

#[test]
fn random_modules_survive_text_and_bitcode() {
    for seed in 0..200 {
        let name = format!("seed {seed}");
        let module = Module::parse(&name, random::module(seed)).unwrap();
        let text = module.to_string();
        assert_same_text(&reprint(&name, text.clone()), &text, &name);
        assert_same_text(&write(&module).unwrap().module().unwrap().to_string(), &text, &name);
    }
}

#[test]
fn dxc_reads_what_was_written() {
    let Some(dxc) = tool("dxc") else { return };
    let random = (0..40).map(|seed| (format!("seed {seed}"), random::module(seed)));
    let listing = |path: std::path::PathBuf| {
        (path.display().to_string(), std::fs::read_to_string(path).unwrap())
    };
    for (name, text) in random.chain(inputs("corpus/dxc", ".ll").into_iter().map(listing)) {
        let module = Module::parse(&name, text).unwrap();
        assert_same_text(
            &listing_by_dxc(&dxc, &write(&module).unwrap()),
            &module.to_string(),
            &name,
        );
    }
}
