//! Trip counts, found by running a loop on what is known of the values that it starts with.
//!
//! A branch on an unknown value goes both ways, and the loop has ended once no way leads back to
//! the header. So the form of the counter and the place of its test do not matter, and a loop with
//! early exits gets an upper bound.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dxil_ops::Table;
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::Analysis;
use super::edges::{Decision, PhiInputs, TakenEdges};
use super::facts::{Fact, Relative};
use super::unmet::Obstacle;
use crate::ir::{
    BlockId, Body, ConstKind, Cost, InstId, Kind, LoopId, Loops, Module, Operands, TypeId, Value,
    ValueDef, hinted_header,
};
use crate::limits;
use crate::transform::blocks::terminator;
use crate::transform::fold::fold_with_calls;
use crate::transform::ranges::{Range, Ranges};

/// Cutting a loop loose gives each exit a block, and perhaps a guard.
pub(super) const EXIT_COST: usize = 2 * (Cost::BLOCK + 2 * Cost::INSTRUCTION);

pub(super) struct Trips {
    /// One list for each time that the header may run.
    pub decisions: Vec<Vec<Decision>>,
    /// Where the branches lead that end the last trip.
    pub exits: Vec<BlockId>,
    /// Of copying, for each trip, the blocks and exits that it may pass.
    pub cost: usize,
}

/// Fails if the loop may make over `most` trips. One that ends before a latch, as the last does in
/// a loop that tests at its top, is not counted.
pub(super) fn count(
    module: &mut Module,
    analysis: Analysis,
    id: LoopId,
    most: usize,
    fuel: &mut usize,
) -> Result<Trips, Obstacle> {
    let Analysis { body, loops, .. } = analysis;
    let header = loops.all[id].header;
    let code = Code::new(module, analysis, id);
    let is_phi = |&inst: &InstId| body[inst].kind == Kind::Phi;
    let phis: Vec<InstId> = code.blocks[&header].insts.iter().copied().filter(is_phi).collect();

    let mut trip = Trip::new(analysis, id, &code);
    let mut entries = loops.cfg.predecessors[header].to_vec();
    entries.retain(|&source| !loops.contains(id, source));
    let mut carried: Vec<_> = phis.iter().map(|&phi| trip.phi(module, phi, &entries)).collect();
    let mut decisions = Vec::new();
    for finished in 0..=most {
        trip.facts.clear();
        trip.facts.extend(phis.iter().zip(&carried).filter_map(|(&phi, &v)| Some((phi, v?))));
        let decided = trip.run(module, fuel)?;
        if finished == most && trip.has_run_latch {
            break;
        }

        let latches = trip.edges.sources(header);
        if latches.is_empty() {
            let target = |it: &Decision| terminator(body, it.block).operands[it.operand].as_block();
            let exits = decided.iter().filter_map(target).filter(|&to| !loops.contains(id, to));
            let exits = exits.collect();
            decisions.push(decided);
            return Ok(Trips { decisions, exits, cost: trip.cost });
        }
        let next: Vec<_> = phis.iter().map(|&phi| trip.phi(module, phi, latches)).collect();
        if next == carried || (finished > 0 && !trip.is_informed) {
            break;
        }
        decisions.push(decided);
        carried = next;
    }
    Err(Obstacle::UnknownTrips)
}

/// A loop, arranged so that a trip takes time only for the blocks and edges that it may pass.
struct Code {
    insts: FxHashSet<InstId>,
    blocks: FxHashMap<BlockId, Slice>,
    inputs: PhiInputs,
    /// By block and value, the operand that is the target of a switch's case.
    cases: FxHashMap<(BlockId, u128), usize>,
}

/// What matters of a block to the loop's branches.
struct Slice {
    /// Those that some branch depends on.
    insts: Vec<InstId>,
    closes_cycle: bool,
    is_latch: bool,
    /// The header of the loop whose hints the block's branch has.
    hinted: Option<BlockId>,
}

