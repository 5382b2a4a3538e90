//! What the branches on the way to a block say of integers.

use smallvec::SmallVec;

use super::{Range, Ranges, ones, width};
use crate::ir::{
    BinaryOp, BlockId, Body, Cfg, Dominators, InstId, IntPredicate, Kind, Module, TypeId, Value,
};
use crate::transform::blocks::terminator;

/// The most parts of one condition, and the most dominators of a latch, that are looked at.
const REACH: usize = 24;

/// Conditions, each with whether it holds.
type Conditions = SmallVec<[(Value, bool); 4]>;

impl Ranges<'_> {
    /// Blocks are entered in the pre-order of the dominator tree.
    pub fn enter(
        &mut self,
        module: &Module,
        body: &Body,
        cfg: &Cfg,
        dominators: &Dominators,
        block: BlockId,
    ) {
        let subtree = &dominators.subtree[block];
        while let Some((_, value, before)) = self.narrowed.pop_if(|(end, ..)| *end <= subtree.start)
        {
            self.known.insert(value, before);
        }

        match cfg.predecessors[block] {
            [source] => {
                for (condition, holds) in on_edge(body, source, block) {
                    self.assume(module, body, condition, holds, subtree.end);
                }
            }
            [first, second] => {
                let latch = [first, second].into_iter().find(|&at| dominators.dominates(block, at));
                let Some(latch) = latch else { return };
                let tests = around_loop(body, cfg, dominators, latch, block);
                for &phi in body.phis(block) {
                    if let Some(range) = self.of_counter(module, body, phi, latch, &tests) {
                        self.known.insert(phi.into(), range);
                    }
                }
            }
            _ => {}
        }
    }

    fn assume(&mut self, module: &Module, body: &Body, condition: Value, holds: bool, end: u32) {
        self.narrow(module, body, condition, Range::exactly(holds.into()), end);
        for (value, predicate, other) in comparisons(body, condition, holds) {
            let Some(width) = width(module.type_of(body, value)) else { return };
            let range = self.of(module, body, value);
            self.narrow(
                module,
                body,
                value,
                range.given(predicate, self.of(module, body, other), width),
                end,
            );
        }
    }

    fn narrow(&mut self, module: &Module, body: &Body, value: Value, range: Range, end: u32) {
        let before = self.of(module, body, value);
        if value.as_const().is_none() && range != before {
            self.narrowed.push((end, value, before));
            self.known.insert(value, range);
        }
    }

    /// Of a phi that gains a constant in each trip, and that one of `tests` stops before it wraps.
    fn of_counter(
        &self,
        module: &Module,
        body: &Body,
        phi: InstId,
        latch: BlockId,
        tests: &Conditions,
    ) -> Option<Range> {
        let width = width(body[phi].ty).filter(|&width| width > 1)?;
        let (next, _) = body[phi].incoming().find(|&(_, source)| source == latch)?;
        let (start, _) = body[phi].incoming().find(|&(_, source)| source != latch)?;
        let sum = body.definition(next).filter(|it| it.kind == Kind::Binary(BinaryOp::Add))?;
        let step = module.as_int(sum.operands[1]).filter(|_| sum.operands[0] == phi.into())?;
        let start = self.of(module, body, start);

        let mut tests = tests.iter().flat_map(|&(test, holds)| comparisons(body, test, holds));
        tests.find_map(|(tested, predicate, bound)| {
            let bound = self.of(module, body, bound);
            let greatest = if predicate.is_signed() { ones(width - 1) } else { ones(width) };
            let passing = match predicate {
                IntPredicate::Ult | IntPredicate::Slt => bound.max.min(greatest).checked_sub(1)?,
                IntPredicate::Ule | IntPredicate::Sle => bound.max.min(greatest),
                IntPredicate::Ne if step == 1 && start.max < bound.only()? => bound.max - 1,
                _ => return None,
            };
            let last = match tested {
                _ if tested == phi.into() => passing.checked_add(step)?.max(start.max),
                _ if tested == next => passing.max(start.max),
                _ => return None,
            };
            let last_sum = if tested == next { last.checked_add(step)? } else { last };
            (last_sum <= greatest).then(|| Range::between(start.min, last))
        })
    }
}

/// What holds whenever control goes from `source` to `target`.
fn on_edge(body: &Body, source: BlockId, target: BlockId) -> Conditions {
    let branch = terminator(body, source);
    let mut conditions = Conditions::new();
    if let (Kind::Br, &[condition, yes, no]) = (branch.kind, &branch.operands[..])
        && yes != no
    {
        conditions.push((condition, yes == target.into()));
    }

    let mut next = 0;
    while let Some(&(condition, holds)) = conditions.get(next).filter(|_| next < REACH) {
        let joins = Kind::Binary(if holds { BinaryOp::And } else { BinaryOp::Or });
        if let Some(both) =
            body.definition(condition).filter(|it| it.kind == joins && it.ty == TypeId::I1)
        {
            conditions.extend(both.operands.iter().map(|&part| (part, holds)));
        }
        next += 1;
    }
    conditions
}

/// What holds in each trip that goes round.
fn around_loop(
    body: &Body,
    cfg: &Cfg,
    dominators: &Dominators,
    latch: BlockId,
    header: BlockId,
) -> Conditions {
    let mut conditions = on_edge(body, latch, header);
    let passed = std::iter::successors(Some(latch), |&block| dominators.parent[block]);
    for block in passed.take_while(|&block| block != header).take(REACH) {
        if let [source] = cfg.predecessors[block] {
            conditions.extend(on_edge(body, source, block));
        }
    }
    conditions
}

/// What a condition says, from the view of each of the two integers that it compares.
fn comparisons(
    body: &Body,
    condition: Value,
    holds: bool,
) -> impl Iterator<Item = (Value, IntPredicate, Value)> {
    let views = body.definition(condition).and_then(|inst| {
        let (Kind::ICmp(predicate), &[left, right]) = (inst.kind, &inst.operands[..]) else {
            return None;
        };
        let predicate = if holds { predicate } else { predicate.inverse() };
        Some([(left, predicate, right), (right, predicate.swapped(), left)])
    });
    views.into_iter().flatten()
}
