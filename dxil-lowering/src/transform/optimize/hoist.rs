//! Moves what is the same in every trip of a loop to before it.

use super::memory::Footprint;
use super::rotate::preheader;
use super::{Facts, loops_of};
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, InstId, LoopId, Loops, Module};
use crate::transform::effects::Traits;

pub(crate) fn hoist(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    let Some(loops) = loops_of(module, body) else { return Ok(false) };
    facts.trace_handles(module, body);
    let mut hoister = Hoister {
        module,
        facts,
        loops: &loops,
        varies_in: body.insts.table(None),
        hoisted: body.blocks.table(Vec::new()),
    };
    // What leaves an inner loop may leave the outer one too.
    for id in loops.all.ids().rev() {
        hoister.hoist_from(body, id);
    }

    let mut changed = false;
    for (id, this) in loops.all.iter() {
        let hoisted = &hoister.hoisted[this.header];
        if !hoisted.is_empty() {
            let before = preheader(body, &loops, id);
            let insts = &mut body.blocks[before].insts;
            insts.splice(insts.len() - 1..insts.len() - 1, hoisted.iter().copied());
            changed = true;
        }
    }
    Ok(changed)
}

struct Hoister<'a> {
    module: &'a Module,
    facts: &'a Facts<'a>,
    loops: &'a Loops,
    /// The outermost loop so far that an instruction has stayed in.
    varies_in: Arena<InstId, Option<LoopId>>,
    /// By header, what is to go before its loop.
    hoisted: Arena<BlockId, Vec<InstId>>,
}

impl Hoister<'_> {
    fn hoist_from(&mut self, body: &mut Body, id: LoopId) {
        let loops = self.loops;
        let this = &loops.all[id];
        let insts = this.blocks.iter().flat_map(|&block| &body.blocks[block].insts);
        let footprints =
            insts.map(|&inst| Footprint::of(self.module, body, self.facts, &body[inst]));
        let written = footprints.fold(0, |written, footprint| written | footprint.writes);

        // The blocks come in the order of the dominator tree, so those before the first way out count.
        let mut may_have_left = false;
        let mut hoisted = Vec::new();
        for &block in &this.blocks {
            let always_runs = !may_have_left && loops.always_passes(id, block);
            let mut before = std::mem::take(&mut self.hoisted[block]);
            let mut own = std::mem::take(&mut body.blocks[block].insts);
            for insts in [&mut before, &mut own] {
                insts.retain(|&inst| {
                    let goes = self.is_invariant(body, id, inst, written, always_runs);
                    match goes {
                        true => hoisted.push(inst),
                        false => self.varies_in[inst] = Some(id),
                    }
                    !goes
                });
            }
            self.hoisted[block] = before;
            body.blocks[block].insts = own;
            may_have_left |= loops.exits(body, id, block).next().is_some();
        }
        self.hoisted[this.header] = hoisted;
    }

    fn is_invariant(
        &self,
        body: &Body,
        id: LoopId,
        inst: InstId,
        written: u32,
        always_runs: bool,
    ) -> bool {
        let mut used = body[inst].operands.iter().filter_map(|operand| operand.as_inst());
        if used.any(|used| self.varies_in[used] == Some(id)) {
            return false;
        }
        let traits = self.facts.effects.of(self.module, &body[inst]);
        let footprint = Footprint::of(self.module, body, self.facts, &body[inst]);
        let reads_the_same = footprint.is_plain_read && footprint.reads & written == 0;
        (traits.contains(Traits::PURE) || (reads_the_same && traits.contains(Traits::LANE_LOCAL)))
            && (always_runs || self.facts.may_speculate(self.module, body, inst))
    }
}
