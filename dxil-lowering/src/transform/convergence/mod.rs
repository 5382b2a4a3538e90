//! Which lanes run a wave op together.
//!
//! In `if (c) { work(); break; }` the work is outside the loop's cycle, and yet it is for the lanes of
//! one trip. Convergence tokens say so: [`add_tokens`] gives them to IR that has none, and passes
//! keep them. DXIL has only control flow to say it with, so [`obey_tokens`] moves such work into the
//! cycle, and [`hide_exit_flags`] keeps it there in the driver.

mod add;
mod braces;
mod cross_lane;
mod flags;
mod mixing;
mod obey;
mod ties;
mod waterfall;

pub(crate) use add::add_tokens;
pub(crate) use braces::Writing;
pub(super) use cross_lane::CrossLane;
pub(crate) use flags::hide_exit_flags;
pub(crate) use mixing::values_of_several_trips;
pub(crate) use obey::obey_tokens;

use crate::ir::{FunctionId, Inst, InstId, Module, TypeId, Value};

/// The tag of the operand bundle by which a call uses a token.
const BUNDLE: &str = "convergencectrl";

/// The start of the names of the intrinsics that make tokens.
const INTRINSICS: &str = "llvm.experimental.convergence.";

/// Makes the token of the lanes that entered a function together.
const ENTRY: &str = "llvm.experimental.convergence.entry";

/// Makes the token of the lanes that start a trip together. LLVM calls it the loop's heart.
const HEART: &str = "llvm.experimental.convergence.loop";

fn makes_tokens(module: &Module, function: FunctionId) -> bool {
    module.function_name(function).starts_with(INTRINSICS)
        && module.signature(function).result == TypeId::TOKEN
}

fn is_token(module: &Module, inst: &Inst) -> bool {
    inst.callee().is_some_and(|callee| makes_tokens(module, callee))
}

/// The token that says which lanes run `call` together.
pub(super) fn token_of(module: &Module, call: &Inst) -> Option<Value> {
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
fn has_lost_token(module: &Module, call: &Inst) -> bool {
    token_of(module, call).is_some_and(|token| module.is_undef(token))
}

/// The one of `insts` that makes their function's own token.
pub(super) fn entry_token<'a>(
    module: &Module,
    mut insts: impl Iterator<Item = (InstId, &'a Inst)>,
) -> Option<InstId> {
    insts.find(|(_, inst)| module.callee_name(inst) == ENTRY).map(|(id, _)| id)
}
