//! Writes blocks and records. A record takes the first abbreviation of its block that can hold it.

use std::hint::select_unpredictable;
use std::rc::Rc;

use super::*;

/// Even a small shader takes so many.
const USUAL_BYTES: usize = 4096;

/// An open block.
#[derive(Default)]
struct Scope {
    entry_width: u32,
    abbreviations: Rc<Abbreviations>,
    /// The byte after the header, whose last word awaits the block's size.
    start: usize,
}

/// Those of one block, which are sixteen at most.
#[derive(Clone)]
struct Abbreviations {
    all: Vec<Abbreviation>,
    /// For each code modulo 64, a bit for each that may be for it. This spares most records the search.
    by_code: [u16; 64],
}

impl Default for Abbreviations {
    fn default() -> Self {
        Self { all: Vec::new(), by_code: [0; _] }
    }
}

impl Abbreviations {
    fn add(&mut self, abbreviation: Abbreviation) {
        let Field::Literal(code) = abbreviation.fields[0] else { unreachable!("it has one code") };
        self.by_code[code as usize % 64] |= 1 << self.all.len();
        self.all.push(abbreviation);
    }

    /// The first that can hold a record, with its position.
    #[inline(always)]
    fn find(&self, code: u64, operands: &[u64]) -> Option<(usize, &Abbreviation)> {
        let mut candidates = self.by_code[code as usize % 64];
        while candidates != 0 {
            let position = candidates.trailing_zeros() as usize;
            if self.all[position].holds(code, operands) {
                return Some((position, &self.all[position]));
            }
            candidates &= candidates - 1;
        }
        None
    }
}

pub(in crate::formats::bitcode) struct Writer {
    bits: Bits,
    scope: Scope,
    outer_scopes: Vec<Scope>,
    /// The abbreviations with which every block of an id starts.
    shared: Vec<(u64, Rc<Abbreviations>)>,
    /// Room for the operands of one record.
    operands: Vec<u64>,
}

impl Writer {
    /// Starts with the magic number.
    pub(in crate::formats::bitcode) fn new() -> Self {
        Self {
            bits: Bits { bytes: MAGIC.into(), length: MAGIC.len(), pending: 0, pending_width: 0 },
            scope: Scope { entry_width: OUTER_WIDTH, ..Scope::default() },
            outer_scopes: Vec::new(),
            shared: Vec::new(),
            operands: Vec::with_capacity(USUAL_BYTES / 32),
        }
    }

    pub(in crate::formats::bitcode) fn finish(mut self) -> Vec<u8> {
        self.bits.bytes.truncate(self.bits.length);
        self.bits.bytes
    }

    /// Opens a block, which may have up to `2^entry_width - 4` abbreviations.
    pub(in crate::formats::bitcode) fn enter(&mut self, id: u64, entry_width: u32) {
        self.entry(ENTER_BLOCK, 4, |bits| {
            bits.vbr(id, 8);
            bits.vbr(entry_width.into(), 4);
            bits.align();
            bits.fixed(0, 32);
        });
        let shared = self.shared.iter().find(|(block, _)| *block == id);
        let abbreviations = shared.map(|(_, shared)| Rc::clone(shared)).unwrap_or_default();
        let inner = Scope { entry_width, abbreviations, start: self.bits.length };
        self.outer_scopes.push(std::mem::replace(&mut self.scope, inner));
    }

    pub(in crate::formats::bitcode) fn leave(&mut self) {
        self.entry(END_BLOCK, 1, |bits| bits.align());
        let start = self.scope.start;
        let words = ((self.bits.length - start) / 4) as u32;
        self.bits.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
        self.scope = self.outer_scopes.pop().expect("a block is open");
    }

    /// Defines an abbreviation for the rest of the open block.
    pub(in crate::formats::bitcode) fn define(&mut self, abbreviation: Abbreviation) {
        self.definition(&abbreviation);
        Rc::make_mut(&mut self.scope.abbreviations).add(abbreviation);
    }

