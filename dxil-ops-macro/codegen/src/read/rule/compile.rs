//! Turns a rule's expressions into steps, and checks their types on the way.
//!
//! A constant has no type of its own. It takes that of the operands beside it, or else the `hint`
//! that comes down from the expression around it.

use std::f64::consts;

use dxil_ops_model::{Helper, Instruction, Literal, Output, Program, RuleType, Scalar, Step, Type};

use super::Rules;
use super::cases::Cases;
use super::family::first_like_result;
use super::syntax::{Expr, Form, Replacement, TYPES, constant, lookup};
use crate::limits::RULE_VALUES;
use crate::read::error::{Fault, Result, fault, unknown};
use crate::read::leak;
use crate::read::tokens::{float_literal as float, is_number, number};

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

/// A slot that holds a number.
#[derive(Clone, Copy)]
pub struct Slot {
    pub index: u16,
    pub ty: RuleType,
    pub is_const: bool,
    /// Whether it has a value for each lane, in a call on vectors.
    pub has_lanes: bool,
}

/// Any slot.
#[derive(Clone, Copy)]
pub enum Item {
    Number(Slot),
    /// A struct or a fixed vector, or with no type a pointer.
    Whole(u16, Option<Type>),
}

impl Item {
    pub fn index(self) -> u16 {
        let (Self::Number(Slot { index, .. }) | Self::Whole(index, _)) = self;
        index
    }

    pub fn output(self) -> Output {
        match self {
            Self::Number(slot) => Output { ty: Some(slot.ty), has_lanes: slot.has_lanes },
            Self::Whole(..) => Output { ty: None, has_lanes: false },
        }
    }
}

