//! The kinds of storage that a place can be in.

use dxil_ops::Op;

use super::value::Value;
use crate::dxil::shader::ResourceKind;
use crate::ir::TypeId;
use crate::transform::BufferLayoutId;

/// What a user's `Place` is. Its values are taken anew at each access, and so checked there.
#[derive(Clone, Copy)]
pub(super) enum Storage {
    Memory(Value),
    Bytes(Bytes),
    Texel(Texel),
    Port(Port),
}

/// A value in a constant, raw or structured buffer.
#[derive(Clone, Copy)]
pub(super) struct Bytes {
    pub buffer: Value,
    /// The element of a structured buffer, and else 0.
    pub index: Value,
    pub offset: Value,
    pub ty: TypeId,
    pub layout: BufferLayoutId,
}

/// An element of a typed buffer, or a texel.
#[derive(Clone, Copy)]
pub(super) struct Texel {
    pub handle: Value,
    pub coordinates: Value,
    /// The mip level or the sample.
    pub level: Option<Value>,
    pub ty: TypeId,
    pub kind: ResourceKind,
}

/// An input or output, or a vertex, a row or a column of one.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The position of the entry that declared it.
    pub entry: usize,
    pub route: Route,
    pub vertex: Vertex,
    /// `None` for a whole array.
    pub row: Option<Value>,
    pub column: u32,
    pub spread: Spread,
    pub ty: TypeId,
}

/// If an array of distances is spread over the columns of several elements, how many each has.
pub(super) type Spread = [u8; 8];

#[derive(Clone, Copy)]
pub(super) enum Route {
    /// With the element's position in its signature.
    Load(&'static Op, u32),
    Store(&'static Op, u32),
    /// A system value that this op reads.
    Op(&'static Op),
}

/// Which vertex, control point or primitive is meant.
#[derive(Clone, Copy)]
pub(super) enum Vertex {
    /// The stage sees only one.
    Only,
    /// The port is the array of all.
    Open,
    Chosen(Value),
}
