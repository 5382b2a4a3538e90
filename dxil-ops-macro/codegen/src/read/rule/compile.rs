//! Turns a rule's expressions into steps, and checks their types on the way.
//!
//! A constant has no type of its own. It takes that of the operands beside it, or else the `hint`
//! that comes down from the expression around it.

use std::f64::consts;

use dxil_ops_model::{Helper, Instruction, Literal, Program, RuleType, Scalar, Step};

use super::Rules;
use super::calls::first_like_result;
use super::cases::Cases;
use super::syntax::{Expr, Form, Replacement, is_number, rule_type};
use crate::limits::RULE_VALUES;
use crate::read::error::{Fault, Result, fault, unknown};
use crate::read::leak;

const fn float(value: f64) -> Literal {
    Literal::Float(value.to_bits())
}

const CONSTANTS: &[(&str, Literal)] = &[
    ("BITS", Literal::Width),
    ("PADDING", Literal::Padding),
    ("MIN", Literal::Min),
    ("MAX", Literal::Max),
    ("UMAX", Literal::UnsignedMax),
    ("FRACTION", Literal::Fraction),
    ("BIAS", Literal::Bias),
    ("undef", Literal::Undefined),
    ("false", Literal::Int(0)),
    ("true", Literal::Int(1)),
    ("PI", float(consts::PI)),
    ("FRAC_PI_2", float(consts::FRAC_PI_2)),
    ("LN_2", float(consts::LN_2)),
    ("LOG2_E", float(consts::LOG2_E)),
    ("LOG2_10", float(consts::LOG2_10)),
    ("LOG10_2", float(consts::LOG10_2)),
    ("INF", float(f64::INFINITY)),
    ("NAN", float(f64::NAN)),
];

#[derive(Clone, Copy)]
pub struct Slot {
    pub index: u16,
    pub ty: RuleType,
    pub is_const: bool,
}

pub struct Compiler<'a> {
    pub rules: &'a Rules,
    pub cases: &'a mut Cases,
    /// Whether a step depends on `T`, and on `U`.
    pub uses: [bool; 2],
    names: Vec<(&'static str, Slot)>,
    steps: Vec<Step>,
    slots: usize,
}

pub fn lookup<T: Copy>(known: &[(&str, T)], name: &str) -> Option<T> {
    known.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

pub fn indices(slots: &[Slot]) -> &'static [u16] {
    leak(slots.iter().map(|slot| slot.index).collect())
}

/// The arguments of a call that takes `N`.
pub fn exactly<'e, const N: usize>(at: &'static str, args: &'e [Expr]) -> Result<&'e [Expr; N]> {
    args.try_into().map_err(|_| wrong_count(at, N, args, "add or remove arguments".into()))
}

pub fn wrong_count(at: &'static str, expected: usize, args: &[Expr], hint: String) -> Fault {
    let plural = if expected == 1 { "" } else { "s" };
    fault(at, format!("`{at}` takes {expected} argument{plural}, not {}", args.len()), hint)
}

impl<'a> Compiler<'a> {
    pub fn new(rules: &'a Rules, cases: &'a mut Cases) -> Self {
        Self { rules, cases, uses: [false; 2], names: Vec::new(), steps: Vec::new(), slots: 0 }
    }

    /// Gives the next slot to an operand of the matched call.
    pub fn input(&mut self, name: &'static str, ty: RuleType, is_const: bool) -> Result<Slot> {
        let slot = self.slot(ty, is_const);
        self.define(name, slot).map(|()| slot)
    }

    fn define(&mut self, name: &'static str, slot: Slot) -> Result<()> {
        if name != "_" && lookup(&self.names, name).is_some() {
            return Err(fault(name, format!("`{name}` is repeated"), "choose another name"));
        }
        self.names.push((name, slot));
        Ok(())
    }

