//! Removes the blocks that only hand their phis on to the next, so that nested branches share a merge.
//!
//! Lanes meet again in such a block, but do nothing together before they are in the next.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Facts;
use crate::error::Result;
use crate::ir::{BlockId, Body, InstId, Module, OperandTable, Operands};
use crate::transform::blocks::{jump_target, prune, terminator, terminator_mut};

/// The most edges that a block comes to have.
const MOST_EDGES: usize = 16;

pub(crate) fn merge_joins(_: &mut Module, body: &mut Body, _: &Facts) -> Result<bool> {
    if !body.blocks.order.iter().any(|&block| successor(body, block).is_some()) {
        return Ok(false);
    }
    let cfg = prune(body);
    let dominators = cfg.dominators();
    let mut uses = body.use_counts();
    let mut sources = body.blocks.table(SmallVec::<[BlockId; 4]>::new());
    body.blocks.order.iter().for_each(|&block| sources[block] = cfg.predecessors[block].into());
    let is_header =
        |block| cfg.predecessors[block].iter().any(|&at| dominators.retreats(at, block));

    let mut changed = false;
    for &block in &cfg.reverse_post_order[1..] {
        let Some(next) = successor(body, block) else { continue };
        if sources[block].len() + sources[next].len() > MOST_EDGES
            || is_header(block)
            || is_header(next)
            || sources[block].iter().any(|source| sources[next].contains(source))
            || !only_hands_on(body, &uses, block, next)
        {
            continue;
        }

        let moved = std::mem::take(&mut sources[block]);
        for phi in body.phis(next).to_vec() {
            body[phi].operands = inputs_without(body, &mut uses, phi, block, &moved);
        }
        for &source in &moved {
            terminator_mut(body, source).replace_operand(block.into(), next.into());
        }
        sources[next].retain(|source| *source != block);
        sources[next].extend(moved);
        changed = true;
    }
    let entry = body.entry();
    body.blocks.retain(|block, _| block == entry || !sources[block].is_empty());
    Ok(changed)
}

/// Where a block goes that has nothing but phis and a jump without hints.
fn successor(body: &Body, block: BlockId) -> Option<BlockId> {
    let jump = terminator(body, block);
    let next = jump_target(jump).filter(|_| jump.attachments().is_empty())?;
    (body.phis(block).len() + 1 == body.blocks[block].insts.len()).then_some(next)
}

fn only_hands_on(
    body: &Body,
    uses: &OperandTable<InstId, u32>,
    block: BlockId,
    next: BlockId,
) -> bool {
    let all: u32 = body.phis(block).iter().map(|&phi| uses[phi]).sum();
    let own: FxHashSet<_> = body.phis(block).iter().copied().collect();
    let inputs = body.phis(next).iter().flat_map(|&phi| body[phi].incoming());
    let handed = inputs.filter(|&(value, source)| {
        source == block && value.as_inst().is_some_and(|id| own.contains(&id))
    });
    handed.count() == all as usize
}

/// The operands of `phi`, once it gets from `sources` what it did through `block`.
fn inputs_without(
    body: &Body,
    uses: &mut OperandTable<InstId, u32>,
    phi: InstId,
    block: BlockId,
    sources: &[BlockId],
) -> Operands {
    let mut operands = Operands::new();
    for (value, source) in body[phi].incoming() {
        let start = operands.len();
        match value.as_inst().filter(|id| source == block && body.phis(block).contains(id)) {
            Some(inner) => operands.extend_from_slice(&body[inner].operands),
            None if source == block => {
                operands.extend(sources.iter().flat_map(|&at| [value, at.into()]))
            }
            None => {
                operands.extend([value, source.into()]);
                continue;
            }
        }
        // Too high a count only keeps a block.
        operands[start..]
            .iter()
            .filter_map(|operand| operand.as_inst())
            .for_each(|id| uses[id] += 1);
    }
    operands
}
