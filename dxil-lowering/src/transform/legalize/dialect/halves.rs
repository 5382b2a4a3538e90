//! The bits of a `half` at minimum precision. A device may hold it as a `float`, so they come from
//! the ops that pack and unpack one.

use dxil_ops::{OpCode, Table};

use crate::error::Result;
use crate::ir::{CastOp, Editor, Kind, TypeId, Value};

pub(super) fn to_bits(editor: &mut Editor, half: Value) -> Result<Value> {
    let float = editor.cast(CastOp::FpExt, half, TypeId::FLOAT);
    let packed = editor.op(OpCode::LegacyF32ToF16, &[], &[float])?;
    Ok(editor.cast(CastOp::Trunc, packed, TypeId::I16))
}

pub(super) fn from_bits(editor: &mut Editor, bits: Value) -> Result<Value> {
    // The op reads only the low half of its word.
    let cut = editor.body.definition(bits).filter(|cut| cut.kind == Kind::Cast(CastOp::Trunc));
    let source = cut.map_or(bits, |cut| cut.operands[0]);
    let word = editor.resize(CastOp::ZExt, source, TypeId::I32);

    let float = editor.op(OpCode::LegacyF16ToF32, &[], &[word])?;
    Ok(editor.cast(CastOp::FpTrunc, float, TypeId::HALF))
}

/// Whether `word` holds the bits of a half, and zeros above them.
pub(super) fn is_packed(editor: &Editor, table: &Table, word: Value) -> bool {
    let call = editor.body.definition(word).and_then(|inst| editor.module.op_call(table, inst));
    call.is_some_and(|call| call.code() == Some(OpCode::LegacyF32ToF16))
}
