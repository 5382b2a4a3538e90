//! Interned constants. Each value has one form, so equal handles mean equal bits.

use half::f16;

use super::arena::{Arena, Id, id};
use super::{Flags, FunctionId, GlobalId, Kind, Module, OperandTable, Type, TypeId, Value};

id!(ConstId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Constant {
    pub ty: TypeId,
    pub kind: ConstKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ConstKind {
    /// Zero-extended from the type's width.
    Int(u128),
    /// The bits in the type's own format.
    Float(u64),
    /// `null`, `none` or `zeroinitializer`; never of an integer or floating-point type.
    Zero,
    Undef,
    Poison,
    /// The members of a struct, array, string or vector: not all zero, all `undef` or all `poison`.
    Aggregate(Box<[ConstId]>),
    Global(GlobalId),
    Function(FunctionId),
    /// A constant expression, with the operands of the instruction of that kind.
    Expression(Kind, Flags, Box<[ConstId]>),
}

/// The handles of some constants, which are quicker to find here than by their hashes.
#[derive(Clone)]
pub(super) struct UsualConstants {
    small_words: [Option<ConstId>; 256],
    /// Of the other integer types that every module has.
    tiny_ints: [[Option<ConstId>; 16]; 6],
    undefs: Arena<TypeId, Option<ConstId>>,
    poisons: Arena<TypeId, Option<ConstId>>,
}

impl Default for UsualConstants {
    fn default() -> Self {
        Self {
            small_words: [None; _],
            tiny_ints: <_>::default(),
            undefs: Arena::default(),
            poisons: Arena::default(),
        }
    }
}

impl UsualConstants {
    #[inline(always)]
    fn int(&mut self, ty: TypeId, value: i128) -> Option<&mut Option<ConstId>> {
        let value = usize::try_from(value).ok()?;
        match ty {
            TypeId::I32 => self.small_words.get_mut(value),
            _ => self.tiny_ints.get_mut(ty.index())?.get_mut(value),
        }
    }
}

/// The low `bits` of `value`.
pub(crate) fn truncate(value: u128, bits: u32) -> u128 {
    value & (u128::MAX >> (128 - bits))
}

/// The low `bits` of `value`, read as a signed number.
pub(crate) fn sign_extend(value: u128, bits: u32) -> i128 {
    (value << (128 - bits)) as i128 >> (128 - bits)
}

impl Module {
    /// Interns a constant that is already in its one form; the functions below see to that.
    pub(crate) fn constant(&mut self, ty: TypeId, kind: ConstKind) -> ConstId {
        self.constants.intern(Constant { ty, kind })
    }

    /// The low bits of `value` as the integer type `ty`.
    #[inline]
    pub(crate) fn int(&mut self, ty: TypeId, value: impl Into<i128>) -> ConstId {
        let value = value.into();
        let known = self.usual_constants.int(ty, value).and_then(|slot| *slot);
        known.unwrap_or_else(|| self.new_int(ty, value))
    }

    #[inline(never)]
    fn new_int(&mut self, ty: TypeId, value: i128) -> ConstId {
        let bits = self.types.bits(ty).unwrap_or(128);
        let id = self.constant(ty, ConstKind::Int(truncate(value as u128, bits)));
        self.usual_constants.int(ty, value).map_or(id, |slot| *slot.insert(id))
    }

    /// `value`, rounded to the floating-point type `ty`.
    pub(crate) fn float(&mut self, ty: TypeId, value: f64) -> ConstId {
        let bits = match ty {
            TypeId::HALF => round_to_half(value).to_bits().into(),
            TypeId::FLOAT => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        };
        self.constant(ty, ConstKind::Float(bits))
    }

    pub(crate) fn zero(&mut self, ty: TypeId) -> ConstId {
        let kind = match self.types[ty] {
            Type::Int(_) => ConstKind::Int(0),
            Type::Half | Type::Float | Type::Double => ConstKind::Float(0),
            _ => ConstKind::Zero,
        };
        self.constant(ty, kind)
    }

    pub(crate) fn undef(&mut self, ty: TypeId) -> ConstId {
        let known = *self.usual_constants.undefs.slot(ty);
        let id = known.unwrap_or_else(|| self.constant(ty, ConstKind::Undef));
        *self.usual_constants.undefs[ty].insert(id)
    }

    /// `poison` where the dialect has it, and else `undef`.
    pub(crate) fn poison(&mut self, ty: TypeId) -> ConstId {
        if self.is_dxil() {
            return self.undef(ty);
        }
        let known = *self.usual_constants.poisons.slot(ty);
        let id = known.unwrap_or_else(|| self.constant(ty, ConstKind::Poison));
        *self.usual_constants.poisons[ty].insert(id)
    }

    pub(crate) fn aggregate(&mut self, ty: TypeId, members: &[ConstId]) -> ConstId {
        let all =
            |kind: ConstKind| members.iter().all(|&member| self.constants[member].kind == kind);
        let kind = if members.iter().all(|&member| self.is_zero(member)) {
            ConstKind::Zero
        } else if all(ConstKind::Undef) {
            ConstKind::Undef
        } else if all(ConstKind::Poison) {
            ConstKind::Poison
        } else {
            ConstKind::Aggregate(members.into())
        };
        self.constant(ty, kind)
    }

    pub(crate) fn global_address(&mut self, id: GlobalId) -> ConstId {
        let ty = self.pointer_to(self.globals[id].ty, self.globals[id].space);
        self.constant(ty, ConstKind::Global(id))
    }

    pub(crate) fn function_address(&mut self, id: FunctionId) -> ConstId {
        let ty = self.pointer_to(self.functions[id].ty, 0);
        self.constant(ty, ConstKind::Function(id))
    }

    /// One member of a constant struct, array or vector, unless that is an expression.
    pub(crate) fn member(&mut self, id: ConstId, index: u64) -> Option<ConstId> {
        let Constant { ty, kind } = &self.constants[id];
        let member =
            self.types.member(*ty, index).filter(|_| Some(index) < self.types.member_count(*ty))?;
        match kind {
            ConstKind::Aggregate(members) => members.get(index as usize).copied(),
            ConstKind::Zero => Some(self.zero(member)),
            ConstKind::Undef | ConstKind::Poison => Some(self.constant(member, kind.clone())),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn const_kind(&self, value: impl Into<Value>) -> Option<&ConstKind> {
        value.into().as_const().map(|id| &self.constants[id].kind)
    }

    /// An integer constant that fits 64 bits, read as unsigned.
    #[inline]
    pub(crate) fn as_int(&self, value: impl Into<Value>) -> Option<u64> {
        match self.const_kind(value)? {
            ConstKind::Int(int) => (*int).try_into().ok(),
            _ => None,
        }
    }

    /// As [`Self::as_int`], or of a vector whose lanes are all that integer.
    pub(crate) fn as_uniform_int(&self, id: ConstId) -> Option<u64> {
        match &self.constants[id].kind {
            ConstKind::Zero => Some(0),
            ConstKind::Aggregate(lanes) if lanes.iter().all(|&lane| lane == lanes[0]) => {
                self.as_int(lanes[0])
            }
            _ => self.as_int(id),
        }
    }

    /// An integer constant that fits 64 bits, read as signed.
    pub(crate) fn as_signed(&self, value: impl Into<Value>) -> Option<i64> {
        match self.constants[value.into().as_const()?] {
            Constant { ty, kind: ConstKind::Int(int) } => {
                sign_extend(int, self.types.bits(ty)?).try_into().ok()
            }
            _ => None,
        }
    }

    pub(crate) fn as_float(&self, value: impl Into<Value>) -> Option<f64> {
        let Constant { ty, kind: ConstKind::Float(bits) } =
            self.constants[value.into().as_const()?]
        else {
            return None;
        };
        Some(match ty {
            TypeId::HALF => f16::from_bits(bits as u16).into(),
            TypeId::FLOAT => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        })
    }

    pub(crate) fn as_global(&self, value: impl Into<Value>) -> Option<GlobalId> {
        match self.const_kind(value)? {
            ConstKind::Global(id) => Some(*id),
            _ => None,
        }
    }

    /// Holds for the constants that are plain numbers, and for all operands that are not constant.
    pub(crate) fn numbers(&self) -> OperandTable<ConstId, bool> {
        let mut numbers = OperandTable::new(self.constants.len(), true);
        for id in self.constants.ids() {
            numbers[id] =
                matches!(self.constants[id].kind, ConstKind::Int(_) | ConstKind::Float(_));
        }
        numbers
    }

    /// Whether `value` is a constant with no bit set.
    pub(crate) fn is_zero(&self, value: impl Into<Value>) -> bool {
        matches!(
            self.const_kind(value),
            Some(ConstKind::Int(0) | ConstKind::Float(0) | ConstKind::Zero)
        )
    }

    /// Whether `value` is `undef` or `poison`.
    pub(crate) fn is_undef(&self, value: impl Into<Value>) -> bool {
        matches!(self.const_kind(value), Some(ConstKind::Undef | ConstKind::Poison))
    }
}

/// `f16::from_f64` may round twice, by way of `f32`. Rounding to odd first makes that harmless.
pub(crate) fn round_to_half(value: f64) -> f16 {
    const DROPPED: u64 = (1 << 29) - 1;
    let bits = value.to_bits();
    let sticky = if bits & DROPPED == 0 { 0 } else { DROPPED + 1 };
    f16::from_f32(f64::from_bits(bits & !DROPPED | sticky) as f32)
}
