//! The algebra of 32-bit and 64-bit integers. A constant is the right operand where it can be.

use dxil_ops::model::Eval;

use super::numbering::is_ordered;
use super::rewrite::{Rewrite, Site};
use crate::ir::BinaryOp::{self, *};
use crate::ir::{CastOp, Flags, Inst, IntPredicate, Kind, Module, Value};
use crate::transform::combine::with_constant;
use crate::transform::ranges::{ones, width};

impl Site<'_, '_> {
    pub fn integer(
        &mut self,
        op: BinaryOp,
        left: Value,
        right: Value,
        flags: Flags,
    ) -> Option<Rewrite> {
        let width = width(self.ty)?;
        let constant = self.as_int(right);
        let log = constant.filter(|it| it.is_power_of_two()).map(|it| it.ilog2().into());
        let is_positive = |value| self.range(value).is_non_negative(width);
        match (op, constant, log) {
            (UDiv, _, Some(log)) => Rewrite::binary(LShr, left, self.int(log)),
            (URem, _, Some(log)) => Rewrite::binary(And, left, self.int((1 << log) - 1)),
            (URem, ..) => {
                (self.range(left).max < self.range(right).min).then_some(Rewrite::Value(left))
            }
            (SDiv | SRem, ..)
                if is_positive(left) && is_positive(right) && self.range(right).min > 0 =>
            {
                Rewrite::binary(if op == SDiv { UDiv } else { URem }, left, right)
            }
            (AShr, ..) if is_positive(left) => Rewrite::binary(LShr, left, right),
            (And, Some(mask), _) => {
                (self.range(left).bits & !mask == 0).then_some(Rewrite::Value(left))
            }
            // An offset is what addresses and their consumers look for.
            (Or, Some(bits), _)
                if flags.contains(Flags::DISJOINT) || self.range(left).bits & bits == 0 =>
            {
                Rewrite::binary(Add, left, right)
            }
            (Shl, Some(by), _) if by < width.into() => self.product(op, left, 1 << by),
            (Mul, Some(factor), _) => self.product(op, left, factor),
            (LShr, Some(by), _) if by < width.into() => self.shifted_right(left, by, width),
            (Add, None, _) => self.sum(left, right).or_else(|| self.sum(right, left)),
            (Sub, None, _) => self.difference(left, right),
            (Xor, None, _) => {
                self.without(Xor, left, right).or_else(|| self.without(Xor, right, left))
            }
            _ => None,
        }
    }

    /// `value` as a multiple of another.
    fn multiple(&self, value: Value) -> Option<(Value, u64)> {
        multiple(self.sweep.module, self.definition(value)?)
    }

    /// `value` as a constant distance from another.
    fn offset(&mut self, value: Value) -> Option<(Value, Value)> {
        let (base, op, distance) =
            with_constant(self.sweep.module, self.sweep.body.definition(value)?)?;
        (op == Add).then_some((base, distance))
    }

    fn scaled(&mut self, value: Value, factor: u64) -> (BinaryOp, Value, Value) {
        match factor & ones(width(self.ty).unwrap_or(64)) {
            factor if factor.is_power_of_two() => (Shl, value, self.int(factor.ilog2().into())),
            factor => (Mul, value, self.int(factor)),
        }
    }

    /// `left op right`, if it has been computed already. Its promises are about its own users, and go.
    fn available(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let operands = if is_ordered(left, right) { [left, right] } else { [right, left] };
        let found =
            self.sweep.available(self.block, &Inst::new(Kind::Binary(op), self.ty, &operands))?;
        self.sweep.body[found.as_inst()?].flags = Flags::empty();
        Some(found)
    }

    fn product(&mut self, op: BinaryOp, value: Value, factor: u64) -> Option<Rewrite> {
        if let Some((value, inner)) = self.multiple(value) {
            let (op, value, amount) = self.scaled(value, inner.wrapping_mul(factor));
            return Rewrite::binary(op, value, amount);
        }
        if let Some((whole, by)) = self.operands(LShr, value).or(self.operands(AShr, value))
            && factor.is_power_of_two()
            && self.as_int(by) == Some(factor.ilog2().into())
        {
            return Rewrite::binary(And, whole, self.int(factor.wrapping_neg()));
        }
        // The copies of an unrolled loop then share one product.
        if let Some((base, distance)) = self.offset(value)
            && let (op, _, amount) = self.scaled(base, factor)
            && let Some(product) = self.available(op, base, amount)
        {
            let distance = self.as_int(distance)?.wrapping_mul(factor);
            let equal = self.available(op, value, amount).map(Rewrite::Value);
            return equal.or(Rewrite::binary(Add, product, self.int(distance)));
        }
        let (better, _, amount) = self.scaled(value, factor);
        Rewrite::binary(better, value, amount).filter(|_| better != op)
    }

