//! Replaces the operations that DXIL lacks, that its validator refuses, or that mean less there.
//!
//! This comes after all folding, so it also covers what the other passes make.

use dxil_ops::Table;
use dxil_ops::model::Eval;

use super::precision::is_fast;
use super::signs::{self, ReadAsBits, SignChange};
use super::{addresses, booleans, halves, switches};
use crate::dxil::op::OpCall;
use crate::error::Result;
use crate::ir::{
    BinaryOp, Body, CastOp, Editor, Inst, InstId, IntPredicate, Kind, Module, Outcome, TypeId,
    Value, rewrite,
};
use crate::options::Options;
use crate::transform;

/// Legalises the scalar instructions that are in scope, in either dialect.
pub(super) fn legalize_operations(
    module: &mut Module,
    options: &Options,
    native_16_bits: bool,
) -> Result<()> {
    let table = options.table;
    let operations = Operations { table, native_16_bits };
    let mut changed = false;

    module.edit_bodies(|module, _, body| {
        let is_illegal =
            |(id, inst)| body.is_in_scope(id) && operations.flaw(module, body, inst).is_some();
        if body.iter().any(is_illegal) {
            changed = true;
            let read_as_bits = ReadAsBits::new(module, table, body);
            rewrite(module, body, |editor, id| match editor.body.is_in_scope(id) {
                true => operations.legalize(editor, id, &read_as_bits),
                false => Ok(Outcome::Keep),
            })?;
        }

        // Last, since what replaces an instruction may be such an address.
        addresses::spell_plainly(module, body, table)
    })?;

    if changed {
        transform::remove_dead_instructions(module, options);
        transform::remove_dead_globals(module);
    }
    Ok(())
}

enum Flaw {
    BoolArithmetic(BinaryOp),
    BoolOrder(IntPredicate),
    CastToBool(CastOp),
    BoolSwitch,
    WideSwitch,
    /// A bit cast to or from a `half` of minimum precision, which has no fixed bits.
    HalfBits,
    /// `fneg` or `fabs` without fast-math flags.
    Sign(SignChange),
    ZeroDivisor,
    /// Vulkan leaves it undefined for negative operands, and NVIDIA's driver reads them as unsigned.
    SignedRemainder,
    /// The validator refuses this constant for a logarithm, an inverse sine and the like.
    InfiniteOperand,
    /// The operand at this position has become a constant above this maximum.
    AboveMaximum(usize, u32),
}

struct Operations {
    table: &'static Table,
    native_16_bits: bool,
}

impl Operations {
    #[inline]
    fn flaw(&self, module: &Module, body: &Body, inst: &Inst) -> Option<Flaw> {
        use {BinaryOp::*, CastOp::*};
        let first = || module.type_of(body, inst.operands[0]);
        // `undef` is about to become zero.
        let is_zero = |value| module.is_zero(value) || module.is_undef(value);

        Some(match inst.kind {
            Kind::Binary(And | Or | Xor) | Kind::ICmp(IntPredicate::Eq | IntPredicate::Ne) => None?,
            Kind::Binary(op) if inst.ty == TypeId::I1 => Flaw::BoolArithmetic(op),
            Kind::Binary(UDiv | SDiv | URem | SRem) if is_zero(inst.operands[1]) => {
                module.types.is_int(inst.ty).then_some(Flaw::ZeroDivisor)?
            }
            Kind::Binary(SRem) => Flaw::SignedRemainder,
            Kind::ICmp(predicate) if first() == TypeId::I1 => Flaw::BoolOrder(predicate),
            Kind::Cast(op @ (Trunc | FpToUi | FpToSi)) if inst.ty == TypeId::I1 => {
                Flaw::CastToBool(op)
            }
            Kind::Switch if first() == TypeId::I1 => Flaw::BoolSwitch,
            Kind::Switch if first() == TypeId::I64 => Flaw::WideSwitch,
            Kind::Cast(Bitcast) if !self.native_16_bits => {
                let ends = [first(), inst.ty];
                (ends.contains(&TypeId::HALF) && ends.contains(&TypeId::I16))
                    .then_some(Flaw::HalfBits)?
            }
            Kind::FNeg if !is_fast(inst) => Flaw::Sign(SignChange::Flip),
            Kind::Call { .. } => call_flaw(module, inst, module.op_call(self.table, inst)?)?,
            _ => None?,
        })
    }

