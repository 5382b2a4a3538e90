//! The tests that go through the library's public API and the `dxil` command.

// Takes the place of the built-in `#[test]` in every module.
#[macro_use]
extern crate dxil_test_attribute;

mod bitcode;
mod build;
mod builder;
mod command;
mod container;
mod driver;
mod harness;
mod lower;
mod passes;
mod reflection;
mod shader;
mod support;
mod table;
mod text;
mod validate;
mod verdicts;

fn main() -> std::process::ExitCode {
    harness::run()
}
