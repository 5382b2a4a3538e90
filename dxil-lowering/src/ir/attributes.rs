//! Attributes of functions and calls. They are kept by name, so an unknown one survives.

use super::arena::{Symbol, id};
use super::{FunctionId, Module, TypeId};

id! {
    /// The default is the empty list.
    AttributesId
}

impl AttributesId {
    pub const NONE: Self = Self::at(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Attribute {
    /// `nounwind`
    Flag(Symbol),
    /// `align 4`, `dereferenceable(16)`
    Int(Symbol, u64),
    /// `sret(%T)`
    Type(Symbol, TypeId),
    /// `memory(argmem: read)`, with the text between the brackets
    Other(Symbol, Symbol),
    /// `"key"="value"`; the value may be empty
    String(Symbol, Symbol),
}

impl Attribute {
    pub fn name(self) -> Symbol {
        let (Self::Flag(name)
        | Self::Int(name, _)
        | Self::Type(name, _)
        | Self::Other(name, _)
        | Self::String(name, _)) = self;
        name
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Attributes {
    pub function: Vec<Attribute>,
    pub result: Vec<Attribute>,
    /// By position. The list may end before the parameters do.
    pub params: Vec<Vec<Attribute>>,
}

impl Attributes {
    pub fn param(&self, position: usize) -> &[Attribute] {
        self.params.get(position).map_or(&[], Vec::as_slice)
    }
}

impl Module {
    /// The list that has just these function attributes, such as `nounwind`.
    pub(crate) fn function_flags(&mut self, names: &[&str]) -> AttributesId {
        let function = names.iter().map(|name| Attribute::Flag(self.symbol(name))).collect();
        self.attributes.intern(Attributes { function, ..Attributes::default() })
    }

    pub(crate) fn find_attribute(&self, list: &[Attribute], name: &str) -> Option<Attribute> {
        list.iter().copied().find(|attribute| self.text(attribute.name()) == name)
    }

    pub(crate) fn has_attribute(&self, function: FunctionId, name: &str) -> bool {
        self.function_attribute(function, name).is_some()
    }

    /// The value of a `"name"="value"` attribute, or the text in the brackets of `name(..)`.
    pub(crate) fn attribute_text(&self, function: FunctionId, name: &str) -> Option<&str> {
        match self.function_attribute(function, name)? {
            Attribute::String(_, text) | Attribute::Other(_, text) => Some(self.text(text)),
            _ => None,
        }
    }

    fn function_attribute(&self, function: FunctionId, name: &str) -> Option<Attribute> {
        self.find_attribute(&self.attributes[self.functions[function].attributes].function, name)
    }
}
