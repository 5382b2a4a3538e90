//! Shortens chains of two integer instructions or casts, by letting the second bypass the first.

use super::fold::{fold, is_associative};
use crate::ir::{
    BinaryOp, Body, CastOp, Flags, Inst, InstId, IntPredicate, Kind, Module, TypeId, Value,
};

/// Improves an instruction in place, or returns the value that makes it needless.
pub(super) fn combine(module: &mut Module, body: &mut Body, id: InstId) -> Option<Value> {
    match body[id].kind {
        Kind::Binary(op) if !op.is_float() => gather_constants(module, body, id),
        Kind::Cast(op) => shorten_casts(module, body, id, op),
        Kind::ICmp(predicate) => test_of_widened_bool(module, body, id, predicate),
        _ => None,
    }
}

/// The flags go, as they were promises about the old operands.
fn reshape(inst: &mut Inst, kind: Kind, operands: &[Value]) {
    (inst.kind, inst.flags, inst.operands) = (kind, Flags::empty(), operands.into());
}

/// Reads `inst` as `value op constant`, where `op` is associative.
pub(super) fn with_constant(module: &mut Module, inst: &Inst) -> Option<(Value, BinaryOp, Value)> {
    let (Kind::Binary(op), &[left, right]) = (inst.kind, &inst.operands[..]) else { return None };
    match (op, module.as_signed(left), module.as_signed(right)) {
        (BinaryOp::Sub, _, Some(amount)) => {
            Some((left, BinaryOp::Add, module.int(inst.ty, -i128::from(amount)).into()))
        }
        (_, _, Some(_)) if is_associative(op) => Some((left, op, right)),
        (_, Some(_), _) if is_associative(op) => Some((right, op, left)),
        _ => None,
    }
}

/// `(x + 1) + 2` is `x + 3`, and likewise for products and bitwise operations.
fn gather_constants(module: &mut Module, body: &mut Body, id: InstId) -> Option<Value> {
    let (middle, op, last) = with_constant(module, &body[id])?;
    let inner = body.definition(middle)?;
    let (value, inner_op, first) = with_constant(module, inner)?;
    let adds = op == BinaryOp::Add && inner.flags.contains(Flags::DISJOINT);
    if inner_op != op && !adds {
        return None;
    }
    let kind = Kind::Binary(op);
    let ty = inner.ty;
    let both = fold(module, kind, ty, &[first, last])?;
    reshape(&mut body[id], kind, &[value, both]);
    fold(module, kind, ty, &[value, both])
}

fn shorten_casts(module: &Module, body: &mut Body, id: InstId, op: CastOp) -> Option<Value> {
    use CastOp::*;
    let middle = body[id].operands[0];
    let to = body[id].ty;
    if module.type_of(body, middle) == to {
        return Some(middle);
    }
    let inner = body.definition(middle)?;
    let Kind::Cast(inner_op) = inner.kind else { return None };
    let value = inner.operands[0];
    let from = module.type_of(body, value);
    let narrows = || Some(module.types.bits(to)? < module.types.bits(from)?);
    let direct = match (inner_op, op) {
        (ZExt | SExt, Trunc) if narrows()? => Trunc,
        (ZExt | SExt, Trunc) | (ZExt, ZExt | SExt) | (SExt, SExt) => inner_op,
        (Trunc, Trunc) | (Bitcast, Bitcast) => op,
        _ => return None,
    };
    if from == to {
        return Some(value);
    }
    reshape(&mut body[id], Kind::Cast(direct), &[value]);
    None
}

/// HLSL holds a `bool` in 32 bits, and compares it with zero at each use.
fn test_of_widened_bool(
    module: &mut Module,
    body: &mut Body,
    id: InstId,
    predicate: IntPredicate,
) -> Option<Value> {
    let widened = body.definition(body[id].operands[0])?;
    let extends = matches!(widened.kind, Kind::Cast(CastOp::ZExt | CastOp::SExt));
    let flag = *widened.operands.first().filter(|_| extends)?;
    if module.type_of(body, flag) != TypeId::I1 || !module.is_zero(body[id].operands[1]) {
        return None;
    }
    if predicate == IntPredicate::Eq {
        let all = module.int(TypeId::I1, 1).into();
        reshape(&mut body[id], Kind::Binary(BinaryOp::Xor), &[flag, all]);
    }
    (predicate == IntPredicate::Ne).then_some(flag)
}
