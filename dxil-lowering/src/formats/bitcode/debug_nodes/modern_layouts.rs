//! The table of debug nodes in LLVM 15 to 23. A record may end early, or have later fields than these.

use super::super::dwarf::{BOOLEANS, CHECKSUMS, EMISSION_KINDS, ENCODINGS, FLAGS, LANGUAGES, SUBPROGRAM_FLAGS, TAGS};
use super::Form::{Bit, Bound, Flags, Node, Size, Text, Unsigned, Wide, Word};
use super::layouts::{BASE_TYPE, TEMPLATE_VALUE};
use super::{Layout, Slot, always, optional};

const BOUNDS: &[Slot] = &[
    optional("count", 1, Bound), optional("lowerBound", 2, Bound), optional("upperBound", 3, Bound),
    optional("stride", 4, Bound),
];

/// Lexical blocks are as in LLVM 3.7.
pub(super) const MODERN_LAYOUTS: &[Layout] = &[
    Layout { kind: "DISubrange", code: 13, slots: BOUNDS },
    Layout { kind: "DIEnumerator", code: 14, slots: &[
        always("name", 2, Text), always("value", 3, Wide), optional("isUnsigned", 0, Bit(2)),
    ]},
    Layout { kind: "DIBasicType", code: 15, slots: &[
        Slot { default: BASE_TYPE, ..optional("tag", 1, Word(&TAGS)) }, optional("name", 2, Text),
        optional("size", 3, Size(2)), optional("align", 4, Unsigned), optional("encoding", 5, Word(&ENCODINGS)),
        optional("flags", 6, Flags(&FLAGS)),
    ]},
    Layout { kind: "DIFile", code: 16, slots: &[
        always("filename", 1, Text), always("directory", 2, Text), optional("checksumkind", 3, Word(&CHECKSUMS)),
        optional("checksum", 4, Text), optional("source", 5, Text),
    ]},
    Layout { kind: "DIDerivedType", code: 17, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 2, Text), optional("scope", 5, Node),
        optional("file", 3, Node), optional("line", 4, Unsigned), always("baseType", 6, Node),
        optional("size", 7, Size(2)), optional("align", 8, Unsigned), optional("offset", 9, Size(2)),
        optional("flags", 10, Flags(&FLAGS)), optional("extraData", 11, Node),
    ]},
    Layout { kind: "DICompositeType", code: 18, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 2, Text), optional("scope", 5, Node),
        optional("file", 3, Node), optional("line", 4, Unsigned), optional("baseType", 6, Node),
        optional("size", 7, Size(4)), optional("align", 8, Unsigned), optional("offset", 9, Size(4)),
        optional("flags", 10, Flags(&FLAGS)), optional("elements", 11, Node),
        optional("runtimeLang", 12, Word(&LANGUAGES)), optional("vtableHolder", 13, Node),
        optional("templateParams", 14, Node), optional("identifier", 15, Text), optional("discriminator", 16, Node),
    ]},
    Layout { kind: "DISubroutineType", code: 19, slots: &[
        optional("flags", 1, Flags(&FLAGS)), optional("cc", 3, Unsigned), always("types", 2, Node),
    ]},
    Layout { kind: "DICompileUnit", code: 20, slots: &[
        always("language", 1, Word(&LANGUAGES)), always("file", 2, Node), optional("producer", 3, Text),
        always("isOptimized", 4, Word(&BOOLEANS)), optional("flags", 5, Text), always("runtimeVersion", 6, Unsigned),
        optional("splitDebugFilename", 7, Text), always("emissionKind", 8, Word(&EMISSION_KINDS)),
        optional("enums", 9, Node), optional("retainedTypes", 10, Node), optional("globals", 12, Node),
        optional("imports", 13, Node), optional("macros", 15, Node), optional("dwoId", 14, Unsigned),
        Slot { default: 1, ..optional("splitDebugInlining", 16, Word(&BOOLEANS)) },
        optional("nameTableKind", 18, Unsigned),
    ]},
    Layout { kind: "DISubprogram", code: 21, slots: &[
        optional("name", 2, Text), optional("linkageName", 3, Text), always("scope", 1, Node),
        optional("file", 4, Node), optional("line", 5, Unsigned), optional("type", 6, Node),
        optional("scopeLine", 7, Unsigned), optional("containingType", 8, Node), optional("virtualIndex", 10, Unsigned),
        optional("flags", 11, Flags(&FLAGS)), always("spFlags", 9, Flags(&SUBPROGRAM_FLAGS)), optional("unit", 12, Node),
        optional("templateParams", 13, Node), optional("declaration", 14, Node), optional("retainedNodes", 15, Node),
    ]},
    Layout { kind: "DINamespace", code: 24, slots: &[
        optional("name", 2, Text), always("scope", 1, Node), optional("exportSymbols", 0, Bit(2)),
    ]},
    Layout { kind: "DITemplateTypeParameter", code: 25, slots: &[
        optional("name", 1, Text), always("type", 2, Node), optional("defaulted", 3, Word(&BOOLEANS)),
    ]},
    Layout { kind: "DITemplateValueParameter", code: 26, slots: &[
        Slot { default: TEMPLATE_VALUE, ..optional("tag", 1, Word(&TAGS)) }, optional("name", 2, Text),
        optional("type", 3, Node), optional("defaulted", 4, Word(&BOOLEANS)), always("value", 5, Node),
    ]},
    Layout { kind: "DIGlobalVariable", code: 27, slots: &[
        optional("name", 2, Text), optional("linkageName", 3, Text), always("scope", 1, Node),
        optional("file", 4, Node), optional("line", 5, Unsigned), optional("type", 6, Node),
        always("isLocal", 7, Word(&BOOLEANS)), always("isDefinition", 8, Word(&BOOLEANS)),
        optional("declaration", 9, Node), optional("templateParams", 10, Node), optional("align", 11, Unsigned),
    ]},
    Layout { kind: "DILocalVariable", code: 28, slots: &[
        optional("name", 2, Text), optional("arg", 6, Unsigned), always("scope", 1, Node), optional("file", 3, Node),
        optional("line", 4, Unsigned), optional("type", 5, Node), optional("flags", 7, Flags(&FLAGS)),
        optional("align", 8, Unsigned),
    ]},
    Layout { kind: "DIImportedEntity", code: 31, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 5, Text), always("scope", 2, Node),
        optional("entity", 3, Node), optional("file", 6, Node), optional("line", 4, Unsigned),
        optional("elements", 7, Node),
    ]},
    Layout { kind: "DIModule", code: 32, slots: &[always("scope", 2, Node), always("name", 3, Text)] },
    Layout { kind: "DIMacro", code: 33, slots: &[
        always("type", 1, Unsigned), optional("line", 2, Unsigned), always("name", 3, Text), optional("value", 4, Text),
    ]},
    Layout { kind: "DIMacroFile", code: 34, slots: &[
        optional("line", 2, Unsigned), always("file", 3, Node), optional("nodes", 4, Node),
    ]},
    Layout { kind: "DIGlobalVariableExpression", code: 37, slots: &[always("var", 1, Node), always("expr", 2, Node)] },
    Layout { kind: "DILabel", code: 40, slots: &[
        always("scope", 1, Node), always("name", 2, Text), always("file", 3, Node), always("line", 4, Unsigned),
        optional("column", 5, Unsigned),
    ]},
    Layout { kind: "DIGenericSubrange", code: 45, slots: BOUNDS },
    Layout { kind: "DIAssignID", code: 47, slots: &[] },
];
