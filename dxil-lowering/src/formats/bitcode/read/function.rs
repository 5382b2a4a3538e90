//! The body of a function: its blocks, names and attachments, and the numbering of its values.

use rustc_hash::FxHashMap;

use super::metadata::Slot;
use super::{Reader, Record, look_up};
use crate::formats::bitcode::codes::{block, decode_signed, inst, metadata, name};
use crate::formats::bitcode::stream::Entry;
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{
    BlockId, Body, FunctionId, Inst, InstId, Kind, Param, Symbol, TypeId, Value, ValueDef,
};

impl Reader<'_> {
    pub(super) fn function_body(&mut self) -> Attempt {
        let id = self.tables.awaiting_bodies.pop_front().ok_or("a body belongs to no function")?;
        let shared_values = self.tables.values.len();
        let shared_metadata = self.tables.metadata.len();
        let params =
            self.module.signature(id).params.iter().map(|&ty| Param { name: Symbol::EMPTY, ty });
        let body = Body { params: params.collect(), ..Body::default() };
        self.stream.spend(body.params.len() as u64)?;
        self.tables.values.extend((0..body.params.len() as u32).map(Value::arg));

        let reader = BodyReader {
            reader: self,
            body,
            insts: Vec::new(),
            finished_blocks: 0,
            promised: <_>::default(),
        };
        self.module.functions[id].body = Some(reader.read(id)?);
        self.tables.values.truncate(shared_values);
        self.tables.metadata.truncate(shared_metadata);
        Ok(())
    }
}

pub(super) struct BodyReader<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    body: Body,
    /// In the order of their records.
    insts: Vec<InstId>,
    finished_blocks: u64,
    /// The stand-ins for results that are used before they are defined, by number.
    promised: FxHashMap<u64, InstId>,
}

impl BodyReader<'_, '_> {
    fn read(mut self, function: FunctionId) -> Attempt<Body> {
        let mut operands = Vec::new();
        let mut location = None;
        while let Some(entry) = self.reader.stream.next(&mut operands)? {
            let mut record = Record(&operands);
            match entry {
                Entry::Record(inst::BLOCK_COUNT) => self.add_blocks(record.next()?)?,
                Entry::Record(code @ (inst::LOCATION | inst::SAME_LOCATION)) => {
                    if code == inst::LOCATION {
                        location = self.reader.location(record)?;
                    }
                    let &id = self.insts.last().ok_or("a location follows no instruction")?;
                    self.body[id].origin.location = location;
                }
                Entry::Record(code) => {
                    let inst = self.instruction(code, &mut record)?;
                    let is_whole = record.is_empty() || ignores_surplus(inst.kind);
                    ensure!(is_whole, "`{}` has too many operands", inst.kind.keyword());
                    self.append(inst)?;
                }
                Entry::Block(block::CONSTANTS) => self.reader.constants()?,
                Entry::Block(block::METADATA) => self.reader.metadata()?,
                Entry::Block(block::NAMES) => self.names()?,
                Entry::Block(block::ATTACHMENTS) => self.attachments(function)?,
                Entry::Block(_) => self.reader.stream.skip_block()?,
            }
        }
        let blocks = self.body.blocks.order.len() as u64;
        ensure!(
            blocks > 0 && self.finished_blocks == blocks,
            "a function ends before its last block does"
        );
        ensure!(self.promised.is_empty(), "a function uses a value that it never defines");
        Ok(self.body)
    }

    fn add_blocks(&mut self, count: u64) -> Attempt {
        // A block takes four bits at least, so this is a bound that real files keep.
        self.reader.stream.spend(count.saturating_mul(4))?;
        (0..count).for_each(|_| _ = self.body.add_block(Symbol::EMPTY));
        Ok(())
    }

    fn append(&mut self, inst: Inst) -> Attempt {
        let block = self.block(self.finished_blocks)?;
        self.finished_blocks += u64::from(inst.kind.is_terminator());
        let has_result = inst.ty != TypeId::VOID;
        let awaited = has_result && !self.promised.is_empty();
        let id = match awaited.then(|| self.promised.remove(&self.next_number().into())).flatten() {
            Some(id) => {
                self.reader.expect_type(inst.ty, self.body[id].ty)?;
                self.body[id] = inst;
                id
            }
            None => self.body.insts.push(inst),
        };
        self.body.blocks[block].insts.push(id);
        self.insts.push(id);
        self.reader.tables.values.extend(has_result.then_some(Value::from(id)));
        Ok(())
    }

