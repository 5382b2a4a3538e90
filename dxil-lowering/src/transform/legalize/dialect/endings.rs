//! The ops that never return, with which an any-hit shader decides on its hit.

use dxil_ops::{Memory, Table};

use crate::dxil::shader::Shader;
use crate::dxil::target::Stage;
use crate::ir::{Body, Inst, InstId, Module};

pub(super) fn never_returns(module: &Module, table: &Table, body: &Body, inst: InstId) -> bool {
    module.op_call(table, &body[inst]).is_some_and(|call| call.op.memory() == Memory::NoReturn)
}

/// Puts `unreachable` after each such op, where drivers expect it. Says whether there was any.
pub(crate) fn end_after_last_ops(module: &mut Module, shader: &Shader, table: &Table) -> bool {
    let mut changed = false;
    let any_hits = shader.entries.iter().filter(|entry| entry.stage == Stage::AnyHit);
    for function in any_hits.filter_map(|entry| entry.function) {
        module.edit_body(function, |module, body| {
            for block in body.blocks.order.clone() {
                let mut insts = body.blocks[block].insts.iter();
                if let Some(last) = insts.position(|&id| never_returns(module, table, body, id)) {
                    body.blocks[block].insts.truncate(last + 1);
                    body.append(block, Inst::unreachable());
                    changed = true;
                }
            }
        });
    }
    changed
}
