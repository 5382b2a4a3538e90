//! Aliases. As in text, each mention of one means its target, and one that exports a function becomes
//! a function.

use super::globals::{header, visibility};
use super::{Reader, Record};
use crate::formats::bitcode::Attempt;
use crate::ir::{ConstKind, Global, GlobalId, Header, Linkage, Symbol, TypeId};

pub(super) struct Alias {
    header: Header,
    /// Its own number as a value, and that of its target.
    number: usize,
    target: u64,
    /// A declared variable, for the constants that mention it before its target is read.
    stand_in: GlobalId,
}

impl Reader<'_> {
    pub(super) fn alias(&mut self, mut record: Record) -> Attempt {
        let name = self.unique_name(&mut record)?;
        self.ty(&mut record)?;
        let space = record.next_u32()?;
        let target = record.next()?;
        let mut header = header(name, record.next()?);
        header.visibility = visibility(&mut record);
        let _storage_class = record.optional();
        let _thread_local = record.optional();
        header.unnamed_addr = self.unnamed_addr(&mut record);
        self.locality(&mut header, &mut record);

        let declared = Global::new(Header::new(name, Linkage::External), TypeId::I8, space);
        let stand_in = self.module.globals.push(declared);
        let number = self.tables.values.len();
        let address =
            self.constant(target).unwrap_or_else(|_| self.module.global_address(stand_in));
        self.add_constant(address);
        self.tables.aliases.push(Alias { header, number, target, stand_in });
        Ok(())
    }

    /// For when the module's constants are read.
    pub(super) fn resolve_aliases(&mut self) -> Attempt {
        for Alias { header, number, target, stand_in } in std::mem::take(&mut self.tables.aliases) {
            let target = self.constant(target)?;
            self.expect_type(self.module.constants[target].ty, self.tables.values[number].1)?;
            self.tables.values[number].0 = target.into();

            let ConstKind::Function(function) = self.module.constants[target].kind else {
                continue;
            };
            self.module.globals[stand_in].header.name = Symbol::EMPTY;
            if !header.linkage.is_discardable() {
                self.stream.spend(self.module.signature(function).params.len() as u64)?;
                self.module.add_alias(header, function);
            }
        }
        Ok(())
    }
}
