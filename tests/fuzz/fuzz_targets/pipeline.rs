//! All that takes parsed text: assembling, passes, lowering and compiling.

#![no_main]

use dxil_fuzz::{accepted, parse, use_module};
use dxil_lowering::{Options, Passes};

const PASSES: &str =
    "inline,mem2reg,loop-unroll,StructurizeLoopExits=1,scalarizer,simplify,dce,globaldce";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(module) = parse(bytes) else { return };
    use_module(&module);
    let mut lowered = module.clone();
    accepted(lowered.lower(&Options::new())).map(|_| lowered.to_string());
    let passes: Passes = PASSES.parse().expect("known passes");
    let mut optimised = module.clone();
    accepted(passes.run(&mut optimised, &Options::new())).map(|_| optimised.to_string());
    let options = Options::new().debug_info(bytes.len().is_multiple_of(2));
    accepted(dxil_lowering::compile(module, &options));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    dxil_fuzz::mutate_text(data, size, max_size, seed)
});
