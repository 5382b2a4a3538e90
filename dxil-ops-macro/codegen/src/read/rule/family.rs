//! Instructions, sorted by how their types relate.

use dxil_ops_model::{Instruction, Scalar};

pub enum Family {
    /// On floats, or on integers.
    Arithmetic(bool),
    Comparison(bool),
    Select,
    /// With the test of whether it goes from one type to another.
    Cast(fn(Scalar, Scalar) -> bool),
}

impl Family {
    pub fn of(instruction: Instruction) -> Self {
        use Instruction::*;
        use Scalar::{Float, Int};
        match instruction {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                Family::Arithmetic(false)
            }
            FAdd | FSub | FMul | FDiv | FRem => Family::Arithmetic(true),
            Eq | Ne | Ult | Ule | Ugt | Uge | Slt | Sle | Sgt | Sge => Family::Comparison(false),
            FOeq | FOne | FOlt | FOle | FOgt | FOge | FUne | FOrd | FUno => {
                Family::Comparison(true)
            }
            Select => Family::Select,
            Trunc => Family::Cast(|a, b| matches!((a, b), (Int(a), Int(b)) if a >= b)),
            ZExt | SExt => Family::Cast(|a, b| matches!((a, b), (Int(a), Int(b)) if a <= b)),
            UCast | SCast => Family::Cast(|a, b| !a.is_float() && !b.is_float()),
            FpTrunc => Family::Cast(|a, b| matches!((a, b), (Float(a), Float(b)) if a >= b)),
            FpExt => Family::Cast(|a, b| matches!((a, b), (Float(a), Float(b)) if a <= b)),
            FpToSi | FpToUi => Family::Cast(|a, b| a.is_float() && !b.is_float()),
            SiToFp | UiToFp => Family::Cast(|a, b| !a.is_float() && b.is_float()),
            Bitcast => Family::Cast(|a, b| a.bits() == b.bits()),
        }
    }
}

/// The position from which all operands have the type of the result.
pub fn first_like_result(instruction: Instruction) -> Option<usize> {
    match Family::of(instruction) {
        Family::Arithmetic(_) => Some(0),
        Family::Select => Some(1),
        Family::Comparison(_) | Family::Cast(_) => None,
    }
}
