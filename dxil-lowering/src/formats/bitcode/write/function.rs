//! The body of a function: the numbering of its values, and the blocks around its instructions.

use super::Writer;
use super::numbering::Definition;
use crate::error::{Error, Result};
use crate::formats::bitcode::Attempt;
use crate::formats::bitcode::codes::{block, inst, metadata, name};
use crate::ir::{
    Arena, BlockId, Body, ConstId, FunctionId, MetadataId, Node, TypeId, USUAL_FEW, Value, ValueDef,
};

impl Writer<'_> {
    pub(super) fn function_body(&mut self, mut definition: Definition) -> Result<()> {
        let first_arg = self.numbers.value_count;
        self.numbers.value_count += definition.body.params.len() as u32;
        let constants = self.numbers.number_constants(std::mem::take(&mut definition.constants));
        self.stream.enter(block::FUNCTION, 4);
        let written = BodyWriter::new(self, definition, first_arg).write(&constants);
        self.stream.leave();
        self.numbers.forget(&constants);
        self.numbers.value_count = first_arg;
        written
    }
}

pub(super) struct BodyWriter<'w, 'a> {
    pub writer: &'w mut Writer<'a>,
    pub body: &'w Body,
    definition: Definition<'w>,
    first_arg: u32,
    first_result: u32,
    blocks: Arena<BlockId, Option<u32>>,
    /// The number that the next result gets.
    pub next_number: u32,
    /// The operands of the instruction being written.
    pub record: Vec<u64>,
}

impl<'w, 'a> BodyWriter<'w, 'a> {
    fn new(writer: &'w mut Writer<'a>, definition: Definition<'w>, first_arg: u32) -> Self {
        let body = definition.body;
        let first_result = writer.numbers.value_count;
        let mut blocks = body.blocks.table(None);
        body.blocks.order.iter().zip(0..).for_each(|(&id, number)| blocks[id] = Some(number));
        let next_number = first_result;
        let record = Vec::with_capacity(USUAL_FEW);
        Self { writer, body, definition, first_arg, first_result, blocks, next_number, record }
    }

    fn write(mut self, constants: &[ConstId]) -> Result<()> {
        let id = self.definition.id;
        let module = self.writer.module;
        let place = |span| {
            move |message| -> Error {
                module
                    .error(span, message)
                    .context(format_args!("in @{}", module.function_name(id)))
            }
        };
        let in_function = place(module.functions[id].header.span);
        self.writer.stream.record(inst::BLOCK_COUNT, &[self.body.blocks.order.len() as u64]);
        self.writer
            .constants(constants)
            .and_then(|()| self.local_metadata())
            .map_err(in_function)?;
        let mut last_location = None;
        for (_, inst) in self.body.iter() {
            self.record.clear();
            let code = self.instruction(inst).map_err(place(inst.origin.span))?;
            self.writer.stream.record(code, &self.record);
            self.next_number += u32::from(inst.ty != TypeId::VOID);
            if let Some(location) = inst.origin.location {
                self.location(location, &mut last_location).map_err(place(inst.origin.span))?;
            }
        }
        self.names().and_then(|()| self.attachments(id)).map_err(in_function)
    }

    fn local_metadata(&mut self) -> Attempt {
        let record = |&value| Ok([self.type_number(value), self.number(value)?.into()]);
        let records: Vec<[u64; 2]> =
            self.definition.wrapped.iter().map(record).collect::<Attempt<_>>()?;
        self.writer.block_of(block::METADATA, records, |writer, record| {
            writer.stream.record(metadata::VALUE, &record);
            Ok(())
        })
    }

    fn location(&mut self, id: MetadataId, last: &mut Option<[u64; 4]>) -> Attempt {
        let Writer { module, numbers, stream } = self.writer;
        let Node::Location(at) = module.metadata[id] else {
            return Err("`!dbg` is not a !DILocation".into());
        };
        let [scope, inlined_at] =
            [Some(at.scope), at.inlined_at].map(|node| numbers.optional_node(node));
        let record = [at.line.into(), at.column.into(), scope, inlined_at];
        match last.replace(record) == Some(record) {
            true => stream.record(inst::SAME_LOCATION, &[]),
            false => stream.record(inst::LOCATION, &record),
        }
        Ok(())
    }

    fn names(&mut self) -> Attempt {
        let names = self.writer.module.local_names(self.body);
        let numbers: Vec<u32> =
            names.iter().map(|&(value, _)| self.number(value)).collect::<Attempt<_>>()?;
        self.writer.block_of(
            block::NAMES,
            names.iter().zip(numbers),
            |writer, ((value, text), number)| {
                let code = if value.as_block().is_some() { name::BLOCK } else { name::VALUE };
                writer.stream.text_record(code, &[number.into()], text.as_bytes());
                Ok(())
            },
        )
    }

    fn attachments(&mut self, id: FunctionId) -> Attempt {
        let of_function = (None, &self.writer.module.functions[id].header.attachments[..]);
        let of_insts = self.definition.with_attachments.iter();
        let of_insts = of_insts.map(|&(place, inst)| (Some(place), inst.attachments()));
        let all = [of_function]
            .into_iter()
            .chain(of_insts)
            .filter(|(_, attachments)| !attachments.is_empty());
        self.writer.block_of(block::ATTACHMENTS, all, |writer, (inst, attachments)| {
            writer.attachments(inst, attachments);
            Ok(())
        })
    }

    /// The number of a value or of a block.
    #[inline(always)]
    pub fn number(&self, value: Value) -> Attempt<u32> {
        let number = match value.def() {
            ValueDef::Inst(id) => {
                self.definition.results[id].map(|place| self.first_result + place)
            }
            ValueDef::Arg(position) => Some(self.first_arg + position),
            ValueDef::Const(id) => return self.writer.numbers.constant(id),
            ValueDef::Block(id) => self.blocks[id],
            ValueDef::Metadata(_) => None,
        };
        number.ok_or_else(|| "an operand is no value or block of this function".into())
    }

    /// The number of what is passed to a `metadata` parameter. A function's own follow the module's.
    pub fn metadata_number(&self, value: Value) -> Attempt<u32> {
        let numbers = &self.writer.numbers;
        let number = match value.def() {
            ValueDef::Metadata(id) => Some(numbers.node(id) as usize),
            ValueDef::Const(_) => numbers.metadata.get_index_of(&value),
            _ => self
                .definition
                .wrapped
                .get_index_of(&value)
                .map(|index| numbers.metadata.len() + index),
        };
        Ok(number.ok_or("a block is passed as metadata")? as u32)
    }

    pub fn type_number(&self, value: Value) -> u64 {
        self.writer.numbers.ty(self.writer.module.type_of(self.body, value))
    }
}
