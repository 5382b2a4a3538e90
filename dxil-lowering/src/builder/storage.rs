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

/// An input or output, or a row or a column of one.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub route: Route,
    /// `None` for a whole array.
    pub row: Option<Value>,
    pub column: u32,
    pub ty: TypeId,
}

#[derive(Clone, Copy)]
pub(super) enum Route {
    /// With the element's position in its signature.
    Input(u32),
    Output(u32),
    Op(&'static Op),
}
