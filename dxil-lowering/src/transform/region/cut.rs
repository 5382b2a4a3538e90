//! Cuts loops loose: gives each one latch and its own exits, and passes what leaves it through slots.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::slots::{Slots, is_number, load, new_slot, spill, store};
use crate::ir::{
    Arena, BlockId, Body, Inst, Kind, LOOP_HINTS, LoopId, Loops, Module, Symbol, Value,
    hinted_header,
};
use crate::transform::blocks::{insert_last, jump, split_predecessors, terminator, terminator_mut};
use crate::transform::effects::is_debug;

/// A loop's gates past this many share their slots. Once all exits lead through one block, each slot
/// takes a phi there with an input for each exit. But constants do not fold through a shared one.
const GATES_WITH_OWN_SLOTS: usize = 16;

/// A loop, and the blocks outside its cycle that go with it. Only the loop and they lead to these.
pub(in crate::transform) struct Extent {
    pub id: LoopId,
    /// The loop's own come first.
    pub blocks: Vec<BlockId>,
}

pub(super) struct Exit {
    pub source: BlockId,
    /// The region's own block on the edge.
    pub landing: BlockId,
    /// Which of the region's gates it leads to.
    pub gate: usize,
}

pub(in crate::transform) struct Region {
    /// Those of its extent, and all that have been added since.
    pub blocks: Vec<BlockId>,
    pub header: BlockId,
    pub latch: BlockId,
    pub(super) exits: Vec<Exit>,
    /// One block outside, without phis, before each block that the loop used to exit to.
    pub(super) gates: Vec<BlockId>,
}

pub(super) fn cut_loose(
    module: &mut Module,
    body: &mut Body,
    loops: &Loops,
    extents: Vec<Extent>,
    slots: &mut Slots,
) -> Vec<Region> {
    let hinted =
        |&latch: &BlockId| Some((latch, hinted_header(module, body, &loops.dominators, latch)?.0));
    let hinted_edges = body.blocks.order.iter().filter_map(hinted).collect();
    let mut cutter = Cutter { module, body, slots, hinted_edges, cut_edges: IndexMap::default() };
    let regions: Vec<_> = extents.into_iter().map(|extent| cutter.cut(loops, extent)).collect();
    let headers = headers(cutter.body, &regions);
    cutter.add_exit_phis(loops, &headers);
    cutter.spill_phi_inputs();

    spill(module, body, &headers, slots, |home, user| headers[home] == headers[user]);
    regions
}

/// For each block of a region, the region's header.
pub(super) fn headers(body: &Body, regions: &[Region]) -> Arena<BlockId, Option<BlockId>> {
    let mut headers = body.blocks.table(None);
    for region in regions {
        region.blocks.iter().for_each(|&block| headers[block] = Some(region.header));
    }
    headers
}

struct Cutter<'a, 'b> {
    module: &'a mut Module,
    body: &'a mut Body,
    slots: &'a mut Slots<'b>,
    hinted_edges: FxHashSet<(BlockId, BlockId)>,
    /// The former exit edges, by target and then by source.
    cut_edges: IndexMap<BlockId, FxHashMap<BlockId, Detour>, FxBuildHasher>,
}

/// The way that an exit takes now, out of the loop at `header`.
#[derive(Clone, Copy)]
struct Detour {
    header: BlockId,
    landing: BlockId,
    gate: BlockId,
    shares_slots: bool,
}

impl Cutter<'_, '_> {
    fn cut(&mut self, loops: &Loops, Extent { id, mut blocks }: Extent) -> Region {
        let header = loops.all[id].header;
        let inside: FxHashSet<BlockId> = blocks.iter().copied().collect();
        let mut exits = Vec::new();
        let mut gates = IndexMap::<_, _, FxBuildHasher>::default();
        for &source in &blocks {
            self.move_return_out(source);
            let Inst { mut operands, origin, .. } = terminator(self.body, source).clone();
            for operand in &mut operands {
                let Some(target) = operand.as_block().filter(|to| !inside.contains(to)) else {
                    continue;
                };
                let mut add_jump = |name, to| {
                    let block = self.body.add_block(name);
                    self.body.append(block, Inst { origin, ..jump(to) });
                    block
                };
                let entry = gates.entry(target);
                let number = entry.index();
                let name = self.module.symbol("unroll.gate");
                let gate = *entry.or_insert_with(|| add_jump(name, target));
                let edges = self.cut_edges.entry(target).or_default();
                let detour = edges.entry(source).or_insert_with(|| {
                    let landing = add_jump(Symbol::EMPTY, gate);
                    exits.push(Exit { source, landing, gate: number });
                    Detour { header, landing, gate, shares_slots: number >= GATES_WITH_OWN_SLOTS }
                });
                *operand = detour.landing.into();
                self.move_hints(source, target, gate);
            }
            terminator_mut(self.body, source).operands = operands;
        }
        let latches = &loops.all[id].latches;
        let name = self.module.symbol("unroll.latch");
        let latch = split_predecessors(self.body, header, latches, name);
        for &source in latches {
            terminator_mut(self.body, source).replace_operand(header.into(), latch.into());
            self.move_hints(source, header, latch);
        }
        blocks.extend(exits.iter().map(|exit| exit.landing).chain([latch]));
        Region { blocks, header, latch, exits, gates: gates.into_values().collect() }
    }