    /// Defines abbreviations for all later blocks with the given ids.
    pub(in crate::formats::bitcode) fn define_shared(
        &mut self,
        shared: Vec<(u64, Vec<Abbreviation>)>,
    ) {
        self.enter(INFO_BLOCK, 2);
        for (block, listed) in shared {
            self.record(INFO_TARGET, &[block]);
            let mut abbreviations = Abbreviations::default();
            for abbreviation in listed {
                self.definition(&abbreviation);
                abbreviations.add(abbreviation);
            }
            self.shared.push((block, Rc::new(abbreviations)));
        }
        self.leave();
    }

    pub(in crate::formats::bitcode) fn record(&mut self, code: u64, operands: &[u64]) {
        let width = self.scope.entry_width;
        let found = self.scope.abbreviations.find(code, operands);
        self.bits.write(
            operands.len() + 3,
            #[inline(always)]
            |bits| {
                let Some((index, Abbreviation { fields, rest, .. })) = found else {
                    bits.fixed(GENERAL_RECORD, width);
                    bits.vbr(code, 6);
                    return bits.array(Field::Vbr(6), operands);
                };
                bits.fixed(FIRST_ABBREVIATION + index as u64, width);
                let (leading, others) = operands.split_at(fields.len() - 1);
                for (&field, &operand) in fields[1..].iter().zip(leading) {
                    bits.field(field, operand);
                }
                if let Some(rest) = *rest {
                    bits.array(rest, others);
                }
            },
        );
    }

    /// As [`Self::record`], for operands that are not in a slice yet.
    pub(in crate::formats::bitcode) fn record_of(
        &mut self,
        code: u64,
        operands: impl IntoIterator<Item = u64>,
    ) {
        let mut gathered = std::mem::take(&mut self.operands);
        gathered.clear();
        gathered.extend(operands);
        self.record(code, &gathered);
        self.operands = gathered;
    }

    /// Writes a record of some numbers and then the bytes of a text.
    pub(in crate::formats::bitcode) fn text_record(
        &mut self,
        code: u64,
        leading: &[u64],
        text: &[u8],
    ) {
        let operands = leading.iter().copied().chain(text.iter().map(|&byte| byte.into()));
        self.record_of(code, operands);
    }

    /// Writes an entry's id, and then at most so many `numbers`.
    fn entry(&mut self, id: u64, numbers: usize, write: impl FnOnce(&mut Bits<&mut [u8]>)) {
        self.bits.write(numbers + 1, |bits| {
            bits.fixed(id, self.scope.entry_width);
            write(bits);
        });
    }

    fn definition(&mut self, Abbreviation { fields, rest, .. }: &Abbreviation) {
        let count = fields.len() + if rest.is_some() { 2 } else { 0 };
        self.entry(DEFINE_ABBREVIATION, count + 1, |bits| {
            bits.vbr(count as u64, 5);
            fields.iter().for_each(|&field| bits.field_definition(field));
            if let Some(rest) = *rest {
                bits.encoding(ARRAY);
                bits.field_definition(rest);
            }
        });
    }
}

impl Abbreviation {
    #[inline(always)]
    fn holds(&self, code: u64, operands: &[u64]) -> bool {
        let [first, fields @ ..] = &self.fields[..] else { return false };
        let Some((leading, others)) = operands.split_at_checked(fields.len()) else { return false };
        let holds_others = match self.rest {
            None => others.is_empty(),
            Some(Field::Fixed(width)) => {
                others.iter().fold(0, |all, value| all | value) >> width == 0
            }
            Some(rest) => others.iter().all(|&value| rest.holds(value)),
        };
        holds_others
            && first.holds(code)
            && fields.iter().zip(leading).all(|(field, &value)| field.holds(value))
    }
}

impl Field {
    #[inline]
    fn holds(self, value: u64) -> bool {
        match self {
            Field::Literal(literal) => value == literal,
            Field::Fixed(width) => value >> width == 0,
            Field::Vbr(_) => true,
            Field::Char6 => char6(value).is_some(),
        }
    }
}