    /// Adds a step of the instruction that is being read. No number stands for it.
    pub fn append_unnumbered(&mut self, inst: Inst) -> Attempt<Value> {
        let block = self.block(self.finished_blocks)?;
        let id = self.body.insts.push(inst);
        self.body.blocks[block].insts.push(id);
        Ok(Value::from(id))
    }

    fn names(&mut self) -> Attempt {
        let body = &mut self.body;
        self.reader.each_record(|reader, code, mut record| {
            let number = record.next()?;
            let name = match code {
                name::BLOCK => {
                    let block = look_up(&body.blocks.order, number, "block")?;
                    &mut body.blocks[block].name
                }
                name::VALUE => match look_up(&reader.tables.values, number, "value")?.def() {
                    ValueDef::Inst(id) => &mut body[id].name,
                    ValueDef::Arg(position) => &mut body.params[position as usize].name,
                    _ => return Ok(()),
                },
                _ => return Ok(()),
            };
            *name = reader.module.symbol(&record.text()?);
            Ok(())
        })
    }

    /// A record holds pairs, after the number of an instruction unless they are for the function.
    fn attachments(&mut self, function: FunctionId) -> Attempt {
        self.reader.each_record(|reader, code, mut record| {
            if code != metadata::ATTACHMENT {
                return Ok(());
            }
            let inst = (record.0.len() % 2 == 1)
                .then(|| look_up(&self.insts, record.optional(), "instruction"));
            let attachments = record.repeat(|record| reader.attachment(record))?;
            match inst.transpose()? {
                Some(id) => self.body[id].extras.get_or_insert_default().attachments = attachments,
                None => reader.module.functions[function].header.attachments = attachments,
            }
            Ok(())
        })
    }

    pub fn block(&self, number: u64) -> Attempt<BlockId> {
        look_up(&self.body.blocks.order, number, "block")
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> TypeId {
        self.reader.module.type_of(&self.body, value)
    }

    /// The number that the next result gets.
    fn next_number(&self) -> u32 {
        self.reader.tables.values.len() as u32
    }

    /// The number of an operand. Modules of version 1 give its distance back, modulo 2^32.
    #[inline]
    fn number(&self, record: &mut Record) -> Attempt<u64> {
        let stated = record.next()? as u32;
        let is_relative = self.reader.tables.is_relative;
        Ok(if is_relative { self.next_number().wrapping_sub(stated) } else { stated }.into())
    }

    /// An operand of a phi, whose distance back has a sign.
    pub fn incoming(&mut self, record: &mut Record, ty: TypeId) -> Attempt<Value> {
        if !self.reader.tables.is_relative {
            return self.operand(record, ty);
        }
        let number = self.next_number().wrapping_sub(decode_signed(record.next()?) as u32);
        self.value(number.into(), ty)
    }

    /// The value with this number, which has to have this type.
    #[inline]
    pub fn value(&mut self, number: u64, ty: TypeId) -> Attempt<Value> {
        let value = match self.reader.tables.values.get(number as usize) {
            Some(&value) => value,
            None => {
                let stand_in = || self.body.insts.push(Inst::new(Kind::Unreachable, ty, &[]));
                Value::from(*self.promised.entry(number).or_insert_with(stand_in))
            }
        };
        self.reader.expect_type(self.type_of(value), ty).map(|()| value)
    }

    /// An operand whose type the instruction implies.
    #[inline]
    pub fn operand(&mut self, record: &mut Record, ty: TypeId) -> Attempt<Value> {
        let number = self.number(record)?;
        if ty != TypeId::METADATA {
            return self.value(number, ty);
        }
        match look_up(&self.reader.tables.metadata, number, "metadata node")? {
            Slot::Local { number, ty } => self.value(number, ty),
            Slot::Node(id) => {
                Ok(self.reader.module.metadata.as_value(id).map_or(Value::from(id), Value::from))
            }
        }
    }

    /// An operand of any type, which follows it in the record if it is not defined yet.
    #[inline]
    pub fn typed_operand(&mut self, record: &mut Record) -> Attempt<(Value, TypeId)> {
        let number = self.number(record)?;
        if let Some(&value) = self.reader.tables.values.get(number as usize) {
            return Ok((value, self.type_of(value)));
        }
        let ty = self.reader.value_type(record)?;
        Ok((self.value(number, ty)?, ty))
    }
}

/// Whether DXC's reader leaves operands after the last unread.
fn ignores_surplus(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Binary(_) | Select | ExtractElement | InsertElement | Shuffle | Unreachable)
}