    /// Makes a `ret` in the work of an exit into an exit like any other.
    fn move_return_out(&mut self, block: BlockId) {
        if self.body.successors(block).next().is_none() {
            let outside = self.body.add_block(Symbol::EMPTY);
            let end = std::mem::replace(terminator_mut(self.body, block), jump(outside));
            self.body.append(outside, end);
        }
    }

    /// If the edge from `source` to `target` had a loop's hints, gives them to the block now on it.
    fn move_hints(&mut self, source: BlockId, target: BlockId, new: BlockId) {
        if self.hinted_edges.remove(&(source, target)) {
            let kind = self.module.symbol(LOOP_HINTS);
            let old = terminator_mut(self.body, source);
            let hints = self.module.attachment(old, LOOP_HINTS);
            let origin = old.origin;
            old.extras.iter_mut().for_each(|extras| extras.attachments.retain(|at| at.0 != kind));
            let branch = terminator_mut(self.body, new);
            branch.origin = origin;
            hints.into_iter().for_each(|hints| branch.attach(kind, hints));
        }
    }

    /// Passes through a phi each number that a loop computes and that is used only beyond one exit,
    /// if that exit shares its slots.
    fn add_exit_phis(&mut self, loops: &Loops, headers: &Arena<BlockId, Option<BlockId>>) {
        let body = &mut *self.body;
        let lone_exit = |target: BlockId| {
            let &[source] = &loops.cfg.predecessors[target] else { return None };
            let detour = self.cut_edges.get(&target)?.get(&source)?;
            detour.shares_slots.then_some((source, target))
        };
        if !self.cut_edges.values().flat_map(FxHashMap::values).any(|detour| detour.shares_slots) {
            return;
        }

        let mut homes = body.insts.table(None);
        let mut exits_before = body.blocks.table(None);
        let mut phis = IndexMap::<_, _, FxBuildHasher>::default();
        for &block in &loops.dominators.preorder {
            let above = loops.dominators.parent[block];
            exits_before[block] = lone_exit(block).or_else(|| exits_before[above?]);
            for user in body.blocks[block].insts.clone() {
                homes[user] = headers[block];
                let Some((source, target)) = exits_before[block] else { continue };
                // A phi uses its values in other blocks, and a debug record may name any.
                if body[user].kind == Kind::Phi || is_debug(self.module, &body[user]) {
                    continue;
                }
                for position in 0..body[user].operands.len() {
                    let Some(used) = body[user].operands[position].as_inst() else { continue };
                    let Inst { ty, name, .. } = body[used];
                    if homes.get(used) == Some(&headers[source]) && is_number(self.module, ty) {
                        let phi = Inst::new(Kind::Phi, ty, &[used.into(), source.into()]);
                        let phi = phis
                            .entry((target, used))
                            .or_insert_with(|| body.insts.push(Inst { name, ..phi }));
                        body[user].operands[position] = Value::from(*phi);
                    }
                }
            }
        }
        for ((target, _), phi) in phis {
            body.blocks[target].insts.insert(0, phi);
        }
    }

    /// What a phi got from an exit is now stored in the landing and loaded in the gate. Each phi is
    /// visited once, however many loops lead to it.
    fn spill_phi_inputs(&mut self) {
        let body = &mut *self.body;
        let mut shared = FxHashMap::default();
        let mut loaded_counts = FxHashMap::<_, usize>::default();
        for (&target, detours) in &self.cut_edges {
            for id in body.phis(target).to_vec() {
                let phi = body[id].clone();
                let mut slots = FxHashMap::default();
                body[id].operands.clear();
                for (value, source) in phi.incoming() {
                    let Some(&Detour { header, landing, gate, shares_slots }) =
                        detours.get(&source)
                    else {
                        body[id].operands.extend([value, source.into()]);
                        continue;
                    };
                    let slot = *slots.entry(gate).or_insert_with(|| {
                        let count = loaded_counts.entry((gate, phi.ty)).or_default();
                        *count += 1;
                        let key = (if shares_slots { header } else { gate }, phi.ty, *count);
                        let slot = *shared.entry(key).or_insert_with(|| {
                            new_slot(self.module, body, header, (phi.ty, phi.name), self.slots)
                        });
                        let loaded = insert_last(body, gate, load(slot, phi.ty));
                        body[id].operands.extend([loaded, gate.into()]);
                        slot
                    });
                    insert_last(body, landing, store(value, slot));
                }
            }
        }
    }
}

impl Region {
    /// Checks the region, which was kept up by hand, against a fresh analysis.
    pub(super) fn assert_agrees(&self, body: &Body, fresh: &Loops, structurized: bool) {
        let id = fresh.headed_by(self.header).expect("a region is still a loop");
        let inside: FxHashSet<BlockId> = self.blocks.iter().copied().collect();
        assert_eq!(fresh.all[id].latches, [self.latch]);
        for block in self.blocks.iter().filter(|&&block| block != self.header) {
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
