//! Trip counts, found by running a loop on what is known of the values that it starts with.
//!
//! A branch on an unknown value goes both ways, and the loop has ended once no way leads back to
//! the header. So the form of the counter and the place of its test do not matter, and a loop with
//! early exits gets an upper bound.

use dxil_ops::Table;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Survey;
use super::facts::{Fact, Relative};
use super::unmet::Obstacle;
use crate::ir::{BlockId, Body, InstId, Kind, Module, Operands, TypeId, Value, ValueDef};
use crate::limits;
use crate::transform::blocks::terminator;
use crate::transform::fold::{fold_branch, fold_with_calls};
use crate::transform::loops::{LoopId, Loops};

/// The blocks whose branch or switch has a known condition in one trip, each with that constant.
pub(super) type Decisions = Vec<(BlockId, Value)>;

pub(super) struct Trips {
    /// One for each time that the header may run.
    pub decisions: Vec<Decisions>,
    /// Where the branches lead that end the last trip.
    pub exits: Vec<BlockId>,
}

/// Fails if the loop may make over `most` trips. One that ends before a latch, as the last does in
/// a loop that tests at its top, is not counted.
pub(super) fn count(
    module: &mut Module,
    Survey { body, calls, loops, .. }: Survey,
    id: LoopId,
    most: usize,
    fuel: &mut usize,
) -> Result<Trips, Obstacle> {
    let header = loops.all[id].header;
    let latches = &loops.all[id].latches;
    let blocks = &loops.all[id].blocks;
    let inside = blocks.iter().flat_map(|&block| &body.blocks[block].insts).copied().collect();
    let code = deciding_code(body, blocks, &inside);
    let cost = |inst: InstId| 1 + body[inst].operands.len() / 4;
    let insts =
        code.iter().flat_map(|(at, insts)| insts.iter().copied().chain(body.terminator(*at)));
    let steps: usize = insts.map(cost).sum();
    let phis: Vec<InstId> =
        code[0].1.iter().copied().filter(|&inst| body[inst].kind == Kind::Phi).collect();
    let (known, ran, is_informed) = Default::default();
    let mut trip =
        Trip { table: calls.effects.table, body, loops, id, inside, known, ran, is_informed };
    let from_outside = |source| !loops.contains(id, source);
    let mut carried: Vec<_> = phis.iter().map(|&phi| trip.phi(module, phi, from_outside)).collect();
    let mut decisions = Vec::new();
    for finished in 0..=most {
        *fuel = fuel.checked_sub(steps).ok_or(Obstacle::TooMuchCounting)?;
        trip.known.clear();
        trip.known.extend(phis.iter().zip(&carried).filter_map(|(&phi, &v)| Some((phi, v?))));
        decisions.push(trip.run(module, &code)?);
        if finished == most && latches.iter().any(|latch| trip.ran.contains_key(latch)) {
            break;
        }
        let goes_back = |source| trip.flows(source, header);
        if !latches.iter().copied().any(goes_back) {
            let targets = code.iter().filter_map(|(block, _)| *trip.ran.get(block)?);
            let exits = targets.filter(|&to| !loops.contains(id, to));
            return Ok(Trips { decisions, exits: exits.collect() });
        }
        let next: Vec<_> = phis.iter().map(|&phi| trip.phi(module, phi, goes_back)).collect();
        if next == carried || (finished > 0 && !trip.is_informed) {
            break;
        }
        carried = next;
    }
    Err(Obstacle::UnknownTrips)
}

/// Each block with those of its instructions that some branch in the loop depends on.
fn deciding_code(
    body: &Body,
    blocks: &[BlockId],
    inside: &FxHashSet<InstId>,
) -> Vec<(BlockId, Vec<InstId>)> {
    let mut needed = FxHashSet::default();
    let mut pending: Vec<InstId> = blocks.iter().filter_map(|&at| body.terminator(at)).collect();
    while let Some(id) = pending.pop() {
        if !matches!(body[id].kind, Kind::Load { .. }) {
            let operands = body[id].operands.iter().filter_map(|operand| operand.as_inst());
            pending.extend(operands.filter(|&used| inside.contains(&used) && needed.insert(used)));
        }
    }
    let insts = |block: BlockId| body.blocks[block].insts.iter().copied();
    blocks.iter().map(|&at| (at, insts(at).filter(|id| needed.contains(id)).collect())).collect()
}

struct Trip<'a> {
    table: &'a Table,
    body: &'a Body,
    loops: &'a Loops,
    id: LoopId,
    /// The instructions of the loop.
    inside: FxHashSet<InstId>,
    known: FxHashMap<InstId, Fact>,
    /// The blocks that may run in this trip, each with its successor if that is certain.
    ran: FxHashMap<BlockId, Option<BlockId>>,
    /// Whether some test in this trip was decided, or may be in a later one.
    is_informed: bool,
}

