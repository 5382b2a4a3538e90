//! Loop unrolling.
//!
//! Work goes in rounds, each from a fresh analysis. A round takes the outermost loops that can be
//! unrolled, so no two of them share a block, and then folds constants: that is how an inner loop
//! learns a bound that depends on the outer one.
//!
//! Every copy keeps every exit test, and folding removes those that are decided. So a trip count
//! says only how many copies are enough.

mod exit_work;
mod hints;
mod region;
mod structurize;
mod trips;

use super::blocks::{prune, terminator};
use super::effects::Effects;
use super::loops::{LoopId, Loops, hinted_header};
use super::promote::promote_slots;
use super::simplify::fold_constants;
use crate::error::{Diagnostic, Error, Result, Span};
use crate::ir::{BlockId, Body, Cfg, Module};
use crate::limits;
use crate::options::Options;
use hints::Hint;
use region::{Plan, Slots};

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

/// Says whether any loop was unrolled. A hint that was only a wish and is not met gives a warning.
pub(crate) fn unroll(
    module: &mut Module,
    options: &Options,
    settings: Unrolling,
    warnings: &mut Vec<Diagnostic>,
) -> Result<bool> {
    let mut unroller = Unroller {
        settings,
        effects: Effects::new(module, options),
        room: limits::UNROLLED_INSTRUCTIONS,
        fuel: limits::TRIP_COUNT_STEPS,
        changed: false,
    };
    module.edit_bodies(|module, _, body| {
        let mut unmet = unroller.function(module, body)?;
        // The copies of an inner loop are one loop to the user.
        unmet.sort_by_key(|unmet| unmet.span);
        unmet.dedup();
        Error::gather(unmet.into_iter().map(|unmet| {
            let error = unmet.error(module, settings);
            if unmet.hint == Hint::Full && !settings.only_warn {
                return Err(error);
            }
            warnings.extend(error.into_warnings());
            Ok(())
        }))
    })?;
    Ok(unroller.changed)
}

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    UnknownTrips,
    TooLarge,
    SeveralEntries,
}

#[derive(Clone, Copy, PartialEq)]
struct Unmet {
    span: Span,
    hint: Hint,
    obstacle: Obstacle,
}

impl Unmet {
    fn error(self, module: &Module, settings: Unrolling) -> Error {
        let (trips, size) = (settings.most_trips, limits::UNROLLED_INSTRUCTIONS);
        let (cause, cure) = match self.obstacle {
            Obstacle::UnknownTrips => (
                format!("no constant bound of at most {trips} trips was found"),
                "give the loop a constant bound",
            ),
            Obstacle::TooLarge => (
                format!("the module would grow by over {size} instructions"),
                "make the loop smaller",
            ),
            Obstacle::SeveralEntries => {
                ("it can be entered at several blocks".to_owned(), "give the loop one entry")
            }
        };
        let error = module.error(self.span, format!("cannot unroll this loop: {cause}"));
        error.help(format!("{cure}, or remove its unroll hint"))
    }
}

struct Unroller {
    settings: Unrolling,
    effects: Effects,
    /// The instructions that may still be added.
    room: usize,
    /// The instructions that counting trips may still evaluate.
    fuel: usize,
    changed: bool,
}

impl Unroller {
    fn function(&mut self, module: &mut Module, body: &mut Body) -> Result<Vec<Unmet>> {
        let asks = |&block: &BlockId| Hint::of(module, terminator(body, block)).asks_to_unroll();
        if body.blocks.order.iter().any(asks) {
            fold_constants(module, body);
        } else if self.settings.threshold == 0 {
            return Ok(Vec::new());
        }
        for _ in 0..limits::NESTING {
            prune(body);
            let loops = Loops::new(module, body)?;
            let (plans, unmet) = self.choose(module, body, &loops);
            if plans.is_empty() {
                return Ok(unmet);
            }
            self.carry_out(module, body, &loops, plans)?;
        }
        let rounds = limits::NESTING;
        Err(Error::new(format!("the bounds of over {rounds} unrolled loops wait on one another")))
    }

    fn choose(
        &mut self,
        module: &mut Module,
        body: &Body,
        loops: &Loops,
    ) -> (Vec<Plan>, Vec<Unmet>) {
        let (mut wishes, mut unmet) = (loops.all.table((Hint::None, Span::default())), Vec::new());
        for &block in &loops.dominators.preorder {
            let branch = terminator(body, block);
            let (hint, span) = (Hint::of(module, branch), branch.origin.span);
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
        let (mut plans, mut claimed) = (Vec::new(), body.blocks.table(false));
        for (id, &(hint, span)) in wishes.iter() {
            let small = hint == Hint::None && !loops.all[id].has_children;
            if claimed[loops.all[id].header] || !(small || hint.asks_to_unroll()) {
                continue;
            }
            match self.plan(module, body, loops, id, hint) {
                Ok(plan) => {
                    plan.blocks.iter().for_each(|&block| claimed[block] = true);
                    plans.push(plan);
                }
                Err(_) if small => {}
                Err(obstacle) => unmet.push(Unmet { span, hint, obstacle }),
            }
        }
        (plans, unmet)
    }

    fn plan(
        &mut self,
        module: &mut Module,
        body: &Body,
        loops: &Loops,
        id: LoopId,
        hint: Hint,
    ) -> Result<Plan, Obstacle> {
        let size = |blocks: &[BlockId]| -> usize {
            blocks.iter().map(|&block| body.blocks[block].insts.len()).sum()
        };
        let (mut blocks, most_trips) = (loops.all[id].blocks.clone(), self.settings.most_trips);
        if size(&blocks) > self.room {
            return Err(Obstacle::TooLarge);
        }
        let most = match hint {
            Hint::None => most_trips.min(self.settings.threshold / size(&blocks)),
            _ => most_trips,
        };
        let trips = trips::count(module, body, loops, id, most, &mut self.fuel);
        let (copies, goes_round) = match (hint, &trips) {
            (Hint::Count(count), Some(trips)) if trips.whole <= count => (trips.begun, false),
            (Hint::Count(count), _) => (count, true),
            (_, Some(trips)) => (trips.begun, false),
            (_, None) => return Err(Obstacle::UnknownTrips),
        };
        let counted_exits = trips.map(|trips| trips.exits).unwrap_or_default();
        blocks.extend(exit_work::pinned(module, body, &self.effects, loops, id, counted_exits));
        let growth = size(&blocks).saturating_mul(copies - 1);
        self.room = self.room.checked_sub(growth).ok_or(Obstacle::TooLarge)?;
        Ok(Plan { id, blocks, copies, goes_round })
    }

    fn carry_out(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        loops: &Loops,
        plans: Vec<Plan>,
    ) -> Result<()> {
        let mut slots = Slots::default();
        let mut regions = region::isolate(module, body, loops, plans, &mut slots);
        if self.settings.structurize_exits {
            structurize::exits(module, body, &mut regions, &mut slots)?;
        }
        if cfg!(debug_assertions) {
            let fresh = Loops::new(module, body)?;
            for region in &regions {
                region.assert_agrees(body, &fresh, self.settings.structurize_exits);
            }
        }
        regions.iter().for_each(|region| region.replicate(module, body));
        prune(body);
        promote_slots(module, body, |alloca| slots.contains(&alloca))?;
        fold_constants(module, body);
        body.blocks.order = Cfg::new(body).reverse_post_order;
        self.changed = true;
        Ok(())
    }
}
