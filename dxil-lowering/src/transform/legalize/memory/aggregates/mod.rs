//! A builder's arrays and structs, once its calls are inlined. Each of its pointers goes from a whole
//! to a member, so types can be trusted here, as they cannot be in an optimiser's IR.
//!
//! - A struct variable becomes one for each field, so that an index into one field spreads no other.
//! - A value that is long, or has an index that varies, is kept in memory: where it was loaded from if
//!   that stays as it is, and else in a variable of its own. Long copies become loops.
//! - Accesses through a pointer into a buffer become ops.

mod forward;
mod lifetimes;
mod object;
mod survey;

use dxil_ops::Table;
use rustc_hash::{FxHashMap, FxHashSet};

use self::lifetimes::Lifetimes;
use self::object::{Memory, Object};
use self::survey::Survey;
use super::uses::Variable;
use crate::dxil::target::Target;
use crate::error::{Error, Result};
use crate::ir::{
    Body, CastOp, Editor, FunctionId, Inst, InstId, Kind, Module, Outcome, TypeId, Value, rewrite,
};
use crate::transform::blocks::{insert_last, prune};
use crate::transform::markers::{Marker, Markers};

/// It removes all markers but [`Marker::Precise`].
pub(crate) fn lower_aggregates(
    module: &mut Module,
    markers: &mut Markers,
    target: Target,
    table: &Table,
) -> Result<()> {
    let layout = module.layout();
    module.edit_bodies(|module, _, body| {
        prune(body);
        forward::forward_locals(module, body, &layout, markers)
    })?;
    let survey = Survey::new(module, &layout, markers);
    let mut memory = Memory::new(&layout, markers, target);

    let mut globals = FxHashMap::default();
    for id in module.globals.order.clone() {
        let global = &module.globals[id];
        if global.initializer.is_some() && survey.splits(module, Variable::Global(id), global.ty) {
            let object = memory.global(global);
            globals.insert(module.global_address(id).into(), object);
        }
    }

    module.edit_bodies(|module, function, body| {
        demote_phis(module, body, &survey);
        let mut lowering = Lowering {
            function,
            markers,
            survey: &survey,
            lifetimes: Lifetimes::new(module, function, body, &survey, table),
            memory: &mut memory,
            globals: &globals,
            objects: FxHashMap::default(),
            owners: FxHashSet::default(),
        };
        let mut params = 0..body.params.len() as u32;
        rewrite(module, body, |editor, id| {
            params.try_for_each(|position| lowering.spill(editor, Value::arg(position)))?;
            lowering.lower(editor, id)
        })?;
        let entry = body.entry();
        body.blocks[entry].insts.splice(..0, memory.allocas.drain(..));
        Ok(())
    })
}

/// Gives each phi of a kept type a variable, which its predecessors store to.
fn demote_phis(module: &mut Module, body: &mut Body, survey: &Survey) {
    let mut allocas = Vec::new();
    for block in body.blocks.order.clone() {
        let phis = body.phis(block).iter().copied();
        let phis: Vec<InstId> = phis.filter(|&phi| survey.keeps(module, body[phi].ty)).collect();
        for &phi in &phis {
            let Inst { ty, origin, .. } = body[phi];
            let placed =
                |kind, ty, operands: &[Value]| Inst { origin, ..Inst::new(kind, ty, operands) };
            let kind = Kind::Alloca { allocated: ty, align: 0 };
            let slot = body.insts.push(placed(kind, module.pointer_to(ty, 0), &[]));
            allocas.push(slot);

            for (value, from) in body[phi].incoming().collect::<Vec<_>>() {
                let kind = Kind::Store { align: 0, atomic: None };
                insert_last(body, from, placed(kind, TypeId::VOID, &[value, slot.into()]));
            }
            body[phi] = placed(Kind::Load { align: 0, atomic: None }, ty, &[slot.into()]);
        }
        if !phis.is_empty() {
            body.blocks[block].insts.sort_by_key(|&id| body.insts[id].kind != Kind::Phi);
        }
    }
    let entry = body.entry();
    body.blocks[entry].insts.splice(..0, allocas);
}

struct Lowering<'a, 'b> {
    function: FunctionId,
    markers: &'a Markers,
    survey: &'a Survey<'a>,
    lifetimes: Lifetimes,
    memory: &'a mut Memory<'b>,
    /// By its address, each global that is split.
    globals: &'a FxHashMap<Value, Object>,
    /// Where each value of a kept type lies, and what each pointer that is gone pointed to.
    objects: FxHashMap<Value, Object>,
    /// The values that lie in a variable of their own.
    owners: FxHashSet<Value>,
}

