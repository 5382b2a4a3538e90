//! Spells out in control flow what the tokens say, and removes them.
//!
//! The work of an exit joins the loop's cycle, and the lanes that have done it leave on a flag. Inner
//! loops go first, in rounds that each start from a fresh analysis.

use rustc_hash::FxHashSet;

use super::cross_lane::CrossLane;
use super::ties::{self, Ties};
use super::tokens::{BUNDLE, has_lost_token, is_token, makes_tokens, token_of};
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, LoopId, Loops, Module, TypeId};
use crate::options::Options;
use crate::transform::blocks::find_loops;
use crate::transform::effects::Effects;
use crate::transform::simplify::fold_constants;
use crate::transform::structure::{Extent, structurize_loops};

/// Afterwards a wave op is for one trip's lanes just if the loop's cycle holds it. Says whether any
/// loop had to change.
pub(crate) fn obey_tokens(module: &mut Module, options: &Options) -> Result<bool> {
    let functions = module.functions.order.iter().copied();
    let declared: FxHashSet<_> = functions.filter(|&id| makes_tokens(module, id)).collect();
    let has_bundles = |body: &Body| body.iter().any(|(_, inst)| !inst.bundles().is_empty());
    if declared.is_empty() && !module.bodies().any(|(_, body)| has_bundles(body)) {
        return Ok(false);
    }

    let cross_lane = CrossLane::new(module, options);
    let has_waves = cross_lane.occurs_in(module);
    let effects = Effects::new(module, options);
    let mut changed = false;
    module.edit_bodies(|module, _, body| {
        let mut ties = Ties::default();
        if has_waves && body.iter().any(|(_, inst)| token_of(module, inst).is_some()) {
            let loops = find_loops(module, body)?;
            ties = ties::find(module, body, &loops, &cross_lane)?;
        }

        remove_tokens(module, body);
        if !ties.is_empty() {
            changed = true;
            extend_loops(module, body, &effects, ties)?;
        }
        Ok(())
    })?;
    module.retain_functions(|id, _| !declared.contains(&id));
    Ok(changed)
}

/// Nests the loops that a wave op could fall out of, were a later pass to decide one of their
/// branches: in `if (c) { work(); if (d) break; }`, only `d` holds the work in the cycle. Says
/// whether there were any.
pub(crate) fn secure_loops(module: &mut Module, options: &Options) -> Result<bool> {
    if !module.has_cycle() {
        return Ok(false);
    }
    let cross_lane = CrossLane::new(module, options);
    if !cross_lane.occurs_in(module) {
        return Ok(false);
    }

    let effects = Effects::new(module, options);
    let mut changed = false;
    module.edit_bodies(|module, _, body| {
        let loops = find_loops(module, body)?;
        let ties = insecure_loops(module, body, &loops, &cross_lane);
        if !ties.is_empty() {
            changed = true;
            extend_loops(module, body, &effects, ties)?;
        }
        Ok(())
    })?;
    Ok(changed)
}

/// A block stays in its cycle for as long as there is one, if every trip passes it or every exit.
/// That says nothing of the copies that may be made of an inner loop's blocks.
fn insecure_loops(module: &Module, body: &Body, loops: &Loops, cross_lane: &CrossLane) -> Ties {
    let mut has_loose_op = loops.all.table(false);
    let mut has_loose_exit = loops.all.table(false);
    for (block, code) in body.blocks.iter() {
        let has_wave_op = code.insts.iter().any(|&id| cross_lane.includes(module, &body[id]));
        for (depth, id) in loops.around(block).enumerate() {
            if depth > 0 || !loops.always_passes(id, block) {
                has_loose_op[id] |= has_wave_op;
                has_loose_exit[id] |= loops.exits(body, id, block).next().is_some();
            }
        }
    }

    let insecure = loops.all.ids().filter(|&id| has_loose_op[id] && has_loose_exit[id]);
    let headers = insecure.map(|id| loops.all[id].header);
    let is_new = |&header: &BlockId| body.terminator(header).is_some_and(|id| body.is_in_scope(id));
    headers.filter(is_new).map(|header| (header, Vec::new())).collect()
}

/// A lost token stays, for [`super::values_of_several_trips`] to see.
fn remove_tokens(module: &mut Module, body: &mut Body) {
    let mut removed = FxHashSet::default();
    body.retain(|id, inst| {
        let goes = is_token(module, inst);
        removed.extend(goes.then_some(id));
        !goes
    });
    if removed.is_empty() {
        return;
    }

    let bundle = module.symbol(BUNDLE);
    let none = module.zero(TypeId::TOKEN).into();
    body.for_each_mut(|_, inst| {
        if !has_lost_token(module, inst) {
            inst.remove_bundle(bundle);
        }
        for operand in &mut inst.operands {
            if operand.as_inst().is_some_and(|id| removed.contains(&id)) {
                *operand = none;
            }
        }
    });
}

fn extend_loops(
    module: &mut Module,
    body: &mut Body,
    effects: &Effects,
    mut ties: Ties,
) -> Result<()> {
    loop {
        let loops = find_loops(module, body)?;
        let extents =
            Round { loops: &loops, is_claimed: body.blocks.table(false) }.choose(&mut ties);
        if extents.is_empty() {
            break;
        }
        structurize_loops(module, body, effects, &loops, &extents)?;
    }

    fold_constants(module, body, effects.table);
    body.blocks.order = find_loops(module, body)?.nested_order();
    Ok(())
}

struct Round<'a> {
    loops: &'a Loops,
    /// The blocks of the loops that change in this round, or wait for one that does.
    is_claimed: Arena<BlockId, bool>,
}

impl Round<'_> {
    /// Takes from `ties` the loops that can change now.
    fn choose(mut self, ties: &mut Ties) -> Vec<Extent> {
        let mut extents = Vec::new();
        for id in self.loops.all.ids().rev() {
            let header = self.loops.all[id].header;
            let Some(tied) = ties.get(&header) else { continue };
            let Some(work) = self.claim(id, tied) else { continue };
            ties.remove(&header);
            extents.push(Extent { id, blocks: [&self.loops.all[id].blocks[..], &work].concat() });
        }
        extents
    }

    /// The `tied` blocks and those on the way there from the loop, unless it has to wait.
    fn claim(&mut self, id: LoopId, tied: &[BlockId]) -> Option<Vec<BlockId>> {
        let mut is_free = true;
        for &block in &self.loops.all[id].blocks {
            is_free &= !std::mem::replace(&mut self.is_claimed[block], true);
        }

        let mut work = FxHashSet::default();
        let mut pending = tied.to_vec();
        let header = self.loops.all[id].header;
        while let Some(block) = pending.pop().filter(|_| is_free) {
            let is_beyond =
                self.loops.dominators.dominates(header, block) && !self.loops.contains(id, block);
            if is_beyond && work.insert(block) {
                is_free = !std::mem::replace(&mut self.is_claimed[block], true);
                pending.extend(&self.loops.cfg.predecessors[block]);
            }
        }

        let mut work: Vec<_> = work.into_iter().collect();
        work.sort_unstable_by_key(|&block| self.loops.dominators.subtree[block].start);
        is_free.then_some(work)
    }
}
