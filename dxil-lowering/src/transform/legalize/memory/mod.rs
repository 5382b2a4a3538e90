//! Memory as DXIL allows it: scalars and flat arrays, reached by index from a known variable.

pub(super) mod address;
mod atomics;
mod blocks;
pub(super) mod bytes;
mod cells;
mod comparisons;
mod copies;
pub(super) mod location;
mod merges;
pub(super) mod pieces;
mod references;
mod shared;
mod slots;
mod uses;
mod variables;

pub(crate) use atomics::{Scope, lower_atomics};
pub(crate) use blocks::lower_block_moves;
use variables::{Which, split_variables};

use crate::dxil::shader::Shader;
use crate::error::Result;
use crate::ir::{Inst, Kind, Module};
use crate::transform::legalize::is_reference;
use crate::{limits, transform};

/// Turns every variable that can be into plain values, and makes every other pointer and handle lead
/// straight to its root. Each step can uncover work for the others, one level of indirection a round.
pub(crate) fn trace_pointers(module: &mut Module) -> Result<()> {
    let layout = module.layout();
    module.edit_bodies(|_, _, body| {
        transform::prune(body);
        Ok(())
    })?;
    for _ in 0..limits::NESTING {
        if has_references_in_composites(module) {
            transform::scalarize(module)?;
        }
        let mut changed = transform::promote(module)?;
        module.edit_bodies(|module, _, body| {
            changed |= super::resources::separate_bindings(module, body)?;
            changed |= slots::hoist_slots(module, body)?;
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

/// Whether a pointer or handle is taken out of a vector, a struct or an array.
fn has_references_in_composites(module: &Module) -> bool {
    let extracts = |inst: &Inst| matches!(inst.kind, Kind::ExtractElement | Kind::ExtractValue);
    let mut insts = module.bodies().flat_map(|(_, body)| body.iter());
    insts.any(|(_, inst)| extracts(inst) && is_reference(module, inst.ty))
}

/// Splits the variables that [`trace_pointers`] left into scalars and flat arrays.
pub(crate) fn flatten_variables(module: &mut Module, shader: &Shader) -> Result<()> {
    let layout = module.layout();
    split_variables(module, &layout, Which::All)?;
    shared::store_initial_values(module, shader)
}
