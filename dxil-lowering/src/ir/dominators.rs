//! Dominator and post-dominator trees.

use std::ops::Range;

use super::arena::Arena;
use super::{Adjacency, BlockId, Body, Cfg, SearchNumber};

pub(crate) struct Dominators {
    /// The immediate dominator; `None` for the entry and for unreachable blocks.
    pub parent: Arena<BlockId, Option<BlockId>>,
    /// The blocks that each one immediately dominates, in reverse post-order.
    pub children: Adjacency,
    /// Each block's subtree, as an interval in a pre-order of the tree. Empty if it is unreachable.
    pub subtree: Arena<BlockId, Range<u32>>,
    /// That pre-order. In it too, each block comes before its successors, edges that close a cycle aside.
    pub preorder: Vec<BlockId>,
}

impl Dominators {
    pub fn new(cfg: &Cfg) -> Self {
        let mut parent = cfg.numbers.table(None);
        for (number, vertex) in semi_nca(cfg).iter().skip(1) {
            parent[cfg.preorder[number].0] = Some(cfg.preorder[vertex.dominator].0);
        }

        let mut sizes = parent.table(1);
        let edges =
            cfg.reverse_post_order.iter().filter_map(|&block| Some((parent[block]?, block)));
        let children = Adjacency::new(parent.len(), edges.clone());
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

    /// The post-dominator tree. Its root is one more block than `body` has, which stands for all exits.
    pub fn post(body: &Body) -> Self {
        Self::new(&Cfg::reversed(body))
    }

    /// Where `block` is in the pre-order.
    pub fn position(&self, block: BlockId) -> u32 {
        self.subtree[block].start
    }

    /// Whether every path to `block` passes `above`. A block dominates itself, and any block
    /// dominates an unreachable one.
    pub fn dominates(&self, above: BlockId, block: BlockId) -> bool {
        self.subtree[block].is_empty() || self.subtree[above].contains(&self.position(block))
    }

    /// Whether the edge from `source` to `target` closes a cycle, which need not be a natural loop.
    pub fn retreats(&self, source: BlockId, target: BlockId) -> bool {
        self.position(target) <= self.position(source)
    }
}

/// A block, which refers to others by their numbers in the depth-first search.
#[derive(Clone, Copy, Default)]
struct Vertex {
    dominator: SearchNumber,
    semidominator: SearchNumber,
    /// An ancestor in the search, to which the path has been compressed.
    ancestor: SearchNumber,
    /// The least semidominator on the path up to, but without, that ancestor.
    least: SearchNumber,
    /// In the dominator tree.
    depth: u32,
    /// A dominator further up. These form a skew-binary list, so that any climb takes few steps.
    jump: SearchNumber,
}

/// Finds the immediate dominators by the Semi-NCA method.
fn semi_nca(cfg: &Cfg) -> Arena<SearchNumber, Vertex> {
    let mut all = cfg.preorder.table(Vertex::default());
    for (number, &(_, parent)) in cfg.preorder.iter() {
        all[number].dominator = parent;
        all[number].ancestor = parent;
        all[number].semidominator = number;
        all[number].least = number;
    }

    let mut path = Vec::new();
    for block in all.ids().rev() {
        let sources = cfg.predecessors[cfg.preorder[block].0].iter();
        for source in sources.filter_map(|&source| cfg.numbers[source]) {
            let mut step = source;
            while all[step].ancestor > block {
                path.push(step);
                step = all[step].ancestor;
            }
            while let Some(step) = path.pop() {
                let above = all[all[step].ancestor];
                all[step].least = all[step].least.min(above.least);
                all[step].ancestor = above.ancestor;
            }
            all[block].semidominator = all[block].semidominator.min(all[source].least);
        }
        all[block].least = all[block].semidominator;
    }

    for block in all.ids().skip(1) {
        let Vertex { mut dominator, semidominator, .. } = all[block];
        // What the entry semidominates needs no climb.
        if semidominator == SearchNumber::default() {
            dominator = semidominator;
        }
        while dominator > semidominator {
            let passed = all[dominator];
            dominator = if passed.jump > semidominator { passed.jump } else { passed.dominator };
        }
        let near = all[dominator];
        let far = all[near.jump];
        let are_as_long = near.depth - far.depth == far.depth - all[far.jump].depth;
        all[block].dominator = dominator;
        all[block].depth = near.depth + 1;
        all[block].jump = if are_as_long { far.jump } else { dominator };
    }
    all
}
