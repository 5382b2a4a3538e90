//! The IR type of an operand at an overload, described so that it can be either made or, without
//! changing the module, recognised.

use std::borrow::Cow;

use dxil_ops::model::Type as OpType;
use dxil_ops::{Op, Scalar};
use smallvec::{SmallVec, smallvec};

use super::overload::suffix;
use crate::ir::{Fields, Module, Type, TypeId, Types};

const GROUP_SHARED: u32 = 3;

impl Types {
    /// The table's name for an integer or floating-point type.
    pub fn as_scalar(&self, ty: TypeId) -> Option<Scalar> {
        let bits = self.bits(ty)?.try_into().ok()?;
        Some(if ty.is_float() { Scalar::Float(bits) } else { Scalar::Int(bits) })
    }

    pub fn of_scalar(&mut self, scalar: Scalar) -> TypeId {
        fixed(scalar).unwrap_or_else(|| self.int(scalar.bits().into()))
    }
}

/// The type of a scalar that has an overload letter.
fn fixed(scalar: Scalar) -> Option<TypeId> {
    Some(match scalar {
        Scalar::F16 => TypeId::HALF,
        Scalar::F32 => TypeId::FLOAT,
        Scalar::F64 => TypeId::DOUBLE,
        Scalar::I1 => TypeId::I1,
        Scalar::I8 => TypeId::I8,
        Scalar::I16 => TypeId::I16,
        Scalar::I32 => TypeId::I32,
        Scalar::I64 => TypeId::I64,
        _ => return None,
    })
}

pub(super) enum Shape {
    Is(TypeId),
    Vector(TypeId, u32),
    Pointer(TypeId, u32),
    /// A struct with no fields here is a handle, which holds an `i8*`.
    Struct(StructName, SmallVec<[TypeId; 8]>),
}

/// The name of one of DXIL's structs, in pieces: it is compared far more often than it is spelt.
pub(super) struct StructName {
    stem: &'static str,
    overload: Option<TypeId>,
    end: &'static str,
}

impl StructName {
    const PREFIX: &str = "dx.types.";

    fn middle(&self, types: &Types) -> Cow<'static, str> {
        match self.overload {
            None => "".into(),
            Some(TypeId::I32) => "i32".into(),
            Some(TypeId::FLOAT) => "f32".into(),
            Some(ty) => suffix(types, ty).to_string().into(),
        }
    }

    fn spell(&self, types: &Types) -> String {
        [Self::PREFIX, self.stem, &self.middle(types), self.end].concat()
    }

    fn matches(&self, types: &Types, name: &str) -> bool {
        let middle =
            || name.strip_prefix(Self::PREFIX)?.strip_prefix(self.stem)?.strip_suffix(self.end);
        middle().is_some_and(|middle| middle == self.middle(types))
    }
}

/// The shapes of the result, the opcode and the operands. `overload` has a type for each variable.
///
/// A row of a constant buffer holds eight native 16-bit values, but four of `min_precision`.
pub(super) fn shapes(
    types: &Types,
    op: &Op,
    overload: &[TypeId],
    min_precision: bool,
) -> impl Iterator<Item = Shape> {
    op_types(op).map(move |ty| shape(types, ty, overload, min_precision))
}

fn op_types(op: &Op) -> impl Iterator<Item = OpType> {
    let operands = op.operands().iter().map(|operand| operand.ty());
    [op.result(), OpType::Scalar(Scalar::I32)].into_iter().chain(operands)
}

/// The function type of `op`, and whether the structs that the module had already are as it needs them.
pub(super) fn make_op_type(module: &mut Module, op: &Op, overload: &[TypeId]) -> (TypeId, bool) {
    let mut types = SmallVec::<[_; 16]>::new();
    let mut fits = true;
    op_types(op).for_each(|ty| {
        let shape = shape(&module.types, ty, overload, false);
        let ty = shape.make(module);
        fits &= shape.has_fields_of(&module.types, ty);
        types.push(ty);
    });
    (module.types.function(types[0], &types[1..]), fits)
}

