//! The table of LLVM 3.7's debug nodes: for each field, in the order of text, its place in the record.

use super::super::dwarf::{BOOLEANS, ENCODINGS, FLAGS, LANGUAGES, TAGS, VIRTUALITIES};
use super::Form::{Flags, Node, Signed, Text, Unsigned, Word, Zigzag};
use super::{Layout, Shown, Slot, always, optional};

pub(super) const BASE_TYPE: u64 = 0x24;
pub(super) const TEMPLATE_VALUE: u64 = 0x30;
const AUTO_VARIABLE: u64 = 0x100;

pub(super) const LAYOUTS: &[Layout] = &[
    Layout { kind: "DISubrange", code: 13, slots: &[always("count", 1, Signed), optional("lowerBound", 2, Zigzag)] },
    Layout { kind: "DIEnumerator", code: 14, slots: &[always("name", 2, Text), always("value", 1, Zigzag)] },
    Layout { kind: "DIBasicType", code: 15, slots: &[
        Slot { default: BASE_TYPE, ..optional("tag", 1, Word(&TAGS)) }, optional("name", 2, Text),
        optional("size", 3, Unsigned), optional("align", 4, Unsigned), optional("encoding", 5, Word(&ENCODINGS)),
    ]},
    Layout { kind: "DIFile", code: 16, slots: &[always("filename", 1, Text), always("directory", 2, Text)] },
    Layout { kind: "DIDerivedType", code: 17, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 2, Text), optional("scope", 5, Node),
        optional("file", 3, Node), optional("line", 4, Unsigned), always("baseType", 6, Node),
        optional("size", 7, Unsigned), optional("align", 8, Unsigned), optional("offset", 9, Unsigned),
        optional("flags", 10, Flags(&FLAGS)), optional("extraData", 11, Node),
    ]},
    Layout { kind: "DICompositeType", code: 18, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 2, Text), optional("scope", 5, Node),
        optional("file", 3, Node), optional("line", 4, Unsigned), optional("baseType", 6, Node),
        optional("size", 7, Unsigned), optional("align", 8, Unsigned), optional("offset", 9, Unsigned),
        optional("flags", 10, Flags(&FLAGS)), optional("elements", 11, Node), optional("runtimeLang", 12, Word(&LANGUAGES)),
        optional("vtableHolder", 13, Node), optional("templateParams", 14, Node), optional("identifier", 15, Text),
    ]},
    Layout { kind: "DISubroutineType", code: 19, slots: &[optional("flags", 1, Flags(&FLAGS)), always("types", 2, Node)] },
    Layout { kind: "DICompileUnit", code: 20, slots: &[
        always("language", 1, Word(&LANGUAGES)), always("file", 2, Node), optional("producer", 3, Text),
        always("isOptimized", 4, Word(&BOOLEANS)), optional("flags", 5, Text), always("runtimeVersion", 6, Unsigned),
        optional("splitDebugFilename", 7, Text), always("emissionKind", 8, Unsigned), optional("enums", 9, Node),
        optional("retainedTypes", 10, Node), optional("subprograms", 11, Node), optional("globals", 12, Node),
        optional("imports", 13, Node), optional("dwoId", 14, Unsigned),
    ]},
    Layout { kind: "DISubprogram", code: 21, slots: &[
        optional("name", 2, Text), optional("linkageName", 3, Text), always("scope", 1, Node),
        optional("file", 4, Node), optional("line", 5, Unsigned), optional("type", 6, Node),
        always("isLocal", 7, Word(&BOOLEANS)), Slot { default: 1, ..always("isDefinition", 8, Word(&BOOLEANS)) },
        optional("scopeLine", 9, Unsigned), optional("containingType", 10, Node),
        optional("virtuality", 11, Word(&VIRTUALITIES)), optional("virtualIndex", 12, Unsigned),
        optional("flags", 13, Flags(&FLAGS)), always("isOptimized", 14, Word(&BOOLEANS)), optional("function", 15, Node),
        optional("templateParams", 16, Node), optional("declaration", 17, Node), optional("variables", 18, Node),
    ]},
    Layout { kind: "DILexicalBlock", code: 22, slots: &[
        always("scope", 1, Node), optional("file", 2, Node), optional("line", 3, Unsigned),
        optional("column", 4, Unsigned),
    ]},
    Layout { kind: "DILexicalBlockFile", code: 23, slots: &[
        always("scope", 1, Node), optional("file", 2, Node), always("discriminator", 3, Unsigned),
    ]},
    Layout { kind: "DINamespace", code: 24, slots: &[
        optional("name", 3, Text), always("scope", 1, Node), optional("file", 2, Node), optional("line", 4, Unsigned),
    ]},
    Layout { kind: "DITemplateTypeParameter", code: 25, slots: &[optional("name", 1, Text), always("type", 2, Node)] },
    Layout { kind: "DITemplateValueParameter", code: 26, slots: &[
        Slot { default: TEMPLATE_VALUE, ..optional("tag", 1, Word(&TAGS)) }, optional("name", 2, Text),
        optional("type", 3, Node), always("value", 4, Node),
    ]},
    Layout { kind: "DIGlobalVariable", code: 27, slots: &[
        optional("name", 2, Text), optional("linkageName", 3, Text), always("scope", 1, Node),
        optional("file", 4, Node), optional("line", 5, Unsigned), optional("type", 6, Node),
        always("isLocal", 7, Word(&BOOLEANS)), Slot { default: 1, ..always("isDefinition", 8, Word(&BOOLEANS)) },
        optional("variable", 9, Node), optional("declaration", 10, Node),
    ]},
    Layout { kind: "DILocalVariable", code: 28, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 3, Text),
        Slot { shown: Shown::UnlessTagged(AUTO_VARIABLE), ..optional("arg", 7, Unsigned) }, always("scope", 2, Node),
        optional("file", 4, Node), optional("line", 5, Unsigned), optional("type", 6, Node),
        optional("flags", 8, Flags(&FLAGS)),
    ]},
    Layout { kind: "DIImportedEntity", code: 31, slots: &[
        always("tag", 1, Word(&TAGS)), optional("name", 5, Text), always("scope", 2, Node),
        optional("entity", 3, Node), optional("line", 4, Unsigned),
    ]},
];
