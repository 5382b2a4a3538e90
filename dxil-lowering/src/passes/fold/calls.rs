//! Calls on constants, for the ops that loop bounds are made of and whose result is exact.

use dxil_ops::OpCode::{self, *};
use dxil_ops::TABLE;

use super::{Scalar, float, from_bits, ordinary_float};
use crate::ir::{ConstId, FunctionId, Module, TypeId, Value};

/// The intrinsics that compute what one of those ops does.
const INTRINSICS: [(&str, OpCode); 22] = [
    ("llvm.smax", IMax),
    ("llvm.smin", IMin),
    ("llvm.umax", UMax),
    ("llvm.umin", UMin),
    ("llvm.dx.imad", IMad),
    ("llvm.dx.umad", UMad),
    ("llvm.ctpop", Countbits),
    ("llvm.bitreverse", Bfrev),
    ("llvm.dx.firstbitlow", FirstbitLo),
    ("llvm.dx.firstbituhigh", FirstbitHi),
    ("llvm.dx.firstbitshigh", FirstbitSHi),
    ("llvm.fabs", FAbs),
    ("llvm.maxnum", FMax),
    ("llvm.minnum", FMin),
    ("llvm.dx.saturate", Saturate),
    ("llvm.roundeven", Round_ne),
    ("llvm.floor", Round_ni),
    ("llvm.ceil", Round_pi),
    ("llvm.trunc", Round_z),
    ("llvm.sqrt", Sqrt),
    ("llvm.exp2", Exp),
    ("llvm.log2", Log),
];

pub(super) fn fold_call(
    module: &mut Module,
    callee: FunctionId,
    ty: TypeId,
    operands: &[Value],
) -> Option<ConstId> {
    module.types.bits(ty)?;
    if operands.iter().any(|operand| operand.as_const().is_none()) {
        return None;
    }
    let (op, args) = operation(module, callee, operands)?;
    if ty.is_float() {
        let args: Vec<f64> = args.iter().map(|&arg| float(module, arg)).collect::<Option<_>>()?;
        return ordinary_float(module, ty, on_floats(op, &args)?);
    }
    let args: Vec<_> = args.iter().map(|&arg| Scalar::of(module, arg)).collect::<Option<_>>()?;
    Some(from_bits(module, ty, on_ints(op, &args)?))
}

fn operation<'a>(
    module: &Module,
    callee: FunctionId,
    operands: &'a [Value],
) -> Option<(OpCode, &'a [Value])> {
    if module.is_op_function(callee) {
        let (&opcode, args) = operands.split_first()?;
        let op = TABLE.get(module.as_int(opcode)?.try_into().ok()?)?;
        return Some((OpCode::of(op)?, args));
    }
    let name = TABLE.rule_name(module.function_name(callee))?;
    INTRINSICS.iter().find(|(known, _)| *known == name).map(|&(_, op)| (op, operands))
}

fn on_ints(op: OpCode, args: &[Scalar]) -> Option<u128> {
    const NO_BIT: u128 = u128::MAX;
    let from_top = |bits: u128, width: u32| match bits << (128 - width) {
        0 => NO_BIT,
        aligned => aligned.leading_zeros().into(),
    };
    Some(match (op, args) {
        (IMax, [a, b]) => a.signed().max(b.signed()) as u128,
        (IMin, [a, b]) => a.signed().min(b.signed()) as u128,
        (UMax, [a, b]) => a.bits.max(b.bits),
        (UMin, [a, b]) => a.bits.min(b.bits),
        (IMad | UMad, [a, b, c]) => a.bits.wrapping_mul(b.bits).wrapping_add(c.bits),
        // At minimum precision, a GPU may hold an `i16` in more bits.
        (_, [a]) if a.width < 32 => return None,
        (Countbits, [a]) => a.bits.count_ones().into(),
        (Bfrev, [a]) => a.bits.reverse_bits() >> (128 - a.width),
        (FirstbitLo, [a]) if a.bits == 0 => NO_BIT,
        (FirstbitLo, [a]) => a.bits.trailing_zeros().into(),
        (FirstbitSHi, [a]) if a.signed() < 0 => from_top(!a.bits, a.width),
        (FirstbitHi | FirstbitSHi, [a]) => from_top(a.bits, a.width),
        _ => return None,
    })
}

fn on_floats(op: OpCode, args: &[f64]) -> Option<f64> {
    let power_of_two = |exponent: f64| {
        let is_exact = exponent.fract() == 0.0 && exponent.abs() < 1023.0;
        is_exact.then(|| f64::from_bits(((exponent as i64 + 1023) as u64) << 52))
    };
    match (op, args) {
        (FAbs, [a]) => Some(a.abs()),
        // Which of two zeros results is up to the GPU.
        (FMax | FMin, [a, b]) if a == b && a.to_bits() != b.to_bits() => None,
        (Saturate, [a]) if a.to_bits() == (-0f64).to_bits() => None,
        (FMax, &[a, b]) => Some(a.max(b)),
        (FMin, &[a, b]) => Some(a.min(b)),
        (Saturate, [a]) => Some(a.clamp(0.0, 1.0)),
        (Round_ne, [a]) => Some(a.round_ties_even()),
        (Round_ni, [a]) => Some(a.floor()),
        (Round_pi, [a]) => Some(a.ceil()),
        (Round_z, [a]) => Some(a.trunc()),
        (Sqrt, &[a]) => {
            Some(a.sqrt()).filter(|root| root.fract() == 0.0 && a < 1e15 && root * root == a)
        }
        (Exp, &[a]) => power_of_two(a),
        (Log, &[a]) => Some(a.log2().round() + 0.0).filter(|&log| power_of_two(log) == Some(a)),
        _ => None,
    }
}
