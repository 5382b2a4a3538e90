//! Natural loops and their nesting. Like the graph that it comes from, the result is a snapshot.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Arena, BlockId, Body, Cfg, Dominators, Id, Inst, MetadataId, Module, Node, id};
use crate::error::Result;
use crate::limits;

/// The kind of attachment by which a back edge says how its loop is to be compiled.
pub(crate) const LOOP_HINTS: &str = "llvm.loop";

id!(LoopId);

pub(crate) struct Loop {
    pub header: BlockId,
    /// The blocks that go back to the header.
    pub latches: Vec<BlockId>,
    /// Those of inner loops too. The header is first, and only back edges lead to an earlier one.
    pub blocks: Vec<BlockId>,
    /// The latches that are first and last in the pre-order of the dominator tree.
    outermost_latches: [BlockId; 2],
    pub parent: Option<LoopId>,
    pub has_children: bool,
}

pub(crate) struct Loops {
    pub cfg: Arc<Cfg>,
    pub dominators: Arc<Dominators>,
    /// Each loop comes before those inside it and those that it dominates.
    pub all: Arena<LoopId, Loop>,
    innermost: Arena<BlockId, Option<LoopId>>,
    /// How many edges lead to each block, back edges aside.
    entries: Arena<BlockId, usize>,
}

impl Loops {
    /// `body` has no unreachable block.
    pub fn new(module: &Module, body: &Body, cfg: Arc<Cfg>) -> Result<Self> {
        let dominators = cfg.dominators().clone();
        let innermost = body.blocks.table(None);
        let all = Arena::default();
        let entries = body.blocks.table(0);
        let mut loops = Self { cfg, dominators, all, innermost, entries };
        for &header in &loops.dominators.clone().preorder {
            let sources = &loops.cfg.predecessors[header];
            let goes_back = |source: &BlockId| loops.dominators.dominates(header, *source);
            let mut latches: Vec<_> = sources.iter().copied().filter(goes_back).collect();
            loops.entries[header] = sources.len() - latches.len();
            latches.dedup();

            let position = |latch: &&BlockId| loops.dominators.position(**latch);
            let Some(&first) = latches.iter().min_by_key(position) else { continue };
            let outermost_latches = [first, *latches.iter().max_by_key(position).unwrap_or(&first)];
            if loops.around(header).count() == limits::NESTING {
                let message = format!("loops nest more than {} deep", limits::NESTING);
                let span = body.terminator(header).map(|branch| body[branch].origin.span);
                return Err(module.error(span.unwrap_or_default(), message));
            }
            let parent = loops.innermost[header];
            let mut pending = latches.clone();
            if let Some(parent) = parent {
                loops.all[parent].has_children = true;
            }
            let id = loops.all.push(Loop {
                header,
                latches,
                blocks: Vec::new(),
                outermost_latches,
                parent,
                has_children: false,
            });
            loops.innermost[header] = Some(id);
            while let Some(block) = pending.pop() {
                if loops.innermost[block].replace(id) != Some(id) {
                    pending.extend(&loops.cfg.predecessors[block]);
                }
            }
        }

        for &block in &loops.dominators.preorder {
            let mut around = loops.innermost[block];
            while let Some(id) = around {
                loops.all[id].blocks.push(block);
                around = loops.all[id].parent;
            }
        }
        Ok(loops)
    }

    /// The loops that hold `block`, from the innermost outwards.
    pub fn around(&self, block: BlockId) -> impl Iterator<Item = LoopId> {
        std::iter::successors(self.innermost[block], |&id| self.all[id].parent)
    }

    /// The loop that `header` heads.
    pub fn headed_by(&self, header: BlockId) -> Option<LoopId> {
        self.innermost[header].filter(|&id| self.all[id].header == header)
    }

    /// Whether every trip that goes round the loop passes `block`.
    pub fn always_passes(&self, id: LoopId, block: BlockId) -> bool {
        self.all[id].outermost_latches.iter().all(|&latch| self.dominators.dominates(block, latch))
    }

    /// The blocks outside the loop that `block` goes to.
    pub fn exits(&self, body: &Body, id: LoopId, block: BlockId) -> impl Iterator<Item = BlockId> {
        body.successors(block).filter(move |&target| !self.contains(id, target))
    }

    /// The `allowed` blocks that only the loop and other such blocks lead to, each after those.
    pub fn reached_only_from(
        &self,
        body: &Body,
        id: LoopId,
        mut allowed: impl FnMut(BlockId) -> bool,
    ) -> Vec<BlockId> {
        let mut reached = self.all[id].blocks.clone();
        let mut missing_edges = FxHashMap::default();
        let mut next = 0;
        while let Some(&block) = reached.get(next) {
            next += 1;
            let ahead = |&to: &BlockId| !self.dominators.retreats(block, to);
            for to in self.exits(body, id, block).filter(ahead) {
                let missing = missing_edges.entry(to).or_insert(self.entries[to]);
                *missing -= 1;
                reached.extend((*missing == 0 && allowed(to)).then_some(to));
            }
        }
        reached.split_off(self.all[id].blocks.len())
    }

    /// The blocks in reverse post-order, but with those of each loop together.
    pub fn nested_order(&self) -> Vec<BlockId> {
        let mut order = self.cfg.reverse_post_order.clone();
        let mut ranks = self.entries.table(0);
        order.iter().enumerate().for_each(|(rank, &block)| ranks[block] = rank);

        order.sort_by_cached_key(|&block| {
            let headers = self.around(block).map(|id| self.all[id].header);
            let mut path: SmallVec<[usize; 4]> = headers.map(|header| ranks[header]).collect();
            path.reverse();
            path.push(ranks[block]);
            path
        });
        order
    }

    pub fn contains(&self, id: LoopId, block: BlockId) -> bool {
        self.around(block).any(|around| around == id)
    }
}

/// The hints on the terminator of `latch`, and the header of the loop that they are about. A branch
/// that closes two loops speaks of the inner one.
pub(crate) fn hinted_header(
    module: &Module,
    body: &Body,
    dominators: &Dominators,
    latch: BlockId,
) -> Option<(BlockId, MetadataId)> {
    let branch = &body[body.terminator(latch).filter(|&id| body.is_in_scope(id))?];
    let hints = module.attachment(branch, LOOP_HINTS)?;
    let headers = branch.successors().filter(|&target| dominators.dominates(target, latch));
    Some((headers.max_by_key(|&header| dominators.subtree[header].start)?, hints))
}

/// Gives `branch` a new list of hints. Such a list starts with itself, so that it is never shared.
pub(crate) fn set_hints(module: &mut Module, branch: &mut Inst, hints: Vec<MetadataId>) {
    let list = MetadataId::new(module.metadata.nodes.len());
    let items = [list].into_iter().chain(hints).map(Some).collect();
    module.metadata.add(Node::Tuple { distinct: true, items });
    branch.attach(module.symbol(LOOP_HINTS), list);
}
