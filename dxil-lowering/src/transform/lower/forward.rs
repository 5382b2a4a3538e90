//! Lets the users of a lowered call go straight to the op, past what was built to match the
//! intrinsic's result type. Instructions from `first_new` on are those that lowering made.

use dxil_ops::Table;
use dxil_ops::model::Eval;

use crate::ir::{Body, CastOp, Editor, Inst, InstId, Kind, Outcome, Value};

/// The instruction that computes `value`, if lowering made it.
fn made(body: &Body, value: Value, first_new: InstId) -> Option<&Inst> {
    value.as_inst().filter(|&id| id >= first_new).map(|id| &body[id])
}

pub(crate) fn look_through(editor: &mut Editor, id: InstId, first_new: InstId) -> Outcome {
    let body = &*editor.body;
    let made = |value| made(body, value, first_new);
    let inst = &body[id];
    match (inst.kind, &inst.operands[..]) {
        (Kind::ExtractValue | Kind::ExtractElement, &[whole, index])
            if index.as_const().is_some() =>
        {
            let is_insert = |inst: &&Inst| {
                matches!(inst.kind, Kind::InsertValue | Kind::InsertElement)
                    && matches!(inst.operands[..], [_, _, index] if index.as_const().is_some())
            };
            let inserts = std::iter::successors(made(whole).filter(is_insert), |insert| {
                made(insert.operands[0]).filter(is_insert)
            });
            let position = |index: Value| editor.module.as_int(index);
            let is_wanted = |insert: &&Inst| position(insert.operands[2]) == position(index);
            // The search stops short, so that reading every lane of a long vector stays linear.
            let Some(insert) = inserts.take(16).find(is_wanted) else {
                return Outcome::Keep;
            };
            match made(insert.operands[1]).filter(|member| member.kind == Kind::ExtractValue) {
                // The user keeps its name and its place in the order.
                Some(member) => {
                    let kind = member.kind;
                    let operands = member.operands.clone();
                    (editor.body[id].kind, editor.body[id].operands) = (kind, operands);
                }
                None => return Outcome::Replace(insert.operands[1]),
            }
            Outcome::Keep
        }
        _ => Outcome::Keep,
    }
}

/// The count of bits that was cast to the intrinsic's type, if `id` casts it back.
pub(super) fn count_cast_back(
    editor: &Editor,
    table: &Table,
    id: InstId,
    first_new: InstId,
) -> Option<Value> {
    let inst = &editor.body[id];
    let Kind::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::SExt) = inst.kind else { return None };
    let cast = made(editor.body, inst.operands[0], first_new)?;
    let (Kind::Cast(_), &[count]) = (cast.kind, &cast.operands[..]) else { return None };

    let call = made(editor.body, count, first_new).filter(|call| call.ty == inst.ty)?;
    let counts = editor.module.op_call(table, call)?.op.eval() == Some(Eval::CountBits);
    (counts && editor.module.types.bits(cast.ty) >= Some(8)).then_some(count)
}

/// Whether lowering may have built `inst` around a result, so that it can go if nothing uses it.
pub(crate) fn is_wrapping(id: InstId, inst: &Inst, first_new: InstId) -> bool {
    use Kind::*;
    id >= first_new
        && matches!(
            inst.kind,
            Cast(_) | ExtractValue | ExtractElement | InsertValue | InsertElement
        )
}
