//! Turns stack slots that are only loaded and stored whole into SSA values.
//!
//! A slot may need a phi at the iterated dominance frontier of its stores, but gets one only where
//! a load asks for it. So the work for a slot depends on its uses, not on the size of the function.
//! Many slots that each meet at many joins still need the product of the two, so the work is capped.

use rustc_hash::FxHashMap;

use super::blocks::prune;
use super::effects::is_debug;
use crate::error::Result;
use crate::ir::{
    Arena, BlockId, Blocks, Body, Cfg, Dominators, Flags, Inst, InstId, Kind, Module, Replacements,
    TypeId, Value,
};
use crate::limits;

/// Says whether any slot has gone.
pub(crate) fn promote(module: &mut Module) -> Result<bool> {
    let mut changed = false;
    module.edit_bodies(|module, _, body| {
        // A slot whose address was kept in another is free to go once that one has gone.
        for _ in 0..limits::NESTING {
            if !promote_slots(module, body, |_| true)? {
                break;
            }
            changed = true;
        }
        Ok(())
    })?;
    Ok(changed)
}

/// Promotes those of the allocas that `pick` takes and that can be. Says whether any could.
pub(super) fn promote_slots(
    module: &mut Module,
    body: &mut Body,
    pick: impl Fn(InstId) -> bool,
) -> Result<bool> {
    let Some(types) = promotable(module, body, pick) else { return Ok(false) };
    let allocas: Vec<InstId> = types.ids().filter(|&id| types[id].is_some()).collect();
    if allocas.is_empty() {
        return Ok(false);
    }
    let cfg = prune(body);
    let dominators = Dominators::new(&cfg);
    let mut replacements = Replacements::default();
    let mut accesses = take_accesses(body, &dominators, &types, &mut replacements);
    let mut graph = Graph {
        frontiers: dominators.frontiers(&cfg)?,
        joins: body.blocks.table(None),
        new_phis: body.blocks.table(Vec::new()),
        work: 0,
        cfg,
        dominators,
    };
    let most_work = limits::INSTRUCTIONS + limits::NESTING * body.insts.len();
    for alloca in allocas {
        if let Some(accesses) = accesses.remove(&alloca).filter(|found| !found.loads.is_empty()) {
            let undefined = module.undef(types[alloca].unwrap_or_default()).into();
            let mut slot = Slot::new(&mut graph, alloca, undefined, &accesses);
            for (load, block) in accesses.loads {
                replacements.insert(load, slot.on_entry(body, block, body[load].ty));
            }
            slot.fill_phis(body);
        }
        if graph.work > most_work {
            let message = "too many values meet at too many branches in this function";
            return Err(module.error(body[alloca].origin.span, message).help("split the function"));
        }
    }
    for (block, phis) in graph.new_phis.iter().filter(|(_, phis)| !phis.is_empty()) {
        body.blocks[block].insts.splice(..0, phis.iter().copied());
    }
    replacements.apply(body);
    Ok(true)
}

/// The type of each alloca whose address serves only to load and store it at that type.
fn promotable(
    module: &Module,
    body: &Body,
    pick: impl Fn(InstId) -> bool,
) -> Option<Arena<InstId, Option<TypeId>>> {
    body.iter().find(|(_, inst)| matches!(inst.kind, Kind::Alloca { .. }))?;
    let mut types = body.insts.table(None);
    for (id, inst) in body.iter() {
        if let Kind::Alloca { allocated, .. } = inst.kind {
            types[id] = Some(allocated)
                .filter(|_| inst.operands.is_empty() && pick(id) && body.is_in_scope(id));
        }
    }
    for (_, inst) in body.iter() {
        for (position, operand) in inst.operands.iter().enumerate() {
            let Some(alloca) = operand.as_inst().filter(|&id| types[id].is_some()) else {
                continue;
            };
            let accessed = match (inst.kind, position) {
                _ if inst.flags.contains(Flags::VOLATILE) => None,
                (Kind::Load { .. }, 0) => Some(inst.ty),
                (Kind::Store { .. }, 1) => Some(module.type_of(body, inst.operands[0])),
                _ if is_debug(module, inst) => continue,
                _ if module.callee_name(inst).starts_with("llvm.lifetime.") => continue,
                _ => None,
            };
            types[alloca] = types[alloca].filter(|&ty| accessed == Some(ty));
        }
    }
    Some(types)
}

/// What one slot shows to other blocks and needs from them.
#[derive(Default)]
struct Accesses {
    /// The last value that each block stores.
    stores: Vec<(BlockId, Value)>,
    /// The loads that no store in their own block comes before.
    loads: Vec<(InstId, BlockId)>,
}