    fn shifted_right(&mut self, value: Value, by: u64, width: u32) -> Option<Rewrite> {
        if let Some((whole, first)) = self.operands(LShr, value) {
            let both = self.as_int(first)?.checked_add(by).filter(|&both| both < width.into())?;
            return Rewrite::binary(LShr, whole, self.int(both));
        }
        let (value, factor) = self.multiple(value)?;
        let is_exact =
            self.range(value).max.checked_mul(factor).is_some_and(|it| it <= ones(width));
        if is_exact && u64::from(factor.trailing_zeros()) >= by {
            let (op, value, amount) = self.scaled(value, factor >> by);
            return Rewrite::binary(op, value, amount);
        }
        (factor == 1 << by).then(|| Rewrite::binary(And, value, self.int(ones(width) >> by)))?
    }

    fn sum(&mut self, one: Value, other: Value) -> Option<Rewrite> {
        if let Some((minuend, subtrahend)) = self.operands(Sub, one) {
            if subtrahend == other {
                return Some(Rewrite::Value(minuend));
            } else if self.as_int(minuend) == Some(0) {
                return Rewrite::binary(Sub, other, subtrahend);
            }
        }
        let (base, distance) = self.offset(one)?;
        let sum = self.available(Add, base, other)?;
        // An equal one may have come before that sum, and kept its form.
        self.available(Add, one, other).map(Rewrite::Value).or(Rewrite::binary(Add, sum, distance))
    }

    fn difference(&mut self, left: Value, right: Value) -> Option<Rewrite> {
        match self.operands(Sub, right) {
            Some((minuend, subtrahend)) if minuend == left => Some(Rewrite::Value(subtrahend)),
            Some((zero, negated)) if self.as_int(zero) == Some(0) => {
                Rewrite::binary(Add, left, negated)
            }
            _ => self.without(Add, left, right),
        }
    }

    /// The other operand of the `op` that makes `whole` of `part`.
    fn without(&self, op: BinaryOp, whole: Value, part: Value) -> Option<Rewrite> {
        let (left, right) = self.operands(op, whole)?;
        (left == part || right == part).then_some(Rewrite::Value(if left == part {
            right
        } else {
            left
        }))
    }

    pub fn cast(&mut self, op: CastOp, value: Value) -> Option<Rewrite> {
        let from = width(self.type_of(value))?;
        let inner = self.definition(value).filter(|inner| inner.kind == Kind::Cast(CastOp::Trunc));
        match (op, inner.map(|inner| inner.operands[0])) {
            (CastOp::ZExt, Some(whole))
                if self.type_of(whole) == self.ty && width(self.ty).is_some() =>
            {
                Rewrite::binary(And, whole, self.int(ones(from)))
            }
            (CastOp::Trunc, _) if width(self.ty) == Some(1) && self.range(value).max == 1 => {
                let zero = self.sweep.module.zero(self.type_of(value));
                Rewrite::inst(Kind::ICmp(IntPredicate::Ne), &[value, zero.into()])
            }
            _ => None,
        }
    }

    pub fn integer_op(&mut self, eval: Eval, args: &[Value]) -> Option<Rewrite> {
        let predicate = match (eval, args) {
            (Eval::UMin, _) => IntPredicate::Ule,
            (Eval::UMax, _) => IntPredicate::Uge,
            (Eval::SMin, _) => IntPredicate::Sle,
            (Eval::SMax, _) => IntPredicate::Sge,
            (Eval::MulAdd, &[a, b, c]) if self.as_int(c) == Some(0) => {
                return Rewrite::binary(Mul, a, b);
            }
            (Eval::MulAdd, &[a, b, c]) if self.as_int(b) == Some(1) => {
                return Rewrite::binary(Add, a, c);
            }
            (Eval::MulAdd, &[_, b, c]) if self.as_int(b) == Some(0) => {
                return Some(Rewrite::Value(c));
            }
            _ => return None,
        };
        let wins = |a, b| {
            a == b
                || width(self.ty)
                    .and_then(|width| self.range(a).compare(predicate, self.range(b), width))
                    == Some(true)
        };
        [(args[0], args[1]), (args[1], args[0])]
            .into_iter()
            .find(|&(a, b)| wins(a, b))
            .map(|(a, _)| Rewrite::Value(a))
    }
}

/// The operand that `inst` multiplies by a constant, and that constant.
pub(super) fn multiple(module: &Module, inst: &Inst) -> Option<(Value, u64)> {
    let (Kind::Binary(op), &[value, amount]) = (inst.kind, &inst.operands[..]) else { return None };
    match (op, module.as_int(amount)?) {
        (Mul, factor) => Some((value, factor)),
        (Shl, by) if by < width(inst.ty)?.into() => Some((value, 1 << by)),
        _ => None,
    }
}
