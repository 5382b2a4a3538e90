//! All that takes parsed text: assembling, lowering and compiling.

#![no_main]

use dxil_fuzz::{accepted, parse, use_module};
use dxil_lowering::Options;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(module) = parse(bytes) else { return };
    use_module(&module);
    let mut lowered = module.clone();
    accepted(lowered.lower(&Options::new())).map(|_| lowered.to_string());
    for debug_info in [false, true] {
        accepted(dxil_lowering::compile(module.clone(), &Options::new().debug_info(debug_info)));
    }
});
