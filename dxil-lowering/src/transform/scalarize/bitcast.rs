//! Bitcasts that change the number of lanes. Lane 0 holds the lowest bits.

use super::members::{self, Members};
use crate::error::Result;
use crate::ir::{BinaryOp, CastOp, Editor, TypeId, Value};

/// The lanes of `source` seen as the type `to`. A scalar counts as one lane.
pub(super) fn regroup(
    editor: &mut Editor,
    members: &mut Members,
    source: Value,
    to: TypeId,
) -> Result<Vec<Value>> {
    let from = editor.type_of(source);
    let types = &editor.module.types;
    let (old_ty, new_ty) = (types.scalar(from), types.scalar(to));
    let widths = types.bits(old_ty).zip(types.bits(new_ty)).filter(|(old, new)| old != new);
    let count = members::indices(editor.module, to)?.len().max(1);
    let mut lanes =
        if from == old_ty { vec![source] } else { members.all(editor, source)?.into_vec() };
    let Some((old_bits, new_bits)) = widths else {
        return Ok(vec![editor.cast(CastOp::Bitcast, lanes[0], new_ty)]);
    };
    let [old_int, new_int] = [old_bits, new_bits].map(|bits| editor.module.types.int(bits));
    for lane in &mut lanes {
        *lane = editor.cast(CastOp::Bitcast, *lane, old_int);
    }
    let shifted = |editor: &mut Editor, op, value, by: u32| {
        if by == 0 { value } else { editor.binary_int(op, value, by) }
    };
    let new_lane = |start: u32| {
        let piece = |editor: &mut Editor, old: u32| {
            let old_start = old * old_bits;
            let below = start.saturating_sub(old_start);
            let piece = shifted(editor, BinaryOp::LShr, lanes[old as usize], below);
            let piece = editor.resize(CastOp::ZExt, piece, new_int);
            shifted(editor, BinaryOp::Shl, piece, old_start.saturating_sub(start))
        };
        let mut bits = piece(editor, start / old_bits);
        for old in start / old_bits + 1..(start + new_bits).div_ceil(old_bits) {
            let piece = piece(editor, old);
            bits = editor.binary(BinaryOp::Or, bits, piece);
        }
        editor.cast(CastOp::Bitcast, bits, new_ty)
    };
    Ok((0..count as u32).map(|lane| lane * new_bits).map(new_lane).collect())
}
