//! The edges that one trip takes. Nothing here looks at the others, however many there are.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{BlockId, Body, Inst, InstId, Kind, Operands, Value};

/// The way that a branch or switch is known to go.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub block: BlockId,
    /// The target's position among the operands. That holds when other blocks are put on the edges.
    pub operand: usize,
    /// Whether the branch has the hints of an inner loop, and goes round that.
    pub keeps_hints: bool,
}

impl Decision {
    /// The jump that `branch` becomes.
    pub fn apply(self, branch: &Inst) -> Inst {
        let operands = Operands::from_slice(&[branch.operands[self.operand]]);
        let extras = branch.extras.as_ref().filter(|_| self.keeps_hints).cloned();
        Inst { kind: Kind::Br, operands, extras, ..*branch }
    }

    /// Where `branch` may go, one block for each edge.
    pub fn targets(decision: Option<&Self>, branch: &Inst) -> impl Iterator<Item = BlockId> {
        let operands = decision.map_or(0..branch.operands.len(), |it| it.operand..it.operand + 1);
        branch.operands[operands].iter().filter_map(|operand| operand.as_block())
    }
}

#[derive(Default)]
pub(super) struct TakenEdges(FxHashMap<BlockId, SmallVec<[BlockId; 2]>>);

impl TakenEdges {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Says whether this is the first edge to `target`.
    pub fn take(&mut self, source: BlockId, target: BlockId) -> bool {
        let sources = self.0.entry(target).or_default();
        sources.push(source);
        sources.len() == 1
    }

    pub fn sources(&self, target: BlockId) -> &[BlockId] {
        self.0.get(&target).map_or(&[], |sources| sources)
    }
}

/// By phi and by source: the position of an input, and its value.
pub(super) struct PhiInputs(FxHashMap<(InstId, BlockId), (usize, Value)>);

impl PhiInputs {
    pub fn new(body: &Body, blocks: &[BlockId]) -> Self {
        let mut inputs = FxHashMap::default();
        for &phi in blocks.iter().flat_map(|&block| body.phis(block)) {
            for (position, (value, source)) in body[phi].incoming().enumerate() {
                inputs.insert((phi, source), (position, value));
            }
        }
        Self(inputs)
    }

    /// What `phi` gets from `sources`, in its own order.
    pub fn of(&self, phi: InstId, sources: &[BlockId]) -> impl Iterator<Item = (Value, BlockId)> {
        let input = |&source: &BlockId| Some((*self.0.get(&(phi, source))?, source));
        let mut inputs: SmallVec<[_; 4]> = sources.iter().filter_map(input).collect();
        inputs.sort_unstable();
        inputs.into_iter().map(|((_, value), source)| (value, source))
    }
}
