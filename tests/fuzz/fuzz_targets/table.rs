//! The reader of RON tables, alone and as an extension of the built-in table.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for base in [None, Some(&dxil_ops::TABLE)] {
        dxil_fuzz::accepted(dxil_ops_codegen::read(&[("input.ron", &text)], base));
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    dxil_fuzz::mutate_text(data, size, max_size, seed)
});
