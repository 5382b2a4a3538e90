//! Loop unrolling.
//!
//! Work goes in rounds, each from a fresh analysis. A round takes the outermost loops that can be
//! unrolled, so no two of them share a block, and then folds constants: that is how an inner loop
//! learns a bound that depends on the outer one.
//!
//! Each copy goes the ways that counting trips found for it, and folding removes the rest of what is
//! decided.
//!
//! Convergence tokens have been obeyed by now, so a wave op belongs to a trip if the cycle holds it.

mod analysis;
mod copies;
mod edges;
mod exit_work;
mod facts;
mod gain;
mod hints;
mod trips;
mod unmet;

use rustc_hash::FxHashSet;

use super::blocks::{find_loops, terminator};
use super::convergence::CrossLane;
use super::effects::{Effects, forbids_copies};
use super::region::{Extent, Regions};
use super::simplify::fold_constants;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{Arena, BlockId, Body, Cost, LoopId, Loops, Module, hinted_header};
use crate::limits;
use crate::options::Options;
pub(super) use analysis::Callees;
use analysis::{Analysis, Request};
use copies::Copies;
use gain::Allowance;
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

/// Fully unrolls the loops without hints that gain most by it, and says whether there were any.
pub(super) fn unroll_by_gain(
    module: &mut Module,
    body: &mut Body,
    callees: &Callees,
) -> Result<bool> {
    let mut unroller = Unroller::new(Unrolling::BY_HINTS);
    unroller.takes_unhinted = true;
    unroller.allowance = Some(Allowance::new(module, body));
    unroller.function(module, body, callees)
}

/// It may run several times on one module, with other passes between; its limits are for all runs.
pub(crate) struct Unroller {
    settings: Unrolling,
    /// The instructions that counting trips may still evaluate.
    fuel: usize,
    /// Whether small loops without hints are unrolled in the function at hand.
    takes_unhinted: bool,
    /// With it, loops are chosen by their gain, and those with hints are left as they are.
    allowance: Option<Allowance>,
    /// The loops of which some copy did not fit the budget. To the user they are one, so all stay.
    too_large: FxHashSet<Request>,
    /// What the latest run has left.
    unmet: Vec<Unmet>,
}

/// The choices of one round.
struct Round<'a> {
    analysis: Analysis<'a>,
    /// What its plans may still cost.
    room: usize,
    /// For each loop that has been asked about, whether its trips cannot be counted.
    lacks_bound: Arena<LoopId, Option<bool>>,
}

/// How one loop is to be unrolled.
struct Plan {
    request: Request,
    extent: Extent,
    copies: Copies,
}

impl Unroller {
    pub fn new(settings: Unrolling) -> Self {
        let fuel = limits::TRIP_COUNT_STEPS;
        Self {
            settings,
            fuel,
            takes_unhinted: false,
            allowance: None,
            too_large: FxHashSet::default(),
            unmet: Vec::new(),
        }
    }

