//! The algebra of conditions, comparisons and selects.

use dxil_ops::model::Eval;

use super::rewrite::{Rewrite, Site};
use crate::ir::BinaryOp::{self, And, Or, Xor};
use crate::ir::{CastOp, FloatPredicate, IntPredicate, Kind, Operands, TypeId, Value};
use crate::transform::fold::fold;
use crate::transform::legalize::is_fast;

impl Site<'_, '_> {
    /// The condition that `value` is the opposite of.
    pub fn negated(&self, value: Value) -> Option<Value> {
        let (condition, all) = self.operands(Xor, value)?;
        (self.type_of(value) == TypeId::I1 && self.as_int(all) == Some(1)).then_some(condition)
    }

    fn not(&mut self, condition: Value) -> Option<Rewrite> {
        Rewrite::binary(Xor, condition, self.int(1))
    }

    pub fn logic(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Rewrite> {
        let neutral = match op {
            And => 1,
            Or | Xor => 0,
            _ => return None,
        };
        if self.range(left).only() == Some(neutral) {
            return Some(Rewrite::Value(right));
        } else if self.range(right).only() == Some(neutral) {
            return Some(Rewrite::Value(left));
        }

        let test = self.definition(left).filter(|_| op == Xor && self.as_int(right) == Some(1))?;
        match test.kind {
            Kind::ICmp(predicate) => Rewrite::inst(Kind::ICmp(predicate.inverse()), &test.operands),
            // The new one has no flags, and so is exact.
            Kind::FCmp(predicate) if test.attachments().is_empty() => {
                Rewrite::inst(Kind::FCmp(predicate.inverse()), &test.operands)
            }
            _ => None,
        }
    }

    /// The condition that `value` is 1 or 0 by.
    fn widened(&self, value: Value) -> Option<Value> {
        let cast = self.definition(value).filter(|cast| cast.kind == Kind::Cast(CastOp::ZExt))?;
        Some(cast.operands[0]).filter(|&flag| self.type_of(flag) == TypeId::I1)
    }

    pub fn comparison(
        &mut self,
        predicate: IntPredicate,
        left: Value,
        right: Value,
    ) -> Option<Rewrite> {
        if !matches!(predicate, IntPredicate::Eq | IntPredicate::Ne) || self.ty != TypeId::I1 {
            return None;
        }
        let kind = Kind::ICmp(predicate);
        if let (Some(left), Some(right)) = (self.widened(left), self.widened(right)) {
            return Rewrite::inst(kind, &[left, right]);
        }
        let constant = self.as_int(right)?;
        if self.type_of(left) == TypeId::I1 {
            let is_same = (constant == 1) == (predicate == IntPredicate::Eq);
            return if is_same { Some(Rewrite::Value(left)) } else { self.not(left) };
        }

        let inner =
            self.definition(left).filter(|_| constant == 0 && self.type_of(left) == TypeId::I32)?;
        match (inner.kind, &inner.operands[..]) {
            (Kind::Binary(op @ (And | Or)), &[a, b]) if predicate == IntPredicate::Ne => {
                Rewrite::binary(op, self.widened(a)?, self.widened(b)?)
            }
            _ => None,
        }
    }

    /// An instruction on constants and one choice between two constants is such a choice itself.
    pub fn through_choice(&mut self, kind: Kind, operands: &[Value]) -> Option<Rewrite> {
        let (&choice, rest) = operands.split_first()?;
        let inst = self.definition(choice)?;
        let is_choice = matches!(inst.kind, Kind::Select | Kind::Cast(CastOp::ZExt));
        if !is_choice || rest.iter().any(|operand| operand.as_const().is_none()) {
            return None;
        }
        let ty = inst.ty;
        let (condition, arms) = match (inst.kind, &inst.operands[..]) {
            (Kind::Select, &[condition, yes, no]) => (condition, [yes.as_const()?, no.as_const()?]),
            _ => (self.widened(choice)?, [1, 0].map(|number| self.sweep.module.int(ty, number))),
        };
        let [yes, no] = arms.map(|arm| {
            let operands: Operands = [arm.into()].iter().chain(rest).copied().collect();
            fold(self.sweep.module, kind, self.ty, &operands)
        });
        Rewrite::inst(Kind::Select, &[condition, yes?, no?])
            .filter(|_| self.type_of(condition) == TypeId::I1)
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Option<Rewrite> {
        (self.type_of(condition) == TypeId::I1).then_some(())?;
        if let Some(holds) = self.range(condition).only() {
            return Some(Rewrite::Value(if holds == 1 { yes } else { no }));
        }
        if let Some(opposite) = self.negated(condition) {
            return Rewrite::inst(Kind::Select, &[opposite, no, yes]);
        }
        let decided = |arm, position: usize| {
            let inner = self
                .definition(arm)
                .filter(|it| it.kind == Kind::Select && it.operands[0] == condition);
            inner.map_or(arm, |inner| inner.operands[position])
        };
        if [decided(yes, 1), decided(no, 2)] != [yes, no] {
            return Rewrite::inst(Kind::Select, &[condition, decided(yes, 1), decided(no, 2)]);
        }

        match (self.ty, self.as_int(yes), self.as_int(no)) {
            (TypeId::I1, Some(0), Some(1)) => self.not(condition),
            (TypeId::I1, _, Some(0)) => Rewrite::binary(And, condition, yes),
            (TypeId::I1, Some(1), _) => Rewrite::binary(Or, condition, no),
            (TypeId::I32, Some(1), Some(0)) => {
                Rewrite::inst(Kind::Cast(CastOp::ZExt), &[condition])
            }
            (TypeId::I32 | TypeId::FLOAT, ..) => self.extreme(condition, yes, no),
            _ => None,
        }
    }

    /// `a < b ? a : b` and its kin.
    fn extreme(&mut self, condition: Value, yes: Value, no: Value) -> Option<Rewrite> {
        let test = self.definition(condition)?;
        let is_swapped = test.operands[..] == [no, yes];
        (is_swapped || test.operands[..] == [yes, no]).then_some(())?;

        let mut evals = match test.kind {
            Kind::ICmp(IntPredicate::Ult | IntPredicate::Ule) => [Eval::UMin, Eval::UMax],
            Kind::ICmp(IntPredicate::Ugt | IntPredicate::Uge) => [Eval::UMax, Eval::UMin],
            Kind::ICmp(IntPredicate::Slt | IntPredicate::Sle) => [Eval::SMin, Eval::SMax],
            Kind::ICmp(IntPredicate::Sgt | IntPredicate::Sge) => [Eval::SMax, Eval::SMin],
            // Then a NaN gives the constant either way.
            _ if !is_fast(test) || self.sweep.module.as_float(no).is_none_or(f64::is_nan) => {
                return None;
            }
            Kind::FCmp(FloatPredicate::Olt | FloatPredicate::Ole) => [Eval::FMin, Eval::FMax],
            Kind::FCmp(FloatPredicate::Ogt | FloatPredicate::Oge) => [Eval::FMax, Eval::FMin],
            _ => return None,
        };
        if is_swapped {
            evals.reverse();
        }
        self.call(evals[0], &[yes, no])
    }
}
