//! Loop unrolling.
//!
//! Work goes in rounds, each from a fresh analysis. A round takes the outermost loops that can be
//! unrolled, so no two of them share a block, and then folds constants: that is how an inner loop
//! learns a bound that depends on the outer one.
//!
//! Each copy is told the conditions that counting trips found for it, and folding removes the rest of
//! what is decided.
//!
//! Convergence tokens have been obeyed by now, so a wave op belongs to a trip if the cycle holds it.

mod copies;
mod exit_work;
mod facts;
mod hints;
mod trips;
mod unmet;

use super::blocks::{prune, terminator};
use super::convergence::CrossLane;
use super::effects::{Effects, forbids_copies};
use super::loops::{LoopId, Loops, hinted_header};
use super::region::{Extent, Regions};
use super::simplify::fold_constants;
use crate::error::{Diagnostic, Error, Result, Span};
use crate::ir::{Arena, BlockId, Body, Module};
use crate::limits;
use crate::options::Options;
use copies::Copies;
use hints::Hint;
use unmet::{Obstacle, Unmet};

#[derive(Clone, Copy)]
pub(crate) struct Unrolling {
    /// Whether to make every exiting block dominate the latch first.
    pub structurize_exits: bool,
    /// The most instructions that a loop without hints is unrolled to.
    pub threshold: usize,
    /// The most trips that are counted.
    pub most_trips: usize,
    /// Whether a loop may stay although it must be unrolled fully.
    pub only_warn: bool,
}

impl Unrolling {
    pub const BY_HINTS: Self =
        Self { structurize_exits: true, threshold: 0, most_trips: 4096, only_warn: false };
}

/// Gives a warning for each hint that was only a wish and is not met.
pub(crate) fn unroll(
    module: &mut Module,
    options: &Options,
    settings: Unrolling,
) -> Result<Vec<Diagnostic>> {
    let mut unroller = Unroller::new(settings);
    unroller.run(module, options)?;
    unroller.finish(module)
}

/// It may run several times on one module, with other passes between; its limits are for all runs.
pub(crate) struct Unroller {
    settings: Unrolling,
    /// The instructions that may still be added.
    room: usize,
    /// The instructions that counting trips may still evaluate.
    fuel: usize,
    /// Whether small loops without hints are unrolled in the function at hand.
    takes_unhinted: bool,
    /// What the latest run has left.
    unmet: Vec<Unmet>,
}

/// What one round knows of a function.
#[derive(Clone, Copy)]
struct Survey<'a> {
    body: &'a Body,
    calls: &'a Calls,
    loops: &'a Loops,
    wishes: &'a Arena<LoopId, (Hint, Span)>,
}

/// What is known of the module's callees.
struct Calls {
    effects: Effects,
    cross_lane: CrossLane,
}

/// How one loop is to be unrolled.
struct Plan {
    extent: Extent,
    copies: Copies,
}

impl Unroller {
    pub fn new(settings: Unrolling) -> Self {
        let room = limits::UNROLLED_INSTRUCTIONS;
        let fuel = limits::TRIP_COUNT_STEPS;
        Self { settings, room, fuel, takes_unhinted: false, unmet: Vec::new() }
    }

    /// Says whether any loop was unrolled.
    pub fn run(&mut self, module: &mut Module, options: &Options) -> Result<bool> {
        let calls = Calls {
            effects: Effects::new(module, options),
            cross_lane: CrossLane::new(module, options),
        };
        let mut changed = false;
        self.unmet.clear();
        module.edit_bodies(|module, function, body| {
            self.takes_unhinted =
                self.settings.threshold > 0 && !module.has_attribute(function, "optnone");
            changed |= self.function(module, body, &calls)?;
            Ok(())
        })?;
        Ok(changed)
    }

    /// Whether a loop has stayed only because its trips could not be counted.
    pub fn lacks_bounds(&self) -> bool {
        self.unmet.iter().any(|unmet| unmet.obstacle == Obstacle::UnknownTrips)
    }

    /// Reports the hints that are still unmet: as warnings if they were only wishes.
    pub fn finish(mut self, module: &Module) -> Result<Vec<Diagnostic>> {
        // The copies of an inner loop are one loop to the user.
        self.unmet.sort_by_key(|unmet| (unmet.span, unmet.hint));
        self.unmet.dedup_by_key(|unmet| (unmet.span, unmet.hint));
        let mut warnings = Vec::new();
        Error::gather(self.unmet.iter().map(|unmet| {
            let error = unmet.error(module, self.settings);
            if unmet.hint == Hint::Full && !self.settings.only_warn {
                return Err(error);
            }
            warnings.extend(error.into_warnings());
            Ok(())
        }))?;
        Ok(warnings)
    }

