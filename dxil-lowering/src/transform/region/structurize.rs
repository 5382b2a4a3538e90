//! Rewrites a loop so that every exiting block dominates the latch, and all exits go to one block.
//!
//! A lane that exits from within a conditional no longer jumps out. It skips to where that
//! conditional ends, and arrives with a flag set. A guard there skips it on to the end of the next
//! conditional out, until a guard that every trip passes lets it leave. After the loop, a number
//! says which exit's work is due. The lanes that stay thus meet again wherever they did before.
//!
//! In `if (a || b) { work; break; }`, the test of `b` looks as if every trip passed it. It does not
//! once the work skips ahead, so what it defines reaches later blocks through a slot.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cut::{Region, headers};
use super::slots::{Slots, load, new_slot, spill, store};
use crate::error::Result;
use crate::ir::{
    BlockId, Body, Cfg, Dominators, Editor, Inst, IntPredicate, Kind, Loops, Module, Symbol,
    TypeId, Value,
};
use crate::transform::blocks::{insert_last, jump, split_predecessors, terminator, terminator_mut};

pub(super) fn exits(
    module: &mut Module,
    body: &mut Body,
    regions: &mut [Region],
    slots: &mut Slots,
) -> Result<()> {
    let loops = Loops::new(module, body, Cfg::new(body))?;
    for region in regions.iter_mut().filter(|region| !region.exits.is_empty()) {
        let mut blocks = region.blocks.clone();
        blocks.sort_unstable_by_key(|&block| loops.dominators.subtree[block].start);
        let spine = Spine::new(&loops, region, &blocks);
        let joins = joins(body, &loops, region, &blocks, &spine);
        let way_out = funnel(module, body, region, slots);
        let mut guards = FxHashMap::default();
        for exit in &region.exits {
            // `from` leaves the loop, in the place of `block`.
            let mut from = exit.landing;
            let mut block = exit.source;
            while !spine.unconditional.contains(&block) {
                let join = joins[&block];
                let known = guards.len();
                let new_guard = || add_guard(module, body, &loops, join, way_out);
                let guard = *guards.entry(join).or_insert_with(new_guard);
                skip_to(module, body, from, way_out, guard);
                if guards.len() == known {
                    break;
                }
                region.blocks.push(guard);
                from = guard;
                block = join;
            }
        }

        for &source in &blocks {
            for target in &mut terminator_mut(body, source).operands {
                if let Some(join) = target.as_block()
                    && let Some(&guard) = guards.get(&join)
                    && !loops.dominators.dominates(join, source)
                {
                    *target = guard.into();
                }
            }
        }
    }
    let headers = headers(body, regions);
    let dominators = Dominators::new(&Cfg::new(body));
    spill(module, body, &headers, slots, |home, user| dominators.dominates(home, user));
    Ok(())
}

/// The blocks that dominate the latch before the exits are rewritten.
struct Spine {
    /// Those that still do afterwards.
    unconditional: FxHashSet<BlockId>,
    /// For each, the next unconditional one.
    next: FxHashMap<BlockId, BlockId>,
}

impl Spine {
    /// `blocks` are those of `region`, each after its dominators.
    fn new(loops: &Loops, region: &Region, blocks: &[BlockId]) -> Self {
        let is_in_spine = |block| loops.dominators.dominates(block, region.latch);
        // The position in the spine of each block's last dominator there.
        let mut spine = Vec::new();
        let mut levels = FxHashMap::default();
        for &block in blocks {
            spine.extend(is_in_spine(block).then_some(block));
            let above = loops.dominators.parent[block].filter(|_| !is_in_spine(block));
            levels.insert(block, above.map_or(spine.len() - 1, |above| levels[&above]));
        }
        // An edge from a later level to a block of an earlier one puts all between in one conditional.
        let mut starts: Vec<usize> = (0..spine.len()).collect();
        for &block in blocks.iter().filter(|&&block| !is_in_spine(block)) {
            for source in &loops.cfg.predecessors[block] {
                starts[levels[source]] = starts[levels[source]].min(levels[&block]);
            }
        }
        let mut unconditional = FxHashSet::default();
        let mut next = FxHashMap::default();
        let mut start = spine.len();
        let mut after = None;
        for (level, &block) in spine.iter().enumerate().rev() {
            next.extend(after.map(|after| (block, after)));
            start = start.min(starts[level]);
            if start == level {
                unconditional.insert(block);
                after = Some(block);
            }
        }
        Self { unconditional, next }
    }
}

