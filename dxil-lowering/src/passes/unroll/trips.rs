//! Trip counts, found by running a loop on the constants that it starts with.
//!
//! A branch on an unknown value goes both ways, and the loop has ended once no way leads back to
//! the header. So the form of the counter and the place of its test do not matter, and a loop with
//! early exits gets an upper bound.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{BlockId, Body, InstId, Kind, Module, Operands, TypeId, Value};
use crate::passes::blocks::terminator;
use crate::passes::fold::{fold, fold_branch};
use crate::passes::loops::{LoopId, Loops};

pub(super) struct Trips {
    /// How often the header runs at most.
    pub begun: usize,
    /// One fewer if the last trip ends before a latch, as in a loop that tests at its top.
    pub whole: usize,
    /// Where the branches lead that end the last trip.
    pub exits: Vec<BlockId>,
}

/// `None` if the loop may begin over `most` trips, or `fuel` runs out.
pub(super) fn count(
    module: &mut Module,
    body: &Body,
    loops: &Loops,
    id: LoopId,
    most: usize,
    fuel: &mut usize,
) -> Option<Trips> {
    let (header, latches) = (loops.all[id].header, &loops.all[id].latches);
    let code = deciding_code(body, &loops.all[id].blocks);
    let steps: usize = code.iter().map(|(_, insts)| insts.len() + 1).sum();
    let phis: Vec<InstId> =
        code[0].1.iter().copied().filter(|&inst| body[inst].kind == Kind::Phi).collect();
    let mut trip = Trip { body, loops, id, known: FxHashMap::default(), ran: FxHashMap::default() };
    let from_outside = |source| !loops.contains(id, source);
    let mut carried: Vec<_> = phis.iter().map(|&phi| trip.phi(module, phi, from_outside)).collect();
    for begun in 1..=most {
        *fuel = fuel.checked_sub(steps)?;
        trip.known.clear();
        trip.known.extend(phis.iter().zip(&carried).filter_map(|(&phi, &v)| Some((phi, v?))));
        let decided_something = trip.run(module, &code)?;
        let goes_back = |source| trip.flows(source, header);
        if !latches.iter().copied().any(goes_back) {
            let reached_latch = latches.iter().any(|latch| trip.ran.contains_key(latch));
            let targets = code.iter().filter_map(|(block, _)| *trip.ran.get(block)?);
            let exits = targets.filter(|&target| !loops.contains(id, target)).collect();
            return Some(Trips { begun, whole: begun - usize::from(!reached_latch), exits });
        }
        let next: Vec<_> = phis.iter().map(|&phi| trip.phi(module, phi, goes_back)).collect();
        if next == carried || (begun > 1 && !decided_something) {
            break;
        }
        carried = next;
    }
    None
}

/// Each block with those of its instructions that some branch in the loop depends on.
fn deciding_code(body: &Body, blocks: &[BlockId]) -> Vec<(BlockId, Vec<InstId>)> {
    let insts = |block: BlockId| body.blocks[block].insts.iter().copied();
    let mut idle: FxHashSet<InstId> = blocks.iter().copied().flat_map(insts).collect();
    let mut pending: Vec<InstId> = blocks.iter().filter_map(|&at| body.terminator(at)).collect();
    while let Some(id) = pending.pop() {
        if !matches!(body[id].kind, Kind::Call { .. } | Kind::Load { .. }) {
            let operands = body[id].operands.iter().filter_map(|operand| operand.as_inst());
            pending.extend(operands.filter(|used| idle.remove(used)));
        }
    }
    blocks.iter().map(|&at| (at, insts(at).filter(|id| !idle.contains(id)).collect())).collect()
}

struct Trip<'a> {
    body: &'a Body,
    loops: &'a Loops,
    id: LoopId,
    /// The instructions that are constant in this trip.
    known: FxHashMap<InstId, Value>,
    /// The blocks that may run in this trip, each with its successor if that is certain.
    ran: FxHashMap<BlockId, Option<BlockId>>,
}

impl Trip<'_> {
    /// Says whether any condition was known. `None` if a cycle inside the loop has several entries,
    /// so that one visit of each block is not enough.
    fn run(&mut self, module: &mut Module, code: &[(BlockId, Vec<InstId>)]) -> Option<bool> {
        let (header, dominators, mut decided) = (code[0].0, &self.loops.dominators, false);
        self.ran.clear();
        for &(block, ref insts) in code {
            let sources = &self.loops.cfg.predecessors[block];
            if block != header && !sources.iter().any(|&source| self.flows(source, block)) {
                continue;
            }
            let in_cycle = sources.iter().any(|&source| dominators.retreats(source, block));
            for &id in insts {
                let inst = &self.body[id];
                let value = match inst.kind {
                    Kind::Phi if in_cycle => None,
                    Kind::Phi => self.phi(module, id, |source| self.flows(source, block)),
                    kind => fold(module, kind, inst.ty, &self.values(&inst.operands)),
                };
                if let Some(constant @ Value::Const(_)) = value {
                    self.known.insert(id, constant);
                    decided |= inst.ty == TypeId::I1;
                }
            }
            let branch = terminator(self.body, block);
            let target = fold_branch(module, branch.kind, &self.values(&branch.operands));
            decided |= target.is_some();
            self.ran.insert(block, target.and_then(Value::as_block));
            let missed = |to| dominators.retreats(block, to) && !self.ran.contains_key(&to);
            if branch.successors().any(|to| self.loops.contains(self.id, to) && missed(to)) {
                return None;
            }
        }
        Some(decided)
    }

    fn flows(&self, source: BlockId, target: BlockId) -> bool {
        self.ran.get(&source).is_some_and(|only| only.is_none_or(|only| only == target))
    }

    fn value(&self, operand: Value) -> Value {
        operand.as_inst().and_then(|id| self.known.get(&id).copied()).unwrap_or(operand)
    }

    fn values(&self, operands: &[Value]) -> Operands {
        operands.iter().map(|&operand| self.value(operand)).collect()
    }

    /// The constant that a phi gets on all the edges that may be `taken`.
    fn phi(&self, module: &Module, phi: InstId, taken: impl Fn(BlockId) -> bool) -> Option<Value> {
        let inputs = self.body[phi].incoming().filter(|&(_, source)| taken(source));
        let mut values =
            inputs.map(|(value, _)| self.value(value)).filter(|&v| !module.is_undef(v));
        let first = values.next().filter(|first| first.as_const().is_some())?;
        values.all(|value| value == first).then_some(first)
    }
}
