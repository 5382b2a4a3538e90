//! LLVM's bitstream: nested blocks of records, each a code and a list of numbers.
//!
//! This layer knows nothing of what the records mean. A record is stored either in a general form
//! or through an abbreviation, which fixes the width of each operand; its users never see which.

mod bits;
mod reader;
mod writer;

use smallvec::SmallVec;

pub(super) use bits::packed_lengths;
pub(super) use reader::{Entry, Reader};
pub(super) use writer::Writer;

/// The first four bytes of a stream.
pub(super) const MAGIC: [u8; 4] = *b"BC\xC0\xDE";

// What the number that opens each entry says. Higher numbers choose an abbreviation.
const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const GENERAL_RECORD: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;

/// The width of that number outside all blocks.
const OUTER_WIDTH: u32 = 2;

/// The block that defines abbreviations for other blocks, and its record that says for which.
const INFO_BLOCK: u64 = 0;
const INFO_TARGET: u64 = 1;

// How a definition spells the fields that are no literals.
const FIXED: u64 = 1;
const VBR: u64 = 2;
const ARRAY: u64 = 3;
const CHAR6: u64 = 4;
const BLOB: u64 = 5;

const CHAR6_ALPHABET: &[u8; 64] =
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// How one number of an abbreviated record is stored.
#[derive(Clone, Copy)]
pub(super) enum Field {
    /// Not at all: it always has this value.
    Literal(u64),
    /// In this many bits.
    Fixed(u32),
    /// In chunks of this many bits, whose top bit says that another follows.
    Vbr(u32),
    /// As a position in `CHAR6_ALPHABET`.
    Char6,
}

/// The layout of a record: a field for its code and for each leading operand, and perhaps one for
/// all operands after those.
#[derive(Clone)]
pub(super) struct Abbreviation {
    fields: SmallVec<[Field; 5]>,
    rest: Option<Field>,
    /// Whether the rest are bytes that start and end on a boundary of 32 bits.
    is_blob: bool,
}

impl Abbreviation {
    /// The layout of records with this code and just these operands.
    pub(super) fn new(code: u64, operands: &[Field]) -> Self {
        let mut fields = SmallVec::from_slice(operands);
        fields.insert(0, Field::Literal(code));
        Self { fields, rest: None, is_blob: false }
    }

    /// Allows any number of further operands.
    pub(super) fn then(self, rest: Field) -> Self {
        Self { rest: Some(rest), ..self }
    }
}
