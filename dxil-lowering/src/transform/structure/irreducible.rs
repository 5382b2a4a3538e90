//! Gives a header to each cycle that has several entries.
//!
//! Every edge to an entry goes to the new header instead, with the entry's number, and the header
//! switches on that. Outer cycles go first, in rounds that each start from a fresh analysis.

use rustc_hash::FxHashMap;

use super::detours::shared_places;
use crate::error::Result;
use crate::ir::{
    Arena, BlockId, Body, Descendants, Dominators, Inst, Kind, Loops, Module, Symbol, TypeId,
};
use crate::transform::blocks::{
    Redirections, find_loops, insert_last, jump, prune, split_predecessors, terminator,
    terminator_mut,
};
use crate::transform::effects::Effects;
use crate::transform::slots::{Slots, load, spill, store};

/// Takes the cycles whose first block `is_wanted`. Gives the loops as they are afterwards.
pub(super) fn give_headers(
    module: &mut Module,
    body: &mut Body,
    effects: &Effects,
    mut loops: Loops,
    is_wanted: impl Fn(BlockId) -> bool,
) -> Result<Loops> {
    // Each round nests a loop in one of the round before, so the limit on nesting ends them.
    loop {
        let descendants = loops.cfg.descendants();
        let mut cycles = Cycles { loops: &loops, descendants, firsts: Arena::default() };
        let mut slots = Slots::new(effects);
        let mut redirections = Redirections::default();
        for &first in &loops.cfg.reverse_post_order {
            if cycles.starts_at(first) && is_wanted(first) {
                let entries = cycles.claim(first);
                cycles.add_header(module, body, &entries, &mut slots, &mut redirections);
            }
        }
        if redirections.is_empty() {
            return Ok(loops);
        }

        redirections.apply(body);
        let dominators = Dominators::new(&prune(body));
        let no_headers = |_| Vec::new();
        spill(module, body, &mut slots, no_headers, |home, user| dominators.dominates(home, user));
        slots.promote(module, body)?;
        loops = find_loops(module, body)?;
    }
}

struct Cycles<'a> {
    loops: &'a Loops,
    descendants: Descendants,
    /// For each block of a cycle that changes in this round, the first block of that.
    firsts: Arena<BlockId, Option<BlockId>>,
}

impl Cycles<'_> {
    fn cycle_of(&self, block: BlockId) -> Option<BlockId> {
        *self.firsts.get(block)?
    }

    /// The edges of a natural loop at `entry` are no part of the trouble, and stay.
    fn sources(&self, entry: BlockId) -> impl Iterator<Item = BlockId> {
        let sources = self.loops.cfg.predecessors[entry].iter().copied();
        sources.filter(move |&source| !self.loops.dominators.dominates(entry, source))
    }

    fn starts_at(&self, first: BlockId) -> bool {
        self.sources(first).any(|source| self.descendants.include(first, source))
            && self.cycle_of(first).is_none()
    }

    /// Marks the blocks of the cycle, and gives its entries.
    fn claim(&mut self, first: BlockId) -> Vec<BlockId> {
        let cfg = &self.loops.cfg;
        let mut entries = Vec::new();
        let mut pending = vec![first];
        while let Some(block) = pending.pop() {
            if self.firsts.slot(block).replace(first) != Some(first) {
                let sources = &cfg.predecessors[block];
                let is_inside = |source: &BlockId| self.descendants.include(first, *source);
                pending.extend(sources.iter().copied().filter(is_inside));
                entries.extend((!sources.iter().all(is_inside)).then_some(block));
            }
        }
        entries
    }

    fn add_header(
        &self,
        module: &mut Module,
        body: &mut Body,
        entries: &[BlockId],
        slots: &mut Slots,
        redirections: &mut Redirections,
    ) {
        let header = body.add_block(module.symbol("cycle"));
        let name = module.symbol("cycle.entry");
        let selector = slots.add(module, body, &[], TypeId::I32, name);
        let mut switch = vec![body.append(header, load(selector, TypeId::I32)).into()];

        let mut shared = FxHashMap::default();
        for (&entry, position) in entries.iter().zip(0u32..) {
            let number = module.int(TypeId::I32, position).into();
            let sources: Vec<_> = self.sources(entry).collect();
            let gate = split_predecessors(body, entry, &sources, Symbol::EMPTY);
            switch.extend((position > 0).then_some(number));
            switch.push(gate.into());

            let phis = body.phis(gate).to_vec();
            let places = shared_places(&phis, body).into_iter();
            let slot_at = |place @ (ty, _)| {
                *shared.entry(place).or_insert_with(|| slots.add(module, body, &[], ty, name))
            };
            let places: Vec<_> = places.map(slot_at).collect();

            // One landing for all would be entered from within and from without.
            let is_inside = |source: &BlockId| self.cycle_of(*source) == self.cycle_of(entry);
            let (inside, outside): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_inside);
            for side in [inside, outside].iter().filter(|side| !side.is_empty()) {
                let landing = split_predecessors(body, gate, side, Symbol::EMPTY);
                terminator_mut(body, landing).operands = jump(header).operands;
                insert_last(body, landing, store(number, selector));
                for (phi, &slot) in body.phis(landing).to_vec().into_iter().zip(&places) {
                    insert_last(body, landing, store(phi.into(), slot));
                }
                side.iter().for_each(|&source| redirections.insert(source, entry, landing));
            }
            for (phi, slot) in phis.into_iter().zip(places) {
                body[phi] = load(slot, body[phi].ty);
            }
        }

        let origin = terminator(body, entries[0]).origin;
        body.append(header, Inst { origin, ..Inst::new(Kind::Switch, TypeId::VOID, &switch) });
    }
}
