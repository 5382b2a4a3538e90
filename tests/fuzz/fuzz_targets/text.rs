//! The parser and the printer. What is printed must parse, and print the same again.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(module) = dxil_fuzz::parse(bytes) else { return };
    let printed = module.to_string();
    let again = dxil_lowering::Module::parse("printed.ll", &printed).expect("our own text");
    assert_eq!(again.to_string(), printed);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    dxil_fuzz::mutate_text(data, size, max_size, seed)
});
