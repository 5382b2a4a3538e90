//! Gives SSA form to variables that several blocks define.
//!
//! A variable may need a phi at the iterated dominance frontier of its definitions, but gets one only
//! where a use asks for it. So the work for a variable does not depend on the size of the function.

use super::frontiers::Frontiers;
use super::{
    Arena, BlockId, Body, Cfg, Cost, Dominators, Inst, InstId, Kind, Module, Replacements, Value,
};
use crate::error::Result;

/// What one variable shows to other blocks and needs from them.
#[derive(Default)]
pub(crate) struct DefsAndUses {
    /// The last value that each block gives it, in the pre-order of the dominator tree.
    pub defs: Vec<(BlockId, Value)>,
    /// The instructions that stand for the value that it has on entry to a block.
    pub uses: Vec<(InstId, BlockId)>,
}

/// Takes the variables of one function, one after the other. The function has no unreachable block.
pub(crate) struct SsaBuilder<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    frontiers: Frontiers,
    /// For each position in the dominator tree's pre-order, one after which no block leads back there.
    horizons: Vec<u32>,
    /// The latest variable whose values meet in each block, with its phi if it has one yet.
    joins: Arena<BlockId, Option<(InstId, Option<InstId>)>>,
    new_phis: Vec<(BlockId, InstId)>,
}

/// The definition that reaches a place.
#[derive(Clone, Copy)]
enum Def {
    Value(Value),
    Join(BlockId),
}

struct Variable {
    /// The instruction whose name and origin its phis get.
    declaration: InstId,
    undefined: Value,
    /// From each of these positions in the dominator tree's pre-order until the next, one definition
    /// reaches the ends of all blocks.
    reaching: Vec<(u32, Def)>,
}

impl<'a> SsaBuilder<'a> {
    pub fn new(body: &Body, cfg: &'a Cfg, dominators: &'a Dominators) -> Self {
        let frontiers = Frontiers::new(body, dominators);
        let horizons = horizons(cfg, dominators);
        let joins = body.blocks.table(None);
        Self { cfg, dominators, frontiers, horizons, joins, new_phis: Vec::new() }
    }

    /// Notes a value for each use. Many variables that each meet at many joins need the product of
    /// the two, which comes out of the module's budget.
    pub fn add(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        declaration: InstId,
        accesses: &DefsAndUses,
        replacements: &mut Replacements,
    ) -> Result<()> {
        let Some(&(first_use, _)) = accesses.uses.first() else { return Ok(()) };
        let ty = body[first_use].ty;
        let undefined = module.undef(ty).into();
        let (defs, mut inputs) = self.place_joins(declaration, accesses);
        let variable = Variable { declaration, undefined, reaching: self.reach(defs, undefined) };

        let mut unfilled = self.new_phis.len();
        for &(id, block) in &accesses.uses {
            let def = self.on_entry(&variable, block);
            replacements.insert(id, self.value(module, body, &variable, def));
        }
        while let Some(&(block, phi)) = self.new_phis.get(unfilled) {
            unfilled += 1;
            inputs += self.cfg.predecessors[block].len();
            for &source in &self.cfg.predecessors[block] {
                let value = self.value(module, body, &variable, self.on_exit(&variable, source));
                body[phi].operands.extend_from_slice(&[value, source.into()]);
            }
        }
        module.spend(body, inputs * Cost::PHI_INPUT)
    }

    /// Puts the new phis into their blocks.
    pub fn finish(mut self, body: &mut Body) {
        self.new_phis.sort_unstable();
        for phis in self.new_phis.chunk_by(|one, other| one.0 == other.0) {
            body.blocks[phis[0].0].insts.splice(..0, phis.iter().map(|&(_, phi)| phi));
        }
    }

