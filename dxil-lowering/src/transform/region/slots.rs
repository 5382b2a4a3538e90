//! Stack slots that hold values while the control flow changes. Promoting them restores SSA form.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Arena, BlockId, Body, Inst, InstId, Kind, Module, Symbol, TypeId, Value};
use crate::limits;
use crate::transform::blocks::insert_last;
use crate::transform::effects::{Effects, Traits};

pub(super) struct Slots<'a> {
    pub allocas: FxHashSet<InstId>,
    /// Says which values need no slot, as they can be computed again.
    pub effects: &'a Effects,
}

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
    slots.allocas.extend(slot.as_inst());
    slot
}

/// Whether `ty` is an integer or floating-point type, or a vector of one. DXIL has no other phis.
pub(in crate::transform) fn is_number(module: &Module, ty: TypeId) -> bool {
    module.types.bits(module.types.scalar(ty)).is_some()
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
    let prologues = body.blocks.table(Vec::new());
    let (spills, stand_ins) = Default::default();
    let users: Vec<_> =
        body.blocks.iter().map(|(block, code)| (block, code.insts.clone())).collect();
    let mut spiller = Spiller { module, body, slots, homes, serves, spills, stand_ins, prologues };
    for (block, users) in users {
        users.into_iter().for_each(|user| spiller.update_operands(user, block, 0));
    }
    for (block, prologue) in spiller.prologues.iter().filter(|(_, insts)| !insts.is_empty()) {
        let start = spiller.body.phis(block).len();
        spiller.body.blocks[block].insts.splice(start..start, prologue.iter().copied());
    }
}

struct Spiller<'a, 'b, F> {
    module: &'a mut Module,
    body: &'a mut Body,
    slots: &'a mut Slots<'b>,
    /// The block of each definition, and the header of its loop.
    homes: Arena<InstId, Option<(BlockId, BlockId)>>,
    serves: F,
    spills: FxHashMap<InstId, Value>,
    /// What stands for a definition in a block that it does not serve.
    stand_ins: FxHashMap<(InstId, BlockId), InstId>,
    /// Those stand-ins, which go at the start of each block.
    prologues: Arena<BlockId, Vec<InstId>>,
}

impl<F: Fn(BlockId, BlockId) -> bool> Spiller<'_, '_, F> {
    fn update_operands(&mut self, user: InstId, block: BlockId, depth: usize) {
        for position in 0..self.body[user].operands.len() {
            let Inst { kind, ref operands, .. } = self.body[user];
            let Some(id) = operands[position].as_inst() else { continue };
            let Some(&Some((home, header))) = self.homes.get(id) else { continue };
            // A phi uses its value at the end of the block that it names next.
            let edge = (kind == Kind::Phi).then(|| operands[position + 1]);
            let used_in = edge.and_then(Value::as_block).unwrap_or(block);
            if (self.serves)(home, used_in) {
                continue;
            }
            if !self.stand_ins.contains_key(&(id, used_in)) {
                let stand_in = if depth < limits::NESTING && self.is_made_again(id) {
                    let copy = self.body.insts.push(self.body[id].clone());
                    self.update_operands(copy, used_in, depth + 1);
                    copy
                } else {
                    self.reload(id, home, header)
                };
                self.prologues[used_in].push(stand_in);
                self.stand_ins.insert((id, used_in), stand_in);
            }
            self.body[user].operands[position] = self.stand_ins[&(id, used_in)].into();
        }
    }

    /// A handle or pointer should not pass a phi, so the numbers that it is made from do instead.
    fn is_made_again(&self, id: InstId) -> bool {
        let module = &*self.module;
        let inst = &self.body[id];
        // A library's handles start with a load of their resource.
        let loads_constant = matches!(inst.kind, Kind::Load { .. })
            && module.as_global(inst.operands[0]).is_some_and(|at| module.globals[at].constant);
        !is_number(module, inst.ty)
            && (loads_constant || self.slots.effects.of(module, inst).contains(Traits::PURE))
    }

    fn reload(&mut self, id: InstId, home: BlockId, header: BlockId) -> InstId {
        let Inst { ty, name, .. } = self.body[id];
        let slot = *self.spills.entry(id).or_insert_with(|| {
            let slot = new_slot(self.module, self.body, header, (ty, name), self.slots);
            insert_last(self.body, home, store(id.into(), slot));
            slot
        });
        self.body.insts.push(load(slot, ty))
    }
}
