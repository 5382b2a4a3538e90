//! The control-flow graph. It and all analyses made of it are snapshots: compute them again after a change.

use smallvec::SmallVec;

use super::arena::{Arena, Id};
use super::{BlockId, Body};

pub(crate) type Blocks = SmallVec<[BlockId; 2]>;

pub(crate) struct Cfg {
    /// One for each edge, those from unreachable blocks included.
    pub predecessors: Arena<BlockId, Blocks>,
    /// The reachable blocks, each before its successors, back edges aside.
    pub reverse_post_order: Vec<BlockId>,
    /// The blocks as the depth-first search met them, each with the number of its parent there.
    pub(super) preorder: Vec<(BlockId, u32)>,
    /// Positions in `preorder`.
    pub(super) numbers: Arena<BlockId, Option<u32>>,
}

impl Cfg {
    pub fn new(body: &Body) -> Self {
        Self::search(body.entry(), predecessors(body), |block| body.successors(block))
    }

    /// The graph with its edges turned round. It starts at one more block, which stands for all exits.
    pub(super) fn reversed(body: &Body) -> Self {
        let exit = BlockId::new(body.blocks.arena.len());
        let mut targets = predecessors(body);
        targets.push(Blocks::new());

        let mut sources = targets.table(Blocks::new());
        for &block in &body.blocks.order {
            sources[block].extend(body.successors(block));
            if sources[block].is_empty() {
                sources[block].push(exit);
                targets[exit].push(block);
            }
        }
        Self::search(exit, sources, |block| targets[block].iter().copied())
    }

    fn search<I: DoubleEndedIterator<Item = BlockId>>(
        root: BlockId,
        predecessors: Arena<BlockId, Blocks>,
        successors: impl Fn(BlockId) -> I,
    ) -> Self {
        let mut preorder = Vec::with_capacity(predecessors.len());
        let mut finished = Vec::with_capacity(predecessors.len());
        let mut numbers = predecessors.table(None);
        let mut path = Vec::with_capacity(predecessors.len());
        preorder.push((root, 0));
        numbers[root] = Some(0);
        path.push((0, successors(root)));

        while let Some((number, rest)) = path.last_mut() {
            // From the back, so that the order has a branch's first target first.
            if let Some(next) = rest.rfind(|&next| numbers[next].is_none()) {
                let next_number = preorder.len() as u32;
                numbers[next] = Some(next_number);
                preorder.push((next, *number));
                path.push((next_number, successors(next)));
            } else {
                finished.push(preorder[*number as usize].0);
                path.pop();
            }
        }
        finished.reverse();
        Self { predecessors, reverse_post_order: finished, preorder, numbers }
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.numbers[block].is_some()
    }
}

fn predecessors(body: &Body) -> Arena<BlockId, Blocks> {
    let mut predecessors = Arena::<BlockId, Blocks>::default();
    predecessors.slot(BlockId::new(body.blocks.arena.len() - 1));
    for &block in &body.blocks.order {
        for next in body.successors(block) {
            predecessors[next].push(block);
        }
    }
    predecessors
}