    /// Says whether any loop was unrolled.
    pub fn run(&mut self, module: &mut Module, options: &Options) -> Result<bool> {
        let mut callees = None;
        let mut changed = false;
        self.unmet.clear();
        module.edit_bodies(|module, function, body| {
            self.takes_unhinted =
                self.settings.threshold > 0 && !module.has_attribute(function, "optnone");
            let asks =
                |&block: &BlockId| Hint::of(module, terminator(body, block)).asks_to_unroll();
            let has_hints = body.blocks.order.iter().any(asks);
            if !has_hints && !self.takes_unhinted {
                return Ok(());
            }

            let (effects, cross_lane) = &*callees.get_or_insert_with(|| {
                (Effects::new(module, options), CrossLane::new(module, options))
            });
            if has_hints {
                fold_constants(module, body, options.table);
            }
            changed |=
                self.function(module, body, &Callees { effects, cross_lane, threads: None })?;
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
            let error = unmet.error(module, self.settings.most_trips);
            if unmet.hint == Hint::Full && !self.settings.only_warn {
                return Err(error);
            }
            warnings.extend(error.into_warnings());
            Ok(())
        }))?;
        Ok(warnings)
    }

    fn function(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        callees: &Callees,
    ) -> Result<bool> {
        let mut rounds = 0;
        loop {
            let loops = find_loops(module, body)?;
            let (plans, unmet) = self.choose(module, body, callees, &loops, rounds);
            if plans.is_empty() {
                if rounds > 0 {
                    body.blocks.order = loops.nested_order();
                }
                self.unmet.extend(unmet);
                return Ok(rounds > 0);
            }
            self.carry_out(module, body, callees.effects, &loops, plans)?;
            rounds += 1;
        }
    }

    fn choose(
        &mut self,
        module: &mut Module,
        body: &Body,
        callees: &Callees,
        loops: &Loops,
        rounds: usize,
    ) -> (Vec<Plan>, Vec<Unmet>) {
        let (requests, mut unmet) = read_requests(module, body, loops);
        let analysis = Analysis { body, callees, loops, requests: &requests };
        // The passes that follow need some of the budget too.
        let room = module.room(body) / 2;
        let mut round = Round { analysis, room, lacks_bound: loops.all.table(None) };

        let mut plans = Vec::new();
        let mut claimed = body.blocks.table(false);
        for (id, request @ &Request { hint, span, .. }) in requests.iter() {
            let small = hint == Hint::None
                && self.takes_unhinted
                && (self.allowance.is_some() || !loops.all[id].has_children);
            let is_asked = hint.asks_to_unroll() && self.allowance.is_none();
            if claimed[loops.all[id].header] || !(small || is_asked) {
                continue;
            }
            let plan = match rounds {
                _ if self.too_large.contains(request) => Err(Obstacle::TooLarge),
                limits::NESTING => Err(Obstacle::TooManyRounds),
                _ => self.plan(module, &mut round, id),
            };
            match plan {
                Ok(plan) => {
                    plan.extent.blocks.iter().for_each(|&block| claimed[block] = true);
                    plans.push(plan);
                }
                Err(_) if small => {}
                Err(obstacle) => {
                    self.too_large.extend((obstacle == Obstacle::TooLarge).then_some(*request));
                    unmet.push(Unmet { span, hint, obstacle });
                }
            }
        }
        plans.retain(|plan| !self.too_large.contains(&plan.request));
        (plans, unmet)
    }

    fn plan(
        &mut self,
        module: &mut Module,
        round: &mut Round,
        id: LoopId,
    ) -> Result<Plan, Obstacle> {
        let analysis @ Analysis { body, loops, requests, .. } = round.analysis;
        let cost = |blocks: &[BlockId]| -> usize {
            let exits = |block| loops.exits(body, id, block).count();
            blocks.iter().map(|&at| body.block_cost(at) + exits(at) * trips::EXIT_COST).sum()
        };
        let request = requests[id];
        let mut blocks = loops.all[id].blocks.clone();
        let trip_cost = cost(&blocks);
        if trip_cost > round.room {
            return Err(Obstacle::TooLarge);
        }

        let most_trips = self.settings.most_trips;
        let size: usize = blocks.iter().map(|&block| body.blocks[block].insts.len()).sum();
        let gain = self.allowance.as_ref().map(|it| it.estimate(module, analysis, id));
        let most = match request.hint {
            Hint::None => match &gain {
                Some(gain) => gain.most_trips,
                None => most_trips.min(self.settings.threshold / size),
            },
            Hint::Count(count) => count.min(round.room / Cost::BLOCK),
            _ => most_trips,
        };
        if gain.is_some() && most == 0 {
            return Err(Obstacle::UnknownTrips);
        }
        let trips = trips::count(module, analysis, id, most, &mut self.fuel);
        let (copies, last_exits, loop_growth) = match (trips, request.hint) {
            (Ok(trips), _) => (Copies::OfEachTrip(trips.decisions), trips.exits, trips.cost),
            (Err(_), Hint::Count(count)) => {
                (Copies::InEachTrip(count), Vec::new(), trip_cost.saturating_mul(count))
            }
            (Err(obstacle), _) => return Err(obstacle),
        };

        let lacks_bound = |module: &mut Module, other| {
            let fails =
                || trips::count(module, analysis, other, most_trips, &mut self.fuel).is_err();
            let is_to_go = matches!(requests[other].hint, Hint::Enable | Hint::Full);
            is_to_go && *round.lacks_bound[other].get_or_insert_with(fails)
        };
        let pinned = exit_work::pinned(module, analysis, id, &last_exits, lacks_bound);
        blocks.extend(&pinned);
        let mut insts = blocks.iter().flat_map(|&block| &body.blocks[block].insts);
        // DXIL's barriers have that mark, and all threads pass the copies in the order of the trips.
        let is_barrier = |inst| gain.is_some() && module.opcode(inst).is_some();
        let is_unique = |inst| forbids_copies(module, inst) && !is_barrier(inst);
        if request.hint == Hint::None && insts.any(|&inst| is_unique(&body[inst])) {
            return Err(Obstacle::NoDuplicate);
        }

        let latch = Cost::BLOCK + body.phis(blocks[0]).len() * Cost::INSTRUCTION;
        let besides = cost(&pinned) + latch;
        let growth = besides.saturating_mul(copies.count()).saturating_add(loop_growth);
        round.room = round.room.checked_sub(growth).ok_or(Obstacle::TooLarge)?;
        if let (Some(allowance), Some(gain)) = (&mut self.allowance, &gain) {
            allowance.spend(gain, copies.count());
        }
        Ok(Plan { request, extent: Extent { id, blocks }, copies })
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
            copies.make(module, body, region)?;
        }

        regions.rejoin(module, body)?;
        fold_constants(module, body, effects.table);
        Ok(())
    }
}

/// What the hints ask of each loop, and the hints on cycles that are no natural loop.
fn read_requests(
    module: &Module,
    body: &Body,
    loops: &Loops,
) -> (Arena<LoopId, Request>, Vec<Unmet>) {
    let mut requests = loops.all.table(Request::default());
    let mut unmet = Vec::new();
    for &block in &loops.dominators.preorder {
        let branch = terminator(body, block);
        let hint = Hint::of(module, branch);
        let span = branch.origin.span;
        let hinted = hinted_header(module, body, &loops.dominators, block);
        let closes_cycle = || branch.successors().any(|to| loops.dominators.retreats(block, to));
        match hinted.and_then(|(header, node)| Some((loops.headed_by(header)?, node))) {
            Some((id, node)) if hint != Hint::None => {
                requests[id] = Request { hint, span, node: Some(node) };
            }
            None if hint.asks_to_unroll() && closes_cycle() => {
                unmet.push(Unmet { span, hint, obstacle: Obstacle::SeveralEntries });
            }
            _ => {}
        }
    }
    (requests, unmet)
}
