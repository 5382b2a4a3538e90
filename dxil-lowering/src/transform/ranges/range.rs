//! The values that an integer can have, and arithmetic on such sets.

use crate::ir::{BinaryOp, IntPredicate};

/// Read as unsigned. No flag of an instruction is believed, as reuse may take that flag away.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::transform) struct Range {
    pub min: u64,
    pub max: u64,
    /// The bits that may be set.
    pub bits: u64,
}

/// All of `width` bits set.
pub(in crate::transform) fn ones(width: u32) -> u64 {
    u64::MAX.checked_shr(64 - width.min(64)).unwrap_or(0)
}

impl Range {
    /// A device may hold narrower integers in more bits.
    pub fn is_kept_for(width: u32) -> bool {
        matches!(width, 1 | 32 | 64)
    }

    fn new(min: u64, max: u64, bits: u64) -> Self {
        let bits = bits & ones(64 - max.leading_zeros());
        let max = max.min(bits);
        // The bounds cross only in code that never runs.
        Self { min: min.min(max), max, bits }
    }

    pub fn between(min: u64, max: u64) -> Self {
        Self::new(min, max, u64::MAX)
    }

    pub fn exactly(number: u64) -> Self {
        Self { min: number, max: number, bits: number }
    }

    pub fn full(width: u32) -> Self {
        Self { min: 0, max: ones(width), bits: ones(width) }
    }

