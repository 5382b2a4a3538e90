//! Reads a module. Records name things by their position in tables that earlier records have filled, and
//! every such number is checked, so the module has no dangling handle whatever the bytes are.
//!
//! Other compilers write whatever DXC's reader takes, so this one takes the same: older forms of records,
//! numbers that it has a default for, and records that it passes over.

mod attributes;
mod constants;
mod function;
mod globals;
mod instruction;
mod metadata;
mod operands;
mod record;
mod types;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::codes::{self, block};
use super::stream::{self, Entry};
use super::{Attempt, ensure};
use crate::error::{Error, Result};
use crate::ir::{
    Arena, Attribute, AttributesId, ConstId, Dialect, FunctionId, GlobalId, Location, MetadataId,
    Module, Symbol, TypeId, Value,
};
use record::{Record, Stored};

/// Reads bitcode that lies `base_offset` bytes into its file.
pub(crate) fn read(bytes: &[u8], base_offset: usize) -> Result<Module> {
    if !bytes.starts_with(&stream::MAGIC) {
        return Err(Error::at_byte(
            base_offset,
            "this is not LLVM bitcode, which starts with `BC` 0xC0 0xDE",
        ));
    }
    let mut reader = Reader {
        stream: stream::Reader::new(bytes),
        module: Module::new(Dialect::Dxil),
        tables: <_>::default(),
    };
    match reader.file() {
        Ok(()) => Ok(reader.module),
        Err(message) => Err(Error::at_byte(base_offset + reader.stream.offset(), message)
            .context("cannot read the bitcode")),
    }
}

struct Reader<'a> {
    stream: stream::Reader<'a>,
    module: Module,
    tables: Tables,
}

/// What the numbers in records stand for.
#[derive(Default)]
struct Tables {
    /// Whether instructions count their operands backwards from themselves.
    is_relative: bool,
    /// Each group with the place to which it applies.
    attribute_groups: FxHashMap<u64, (u64, Vec<Attribute>)>,
    attribute_lists: Vec<AttributesId>,
    types: Vec<TypeId>,
    sections: Vec<Symbol>,
    comdats: Vec<Symbol>,
    /// Globals, functions and constants; within a function, its own values follow.
    values: Vec<(Value, TypeId)>,
    /// Within a function, its own metadata follows here too.
    metadata: Vec<metadata::Slot>,
    attachment_kinds: FxHashMap<u64, Symbol>,
    /// Instructions spell out their locations; equal ones are one node.
    locations: FxHashMap<Location, MetadataId>,
    type_extents: Arena<TypeId, record::Extent>,
    constant_extents: Arena<ConstId, record::Extent>,
    /// Globals with the number of a constant that comes later.
    awaiting_initializers: Vec<(GlobalId, u64)>,
    /// Bodies come in the order of their functions.
    awaiting_bodies: VecDeque<FunctionId>,
}

impl Reader<'_> {
    fn file(&mut self) -> Attempt {
        match self.stream.next(&mut Vec::new())? {
            Some(Entry::Block(block::MODULE)) => self.module(),
            Some(Entry::Block(block::IDENTIFICATION)) => {
                let producer = self
                    .records()?
                    .first()
                    .map_or(Ok(String::new()), |first| first.record().text())?;
                Err(format!(
                    "it is modern LLVM bitcode (from {producer:?}), and DXIL's is that of LLVM 3.7; \
                     `llvm-dis` turns it into text, which can be compiled"
                ))
            }
            _ => Err("it does not start with a module".into()),
        }
    }

    fn module(&mut self) -> Attempt {
        let mut operands = Vec::new();
        while let Some(entry) = self.stream.next(&mut operands)? {
            match entry {
                Entry::Record(code) => self.module_record(code, Record(&operands))?,
                Entry::Block(block::ATTRIBUTE_GROUPS) => self.each_record(Self::attribute_group)?,
                Entry::Block(block::ATTRIBUTE_LISTS) => self.each_record(Self::attribute_list)?,
                Entry::Block(block::TYPES) => self.types()?,
                Entry::Block(block::CONSTANTS) => self.constants()?,
                Entry::Block(block::METADATA) => self.metadata()?,
                Entry::Block(block::NAMES) => self.global_names()?,
                Entry::Block(block::FUNCTION) => self.function_body()?,
                // Only the order of use lists is left, which has no bearing on meaning.
                Entry::Block(_) => self.stream.skip_block()?,
            }
        }
        ensure!(self.tables.awaiting_bodies.is_empty(), "the body of a function is missing");
        self.set_initializers()
    }

    fn module_record(&mut self, code: u64, mut record: Record) -> Attempt {
        match code {
            codes::module::VERSION => {
                let version = record.next()?;
                ensure!(
                    version <= codes::MODULE_VERSION,
                    "its version is {version}, and DXIL's is 1 (LLVM 3.7)"
                );
                self.tables.is_relative = version == codes::MODULE_VERSION;
            }
            codes::module::TRIPLE => self.module.triple = Some(record.text()?),
            codes::module::DATA_LAYOUT => self.module.data_layout = Some(record.text()?),
            codes::module::SECTION => {
                self.tables.sections.push(self.module.symbol(&record.text()?))
            }
            codes::module::COMDAT => self.comdat(record)?,
            codes::module::GLOBAL => self.global(record)?,
            codes::module::FUNCTION => self.function(record)?,
            codes::module::ASSEMBLY
            | codes::module::ALIAS
            | codes::module::OLD_ALIAS
            | codes::module::PURGE_VALUES => return Err(unused_record("module", code)),
            _ => {}
        }
        Ok(())
    }

    /// Gives a constant the next number.
    fn add_constant(&mut self, id: ConstId) {
        self.tables.values.push((id.into(), self.module.constants[id].ty));
    }

    /// Hands each record of the open block, with its code, to `read`.
    fn each_record(&mut self, mut read: impl FnMut(&mut Self, u64, Record) -> Attempt) -> Attempt {
        let mut operands = Vec::new();
        while let Some(code) = self.stream.next_record(&mut operands)? {
            read(self, code, Record(&operands))?;
        }
        Ok(())
    }

    /// All records of the open block, for one in which they may refer forwards.
    fn records(&mut self) -> Attempt<Vec<Stored>> {
        let mut records = Vec::new();
        self.each_record(|reader, code, record| {
            records.push(Stored {
                code,
                operands: record.0.into(),
                offset: reader.stream.offset(),
            });
            Ok(())
        })?;
        Ok(records)
    }
}

fn unused_record(block: &str, code: u64) -> String {
    format!("{block} record {code} is not one that DXIL uses")
}

#[inline]
fn look_up<T: Copy>(table: &[T], number: u64, what: &str) -> Attempt<T> {
    let item = usize::try_from(number).ok().and_then(|number| table.get(number));
    item.copied().ok_or_else(|| undefined(what, number))
}

#[cold]
fn undefined(what: &str, number: u64) -> String {
    format!("{what} {number} is not defined")
}

/// For references that count from 1, so that 0 can mean none.
fn look_up_or_default<T: Copy + Default>(table: &[T], number: u64, what: &str) -> Attempt<T> {
    number.checked_sub(1).map_or(Ok(T::default()), |number| look_up(table, number, what))
}
