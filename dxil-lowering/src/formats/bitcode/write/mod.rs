//! Writes a module, with the blocks in DXC's order. Only what the program reaches is written.
//!
//! What LLVM 3.7 lacks is refused by name, unless leaving it out cannot change a result: `poison` is
//! written as `undef`, and hints such as `nneg`, `disjoint` and `dso_local` are not written.

mod abbreviations;
mod attributes;
mod constants;
mod function;
mod globals;
mod instruction;
mod metadata;
mod numbering;
mod types;

use super::codes::{self, block};
use super::{Attempt, stream};
use crate::error::{Error, Result};
use crate::ir::Module;
use numbering::Numbering;

/// Leaves out the metadata lists with the `omitted` names.
pub(crate) fn write(module: &Module, omitted: &[&str]) -> Result<Vec<u8>> {
    let (numbers, definitions) = Numbering::new(module, omitted);
    let mut writer = Writer { module, numbers, stream: stream::Writer::new() };
    writer.stream.enter(block::MODULE, 3);
    writer.tables().map_err(Error::new)?;
    Error::gather(definitions.into_iter().map(|definition| writer.function_body(definition)))?;
    writer.stream.leave();
    Ok(writer.stream.finish())
}

struct Writer<'a> {
    module: &'a Module,
    numbers: Numbering<'a>,
    stream: stream::Writer,
}

impl Writer<'_> {
    /// Everything but the bodies of functions.
    fn tables(&mut self) -> Attempt {
        self.stream.record(codes::module::VERSION, &[codes::MODULE_VERSION]);
        self.stream.define_shared(abbreviations::shared(self.numbers.type_width()));
        self.attributes()?;
        self.types()?;
        self.globals()?;
        self.module_constants()?;
        self.metadata()?;
        self.attachment_kinds();
        self.global_names()
    }

    /// Writes a block with one call of `write` for each item, or nothing if there is none.
    fn block_of<T>(
        &mut self,
        id: u64,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> Attempt,
    ) -> Attempt {
        let mut items = items.into_iter().peekable();
        if items.peek().is_none() {
            return Ok(());
        }
        self.stream.enter(id, 4);
        let written = items.try_for_each(|item| write(self, item));
        self.stream.leave();
        written
    }
}