    pub fn only(self) -> Option<u64> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn is_non_negative(self, width: u32) -> bool {
        self.max <= ones(width - 1)
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max), self.bits | other.bits)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max), self.bits & other.bits)
    }

    /// The exact results from `min` to `max`, which end in `zeros` zeros, cut down to `width` bits.
    fn wrapped(min: i128, max: i128, zeros: u32, width: u32) -> Self {
        let bits = ones(width) & !ones(zeros);
        match min >> width == max >> width {
            true => Self::new(min as u64 & ones(width), max as u64 & ones(width), bits),
            false => Self::new(0, ones(width), bits),
        }
    }

    pub fn truncated(self, width: u32) -> Self {
        let range = Self::wrapped(self.min.into(), self.max.into(), 0, width);
        Self::new(range.min, range.max, self.bits & ones(width))
    }

    pub fn plus(self, other: Self, width: u32) -> Self {
        let min = i128::from(self.min) + i128::from(other.min);
        let max = i128::from(self.max) + i128::from(other.max);
        let either = self.bits | other.bits;
        let sum = Self::wrapped(min, max, either.trailing_zeros(), width);
        if self.bits & other.bits == 0 { Self::new(sum.min, sum.max, either) } else { sum }
    }

    fn times(self, other: Self, width: u32) -> Self {
        let product = |a: u64, b: u64| i128::from(a).checked_mul(b.into());
        let zeros = self.bits.trailing_zeros() + other.bits.trailing_zeros();
        match product(self.min, other.min).zip(product(self.max, other.max)) {
            Some((min, max)) => Self::wrapped(min, max, zeros, width),
            None => Self::full(width),
        }
    }

    /// Of `self op other`. Dividing by zero, or shifting by the width or more, may give anything.
    pub fn binary(self, op: BinaryOp, other: Self, width: u32) -> Self {
        use BinaryOp::*;
        let shift = other.only().filter(|&shift| shift < width.into());
        match (op, shift) {
            (Add, _) => self.plus(other, width),
            (Sub, _) => {
                let min = i128::from(self.min) - i128::from(other.max);
                let max = i128::from(self.max) - i128::from(other.min);
                Self::wrapped(min, max, (self.bits | other.bits).trailing_zeros(), width)
            }
            (Mul, _) => self.times(other, width),
            (UDiv, _) if other.min > 0 => Self::between(self.min / other.max, self.max / other.min),
            (URem, _) if other.min > 0 => Self::between(0, self.max.min(other.max - 1)),
            (Shl, Some(shift)) => {
                let product = self.times(Self::exactly(1 << shift), width);
                Self::new(product.min, product.max, self.bits << shift & ones(width))
            }
            (Shl, None) if other.max < width.into() => {
                self.times(Self::between(1 << other.min, 1 << other.max), width)
            }
            (LShr, Some(by)) => Self::new(self.min >> by, self.max >> by, self.bits >> by),
            (LShr, None) if other.max < width.into() => Self::between(0, self.max >> other.min),
            (And, _) => Self::new(0, self.max.min(other.max), self.bits & other.bits),
            (Or, _) => Self::new(self.min.max(other.min), ones(width), self.bits | other.bits),
            (Xor, _) => Self::new(0, ones(width), self.bits | other.bits),
            _ => Self::full(width),
        }
    }

    /// The least and the greatest, in the order that `predicate` has.
    fn ends(self, predicate: IntPredicate, width: u32) -> (u64, u64) {
        let sign = 1 << (width - 1);
        match predicate.is_signed() {
            false => (self.min, self.max),
            true if (self.min ^ self.max) & sign == 0 => (self.min ^ sign, self.max ^ sign),
            true => (0, ones(width)),
        }
    }

    /// Whether `self predicate other` holds, if that is the same for all their values.
    pub fn compare(self, predicate: IntPredicate, other: Self, width: u32) -> Option<bool> {
        use IntPredicate::*;
        let (min, max) = self.ends(predicate, width);
        let (other_min, other_max) = other.ends(predicate, width);
        match predicate {
            Eq if max < other_min || other_max < min => Some(false),
            Eq if other.only().is_some_and(|number| number & !self.bits != 0) => Some(false),
            Eq => (min == other_max && max == other_min).then_some(true),
            Ult | Slt if max < other_min => Some(true),
            Ult | Slt => (min >= other_max).then_some(false),
            Ugt | Sgt => other.compare(predicate.swapped(), self, width),
            _ => self.compare(predicate.inverse(), other, width).map(|holds| !holds),
        }
    }

    /// What is left of it where `self predicate other` holds.
    pub fn given(self, predicate: IntPredicate, other: Self, width: u32) -> Self {
        use IntPredicate::*;
        let is_positive = other.is_non_negative(width);
        let greatest = if predicate.is_signed() { ones(width - 1) } else { ones(width) };
        let strictly = u64::from(matches!(predicate, Ult | Slt | Ugt | Sgt));
        let allowed = match predicate {
            Eq => other,
            Ne if other.only() == Some(self.min) => {
                Self::between(self.min.saturating_add(1), greatest)
            }
            Ne if other.only() == Some(self.max) => Self::between(0, self.max.saturating_sub(1)),
            Ult | Ule => Self::between(0, other.max.saturating_sub(strictly)),
            Slt | Sle if self.is_non_negative(width) => {
                Self::between(0, other.max.min(greatest).saturating_sub(strictly))
            }
            Ugt | Uge => Self::between(other.min.saturating_add(strictly), greatest),
            Sgt | Sge if is_positive => Self::between(other.min + strictly, greatest),
            Sgt if other.only() == Some(ones(width)) => Self::between(0, greatest),
            _ => return self,
        };
        self.intersection(allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::sign_extend;
    use crate::transform::fold::satisfies;

    const WIDTH: u32 = 3;

    fn holds(range: Range, number: u64) -> bool {
        (range.min..=range.max).contains(&number) && number & !range.bits == 0
    }

    /// Each range of a few shapes, with each of its values.
    fn members() -> Vec<(Range, u64)> {
        let bounds = (0..8).flat_map(|min| (min..8).map(move |max| (min, max)));
        let ranges = bounds.flat_map(|(min, max)| [7, 6, 5].map(|bits| Range::new(min, max, bits)));
        let all = ranges.flat_map(|range| (0..8).map(move |number| (range, number)));
        all.filter(|&(range, number)| holds(range, number)).collect()
    }

    #[test]
    fn every_result_is_in_its_range() {
        use {BinaryOp::*, IntPredicate::*};
        let members = members();
        for (&(left, a), &(right, b)) in
            members.iter().flat_map(|a| members.iter().map(move |b| (a, b)))
        {
            let shift = (b < WIDTH.into()).then_some(b);
            let results = [
                (Add, Some(a + b)),
                (Sub, Some(a.wrapping_sub(b))),
                (Mul, Some(a * b)),
                (UDiv, a.checked_div(b)),
                (URem, a.checked_rem(b)),
                (Shl, shift.map(|by| a << by)),
                (LShr, shift.map(|by| a >> by)),
                (And, Some(a & b)),
                (Or, Some(a | b)),
                (Xor, Some(a ^ b)),
            ];
            for (op, result) in results {
                let range = left.binary(op, right, WIDTH);
                let fits = |result| holds(range, result & ones(WIDTH));
                assert!(result.map_or(range == Range::full(WIDTH), fits), "{a} {op:?} {b}");
            }

            let signed = |number: u64| sign_extend(number.into(), WIDTH);
            for predicate in [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle] {
                let order =
                    if predicate.is_signed() { signed(a).cmp(&signed(b)) } else { a.cmp(&b) };
                let truth = satisfies(predicate, order);
                assert_ne!(left.compare(predicate, right, WIDTH), Some(!truth));
                assert!(
                    !truth || holds(left.given(predicate, right, WIDTH), a),
                    "{a} {predicate:?} {b}"
                );
            }
        }
    }
}
