//! The values that the numbers in an instruction's record stand for.

use rustc_hash::FxHashMap;

use super::metadata::Slot;
use super::{Reader, Record, look_up};
use crate::formats::bitcode::Attempt;
use crate::formats::bitcode::codes::decode_signed;
use crate::ir::{Body, Inst, InstId, Kind, TypeId, Value};

/// A body so far. It only reads the module's tables, so a signature can stay borrowed meanwhile.
pub(super) struct Code {
    pub body: Body,
    /// The stand-ins for results that are used before they are defined, by number.
    pub promised: FxHashMap<u64, InstId>,
}

/// An instruction of which only the type is known yet.
#[inline(always)]
pub(super) fn stand_in(ty: TypeId) -> Inst {
    Inst::new(Kind::Unreachable, ty, &[])
}

impl Reader<'_> {
    /// The number that the next result gets.
    #[inline]
    pub(super) fn next_number(&self) -> u32 {
        self.tables.values.len() as u32
    }

    /// The number of an operand. Modules of version 1 give its distance back, modulo 2^32.
    #[inline(always)]
    fn number(&self, record: &mut Record) -> Attempt<u64> {
        let stated = record.next()? as u32;
        let is_relative = self.tables.is_relative;
        Ok(if is_relative { self.next_number().wrapping_sub(stated) } else { stated }.into())
    }
}

impl Code {
    /// An operand whose type the instruction implies.
    #[inline(always)]
    pub fn operand(&mut self, reader: &Reader, record: &mut Record, ty: TypeId) -> Attempt<Value> {
        let number = reader.number(record)?;
        match ty {
            TypeId::METADATA => self.metadata(reader, number),
            _ => self.value(reader, number, ty),
        }
    }

    /// An operand of any type, which follows it in the record if it is not defined yet.
    #[inline(always)]
    pub fn typed_operand(
        &mut self,
        reader: &Reader,
        record: &mut Record,
    ) -> Attempt<(Value, TypeId)> {
        let number = reader.number(record)?;
        if let Some(&known) = reader.tables.values.get(number as usize) {
            return Ok(known);
        }
        let ty = reader.value_type(record)?;
        Ok((self.value(reader, number, ty)?, ty))
    }

    /// An operand of a phi, whose distance back has a sign.
    #[inline]
    pub fn incoming(&mut self, reader: &Reader, record: &mut Record, ty: TypeId) -> Attempt<Value> {
        if !reader.tables.is_relative {
            return self.operand(reader, record, ty);
        }
        let number = reader.next_number().wrapping_sub(decode_signed(record.next()?) as u32);
        self.value(reader, number.into(), ty)
    }

    /// The value with this number, which has to have this type.
    #[inline(always)]
    pub fn value(&mut self, reader: &Reader, number: u64, ty: TypeId) -> Attempt<Value> {
        let (value, found) = match reader.tables.values.get(number as usize) {
            Some(&known) => known,
            None => self.promise(number, ty),
        };
        reader.expect_type(found, ty).map(|()| value)
    }

    #[cold]
    fn promise(&mut self, number: u64, ty: TypeId) -> (Value, TypeId) {
        let id = *self.promised.entry(number).or_insert_with(|| self.body.insts.push(stand_in(ty)));
        (id.into(), self.body[id].ty)
    }

    #[cold]
    fn metadata(&mut self, reader: &Reader, number: u64) -> Attempt<Value> {
        match look_up(&reader.tables.metadata, number, "metadata node")? {
            Slot::Local { number, ty } => self.value(reader, number, ty),
            Slot::Node(id) => {
                Ok(reader.module.metadata.as_value(id).map_or(id.into(), Value::from))
            }
        }
    }
}
