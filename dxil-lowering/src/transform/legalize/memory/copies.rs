//! Turns whatever moves many scalars at once into loads and stores of scalars and vectors.

use rustc_hash::FxHashSet;

use super::address::{Address, Addresses, MOST_TERMS, access, is_step};
use super::block_moves::BlockMove;
use super::bytes::{self, Bytes};
use super::comparisons::{compare_pointers, subtract_pointers};
use super::location::Location;
use super::pieces::{declared_type, has_scalar_tag, members, pieces, words};
use super::records::Record;
use super::uses::CBUFFER_SPACE;
use crate::error::{Error, Result};
use crate::ir::{
    BinaryOp, Body, CastOp, ConstId, Editor, Flags, FunctionId, Inst, InstId, IntPredicate,
    Intrinsic, Kind, Layout, Module, Outcome, TypeId, Value, is_reference, rewrite,
};
use crate::limits;

/// Whether an access that moves a `ty` through `pointer` may be one to split.
pub(super) fn may_split(module: &Module, pointer: Value, ty: TypeId) -> bool {
    match module.types.bits(module.types.scalar(ty)) {
        Some(bits) => is_wide(module, ty) || bits % 8 != 0 && module.types.lanes(ty).is_some(),
        // A constant pointer indexes no array of handles.
        None => !is_reference(module, ty) || pointer.as_const().is_none(),
    }
}

/// Whether `step` adds a varying offset to a pointer that is no root, and may so make a long sum.
pub(super) fn may_lengthen_sum(body: &Body, step: &Inst) -> bool {
    let terms =
        |step: &Inst| step.operands[1..].iter().filter(|it| it.as_const().is_none()).count();
    let base = |step: &&Inst| body.definition(step.operands[0]).filter(|base| is_step(base.kind));
    // Counting each step as a term at least keeps the search short.
    let chain = std::iter::successors(Some(step), base).take(MOST_TERMS + 1);
    terms(step) > 0
        && base(&step).is_some()
        && chain.map(|step| terms(step).max(1)).sum::<usize>() > MOST_TERMS
}

fn is_wide(module: &Module, ty: TypeId) -> bool {
    let lane = module.types.scalar(ty);
    module.types.is_int(lane) && module.types.bits(lane) > Some(32)
}

pub(super) fn is_long(module: &Module, layout: &Layout, ty: TypeId) -> bool {
    module.types.is_aggregate(ty) && layout.size(&module.types, ty) > limits::UNROLLED_BYTES as u64
}

/// Says whether it changed anything. What it cannot trace to a variable yet, it leaves.
pub(super) fn split_copies(
    module: &mut Module,
    function: FunctionId,
    body: &mut Body,
    layout: &Layout,
) -> Result<bool> {
    let mut addresses = Addresses::new(layout);
    let mut changed = false;
    let waiting = loads_of_long_copies(module, body, layout);
    let mut moved = FxHashSet::default();
    rewrite(module, body, |editor, id| {
        let outcome = match (editor.body[id].kind, access(editor.module, editor.body, id)) {
            _ if waiting.contains(&id) => Outcome::Keep,
            (_, Some((pointer, ty)))
                if is_wide(editor.module, ty)
                    && let root = addresses.of(editor.module, editor.body, pointer).root
                    && Record::is_parameter(editor.module, function, root) =>
            {
                Outcome::Keep
            }
            (Kind::Store { atomic: None, .. }, Some((_, ty)))
                if is_long(editor.module, layout, ty)
                    && let Some(block) = as_block_move(editor, &mut addresses, id, &waiting) =>
            {
                moved.extend(editor.body[id].operands[0].as_inst());
                block.lower(editor, layout)?
            }
            (
                Kind::Load { atomic: None, .. } | Kind::Store { atomic: None, .. },
                Some((pointer, ty)),
            ) => split_access(editor, &mut addresses, id, pointer, ty)?,
            (Kind::ICmp(predicate), _) => compare_pointers(editor, &mut addresses, id, predicate),
            (Kind::Binary(BinaryOp::Sub), _) => subtract_pointers(editor, &mut addresses, id),
            (kind, _) if is_step(kind) => addresses.sum_up(editor, id),
            _ => match BlockMove::at(editor, &mut addresses, id) {
                Some(block) if block.is_traced(editor) => block.lower(editor, layout)?,
                _ => Outcome::Keep,
            },
        };
        changed |= !matches!(outcome, Outcome::Keep);
        Ok(outcome)
    })?;
    if !moved.is_empty() {
        body.retain(|id, _| !moved.contains(&id));
    }
    Ok(changed)
}

