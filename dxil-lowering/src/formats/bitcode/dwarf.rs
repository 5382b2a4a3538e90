//! The words that text uses for the numbers in debug metadata: DWARF's, and LLVM 3.7's flags.

use super::codes::Coding;

/// Those that a node's `tag` may be.
pub(super) const TAGS: Coding<&str> = Coding("DWARF tag", &[
    (0x1, "DW_TAG_array_type"), (0x2, "DW_TAG_class_type"), (0x4, "DW_TAG_enumeration_type"),
    (0x8, "DW_TAG_imported_declaration"), (0xd, "DW_TAG_member"), (0xf, "DW_TAG_pointer_type"),
    (0x10, "DW_TAG_reference_type"), (0x13, "DW_TAG_structure_type"), (0x15, "DW_TAG_subroutine_type"),
    (0x16, "DW_TAG_typedef"), (0x17, "DW_TAG_union_type"), (0x1c, "DW_TAG_inheritance"),
    (0x1f, "DW_TAG_ptr_to_member_type"), (0x24, "DW_TAG_base_type"), (0x26, "DW_TAG_const_type"),
    (0x2a, "DW_TAG_friend"), (0x30, "DW_TAG_template_value_parameter"), (0x35, "DW_TAG_volatile_type"),
    (0x37, "DW_TAG_restrict_type"), (0x3a, "DW_TAG_imported_module"), (0x3b, "DW_TAG_unspecified_type"),
    (0x42, "DW_TAG_rvalue_reference_type"), (0x100, "DW_TAG_auto_variable"), (0x101, "DW_TAG_arg_variable"),
    (0x4106, "DW_TAG_GNU_template_template_param"), (0x4107, "DW_TAG_GNU_template_parameter_pack"),
]);

pub(super) const LANGUAGES: Coding<&str> = Coding("DWARF language", &[
    (0x1, "DW_LANG_C89"), (0x2, "DW_LANG_C"), (0x3, "DW_LANG_Ada83"), (0x4, "DW_LANG_C_plus_plus"),
    (0x5, "DW_LANG_Cobol74"), (0x6, "DW_LANG_Cobol85"), (0x7, "DW_LANG_Fortran77"), (0x8, "DW_LANG_Fortran90"),
    (0x9, "DW_LANG_Pascal83"), (0xa, "DW_LANG_Modula2"), (0xb, "DW_LANG_Java"), (0xc, "DW_LANG_C99"),
    (0xd, "DW_LANG_Ada95"), (0xe, "DW_LANG_Fortran95"), (0xf, "DW_LANG_PLI"), (0x10, "DW_LANG_ObjC"),
    (0x11, "DW_LANG_ObjC_plus_plus"), (0x12, "DW_LANG_UPC"), (0x13, "DW_LANG_D"), (0x14, "DW_LANG_Python"),
    (0x15, "DW_LANG_OpenCL"), (0x16, "DW_LANG_Go"), (0x17, "DW_LANG_Modula3"), (0x18, "DW_LANG_Haskell"),
    (0x19, "DW_LANG_C_plus_plus_03"), (0x1a, "DW_LANG_C_plus_plus_11"), (0x1b, "DW_LANG_OCaml"),
    (0x1c, "DW_LANG_Rust"), (0x1d, "DW_LANG_C11"), (0x1e, "DW_LANG_Swift"), (0x1f, "DW_LANG_Julia"),
    (0x20, "DW_LANG_Dylan"), (0x21, "DW_LANG_C_plus_plus_14"), (0x22, "DW_LANG_Fortran03"),
    (0x23, "DW_LANG_Fortran08"),
]);

pub(super) const ENCODINGS: Coding<&str> = Coding("DWARF encoding", &[
    (0x1, "DW_ATE_address"), (0x2, "DW_ATE_boolean"), (0x3, "DW_ATE_complex_float"), (0x4, "DW_ATE_float"),
    (0x5, "DW_ATE_signed"), (0x6, "DW_ATE_signed_char"), (0x7, "DW_ATE_unsigned"), (0x8, "DW_ATE_unsigned_char"),
    (0x9, "DW_ATE_imaginary_float"), (0xa, "DW_ATE_packed_decimal"), (0xb, "DW_ATE_numeric_string"),
    (0xc, "DW_ATE_edited"), (0xd, "DW_ATE_signed_fixed"), (0xe, "DW_ATE_unsigned_fixed"),
    (0xf, "DW_ATE_decimal_float"), (0x10, "DW_ATE_UTF"),
]);

pub(super) const VIRTUALITIES: Coding<&str> = Coding("DWARF virtuality", &[
    (0x0, "DW_VIRTUALITY_none"), (0x1, "DW_VIRTUALITY_virtual"), (0x2, "DW_VIRTUALITY_pure_virtual"),
]);

pub(super) const OPERATIONS: Coding<&str> = Coding("DWARF operation", &[
    (0x6, "DW_OP_deref"), (0x22, "DW_OP_plus"), (0x9d, "DW_OP_bit_piece"),
]);

/// How many numbers follow an operation in an expression.
pub(super) fn argument_count(operation: &str) -> usize {
    match operation {
        "DW_OP_plus" => 1,
        "DW_OP_bit_piece" => 2,
        _ => 0,
    }
}

/// In the order of text. `DIFlagPublic` is the next two together, so it has to be tried first.
pub(super) const FLAGS: Coding<&str> = Coding("debug flag", &[
    (3, "DIFlagPublic"), (1, "DIFlagPrivate"), (2, "DIFlagProtected"), (1 << 2, "DIFlagFwdDecl"),
    (1 << 3, "DIFlagAppleBlock"), (1 << 4, "DIFlagBlockByrefStruct"), (1 << 5, "DIFlagVirtual"),
    (1 << 6, "DIFlagArtificial"), (1 << 7, "DIFlagExplicit"), (1 << 8, "DIFlagPrototyped"),
    (1 << 9, "DIFlagObjcClassComplete"), (1 << 10, "DIFlagObjectPointer"), (1 << 11, "DIFlagVector"),
    (1 << 12, "DIFlagStaticMember"), (1 << 13, "DIFlagLValueReference"), (1 << 14, "DIFlagRValueReference"),
]);

pub(super) const BOOLEANS: Coding<&str> = Coding("truth value", &[(0, "false"), (1, "true")]);

pub(super) const SUBPROGRAM_FLAGS: Coding<&str> = Coding("flag of a subprogram", &[
    (1, "DISPFlagVirtual"), (2, "DISPFlagPureVirtual"), (4, "DISPFlagLocalToUnit"), (8, "DISPFlagDefinition"),
    (16, "DISPFlagOptimized"),
]);

pub(super) const EMISSION_KINDS: Coding<&str> = Coding("emission kind", &[
    (0, "NoDebug"), (1, "FullDebug"), (2, "LineTablesOnly"), (3, "DebugDirectivesOnly"),
]);

pub(super) const CHECKSUMS: Coding<&str> = Coding("checksum", &[(1, "CSK_MD5"), (2, "CSK_SHA1"), (3, "CSK_SHA256")]);
