//! The values that the numbers in an instruction's record stand for.

use rustc_hash::FxHashMap;

use super::metadata::Slot;
use super::{Reader, Record, look_up};
use crate::formats::bitcode::codes::{CASTS, POINTER_TO_ADDRESS, decode_signed};
use crate::formats::bitcode::{Attempt, ensure, flags};
use crate::ir::{Body, CastOp, Flags, Inst, InstId, Kind, Operands, Signature, TypeId, Value};

/// A body so far. It only reads the module's tables, so a signature can stay borrowed meanwhile.
pub(super) struct Code {
    pub body: Body,
    /// The stand-ins for results that are used before they are defined, by number.
    pub promised: FxHashMap<u64, InstId>,
}

impl Reader<'_> {
    /// The number that the next result gets.
    #[inline]
    pub(super) fn next_number(&self) -> u32 {
        self.tables.values.len() as u32
    }

    /// The number of an operand. Modules of version 1 state its distance back, modulo 2^32.
    #[inline(always)]
    fn number(&self, stated: u64) -> u64 {
        self.numbering()(stated)
    }

    #[inline(always)]
    fn numbering(&self) -> impl Fn(u64) -> u64 + use<> {
        let next = self.tables.is_relative.then_some(self.next_number());
        move |stated| next.map_or(stated as u32, |next| next.wrapping_sub(stated as u32)).into()
    }

    #[inline(always)]
    pub(super) fn flags(&self, kind: Kind, bits: u64) -> Flags {
        if self.module.is_dxil() {
            flags::decode(kind, bits)
        } else {
            flags::decode_modern(kind, bits)
        }
    }

    pub(super) fn cast(&self, record: &mut Record) -> Attempt<Kind> {
        match record.next()? {
            POINTER_TO_ADDRESS if !self.module.is_dxil() => Ok(Kind::Cast(CastOp::PtrToInt)),
            number => CASTS.decode(number).map(Kind::Cast),
        }
    }

    /// The flags that may end a record which has none in LLVM 3.7.
    #[inline]
    pub(super) fn modern_flags(&self, kind: Kind, record: &mut Record) -> Flags {
        match record.is_empty() || self.module.is_dxil() {
            true => Flags::empty(),
            false => flags::decode_modern(kind, record.optional()),
        }
    }
}

impl Code {
    /// An operand whose type the instruction implies.
    #[inline(always)]
    pub fn operand(&mut self, reader: &Reader, stated: u64, ty: TypeId) -> Attempt<Value> {
        let number = reader.number(stated);
        match ty {
            TypeId::METADATA => self.metadata(reader, number),
            _ => self.value(reader, number, ty),
        }
    }

    /// Reads the arguments of `call` into it, which end the record. To move them there just after
    /// would stall the processor.
    #[inline(always)]
    pub fn arguments(
        &mut self,
        reader: &Reader,
        mut record: Record,
        signature: &Signature,
        call: InstId,
    ) -> Attempt {
        let params = &signature.params;
        let stated = record.take(params.len())?;
        let operands = &mut self.body[call].operands;
        *operands = placeholders(params.len());
        // Most are at hand, and need nothing of the body, which can so stay borrowed.
        let values = &reader.tables.values[..];
        let number = reader.numbering();
        let mut done = 0;
        for ((operand, &stated), &ty) in operands.iter_mut().zip(stated).zip(params) {
            match values.get(number(stated) as usize) {
                Some(&(value, found)) if found == ty && ty != TypeId::METADATA => *operand = value,
                _ => break,
            }
            done += 1;
        }
        if done == params.len() && record.is_empty() {
            return Ok(());
        }
        self.further_arguments(reader, record, &stated[done..], signature, call)
    }

    /// The last of those that have parameters are `stated`, and any others are left in `record`.
    #[inline(never)]
    fn further_arguments(
        &mut self,
        reader: &Reader,
        mut record: Record,
        stated: &[u64],
        signature: &Signature,
        call: InstId,
    ) -> Attempt {
        let params = &signature.params;
        for (position, &stated) in (params.len() - stated.len()..).zip(stated) {
            self.body[call].operands[position] = self.operand(reader, stated, params[position])?;
        }
        while !record.is_empty() {
            ensure!(signature.variadic, "`call` has too many operands");
            let (argument, _) = self.typed_operand(reader, &mut record)?;
            self.body[call].operands.push(argument);
        }
        Ok(())
    }

    /// An operand of any type, which follows it in the record if it is not defined yet.
    #[inline(always)]
    pub fn typed_operand(
        &mut self,
        reader: &Reader,
        record: &mut Record,
    ) -> Attempt<(Value, TypeId)> {
        let number = reader.number(record.next()?);
        if let Some(&known) = reader.tables.values.get(number as usize) {
            return Ok(known);
        }
        let ty = record.next()?;
        self.later_operand(reader, number, ty)
    }

    #[cold]
    fn later_operand(&mut self, reader: &Reader, number: u64, ty: u64) -> Attempt<(Value, TypeId)> {
        let ty = reader.value_type(&mut Record(&[ty]))?;
        Ok((self.value(reader, number, ty)?, ty))
    }

    /// An operand of a phi, whose distance back has a sign.
    #[inline]
    pub fn incoming(&mut self, reader: &Reader, record: &mut Record, ty: TypeId) -> Attempt<Value> {
        if !reader.tables.is_relative {
            return self.operand(reader, record.next()?, ty);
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
        reader.expect_type(found, ty)?;
        Ok(value)
    }

    #[cold]
    fn promise(&mut self, number: u64, ty: TypeId) -> (Value, TypeId) {
        let stand_in = || self.body.insts.push(Inst::new(Kind::Unreachable, ty, &[]));
        let id = *self.promised.entry(number).or_insert_with(stand_in);
        (id.into(), self.body[id].ty)
    }

    /// If the result of the newest instruction was promised, moves that into the place of its stand-in.
    pub fn keep_promise(&mut self, reader: &Reader, newest: InstId) -> Attempt<InstId> {
        let Some(id) = self.promised.remove(&reader.next_number().into()) else {
            return Ok(newest);
        };
        reader.expect_type(self.body[newest].ty, self.body[id].ty)?;
        let gone = Inst::unreachable();
        self.body[id] = std::mem::replace(&mut self.body[newest], gone);
        Ok(id)
    }

    #[cold]
    pub fn metadata(&mut self, reader: &Reader, number: u64) -> Attempt<Value> {
        match look_up(&reader.tables.metadata, number, "metadata node")? {
            Slot::Local { number, ty } => self.value(reader, number, ty),
            Slot::Node(id) => {
                Ok(reader.module.metadata.as_value(id).map_or(id.into(), Value::from))
            }
        }
    }
}

#[inline(always)]
fn placeholders(count: usize) -> Operands {
    let any = Value::arg(0);
    match count {
        // `from_elem` would loop.
        ..=4 => Operands::from_buf_and_len([any; 4], count),
        _ => Operands::from_vec(vec![any; count]),
    }
}
