//! The control-flow graph and its dominator tree. Both are snapshots: compute them again after a change.

use smallvec::SmallVec;

use super::arena::Arena;
use super::{BlockId, Body};
use crate::error::{Error, Result};
use crate::limits;

pub(crate) type Blocks = SmallVec<[BlockId; 2]>;

pub(crate) struct Cfg {
    /// One for each edge, those from unreachable blocks included.
    pub predecessors: Arena<BlockId, Blocks>,
    /// The reachable blocks, each before its successors, back edges aside.
    pub reverse_post_order: Vec<BlockId>,
    /// The blocks as the depth-first search met them, each with the number of its parent there.
    preorder: Vec<(BlockId, usize)>,
    /// Positions in `preorder`.
    numbers: Arena<BlockId, Option<usize>>,
}

impl Cfg {
    pub fn new(body: &Body) -> Self {
        let mut predecessors = body.blocks.table(Blocks::new());
        for &block in &body.blocks.order {
            body.successors(block).for_each(|next| predecessors[next].push(block));
        }
        let mut preorder = vec![(body.entry(), 0)];
        let mut finished = Vec::new();
        let mut numbers = body.blocks.table(None);
        numbers[body.entry()] = Some(0);
        let mut path = vec![(0, body.successors(body.entry()))];
        while let Some((number, successors)) = path.last_mut() {
            // From the back, so that the order has a branch's first target first.
            if let Some(next) = successors.rfind(|&next| numbers[next].is_none()) {
                numbers[next] = Some(preorder.len());
                preorder.push((next, *number));
                path.push((preorder.len() - 1, body.successors(next)));
            } else {
                finished.push(preorder[*number].0);
                path.pop();
            }
        }
        finished.reverse();
        Self { predecessors, reverse_post_order: finished, preorder, numbers }
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.numbers[block].is_some()
    }

    /// The number of each block's immediate dominator, by the Semi-NCA method.
    fn immediate_dominators(&self) -> Vec<usize> {
        let mut dominator: Vec<usize> = self.preorder.iter().map(|&(_, parent)| parent).collect();
        let mut ancestor = dominator.clone();
        let mut semi: Vec<usize> = (0..dominator.len()).collect();
        // The least semidominator on the path from a block up to, but without, its `ancestor`.
        let mut least = semi.clone();
        let mut path = Vec::new();
        for block in (1..dominator.len()).rev() {
            let sources = self.predecessors[self.preorder[block].0].iter();
            for source in sources.filter_map(|&source| self.numbers[source]) {
                let mut step = source;
                while ancestor[step] > block {
                    path.push(step);
                    step = ancestor[step];
                }
                while let Some(step) = path.pop() {
                    least[step] = least[step].min(least[ancestor[step]]);
                    ancestor[step] = ancestor[ancestor[step]];
                }
                semi[block] = semi[block].min(least[source]);
            }
            least[block] = semi[block];
        }
        for block in 1..dominator.len() {
            while dominator[block] > semi[block] {
                dominator[block] = dominator[dominator[block]];
            }
        }
        dominator
    }
}

pub(crate) struct Dominators {
    /// The immediate dominator; `None` for the entry and for unreachable blocks.
    pub parent: Arena<BlockId, Option<BlockId>>,
    /// The blocks that each one immediately dominates, in reverse post-order.
    pub children: Arena<BlockId, Blocks>,
    /// Each block's subtree, as an interval in a pre-order of the tree. Empty if it is unreachable.
    pub subtree: Arena<BlockId, std::ops::Range<u32>>,
    /// That pre-order. In it too, each block comes before its successors, edges that close a cycle aside.
    pub preorder: Vec<BlockId>,
}

impl Dominators {
    pub fn new(cfg: &Cfg) -> Self {
        let mut parent = cfg.numbers.table(None);
        for (&(block, _), dominator) in cfg.preorder.iter().zip(cfg.immediate_dominators()).skip(1)
        {
            parent[block] = Some(cfg.preorder[dominator].0);
        }
        let (mut children, mut sizes) = (parent.table(Blocks::new()), parent.table(1));
        let edges =
            cfg.reverse_post_order.iter().filter_map(|&block| Some((parent[block]?, block)));
        edges.clone().for_each(|(above, block)| children[above].push(block));
        edges.rev().for_each(|(above, block)| sizes[above] += sizes[block]);
        let mut subtree = parent.table(0..0);
        let mut preorder = cfg.reverse_post_order.clone();
        for &block in &cfg.reverse_post_order {
            preorder[subtree[block].start as usize] = block;
            let mut next = subtree[block].start + 1;
            subtree[block].end = subtree[block].start + sizes[block];
            for &child in &children[block] {
                subtree[child].start = next;
                next += sizes[child];
            }
        }
        Self { parent, children, subtree, preorder }
    }

    /// Whether every path to `block` passes `above`. A block dominates itself, and any block
    /// dominates an unreachable one.
    pub fn dominates(&self, above: BlockId, block: BlockId) -> bool {
        self.subtree[block].is_empty() || self.subtree[above].contains(&self.subtree[block].start)
    }

    /// Whether the edge from `source` to `target` closes a cycle, which need not be a natural loop.
    pub fn retreats(&self, source: BlockId, target: BlockId) -> bool {
        self.subtree[target].start <= self.subtree[source].start
    }

    /// For each block, the joins at which its dominance ends. Their number can grow with the square
    /// of the nesting, so it is capped.
    pub fn frontiers(&self, cfg: &Cfg) -> Result<Arena<BlockId, Blocks>> {
        let mut frontiers = self.parent.table(Blocks::new());
        let mut total = 0;
        for &join in &self.preorder {
            for &source in cfg.predecessors[join].iter().filter(|&&from| cfg.is_reachable(from)) {
                let above = std::iter::successors(Some(source), |&block| self.parent[block]);
                for block in above.take_while(|&block| Some(block) != self.parent[join]) {
                    if frontiers[block].last() == Some(&join) {
                        break;
                    }
                    frontiers[block].push(join);
                    total += 1;
                }
            }
            if total > limits::INSTRUCTIONS {
                return Err(Error::new("the control flow of a function nests too deeply"));
            }
        }
        Ok(frontiers)
    }
}
