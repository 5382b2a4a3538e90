//! The body of a function: its blocks, names and attachments, and the numbering of its values.

use rustc_hash::FxHashSet;

use super::operands::Code;
use super::{Reader, Record, look_up, sites};
use crate::formats::bitcode::codes::{block, inst, metadata, name};
use crate::formats::bitcode::stream::Entry;
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{
    BlockId, Body, Flags, FunctionId, Inst, InstId, Kind, MetadataId, Operands, Param, Symbol,
    TypeId, Value, ValueDef,
};

/// After so many instructions, their size in the stream tells how many more there will be.
const SAMPLE: usize = 4096;

impl Reader<'_> {
    pub(super) fn function_body(&mut self) -> Attempt {
        let id = self.tables.awaiting_bodies.pop_front().ok_or("a body belongs to no function")?;
        let shared_values = self.tables.values.len();
        let shared_metadata = self.tables.metadata.len();
        let params =
            self.module.signature(id).params.iter().map(|&ty| Param { name: Symbol::EMPTY, ty });
        let body = Body { params: params.collect(), ..Body::default() };
        self.stream.spend(body.params.len() as u64)?;
        let params = body.params.iter().zip(0..);
        self.tables.values.extend(params.map(|(param, position)| (Value::arg(position), param.ty)));

        let code_start = self.stream.offset();
        let mut reader = BodyReader {
            reader: self,
            code: Code { body, promised: <_>::default() },
            open_block: Vec::new(),
            latest: None,
            location: None,
            unnumbered: FxHashSet::default(),
            finished_blocks: 0,
            code_start,
            reserve_at: SAMPLE,
        };
        let read = reader.read(id);
        let BodyReader { mut code, location, .. } = reader;
        read.map_err(|message| match self.module.is_dxil() {
            // Its names come after its bodies.
            true => message,
            false => format!("{message}, {}", sites::describe(&self.module, id, location)),
        })?;
        // A result that is used early has its handle early, and the optimiser orders operands by handle.
        if !self.module.is_dxil() {
            code.body.renumber();
        }
        self.module.functions[id].body = Some(code.body);
        self.tables.values.truncate(shared_values);
        self.tables.metadata.truncate(shared_metadata);
        Ok(())
    }
}

pub(super) struct BodyReader<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub code: Code,
    /// The instructions of the first unfinished block. It gets them at its end, in a list of their size.
    open_block: Vec<InstId>,
    latest: Option<InstId>,
    /// The latest that a record has spelt out.
    location: Option<MetadataId>,
    /// The steps that stand for no record.
    unnumbered: FxHashSet<InstId>,
    finished_blocks: u64,
    /// The offset of the first instruction.
    code_start: usize,
    /// The count of instructions at which room for the rest is reserved, unless it has been.
    reserve_at: usize,
}

impl BodyReader<'_, '_> {
    fn read(&mut self, function: FunctionId) -> Attempt {
        let mut operands = Vec::new();
        while let Some(entry) = self.reader.stream.next(&mut operands)? {
            let record = Record(&operands);
            match entry {
                Entry::Record(inst::CALL) => self.call(record)?,
                Entry::Record(inst::BINARY) => self.arithmetic(record)?,
                Entry::Record(code) => self.other_record(code, record)?,
                Entry::Block(id) => self.inner_block(id, function)?,
            }
        }
        let blocks = self.code.body.blocks.order.len() as u64;
        ensure!(
            blocks > 0 && self.finished_blocks == blocks,
            "a function ends before its last block does"
        );
        ensure!(self.open_block.is_empty(), "a function has instructions after its last block");
        ensure!(self.code.promised.is_empty(), "a function uses a value that it never defines");
        if self.reserve_at != SAMPLE {
            self.code.body.insts.shrink_to_fit();
        }
        Ok(())
    }

    #[inline(never)]
    fn other_record(&mut self, code: u64, mut record: Record) -> Attempt {
        match code {
            inst::BLOCK_COUNT => return self.add_blocks(record.next()?),
            inst::LOCATION => self.location = self.reader.location(record)?,
            inst::SAME_LOCATION => {}
            _ => return self.instruction(code, record),
        }
        let id = self.latest()?;
        self.code.body[id].origin.location = self.location;
        Ok(())
    }

    #[inline(never)]
    fn inner_block(&mut self, id: u64, function: FunctionId) -> Attempt {
        match id {
            block::CONSTANTS => self.reader.constants()?,
            block::METADATA => self.reader.metadata()?,
            block::NAMES => self.names()?,
            block::ATTACHMENTS => self.attachments(function)?,
            _ => self.reader.stream.skip_block()?,
        }
        if self.latest.is_none() {
            self.code_start = self.reader.stream.offset();
        }
        Ok(())
    }

    fn add_blocks(&mut self, count: u64) -> Attempt {
        // A block takes four bits at least, so this is a bound that real files keep.
        self.reader.stream.spend(count.saturating_mul(4))?;
        (0..count).for_each(|_| _ = self.code.body.add_block(Symbol::EMPTY));
        Ok(())
    }

    /// Only debug information can come before the first instruction.
    pub fn latest(&self) -> Attempt<InstId> {
        Ok(self.latest.ok_or("a location follows no instruction")?)
    }

