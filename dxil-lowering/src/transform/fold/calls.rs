//! Calls on constants, where the row of the op says what it computes and the result is exact.

use dxil_ops::model::Eval::{self, *};
use dxil_ops::model::{Body, Instruction, Step};
use dxil_ops::{Op, Rule, Table};

use super::scalar::{Scalar, float, from_bits, is_fixed, ordinary_float};
use crate::ir::{ConstId, FunctionId, Module, TypeId, Value, truncate};
use crate::transform::lower::is_library_rule;

pub(super) fn fold_call(
    module: &mut Module,
    table: &Table,
    callee: FunctionId,
    ty: TypeId,
    operands: &[Value],
) -> Option<ConstId> {
    module.types.bits(ty)?;
    if operands.iter().any(|operand| operand.as_const().is_none()) {
        return None;
    }
    let (op, args) = match module.is_op_function(callee) {
        true => (table.get(module.as_int(*operands.first()?)?.try_into().ok()?)?, &operands[1..]),
        false => (op_of_function(module, table, callee, ty, operands)?, operands),
    };
    let eval = op.eval()?;

    if let (IsNan | IsInfinite | IsFinite, &[arg]) = (eval, args) {
        let value = module.as_float(arg)?;
        let holds = [
            (IsNan, value.is_nan()),
            (IsInfinite, value.is_infinite()),
            (IsFinite, value.is_finite()),
        ];
        return Some(module.int(ty, holds.contains(&(eval, true))));
    }
    if ty.is_float() {
        let args: Vec<f64> = args.iter().map(|&arg| float(module, arg)).collect::<Option<_>>()?;
        return match on_floats(eval, &args)? {
            result if result.is_nan() => Some(module.float(ty, result)),
            result => ordinary_float(module, ty, result).filter(|&it| is_fixed(module, it, result)),
        };
    }
    let args: Vec<_> = args.iter().map(|&arg| Scalar::of(module, arg)).collect::<Option<_>>()?;
    Some(from_bits(module, ty, on_ints(eval, &args)?))
}

/// The op that lowering would make of a call, if that is sure and it would make no more.
fn op_of_function(
    module: &Module,
    table: &Table,
    callee: FunctionId,
    ty: TypeId,
    args: &[Value],
) -> Option<&'static Op> {
    module.functions[callee].body.is_none().then_some(())?;
    let rules = table.rule_layers(table.rule_name(module.function_name(callee))?).next()?;

    let types = module.signature(callee).params.iter().chain([&ty]);
    let types: Vec<_> = types.map(|&ty| module.types.as_scalar(ty)).collect::<Option<_>>()?;
    let may_match = |rule: &&Rule| {
        let expected = rule.params().iter().map(|param| param.ty());
        let expected = expected.chain(rule.results().iter().map(|output| output.ty()));
        let pairs = expected.zip(&types).filter_map(|(ty, &found)| Some((ty?, found)));
        rule.params().len() == args.len() && rule.bind(&pairs.collect::<Vec<_>>(), false).is_some()
    };
    let [rule] = rules.iter().filter(may_match).collect::<Vec<_>>()[..] else { return None };
    // The call may be one that is not to be taken for the library's.
    (!is_library_rule(rule)).then_some(())?;
    table.stand_in(table.op_in_rule(rule, forwarded_opcode(rule)?)?)
}

/// The op that `rule` hands its operands to, if it only resizes the result besides.
fn forwarded_opcode(rule: &Rule) -> Option<u32> {
    let Body::Steps(program) = rule.body() else { return None };
    let [Step::Op(opcode, _, operands), rest @ ..] = program.steps() else { return None };
    let count = rule.params().len() as u16;

    let result = match *rest {
        [] => count,
        [Step::Instruction(Instruction::UCast, _, &[value])] if value == count => count + 1,
        _ => return None,
    };
    let forwards = operands.iter().copied().eq(0..count) && program.outputs() == [result];
    (forwards && rule.is_general()).then_some(*opcode)
}

/// The result has no bit set above the width of the op's own.
fn on_ints(eval: Eval, args: &[Scalar]) -> Option<u128> {
    const NO_BIT: u128 = u32::MAX as u128;
    let from_top = |bits: u128, width: u32| match bits << (128 - width) {
        0 => NO_BIT,
        aligned => aligned.leading_zeros().into(),
    };
    Some(match (eval, args) {
        (SMax, [a, b]) => truncate(a.signed().max(b.signed()) as u128, a.width),
        (SMin, [a, b]) => truncate(a.signed().min(b.signed()) as u128, a.width),
        (UMax, [a, b]) => a.bits.max(b.bits),
        (UMin, [a, b]) => a.bits.min(b.bits),
        (MulAdd, [a, b, c]) => truncate(a.bits.wrapping_mul(b.bits).wrapping_add(c.bits), a.width),
        // At minimum precision, a GPU may hold an `i16` in more bits.
        (_, [a]) if a.width < 32 => return None,
        (CountBits, [a]) => a.bits.count_ones().into(),
        (ReverseBits, [a]) => a.bits.reverse_bits() >> (128 - a.width),
        (LowestBit, [a]) if a.bits == 0 => NO_BIT,
        (LowestBit, [a]) => a.bits.trailing_zeros().into(),
        (HighestSignedBit, [a]) if a.signed() < 0 => from_top(!a.bits, a.width),
        (HighestBit | HighestSignedBit, [a]) => from_top(a.bits, a.width),
        _ => return None,
    })
}

fn on_floats(eval: Eval, args: &[f64]) -> Option<f64> {
    let power_of_two = |exponent: f64| {
        let is_exact = exponent.fract() == 0.0 && exponent.abs() < 1023.0;
        is_exact.then(|| f64::from_bits(((exponent as i64 + 1023) as u64) << 52))
    };
    match (eval, args) {
        (Abs, [a]) => Some(a.abs()),
        // Which of two zeros results is up to the GPU.
        (FMax | FMin, [a, b]) if a == b && a.to_bits() != b.to_bits() => None,
        (Saturate, [a]) if a.to_bits() == (-0f64).to_bits() => None,
        (FMax, &[a, b]) => Some(a.max(b)),
        (FMin, &[a, b]) => Some(a.min(b)),
        (Saturate, [a]) => Some(a.clamp(0.0, 1.0)),
        (RoundEven, [a]) => Some(a.round_ties_even()),
        (Floor, [a]) => Some(a.floor()),
        (Ceil, [a]) => Some(a.ceil()),
        (Trunc, [a]) => Some(a.trunc()),
        (Sqrt, &[a]) => {
            Some(a.sqrt()).filter(|root| root.fract() == 0.0 && a < 1e15 && root * root == a)
        }
        (Exp2, &[a]) => power_of_two(a),
        (Log2, &[f64::INFINITY]) => Some(f64::INFINITY),
        (Log2 | Asin | Acos | Derivative, [a]) if a.is_infinite() => Some(f64::NAN),
        (Log2, &[a]) => Some(a.log2().round() + 0.0).filter(|&log| power_of_two(log) == Some(a)),
        _ => None,
    }
}
