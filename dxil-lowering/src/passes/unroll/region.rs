//! A loop cut loose from its function, so that copying its blocks is all that unrolling takes.
//!
//! A region has one latch, and a block of its own on each exit edge. No value leaves it but through a
//! stack slot, and no phi outside names its blocks.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::hints;
use super::slots::{Slots, load, new_slot, spill, store};
use super::trips::Decisions;
use crate::ir::{Arena, BlockId, Body, Inst, InstId, Kind, Module, Symbol, TypeId};
use crate::passes::blocks::{insert_last, jump, split_predecessors, terminator, terminator_mut};
use crate::passes::copy::{Counterparts, Template};
use crate::passes::loops::{HINTS, LoopId, Loops, hinted_header};

/// How one loop is to be unrolled.
pub(super) struct Plan {
    pub id: LoopId,
    /// The loop's blocks, header first, and the work of its exits that goes with them.
    pub blocks: Vec<BlockId>,
    pub copies: Copies,
}

pub(super) enum Copies {
    /// No loop is left.
    OfEachTrip(Vec<Decisions>),
    /// The last copy goes back to the first.
    InEachTrip(usize),
}

impl Copies {
    pub fn count(&self) -> usize {
        match self {
            Self::OfEachTrip(decisions) => decisions.len(),
            Self::InEachTrip(count) => *count,
        }
    }

    /// Gives the branches of one copy the conditions that are known for it.
    fn decide(&self, body: &mut Body, trip: usize, copy: &Counterparts) {
        if let Self::OfEachTrip(decisions) = self {
            for &(block, condition) in &decisions[trip] {
                terminator_mut(body, copy.block(block)).operands[0] = condition;
            }
        }
    }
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
    /// The blocks that were added on the way to the end of a conditional, each with that end.
    pub ahead_of: FxHashMap<BlockId, BlockId>,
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
    let mut cutter = Cutter { module, body, slots, hinted_edges, cut_edges: IndexMap::default() };
    let regions: Vec<Region> = plans.into_iter().map(|plan| cutter.cut(loops, plan)).collect();
    cutter.spill_phi_inputs();
    let headers = headers(body, &regions);
    spill(module, body, &headers, slots, |home, user| headers[home] == headers[user]);
    regions
}

/// For each block of a region, the region's header.
pub(super) fn headers(body: &Body, regions: &[Region]) -> Arena<BlockId, Option<BlockId>> {
    let mut headers = body.blocks.table(None);
    for region in regions {
        region.plan.blocks.iter().for_each(|&block| headers[block] = Some(region.header));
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
    fn cut(&mut self, loops: &Loops, mut plan: Plan) -> Region {
        let header = loops.all[plan.id].header;
        let inside: FxHashSet<BlockId> = plan.blocks.iter().copied().collect();
        let (mut exits, mut gates) = (Vec::new(), IndexMap::<_, _, FxBuildHasher>::default());
        for &source in &plan.blocks {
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
                let (number, name) = (entry.index(), self.module.symbol("unroll.gate"));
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
        let (latches, name) = (&loops.all[plan.id].latches, self.module.symbol("unroll.latch"));
        let latch = split_predecessors(self.body, header, latches, name);
        latches.iter().for_each(|&source| self.move_hints(source, header, latch));
        plan.blocks.extend(exits.iter().map(|exit| exit.landing).chain([latch]));
        let (gates, ahead_of) = (gates.into_values().collect(), FxHashMap::default());
        Region { plan, header, latch, exits, gates, ahead_of }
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
            let (kind, old) = (self.module.symbol(HINTS), terminator_mut(self.body, source));
            let (hints, origin) = (self.module.attachment(old, HINTS), old.origin);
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
                let (phi, mut slots) = (body[id].clone(), FxHashMap::default());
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
    /// What sorts `block` into the text, unless it belongs at the loop's end. A guard may be part of
    /// an inner loop, which must not seem to end later for it.
    pub fn place(&self, loops: &Loops, block: BlockId) -> Option<(usize, u8)> {
        match self.ahead_of.get(&block) {
            Some(&join) => Some((*loops.layout.get(join)?, 0)),
            None => Some((*loops.layout.get(block)?, 1)),
        }
    }

    /// Chains the copies after the original, which is the first of them.
    pub fn replicate(&self, module: &mut Module, body: &mut Body, loops: &Loops) {
        let mut blocks = self.plan.blocks.clone();
        blocks.sort_by_key(|&block| self.place(loops, block).unwrap_or((usize::MAX, 0)));
        let template = Template::new(module, body, &blocks);
        let from_latch = |&phi: &InstId| {
            let position = body[phi].incoming().position(|(_, source)| source == self.latch)?;
            Some((phi, 2 * position, body[phi].operands[2 * position]))
        };
        let carried: Vec<_> = body.phis(self.header).iter().filter_map(from_latch).collect();
        let mut back_edge = terminator(body, self.latch).clone();
        let (mut last, origin) = (Counterparts::default(), back_edge.origin);
        self.plan.copies.decide(body, 0, &last);
        for trip in 1..self.plan.copies.count() {
            let inputs = carried.iter().map(|&(phi, _, value)| (phi.into(), last.value(value)));
            let mut next = Counterparts(inputs.collect());
            let blocks = template.copy(body, &mut next);
            body.blocks.order.extend(blocks);
            self.plan.copies.decide(body, trip, &next);
            let onward = Inst { origin, ..jump(next.block(self.header)) };
            *terminator_mut(body, last.block(self.latch)) = onward;
            last = next;
        }
        let end = last.block(self.latch);
        if let Copies::InEachTrip(_) = self.plan.copies {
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
