//! Reuses what a load has read or a store has written, while memory is as it was.
//!
//! Each class of memory has a version, which a write renews. So does a block whose predecessors
//! disagree about it, and the header of a loop.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Facts;
use super::memory::{CLASSES, EVERYTHING, Footprint, Location, classes};
use crate::ir::{Arena, BlockId, InstId, Module, TypeId, Value, id};
use crate::transform::effects::Traits;
use crate::transform::simplify::{Sweep, computation};

/// The most stores that a load looks past.
const REACH: usize = 32;

/// A position in [`Loads::history`].
type Version = u32;

id!(StateId);

#[derive(Clone, Copy)]
struct Store {
    location: Location,
    value: Value,
    before: Version,
}

#[derive(Default)]
pub(super) struct Loads {
    versions: [Version; CLASSES],
    block: Option<BlockId>,
    /// The versions at the end of each block that has been left. Most blocks change none.
    ends: Arena<BlockId, Option<StateId>>,
    states: Arena<StateId, [Version; CLASSES]>,
    /// For each version, the store that made it, if one did.
    history: Vec<Option<Store>>,
    variables: FxHashMap<(Location, Version), InstId>,
    /// By the hash of a call.
    calls: FxHashMap<(u64, Version), InstId>,
}

impl Loads {
    pub fn enter(&mut self, sweep: &Sweep, block: BlockId) {
        match self.block.replace(block) {
            Some(left) => {
                let same =
                    self.states.ids().next_back().filter(|&id| self.states[id] == self.versions);
                *self.ends.slot(left) = same.or_else(|| Some(self.states.push(self.versions)));
            }
            None => self.ends = sweep.body.blocks.table(None),
        }
        let sources = sweep.cfg.predecessors[block].iter().filter(|&&at| sweep.can_flow(at, block));
        let mut renewed = if block == sweep.body.entry() { EVERYTHING } else { 0 };
        for (position, &source) in sources.enumerate() {
            match self.ends[source].map(|state| &self.states[state]) {
                None => renewed = EVERYTHING,
                Some(end) if position == 0 => self.versions = *end,
                Some(end) => (0..CLASSES)
                    .for_each(|at| renewed |= u32::from(end[at] != self.versions[at]) << at),
            }
        }
        self.renew(renewed, None);
    }

    fn renew(&mut self, mask: u32, store: Option<Store>) {
        if mask != 0 {
            classes(mask).for_each(|class| self.versions[class] = self.history.len() as Version);
            self.history.push(store);
        }
    }

    /// Each new version is the greatest so far, so this changes if that of any class in `mask` does.
    fn version(&self, mask: u32) -> Version {
        classes(mask).map(|class| self.versions[class]).max().unwrap_or(0)
    }

    /// Notes what an instruction writes, and gives the value that it reads if that is at hand.
    pub fn visit(
        &mut self,
        sweep: &mut Sweep,
        facts: &Facts,
        block: BlockId,
        id: InstId,
    ) -> Option<Value> {
        let inst = &sweep.body[id];
        match Location::of(sweep.module, sweep.body, inst) {
            Some(location) if inst.ty == TypeId::VOID => {
                let before = self.version(location.class);
                self.renew(
                    location.class,
                    Some(Store { location, value: inst.operands[0], before }),
                );
                None
            }
            Some(location) => self.read_variable(sweep, block, id, location),
            None => {
                let footprint = Footprint::of(sweep.module, sweep.body, facts, inst);
                self.renew(footprint.writes, None);
                self.read_by_call(sweep, facts, block, id, footprint)
            }
        }
    }

    fn read_variable(
        &mut self,
        sweep: &mut Sweep,
        block: BlockId,
        id: InstId,
        location: Location,
    ) -> Option<Value> {
        // DXIL has no phi of anything else, so that must stay near its users.
        sweep.module.types.bits(location.ty)?;
        if location.class == 0
            && let Some(constant) = read_table(sweep.module, location)
        {
            return Some(constant);
        }

        let mut version = self.version(location.class);
        for _ in 0..REACH {
            let Some(store) = self.history[version as usize] else { break };
            if store.location == location {
                return Some(store.value);
            } else if store.location.may_overlap(&location) {
                break;
            }
            version = store.before;
        }
        let earlier = self.variables.entry((location, version)).or_insert(id);
        let serves = sweep.homes[*earlier].is_some_and(|at| sweep.dominators.dominates(at, block));
        reuse(earlier, id, serves)
    }

    fn read_by_call(
        &mut self,
        sweep: &Sweep,
        facts: &Facts,
        block: BlockId,
        id: InstId,
        footprint: Footprint,
    ) -> Option<Value> {
        let inst = &sweep.body[id];
        if !footprint.is_plain_read {
            return None;
        }
        let key = (FxBuildHasher.hash_one(computation(inst)), self.version(footprint.reads));
        let earlier = self.calls.entry(key).or_insert(id);
        // Other lanes may be active in another block.
        let is_lane_local = facts.effects.of(sweep.module, inst).contains(Traits::LANE_LOCAL);
        let reaches = |at| at == block || (is_lane_local && sweep.dominators.dominates(at, block));
        let serves = sweep.homes[*earlier].is_some_and(reaches)
            && computation(&sweep.body[*earlier]) == computation(inst);
        reuse(earlier, id, serves)
    }
}

/// An earlier load that does not serve this one serves no later one either.
fn reuse(earlier: &mut InstId, id: InstId, serves: bool) -> Option<Value> {
    if !serves {
        *earlier = id;
    }
    serves.then_some((*earlier).into())
}

fn read_table(module: &mut Module, location: Location) -> Option<Value> {
    let id = module.as_global(location.variable).filter(|_| location.is_in_bounds)?;
    // `@dx.break.cond` is there not to be folded.
    let table =
        module.globals[id].initializer.filter(|_| !module.global_name(id).starts_with("dx."))?;
    let is_scalar = module.globals[id].ty == location.ty;
    if is_scalar { Some(table) } else { module.member(table, location.offset.into()) }
        .map(Value::from)
}
