//! Reads a module. Records name things by their position in tables that earlier records have filled, and
//! every such number is checked, so the module has no dangling handle whatever the bytes are.
//!
//! Other compilers write whatever DXC's reader takes, so this one takes the same: older forms of records,
//! numbers that it has a default for, and records that it passes over.
//!
//! Modern bitcode has mostly the same records, some with more operands. The module's dialect says which it is.

mod aliases;
mod attributes;
mod constants;
mod file;
mod function;
mod globals;
mod instruction;
mod metadata;
mod modern_instruction;
mod operands;
mod record;
mod sites;
mod types;

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::codes::{self, UNSUPPORTED_ITEMS, block, unsupported_record};
use super::stream::{self, Entry};
use super::{Attempt, ensure};
use crate::ir::{
    Arena, Attribute, AttributesId, ConstId, FunctionId, GlobalId, Location, MetadataId, Module,
    Symbol, TypeId, Value,
};
pub(crate) use file::read;
use record::{Record, Stored};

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
    /// `None` until its record is read.
    types: Vec<Option<TypeId>>,
    /// The names of a modern module's globals, functions and comdats, run together.
    strings: Vec<u8>,
    global_names: FxHashSet<Symbol>,
    /// The address space of an `alloca` that states none.
    stack_space: u32,
    aliases: Vec<aliases::Alias>,
    bundle_tags: Vec<Symbol>,
    sync_scopes: Vec<Symbol>,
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
                Entry::Block(block::FUNCTION) => {
                    self.resolve_aliases()?;
                    self.function_body()?
                }
                Entry::Block(_) if self.module.is_dxil() => self.stream.skip_block()?,
                Entry::Block(block::ATTACHMENT_KINDS) => self.metadata()?,
                Entry::Block(block::BUNDLE_TAGS) => self.tables.bundle_tags = self.symbols()?,
                Entry::Block(block::SYNC_SCOPES) => self.tables.sync_scopes = self.symbols()?,
                // The order of use lists, and summaries for a linker, have no bearing on meaning.
                Entry::Block(_) => self.stream.skip_block()?,
            }
        }
        ensure!(self.tables.awaiting_bodies.is_empty(), "the body of a function is missing");
        self.resolve_aliases()?;
        self.set_initializers()
    }

    fn module_record(&mut self, code: u64, mut record: Record) -> Attempt {
        let is_modern = !self.module.is_dxil();
        match code {
            codes::module::VERSION if is_modern => {
                let version = record.next()?;
                ensure!(
                    version == codes::MODERN_MODULE_VERSION,
                    "its version is {version}, and that of LLVM 15 to 23 is 2"
                );
                self.tables.is_relative = true;
            }
            // A path need not be UTF-8. No container has this one, so such a path is left out.
            codes::module::SOURCE_NAME if is_modern => {
                self.module.source_filename = record.text().ok().filter(|path| !path.is_empty())
            }
            codes::module::ALIAS if is_modern => self.alias(record)?,
            codes::module::IFUNC if is_modern => {
                return Err(unsupported_record(&UNSUPPORTED_ITEMS, code));
            }
            codes::module::VERSION => {
                let version = record.next()?;
                ensure!(
                    version <= codes::MODULE_VERSION,
                    "its version is {version}, and DXIL's is 1 (LLVM 3.7)"
                );
                self.tables.is_relative = version == codes::MODULE_VERSION;
            }
            codes::module::TRIPLE => self.module.triple = Some(record.text()?),
            codes::module::DATA_LAYOUT => {
                let layout = self.module.data_layout.insert(record.text()?);
                let space = layout.split('-').find_map(|item| item.strip_prefix('A')?.parse().ok());
                self.tables.stack_space = space.unwrap_or(0);
            }
            codes::module::SECTION => {
                self.tables.sections.push(self.module.symbol(&record.text()?))
            }
            codes::module::COMDAT => self.comdat(record)?,
            codes::module::GLOBAL => self.global(record)?,
            codes::module::FUNCTION => self.function(record)?,
            codes::module::ASSEMBLY
            | codes::module::ALIAS
            | codes::module::OLD_ALIAS
            | codes::module::PURGE_VALUES => {
                return Err(unsupported_record(&UNSUPPORTED_ITEMS, code));
            }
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

    /// The text of each record of the open block.
    fn symbols(&mut self) -> Attempt<Vec<Symbol>> {
        let records = self.records()?;
        records.iter().map(|stored| Ok(self.module.symbol(&stored.record().text()?))).collect()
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
