//! The keywords that the parser and the printer share, beyond those that the IR spells itself.

use crate::ir::{BinaryOp, CastOp, Flags, Kind};

/// The flags that follow an instruction's keyword, in the order in which LLVM prints them.
pub(super) const FLAGS: [(Flags, &str); 18] = [
    (Flags::FAST, "fast"),
    (Flags::REASSOC, "reassoc"),
    (Flags::NNAN, "nnan"),
    (Flags::NINF, "ninf"),
    (Flags::NSZ, "nsz"),
    (Flags::ARCP, "arcp"),
    (Flags::CONTRACT, "contract"),
    (Flags::AFN, "afn"),
    (Flags::INBOUNDS, "inbounds"),
    (Flags::NUSW, "nusw"),
    (Flags::NUW, "nuw"),
    (Flags::NSW, "nsw"),
    (Flags::EXACT, "exact"),
    (Flags::DISJOINT, "disjoint"),
    (Flags::NNEG, "nneg"),
    (Flags::SAMESIGN, "samesign"),
    (Flags::WEAK, "weak"),
    (Flags::VOLATILE, "volatile"),
];

/// The flags that precede `call`.
pub(super) const TAIL_MARKERS: [(Flags, &str); 3] =
    [(Flags::TAIL, "tail"), (Flags::MUSTTAIL, "musttail"), (Flags::NOTAIL, "notail")];

/// The calling conventions that have a name. Any other is spelt `cc N`.
pub(super) const CONVENTIONS: [(u32, &str); 6] = [
    (0, "ccc"),
    (8, "fastcc"),
    (9, "coldcc"),
    (14, "preserve_mostcc"),
    (75, "spir_func"),
    (76, "spir_kernel"),
];

/// Each debug record, the intrinsic that it stands for, and that intrinsic's number of arguments.
pub(super) const DEBUG_RECORDS: [(&str, &str, usize); 4] = [
    ("#dbg_value", "llvm.dbg.value", 3),
    ("#dbg_declare", "llvm.dbg.declare", 3),
    ("#dbg_assign", "llvm.dbg.assign", 6),
    ("#dbg_label", "llvm.dbg.label", 1),
];

/// Whether `byte` may stand in a name without quotes.
#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0_u8;
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

#[inline]
pub(super) fn find<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|(_, spelling)| *spelling == word).map(|(meaning, _)| *meaning)
}

/// Those of [`FLAGS`] that LLVM 23 allows on an instruction.
pub(super) fn allowed_flags(kind: Kind) -> Flags {
    use BinaryOp::*;
    match kind {
        Kind::Binary(op) if op.is_float() => Flags::FAST,
        Kind::FNeg | Kind::FCmp(_) | Kind::Select | Kind::Phi | Kind::Call { .. } => Flags::FAST,
        Kind::Cast(CastOp::FpTrunc | CastOp::FpExt | CastOp::SiToFp) => Flags::FAST,
        Kind::Cast(CastOp::UiToFp) => Flags::FAST | Flags::NNEG,
        Kind::Binary(Add | Sub | Mul | Shl) | Kind::Cast(CastOp::Trunc) => Flags::NUW | Flags::NSW,
        Kind::Binary(UDiv | SDiv | LShr | AShr) => Flags::EXACT,
        Kind::Binary(Or) => Flags::DISJOINT,
        Kind::Cast(CastOp::ZExt) => Flags::NNEG,
        Kind::ICmp(_) => Flags::SAMESIGN,
        Kind::Gep { .. } => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
        Kind::Load { .. } | Kind::Store { .. } | Kind::AtomicRmw { .. } => Flags::VOLATILE,
        Kind::CmpXchg { .. } => Flags::WEAK | Flags::VOLATILE,
        _ => Flags::empty(),
    }
}
