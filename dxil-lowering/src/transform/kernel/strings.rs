//! The functions of `<string.h>` that move, measure and compare. Compilers also make them of loops.

use dxil_ops::Table;

use crate::error::Result;
use crate::ir::{
    BinaryOp, CastOp, Editor, IntPredicate, Kind, Linkage, Module, Symbol, TypeId, Value,
};
use crate::transform::lower::has_rules;

/// It takes the arguments and the result's type, and gives the last result.
type Definition = fn(&mut Editor, &[Value], TypeId) -> Result<Value>;

/// With the result and the parameters: `p` is a pointer and `i` an integer.
const FUNCTIONS: [(&str, &str, Definition); 10] = [
    ("memcmp", "ippi", |editor, args, ty| compare(editor, args, End::AtCount, ty)),
    ("bcmp", "ippi", |editor, args, ty| compare(editor, args, End::AtCount, ty)),
    ("strcmp", "ipp", |editor, args, ty| compare(editor, args, End::AtZero, ty)),
    ("strncmp", "ippi", |editor, args, ty| compare(editor, args, End::AtZero, ty)),
    ("memchr", "ppii", find_byte),
    ("strlen", "ip", |editor, args, ty| length(editor, args[0], TypeId::I8, ty)),
    ("wcslen", "ip", |editor, args, ty| length(editor, args[0], wide_character(editor.module), ty)),
    ("memcpy", "pppi", |editor, args, _| Ok(move_block(editor, "llvm.memcpy", args))),
    ("memmove", "pppi", |editor, args, _| Ok(move_block(editor, "llvm.memmove", args))),
    ("memset", "ppii", |editor, args, _| {
        let byte = editor.resize(CastOp::ZExt, args[1], TypeId::I8);
        Ok(move_block(editor, "llvm.memset", &[args[0], byte, args[2]]))
    }),
];

pub(super) fn define_string_functions(module: &mut Module, table: &Table) -> Result<()> {
    for (name, letters, definition) in FUNCTIONS {
        let Some(id) = module.find_function(name) else { continue };
        let pointer = module.pointer_to(TypeId::I8, 0);
        let letter = |ty| {
            if ty == pointer {
                'p'
            } else if module.types.is_int(ty) {
                'i'
            } else {
                '?'
            }
        };
        let fits = module.types.parts(module.functions[id].ty).map(letter).eq(letters.chars());
        if !fits || module.functions[id].body.is_some() || has_rules(module, table, id) {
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

/// Loops over `count` positions, and returns at the first for which `test` gives true and a result.
fn search(
    editor: &mut Editor,
    count: Value,
    test: impl FnOnce(&mut Editor, Value) -> (Value, Value),
) -> Result<()> {
    let count = editor.resize(CastOp::ZExt, count, TypeId::I32);
    let [zero, one] = [0, 1].map(|number| editor.i32(number));
    editor.count(zero, count, one, |editor, position| {
        let (is_found, result) = test(editor, position);
        let [found, next] = [Symbol::EMPTY; 2].map(|name| editor.body.add_block(name));
        editor.branch(is_found, found, next);
        editor.block = found;
        editor.emit(Kind::Ret, TypeId::VOID, &[result]);
        editor.block = next;
        Ok(())
    })
}

enum End {
    AtCount,
    /// Or at the count, if there is one.
    AtZero,
}

fn compare(editor: &mut Editor, args: &[Value], end: End, ty: TypeId) -> Result<Value> {
    let count = args.get(2).copied().unwrap_or_else(|| editor.i32(u32::MAX));
    search(editor, count, |editor, position| {
        let [left, right] = [args[0], args[1]].map(|start| {
            let pointer = editor.advance(start, TypeId::I8, position);
            let byte = editor.load(TypeId::I8, pointer);
            editor.resize(CastOp::ZExt, byte, ty)
        });
        let mut is_decided = editor.icmp(IntPredicate::Ne, left, right);
        if let End::AtZero = end {
            let zero = editor.int(ty, 0);
            let has_ended = editor.icmp(IntPredicate::Eq, left, zero);
            is_decided = editor.binary(BinaryOp::Or, is_decided, has_ended);
        }
        (is_decided, editor.binary(BinaryOp::Sub, left, right))
    })?;
    Ok(editor.int(ty, 0))
}

fn find_byte(editor: &mut Editor, args: &[Value], ty: TypeId) -> Result<Value> {
    let wanted = editor.resize(CastOp::ZExt, args[1], TypeId::I8);
    search(editor, args[2], |editor, position| {
        let pointer = editor.advance(args[0], TypeId::I8, position);
        let byte = editor.load(TypeId::I8, pointer);
        (editor.icmp(IntPredicate::Eq, byte, wanted), pointer)
    })?;
    Ok(editor.module.zero(ty).into())
}

fn length(editor: &mut Editor, start: Value, character: TypeId, ty: TypeId) -> Result<Value> {
    let most = editor.i32(u32::MAX);
    search(editor, most, |editor, position| {
        let pointer = editor.advance(start, character, position);
        let found = editor.load(character, pointer);
        let end = editor.int(character, 0);
        (editor.icmp(IntPredicate::Eq, found, end), editor.resize(CastOp::ZExt, position, ty))
    })?;
    Ok(editor.int(ty, 0))
}

fn wide_character(module: &Module) -> TypeId {
    let is_for_windows = module.triple.as_ref().is_some_and(|triple| triple.contains("windows"));
    if is_for_windows { TypeId::I16 } else { TypeId::I32 }
}

/// Calls the intrinsic `stem` with a target, a source and a length, and gives the target.
pub(super) fn move_block(editor: &mut Editor, stem: &str, args: &[Value]) -> Value {
    let args = [args[0], args[1], args[2], editor.int(TypeId::I1, false)];
    let params = args.map(|arg| editor.type_of(arg));
    let intrinsic = editor.module.declare(stem, TypeId::VOID, &params);
    editor.call(intrinsic, &args);
    args[0]
}
