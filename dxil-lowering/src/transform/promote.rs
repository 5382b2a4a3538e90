//! Turns stack slots that are only loaded and stored whole into SSA values.

use super::blocks::prune;
use super::effects::is_debug;
use crate::error::Result;
use crate::ir::{
    Arena, Body, DefsAndUses, Dominators, Flags, InstId, Kind, Module, Replacements, SsaBuilder,
    TypeId,
};
use crate::limits;

pub(crate) fn promote(module: &mut Module) -> Result<()> {
    module.edit_bodies(|module, _, body| promote_all(module, body).map(drop))
}

/// Says whether any slot has gone.
pub(super) fn promote_all(module: &mut Module, body: &mut Body) -> Result<bool> {
    let mut changed = false;
    for _ in 0..limits::NESTING {
        let slots = Slots::find(module, body, |_| true);
        changed |= !slots.all.is_empty();

        // A slot whose address was kept in another is free to go once that one has gone.
        let may_free_others = slots.all.iter().any(|slot| module.types.space(slot.ty).is_some());
        slots.promote(module, body)?;
        if !may_free_others {
            break;
        }
    }
    Ok(changed)
}

/// Promotes those of the allocas that `pick` takes and that can be.
pub(super) fn promote_slots(
    module: &mut Module,
    body: &mut Body,
    pick: impl Fn(InstId) -> bool,
) -> Result<()> {
    Slots::find(module, body, pick).promote(module, body)
}

struct Slot {
    alloca: InstId,
    ty: TypeId,
    accesses: DefsAndUses,
}

/// The allocas whose address serves only to load and store them at their type.
#[derive(Default)]
struct Slots {
    all: Vec<Slot>,
    /// Positions in `all`.
    numbers: Arena<InstId, Option<u32>>,
}

impl Slots {
    fn find(module: &Module, body: &Body, pick: impl Fn(InstId) -> bool) -> Self {
        let mut types = Arena::<InstId, Option<TypeId>>::default();
        for (id, inst) in body.iter() {
            if let Kind::Alloca { allocated, .. } = inst.kind
                && inst.operands.is_empty()
                && body.is_in_scope(id)
                && pick(id)
            {
                *types.slot(id) = Some(allocated);
            }
        }
        if types.len() == 0 {
            return Self::default();
        }

        for (_, inst) in body.iter() {
            for (position, operand) in inst.operands.iter().enumerate() {
                let Some(alloca) = operand.as_inst() else { continue };
                let Some(&Some(ty)) = types.get(alloca) else { continue };
                let accessed = match (inst.kind, position) {
                    _ if inst.flags.contains(Flags::VOLATILE) => None,
                    (Kind::Load { .. }, 0) => Some(inst.ty),
                    (Kind::Store { .. }, 1) => Some(module.type_of(body, inst.operands[0])),
                    _ if is_debug(module, inst) => continue,
                    _ if module.callee_name(inst).starts_with("llvm.lifetime.") => continue,
                    _ => None,
                };
                types[alloca] = accessed.filter(|&accessed| accessed == ty);
            }
        }

        let mut slots = Self { all: Vec::new(), numbers: body.insts.table(None) };
        for (alloca, ty) in types.iter().filter_map(|(id, &ty)| Some((id, ty?))) {
            slots.numbers[alloca] = Some(slots.all.len() as u32);
            slots.all.push(Slot { alloca, ty, accesses: DefsAndUses::default() });
        }
        slots
    }

    fn promote(mut self, module: &mut Module, body: &mut Body) -> Result<()> {
        if self.all.is_empty() {
            return Ok(());
        }
        let cfg = prune(body);
        let dominators = cfg.dominators();
        let mut replacements = self.take_accesses(body, dominators);

        let mut ssa = SsaBuilder::new(body, &cfg, dominators);
        for Slot { alloca, accesses, .. } in &self.all {
            ssa.add(module, body, *alloca, accesses, &mut replacements)
                .map_err(|error| error.at(module.source.as_ref(), body[*alloca].origin.span))?;
        }
        ssa.finish(body);
        replacements.apply(body);
        Ok(())
    }

    /// Removes the slots and all that uses them, and resolves the loads that need no other block.
    fn take_accesses(&mut self, body: &mut Body, dominators: &Dominators) -> Replacements {
        let mut replacements = Replacements::default();
        for &block in &dominators.preorder {
            body.blocks[block].insts.retain(|&id| {
                let inst = &body.insts[id];
                let mut operands = inst.operands.iter();
                let Some(number) = operands.find_map(|used| self.numbers[used.as_inst()?]) else {
                    return self.numbers[id].is_none();
                };
                let DefsAndUses { defs, uses } = &mut self.all[number as usize].accesses;
                match (inst.kind, defs.last_mut().filter(|(stored_in, _)| *stored_in == block)) {
                    (Kind::Load { .. }, Some((_, value))) => replacements.insert(id, *value),
                    (Kind::Load { .. }, None) => uses.push((id, block)),
                    (Kind::Store { .. }, Some((_, value))) => *value = inst.operands[0],
                    (Kind::Store { .. }, None) => defs.push((block, inst.operands[0])),
                    _ => {}
                }
                false
            });
        }
        replacements
    }
}
