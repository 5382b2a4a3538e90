//! A loop cut loose from its function, so that its blocks can be copied or its exits rewritten.
//!
//! A region has one latch, and a block of its own on each exit edge. No value leaves it but through a
//! stack slot, and no phi outside names its blocks.

mod cut;
mod slots;
mod structurize;

use rustc_hash::FxHashSet;

use super::blocks::prune;
use super::effects::Effects;
use super::promote::promote_slots;
use crate::error::Result;
use crate::ir::{Body, Cfg, Loops, Module};
use cut::cut_loose;
pub(super) use cut::{Extent, Region};
use slots::Slots;
pub(super) use slots::is_number;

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
            let fresh = Loops::new(module, body, Cfg::new(body))?;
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
