//! Takes apart the wide integers that only carry 32-bit words from one place to another.
//!
//! They come from copies and bit casts. Left in, they would make a shader need 64-bit integers of the
//! device although its source has none.

use dxil_ops::OpCode;

use crate::error::Result;
use crate::ir::{
    BinaryOp, Body, CastOp, ConstKind, Editor, Inst, Kind, Module, Outcome, TypeId, Value, rewrite,
};

/// The instructions that one word is looked for in.
const BUDGET: u32 = 48;

/// Says whether it may have changed anything. What it makes dead, it leaves.
pub(crate) fn split_into_words(module: &mut Module) -> Result<bool> {
    let mut changed = false;
    module.edit_bodies(|module, _, body| {
        if !body.iter().any(|(_, inst)| takes_words(module, body, inst)) {
            return Ok(());
        }
        changed = true;
        rewrite(module, body, |editor, id| {
            if !takes_words(editor.module, editor.body, &editor.body[id]) {
                return Ok(Outcome::Keep);
            }
            let (wide, ty) = (editor.body[id].operands[0], editor.body[id].ty);
            let mut word = |position: u32| word(editor, wide, position, &mut { BUDGET });
            Ok(match (word(0), (ty == TypeId::DOUBLE).then(|| word(1))) {
                (Some(low), None) => Outcome::Replace(editor.resize(CastOp::ZExt, low, ty)),
                (Some(low), Some(Some(high))) => {
                    Outcome::Replace(editor.op(OpCode::MakeDouble, &[ty], &[low, high])?)
                }
                _ => Outcome::Keep,
            })
        })
    })?;
    Ok(changed)
}

fn takes_words(module: &Module, body: &Body, inst: &Inst) -> bool {
    let source = || module.type_of(body, inst.operands[0]);
    match inst.kind {
        Kind::Cast(CastOp::Trunc) => {
            module.types.bits(inst.ty).is_some_and(|bits| bits <= 32)
                && module.types.bits(source()) > Some(32)
        }
        Kind::Cast(CastOp::Bitcast) => inst.ty == TypeId::DOUBLE && source() == TypeId::I64,
        _ => false,
    }
}

/// Word `position` of the integer `value`, if that can be had without the wide type.
fn word(editor: &mut Editor, value: Value, position: u32, budget: &mut u32) -> Option<Value> {
    *budget = budget.checked_sub(1)?;
    let bits = editor.module.types.bits(editor.type_of(value))?;
    if position >= bits.div_ceil(32) {
        return Some(editor.i32(0));
    }
    if bits <= 32 {
        return Some(editor.resize(CastOp::ZExt, value, TypeId::I32));
    }
    if let Some(&ConstKind::Int(constant)) = editor.module.const_kind(value) {
        return Some(editor.i32((constant >> (32 * position)) as u32));
    }
    let inst = editor.body.definition(value).filter(|_| bits % 32 == 0)?.clone();
    let mut of = |editor: &mut Editor, operand: usize, position: i64| match position.try_into() {
        Ok(position) => word(editor, inst.operands[operand], position, budget),
        Err(_) => Some(editor.i32(0)),
    };
    let position = i64::from(position);
    match inst.kind {
        Kind::Cast(CastOp::ZExt | CastOp::Trunc) => of(editor, 0, position),
        Kind::Cast(CastOp::Bitcast) if editor.type_of(inst.operands[0]) == TypeId::DOUBLE => {
            let halves = editor.op(OpCode::SplitDouble, &[TypeId::DOUBLE], &inst.operands).ok()?;
            Some(editor.extract(halves, position as u32))
        }
        Kind::Binary(op @ (BinaryOp::And | BinaryOp::Or | BinaryOp::Xor)) => {
            let (left, right) = (of(editor, 0, position)?, of(editor, 1, position)?);
            Some(editor.binary(op, left, right))
        }
        Kind::Select => {
            let (first, second) = (of(editor, 1, position)?, of(editor, 2, position)?);
            Some(editor.select(inst.operands[0], first, second))
        }
        Kind::Binary(op @ (BinaryOp::Shl | BinaryOp::LShr)) => {
            let by = editor.module.as_int(inst.operands[1]).filter(|&by| by < bits.into())? as i64;
            let first_bit = 32 * position + if op == BinaryOp::Shl { -by } else { by };
            let (from, skipped) = (first_bit.div_euclid(32), first_bit.rem_euclid(32));
            let low = of(editor, 0, from)?;
            if skipped == 0 {
                return Some(low);
            }
            let high = of(editor, 0, from + 1)?;
            let low = editor.binary_int(BinaryOp::LShr, low, skipped);
            let high = editor.binary_int(BinaryOp::Shl, high, 32 - skipped);
            Some(editor.binary(BinaryOp::Or, low, high))
        }
        _ => None,
    }
}
