//! A loop cut loose from its function, so that its blocks can be copied or its exits rewritten.
//!
//! A region has one latch, and a block of its own on each exit edge. No value leaves it but through a
//! stack slot, and no phi outside names its blocks.

mod slots;
mod structurize;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::blocks::{insert_last, jump, prune, split_predecessors, terminator, terminator_mut};
use super::effects::Effects;
use super::promote::promote_slots;
use crate::error::Result;
use crate::ir::{
    Arena, BlockId, Body, Inst, LOOP_HINTS, LoopId, Loops, Module, Symbol, hinted_header,
};
pub(super) use slots::is_number;
use slots::{Slots, load, new_slot, spill, store};

/// A loop, and the blocks outside its cycle that go with it. Only the loop and they lead to these.
pub(super) struct Extent {
    pub id: LoopId,
    /// The loop's own come first.
    pub blocks: Vec<BlockId>,
}

struct Exit {
    source: BlockId,
    /// The region's own block on the edge.
    landing: BlockId,
    /// Which of the region's gates it leads to.
    gate: usize,
}

pub(super) struct Region {
    /// Those of its extent, and all that have been added since.
    pub blocks: Vec<BlockId>,
    pub header: BlockId,
    pub latch: BlockId,
    exits: Vec<Exit>,
    /// One block outside, without phis, before each block that the loop used to exit to.
    gates: Vec<BlockId>,
}

/// Regions that share no block.
pub(super) struct Regions<'a> {
    pub all: Vec<Region>,
    slots: Slots<'a>,
}

impl<'a> Regions<'a> {
    /// With `structurize_exits`, each whole extent becomes a natural loop, whose exiting blocks all
    /// dominate its latch.
    pub fn isolate(
        module: &mut Module,
        body: &mut Body,
        effects: &'a Effects,
        loops: &Loops,
        extents: Vec<Extent>,
        structurize_exits: bool,
    ) -> Result<Self> {
        let mut slots = Slots { allocas: FxHashSet::default(), effects };
        let mut all = cut_loose(module, body, loops, extents, &mut slots);
        if structurize_exits {
            structurize::exits(module, body, &mut all, &mut slots)?;
        }

        if cfg!(debug_assertions) {
            let fresh = Loops::new(module, body)?;
            all.iter().for_each(|region| region.assert_agrees(body, &fresh, structurize_exits));
        }
        Ok(Self { all, slots })
    }

    /// Turns the slots back into values.
    pub fn rejoin(self, module: &mut Module, body: &mut Body) -> Result<()> {
        prune(body);
        promote_slots(module, body, |alloca| self.slots.allocas.contains(&alloca))
    }
}

fn cut_loose(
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
    cutter.spill_phi_inputs();

    let headers = headers(body, &regions);
    spill(module, body, &headers, slots, |home, user| headers[home] == headers[user]);
    regions
}

/// For each block of a region, the region's header.
fn headers(body: &Body, regions: &[Region]) -> Arena<BlockId, Option<BlockId>> {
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
                    Detour { header, landing, gate }
                });
                *operand = detour.landing.into();
                self.move_hints(source, target, gate);
            }
            terminator_mut(self.body, source).operands = operands;
        }
        let latches = &loops.all[id].latches;
        let name = self.module.symbol("unroll.latch");
        let latch = split_predecessors(self.body, header, latches, name);
        latches.iter().for_each(|&source| self.move_hints(source, header, latch));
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

    /// What a phi got from an exit is now stored in the landing and loaded in the gate. Each phi is
    /// visited once, however many loops lead to it.
    fn spill_phi_inputs(&mut self) {
        let body = &mut *self.body;
        for (&target, detours) in &self.cut_edges {
            for id in body.phis(target).to_vec() {
                let phi = body[id].clone();
                let mut slots = FxHashMap::default();
                body[id].operands.clear();
                for (value, source) in phi.incoming() {
                    let Some(&Detour { header, landing, gate }) = detours.get(&source) else {
                        body[id].operands.extend([value, source.into()]);
                        continue;
                    };
                    let slot = *slots.entry(gate).or_insert_with(|| {
                        let slot =
                            new_slot(self.module, body, header, (phi.ty, phi.name), self.slots);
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
    fn assert_agrees(&self, body: &Body, fresh: &Loops, structurized: bool) {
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