    pub fn append(&mut self, kind: Kind, ty: TypeId, flags: Flags, operands: &[Value]) -> Attempt {
        self.append_list(kind, ty, flags, Operands::from_slice(operands))
    }

    /// It takes the parts, so that the instruction is put together where it is to lie.
    #[inline(always)]
    pub fn append_list(
        &mut self,
        kind: Kind,
        ty: TypeId,
        flags: Flags,
        operands: Operands,
    ) -> Attempt {
        let id = self.code.body.insts.push(Inst { flags, operands, ..Inst::new(kind, ty, &[]) });
        self.place(id, kind, ty)
    }

    /// Numbers the newest instruction, and puts it in its block.
    #[inline(always)]
    pub fn place(&mut self, mut id: InstId, kind: Kind, ty: TypeId) -> Attempt {
        if self.code.body.insts.len() >= self.reserve_at {
            self.reserve_rest();
        }
        if ty != TypeId::VOID {
            if !self.code.promised.is_empty() {
                id = self.code.keep_promise(self.reader, id)?;
            }
            self.reader.tables.values.push((id.into(), ty));
        }

        self.latest = Some(id);
        self.open_block.push(id);
        if kind.is_terminator() { self.finish_block() } else { Ok(()) }
    }

    fn finish_block(&mut self) -> Attempt {
        let block = self.block(self.finished_blocks)?;
        self.code.body.blocks[block].insts = self.open_block.clone();
        self.open_block.clear();
        self.finished_blocks += 1;
        Ok(())
    }

    /// Adds a step of the instruction that is being read. No number stands for it.
    pub fn append_unnumbered(&mut self, inst: Inst) -> Value {
        let id = self.code.body.insts.push(inst);
        self.open_block.push(id);
        self.unnumbered.insert(id);
        id.into()
    }

    /// Adds a branch as the last step of the latest instruction. No number stands for it.
    pub fn end_with_branch(&mut self, operands: &[Value]) -> Attempt {
        let whole = self.latest;
        self.append(Kind::Br, TypeId::VOID, Flags::empty(), operands)?;
        self.unnumbered.extend(std::mem::replace(&mut self.latest, whole));
        Ok(())
    }

    /// A debug record comes after the instruction that it stands before. No number stands for it.
    pub fn insert_before_latest(&mut self, inst: Inst) -> Attempt {
        let latest = self.latest()?;
        let body = &mut self.code.body;
        let mut list = &mut self.open_block;
        if list.is_empty() {
            let block = body.blocks.order[self.finished_blocks as usize - 1];
            list = &mut body.blocks[block].insts;
        }
        let id = body.insts.push(inst);
        list.insert(list.iter().rposition(|&listed| listed == latest).unwrap_or(0), id);
        self.unnumbered.insert(id);
        Ok(())
    }

    /// Doubling would copy the instructions, and touch twice the memory.
    #[cold]
    fn reserve_rest(&mut self) {
        self.reserve_at = usize::MAX;
        let stream = &self.reader.stream;
        // Assuming four bytes for each at least keeps a hostile file from claiming much.
        let sample_bytes = (stream.offset() - self.code_start).max(4 * SAMPLE);
        let expected = stream.left_in_block() / sample_bytes.div_ceil(64) * (SAMPLE / 64);
        let room = expected + expected / 32;
        // The larger comes last, where the room that it leaves unused is likeliest to stay untouched.
        self.reader.tables.values.reserve(room);
        self.code.body.insts.reserve(room);
    }

    fn names(&mut self) -> Attempt {
        let body = &mut self.code.body;
        self.reader.each_record(|reader, code, mut record| {
            let number = record.next()?;
            let name = match code {
                name::BLOCK => {
                    let block = look_up(&body.blocks.order, number, "block")?;
                    &mut body.blocks[block].name
                }
                name::VALUE => match look_up(&reader.tables.values, number, "value")?.0.def() {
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
        let body = &self.code.body;
        self.reader.stream.spend((body.insts.len() + body.blocks.order.len()) as u64)?;
        let listed = body.iter().map(|(id, _)| id).chain(self.open_block.iter().copied());
        let numbered: Vec<InstId> = listed.filter(|id| !self.unnumbered.contains(id)).collect();
        self.reader.each_record(|reader, code, mut record| {
            if code != metadata::ATTACHMENT {
                return Ok(());
            }
            let inst = (record.0.len() % 2 == 1)
                .then(|| look_up(&numbered, record.optional(), "instruction"));
            let attachments = record.repeat(|record| reader.attachment(record))?;
            match inst.transpose()? {
                Some(id) => {
                    self.code.body[id].extras.get_or_insert_default().attachments =
                        Vec::into(attachments)
                }
                None => reader.module.functions[function].header.attachments = attachments,
            }
            Ok(())
        })
    }

    #[inline]
    pub fn block(&self, number: u64) -> Attempt<BlockId> {
        look_up(&self.code.body.blocks.order, number, "block")
    }

    pub fn type_of(&self, value: Value) -> TypeId {
        self.reader.module.type_of(&self.code.body, value)
    }

    pub fn operand(&mut self, record: &mut Record, ty: TypeId) -> Attempt<Value> {
        self.code.operand(self.reader, record.next()?, ty)
    }

    pub fn typed_operand(&mut self, record: &mut Record) -> Attempt<(Value, TypeId)> {
        self.code.typed_operand(self.reader, record)
    }
}