    /// The definitions with the joins where they meet, and how many edges that took a look at.
    fn place_joins(
        &mut self,
        declaration: InstId,
        accesses: &DefsAndUses,
    ) -> (Vec<(BlockId, Def)>, usize) {
        // If the first definition comes before every use, no join beyond its reach is ever asked for.
        let follows = |first, block| first != block && self.dominators.dominates(first, block);
        let first = accesses.defs.first().map(|&(block, _)| block);
        let first = first.filter(|&first| accesses.uses.iter().all(|&(_, at)| follows(first, at)));
        // Nor is one that comes after them all.
        let last_use = accesses.uses.iter().map(|&(_, at)| self.dominators.position(at)).max();
        let horizon = self.horizons[last_use.unwrap_or(0) as usize];

        let mut defs: Vec<_> = accesses.defs.iter().map(|&(at, v)| (at, Def::Value(v))).collect();
        let blocks = defs.iter().map(|&(block, _)| block).filter(|&block| Some(block) != first);
        let mut edges = 0;
        self.frontiers.iterate(self.dominators, blocks.collect(), |join| {
            edges += 1;
            let mark = (declaration, None);
            let is_new = self.dominators.position(join) <= horizon
                && first.is_none_or(|first| follows(first, join))
                && self.joins[join].replace(mark) != Some(mark);
            if is_new {
                defs.push((join, Def::Join(join)));
            }
            is_new
        });
        (defs, edges)
    }

    fn reach(&self, mut defs: Vec<(BlockId, Def)>, undefined: Value) -> Vec<(u32, Def)> {
        // A block's own definition comes first, and hides its join.
        defs.sort_by_key(|&(block, _)| self.dominators.position(block));
        defs.dedup_by_key(|&mut (block, _)| block);

        let undefined = Def::Value(undefined);
        let mut open = vec![(u32::MAX, undefined)];
        let mut reaching = Vec::with_capacity(2 * defs.len() + 2);
        reaching.push((0, undefined));
        let subtrees = defs.iter().map(|&(at, def)| (self.dominators.subtree[at].clone(), def));
        let past_all = (u32::MAX - 1..u32::MAX, undefined);
        for (subtree, def) in subtrees.chain([past_all]) {
            while let Some((end, _)) = open.pop_if(|(end, _)| *end <= subtree.start) {
                reaching.extend(open.last().map(|&(_, outer)| (end, outer)));
            }
            reaching.push((subtree.start, def));
            open.push((subtree.end, def));
        }
        reaching
    }

    fn on_entry(&self, variable: &Variable, block: BlockId) -> Def {
        match (self.joins[block], self.dominators.parent[block]) {
            (Some((latest, _)), _) if latest == variable.declaration => Def::Join(block),
            (_, Some(above)) => self.on_exit(variable, above),
            (_, None) => Def::Value(variable.undefined),
        }
    }

    fn on_exit(&self, Variable { reaching, .. }: &Variable, block: BlockId) -> Def {
        let position = self.dominators.position(block);
        reaching[reaching.partition_point(|&(from, _)| from <= position) - 1].1
    }

    /// Makes the phi of a join, without inputs, when it is first asked for.
    fn value(&mut self, module: &Module, body: &mut Body, variable: &Variable, def: Def) -> Value {
        let block = match def {
            Def::Value(value) => return value,
            Def::Join(block) => block,
        };
        if let Some((_, Some(phi))) = self.joins[block] {
            return phi.into();
        }

        let Inst { name, origin, .. } = body[variable.declaration];
        let ty = module.type_of(body, variable.undefined);
        let phi = body.insts.push(Inst { name, origin, ..Inst::new(Kind::Phi, ty, &[]) });
        self.joins[block] = Some((variable.declaration, Some(phi)));
        self.new_phis.push((block, phi));
        phi.into()
    }
}

/// Only an edge that closes a cycle leads to an earlier position.
fn horizons(cfg: &Cfg, dominators: &Dominators) -> Vec<u32> {
    let mut horizon = 0;
    let one_edge_back = |&block: &BlockId| {
        let sources = cfg.predecessors[block].iter().chain([&block]);
        horizon = sources.map(|&source| dominators.position(source)).fold(horizon, u32::max);
        horizon
    };
    let mut horizons: Vec<u32> = dominators.preorder.iter().map(one_edge_back).collect();
    for position in (0..horizons.len()).rev() {
        horizons[position] = horizons[horizons[position] as usize];
    }
    horizons
}
