//! A loop cut loose from its function, so that its blocks can be copied.
//!
//! A region has one latch, and a block of its own on each exit edge. No value leaves it but through a
//! stack slot, and no phi outside names its blocks.

mod cut;

use super::blocks::{find_loops, prune};
use super::effects::Effects;
use super::slots::Slots;
pub(super) use super::slots::is_number;
pub(super) use super::structure::Extent;
use super::structure::structurize_loops;
use crate::error::Result;
use crate::ir::{Body, Cfg, Loops, Module};
pub(super) use cut::Region;
use cut::cut_loose;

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
        let mut slots = Slots::new(effects);
        let all = if structurize_exits {
            structurize_loops(module, body, effects, loops, &extents)?;
            let fresh = find_loops(module, body)?;
            let whole = |extent: &Extent| {
                let id = fresh.headed_by(loops.all[extent.id].header).expect("it is still a loop");
                Extent { id, blocks: fresh.all[id].blocks.clone() }
            };
            cut_loose(module, body, &fresh, extents.iter().map(whole).collect(), &mut slots)
        } else {
            cut_loose(module, body, loops, extents, &mut slots)
        };

        if cfg!(debug_assertions) {
            let fresh = Loops::new(module, body, Cfg::new(body).into())?;
            all.iter().for_each(|region| region.assert_agrees(body, &fresh, structurize_exits));
        }
        Ok(Self { all, slots })
    }

    /// Turns the slots back into values.
    pub fn rejoin(self, module: &mut Module, body: &mut Body) -> Result<()> {
        prune(body);
        self.slots.promote(module, body)
    }
}
