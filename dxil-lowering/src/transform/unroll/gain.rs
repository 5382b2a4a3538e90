//! Whether a loop without hints is worth the code that unrolling it makes.

use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::hints::Hint;
use crate::ir::{BlockId, Body, Inst, InstId, Kind, LoopId, Module, Value};
use crate::transform::effects::{Traits, is_debug};

/// The instructions that any function may grow by.
const GROWTH: usize = 64;
/// And the hundredths of its own length.
const GROWTH_PERCENT: usize = 60;
/// What a loop may become even when that is spent.
const SHORT: usize = 128;
/// The most that one loop may become.
const LONGEST: usize = 400;
const MOST_TRIPS: usize = 64;
/// What an exit to a block of its own adds to each copy: a branch that nests, and its flag.
const EARLY_EXIT: usize = 4;
/// A trip must lose at least one instruction in this many.
const LEAST_SAVING: usize = 12;
/// And one in this many, for the loop to become more than short.
const GOOD_SAVING: usize = 6;

/// What a function may still grow by.
pub(super) struct Allowance(usize);

pub(super) struct Gain {
    /// The most trips at which the loop is worth unrolling.
    pub most_trips: usize,
    length: usize,
    /// The instructions of one trip that do not fold.
    kept: usize,
}

impl Allowance {
    pub fn new(module: &Module, body: &Body) -> Self {
        let length = body.iter().filter(|(_, inst)| !is_debug(module, inst)).count();
        Self(GROWTH + length * GROWTH_PERCENT / 100)
    }

    pub fn estimate(&self, module: &Module, analysis: Analysis, id: LoopId) -> Gain {
        let Analysis { body, loops, .. } = analysis;
        let blocks = &loops.all[id].blocks;
        let mut insts = instructions(analysis, id);
        insts.retain(|&inst| !is_debug(module, &body[inst]));
        let length = insts.len();
        if length > LONGEST {
            return Gain { most_trips: 0, length, kept: length };
        }

        let constants = Constants::find(module, analysis, id, &insts);
        if loops.all[id].has_children && !constants.bound_inner_loops(module, analysis, id) {
            return Gain { most_trips: 0, length, kept: length };
        }
        let phis = body.phis(loops.all[id].header).len();
        let stays = |&&inst: &&InstId| !constants.folds(module, body, inst);
        let exiting = blocks.iter().filter(|&&block| loops.exits(body, id, block).next().is_some());
        let exits: Vec<_> = exiting.filter_map(|&block| body.terminator(block)).collect();
        let targets = blocks.iter().flat_map(|&block| loops.exits(body, id, block));
        let detours = targets.collect::<FxHashSet<_>>().len().saturating_sub(1);
        let mut kept = insts[phis..].iter().filter(stays).count() + detours * EARLY_EXIT;
        // If the trips can be counted at all, one test goes with its comparison.
        if exits.iter().all(|exit| stays(&exit)) {
            kept = kept.saturating_sub(2);
        }

        let saving = (length - phis).saturating_sub(kept);
        let longest = if saving * GOOD_SAVING >= length {
            (length + self.0).clamp(SHORT, LONGEST)
        } else if saving * LEAST_SAVING >= length {
            length.max(SHORT)
        } else {
            length
        };
        let most_trips = (longest / kept.max(1)).min(MOST_TRIPS);
        Gain { most_trips, length, kept }
    }

    /// Of the `copies`, the last mostly just leaves.
    pub fn spend(&mut self, gain: &Gain, copies: usize) {
        self.0 = (self.0 + gain.length).saturating_sub(gain.kept * copies.saturating_sub(1).max(1));
    }
}

/// The instructions of a loop that are constant in each copy. An address in a variable counts as one.
struct Constants(FxHashSet<InstId>);

impl Constants {
    fn find(module: &Module, analysis: Analysis, id: LoopId, insts: &[InstId]) -> Self {
        let Analysis { body, loops, callees, .. } = analysis;
        let mut counters = body.phis(loops.all[id].header).to_vec();
        let others = &insts[counters.len()..];
        counters.retain(|&phi| body[phi].incoming().any(|(value, _)| value.as_const().is_some()));
        for (header, _) in inner_loops(analysis, id) {
            counters.extend(body.phis(header));
        }
        loop {
            let mut found = Self(counters.iter().copied().collect());
            for &id in others {
                let inst = &body[id];
                let follows = match inst.kind {
                    Kind::Load { .. } => {
                        let table = module.root_global(base(body, inst));
                        table.is_some_and(|table| module.globals[table].constant)
                    }
                    Kind::Call { .. } => {
                        let call = module.op_call(callees.effects.table, inst);
                        call.is_some_and(|call| call.op.eval().is_some())
                    }
                    _ => callees.effects.of(module, inst).contains(Traits::PURE),
                };
                if follows && inst.operands.iter().all(|&operand| found.has(body, operand)) {
                    found.0.insert(id);
                }
            }

            let before = counters.len();
            counters.retain(|&phi| body[phi].incoming().all(|(value, _)| found.has(body, value)));
            if counters.len() == before {
                return found;
            }
        }
    }

    /// Whether each copy would give a constant bound to the loops in it, which have none by themselves.
    fn bound_inner_loops(&self, module: &Module, analysis: Analysis, id: LoopId) -> bool {
        let Analysis { body, loops, requests, .. } = analysis;
        inner_loops(analysis, id).all(|(_, inner)| {
            let leaves = |&&block: &&BlockId| loops.exits(body, inner, block).next().is_some();
            let tests =
                loops.all[inner].blocks.iter().filter(leaves).filter_map(|&at| body.terminator(at));
            let is_bound_by =
                |constants: &Self| tests.clone().any(|test| constants.folds(module, body, test));
            requests[inner].hint == Hint::None
                && is_bound_by(self)
                && !is_bound_by(&Self::find(
                    module,
                    analysis,
                    inner,
                    &instructions(analysis, inner),
                ))
        })
    }

    fn has(&self, body: &Body, value: Value) -> bool {
        match value.as_inst() {
            Some(id) => self.0.contains(&id) || matches!(body[id].kind, Kind::Alloca { .. }),
            None => value.as_const().is_some(),
        }
    }

    /// A local array that has only constant indices becomes plain values.
    fn folds(&self, module: &Module, body: &Body, id: InstId) -> bool {
        let inst = &body[id];
        let is_private = |pointer| module.types.space(module.type_of(body, pointer)) == Some(0);
        match (inst.kind, &inst.operands[..]) {
            (Kind::Load { .. } | Kind::Store { .. }, &[.., pointer]) => {
                self.has(body, pointer) && is_private(pointer)
            }
            (Kind::Br, [_]) => true,
            (Kind::Br | Kind::Switch | Kind::Select, &[condition, ..]) => self.has(body, condition),
            _ => self.0.contains(&id),
        }
    }
}

fn instructions(Analysis { body, loops, .. }: Analysis, id: LoopId) -> Vec<InstId> {
    loops.all[id].blocks.iter().flat_map(|&block| &body.blocks[block].insts).copied().collect()
}

/// Those at any depth, each with its header.
fn inner_loops(
    Analysis { loops, .. }: Analysis,
    id: LoopId,
) -> impl Iterator<Item = (BlockId, LoopId)> {
    loops.all[id].blocks[1..].iter().filter_map(|&block| Some((block, loops.headed_by(block)?)))
}

/// The array that a load reads an element of.
fn base(body: &Body, load: &Inst) -> Value {
    let step = body.definition(load.operands[0]).filter(|it| matches!(it.kind, Kind::Gep { .. }));
    step.unwrap_or(load).operands[0]
}
