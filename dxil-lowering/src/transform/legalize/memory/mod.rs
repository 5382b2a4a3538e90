//! Memory as DXIL allows it: scalars and flat arrays, reached by index from a known variable.

pub(super) mod address;
mod aggregates;
mod atomics;
mod bindings;
mod block_moves;
pub(super) mod bytes;
mod cells;
mod comparisons;
mod copies;
pub(super) mod location;
mod merges;
mod patches;
pub(super) mod pieces;
pub(super) mod pointers;
pub(super) mod records;
mod references;
mod runs;
mod shared;
mod slots;
mod stated;
mod trace;
pub(super) mod uses;
mod variables;

pub(crate) use aggregates::lower_aggregates;
pub(crate) use atomics::{Scope, lower_atomics};
pub(crate) use block_moves::lower_block_moves;
pub(crate) use patches::separate_patch_globals;
pub(crate) use shared::flatten_variables;
pub(crate) use trace::trace_pointers;
