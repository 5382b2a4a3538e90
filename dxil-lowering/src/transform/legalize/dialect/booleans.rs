//! DXIL has only logic on `i1`, and some devices get a `trunc` to it wrong.

use crate::ir::{BinaryOp, CastOp, Editor, IntPredicate, TypeId, Value};

pub(super) fn arithmetic(editor: &mut Editor, op: BinaryOp, left: Value, right: Value) -> Value {
    use BinaryOp::*;
    match op {
        Add | Sub => editor.binary(Xor, left, right),
        Mul => editor.binary(And, left, right),
        URem | SRem => editor.int(TypeId::I1, 0),
        // The only divisor that LLVM allows is 1, and the only shift 0.
        _ => left,
    }
}

/// An ordered comparison. With a sign, `true` is -1 and so the lesser.
pub(super) fn compare(
    editor: &mut Editor,
    order: IntPredicate,
    left: Value,
    right: Value,
) -> Value {
    use IntPredicate::*;
    let [clear, set] = match order {
        Ult | Ule | Sgt | Sge => [left, right],
        _ => [right, left],
    };
    let is_strict = matches!(order, Ult | Ugt | Slt | Sgt);

    let is_clear = editor.binary_int(BinaryOp::Xor, clear, 1);
    editor.binary(if is_strict { BinaryOp::And } else { BinaryOp::Or }, is_clear, set)
}

pub(super) fn cast(editor: &mut Editor, op: CastOp, value: Value) -> Value {
    let bit = match op {
        CastOp::Trunc => editor.binary_int(BinaryOp::And, value, 1),
        _ => editor.cast(op, value, TypeId::I32),
    };
    let zero = editor.int(editor.type_of(bit), 0);
    editor.icmp(IntPredicate::Ne, bit, zero)
}
