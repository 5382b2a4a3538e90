//! Copying a loop's blocks, once they are cut loose.

use super::hints;
use super::trips::Decisions;
use crate::ir::{Body, Inst, InstId, Kind, Module, TypeId};
use crate::transform::blocks::{jump, terminator, terminator_mut};
use crate::transform::copy::{Counterparts, Template};
use crate::transform::region::Region;

pub(super) enum Copies {
    /// No loop is left.
    OfEachTrip(Vec<Decisions>),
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

    /// Gives the branches of one copy the conditions that are known for it.
    fn decide(&self, body: &mut Body, trip: usize, copy: &Counterparts) {
        if let Self::OfEachTrip(decisions) = self {
            for &(block, condition) in &decisions[trip] {
                terminator_mut(body, copy.block(block)).operands[0] = condition;
            }
        }
    }

    /// Chains the copies after the original, which is the first of them.
    pub fn make(&self, module: &mut Module, body: &mut Body, region: &Region) {
        let template = Template::new(module, body, &region.blocks);
        let from_latch = |&phi: &InstId| {
            let position = body[phi].incoming().position(|(_, source)| source == region.latch)?;
            Some((phi, 2 * position, body[phi].operands[2 * position]))
        };
        let carried: Vec<_> = body.phis(region.header).iter().filter_map(from_latch).collect();
        let mut back_edge = terminator(body, region.latch).clone();
        let mut last = Counterparts::default();
        let origin = back_edge.origin;
        self.decide(body, 0, &last);
        for trip in 1..self.count() {
            let inputs = carried.iter().map(|&(phi, _, value)| (phi.into(), last.value(value)));
            let mut next = Counterparts(inputs.collect());
            let blocks = template.copy(body, &mut next);
            body.blocks.order.extend(blocks);
            self.decide(body, trip, &next);
            let onward = Inst { origin, ..jump(next.block(region.header)) };
            *terminator_mut(body, last.block(region.latch)) = onward;
            last = next;
        }
        let end = last.block(region.latch);
        if let Copies::InEachTrip(_) = self {
            hints::disable(module, &mut back_edge);
            for (phi, position, value) in carried {
                body[phi].operands[position..][..2]
                    .copy_from_slice(&[last.value(value), end.into()]);
            }
        } else {
            back_edge = Inst::new(Kind::Unreachable, TypeId::VOID, &[]);
        }
        *terminator_mut(body, end) = back_edge;
    }
}
