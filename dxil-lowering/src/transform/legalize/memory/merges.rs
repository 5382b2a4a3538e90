//! Removes phis and selects of pointers and handles, which DXIL cannot express.
//!
//! Such a value is held as integers instead: which origin it has, and where in that origin it points.
//! Each use then rebuilds it, behind a switch if it can have more than one origin.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::address::{Addresses, Offset, gcd, is_step, wrap};
use super::pointers::widest_index;
use super::slots::late_slots;
use crate::error::Result;
use crate::ir::{
    BINDING_INDEX, BinaryOp, Body, CastOp, Cfg, Editor, FunctionId, Inst, InstId, Intrinsic, Kind,
    Layout, Module, Operands, Outcome, Symbol, TypeId, Value, ValueDef, is_reference, rewrite,
};
use crate::limits;
use crate::transform::legalize::unused::remove_unused_references;

/// What a pointer or handle can come from.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Origin {
    Variable(Value),
    /// The call that binds a resource, with 0 for the index in its array.
    Resource(FunctionId, Operands),
}

/// What is known about a pointer or handle on all paths.
#[derive(Clone, Default, PartialEq)]
struct Reach {
    /// Positions in [`Merges::origins`], sorted.
    origins: SmallVec<[u32; 2]>,
    /// The offset is `residue` plus a multiple of `stride`.
    residue: i64,
    stride: i64,
    /// It comes through a phi or a select.
    merged: bool,
    /// It may come from something that a later round has to trace first.
    unknown: bool,
}

impl Reach {
    fn join(&mut self, other: &Self) {
        if self.unknown {
            return;
        }
        if !other.origins.is_empty() {
            let residue = if self.origins.is_empty() { other.residue } else { self.residue };
            self.stride = gcd(gcd(self.stride, other.stride), residue - other.residue);
            self.residue = residue.checked_rem_euclid(self.stride).unwrap_or(residue);
        }
        self.origins.extend_from_slice(&other.origins);
        self.origins.sort_unstable();
        self.origins.dedup();
        self.unknown |= other.unknown || self.origins.len() > limits::POINTER_ORIGINS;
        self.origins.truncate(limits::POINTER_ORIGINS);
    }

    fn moved(self, step: &Offset) -> Self {
        let mut stride = gcd(self.stride, step.stride());
        // A step this far may come back by wrapping, which keeps only powers of two.
        if stride != 0 && step.constant.unsigned_abs() > limits::VARIABLE_BYTES {
            stride = gcd(stride, 1 << 32);
        }
        let residue = wrap(self.residue + step.constant);
        Self { residue: residue.checked_rem_euclid(stride).unwrap_or(residue), stride, ..self }
    }

    /// One without any origin stays, so that a use of it that proves live is refused.
    fn is_rebuilt(&self) -> bool {
        self.merged && !self.unknown && !self.origins.is_empty()
    }
}

/// The integers that stand for a pointer or handle, in the order of the constants below.
type Parts = [Value; 4];
const ORIGIN: usize = 0;
const ARRAY_INDEX: usize = 1;
const ELEMENT: usize = 2;
const BYTES: usize = 3;

struct Merges<'a> {
    addresses: Addresses<'a>,
    origins: IndexSet<Origin, FxBuildHasher>,
    /// The `getpointer` for each type of handle.
    pointer_functions: FxHashMap<TypeId, FunctionId>,
    /// The type of the part that says which element.
    element: TypeId,
    reach: FxHashMap<InstId, Reach>,
    parts: FxHashMap<InstId, Parts>,
    /// These cannot be origins until they are hoisted: not every use could name them.
    late_slots: FxHashSet<InstId>,
}

/// Says whether it changed anything.
pub(super) fn remove_merges(module: &mut Module, body: &mut Body, layout: &Layout) -> Result<bool> {
    let mut merges = Merges {
        addresses: Addresses::new(layout),
        origins: IndexSet::default(),
        pointer_functions: FxHashMap::default(),
        element: widest_index(module),
        reach: FxHashMap::default(),
        parts: FxHashMap::default(),
        late_slots: late_slots(body).into_iter().collect(),
    };
    merges.analyse(module, body);
    let mut phis = Vec::new();
    rewrite(module, body, |editor, id| {
        if merges.reach.get(&id).is_none_or(|reach| reach.unknown) {
            return merges.rebuild_operands(editor, id);
        }
        let parts = merges.emit_parts(editor, id);
        merges.parts.insert(id, parts);
        if editor.body[id].kind == Kind::Phi {
            phis.push(id);
        }
        Ok(Outcome::Keep)
    })?;
    for phi in phis {
        for (value, block) in body[phi].incoming().collect::<Vec<_>>() {
            let incoming = merges.parts_of(module, body, value);
            for (part, value) in
                merges.parts[&phi].into_iter().filter_map(Value::as_inst).zip(incoming)
            {
                body[part].operands.extend([value, block.into()]);
            }
        }
    }
    let changed = merges.reach.values().any(Reach::is_rebuilt);
    remove_unused_references(module, body);
    Ok(changed)
}

