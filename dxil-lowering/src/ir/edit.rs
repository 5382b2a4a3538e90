//! Emitting and replacing instructions. There are no use lists: a pass notes its replacements, and
//! one sweep applies them.

use super::arena::{Arena, USUAL_INSTRUCTIONS};
use super::{
    AttributesId, BinaryOp, BlockId, Body, CastOp, Flags, FunctionId, Inst, InstId, IntPredicate,
    Kind, Module, OperandTable, Origin, Symbol, TypeId, Value, ValueDef,
};
use crate::error::{Error, Result};

/// Appends instructions to a block. It checks and folds nothing.
pub(crate) struct Editor<'a> {
    pub module: &'a mut Module,
    pub body: &'a mut Body,
    pub block: BlockId,
    /// Given to each new instruction.
    pub origin: Origin,
    /// The fast-math flags given to new floating-point arithmetic and comparisons.
    pub fast_math: Flags,
}

impl<'a> Editor<'a> {
    pub fn new(module: &'a mut Module, body: &'a mut Body, block: BlockId) -> Self {
        Self { module, body, block, origin: Origin::default(), fast_math: Flags::empty() }
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(self.body, value)
    }

    pub fn int(&mut self, ty: TypeId, value: impl Into<i128>) -> Value {
        self.module.int(ty, value).into()
    }

    pub fn i32(&mut self, value: impl Into<i128>) -> Value {
        self.int(TypeId::I32, value)
    }

    pub fn undef(&mut self, ty: TypeId) -> Value {
        self.module.undef(ty).into()
    }

    /// Appends an instruction that is already in the arena and in no block.
    pub fn place(&mut self, id: InstId) {
        self.body.blocks[self.block].insts.push(id);
    }

    pub fn emit(&mut self, kind: Kind, ty: TypeId, operands: &[Value]) -> Value {
        self.emit_with(kind, Flags::empty(), ty, operands)
    }

    #[inline]
    pub fn emit_with(&mut self, kind: Kind, flags: Flags, ty: TypeId, operands: &[Value]) -> Value {
        let inst = Inst { flags, origin: self.origin, ..Inst::new(kind, ty, operands) };
        self.body.append(self.block, inst).into()
    }

    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        let flags = if op.is_float() { self.fast_math } else { Flags::empty() };
        self.emit_with(Kind::Binary(op), flags, self.type_of(left), &[left, right])
    }

    /// `left op right`, with `right` as a constant of the integer type of `left`.
    pub fn binary_int(&mut self, op: BinaryOp, left: Value, right: impl Into<i128>) -> Value {
        let right = self.int(self.type_of(left), right);
        self.binary(op, left, right)
    }

    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        let ty = self.module.types.shaped_like(self.type_of(left), TypeId::I1);
        self.emit(Kind::ICmp(predicate), ty, &[left, right])
    }

    /// Compares `left` with a constant of its type.
    pub fn icmp_int(
        &mut self,
        predicate: IntPredicate,
        left: Value,
        right: impl Into<i128>,
    ) -> Value {
        let right = self.int(self.type_of(left), right);
        self.icmp(predicate, left, right)
    }

    /// Multiplies a float by a constant.
    pub fn scale(&mut self, value: Value, factor: f64) -> Value {
        let factor = self.module.float(self.type_of(value), factor);
        self.binary(BinaryOp::FMul, value, factor.into())
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit(Kind::Select, self.type_of(if_true), &[condition, if_true, if_false])
    }

    /// `value` itself if it has the type `to` already.
    pub fn cast(&mut self, op: CastOp, value: Value, to: TypeId) -> Value {
        if self.type_of(value) == to { value } else { self.emit(Kind::Cast(op), to, &[value]) }
    }

    /// Truncates an integer to `to`, or widens it with `extend`.
    pub fn resize(&mut self, extend: CastOp, value: Value, to: TypeId) -> Value {
        let types = &self.module.types;
        let narrower = types.bits(to) < types.bits(self.type_of(value));
        self.cast(if narrower { CastOp::Trunc } else { extend }, value, to)
    }

    pub fn call(&mut self, callee: FunctionId, args: &[Value]) -> Value {
        let ty = self.module.signature(callee).result;
        self.emit(Kind::Call { callee, attributes: AttributesId::NONE }, ty, args)
    }

    /// One member of a struct, array or vector; of a constant, a constant.
    pub fn extract(&mut self, whole: Value, index: u32) -> Value {
        if let Some(member) = whole.as_const().and_then(|id| self.module.member(id, index.into())) {
            return member.into();
        }
        let ty = self.type_of(whole);
        let types = &self.module.types;
        let kind = if types.is_aggregate(ty) { Kind::ExtractValue } else { Kind::ExtractElement };
        let member = types.member(ty, index.into()).unwrap_or_default();
        let index = self.i32(index);
        self.emit(kind, member, &[whole, index])
    }

    /// The struct, array or vector of type `ty` that has these members.
    pub fn gather(&mut self, ty: TypeId, members: &[Value]) -> Value {
        let nothing = self.module.poison(ty).into();
        self.gather_over(nothing, members)
    }

    /// `whole`, with these for its first members.
    pub fn gather_over(&mut self, mut whole: Value, members: &[Value]) -> Value {
        let ty = self.type_of(whole);
        let kind = if self.module.types.is_aggregate(ty) {
            Kind::InsertValue
        } else {
            Kind::InsertElement
        };
        for (&member, index) in members.iter().zip(0u32..) {
            let index = self.i32(index);
            whole = self.emit(kind, ty, &[whole, member, index]);
        }
        whole
    }

    pub fn jump(&mut self, to: BlockId) {
        self.emit(Kind::Br, TypeId::VOID, &[to.into()]);
    }

    pub fn branch(&mut self, condition: Value, if_true: BlockId, if_false: BlockId) {
        self.emit(Kind::Br, TypeId::VOID, &[condition, if_true.into(), if_false.into()]);
    }

    /// Gives `phi` the input `value` from the editor's block.
    pub fn add_incoming(&mut self, phi: Value, value: Value) {
        if let ValueDef::Inst(phi) = phi.def() {
            self.body[phi].operands.extend([value, self.block.into()]);
        }
    }

    /// Emits `for (index = start; index < end; index += step) trip(index)`, on unsigned `i32`s.
    pub fn count(
        &mut self,
        start: Value,
        end: Value,
        step: Value,
        trip: impl FnOnce(&mut Self, Value) -> Result<()>,
    ) -> Result<()> {
        let [head, pass, after] = [Symbol::EMPTY; 3].map(|name| self.body.add_block(name));
        let before = self.block;
        self.jump(head);

        self.block = head;
        let index = self.emit(Kind::Phi, TypeId::I32, &[start, before.into()]);
        let more = self.icmp(IntPredicate::Ult, index, end);
        self.branch(more, pass, after);

        self.block = pass;
        trip(self, index)?;
        let next = self.binary(BinaryOp::Add, index, step);
        self.add_incoming(index, next);
        self.jump(head);

        self.block = after;
        Ok(())
    }
}

