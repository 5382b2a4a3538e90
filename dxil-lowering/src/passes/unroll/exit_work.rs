//! The blocks that are outside a loop's cycle and must be unrolled with it all the same.
//!
//! In `if (c) { work(); break; }`, the work never returns to the header. It can mostly wait until
//! after the loop, but not if it is convergent: there it would meet the lanes that left in other
//! trips. Nor if it uses a pointer or a handle from the loop, which would have to pass a phi, or if
//! it has a loop to unroll whose bound may come from this one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::braces::Braces;
use super::slots::is_number;
use super::tokens;
use crate::ir::{BlockId, Body, InstId, Module};
use crate::passes::effects::{Effects, Traits};
use crate::passes::loops::{LoopId, Loops};

/// The work of the early exits, as far as it cannot wait. Only the loop and these blocks lead to them.
/// `counted_exits` are the blocks that the loop goes to once it has made all its trips.
pub(super) fn pinned(
    module: &mut Module,
    body: &Body,
    effects: &Effects,
    loops: &Loops,
    id: LoopId,
    counted_exits: Vec<BlockId>,
    mut lacks_bound: impl FnMut(&mut Module, LoopId) -> bool,
) -> Vec<BlockId> {
    // A whole group reaches its barrier in one trip, so one copy serves wherever the barrier stood.
    let has_barrier = |block: BlockId| {
        body.blocks[block].insts.iter().any(|&inst| effects.waits_for_group(module, &body[inst]))
    };
    let work = Braces::new(body, loops, id).early_exit_work(&counted_exits, has_barrier);
    let (mut opaque, mut pending) = (FxHashSet::<InstId>::default(), Vec::new());
    for &block in loops.all[id].blocks.iter().chain(&work) {
        let insts = &body.blocks[block].insts;
        let cannot_wait = |&inst: &InstId| {
            let mut used = body[inst].operands.iter().filter_map(|operand| operand.as_inst());
            let is_convergent = !effects.of(module, &body[inst]).contains(Traits::LANE_LOCAL);
            (is_convergent && !tokens::controls(body, &body[inst]))
                || used.any(|used| opaque.contains(&used))
        };
        if !loops.contains(id, block)
            && (insts.iter().any(cannot_wait)
                || loops.headed_by(block).is_some_and(|inner| lacks_bound(module, inner)))
        {
            pending.push(block);
        }
        opaque.extend(insts.iter().filter(|&&inst| !is_number(module, body[inst].ty)));
    }
    let mut is_pinned: FxHashMap<BlockId, bool> = work.iter().map(|&at| (at, false)).collect();
    while let Some(block) = pending.pop() {
        match is_pinned.insert(block, true) {
            Some(true) => {}
            Some(false) => {
                let sources = loops.cfg.predecessors[block].iter();
                pending.extend(sources.filter(|&&source| !loops.contains(id, source)));
            }
            // A cycle with several entries leads here from elsewhere.
            None => return Vec::new(),
        }
    }
    work.into_iter().filter(|block| is_pinned[block]).collect()
}
