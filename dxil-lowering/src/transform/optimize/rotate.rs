//! Moves the test of a loop from its top to its bottom, which saves a jump in each trip. A copy
//! before the loop guards the first, so the body then runs whenever the loop is entered.

use super::duplicate::{duplicate, gather_edges};
use super::{Facts, loops_of};
use crate::error::Result;
use crate::ir::{BlockId, Body, Kind, LOOP_HINTS, Loop, LoopId, Loops, Module, hinted_header};
use crate::transform::blocks::{jump_target, terminator, terminator_mut};
use crate::transform::effects::{Traits, is_debug};

/// The most instructions that are copied.
const LONGEST_TEST: usize = 6;

pub(crate) fn rotate(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    let Some(loops) = loops_of(module, body) else { return Ok(false) };
    let mut is_chosen = loops.all.table(false);
    for id in loops.all.ids().rev() {
        // Two loops with one header would be one, whose lanes no longer meet after the inner.
        // A loop that is rotated too starts with its guard.
        let inner = body.successors(loops.all[id].header).filter(|&next| loops.contains(id, next));
        let is_apart = inner.filter_map(|next| loops.headed_by(next)).all(|it| is_chosen[it]);
        is_chosen[id] = is_apart && gains(module, body, facts, &loops, id);
    }
    let chosen: Vec<_> = loops.all.ids().filter(|&id| is_chosen[id]).collect();
    if chosen.is_empty() {
        return Ok(false);
    }

    let mut pairs = Vec::new();
    let mut hints = Vec::new();
    for id in chosen {
        let Loop { header, ref latches, .. } = loops.all[id];
        pairs.push((header, preheader(body, &loops, id)));
        for &latch in latches {
            let hinted = hinted_header(module, body, &loops.dominators, latch);
            hints.extend(
                hinted.filter(|&(at, _)| at == header).map(|(_, list)| (latch, header, list)),
            );
        }
    }
    duplicate(module, body, facts, &pairs)?;
    body.has_peeled = true;

    // The old header now closes the loop.
    for (latch, header, list) in hints {
        let kind = module.symbol(LOOP_HINTS);
        if let Some(extras) = &mut terminator_mut(body, latch).extras {
            extras.attachments.retain(|(other, _)| *other != kind);
        }
        terminator_mut(body, header).attach(kind, list);
    }
    Ok(true)
}

/// The one block outside a loop that leads to it, and nowhere else. It is made if there is none.
pub(super) fn preheader(body: &mut Body, loops: &Loops, id: LoopId) -> BlockId {
    let header = loops.all[id].header;
    let mut entries = loops.cfg.predecessors[header].to_vec();
    entries.retain(|&source| !loops.contains(id, source));
    match entries[..] {
        [only] if jump_target(terminator(body, only)).is_some() => only,
        _ => gather_edges(body, header, &entries),
    }
}

fn gains(module: &Module, body: &Body, facts: &Facts, loops: &Loops, id: LoopId) -> bool {
    let header = loops.all[id].header;
    let test = terminator(body, header);
    let leaves = |&block: &BlockId| loops.exits(body, id, block).next().is_some();
    let tests_at_top = test.kind == Kind::Br
        && test.attachments().is_empty()
        && loops.exits(body, id, header).count() == 1
        && !loops.all[id].latches.iter().any(leaves);

    let code = &body.blocks[header].insts[body.phis(header).len()..];
    let mut code = code.iter().map(|&inst| &body[inst]).filter(|inst| !is_debug(module, inst));
    let is_short = code.clone().count() <= LONGEST_TEST;
    let is_number = |ty| module.types.bits(ty).is_some();
    tests_at_top
        && is_short
        && body.phis(header).iter().all(|&phi| is_number(body[phi].ty))
        && code.all(|inst| {
            let traits = facts.effects.of(module, inst);
            inst.kind == Kind::Br
                || traits.contains(Traits::REMOVABLE | Traits::LANE_LOCAL) && is_number(inst.ty)
        })
}
