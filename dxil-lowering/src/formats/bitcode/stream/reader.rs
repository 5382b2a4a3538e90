//! Walks the blocks and records of a stream.
//!
//! Abbreviations let a few bits stand for a long record, so all that is read is paid for from a budget
//! in proportion to the stream's size.

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::*;
use crate::formats::bitcode::{Attempt, ensure};
use crate::limits;

/// The next thing in a block.
#[derive(Clone, Copy)]
pub(in crate::formats::bitcode) enum Entry {
    /// A record with this code.
    Record(u64),
    /// The start of a block with this id, which the reader is now inside.
    Block(u64),
}

/// An open block.
struct Scope {
    entry_width: u32,
    abbreviations: Vec<Rc<Abbreviation>>,
    /// The bit after the block, as its header states it.
    end: usize,
}

pub(in crate::formats::bitcode) struct Reader<'a> {
    bits: Bits<'a>,
    /// The bit at which the latest entry starts.
    entry_start: usize,
    scope: Scope,
    outer_scopes: Vec<Scope>,
    /// The abbreviations with which every block of an id starts.
    shared: FxHashMap<u64, Vec<Rc<Abbreviation>>>,
    budget: u64,
}

impl<'a> Reader<'a> {
    /// Starts after the magic number.
    pub(in crate::formats::bitcode) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bits: Bits::new(bytes, MAGIC.len() * 8),
            entry_start: 0,
            scope: Scope { entry_width: OUTER_WIDTH, abbreviations: vec![], end: bytes.len() * 8 },
            outer_scopes: Vec::new(),
            shared: FxHashMap::default(),
            budget: bytes.len() as u64 * limits::BITCODE_GROWTH,
        }
    }

    /// The byte in which the latest entry starts.
    pub(in crate::formats::bitcode) fn offset(&self) -> usize {
        self.entry_start / 8
    }

    /// The bytes of the innermost block that are still to be read.
    pub(in crate::formats::bitcode) fn left_in_block(&self) -> usize {
        self.scope.end.saturating_sub(self.bits.position) / 8
    }

    /// Makes an earlier entry the one that `offset` reports.
    pub(in crate::formats::bitcode) fn blame(&mut self, offset: usize) {
        self.entry_start = offset * 8;
    }

    /// Accounts for `count` items that the stream asks to be made.
    #[inline]
    pub(in crate::formats::bitcode) fn spend(&mut self, count: u64) -> Attempt {
        self.budget = self.budget.checked_sub(count).ok_or_else(overspent)?;
        Ok(())
    }

    /// The next entry, with a record's operands left in `operands`; `None` closes the block.
    #[inline(never)]
    pub(in crate::formats::bitcode) fn next(
        &mut self,
        operands: &mut Vec<u64>,
    ) -> Attempt<Option<Entry>> {
        let mut id = self.entry_id();
        if id < GENERAL_RECORD {
            match self.pass_definitions(id, operands)? {
                Continue(record) => id = record,
                Break(boundary) => return Ok(boundary),
            }
        }
        Ok(Some(Entry::Record(self.record(id, operands)?)))
    }

    /// Reads from the entry `id` on, as far as the id of a record or else the boundary of a block.
    #[cold]
    fn pass_definitions(
        &mut self,
        mut id: u64,
        operands: &mut Vec<u64>,
    ) -> Attempt<ControlFlow<Option<Entry>, u64>> {
        loop {
            self.bits.check()?;
            match id {
                END_BLOCK => return self.leave().map(|()| Break(None)),
                ENTER_BLOCK => match self.enter()? {
                    INFO_BLOCK => self.read_shared_abbreviations(operands)?,
                    id => return Ok(Break(Some(Entry::Block(id)))),
                },
                DEFINE_ABBREVIATION => self.scope.abbreviations.push(definition(&mut self.bits)?),
                _ => return Ok(Continue(id)),
            }
            id = self.entry_id();
        }
    }

    /// The code of the next record, in a block that has no use for inner blocks.
    pub(in crate::formats::bitcode) fn next_record(
        &mut self,
        operands: &mut Vec<u64>,
    ) -> Attempt<Option<u64>> {
        match self.next(operands)? {
            Some(Entry::Record(code)) => Ok(Some(code)),
            Some(Entry::Block(id)) => Err(format!("block {id} is out of place")),
            None => Ok(None),
        }
    }

    /// Leaves the innermost block unread.
    pub(in crate::formats::bitcode) fn skip_block(&mut self) -> Attempt {
        self.bits.position = self.scope.end;
        self.leave()
    }

    #[inline(always)]
    fn entry_id(&mut self) -> u64 {
        self.entry_start = self.bits.position;
        self.bits.fixed(self.scope.entry_width)
    }

    fn enter(&mut self) -> Attempt<u64> {
        let id = self.bits.vbr(8);
        let width = self.bits.vbr(4);
        self.bits.check()?;
        ensure!((2..=32).contains(&width), "a block has entry ids of {width} bits");
        self.bits.align();
        let size = self.bits.fixed(32) * 4;
        self.bits.check()?;
        let room = self.left_in_block();
        ensure!(size <= room as u64, "a block of {size} bytes is cut short after {room}");
        let inner = Scope {
            entry_width: width as u32,
            abbreviations: self.shared.get(&id).cloned().unwrap_or_default(),
            end: self.bits.position + size as usize * 8,
        };
        self.spend(inner.abbreviations.len() as u64)?;
        self.outer_scopes.push(std::mem::replace(&mut self.scope, inner));
        Ok(id)
    }

    fn leave(&mut self) -> Attempt {
        self.bits.align();
        ensure!(self.bits.position == self.scope.end, "a block does not have its stated size");
        self.scope = self.outer_scopes.pop().ok_or("a block ends that never began")?;
        Ok(())
    }

    fn read_shared_abbreviations(&mut self, operands: &mut Vec<u64>) -> Attempt {
        let mut target = None;
        loop {
            let id = self.entry_id();
            self.bits.check()?;
            match id {
                END_BLOCK => return self.leave(),
                ENTER_BLOCK => return Err("a block stands among the shared abbreviations".into()),
                DEFINE_ABBREVIATION => {
                    let target = target.ok_or("a shared abbreviation is for no block")?;
                    self.shared.entry(target).or_default().push(definition(&mut self.bits)?);
                }
                id => {
                    if self.record(id, operands)? == INFO_TARGET {
                        target = operands.first().copied();
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, id: u64, operands: &mut Vec<u64>) -> Attempt<u64> {
        // A copy stays in registers.
        let mut bits = self.bits;
        let code;
        if id == GENERAL_RECORD {
            code = bits.vbr(6);
            bits.array(operands, 0, |bits| bits.vbr(6))?;
            self.bits.position = bits.position;
        } else {
            let layout = self.scope.abbreviations.get((id - FIRST_ABBREVIATION) as usize);
            let layout = layout.ok_or_else(|| undefined_abbreviation(id))?;
            code = bits.fields(&layout.fields, operands);
            self.bits.position = bits.position;
            if let Some(rest) = layout.rest {
                rest_of_record(&mut self.bits, rest, layout.is_blob, operands)?;
            }
            self.spend(operands.len() as u64)?;
        }
        self.bits.check().map(|()| code)
    }
}

#[inline(never)]
fn rest_of_record(bits: &mut Bits, rest: Field, is_blob: bool, operands: &mut Vec<u64>) -> Attempt {
    match is_blob {
        true => bits.blob(operands),
        false => bits.array(operands, operands.len(), |bits| bits.field(&rest)),
    }
}

#[cold]
fn undefined_abbreviation(id: u64) -> String {
    format!("abbreviation {id} is not defined")
}

#[cold]
fn overspent() -> String {
    format!("it describes more than {} items for each byte", limits::BITCODE_GROWTH)
}

/// Reads the definition of an abbreviation.
fn definition(bits: &mut Bits) -> Attempt<Rc<Abbreviation>> {
    let count = bits.vbr(5);
    let read = |_| {
        let field = field_definition(bits);
        bits.check().and(field)
    };
    let fields: Vec<_> = (0..count).map(read).collect::<Attempt<_>>()?;
    bits.check()?;
    let (leading, rest) = match &fields[..] {
        [leading @ .., Item::Array, Item::Field(rest)] if !matches!(rest, Field::Literal(_)) => {
            (leading, Some(*rest))
        }
        [leading @ .., Item::Blob] => (leading, Some(Field::Fixed(8))),
        all => (all, None),
    };
    let is_blob = matches!(fields.last(), Some(Item::Blob));
    let field = |item: &Item| if let Item::Field(field) = item { Some(*field) } else { None };
    let fields = leading.iter().map(field).collect::<Option<SmallVec<_>>>();
    let fields = fields.filter(|fields| !fields.is_empty());
    Ok(Rc::new(Abbreviation { fields: fields.ok_or("malformed abbreviation")?, rest, is_blob }))
}

/// A part of the definition of an abbreviation.
enum Item {
    Field(Field),
    /// Any number of the next field.
    Array,
    Blob,
}

fn field_definition(bits: &mut Bits) -> Attempt<Item> {
    if bits.fixed(1) == 1 {
        return Ok(Item::Field(Field::Literal(bits.vbr(8))));
    }
    Ok(Item::Field(match bits.fixed(3) {
        ARRAY => return Ok(Item::Array),
        BLOB => return Ok(Item::Blob),
        CHAR6 => Field::Char6,
        encoding @ (FIXED | VBR) => match (encoding, bits.vbr(5)) {
            (_, 0) => Field::Literal(0),
            (FIXED, width @ 1..=32) => Field::Fixed(width as u32),
            (VBR, width @ 2..=32) => Field::Vbr(width as u32),
            (_, width) => return Err(format!("an abbreviation has a field of {width} bits")),
        },
        encoding => return Err(format!("an abbreviation has a field of kind {encoding}")),
    }))
}
