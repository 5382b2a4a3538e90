//! Memory as DXIL allows it: scalars and flat arrays, reached by index from a known variable.

pub(super) mod address;
mod blocks;
pub(super) mod bytes;
mod cells;
mod copies;
mod merges;
mod pieces;
mod references;
mod uses;
mod variables;

pub(crate) use blocks::lower_block_moves;
use variables::{Which, split_variables};

use crate::error::Result;
use crate::ir::Module;
use crate::{limits, passes};

/// Turns every variable that can be into plain values, and makes every other pointer and handle lead
/// straight to its root. Each step can uncover work for the others, one level of indirection a round.
pub(crate) fn trace_pointers(module: &mut Module) -> Result<()> {
    let layout = module.layout();
    module.edit_bodies(|_, _, body| {
        passes::prune(body);
        Ok(())
    })?;
    for _ in 0..limits::NESTING {
        let mut changed = passes::promote(module)?;
        module.edit_bodies(|module, _, body| {
            changed |= super::resources::separate_bindings(module, body)?;
            changed |= merges::remove_merges(module, body, &layout)?;
            changed |= copies::split_copies(module, body, &layout)?;
            Ok(())
        })?;
        changed |= split_variables(module, &layout, Which::Promotable)?;
        if !changed && !references::separate_references(module, &layout)? {
            break;
        }
    }
    Ok(())
}

/// Splits the variables that [`trace_pointers`] left into scalars and flat arrays.
pub(crate) fn flatten_variables(module: &mut Module) -> Result<()> {
    let layout = module.layout();
    split_variables(module, &layout, Which::All).map(drop)
}