pub struct Compiler<'a> {
    pub rules: &'a Rules,
    pub cases: &'a mut Cases,
    /// Whether a step depends on `T`, and on `U`.
    pub uses: [bool; 2],
    /// Whether a step looks at more than one lane.
    pub crosses_lanes: bool,
    pub names: Vec<(&'static str, Item)>,
    /// By their places in the text, the folds within this one, which were done before it.
    pub folded: Vec<(*const u8, Item)>,
    steps: Vec<Step>,
    slots: usize,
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
        Self {
            rules,
            cases,
            uses: [false; 2],
            crosses_lanes: false,
            names: Vec::new(),
            folded: Vec::new(),
            steps: Vec::new(),
            slots: 0,
        }
    }

    pub fn define(&mut self, name: &'static str, item: Item) -> Result<()> {
        if name != "_" && lookup(&self.names, name).is_some() {
            return Err(fault(name, format!("`{name}` is repeated"), "choose another name"));
        }
        self.names.push((name, item));
        Ok(())
    }

    fn next_index(&mut self) -> u16 {
        self.slots += 1;
        (self.slots - 1) as u16
    }

    /// The next slot, for a number that varies.
    pub fn number(&mut self, ty: RuleType, has_lanes: bool) -> Slot {
        if !matches!(ty, RuleType::Fixed(_)) {
            self.uses[usize::from(ty == RuleType::Var(1))] = true;
        }
        Slot { index: self.next_index(), ty, is_const: false, has_lanes }
    }

    /// The next slot, for what is no number.
    pub fn whole(&mut self, ty: Option<Type>) -> Item {
        Item::Whole(self.next_index(), ty)
    }

    /// Appends `step`. Its results then take the next slots.
    pub fn push(&mut self, step: Step) {
        self.steps.push(step);
    }

    /// Appends a step that gives one `ty` for each lane of its `operands`.
    pub fn push_lane_wise(&mut self, step: Step, operands: &[Slot], ty: RuleType) -> Slot {
        self.push(step);
        self.number(ty, operands.iter().any(|operand| operand.has_lanes))
    }

    pub fn literal(&mut self, ty: RuleType, literal: Literal) -> Slot {
        Slot { is_const: true, ..self.push_lane_wise(Step::Literal(ty, literal), &[], ty) }
    }

    /// The results of `replacement`, after its statements.
    pub fn replacement(&mut self, replacement: &Replacement, hint: RuleType) -> Result<Vec<Item>> {
        for (names, value) in &replacement.lets {
            let items = self.values(value, RuleType::Var(0))?;
            if items.len() != names.len() {
                let message = format!("this has {} values, for {} names", items.len(), names.len());
                return Err(fault(value.at, message, "give a name, or `_`, to each"));
            }
            names.iter().zip(items).try_for_each(|(name, item)| self.define(name, item))?;
        }
        self.values(&replacement.result, hint)
    }

    /// The steps so far, with `outputs` for their results.
    pub fn program(&mut self, outputs: &[Item]) -> Program {
        let outputs = leak(outputs.iter().map(|item| item.index()).collect());
        Program { steps: leak(std::mem::take(&mut self.steps)), outputs }
    }

    fn values(&mut self, expr: &Expr, hint: RuleType) -> Result<Vec<Item>> {
        let at = expr.at;
        if self.slots > RULE_VALUES {
            let message = format!("the rule has more than {RULE_VALUES} values");
            return Err(fault(at, message, "split it into several rules"));
        }
        let one = |slot| vec![Item::Number(slot)];
        match &expr.form {
            Form::Word => match lookup(&self.names, at).filter(|_| at != "_") {
                Some(item) => Ok(vec![item]),
                None => self.word(at, hint).map(one),
            },
            Form::List(items) => items.iter().map(|item| self.item(item, hint)).collect(),
            Form::Helper(args) if expr.is_fold() => Ok(vec![self.fold(at, args, hint)?]),
            Form::Helper(args) => self.helper(at, args).map(one),
            Form::Flags(names) => self.union(at, names, hint).map(one),
            Form::Call(args) => {
                if let Some(instruction) = lookup(Instruction::SPELLINGS, at) {
                    self.instruction(instruction, at, args, hint).map(one)
                } else if let Some(ty) = lookup(TYPES, at) {
                    let [constant] = exactly(at, args)?;
                    self.typed(constant, ty).map(one)
                } else if at.starts_with(char::is_uppercase) {
                    self.op(at, args, hint)
                } else if matches!(at, "load" | "store") && self.rules.named(at).is_empty() {
                    self.access(at, args)
                } else {
                    self.call(at, args, hint)
                }
            }
        }
    }

    pub fn item(&mut self, expr: &Expr, hint: RuleType) -> Result<Item> {
        match self.values(expr, hint)?[..] {
            [item] => Ok(item),
            ref items => {
                let message = format!("expected one value, found {}", items.len());
                Err(fault(expr.at, message, "take several apart with `let [a, b] = ...;`"))
            }
        }
    }

    pub fn value(&mut self, expr: &Expr, hint: RuleType) -> Result<Slot> {
        let item = self.item(expr, hint)?;
        require_number(expr, item)
    }

    /// A value that must have the type `ty`.
    pub fn typed(&mut self, expr: &Expr, ty: RuleType) -> Result<Slot> {
        let slot = self.value(expr, ty)?;
        self.cases.require_equal(expr.at, ty, slot.ty).map(|()| slot)
    }

    /// Values, whose constants take the type of the first number that has one.
    pub fn siblings(&mut self, exprs: &[&Expr], mut hint: RuleType) -> Result<Vec<Item>> {
        let is_whole = |expr: &Expr| matches!(lookup(&self.names, expr.at), Some(Item::Whole(..)));
        let first = exprs.iter().position(|expr| !self.is_untyped(expr) && !is_whole(expr));
        let leader = first.map(|first| self.item(exprs[first], hint)).transpose()?;
        if let Some(Item::Number(leader)) = leader {
            hint = leader.ty;
        }

        let items = exprs.iter().enumerate().map(|(index, expr)| {
            leader.filter(|_| Some(index) == first).map_or_else(|| self.item(expr, hint), Ok)
        });
        items.collect()
    }

    /// Numbers that must have one type.
    pub fn alike(&mut self, exprs: &[&Expr], hint: RuleType) -> Result<Vec<Slot>> {
        let items = exprs.iter().zip(self.siblings(exprs, hint)?);
        let slots: Vec<_> =
            items.map(|(expr, item)| require_number(expr, item)).collect::<Result<_>>()?;
        for (expr, slot) in exprs.iter().zip(&slots) {
            self.cases.require_equal(expr.at, slots[0].ty, slot.ty)?;
        }
        Ok(slots)
    }

    fn is_untyped(&self, expr: &Expr) -> bool {
        match &expr.form {
            Form::Word => lookup(&self.names, expr.at).is_none(),
            Form::Flags(_) => true,
            Form::Call(args) => lookup(Instruction::SPELLINGS, expr.at)
                .and_then(|instruction| args.get(first_like_result(instruction)?..))
                .is_some_and(|args| args.iter().all(|arg| self.is_untyped(arg))),
            _ => false,
        }
    }

    fn constant(&self, word: &'static str) -> Result<Literal> {
        let table = &self.rules.table;
        let found =
            number(word).or_else(|| constant(table, word)).or_else(|| lookup(CONSTANTS, word));
        found.ok_or_else(|| {
            if is_number(word) {
                return fault(word, format!("`{word}` is no number"), "write 7, 0xff or 0.5");
            }
            let constants = CONSTANTS.iter().map(|it| it.0).chain(table.constants().map(|it| it.0));
            unknown("name", word, self.names.iter().map(|name| name.0).chain(constants))
        })
    }

    fn word(&mut self, word: &'static str, ty: RuleType) -> Result<Slot> {
        let literal = self.constant(word)?;
        match literal {
            Literal::Int(value) => self.cases.require_fit(word, ty, value)?,
            Literal::Float(_) => self.require_kind(word, ty, true)?,
            Literal::Fraction | Literal::Bias => self.require_kind(word, RuleType::Var(0), true)?,
            _ => {}
        }
        self.uses[0] |=
            !matches!(literal, Literal::Int(_) | Literal::Float(_) | Literal::Undefined);
        Ok(self.literal(ty, literal))
    }

    /// The bits of some constants together.
    fn union(&mut self, at: &'static str, names: &[&'static str], ty: RuleType) -> Result<Slot> {
        let bits = names.iter().try_fold(0, |bits, name| match self.constant(name) {
            Ok(Literal::Int(value)) => Ok(bits | value),
            _ => Err(fault(name, "only flags and whole constants join with `|`", "use `or(a, b)`")),
        })?;
        self.cases.require_fit(at, ty, bits)?;
        Ok(self.literal(ty, Literal::Int(bits)))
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
    fn helper(&mut self, at: &'static str, args: &[Expr]) -> Result<Slot> {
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
        Ok(self.push_lane_wise(Step::Helper(helper, indices(&slots)), &slots, result))
    }
}

pub fn require_const(expr: &Expr, slot: Slot) -> Result<()> {
    let hint = "pass a number, or a parameter that the pattern marks `const`";
    slot.is_const.then_some(()).ok_or_else(|| fault(expr.at, "this must be a constant", hint))
}

pub fn require_number(expr: &Expr, item: Item) -> Result<Slot> {
    let Item::Number(slot) = item else {
        return Err(fault(
            expr.at,
            "this must be a number",
            "pass handles and pointers on as they are",
        ));
    };
    Ok(slot)
}
