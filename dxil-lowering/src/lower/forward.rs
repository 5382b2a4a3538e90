//! Lets the users of a lowered call go straight to the op, past what was built to match the
//! intrinsic's result type. Instructions from `first_new` on are those that lowering made.

use dxil_ops::OpCode;

use crate::ir::{Body, CastOp, Editor, Inst, InstId, Kind, Outcome, Value};

pub(crate) fn look_through(editor: &mut Editor, id: InstId, first_new: InstId) -> Outcome {
    let body = &*editor.body;
    let made = |value: Value| value.as_inst().filter(|&id| id >= first_new).map(|id| &body[id]);
    let inst = &body[id];
    match (inst.kind, &inst.operands[..]) {
        (Kind::ExtractValue | Kind::ExtractElement, &[whole, index @ Value::Const(_)]) => {
            let is_insert = |inst: &&Inst| {
                matches!(inst.kind, Kind::InsertValue | Kind::InsertElement)
                    && matches!(inst.operands[..], [_, _, Value::Const(_)])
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
                    let (kind, operands) = (member.kind, member.operands.clone());
                    (editor.body[id].kind, editor.body[id].operands) = (kind, operands);
                }
                None => return Outcome::Replace(insert.operands[1]),
            }
            Outcome::Keep
        }
        // A count of bits that was cast to the intrinsic's type, and is now cast back.
        (Kind::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::SExt), &[value]) => {
            let cast = made(value).filter(|cast| matches!(cast.kind, Kind::Cast(_)));
            let is_count = |&count: &Value| {
                let call = made(count).filter(|call| call.ty == inst.ty);
                call.and_then(|call| editor.module.opcode(call)) == Some(OpCode::Countbits.into())
                    && editor.module.types.bits(editor.type_of(value)) >= Some(8)
            };
            cast.map(|cast| cast.operands[0])
                .filter(is_count)
                .map_or(Outcome::Keep, Outcome::Replace)
        }
        _ => Outcome::Keep,
    }
}

/// Removes what lowering built around results, and nothing uses.
pub(crate) fn remove_leftovers(body: &mut Body, first_new: InstId) {
    if body.insts.get(first_new).is_none() {
        return;
    }
    let mut uses = body.use_counts();
    let is_left_over = |id: InstId, inst: &Inst, uses: u32| {
        id >= first_new
            && uses == 0
            && matches!(
                inst.kind,
                Kind::Cast(_) | Kind::ExtractValue | Kind::InsertValue | Kind::InsertElement
            )
    };
    // Each new instruction comes after its new operands, so one pass backwards finds them all.
    for id in body.insts.ids().rev().take_while(|&id| id >= first_new) {
        if is_left_over(id, &body[id], uses[id]) {
            body[id]
                .operands
                .iter()
                .filter_map(|value| value.as_inst())
                .for_each(|used| uses[used] -= 1);
        }
    }
    body.retain(|id, inst| !is_left_over(id, inst, uses[id]));
}
