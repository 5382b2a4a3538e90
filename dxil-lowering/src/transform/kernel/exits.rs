//! What never returns on a CPU ends the thread in a shader. Its arguments go with it, so the messages
//! and the formatting of a panic cost nothing.

use dxil_ops::Table;

use crate::error::Result;
use crate::ir::{Editor, Inst, Kind, Module, Outcome, TypeId, Value, rewrite};
use crate::transform::lower::has_rules;
use crate::transform::prune;

pub(super) fn end_threads(module: &mut Module, table: &Table) -> Result<()> {
    module.edit_bodies(|module, _, body| {
        rewrite(module, body, |editor, id| {
            let inst = editor.body[id].clone();
            Ok(match (inst.kind, &inst.operands[..]) {
                // This is what is left of an `invoke`. Nothing unwinds, so its landing pad goes.
                (Kind::Br, &[condition, next, _]) if editor.module.as_int(condition) == Some(1) => {
                    editor.body[id].operands = [next][..].into();
                    Outcome::Keep
                }
                (Kind::Br, &[next]) if is_idle_loop(editor, next) => {
                    trap(editor);
                    editor.emit(Kind::Unreachable, TypeId::VOID, &[]);
                    Outcome::Remove
                }
                _ if never_returns(editor.module, table, &inst) => {
                    trap(editor);
                    match inst.ty {
                        TypeId::VOID => Outcome::Remove,
                        ty => Outcome::Replace(editor.undef(ty)),
                    }
                }
                _ => Outcome::Keep,
            })
        })?;
        prune(body);
        Ok(())
    })
}

fn is_idle_loop(editor: &Editor, next: Value) -> bool {
    next == editor.block.into() && editor.body.blocks[editor.block].insts.is_empty()
}

/// A function that the module defines may write something first, unless it is Rust's own for a panic.
fn never_returns(module: &Module, table: &Table, call: &Inst) -> bool {
    let Kind::Call { callee, attributes } = call.kind else { return false };
    let is_marked = module.has_attribute(callee, "noreturn")
        || module.find_attribute(&module.attributes[attributes].function, "noreturn").is_some();
    is_marked
        && match module.functions[callee].body {
            Some(_) => module.function_name(callee).contains("9panicking"),
            None => !has_rules(module, table, callee),
        }
}

fn trap(editor: &mut Editor) {
    let trap = editor.module.declare("llvm.trap", TypeId::VOID, &[]);
    editor.call(trap, &[]);
}
