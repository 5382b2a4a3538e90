//! Turns whatever moves many scalars at once into loads and stores of scalars and vectors.
//!
//! Any way of cutting a copy up moves the same bytes. Cutting where the variable's declared type has
//! its members spares the casts, and keeps 64-bit integers out of a shader that has none.

use super::address::{Address, Addresses, access};
use super::bytes::{self, Bytes};
use crate::error::{Error, Result};
use crate::ir::{
    BinaryOp, Body, CastOp, Editor, InstId, IntPredicate, Kind, Layout, Module, Outcome, Type,
    TypeId, Value, rewrite,
};
use crate::legalize::{Intrinsic, is_reference};
use crate::limits;

/// Offsets and the scalars or vectors that lie there, in rising order.
type Members = Vec<(i64, TypeId)>;

/// Says whether it changed anything. What it cannot trace to a variable yet, it leaves.
pub(super) fn split_copies(module: &mut Module, body: &mut Body, layout: &Layout) -> Result<bool> {
    let (mut addresses, mut changed) = (Addresses::new(layout), false);
    rewrite(module, body, |editor, id| {
        let outcome = match (editor.body[id].kind, access(editor.module, editor.body, id)) {
            (Kind::Load { .. } | Kind::Store { .. }, Some((pointer, ty))) => {
                split_access(editor, &mut addresses, id, pointer, ty)?
            }
            (Kind::ICmp(predicate), _) => compare_pointers(editor, &mut addresses, id, predicate),
            _ => match Intrinsic::called_by(editor.module, &editor.body[id]) {
                Some(kind @ (Intrinsic::MemCopy | Intrinsic::MemMove | Intrinsic::MemSet)) => {
                    split_block(editor, &mut addresses, id, kind)?
                }
                _ => Outcome::Keep,
            },
        };
        changed |= !matches!(outcome, Outcome::Keep);
        Ok(outcome)
    })?;
    Ok(changed)
}

