//! Cuts loops loose: gives each one latch and its own exits, and passes what leaves it through slots.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::ir::{BlockId, Body, Inst, LOOP_HINTS, Loops, Module, Symbol, hinted_header};
use crate::transform::blocks::{
    insert_last, jump, split_predecessors, take_hints, terminator, terminator_mut,
};
use crate::transform::slots::{Slots, load, spill, store};
use crate::transform::structure::{Extent, move_return_out};

pub(in crate::transform) struct Region {
    /// Those of its extent, and all that have been added since.
    pub blocks: Vec<BlockId>,
    pub header: BlockId,
    pub latch: BlockId,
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
    cutter.spill_phi_inputs();

    let mut headers = body.blocks.table(None);
    for region in &regions {
        region.blocks.iter().for_each(|&block| headers[block] = Some(region.header));
    }
    let serves = |home, user| headers[home].is_none() || headers[home] == headers[user];
    spill(module, body, slots, |home| Vec::from_iter(headers[home]), serves);
    regions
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
    /// The block outside, without phis, before the one that the loop used to exit to.
    gate: BlockId,
}

impl Cutter<'_, '_> {
    fn cut(&mut self, loops: &Loops, Extent { id, mut blocks }: Extent) -> Region {
        let header = loops.all[id].header;
        let inside: FxHashSet<BlockId> = blocks.iter().copied().collect();
        let mut landings = Vec::new();
        let mut gates = FxHashMap::default();
        for &source in &blocks {
            move_return_out(self.body, source);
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
                let name = self.module.symbol("unroll.gate");
                let gate = *gates.entry(target).or_insert_with(|| add_jump(name, target));
                let edges = self.cut_edges.entry(target).or_default();
                let detour = edges.entry(source).or_insert_with(|| {
                    let landing = add_jump(Symbol::EMPTY, gate);
                    landings.push(landing);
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
        for &source in latches {
            terminator_mut(self.body, source).replace_operand(header.into(), latch.into());
            self.move_hints(source, header, latch);
        }
        blocks.extend(landings.into_iter().chain([latch]));
        Region { blocks, header, latch }
    }

    /// If the edge from `source` to `target` had a loop's hints, gives them to the block now on it.
    fn move_hints(&mut self, source: BlockId, target: BlockId, new: BlockId) {
        if self.hinted_edges.remove(&(source, target))
            && let Some(hints) = take_hints(self.module, self.body, source)
        {
            let origin = terminator(self.body, source).origin;
            let branch = terminator_mut(self.body, new);
            branch.origin = origin;
            branch.attach(self.module.symbol(LOOP_HINTS), hints);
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
                        let slot = self.slots.add(self.module, body, &[header], phi.ty, phi.name);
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