    pub fn slot(&mut self, ty: RuleType, is_const: bool) -> Slot {
        if !matches!(ty, RuleType::Fixed(_)) {
            self.uses[usize::from(ty == RuleType::Var(1))] = true;
        }
        self.slots += 1;
        Slot { index: (self.slots - 1) as u16, ty, is_const }
    }

    /// Appends `step`, which has results of these types.
    pub fn push(&mut self, step: Step, results: &[RuleType]) -> Vec<Slot> {
        self.steps.push(step);
        results.iter().map(|&ty| self.slot(ty, matches!(step, Step::Literal(..)))).collect()
    }

    /// The program for the `let`s of `replacement` and then `result`, and the types it gives.
    pub fn program(
        &mut self,
        replacement: &Replacement,
        result: &Expr,
        hint: RuleType,
    ) -> Result<(Program, Vec<RuleType>)> {
        for (names, value) in &replacement.lets {
            let slots = self.values(value, RuleType::Var(0))?;
            if slots.len() != names.len() {
                let message = format!("this has {} values, for {} names", slots.len(), names.len());
                return Err(fault(value.at, message, "give a name, or `_`, to each"));
            }
            names.iter().zip(slots).try_for_each(|(name, slot)| self.define(name, slot))?;
        }
        let outputs = self.values(result, hint)?;
        let steps = leak(std::mem::take(&mut self.steps));
        let types = outputs.iter().map(|slot| slot.ty).collect();
        Ok((Program { steps, outputs: indices(&outputs) }, types))
    }

    fn values(&mut self, expr: &Expr, hint: RuleType) -> Result<Vec<Slot>> {
        let at = expr.at;
        if self.slots > RULE_VALUES {
            let message = format!("the rule has more than {RULE_VALUES} values");
            return Err(fault(at, message, "split it into several rules"));
        }
        match &expr.form {
            Form::Word => Ok(vec![self.word(at, hint)?]),
            Form::List(items) => items.iter().map(|item| self.value(item, hint)).collect(),
            Form::Helper(args) => self.helper(at, args),
            Form::Flags(_) => Err(fault(at, "flags are not expected here", "use `or(a, b)`")),
            Form::Call(args) => {
                if let Some(instruction) = lookup(Instruction::SPELLINGS, at) {
                    self.instruction(instruction, at, args, hint)
                } else if let Ok(ty) = rule_type(at) {
                    let [constant] = exactly(at, args)?;
                    Ok(vec![self.typed(constant, ty)?])
                } else if at.starts_with(char::is_uppercase) {
                    self.op(at, args, hint)
                } else {
                    self.call(at, args, hint)
                }
            }
        }
    }

    pub fn value(&mut self, expr: &Expr, hint: RuleType) -> Result<Slot> {
        match self.values(expr, hint)?[..] {
            [slot] => Ok(slot),
            ref slots => {
                let message = format!("expected one value, found {}", slots.len());
                Err(fault(expr.at, message, "take several apart with `let [a, b] = ...;`"))
            }
        }
    }

    /// A value that must have the type `ty`.
    pub fn typed(&mut self, expr: &Expr, ty: RuleType) -> Result<Slot> {
        let slot = self.value(expr, ty)?;
        self.cases.require_equal(expr.at, ty, slot.ty).map(|()| slot)
    }

    /// Values, whose constants take the type of the first that has one.
    pub fn siblings(&mut self, exprs: &[&Expr], hint: RuleType) -> Result<Vec<Slot>> {
        let Some(first) = exprs.iter().position(|expr| !self.is_untyped(expr)) else {
            return exprs.iter().map(|expr| self.value(expr, hint)).collect();
        };
        let leader = self.value(exprs[first], hint)?;
        let slots = exprs.iter().enumerate().map(|(index, expr)| match index == first {
            true => Ok(leader),
            false => self.value(expr, leader.ty),
        });
        slots.collect()
    }

