//! The bitcode reader, and all behind it. The input gets a sound container around it.

#![no_main]

use dxil_fuzz::{PROGRAM_HEADER, accepted, use_module};

libfuzzer_sys::fuzz_target!(|bitcode: &[u8]| {
    let size = bitcode.len() as u32;
    let words = (PROGRAM_HEADER as u32 + size).div_ceil(4);
    let cs_6_6 = 0x5_0066;
    let dxil_1_6 = 0x106;
    let bitcode_offset = 16;
    let header = [cs_6_6, words, u32::from_le_bytes(*b"DXIL"), dxil_1_6, bitcode_offset, size];
    let mut part = [header.map(u32::to_le_bytes).as_flattened(), bitcode].concat();
    part.resize(words as usize * 4, 0);
    let mut container = dxil_lowering::Container::new();
    container.add_part(b"DXIL", &part).expect("a first part");
    if let Some(module) = accepted(container.module()) {
        use_module(&module);
    }
});
