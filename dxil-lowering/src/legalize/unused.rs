//! Removes what would otherwise look like a use of a variable or a resource.

use super::{Intrinsic, is_reference};
use crate::ir::{Body, Inst, InstId, Module};

/// Removes the calls that only inform an optimiser or a debugger about memory.
pub(crate) fn remove_hints(module: &mut Module) {
    for function in module.functions.order.clone() {
        module.edit_body(function, |module, body| {
            let insts = body
                .iter()
                .filter(|(_, inst)| Intrinsic::called_by(module, inst) == Some(Intrinsic::Hint));
            let mentions_memory = |inst: &Inst| {
                inst.operands
                    .iter()
                    .any(|&operand| is_reference(module, module.type_of(body, operand)))
            };
            let mut is_hint = body.insts.table(false);
            insts.for_each(|(id, inst)| is_hint[id] = mentions_memory(inst));
            body.retain(|id, _| !is_hint[id]);
        });
    }
}

/// Removes the pointers and handles that nothing uses any more, and leaves all else as it is.
pub(super) fn remove_unused_references(module: &Module, body: &mut Body) {
    let is_removable = |inst: &Inst| {
        is_reference(module, inst.ty)
            && (inst.callee().is_none() || Intrinsic::called_by(module, inst).is_some())
    };
    let mut is_live = body.insts.table(false);
    let mut pending: Vec<InstId> =
        body.iter().filter(|(_, inst)| !is_removable(inst)).map(|(id, _)| id).collect();
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut is_live[id], true) {
            pending.extend(
                body[id]
                    .operands
                    .iter()
                    .filter_map(|operand| operand.as_inst())
                    .filter(|&id| !is_live[id]),
            );
        }
    }
    body.retain(|id, _| is_live[id]);
}
