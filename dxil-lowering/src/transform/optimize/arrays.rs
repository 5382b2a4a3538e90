//! Finds the arrays that optimising has left with only constant indices.

use rustc_hash::FxHashMap;

use super::memory::Location;
use crate::ir::{Body, Kind, Module};

/// Whether the module has a private one that is written, which can then become plain values.
pub(crate) fn has_fixed_array(module: &Module) -> bool {
    let has_statics =
        module.globals.iter().any(|(_, global)| global.space == 0 && !global.constant);
    let has_locals = |body: &Body| {
        let mut first = body.blocks[body.entry()].insts.iter();
        first.any(|&id| matches!(body[id].kind, Kind::Alloca { .. }))
    };
    module.bodies().filter(|(_, body)| has_statics || has_locals(body)).any(|(_, body)| {
        let mut is_fixed = FxHashMap::default();
        for at in body.iter().filter_map(|(_, inst)| Location::of(module, body, inst)) {
            if at.class != 0 && module.types.space(module.type_of(body, at.variable)) == Some(0) {
                *is_fixed.entry(at.variable).or_insert(true) &= at.index.is_none();
            }
        }
        is_fixed.values().any(|&is_fixed| is_fixed)
    })
}
