//! Defines the functions of C's library and of Rust's `core` that a module declares, and that no rule
//! can express. Compilers also make some of them of loops.

use dxil_ops::Table;

use super::characters;
use super::strings::{self, End, MOST, move_block};
use crate::error::Result;
use crate::ir::{BinaryOp, CastOp, Editor, IntPredicate, Kind, Linkage, Module, TypeId, Value};
use crate::transform::lower::has_rules;

/// It takes the arguments and the result's type, and gives the result.
type Definition = fn(&mut Editor, &[Value], TypeId) -> Result<Value>;

/// With the result and the parameters, as [`letter`] spells them. Rust's names go by their mangled end.
const FUNCTIONS: &[(&str, &str, Definition)] = &[
    ("memcmp", "ippi", |editor, args, ty| strings::compare(editor, args, End::AtCount, ty)),
    ("bcmp", "ippi", |editor, args, ty| strings::compare(editor, args, End::AtCount, ty)),
    ("strcmp", "ipp", |editor, args, ty| strings::compare(editor, args, End::AtZero, ty)),
    ("strncmp", "ippi", |editor, args, ty| strings::compare(editor, args, End::AtZero, ty)),
    ("strlen", "ip", |editor, args, ty| strings::length(editor, args, TypeId::I8, ty)),
    ("strnlen", "ipi", |editor, args, ty| strings::length(editor, args, TypeId::I8, ty)),
    ("wcslen", "ip", |editor, args, ty| {
        strings::length(editor, args, wide_character(editor.module), ty)
    }),
    ("memchr", "ppii", |editor, args, _| strings::find_in_block(editor, args, false)),
    ("memrchr", "ppii", |editor, args, _| strings::find_in_block(editor, args, true)),
    ("strchr", "ppi", |editor, args, _| strings::find_in_string(editor, args, false)),
    ("strrchr", "ppi", |editor, args, _| strings::find_in_string(editor, args, true)),
    ("strstr", "ppp", strings::find_string),
    ("strspn", "ipp", |editor, args, ty| strings::span(editor, args, false, ty)),
    ("strcspn", "ipp", |editor, args, ty| strings::span(editor, args, true, ty)),
    ("memcpy", "pppi", |editor, args, _| Ok(move_block(editor, "llvm.memcpy", args))),
    ("memmove", "pppi", |editor, args, _| Ok(move_block(editor, "llvm.memmove", args))),
    ("memset", "ppii", |editor, args, _| {
        let byte = editor.resize(CastOp::ZExt, args[1], TypeId::I8);
        Ok(move_block(editor, "llvm.memset", &[args[0], byte, args[2]]))
    }),
    ("stpcpy", "ppp", |editor, args, _| strings::copy(editor, args)),
    ("strcpy", "ppp", |editor, args, _| strings::copy(editor, args).and(Ok(args[0]))),
    ("strncpy", "pppi", |editor, args, _| strings::copy(editor, args).and(Ok(args[0]))),
    ("strcat", "ppp", |editor, args, _| {
        let length = strings::length(editor, &args[..1], TypeId::I8, TypeId::I32)?;
        let end = editor.advance(args[0], TypeId::I8, length);
        strings::copy(editor, &[end, args[1]]).and(Ok(args[0]))
    }),
    ("div", "iii", divide),
    ("ldiv", "2ii", divide),
    ("lldiv", "2ii", divide),
    ("toupper", "ii", |editor, args, ty| Ok(characters::change_case(editor, args[0], b'a', ty))),
    ("tolower", "ii", |editor, args, ty| Ok(characters::change_case(editor, args[0], b'A', ty))),
    ("__ctype_b_loc", "p", |editor, _, _| Ok(characters::classes(editor.module))),
    ("__ctype_toupper_loc", "p", |editor, _, _| Ok(characters::cases(editor.module, b'a'))),
    ("__ctype_tolower_loc", "p", |editor, _, _| Ok(characters::cases(editor.module, b'A'))),
    ("4core5slice6memchr14memchr_aligned", "2ipi", |editor, args, ty| {
        optional_position(editor, args, false, ty)
    }),
    ("4core5slice6memchr7memrchr", "2ipi", |editor, args, ty| {
        optional_position(editor, args, true, ty)
    }),
    ("4core3str5count14do_count_chars", "ipi", strings::count_characters),
    ("4core3str5count23char_count_general_case", "ipi", strings::count_characters),
];

pub(super) fn define_library_functions(module: &mut Module, table: &Table) -> Result<()> {
    let pointer = module.pointer_to(TypeId::I8, 0);
    for id in module.functions.order.clone() {
        if module.functions[id].body.is_some() {
            continue;
        }
        let symbol = module.function_name(id);
        let is_named =
            |name: &str| symbol == name || name.starts_with("4core") && symbol.contains(name);
        let Some(&(_, letters, definition)) = FUNCTIONS.iter().find(|row| is_named(row.0)) else {
            continue;
        };
        let found = module.types.parts(module.functions[id].ty);
        let fits = found.map(|ty| letter(module, pointer, ty)).eq(letters.chars());
        if !fits || has_rules(module, table, id) {
            continue;
        }

        let ty = module.signature(id).result;
        module.functions[id].header.linkage = Linkage::Internal;
        module.define(id, |editor, args| {
            definition(editor, args, ty)
                .map(|result| editor.emit(Kind::Ret, TypeId::VOID, &[result]))
        })?;
    }
    Ok(())
}

/// `p` is a pointer, `i` an integer and `2` a pair of 64-bit ones.
fn letter(module: &Module, pointer: TypeId, ty: TypeId) -> char {
    let types = &module.types;
    let is_pair =
        || types.member_count(ty) == Some(2) && types.parts(ty).all(|it| it == TypeId::I64);
    match ty {
        _ if ty == pointer => 'p',
        _ if types.is_int(ty) => 'i',
        _ if is_pair() => '2',
        _ => '?',
    }
}

fn wide_character(module: &Module) -> TypeId {
    let is_for_windows = module.triple.as_ref().is_some_and(|triple| triple.contains("windows"));
    if is_for_windows { TypeId::I16 } else { TypeId::I32 }
}

/// The quotient and the remainder, as a pair or as the words of one integer.
fn divide(editor: &mut Editor, args: &[Value], ty: TypeId) -> Result<Value> {
    let is_pair = !editor.module.types.is_int(ty);
    let member = if is_pair { TypeId::I64 } else { TypeId::I32 };
    let [left, right] = [args[0], args[1]].map(|arg| editor.resize(CastOp::SExt, arg, member));
    let members = [BinaryOp::SDiv, BinaryOp::SRem].map(|op| editor.binary(op, left, right));
    if is_pair {
        return Ok(editor.gather(ty, &members));
    }
    let both = super::numbering::join(editor, members);
    Ok(editor.resize(CastOp::ZExt, both, ty))
}

/// Where a byte is in a slice, as Rust's `Option<usize>`.
fn optional_position(
    editor: &mut Editor,
    args: &[Value],
    from_end: bool,
    ty: TypeId,
) -> Result<Value> {
    let position = strings::position(editor, &[args[1], args[0], args[2]], from_end)?;
    let is_some = editor.icmp_int(IntPredicate::Ne, position, MOST);
    let members = [is_some, position].map(|it| editor.cast(CastOp::ZExt, it, TypeId::I64));
    Ok(editor.gather(ty, &members))
}