/// Removes the slots and all that uses them, and resolves the loads that need no other block.
fn take_accesses(
    body: &mut Body,
    dominators: &Dominators,
    types: &Arena<InstId, Option<TypeId>>,
    replacements: &mut Replacements,
) -> FxHashMap<InstId, Accesses> {
    let mut accesses = FxHashMap::<InstId, Accesses>::default();
    for &block in &dominators.preorder {
        body.blocks[block].insts.retain(|&id| {
            let inst = &body.insts[id];
            let mut used = inst.operands.iter().filter_map(|operand| operand.as_inst());
            let Some(alloca) = used.find(|&used| types[used].is_some()) else {
                return types[id].is_none();
            };
            let Accesses { stores, loads } = accesses.entry(alloca).or_default();
            match (inst.kind, stores.last_mut().filter(|(stored_in, _)| *stored_in == block)) {
                (Kind::Load { .. }, Some((_, value))) => replacements.insert(id, *value),
                (Kind::Load { .. }, None) => loads.push((id, block)),
                (Kind::Store { .. }, Some((_, value))) => *value = inst.operands[0],
                (Kind::Store { .. }, None) => stores.push((block, inst.operands[0])),
                _ => {}
            }
            false
        });
    }
    accesses
}

/// What all slots share.
struct Graph {
    cfg: Cfg,
    dominators: Dominators,
    frontiers: Arena<BlockId, Blocks>,
    /// The latest slot whose values meet in each block, with its phi if it has one yet.
    joins: Arena<BlockId, Option<(InstId, Option<InstId>)>>,
    new_phis: Arena<BlockId, Vec<InstId>>,
    /// The joins visited and the inputs of phis made so far.
    work: usize,
}

/// Where the contents of a slot come from.
#[derive(Clone, Copy)]
enum Source {
    Value(Value),
    Join(BlockId),
}

struct Slot<'a> {
    graph: &'a mut Graph,
    alloca: InstId,
    undefined: Value,
    /// From each of these positions in the dominator tree's pre-order until the next, blocks end
    /// with the same contents.
    steps: Vec<(u32, Source)>,
    unfilled: Vec<(InstId, BlockId)>,
}

impl<'a> Slot<'a> {
    fn new(
        graph: &'a mut Graph,
        alloca: InstId,
        undefined: Value,
        Accesses { stores, loads }: &Accesses,
    ) -> Self {
        // If the first store comes before every load, no join beyond its reach is ever asked for.
        let follows = |first, block| first != block && graph.dominators.dominates(first, block);
        let first = stores.first().map(|&(block, _)| block);
        let first = first.filter(|&first| loads.iter().all(|&(_, block)| follows(first, block)));
        let mut sources: Vec<_> = stores.iter().map(|&(at, v)| (at, Source::Value(v))).collect();
        let mut next = 0;
        while let Some(&(block, _)) = sources.get(next) {
            for &join in &graph.frontiers[block] {
                if first.is_none_or(|first| follows(first, join))
                    && graph.joins[join].replace((alloca, None)) != Some((alloca, None))
                {
                    sources.push((join, Source::Join(join)));
                }
            }
            graph.work += graph.frontiers[block].len();
            next += 1;
        }
        // A block's own store comes first, and hides its join.
        let subtree = &graph.dominators.subtree;
        sources.sort_by_key(|&(block, _)| subtree[block].start);
        sources.dedup_by_key(|&mut (block, _)| block);
        let mut open = vec![(u32::MAX, Source::Value(undefined))];
        let mut steps = vec![(0, Source::Value(undefined))];
        let ranges = sources.iter().map(|&(block, source)| (subtree[block].clone(), source));
        let past_all = (u32::MAX - 1..u32::MAX, Source::Value(undefined));
        for (range, source) in ranges.chain([past_all]) {
            while let Some((end, _)) = open.pop_if(|(end, _)| *end <= range.start) {
                steps.extend(open.last().map(|&(_, outer)| (end, outer)));
            }
            steps.push((range.start, source));
            open.push((range.end, source));
        }
        Self { graph, alloca, undefined, steps, unfilled: Vec::new() }
    }

    fn on_entry(&mut self, body: &mut Body, block: BlockId, ty: TypeId) -> Value {
        let Some((_, phi)) = self.graph.joins[block].as_mut().filter(|join| join.0 == self.alloca)
        else {
            let above = self.graph.dominators.parent[block];
            return above.map_or(self.undefined, |above| self.on_exit(body, above, ty));
        };
        let new_phi = || {
            let Inst { name, origin, .. } = body[self.alloca];
            let phi = body.insts.push(Inst { name, origin, ..Inst::new(Kind::Phi, ty, &[]) });
            self.graph.new_phis[block].push(phi);
            self.unfilled.push((phi, block));
            phi
        };
        (*phi.get_or_insert_with(new_phi)).into()
    }

    fn on_exit(&mut self, body: &mut Body, block: BlockId, ty: TypeId) -> Value {
        let position = self.graph.dominators.subtree[block].start;
        match self.steps[self.steps.partition_point(|&(from, _)| from <= position) - 1].1 {
            Source::Value(value) => value,
            Source::Join(join) => self.on_entry(body, join, ty),
        }
    }

    fn fill_phis(mut self, body: &mut Body) {
        while let Some((phi, block)) = self.unfilled.pop() {
            self.graph.work += self.graph.cfg.predecessors[block].len();
            for source in self.graph.cfg.predecessors[block].clone() {
                let value = self.on_exit(body, source, body[phi].ty);
                body[phi].operands.extend([value, source.into()]);
            }
        }
    }
}
