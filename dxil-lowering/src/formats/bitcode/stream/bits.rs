//! Reads the numbers of a stream, a word at a time.
//!
//! Reading a number never fails: past the end all bits are zero. [`Bits::check`] tells afterwards
//! whether the numbers so far were sound, which is far cheaper than asking after each.
//!
//! What is out of line takes the bytes and the position apart, so that callers keep theirs in registers.

use super::{CHAR6_ALPHABET, Field};
use crate::formats::bitcode::{Attempt, ensure};

/// The bits that a word holds for certain, wherever in its first byte the position is.
const WORD_BITS: u32 = 57;

/// Where a number of over 64 bits leaves the position, so that one test finds either fault.
const AFTER_OVERLONG_NUMBER: usize = usize::MAX / 2;

/// A position among bits, which count from the lowest of each byte.
#[derive(Clone, Copy)]
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    pub position: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    #[inline(always)]
    pub fn check(&self) -> Attempt {
        if self.position <= self.bytes.len() * 8 { Ok(()) } else { Err(fault_at(self.position)) }
    }

    pub fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }

    /// The next [`WORD_BITS`] bits at least.
    #[inline(always)]
    fn word(&self) -> u64 {
        let start = self.position / 8;
        let word = match self.bytes.get(start..start + 8).and_then(<[u8]>::first_chunk) {
            Some(&word) => u64::from_le_bytes(word),
            None => last_word(self.bytes, start),
        };
        word >> (self.position % 8)
    }

    /// Reads up to 32 bits.
    #[inline(always)]
    pub fn fixed(&mut self, width: u32) -> u64 {
        let value = self.word() & ((1 << width) - 1);
        self.position += width as usize;
        value
    }

    /// Reads chunks of 2 to 32 bits, up to the first whose top bit is clear.
    #[inline(always)]
    pub fn vbr(&mut self, width: u32) -> u64 {
        let more = 1 << (width - 1);
        let word = self.word();
        let mut value = 0;
        let mut chunks = 0;
        while (chunks + 1) * width <= WORD_BITS {
            let chunk = word >> (chunks * width);
            value |= (chunk & (more - 1)) << (chunks * (width - 1));
            chunks += 1;
            if chunk & more == 0 {
                self.position += (chunks * width) as usize;
                return value;
            }
        }
        self.position += (chunks * width) as usize;
        let bits_so_far = chunks * (width - 1);
        (self.position, value) = rest_of_vbr(self.bytes, self.position, width, value, bits_so_far);
        value
    }

    #[inline(always)]
    pub fn field(&mut self, field: &Field) -> u64 {
        match *field {
            // The usual width, whose chunks the compiler can then unroll.
            Field::Vbr(6) => self.vbr(6),
            Field::Fixed(width) => self.fixed(width),
            _ => {
                let value;
                (self.position, value) = other_field(self.bytes, self.position, field);
                value
            }
        }
    }

    /// Gives the first of the `fields`, and makes the others the `operands`.
    #[inline(always)]
    pub fn fields(&mut self, fields: &[Field], operands: &mut Vec<u64>) -> u64 {
        let first =
            if let Field::Literal(code) = fields[0] { code } else { self.field(&fields[0]) };
        set_length(operands, fields.len() - 1);
        for (operand, field) in operands.iter_mut().zip(&fields[1..]) {
            *operand = self.field(field);
        }
        first
    }

    /// Reads a count and that many elements, which are no literals and so take a bit at least.
    /// They replace the operands from `start` on.
    #[inline(always)]
    pub fn array(
        &mut self,
        operands: &mut Vec<u64>,
        start: usize,
        element: impl Fn(&mut Self) -> u64,
    ) -> Attempt {
        let count = self.vbr(6);
        if count.saturating_add(self.position as u64) > self.bytes.len() as u64 * 8 {
            return refuse_array(self.bytes, self.position, count);
        }

        set_length(operands, start + count as usize);
        for operand in &mut operands[start..] {
            *operand = element(self);
        }
        Ok(())
    }

    /// Reads a count, and adds that many bytes to the operands.
    pub fn blob(&mut self, operands: &mut Vec<u64>) -> Attempt {
        let count = self.vbr(6);
        self.align();
        let rest = self.bytes.get(self.position / 8..).unwrap_or_default();
        ensure!(count <= rest.len() as u64, "a blob of {count} bytes is cut short");
        operands.extend(rest[..count as usize].iter().map(|&byte| u64::from(byte)));
        self.position += count as usize * 8;
        self.align();
        Ok(())
    }
}

/// The numbers that `bytes` hold in chunks of six bits, as the lengths of metadata strings are.
pub(in crate::formats::bitcode) fn packed_lengths(bytes: &[u8]) -> impl Iterator<Item = u64> {
    let mut bits = Bits::new(bytes, 0);
    std::iter::from_fn(move || {
        let length = bits.vbr(6);
        bits.check().ok().map(|()| length)
    })
}

/// For the few operands of most records, `resize` would cost as much as reading them.
#[inline(always)]
fn set_length(operands: &mut Vec<u64>, length: usize) {
    operands.truncate(length);
    while operands.len() < length {
        operands.push(0);
    }
}

/// Adds the chunks beyond the first word, and gives the position after them too.
#[cold]
fn rest_of_vbr(
    bytes: &[u8],
    position: usize,
    width: u32,
    mut value: u64,
    bits_so_far: u32,
) -> (usize, u64) {
    let mut bits = Bits::new(bytes, position);
    let more = 1 << (width - 1);
    for shift in (bits_so_far..u64::BITS).step_by(width as usize - 1) {
        let chunk = bits.fixed(width);
        value |= (chunk & (more - 1)) << shift;
        if chunk & more == 0 {
            return (bits.position, value);
        }
    }
    (AFTER_OVERLONG_NUMBER, 0)
}

/// The position after the field, and its value. Out of line, it spares instructions a jump table.
#[inline(never)]
fn other_field(bytes: &[u8], position: usize, field: &Field) -> (usize, u64) {
    let mut bits = Bits::new(bytes, position);
    let value = match *field {
        Field::Literal(value) => value,
        Field::Fixed(width) => bits.fixed(width),
        Field::Vbr(width) => bits.vbr(width),
        Field::Char6 => CHAR6_ALPHABET[bits.fixed(6) as usize].into(),
    };
    (bits.position, value)
}

#[cold]
fn refuse_array(bytes: &[u8], position: usize, count: u64) -> Attempt {
    Bits::new(bytes, position).check()?;
    Err(format!("a record of {count} operands is cut short"))
}

#[cold]
fn fault_at(position: usize) -> String {
    match position {
        AFTER_OVERLONG_NUMBER.. => "a number has more than 64 bits".into(),
        _ => "the data is cut short".into(),
    }
}

#[cold]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    bytes.iter().skip(start).rfold(0, |word, &byte| word << 8 | u64::from(byte))
}
