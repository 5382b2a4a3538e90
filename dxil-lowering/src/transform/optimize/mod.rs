//! The optimiser's passes. Each takes one function of scalar code, and says whether it changed it.
//!
//! None changes precise arithmetic, the lanes that run a convergent call, or the order of barriers and
//! atomics. What they know of an op comes from its row. All UAVs may alias, and each access to a
//! coherent one stays as it is.

mod accesses;
mod arrays;
mod dead_loops;
mod duplicate;
mod facts;
mod flags;
mod floats;
mod fuse;
mod hoist;
mod integers;
mod joins;
mod loads;
mod logic;
mod memory;
mod numbering;
mod rewrite;
mod rotate;
mod selects;
mod sink;
mod stores;
mod tails;
mod thread;

pub(crate) use accesses::merge_accesses;
pub(crate) use arrays::has_fixed_array;
pub(crate) use dead_loops::remove_dead_loops;
pub(crate) use facts::Facts;
pub(crate) use flags::narrow_flags;
pub(crate) use fuse::fuse;
pub(crate) use hoist::hoist;
pub(crate) use joins::merge_joins;
pub(crate) use numbering::number_values;
pub(crate) use rotate::rotate;
pub(crate) use selects::make_selects;
pub(crate) use sink::sink;
pub(crate) use stores::remove_dead_stores;
pub(crate) use tails::copy_tails;
pub(crate) use thread::thread_jumps;

use super::blocks::find_loops;
use super::dead_code::remove_dead_code;
use super::unroll::{Callees, unroll_by_gain};
use crate::error::Result;
use crate::ir::{Body, Loops, Module};

pub(crate) type Pass = fn(&mut Module, &mut Body, &Facts) -> Result<bool>;

/// It never gives another pass more to do, and so says that it has changed nothing.
pub(crate) fn remove_dead(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    remove_dead_code(module, body, &facts.effects);
    Ok(false)
}

/// Loops that nest too deep to be analysed are no reason to refuse a shader.
fn loops_of(module: &Module, body: &mut Body) -> Option<Loops> {
    find_loops(module, body).ok()
}

pub(crate) fn unroll_small(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    if loops_of(module, body).is_none() {
        return Ok(false);
    }
    let cross_lane = facts.cross_lane(module);
    let callees = Callees { effects: &facts.effects, cross_lane, threads: facts.threads() };
    let changed = unroll_by_gain(module, body, &callees)?;
    body.has_peeled |= changed;
    Ok(changed)
}
