//! Stack slots that hold values while the control flow changes. Promoting them restores SSA form.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Arena, BlockId, Body, Inst, InstId, Kind, Module, Symbol, TypeId, Value};
use crate::passes::blocks::insert_last;

pub(super) type Slots = FxHashSet<InstId>;

pub(super) fn load(slot: Value, ty: TypeId) -> Inst {
    Inst::new(Kind::Load { align: 0, atomic: None }, ty, &[slot])
}

pub(super) fn store(value: Value, slot: Value) -> Inst {
    Inst::new(Kind::Store { align: 0, atomic: None }, TypeId::VOID, &[value, slot])
}

/// A slot that carries a value of the loop at `header`. Each trip starts by clearing it, or
/// promotion would carry stale values from trip to trip.
pub(super) fn new_slot(
    module: &mut Module,
    body: &mut Body,
    header: BlockId,
    (ty, name): (TypeId, Symbol),
    slots: &mut Slots,
) -> Value {
    let alloca = Inst::new(Kind::Alloca { allocated: ty, align: 0 }, module.pointer_to(ty, 0), &[]);
    let slot = insert_last(body, body.entry(), Inst { name, ..alloca });
    insert_last(body, header, store(module.undef(ty).into(), slot));
    slots.extend(slot.as_inst());
    slot
}

/// Passes a value through a slot wherever the block that defines it no longer `serves` one that uses
/// it. Only the blocks that have their loop's header in `headers` are looked at for definitions.
pub(super) fn spill(
    module: &mut Module,
    body: &mut Body,
    headers: &Arena<BlockId, Option<BlockId>>,
    slots: &mut Slots,
    serves: impl Fn(BlockId, BlockId) -> bool,
) {
    let mut homes = body.insts.table(None);
    for (block, code) in body.blocks.iter() {
        code.insts.iter().for_each(|&id| homes[id] = headers[block].map(|header| (block, header)));
    }
    let (mut spills, mut loads) = (FxHashMap::default(), body.blocks.table(Vec::new()));
    for block in body.blocks.order.clone() {
        for user in body.blocks[block].insts.clone() {
            for position in 0..body[user].operands.len() {
                let operands = &body[user].operands;
                let Some(id) = operands[position].as_inst() else { continue };
                let Some(&Some((home, header))) = homes.get(id) else { continue };
                // A phi uses its value at the end of the block that it names next.
                let edge = (body[user].kind == Kind::Phi).then(|| operands[position + 1]);
                let used_in = edge.and_then(Value::as_block).unwrap_or(block);
                if serves(home, used_in) {
                    continue;
                }
                let Inst { ty, name, .. } = body[id];
                let slot = *spills.entry(id).or_insert_with(|| {
                    let slot = new_slot(module, body, header, (ty, name), slots);
                    insert_last(body, home, store(id.into(), slot));
                    slot
                });
                let reloaded = body.insts.push(load(slot, ty));
                loads[used_in].push(reloaded);
                body[user].operands[position] = reloaded.into();
            }
        }
    }
    for (block, loads) in loads.iter().filter(|(_, loads)| !loads.is_empty()) {
        let start = body.phis(block).len();
        body.blocks[block].insts.splice(start..start, loads.iter().copied());
    }
}
