//! How closely a device must follow floating-point code: fast or precise, and what of subnormal numbers.

use crate::ir::{Attribute, Body, Flags, FunctionId, Inst, InstId, Module, TypeId};

/// The flags that together allow what 3.7's `fast` does. HLSL sets no `contract`.
pub(super) const UNSAFE_ALGEBRA: Flags =
    Flags::FAST.difference(Flags::CONTRACT).difference(Flags::AFN);

pub(super) const DENORMAL_MODE: &str = "fp32-denorm-mode";

pub(crate) fn is_fast(inst: &Inst) -> bool {
    inst.flags.contains(UNSAFE_ALGEBRA)
}

/// Takes the flags off a call, which has none in 3.7: an op there is fast unless it is marked.
pub(super) fn mark_if_precise(
    module: &mut Module,
    body: &mut Body,
    id: InstId,
    native_16_bits: bool,
) {
    let call = &body[id];
    let scalar = |ty| module.types.scalar(ty);
    // Minimum precision never is exact.
    let is_exact = |ty| native_16_bits || !matches!(scalar(ty), TypeId::HALF | TypeId::I16);
    let is_precise = scalar(call.ty).is_float()
        && !is_fast(call)
        && call.callee().is_some_and(|callee| module.is_op_function(callee))
        && is_exact(call.ty)
        && call.operands.iter().all(|&operand| is_exact(module.type_of(body, operand)));

    body[id].flags = Flags::empty();
    if is_precise {
        module.mark(&mut body[id], "dx.precise");
    }
}

/// DXIL's attribute for the way that `function` says to treat subnormal `float`s.
///
/// LLVM gives a mode for results and one for operands. Results only may be flushed, whereas operands
/// must, so theirs decides.
pub(super) fn denormal_mode(module: &mut Module, function: FunctionId) -> Option<Attribute> {
    let text = |name| module.attribute_text(function, name);
    // LLVM 23 has `denormal_fpenv(results|operands, float: results|operands)`.
    let modes =
        text("denormal_fpenv").or(text("denormal-fp-math-f32")).or(text("denormal-fp-math"));
    let mode = match modes?.rsplit([',', '|', ':']).next()?.trim() {
        "preserve-sign" | "preservesign" | "positive-zero" | "positivezero" => "ftz",
        "ieee" => "preserve",
        _ => return None,
    };
    Some(Attribute::String(module.symbol(DENORMAL_MODE), module.symbol(mode)))
}