/// The type that the memory at `root` was declared with, or `void`. `None` while that is unknown.
fn declared_type(editor: &Editor, root: Value) -> Option<TypeId> {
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
fn members(
    module: &Module,
    layout: &Layout,
    ty: TypeId,
    start: i64,
    length: i64,
) -> Result<Members> {
    let (types, mut found) = (&module.types, Members::new());
    let (mut pending, mut steps) = (vec![(-start, ty)], 0);
    while let Some((at, ty)) = pending.pop() {
        let size = layout.size(types, ty).min(1 << 32) as i64;
        if at >= length || at + size <= 0 || size == 0 {
            continue;
        }
        let fits = !types.is_aggregate(ty) && at >= 0 && at + bytes::size(module, ty) <= length;
        let indices = match &types[ty] {
            _ if types.is_padding(ty) => 0..0,
            _ if fits => {
                found.push((at, ty));
                0..0
            }
            &Type::Array(element, _) | &Type::Vector(element, _) => {
                let step = layout.size(types, element).clamp(1, 1 << 32) as i64;
                (-at / step).max(0) as u64
                    ..(((length - at) / step) as u64 + 1).min(types.member_count(ty).unwrap_or(0))
            }
            _ => 0..types.member_count(ty).unwrap_or(0),
        };
        steps += indices.end.saturating_sub(indices.start);
        if steps > limits::SCALARS {
            return Err(too_large(length));
        }
        let member = |index: u64| {
            (at + layout.offset(types, ty, index).min(1 << 32) as i64, types.member(ty, index))
        };
        pending.extend(indices.rev().map(member).filter_map(|(at, ty)| Some((at, ty?))));
    }
    Ok(found)
}

fn too_large(length: i64) -> Error {
    Error::new(format!(
        "moving {length} bytes at once is over the limit of {} scalars",
        limits::SCALARS
    ))
    .help("move them in a loop")
}

/// Cuts `length` bytes into pieces by the best of the declared types at `ends`, and the rest into words.
fn pieces(
    editor: &Editor,
    layout: &Layout,
    ends: &[Address],
    length: i64,
) -> Result<Option<Members>> {
    let module = &*editor.module;
    let mut candidates = Vec::new();
    for end in ends {
        let Some(ty) = declared_type(editor, end.root) else { return Ok(None) };
        let mut declared = members(module, layout, ty, end.offset.constant, length)?;
        // Bytes are padding, or stand for a type that the optimiser forgot.
        declared.retain(|&(_, ty)| bytes::size(module, module.types.scalar(ty)) > 1);
        candidates.push(declared);
    }
    let covered =
        |members: &Members| members.iter().map(|&(_, ty)| bytes::size(module, ty)).sum::<i64>();
    let declared = candidates.into_iter().max_by_key(covered).unwrap_or_default();
    let (mut pieces, mut at) = (Members::new(), 0);
    for (next, member) in
        declared.into_iter().map(|(at, ty)| (at, Some(ty))).chain([(length, None)])
    {
        while at < next {
            let fits = |size: i64| (ends[0].offset.constant + at) % size == 0 && at + size <= next;
            let ty = if fits(4) {
                TypeId::I32
            } else if fits(2) {
                TypeId::I16
            } else {
                TypeId::I8
            };
            pieces.push((at, ty));
            at += bytes::size(module, ty);
            if pieces.len() as u64 > limits::SCALARS {
                return Err(too_large(length));
            }
        }
        pieces.extend(member.map(|ty| (at, ty)));
        at += member.map_or(0, |ty| bytes::size(module, ty));
    }
    Ok(Some(pieces))
}

/// `memcpy`, `memmove` and `memset`.
fn split_block(
    editor: &mut Editor,
    addresses: &mut Addresses,
    id: InstId,
    kind: Intrinsic,
) -> Result<Outcome> {
    let (target, source, length) =
        (editor.body[id].operands[0], editor.body[id].operands[1], editor.body[id].operands[2]);
    let Some(length) = editor.module.as_int(length) else { return Ok(Outcome::Keep) };
    let ends = if kind == Intrinsic::MemSet { &[target][..] } else { &[target, source] };
    let ends: Vec<Address> =
        ends.iter().map(|&end| addresses.of(editor.module, editor.body, end)).collect();
    let Some(pieces) = pieces(editor, addresses.layout, &ends, length.min(1 << 32) as i64)? else {
        return Ok(Outcome::Keep);
    };
    let mut moved = Vec::new();
    for (at, ty) in pieces {
        moved.push((
            at,
            if kind == Intrinsic::MemSet {
                filled(editor, ty, source)?
            } else {
                editor.load_at(ty, source, at)
            },
        ));
        // The ends of a move may overlap, so it reads all before it writes.
        if kind != Intrinsic::MemMove {
            moved.drain(..).for_each(|(at, value)| editor.store_at(value, target, at));
        }
    }
    moved.into_iter().for_each(|(at, value)| editor.store_at(value, target, at));
    Ok(Outcome::Remove)
}

/// The `ty` whose every byte is `byte`.
fn filled(editor: &mut Editor, ty: TypeId, byte: Value) -> Result<Value> {
    if editor.module.is_zero(byte) {
        return Ok(editor.module.zero(ty).into());
    }
    let byte = editor.resize(CastOp::ZExt, byte, TypeId::I32);
    let (word, mut words) = (editor.binary_int(BinaryOp::Mul, byte, 0x0101_0101), Bytes::default());
    (0..bytes::size(editor.module, ty)).step_by(4).for_each(|at| words.push(at, word));
    words.read(editor, 0, ty)
}

fn split_access(
    editor: &mut Editor,
    addresses: &mut Addresses,
    id: InstId,
    pointer: Value,
    ty: TypeId,
) -> Result<Outcome> {
    let stored = (editor.body[id].ty == TypeId::VOID).then(|| editor.body[id].operands[0]);
    let (types, layout) = (&editor.module.types, addresses.layout);
    if types.is_aggregate(ty) {
        return move_aggregate(editor, layout, pointer, ty, stored, &mut 0)
            .map(|loaded| loaded.map_or(Outcome::Remove, Outcome::Replace));
    }
    let is_wide = types.is_int(ty) && types.bits(ty) > Some(32);
    if !is_wide && !is_reference(editor.module, ty) {
        return Ok(Outcome::Keep);
    }
    let address = addresses.of(editor.module, editor.body, pointer);
    if !is_wide {
        return choose_reference(editor, layout, &address, ty, stored);
    }
    // An optimiser copies a small struct as one integer.
    let pieces = pieces(editor, layout, &[address], bytes::size(editor.module, ty))?;
    let Some(pieces) = pieces.filter(|pieces| pieces[0].1 != ty) else { return Ok(Outcome::Keep) };
    if let Some(value) = stored {
        let whole = Bytes::of(editor, 0, value)?;
        for (at, ty) in pieces {
            let piece = whole.read(editor, at, ty)?;
            editor.store_at(piece, pointer, at);
        }
        return Ok(Outcome::Remove);
    }
    let mut whole = Bytes::default();
    for (at, ty) in pieces {
        for (at, lane) in bytes::lanes(editor.module, at, ty)? {
            whole.push(at, editor.load_at(lane, pointer, at));
        }
    }
    whole.read(editor, 0, ty).map(Outcome::Replace)
}

/// Stores `stored` member by member, or without it loads a `ty`.
fn move_aggregate(
    editor: &mut Editor,
    layout: &Layout,
    pointer: Value,
    ty: TypeId,
    stored: Option<Value>,
    moved: &mut u64,
) -> Result<Option<Value>> {
    let types = &editor.module.types;
    let Some(count) = types.member_count(ty).filter(|_| types.is_aggregate(ty)) else {
        stored.inspect(|&value| editor.store(value, pointer));
        return Ok(stored.is_none().then(|| editor.load(ty, pointer)));
    };
    *moved = moved.saturating_add(count);
    if *moved > limits::SCALARS {
        return Err(Error::new(format!(
            "`{}` is over the limit of {} scalars",
            types.show(ty),
            limits::SCALARS
        )));
    }
    let mut loaded = Vec::new();
    for index in 0..count {
        let types = &editor.module.types;
        let (at, member) =
            (layout.offset(types, ty, index) as i32, types.member(ty, index).unwrap_or_default());
        let part = stored.map(|whole| editor.extract(whole, index as u32));
        let pointer = editor.advance_bytes(pointer, at.into());
        loaded.extend(move_aggregate(editor, layout, pointer, member, part, moved)?);
    }
    Ok(stored.is_none().then(|| editor.gather(ty, &loaded)))
}

/// Handles and pointers cannot stay in memory, so indexing an array of them becomes a choice among
/// its elements.
fn choose_reference(
    editor: &mut Editor,
    layout: &Layout,
    address: &Address,
    ty: TypeId,
    stored: Option<Value>,
) -> Result<Outcome> {
    let stride = address.offset.stride();
    let Some(declared) = declared_type(editor, address.root).filter(|_| stride != 0) else {
        return Ok(Outcome::Keep);
    };
    let length = layout.size(&editor.module.types, declared).min(1 << 32) as i64;
    let mut places = members(editor.module, layout, declared, 0, length)?;
    places.retain(|&(at, member)| member == ty && (at - address.offset.constant) % stride == 0);
    if places.is_empty() {
        return Ok(Outcome::Keep);
    }
    let (offset, places) = (address.offset.emit(editor, 1), places.into_iter().map(|(at, _)| at));
    let Some(new) = stored else {
        let chosen =
            editor.choose(offset, places, |editor, at| Ok(editor.load_at(ty, address.root, at)))?;
        return Ok(chosen.map_or(Outcome::Keep, Outcome::Replace));
    };
    for at in places {
        let (old, place) = (editor.load_at(ty, address.root, at), editor.i32(at));
        let hit = editor.icmp(IntPredicate::Eq, offset, place);
        let new = editor.select(hit, new, old);
        editor.store_at(new, address.root, at);
    }
    Ok(Outcome::Remove)
}

/// Pointers into one variable compare as their offsets do, and pointers into two are never equal.
fn compare_pointers(
    editor: &mut Editor,
    addresses: &mut Addresses,
    id: InstId,
    predicate: IntPredicate,
) -> Outcome {
    let operands = [editor.body[id].operands[0], editor.body[id].operands[1]];
    if editor.module.types.space(editor.type_of(operands[0])).is_none() {
        return Outcome::Keep;
    }
    let [left, right] = operands.map(|pointer| addresses.of(editor.module, editor.body, pointer));
    let is_variable = |root: Value| match editor.body.definition(root) {
        Some(inst) => matches!(inst.kind, Kind::Alloca { .. }),
        None => root.as_const().is_some(),
    };
    if left.root == right.root {
        let (left, right) = (left.offset.emit(editor, 1), right.offset.emit(editor, 1));
        Outcome::Replace(editor.icmp(predicate, left, right))
    } else if matches!(predicate, IntPredicate::Eq | IntPredicate::Ne)
        && is_variable(left.root)
        && is_variable(right.root)
    {
        Outcome::Replace(editor.int(TypeId::I1, predicate == IntPredicate::Ne))
    } else {
        Outcome::Keep
    }
}
