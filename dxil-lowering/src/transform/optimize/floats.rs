//! The algebra of fast math. Each instruction that a rule looks through is fast too.
//!
//! Sums are never regrouped, since shaders round by adding a large number and taking it away again.

use dxil_ops::model::Eval;

use super::rewrite::{Rewrite, Site};
use crate::ir::BinaryOp::{self, FAdd, FDiv, FMul, FSub};
use crate::ir::{Inst, Kind, TypeId, Value};
use crate::transform::fold::fold;
use crate::transform::legalize;

/// In DXIL, a mark overrules the flags.
pub(super) fn is_fast(inst: &Inst) -> bool {
    legalize::is_fast(inst) && inst.attachments().is_empty()
}

impl Site<'_, '_> {
    fn as_float(&self, value: Value) -> Option<f64> {
        self.sweep.module.as_float(value)
    }

    fn fast(&self, kind: Kind, value: Value) -> Option<&[Value]> {
        let inst = self.definition(value).filter(|inst| inst.kind == kind && is_fast(inst))?;
        Some(&inst.operands)
    }

    fn fast_call(&self, eval: Eval, value: Value) -> Option<&[Value]> {
        let call = self
            .sweep
            .module
            .op_call(self.table, self.definition(value).filter(|it| is_fast(it))?)?;
        (call.op.eval() == Some(eval)).then_some(call.args)
    }

    fn negation(&self, value: Value) -> Option<Value> {
        Some(self.fast(Kind::FNeg, value)?[0])
    }

    /// `left op right` of two constants, unless it overflows or vanishes.
    fn constant(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let result = fold(self.sweep.module, Kind::Binary(op), self.ty, &[left, right])?;
        self.as_float(result)?.is_normal().then_some(result)
    }

    pub fn float(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Rewrite> {
        let constant = self.as_float(right);
        match (op, constant) {
            (FAdd | FSub, Some(0.0)) | (FMul | FDiv, Some(1.0)) => Some(Rewrite::Value(left)),
            (FMul, Some(0.0)) => Some(Rewrite::Value(right)),
            (FMul, Some(-1.0)) if !self.sweep.module.is_dxil() => {
                Rewrite::inst(Kind::FNeg, &[left])
            }
            (FMul, Some(factor)) => match self.fast(Kind::Binary(FMul), left) {
                Some(&[value, first]) => {
                    Rewrite::binary(FMul, value, self.constant(FMul, first, right)?)
                }
                _ => Rewrite::binary(
                    FMul,
                    self.negation(left)?,
                    self.sweep.module.float(self.ty, -factor).into(),
                ),
            },
            (FMul, None) => Rewrite::binary(FMul, self.negation(left)?, self.negation(right)?),
            // The reciprocal of a `half` has too few digits.
            (FDiv, Some(_)) if self.ty != TypeId::HALF => {
                let one = self.sweep.module.float(self.ty, 1.0).into();
                Rewrite::binary(FMul, left, self.constant(FDiv, one, right)?)
            }
            (FDiv, None) if self.as_float(left) == Some(1.0) => {
                let square = self.fast_call(Eval::Sqrt, right)?[0];
                self.call(Eval::Rsqrt, &[square])
            }
            (FAdd, _) => match self.negation(right) {
                Some(right) => Rewrite::binary(FSub, left, right),
                None => Rewrite::binary(FSub, right, self.negation(left)?),
            },
            (FSub, None) => Rewrite::binary(FAdd, left, self.negation(right)?),
            _ => None,
        }
    }

    pub fn negate(&mut self, value: Value) -> Option<Rewrite> {
        if let Some(&[factor, constant]) = self.fast(Kind::Binary(FMul), value) {
            let negated = -self.as_float(constant)?;
            return Rewrite::binary(FMul, factor, self.sweep.module.float(self.ty, negated).into());
        }
        self.negation(value).map(Rewrite::Value)
    }

    pub fn float_op(&mut self, eval: Eval, args: &[Value]) -> Option<Rewrite> {
        let last = self.as_float(*args.last()?);
        if last.is_some() && self.ty == TypeId::FLOAT {
            let numbers: Option<Vec<f64>> = args.iter().map(|&arg| self.as_float(arg)).collect();
            let result = numbers.and_then(|numbers| approximate(eval, &numbers));
            if let Some(result) = result.filter(|&it| it == 0.0 || (it as f32).is_normal()) {
                return Some(Rewrite::Value(self.sweep.module.float(self.ty, result).into()));
            }
        }

        match (eval, args, last) {
            (Eval::FMin, &[value, _], Some(1.0)) => match self.fast_call(Eval::FMax, value)? {
                &[value, low] if self.as_float(low) == Some(0.0) => {
                    self.call(Eval::Saturate, &[value])
                }
                _ => None,
            },
            (Eval::FMulAdd, &[a, b, _], Some(0.0)) => Rewrite::binary(FMul, a, b),
            (Eval::FMulAdd, &[a, b, c], _) => match self.as_float(b)? {
                0.0 => Some(Rewrite::Value(c)),
                1.0 => Rewrite::binary(FAdd, a, c),
                _ => None,
            },
            (Eval::Abs, &[value], _) => self.call(Eval::Abs, &[self.negation(value)?]),
            (Eval::Dot2 | Eval::Dot3 | Eval::Dot4, ..) => self.drop_zero_terms(args),
            _ => None,
        }
    }

    /// Of a dot product. A matrix times a direction then leaves its last column unread.
    fn drop_zero_terms(&mut self, args: &[Value]) -> Option<Rewrite> {
        let is_zero = |&lane: &Value| self.as_float(lane) == Some(0.0);
        let zero = args.iter().copied().find(is_zero)?;
        let (left, right) = args.split_at(args.len() / 2);
        let terms = left.iter().zip(right).filter(|(a, b)| !is_zero(a) && !is_zero(b));
        let (left, right): (Vec<Value>, Vec<Value>) = terms.unzip();
        match left.len() {
            0 => Some(Rewrite::Value(zero)),
            1 => Rewrite::binary(FMul, left[0], right[0]),
            2 => self.call(Eval::Dot2, &[left, right].concat()),
            _ => self.call(Eval::Dot3, &[left, right].concat()),
        }
    }
}

/// What an op gives for constants, more closely than a device must.
fn approximate(eval: Eval, args: &[f64]) -> Option<f64> {
    args.iter().all(|&arg| arg == 0.0 || (arg as f32).is_normal()).then_some(())?;
    Some(match (eval, args) {
        (Eval::Sqrt, [a]) => a.sqrt(),
        (Eval::Rsqrt, [a]) => a.sqrt().recip(),
        // Just below an integer, it would round up to 1.
        (Eval::Fract, [a]) => (a - a.floor()).min(1f32.next_down().into()),
        (Eval::Exp2, [a]) => a.exp2(),
        (Eval::Log2, [a]) => a.log2(),
        (Eval::Sin, [a]) => a.sin(),
        (Eval::Cos, [a]) => a.cos(),
        (Eval::Tan, [a]) => a.tan(),
        (Eval::Asin, [a]) => a.asin(),
        (Eval::Acos, [a]) => a.acos(),
        (Eval::Atan, [a]) => a.atan(),
        (Eval::FMulAdd, [a, b, c]) => a * b + c,
        (Eval::Dot2 | Eval::Dot3 | Eval::Dot4, _) => {
            let (left, right) = args.split_at(args.len() / 2);
            left.iter().zip(right).map(|(a, b)| a * b).sum()
        }
        _ => return None,
    })
}
