//! Writes blocks and records. A record takes the first abbreviation of its block that can hold it.

use super::*;

/// An open block.
#[derive(Default)]
struct Scope {
    entry_width: u32,
    abbreviations: Vec<Abbreviation>,
    /// The [`code_bit`] of each, which spares most records the search.
    abbreviated_codes: u64,
    /// The byte after the header, whose last word awaits the block's size.
    start: usize,
}

impl Scope {
    fn add(&mut self, abbreviation: Abbreviation) {
        self.abbreviated_codes |= match abbreviation.fields[0] {
            Field::Literal(code) => code_bit(code),
            _ => u64::MAX,
        };
        self.abbreviations.push(abbreviation);
    }

    /// The position of the first abbreviation that can hold a record.
    #[inline]
    fn find(&self, code: u64, operands: &[u64]) -> Option<usize> {
        if self.abbreviated_codes & code_bit(code) == 0 {
            return None;
        }
        self.abbreviations.iter().position(|layout| layout.holds(code, operands))
    }
}

fn code_bit(code: u64) -> u64 {
    1 << (code % 64)
}

pub(in crate::formats::bitcode) struct Writer {
    bits: Bits,
    scope: Scope,
    outer_scopes: Vec<Scope>,
    /// The abbreviations with which every block of an id starts.
    shared: Vec<(u64, Vec<Abbreviation>)>,
    /// Room for the operands of one record.
    operands: Vec<u64>,
}

impl Writer {
    /// Starts with the magic number.
    pub(in crate::formats::bitcode) fn new() -> Self {
        Self {
            bits: Bits { bytes: MAGIC.to_vec(), pending: 0, pending_width: 0 },
            scope: Scope { entry_width: OUTER_WIDTH, ..Scope::default() },
            outer_scopes: Vec::new(),
            shared: Vec::new(),
            operands: Vec::new(),
        }
    }

    pub(in crate::formats::bitcode) fn finish(self) -> Vec<u8> {
        self.bits.bytes
    }

    /// Opens a block, which may have up to `2^entry_width - 4` abbreviations.
    pub(in crate::formats::bitcode) fn enter(&mut self, id: u64, entry_width: u32) {
        self.entry_id(ENTER_BLOCK);
        self.bits.vbr(id, 8);
        self.bits.vbr(entry_width.into(), 4);
        self.bits.align();
        self.bits.fixed(0, 32);
        let shared = self.shared.iter().find(|(block, _)| *block == id);
        let mut inner = Scope { entry_width, start: self.bits.bytes.len(), ..Scope::default() };
        shared.iter().flat_map(|(_, shared)| shared).for_each(|layout| inner.add(layout.clone()));
        self.outer_scopes.push(std::mem::replace(&mut self.scope, inner));
    }

    pub(in crate::formats::bitcode) fn leave(&mut self) {
        self.entry_id(END_BLOCK);
        self.bits.align();
        let start = self.scope.start;
        let words = ((self.bits.bytes.len() - start) / 4) as u32;
        self.bits.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
        self.scope = self.outer_scopes.pop().expect("a block is open");
    }

    /// Defines an abbreviation for the rest of the open block.
    pub(in crate::formats::bitcode) fn define(&mut self, abbreviation: Abbreviation) {
        self.definition(&abbreviation);
        self.scope.add(abbreviation);
    }

    /// Defines abbreviations for all later blocks with the given ids.
    pub(in crate::formats::bitcode) fn define_shared(
        &mut self,
        shared: Vec<(u64, Vec<Abbreviation>)>,
    ) {
        self.enter(INFO_BLOCK, 2);
        for (block, abbreviations) in &shared {
            self.record(INFO_TARGET, &[*block]);
            abbreviations.iter().for_each(|abbreviation| self.definition(abbreviation));
        }
        self.leave();
        self.shared = shared;
    }

    pub(in crate::formats::bitcode) fn record(&mut self, code: u64, operands: &[u64]) {
        let Some(index) = self.scope.find(code, operands) else {
            self.entry_id(GENERAL_RECORD);
            self.bits.vbr(code, 6);
            return self.bits.array(Field::Vbr(6), operands);
        };
        self.entry_id(FIRST_ABBREVIATION + index as u64);
        let Abbreviation { fields, rest, .. } = &self.scope.abbreviations[index];
        let (leading, others) = operands.split_at(fields.len() - 1);
        for (&field, &operand) in fields[1..].iter().zip(leading) {
            self.bits.field(field, operand);
        }
        if let Some(rest) = *rest {
            self.bits.array(rest, others);
        }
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

    #[inline]
    fn entry_id(&mut self, id: u64) {
        self.bits.fixed(id, self.scope.entry_width);
    }

    fn definition(&mut self, Abbreviation { fields, rest, .. }: &Abbreviation) {
        self.entry_id(DEFINE_ABBREVIATION);
        self.bits.vbr(fields.len() as u64 + if rest.is_some() { 2 } else { 0 }, 5);
        fields.iter().for_each(|&field| self.bits.field_definition(field));
        if let Some(rest) = *rest {
            self.bits.encoding(ARRAY);
            self.bits.field_definition(rest);
        }
    }
}

impl Abbreviation {
    #[inline]
    fn holds(&self, code: u64, operands: &[u64]) -> bool {
        self.fields[0].holds(code)
            && operands.split_at_checked(self.fields.len() - 1).is_some_and(|(leading, others)| {
                self.fields[1..].iter().zip(leading).all(|(field, &value)| field.holds(value))
                    && others.iter().all(|&value| self.rest.is_some_and(|rest| rest.holds(value)))
            })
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

/// Whole words of output, and fewer than 32 bits that await theirs.
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    pending_width: u32,
}

impl Bits {
    /// Writes up to 32 bits.
    #[inline(always)]
    fn fixed(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_width;
        self.pending_width += width;
        if self.pending_width >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_width -= 32;
        }
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_width) % 32);
    }

    #[inline(always)]
    fn vbr(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        // Chunks gather in a register, since to write each one would cost twice as much.
        let mut chunks = 0;
        let mut filled = 0;
        while value >= more {
            chunks |= (value & (more - 1) | more) << filled;
            filled += width;
            value >>= width - 1;
            if filled + width > 32 {
                self.fixed(std::mem::take(&mut chunks), std::mem::take(&mut filled));
            }
        }
        self.fixed(chunks | value << filled, filled + width);
    }

    #[inline(always)]
    fn field(&mut self, field: Field, value: u64) {
        match field {
            Field::Literal(_) => {}
            Field::Fixed(width) => self.fixed(value, width),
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
