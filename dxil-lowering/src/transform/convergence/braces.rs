//! Which blocks outside a loop's cycle stood inside its braces, as `work` does in
//! `if (c) { work(); break; }`.
//!
//! IR without tokens does not say, so this goes by where the loop's tests stand and by the order of
//! the blocks, which front ends take from the source. In doubt, a block is taken to follow the loop.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cross_lane::CrossLane;
use super::waterfall;
use crate::ir::{Arena, BinaryOp, BlockId, Body, FunctionId, InstId, Kind, LoopId, Loops, Module};
use crate::transform::blocks::{jump_target, terminator};
use crate::transform::effects::{Effects, Traits};

/// The order in which a builder's user wrote the blocks.
#[derive(Default)]
pub(crate) struct Writing {
    /// For each block that has its end, how many had theirs before.
    positions: FxHashMap<(FunctionId, BlockId), usize>,
    /// For the header of each loop whose body was a closure, the position after that.
    closings: FxHashMap<(FunctionId, BlockId), usize>,
}

impl Writing {
    pub fn end_block(&mut self, function: FunctionId, block: BlockId) {
        self.positions.insert((function, block), self.positions.len());
    }

    pub fn close_loop(&mut self, function: FunctionId, header: BlockId) {
        self.closings.insert((function, header), self.positions.len());
    }
}

/// What is known of a function's source.
pub(super) struct Source {
    /// The old code of an edited shader has none.
    positions: Arena<BlockId, Option<usize>>,
    closings: Arena<BlockId, Option<usize>>,
    /// Whether no compiler has merged blocks or turned tests round.
    is_as_written: bool,
}

impl Source {
    pub fn of_text(body: &Body) -> Self {
        let mut positions = body.blocks.table(None);
        for (position, &block) in body.blocks.order.iter().enumerate() {
            positions[block] = Some(position);
        }
        Self { positions, closings: body.blocks.table(None), is_as_written: false }
    }

    pub fn of_builder(body: &Body, function: FunctionId, writing: &Writing) -> Self {
        let mut positions = body.blocks.table(None);
        let mut closings = body.blocks.table(None);
        for &block in &body.blocks.order {
            positions[block] = writing.positions.get(&(function, block)).copied();
            closings[block] = writing.closings.get(&(function, block)).copied();
        }
        Self { positions, closings, is_as_written: true }
    }
}

pub(super) struct Braces<'a> {
    pub module: &'a Module,
    pub body: &'a Body,
    pub loops: &'a Loops,
    pub source: Source,
    pub effects: &'a Effects,
    pub cross_lane: &'a CrossLane,
}

impl Braces<'_> {
    /// The blocks in the loop's braces that only lead out of it.
    pub fn exit_work(&self, id: LoopId) -> Vec<BlockId> {
        let Source { positions, closings, .. } = &self.source;
        let this = &self.loops.all[id];
        if let Some(closing) = closings[this.header] {
            let is_inside = |block| positions[block].is_some_and(|position| position < closing);
            return self.loops.reached_only_from(self.body, id, is_inside);
        }

        let end = this.blocks.iter().filter_map(|&block| positions[block]).max();
        match positions[this.header].and(end) {
            Some(end) => Guess { braces: self, id, end }.exit_work(),
            None => Vec::new(),
        }
    }
}

/// The braces of one loop whose end is not known.
struct Guess<'a> {
    braces: &'a Braces<'a>,
    id: LoopId,
    /// The position of the cycle's last block.
    end: usize,
}

