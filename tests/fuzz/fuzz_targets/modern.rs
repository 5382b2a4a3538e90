//! The reader of modern bitcode, and all behind it.

#![no_main]

use dxil_fuzz::{accepted, compile_module};
use dxil_lowering::Module;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(module) = accepted(Module::from_bitcode("input.bc", bytes)) {
        compile_module(module, bytes.len().is_multiple_of(8));
    }
});
