//! Wave ops in the work of an early exit, where the loop stays rolled.
//!
//! The IR has such a block outside the loop, so a driver may run it once for the lanes of all trips.
//! Clang's optimiser also puts code there that followed the loop, so it cannot be moved back in.

use super::braces::Braces;
use super::hints::Hint;
use crate::error::Diagnostic;
use crate::ir::{BlockId, Module};
use crate::options::Options;
use crate::passes::blocks::terminator;
use crate::passes::loops::Loops;

pub(crate) fn warn_of_waves_before_exits(module: &Module, options: &Options) -> Vec<Diagnostic> {
    let mut spans = Vec::new();
    for (_, body) in module.bodies() {
        let waves = |block: BlockId| {
            body.blocks[block].insts.iter().map(|&id| &body[id]).filter(|inst| {
                match module.op_call(options.table, inst) {
                    Some(call) => call.op.flags().contains(&dxil_ops::Flag::Wave),
                    None => module.callee_name(inst).starts_with("llvm.dx.wave."),
                }
            })
        };
        let has_waves = body.blocks.order.iter().any(|&block| waves(block).next().is_some());
        let Some(Ok(loops)) = has_waves.then(|| Loops::new(module, body)) else { continue };
        let asks_to_unroll =
            |&latch: &BlockId| Hint::of(module, terminator(body, latch)).asks_to_unroll();
        for (id, _) in loops.all.iter().filter(|(_, it)| !it.latches.iter().any(asks_to_unroll)) {
            let work = Braces::new(body, &loops, id).early_exit_work(&[], |_| false);
            spans.extend(work.into_iter().flat_map(waves).map(|inst| inst.origin.span));
        }
    }
    spans.sort_unstable();
    spans.dedup();
    let warn = |span| {
        module
            .error(span, "this wave op stands after the exit of a loop, and may see the lanes of all trips")
            .help("if it is for one trip's lanes, mark the loop `[unroll]`, or `break` on a flag that is set after it; and give Clang `-Od`")
            .into_warnings()
    };
    spans.into_iter().flat_map(warn).collect()
}
