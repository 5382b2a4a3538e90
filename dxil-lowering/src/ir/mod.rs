//! One IR for both dialects: LLVM 22, which comes in, and DXIL's LLVM 3.7, which goes out and comes back.
//!
//! Whatever makes a module guarantees that every handle in it is in range, that every body has a
//! block, and that types and constants nest no deeper than [`crate::limits::NESTING`]. All else is
//! for the structural validator to check.
//!
//! Calls are direct; see [`INDIRECT_CALL`]. A debug record such as `#dbg_value` is held as the call of `llvm.dbg.value` that
//! it stands for.

mod arena;
mod attributes;
mod body;
mod budget;
mod cfg;
mod constants;
pub(crate) mod debug_info;
pub(crate) mod debug_nodes;
mod dominators;
mod edit;
mod frontiers;
mod inst;
mod intrinsic;
mod layout;
mod loops;
mod metadata;
mod module;
mod names;
mod operand_table;
mod ssa;
mod stand_ins;
mod symbols;
mod types;
mod value;

pub use module::Module;
pub(crate) use {
    arena::*, attributes::*, body::*, budget::Cost, cfg::*, constants::*, dominators::*, edit::*,
    inst::*, intrinsic::*, layout::*, loops::*, metadata::*, module::*, operand_table::*, ssa::*,
    stand_ins::*, types::*, value::*,
};