/// The loads of long aggregates whose only use is to be stored before anything else is.
fn loads_of_long_copies(module: &Module, body: &Body, layout: &Layout) -> FxHashSet<InstId> {
    let mut loads = FxHashSet::default();
    for (_, block) in body.blocks.iter() {
        let mut latest = None;
        for &id in &block.insts {
            let inst = &body[id];
            match inst.kind {
                Kind::Load { atomic: None, .. } if is_long(module, layout, inst.ty) => {
                    latest = Some(id).filter(|_| !inst.flags.contains(Flags::VOLATILE));
                }
                Kind::Store { atomic: None, .. } => {
                    loads.extend(latest.take().filter(|&load| inst.operands[0] == load.into()));
                }
                Kind::Load { atomic: None, .. }
                | Kind::Gep { .. }
                | Kind::Cast(_)
                | Kind::Binary(_) => {}
                _ => latest = None,
            }
        }
    }
    if !loads.is_empty() {
        let uses = body.use_counts();
        loads.retain(|&load| uses[load] == 1);
    }
    loads
}

/// The fill or copy that `store` is, if it stores zeros or what one of `loads` gives.
fn as_block_move(
    editor: &mut Editor,
    addresses: &mut Addresses,
    store: InstId,
    loads: &FxHashSet<InstId>,
) -> Option<BlockMove> {
    let layout = addresses.layout;
    let [value, pointer] = [0, 1].map(|position| editor.body[store].operands[position]);
    let ty = editor.type_of(value);
    let (kind, source) = match value.as_inst().filter(|load| loads.contains(load)) {
        Some(load) => {
            let source = editor.body[load].operands[0];
            (Intrinsic::MemMove, Location::of(editor, layout, load, source, ty))
        }
        None if editor.module.is_zero(value) || editor.module.is_undef(value) => {
            (Intrinsic::MemSet, Location::new(editor.int(TypeId::I8, 0), 1))
        }
        None => return None,
    };

    let target = Location::of(editor, layout, store, pointer, ty);
    let length = editor.int(TypeId::I64, layout.size(&editor.module.types, ty));
    let block = BlockMove::new(editor, addresses, kind, [target, source], length);
    block.is_traced(editor).then_some(block)
}

fn split_access(
    editor: &mut Editor,
    addresses: &mut Addresses,
    id: InstId,
    pointer: Value,
    ty: TypeId,
) -> Result<Outcome> {
    let stored = (editor.body[id].ty == TypeId::VOID).then(|| editor.body[id].operands[0]);
    let types = &editor.module.types;
    let layout = addresses.layout;
    let location = |editor: &Editor| Location::of(editor, layout, id, pointer, ty);

    let loaded = if types.is_aggregate(ty) {
        move_aggregate(editor, layout, location(editor), ty, stored, &mut 0)?
    } else if let Some(bits) = bytes::packed_bits(editor.module, ty) {
        move_packed(editor, location(editor), ty, bits, stored)?
    } else if is_reference(editor.module, ty) {
        let address = addresses.of(editor.module, editor.body, pointer);
        return choose_reference(editor, layout, &address, ty, stored);
    } else if is_wide(editor.module, ty) && !may_be_matrix(editor, id, pointer, ty) {
        // An optimiser copies a small struct as one integer.
        let address = addresses.of(editor.module, editor.body, pointer);
        let is_traced = declared_type(editor, address.root).is_some();
        let pieces = pieces(editor, layout, &[address], bytes::size(editor.module, ty))?;
        if !is_traced || pieces[0].1 == ty {
            return Ok(Outcome::Keep);
        }
        move_pieces(editor, location(editor), ty, &pieces, stored)?
    } else {
        return Ok(Outcome::Keep);
    };
    Ok(loaded.map_or(Outcome::Remove, Outcome::Replace))
}

/// Only the whole load shows that it lacks a constant buffer's padding.
fn may_be_matrix(editor: &Editor, load: InstId, pointer: Value, ty: TypeId) -> bool {
    let types = &editor.module.types;
    types.space(editor.type_of(pointer)) == Some(CBUFFER_SPACE)
        && (types.lanes(ty).is_some() || has_scalar_tag(editor, load))
}

