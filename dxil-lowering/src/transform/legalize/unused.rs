//! Removes what would otherwise look like a use of a variable or a resource.

use super::{Intrinsic, is_reference};
use crate::ir::{Body, Inst, Module, Value};
use crate::transform::dead_code::remove_unused;

/// Removes the calls that only inform an optimiser or a debugger about memory.
pub(crate) fn remove_hints(module: &mut Module) {
    if !Intrinsic::any_declared(module, |kind| kind == Intrinsic::Hint) {
        return;
    }
    for function in module.functions.order.clone() {
        module.edit_body(function, |module, body| {
            let is_about_memory = |inst: &Inst| {
                let is_pointer = |&value: &Value| is_reference(module, module.type_of(body, value));
                Intrinsic::called_by(module, inst) == Some(Intrinsic::Hint)
                    && inst.operands.iter().any(is_pointer)
            };
            let mut goes = body.insts.table(false);
            body.iter().for_each(|(id, inst)| goes[id] = is_about_memory(inst));
            // `llvm.invariant.start` has a result, which anything might use.
            let staying: Vec<&Inst> =
                body.iter().filter(|&(id, _)| !goes[id]).map(|(_, inst)| inst).collect();
            let used =
                staying.iter().flat_map(|inst| &inst.operands).filter_map(|value| value.as_inst());
            used.for_each(|id| goes[id] = false);
            body.retain(|id, _| !goes[id]);
        });
    }
}

/// Removes the pointers and handles that nothing uses any more, and leaves all else as it is.
pub(super) fn remove_unused_references(module: &Module, body: &mut Body) {
    remove_unused(body, |_, inst| is_plain_reference(module, inst));
}

/// Whether `inst` does no more than to give a pointer or a handle.
pub(super) fn is_plain_reference(module: &Module, inst: &Inst) -> bool {
    is_reference(module, inst.ty)
        && (inst.callee().is_none() || Intrinsic::called_by(module, inst).is_some())
}
