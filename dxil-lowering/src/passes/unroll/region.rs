//! A loop cut loose from its function, so that copying its blocks is all that unrolling takes.
//!
//! A region has one latch, and a block of its own on each exit edge. No value leaves it but through a
//! stack slot, and no phi outside names its blocks. Promoting the slots afterwards restores SSA form.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::hints;
use crate::ir::{BlockId, Body, Inst, InstId, Kind, Module, Symbol, TypeId, Value};
use crate::passes::blocks::{insert_last, jump, split_predecessors, terminator, terminator_mut};
use crate::passes::copy::{Counterparts, Template};
use crate::passes::loops::{HINTS, LoopId, Loops, hinted_header};

/// How one loop is to be unrolled.
pub(super) struct Plan {
    pub id: LoopId,
    /// The loop's blocks, header first, and the work of its exits that goes with them.
    pub blocks: Vec<BlockId>,
    pub copies: usize,
    /// Whether the last copy goes back to the first.
    pub goes_round: bool,
}

pub(super) struct Exit {
    pub source: BlockId,
    /// The region's own block on the edge.
    pub landing: BlockId,
    /// Which of the region's gates it leads to.
    pub gate: usize,
}

pub(super) struct Region {
    /// Its blocks include all that have been added since.
    pub plan: Plan,
    pub header: BlockId,
    pub latch: BlockId,
    pub exits: Vec<Exit>,
    /// One block outside, without phis, before each block that the loop used to exit to.
    pub gates: Vec<BlockId>,
}

pub(super) type Slots = FxHashSet<InstId>;

pub(super) fn load(slot: Value, ty: TypeId) -> Inst {
    Inst::new(Kind::Load { align: 0, atomic: None }, ty, &[slot])
}

pub(super) fn store(value: Value, slot: Value) -> Inst {
    Inst::new(Kind::Store { align: 0, atomic: None }, TypeId::VOID, &[value, slot])
}

/// A slot that carries a value out of the loop at `header`. Each trip starts by clearing it, or
/// promotion would carry stale values from trip to trip.
pub(super) fn new_slot(
    module: &mut Module,
    body: &mut Body,
    header: BlockId,
    (ty, name): (TypeId, Symbol),
    slots: &mut Slots,
) -> Value {
    let alloca = Inst::new(Kind::Alloca { allocated: ty, align: 0 }, module.pointer_to(ty, 0), &[]);
    let slot = insert_last(body, body.entry(), Inst { name, ..alloca });
    insert_last(body, header, store(module.undef(ty).into(), slot));
    slots.extend(slot.as_inst());
    slot
}

pub(super) fn isolate(
    module: &mut Module,
    body: &mut Body,
    loops: &Loops,
    plans: Vec<Plan>,
    slots: &mut Slots,
) -> Vec<Region> {
    let hinted =
        |&latch: &BlockId| Some((latch, hinted_header(module, body, &loops.dominators, latch)?.0));
    let hinted_edges = body.blocks.order.iter().filter_map(hinted).collect();
    let mut cutter = Cutter { module, body, slots, hinted_edges };
    let regions: Vec<Region> = plans.into_iter().map(|plan| cutter.cut(loops, plan)).collect();
    cutter.spill_escaping_values(&regions);
    regions
}

struct Cutter<'a> {
    module: &'a mut Module,
    body: &'a mut Body,
    slots: &'a mut Slots,
    hinted_edges: FxHashSet<(BlockId, BlockId)>,
}