impl Trip<'_> {
    fn run(
        &mut self,
        module: &mut Module,
        code: &[(BlockId, Vec<InstId>)],
    ) -> Result<Decisions, Obstacle> {
        let header = code[0].0;
        let dominators = &self.loops.dominators;
        let mut decisions = Vec::new();
        self.ran.clear();
        self.is_informed = false;
        for &(block, ref insts) in code {
            let sources = &self.loops.cfg.predecessors[block];
            if block != header && !sources.iter().any(|&source| self.flows(source, block)) {
                continue;
            }
            let in_cycle = sources.iter().any(|&source| dominators.retreats(source, block));
            for &id in insts {
                let fact = match self.body[id].kind {
                    Kind::Phi if in_cycle => None,
                    Kind::Phi => self.phi(module, id, |source| self.flows(source, block)),
                    _ => self.evaluate(module, id),
                };
                self.known.extend(fact.map(|fact| (id, fact)));
            }
            let branch = terminator(self.body, block);
            let operands = self.values(&branch.operands);
            decisions.extend(operands[0].as_const().map(|_| (block, operands[0])));
            let target = fold_branch(module, branch.kind, &operands);
            self.ran.insert(block, target.and_then(Value::as_block));
            // One visit of each block is not enough for a cycle that has several entries.
            let missed = |to| dominators.retreats(block, to) && !self.ran.contains_key(&to);
            if branch.successors().any(|to| self.loops.contains(self.id, to) && missed(to)) {
                return Err(Obstacle::UnknownTrips);
            }
        }
        self.is_informed |= !decisions.is_empty();
        Ok(decisions)
    }

    fn evaluate(&mut self, module: &mut Module, id: InstId) -> Option<Fact> {
        let inst = &self.body[id];
        let operands = self.values(&inst.operands);
        if let Some(equal) = fold_with_calls(module, self.table, inst.kind, inst.ty, &operands) {
            self.is_informed |= inst.ty == TypeId::I1 && equal.as_const().is_some();
            return self.fact(module, equal);
        }
        let relative = |value| match self.fact(module, value)? {
            Fact::Relative(relative) => Some(relative),
            Fact::Constant(_) => None,
        };
        let Kind::ICmp(predicate) = inst.kind else {
            let step = Relative::step(module, inst, |operand| self.value(operand))?;
            return Some(Fact::Relative(step.through(relative(step.base)?)));
        };
        let (left, right) = (relative(inst.operands[0])?, relative(inst.operands[1])?);
        let bits = module.types.bits(module.type_of(self.body, left.base));
        let bits = bits.filter(|_| left.base == right.base)?;
        self.is_informed = true;
        let holds = left.compare(predicate, right, bits)?;
        Some(Fact::Constant(module.int(TypeId::I1, holds).into()))
    }

    fn flows(&self, source: BlockId, target: BlockId) -> bool {
        self.ran.get(&source).is_some_and(|only| only.is_none_or(|only| only == target))
    }

    fn fact(&self, module: &Module, value: Value) -> Option<Fact> {
        match value.def() {
            ValueDef::Const(_) => Some(Fact::Constant(value)),
            ValueDef::Inst(id) if self.inside.contains(&id) => self.known.get(&id).copied(),
            _ => {
                let earlier = |later: &Relative| {
                    let step = Relative::step(module, self.body.definition(later.base)?, |v| v)?;
                    Some(later.through(step))
                };
                let chain = std::iter::successors(Some(Relative::at(value)), earlier);
                chain.take(limits::NESTING).last().map(Fact::Relative)
            }
        }
    }

    /// The constant that `operand` is in this trip, or else itself.
    fn value(&self, operand: Value) -> Value {
        match operand.as_inst().and_then(|id| self.known.get(&id)) {
            Some(&Fact::Constant(constant)) => constant,
            _ => operand,
        }
    }

    fn values(&self, operands: &[Value]) -> Operands {
        operands.iter().map(|&operand| self.value(operand)).collect()
    }

    /// What holds for a phi on all the edges that may be `taken`.
    fn phi(&self, module: &Module, phi: InstId, taken: impl Fn(BlockId) -> bool) -> Option<Fact> {
        let inputs = self.body[phi].incoming().filter(|&(_, source)| taken(source));
        let defined = inputs.filter(|&(value, _)| !module.is_undef(self.value(value)));
        let mut facts = defined.map(|(value, _)| self.fact(module, value));
        let first = facts.next()??;
        facts.all(|fact| fact == Some(first)).then_some(first)
    }
}