fn shape(types: &Types, ty: OpType, overload: &[TypeId], min_precision: bool) -> Shape {
    let scalar = |scalar| fixed(scalar).unwrap_or_default();
    let var = ty.variable().map_or(TypeId::VOID, |index| overload[index]);
    let member = |ty: OpType| ty.scalar().map_or(var, scalar);
    let named = |stem, end, fields| {
        let overload = ty.variable().map(|_| var);
        Shape::Struct(StructName { stem, overload, end }, fields)
    };
    match ty {
        OpType::Void => Shape::Is(TypeId::VOID),
        OpType::Scalar(lane) | OpType::Unsigned(lane) => Shape::Is(scalar(lane)),
        OpType::Var(_) | OpType::UserType | OpType::Object => match types[var] {
            Type::Pointer { pointee: Some(pointee), space } => Shape::Pointer(pointee, space),
            _ => Shape::Is(var),
        },
        OpType::Shared(_) => Shape::Pointer(var, GROUP_SHARED),
        OpType::PerLane(lane) => match types.lanes(var) {
            Some(count) => Shape::Vector(scalar(lane), count),
            None => Shape::Is(scalar(lane)),
        },
        OpType::Element => Shape::Is(types.scalar(var)),
        OpType::ResRet => {
            let mut fields = smallvec![var; if types.lanes(var).is_some() { 1 } else { 4 }];
            SmallVec::push(&mut fields, TypeId::I32);
            named("ResRet.", "", fields)
        }
        OpType::CBufRet => match types.bits(var) {
            Some(64) => named("CBufRet.", "", smallvec![var; 2]),
            Some(16) if !min_precision => named("CBufRet.", ".8", smallvec![var; 8]),
            _ => named("CBufRet.", "", smallvec![var; 4]),
        },
        OpType::FloatPointer => Shape::Pointer(TypeId::FLOAT, 0),
        OpType::Vector(vector) => Shape::Vector(member(vector.element()), vector.lanes()),
        OpType::Struct(record) => {
            named(record.ir_name(), "", record.fields().iter().copied().map(member).collect())
        }
        _ => Shape::Is(TypeId::VOID),
    }
}

impl Module {
    /// The type of an operand that does not depend on the overload.
    pub(crate) fn fixed_op_type(&mut self, ty: OpType) -> TypeId {
        self.op_type(ty, &[])
    }

    /// The type of an operand at `overload`.
    pub(crate) fn op_type(&mut self, ty: OpType, overload: &[TypeId]) -> TypeId {
        shape(&self.types, ty, overload, false).make(self)
    }
}

impl Shape {
    pub fn describes(&self, types: &Types, ty: TypeId) -> bool {
        match *self {
            Self::Is(expected) => ty == expected,
            Self::Vector(lane, count) => types[ty] == Type::Vector(lane, count),
            Self::Pointer(pointee, space) => {
                types.space(ty) == Some(space) && types.pointee(ty).is_none_or(|to| to == pointee)
            }
            Self::Struct(ref name, _) => {
                types.struct_name(ty).is_some_and(|found| name.matches(types, found))
                    && self.has_fields_of(types, ty)
            }
        }
    }

    fn has_fields_of(&self, types: &Types, ty: TypeId) -> bool {
        let Self::Struct(_, fields) = self else { return true };
        types.fields(ty).is_some_and(|found| match (&fields[..], &found.types[..]) {
            ([], &[only]) => Self::Pointer(TypeId::I8, 0).describes(types, only),
            (expected, found) => !found.is_empty() && expected == found,
        })
    }

    pub fn make(&self, module: &mut Module) -> TypeId {
        match *self {
            Self::Is(ty) => ty,
            Self::Vector(lane, count) => module.types.vector(lane, count),
            Self::Pointer(pointee, space) => module.pointer_to(pointee, space),
            Self::Struct(ref name, ref fields) => {
                let fields = match &fields[..] {
                    [] => Fields::new(&[module.pointer_to(TypeId::I8, 0)]),
                    fields => Fields::new(fields),
                };
                module.types.define(&name.spell(&module.types), fields)
            }
        }
    }
}
