//! The flags operand of an instruction.
//!
//! Each flag is a permission or a promise, so one that LLVM 3.7 lacks can be left out. One that is
//! narrower than 3.7's never turns into it: `reassoc` alone is not "unsafe algebra".

use crate::ir::{BinaryOp, CastOp, Flags, Kind};

/// Implies all the other fast-math bits.
const UNSAFE_ALGEBRA: Flags = Flags::FAST.difference(Flags::CONTRACT).difference(Flags::AFN);

/// What each bit means for this kind of instruction, from the lowest.
fn meanings(kind: Kind) -> &'static [Flags] {
    use BinaryOp::*;
    match kind {
        Kind::Binary(Add | Sub | Mul | Shl) => &[Flags::NUW, Flags::NSW],
        Kind::Binary(UDiv | SDiv | LShr | AShr) => &[Flags::EXACT],
        Kind::Binary(FAdd | FSub | FMul | FDiv | FRem) | Kind::FCmp(_) => {
            &[UNSAFE_ALGEBRA, Flags::NNAN, Flags::NINF, Flags::NSZ, Flags::ARCP]
        }
        _ => &[],
    }
}

/// The operand, unless it would be 0 and so is left out.
pub(super) fn encode(kind: Kind, flags: Flags) -> Option<u64> {
    let bits = meanings(kind)
        .iter()
        .rfold(0, |bits, &meaning| bits << 1 | u64::from(flags.contains(meaning)));
    (bits != 0).then_some(bits)
}

#[inline]
pub(super) fn decode(kind: Kind, bits: u64) -> Flags {
    let mut flags = Flags::empty();
    for (bit, &meaning) in meanings(kind).iter().enumerate() {
        if bits >> bit & 1 == 1 {
            flags |= meaning;
        }
        if flags.contains(UNSAFE_ALGEBRA) {
            return Flags::FAST;
        }
    }
    flags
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
        _ => meanings(kind),
    };
    let set = meanings.iter().zip(0..).filter(|&(_, bit)| bits >> bit & 1 == 1);
    set.fold(Flags::empty(), |flags, (&meaning, _)| flags | meaning)
}
