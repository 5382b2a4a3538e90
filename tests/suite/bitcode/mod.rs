//! The reader and writer of bitcode. Two modules count as equal when their texts are.

mod damage;
mod modern;
mod random;
mod round_trip;

use std::path::Path;
use std::process::Command;

use dxil_lowering::{Container, Module, Options, assemble};

use crate::support::run;

/// The size of the header before a program's bitcode, whose last word is the bitcode's size.
const HEADER: usize = 24;

fn open(path: &Path) -> Container {
    Container::read(&std::fs::read(path).unwrap()).unwrap()
}

/// The module that DXC lists: the one with debug information, if there is one.
fn fullest_module(container: &Container) -> dxil_lowering::Result<Module> {
    if container.part(b"ILDB").is_some() { container.debug_module() } else { container.module() }
}

fn write(module: &Module) -> dxil_lowering::Result<Container> {
    assemble(module, &Options::new().validate(false))
}

/// Text as our printer lays it out.
fn reprint(name: &str, text: String) -> String {
    Module::parse(name, text).unwrap().to_string()
}

fn listing_by_dxc(dxc: &Path, container: &Container) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, container.as_bytes()).unwrap();
    reprint("listing", run(Command::new(dxc).arg("-dumpbin").arg(file.path())).success())
}

#[track_caller]
fn assert_same_text(found: &str, expected: &str, name: &str) {
    found
        .lines()
        .zip(expected.lines())
        .for_each(|(found, expected)| assert_eq!(found, expected, "in {name}"));
    assert_eq!(found.len(), expected.len(), "the length of {name}");
}
