//! Blocks of metadata. All nodes of a block get their handles first, as they may form cycles.

use super::{Reader, Record, Stored, look_up};
use crate::formats::bitcode::codes::metadata;
use crate::formats::bitcode::stream::packed_lengths;
use crate::formats::bitcode::{Attempt, debug_nodes, ensure};
use crate::ir::{ConstKind, Field, Location, MetadataId, Node, Symbol, TypeId};

/// What a metadata number stands for.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Node(MetadataId),
    /// An argument or result, which only a call may use and which need not be defined yet.
    Local {
        number: u64,
        ty: TypeId,
    },
}

impl Slot {
    fn node(table: &[Self], number: u64) -> Attempt<MetadataId> {
        match look_up(table, number, "metadata node")? {
            Self::Node(id) => Ok(id),
            Self::Local { .. } => Err(format!("metadata node {number} holds no constant")),
        }
    }

    /// For references that count from 1, so that 0 can mean null.
    fn optional_node(table: &[Self], number: u64) -> Attempt<Option<MetadataId>> {
        number.checked_sub(1).map(|number| Self::node(table, number)).transpose()
    }
}

impl Reader<'_> {
    pub(super) fn metadata(&mut self) -> Attempt {
        let records = self.records()?;
        let unfilled: Vec<_> =
            records.iter().map(|stored| self.add_slot(stored)).collect::<Attempt<_>>()?;
        let mut name = None;
        for (stored, unfilled) in records.iter().zip(unfilled) {
            self.stream.blame(stored.offset);
            let mut record = stored.record();
            match (stored.code, unfilled) {
                (code, Some(id)) => {
                    self.module.metadata.nodes[id] = self.compound_node(id, code, record)?
                }
                (metadata::KIND, _) => {
                    self.tables
                        .attachment_kinds
                        .insert(record.next()?, self.module.symbol(&record.text()?));
                }
                (metadata::NAME, _) => name = Some(record.text()?),
                (metadata::NAMED_LIST, _) => {
                    let name = name.take().ok_or("a list of metadata has no name")?;
                    let nodes: Vec<_> = record.repeat(|record| self.node(record))?;
                    self.module.metadata.named.entry(name).or_default().extend(nodes);
                }
                (metadata::GLOBAL_ATTACHMENT, _) if !self.module.is_dxil() => {
                    self.global_attachments(record)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Those of a global or a declaration.
    fn global_attachments(&mut self, mut record: Record) -> Attempt {
        let address = self.constant(record.next()?)?;
        let attachments = record.repeat(|record| self.attachment(record))?;
        match self.module.constants[address].kind {
            ConstKind::Global(id) => self.module.globals[id].header.attachments = attachments,
            ConstKind::Function(id) => self.module.functions[id].header.attachments = attachments,
            _ => return Err("metadata is attached to a constant".into()),
        }
        Ok(())
    }

    /// All strings of a modern block: their count, where their text starts, their lengths and their text.
    fn add_strings(&mut self, mut record: Record) -> Attempt {
        let count = record.next_u32()? as usize;
        let start = record.next_u32()? as usize;
        let lengths = Record(record.take(start)?).bytes();
        let end = self.tables.metadata.len() + count;
        for length in packed_lengths(&lengths).take(count) {
            let bytes = Record(record.take(length as usize)?).bytes();
            self.tables
                .metadata
                .push(Slot::Node(self.module.metadata.add(Node::String(bytes.into()))));
        }
        ensure!(self.tables.metadata.len() == end, "a string of metadata has no length");
        Ok(())
    }

    /// As in text, a local in such a list becomes `poison`, since no node can refer to one.
    fn argument_list(&mut self, mut record: Record) -> Attempt<Node> {
        let fields = record.repeat(|record| {
            let node = match look_up(&self.tables.metadata, record.next()?, "metadata node")? {
                Slot::Node(id) => id,
                Slot::Local { ty, .. } => {
                    let poison = self.module.poison(ty);
                    self.module.metadata.value(poison)
                }
            };
            ensure!(self.module.metadata.as_value(node).is_some(), "a listed argument is no value");
            Ok((Symbol::EMPTY, Field::Node(node)))
        })?;
        Ok(Node::Debug { distinct: false, kind: self.module.symbol("DIArgList"), fields })
    }

    /// Numbers what a record defines. Returns the handle of a node that awaits its operands.
    fn add_slot(&mut self, stored: &Stored) -> Attempt<Option<MetadataId>> {
        self.stream.blame(stored.offset);
        let mut record = stored.record();
        let mut unfilled = None;
        let slot = match stored.code {
            metadata::KIND | metadata::NAME | metadata::NAMED_LIST => return Ok(None),
            0 | metadata::ATTACHMENT => return Ok(None),
            metadata::UNKNOWN.. if self.module.is_dxil() => return Ok(None),
            metadata::GLOBAL_ATTACHMENT | metadata::INDEX_OFFSET | metadata::INDEX => {
                return Ok(None);
            }
            metadata::STRINGS => return self.add_strings(record).map(|()| None),
            metadata::STRING => {
                Slot::Node(self.module.metadata.add(Node::String(record.bytes().into())))
            }
            metadata::VALUE => {
                let ty = self.value_type(&mut record)?;
                let number = record.next()?;
                let value = usize::try_from(number).ok().and_then(|at| self.tables.values.get(at));
                match value.and_then(|(value, _)| value.as_const()) {
                    Some(id) => Slot::Node(self.module.metadata.value(id)),
                    _ => Slot::Local { number, ty },
                }
            }
            _ => Slot::Node(
                *unfilled.insert(self.module.metadata.nodes.push(Node::String(<_>::default()))),
            ),
        };
        self.tables.metadata.push(slot);
        Ok(unfilled)
    }

    fn compound_node(&mut self, id: MetadataId, code: u64, mut record: Record) -> Attempt<Node> {
        match code {
            metadata::TUPLE | metadata::DISTINCT_TUPLE => {
                let items = record.repeat(|record| self.optional_node(record))?;
                Ok(Node::Tuple { distinct: code == metadata::DISTINCT_TUPLE, items })
            }
            metadata::OLD_TUPLE => {
                let items = record.repeat(|record| self.typed_item(record))?;
                Ok(Node::Tuple { distinct: false, items })
            }
            metadata::ARGUMENT_LIST => self.argument_list(record),
            metadata::LOCATION => {
                let distinct = record.next()? != 0;
                let line = record.next_u32()?;
                let column = record.next_u32()?;
                let scope = self.node(&mut record)?;
                let inlined_at = self.optional_node(&mut record)?;
                let location = Location { distinct, line, column, scope, inlined_at };
                self.tables.locations.insert(location, id);
                Ok(Node::Location(location))
            }
            _ => {
                let node = |number| Slot::optional_node(&self.tables.metadata, number);
                debug_nodes::decode(&mut self.module, code, record.0, node)
            }
        }
    }

    /// An operand of an old tuple: a node, nothing or a constant, as the type before it says.
    fn typed_item(&mut self, record: &mut Record) -> Attempt<Option<MetadataId>> {
        let ty = self.ty(record)?;
        let number = record.next()?;
        Ok(match ty {
            TypeId::VOID => None,
            TypeId::METADATA => Some(Slot::node(&self.tables.metadata, number)?),
            _ => Some(self.module.metadata.value(self.constant(number)?)),
        })
    }

    /// The location that follows an instruction. One without a scope is none.
    pub(super) fn location(&mut self, mut record: Record) -> Attempt<Option<MetadataId>> {
        let (line, column) = (record.next_u32()?, record.next_u32()?);
        let Some(scope) = self.optional_node(&mut record)? else { return Ok(None) };
        let location = Location {
            distinct: false,
            line,
            column,
            scope,
            inlined_at: self.optional_node(&mut record)?,
        };
        let new = || self.module.metadata.nodes.push(Node::Location(location));
        Ok(Some(*self.tables.locations.entry(location).or_insert_with(new)))
    }

    pub(super) fn attachment(&self, record: &mut Record) -> Attempt<(Symbol, MetadataId)> {
        let number = record.next()?;
        let kind = self.tables.attachment_kinds.get(&number);
        Ok((
            *kind.ok_or_else(|| format!("attachment kind {number} is not defined"))?,
            self.node(record)?,
        ))
    }

    pub(super) fn node(&self, record: &mut Record) -> Attempt<MetadataId> {
        Slot::node(&self.tables.metadata, record.next()?)
    }

    fn optional_node(&self, record: &mut Record) -> Attempt<Option<MetadataId>> {
        Slot::optional_node(&self.tables.metadata, record.next()?)
    }
}
