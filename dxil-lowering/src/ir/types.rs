//! Interned types. Equal handles mean equal types; a named struct is equal only to itself.

use std::fmt::{self, Display, Formatter};
use std::ops::Index;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::arena::{Arena, Interner, id};
use crate::error::{Error, Result};
use crate::limits;

id! {
    /// The default is `void`.
    TypeId
}
id!(StructId);

impl TypeId {
    pub const VOID: Self = Self::at(0);
    pub const I1: Self = Self::at(1);
    pub const I8: Self = Self::at(2);
    pub const I16: Self = Self::at(3);
    pub const I32: Self = Self::at(4);
    pub const I64: Self = Self::at(5);
    pub const HALF: Self = Self::at(6);
    pub const FLOAT: Self = Self::at(7);
    pub const DOUBLE: Self = Self::at(8);
    pub const LABEL: Self = Self::at(9);
    pub const METADATA: Self = Self::at(10);
    pub const TOKEN: Self = Self::at(11);

    pub fn is_float(self) -> bool {
        matches!(self, Self::HALF | Self::FLOAT | Self::DOUBLE)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Void,
    Label,
    Metadata,
    Token,
    /// From 1 to [`limits::INTEGER_BITS`] wide.
    Int(u32),
    Half,
    Float,
    Double,
    /// The pointee is `None` in LLVM 22 and `Some` in DXIL.
    Pointer {
        pointee: Option<TypeId>,
        space: u32,
    },
    Array(TypeId, u64),
    Vector(TypeId, u32),
    Struct(Fields),
    Named(StructId),
    Function(Signature),
    /// `target("name", types.., ints..)`
    Target {
        name: Box<str>,
        types: Box<[TypeId]>,
        ints: Box<[u32]>,
    },
}

/// It has room for the operands of a store to a buffer.
pub(crate) type TypeList = SmallVec<[TypeId; 10]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fields {
    pub types: TypeList,
    pub packed: bool,
}

impl Fields {
    pub fn new(types: &[TypeId]) -> Self {
        Self { types: TypeList::from_slice(types), packed: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub result: TypeId,
    pub params: TypeList,
    pub variadic: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct NamedStruct {
    /// Empty for a numbered struct, such as `%0`.
    pub name: Box<str>,
    /// `None` while the struct is opaque.
    pub fields: Option<Fields>,
}

#[derive(Clone, Debug)]
pub(crate) struct Types {
    pub interned: Interner<TypeId, Type>,
    pub structs: Arena<StructId, NamedStruct>,
    by_name: FxHashMap<Box<str>, TypeId>,
}

impl Default for Types {
    fn default() -> Self {
        use Type::*;
        let ints = [1, 8, 16, 32, 64].map(Int);
        let fixed =
            [Void].into_iter().chain(ints).chain([Half, Float, Double, Label, Metadata, Token]);
        Self {
            interned: Interner::starting_with(fixed),
            structs: Arena::default(),
            by_name: FxHashMap::default(),
        }
    }
}

impl Index<TypeId> for Types {
    type Output = Type;

    #[inline]
    fn index(&self, ty: TypeId) -> &Type {
        &self.interned[ty]
    }
}

impl Types {
    pub fn intern(&mut self, ty: Type) -> TypeId {
        self.interned.intern(ty)
    }

    pub fn int(&mut self, bits: u32) -> TypeId {
        self.intern(Type::Int(bits))
    }

    pub fn array(&mut self, element: TypeId, count: u64) -> TypeId {
        self.intern(Type::Array(element, count))
    }

    pub fn vector(&mut self, lane: TypeId, count: u32) -> TypeId {
        self.intern(Type::Vector(lane, count))
    }

    /// The literal struct `{ fields }`.
    pub fn tuple(&mut self, fields: &[TypeId]) -> TypeId {
        self.intern(Type::Struct(Fields::new(fields)))
    }

    pub fn function(&mut self, result: TypeId, params: &[TypeId]) -> TypeId {
        self.intern(Type::Function(Signature {
            result,
            params: TypeList::from_slice(params),
            variadic: false,
        }))
    }

    /// The struct called `name`, opaque if it is new. An empty name always gives a new one.
    pub fn named(&mut self, name: &str) -> TypeId {
        self.find_named(name).unwrap_or_else(|| {
            let id = self.structs.push(NamedStruct { name: name.into(), fields: None });
            let ty = self.intern(Type::Named(id));
            if !name.is_empty() {
                self.by_name.insert(name.into(), ty);
            }
            ty
        })
    }

    /// The struct called `name`, which gets `fields` unless it has some already.
    pub fn define(&mut self, name: &str, fields: Fields) -> TypeId {
        let ty = self.named(name);
        if let Type::Named(id) = self[ty] {
            self.structs[id].fields.get_or_insert(fields);
        }
        ty
    }

    pub fn find_named(&self, name: &str) -> Option<TypeId> {
        self.by_name.get(name).copied()
    }

    pub fn struct_name(&self, ty: TypeId) -> Option<&str> {
        match self[ty] {
            Type::Named(id) => Some(&self.structs[id].name),
            _ => None,
        }
    }

    /// The fields of a literal or named struct.
    pub fn fields(&self, ty: TypeId) -> Option<&Fields> {
        match &self[ty] {
            Type::Struct(fields) => Some(fields),
            Type::Named(id) => self.structs[*id].fields.as_ref(),
            _ => None,
        }
    }

    #[inline]
    pub fn signature(&self, ty: TypeId) -> Option<&Signature> {
        match &self[ty] {
            Type::Function(signature) => Some(signature),
            _ => None,
        }
    }

    /// How many members a struct, array or vector has.
    pub fn member_count(&self, ty: TypeId) -> Option<u64> {
        match self[ty] {
            Type::Array(_, count) => Some(count),
            Type::Vector(_, count) => Some(count.into()),
            _ => self.fields(ty).map(|fields| fields.types.len() as u64),
        }
    }

    /// The type of a struct's field, or of any element of an array or vector, in range or not.
    pub fn member(&self, ty: TypeId, index: u64) -> Option<TypeId> {
        match self[ty] {
            Type::Array(element, _) | Type::Vector(element, _) => Some(element),
            _ => self.fields(ty)?.types.get(usize::try_from(index).ok()?).copied(),
        }
    }

    /// What is within all the arrays that `ty` is.
    pub fn innermost(&self, ty: TypeId) -> TypeId {
        match self[ty] {
            Type::Array(element, _) => self.innermost(element),
            _ => ty,
        }
    }

    pub fn lanes(&self, ty: TypeId) -> Option<u32> {
        match self[ty] {
            Type::Vector(_, count) => Some(count),
            _ => None,
        }
    }

    /// A vector's lane type, or else `ty` itself.
    pub fn scalar(&self, ty: TypeId) -> TypeId {
        match self[ty] {
            Type::Vector(lane, _) => lane,
            _ => ty,
        }
    }

    /// `scalar`, or a vector of it with as many lanes as `shape` has.
    pub fn shaped_like(&mut self, shape: TypeId, scalar: TypeId) -> TypeId {
        self.lanes(shape).map_or(scalar, |count| self.vector(scalar, count))
    }

    pub fn is_int(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Int(_))
    }

    /// Whether `ty` is the gap that Clang puts between the members of a constant buffer.
    pub fn is_padding(&self, ty: TypeId) -> bool {
        matches!(&self[ty], Type::Target { name, .. } if &**name == "dx.Padding")
    }

    /// Whether `ty` is a struct or an array.
    pub fn is_aggregate(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Array(..) | Type::Struct(_) | Type::Named(_))
    }

    /// The width of an integer or floating-point type.
    pub fn bits(&self, ty: TypeId) -> Option<u32> {
        match self[ty] {
            Type::Int(bits) => Some(bits),
            Type::Half => Some(16),
            Type::Float => Some(32),
            Type::Double => Some(64),
            _ => None,
        }
    }

    /// A pointer's address space.
    pub fn space(&self, ty: TypeId) -> Option<u32> {
        match self[ty] {
            Type::Pointer { space, .. } => Some(space),
            _ => None,
        }
    }

    pub fn pointee(&self, ty: TypeId) -> Option<TypeId> {
        match self[ty] {
            Type::Pointer { pointee, .. } => pointee,
            _ => None,
        }
    }

    /// The types that `ty` is made of.
    pub fn parts(&self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        let (first, rest): (Option<TypeId>, &[TypeId]) = match &self[ty] {
            Type::Pointer { pointee, .. } => (*pointee, &[]),
            Type::Array(element, _) | Type::Vector(element, _) => (Some(*element), &[]),
            Type::Function(signature) => (Some(signature.result), &signature.params),
            Type::Target { types, .. } => (None, types),
            _ => (None, self.fields(ty).map_or(&[], |fields| &fields.types)),
        };
        first.into_iter().chain(rest.iter().copied())
    }

    /// Refuses types that contain themselves or nest too deeply. Readers call this, so that all other
    /// code can recurse into types, as long as it does not follow a pointer into a named struct.
    pub fn check_nesting(&self) -> Result<()> {
        let mut heights = self.interned.table(0);
        self.interned.ids().try_for_each(|ty| self.height(ty, 0, &mut heights).map(drop))
    }

    fn height(
        &self,
        ty: TypeId,
        depth: usize,
        heights: &mut Arena<TypeId, usize>,
    ) -> Result<usize> {
        if depth + heights[ty] > limits::NESTING {
            let limit = limits::NESTING;
            return Err(Error::new(format!(
                "a type contains itself, or nests more than {limit} deep"
            )));
        }
        if heights[ty] == 0 {
            let ends_here = self.pointee(ty).is_some_and(|to| self.struct_name(to).is_some());
            let mut tallest = 0;
            for part in self.parts(ty).filter(|_| !ends_here) {
                tallest = tallest.max(self.height(part, depth + 1, heights)?);
            }
            heights[ty] = tallest + 1;
        }
        Ok(heights[ty])
    }

    /// `ty` as a message shows it: in LLVM's spelling, with long lists cut short.
    pub fn show(&self, ty: TypeId) -> impl Display {
        fmt::from_fn(move |f| self.write(f, ty, &mut 40))
    }

    fn write(&self, f: &mut Formatter, ty: TypeId, budget: &mut u32) -> fmt::Result {
        let list =
            |f: &mut Formatter, budget: &mut u32, open: &str, types: &[TypeId], close: &str| {
                f.write_str(open)?;
                for (position, &ty) in types.iter().enumerate() {
                    f.write_str(if position > 0 { ", " } else { "" })?;
                    let Some(left) = budget.checked_sub(1) else { return write!(f, "...{close}") };
                    *budget = left;
                    self.write(f, ty, budget)?;
                }
                f.write_str(close)
            };
        match &self[ty] {
            Type::Void => f.write_str("void"),
            Type::Label => f.write_str("label"),
            Type::Metadata => f.write_str("metadata"),
            Type::Token => f.write_str("token"),
            Type::Int(bits) => write!(f, "i{bits}"),
            Type::Half => f.write_str("half"),
            Type::Float => f.write_str("float"),
            Type::Double => f.write_str("double"),
            Type::Pointer { pointee: None, space: 0 } => f.write_str("ptr"),
            Type::Pointer { pointee: None, space } => write!(f, "ptr addrspace({space})"),
            Type::Pointer { pointee: Some(to), space: 0 } => list(f, budget, "", &[*to], "*"),
            Type::Pointer { pointee: Some(to), space } => {
                list(f, budget, "", &[*to], &format!(" addrspace({space})*"))
            }
            Type::Array(element, count) => {
                list(f, budget, &format!("[{count} x "), &[*element], "]")
            }
            Type::Vector(lane, count) => list(f, budget, &format!("<{count} x "), &[*lane], ">"),
            Type::Struct(Fields { types, packed: false }) => list(f, budget, "{ ", types, " }"),
            Type::Struct(Fields { types, packed: true }) => list(f, budget, "<{ ", types, " }>"),
            Type::Named(id) => write!(f, "%{}", self.structs[*id].name),
            Type::Function(signature) => {
                list(f, budget, "", &[signature.result], " ")?;
                list(f, budget, "(", &signature.params, ")")
            }
            Type::Target { name, types, ints } => {
                write!(f, "target(\"{name}\"")?;
                list(f, budget, if types.is_empty() { "" } else { ", " }, types, "")?;
                ints.iter().try_for_each(|int| write!(f, ", {int}"))?;
                f.write_str(")")
            }
        }
    }
}
