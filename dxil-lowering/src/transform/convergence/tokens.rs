//! The intrinsics that make convergence tokens, and the operand bundle by which calls use them.

use crate::ir::{FunctionId, Inst, InstId, Module, TypeId, Value};

/// The tag of the operand bundle by which a call uses a token.
pub(super) const BUNDLE: &str = "convergencectrl";

/// The start of the names of the intrinsics that make tokens.
const INTRINSICS: &str = "llvm.experimental.convergence.";

/// Makes the token of the lanes that entered a function together.
pub(super) const ENTRY: &str = "llvm.experimental.convergence.entry";

/// Makes the token of the lanes that start a trip together. LLVM calls it the loop's heart.
pub(super) const HEART: &str = "llvm.experimental.convergence.loop";

pub(super) fn makes_tokens(module: &Module, function: FunctionId) -> bool {
    module.function_name(function).starts_with(INTRINSICS)
        && module.signature(function).result == TypeId::TOKEN
}

pub(in crate::transform) fn has_tokens(module: &Module) -> bool {
    module.functions.order.iter().any(|&function| makes_tokens(module, function))
}

pub(super) fn is_token(module: &Module, inst: &Inst) -> bool {
    inst.callee().is_some_and(|callee| makes_tokens(module, callee))
}

/// The token that says which lanes run `call` together.
pub(in crate::transform) fn token_of(module: &Module, call: &Inst) -> Option<Value> {
    let mut position = call.args().len();
    for &(tag, count) in call.bundles() {
        if module.text(tag) == BUNDLE && count > 0 {
            return Some(call.operands[position]);
        }
        position += count as usize;
    }
    None
}

/// Whether an optimiser has deleted the loop whose token `call` used.
pub(super) fn has_lost_token(module: &Module, call: &Inst) -> bool {
    token_of(module, call).is_some_and(|token| module.is_undef(token))
}

/// The one of `insts` that makes their function's own token.
pub(in crate::transform) fn entry_token<'a>(
    module: &Module,
    mut insts: impl Iterator<Item = (InstId, &'a Inst)>,
) -> Option<InstId> {
    insts.find(|(_, inst)| module.callee_name(inst) == ENTRY).map(|(id, _)| id)
}
