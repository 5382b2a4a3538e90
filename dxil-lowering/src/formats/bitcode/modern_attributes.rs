//! The attributes that came after LLVM 3.7, and how text spells the numbers that some of them hold.

use super::Attempt;
use super::codes::{Coding, FLAG_ATTRIBUTES, INT_ATTRIBUTES};
use crate::ir::{Attribute, Module};

#[rustfmt::skip]
const NAMES: Coding<&str> = Coding("attribute of LLVM 23", &[
    (46, "swiftself"), (47, "swifterror"), (48, "norecurse"), (49, "inaccessiblememonly"),
    (50, "inaccessiblemem_or_argmemonly"), (51, "allocsize"), (52, "writeonly"), (53, "speculatable"),
    (54, "strictfp"), (55, "sanitize_hwaddress"), (56, "nocf_check"), (57, "optforfuzzing"),
    (58, "shadowcallstack"), (59, "speculative_load_hardening"), (60, "immarg"), (61, "willreturn"),
    (62, "nofree"), (63, "nosync"), (64, "sanitize_memtag"), (65, "preallocated"), (66, "nomerge"),
    (67, "null_pointer_is_valid"), (68, "noundef"), (69, "byref"), (70, "mustprogress"), (71, "nocallback"),
    (72, "hot"), (73, "noprofile"), (74, "vscale_range"), (75, "swiftasync"), (76, "nosanitize_coverage"),
    (77, "elementtype"), (78, "disable_sanitizer_instrumentation"), (79, "nosanitize_bounds"),
    (80, "allocalign"), (81, "allocptr"), (82, "allockind"), (83, "presplitcoroutine"),
    (84, "fn_ret_thunk_extern"), (85, "skipprofile"), (86, "memory"), (87, "nofpclass"), (88, "optdebug"),
    (89, "writable"), (90, "coro_only_destroy_when_complete"), (91, "dead_on_unwind"), (92, "range"),
    (93, "sanitize_numerical_stability"), (94, "initializes"), (95, "hybrid_patchable"),
    (96, "sanitize_realtime"), (97, "sanitize_realtime_blocking"), (98, "coro_elide_safe"), (99, "noext"),
    (100, "nodivergencesource"), (101, "sanitize_type"), (102, "captures"), (103, "dead_on_return"),
    (104, "sanitize_alloc_token"), (105, "nocreateundeforpoison"), (106, "denormal_fpenv"),
    (107, "nooutline"), (108, "flatten"), (109, "noipa"),
]);

#[rustfmt::skip]
const FLOAT_CLASSES: Coding<&str> = Coding("class of floats", &[
    (0x3FF, "all"), (0x3, "nan"), (0x1, "snan"), (0x2, "qnan"), (0x204, "inf"), (0x4, "ninf"), (0x200, "pinf"),
    (0x60, "zero"), (0x20, "nzero"), (0x40, "pzero"), (0x90, "sub"), (0x10, "nsub"), (0x80, "psub"),
    (0x108, "norm"), (0x8, "nnorm"), (0x100, "pnorm"),
]);

#[rustfmt::skip]
const ALLOCATION_KINDS: Coding<&str> = Coding("kind of allocation", &[
    (1, "alloc"), (2, "realloc"), (4, "free"), (8, "uninitialized"), (16, "zeroed"), (32, "aligned"),
]);

#[rustfmt::skip]
const CAPTURES: Coding<&str> = Coding("part of a pointer", &[
    (3, "address"), (1, "address_is_null"), (12, "provenance"), (4, "read_provenance"),
]);

pub(super) fn name(number: u64) -> Attempt<&'static str> {
    let old = || FLAG_ATTRIBUTES.find(number).or(INT_ATTRIBUTES.find(number));
    old().map_or_else(|| NAMES.decode(number), Ok)
}

/// The attribute `name` that holds `number`.
pub(super) fn with_number(module: &mut Module, name: &str, number: u64) -> Attribute {
    const ASYNCHRONOUS_TABLES: u64 = 2;
    let symbol = module.symbol(name);
    let high = number >> 32;
    let low = number as u32;
    let argument = match name {
        "uwtable" if number == ASYNCHRONOUS_TABLES => return Attribute::Flag(symbol),
        "uwtable" => "sync".into(),
        "dead_on_return" if number == u64::MAX => return Attribute::Flag(symbol),
        "dead_on_return" => number.to_string(),
        "allocsize" if low == u32::MAX => high.to_string(),
        "allocsize" | "vscale_range" => format!("{high}, {low}"),
        "allockind" => format!("\"{}\"", ALLOCATION_KINDS.spell_bits(number, ",")),
        "nofpclass" => FLOAT_CLASSES.spell_bits(number, " "),
        "captures" => captures(number),
        "memory" => memory(number),
        "denormal_fpenv" => denormal_modes(number),
        _ => return Attribute::Int(symbol, number),
    };
    Attribute::Other(symbol, module.symbol(&argument))
}

/// Four bits for what the result captures, and four above them for all else.
fn captures(number: u64) -> String {
    let spell = |bits| if bits == 0 { "none".into() } else { CAPTURES.spell_bits(bits, ", ") };
    match (number >> 4, number & 15) {
        (other, result) if other == result => spell(other),
        (0, result) => format!("ret: {}", spell(result)),
        (other, result) => format!("{}, ret: {}", spell(other), spell(result)),
    }
}

/// Two bits for each kind of memory. The top byte is a version, as LLVM 21 added kinds in the middle.
fn memory(number: u64) -> String {
    const OTHER: &str = "";
    let kinds: &[&str] = match number >> 56 {
        0 => &["argmem", "inaccessiblemem", OTHER],
        _ => &["argmem", "inaccessiblemem", "errnomem", OTHER, "target_mem0", "target_mem1"],
    };
    let access = |at| ["none", "read", "write", "readwrite"][(number >> (2 * at)) as usize & 3];
    let accesses = kinds.iter().zip((0..).map(access));
    let usual = accesses.clone().find(|pair| *pair.0 == OTHER).map_or("none", |pair| pair.1);

    let unusual = accesses.filter(|&(_, access)| access != usual);
    let mut parts: Vec<_> = unusual.map(|(kind, access)| format!("{kind}: {access}")).collect();
    if usual != "none" || parts.is_empty() {
        parts.insert(0, usual.into());
    }
    parts.join(", ")
}

/// Two bits for results and two for operands, and then the same for `float` alone.
fn denormal_modes(number: u64) -> String {
    let mode = |bits| ["ieee", "preservesign", "positivezero", "dynamic"][bits as usize & 3];
    let spell = |bits: u64| match (mode(bits), mode(bits >> 2)) {
        (results, operands) if results == operands => results.into(),
        (results, operands) => format!("{results} | {operands}"),
    };
    match (number & 15, number >> 4) {
        (all, float) if all == float => spell(all),
        (0, float) => format!("float: {}", spell(float)),
        (all, float) => format!("{}, float: {}", spell(all), spell(float)),
    }
}
