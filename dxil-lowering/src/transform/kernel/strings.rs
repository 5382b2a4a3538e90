//! The loops of `<string.h>`. Each takes the arguments in C's order, and counts in 32 bits.

use crate::error::Result;
use crate::ir::{BinaryOp, CastOp, Editor, IntPredicate, Kind, Symbol, TypeId, Value};

/// No block is this long, so it also stands for no position.
pub(super) const MOST: u32 = u32::MAX;

/// Loops over `count` positions, and gives the result of the first for which `test` gives true.
fn search(
    editor: &mut Editor,
    count: Value,
    otherwise: Value,
    test: impl FnOnce(&mut Editor, Value) -> Result<(Value, Value)>,
) -> Result<Value> {
    let [zero, one] = [0, 1].map(|number| editor.i32(number));
    let done = editor.body.add_block(Symbol::EMPTY);
    let mut inputs = Vec::new();
    editor.count(zero, count, one, |editor, position| {
        let (is_found, result) = test(editor, position)?;
        inputs.extend([result, editor.block.into()]);
        let next = editor.body.add_block(Symbol::EMPTY);
        editor.branch(is_found, done, next);
        editor.block = next;
        Ok(())
    })?;
    inputs.extend([otherwise, editor.block.into()]);
    editor.jump(done);
    editor.block = done;
    Ok(editor.emit(Kind::Phi, editor.type_of(otherwise), &inputs))
}

/// The count among the arguments, if there is one.
fn limit(editor: &mut Editor, count: Option<&Value>) -> Value {
    match count {
        Some(&count) => editor.resize(CastOp::ZExt, count, TypeId::I32),
        None => editor.i32(MOST),
    }
}

fn byte_at(editor: &mut Editor, start: Value, position: Value) -> Value {
    let pointer = editor.advance(start, TypeId::I8, position);
    editor.load(TypeId::I8, pointer)
}

pub(super) enum End {
    AtCount,
    /// Or at the count, if there is one.
    AtZero,
}

pub(super) fn compare(editor: &mut Editor, args: &[Value], end: End, ty: TypeId) -> Result<Value> {
    let count = limit(editor, args.get(2));
    let zero = editor.int(ty, 0);
    search(editor, count, zero, |editor, position| {
        let [left, right] = [args[0], args[1]].map(|start| {
            let byte = byte_at(editor, start, position);
            editor.resize(CastOp::ZExt, byte, ty)
        });
        let mut is_decided = editor.icmp(IntPredicate::Ne, left, right);
        if let End::AtZero = end {
            let has_ended = editor.icmp(IntPredicate::Eq, left, zero);
            is_decided = editor.binary(BinaryOp::Or, is_decided, has_ended);
        }
        Ok((is_decided, editor.binary(BinaryOp::Sub, left, right)))
    })
}

pub(super) fn length(
    editor: &mut Editor,
    args: &[Value],
    character: TypeId,
    ty: TypeId,
) -> Result<Value> {
    let count = limit(editor, args.get(1));
    let length = search(editor, count, count, |editor, position| {
        let pointer = editor.advance(args[0], character, position);
        let found = editor.load(character, pointer);
        Ok((editor.icmp_int(IntPredicate::Eq, found, 0), position))
    })?;
    Ok(editor.resize(CastOp::ZExt, length, ty))
}

/// Of a byte in a block, or [`MOST`].
pub(super) fn position(editor: &mut Editor, args: &[Value], from_end: bool) -> Result<Value> {
    let wanted = editor.resize(CastOp::ZExt, args[1], TypeId::I8);
    let count = limit(editor, args.get(2));
    let nowhere = editor.i32(MOST);
    search(editor, count, nowhere, |editor, mut position| {
        if from_end {
            let last = editor.binary_int(BinaryOp::Sub, count, 1);
            position = editor.binary(BinaryOp::Sub, last, position);
        }
        let byte = byte_at(editor, args[0], position);
        Ok((editor.icmp(IntPredicate::Eq, byte, wanted), position))
    })
}

fn pointer_or_null(editor: &mut Editor, start: Value, position: Value) -> Value {
    let is_found = editor.icmp_int(IntPredicate::Ne, position, MOST);
    let pointer = editor.advance(start, TypeId::I8, position);
    let null = editor.module.zero(editor.type_of(start));
    editor.select(is_found, pointer, null.into())
}

