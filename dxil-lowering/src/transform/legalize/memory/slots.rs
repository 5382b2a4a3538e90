//! Moves each `alloca` whose address is merged with others to the start of its function.
//!
//! In a loop, an `alloca` gives a new slot in each trip, and a phi may still point to an old one.
//! With n such phis, n + 1 slots serve: each trip takes one that no phi points into.

use rustc_hash::{FxHashMap, FxHashSet};

use super::address::is_step;
use crate::error::Result;
use crate::ir::{
    Arena, BinaryOp, Body, CastOp, Cfg, Cost, Dominators, Editor, InstId, IntPredicate, Kind,
    Module, Outcome, TypeId, Value, rewrite,
};
use crate::limits;

/// Says whether it changed anything.
pub(super) fn hoist_slots(module: &mut Module, body: &mut Body) -> Result<bool> {
    let late = late_slots(body);
    if late.is_empty() {
        return Ok(false);
    }
    let mut homes = body.insts.table(body.entry());
    let mut users = body.insts.table(Vec::new());
    for (block, contents) in body.blocks.iter() {
        for &id in &contents.insts {
            homes[id] = block;
            let used = body[id].operands.iter().filter_map(|operand| operand.as_inst());
            used.for_each(|used| users[used].push(id));
        }
    }

    // Only a phi that comes before the slot on every path can be live where the slot is made again.
    let dominators = Dominators::new(&Cfg::new(body));
    let mut keepers: FxHashMap<InstId, Vec<InstId>> = FxHashMap::default();
    for slot in late {
        let mut seen = FxHashSet::default();
        let merges = merges_of(body, &users, slot, &mut seen);
        // A long chain of merges is followed again for each slot that joins it.
        module.spend(body, seen.len() * Cost::PHI_INPUT)?;
        let Some(mut merges) = merges else { continue };
        merges.retain(|&id| {
            body[id].kind == Kind::Phi && dominators.dominates(homes[id], homes[slot])
        });
        if merges.len() >= limits::POINTER_ORIGINS {
            let limit = limits::POINTER_ORIGINS;
            let message = format!("{limit} or more pointers keep this `alloca` for a later trip");
            return Err(module.error(body[slot].origin.span, message));
        }
        keepers.insert(slot, merges);
    }

    let mut hoisted = Vec::new();
    rewrite(module, body, |editor, id| {
        let Some(keepers) = keepers.get(&id) else { return Ok(Outcome::Keep) };
        let mut new_slot = |editor: &mut Editor| {
            hoisted.push(editor.body.insts.push(editor.body[id].clone()));
            Value::from(hoisted[hoisted.len() - 1])
        };
        let mut free = new_slot(editor);
        for _ in keepers {
            let slot = new_slot(editor);
            let is_taken = any_points_into(editor, keepers, slot);
            free = editor.select(is_taken, free, slot);
        }
        Ok(Outcome::Replace(free))
    })?;
    let entry = body.entry();
    body.blocks[entry].insts.splice(..0, hoisted);
    Ok(!keepers.is_empty())
}

/// The `alloca`s of constant size outside the entry block.
pub(super) fn late_slots(body: &Body) -> Vec<InstId> {
    let is_slot = |&id: &InstId| {
        matches!(body[id].kind, Kind::Alloca { .. })
            && body[id].operands.iter().all(|count| count.as_const().is_some())
    };
    let later_blocks = body.blocks.iter().skip(1);
    later_blocks.flat_map(|(_, block)| &block.insts).copied().filter(is_slot).collect()
}

/// The phis and selects that the address of `slot` reaches. `None` if there are none, or while the
/// address is kept in memory or in a composite, from where it may reach more.
fn merges_of(
    body: &Body,
    users: &Arena<InstId, Vec<InstId>>,
    slot: InstId,
    seen: &mut FxHashSet<InstId>,
) -> Option<Vec<InstId>> {
    let mut pending = vec![slot];
    let mut merges = Vec::new();
    while let Some(pointer) = pending.pop() {
        for &user in &users[pointer] {
            match body[user].kind {
                Kind::Store { .. } if body[user].operands[0] == pointer.into() => return None,
                Kind::InsertValue | Kind::InsertElement => return None,
                _ if !seen.insert(user) => {}
                Kind::Phi | Kind::Select => {
                    merges.push(user);
                    pending.push(user);
                }
                kind if is_step(kind) => pending.push(user),
                _ => {}
            }
        }
    }
    (!merges.is_empty()).then_some(merges)
}

fn any_points_into(editor: &mut Editor, pointers: &[InstId], slot: Value) -> Value {
    // No variable is larger, and pointers into other variables compare alike with both ends.
    let reach = limits::VARIABLE_BYTES as i64;
    let first = editor.advance_bytes(slot, -reach);
    let last = editor.advance_bytes(slot, reach);

    let mut any = editor.int(TypeId::I1, false);
    for &pointer in pointers {
        let pointer = editor.cast(CastOp::AddrSpace, pointer.into(), editor.type_of(slot));
        let from_first = editor.icmp(IntPredicate::Uge, pointer, first);
        let to_last = editor.icmp(IntPredicate::Ule, pointer, last);
        let is_within = editor.binary(BinaryOp::And, from_first, to_last);
        any = editor.binary(BinaryOp::Or, any, is_within);
    }
    any
}
