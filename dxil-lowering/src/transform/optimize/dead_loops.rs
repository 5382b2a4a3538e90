//! Removes the loops that have no effect and no used result. On a GPU, not ending is no effect that
//! a program can want. Waiting for another thread is one.

use super::memory::{Footprint, RESOURCES, SHARED};
use super::{Facts, loops_of};
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, Inst, InstId, Kind, LoopId, Loops, Module};
use crate::transform::blocks::{jump, prune, terminator, terminator_mut};
use crate::transform::effects::{Traits, is_debug};

pub(crate) fn remove_dead_loops(
    module: &mut Module,
    body: &mut Body,
    facts: &Facts,
) -> Result<bool> {
    let Some(loops) = loops_of(module, body) else { return Ok(false) };
    let mut is_needed = loops.all.table(false);
    facts.trace_handles(module, body);
    for (block, code) in body.blocks.iter() {
        let has_effect = |&id: &InstId| has_effect(module, body, facts, &body[id]);
        if loops.around(block).next().is_some_and(|id| !is_needed[id])
            && code.insts.iter().any(has_effect)
        {
            loops.around(block).for_each(|id| is_needed[id] = true);
        }
    }
    if is_needed.iter().all(|(_, &is_needed)| is_needed) {
        return Ok(false);
    }
    note_results(module, body, &loops, &mut is_needed);

    let mut changed = false;
    let mut is_gone = loops.all.table(false);
    for (id, this) in loops.all.iter() {
        is_gone[id] = this.parent.is_some_and(|parent| is_gone[parent]);
        if is_needed[id] || is_gone[id] {
            continue;
        }
        let Some((source, exit)) = only_exit(body, &loops, id) else { continue };
        for phi in body.phis(exit).to_vec() {
            let others = body[phi].incoming().filter(|&(_, from)| !loops.contains(id, from));
            let own = body[phi].incoming().find(|&(_, from)| from == source);
            let inputs = others.chain(own.map(|(value, _)| (value, this.header)));
            body[phi].operands = inputs.flat_map(|(value, from)| [value, from.into()]).collect();
        }
        let branch = terminator_mut(body, this.header);
        *branch = Inst { origin: branch.origin, ..jump(exit) };
        is_gone[id] = true;
        changed = true;
    }
    if changed {
        // What a debugger was told of the loops goes with them.
        let gone = is_gone
            .iter()
            .filter(|(_, is_gone)| **is_gone)
            .flat_map(|(id, _)| &loops.all[id].blocks);
        let mut is_dead = body.insts.table(false);
        gone.flat_map(|&block| &body.blocks[block].insts).for_each(|&id| is_dead[id] = true);
        body.retain(|_, inst| {
            !(is_debug(module, inst)
                && inst.operands.iter().any(|it| it.as_inst().is_some_and(|id| is_dead[id])))
        });
        prune(body);
    }
    Ok(changed)
}

fn has_effect(module: &Module, body: &Body, facts: &Facts, inst: &Inst) -> bool {
    let traits = facts.effects.of(module, inst);
    let is_idle = inst.kind.is_terminator()
        || traits.contains(Traits::DEBUG)
        || traits.contains(Traits::REMOVABLE | Traits::LANE_LOCAL);
    !is_idle || Footprint::of(module, body, facts, inst).reads & (RESOURCES | SHARED) != 0
}

fn note_results(module: &Module, body: &Body, loops: &Loops, is_needed: &mut Arena<LoopId, bool>) {
    let mut homes = body.insts.table(body.entry());
    for (block, code) in body.blocks.iter() {
        code.insts.iter().for_each(|&id| homes[id] = block);
    }
    for (user, inst) in body.iter().filter(|(_, inst)| !is_debug(module, inst)) {
        let used = inst.operands.iter().filter_map(|operand| operand.as_inst());
        for home in used.map(|id| homes[id]).filter(|&home| home != homes[user]) {
            let left = loops.around(home).take_while(|&id| !loops.contains(id, homes[user]));
            left.for_each(|id| is_needed[id] = true);
        }
    }
}

/// An edge out of the loop, if all the others come to the same.
fn only_exit(body: &Body, loops: &Loops, id: LoopId) -> Option<(BlockId, BlockId)> {
    let blocks = loops.all[id].blocks.iter();
    let mut edges =
        blocks.flat_map(|&block| loops.exits(body, id, block).map(move |exit| (block, exit)));
    let (source, exit) = edges.next()?;
    let only_returns = |block: BlockId| {
        body.blocks[block].insts.len() == 1
            && terminator(body, block).operands.is_empty()
            && terminator(body, block).kind == Kind::Ret
    };
    let agrees = |&phi: &InstId| {
        let mut inputs = body[phi].incoming().filter(|&(_, from)| loops.contains(id, from));
        let first = inputs.next().map(|(value, _)| value);
        inputs.all(|(value, _)| Some(value) == first)
    };
    let is_alike =
        edges.all(|(_, other)| other == exit || (only_returns(exit) && only_returns(other)));
    (is_alike && body.phis(exit).iter().all(agrees)).then_some((source, exit))
}
