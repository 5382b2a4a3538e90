//! The changes of an edit. New code is written into blocks of its own, and one sweep at the end
//! splices it in, so that many edits take linear time.

use std::collections::BTreeMap;

use dxil_ops::Op;

use super::resource::Resource;
use crate::formats::container::Container;
use crate::ir::{self, BlockId, Body, FunctionId, InstId, Replacements};

pub(super) struct Edits {
    pub original: Container,
    /// Whether a resource was added.
    pub binds: bool,
    /// Whether a property of the entry point was set.
    pub sets_properties: bool,
    pub calls: Vec<(FunctionId, InstId, &'static Op)>,
    /// What each handle of the original stands for.
    pub resources: BTreeMap<(FunctionId, ir::Value), Resource>,
    pub changes: BTreeMap<FunctionId, BTreeMap<InstId, Change>>,
    /// The first block of the piece that is being written.
    pub start: BlockId,
    /// The call that is being replaced, and the copy that its replacement sees instead.
    pub replacing: Option<Replacing>,
}

#[derive(Clone, Copy)]
pub(super) struct Replacing {
    pub function: FunctionId,
    pub call: InstId,
    /// Made when the result is first asked for.
    pub copy: Option<InstId>,
}

#[derive(Default)]
pub(super) struct Change {
    pub before: Vec<Piece>,
    pub replacement: Option<(Piece, ir::Value)>,
    pub after: Vec<Piece>,
}

/// The first and the last block of some new code.
#[derive(Clone, Copy)]
pub(super) struct Piece(pub BlockId, pub BlockId);

/// Puts the new code of one function in its places.
pub(super) fn splice(body: &mut Body, mut changes: BTreeMap<InstId, Change>) {
    let mut replacements = Replacements::default();
    let mut is_merged = body.blocks.table(false);
    for block in body.blocks.order.clone() {
        if !body.blocks[block].insts.iter().any(|id| changes.contains_key(id)) {
            continue;
        }
        let mut current = block;
        let mut append = |body: &mut Body, current: &mut BlockId, Piece(first, last)| {
            let code = std::mem::take(&mut body.blocks[first].insts);
            body.blocks[*current].insts.extend(code);
            is_merged[first] = true;
            if first != last {
                body.move_edges(first, *current);
                *current = last;
            }
        };
        for id in std::mem::take(&mut body.blocks[block].insts) {
            let Change { before, replacement, after } = changes.remove(&id).unwrap_or_default();
            before.into_iter().for_each(|piece| append(body, &mut current, piece));
            match replacement {
                Some((piece, value)) => {
                    append(body, &mut current, piece);
                    replacements.insert(id, value);
                }
                None => body.blocks[current].insts.push(id),
            }
            after.into_iter().for_each(|piece| append(body, &mut current, piece));
        }
        if current != block {
            body.move_edges(block, current);
        }
    }
    body.blocks.retain(|block, _| !is_merged[block]);
    replacements.apply(body);
}