impl Cutter<'_> {
    fn cut(&mut self, loops: &Loops, mut plan: Plan) -> Region {
        let header = loops.all[plan.id].header;
        let inside: FxHashSet<BlockId> = plan.blocks.iter().copied().collect();
        let mut targets = IndexMap::<BlockId, Vec<BlockId>, FxBuildHasher>::default();
        for &block in &plan.blocks {
            self.move_return_out(block);
            for target in self.body.successors(block).filter(|to| !inside.contains(to)) {
                let sources = targets.entry(target).or_default();
                sources.extend((sources.last() != Some(&block)).then_some(block));
            }
        }
        let latch = self.split(header, &loops.all[plan.id].latches, "unroll.latch");
        let (mut exits, mut gates) = (Vec::new(), Vec::new());
        for (target, sources) in targets {
            let gate = self.split(target, &sources, "unroll.gate");
            let landings: Vec<BlockId> = self.add_landings(header, gate, &sources);
            let exit = |(source, landing)| Exit { source, landing, gate: gates.len() };
            exits.extend(sources.into_iter().zip(landings).map(exit));
            gates.push(gate);
        }
        plan.blocks.extend(exits.iter().map(|exit| exit.landing).chain([latch]));
        Region { plan, header, latch, exits, gates }
    }

    /// Makes a `ret` in the work of an exit into an exit like any other.
    fn move_return_out(&mut self, block: BlockId) {
        if self.body.successors(block).next().is_none() {
            let outside = self.body.add_block(Symbol::EMPTY);
            let end = std::mem::replace(terminator_mut(self.body, block), jump(outside));
            self.body.append(outside, end);
        }
    }

    /// As [`split_predecessors`], and a loop's hints move to what is now its back edge.
    fn split(&mut self, block: BlockId, sources: &[BlockId], name: &str) -> BlockId {
        let new = split_predecessors(self.body, block, sources, self.module.symbol(name));
        let kind = self.module.symbol(HINTS);
        for &source in sources.iter().filter(|&&from| self.hinted_edges.contains(&(from, block))) {
            let old = terminator_mut(self.body, source);
            let (hints, origin) = (self.module.attachment(old, HINTS), old.origin);
            old.extras.iter_mut().for_each(|extras| extras.attachments.retain(|at| at.0 != kind));
            let branch = terminator_mut(self.body, new);
            branch.origin = origin;
            hints.into_iter().for_each(|hints| branch.attach(kind, hints));
        }
        new
    }

    /// Puts a block on each edge to `gate`, which stores what the gate's phis got from that edge.
    fn add_landings(
        &mut self,
        header: BlockId,
        gate: BlockId,
        sources: &[BlockId],
    ) -> Vec<BlockId> {
        let body = &mut *self.body;
        let add = |&source: &BlockId| {
            let landing = body.add_block(Symbol::EMPTY);
            let branch = terminator_mut(body, source);
            branch.replace_operand(gate.into(), landing.into());
            let origin = branch.origin;
            body.append(landing, Inst { origin, ..jump(gate) });
            landing
        };
        let landings: Vec<BlockId> = sources.iter().map(add).collect();
        let landing_of: FxHashMap<_, _> = sources.iter().zip(&landings).collect();
        for id in body.phis(gate).to_vec() {
            let phi = body[id].clone();
            let slot = new_slot(self.module, body, header, (phi.ty, phi.name), self.slots);
            for (value, source) in phi.incoming() {
                insert_last(body, *landing_of[&source], store(value, slot));
            }
            body[id] = load(slot, phi.ty);
        }
        landings
    }

    /// Stores each value that is used outside its region, and loads it where it is used.
    fn spill_escaping_values(&mut self, regions: &[Region]) {
        let body = &mut *self.body;
        let (mut headers, mut homes) = (body.blocks.table(None), body.insts.table(None));
        for region in regions {
            for &block in &region.plan.blocks {
                headers[block] = Some(region.header);
                body.blocks[block]
                    .insts
                    .iter()
                    .for_each(|&id| homes[id] = Some((block, region.header)));
            }
        }
        let (mut spills, mut loads) = (FxHashMap::default(), body.blocks.table(Vec::new()));
        for block in body.blocks.order.clone() {
            for user in body.blocks[block].insts.clone() {
                for position in 0..body[user].operands.len() {
                    let operands = &body[user].operands;
                    let Some(id) = operands[position].as_inst() else { continue };
                    let Some(&Some((home, header))) = homes.get(id) else { continue };
                    // A phi uses its value at the end of the block that it names next.
                    let edge = (body[user].kind == Kind::Phi).then(|| operands[position + 1]);
                    let used_in = edge.and_then(Value::as_block).unwrap_or(block);
                    if headers[used_in] == Some(header) {
                        continue;
                    }
                    let Inst { ty, name, .. } = body[id];
                    let slot = *spills.entry(id).or_insert_with(|| {
                        let slot = new_slot(self.module, body, header, (ty, name), self.slots);
                        insert_last(body, home, store(id.into(), slot));
                        slot
                    });
                    let reloaded = body.insts.push(load(slot, ty));
                    loads[used_in].push(reloaded);
                    body[user].operands[position] = reloaded.into();
                }
            }
        }
        for (block, loads) in loads.iter().filter(|(_, loads)| !loads.is_empty()) {
            let start = body.phis(block).len();
            body.blocks[block].insts.splice(start..start, loads.iter().copied());
        }
    }
}

impl Region {
    /// Chains the copies after the original, which is the first of them.
    pub fn replicate(&self, module: &mut Module, body: &mut Body) {
        let template = Template::new(module, body, &self.plan.blocks);
        let from_latch = |&phi: &InstId| {
            let position = body[phi].incoming().position(|(_, source)| source == self.latch)?;
            Some((phi, 2 * position, body[phi].operands[2 * position]))
        };
        let carried: Vec<_> = body.phis(self.header).iter().filter_map(from_latch).collect();
        let mut back_edge = terminator(body, self.latch).clone();
        let (mut last, origin) = (Counterparts::default(), back_edge.origin);
        for _ in 1..self.plan.copies {
            let inputs = carried.iter().map(|&(phi, _, value)| (phi.into(), last.value(value)));
            let mut next = Counterparts(inputs.collect());
            let blocks = template.copy(body, &mut next);
            body.blocks.order.extend(blocks);
            let onward = Inst { origin, ..jump(next.block(self.header)) };
            *terminator_mut(body, last.block(self.latch)) = onward;
            last = next;
        }
        let end = last.block(self.latch);
        if self.plan.goes_round {
            hints::disable(module, &mut back_edge);
            for (phi, position, value) in carried {
                body[phi].operands[position..][..2]
                    .copy_from_slice(&[last.value(value), end.into()]);
            }
        } else {
            back_edge = Inst::new(Kind::Unreachable, TypeId::VOID, &[]);
        }
        *terminator_mut(body, end) = back_edge;
    }

    /// Checks the region, which was kept up by hand, against a fresh analysis.
    pub fn assert_agrees(&self, body: &Body, fresh: &Loops, structurized: bool) {
        let id = fresh.headed_by(self.header).expect("a region is still a loop");
        let inside: FxHashSet<BlockId> = self.plan.blocks.iter().copied().collect();
        assert_eq!(fresh.all[id].latches, [self.latch]);
        for block in self.plan.blocks.iter().filter(|&&block| block != self.header) {
            let mut sources = fresh.cfg.predecessors[*block].iter();
            assert!(sources.all(|source| inside.contains(source)), "a region has a second entry");
        }
        for &block in &fresh.all[id].blocks {
            assert!(inside.contains(&block), "a block of a loop is missing from its region");
            let exits = body.successors(block).any(|target| !fresh.contains(id, target));
            let unstructured = exits && !fresh.dominators.dominates(block, self.latch);
            assert!(!(structurized && unstructured), "an exit does not dominate the latch");
        }
    }
}
