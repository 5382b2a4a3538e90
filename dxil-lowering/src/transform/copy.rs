//! Copying blocks, for inlining and unrolling.

use rustc_hash::FxHashMap;

use crate::ir::{Block, BlockId, Body, Inst, InstId, Module, Value};

/// Blocks taken out of a function, to be copied any number of times.
pub(super) struct Template {
    /// Each with the position of its first instruction.
    blocks: Vec<(BlockId, Block, usize)>,
    /// The instructions of all the blocks, in order.
    insts: Vec<Inst>,
}

/// What stands for each value and block of a template in one copy. All else stands for itself.
#[derive(Default)]
pub(super) struct Counterparts(pub FxHashMap<Value, Value>);

impl Counterparts {
    pub fn value(&self, original: Value) -> Value {
        self.0.get(&original).copied().unwrap_or(original)
    }

    pub fn block(&self, original: BlockId) -> BlockId {
        self.value(original.into()).as_block().unwrap_or(original)
    }
}

impl Template {
    pub fn new(module: &Module, body: &Body, blocks: &[BlockId]) -> Self {
        let mut insts = Vec::new();
        let take = |&id: &BlockId| {
            let first = insts.len();
            insts.extend(body.blocks[id].insts.iter().map(|&inst| body[inst].clone()));
            (id, body.blocks[id].clone(), first)
        };
        let blocks = blocks.iter().map(take).collect();
        // An alias scope makes promises about one run of the code, not across its copies.
        for extras in insts.iter_mut().filter_map(|inst| inst.extras.as_mut()) {
            let is_scope = |kind| matches!(module.text(kind), "alias.scope" | "noalias");
            extras.attachments.retain(|(kind, _)| !is_scope(*kind));
        }
        Self { blocks, insts }
    }

    pub fn first_block(&self) -> impl Iterator<Item = (InstId, &Inst)> {
        self.blocks[0].1.insts.iter().copied().zip(&self.insts)
    }

    /// Adds a copy to `body`, and returns its blocks, which are not in the order yet.
    /// An instruction that has a counterpart already is left out.
    pub fn copy(&self, body: &mut Body, counterparts: &mut Counterparts) -> Vec<BlockId> {
        self.copy_some(body, counterparts, 0..self.blocks.len(), |_, _, inst| inst.clone())
    }

    /// The same for the blocks at `positions`, with what `clone` makes of each instruction.
    pub fn copy_some(
        &self,
        body: &mut Body,
        counterparts: &mut Counterparts,
        positions: impl IntoIterator<Item = usize>,
        clone: impl Fn(BlockId, InstId, &Inst) -> Inst,
    ) -> Vec<BlockId> {
        let mut copies = Vec::new();
        for (original, block, first) in positions.into_iter().map(|at| &self.blocks[at]) {
            let insts = Vec::with_capacity(block.insts.len());
            let copy = body.blocks.arena.push(Block { name: block.name, insts });
            counterparts.0.insert((*original).into(), copy.into());
            copies.push(copy);
            for (&id, inst) in block.insts.iter().zip(&self.insts[*first..]) {
                let entry = counterparts.0.entry(id.into());
                entry.or_insert_with(|| body.append(copy, clone(*original, id, inst)).into());
            }
        }
        for &id in copies.iter().flat_map(|&copy| &body.blocks[copy].insts) {
            for operand in &mut body.insts[id].operands {
                *operand = counterparts.value(*operand);
            }
        }
        copies
    }
}
