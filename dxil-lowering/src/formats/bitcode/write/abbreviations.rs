//! The abbreviations, which are those for which DXC has one. Each list has the tighter ones first.

use crate::formats::bitcode::codes::{block, constant, inst, metadata, name, ty};
use crate::formats::bitcode::stream::Abbreviation;
use crate::formats::bitcode::stream::Field::{Char6, Fixed, Literal, Vbr};

/// For the blocks that functions repeat.
pub(super) fn shared(type_width: u32) -> Vec<(u64, Vec<Abbreviation>)> {
    let ty = Fixed(type_width);
    let value = Vbr(6);
    let new = Abbreviation::new;
    let names = vec![
        new(name::VALUE, &[Vbr(8)]).then(Char6),
        new(name::VALUE, &[Vbr(8)]).then(Fixed(7)),
        new(name::BLOCK, &[Vbr(8)]).then(Char6),
        new(name::BLOCK, &[Vbr(8)]).then(Fixed(7)),
    ];
    let constants = vec![
        new(constant::SET_TYPE, &[ty]),
        new(constant::INT, &[Vbr(8)]),
        new(constant::CAST, &[Fixed(4), ty, Vbr(8)]),
        new(constant::ZERO, &[]),
    ];
    let instructions = vec![
        new(inst::LOAD, &[value, ty, Vbr(4), Fixed(1)]),
        new(inst::BINARY, &[value, value, Fixed(4)]),
        new(inst::BINARY, &[value, value, Fixed(4), Fixed(7)]),
        new(inst::CAST, &[value, ty, Fixed(4)]),
        new(inst::RET, &[]),
        new(inst::RET, &[value]),
        new(inst::UNREACHABLE, &[]),
        new(inst::GEP, &[Fixed(1), ty]).then(value),
    ];
    vec![(block::NAMES, names), (block::CONSTANTS, constants), (block::FUNCTION, instructions)]
}

pub(super) fn types(type_width: u32) -> [Abbreviation; 7] {
    let part = Fixed(type_width);
    let new = Abbreviation::new;
    [
        new(ty::POINTER, &[part, Literal(0)]),
        new(ty::FUNCTION, &[Fixed(1)]).then(part),
        new(ty::STRUCT, &[Fixed(1)]).then(part),
        new(ty::NAME, &[]).then(Char6),
        new(ty::NAME, &[]).then(Fixed(7)),
        new(ty::NAMED_STRUCT, &[Fixed(1)]).then(part),
        new(ty::ARRAY, &[Vbr(8), part]),
    ]
}

pub(super) fn metadata() -> [Abbreviation; 3] {
    [
        Abbreviation::new(metadata::STRING, &[]).then(Fixed(8)),
        Abbreviation::new(metadata::NAME, &[]).then(Fixed(8)),
        Abbreviation::new(metadata::LOCATION, &[Fixed(1), Vbr(6), Vbr(8), Vbr(6), Vbr(6)]),
    ]
}
