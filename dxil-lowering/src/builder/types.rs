//! The types of values, and the formats of resources and signature elements.
//!
//! A builder gives its pointers a pointee in either dialect, to check accesses by.

use dxil_ops::Scalar;

use super::Builder;
use super::state::{State, Ticket};
use crate::dxil::shader::{ComponentType, ShaderFlags};
use crate::error::{Error, Result};
use crate::ir::{self, Fields, TypeId};
use crate::limits;

/// The most lanes that DXIL allows in a vector.
const LANES: u32 = 1024;
const HANDLE: &str = "dx.types.Handle";

/// The type of a value. As in LLVM, an integer has no sign: the operations have.
///
/// Scalars and vectors serve in any builder; arrays, structs and pointers only in their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    Void,
    Handle,
    Numbers(Scalar, u32),
    Made(Ticket),
    VectorOfOther,
}

impl Type {
    /// The result of a function that has none. Its one value is `()`.
    pub const VOID: Self = Self(Form::Void);
    /// `i1`, the type of conditions.
    pub const BOOL: Self = Self::of(Scalar::I1);
    /// `i8`, which only some operands of ops have.
    pub const I8: Self = Self::of(Scalar::I8);
    /// `i16`. It needs shader model 6.2, and asks the device for native 16-bit types.
    pub const I16: Self = Self::of(Scalar::I16);
    /// `i32`.
    pub const I32: Self = Self::of(Scalar::I32);
    /// `i64`.
    pub const I64: Self = Self::of(Scalar::I64);
    /// `half`. It needs shader model 6.2, and asks the device for native 16-bit types.
    pub const F16: Self = Self::of(Scalar::F16);
    /// `float`.
    pub const F32: Self = Self::of(Scalar::F32);
    /// `double`.
    pub const F64: Self = Self::of(Scalar::F64);
    /// The handle of a resource.
    pub const HANDLE: Self = Self(Form::Handle);

    const FAILED: Self = Self(Form::Made(Ticket::NONE));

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

/// How large a type that a builder made is, so that limits hold without a walk through it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    depth: usize,
    scalars: u64,
}

impl Builder {
    /// The type of an array of `count` elements.
    #[track_caller]
    pub fn array(&self, element: Type, count: u32) -> Type {
        self.make_type("array", |state| {
            let element = state.data_type(element)?;
            let extent = state.extent_around(&[element], count)?;
            let ty = state.module.types.array(element, count.into());
            state.extents.insert(ty, extent);
            Ok(ty)
        })
    }

    /// The type of the struct called `name`. One name stands for one list of fields.
    #[track_caller]
    pub fn structure(&self, name: &str, fields: &[Type]) -> Type {
        self.make_type("structure", |state| {
            let fields: Vec<_> =
                fields.iter().map(|&field| state.data_type(field)).collect::<Result<_>>()?;
            let extent = state.extent_around(&fields, 1)?;
            let fields = Fields::new(&fields);
            state.handle_type();
            let ty = state.module.types.define(name, fields.clone());
            if state.module.types.fields(ty) != Some(&fields) {
                return Err(Error::new(format!("`{name}` exists already, with other fields")));
            }
            state.extents.insert(ty, extent);
            Ok(ty)
        })
    }

    /// The type of the [`address`](Self::address) of a local or global variable, for a parameter.
    #[track_caller]
    pub fn pointer(&self, pointee: Type) -> Type {
        self.make_type("pointer", |state| {
            let pointee = state.data_type(pointee)?;
            Ok(state.typed_pointer(pointee, 0))
        })
    }

    #[track_caller]
    pub(super) fn make_type(
        &self,
        name: &str,
        work: impl FnOnce(&mut State) -> Result<TypeId>,
    ) -> Type {
        self.step(name, |state| work(state).map(|ty| state.public_type(ty))).unwrap_or(Type::FAILED)
    }
}

impl State {
    pub fn ty(&mut self, ty: Type) -> Result<TypeId> {
        match ty.0 {
            Form::Void => Ok(TypeId::VOID),
            Form::Handle => Ok(self.handle_type()),
            Form::Made(ticket) => self.types.get(ticket, "type").copied(),
            Form::VectorOfOther => Err(Error::new("the lanes of a vector must be scalars")),
            Form::Numbers(scalar, lanes) => {
                if !matches!(
                    scalar,
                    Scalar::Int(1 | 8 | 16 | 32 | 64) | Scalar::Float(16 | 32 | 64)
                ) {
                    return Err(Error::new(format!("DXIL has no type `{scalar}`")));
                }
                let scalar = self.module.types.of_scalar(scalar);
                self.vector_of(scalar, lanes)
            }
        }
    }