/// Stores `stored` as these pieces, or without it loads a `ty` from them.
fn move_pieces(
    editor: &mut Editor,
    location: Location,
    ty: TypeId,
    pieces: &[(i64, TypeId)],
    stored: Option<Value>,
) -> Result<Option<Value>> {
    if let Some(value) = stored {
        let whole = Bytes::of(editor, 0, value)?;
        for &(at, ty) in pieces {
            let piece = whole.read(editor, at, ty)?;
            location.plus(editor, at).store(editor, piece);
        }
        return Ok(None);
    }
    let mut whole = Bytes::default();
    for &(at, ty) in pieces {
        for (at, lane) in bytes::lanes(editor.module, at, ty)? {
            whole.push(at, location.plus(editor, at).load(editor, lane));
        }
    }
    whole.read(editor, 0, ty).map(Some)
}

/// Moves a vector whose lanes are not whole bytes as the integers that have the same `bits`. An
/// optimiser reads one lane of a `bool4` as the last bit of a `<97 x i1>`.
fn move_packed(
    editor: &mut Editor,
    location: Location,
    ty: TypeId,
    bits: u32,
    stored: Option<Value>,
) -> Result<Option<Value>> {
    bytes::check_lanes(editor.module, ty)?;
    let types = &mut editor.module.types;
    let lanes = types.lanes(ty).unwrap_or(1);
    // Eight lanes always end on a byte. Memory beyond the vector's last byte is left alone.
    let padded = types.vector(types.scalar(ty), lanes.next_multiple_of(8));
    let padded_bytes = lanes.div_ceil(8) * (bits / lanes);
    let all_bytes = types.vector(TypeId::I8, padded_bytes);
    let pieces = words(0, 0..bits.div_ceil(8).into())?;

    let stored = stored.map(|value| {
        let value = with_lanes(editor, value, padded);
        editor.cast(CastOp::Bitcast, value, all_bytes)
    });
    let loaded = move_pieces(editor, location, all_bytes, &pieces, stored)?;
    Ok(loaded.map(|bytes| {
        let value = editor.cast(CastOp::Bitcast, bytes, padded);
        with_lanes(editor, value, ty)
    }))
}

/// The first lanes of `vector`, and then zeros, as a vector of type `to`.
fn with_lanes(editor: &mut Editor, vector: Value, to: TypeId) -> Value {
    let from = editor.type_of(vector);
    let [given, wanted] = [from, to].map(|ty| editor.module.types.lanes(ty).unwrap_or(0));
    let choices: Vec<ConstId> =
        (0..wanted).map(|lane| editor.module.int(TypeId::I32, lane.min(given))).collect();
    let mask = editor.module.types.vector(TypeId::I32, wanted);
    let mask = editor.module.aggregate(mask, &choices).into();
    let zeros = editor.module.zero(from).into();
    editor.emit(Kind::Shuffle, to, &[vector, zeros, mask])
}

/// Stores `stored` member by member, or without it loads a `ty`.
fn move_aggregate(
    editor: &mut Editor,
    layout: &Layout,
    location: Location,
    ty: TypeId,
    stored: Option<Value>,
    moved: &mut u64,
) -> Result<Option<Value>> {
    let types = &editor.module.types;
    let Some(count) = types.member_count(ty).filter(|_| types.is_aggregate(ty)) else {
        stored.inspect(|&value| location.store(editor, value));
        return Ok(stored.is_none().then(|| location.load(editor, ty)));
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
        let at = layout.offset(types, ty, index) as i32;
        let member = types.member(ty, index).unwrap_or_default();
        let part = stored.map(|whole| editor.extract(whole, index as u32));
        let location = location.plus(editor, at.into());
        loaded.extend(move_aggregate(editor, layout, location, member, part, moved)?);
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
    let offset = address.offset.emit(editor, 1);
    let places = places.into_iter().map(|(at, _)| at);
    let start = Location::new(address.root, 1);
    let Some(new) = stored else {
        let chosen = editor
            .choose(offset, places, |editor, at| Ok(start.plus(editor, at).load(editor, ty)))?;
        return Ok(chosen.map_or(Outcome::Keep, Outcome::Replace));
    };
    for at in places {
        let element = start.plus(editor, at);
        let old = element.load(editor, ty);
        let place = editor.i32(at);
        let hit = editor.icmp(IntPredicate::Eq, offset, place);
        let new = editor.select(hit, new, old);
        element.store(editor, new);
    }
    Ok(Outcome::Remove)
}
