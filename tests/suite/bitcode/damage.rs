//! Damaged bitcode gets an error with its offset, or gives a module that can be printed and written.

use super::*;
use crate::support::{containers, root};

fn with_bitcode(
    container: &Container,
    part: &[u8; 4],
    edit: impl FnOnce(&mut Vec<u8>),
) -> Container {
    let (header, bitcode) = container.part(part).unwrap().data().split_at(HEADER);
    let mut data = header.to_vec();
    let mut bitcode = bitcode.to_vec();
    edit(&mut bitcode);
    data[HEADER - 4..].copy_from_slice(&(bitcode.len() as u32).to_le_bytes());
    data.extend(&bitcode);
    data.resize(data.len().next_multiple_of(4), 0);
    let words = data.len() as u32 / 4;
    data[4..8].copy_from_slice(&words.to_le_bytes());
    let mut damaged = container.clone();
    damaged.replace_part(part, &data).unwrap();
    damaged
}

#[track_caller]
fn assert_placed(error: &dxil_lowering::Error, container: &Container, part: &[u8; 4]) {
    let part = container.part(part).unwrap();
    let inside = part.offset()..=part.offset() + part.data().len() + 8;
    assert!(error.diagnostics()[0].byte_offset().is_some_and(|at| inside.contains(&at)), "{error}");
}

#[test]
fn every_truncation_is_refused() {
    let container = open(&root("tests/corpus/dxc/cs_stripped.dxo"));
    for length in 0..container.part(b"DXIL").unwrap().data().len() - HEADER {
        let cut = with_bitcode(&container, b"DXIL", |bitcode| bitcode.truncate(length));
        assert_placed(&cut.module().unwrap_err(), &cut, b"DXIL");
    }
}

/// `MUTATIONS` sets how many are tried on each container.
#[test]
fn flipped_bits_cause_no_panic() {
    let rounds = std::env::var("MUTATIONS").map_or(8, |count| count.parse().unwrap());
    let random =
        (0..40).map(|seed| write(&Module::parse("random", random::module(seed)).unwrap()).unwrap());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    let mut written = 0;
    for container in containers().iter().map(|path| open(path)).chain(random) {
        let part = if container.part(b"ILDB").is_some() { b"ILDB" } else { b"DXIL" };
        for _ in 0..rounds {
            let damaged = with_bitcode(&container, part, |bitcode| {
                for _ in 0..rng.u32(1..3) {
                    let position = rng.usize(..bitcode.len());
                    bitcode[position] ^= 1 << rng.u32(..8);
                }
            });
            match fullest_module(&damaged) {
                Err(error) => {
                    assert_placed(&error, &damaged, part);
                    refused += 1;
                }
                Ok(module) => {
                    assert!(!module.to_string().is_empty());
                    if let Ok(container) = write(&module) {
                        fullest_module(&container).unwrap();
                        written += 1;
                    }
                }
            }
        }
    }
    println!("{refused} refused, {written} written again");
    assert!(refused > 0 && written > 0);
}