impl Guess<'_> {
    fn exit_work(&self) -> Vec<BlockId> {
        let Braces { module, body, loops, cross_lane, effects, .. } = *self.braces;
        let work = self.work_by_layout();
        match waterfall::work(module, body, loops, self.id, effects, cross_lane) {
            Some(first) if work.is_empty() => self.reached(|block| block == first),
            _ => work,
        }
    }

    fn work_by_layout(&self) -> Vec<BlockId> {
        let usual_exits = self.exits_of_own_test();
        if !usual_exits.is_empty() {
            return self.reached(|block| !usual_exits.contains(&block));
        }

        let work = self.reached(|block| !self.is_past_end(block));
        if self.braces.source.is_as_written {
            return work;
        }
        let merged = self.merged_with_sequel(&work);
        let work: FxHashSet<_> = work.into_iter().filter(|at| !merged.contains(at)).collect();
        self.reached(|block| work.contains(&block))
    }

    fn is_past_end(&self, block: BlockId) -> bool {
        self.braces.source.positions[block].is_none_or(|position| position > self.end)
    }

    fn exits(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.braces.loops.exits(self.braces.body, self.id, block)
    }

    /// Where the loop goes when the condition of its `for` or `while` fails.
    fn exits_of_own_test(&self) -> FxHashSet<BlockId> {
        let Braces { body, loops, source, .. } = self.braces;
        let latches = &loops.all[self.id].latches;
        // A switch there is no test: Clang ends the lifetimes of a body's variables with one.
        let tests = latches.iter().filter(|&&latch| terminator(body, latch).kind == Kind::Br);
        let at_latch: FxHashSet<_> = tests.flat_map(|&latch| self.exits(latch)).collect();
        if at_latch.is_empty() {
            return self.exit_at_top().into_iter().collect();
        }

        // A latch that leaves when its condition holds may be a `break` that comes last.
        let leaves_if_false = |&latch: &BlockId| {
            body.successors(latch).last().is_some_and(|to| at_latch.contains(&to))
        };
        let is_last = |&exit: &BlockId| {
            at_latch.iter().all(|&other| source.positions[other] < source.positions[exit])
        };
        let at_top = match source.is_as_written {
            true => self.exit_at_top(),
            false => self.exit_of_counter().filter(is_last),
        };
        match at_top {
            Some(exit) if !latches.iter().any(leaves_if_false) => FxHashSet::from_iter([exit]),
            _ => at_latch,
        }
    }

    /// Where the header leaves for, if it stands first and does no more than to test a counter,
    /// perhaps as one side of `&&`.
    fn exit_of_counter(&self) -> Option<BlockId> {
        let Braces { module, body, loops, effects, ref source, .. } = *self.braces;
        let this = &loops.all[self.id];
        let (&branch, code) = body.blocks[this.header].insts.split_last()?;
        let condition = body.definition(body[branch].operands[0])?;
        let is_and = match (condition.kind, &condition.operands[..]) {
            (Kind::Select, &[.., otherwise]) => module.is_zero(otherwise),
            (kind, _) => kind == Kind::Binary(BinaryOp::And),
        };
        let parts = condition.operands.iter().filter_map(|&part| body.definition(part));
        let tests = parts.filter(|_| is_and).chain([condition]);

        let is_counter = |&phi: &InstId| tests.clone().any(|it| it.operands.contains(&phi.into()));
        let is_idle = |&id: &InstId| {
            effects.of(module, &body[id]).intersects(Traits::REMOVABLE | Traits::DEBUG)
        };
        let is_later = |&latch: &BlockId| source.positions[latch] > source.positions[this.header];
        let is_test = body.phis(this.header).iter().any(is_counter)
            && code.iter().all(is_idle)
            && this.latches.iter().all(is_later);
        self.exits(this.header).next().filter(|&exit| is_test && self.is_past_end(exit))
    }

    /// A test at the top is the first way out, which `&&` and `||` move away from the header. It
    /// leads to the body, which every trip runs. If it is false, it leads past the loop's end, or
    /// to a block before the body, where Clang ends the counter's lifetime.
    fn exit_at_top(&self) -> Option<BlockId> {
        let Braces { body, loops, source, .. } = self.braces;
        let this = &loops.all[self.id];
        let test = this.blocks.iter().copied().find(|&at| self.exits(at).next().is_some())?;
        let always_runs = |block| loops.always_passes(self.id, block);
        if !always_runs(test) && !body.successors(test).any(always_runs) {
            return None;
        }

        let branch = terminator(body, test);
        let (Kind::Br, &[_, if_true, if_false]) = (branch.kind, &branch.operands[..]) else {
            return None;
        };
        let if_true = if_true.as_block()?;
        let if_false = if_false.as_block()?;
        let is_before_body = source.positions[if_false] < source.positions[if_true];
        let is_usual = self.is_past_end(if_false) || (is_before_body && !source.is_as_written);
        (is_usual && !loops.contains(self.id, if_false)).then_some(if_false)
    }

    /// Clang appends the code after a loop to the block of its `break`, if there is only one. That
    /// block then is the only way to a block past the end, or the last on the only way out
    /// that does more than return.
    fn merged_with_sequel(&self, work: &[BlockId]) -> FxHashSet<BlockId> {
        let Braces { body, loops, source, .. } = self.braces;
        let leads_on = |&block: &BlockId| {
            body.successors(block).all(|to| self.is_past_end(to))
                && body.successors(block).any(|to| loops.dominators.dominates(block, to))
        };

        let exits = loops.all[self.id].blocks.iter().flat_map(|&block| self.exits(block));
        let mut exits = exits.filter(|&target| !self.only_returns(target));
        let has_one_exit = exits.next().is_some_and(|first| exits.all(|other| other == first));
        let busy = work.iter().copied().filter(|&block| !self.only_returns(block));
        let last = busy.max_by_key(|&block| source.positions[block]).filter(|_| has_one_exit);

        let suspects = work.iter().copied().filter(leads_on).chain(last);
        suspects.filter(|&block| !self.jumps_to_sequel(block)).collect()
    }

    /// Whether `block` jumps to one past the end that only it leads to, or other work too.
    fn jumps_to_sequel(&self, block: BlockId) -> bool {
        let Braces { body, loops, .. } = self.braces;
        let Some(next) = jump_target(terminator(body, block)) else { return false };
        let is_other_work = |&other: &BlockId| {
            other != block
                && loops.dominators.dominates(loops.all[self.id].header, other)
                && !loops.contains(self.id, other)
                && !self.is_past_end(other)
                && !self.only_returns(other)
        };

        let sources = &loops.cfg.predecessors[next];
        self.is_past_end(next) && (sources.len() == 1 || sources.iter().any(is_other_work))
    }

    fn only_returns(&self, block: BlockId) -> bool {
        let body = self.braces.body;
        let is_empty = |block| body.blocks[block].insts.len() == body.phis(block).len() + 1;
        let last = jump_target(terminator(body, block)).unwrap_or(block);
        is_empty(block) && is_empty(last) && terminator(body, last).kind == Kind::Ret
    }

    /// A whole group reaches its barrier in one trip, so that may as well follow the loop.
    fn reached(&self, allowed: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
        let Braces { module, body, loops, effects, ref source, .. } = *self.braces;
        let has_barrier = |block: BlockId| {
            body.blocks[block].insts.iter().any(|&id| effects.waits_for_group(module, &body[id]))
        };
        loops.reached_only_from(body, self.id, |block| {
            allowed(block) && source.positions[block].is_some() && !has_barrier(block)
        })
    }
}
