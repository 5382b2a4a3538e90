//! Widens the integers that DXIL lacks to 32 or 64 bits.
//!
//! A widened value always has its upper bits clear. `i16` is among them unless the module has native
//! 16-bit types: an optimiser narrows to it freely, but in DXIL it would mean "at least 16 bits".

use crate::error::{Error, Result};
use crate::ir::{
    Arena, BinaryOp, Body, CastOp, ConstKind, Editor, Flags, Inst, InstId, IntPredicate, Kind,
    Module, Outcome, Type, TypeId, Value, rewrite, truncate,
};

/// Whether any value is an integer that may have to be split or widened.
pub(crate) fn has_odd_integers(module: &Module) -> bool {
    let native_16_bits = module.has_native_16_bits();
    let is_odd = |ty| match ty {
        TypeId::I1 | TypeId::I32 => false,
        TypeId::I16 => !native_16_bits,
        _ => module.types.is_int(ty),
    };
    module
        .bodies()
        .any(|(_, body)| body.iter().any(|(_, inst)| works_on(module, body, inst, is_odd)))
}

/// Whether the result or an operand has a type that `pick` takes, the arguments of calls aside.
#[inline]
fn works_on(module: &Module, body: &Body, inst: &Inst, pick: impl Fn(TypeId) -> bool) -> bool {
    // The result of arithmetic has the type of its operands.
    pick(inst.ty)
        || !matches!(inst.kind, Kind::Binary(_) | Kind::Call { .. } | Kind::Phi)
            && inst.operands.iter().any(|&operand| pick(module.type_of(body, operand)))
}

/// Says whether it changed anything.
pub(crate) fn widen_integers(module: &mut Module) -> Result<bool> {
    let native_16_bits = module.has_native_16_bits();
    let mut changed = false;
    module.edit_bodies(|module, _, body| {
        let mut widening = Widening { native_16_bits, narrow: Arena::default() };
        let is_odd = |ty| widening.wide(module, ty).is_some();
        if !body
            .iter()
            .any(|(_, inst)| inst.callee().is_none() && works_on(module, body, inst, is_odd))
        {
            return Ok(());
        }
        refuse_huge(module, body)?;
        changed = true;
        let mut phis = Vec::new();
        rewrite(module, body, |editor, id| {
            phis.extend((editor.body[id].kind == Kind::Phi).then_some(id));
            widening.widen(editor, id)
        })?;
        // A phi's constants are widened last: its other operands were not there before.
        for phi in phis {
            for position in (0..body[phi].operands.len()).step_by(2) {
                body[phi].operands[position] =
                    widening.constant(module, body[phi].operands[position]);
            }
        }
        Ok(())
    })?;
    Ok(changed)
}

/// Integers of over 64 bits have been split into words, but for the few uses that cannot be.
fn refuse_huge(module: &Module, body: &Body) -> Result<()> {
    Error::gather(body.iter().map(|(_, inst)| {
        let operands = inst.operands.iter().map(|&operand| module.type_of(body, operand));
        let huge = operands.chain([inst.ty]).find(|&ty| module.types.bits(ty) > Some(64));
        // The others are only there to serve such a use.
        let is_arithmetic = matches!(
            inst.kind,
            Kind::Binary(_)
                | Kind::Select
                | Kind::Phi
                | Kind::Freeze
                | Kind::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::SExt)
        );
        let Some(huge) = huge.filter(|_| !is_arithmetic) else { return Ok(()) };
        let what = inst.kind.keyword();
        let huge = module.types.show(huge);
        Err(module.error(
            inst.origin.span,
            format!("DXIL has no `{what}` of `{huge}`: 64 bits is the most"),
        ))
    }))
}

struct Widening {
    native_16_bits: bool,
    /// The type that each widened value had.
    narrow: Arena<InstId, Option<TypeId>>,
}

impl Widening {
    /// The type that stands in for `ty`, if DXIL lacks that.
    fn wide(&self, module: &Module, ty: TypeId) -> Option<TypeId> {
        match module.types[ty] {
            Type::Int(1 | 32 | 64) => None,
            Type::Int(16) if self.native_16_bits => None,
            Type::Int(..32) => Some(TypeId::I32),
            Type::Int(_) => Some(TypeId::I64),
            _ => None,
        }
    }

    fn constant(&self, module: &mut Module, value: Value) -> Value {
        let Some(wide) = value.as_const().and_then(|id| self.wide(module, module.constants[id].ty))
        else {
            return value;
        };
        let bits =
            if let Some(&ConstKind::Int(bits)) = module.const_kind(value) { bits } else { 0 };
        module.int(wide, bits as i128).into()
    }