impl Code {
    fn new(module: &Module, Analysis { body, loops, .. }: Analysis, id: LoopId) -> Self {
        let this = &loops.all[id];
        let insts_of = |block: BlockId| body.blocks[block].insts.iter().copied();
        let insts: FxHashSet<_> = this.blocks.iter().flat_map(|&block| insts_of(block)).collect();

        let mut needed = FxHashSet::default();
        let mut pending: Vec<_> =
            this.blocks.iter().filter_map(|&at| body.terminator(at)).collect();
        while let Some(id) = pending.pop() {
            if !matches!(body[id].kind, Kind::Load { .. }) {
                let operands = body[id].operands.iter().filter_map(|operand| operand.as_inst());
                pending
                    .extend(operands.filter(|&used| insts.contains(&used) && needed.insert(used)));
            }
        }

        let mut blocks = FxHashMap::default();
        let mut cases = FxHashMap::default();
        for &block in &this.blocks {
            let mut sources = loops.cfg.predecessors[block].iter();
            let slice = Slice {
                insts: insts_of(block).filter(|id| needed.contains(id)).collect(),
                closes_cycle: sources.any(|&source| loops.dominators.retreats(source, block)),
                is_latch: body.successors(block).any(|target| target == this.header),
                hinted: hinted_header(module, body, &loops.dominators, block).map(|(at, _)| at),
            };
            blocks.insert(block, slice);

            let operands = terminator(body, block).operands.iter().enumerate();
            for (position, &label) in operands.skip(2).step_by(2) {
                cases.extend(number(module, label).map(|label| ((block, label), position + 1)));
            }
        }
        Self { insts, blocks, inputs: PhiInputs::new(body, &this.blocks), cases }
    }
}

/// As in folding, `undef` is read as zero.
fn number(module: &Module, value: Value) -> Option<u128> {
    match module.const_kind(value)? {
        ConstKind::Int(number) => Some(*number),
        _ => module.is_undef(value).then_some(0),
    }
}

struct Trip<'a> {
    table: &'a Table,
    body: &'a Body,
    loops: &'a Loops,
    id: LoopId,
    code: &'a Code,
    ranges: Ranges<'a>,
    facts: FxHashMap<InstId, Fact>,
    /// Those within the loop.
    edges: TakenEdges,
    has_run_latch: bool,
    /// Whether some test in this trip was decided, or may be in a later one.
    is_informed: bool,
    /// Of copying all trips so far.
    cost: usize,
}

impl<'a> Trip<'a> {
    fn new(
        Analysis { body, callees, loops, .. }: Analysis<'a>,
        id: LoopId,
        code: &'a Code,
    ) -> Self {
        Self {
            table: callees.effects.table,
            body,
            loops,
            id,
            code,
            ranges: Ranges::new(callees.effects.table, callees.threads),
            facts: FxHashMap::default(),
            edges: TakenEdges::default(),
            has_run_latch: false,
            is_informed: false,
            cost: 0,
        }
    }

    fn run(&mut self, module: &mut Module, fuel: &mut usize) -> Result<Vec<Decision>, Obstacle> {
        let header = self.loops.all[self.id].header;
        let dominators = &self.loops.dominators;
        self.edges.clear();
        self.has_run_latch = false;
        self.is_informed = false;

        let mut decisions = Vec::new();
        let mut pending = BinaryHeap::from([Reverse(dominators.position(header))]);
        while let Some(Reverse(position)) = pending.pop() {
            let block = dominators.preorder[position as usize];
            let mut steps = self.run_block(module, block);
            let decision = self.decide(module, block);
            decisions.extend(decision);

            for target in Decision::targets(decision.as_ref(), terminator(self.body, block)) {
                steps += 1;
                if !self.code.blocks.contains_key(&target) {
                    self.cost += EXIT_COST;
                } else if self.edges.take(block, target) && target != header {
                    // One visit of each block is not enough for a cycle that has several entries.
                    if dominators.retreats(block, target) {
                        return Err(Obstacle::UnknownTrips);
                    }
                    pending.push(Reverse(dominators.position(target)));
                }
            }
            *fuel = fuel.checked_sub(steps).ok_or(Obstacle::TooMuchCounting)?;
        }
        self.is_informed |= !decisions.is_empty();
        Ok(decisions)
    }

