//! Which rule a call matches.

use dxil_ops::model::{Body, FastMath, Param, RuleType, Step};
use dxil_ops::{Rule, Scalar, Type as OpType};
use smallvec::SmallVec;

use super::slots::Slot;
use super::state::{Interpreter, Mode};
use crate::ir::{ConstKind, TypeId, Value, is_handle};

#[derive(Clone, Copy)]
pub(super) struct Match {
    pub rule: &'static Rule,
    /// `T` and `U`.
    pub variables: [Scalar; 2],
    /// The length of the vectors that go through the rule lane by lane.
    pub lanes: Option<u32>,
}

impl Interpreter<'_, '_> {
    /// The rules for `name` that are in force.
    pub fn candidates(&self, name: &str) -> impl Iterator<Item = &'static Rule> + Clone {
        self.settings.table.rule_layers(name).flat_map(|rules| self.in_force(rules))
    }

    /// A rule that is running is not, so that a user's can call the one that it replaces.
    fn in_force(&self, rules: &'static [Rule]) -> impl Iterator<Item = &'static Rule> + Clone {
        let is_strict = self.settings.mode == Mode::Ops
            && self.running.is_empty()
            && rules.iter().any(|rule| rule.direct().is_some());
        let has = |&flag: &FastMath| self.editor.fast_math.bits() >> flag as u32 & 1 != 0;

        rules.iter().filter(move |&rule| {
            rule.before().is_none_or(|end| self.settings.model < end)
                && rule.needs().iter().all(has)
                && (!is_strict || rule.direct().is_some())
                && !self.running.iter().any(|&outer| std::ptr::eq(outer, rule))
        })
    }

    /// The best rule for a call, among those that the caller `can_use`. A call within a rule has
    /// no `result` type to go by.
    pub fn select(
        &self,
        name: &str,
        args: &[Slot],
        result: Option<TypeId>,
        can_use: impl Fn(&Match) -> bool,
    ) -> Option<Match> {
        self.settings.table.rule_layers(name).find_map(|rules| {
            let best = |narrow_i16| {
                let matches = self
                    .in_force(rules)
                    .filter_map(|rule| self.try_rule(rule, args, result, narrow_i16));
                matches.filter(&can_use).max_by_key(|found| found.rule.rank())
            };
            self.settings.narrow_i16.then(|| best(true)).flatten().or_else(|| best(false))
        })
    }

    pub fn try_rule(
        &self,
        rule: &'static Rule,
        args: &[Slot],
        result: Option<TypeId>,
        narrow_i16: bool,
    ) -> Option<Match> {
        if let Body::Helper(_) = rule.body() {
            return Some(Match { rule, variables: [Scalar::I32; 2], lanes: None });
        }
        if rule.params().len() != args.len() {
            return None;
        }
        let types = &self.editor.module.types;
        let mut pairs = SmallVec::<[(RuleType, Scalar); 12]>::new();
        let mut lanes = None;
        for (&param, arg) in rule.params().iter().zip(args) {
            let (ty, count) = self.shape_of(*arg);
            let fits = match param {
                Param::Ignored => true,
                Param::Equal(number) => self.is_number(arg, number),
                Param::Lanes(wanted, _) => count.unwrap_or(1) == u32::from(wanted),
                Param::Constant(_) if self.values(arg).iter().any(|it| it.as_const().is_none()) => {
                    false
                }
                Param::Value(_) | Param::Constant(_) => {
                    count.is_none_or(|it| *lanes.get_or_insert(it) == it)
                }
                Param::Whole(None) => types.space(ty).is_some() && count.is_none(),
                Param::Whole(Some(OpType::Vector(vector))) => count == Some(vector.lanes()),
                Param::Whole(Some(wanted)) => {
                    types.is_aggregate(ty)
                        || wanted.is_handle() && is_handle(self.editor.module, ty)
                }
            };
            if let Some(expected) = fits.then_some(param.bound_type())? {
                let ty = match param {
                    Param::Whole(Some(wanted @ OpType::Struct(_))) => {
                        types.member(ty, wanted.variable_member()? as u64)?
                    }
                    _ => ty,
                };
                pairs.push((expected, types.as_scalar(ty)?));
            }
        }

        if let Some(result) = result {
            let count = rule.results().len() as u64;
            match count {
                0 => (result == TypeId::VOID).then_some(())?,
                1 => {}
                _ => (types.member_count(result) == Some(count)).then_some(())?,
            }
            // What a rule loads has as many lanes as the call wants.
            let may_widen =
                !rule.is_lane_wise() && !pairs.iter().any(|pair| pair.0 == RuleType::Var(0));
            for (output, index) in rule.results().iter().zip(0..) {
                let ty = if count == 1 { result } else { types.member(result, index)? };
                let Some(expected) = output.ty() else { continue };
                if may_widen && output.has_lanes() {
                    lanes = lanes.or(types.lanes(ty));
                }
                let own_lanes = lanes.filter(|_| output.has_lanes());
                (types.lanes(ty).unwrap_or(1) == own_lanes.unwrap_or(1)).then_some(())?;
                pairs.push((expected, types.as_scalar(types.scalar(ty))?));
            }
        }
        let variables = rule.bind(&pairs, narrow_i16).or_else(|| bind_huge(rule, &pairs))?;
        Some(Match { rule, variables, lanes })
    }

    pub fn is_number(&self, slot: &Slot, number: i64) -> bool {
        self.values(slot).iter().all(|&value| self.equals(value, number))
    }

    /// Whether `value` is the constant `number`, in every lane.
    fn equals(&self, value: Value, number: i64) -> bool {
        let module = &*self.editor.module;
        match module.const_kind(value) {
            Some(ConstKind::Aggregate(lanes)) => {
                lanes.iter().all(|&lane| self.equals(lane.into(), number))
            }
            Some(ConstKind::Zero) => number == 0,
            Some(ConstKind::Float(_)) => {
                module.as_float(value).map(f64::to_bits) == Some((number as f64).to_bits())
            }
            _ => {
                module.as_signed(value) == Some(number)
                    || module.as_int(value) == Some(number as u64)
            }
        }
    }
}

/// Rules are checked up to 64 bits. One that takes odd widths, and is nothing but instructions on its
/// `T`, takes any wider integer too.
fn bind_huge(rule: &Rule, pairs: &[(RuleType, Scalar)]) -> Option<[Scalar; 2]> {
    const T: RuleType = RuleType::Var(0);
    const ODD: Scalar = Scalar::Int(63);
    let &(_, huge) = pairs.iter().find(|pair| pair.0 == T && pair.1.bits() > 64)?;
    let is_plain = |step: &Step| {
        matches!(step, Step::Fold(..) | Step::Instruction(_, T | RuleType::Fixed(Scalar::I1), _))
    };
    rule.steps().all(is_plain).then_some(())?;

    let narrowed = |&(ty, found)| (ty, if (ty, found) == (T, huge) { ODD } else { found });
    let [_, u] = rule.bind(&pairs.iter().map(narrowed).collect::<Vec<_>>(), false)?;
    pairs.iter().all(|&(ty, found)| ty.resolve([huge, u]) == found).then_some([huge, u])
}
