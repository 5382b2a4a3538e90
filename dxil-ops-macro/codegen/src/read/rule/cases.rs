//! Type checking by trial. A rule starts with every pair of types for `T` and `U`, and each of its
//! steps strikes out the pairs that it cannot take.

use dxil_ops_model::{LETTERS, RuleType, Scalar, Scalars};

use crate::read::error::{Result, fault};

pub type Case = [Scalar; 2];

/// The odd widths behave alike, except that their wide form is `i32` or `i64`.
const ODD: [Scalar; 2] = [Scalar::Int(7), Scalar::Int(33)];

fn members(set: Option<Scalars>) -> impl Iterator<Item = Scalar> + Clone {
    let all = LETTERS.iter().map(|letter| letter.1).chain(ODD);
    all.filter(move |&scalar| set.is_none_or(|set| set.contains(scalar)))
}

fn pairs(sets: [Option<Scalars>; 2]) -> impl Iterator<Item = Case> {
    members(sets[0]).flat_map(move |t| members(sets[1]).map(move |u| [t, u]))
}

pub struct Cases {
    left: Vec<Case>,
    /// What `where` promises, and no step may strike out.
    declared: [Option<Scalars>; 2],
}

impl Cases {
    /// Most rules have no `U`, and are checked ten times as fast with just one type for it.
    pub fn new(declared: [Option<Scalars>; 2], has_u: bool) -> Self {
        let u = if has_u { declared[1] } else { Some(Scalars::from_iter([Scalar::I32])) };
        Self { left: pairs([declared[0], u]).collect(), declared }
    }

    pub fn iter(&self) -> impl Iterator<Item = Case> + Clone {
        self.left.iter().copied()
    }

    /// Keeps the cases for which `holds`. If too few are left, `problem` describes a lost one.
    pub fn require(
        &mut self,
        at: &'static str,
        holds: impl Fn(Case) -> bool,
        problem: impl FnOnce(Case) -> String,
    ) -> Result<()> {
        let (kept, lost): (Vec<Case>, Vec<Case>) = self.iter().partition(|&case| holds(case));
        let is_missed = |case: &&Case| {
            let is_gone = |index: usize| kept.iter().all(|other| other[index] != case[index]);
            kept.is_empty() || (0..2).any(|index| self.declared[index].is_some() && is_gone(index))
        };
        if let Some(&case) = lost.iter().find(is_missed) {
            let hint = "convert the value, or narrow the types with `where T: ...`";
            return Err(fault(at, problem(case), hint));
        }
        self.left = kept;
        Ok(())
    }

    pub fn require_equal(
        &mut self,
        at: &'static str,
        expected: RuleType,
        found: RuleType,
    ) -> Result<()> {
        if expected == found {
            return Ok(());
        }
        self.require(
            at,
            |case| expected.resolve(case) == found.resolve(case),
            |case| format!("expected {}, found {}", expected.resolve(case), found.resolve(case)),
        )
    }

    /// Keeps the cases in which `ty` holds `value`, with a sign or without.
    pub fn require_fit(&mut self, at: &'static str, ty: RuleType, value: i64) -> Result<()> {
        let fits = |case| match ty.resolve(case) {
            // This one stands for every odd width down to 2.
            scalar if scalar == ODD[0] => (-2..4).contains(&value),
            Scalar::Int(bits) => (-1 << (bits - 1)..1 << bits).contains(&i128::from(value)),
            _ => true,
        };
        self.require(at, fits, |case| match ty.resolve(case) {
            scalar if scalar == ODD[0] => format!("{at} does not fit every odd width"),
            scalar => format!("{at} does not fit {scalar}"),
        })
    }

    /// The type that is `concrete(case)` in every case.
    pub fn generalise(&self, concrete: impl Fn(Case) -> Option<Scalar>) -> Option<RuleType> {
        let fixed = RuleType::Fixed(concrete(*self.left.first()?)?);
        [fixed, RuleType::Var(0), RuleType::Var(1), RuleType::Bits, RuleType::Wide]
            .into_iter()
            .find(|ty| self.iter().all(|case| concrete(case) == Some(ty.resolve(case))))
    }

    /// What `T` and `U` may be, if each is free of the other.
    pub fn sets(&self) -> Option<[Scalars; 2]> {
        let sets = [0, 1].map(|index| {
            let is_left = |scalar: &Scalar| self.iter().any(|case| case[index] == *scalar);
            let has_odd = ODD.iter().all(is_left);
            members(None).filter(is_left).filter(|ty| has_odd || !ODD.contains(ty)).collect()
        });
        let is_free = pairs(sets.map(Some)).all(|case| self.left.contains(&case));
        (is_free && !sets.iter().any(|set: &Scalars| set.is_empty())).then_some(sets)
    }
}
