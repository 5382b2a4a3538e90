//! The stretches of a long copy or fill that loops move.
//!
//! A trip moves one element of a declared array, and so cuts the variable only where its type does.

use rustc_hash::FxHashSet;

use super::address::{Address, gcd};
use super::pieces::{declared_type, walk};
use crate::error::Result;
use crate::ir::{Editor, Intrinsic, Layout, Module, Type, TypeId, is_reference};
use crate::limits;

/// Fewer bytes take less code than a loop does.
pub(super) const SHORTEST: i64 = 64;

/// Up to this many bytes, a struct without arrays is moved field by field, and so keeps its types.
const MOST_FIELD_BYTES: i64 = 1 << 14;

/// `count` elements of `step` bytes, the first of them `at` bytes into the move.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub at: i64,
    pub step: i64,
    pub count: i64,
}

impl Run {
    /// The whole elements from `start` to `end`, if they are worth a loop.
    fn within(start: i64, end: i64, step: i64) -> Option<Self> {
        let count = (end - start) / step;
        (count > 1 && count * step >= SHORTEST).then_some(Self { at: start, step, count })
    }

    pub fn end(self) -> i64 {
        self.at + self.step * self.count
    }
}

/// The runs in a move of `length` bytes, in rising order. If its ends may overlap, there is at most
/// one, and that comes first.
pub(super) fn runs(
    editor: &Editor,
    layout: &Layout,
    ends: &[Address],
    length: i64,
    may_overlap: bool,
) -> Result<Vec<Run>> {
    let module = &*editor.module;
    if length <= limits::UNROLLED_BYTES {
        return Ok(Vec::new());
    }
    let whole = |step| Vec::from_iter(Run::within(0, length, step));
    if let period @ 2.. = buffer_period(editor, layout, ends, length) {
        return Ok(whole(period));
    }

    let mut candidates = Vec::new();
    let mut is_in_struct = false;
    for end in ends {
        let ty = declared_type(editor, end.root).unwrap_or(TypeId::VOID);
        let arrays = arrays(module, layout, ty, end.offset.constant, length)?;
        // A handle stays at a constant offset, or it could not be traced.
        if holds_reference(module, ty) {
            return Ok(if may_overlap { Vec::new() } else { arrays });
        }
        candidates.push(arrays);
        is_in_struct |= module.types.fields(ty).is_some();
    }
    let covered = |runs: &Vec<Run>| runs.iter().map(|run| run.end() - run.at).sum::<i64>();
    let arrays = candidates.into_iter().max_by_key(covered).unwrap_or_default();

    Ok(match arrays.first() {
        None if is_in_struct && length <= MOST_FIELD_BYTES => Vec::new(),
        None => whole(4),
        Some(run) if may_overlap && run.step > limits::UNROLLED_BYTES => whole(gcd(run.step, 16)),
        Some(run) if may_overlap => whole(run.step),
        Some(_) => arrays,
    })
}

/// What a step must be a multiple of: an op stays within one element of its buffer, so only whole
/// elements can lead to the next.
fn buffer_period(editor: &Editor, layout: &Layout, ends: &[Address], length: i64) -> i64 {
    let element_size = |end: &Address| {
        let root = editor.body.definition(end.root)?;
        Intrinsic::called_by(editor.module, root)?;
        let size = layout.size(&editor.module.types, declared_type(editor, end.root)?);
        let size = size.clamp(1, 1 << 31) as i64;
        (end.offset.constant < 0 || end.offset.constant + length > size).then_some(size)
    };
    ends.iter().filter_map(element_size).fold(1, |period, size| period / gcd(period, size) * size)
}

/// The outermost arrays of a `ty`, as far as they lie in the `length` bytes from `start`.
fn arrays(
    module: &Module,
    layout: &Layout,
    ty: TypeId,
    start: i64,
    length: i64,
) -> Result<Vec<Run>> {
    let types = &module.types;
    let mut runs = Vec::new();
    walk(module, layout, ty, start, length, |at, ty| {
        let Type::Array(element, _) = types[ty] else { return types.is_aggregate(ty) };
        let step = layout.step(types, ty).clamp(1, 1 << 32) as i64;
        let first = if at < 0 { at.rem_euclid(step) } else { at };
        let end = length.min(at + layout.size(types, ty).min(1 << 32) as i64);
        // Bytes stand for a type that the optimiser forgot, and are moved as words.
        let run = Run::within(first, end, if step == 1 { 4 } else { step });
        let run = run.filter(|_| !holds_reference(module, element));
        runs.extend(run);
        run.is_none() && types.is_aggregate(element)
    })?;
    Ok(runs)
}

fn holds_reference(module: &Module, ty: TypeId) -> bool {
    let mut seen = FxHashSet::default();
    let mut pending = vec![ty];
    while let Some(ty) = pending.pop() {
        if is_reference(module, ty) && !module.types.is_padding(ty) {
            return true;
        }
        pending.extend(module.types.parts(ty).filter(|&part| seen.insert(part)));
    }
    false
}