    /// The type that `value` had before this pass.
    fn original(&self, editor: &Editor, value: Value) -> TypeId {
        value.as_inst().and_then(|id| *self.narrow.get(id)?).unwrap_or(editor.type_of(value))
    }

    /// `value` in its wide type, extended with zeros or with its sign.
    fn operand(&self, editor: &mut Editor, value: Value, signed: bool) -> Value {
        let original = self.original(editor, value);
        let Some(wide) = self.wide(editor.module, original) else { return value };
        let value = self.constant(editor.module, value);
        // Parameters stay narrow, as other modules expect.
        let value = editor.cast(CastOp::ZExt, value, wide);
        if !signed {
            return value;
        }
        let spare = bits(editor, wide) - bits(editor, original);
        let raised = editor.binary_int(BinaryOp::Shl, value, spare);
        editor.binary_int(BinaryOp::AShr, raised, spare)
    }

    /// Notes that the new instruction `value` stands for a `narrow` one.
    fn stand_in(&mut self, value: Value, narrow: TypeId) -> Outcome {
        value.as_inst().inspect(|&id| *self.narrow.slot(id) = Some(narrow));
        Outcome::Replace(value)
    }

    /// As [`Self::stand_in`], for a value whose upper bits may be set.
    fn cut(&mut self, editor: &mut Editor, value: Value, narrow: TypeId) -> Outcome {
        // Even a mask that cuts nothing is needed: `value` may already stand for another type.
        let value =
            editor.binary_int(BinaryOp::And, value, truncate(!0, bits(editor, narrow)) as i128);
        self.stand_in(value, narrow)
    }

    fn widen(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let kind = editor.body[id].kind;
        let ty = editor.body[id].ty;
        let wide = self.wide(editor.module, ty);
        let is_odd =
            |&operand: &Value| self.wide(editor.module, self.original(editor, operand)).is_some();
        if wide.is_none() && !editor.body[id].operands.iter().any(is_odd) {
            return Ok(Outcome::Keep);
        }
        let mut operands = editor.body[id].operands.clone();
        use {BinaryOp::*, CastOp::*, IntPredicate::*};
        match kind {
            Kind::Phi => {
                editor.body[id].ty = wide.unwrap_or(ty);
                Ok(self.stand_in(id.into(), ty))
            }
            Kind::Cast(op @ (Trunc | ZExt | SExt)) => {
                let value = self.operand(editor, operands[0], op == SExt);
                let value =
                    editor.resize(if op == SExt { SExt } else { ZExt }, value, wide.unwrap_or(ty));
                Ok(self.cut(editor, value, ty))
            }
            Kind::Binary(_)
            | Kind::ICmp(_)
            | Kind::Select
            | Kind::Freeze
            | Kind::Switch
            | Kind::Cast(FpToUi | FpToSi | UiToFp | SiToFp) => {
                let signed = matches!(
                    kind,
                    Kind::Binary(SDiv | SRem | AShr)
                        | Kind::ICmp(Sgt | Sge | Slt | Sle)
                        | Kind::Cast(SiToFp)
                );
                for (position, operand) in operands.iter_mut().enumerate() {
                    *operand = self.operand(
                        editor,
                        *operand,
                        signed && (kind, position) != (Kind::Binary(AShr), 1),
                    );
                }
                let widened = Inst {
                    operands,
                    ty: wide.unwrap_or(ty),
                    flags: Flags::empty(),
                    ..editor.body[id].clone()
                };
                let widened = editor.body.append(editor.block, widened).into();
                Ok(match kind {
                    Kind::Binary(Add | Sub | Mul | Shl | SDiv | SRem | AShr)
                    | Kind::Cast(FpToSi | FpToUi) => self.cut(editor, widened, ty),
                    _ => self.stand_in(widened, ty),
                })
            }
            // Ops, other modules and bit casts take and give the narrow type itself.
            _ => {
                operands.iter_mut().for_each(|operand| {
                    *operand = editor.cast(Trunc, *operand, self.original(editor, *operand))
                });
                editor.body[id].operands = operands;
                let Some(wide) = wide else { return Ok(Outcome::Keep) };
                let copy = editor.body.append(editor.block, editor.body[id].clone());
                let value = editor.cast(ZExt, copy.into(), wide);
                Ok(self.stand_in(value, ty))
            }
        }
    }
}

fn bits(editor: &Editor, ty: TypeId) -> u32 {
    editor.module.types.bits(ty).unwrap_or(0)
}
