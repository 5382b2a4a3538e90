//! Gives each arm its own copy of a short tail that some of them share, and others skip. Clang makes
//! such tails of equal stores, and the structuriser would need a flag to reach them.

use super::duplicate::{duplicate, gather_edges};
use super::{Facts, loops_of};
use crate::error::Result;
use crate::ir::{BlockId, Body, Dominators, Inst, Kind, Module, TypeId};
use crate::transform::blocks::{jump_target, terminator};
use crate::transform::effects::{Traits, forbids_copies, is_debug};

/// The most instructions that the copies of one tail add.
const GROWTH: usize = 4;

pub(crate) fn copy_tails(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    let is_tail = |&block: &BlockId| {
        !body.phis(block).is_empty() && length(module, body, facts, block).is_some()
    };
    let mut tails: Vec<_> = body.blocks.order.iter().copied().filter(is_tail).collect();
    if tails.is_empty() {
        return Ok(false);
    }
    // The lanes that share a tail are together after it.
    if facts.has_wave_ops(module, body) {
        return Ok(false);
    }
    let Some(loops) = loops_of(module, body) else { return Ok(false) };
    let post_dominators = Dominators::post(body);
    tails.retain(|&tail| {
        let sources = &loops.cfg.predecessors[tail];
        let around = |block| loops.around(block).next();
        let is_plain_edge =
            |from, to| around(from) == around(to) && !loops.dominators.retreats(from, to);
        loops.dominators.parent[tail].is_some_and(|head| !post_dominators.dominates(tail, head))
            && length(module, body, facts, tail)
                .is_some_and(|length| length * (sources.len() - 1) <= GROWTH)
            && sources.iter().all(|&source| is_plain_edge(source, tail))
            && body.successors(tail).all(|next| {
                is_plain_edge(tail, next) && loops.cfg.predecessors[next].len() <= 4 * GROWTH
            })
    });

    let mut pairs = Vec::new();
    for &tail in &tails {
        let mut sources = loops.cfg.predecessors[tail].to_vec();
        sources.dedup();
        pairs
            .extend(sources[1..].iter().map(|&source| (tail, gather_edges(body, tail, &[source]))));
    }
    if !pairs.is_empty() {
        duplicate(module, body, facts, &pairs)?;
    }
    Ok(!pairs.is_empty())
}

/// How many instructions come before the jump that ends `block`, if they are few and may be copied.
fn length(module: &Module, body: &Body, facts: &Facts, block: BlockId) -> Option<usize> {
    jump_target(terminator(body, block))?;
    let insts = body.blocks[block].insts.iter().map(|&id| &body[id]);
    let mut length = 0;
    for inst in insts.filter(|inst| !is_debug(module, inst)) {
        let is_plain = inst.ty == TypeId::VOID || module.types.bits(inst.ty).is_some();
        length += usize::from(inst.kind != Kind::Phi && !inst.kind.is_terminator());
        (length <= GROWTH && is_plain && may_copy(module, facts, inst)).then_some(())?;
    }
    (length > 0).then_some(length)
}

/// Of the ops with an effect, only accesses. Others may have to be called once, or by a whole group
/// at one place, as a mesh's and a node's are.
fn may_copy(module: &Module, facts: &Facts, inst: &Inst) -> bool {
    let op = module.op_call(facts.table, inst).map(|call| call.op);
    op.is_none_or(|op| op.is_removable() || op.access().is_some())
        && facts.effects.of(module, inst).contains(Traits::LANE_LOCAL)
        && !forbids_copies(module, inst)
}
