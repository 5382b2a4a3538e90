//! Metadata, numbered in the order in which a walk from each mention first meets it.

use super::Printer;
use crate::formats::text::words::is_name_byte;
use crate::ir::{Field, Location, MetadataId, Node, Symbol};

impl Printer<'_> {
    /// The named lists and the numbered nodes, which end the module.
    pub(super) fn metadata(&mut self) {
        let metadata = &self.module.metadata;
        self.paragraph(&metadata.named, |printer, (name, nodes)| {
            printer
                .metadata_name(name)
                .put(" = !{")
                .commas(nodes.iter().copied(), Self::node)
                .put("}")
        });
        let nodes = std::mem::take(&mut self.nodes);
        self.paragraph(nodes, |printer, id| {
            printer
                .node(id)
                .put(" = ")
                .put_if(metadata[id].is_distinct(), "distinct ")
                .node_contents(id)
        });
    }

    pub(super) fn attachments(
        &mut self,
        attachments: &[(Symbol, MetadataId)],
        gap: &str,
    ) -> &mut Self {
        let module = self.module;
        attachments.iter().fold(self, |printer, &(kind, node)| {
            printer.put(gap).metadata_name(module.text(kind)).put(" ").node(node)
        })
    }

    /// A reference to a node.
    pub(super) fn node(&mut self, id: MetadataId) -> &mut Self {
        if self.node_numbers[id].is_none() {
            self.number_nodes(id);
        }
        match self.node_numbers[id] {
            Some(number) => self.put("!").number(number),
            None => self.node_contents(id),
        }
    }

    pub(super) fn number_nodes(&mut self, root: MetadataId) {
        let mut pending = smallvec::SmallVec::<[MetadataId; 16]>::from_slice(&[root]);
        while let Some(id) = pending.pop() {
            if self.node_numbers[id].is_none() && !self.stands_inline(id) {
                self.node_numbers[id] = Some(self.nodes.len() as u32);
                self.nodes.push(id);
                let first = pending.len();
                self.module.metadata[id].for_each_child(|child| pending.push(child));
                pending[first..].reverse();
            }
        }
    }

    /// Only leaves and lists of values do, so printing one never recurses far.
    fn stands_inline(&self, id: MetadataId) -> bool {
        let module = self.module;
        let metadata = &self.module.metadata;
        let is_leaf = |field| !matches!(field, Field::Node(id) if metadata.as_value(id).is_none());
        match &metadata[id] {
            Node::String(_) | Node::Value(_) => true,
            Node::Debug { distinct: false, kind, fields } if !module.is_dxil() => {
                matches!(module.text(*kind), "DIExpression" | "DIArgList")
                    && fields.iter().all(|&(_, field)| is_leaf(field))
            }
            _ => false,
        }
    }

    fn node_contents(&mut self, id: MetadataId) -> &mut Self {
        let module = self.module;
        match &module.metadata[id] {
            Node::String(bytes) => self.put("!").quoted(bytes),
            Node::Value(constant) => self.typed_constant(*constant),
            Node::Tuple { items, .. } => {
                self.put("!{").commas(items, |printer, item| match item {
                    Some(id) => printer.node(*id),
                    None => printer.put("null"),
                });
                self.put("}")
            }
            Node::Location(location) => self.location(location),
            Node::Debug { kind, fields, .. } => {
                let kind = module.text(*kind);
                self.metadata_name(kind).put("(");
                self.commas(fields, |printer, &(name, field)| {
                    printer.field(kind, module.text(name), field)
                })
                .put(")")
            }
        }
    }

    fn location(&mut self, location: &Location) -> &mut Self {
        self.put("!DILocation(line: ").number(location.line);
        if location.column != 0 {
            self.put(", column: ").number(location.column);
        }
        self.put(", scope: ").node(location.scope);
        if let Some(inlined_at) = location.inlined_at {
            self.put(", inlinedAt: ").node(inlined_at);
        }
        self.put(")")
    }

    fn field(&mut self, kind: &str, name: &str, field: Field) -> &mut Self {
        let module = self.module;
        if !name.is_empty() {
            self.name(name).put(": ");
        }
        match field {
            Field::Null => self.put("null"),
            Field::Int(int) => self.put(&int.to_string()),
            Field::Word(word) => self.put(module.text(word)),
            Field::Node(id) => match &module.metadata[id] {
                Node::String(bytes) if !may_name_a_node(name) || kind == "DIMacro" => {
                    self.quoted(bytes)
                }
                _ => self.node(id),
            },
        }
    }

    fn metadata_name(&mut self, name: &str) -> &mut Self {
        let (first, rest) = name.as_bytes().split_at(name.len().min(1));
        self.put("!").escaped(first, |byte| is_name_byte(byte) && !byte.is_ascii_digit());
        self.escaped(rest, is_name_byte)
    }
}

/// Whether a field holds any metadata, so that a string in it keeps its `!`.
#[rustfmt::skip]
fn may_name_a_node(field: &str) -> bool {
    matches!(field,
        "baseType" | "containingType" | "declaration" | "entity" | "extraData" | "scope" | "type" | "value"
        | "vtableHolder")
}