    /// Gives the steps that it took.
    fn run_block(&mut self, module: &mut Module, block: BlockId) -> usize {
        let slice = &self.code.blocks[&block];
        self.has_run_latch |= slice.is_latch;
        self.cost += Cost::BLOCK + self.body.blocks[block].insts.len() * Cost::INSTRUCTION;

        let mut steps = 0;
        for &id in &slice.insts {
            let sources = self.edges.sources(block);
            let (fact, operands) = match self.body[id].kind {
                Kind::Phi if slice.closes_cycle => (None, 0),
                Kind::Phi => (self.phi(module, id, sources), sources.len()),
                _ => (self.evaluate(module, id), self.body[id].operands.len()),
            };
            self.facts.extend(fact.map(|fact| (id, fact)));
            steps += 1 + operands / 4;
        }
        steps
    }

    fn decide(&self, module: &Module, block: BlockId) -> Option<Decision> {
        let branch = terminator(self.body, block);
        let operand = match (branch.kind, number(module, self.value(branch.operands[0]))?) {
            (Kind::Br, 0) => 2,
            (Kind::Br, _) => 1,
            (_, value) => self.code.cases.get(&(block, value)).copied().unwrap_or(1),
        };
        let keeps_hints = self.code.blocks[&block].hinted == branch.operands[operand].as_block();
        Some(Decision { block, operand, keeps_hints })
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
        let bits = module.types.bits(module.type_of(self.body, inst.operands[0]))?;
        let left = self.fact(module, inst.operands[0])?;
        let right = self.fact(module, inst.operands[1])?;
        let holds = match (left, right) {
            (Fact::Relative(left), Fact::Relative(right)) if left.base == right.base => {
                self.is_informed = true;
                left.compare(predicate, right, bits)?
            }
            _ => {
                let left = self.range(module, left, bits)?;
                left.compare(predicate, self.range(module, right, bits)?, bits)?
            }
        };
        self.is_informed = true;
        Some(Fact::Constant(module.int(TypeId::I1, holds).into()))
    }

    /// That bounds `for (i = thread; i < 64; i += 16)`.
    fn range(&mut self, module: &Module, fact: Fact, bits: u32) -> Option<Range> {
        Range::is_kept_for(bits).then_some(())?;
        Some(match fact {
            Fact::Constant(value) => self.ranges.of(module, self.body, value),
            Fact::Relative(it) => it.range(self.ranges.estimate(module, self.body, it.base), bits),
        })
    }

    fn fact(&self, module: &Module, value: Value) -> Option<Fact> {
        match value.def() {
            ValueDef::Const(_) => Some(Fact::Constant(value)),
            ValueDef::Inst(id) if self.code.insts.contains(&id) => self.facts.get(&id).copied(),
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
        match operand.as_inst().and_then(|id| self.facts.get(&id)) {
            Some(&Fact::Constant(constant)) => constant,
            _ => operand,
        }
    }

    fn values(&self, operands: &[Value]) -> Operands {
        operands.iter().map(|&operand| self.value(operand)).collect()
    }

    /// What holds for a phi on the edges from all of `sources`.
    fn phi(&self, module: &Module, phi: InstId, sources: &[BlockId]) -> Option<Fact> {
        let inputs = self.code.inputs.of(phi, sources);
        let defined = inputs.filter(|&(value, _)| !module.is_undef(self.value(value)));
        let mut facts = defined.map(|(value, _)| self.fact(module, value));
        let first = facts.next()??;
        facts.all(|fact| fact == Some(first)).then_some(first)
    }
}
