//! Copying a loop's blocks, once they are cut loose.
//!
//! The copy for a trip has only the blocks that the trip may run. So a switch on the counter is not
//! copied whole for each of its cases.

use rustc_hash::FxHashMap;

use super::edges::{Decision, PhiInputs, TakenEdges};
use super::hints;
use crate::error::Result;
use crate::ir::{BlockId, Body, Inst, InstId, Kind, Module, Operands, Value};
use crate::transform::blocks::{jump, terminator, terminator_mut};
use crate::transform::copy::{Counterparts, Template};
use crate::transform::region::Region;

pub(super) enum Copies {
    /// No loop is left.
    OfEachTrip(Vec<Vec<Decision>>),
    /// The last copy goes back to the first.
    InEachTrip(usize),
}

impl Copies {
    pub fn count(&self) -> usize {
        match self {
            Self::OfEachTrip(decisions) => decisions.len(),
            Self::InEachTrip(count) => *count,
        }
    }

    fn decisions(&self, trip: usize) -> &[Decision] {
        match self {
            Self::OfEachTrip(decisions) => &decisions[trip],
            Self::InEachTrip(_) => &[],
        }
    }

    /// Chains the copies after the original, which is the first of them.
    pub fn make(&self, module: &mut Module, body: &mut Body, region: &Region) -> Result<()> {
        let from_latch = |&phi: &InstId| {
            let position = body[phi].incoming().position(|(_, source)| source == region.latch)?;
            Some((phi, 2 * position, body[phi].operands[2 * position]))
        };
        let carried: Vec<_> = body.phis(region.header).iter().filter_map(from_latch).collect();
        let mut back_edge = terminator(body, region.latch).clone();
        let mut copier = Copier::new(module, body, region);

        let mut last = Counterparts::default();
        let mut last_latch = Some(region.latch);
        for trip in 1..self.count() {
            let inputs = carried.iter().map(|&(phi, _, value)| (phi.into(), last.value(value)));
            let mut next = Counterparts(inputs.collect());
            copier.copy(body, self.decisions(trip), &mut next);
            module.check_budget(body)?;

            let onward = Inst { origin: back_edge.origin, ..jump(next.block(region.header)) };
            last_latch.into_iter().for_each(|latch| *terminator_mut(body, latch) = onward.clone());
            last_latch = next.0.get(&region.latch.into()).and_then(|latch| latch.as_block());
            last = next;
        }
        for decision in self.decisions(0) {
            let branch = terminator_mut(body, decision.block);
            *branch = decision.apply(branch);
        }

        let Some(end) = last_latch else { return Ok(()) };
        if let Copies::InEachTrip(_) = self {
            hints::disable(module, &mut back_edge);
            for (phi, position, value) in carried {
                body[phi].operands[position..][..2]
                    .copy_from_slice(&[last.value(value), end.into()]);
            }
        } else {
            back_edge = Inst::unreachable();
        }
        *terminator_mut(body, end) = back_edge;
        Ok(())
    }
}

struct Copier<'a> {
    region: &'a Region,
    template: Template,
    /// Where each block is in the template.
    positions: FxHashMap<BlockId, usize>,
    inputs: PhiInputs,
    edges: TakenEdges,
}

impl<'a> Copier<'a> {
    fn new(module: &Module, body: &Body, region: &'a Region) -> Self {
        Self {
            region,
            template: Template::new(module, body, &region.blocks),
            positions: region.blocks.iter().copied().zip(0..).collect(),
            inputs: PhiInputs::new(body, &region.blocks),
            edges: TakenEdges::default(),
        }
    }

    fn copy(&mut self, body: &mut Body, decisions: &[Decision], counterparts: &mut Counterparts) {
        let decisions: FxHashMap<_, _> = decisions.iter().map(|&it| (it.block, it)).collect();
        let reached = self.follow_edges(body, &decisions);

        let copy = |block, id, inst: &Inst| match (inst.kind, decisions.get(&block)) {
            (Kind::Br | Kind::Switch, Some(decision)) => decision.apply(inst),
            (Kind::Phi, _) => {
                let inputs = self.inputs.of(id, self.edges.sources(block));
                let pairs = inputs.flat_map(|(value, source)| [value, Value::from(source)]);
                Inst { operands: Operands::from_iter(pairs), extras: inst.extras.clone(), ..*inst }
            }
            _ => inst.clone(),
        };
        let blocks = self.template.copy_some(body, counterparts, reached, copy);
        body.blocks.order.extend(blocks);
    }

    /// The positions in the template of the blocks that a trip may run.
    fn follow_edges(
        &mut self,
        body: &Body,
        decisions: &FxHashMap<BlockId, Decision>,
    ) -> Vec<usize> {
        self.edges.clear();
        let mut reached = Vec::new();
        let mut pending = vec![self.region.header];
        while let Some(block) = pending.pop() {
            let Some(&position) = self.positions.get(&block) else { continue };
            reached.push(position);
            if block != self.region.latch {
                let targets = Decision::targets(decisions.get(&block), terminator(body, block));
                pending.extend(targets.filter(|&target| self.edges.take(block, target)));
            }
        }
        reached.sort_unstable();
        reached
    }
}
