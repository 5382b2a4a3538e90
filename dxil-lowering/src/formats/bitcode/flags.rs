//! The flags operand of an instruction.
//!
//! Each flag is a permission or a promise, so one that LLVM 3.7 lacks can be left out. One that is
//! narrower than 3.7's never turns into it: `reassoc` alone is not "unsafe algebra".

use crate::ir::{BinaryOp, CastOp, Flags, Kind};

/// Implies all the other fast-math bits.
const UNSAFE_ALGEBRA: Flags = Flags::FAST.difference(Flags::CONTRACT).difference(Flags::AFN);

/// Hands `convert` what each bit means for this kind of instruction, from the lowest. Each list
/// is then a constant to it, and no loop is left.
#[inline(always)]
fn with_meanings<T>(kind: Kind, convert: impl FnOnce(&'static [Flags]) -> T) -> T {
    use BinaryOp::*;
    match kind {
        Kind::Binary(FAdd | FSub | FMul | FDiv | FRem) | Kind::FCmp(_) => {
            convert(&[UNSAFE_ALGEBRA, Flags::NNAN, Flags::NINF, Flags::NSZ, Flags::ARCP])
        }
        Kind::Binary(Add | Sub | Mul | Shl) => convert(&[Flags::NUW, Flags::NSW]),
        Kind::Binary(UDiv | SDiv | LShr | AShr) => convert(&[Flags::EXACT]),
        _ => convert(&[]),
    }
}

/// The operand, unless it would be 0 and so is left out.
#[inline]
pub(super) fn encode(kind: Kind, flags: Flags) -> Option<u64> {
    let add = |bits: u64, &meaning: &Flags| bits << 1 | u64::from(flags.contains(meaning));
    Some(with_meanings(kind, |meanings| meanings.iter().rfold(0, add))).filter(|&bits| bits != 0)
}

#[inline(always)]
pub(super) fn decode(kind: Kind, bits: u64) -> Flags {
    with_meanings(kind, |meanings| match meanings {
        [UNSAFE_ALGEBRA, ..] if bits & 1 == 1 => Flags::FAST,
        _ => meant(meanings, bits),
    })
}

#[inline(always)]
fn meant(meanings: &[Flags], bits: u64) -> Flags {
    let set = meanings.iter().zip(0..).filter(|&(_, bit)| bits >> bit & 1 == 1);
    set.fold(Flags::empty(), |flags, (&meaning, _)| flags | meaning)
}

/// The flags of LLVM 15 to 23.
pub(super) fn decode_modern(kind: Kind, bits: u64) -> Flags {
    use {BinaryOp::*, CastOp::*, Flags as F};
    const FAST_MATH: &[Flags] =
        &[F::FAST, F::NNAN, F::NINF, F::NSZ, F::ARCP, F::CONTRACT, F::AFN, F::REASSOC];
    let meanings: &[Flags] = match kind {
        _ if bits == 0 => &[],
        Kind::Cast(UiToFp) => {
            return decode_modern(Kind::Cast(ZExt), bits) | decode_modern(Kind::FNeg, bits >> 1);
        }
        Kind::Binary(op) if op.is_float() => FAST_MATH,
        Kind::FNeg | Kind::FCmp(_) | Kind::Select | Kind::Phi | Kind::Call { .. } => FAST_MATH,
        Kind::Cast(FpTrunc | FpExt | SiToFp) => FAST_MATH,
        Kind::Cast(Trunc) => &[F::NUW, F::NSW],
        Kind::Cast(ZExt) => &[F::NNEG],
        Kind::Binary(Or) => &[F::DISJOINT],
        Kind::ICmp(_) => &[F::SAMESIGN],
        // Text leaves out the `nusw` that `inbounds` implies.
        Kind::Gep { .. } if bits & 1 == 1 => &[F::INBOUNDS, F::INBOUNDS, F::NUW],
        Kind::Gep { .. } => &[F::INBOUNDS, F::NUSW, F::NUW],
        _ => return decode(kind, bits),
    };
    meant(meanings, bits)
}
