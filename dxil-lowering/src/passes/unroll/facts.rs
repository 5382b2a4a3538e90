//! What counting trips can know about a value.

use crate::ir::{BinaryOp, Flags, Inst, IntPredicate, Kind, Module, Value, truncate};
use crate::passes::fold::satisfies;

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
    is_exact: bool,
}

impl Relative {
    pub fn at(base: Value) -> Self {
        Self { base, distance: 0, is_exact: true }
    }

    /// `inst` as a distance from one of its operands. `known` gives the constants among them.
    pub fn step(module: &Module, inst: &Inst, known: impl Fn(Value) -> Value) -> Option<Self> {
        let (Kind::Binary(op), &[left, right]) = (inst.kind, &inst.operands[..]) else {
            return None;
        };
        let amount = |operand| module.as_signed(known(operand)).map(i128::from);
        let (base, distance) = match (op, amount(left), amount(right)) {
            (BinaryOp::Add, _, Some(amount)) => (left, amount),
            (BinaryOp::Sub, _, Some(amount)) => (left, -amount),
            (BinaryOp::Add, Some(amount), _) => (right, amount),
            _ => return None,
        };
        Some(Self { base, distance, is_exact: inst.flags.contains(Flags::NSW) })
    }

    /// The same value, measured from where its own base is measured from.
    pub fn through(self, base: Self) -> Self {
        let (distance, is_exact) = (base.distance + self.distance, base.is_exact && self.is_exact);
        Self { distance, is_exact, ..base }
    }

    /// Compares two integers of `bits` bits that have one base.
    pub fn compare(self, predicate: IntPredicate, other: Self, bits: u32) -> Option<bool> {
        use IntPredicate::*;
        if truncate((self.distance - other.distance) as u128, bits) == 0 {
            return Some(satisfies(predicate, std::cmp::Ordering::Equal));
        }
        let is_decided = match predicate {
            Eq | Ne => true,
            Sgt | Sge | Slt | Sle => self.is_exact && other.is_exact,
            Ugt | Uge | Ult | Ule => false,
        };
        is_decided.then(|| satisfies(predicate, self.distance.cmp(&other.distance)))
    }
}
