//! Conversions between floats and 64-bit integers that are held as two words. Each rounds once.

use dxil_ops::OpCode;

use super::arithmetic::{self, Words};
use crate::error::Result;
use crate::ir::{BinaryOp, CastOp, Editor, FloatPredicate, IntPredicate, Kind, TypeId, Value};

const WORD: f64 = (1u64 << 32) as f64;

/// `ty` is `float` or `double`.
pub(super) fn to_float(
    editor: &mut Editor,
    words: Words,
    is_signed: bool,
    ty: TypeId,
) -> Result<Value> {
    if is_signed {
        let sign = editor.folded_int(BinaryOp::AShr, words[1], 31);
        let magnitude = arithmetic::with_sign(editor, sign, words);
        let magnitude = to_float(editor, magnitude, false, ty)?;
        let is_negative = editor.cast(CastOp::Trunc, sign, TypeId::I1);
        return Ok(negate_if(editor, is_negative, magnitude));
    }
    let low = editor.cast(CastOp::UiToFp, words[0], ty);
    if ty == TypeId::DOUBLE {
        let high = editor.cast(CastOp::UiToFp, words[1], ty);
        let high = editor.scale(high, WORD);
        return Ok(editor.binary(BinaryOp::FAdd, high, low));
    }

    // The top 32 bits round as all do, once the last of them says whether any other is set.
    let zeros = editor.op(OpCode::FirstbitHi, &[TypeId::I32], &[words[1]])?;
    let zeros = editor.binary_int(BinaryOp::And, zeros, 31);
    let top = editor.funnel(BinaryOp::Shl, words[1], words[0], zeros);
    let rest = editor.binary(BinaryOp::Shl, words[0], zeros);
    let zero = editor.i32(0);
    let is_inexact = editor.icmp(IntPredicate::Ne, rest, zero);
    let sticky = editor.cast(CastOp::ZExt, is_inexact, TypeId::I32);
    let top = editor.binary(BinaryOp::Or, top, sticky);
    let top = editor.cast(CastOp::UiToFp, top, ty);

    let word_bits = editor.i32((WORD as f32).to_bits());
    let lost = editor.binary_int(BinaryOp::Shl, zeros, f32::MANTISSA_DIGITS - 1);
    let power = editor.binary(BinaryOp::Sub, word_bits, lost);
    let power = editor.cast(CastOp::Bitcast, power, ty);
    let large = editor.binary(BinaryOp::FMul, top, power);
    let is_small = editor.icmp(IntPredicate::Eq, words[1], zero);
    Ok(editor.select(is_small, low, large))
}

pub(super) fn from_float(editor: &mut Editor, value: Value, is_signed: bool) -> Words {
    let ty = editor.type_of(value);
    if is_signed {
        let zero = editor.module.zero(ty).into();
        let is_negative = editor.emit(Kind::FCmp(FloatPredicate::Olt), TypeId::I1, &[value, zero]);
        let magnitude = negate_if(editor, is_negative, value);
        let magnitude = from_float(editor, magnitude, false);
        let sign = editor.cast(CastOp::SExt, is_negative, TypeId::I32);
        return arithmetic::with_sign(editor, sign, magnitude);
    }

    // The high word has no more digits than `value`, so taking it away is exact.
    let lowered = editor.scale(value, 1.0 / WORD);
    let high = editor.cast(CastOp::FpToUi, lowered, TypeId::I32);
    let taken = editor.cast(CastOp::UiToFp, high, ty);
    let taken = editor.scale(taken, WORD);
    let rest = editor.binary(BinaryOp::FSub, value, taken);
    [editor.cast(CastOp::FpToUi, rest, TypeId::I32), high][..].into()
}

fn negate_if(editor: &mut Editor, condition: Value, value: Value) -> Value {
    let negated = editor.scale(value, -1.0);
    editor.select(condition, negated, value)
}