    fn function(&mut self, module: &mut Module, body: &mut Body, calls: &Calls) -> Result<bool> {
        let asks = |&block: &BlockId| Hint::of(module, terminator(body, block)).asks_to_unroll();
        if body.blocks.order.iter().any(asks) {
            fold_constants(module, body, calls.effects.table);
        } else if !self.takes_unhinted {
            return Ok(false);
        }
        let mut rounds = 0;
        loop {
            prune(body);
            let loops = Loops::new(module, body)?;
            let (plans, unmet) = self.choose(module, body, calls, &loops, rounds);
            if plans.is_empty() {
                if rounds > 0 {
                    body.blocks.order = loops.nested_order();
                }
                self.unmet.extend(unmet);
                return Ok(rounds > 0);
            }
            self.carry_out(module, body, &calls.effects, &loops, plans)?;
            rounds += 1;
        }
    }

    fn choose(
        &mut self,
        module: &mut Module,
        body: &Body,
        calls: &Calls,
        loops: &Loops,
        rounds: usize,
    ) -> (Vec<Plan>, Vec<Unmet>) {
        let mut wishes = loops.all.table((Hint::None, Span::default()));
        let mut unmet = Vec::new();
        for &block in &loops.dominators.preorder {
            let branch = terminator(body, block);
            let hint = Hint::of(module, branch);
            let span = branch.origin.span;
            let header = hinted_header(module, body, &loops.dominators, block);
            let closes_cycle =
                || branch.successors().any(|to| loops.dominators.retreats(block, to));
            match header.and_then(|(header, _)| loops.headed_by(header)) {
                Some(id) if hint != Hint::None => wishes[id] = (hint, span),
                None if hint.asks_to_unroll() && closes_cycle() => {
                    unmet.push(Unmet { span, hint, obstacle: Obstacle::SeveralEntries });
                }
                _ => {}
            }
        }
        let mut plans = Vec::new();
        let mut claimed = body.blocks.table(false);
        let survey = Survey { body, calls, loops, wishes: &wishes };
        for (id, &(hint, span)) in wishes.iter() {
            let small = hint == Hint::None && self.takes_unhinted && !loops.all[id].has_children;
            if claimed[loops.all[id].header] || !(small || hint.asks_to_unroll()) {
                continue;
            }
            let plan = match rounds {
                limits::NESTING => Err(Obstacle::TooManyRounds),
                _ => self.plan(module, survey, id),
            };
            match plan {
                Ok(plan) => {
                    plan.extent.blocks.iter().for_each(|&block| claimed[block] = true);
                    plans.push(plan);
                }
                Err(_) if small => {}
                Err(obstacle) => unmet.push(Unmet { span, hint, obstacle }),
            }
        }
        (plans, unmet)
    }

    fn plan(&mut self, module: &mut Module, survey: Survey, id: LoopId) -> Result<Plan, Obstacle> {
        let Survey { body, loops, wishes, .. } = survey;
        let (hint, _) = wishes[id];
        let size = |blocks: &[BlockId]| -> usize {
            blocks.iter().map(|&block| body.blocks[block].insts.len()).sum()
        };
        let mut blocks = loops.all[id].blocks.clone();
        let most_trips = self.settings.most_trips;
        if size(&blocks) > self.room {
            return Err(Obstacle::TooLarge);
        }
        let most = match hint {
            Hint::None => most_trips.min(self.settings.threshold / size(&blocks)),
            Hint::Count(count) => count.min(self.room / size(&blocks) + 1),
            _ => most_trips,
        };
        let trips = trips::count(module, survey, id, most, &mut self.fuel);
        let (copies, last_exits) = match (trips, hint) {
            (Ok(trips), _) => (Copies::OfEachTrip(trips.decisions), trips.exits),
            (Err(_), Hint::Count(count)) => (Copies::InEachTrip(count), Vec::new()),
            (Err(obstacle), _) => return Err(obstacle),
        };
        let lacks_bound = |module: &mut Module, other| {
            matches!(wishes[other].0, Hint::Enable | Hint::Full)
                && trips::count(module, survey, other, most_trips, &mut self.fuel).is_err()
        };
        blocks.extend(exit_work::pinned(module, survey, id, &last_exits, lacks_bound));
        let mut insts = blocks.iter().flat_map(|&block| &body.blocks[block].insts);
        if hint == Hint::None && insts.any(|&inst| forbids_copies(module, &body[inst])) {
            return Err(Obstacle::NoDuplicate);
        }
        let growth = size(&blocks).saturating_mul(copies.count() - 1);
        self.room = self.room.checked_sub(growth).ok_or(Obstacle::TooLarge)?;
        Ok(Plan { extent: Extent { id, blocks }, copies })
    }

    fn carry_out(
        &self,
        module: &mut Module,
        body: &mut Body,
        effects: &Effects,
        loops: &Loops,
        plans: Vec<Plan>,
    ) -> Result<()> {
        let (extents, copies): (_, Vec<_>) =
            plans.into_iter().map(|plan| (plan.extent, plan.copies)).unzip();
        let structurize = self.settings.structurize_exits;
        let regions = Regions::isolate(module, body, effects, loops, extents, structurize)?;
        for (region, copies) in regions.all.iter().zip(copies) {
            copies.make(module, body, region);
        }

        regions.rejoin(module, body)?;
        fold_constants(module, body, effects.table);
        Ok(())
    }
}
