//! Turns whatever moves many scalars at once into loads and stores of scalars and vectors.

use super::address::{Address, Addresses, access};
use super::blocks::BlockMove;
use super::bytes::{self, Bytes};
use super::pieces::{declared_type, members, pieces};
use crate::error::{Error, Result};
use crate::ir::{
    Body, CastOp, Editor, InstId, IntPredicate, Kind, Layout, Module, Outcome, TypeId, Value,
    rewrite,
};
use crate::legalize::is_reference;
use crate::limits;

/// Says whether it changed anything. What it cannot trace to a variable yet, it leaves.
pub(super) fn split_copies(module: &mut Module, body: &mut Body, layout: &Layout) -> Result<bool> {
    let (mut addresses, mut changed) = (Addresses::new(layout), false);
    rewrite(module, body, |editor, id| {
        let outcome = match (editor.body[id].kind, access(editor.module, editor.body, id)) {
            (Kind::Load { .. } | Kind::Store { .. }, Some((pointer, ty))) => {
                split_access(editor, &mut addresses, id, pointer, ty)?
            }
            (Kind::ICmp(predicate), _) => compare_pointers(editor, &mut addresses, id, predicate),
            _ => match BlockMove::at(editor, &mut addresses, id) {
                Some(block) if block.is_traced(editor) => block.lower(editor, &addresses)?,
                _ => Outcome::Keep,
            },
        };
        changed |= !matches!(outcome, Outcome::Keep);
        Ok(outcome)
    })?;
    Ok(changed)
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
    if let Some(bits) = bytes::packed_bits(editor.module, ty) {
        return Ok(move_packed(editor, pointer, ty, bits, stored));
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
    let is_traced = declared_type(editor, address.root).is_some();
    let pieces = pieces(editor, layout, &[address], bytes::size(editor.module, ty))?;
    if !is_traced || pieces[0].1 == ty {
        return Ok(Outcome::Keep);
    }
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

/// Moves a vector whose lanes are not whole bytes as the integers that have the same `bits`. An
/// optimiser reads one lane of a `bool2` as a bit of a `<64 x i1>`.
fn move_packed(
    editor: &mut Editor,
    pointer: Value,
    ty: TypeId,
    bits: u32,
    stored: Option<Value>,
) -> Outcome {
    let types = &mut editor.module.types;
    let width = [32, 16, 8].into_iter().find(|&width| bits.is_multiple_of(width)).unwrap_or(bits);
    let word = types.int(width);
    let words = if width == bits { word } else { types.vector(word, bits / width) };
    let Some(value) = stored else {
        let loaded = editor.load(words, pointer);
        return Outcome::Replace(editor.cast(CastOp::Bitcast, loaded, ty));
    };
    let value = editor.cast(CastOp::Bitcast, value, words);
    editor.store(value, pointer);
    Outcome::Remove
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

/// Pointers into one variable compare as their offsets do. Two variables may lie in any order, after `null`.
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
    } else if is_variable(left.root) && is_variable(right.root) {
        let [left, right] =
            [left.root, right.root].map(|root| (!editor.module.is_zero(root), root));
        let (left, right) = (editor.i32(left > right), editor.i32(left < right));
        Outcome::Replace(editor.icmp(predicate, left, right))
    } else {
        Outcome::Keep
    }
}
