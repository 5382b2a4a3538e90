//! The flags operand of arithmetic and comparisons.
//!
//! Each flag is a permission or a promise, so one that LLVM 3.7 lacks can be left out. One that is
//! narrower than 3.7's never turns into it: `reassoc` alone is not "unsafe algebra".

use crate::ir::{BinaryOp, Flags, Kind};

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
