//! Stack slots that hold values while the control flow changes. Promoting them restores SSA form.

use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::insert_last;
use super::effects::{Effects, Traits};
use super::promote::promote_slots;
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, Inst, InstId, Kind, Module, Symbol, TypeId, Value};
use crate::limits;

pub(super) struct Slots<'a> {
    allocas: FxHashSet<InstId>,
    /// Says which values need no slot, as they can be computed again.
    effects: &'a Effects,
}

impl<'a> Slots<'a> {
    pub fn new(effects: &'a Effects) -> Self {
        Self { allocas: FxHashSet::default(), effects }
    }

    /// A slot that carries a value of the loops at `headers`. Each trip starts by clearing it, or
    /// promotion would carry stale values from trip to trip.
    pub fn add(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        headers: &[BlockId],
        ty: TypeId,
        name: Symbol,
    ) -> Value {
        let kind = Kind::Alloca { allocated: ty, align: 0 };
        let alloca = Inst { name, ..Inst::new(kind, module.pointer_to(ty, 0), &[]) };
        let slot = insert_last(body, body.entry(), alloca);
        for &header in headers {
            insert_last(body, header, store(module.undef(ty).into(), slot));
        }
        self.allocas.extend(slot.as_inst());
        slot
    }

    /// Turns the slots back into values.
    pub fn promote(self, module: &mut Module, body: &mut Body) -> Result<()> {
        promote_slots(module, body, |alloca| self.allocas.contains(&alloca))
    }
}

pub(super) fn load(slot: Value, ty: TypeId) -> Inst {
    Inst::new(Kind::Load { align: 0, atomic: None }, ty, &[slot])
}

pub(super) fn store(value: Value, slot: Value) -> Inst {
    Inst::new(Kind::Store { align: 0, atomic: None }, TypeId::VOID, &[value, slot])
}

/// Whether `ty` is an integer or floating-point type, or a vector of one. DXIL has no other phis.
pub(super) fn is_number(module: &Module, ty: TypeId) -> bool {
    module.types.bits(module.types.scalar(ty)).is_some()
}

/// Where `user`, which is in `block`, needs its operand. A phi does in the block that it names next.
pub(super) fn block_of_use(user: &Inst, position: usize, block: BlockId) -> BlockId {
    let edge = (user.kind == Kind::Phi).then(|| user.operands[position + 1]);
    edge.and_then(Value::as_block).unwrap_or(block)
}

/// Passes a value through a slot wherever the block that defines it no longer `serves` one that uses
/// it. `headers` gives those of the loops around a block.
pub(super) fn spill(
    module: &mut Module,
    body: &mut Body,
    slots: &mut Slots,
    headers: impl Fn(BlockId) -> Vec<BlockId>,
    serves: impl Fn(BlockId, BlockId) -> bool,
) {
    let mut homes = body.insts.table(None);
    for (block, code) in body.blocks.iter() {
        code.insts.iter().for_each(|&id| homes[id] = Some(block));
    }
    let headers = &headers;
    let prologues = body.blocks.table(Vec::new());
    let (spills, stand_ins) = Default::default();
    let users: Vec<_> =
        body.blocks.iter().map(|(block, code)| (block, code.insts.clone())).collect();
    let mut spiller =
        Spiller { module, body, slots, homes, headers, serves, spills, stand_ins, prologues };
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
    /// The block of each definition.
    homes: Arena<InstId, Option<BlockId>>,
    headers: &'a dyn Fn(BlockId) -> Vec<BlockId>,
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
            let Some(id) = self.body[user].operands[position].as_inst() else { continue };
            let Some(&Some(home)) = self.homes.get(id) else { continue };
            let used_in = block_of_use(&self.body[user], position, block);
            if (self.serves)(home, used_in) {
                continue;
            }
            // The struct that an op gives cannot pass a phi, so its member does.
            if self.body[user].kind == Kind::ExtractValue && !self.is_made_again(id) {
                let member = insert_last(self.body, home, self.body[user].clone());
                self.body[user] = self.reload(member.as_inst().unwrap_or(id), home);
                return;
            }
            if !self.stand_ins.contains_key(&(id, used_in)) {
                let stand_in = if depth < limits::NESTING && self.is_made_again(id) {
                    let copy = self.body.insts.push(self.body[id].clone());
                    self.update_operands(copy, used_in, depth + 1);
                    copy
                } else {
                    let reload = self.reload(id, home);
                    self.body.insts.push(reload)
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

    fn reload(&mut self, id: InstId, home: BlockId) -> Inst {
        let Inst { ty, name, .. } = self.body[id];
        let slot = *self.spills.entry(id).or_insert_with(|| {
            let slot = self.slots.add(self.module, self.body, &(self.headers)(home), ty, name);
            insert_last(self.body, home, store(id.into(), slot));
            slot
        });
        load(slot, ty)
    }
}
