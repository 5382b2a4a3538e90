//! The passes, through `Passes` and `dxil opt`. Cases for single passes are in `tests/files/passes`.

mod built_trips;
mod command;
mod interpreter;
mod nesting;
mod nests;
mod scale;
mod shaders;
mod trips;
mod unroll;
mod values;

use dxil_lowering::{Module, Options, Passes};

/// The text that `passes` make of `text`, checked to be well-formed.
#[track_caller]
fn opt(passes: &str, text: &str) -> String {
    let mut module = Module::parse("in.ll", text).unwrap();
    let passes: Passes = format!("{passes},verify").parse().unwrap();
    passes.run(&mut module, &Options::new()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    module.to_string()
}
