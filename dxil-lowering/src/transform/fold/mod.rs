//! The value of an instruction, where its operands alone give it away.
//!
//! Nothing is folded that a GPU could compute differently: division by zero, shifts by the width or
//! more, conversions out of range, arithmetic on NaNs or subnormal numbers, and rounding to `half`
//! other than in native arithmetic. `undef` and `poison` may be anything, and are read as zero.

mod calls;
mod scalar;

use std::cmp::Ordering;

use dxil_ops::Table;

use self::scalar::{Scalar, float, from_bits, is_fixed, ordinary_float};
use crate::ir::{
    BinaryOp, CastOp, ConstId, FloatPredicate, IntPredicate, Kind, Module, TypeId, Value,
    sign_extend, truncate,
};

/// As [`fold`], and also for a call of which `table` says what it computes.
pub(crate) fn fold_with_calls(
    module: &mut Module,
    table: &Table,
    kind: Kind,
    ty: TypeId,
    operands: &[Value],
) -> Option<Value> {
    match kind {
        Kind::Call { callee, .. } => {
            calls::fold_call(module, table, callee, ty, operands).map(Value::from)
        }
        _ => fold(module, kind, ty, operands),
    }
}

/// A constant, or one of `operands`, that equals an instruction with a result of type `ty`.
pub(crate) fn fold(
    module: &mut Module,
    kind: Kind,
    ty: TypeId,
    operands: &[Value],
) -> Option<Value> {
    let constant = match (kind, operands) {
        (Kind::Binary(op), &[left, right]) if op.is_float() => {
            let result = float_binary(op, float(module, left)?, float(module, right)?);
            let rounded = ordinary_float(module, ty, result)?;
            (is_fixed(module, rounded, result) || module.has_native_16_bits()).then_some(rounded)?
        }
        (Kind::Binary(op), &[left, right]) => return int_binary(module, op, ty, left, right),
        (Kind::FNeg, &[value]) => {
            let value = Scalar::of(module, value)?;
            from_bits(module, ty, value.bits ^ (1 << (value.width - 1)))
        }
        (Kind::Cast(op), &[value]) => cast(module, op, value, ty)?,
        (Kind::ICmp(predicate), &[left, right]) if ty == TypeId::I1 => {
            let holds = compare_ints(module, predicate, left, right)?;
            module.int(ty, holds)
        }
        (Kind::FCmp(predicate), &[left, right]) => {
            let order = float(module, left)?.partial_cmp(&float(module, right)?)?;
            module.int(ty, compare_floats(predicate, order))
        }
        (Kind::Select, &[condition, yes, no]) => return select(module, ty, condition, yes, no),
        (Kind::Freeze, &[value]) => {
            let bits = Scalar::of(module, value)?.bits;
            from_bits(module, ty, bits)
        }
        (Kind::ExtractElement | Kind::ExtractValue, [whole, path @ ..]) => {
            let member =
                |whole, &index| module.as_int(index).and_then(|at| module.member(whole, at));
            path.iter().try_fold(whole.as_const()?, member)?
        }
        _ => return None,
    };
    Some(constant.into())
}

/// The only block that a branch or switch with these operands can go to.
pub(super) fn fold_branch(module: &Module, kind: Kind, operands: &[Value]) -> Option<Value> {
    let condition = Scalar::of(module, *operands.first()?).map(|condition| condition.bits);
    match (kind, operands) {
        (Kind::Br, &[_, yes, no]) if yes == no => Some(yes),
        (Kind::Br, &[_, yes, no]) => Some(if condition? == 0 { no } else { yes }),
        (Kind::Switch, [_, default, cases @ ..]) => {
            let mut cases = cases.chunks_exact(2);
            if condition.is_none() {
                return cases.all(|case| case[1] == *default).then_some(*default);
            }
            let label = |case: &[Value]| Scalar::of(module, case[0]).map(|label| label.bits);
            Some(cases.find(|case| label(case) == condition).map_or(*default, |case| case[1]))
        }
        _ => None,
    }
}

/// A double has over twice the digits of a float, so rounding its result again is exact.
fn float_binary(op: BinaryOp, left: f64, right: f64) -> f64 {
    match op {
        BinaryOp::FAdd => left + right,
        BinaryOp::FSub => left - right,
        BinaryOp::FMul => left * right,
        BinaryOp::FDiv => left / right,
        _ => left % right,
    }
}

fn int_binary(
    module: &mut Module,
    op: BinaryOp,
    ty: TypeId,
    left: Value,
    right: Value,
) -> Option<Value> {
    use BinaryOp::*;
    module.types.bits(ty)?;
    let (left, right, constant) = match (Scalar::of(module, left), Scalar::of(module, right)) {
        (Some(left), Some(right)) => {
            return Some(from_bits(module, ty, evaluate(op, left, right)?).into());
        }
        (None, Some(constant)) => (left, right, constant),
        (Some(constant), None) if is_associative(op) => (right, left, constant),
        _ if left == right && matches!(op, And | Or) => return Some(left),
        _ if left == right && matches!(op, Sub | Xor) => return Some(module.zero(ty).into()),
        _ => return None,
    };
    match (op, constant.bits, constant.signed()) {
        (Add | Sub | Or | Xor | Shl | LShr | AShr, 0, _) => Some(left),
        (Mul | UDiv | SDiv, 1, _) | (And, _, -1) => Some(left),
        (Mul | And, 0, _) | (URem | SRem, 1, _) => Some(module.zero(ty).into()),
        (Or, _, -1) => Some(right),
        _ => None,
    }
}

