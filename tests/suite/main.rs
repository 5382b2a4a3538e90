//! The tests that go through the library's public API and the `dxil` command.

mod bitcode;
mod build;
mod builder;
mod command;
mod container;
mod driver;
mod lower;
mod passes;
mod shader;
mod support;
mod table;
mod text;
mod validate;
