//! Moves a computation into the arm of a branch that alone needs it.

use super::{Facts, loops_of};
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, InstId, Kind, Loops, Module, Value};
use crate::transform::dead_code::forget_operands;
use crate::transform::effects::Traits;

/// The most blocks that a search climbs in the dominator tree.
const REACH: usize = 32;

pub(crate) fn sink(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    if body.blocks.order.len() == 1 {
        return Ok(false);
    }
    let Some(loops) = loops_of(module, body) else { return Ok(false) };
    facts.trace_handles(module, body);
    let mut needs = Needs { loops: &loops, blocks: body.insts.table(None), entry: body.entry() };
    for &phi in body.blocks.order.iter().flat_map(|&block| body.phis(block)) {
        body[phi].incoming().for_each(|(value, source)| needs.note(value, source));
    }

    let mut sunk = body.blocks.table(Vec::new());
    let mut is_sunk = body.insts.table(false);
    let mut records = Vec::new();
    for &block in loops.dominators.preorder.iter().rev() {
        for &id in body.blocks[block].insts[body.phis(block).len()..].iter().rev() {
            let inst = &body[id];
            let arm = needs.arm(id, block).filter(|_| is_movable(module, body, facts, id));
            arm.inspect(|&arm| sunk[arm].push(id));
            is_sunk[id] = arm.is_some();

            let mut needed_in = arm.unwrap_or(block);
            if inst.callee().is_some() && facts.pure_op(module, inst).is_none() {
                let traits = facts.effects.of(module, inst);
                if traits.contains(Traits::DEBUG) {
                    records.push(id);
                    continue;
                }
                // Such a call may read the operands of lanes that are not active.
                if !traits.contains(Traits::LANE_LOCAL) {
                    needed_in = body.entry();
                }
            }
            inst.operands.iter().for_each(|&operand| needs.note(operand, needed_in));
        }
    }

    let changed = sunk.iter().any(|(_, insts)| !insts.is_empty());
    if changed {
        body.retain(|id, _| !is_sunk[id]);
        for (arm, insts) in sunk.iter().filter(|(_, insts)| !insts.is_empty()) {
            let start = body.phis(arm).len();
            body.blocks[arm].insts.splice(start..start, insts.iter().rev().copied());
        }
        records
            .into_iter()
            .for_each(|record| forget_operands(module, body, record, |id| is_sunk[id]));
    }
    Ok(changed)
}

/// An op's struct stays with its members, and a handle with the lanes that it is uniform in.
fn is_movable(module: &Module, body: &Body, facts: &Facts, id: InstId) -> bool {
    let inst = &body[id];
    match module.types.bits(inst.ty) {
        Some(_) => inst.kind != Kind::ExtractValue && facts.is_pure(module, inst),
        None => {
            matches!(inst.kind, Kind::Gep { .. })
                || facts.resource(id.into()).is_some_and(|it| it.is_fixed)
        }
    }
}

struct Needs<'a> {
    loops: &'a Loops,
    /// For each instruction, a block that dominates its users so far.
    blocks: Arena<InstId, Option<BlockId>>,
    entry: BlockId,
}

impl Needs<'_> {
    fn dominators(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        std::iter::successors(Some(block), |&block| self.loops.dominators.parent[block]).take(REACH)
    }

    #[inline]
    fn note(&mut self, value: Value, user: BlockId) {
        let Some(id) = value.as_inst() else { return };
        self.blocks[id] = match self.blocks[id] {
            Some(others) if others != user => {
                let common =
                    self.dominators(user).find(|&at| self.loops.dominators.dominates(at, others));
                common.or(Some(self.entry))
            }
            _ => Some(user),
        };
    }

    /// The last block on the way from `home` to the users that a branch may skip, in the same loop.
    #[inline]
    fn arm(&self, id: InstId, home: BlockId) -> Option<BlockId> {
        let Loops { cfg, dominators, .. } = self.loops;
        let users = self.blocks[id].filter(|&at| at != home && dominators.dominates(home, at))?;
        let around = |block| self.loops.around(block).next();
        let mut way = self.dominators(users).take_while(|&at| at != home);
        way.find(|&at| cfg.predecessors[at].len() == 1 && around(at) == around(home))
    }
}
