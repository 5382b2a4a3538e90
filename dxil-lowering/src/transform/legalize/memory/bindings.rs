//! An optimiser may merge the calls that bind two resources into one whose register is a phi or a
//! select. This takes them apart again, into a choice between handles.

use crate::error::Result;
use crate::ir::{
    BINDING_INDEX, BinaryOp, Body, Editor, Inst, IntPredicate, Intrinsic, Kind, Module, Operands,
    Outcome, TypeId, Value, rewrite,
};
use crate::limits;

/// Says whether it changed anything.
pub(super) fn separate_bindings(module: &mut Module, body: &mut Body) -> Result<bool> {
    let mut changed = false;
    rewrite(module, body, |editor, id| {
        let call = &editor.body[id];
        if !Intrinsic::called_by(editor.module, call).is_some_and(Intrinsic::binds)
            || !is_merged(call)
        {
            return Ok(Outcome::Keep);
        }
        let call = call.clone();
        let mut chosen = None;
        for operands in alternatives(editor.body, call.args()).into_iter().flatten() {
            let handle = editor.emit(call.kind, call.ty, &operands);
            let is_this = same_binding(editor, &operands, &call.operands);
            chosen = Some(chosen.map_or(handle, |other| editor.select(is_this, handle, other)));
        }
        changed |= chosen.is_some();
        Ok(chosen.map_or(Outcome::Keep, Outcome::Replace))
    })?;
    Ok(changed)
}

/// Whether a call that binds a resource may stand for several.
pub(super) fn is_merged(binding: &Inst) -> bool {
    first_variable(binding.args()).is_some()
}

/// The first operand that should be constant and is not.
fn first_variable(operands: &[Value]) -> Option<Value> {
    let fixed = operands.iter().enumerate().filter(|&(position, _)| position != BINDING_INDEX);
    fixed.map(|(_, &operand)| operand).find(|operand| operand.as_const().is_none())
}

/// The constant operand lists that `operands` can stand for, if all paths lead to one.
fn alternatives(body: &Body, operands: &[Value]) -> Option<Vec<Operands>> {
    let mut seen = vec![Operands::from_slice(operands)];
    let mut next = 0;
    while let Some(operands) = seen.get(next).cloned() {
        next += 1;
        let Some(variable) = first_variable(&operands) else { continue };
        let merge = body.definition(variable)?;
        // What decides between the ways: a select's condition and position, or a phi's block.
        let ways = |merge: &Inst| -> Vec<((Value, usize), Value)> {
            match merge.kind {
                Kind::Select => {
                    [1, 2].map(|way| ((merge.operands[0], way), merge.operands[way])).into()
                }
                Kind::Phi => {
                    merge.incoming().map(|(value, block)| ((block.into(), 0), value)).collect()
                }
                _ => Vec::new(),
            }
        };
        let ways_here = ways(merge);
        if ways_here.is_empty() || seen.len() + ways_here.len() > limits::POINTER_ORIGINS {
            return None;
        }
        for (way, _) in ways_here {
            let follow = |operand: Value| {
                ways(body.definition(operand)?).into_iter().find(|&(other, _)| other == way)
            };
            let mut taken: Operands = operands
                .iter()
                .map(|&operand| follow(operand).map_or(operand, |(_, value)| value))
                .collect();
            taken[BINDING_INDEX] = operands[BINDING_INDEX];
            if !seen.contains(&taken) {
                seen.push(taken);
            }
        }
    }
    seen.retain(|operands| first_variable(operands).is_none());
    Some(seen)
}

fn same_binding(editor: &mut Editor, constants: &[Value], merged: &[Value]) -> Value {
    let mut same = editor.int(TypeId::I1, true);
    for (&constant, &merged) in constants.iter().zip(merged).take(BINDING_INDEX) {
        let equal = editor.icmp(IntPredicate::Eq, merged, constant);
        same = editor.binary(BinaryOp::And, same, equal);
    }
    same
}
