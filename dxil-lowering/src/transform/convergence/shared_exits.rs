//! Gives each trip of a loop that Clang 22 has unrolled its own copy of an exit's wave ops.
//!
//! Clang copies only a loop's cycle, so the `work` of `if (c) { work(); break; }` stays single, and the
//! lanes of all trips would meet in it. What gives it away is that only copies of one test lead there.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::cross_lane::CrossLane;
use super::test_shapes::{Shape, follow_counter, repeats};
use crate::error::{Diagnostic, Result};
use crate::ir::{Arena, BlockId, Body, Cost, Dominators, InstId, Loops, Module};
use crate::limits;
use crate::transform::blocks::{Redirections, find_loops, jump_target, terminator};
use crate::transform::copy::{Counterparts, Template};
use crate::transform::effects::{Effects, forbids_copies};

/// Takes the loops of `body`, and gives them as they are afterwards.
pub(super) fn copy_shared_exits(
    module: &mut Module,
    body: &mut Body,
    mut loops: Loops,
    effects: &Effects,
    cross_lane: &CrossLane,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Loops> {
    // The work of an exit may hold an unrolled loop in turn. Outside it, its copies would look like one.
    let mut is_open = body.blocks.table(true);
    for round in 0..limits::NESTING {
        let mut exits = Exits::find(module, body, &loops, &is_open)?;
        let mut works = Vec::new();
        for &first in &loops.dominators.preorder {
            let Some(work) = exits.take_work(body, first) else { continue };
            let mut insts = work.blocks.iter().flat_map(|&block| &body.blocks[block].insts);
            let is_single = |&id: &InstId| {
                effects.waits_for_group(module, &body[id]) || forbids_copies(module, &body[id])
            };
            if !insts.clone().any(is_single)
                && let Some(&call) = insts.find(|&&id| cross_lane.includes(module, &body[id]))
            {
                warnings.extend(guess(module, body, call).into_iter().filter(|_| round == 0));
                works.push(work);
            }
        }
        if works.is_empty() {
            break;
        }
        is_open = body.blocks.table(false);
        works.iter().flat_map(|work| &work.blocks).for_each(|&block| is_open[block] = true);
        exits.copy(module, body, &works)?;
        loops = find_loops(module, body)?;
    }
    Ok(loops)
}

/// `if (found) work();` after the loop may give the same IR.
fn guess(module: &Module, body: &Body, call: InstId) -> Vec<Diagnostic> {
    let message = "this wave op is taken to be for the lanes of one trip of a loop that Clang 22 has unrolled";
    let help = "to leave no doubt, give Clang `-Xclang -disable-llvm-passes`, or use Clang 23";
    module.error(body[call].origin.span, message).help(help).into_warnings()
}

/// Connected blocks that the trips of one loop share, each after its sources.
struct Work {
    blocks: Vec<BlockId>,
    trips: usize,
}

struct Exits<'a> {
    loops: &'a Loops,
    post_dominators: OnceCell<Dominators>,
    /// Where each block stands in the text.
    positions: Arena<BlockId, usize>,
    /// For each block of some work, how many trips share it.
    shared: Arena<BlockId, Option<usize>>,
    /// The trip of each edge from a test into work.
    edges: FxHashMap<(BlockId, BlockId), usize>,
}

impl<'a> Exits<'a> {
    /// Looks at the blocks that are open, or newer than that table.
    fn find(
        module: &mut Module,
        body: &Body,
        loops: &'a Loops,
        is_open: &Arena<BlockId, bool>,
    ) -> Result<Self> {
        let mut positions = body.blocks.table(0);
        body.blocks.order.iter().enumerate().for_each(|(at, &block)| positions[block] = at);
        let shared = body.blocks.table(None);
        let mut exits = Self {
            loops,
            positions,
            shared,
            edges: FxHashMap::default(),
            post_dominators: OnceCell::new(),
        };
        for &block in &loops.dominators.preorder {
            let above = loops.dominators.parent[block].and_then(|above| exits.shared[above]);
            let is_join = loops.cfg.predecessors[block].len() > 1;
            if above.is_some() || !is_join || is_open.get(block) == Some(&false) {
                exits.shared[block] = above;
            } else {
                exits.shared[block] = exits.trips_that_share(module, body, block)?;
            }
        }
        Ok(exits)
    }

