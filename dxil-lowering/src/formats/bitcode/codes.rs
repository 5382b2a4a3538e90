//! The numbers by which LLVM knows blocks, records and keywords. Those after "modern" are not in 3.7.

use super::{Attempt, inexpressible};
use crate::ir::{BinaryOp, CastOp, FloatPredicate, IntPredicate, Kind, Linkage, Ordering, RmwOp, Visibility};

/// A module of named numbers.
macro_rules! numbers {
    ($(#[$doc:meta])* $group:ident { $($name:ident = $number:expr),* $(,)? }) => {
        $(#[$doc])*
        pub(super) mod $group {
            $(pub const $name: u64 = $number;)*
        }
    };
}

numbers!(block {
    MODULE = 8, ATTRIBUTE_LISTS = 9, ATTRIBUTE_GROUPS = 10, CONSTANTS = 11, FUNCTION = 12, IDENTIFICATION = 13,
    NAMES = 14, METADATA = 15, ATTACHMENTS = 16, TYPES = 17,
    // Modern.
    BUNDLE_TAGS = 21, ATTACHMENT_KINDS = 22, STRINGS = 23, SYNC_SCOPES = 26,
});

numbers!(identification { PRODUCER = 1, EPOCH = 2 });

numbers!(module {
    VERSION = 1, TRIPLE = 2, DATA_LAYOUT = 3, ASSEMBLY = 4, SECTION = 5, GLOBAL = 7, FUNCTION = 8, OLD_ALIAS = 9,
    PURGE_VALUES = 10, COMDAT = 12, ALIAS = 14,
    // Modern.
    SOURCE_NAME = 16, IFUNC = 18,
});

numbers! {
    /// Two records, the kinds of item in a group, and the places to which a group can apply.
    attribute {
        LIST = 2, GROUP = 3,
        FLAG = 0, INT = 1, KEY = 3, KEY_AND_VALUE = 4,
        ON_RESULT = 0, ON_FIRST_PARAM = 1, ON_FUNCTION = 0xFFFF_FFFF,
        // Modern.
        NO_TYPE = 5, TYPE = 6, RANGE = 7, RANGES = 8,
    }
}

numbers!(ty {
    COUNT = 1, VOID = 2, FLOAT = 3, DOUBLE = 4, LABEL = 5, OPAQUE = 6, INT = 7, POINTER = 8, OLD_FUNCTION = 9,
    HALF = 10, ARRAY = 11, VECTOR = 12, METADATA = 16, STRUCT = 18, NAME = 19, NAMED_STRUCT = 20, FUNCTION = 21,
    // Modern.
    TOKEN = 22, OPAQUE_POINTER = 25, TARGET = 26,
});

numbers!(constant {
    SET_TYPE = 1, ZERO = 2, UNDEF = 3, INT = 4, WIDE_INT = 5, FLOAT = 6, AGGREGATE = 7, STRING = 8, C_STRING = 9,
    BINARY = 10, CAST = 11, GEP = 12, SELECT = 13, EXTRACT_ELEMENT = 14, INSERT_ELEMENT = 15, SHUFFLE = 16,
    COMPARE = 17, RESIZING_SHUFFLE = 19, INBOUNDS_GEP = 20, DATA = 22, UNKNOWN = 24,
    // Modern.
    ASSEMBLY = 30, POISON = 26, GEP_WITH_FLAGS = 32,
});

numbers! {
    /// The other debug nodes have their numbers beside their layouts.
    metadata {
        STRING = 1, VALUE = 2, TUPLE = 3, NAME = 4, DISTINCT_TUPLE = 5, KIND = 6, LOCATION = 7, NAMED_LIST = 10,
        ATTACHMENT = 11, OLD_TUPLE = 8, UNKNOWN = 33,
        // Modern.
        STRINGS = 35, GLOBAL_ATTACHMENT = 36, INDEX_OFFSET = 38, INDEX = 39, ARGUMENT_LIST = 46,
    }
}

numbers!(name { VALUE = 1, BLOCK = 2 });

numbers!(inst {
    BLOCK_COUNT = 1, BINARY = 2, CAST = 3, EXTRACT_ELEMENT = 6, INSERT_ELEMENT = 7, SHUFFLE = 8, RET = 10, BR = 11,
    SWITCH = 12, UNREACHABLE = 15, PHI = 16, ALLOCA = 19, LOAD = 20, EXTRACT_VALUE = 26, INSERT_VALUE = 27,
    COMPARE = 28, SELECT = 29, SAME_LOCATION = 33, CALL = 34, LOCATION = 35, FENCE = 36, ATOMIC_RMW = 38,
    ATOMIC_LOAD = 41, GEP = 43, STORE = 44, ATOMIC_STORE = 45, CMPXCHG = 46,
    // What LLVM 3.7 reads and no longer writes.
    OLD_GEP = 4, OLD_SELECT = 5, OLD_COMPARE = 9, OLD_STORE = 24, OLD_INBOUNDS_GEP = 30, OLD_CMPXCHG = 37,
    OLD_ATOMIC_STORE = 42,
    // Modern.
    INVOKE = 13, RESUME = 39, LANDING_PAD = 47,
    BUNDLE = 55, UNARY = 56, FREEZE = 58, TYPED_ATOMIC_RMW = 59, DEBUG_VALUE = 61, DEBUG_DECLARE = 62,
    DEBUG_ASSIGN = 63, DEBUG_PLAIN_VALUE = 64, DEBUG_LABEL = 65,
});

numbers! {
    /// Parts of operands that hold several things. A `TYPED` bit says that the record names the type of
    /// the contents or of the function, where older ones name a pointer to it.
    bit {
        GLOBAL_CONSTANT = 1, GLOBAL_TYPED = 2, GLOBAL_SPACE_SHIFT = 2,
        ALLOCA_ALIGN = 31, ALLOCA_TYPED = 1 << 6,
        CALL_TAIL = 1, CALL_CONVENTION_SHIFT = 1, CALL_MUST_TAIL = 1 << 14, CALL_TYPED = 1 << 15,
        // Modern.
        CALL_NO_TAIL = 1 << 16, CALL_HAS_FLAGS = 1 << 17,
    }
}

/// The version of modules whose instructions count their operands backwards from themselves. Those of
/// version 0 give their numbers.
pub(super) const MODULE_VERSION: u64 = 1;

/// The version of modules whose names are in a table of strings.
pub(super) const MODERN_MODULE_VERSION: u64 = 2;

/// The one rule for choosing among comdats that the IR has.
pub(super) const COMDAT_ANY: u64 = 1;

/// The kinds of attachment whose numbers are fixed, in order.
pub(super) const ATTACHMENT_KINDS: [&str; 14] = [
    "dbg", "tbaa", "prof", "fpmath", "range", "tbaa.struct", "invariant.load", "alias.scope", "noalias",
    "nontemporal", "llvm.mem.parallel_loop_access", "nonnull", "dereferenceable", "dereferenceable_or_null",
];

/// What a set of numbers is called, and what each stands for.
pub(super) struct Coding<T: 'static>(pub &'static str, pub &'static [(u64, T)]);

impl<T: Copy> Coding<T> {
    #[inline]
    pub fn find(&self, number: u64) -> Option<T> {
        // Most stand at their own number.
        let in_place = self.1.get(number as usize).filter(|pair| pair.0 == number);
        in_place.or_else(|| self.1.iter().find(|pair| pair.0 == number)).map(|pair| pair.1)
    }

    #[inline]
    pub fn decode(&self, number: u64) -> Attempt<T> {
        let what = self.0;
        self.find(number).ok_or_else(move || format!("{number} is no {what}"))
    }

    #[inline]
    pub fn encode<U: std::fmt::Debug>(&self, item: U) -> Attempt<u64> where T: PartialEq<U> {
        let pair = self.1.iter().find(|pair| pair.1 == item);
        pair.map(|pair| pair.0).ok_or_else(|| inexpressible(format_args!("the {} {item:?}", self.0)))
    }
}

impl Coding<&str> {
    /// The words for the sets of bits that `bits` holds, tried in order, and a number for any rest.
    pub fn spell_bits(&self, mut bits: u64, separator: &str) -> String {
        let mut words = Vec::new();
        for &(set, word) in self.1 {
            if bits & set == set {
                words.push(word.to_owned());
                bits &= !set;
            }
        }
        words.extend((bits != 0).then(|| bits.to_string()));
        words.join(separator)
    }
}

const INT_OPS: Coding<BinaryOp> = Coding("integer operation", { use BinaryOp::*; &[
    (0, Add), (1, Sub), (2, Mul), (3, UDiv), (4, SDiv), (5, URem), (6, SRem), (7, Shl), (8, LShr), (9, AShr),
    (10, And), (11, Or), (12, Xor),
]});

const FLOAT_OPS: Coding<BinaryOp> = Coding("floating-point operation", { use BinaryOp::*; &[
    (0, FAdd), (1, FSub), (2, FMul), (4, FDiv), (6, FRem),
]});

/// Integer and floating-point operations share numbers; the operands' type tells them apart.
pub(super) fn binary_ops(float: bool) -> Coding<BinaryOp> {
    if float { FLOAT_OPS } else { INT_OPS }
}

pub(super) const CASTS: Coding<CastOp> = Coding("cast", { use CastOp::*; &[
    (0, Trunc), (1, ZExt), (2, SExt), (3, FpToUi), (4, FpToSi), (5, UiToFp), (6, SiToFp), (7, FpTrunc), (8, FpExt),
    (9, PtrToInt), (10, IntToPtr), (11, Bitcast), (12, AddrSpace),
]});

/// The modern `ptrtoaddr`, which is `ptrtoint` to all but an analysis of aliasing.
pub(super) const POINTER_TO_ADDRESS: u64 = 13;

pub(super) const COMPARISONS: Coding<Kind> = Coding("comparison", {
    use {FloatPredicate as F, IntPredicate as I, Kind::{FCmp, ICmp}};
    &[
        (0, FCmp(F::False)), (1, FCmp(F::Oeq)), (2, FCmp(F::Ogt)), (3, FCmp(F::Oge)), (4, FCmp(F::Olt)),
        (5, FCmp(F::Ole)), (6, FCmp(F::One)), (7, FCmp(F::Ord)), (8, FCmp(F::Uno)), (9, FCmp(F::Ueq)),
        (10, FCmp(F::Ugt)), (11, FCmp(F::Uge)), (12, FCmp(F::Ult)), (13, FCmp(F::Ule)), (14, FCmp(F::Une)),
        (15, FCmp(F::True)),
        (32, ICmp(I::Eq)), (33, ICmp(I::Ne)), (34, ICmp(I::Ugt)), (35, ICmp(I::Uge)), (36, ICmp(I::Ult)),
        (37, ICmp(I::Ule)), (38, ICmp(I::Sgt)), (39, ICmp(I::Sge)), (40, ICmp(I::Slt)), (41, ICmp(I::Sle)),
    ]
});

pub(super) const RMW_OPS: Coding<RmwOp> = Coding("atomicrmw operation", { use RmwOp::*; &[
    (0, Xchg), (1, Add), (2, Sub), (3, And), (4, Nand), (5, Or), (6, Xor), (7, Max), (8, Min), (9, UMax), (10, UMin),
]});

pub(super) const MODERN_RMW_OPS: Coding<RmwOp> = Coding("supported atomicrmw operation", { use RmwOp::*; &[
    (11, FAdd), (12, FSub), (13, FMax), (14, FMin), (15, UIncWrap), (16, UDecWrap), (17, USubCond), (18, USubSat),
    (19, FMaximum), (20, FMinimum),
]});

pub(super) const ORDERINGS: Coding<Ordering> = Coding("atomic ordering", { use Ordering::*; &[
    (1, Unordered), (2, Monotonic), (3, Acquire), (4, Release), (5, AcqRel), (6, SeqCst),
]});

pub(super) const SYNC_SCOPES: Coding<&str> = Coding("syncscope", &[(0, "singlethread"), (1, "")]);

pub(super) const LINKAGES: Coding<Linkage> = Coding("linkage", { use Linkage::*; &[
    (0, External), (2, Appending), (3, Internal), (7, ExternWeak), (8, Common), (9, Private),
    (12, AvailableExternally), (16, Weak), (17, WeakOdr), (18, LinkOnce), (19, LinkOnceOdr),
]});

/// What LLVM 3.7 reads and no longer writes. It takes any other number for `external`.
pub(super) const OLD_LINKAGES: Coding<Linkage> = Coding("linkage", { use Linkage::*; &[
    (1, Weak), (4, LinkOnce), (10, WeakOdr), (11, LinkOnceOdr), (13, Private), (14, Private),
]});

pub(super) const VISIBILITIES: Coding<Visibility> = Coding("visibility", &[
    (0, Visibility::Default), (1, Visibility::Hidden), (2, Visibility::Protected),
]);

pub(super) const FLAG_ATTRIBUTES: Coding<&str> = Coding("attribute", &[
    (2, "alwaysinline"), (3, "byval"), (4, "inlinehint"), (5, "inreg"), (6, "minsize"), (7, "naked"), (8, "nest"),
    (9, "noalias"), (10, "nobuiltin"), (11, "nocapture"), (12, "noduplicate"), (13, "noimplicitfloat"),
    (14, "noinline"), (15, "nonlazybind"), (16, "noredzone"), (17, "noreturn"), (18, "nounwind"), (19, "optsize"),
    (20, "readnone"), (21, "readonly"), (22, "returned"), (23, "returns_twice"), (24, "signext"), (26, "ssp"),
    (27, "sspreq"), (28, "sspstrong"), (29, "sret"), (30, "sanitize_address"), (31, "sanitize_thread"),
    (32, "sanitize_memory"), (33, "uwtable"), (34, "zeroext"), (35, "builtin"), (36, "cold"), (37, "optnone"),
    (38, "inalloca"), (39, "nonnull"), (40, "jumptable"), (43, "convergent"), (44, "safestack"), (45, "argmemonly"),
]);

pub(super) const INT_ATTRIBUTES: Coding<&str> = Coding("attribute with a number", &[
    (1, "align"), (25, "alignstack"), (41, "dereferenceable"), (42, "dereferenceable_or_null"),
]);

// The records of LLVM that no shader needs, and that the IR cannot hold.
pub(super) const UNSUPPORTED_ITEMS: Coding<&str> = Coding("module", &[
    (4, "`module asm`"), (9, "an alias"), (14, "an alias"), (18, "`ifunc`"),
]);

pub(super) const UNSUPPORTED_TYPES: Coding<&str> = Coding("type", &[
    (13, "`x86_fp80`"), (14, "`fp128`"), (15, "`ppc_fp128`"), (17, "`x86_mmx`"), (23, "`bfloat`"), (24, "`x86_amx`"),
]);

pub(super) const UNSUPPORTED_CONSTANTS: Coding<&str> = Coding("constant", &[
    (18, "inline assembly"), (21, "`blockaddress`"), (23, "inline assembly"), (24, "`inrange`"),
    (25, "a constant `fneg`"), (27, "`dso_local_equivalent`"), (28, "inline assembly"), (29, "`no_cfi`"),
    (30, "inline assembly"), (31, "`inrange`"), (33, "`ptrauth`"), (34, "`ptrauth`"),
]);

pub(super) const UNSUPPORTED_INSTRUCTIONS: Coding<&str> = Coding("instruction", &[
    (13, "`invoke`"), (23, "`va_arg`"), (31, "`indirectbr`"), (39, "`resume`"), (47, "`landingpad`"),
    (48, "`cleanupret`"), (49, "`catchret`"), (50, "`catchpad`"), (51, "`cleanuppad`"), (52, "`catchswitch`"),
    (57, "`callbr`"), (60, "`blockaddress`"), (66, "`#dbg_declare_value`"),
]);

pub(super) const UNSUPPORTED_NODES: Coding<&str> = Coding("metadata", &[
    (12, "`!GenericDINode`"), (30, "`!DIObjCProperty`"), (41, "`!DIStringType`"), (44, "`!DICommonBlock`"),
    (48, "`!DISubrangeType`"), (49, "`!DIFixedPointType`"),
]);

/// The message for a record that is not read.
pub(super) fn unsupported_record(names: &Coding<&str>, code: u64) -> String {
    match names.find(code) {
        Some(name) => format!("{name} is not supported"),
        None => format!("{} record {code} is not one that DXIL uses", names.0),
    }
}

const LARGEST_ALIGNMENT: u32 = 1 << 29;

/// An alignment is stored as its logarithm plus one, which leaves 0 for none.
pub(super) fn encode_alignment(align: u32) -> Attempt<u64> {
    match align {
        0 => Ok(0),
        ..=LARGEST_ALIGNMENT if align.is_power_of_two() => Ok(u64::from(align.ilog2()) + 1),
        _ => Err(inexpressible(format_args!("an alignment of {align}"))),
    }
}

pub(super) fn decode_alignment(number: u64) -> Attempt<u32> {
    if number > u64::from(LARGEST_ALIGNMENT.ilog2()) + 1 {
        return Err(format!("{number} is no alignment"));
    }
    Ok(1 << number >> 1)
}

/// A signed number is stored as its magnitude above a sign bit. Minus zero stands for the least.
pub(super) fn encode_signed(value: i64) -> u64 {
    value.unsigned_abs() << 1 | u64::from(value < 0)
}

pub(super) fn decode_signed(number: u64) -> i64 {
    match ((number >> 1) as i64, number & 1) {
        (magnitude, 0) => magnitude,
        (0, _) => i64::MIN,
        (magnitude, _) => -magnitude,
    }
}

/// An integer of two words, each of which is stored as if it were signed.
pub(super) fn decode_wide(low: u64, high: u64) -> u128 {
    let word = |number| u128::from(decode_signed(number) as u64);
    word(low) | word(high) << 64
}
