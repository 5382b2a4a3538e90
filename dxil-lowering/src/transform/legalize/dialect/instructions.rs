//! Gives each instruction the form that LLVM 3.7 and DXIL's rules allow.

use dxil_ops::{Role, Table};

use super::endings::never_returns;
use super::hints::Hints;
use super::pointers::{convert_constant, element_pointer, untraceable};
use super::precision::{UNSAFE_ALGEBRA, is_fast, mark_if_precise};
use super::signs::subtract_from_zero;
use crate::dxil::op::{OpCall, check_not_replaced};
use crate::error::{Error, Result};
use crate::ir::{
    Arena, AttributesId, BinaryOp, Body, CastOp, ConstId, ConstKind, Editor, Flags, FunctionId,
    InstId, Kind, Module, Outcome, TypeId, rewrite,
};
use crate::transform;
use crate::transform::legalize::is_reference;

pub(super) fn convert(module: &mut Module, table: &Table, native_16_bits: bool) -> Result<()> {
    let mut conversion = Conversion {
        table,
        native_16_bits,
        hints: Hints::default(),
        constants: Arena::default(),
        declared: Arena::default(),
    };
    module.edit_bodies(|module, function, body| {
        transform::prune(body);
        rewrite(module, body, |editor, id| conversion.convert(editor, function, id))
    })
}

struct Conversion<'a> {
    table: &'a Table,
    native_16_bits: bool,
    hints: Hints,
    constants: Arena<ConstId, Option<ConstId>>,
    /// The ops' declarations that have their attributes.
    declared: Arena<FunctionId, bool>,
}

impl Conversion<'_> {
    fn convert(
        &mut self,
        editor: &mut Editor,
        function: FunctionId,
        id: InstId,
    ) -> Result<Outcome> {
        let module = &mut *editor.module;
        let body = &mut *editor.body;
        let inst = &mut body[id];
        let kind = inst.kind;
        let ty = inst.ty;
        let mut has_undef = false;
        for (position, operand) in inst.operands.iter_mut().enumerate() {
            let Some(old) = operand.as_const() else { continue };
            if let ConstKind::Int(_) | ConstKind::Float(_) = module.constants[old].kind {
                continue;
            }
            let mut new =
                self.constants.slot(old).map_or_else(|| convert_constant(module, old), Ok)?;
            self.constants[old] = Some(new);
            // Any value will do for `undef`, and DXIL refuses to compute with it.
            let may_be_undef = matches!(
                (kind, position),
                (Kind::Phi | Kind::Call { .. }, _) | (Kind::InsertElement | Kind::InsertValue, 0)
            );
            let is_undef = module.is_undef(new);
            has_undef |= is_undef;
            if is_undef && !may_be_undef {
                new = module.zero(module.constants[new].ty);
            }
            *operand = new.into();
        }
        if inst.extras.is_some() {
            self.hints.convert(module, inst);
        }
        inst.flags = match kind {
            Kind::Binary(
                BinaryOp::FAdd | BinaryOp::FSub | BinaryOp::FMul | BinaryOp::FDiv | BinaryOp::FRem,
            )
            | Kind::FCmp(_)
            | Kind::FNeg => {
                if is_fast(inst) {
                    Flags::FAST
                } else {
                    inst.flags & (UNSAFE_ALGEBRA - Flags::REASSOC)
                }
            }
            Kind::Binary(_) => inst.flags & (Flags::NUW | Flags::NSW | Flags::EXACT),
            Kind::Call { .. } => inst.flags & Flags::FAST,
            _ => inst.flags & (Flags::INBOUNDS | Flags::VOLATILE),
        };
        match kind {
            Kind::Cast(CastOp::PtrToInt) => {
                return Err(Error::new(
                    "a pointer is used here as a number, which DXIL cannot express",
                ));
            }
            Kind::Ret if module.types.space(module.signature(function).result).is_some() => {
                return Err(Error::new("a function cannot return a pointer to another library"));
            }
            Kind::Freeze => return Ok(Outcome::Replace(body[id].operands[0])),
            Kind::FNeg => subtract_from_zero(module, &mut body[id]),
            Kind::Unreachable
                if let Some(&before) = body.blocks[editor.block].insts.last()
                    && never_returns(module, self.table, body, before) => {}
            Kind::Unreachable => {
                let result = module.signature(function).result;
                body[id].kind = Kind::Ret;
                body[id]
                    .operands
                    .extend((result != TypeId::VOID).then(|| module.zero(result).into()));
            }
            Kind::Alloca { allocated, .. } => body[id].ty = module.pointer_to(allocated, 0),
            Kind::Gep { source } => {
                body[id].ty =
                    element_pointer(module, source, ty, body[id].operands[1..].iter().copied())
            }
            Kind::Call { callee, .. } => {
                body[id].kind = Kind::Call { callee, attributes: AttributesId::NONE };
                body[id].ty = module.signature(callee).result;
                check_not_replaced(module, self.table, &body[id])?;
                if has_undef || !*self.declared.slot(callee) {
                    self.convert_op_call(module, body, id, has_undef);
                }
                mark_if_precise(module, body, id, self.native_16_bits);
            }
            _ => {}
        }
        let is_untyped =
            is_reference(module, body[id].ty) && module.types.pointee(body[id].ty).is_none();
        if is_untyped { Err(untraceable()) } else { Ok(Outcome::Keep) }
    }

    fn convert_op_call(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        id: InstId,
        has_undef: bool,
    ) {
        let Some(call) = module.op_call(self.table, &body[id]) else { return };
        let OpCall { op, callee, .. } = call;
        if has_undef {
            // An op's address and the channels that it stores must be defined, unlike operands that it ignores.
            let mask = call.in_role(Role::Mask).and_then(|mask| module.as_int(mask)).unwrap_or(0);
            let stored = op
                .operands_with(Role::Value)
                .take(4)
                .zip(0..)
                .filter(|(_, channel)| mask >> channel & 1 != 0);
            let address =
                op.operands_with(Role::Coordinate).take(1).chain(op.operands_with(Role::Row));
            let index = op.operand_index("index").filter(|_| op.result().is_handle());
            for position in stored.map(|(position, _)| position).chain(address).chain(index) {
                let operand = body[id].operands[position + 1];
                if module.is_undef(operand) {
                    body[id].operands[position + 1] =
                        module.zero(module.type_of(body, operand)).into();
                }
            }
        }
        if !std::mem::replace(self.declared.slot(callee), true) {
            module.functions[callee].attributes = module.op_attributes(op);
        }
    }
}
