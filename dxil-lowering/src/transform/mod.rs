//! Transformations of SSA form that know nothing of DXIL's own rules.
//!
//! Each takes well-formed IR in either dialect and leaves it so, less its unreachable blocks. What
//! replaces an instruction has its name, place and attachments. No pass changes the set of lanes
//! that run a convergent call together, or the value of precise floating-point arithmetic.

mod blocks;
mod combine;
mod convergence;
mod copy;
mod dead_code;
pub(crate) mod debug_info;
mod effects;
mod fold;
mod inline;
pub(crate) mod kernel;
pub(crate) mod legalize;
pub(crate) mod lower;
mod markers;
pub(crate) mod optimize;
mod precise;
mod promote;
mod ranges;
mod region;
mod scalarize;
mod simplify;
mod slots;
mod structure;
mod unroll;

pub(crate) use blocks::prune;
pub(crate) use convergence::{
    Writing, add_tokens, hide_exit_flags, number_arms, obey_tokens, secure_loops,
};
pub(crate) use dead_code::{remove_dead_globals, remove_dead_instructions};
pub(crate) use fold::{fold, fold_with_calls};
pub(crate) use inline::inline;
pub(crate) use markers::{BufferLayout, BufferLayoutId, BufferPointer, Marker, Markers};
pub(crate) use precise::spread_precise;
pub(crate) use promote::promote;
pub(crate) use scalarize::scalarize_with_calls;
pub(crate) use simplify::simplify;
pub(crate) use structure::structurize;
pub(crate) use unroll::{Unroller, Unrolling, unroll};
