//! Making types, and turning them into the module's.
//!
//! A builder gives its pointers a pointee in either dialect, to check accesses by.

use std::fmt::Display;

use dxil_ops::Scalar;

use super::state::State;
use super::types::{Extent, Form, Format, Type, TypeInfo};
use super::{Builder, Resource};
use crate::dxil::shader::ShaderFlags;
use crate::error::{Error, Result};
use crate::ir::{self, Fields, TypeId};
use crate::limits;

/// The most lanes that DXIL allows in a vector.
const LANES: u32 = 1024;
const HANDLE: &str = "dx.types.Handle";

impl Builder {
    /// The type of an array of `count` elements.
    #[track_caller]
    pub fn array(&self, element: Type, count: u32) -> Type {
        self.make_type("array", |state| state.array_type(element, count))
    }

    /// The type of the struct called `name`. One name stands for one list of fields.
    #[track_caller]
    pub fn structure(&self, name: &str, fields: &[Type]) -> Type {
        self.make_type("structure", |state| state.struct_type(name, fields))
    }

    /// The type of a parameter that is the handle of such a `resource`. Unlike a [`Type::HANDLE`], it
    /// serves every method, such as [`sample`](Self::sample) and [`bytes`](Self::bytes).
    #[track_caller]
    pub fn resource_type(&self, resource: Resource) -> Type {
        self.describe_type("resource_type", |state| {
            state.check_resource(resource)?;
            Ok(TypeInfo { resource: Some(resource), ..state.handle_type().into() })
        })
    }

    /// The type of a parameter that takes any [`address`](Self::address) of a `pointee`.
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
        self.describe_type(name, |state| work(state).map(TypeInfo::from))
    }

    #[track_caller]
    pub(super) fn describe_type(
        &self,
        name: &str,
        work: impl FnOnce(&mut State) -> Result<TypeInfo>,
    ) -> Type {
        self.step(name, |state| work(state).map(|ty| state.public_type(ty))).unwrap_or(Type::FAILED)
    }
}

impl State {
    pub fn array_type(&mut self, element: Type, count: u32) -> Result<TypeId> {
        let element = self.data_type(element)?;
        let extent = self.extent_around(&[element], count)?;
        let ty = self.module.types.array(element, count.into());
        self.extents.insert(ty, extent);
        Ok(ty)
    }

    pub fn struct_type(&mut self, name: &str, fields: &[Type]) -> Result<TypeId> {
        let fields: Vec<_> =
            fields.iter().map(|&field| self.data_type(field)).collect::<Result<_>>()?;
        let extent = self.extent_around(&fields, 1)?;
        let fields = Fields::new(&fields);
        self.handle_type();
        let ty = self.module.types.define(name, fields.clone());
        if self.module.types.fields(ty) != Some(&fields) {
            return Err(Error::new(format!("`{name}` exists already, with other fields")));
        }
        self.extents.insert(ty, extent);
        Ok(ty)
    }

    pub fn type_info(&mut self, ty: Type) -> Result<TypeInfo> {
        match ty.0 {
            Form::Made(key) => self.types.get(key, "type").copied(),
            _ => self.ty(ty).map(TypeInfo::from),
        }
    }

    pub fn ty(&mut self, ty: Type) -> Result<TypeId> {
        match ty.0 {
            Form::Void => Ok(TypeId::VOID),
            Form::Handle => Ok(self.handle_type()),
            Form::Made(key) => self.types.get(key, "type").map(|info| info.ty),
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

    pub fn mismatch(&self, role: impl Display, expected: impl Display, found: TypeId) -> Error {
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

    fn public_type(&mut self, info: TypeInfo) -> Type {
        let ty = info.ty;
        let types = &self.module.types;
        Type(match types.as_scalar(types.scalar(ty)) {
            Some(scalar) => Form::Numbers(scalar, types.lanes(ty).unwrap_or(1)),
            None if ty == TypeId::VOID => Form::Void,
            None if types.struct_name(ty) == Some(HANDLE) && info.resource.is_none() => {
                Form::Handle
            }
            None => Form::Made(*self.type_keys.entry(info).or_insert_with(|| self.types.add(info))),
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
