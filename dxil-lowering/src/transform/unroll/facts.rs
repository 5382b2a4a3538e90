//! What counting trips can know about a value.

use crate::ir::{BinaryOp, Flags, Inst, IntPredicate, Kind, Module, Value, truncate};
use crate::transform::fold::satisfies;
use crate::transform::ranges::Range;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fact {
    Constant(Value),
    Relative(Relative),
}

/// A constant distance from a value that the loop does not change, as in
/// `for (i = x - 1; i <= x + 1; ++i)`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Relative {
    pub base: Value,
    distance: i128,
    /// Whether every addition on the way promised no signed overflow.
    is_signed_exact: bool,
    /// The same for unsigned overflow.
    is_unsigned_exact: bool,
}

impl Relative {
    pub fn at(base: Value) -> Self {
        Self { base, distance: 0, is_signed_exact: true, is_unsigned_exact: true }
    }

    /// `inst` as a distance from one of its operands. `value_of` gives the constants among them.
    pub fn step(module: &Module, inst: &Inst, value_of: impl Fn(Value) -> Value) -> Option<Self> {
        let (Kind::Binary(op), &[left, right]) = (inst.kind, &inst.operands[..]) else {
            return None;
        };
        let amount = |operand| module.as_signed(value_of(operand)).map(i128::from);
        let (base, amount) = match (op, amount(left), amount(right)) {
            (BinaryOp::Add | BinaryOp::Sub, _, Some(amount)) => (left, amount),
            (BinaryOp::Add, Some(amount), _) => (right, amount),
            _ => return None,
        };
        Some(Self {
            base,
            distance: if op == BinaryOp::Sub { -amount } else { amount },
            is_signed_exact: inst.flags.contains(Flags::NSW),
            // `nuw` reads a negative amount as a large one.
            is_unsigned_exact: inst.flags.contains(Flags::NUW) && amount >= 0,
        })
    }

    /// The same value, measured from where its own base is measured from.
    pub fn through(self, base: Self) -> Self {
        Self {
            base: base.base,
            distance: base.distance + self.distance,
            is_signed_exact: base.is_signed_exact && self.is_signed_exact,
            is_unsigned_exact: base.is_unsigned_exact && self.is_unsigned_exact,
        }
    }

    /// What it can be, if its base is in `base`.
    pub fn range(self, base: Range, bits: u32) -> Range {
        base.plus(Range::exactly(truncate(self.distance as u128, bits) as u64), bits)
    }

    /// Compares two integers of `bits` bits that have one base.
    pub fn compare(self, predicate: IntPredicate, other: Self, bits: u32) -> Option<bool> {
        use IntPredicate::*;
        if truncate((self.distance - other.distance) as u128, bits) == 0 {
            return Some(satisfies(predicate, std::cmp::Ordering::Equal));
        }
        let is_decided = match predicate {
            Eq | Ne => true,
            Sgt | Sge | Slt | Sle => self.is_signed_exact && other.is_signed_exact,
            Ugt | Uge | Ult | Ule => self.is_unsigned_exact && other.is_unsigned_exact,
        };
        is_decided.then(|| satisfies(predicate, self.distance.cmp(&other.distance)))
    }
}
