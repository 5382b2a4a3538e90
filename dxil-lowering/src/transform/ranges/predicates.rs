//! How comparisons relate to one another.

use crate::ir::{FloatPredicate, IntPredicate};

impl IntPredicate {
    pub(in crate::transform) fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }

    /// The one that holds just when this does not.
    pub(in crate::transform) fn inverse(self) -> Self {
        use IntPredicate::*;
        partner(self, &[(Eq, Ne), (Ugt, Ule), (Uge, Ult), (Sgt, Sle), (Sge, Slt)])
    }

    /// The one that says the same with the operands exchanged.
    pub(in crate::transform) fn swapped(self) -> Self {
        use IntPredicate::*;
        partner(self, &[(Ugt, Ult), (Uge, Ule), (Sgt, Slt), (Sge, Sle)])
    }
}

impl FloatPredicate {
    /// The one that holds just when this does not, of NaNs too.
    pub(in crate::transform) fn inverse(self) -> Self {
        use FloatPredicate::*;
        let orders = [(Oeq, Une), (One, Ueq), (Ogt, Ule), (Oge, Ult), (Olt, Uge), (Ole, Ugt)];
        partner(partner(self, &orders), &[(False, True), (Ord, Uno)])
    }

    pub(in crate::transform) fn swapped(self) -> Self {
        use FloatPredicate::*;
        partner(self, &[(Ogt, Olt), (Oge, Ole), (Ugt, Ult), (Uge, Ule)])
    }
}

/// The other one of the pair that has `item`, or else itself.
fn partner<T: Copy + PartialEq>(item: T, pairs: &[(T, T)]) -> T {
    let pair = pairs.iter().find(|pair| pair.0 == item || pair.1 == item);
    pair.map_or(item, |&(first, second)| if first == item { second } else { first })
}
