//! Containers: reading, editing, signing and describing them.

mod by_others;
pub mod corpus;
mod damage;
mod digest;
mod edit;
mod info;
mod root_signature;
mod yaml;
mod yaml_llvm;

use dxil_lowering::Container;

use crate::support::root;

fn corpus_bytes(name: &str) -> Vec<u8> {
    std::fs::read(root(&format!("tests/corpus/dxc/{name}.dxo"))).unwrap()
}

fn corpus(name: &str) -> Container {
    Container::read(&corpus_bytes(name)).unwrap()
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A container that no compiler writes: its parts are listed out of order and have odd sizes, and
/// there are bytes between them, after them, and after the stated end.
fn odd_container() -> Vec<u8> {
    [
        &b"DXBC0123456789abcdef"[..],
        &words(&[0x0002_0001, 72, 2, 57, 43]),
        b"gap",
        b"\xff\0'\"\x05\0\0\0first",
        b"!",
        b"1234\x03\0\0\0two",
        b"pad!",
        b"trailing",
    ]
    .concat()
}
