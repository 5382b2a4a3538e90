//! Aliases. Each mention of one means its target, and one that exports a function becomes a function.

use super::link::Address;
use super::{Parser, Token};
use crate::error::Result;
use crate::ir::{ConstId, ConstKind, FunctionId, Global, Header, Linkage, Symbol, TypeId};

pub(super) struct Alias {
    header: Header,
    pub target: ConstId,
}

impl<'a> Parser<'a> {
    /// From after the word `alias` on. Earlier mentions have taken it for a variable, so one is declared.
    pub(super) fn global_alias(&mut self, token: Token<'a>, header: Header) -> Result<()> {
        let ty = self.ty()?;
        self.expect(b',')?;
        let pointer = if self.at_type_word() { self.ty()? } else { self.module.pointer_to(ty, 0) };
        let target = self.constant(pointer)?;

        let is_function = matches!(self.module.constants[target].kind, ConstKind::Function(_));
        let name = if is_function { Symbol::EMPTY } else { header.name };
        let declared = Header { span: header.span, ..Header::new(name, Linkage::External) };
        let id = self.module.globals.push(Global::new(declared, TypeId::I8, 0));
        self.links.aliases.insert(id, Alias { header, target });
        self.define_address(token, Address::Global(id))
    }

    /// The function at `address`, or the one that it is an alias of.
    pub(super) fn function_at(&self, address: Address) -> Option<FunctionId> {
        match address {
            Address::Function(id) => Some(id),
            Address::Global(id) => {
                match self.module.constants[self.links.aliases.get(&id)?.target].kind {
                    ConstKind::Function(id) => Some(id),
                    _ => None,
                }
            }
        }
    }

    pub(super) fn export_aliases(&mut self) {
        for Alias { header, target } in std::mem::take(&mut self.links.aliases).into_values() {
            if let ConstKind::Function(target) = self.module.constants[target].kind
                && !header.linkage.is_discardable()
            {
                self.module.add_alias(header, target);
            }
        }
    }
}
