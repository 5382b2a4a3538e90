//! `<ctype.h>` in the C locale. glibc's header reads tables, which go from -128 to 255.

use crate::ir::{
    BinaryOp, CastOp, ConstId, ConstKind, Editor, Flags, IntPredicate, Kind, Module, TypeId, Value,
};

const LETTERS: u8 = 26;
const CASE_BIT: u8 = b'a' ^ b'A';

/// Gives the other case of the letters from `first` on.
pub(super) fn change_case(editor: &mut Editor, character: Value, first: u8, ty: TypeId) -> Value {
    let position = editor.binary_int(BinaryOp::Sub, character, first);
    let is_letter = editor.icmp_int(IntPredicate::Ult, position, LETTERS);
    let other = editor.binary_int(BinaryOp::Xor, character, CASE_BIT);
    let changed = editor.select(is_letter, other, character);
    editor.resize(CastOp::SExt, changed, ty)
}

pub(super) fn cases(module: &mut Module, first: u8) -> Value {
    table(module, TypeId::I32, |character| match character as u8 {
        _ if character == -1 => -1,
        byte if byte.wrapping_sub(first) < LETTERS => (byte ^ CASE_BIT).into(),
        byte => byte.into(),
    })
}

pub(super) fn classes(module: &mut Module) -> Value {
    table(module, TypeId::I16, |character| {
        let byte = character as u8;
        let classes = [
            byte.is_ascii_uppercase(),
            byte.is_ascii_lowercase(),
            byte.is_ascii_alphabetic(),
            byte.is_ascii_digit(),
            byte.is_ascii_hexdigit(),
            matches!(byte, b' ' | b'\t'..=b'\r'),
            byte.is_ascii_graphic() || byte == b' ',
            byte.is_ascii_graphic(),
            matches!(byte, b' ' | b'\t'),
            byte.is_ascii_control(),
            byte.is_ascii_punctuation(),
            byte.is_ascii_alphanumeric(),
        ];
        let bits = classes.iter().rfold(0, |bits, &is_member| bits << 1 | u16::from(is_member));
        bits.swap_bytes().into()
    })
}

/// The address of a pointer to the entry for zero.
fn table(module: &mut Module, ty: TypeId, entry: impl Fn(i32) -> i32) -> Value {
    let entries: Vec<ConstId> = (-128..256).map(|at| module.int(ty, entry(at))).collect();
    let array = module.types.array(ty, entries.len() as u64);
    let entries = module.aggregate(array, &entries);

    let operands = [super::add_constant(module, entries), module.int(TypeId::I32, 128)];
    let step = ConstKind::Expression(Kind::Gep { source: ty }, Flags::INBOUNDS, operands.into());
    let middle = module.constant(module.constants[operands[0]].ty, step);
    super::add_constant(module, middle).into()
}
