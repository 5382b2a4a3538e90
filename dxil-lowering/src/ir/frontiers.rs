//! Iterated dominance frontiers.
//!
//! All frontiers together can have the square of a function's size, so they are not listed. A block's
//! frontier is the targets of the edges that start in its subtree, and whose target it does not
//! strictly dominate. With the edges sorted by source, one search in a range finds those.

use super::{BlockId, Body, Dominators};

/// The key of an edge that is in no frontier for now.
const HIDDEN: u32 = u32::MAX;

pub(super) struct Frontiers {
    /// Of the edges to joins, in the pre-order of their sources.
    targets: Vec<BlockId>,
    /// For each position in that order, the first edge that starts there or later.
    first_edges: Vec<usize>,
    /// A tree of minima, with the children of `n` at `2n` and `2n + 1`, and each edge's key at a leaf.
    /// An edge counts for those dominators of its source whose position is past its key.
    keys: Vec<u32>,
}

impl Frontiers {
    pub fn new(body: &Body, dominators: &Dominators) -> Self {
        let mut targets = Vec::new();
        let mut leaves = Vec::new();
        let mut first_edges = Vec::with_capacity(dominators.preorder.len() + 1);
        let mut latest_sources = body.blocks.table(None);
        for &source in &dominators.preorder {
            first_edges.push(targets.len());
            for target in body.successors(source) {
                let Some(above) = dominators.parent[target].filter(|&above| above != source) else {
                    continue;
                };
                // A block that dominates an earlier source too finds the target by that edge.
                let earlier = latest_sources[target].replace(source);
                leaves.push(dominators.position(earlier.unwrap_or(above)));
                targets.push(target);
            }
        }
        first_edges.push(targets.len());

        let mut keys = leaves.repeat(2);
        for node in (1..targets.len()).rev() {
            keys[node] = keys[2 * node].min(keys[2 * node + 1]);
        }
        Self { targets, first_edges, keys }
    }

    /// Shows `is_taken` the frontiers of `blocks`, and of each join that it takes.
    pub fn iterate(
        &mut self,
        dominators: &Dominators,
        mut blocks: Vec<BlockId>,
        mut is_taken: impl FnMut(BlockId) -> bool,
    ) {
        let first_leaf = self.targets.len();
        let mut hidden = Vec::new();
        while let Some(block) = blocks.pop() {
            let subtree = &dominators.subtree[block];
            let mut start = first_leaf + self.first_edges[subtree.start as usize];
            let mut end = first_leaf + self.first_edges[subtree.end as usize];
            let found_before = hidden.len();
            while start < end {
                if start % 2 == 1 {
                    self.find(start, subtree.start, &mut hidden);
                }
                if end % 2 == 1 {
                    self.find(end - 1, subtree.start, &mut hidden);
                }
                start = start.div_ceil(2);
                end /= 2;
            }

            // No edge need be found twice.
            for &(leaf, _) in &hidden[found_before..] {
                self.set_key(leaf, HIDDEN);
                let join = self.targets[leaf - first_leaf];
                if is_taken(join) {
                    blocks.push(join);
                }
            }
        }
        hidden.into_iter().for_each(|(leaf, key)| self.set_key(leaf, key));
    }

    /// Adds the leaves under `node` whose key is before `position`, each with that key.
    fn find(&self, node: usize, position: u32, found: &mut Vec<(usize, u32)>) {
        if self.keys[node] >= position {
            return;
        }
        if node >= self.targets.len() {
            return found.push((node, self.keys[node]));
        }
        self.find(2 * node, position, found);
        self.find(2 * node + 1, position, found);
    }

    fn set_key(&mut self, mut node: usize, mut key: u32) {
        while std::mem::replace(&mut self.keys[node], key) != key && node > 1 {
            key = key.min(self.keys[node ^ 1]);
            node /= 2;
        }
    }
}