pub(super) fn find_in_block(editor: &mut Editor, args: &[Value], from_end: bool) -> Result<Value> {
    let position = position(editor, args, from_end)?;
    Ok(pointer_or_null(editor, args[0], position))
}

/// The bytes of a string, with its zero.
fn size(editor: &mut Editor, string: Value) -> Result<Value> {
    let length = length(editor, &[string], TypeId::I8, TypeId::I32)?;
    Ok(editor.binary_int(BinaryOp::Add, length, 1))
}

pub(super) fn find_in_string(editor: &mut Editor, args: &[Value], from_end: bool) -> Result<Value> {
    let size = size(editor, args[0])?;
    find_in_block(editor, &[args[0], args[1], size], from_end)
}

pub(super) fn find_string(editor: &mut Editor, args: &[Value], _: TypeId) -> Result<Value> {
    let starts = size(editor, args[0])?;
    let length = length(editor, &args[1..], TypeId::I8, TypeId::I32)?;
    let nowhere = editor.i32(MOST);
    let position = search(editor, starts, nowhere, |editor, position| {
        let rest = editor.advance(args[0], TypeId::I8, position);
        let order = compare(editor, &[rest, args[1], length], End::AtCount, TypeId::I32)?;
        Ok((editor.icmp_int(IntPredicate::Eq, order, 0), position))
    })?;
    Ok(pointer_or_null(editor, args[0], position))
}

/// The length of a string up to its first byte that is in a set, or else that is not.
pub(super) fn span(
    editor: &mut Editor,
    args: &[Value],
    ends_at_member: bool,
    ty: TypeId,
) -> Result<Value> {
    let count = length(editor, &args[..1], TypeId::I8, TypeId::I32)?;
    let members = length(editor, &args[1..], TypeId::I8, TypeId::I32)?;
    let ends = if ends_at_member { IntPredicate::Ne } else { IntPredicate::Eq };
    let span = search(editor, count, count, |editor, at| {
        let byte = byte_at(editor, args[0], at);
        let in_set = position(editor, &[args[1], byte, members], false)?;
        Ok((editor.icmp_int(ends, in_set, MOST), at))
    })?;
    Ok(editor.resize(CastOp::ZExt, span, ty))
}

/// Gives the end of the copy. After it comes one zero, or as many as reach the count.
pub(super) fn copy(editor: &mut Editor, args: &[Value]) -> Result<Value> {
    let length = length(editor, &args[1..], TypeId::I8, TypeId::I32)?;
    move_block(editor, "llvm.memcpy", &[args[0], args[1], length]);
    let zeros = match args.get(2) {
        None => editor.i32(1),
        count => {
            let count = limit(editor, count);
            editor.binary(BinaryOp::Sub, count, length)
        }
    };
    let end = editor.advance(args[0], TypeId::I8, length);
    let zero = editor.int(TypeId::I8, 0);
    Ok(move_block(editor, "llvm.memset", &[end, zero, zeros]))
}

/// In UTF-8, each character has one byte that is not 0b10xxxxxx.
pub(super) fn count_characters(editor: &mut Editor, args: &[Value], ty: TypeId) -> Result<Value> {
    let variable = Kind::Alloca { allocated: TypeId::I32, align: 0 };
    let total = editor.emit(variable, editor.type_of(args[0]), &[]);
    let [zero, one] = [0, 1].map(|number| editor.i32(number));
    editor.store(zero, total);

    let count = limit(editor, args.get(1));
    editor.count(zero, count, one, |editor, position| {
        let byte = byte_at(editor, args[0], position);
        let is_first = editor.icmp_int(IntPredicate::Sge, byte, 0xc0);
        let step = editor.cast(CastOp::ZExt, is_first, TypeId::I32);
        let before = editor.load(TypeId::I32, total);
        let after = editor.binary(BinaryOp::Add, before, step);
        editor.store(after, total);
        Ok(())
    })?;
    let total = editor.load(TypeId::I32, total);
    Ok(editor.resize(CastOp::ZExt, total, ty))
}

/// Calls the intrinsic `stem` with a target, a source and a length, and gives the target.
pub(super) fn move_block(editor: &mut Editor, stem: &str, args: &[Value]) -> Value {
    let args = [args[0], args[1], args[2], editor.int(TypeId::I1, false)];
    editor.intrinsic(stem, TypeId::VOID, &args);
    args[0]
}