/// The position of a character in `CHAR6_ALPHABET`.
#[inline]
fn char6(value: u64) -> Option<u64> {
    const POSITIONS: [Option<u8>; 128] = {
        let mut positions = [None; 128];
        let mut position = 0;
        while position < CHAR6_ALPHABET.len() {
            positions[CHAR6_ALPHABET[position] as usize] = Some(position as u8);
            position += 1;
        }
        positions
    };
    POSITIONS.get(usize::try_from(value).ok()?)?.map(u64::from)
}

/// The output so far. The bytes after it are room, which [`Bits::write`] sees to.
struct Bits<Bytes = Vec<u8>> {
    bytes: Bytes,
    /// How many bytes are whole.
    length: usize,
    /// Fewer than 8 bits that await the rest of their byte.
    pending: u64,
    pending_width: u32,
}

impl Bits {
    /// Lends `write` a copy, which stays in registers, with room for so many numbers.
    #[inline(always)]
    fn write(&mut self, numbers: usize, write: impl FnOnce(&mut Bits<&mut [u8]>)) {
        /// What 64 bits take in the shortest chunks, which have four.
        const LONGEST_NUMBER: usize = 11;

        let Self { length, pending, pending_width, .. } = *self;
        let end = length + (numbers + 1) * LONGEST_NUMBER;
        if end > self.bytes.len() {
            self.bytes.resize(end + USUAL_BYTES, 0);
        }
        let mut copy = Bits { bytes: &mut self.bytes[..], length, pending, pending_width };
        write(&mut copy);
        (self.length, self.pending, self.pending_width) =
            (copy.length, copy.pending, copy.pending_width);
    }
}

impl Bits<&mut [u8]> {
    /// Writes up to 32 bits. To store a word each time is quicker than to ask whether one is full.
    #[inline(always)]
    fn fixed(&mut self, value: u64, width: u32) {
        let word = self.pending | value << self.pending_width;
        self.bytes[self.length..][..8].copy_from_slice(&word.to_le_bytes());
        let width = self.pending_width + width;
        self.length += width as usize / 8;
        self.pending = word >> (width & !7);
        self.pending_width = width % 8;
    }

    fn align(&mut self) {
        let in_word = self.length as u32 % 4 * 8 + self.pending_width;
        self.fixed(0, (32 - in_word) % 32);
    }

    #[inline(always)]
    fn vbr(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        let chunk = |value: u64| value & (more - 1) | more;
        // Two chunks at a time, which suits the widths that we write.
        while value >= more * more {
            self.fixed(chunk(value) | chunk(value >> (width - 1)) << width, 2 * width);
            value >>= 2 * (width - 1);
        }
        let two = chunk(value) | value >> (width - 1) << width;
        let (bits, width) = select_unpredictable(value < more, (value, width), (two, 2 * width));
        self.fixed(bits, width);
    }

    #[inline(always)]
    fn field(&mut self, field: Field, value: u64) {
        match field {
            // The usual width, for which the compiler can work out the masks.
            Field::Vbr(6) => self.vbr(value, 6),
            Field::Fixed(width) => self.fixed(value, width),
            Field::Literal(_) => {}
            Field::Vbr(width) => self.vbr(value, width),
            Field::Char6 => self.fixed(char6(value).expect("the field holds the value"), 6),
        }
    }

    #[inline(always)]
    fn array(&mut self, element: Field, values: &[u64]) {
        self.vbr(values.len() as u64, 6);
        for &value in values {
            self.field(element, value);
        }
    }

    fn field_definition(&mut self, field: Field) {
        match field {
            Field::Literal(value) => {
                self.fixed(1, 1);
                self.vbr(value, 8);
            }
            Field::Fixed(width) | Field::Vbr(width) => {
                self.encoding(if matches!(field, Field::Fixed(_)) { FIXED } else { VBR });
                self.vbr(width.into(), 5);
            }
            Field::Char6 => self.encoding(CHAR6),
        }
    }

    /// Says that a field is no literal, and what it is instead.
    fn encoding(&mut self, encoding: u64) {
        self.fixed(encoding << 1, 4);
    }
}