impl Lowering<'_, '_> {
    fn lower(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let inst = editor.body[id].clone();
        let operands = &inst.operands[..];
        let is_kept = self.survey.keeps(editor.module, inst.ty);
        let first = operands.first().and_then(|&first| self.object(editor, first));

        let object = match (inst.kind, self.markers.of(&inst), first) {
            (Kind::Alloca { allocated, .. }, ..) => {
                let variable = Variable::Local(self.function, id.into());
                if !self.survey.splits(editor.module, variable, allocated) {
                    return Ok(Outcome::Keep);
                }
                self.memory.local(editor, allocated)
            }
            (_, Some(Marker::Bytes(pointer)), _) => self.memory.bytes(editor, pointer, operands),
            (Kind::Gep { .. }, _, Some(whole)) => self.memory.member(editor, &whole, operands[2]),
            (Kind::Cast(CastOp::AddrSpace), _, Some(same)) => same,
            (Kind::Load { .. }, _, source) if is_kept || source.is_some() => {
                let source = source.unwrap_or(Object::behind(operands[0], inst.ty));
                match is_kept {
                    true if self.lifetimes.is_overwritten(id) => {
                        self.own_copy(editor, id, &source)?
                    }
                    true => source,
                    false => return self.memory.load(editor, &source).map(Outcome::Replace),
                }
            }
            (Kind::Store { .. }, _, value) => {
                let target = self.object(editor, operands[1]);
                if target.is_none() && value.is_none() {
                    return Ok(Outcome::Keep);
                }
                let target =
                    target.unwrap_or(Object::behind(operands[1], editor.type_of(operands[0])));
                return self.put(editor, &target, operands[0]).map(|()| Outcome::Remove);
            }
            (Kind::AtomicRmw { .. } | Kind::CmpXchg { .. }, _, Some(target)) => {
                return self.memory.atomic(editor, &target, id);
            }
            (Kind::ExtractValue, _, Some(whole)) | (_, Some(Marker::Extract), Some(whole)) => {
                let member = self.memory.member(editor, &whole, operands[1]);
                if !is_kept {
                    return self.memory.load(editor, &member).map(Outcome::Replace);
                }
                member
            }
            (Kind::InsertValue, _, Some(whole)) | (_, Some(Marker::Insert), Some(whole)) => {
                self.insert(editor, id, whole)?
            }
            (Kind::Select, ..) if is_kept => self.select(editor, &inst)?,
            _ => return self.keep(editor, id, is_kept),
        };
        self.objects.insert(id.into(), object);
        Ok(Outcome::Remove)
    }

    fn object(&self, editor: &Editor, value: Value) -> Option<Object> {
        let Some(constant) = value.as_const() else { return self.objects.get(&value).cloned() };
        match self.survey.keeps(editor.module, editor.type_of(value)) {
            true => Some(Object::constant(editor.module, constant)),
            false => self.globals.get(&value).cloned(),
        }
    }

    fn put(&mut self, editor: &mut Editor, target: &Object, value: Value) -> Result<()> {
        match self.object(editor, value) {
            Some(source) => self.memory.copy(editor, target, &source),
            None => self.memory.store(editor, target, value),
        }
    }

    fn own_copy(&mut self, editor: &mut Editor, owner: InstId, source: &Object) -> Result<Object> {
        let copy = self.memory.local(editor, source.ty);
        self.owners.insert(owner.into());
        self.memory.copy(editor, &copy, source).map(|()| copy)
    }

    /// A chain of insertions works in one variable.
    fn insert(&mut self, editor: &mut Editor, id: InstId, mut whole: Object) -> Result<Object> {
        let [old, new, index] = [0, 1, 2].map(|position| editor.body[id].operands[position]);
        if !(self.owners.contains(&old) && self.lifetimes.ends_at(old, id)) {
            whole = self.own_copy(editor, id, &whole)?;
        }
        self.owners.insert(id.into());
        let member = self.memory.member(editor, &whole, index);
        self.put(editor, &member, new).map(|()| whole)
    }

    /// The condition is an index into an array of both choices.
    fn select(&mut self, editor: &mut Editor, select: &Inst) -> Result<Object> {
        let both = editor.module.types.array(select.ty, 2);
        let both = self.memory.local(editor, both);
        for (index, value) in [(1, select.operands[1]), (0, select.operands[2])] {
            let index = editor.i32(index);
            let choice = self.memory.member(editor, &both, index);
            self.put(editor, &choice, value)?;
        }
        let index = editor.cast(CastOp::ZExt, select.operands[0], TypeId::I32);
        Ok(self.memory.member(editor, &both, index))
    }

    /// An instruction that knows nothing of memory takes and gives whole values.
    fn keep(&mut self, editor: &mut Editor, id: InstId, is_kept: bool) -> Result<Outcome> {
        for position in 0..editor.body[id].operands.len() {
            let operand = editor.body[id].operands[position];
            let Some(object) = self.objects.get(&operand).cloned() else { continue };
            if editor.module.types.space(editor.type_of(operand)).is_some() {
                return Err(Error::new(
                    "a pointer into a buffer cannot leave the shader's own code",
                )
                .help("load the value into a variable, and pass the address of that"));
            }
            editor.body[id].operands[position] = self.memory.load(editor, &object)?;
        }
        if !is_kept {
            return Ok(Outcome::Keep);
        }
        editor.place(id);
        self.spill(editor, id.into()).map(|()| Outcome::Remove)
    }

    fn spill(&mut self, editor: &mut Editor, value: Value) -> Result<()> {
        let ty = editor.type_of(value);
        if self.survey.keeps(editor.module, ty) {
            let object = self.memory.local(editor, ty);
            self.memory.store(editor, &object, value)?;
            self.objects.insert(value, object);
        }
        Ok(())
    }
}
