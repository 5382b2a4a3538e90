//! Values as a user holds them.

use dxil_ops::RayFlags;

use super::registry::Key;
use super::resource::Resource;
use crate::dxil::shader::ResourceId;
use crate::ir::{self, ConstId, FunctionId, TypeId};

/// A result, a parameter, a constant or a resource's handle.
///
/// A Rust number converts into a value that takes the type its place asks for, in every lane of a
/// vector. A float is rounded to that type; a number that does not fit is an error. Where nothing
/// asks, the type is `float`, `i32`, or `i64` for a 64-bit integer, and [`constant`](super::Builder::constant) gives any other.
#[derive(Clone, Copy, Debug)]
pub struct Value(pub(super) Form);

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    Nothing,
    Undef,
    Zero,
    Bool(bool),
    /// With the bits of its Rust type.
    Int(i128, u32),
    Float(f64),
    Made(Key),
}

impl Value {
    /// Any value of the type that its place asks for: what the unused operands of an op get.
    pub const UNDEF: Self = Self(Form::Undef);
    /// Zero in every part of the type that its place asks for.
    pub const ZERO: Self = Self(Form::Zero);

    pub(super) const FAILED: Self = Self(Form::Made(Key::NONE));
}

macro_rules! literals {
    ($($($ty:ty),*: $form:expr;)*) => {$($(
        impl From<$ty> for Value {
            fn from(literal: $ty) -> Self {
                Self($form(literal.into(), 8 * size_of::<$ty>() as u32))
            }
        }
    )*)*};
}

literals! {
    bool: |truth, _| Form::Bool(truth);
    i8, u8, i16, u16, i32, u32, i64, u64: Form::Int;
    f32, f64: |float, _| Form::Float(float);
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self(Form::Nothing)
    }
}

impl From<RayFlags> for Value {
    fn from(flags: RayFlags) -> Self {
        flags.bits().into()
    }
}

/// What a builder knows of a value that it gave out.
#[derive(Clone, Copy)]
pub(super) struct ValueInfo {
    pub source: Source,
    pub ty: TypeId,
    /// What a handle stands for.
    pub resource: Option<Resource>,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Constant(ConstId),
    Local(FunctionId, ir::Value),
    /// The handle is made where it is used, so it serves in every function.
    Bound(ResourceId),
}
