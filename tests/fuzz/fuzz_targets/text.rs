//! The parser and the printer. What is printed must parse, and print the same again.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(module) = dxil_fuzz::parse(bytes) else { return };
    let printed = module.to_string();
    let reprint = |text: &str| {
        dxil_lowering::Module::parse("printed.ll", text).expect("our own text").to_string()
    };
    // Without a DXIL triple, text is DXIL only by its typed pointers, and the last may have been in
    // metadata that nothing reaches. Such text is LLVM 22 as well, and is read as that.
    let has_dialect = printed.lines().any(|line| line.starts_with("target triple = \"dxil"));
    let printed = if has_dialect { printed } else { reprint(&printed) };
    assert_eq!(reprint(&printed), printed);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    dxil_fuzz::mutate_text(data, size, max_size, seed)
});
