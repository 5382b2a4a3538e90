//! Where to cut a run of bytes into scalars and vectors.
//!
//! Any way of cutting a copy up moves the same bytes. Cutting where the variable's declared type has
//! its members spares the casts, and keeps 64-bit integers out of a shader that has none.

use std::ops::Range;

use super::address::Address;
use super::bytes;
use crate::error::{Error, Result};
use crate::ir::{Editor, InstId, Intrinsic, Kind, Layout, Module, TypeId, Value};
use crate::limits;

/// Offsets and the scalars or vectors that lie there, in rising order.
type Members = Vec<(i64, TypeId)>;

/// The type that the memory at `root` was declared with, or `void`. `None` while that is unknown.
pub(crate) fn declared_type(editor: &Editor, root: Value) -> Option<TypeId> {
    let module = &*editor.module;
    let Some(inst) = editor.body.definition(root) else {
        return Some(
            module.as_global(root).map_or(TypeId::VOID, |global| module.globals[global].ty),
        );
    };
    match inst.kind {
        Kind::Alloca { allocated, .. } => Some(allocated),
        _ if Intrinsic::called_by(module, inst) == Some(Intrinsic::GetPointer) => {
            module.types.parts(editor.type_of(inst.operands[0])).next()
        }
        _ => None,
    }
}

/// The members of a `ty` that lie wholly in the `length` bytes from `start`, with offsets from there.
pub(crate) fn members(
    module: &Module,
    layout: &Layout,
    ty: TypeId,
    start: i64,
    length: i64,
) -> Result<Members> {
    let mut found = Members::new();
    walk(module, layout, ty, start, length, |at, ty| {
        let is_aggregate = module.types.is_aggregate(ty);
        let fits = !is_aggregate && at >= 0 && at + bytes::size(module, ty) <= length;
        found.extend(fits.then_some((at, ty)));
        !fits
    })?;
    Ok(found)
}

/// Shows `enters` a `ty` and, of whatever it enters, the members that touch the `length` bytes from
/// `start`. Each comes with its offset from there, in rising order.
pub(super) fn walk(
    module: &Module,
    layout: &Layout,
    ty: TypeId,
    start: i64,
    length: i64,
    mut enters: impl FnMut(i64, TypeId) -> bool,
) -> Result<()> {
    let types = &module.types;
    let mut pending = vec![(-start, ty)];
    let mut steps = 0;
    while let Some((at, ty)) = pending.pop() {
        let size = layout.size(types, ty).min(1 << 32) as i64;
        if at >= length || at + size <= 0 || size == 0 || types.is_padding(ty) || !enters(at, ty) {
            continue;
        }

        let count = types.member_count(ty).unwrap_or(0);
        let index_at = |byte: i64| layout.member_at(types, ty, byte.max(0) as u64);
        let indices = index_at(-at)..count.min(index_at(length - at) + 1);
        steps += indices.end.saturating_sub(indices.start);
        if steps > limits::SCALARS {
            return Err(too_large(length));
        }
        let member = |index: u64| {
            Some((
                at + layout.offset(types, ty, index).min(1 << 32) as i64,
                types.member(ty, index)?,
            ))
        };
        pending.extend(indices.rev().filter_map(member));
    }
    Ok(())
}

fn too_large(length: i64) -> Error {
    Error::new(format!(
        "moving {length} bytes at once is over the limit of {} scalars",
        limits::SCALARS
    ))
    .help("move them in a loop")
}

/// Cuts `length` bytes into pieces by the best of the declared types at `ends`, and the rest into words.
pub(super) fn pieces(
    editor: &Editor,
    layout: &Layout,
    ends: &[Address],
    length: i64,
) -> Result<Members> {
    let module = &*editor.module;
    let mut candidates = Vec::new();
    for end in ends {
        let ty = declared_type(editor, end.root).unwrap_or(TypeId::VOID);
        let mut declared = members(module, layout, ty, end.offset.constant, length)?;
        // Bytes are padding, or stand for a type that the optimiser forgot. Odd integers would
        // lose the bits beyond their width.
        let is_usual = |lane| matches!(module.types.bits(lane), None | Some(16 | 32 | 64));
        declared.retain(|&(_, ty)| is_usual(module.types.scalar(ty)));
        candidates.push(declared);
    }
    let covered =
        |members: &Members| members.iter().map(|&(_, ty)| bytes::size(module, ty)).sum::<i64>();
    let declared = candidates.into_iter().max_by_key(covered).unwrap_or_default();
    let mut pieces = Members::new();
    let mut at = 0;
    for (next, member) in
        declared.into_iter().map(|(at, ty)| (at, Some(ty))).chain([(length, None)])
    {
        pieces.extend(words(ends[0].offset.constant, at..next)?);
        at = at.max(next);
        pieces.extend(member.map(|ty| (at, ty)));
        at += member.map_or(0, |ty| bytes::size(module, ty));
    }
    Ok(pieces)
}

/// Cuts the bytes in `range`, counted from `start`, into aligned integers of up to 32 bits.
pub(crate) fn words(start: i64, range: Range<i64>) -> Result<Members> {
    if range.end - range.start > limits::SCALARS as i64 * 4 {
        return Err(too_large(range.end));
    }
    let mut pieces = Members::new();
    let mut at = range.start;
    while at < range.end {
        let fits = |&(size, _): &(i64, TypeId)| (start + at) % size == 0 && at + size <= range.end;
        let wider = [(4, TypeId::I32), (2, TypeId::I16)].into_iter().find(fits);
        let (size, ty) = wider.unwrap_or((1, TypeId::I8));
        pieces.push((at, ty));
        at += size;
    }
    Ok(pieces)
}

/// For alias analysis, Clang tags a matrix with the type of its cells, and a vector as bytes.
pub(crate) fn has_scalar_tag(editor: &Editor, load: InstId) -> bool {
    let metadata = &editor.module.metadata;
    let tag = editor.module.attachment(&editor.body[load], "tbaa");
    let name = tag.and_then(|tag| metadata.as_str(metadata.item(metadata.item(tag, 1)?, 0)?));
    name.is_some_and(|name| name != "omnipotent char")
}
