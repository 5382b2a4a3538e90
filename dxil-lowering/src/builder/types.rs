//! The types of values, and the formats of resources and signature elements.

use dxil_ops::Scalar;

use super::registry::Key;
use super::resource::Resource;
use crate::dxil::shader::ComponentType;
use crate::ir::TypeId;
use crate::transform::BufferLayoutId;

/// The type of a value. As in LLVM, an integer has no sign: the operations have.
///
/// Scalars and vectors serve in any builder; arrays, structs and pointers only in their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(super) Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Void,
    Handle,
    Numbers(Scalar, u32),
    Made(Key),
    VectorOfOther,
}

impl Type {
    /// The result of a function that has none. Its one value is `()`.
    pub const VOID: Self = Self(Form::Void);
    /// `i1`, the type of conditions.
    pub const BOOL: Self = Self::of(Scalar::I1);
    /// `i8`, which only some operands of ops have.
    pub const I8: Self = Self::of(Scalar::I8);
    /// `i16`. Unless it has [minimum precision](super::Builder::minimum_precision), it needs shader model 6.2.
    pub const I16: Self = Self::of(Scalar::I16);
    /// `i32`.
    pub const I32: Self = Self::of(Scalar::I32);
    /// `i64`.
    pub const I64: Self = Self::of(Scalar::I64);
    /// `half`. Unless it has [minimum precision](super::Builder::minimum_precision), it needs shader model 6.2.
    pub const F16: Self = Self::of(Scalar::F16);
    /// `float`.
    pub const F32: Self = Self::of(Scalar::F32);
    /// `double`.
    pub const F64: Self = Self::of(Scalar::F64);
    /// The handle of any resource, which only the ops of `dx()` can use. See [`resource_type`](super::Builder::resource_type).
    pub const HANDLE: Self = Self(Form::Handle);

    pub(super) const FAILED: Self = Self(Form::Made(Key::NONE));

    const fn of(scalar: Scalar) -> Self {
        Self(Form::Numbers(scalar, 1))
    }

    /// A vector of this scalar, with up to 1,024 lanes. With one lane it is the scalar itself.
    #[must_use]
    pub const fn vector(self, lanes: u32) -> Self {
        Self(match self.0 {
            Form::Numbers(scalar, 1) => Form::Numbers(scalar, lanes),
            _ => Form::VectorOfOther,
        })
    }

    /// The type of a vector's lanes, or else this type.
    #[must_use]
    pub const fn scalar(self) -> Self {
        if let Form::Numbers(scalar, _) = self.0 { Self::of(scalar) } else { self }
    }

    /// How many lanes a vector has, or else 1.
    pub const fn lanes(self) -> u32 {
        if let Form::Numbers(_, lanes) = self.0 { lanes } else { 1 }
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self::of(scalar)
    }
}

/// What a texel, an input or an output holds: one to four numbers. Unlike a [`Type`], a format says
/// whether integers have a sign, since the runtime wants to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    pub(super) component: ComponentType,
    pub(super) lanes: u32,
}

macro_rules! formats {
    ($($name:ident $component:ident $doc:literal,)*) => {
        impl Format {
            $(#[doc = $doc]
            pub const $name: Self = Self { component: ComponentType::$component, lanes: 1 };)*
        }
    };
}

formats! {
    BOOL I1 "`bool`, for inputs and outputs.",
    I16 I16 "`int16_t`.",
    U16 U16 "`uint16_t`.",
    I32 I32 "`int`.",
    U32 U32 "`uint`.",
    I64 I64 "`int64_t`, for resources, where it takes two channels.",
    U64 U64 "`uint64_t`, for resources, where it takes two channels.",
    F16 F16 "`float16_t`.",
    F32 F32 "`float`.",
    F64 F64 "`double`, for resources, where it takes two channels.",
    SNORM SNormF32 "`snorm float`.",
    UNORM UNormF32 "`unorm float`.",
}

impl Format {
    /// This format with `lanes` numbers, from 1 to 4.
    #[must_use]
    pub const fn vector(self, lanes: u32) -> Self {
        Self { lanes, ..self }
    }
}

/// What a builder knows of a type that it made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TypeInfo {
    pub ty: TypeId,
    pub layout: Option<BufferLayoutId>,
    /// What the handles of this type stand for.
    pub resource: Option<Resource>,
}

impl From<TypeId> for TypeInfo {
    fn from(ty: TypeId) -> Self {
        Self { ty, layout: None, resource: None }
    }
}

/// How large a type that a builder made is, so that limits hold without a walk through it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub depth: usize,
    pub scalars: u64,
}
