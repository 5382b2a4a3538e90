//! The ops on 64-bit integers that can be done on two words.

use dxil_ops::model::Eval;

use super::arithmetic::{self, Words};
use crate::error::Result;
use crate::ir::{BinaryOp, Editor, IntPredicate, TypeId};

pub(super) fn can_split(eval: Eval) -> bool {
    use Eval::*;
    matches!(eval, SMax | SMin | UMax | UMin | CountBits | LowestBit | HighestBit | ReverseBits)
}

/// The result of `op`, which computes an `eval` that [`can_split`].
pub(super) fn call(
    editor: &mut Editor,
    op: &'static dxil_ops::Op,
    eval: Eval,
    args: &[Words],
) -> Result<Words> {
    if let [left, right] = args {
        let predicate = match eval {
            Eval::SMax => IntPredicate::Sgt,
            Eval::SMin => IntPredicate::Slt,
            Eval::UMax => IntPredicate::Ugt,
            _ => IntPredicate::Ult,
        };
        let wins = arithmetic::compare(editor, predicate, 64, left.clone(), right.clone());
        return Ok(arithmetic::select(editor, wins, left, right));
    }

    let low = editor.op(op, &[TypeId::I32], &[args[0][0]])?;
    let high = editor.op(op, &[TypeId::I32], &[args[0][1]])?;
    let (near, far) = match eval {
        Eval::ReverseBits => return Ok([high, low][..].into()),
        Eval::CountBits => return Ok([editor.binary(BinaryOp::Add, low, high)][..].into()),
        Eval::LowestBit => (low, high),
        _ => (high, low),
    };
    // A word without a bit gives all ones, and so loses to any position.
    let far = editor.binary_int(BinaryOp::Or, far, 32);
    let is_near = editor.icmp(IntPredicate::Ult, near, far);
    Ok([editor.select(is_near, near, far)][..].into())
}
