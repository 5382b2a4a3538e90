//! The container reader, and all behind it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(container) = dxil_fuzz::accepted(dxil_lowering::Container::read(bytes)) {
        dxil_fuzz::use_container(container);
    }
});