/// The values that stand in for instructions.
#[derive(Default)]
pub(crate) struct Replacements(Option<OperandTable<InstId, Option<Value>>>);

impl Replacements {
    pub fn insert(&mut self, old: InstId, new: Value) {
        let new = self.resolve(new);
        let table = self.0.get_or_insert_with(|| OperandTable::new(USUAL_INSTRUCTIONS, None));
        // Only unreachable code can define a value by itself.
        *table.slot(old) = (new != old.into()).then_some(new);
    }

    pub fn resolve(&mut self, value: Value) -> Value {
        self.0.as_mut().map_or(value, |table| Self::follow(table, value))
    }

    fn follow(table: &mut OperandTable<InstId, Option<Value>>, value: Value) -> Value {
        let mut last = value;
        while let Some(new) = table[last] {
            last = new;
        }
        // Shortening the chain keeps repeated look-ups linear.
        let mut link = value;
        while let Some(new) = &mut table[link] {
            link = std::mem::replace(new, last);
        }
        last
    }

    #[inline]
    pub fn update(&mut self, inst: &mut Inst) {
        let Some(table) = &mut self.0 else { return };
        for operand in &mut inst.operands {
            if table[*operand].is_some() {
                *operand = Self::follow(table, *operand);
            }
        }
    }

    /// Updates every operand in `body`. The replaced instructions stay where they are.
    pub fn apply(&mut self, body: &mut Body) {
        if self.0.is_some() {
            body.for_each_mut(|_, inst| self.update(inst));
        }
    }
}

/// What becomes of an instruction in [`rewrite`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Outcome {
    /// It stays, after whatever was emitted for it.
    Keep,
    /// It goes, and its users get this value.
    Replace(Value),
    /// It is not placed: it has no users, or the visitor has placed it.
    Remove,
}

/// Visits each instruction once, definitions before their uses (phis and unreachable code aside), with
/// its operands already replaced and the editor just before it.
///
/// The editor has the instruction's origin and fast-math flags. The visitor may end the block and move
/// the editor to a new one, which then takes the rest. An error is placed at its instruction, which
/// stays, and the visit goes on unless the module's budget is spent.
pub(crate) fn rewrite(
    module: &mut Module,
    body: &mut Body,
    mut visit: impl FnMut(&mut Editor, InstId) -> Result<Outcome>,
) -> Result<()> {
    let cfg = body.cfg();
    let unreachable = body.blocks.order.iter().filter(|&&block| !cfg.is_reachable(block));
    let unreachable: Vec<BlockId> = unreachable.copied().collect();
    let blocks = cfg.reverse_post_order.iter().chain(&unreachable).copied();
    let mut replacements = Replacements::default();
    let mut errors = Vec::new();
    let mut insts = Vec::new();
    let mut heirs = Arena::default();
    let mut is_over_budget = false;
    for block in blocks.clone() {
        insts.clone_from(&body.blocks[block].insts);
        body.blocks[block].insts.clear();
        let mut editor = Editor::new(module, body, block);
        for &id in &insts {
            let inst = &mut editor.body[id];
            replacements.update(inst);
            let origin = inst.origin;
            (editor.origin, editor.fast_math) = (origin, inst.flags & Flags::FAST);
            let outcome = match is_over_budget {
                true => Ok(Outcome::Keep),
                false => {
                    editor.module.check_budget(editor.body).and_then(|()| visit(&mut editor, id))
                }
            };
            match outcome {
                Ok(Outcome::Replace(value)) if value != id.into() => replacements.insert(id, value),
                Ok(Outcome::Keep | Outcome::Replace(_)) => editor.place(id),
                Ok(Outcome::Remove) => {}
                Err(error) => {
                    is_over_budget = editor.module.check_budget(editor.body).is_err();
                    errors.push(Err(error.at(editor.module.source.as_ref(), origin.span)));
                    editor.place(id);
                }
            }
        }
        if editor.block != block {
            *heirs.slot(block) = Some(editor.block);
        }
    }
    if heirs.len() > 0 {
        blocks.for_each(|block| body.rename_sources(block, &heirs));
    }
    replacements.apply(body);
    Error::gather(errors)
}
