//! All that takes parsed text: assembling, passes, lowering and compiling.

#![no_main]

use dxil_fuzz::{compile_module, parse};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(module) = parse(bytes) else { return };
    compile_module(module, bytes.len().is_multiple_of(2));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    dxil_fuzz::mutate_text(data, size, max_size, seed)
});
