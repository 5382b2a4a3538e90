//! What a builder knows of its entry points, beyond what the shader's metadata will say.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::registry::Key;
use super::types::Type;
use crate::error::Span;
use crate::ir::{FunctionId, TypeId};
use crate::transform::legalize::Alias;

/// A signature element: the position of its entry, of its signature there, and its own in that.
pub(super) type ElementId = (usize, usize, u32);

#[derive(Default)]
pub(super) struct Entries {
    /// In a library, the entry whose closure is running.
    pub current: Option<usize>,
    /// A library's cursor stands in this function between its entries. It must stay empty.
    pub between: Option<FunctionId>,
    /// The structs that each ray-tracing entry takes, by its position and the parameter's.
    pub parameters: FxHashMap<(usize, usize), TypeId>,
    /// Where each output was declared, until something is stored to it.
    pub unwritten: BTreeMap<ElementId, Span>,
    /// Where a library's function uses the signatures of an entry that it is not.
    pub borrowed: BTreeMap<(FunctionId, usize), Span>,
    /// Where a function stores a hull shader's control point.
    pub control_point_stores: FxHashMap<FunctionId, Span>,
    /// Where each subobject was declared.
    pub subobjects: Vec<Span>,
    /// Whether any memory is seen from outside the shader, at its type.
    pub has_records: bool,
    pub aliases: Vec<Alias>,
    /// By the key of its value.
    pub node_handles: FxHashMap<Key, NodeHandle>,
}

/// What the handle of a node's output, or of some records, stands for.
#[derive(Clone, Copy)]
pub(super) struct NodeHandle {
    /// The position among the entry's outputs, or `None` for records.
    pub output: Option<u32>,
    pub flags: u32,
    /// `None` if the records are empty.
    pub record: Option<Type>,
    pub record_size: u32,
    /// How many nodes an array of outputs has at most, or how many records there are.
    pub count: u32,
    /// The most records that a group sends through an output. Zero if it has no limit of its own.
    pub max_records: u32,
}
