//! The control-flow graph. It and all analyses made of it are snapshots: ask for them again after a change.

use std::ops::{Index, Range};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::arena::{Arena, Id, id};
use super::{BlockId, Body, Dominators};

/// For a few blocks, making a graph is mostly allocating.
type Short<T> = SmallVec<[T; 16]>;

/// For each block, the blocks that its edges lead to.
pub(crate) struct Adjacency {
    /// Where each block's targets start, and then where the last end.
    starts: Short<u32>,
    targets: Short<BlockId>,
}

impl Adjacency {
    /// Each block's edges keep their order.
    pub fn new(
        blocks: usize,
        edges: impl DoubleEndedIterator<Item = (BlockId, BlockId)> + Clone,
    ) -> Self {
        let mut adjacency = Self { starts: Short::from_elem(0, blocks + 1), targets: Short::new() };
        let starts = &mut adjacency.starts[..];
        edges.clone().for_each(|(source, _)| starts[source.index()] += 1);
        let mut total = 0;
        for end in starts.iter_mut() {
            total += *end;
            *end = total;
        }

        // Filling each range from its end leaves its start.
        adjacency.targets = Short::from_elem(BlockId::default(), total as usize);
        let targets = &mut adjacency.targets[..];
        for (source, target) in edges.rev() {
            starts[source.index()] -= 1;
            targets[starts[source.index()] as usize] = target;
        }
        adjacency
    }
}

impl Index<BlockId> for Adjacency {
    type Output = [BlockId];

    #[inline]
    fn index(&self, block: BlockId) -> &[BlockId] {
        &self.targets[self.starts[block.index()] as usize..self.starts[block.index() + 1] as usize]
    }
}

id! {
    /// Says when the depth-first search met a block.
    SearchNumber
}

/// The tree of the depth-first search, with each subtree as an interval in its pre-order.
pub(crate) struct Descendants(Arena<BlockId, Range<usize>>);

impl Descendants {
    pub fn include(&self, above: BlockId, block: BlockId) -> bool {
        self.0[above].contains(&self.0[block].start)
    }
}

pub(crate) struct Cfg {
    /// One for each edge, those from unreachable blocks included.
    pub predecessors: Adjacency,
    /// The reachable blocks, each before its successors, back edges aside.
    pub reverse_post_order: Vec<BlockId>,
    /// The blocks as the depth-first search met them, each with the number of its parent there.
    pub(super) preorder: Arena<SearchNumber, (BlockId, SearchNumber)>,
    pub(super) numbers: Arena<BlockId, Option<SearchNumber>>,
    /// What the graph was made of.
    edges: Short<(BlockId, BlockId)>,
    dominators: OnceLock<Arc<Dominators>>,
}

/// The latest graph of a body. Few passes change the flow, so most share one.
#[derive(Clone, Default)]
pub(crate) struct LatestCfg {
    cfg: Option<Arc<Cfg>>,
    /// Whether the phis have been fitted to it.
    pub is_pruned: bool,
}

impl std::fmt::Debug for LatestCfg {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl Body {
    /// The graph as it is now. The latest one is compared with the branches, so it cannot be stale.
    pub fn cfg(&mut self) -> Arc<Cfg> {
        let latest = self.latest_cfg.cfg.take().filter(|cfg| cfg.describes(self));
        self.latest_cfg.is_pruned &= latest.is_some();
        let cfg = latest.unwrap_or_else(|| Arc::new(Cfg::new(self)));
        self.latest_cfg.cfg.insert(cfg).clone()
    }

    pub fn has_cycle(&mut self) -> bool {
        if self.blocks.order.len() == 1 {
            return false;
        }
        let cfg = self.cfg();
        let mut passed = self.blocks.table(false);
        cfg.reverse_post_order.iter().rev().any(|&block| {
            passed[block] = true;
            cfg.predecessors[block].iter().any(|&source| passed[source])
        })
    }
}

impl Cfg {
    pub fn new(body: &Body) -> Self {
        let mut edges = Short::with_capacity(2 * body.blocks.order.len());
        for &block in &body.blocks.order {
            body.successors(block).for_each(|next| edges.push((block, next)));
        }
        Self::search(body.entry(), body.blocks.table(None), edges)
    }

    fn describes(&self, body: &Body) -> bool {
        let mut edges = self.edges.iter();
        let has_same_edges = |&block: &BlockId| {
            body.successors(block).all(|next| edges.next() == Some(&(block, next)))
        };
        self.numbers.len() == body.blocks.arena.len()
            && self.reverse_post_order[0] == body.entry()
            && body.blocks.order.iter().all(has_same_edges)
            && edges.next().is_none()
    }

    pub fn dominators(&self) -> &Arc<Dominators> {
        self.dominators.get_or_init(|| Arc::new(Dominators::new(self)))
    }

    /// The graph with its edges turned round. It starts at one more block, which stands for all exits.
    pub(super) fn reversed(body: &Body) -> Self {
        let mut numbers = body.blocks.table(None);
        let exit = numbers.push(None);
        let mut edges = Short::new();
        for &block in &body.blocks.order {
            let is_exit = body.successors(block).next().is_none();
            let targets = body.successors(block).chain(is_exit.then_some(exit));
            edges.extend(targets.map(|next| (next, block)));
        }
        Self::search(exit, numbers, edges)
    }

    fn search(
        root: BlockId,
        mut numbers: Arena<BlockId, Option<SearchNumber>>,
        edges: Short<(BlockId, BlockId)>,
    ) -> Self {
        let successors = Adjacency::new(numbers.len(), edges.iter().copied());
        let predecessors =
            Adjacency::new(numbers.len(), edges.iter().map(|&(from, to)| (to, from)));

        let most = numbers.len().min(edges.len() + 1);
        let mut preorder = Arena::with_capacity(most);
        let mut finished = Vec::with_capacity(most);
        let mut path = Vec::with_capacity(most);

        let first = preorder.push((root, SearchNumber::default()));
        numbers[root] = Some(first);
        path.push((first, successors[root].iter()));
        while let Some((number, rest)) = path.last_mut() {
            // From the back, so that the order has a branch's first target first.
            if let Some(&next) = rest.rfind(|&&next| numbers[next].is_none()) {
                let next_number = preorder.push((next, *number));
                numbers[next] = Some(next_number);
                path.push((next_number, successors[next].iter()));
            } else {
                finished.push(preorder[*number].0);
                path.pop();
            }
        }
        finished.reverse();
        let dominators = OnceLock::new();
        Self { predecessors, reverse_post_order: finished, preorder, numbers, edges, dominators }
    }

    /// The blocks from which the function can end, without passing `avoided`.
    pub fn can_end(&self, body: &Body, avoided: Option<BlockId>) -> Arena<BlockId, bool> {
        let mut can_end = body.blocks.table(false);
        let mut pending = body.blocks.order.clone();
        pending.retain(|&block| body.successors(block).next().is_none());
        while let Some(block) = pending.pop() {
            if Some(block) != avoided && !std::mem::replace(&mut can_end[block], true) {
                pending.extend(&self.predecessors[block]);
            }
        }
        can_end
    }

    pub fn descendants(&self) -> Descendants {
        let mut ranges = self.numbers.table(0..0);
        for number in self.preorder.ids().rev() {
            let (block, parent) = self.preorder[number];
            ranges[block] = number.index()..ranges[block].end.max(number.index() + 1);
            let above = self.preorder[parent].0;
            ranges[above].end = ranges[above].end.max(ranges[block].end);
        }
        Descendants(ranges)
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.numbers[block].is_some()
    }
}
