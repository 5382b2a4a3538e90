//! From whatever LLVM 22 allows to the little that DXIL does.
//!
//! `pipeline::steps` puts these steps in order. None of them moves or copies a convergent op across
//! control flow.

mod bounds;
mod dialect;
mod entries;
mod input;
mod integers;
mod interface;
mod linkage;
mod memory;
mod resources;
mod signatures;
mod unused;
mod words;

pub(crate) use bounds::hide_wild_indices;
pub(crate) use dialect::{
    convert_new_code, convert_to_dxil, dxil_layout, end_after_last_ops, is_fast,
};
pub(crate) use entries::{STAGE, THREADS, describe_shader, entry_functions, is_entry};
pub(crate) use input::normalize_input;
pub(crate) use integers::{has_odd_integers, widen_integers};
pub(crate) use interface::copy_parameters;
pub(crate) use linkage::{inline_reference_passing, internalize, prune_constructors};
pub(crate) use memory::address::{Addresses, Offset, access, is_step};
pub(crate) use memory::location::Location;
pub(crate) use memory::records::{Alias, Record, lower_records, resolve_aliases};
pub(crate) use memory::{
    flatten_variables, lower_aggregates, lower_atomics, lower_block_moves, separate_patch_globals,
    trace_pointers,
};
pub(crate) use resources::{
    Bindings, BufferAccess, Members, declare_resources, lower_resources, moves_16_bits,
    remove_unused_resources, uses_resources,
};
pub(crate) use unused::remove_hints;
pub(crate) use words::split_into_words;

use crate::ir::{Intrinsic, is_reference};