    /// One or more values that must have one type.
    pub fn alike(&mut self, exprs: &[&Expr], hint: RuleType) -> Result<Vec<Slot>> {
        let slots = self.siblings(exprs, hint)?;
        for (expr, slot) in exprs.iter().zip(&slots) {
            self.cases.require_equal(expr.at, slots[0].ty, slot.ty)?;
        }
        Ok(slots)
    }

    fn is_untyped(&self, expr: &Expr) -> bool {
        match &expr.form {
            Form::Word => lookup(&self.names, expr.at).is_none(),
            Form::Call(args) => lookup(Instruction::SPELLINGS, expr.at)
                .and_then(|instruction| args.get(first_like_result(instruction)?..))
                .is_some_and(|args| args.iter().all(|arg| self.is_untyped(arg))),
            _ => false,
        }
    }

    fn word(&mut self, word: &'static str, ty: RuleType) -> Result<Slot> {
        if let Some(slot) = lookup(&self.names, word).filter(|_| word != "_") {
            return Ok(slot);
        }
        let literal = match lookup(CONSTANTS, word).or_else(|| number(word)) {
            Some(literal) => literal,
            None if is_number(word) => {
                return Err(fault(word, format!("`{word}` is no number"), "write 7, 0xff or 0.5"));
            }
            None => {
                let names = self.names.iter().map(|name| name.0);
                return Err(unknown("name", word, names.chain(CONSTANTS.iter().map(|c| c.0))));
            }
        };
        match literal {
            Literal::Int(value) => self.cases.require_fit(word, ty, value)?,
            Literal::Float(_) => self.require_kind(word, ty, true)?,
            Literal::Fraction | Literal::Bias => self.require_kind(word, RuleType::Var(0), true)?,
            _ => {}
        }
        self.uses[0] |=
            !matches!(literal, Literal::Int(_) | Literal::Float(_) | Literal::Undefined);
        Ok(self.push(Step::Literal(ty, literal), &[ty])[0])
    }

    pub fn require_kind(&mut self, at: &'static str, ty: RuleType, is_float: bool) -> Result<()> {
        let kind = if is_float { "a float" } else { "an integer" };
        self.cases.require(
            at,
            |case| ty.resolve(case).is_float() == is_float,
            |case| format!("`{at}` needs {kind}, not {}", ty.resolve(case)),
        )
    }

    /// Each helper takes a float and an integer.
    fn helper(&mut self, at: &'static str, args: &[Expr]) -> Result<Vec<Slot>> {
        let known = Helper::SPELLINGS.iter().map(|known| known.0);
        let helper = lookup(Helper::SPELLINGS, at).ok_or_else(|| unknown("helper", at, known))?;
        let [value, integer] = exactly(at, args)?;
        let slots = [
            self.value(value, RuleType::Var(0))?,
            self.value(integer, RuleType::Fixed(Scalar::I32))?,
        ];
        self.require_kind(at, slots[0].ty, true)?;
        self.require_kind(at, slots[1].ty, false)?;
        let result = match helper {
            Helper::FpClass => {
                require_const(integer, slots[1]).map(|()| RuleType::Fixed(Scalar::I1))?
            }
            Helper::Power => slots[0].ty,
        };
        Ok(self.push(Step::Helper(helper, indices(&slots)), &[result]))
    }
}

pub fn require_const(expr: &Expr, slot: Slot) -> Result<()> {
    let hint = "pass a number, or a parameter that the pattern marks `const`";
    slot.is_const.then_some(()).ok_or_else(|| fault(expr.at, "this must be a constant", hint))
}

pub fn number(word: &str) -> Option<Literal> {
    if !is_number(word) {
        return None;
    }
    match word.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok().map(|bits| Literal::Int(bits as i64)),
        None => word
            .parse()
            .map(Literal::Int)
            .ok()
            .or_else(|| word.parse().ok().filter(|value: &f64| value.is_finite()).map(float)),
    }
}