/// Whether neither the order nor the grouping of operands matters.
pub(super) fn is_associative(op: BinaryOp) -> bool {
    use BinaryOp::*;
    matches!(op, Add | Mul | And | Or | Xor)
}

fn evaluate(op: BinaryOp, left: Scalar, right: Scalar) -> Option<u128> {
    use BinaryOp::*;
    let a = left.bits;
    let b = right.bits;
    let shift = u32::try_from(b).ok().filter(|&shift| shift < left.width);
    let fits = |number: &i128| sign_extend(*number as u128, left.width) == *number;
    let quotient = || left.signed().checked_div(right.signed()).filter(fits);
    Some(match op {
        Add => a.wrapping_add(b),
        Sub => a.wrapping_sub(b),
        Mul => a.wrapping_mul(b),
        UDiv => a.checked_div(b)?,
        URem => a.checked_rem(b)?,
        SDiv => quotient()? as u128,
        SRem => (left.signed() - quotient()? * right.signed()) as u128,
        Shl => a << shift?,
        LShr => a >> shift?,
        AShr => (left.signed() >> shift?) as u128,
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        FAdd | FSub | FMul | FDiv | FRem => return None,
    })
}

fn cast(module: &mut Module, op: CastOp, value: Value, to: TypeId) -> Option<ConstId> {
    use CastOp::*;
    let scalar = Scalar::of(module, value)?;
    let width = module.types.bits(to)?;
    let bits = match op {
        Trunc | ZExt | Bitcast => scalar.bits,
        SExt => scalar.signed() as u128,
        FpTrunc | FpExt => {
            let number = float(module, value)?;
            let rounded = ordinary_float(module, to, number)?;
            return is_fixed(module, rounded, number).then_some(rounded);
        }
        UiToFp | SiToFp => {
            let int = if op == SiToFp { scalar.signed() } else { scalar.bits.try_into().ok()? };
            // Past 53 bits, the way through a double would round twice.
            let exact = int.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS;
            let rounded = exact.then(|| module.float(to, int as f64))?;
            return is_fixed(module, rounded, int as f64).then_some(rounded);
        }
        FpToUi | FpToSi => {
            let number = float(module, value).filter(|number| number.abs() < 1e30)? as i128;
            let bits = number as u128;
            let unsigned = number >= 0 && truncate(bits, width) == bits;
            let fits = if op == FpToSi { sign_extend(bits, width) == number } else { unsigned };
            fits.then_some(bits)?
        }
        PtrToInt | IntToPtr | AddrSpace => return None,
    };
    Some(from_bits(module, to, bits))
}

fn compare_ints(module: &Module, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
    use IntPredicate::*;
    let order = match (Scalar::of(module, a), Scalar::of(module, b)) {
        _ if a == b => Ordering::Equal,
        (Some(a), Some(b)) if matches!(predicate, Sgt | Sge | Slt | Sle) => {
            a.signed().cmp(&b.signed())
        }
        (a, b) => a?.bits.cmp(&b?.bits),
    };
    Some(satisfies(predicate, order))
}

/// Whether `predicate` holds of two integers that compare as `order`.
pub(super) fn satisfies(predicate: IntPredicate, order: Ordering) -> bool {
    use IntPredicate::*;
    match predicate {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Ugt | Sgt => order.is_gt(),
        Uge | Sge => order.is_ge(),
        Ult | Slt => order.is_lt(),
        Ule | Sle => order.is_le(),
    }
}

fn compare_floats(predicate: FloatPredicate, order: Ordering) -> bool {
    use FloatPredicate::*;
    match predicate {
        False | Uno => false,
        True | Ord => true,
        Oeq | Ueq => order.is_eq(),
        One | Une => order.is_ne(),
        Ogt | Ugt => order.is_gt(),
        Oge | Uge => order.is_ge(),
        Olt | Ult => order.is_lt(),
        Ole | Ule => order.is_le(),
    }
}

fn select(module: &Module, ty: TypeId, condition: Value, yes: Value, no: Value) -> Option<Value> {
    match Scalar::of(module, condition) {
        Some(condition) => Some(if condition.bits == 0 { no } else { yes }),
        None if yes == no || module.is_undef(no) => Some(yes),
        None if module.is_undef(yes) => Some(no),
        None => {
            let echoes = ty == TypeId::I1 && module.as_int(yes) == Some(1) && module.is_zero(no);
            echoes.then_some(condition)
        }
    }
}