impl Merges<'_> {
    fn analyse(&mut self, module: &mut Module, body: &Body) {
        let blocks = Cfg::new(body).reverse_post_order;
        let insts = blocks.iter().flat_map(|&block| &body.blocks[block].insts).copied();
        let insts: Vec<InstId> = insts.filter(|&id| is_reference(module, body[id].ty)).collect();
        let mut users = FxHashMap::<InstId, SmallVec<[InstId; 2]>>::default();
        for &id in &insts {
            let reach = self.transfer(module, body, id);
            self.reach.insert(id, reach);
            let used = body[id].operands.iter().filter_map(|operand| operand.as_inst());
            used.for_each(|used| users.entry(used).or_default().push(id));
        }

        // What comes round a loop goes on from user to user. A merge looks only at the input that changed.
        let mut is_pending = body.insts.table(true);
        let mut pending = VecDeque::from(insts);
        while let Some(id) = pending.pop_front() {
            is_pending[id] = false;
            for &user in users.get(&id).into_iter().flatten() {
                let mut reach = self.reach[&user].clone();
                match body[user].kind {
                    Kind::Phi | Kind::Select => reach.join(&self.reach[&id]),
                    _ => reach = self.transfer(module, body, user),
                }
                if reach != self.reach[&user] {
                    self.reach.insert(user, reach);
                    pending
                        .extend((!std::mem::replace(&mut is_pending[user], true)).then_some(user));
                }
            }
        }
    }

    fn transfer(&mut self, module: &mut Module, body: &Body, id: InstId) -> Reach {
        let inst = &body[id];
        match (inst.kind, Intrinsic::called_by(module, inst)) {
            (Kind::Phi | Kind::Select, _) => {
                let mut reach = Reach { merged: true, ..Reach::default() };
                for &operand in inst
                    .operands
                    .iter()
                    .filter(|&&operand| module.type_of(body, operand) == inst.ty)
                {
                    reach.join(&self.reach_of(module, body, operand));
                }
                reach
            }
            (kind, _) if is_step(kind) => {
                let step = self.step(module, body, inst);
                self.reach_of(module, body, inst.operands[0]).moved(&step)
            }
            (Kind::Call { callee, .. }, Some(Intrinsic::GetPointer)) => {
                self.pointer_functions.insert(module.type_of(body, inst.operands[0]), callee);
                self.reach_of(module, body, inst.operands[0])
            }
            (Kind::Call { callee, .. }, Some(Intrinsic::Binding | Intrinsic::ImplicitBinding)) => {
                let mut operands = Operands::from_slice(inst.args());
                operands[BINDING_INDEX] = module.zero(TypeId::I32).into();
                let unknown = operands.iter().any(|operand| operand.as_const().is_none());
                Reach { unknown, ..self.only(Origin::Resource(callee, operands)) }
            }
            (Kind::Alloca { .. }, _) if !self.late_slots.contains(&id) => {
                self.only(Origin::Variable(id.into()))
            }
            _ => Reach { unknown: true, ..Reach::default() },
        }
    }

    fn step(&self, module: &Module, body: &Body, inst: &Inst) -> Offset {
        let mut offset = Offset::default();
        self.addresses.step(
            module,
            body,
            &mut offset,
            (inst.kind, inst.flags),
            &inst.operands[1..],
        );
        offset
    }

    fn only(&mut self, origin: Origin) -> Reach {
        Reach {
            origins: [self.origins.insert_full(origin).0 as u32].into_iter().collect(),
            ..Reach::default()
        }
    }

    fn reach_of(&mut self, module: &Module, body: &Body, value: Value) -> Reach {
        if let ValueDef::Inst(id) = value.def() {
            return self.reach.get(&id).cloned().unwrap_or_default();
        }
        let address = self.addresses.of(module, body, value);
        // No use of it is defined, so any origin will do.
        if module.is_undef(address.root) {
            return Reach::default();
        }
        Reach { residue: address.offset.constant, ..self.only(Origin::Variable(address.root)) }
    }

    fn parts_of(&mut self, module: &mut Module, body: &Body, value: Value) -> Parts {
        if let Some(&parts) = value.as_inst().and_then(|id| self.parts.get(&id)) {
            return parts;
        }
        let reach = self.reach_of(module, body, value);
        let origin = reach.origins.first().copied().unwrap_or(0);
        let mut parts = [origin.into(), 0, 0, reach.residue].map(|it| module.int(TypeId::I32, it));
        parts[ELEMENT] = module.zero(self.element);
        parts.map(Value::from)
    }

    fn emit_parts(&mut self, editor: &mut Editor, id: InstId) -> Parts {
        let inst = editor.body[id].clone();
        let element = self.element;
        let mut parts_of =
            |editor: &mut Editor, value: Value| self.parts_of(editor.module, editor.body, value);
        let mut parts = match (inst.kind, Intrinsic::called_by(editor.module, &inst)) {
            (Kind::Phi, _) => {
                let ty = |part| if part == ELEMENT { element } else { TypeId::I32 };
                return std::array::from_fn(|part| editor.emit(Kind::Phi, ty(part), &[]));
            }
            (Kind::Select, _) => {
                let first = parts_of(editor, inst.operands[1]);
                let second = parts_of(editor, inst.operands[2]);
                return std::array::from_fn(|part| {
                    editor.select(inst.operands[0], first[part], second[part])
                });
            }
            (_, Some(Intrinsic::Binding | Intrinsic::ImplicitBinding)) => {
                let mut parts = parts_of(editor, id.into());
                parts[ARRAY_INDEX] = inst.operands[BINDING_INDEX];
                return parts;
            }
            (Kind::Alloca { .. }, _) => return parts_of(editor, id.into()),
            _ => parts_of(editor, inst.operands[0]),
        };
        if is_step(inst.kind) {
            let step = self.step(editor.module, editor.body, &inst).emit(editor, 1);
            parts[BYTES] = editor.binary(BinaryOp::Add, parts[BYTES], step);
        } else {
            parts[ELEMENT] = editor.fit_index(inst.operands[1], element);
        }
        parts
    }

    /// Runs the instruction `id` on each origin that its first merged operand can have.
    fn rebuild_operands(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let inst = &editor.body[id];
        let mut operands = inst.operands.iter().filter_map(|operand| operand.as_inst());
        let merged =
            operands.find(|operand| self.reach.get(operand).is_some_and(Reach::is_rebuilt));
        let Some(merged) = merged.filter(|_| inst.kind != Kind::Phi && !inst.kind.is_terminator())
        else {
            return Ok(Outcome::Keep);
        };
        // With several such operands, the copies multiply.
        editor.module.check_budget(editor.body)?;
        let inst = inst.clone();
        let reach = self.reach[&merged].clone();
        let parts = self.parts[&merged];
        let run = |this: &mut Self, editor: &mut Editor, origin: u32| {
            let mut copy = inst.clone();
            copy.replace_operand(merged.into(), this.rebuild(editor, merged, origin));
            let copy = editor.body.insts.push(copy);
            this.rebuild_operands(editor, copy).map(|outcome| match outcome {
                Outcome::Replace(result) => result,
                Outcome::Remove => copy.into(),
                Outcome::Keep => {
                    editor.place(copy);
                    copy.into()
                }
            })
        };
        if let [origin] = reach.origins[..] {
            return run(self, editor, origin).map(Outcome::Replace);
        }
        let mut switch = vec![parts[ORIGIN]];
        let arms: Vec<_> = reach
            .origins
            .iter()
            .map(|&origin| (origin, editor.body.add_block(Symbol::EMPTY)))
            .collect();
        for (position, &(origin, arm)) in arms.iter().enumerate() {
            switch
                .extend((position > 0).then(|| editor.i32(origin)).into_iter().chain([arm.into()]));
        }
        editor.emit(Kind::Switch, TypeId::VOID, &switch);
        let after = editor.body.add_block(Symbol::EMPTY);
        let mut results = Vec::new();
        for (origin, arm) in arms {
            editor.block = arm;
            results.extend([run(self, editor, origin)?, editor.block.into()]);
            editor.jump(after);
        }
        editor.block = after;
        Ok(match inst.ty {
            TypeId::VOID => Outcome::Remove,
            ty => Outcome::Replace(editor.emit(Kind::Phi, ty, &results)),
        })
    }

    /// The pointer or handle `merged`, where it is known to have `origin`.
    fn rebuild(&self, editor: &mut Editor, merged: InstId, origin: u32) -> Value {
        let reach = &self.reach[&merged];
        let parts = self.parts[&merged];
        let root = match self.origins[origin as usize].clone() {
            Origin::Variable(root) => root,
            Origin::Resource(callee, mut operands) => {
                let is_array = editor.module.as_int(operands[BINDING_INDEX - 1]) != Some(1);
                if is_array {
                    // Lanes may have come here along different paths.
                    let non_uniform = Intrinsic::declare_non_uniform(editor.module);
                    operands[BINDING_INDEX] = editor.call(non_uniform, &[parts[ARRAY_INDEX]]);
                }
                let handle = editor.call(callee, &operands);
                if editor.type_of(handle) == editor.body[merged].ty {
                    return handle;
                }
                let function = self.pointer_functions[&editor.type_of(handle)];
                let element =
                    editor.fit_index(parts[ELEMENT], editor.module.signature(function).params[1]);
                editor.call(function, &[handle, element])
            }
        };
        let mut pointer = editor.advance_bytes(root, reach.residue);
        if reach.stride != 0 {
            let bytes = editor.binary_int(BinaryOp::Sub, parts[BYTES], reach.residue);
            let count = editor.binary_int(BinaryOp::SDiv, bytes, reach.stride);
            let unit = editor.module.types.array(TypeId::I8, reach.stride as u64);
            pointer = editor.advance(pointer, unit, count);
        }
        editor.cast(CastOp::AddrSpace, pointer, editor.body[merged].ty)
    }
}
