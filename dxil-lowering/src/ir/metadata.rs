//! Metadata: a graph that may have cycles and long chains, so nothing recurses into it unbounded.

use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::ops::Index;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::arena::{Arena, Id, Symbol, USUAL_INTERNED, map_for};
use super::{ConstId, Inst, Module, TypeId};

const NATIVE_16_BITS: &str = "dx.nativelowprec";

/// It is never zero, so that the optional location of each instruction takes one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MetadataId(NonZeroU32);

impl Id for MetadataId {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The operands of a tuple, which may be null.
pub(crate) type Items = SmallVec<[Option<MetadataId>; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    String(SmallVec<[u8; 16]>),
    Value(ConstId),
    Tuple {
        distinct: bool,
        items: Items,
    },
    Location(Location),
    /// Any other specialised node, such as `!DISubprogram(name: "f")`, with its fields as text spells
    /// them and in that order. A field that text leaves out is absent; the operands of
    /// `!DIExpression` are fields with the empty name.
    Debug {
        distinct: bool,
        kind: Symbol,
        fields: Vec<(Symbol, Field)>,
    },
}

/// `!DILocation`. Fields that later versions of LLVM added are not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Location {
    pub distinct: bool,
    pub line: u32,
    pub column: u32,
    pub scope: MetadataId,
    pub inlined_at: Option<MetadataId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Null,
    /// Any node. A [`Node::String`] is spelt `"text"`, and a [`Node::Value`] with its type.
    Node(MetadataId),
    Int(i128),
    /// `true`, `DW_TAG_member`, or flags joined by ` | `.
    Word(Symbol),
}

impl Node {
    pub fn is_distinct(&self) -> bool {
        match self {
            Self::Tuple { distinct, .. } | Self::Debug { distinct, .. } => *distinct,
            Self::Location(location) => location.distinct,
            Self::String(_) | Self::Value(_) => false,
        }
    }

    /// Calls `visit` with each node that this one refers to, in the order of its text.
    pub fn for_each_child(&self, mut visit: impl FnMut(MetadataId)) {
        match self {
            Self::String(_) | Self::Value(_) => {}
            Self::Tuple { items, .. } => items.iter().flatten().copied().for_each(visit),
            Self::Location(at) => [at.scope].into_iter().chain(at.inlined_at).for_each(visit),
            Self::Debug { fields, .. } => fields.iter().for_each(|(_, field)| {
                if let Field::Node(child) = field {
                    visit(*child);
                }
            }),
        }
    }
}

/// A node that nothing reaches is not part of the program.
#[derive(Clone, Debug)]
pub(crate) struct Metadata {
    /// Push here to reserve a handle for a forward or circular reference.
    pub nodes: Arena<MetadataId, Node>,
    pub named: IndexMap<String, Vec<MetadataId>, FxBuildHasher>,
    /// The latest node that was added with each hash.
    shared: FxHashMap<u64, MetadataId>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            nodes: Arena::with_capacity(USUAL_INTERNED),
            named: IndexMap::default(),
            shared: map_for(USUAL_INTERNED),
        }
    }
}

impl Index<MetadataId> for Metadata {
    type Output = Node;

    fn index(&self, id: MetadataId) -> &Node {
        &self.nodes[id]
    }
}

impl Metadata {
    /// Adds `node`; unless it is distinct, an equal one that was added here serves instead.
    pub fn add(&mut self, node: Node) -> MetadataId {
        if node.is_distinct() {
            return self.nodes.push(node);
        }
        let new = MetadataId::new(self.nodes.len());
        let shared = self.shared.entry(FxBuildHasher.hash_one(&node)).or_insert(new);
        // The node that has this hash may have been edited in place since.
        if self.nodes.get(*shared) != Some(&node) {
            *shared = self.nodes.push(node);
        }
        *shared
    }

    pub fn string(&mut self, text: &str) -> MetadataId {
        self.add(Node::String(SmallVec::from_slice(text.as_bytes())))
    }

    pub fn value(&mut self, constant: ConstId) -> MetadataId {
        self.add(Node::Value(constant))
    }

