//! The blocks that are outside a loop's cycle and must be unrolled with it all the same.
//!
//! In `if (c) { work(); break; }`, the work never returns to the header. It can mostly wait until
//! after the loop, but not if it uses a pointer or a handle from the loop, which would have to pass a
//! phi, or if it has a loop to unroll whose bound may come from this one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{Analysis, Callees};
use crate::ir::{BlockId, InstId, LoopId, Module};
use crate::limits;
use crate::transform::region::is_number;

/// The work of the early exits, as far as it cannot wait. Only the loop and these blocks lead to them.
/// `last_exits` are the blocks that the loop goes to once it has made all its trips, if they are counted.
pub(super) fn pinned(
    module: &mut Module,
    Analysis { body, callees, loops, .. }: Analysis,
    id: LoopId,
    last_exits: &[BlockId],
    mut lacks_bound: impl FnMut(&mut Module, LoopId) -> bool,
) -> Vec<BlockId> {
    let this = &loops.all[id];
    let tests = this.latches.iter().chain([&this.header]).filter(|_| last_exits.is_empty());
    let tested_exits = tests.flat_map(|&test| body.successors(test));
    let usual_exits: FxHashSet<_> = tested_exits.chain(last_exits.iter().copied()).collect();

    // Outside the cycle, such a call is for the lanes of all trips.
    let Callees { effects, cross_lane, .. } = callees;
    let involves_others = |&inst: &InstId| {
        cross_lane.includes(module, &body[inst]) || effects.waits_for_group(module, &body[inst])
    };
    // Each loop in the work walks its own part of that again, so the walk passes only so many.
    let mut passed_loops = 0;
    let work = loops.reached_only_from(body, id, |block| {
        passed_loops += usize::from(loops.headed_by(block).is_some());
        passed_loops <= limits::NESTING
            && !usual_exits.contains(&block)
            && !body.blocks[block].insts.iter().any(involves_others)
    });

    let mut opaque = FxHashSet::<InstId>::default();
    let mut pending = Vec::new();
    for &block in this.blocks.iter().chain(&work) {
        let insts = &body.blocks[block].insts;
        let cannot_wait = |&inst: &InstId| {
            let mut used = body[inst].operands.iter().filter_map(|operand| operand.as_inst());
            used.any(|used| opaque.contains(&used))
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