    pub fn vector_of(&mut self, scalar: TypeId, lanes: u32) -> Result<TypeId> {
        self.note_precision(scalar)?;
        match lanes {
            1 => Ok(scalar),
            2..=LANES => Ok(self.module.types.vector(scalar, lanes)),
            _ => Err(Error::new(format!("a vector has 1 to {LANES} lanes, not {lanes}"))),
        }
    }

    /// The type of the values of `format`.
    pub fn format_type(&mut self, format: Format) -> Result<TypeId> {
        if !(1..=4).contains(&format.lanes) {
            return Err(Error::new(format!("a format has 1 to 4 lanes, not {}", format.lanes)));
        }
        self.vector_of(format.component.ir_type(), format.lanes)
    }

    pub fn data_type(&mut self, ty: Type) -> Result<TypeId> {
        let ty = self.ty(ty)?;
        self.require_data(ty)
    }

    /// DXIL can neither store a pointer or a handle, nor choose between two.
    pub fn require_data(&self, ty: TypeId) -> Result<TypeId> {
        let types = &self.module.types;
        let is_pointer = |ty| types.space(ty).is_some();
        match ty == TypeId::VOID || is_pointer(ty) || types.parts(ty).any(is_pointer) {
            true => Err(self.mismatch("the type", "a number, vector, array or struct", ty)),
            false => Ok(ty),
        }
    }

    pub fn mismatch(&self, role: &str, expected: impl std::fmt::Display, found: TypeId) -> Error {
        Error::new(format!("{role} must be {expected}, not {}", self.module.types.show(found)))
    }

    pub fn handle_type(&mut self) -> TypeId {
        self.module.types.find_named(HANDLE).unwrap_or_else(|| {
            let pointer = self.module.pointer_to(TypeId::I8, 0);
            self.module.types.define(HANDLE, Fields::new(&[pointer]))
        })
    }

    pub fn typed_pointer(&mut self, pointee: TypeId, space: u32) -> TypeId {
        self.module.types.intern(ir::Type::Pointer { pointee: Some(pointee), space })
    }

    /// `ty` as the module's dialect has it.
    pub fn in_dialect(&mut self, ty: TypeId) -> TypeId {
        match self.module.types[ty] {
            ir::Type::Pointer { pointee: Some(to), space } => self.module.pointer_to(to, space),
            _ => ty,
        }
    }

    pub fn has_native_16_bits(&self) -> bool {
        self.shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION)
    }

    /// A new shader gets native 16-bit types by using one. An edited one keeps the kind it has.
    pub fn note_precision(&mut self, ty: TypeId) -> Result<()> {
        let types = &self.module.types;
        let native = ShaderFlags::NATIVE_LOW_PRECISION;
        if types.bits(types.scalar(ty)) != Some(16)
            || self.shader.flags.intersects(native | ShaderFlags::LOW_PRECISION)
        {
            return Ok(());
        }
        if self.edits.is_some() {
            return Err(Error::new("the shader was compiled without 16-bit types"));
        }
        self.shader.flags |= native;
        self.require_model(2, "a 16-bit type")
    }

    fn public_type(&mut self, ty: TypeId) -> Type {
        let types = &self.module.types;
        Type(match types.as_scalar(types.scalar(ty)) {
            Some(scalar) => Form::Numbers(scalar, types.lanes(ty).unwrap_or(1)),
            None if ty == TypeId::VOID => Form::Void,
            None if types.struct_name(ty) == Some(HANDLE) => Form::Handle,
            None => Form::Made(*self.type_tickets.entry(ty).or_insert_with(|| self.types.add(ty))),
        })
    }

    /// The extent of an aggregate of `count` times these parts.
    fn extent_around(&self, parts: &[TypeId], count: u32) -> Result<Extent> {
        let plain =
            |ty| Extent { depth: 2, scalars: self.module.types.lanes(ty).unwrap_or(1).into() };
        let parts =
            parts.iter().map(|&ty| self.extents.get(&ty).copied().unwrap_or_else(|| plain(ty)));
        let depth = parts.clone().map(|part| part.depth).max().unwrap_or(0) + 1;
        let scalars = parts.map(|part| part.scalars).sum::<u64>().saturating_mul(count.into());
        if !(1..=limits::SCALARS).contains(&scalars) || depth >= limits::NESTING {
            return Err(Error::new(format!(
                "a type holds 1 to {} scalars, and nests less than {} deep",
                limits::SCALARS,
                limits::NESTING
            )));
        }
        Ok(Extent { depth, scalars })
    }
}