    pub fn tuple<T: Into<Option<MetadataId>>>(
        &mut self,
        items: impl IntoIterator<Item = T>,
    ) -> MetadataId {
        self.add(Node::Tuple {
            distinct: false,
            items: items.into_iter().map(Into::into).collect(),
        })
    }

    /// The operands of `!name`; none if it is absent.
    pub fn list(&self, name: &str) -> &[MetadataId] {
        self.named.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn as_tuple(&self, id: MetadataId) -> Option<&[Option<MetadataId>]> {
        if let Node::Tuple { items, .. } = &self[id] { Some(items) } else { None }
    }

    pub fn as_str(&self, id: MetadataId) -> Option<&str> {
        if let Node::String(bytes) = &self[id] { str::from_utf8(bytes).ok() } else { None }
    }

    pub fn as_value(&self, id: MetadataId) -> Option<ConstId> {
        if let Node::Value(constant) = self[id] { Some(constant) } else { None }
    }

    /// `node` with `call` at the far end of its chain of calls, if it is a location. `moved` has
    /// what the links that were met before, with the same call, have become.
    pub fn inlined(
        &mut self,
        node: MetadataId,
        call: Option<MetadataId>,
        moved: &mut FxHashMap<MetadataId, MetadataId>,
    ) -> MetadataId {
        let mut chain = Vec::new();
        let mut next = Some(node);
        while let Some(link) = next.filter(|link| !moved.contains_key(link))
            && let Node::Location(at) = self[link]
        {
            moved.insert(link, link);
            chain.push((link, at));
            next = at.inlined_at;
        }
        let mut inlined_at = next.and_then(|link| moved.get(&link).copied()).or(call);
        for (link, at) in chain.into_iter().rev() {
            let copy = self.add(Node::Location(Location { inlined_at, ..at }));
            moved.insert(link, copy);
            inlined_at = Some(copy);
        }
        moved.get(&node).copied().unwrap_or(node)
    }

    /// One operand of a tuple, unless it is null or absent.
    pub fn item(&self, tuple: MetadataId, position: usize) -> Option<MetadataId> {
        *self.as_tuple(tuple)?.get(position)?
    }
}

impl Module {
    /// An integer as a metadata operand.
    pub(crate) fn int_node(&mut self, ty: TypeId, value: impl Into<i128>) -> MetadataId {
        let constant = self.int(ty, value);
        self.metadata.value(constant)
    }

    /// The integer, read as unsigned, that a metadata operand holds.
    pub(crate) fn node_int(&self, id: MetadataId) -> Option<u64> {
        self.as_int(self.metadata.as_value(id)?)
    }

    pub(crate) fn attachment(&self, inst: &Inst, kind: &str) -> Option<MetadataId> {
        inst.attachments().iter().find(|(name, _)| self.text(*name) == kind).map(|&(_, node)| node)
    }

    /// The value of one of `!llvm.module.flags`.
    pub(crate) fn module_flag(&self, name: &str) -> Option<MetadataId> {
        let metadata = &self.metadata;
        let key = |flag: MetadataId| metadata.as_str(metadata.item(flag, 1)?);
        let flag =
            metadata.list("llvm.module.flags").iter().find(|&&flag| key(flag) == Some(name))?;
        metadata.item(*flag, 2)
    }

    pub(crate) fn is_flag_set(&self, name: &str) -> bool {
        let value = self.module_flag(name).and_then(|value| self.node_int(value));
        value.is_some_and(|value| value != 0)
    }

    /// Whether `half` and `i16` have 16 bits, and not at least 16.
    pub(crate) fn has_native_16_bits(&self) -> bool {
        self.is_flag_set(NATIVE_16_BITS)
    }

    /// Adds that flag, unless the module has made its choice.
    pub(crate) fn prefer_native_16_bits(&mut self) {
        if self.module_flag(NATIVE_16_BITS).is_none() {
            let one = self.int_node(TypeId::I32, 1);
            let key = self.metadata.string(NATIVE_16_BITS);
            let flag = self.metadata.tuple([one, key, one]);
            self.metadata.named.entry("llvm.module.flags".into()).or_default().push(flag);
        }
    }
}
