//! Constants as numbers to compute with, and back.

use crate::ir::{ConstId, ConstKind, Module, TypeId, Value, sign_extend};

/// An integer or floating-point constant.
#[derive(Clone, Copy)]
pub(super) struct Scalar {
    pub bits: u128,
    pub width: u32,
}

impl Scalar {
    pub fn of(module: &Module, value: Value) -> Option<Self> {
        let constant = &module.constants[value.as_const()?];
        let bits = match constant.kind {
            ConstKind::Int(bits) => bits,
            ConstKind::Float(bits) => bits.into(),
            ConstKind::Undef | ConstKind::Poison => 0,
            _ => return None,
        };
        Some(Self { bits, width: module.types.bits(constant.ty)? })
    }

    pub fn signed(self) -> i128 {
        sign_extend(self.bits, self.width)
    }
}

pub(super) fn from_bits(module: &mut Module, ty: TypeId, bits: u128) -> ConstId {
    if ty.is_float() {
        module.constant(ty, ConstKind::Float(bits as u64))
    } else {
        module.int(ty, bits as i128)
    }
}

/// A constant that is neither a NaN nor subnormal.
pub(super) fn float(module: &Module, value: Value) -> Option<f64> {
    let least_normal = match module.constants[value.as_const()?].ty {
        TypeId::HALF => half::f16::MIN_POSITIVE.into(),
        TypeId::FLOAT => f32::MIN_POSITIVE.into(),
        TypeId::DOUBLE => f64::MIN_POSITIVE,
        _ => return None,
    };
    let number = if module.is_undef(value) { 0.0 } else { module.as_float(value)? };
    (number == 0.0 || number.abs() >= least_normal).then_some(number)
}

pub(super) fn ordinary_float(module: &mut Module, ty: TypeId, number: f64) -> Option<ConstId> {
    let rounded = module.float(ty, number);
    float(module, rounded.into()).map(|_| rounded)
}

/// Whether every device makes `rounded` of `number`. How to round to a `half` is up to each.
pub(super) fn is_fixed(module: &Module, rounded: ConstId, number: f64) -> bool {
    module.constants[rounded].ty != TypeId::HALF || module.as_float(rounded) == Some(number)
}
