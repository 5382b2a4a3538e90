//! The code of a function: blocks, each a list of handles into one arena of instructions.

use std::ops::{Index, IndexMut};

use super::arena::{Arena, Id, Ordered, Symbol, id};
use super::{Inst, InstId, Kind, LatestCfg, OperandTable, TypeId, Value};

id!(BlockId);

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub name: Symbol,
    /// Phis first and a terminator last. An instruction in no block is not part of the program.
    pub insts: Vec<InstId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Param {
    pub name: Symbol,
    pub ty: TypeId,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub params: Vec<Param>,
    /// The first is the entry.
    pub blocks: Ordered<BlockId, Block>,
    pub insts: Arena<InstId, Inst>,
    /// How many of the instructions an edit found here. Passes leave their form as it is.
    pub settled: usize,
    /// Whether the optimiser has copied trips out of a loop.
    pub has_peeled: bool,
    pub latest_cfg: LatestCfg,
}

impl Index<InstId> for Body {
    type Output = Inst;

    #[inline]
    fn index(&self, id: InstId) -> &Inst {
        &self.insts[id]
    }
}

impl IndexMut<InstId> for Body {
    #[inline]
    fn index_mut(&mut self, id: InstId) -> &mut Inst {
        &mut self.insts[id]
    }
}

impl Body {
    /// Readers refuse a body with no block, so there always is one.
    pub fn entry(&self) -> BlockId {
        self.blocks.order[0]
    }

    /// Takes all that is here now out of the scope of the passes that follow.
    pub fn settle(&mut self) {
        self.settled = self.insts.len();
    }

    #[inline]
    pub fn is_in_scope(&self, id: InstId) -> bool {
        id.index() >= self.settled
    }

    pub fn add_block(&mut self, name: Symbol) -> BlockId {
        self.blocks.push(Block { name, insts: Vec::new() })
    }

    /// Adds `inst` at the end of `block`.
    #[inline]
    pub fn append(&mut self, block: BlockId, inst: Inst) -> InstId {
        let id = self.insts.push(inst);
        self.blocks[block].insts.push(id);
        id
    }

    /// The instructions of the program, in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (InstId, &Inst)> {
        // With `flat_map`, each step of a `for` loop would be a call.
        let mut blocks = self.blocks.order.iter();
        let mut insts = [].iter();
        std::iter::from_fn(move || {
            loop {
                match insts.next() {
                    Some(&id) => return Some((id, &self[id])),
                    None => insts = self.blocks[*blocks.next()?].insts.iter(),
                }
            }
        })
    }

    pub fn for_each_mut(&mut self, mut visit: impl FnMut(InstId, &mut Inst)) {
        for (_, block) in self.blocks.iter() {
            block.insts.iter().for_each(|&id| visit(id, &mut self.insts[id]));
        }
    }

    /// Takes the instructions that `keep` refuses out of their blocks.
    pub fn retain(&mut self, mut keep: impl FnMut(InstId, &Inst) -> bool) {
        for &block in &self.blocks.order {
            self.blocks.arena[block].insts.retain(|&id| keep(id, &self.insts[id]));
        }
    }

    /// The instruction that computes `value`, if one does.
    pub fn definition(&self, value: Value) -> Option<&Inst> {
        value.as_inst().map(|id| &self[id])
    }

    #[inline]
    pub fn terminator(&self, block: BlockId) -> Option<InstId> {
        self.blocks[block].insts.last().copied().filter(|&id| self[id].kind.is_terminator())
    }

    /// The blocks that `block` goes to, one for each edge.
    #[inline]
    pub fn successors(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> {
        let operands = self.terminator(block).map_or(&[][..], |id| &self[id].operands);
        operands.iter().filter_map(|operand| operand.as_block())
    }

    pub fn phis(&self, block: BlockId) -> &[InstId] {
        let insts = &self.blocks[block].insts;
        &insts[..insts.iter().take_while(|&&id| matches!(self[id].kind, Kind::Phi)).count()]
    }

    /// Tells the phis after `new` that it has taken over the terminator of `old`.
    pub fn move_edges(&mut self, old: BlockId, new: BlockId) {
        let phis: Vec<InstId> =
            self.successors(new).flat_map(|next| self.phis(next)).copied().collect();
        phis.into_iter().for_each(|phi| self[phi].replace_operand(old.into(), new.into()));
    }

    /// Tells all phis in `block` which blocks have taken over the edges of others.
    pub fn rename_sources(&mut self, block: BlockId, heirs: &Arena<BlockId, Option<BlockId>>) {
        for position in 0..self.phis(block).len() {
            let phi = self.blocks[block].insts[position];
            for operand in &mut self[phi].operands {
                if let Some(heir) = operand.as_block().and_then(|source| *heirs.get(source)?) {
                    *operand = heir.into();
                }
            }
        }
    }

    /// Gives the instructions handles that rise in the order of the program, as those of text do.
    pub fn renumber(&mut self) {
        if self.iter().map(|(id, _)| id).eq(self.insts.ids()) {
            return;
        }
        let mut old = std::mem::take(&mut self.insts);
        let mut new_ids = old.table(InstId::default());
        self.insts.reserve(old.len());
        for &block in &self.blocks.order {
            for id in &mut self.blocks.arena[block].insts {
                let gone = Inst::unreachable();
                new_ids[*id] = self.insts.push(std::mem::replace(&mut old[*id], gone));
                *id = new_ids[*id];
            }
        }
        self.for_each_mut(|_, inst| {
            for operand in &mut inst.operands {
                *operand = operand.as_inst().map_or(*operand, |id| new_ids[id].into());
            }
        });
    }

    /// How many operands refer to each instruction.
    pub fn use_counts(&self) -> OperandTable<InstId, u32> {
        let mut counts = OperandTable::new(self.insts.len(), 0);
        for (_, inst) in self.iter() {
            inst.operands.iter().for_each(|&operand| counts[operand] += 1);
        }
        counts
    }
}
