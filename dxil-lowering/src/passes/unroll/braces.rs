//! Which blocks outside a loop's cycle stood inside its braces, as `work` does in
//! `if (c) { work(); break; }`.
//!
//! The IR does not say, so this goes by where the loop's tests stand and by the order of the blocks,
//! which front ends take from the source. In doubt, a block is taken to follow the loop.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{BlockId, Body, Kind};
use crate::passes::blocks::terminator;
use crate::passes::loops::{LoopId, Loops};

pub(super) struct Braces<'a> {
    body: &'a Body,
    loops: &'a Loops,
    id: LoopId,
    /// The position of the cycle's last block.
    end: usize,
}

impl<'a> Braces<'a> {
    pub fn new(body: &'a Body, loops: &'a Loops, id: LoopId) -> Self {
        Self { body, loops, id, end: loops.end(id) }
    }

    /// The blocks that are reached only by leaving the loop early, each after those that lead to it.
    /// Only the last trip can leave for the `counted` exits. What is `excluded` follows the loop.
    pub fn early_exit_work(
        &self,
        counted: &[BlockId],
        excluded: impl Fn(BlockId) -> bool,
    ) -> Vec<BlockId> {
        let mut normal = self.exits_of_own_test();
        let has_own_test = !normal.is_empty();
        normal.extend(counted.iter().filter(|&&to| !has_own_test || self.is_past_end(to)));
        let may_be_work = |block| !normal.contains(&block) && !excluded(block);
        if has_own_test || counted.iter().any(|&to| self.is_past_end(to)) {
            return self.reached(may_be_work);
        }
        let work = self.reached(|block| may_be_work(block) && !self.is_past_end(block));
        let merged = self.merged_with_sequel(&work);
        let work: FxHashSet<_> = work.into_iter().filter(|at| !merged.contains(at)).collect();
        self.reached(|block| work.contains(&block))
    }

    fn is_past_end(&self, block: BlockId) -> bool {
        self.loops.layout[block] > self.end
    }

    fn exits(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.body.successors(block).filter(|&target| !self.loops.contains(self.id, target))
    }

    /// Where the loop goes when the condition of its `for` or `while` fails. That test stands at the
    /// latch, or else it is the first way out, which `&&` and `||` move away from the header. A
    /// test at the top leads to the body, which every trip runs, or past the loop's end if it is false.
    fn exits_of_own_test(&self) -> FxHashSet<BlockId> {
        let this = &self.loops.all[self.id];
        let at_latch: FxHashSet<_> = this.latches.iter().flat_map(|&at| self.exits(at)).collect();
        if !at_latch.is_empty() {
            return at_latch;
        }
        let first = this.blocks.iter().copied().find(|&at| self.exits(at).next().is_some());
        let always_runs = |block: BlockId| {
            this.latches.iter().all(|&latch| self.loops.dominators.dominates(block, latch))
        };
        let is_at_top =
            |&test: &BlockId| always_runs(test) || self.body.successors(test).any(always_runs);
        let branch = first.filter(is_at_top).map(|test| terminator(self.body, test));
        let if_false =
            branch.filter(|it| it.kind == Kind::Br).and_then(|it| it.successors().last());
        if_false.into_iter().filter(|&target| self.is_past_end(target)).collect()
    }

    /// Clang appends the code after a loop to the block of its `break`, if there is only one. That
    /// block then is the only way to a block past the end, or the last on the only way out
    /// that does more than return.
    fn merged_with_sequel(&self, work: &[BlockId]) -> FxHashSet<BlockId> {
        let Self { body, loops, id, .. } = *self;
        let leads_on = |block, to| self.is_past_end(to) && loops.dominators.dominates(block, to);
        let stays_apart = |block| match terminator(body, block).operands[..] {
            [only] => only
                .as_block()
                .is_some_and(|to| self.is_past_end(to) && loops.cfg.predecessors[to].len() == 1),
            _ => false,
        };
        let only_returns = |block: BlockId| {
            terminator(body, block).kind == Kind::Ret
                && body.blocks[block].insts.len() == body.phis(block).len() + 1
        };
        let exits = loops.all[id].blocks.iter().flat_map(|&block| self.exits(block));
        let mut exits = exits.filter(|&target| !only_returns(target));
        let has_one_exit = exits.next().is_some_and(|first| exits.all(|other| other == first));
        let last = work.iter().copied().max_by_key(|&at| loops.layout[at]).filter(|_| has_one_exit);
        let entrances = work.iter().filter(|&&at| body.successors(at).any(|to| leads_on(at, to)));
        entrances.copied().chain(last).filter(|&block| !stays_apart(block)).collect()
    }

    /// The `allowed` blocks that only the loop and other such blocks lead to, each after those.
    fn reached(&self, allowed: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
        let Self { loops, id, .. } = *self;
        let (mut reached, mut next) = (loops.all[id].blocks.clone(), 0);
        let mut missing_edges = FxHashMap::default();
        while let Some(&block) = reached.get(next) {
            next += 1;
            for to in self.exits(block).filter(|&to| !loops.dominators.retreats(block, to)) {
                let missing = missing_edges.entry(to).or_insert(loops.entries[to]);
                *missing -= 1;
                reached.extend((*missing == 0 && allowed(to)).then_some(to));
            }
        }
        reached.split_off(loops.all[id].blocks.len())
    }
}
