//! The module's metadata: its nodes, its named lists and the kinds of attachment.

use super::numbering::position;
use super::{Writer, abbreviations};
use crate::formats::bitcode::codes::{block, metadata};
use crate::formats::bitcode::{Attempt, debug_nodes};
use crate::ir::{ConstId, Location, MetadataId, Node, Symbol, ValueDef};

impl Writer<'_> {
    pub(super) fn metadata(&mut self) -> Attempt {
        self.stream.enter(block::METADATA, 3);
        abbreviations::metadata().into_iter().for_each(|layout| self.stream.define(layout));
        for number in 0..self.numbers.metadata.len() {
            match self.numbers.metadata[number].def() {
                ValueDef::Metadata(id) => self.node(id)?,
                ValueDef::Const(id) => self.constant_node(id)?,
                _ => {}
            }
        }
        for (name, nodes) in &self.numbers.named_lists {
            self.stream.text_record(metadata::NAME, &[], name.as_bytes());
            self.stream
                .record_of(metadata::NAMED_LIST, nodes.iter().map(|&id| self.numbers.node(id)));
        }
        self.stream.leave();
        Ok(())
    }

    fn node(&mut self, id: MetadataId) -> Attempt {
        let Self { module, numbers, stream } = self;
        match module.metadata[id] {
            Node::String(ref bytes) => stream.text_record(metadata::STRING, &[], bytes),
            Node::Value(constant) => self.constant_node(constant)?,
            Node::Tuple { distinct, ref items } => {
                let code = if distinct { metadata::DISTINCT_TUPLE } else { metadata::TUPLE };
                stream.record_of(code, items.iter().map(|&item| numbers.optional_node(item)));
            }
            Node::Location(Location { distinct, line, column, scope, inlined_at }) => {
                let scope = numbers.node(scope);
                let inlined_at = numbers.optional_node(inlined_at);
                stream.record(
                    metadata::LOCATION,
                    &[distinct.into(), line.into(), column.into(), scope, inlined_at],
                );
            }
            Node::Debug { distinct, kind, ref fields } => {
                let reference = |id| numbers.optional_node(Some(id));
                let (code, record) =
                    debug_nodes::encode(module, (distinct, module.text(kind), fields), reference)?;
                stream.record(code, &record);
            }
        }
        Ok(())
    }

    fn constant_node(&mut self, id: ConstId) -> Attempt {
        let ty = self.numbers.ty(self.module.constants[id].ty);
        self.stream.record(metadata::VALUE, &[ty, self.numbers.constant(id)?.into()]);
        Ok(())
    }

    pub(super) fn attachment_kinds(&mut self) {
        self.stream.enter(block::METADATA, 3);
        for (number, kind) in (0..).zip(&self.numbers.attachment_kinds) {
            self.stream.text_record(metadata::KIND, &[number], kind.as_bytes());
        }
        self.stream.leave();
    }

    /// Writes the attachments of the instruction with this number, or else those of the function.
    pub(super) fn attachments(&mut self, inst: Option<u64>, attachments: &[(Symbol, MetadataId)]) {
        let Self { module, numbers, stream } = self;
        let pair = |&(kind, node)| {
            [position(&numbers.attachment_kinds, &module.text(kind)), numbers.node(node)]
        };
        stream.record_of(
            metadata::ATTACHMENT,
            inst.into_iter().chain(attachments.iter().flat_map(pair)),
        );
    }
}
