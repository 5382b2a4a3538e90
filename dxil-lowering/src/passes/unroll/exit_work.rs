//! The blocks that are outside a loop's cycle and must be unrolled with it all the same.
//!
//! In `if (c) { work(); break; }`, the work never returns to the header. It can mostly wait until
//! after the loop, but not if it is convergent: there it would meet the lanes that left in other
//! trips. Nor if it uses a pointer or a handle from the loop, which would have to pass a phi, or if
//! it has a loop to unroll whose bound may come from this one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::slots::is_number;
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
    let work = early_exit_work(body, loops, id, &normal_exits(body, loops, id, counted_exits));
    let (mut opaque, mut pending) = (FxHashSet::<InstId>::default(), Vec::new());
    for &block in loops.all[id].blocks.iter().chain(&work) {
        let insts = &body.blocks[block].insts;
        let cannot_wait = |&inst: &InstId| {
            let mut used = body[inst].operands.iter().filter_map(|operand| operand.as_inst());
            !effects.of(module, &body[inst]).contains(Traits::LANE_LOCAL)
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

/// The exits that are not early: where the loop goes when the condition of its `for` or `while` fails.
/// The IR does not mark that test, but it stands at the latch, or else at the header and leads past
/// the loop's last block. Without such a test, the `counted` exits serve, or the one that leads furthest.
fn normal_exits(
    body: &Body,
    loops: &Loops,
    id: LoopId,
    mut counted: Vec<BlockId>,
) -> FxHashSet<BlockId> {
    let exits = |blocks: &[BlockId]| -> Vec<BlockId> {
        let targets = blocks.iter().flat_map(|&block| body.successors(block));
        targets.filter(|&target| !loops.contains(id, target)).collect()
    };
    let this = &loops.all[id];
    let position = |block: &BlockId| loops.layout[*block];
    let end = this.blocks.iter().map(position).max();
    let mut own = exits(&this.latches);
    if own.is_empty() {
        own = exits(&[this.header]);
        own.retain(|target| Some(position(target)) > end);
    }
    if !own.is_empty() {
        counted.retain(|target| Some(position(target)) > end);
    } else if counted.is_empty() {
        own.extend(exits(&this.blocks).into_iter().max_by_key(position));
    }
    own.into_iter().chain(counted).collect()
}

/// The blocks that are reached only by leaving the loop early, each after those that lead to it.
fn early_exit_work(
    body: &Body,
    loops: &Loops,
    id: LoopId,
    normal: &FxHashSet<BlockId>,
) -> Vec<BlockId> {
    let (dominators, mut reached) = (&loops.dominators, loops.all[id].blocks.clone());
    let (mut missing_edges, mut next) = (FxHashMap::default(), 0);
    while let Some(&block) = reached.get(next) {
        next += 1;
        for to in body.successors(block) {
            if loops.contains(id, to) || dominators.retreats(block, to) || normal.contains(&to) {
                continue;
            }
            let missing = missing_edges.entry(to).or_insert(loops.entries[to]);
            *missing -= 1;
            reached.extend((*missing == 0).then_some(to));
        }
    }
    reached.split_off(loops.all[id].blocks.len())
}
