//! LLVM's own instructions: which DXIL has, and with which types and operands.

use super::findings::{At, Subject, Validator, require};
use super::releases::Release;
use super::rules::Rule;
use crate::dxil::shader::{GROUP_SHARED_SPACE, NODE_RECORD_SPACE, ShaderFlags};
use crate::dxil::target::Stage;
use crate::ir::{
    BinaryOp, Body, CastOp, ConstKind, FunctionId, GlobalId, Inst, Kind, TypeId, Value, ValueDef,
};
use crate::limits;

const GENERIC_SPACE: u32 = 4;

impl Validator<'_> {
    /// Of a call this checks only what holds whatever it calls.
    #[inline(never)]
    pub(super) fn instruction(
        &self,
        function: FunctionId,
        body: &Body,
        inst: &Inst,
        previous: Option<&Inst>,
    ) {
        let at = || self.at(Subject::Inst(function, inst));
        if inst.extras.is_some() {
            self.attachments(at(), body, inst);
        }
        match inst.callee() {
            None => self.other_than_call(&at(), body, inst, previous),
            Some(callee) => {
                let first_varies =
                    matches!(inst.operands[..], [first, _] if first.as_const().is_none());
                let is_mark = || self.module.function_name(callee).starts_with("llvm.lifetime.");
                require!(at(), !first_varies || !is_mark() => Valid, "marks a size that varies");
            }
        }
    }

    #[inline]
    fn other_than_call(&self, at: &At, body: &Body, inst: &Inst, previous: Option<&Inst>) {
        if require!(at, self.is_allowed(inst, previous) => Allowed,
            "cannot stand here in {}", self.shader.target)
        {
            self.defined_operands(at, inst);
            self.integer_widths(at, body, inst);
            self.operation(at, body, inst);
            self.group_shared_pointer(at, inst);
            self.resource_user(at, body, inst);
        }
    }

    fn is_allowed(&self, inst: &Inst, previous: Option<&Inst>) -> bool {
        let is_lax =
            matches!(self.shader.target.stage, Stage::Library | Stage::Mesh | Stage::Amplification);
        match inst.kind {
            Kind::FNeg
            | Kind::Freeze
            | Kind::Fence(_)
            | Kind::Cast(CastOp::PtrToInt | CastOp::IntToPtr) => false,
            Kind::AtomicRmw { op, .. } => op.is_in_dxil(),
            Kind::ExtractElement | Kind::InsertElement | Kind::Shuffle => {
                is_lax || self.has_model(9)
            }
            Kind::Unreachable => {
                let callee = previous.and_then(Inst::callee).filter(|_| is_lax);
                callee.is_some_and(|callee| self.module.has_attribute(callee, "noreturn"))
            }
            _ => true,
        }
    }

    #[inline]
    fn defined_operands(&self, at: &At, inst: &Inst) {
        let module = self.module;
        for (position, &operand) in inst.operands.iter().enumerate() {
            let is_defined = match module.const_kind(operand) {
                Some(ConstKind::Undef | ConstKind::Poison) => matches!(
                    (inst.kind, position),
                    (Kind::Phi, _)
                        | (Kind::InsertElement | Kind::Store { .. }, 0)
                        | (Kind::Shuffle, 1)
                ),
                Some(ConstKind::Expression(.., parts)) => {
                    !parts.iter().any(|&part| module.is_undef(part))
                }
                _ => true,
            };
            require!(at, is_defined => NoReadingUninitialized, "reads `undef` in operand {position}");
        }
    }

    fn integer_widths(&self, at: &At, body: &Body, inst: &Inst) {
        let module = self.module;
        let is_odd = |ty| {
            !matches!(ty, TypeId::I1 | TypeId::I16 | TypeId::I32 | TypeId::I64 | TypeId::FLOAT)
                && module.types.is_int(ty)
        };
        let odd = inst.operands.iter().map(|&it| module.type_of(body, it)).find(|&ty| is_odd(ty));

        // Only a cast for a lifetime mark may give `i8*`.
        let is_for_lifetime = matches!(inst.kind, Kind::Cast(CastOp::Bitcast)) && self.has_model(6);
        let result = if is_for_lifetime { inst.ty } else { self.innermost(self.pointee(inst.ty)) };
        if let Some(ty) = odd.or(is_odd(result).then_some(result)) {
            let (at, rule) = match ty {
                TypeId::I8 => (*at, Rule::I8),
                _ => (at.since(Release::V1_9_2607), Rule::IntWidth),
            };
            at.report(rule, format_args!("works on `{}`", self.show(ty)));
        }
    }

    fn operation(&self, at: &At, body: &Body, inst: &Inst) {
        let module = self.module;
        let types = &self.module.types;
        let first = || module.type_of(body, inst.operands[0]);
        match inst.kind {
            Kind::Alloca { allocated, .. } => _ = self.stored_type(*at, allocated),
            Kind::Load { .. } => _ = self.stored_type(*at, inst.ty),
            Kind::Store { .. } => _ = self.stored_type(*at, first()),
            Kind::Gep { source } if self.stored_type(*at, self.pointee(inst.ty)) => {
                self.constant_indices(at, source, &inst.operands[1..]);
            }
            Kind::ExtractValue => {
                let is_of_op =
                    types.struct_name(first()).is_some_and(|name| name.starts_with("dx.types."));
                let source = body.definition(inst.operands[0]).map(|source| source.kind);
                require!(at, is_of_op || matches!(source, Some(Kind::CmpXchg { .. })) => ExtractValue,
                    "takes `{}` apart", self.show(first()));
            }
            Kind::Binary(op @ (BinaryOp::SDiv | BinaryOp::UDiv)) => {
                let rule =
                    if op == BinaryOp::SDiv { Rule::NoIDivByZero } else { Rule::NoUDivByZero };
                require!(at, module.as_int(inst.operands[1]) != Some(0) => rule, "divides by zero");
            }
            Kind::Cast(CastOp::AddrSpace) => {
                require!(at, [first(), inst.ty].iter().any(|&ty| types.space(ty) == Some(GENERIC_SPACE))
                    => NoGenericPtrAddrSpaceCast, "makes `{}` of `{}`", self.show(inst.ty), self.show(first()));
            }
            Kind::Cast(CastOp::Bitcast) => self.bitcast(at, first(), inst.ty),
            Kind::AtomicRmw { .. } | Kind::CmpXchg { .. } => {
                require!(at, self.pointee(first()) != TypeId::I64 || self.has_model(6)
                    => OpcodeInInvalidFunction, "on 64 bits needs SM 6.6");
                require!(at, matches!(types.space(first()), Some(GROUP_SHARED_SPACE | NODE_RECORD_SPACE))
                    => AtomicOpNonGroupsharedOrRecord, "goes through `{}`", self.show(first()));
                if let Some(global) = self.origin(body, inst.operands[0]) {
                    require!(at, !module.globals[global].constant => AtomicConst,
                        "changes the constant @{:.100}", module.global_name(global));
                }
            }
            _ => {}
        }
    }

    fn constant_indices(&self, at: &At, source: TypeId, indices: &[Value]) {
        let Some((&first, indices)) = indices.split_first() else { return };
        let size = |ty| i128::from(self.size(ty));
        let step = |(ty, offset): (TypeId, i128), &index: &Value| {
            let index = self.module.as_signed(index)?;
            let member = self.module.types.member(ty, index as u64)?;
            let distance = match self.module.types.fields(ty) {
                Some(_) => self.offset(ty, index as u64).into(),
                None => size(member) * i128::from(index),
            };
            Some((member, offset.saturating_add(distance)))
        };
        let start =
            self.module.as_signed(first).map(|first| (source, size(source) * i128::from(first)));
        if let Some((ty, offset)) = start.and_then(|start| indices.iter().try_fold(start, step)) {
            // Microsoft's validator looks only at where the member ends.
            let at = at.strict_if((-size(ty)..0).contains(&offset));
            require!(at, (0..=size(source) - size(ty)).contains(&offset) => InBoundsAccess,
                "reaches byte {offset} of `{}`, which has {}", self.show(source), size(source));
        }
    }

    fn bitcast(&self, at: &At, from: TypeId, to: TypeId) {
        let types = &self.module.types;
        let shown = (self.show(from), self.show(to));
        if self.has_model(6) && types.pointee(to) == Some(TypeId::I8) && types.space(to) == Some(0)
        {
            return;
        }
        let is_pointer = types.space(from).is_some();
        let (from, to) = (self.pointee(from), self.pointee(to));
        let elements = [self.innermost(from), self.innermost(to)];
        let is_small = |&ty: &TypeId| types.bits(ty).is_some_and(|bits| bits < 32);
        let rule = if is_pointer && self.size(from) != self.size(to) {
            Rule::PtrBitCast
        } else if elements.iter().any(|&ty| types.fields(ty).is_some()) && !self.shader.is_library()
        {
            Rule::StructBitCast
        } else if elements.iter().any(is_small)
            && !self.shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION)
        {
            Rule::MinPrecisonBitCast
        } else {
            return;
        };
        at.report(rule, format_args!("makes `{}` of `{}`", shown.1, shown.0));
    }

    /// Each step is checked, so every pointer that passes leads back to a global.
    fn group_shared_pointer(&self, at: &At, inst: &Inst) {
        if self.module.types.space(inst.ty) == Some(GROUP_SHARED_SPACE) {
            let is_derived = matches!(inst.kind, Kind::Gep { .. } | Kind::Cast(CastOp::Bitcast))
                && match inst.operands[0].def() {
                    ValueDef::Const(base) => self.module.root_global(base).is_some(),
                    base => matches!(base, ValueDef::Inst(_)),
                };
            require!(at, is_derived => FailToResloveTgsmPointer,
                "gives a group-shared pointer whose variable is not known");
        }
    }

    fn resource_user(&self, at: &At, body: &Body, inst: &Inst) {
        if self.shader.is_library() && !matches!(inst.kind, Kind::Gep { .. } | Kind::Load { .. }) {
            for global in inst.operands.iter().filter_map(|&operand| self.origin(body, operand)) {
                require!(at, self.resource_globals[global].is_none() => ResourceUser,
                    "uses the resource @{:.100}", self.module.global_name(global));
            }
        }
    }

    /// The global that `value` is indexed, cast or loaded from.
    fn origin(&self, body: &Body, value: Value) -> Option<GlobalId> {
        let source = |&value: &Value| {
            let inst = body.definition(value)?;
            matches!(inst.kind, Kind::Gep { .. } | Kind::Load { .. } | Kind::Cast(CastOp::Bitcast))
                .then(|| inst.operands[0])
        };
        let root = std::iter::successors(Some(value), source).take(limits::NESTING).last()?;
        self.module.root_global(root)
    }
}