/// For each of the region's `blocks`, where the conditional that holds it ends.
fn joins(
    body: &Body,
    loops: &Loops,
    region: &Region,
    blocks: &[BlockId],
    spine: &Spine,
) -> FxHashMap<BlockId, BlockId> {
    let dominators = &loops.dominators;
    let id = loops.headed_by(region.header);
    let in_loop = |&block: &BlockId| id.is_some_and(|id| loops.contains(id, block));

    // The position of the last block in the loop that each subtree of the dominator tree has an edge to.
    let mut furthest = FxHashMap::<BlockId, u32>::default();
    for &block in blocks.iter().rev() {
        let targets = body.successors(block).filter(in_loop).map(|to| dominators.position(to));
        let last = targets.chain(furthest.get(&block).copied()).max().unwrap_or(0);
        for reached_from in [block].into_iter().chain(dominators.parent[block]) {
            let known = furthest.entry(reached_from).or_default();
            *known = last.max(*known);
        }
    }

    let mut joins = spine.next.clone();
    for &block in blocks.iter().filter(|&&block| !dominators.dominates(block, region.latch)) {
        let ahead = Some(furthest[&block]).filter(|&last| last >= dominators.subtree[block].end);
        // The work of an exit, and the latch of an inner loop, have nothing ahead of them.
        let inherited = || joins.get(&dominators.parent[block]?).copied();
        let join = ahead.map(|last| dominators.preorder[last as usize]).or_else(inherited);
        joins.extend(join.map(|join| (block, join)));
    }
    joins
}

/// Sends all exits to one block, which goes on to the gate that each was meant for.
fn funnel(module: &mut Module, body: &mut Body, region: &Region, slots: &mut Slots) -> BlockId {
    if let &[only] = &region.gates[..] {
        return only;
    }
    let name = module.symbol("exit.taken");
    let way_out = body.add_block(module.symbol("exit.all"));
    let slot = new_slot(module, body, region.header, (TypeId::I32, name), slots);
    for exit in &region.exits {
        let number = module.int(TypeId::I32, exit.gate as u64).into();
        insert_last(body, exit.landing, store(number, slot));
        terminator_mut(body, exit.landing).operands = jump(way_out).operands;
    }

    // Branches, since dxil-spirv fails on many a switch that leaves an outer loop.
    let taken = body.append(way_out, load(slot, TypeId::I32)).into();
    let origin = terminator(body, region.latch).origin;
    let mut editor = Editor { origin, ..Editor::new(module, body, way_out) };
    for (gate, &block) in region.gates.iter().enumerate().skip(1).rev() {
        let next = if gate == 1 { region.gates[0] } else { editor.body.add_block(Symbol::EMPTY) };
        let number = editor.i32(gate as u64);
        let is_taken = editor.icmp(IntPredicate::Eq, taken, number);
        editor.branch(is_taken, block, next);
        editor.block = next;
    }
    way_out
}

/// A block before `join` that sends the lanes whose flag is set to `way_out`. No edge leads there yet.
fn add_guard(
    module: &mut Module,
    body: &mut Body,
    loops: &Loops,
    join: BlockId,
    way_out: BlockId,
) -> BlockId {
    let mut sources = loops.cfg.predecessors[join].to_vec();
    sources.retain(|&source| !loops.dominators.dominates(join, source));
    let guard = split_predecessors(body, join, &sources, module.symbol("exit.guard"));
    let name = module.symbol("exit.flag");
    let unset = module.zero(TypeId::I1).into();
    let operands = sources.iter().flat_map(|&source| [unset, source.into()]).collect();
    let flag = Inst { name, operands, ..Inst::new(Kind::Phi, TypeId::I1, &[]) };
    let flag = insert_last(body, guard, flag);
    terminator_mut(body, guard).operands = [flag, way_out.into(), join.into()][..].into();
    guard
}

/// Turns the edge from `from` to `way_out` into one that reaches `guard` with its flag set.
fn skip_to(module: &mut Module, body: &mut Body, from: BlockId, way_out: BlockId, guard: BlockId) {
    terminator_mut(body, from).replace_operand(way_out.into(), guard.into());
    let flag = terminator(body, guard).operands[0];
    for phi in body.phis(guard).to_vec() {
        let ty = body[phi].ty;
        let value = if flag == phi.into() { module.int(ty, 1) } else { module.undef(ty) };
        body[phi].operands.extend([Value::from(value), from.into()]);
    }
}
