//! The YAML reader, and all behind it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = dxil_lowering::Container::from_yaml("input.yaml", &String::from_utf8_lossy(bytes));
    if let Some(container) = dxil_fuzz::accepted(read) {
        dxil_fuzz::use_container(container);
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    dxil_fuzz::mutate_text(data, size, max_size, seed)
});