    fn legalize(
        &self,
        editor: &mut Editor,
        id: InstId,
        read_as_bits: &ReadAsBits,
    ) -> Result<Outcome> {
        let inst = &editor.body[id];
        let Some(flaw) = self.flaw(editor.module, editor.body, inst) else {
            return Ok(self.cast_back(editor, inst).map_or(Outcome::Keep, Outcome::Replace));
        };
        let Inst { kind, ty, .. } = *inst;
        let operands = inst.operands.clone();

        Ok(Outcome::Replace(match flaw {
            Flaw::BoolArithmetic(op) => booleans::arithmetic(editor, op, operands[0], operands[1]),
            Flaw::BoolOrder(order) => booleans::compare(editor, order, operands[0], operands[1]),
            Flaw::CastToBool(op) => booleans::cast(editor, op, operands[0]),
            Flaw::BoolSwitch => {
                switches::widen(editor, id);
                return Ok(Outcome::Keep);
            }
            Flaw::WideSwitch => {
                switches::narrow(editor, id);
                return Ok(Outcome::Keep);
            }
            Flaw::HalfBits if ty == TypeId::HALF => halves::from_bits(editor, operands[0])?,
            Flaw::HalfBits => halves::to_bits(editor, operands[0])?,
            Flaw::Sign(change) if read_as_bits.contains(id) && self.has_bits(ty) => {
                change.on_bits(editor, operands[operands.len() - 1])?
            }
            Flaw::Sign(SignChange::Flip) => {
                signs::subtract_from_zero(editor.module, &mut editor.body[id]);
                return Ok(Outcome::Keep);
            }
            Flaw::Sign(SignChange::Clear) => return Ok(Outcome::Keep),
            // LLVM allows anything here. This is what Direct3D's unsigned division gives.
            Flaw::ZeroDivisor => editor.int(ty, -1),
            Flaw::SignedRemainder => {
                let quotient = editor.binary(BinaryOp::SDiv, operands[0], operands[1]);
                let multiple = editor.binary(BinaryOp::Mul, quotient, operands[1]);
                editor.binary(BinaryOp::Sub, operands[0], multiple)
            }
            Flaw::InfiniteOperand => {
                transform::fold_with_calls(editor.module, self.table, kind, ty, &operands)
                    .unwrap_or(id.into())
            }
            Flaw::AboveMaximum(position, max) => {
                let max = editor.int(editor.type_of(operands[position]), max);
                editor.body[id].operands[position] = max;
                return self.legalize(editor, id, read_as_bits);
            }
        }))
    }

    fn has_bits(&self, ty: TypeId) -> bool {
        ty.is_float() && (ty != TypeId::HALF || self.native_16_bits)
    }

    /// The value that `inst` gives back, by undoing the cast that this pass ended a repair with.
    fn cast_back(&self, editor: &Editor, inst: &Inst) -> Option<Value> {
        let Kind::Cast(outer) = inst.kind else { return None };
        let inner = editor.body.definition(inst.operands[0])?;
        let original = *inner.operands.first().filter(|&&it| editor.type_of(it) == inst.ty)?;

        let undoes = match (inner.kind, outer) {
            (Kind::Cast(CastOp::Bitcast), CastOp::Bitcast) => true,
            (Kind::Cast(CastOp::Trunc), CastOp::ZExt) => {
                inner.ty == TypeId::I16 && halves::is_packed(editor, self.table, original)
            }
            _ => false,
        };
        undoes.then_some(original)
    }
}

fn call_flaw(module: &Module, inst: &Inst, call: OpCall) -> Option<Flaw> {
    match call.op.eval() {
        Some(Eval::Abs) => (!is_fast(inst)).then_some(Flaw::Sign(SignChange::Clear)),
        Some(_) => {
            let is_infinite = |&arg: &Value| module.as_float(arg).is_some_and(f64::is_infinite);
            call.args.iter().all(is_infinite).then_some(Flaw::InfiniteOperand)
        }
        None => call.op.operands().iter().zip(1..).find_map(|(operand, position)| {
            let max = operand.max().filter(|_| !operand.is_const())?;
            let is_above = module.as_int(inst.operands[position])? > max.into();
            is_above.then_some(Flaw::AboveMaximum(position, max))
        }),
    }
}
