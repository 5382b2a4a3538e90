//! Attributes. Those of a function or a call stand in numbered groups.

use super::Printer;
use crate::ir::{Attribute, Symbol};

impl<'a> Printer<'a> {
    pub(super) fn result_attributes(&mut self, attributes: &[Attribute]) -> &mut Self {
        attributes
            .iter()
            .fold(self, |printer, &attribute| printer.attribute(attribute, false).put(" "))
    }

    pub(super) fn param_attributes(&mut self, attributes: &[Attribute]) -> &mut Self {
        attributes
            .iter()
            .fold(self, |printer, &attribute| printer.put(" ").attribute(attribute, false))
    }

    /// The line above a function, which leaves out the quoted attributes.
    pub(super) fn attribute_comment(&mut self, attributes: &[Attribute]) {
        let mut words = attributes.to_vec();
        words.retain(|attribute| !matches!(attribute, Attribute::String(..)));
        if !words.is_empty() {
            let start = self.put("; Function Attrs:").out.buffer.len();
            let buffer = &mut self.param_attributes(&words).out.buffer;
            // A quoted argument may hold a line break, which would end the comment.
            let line_end = buffer[start..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            buffer.truncate(line_end.map_or(usize::MAX, |end| start + end));
            self.put("\n");
        }
    }

    pub(super) fn group_number(&mut self, attributes: &'a [Attribute]) -> Option<u64> {
        (!attributes.is_empty()).then(|| self.groups.insert_full(attributes).0 as u64)
    }

    /// ` #N`, unless there are no attributes.
    pub(super) fn group(&mut self, attributes: &'a [Attribute]) -> &mut Self {
        match self.group_number(attributes) {
            Some(number) => self.put(" #").number(number),
            None => self,
        }
    }

    pub(super) fn attribute_groups(&mut self) {
        let groups = std::mem::take(&mut self.groups);
        self.paragraph((0_u64..).zip(groups), |printer, (number, group)| {
            printer.put("attributes #").number(number).put(" = {");
            group
                .iter()
                .fold(printer, |printer, &attribute| printer.put(" ").attribute(attribute, true))
                .put(" }")
        });
    }

    fn attribute(&mut self, attribute: Attribute, in_group: bool) -> &mut Self {
        let module = self.module;
        let name = module.text(attribute.name());
        match attribute {
            Attribute::Flag(_) => self.put(name),
            Attribute::Int(_, number) if in_group && name.starts_with("align") => {
                self.put(name).put("=").number(number)
            }
            Attribute::Int(_, number) if name == "align" => self.put("align ").number(number),
            Attribute::Int(_, number) => self.put(name).put("(").number(number).put(")"),
            Attribute::Type(_, ty) => self.put(name).put("(").ty(ty).put(")"),
            Attribute::Other(_, text) => self.put(name).put("(").put(module.text(text)).put(")"),
            Attribute::String(_, Symbol::EMPTY) => self.quoted(name.as_bytes()),
            Attribute::String(_, value) => {
                self.quoted(name.as_bytes()).put("=").quoted(module.text(value).as_bytes())
            }
        }
    }
}