    fn trips_that_share(
        &mut self,
        module: &mut Module,
        body: &Body,
        block: BlockId,
    ) -> Result<Option<usize>> {
        let Loops { cfg, dominators, .. } = self.loops;
        let sources = cfg.predecessors[block].iter().copied();
        let sources = sources.filter(|&source| !dominators.dominates(block, source));
        let mut counts: Vec<_> = sources.clone().filter_map(|source| self.shared[source]).collect();
        let direct: Vec<_> = sources.filter(|&source| self.shared[source].is_none()).collect();
        if !direct.is_empty() {
            let Some(trips) = self.number_edges(module, body, &direct, block)? else {
                return Ok(None);
            };
            counts.push(trips);
        }
        counts.dedup();
        Ok(counts.pop().filter(|_| counts.is_empty()))
    }

    /// Notes the trip of the edge from each of `sources`, if `block` is an exit. Gives their number.
    fn number_edges(
        &mut self,
        module: &mut Module,
        body: &Body,
        sources: &[BlockId],
        block: BlockId,
    ) -> Result<Option<usize>> {
        let dominators = &self.loops.dominators;
        let position = |&test: &BlockId| dominators.position(test);
        let mut tests: Vec<_> = sources.iter().map(|&at| self.test_before(body, at)).collect();
        tests.sort_unstable_by_key(position);
        tests.dedup();

        // All lanes that finish a loop's last trip reach what follows it.
        let &[.., _, last] = &tests[..] else { return Ok(None) };
        let goes_on = |to: BlockId| {
            to != block
                && self.shared[to].is_none()
                && jump_target(terminator(body, to)) != Some(block)
        };
        if sources.iter().any(|&at| dominators.retreats(at, block))
            || !body.successors(last).any(goes_on)
        {
            return Ok(None);
        }

        let ranks = self.ranks(module, body, &tests)?;
        let Some(period) = self.period(module, body, &tests, &ranks, block) else {
            return Ok(None);
        };
        if self.post_dominators.get_or_init(|| Dominators::post(body)).dominates(block, last) {
            return Ok(None);
        }

        // Trips are counted from the end, as the first may have lost a test.
        let highest = ranks.iter().copied().max().unwrap_or(0);
        for &source in sources {
            let test = position(&self.test_before(body, source));
            let rank = ranks[tests.partition_point(|other| position(other) < test)];
            self.edges.insert((source, block), highest / period - (highest - rank) / period);
        }
        Ok(Some(highest / period + 1))
    }

    /// An edge may have a block of its own, into which Clang has sunk some code.
    fn test_before(&self, body: &Body, source: BlockId) -> BlockId {
        match self.loops.cfg.predecessors[source] {
            [test] if jump_target(terminator(body, source)).is_some() => test,
            _ => source,
        }
    }

    /// For each test, the most others that a lane can pass before it.
    fn ranks(&self, module: &mut Module, body: &Body, tests: &[BlockId]) -> Result<Vec<usize>> {
        let dominators = &self.loops.dominators;
        let position = |block| dominators.position(block) as usize;
        let start = position(tests[0]);
        let span = &dominators.preorder[start..=position(tests[tests.len() - 1])];
        module.spend(body, span.len() * Cost::OPERAND)?;

        let mut ranks = Vec::new();
        let mut passed = vec![0; span.len()];
        for (at, &block) in span.iter().enumerate() {
            let is_test = tests[ranks.len()] == block;
            ranks.extend(is_test.then_some(passed[at]));
            let after = passed[at] + usize::from(is_test);
            for to in body.successors(block).filter(|&to| !dominators.retreats(block, to)) {
                passed
                    .get_mut(position(to) - start)
                    .into_iter()
                    .for_each(|it| *it = after.max(*it));
            }
        }
        Ok(ranks)
    }

    /// How many tests in a row each trip has, if they are the copies of a loop's.
    fn period(
        &self,
        module: &Module,
        body: &Body,
        tests: &[BlockId],
        ranks: &[usize],
        block: BlockId,
    ) -> Option<usize> {
        let mut row = vec![tests[0]; ranks.iter().max()? + 1];
        tests.iter().zip(ranks).for_each(|(&test, &rank)| row[rank] = test);
        let shapes: Vec<_> = row.iter().map(|&test| Shape::of(module, body, test)).collect();
        let (last, earlier) = shapes.split_last()?;
        let period = earlier.iter().rev().position(|shape| shape == last).map(|at| at + 1);

        // The later trips are put after the first one's latch, which an exit's work mostly precedes.
        let is_before = |other: BlockId| self.positions[other] < self.positions[block];
        if tests.iter().any(|&test| !is_before(test)) {
            let period = period.or_else(|| follow_counter(module, &shapes).then_some(1));
            return period.filter(|_| tests.iter().any(|&test| is_before(test)));
        }

        // Otherwise `a || b` looks the same, unless the tests were latches, or values change from one
        // to the next and the last trip goes on after its own as the one before does.
        let last_test = row[row.len() - 1];
        let targets = || body.successors(last_test);
        let goes_back = targets().any(|to| self.loops.dominators.retreats(last_test, to));
        let has_tail = |period: usize| {
            let test = row[row.len() - 1 - period];
            let before = || body.successors(test).filter(|&to| to != block);
            let mut tails = targets().filter(|&to| is_before(to));
            tails.any(|tail| before().any(|other| repeats(module, body, tail, other)))
        };
        let is_loop = |&period: &usize| {
            (last.hints.is_some() && !goes_back)
                || (targets().any(|to| to == block)
                    && !body.phis(block).is_empty()
                    && earlier.len() >= 2 * period
                    && has_tail(period))
        };
        period.filter(is_loop)
    }

    /// The work that has the block `first`, the first time that it is asked for.
    fn take_work(&mut self, body: &Body, first: BlockId) -> Option<Work> {
        let trips = self.shared[first].take()?;
        let mut blocks = vec![first];
        let mut next = 0;
        while let Some(&block) = blocks.get(next) {
            next += 1;
            let sources = self.loops.cfg.predecessors[block].iter().copied();
            let neighbours = sources.chain(body.successors(block));
            blocks.extend(
                neighbours.filter(|&it| self.shared[it].take_if(|n| *n == trips).is_some()),
            );
        }
        blocks.sort_unstable_by_key(|&block| self.loops.dominators.position(block));
        Some(Work { blocks, trips })
    }

    /// A work holds all that its blocks dominate, so only phis use its values outside it.
    fn copy(&self, module: &mut Module, body: &mut Body, works: &[Work]) -> Result<()> {
        let mut counterparts: Vec<Counterparts> = Vec::new();
        let mut trips = body.blocks.table(0);
        let mut redirections = Redirections::default();
        // Each copy stands after the last test that leads to it, in the order of the originals.
        let mut places = self.positions.table((0, 0));
        body.blocks.order.iter().for_each(|&block| places[block].0 = self.positions[block]);
        for work in works {
            let template = Template::new(module, body, &work.blocks);
            work.blocks.iter().for_each(|&block| trips[block] = work.trips);
            counterparts.resize_with(counterparts.len().max(work.trips), Default::default);
            for (trip, copied) in counterparts.iter_mut().enumerate().take(work.trips).skip(1) {
                let copies = template.copy(body, copied);
                let inputs = copies.iter().flat_map(|&copy| body.phis(copy));
                let inputs: usize = inputs.map(|&phi| body[phi].operands.len()).sum();
                module.spend(body, inputs * Cost::OPERAND)?;

                let mut anchor = 0;
                for &block in &work.blocks {
                    for &source in &self.loops.cfg.predecessors[block] {
                        if self.edges.get(&(source, block)) == Some(&trip) {
                            redirections.insert(source, block, copied.block(block));
                            anchor = anchor.max(self.positions[source]);
                        }
                    }
                }
                for (&block, &copy) in work.blocks.iter().zip(&copies) {
                    *places.slot(copy) = (anchor, self.positions[block]);
                }
                body.blocks.order.extend(copies);
            }
        }

        for &block in self.loops.dominators.preorder.iter().filter(|&&block| trips[block] == 0) {
            for phi in body.phis(block).to_vec() {
                let inputs = body[phi].incoming().flat_map(|(value, source)| {
                    let copies = counterparts[..trips[source]].iter().skip(1);
                    copies.flat_map(move |it| [it.value(value), it.value(source.into())])
                });
                let inputs: Vec<_> = inputs.collect();
                body[phi].operands.extend(inputs);
            }
        }
        redirections.apply(body);
        body.blocks.order.sort_by_key(|&block| places[block]);
        Ok(())
    }
}
