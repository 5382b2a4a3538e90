//! The types of what a rule can call besides ops: instructions, memory, folds and earlier rules.

use dxil_ops_model::{Body, Instruction, Output, Param, Program, Rule, RuleType, Scalar, Step};

use super::cases::Case;
use super::compile::{Compiler, Item, Slot, exactly, indices};
use super::family::Family;
use super::syntax::{Expr, Form, lookup, rule_type};
use crate::read::error::{Result, fault, unknown};
use crate::read::leak;

const CONDITION: RuleType = RuleType::Fixed(Scalar::I1);

impl Compiler<'_> {
    pub fn instruction(
        &mut self,
        instruction: Instruction,
        at: &'static str,
        args: &[Expr],
        hint: RuleType,
    ) -> Result<Slot> {
        let (operands, result) = match Family::of(instruction) {
            family @ (Family::Arithmetic(is_float) | Family::Comparison(is_float)) => {
                let operands = self.alike(&exactly::<2>(at, args)?.each_ref(), hint)?;
                let ty = operands[0].ty;
                self.require_kind(at, ty, is_float)?;
                (operands, if matches!(family, Family::Comparison(_)) { CONDITION } else { ty })
            }
            Family::Select => {
                let [condition, if_true, if_false] = exactly(at, args)?;
                let condition = self.typed(condition, CONDITION)?;
                let arms = self.alike(&[if_true, if_false], hint)?;
                (vec![condition, arms[0], arms[1]], arms[0].ty)
            }
            Family::Cast(converts) => {
                let [value, to] = exactly(at, args)?;
                let value = self.value(value, RuleType::Var(0))?;
                let to = rule_type(to.at)?;
                let ends = |case| (value.ty.resolve(case), to.resolve(case));
                self.cases.require(
                    at,
                    |case| converts(ends(case).0, ends(case).1),
                    |case| format!("`{at}` cannot make {} from {}", ends(case).1, ends(case).0),
                )?;
                (vec![value], to)
            }
        };
        let step = Step::Instruction(instruction, result, indices(&operands));
        Ok(self.push_lane_wise(step, &operands, result))
    }

    /// `load(pointer, type)` or `store(value, pointer)`.
    pub fn access(&mut self, at: &'static str, args: &[Expr]) -> Result<Vec<Item>> {
        let [first, second] = exactly(at, args)?;
        if at == "load" {
            let pointer = self.pointer(first)?;
            let ty = rule_type(second.at)?;
            return Ok(vec![Item::Number(self.push_lane_wise(Step::Load(ty, pointer), &[], ty))]);
        }

        let value = self.value(first, RuleType::Var(0))?;
        let pointer = self.pointer(second)?;
        self.push(Step::Store(value.index, pointer));
        self.crosses_lanes = true;
        Ok(Vec::new())
    }

    pub fn pointer(&mut self, expr: &Expr) -> Result<u16> {
        match self.item(expr, RuleType::Var(0))? {
            Item::Whole(index, None) => Ok(index),
            _ => Err(fault(
                expr.at,
                "this must be a pointer",
                "name one in the pattern, as `out: Ptr`",
            )),
        }
    }

    /// `fold!(first, next)`, in which each name stands for one lane of its value.
    pub fn fold(&mut self, at: &'static str, args: &[Expr], hint: RuleType) -> Result<Item> {
        if let Some(&(_, done)) = self.folded.iter().find(|done| done.0 == at.as_ptr()) {
            return Ok(done);
        }
        let [first, next] = exactly(at, args)?;
        let mut captures = Vec::new();
        args.iter().try_for_each(|arg| self.capture(arg, hint, &mut captures))?;

        let (start, acc) = self.lane_program(&captures, None, first, hint)?;
        let (step, result) = self.lane_program(&captures, Some(acc), next, acc)?;
        self.cases.require_equal(next.at, acc, result)?;
        self.push(Step::Fold(leak(captures.iter().map(|it| it.1.index()).collect()), start, step));
        self.crosses_lanes = true;
        Ok(Item::Number(self.number(acc, false)))
    }

    /// Collects the values that `expr` takes from around a fold. A fold within it needs all lanes, so
    /// it is done out here.
    fn capture<'e>(
        &mut self,
        expr: &'e Expr,
        hint: RuleType,
        found: &mut Vec<(&'e Expr, Item)>,
    ) -> Result<()> {
        if expr.is_fold() {
            found.push((expr, self.item(expr, hint)?));
            return Ok(());
        }
        let is_new = matches!(expr.form, Form::Word) && found.iter().all(|it| it.0.at != expr.at);
        found.extend(lookup(&self.names, expr.at).filter(|_| is_new).map(|item| (expr, item)));
        expr.parts().iter().try_for_each(|part| self.capture(part, hint, found))
    }

    fn lane_program(
        &mut self,
        captures: &[(&Expr, Item)],
        acc: Option<RuleType>,
        expr: &Expr,
        hint: RuleType,
    ) -> Result<(Program, RuleType)> {
        let mut inner = Compiler::new(self.rules, self.cases);
        for &(source, item) in captures {
            let item = match item {
                Item::Number(Slot { ty, is_const, .. }) => {
                    Item::Number(Slot { is_const, ..inner.number(ty, false) })
                }
                Item::Whole(_, ty) => inner.whole(ty),
            };
            match source.is_fold() {
                true => inner.folded.push((source.at.as_ptr(), item)),
                false => inner.define(source.at, item)?,
            }
        }
        if let Some(ty) = acc {
            let acc = Item::Number(inner.number(ty, false));
            inner.names.insert(0, ("acc", acc));
        }

        let result = inner.value(expr, hint)?;
        self.uses = [0, 1].map(|index| self.uses[index] || inner.uses[index]);
        Ok((inner.program(&[Item::Number(result)]), result.ty))
    }

    /// A call to a function that earlier rules lower.
    pub fn call(&mut self, at: &'static str, args: &[Expr], hint: RuleType) -> Result<Vec<Item>> {
        let rules = self.rules.named(at);
        if rules.is_empty() {
            let known =
                Instruction::SPELLINGS.iter().map(|known| known.0).chain(self.rules.names());
            return Err(unknown("instruction or earlier rule", at, known));
        }
        let operands = self.siblings(&args.iter().collect::<Vec<_>>(), hint)?;
        let taker =
            |case| rules.iter().find_map(|&rule| Some((rule, bind(rule, &operands, case)?)));
        self.cases.require(
            at,
            |case| taker(case).is_some(),
            |case| {
                let types: Vec<_> = operands.iter().map(|&item| describe(item, case)).collect();
                format!("no earlier rule lowers `{at}({})`", types.join(", "))
            },
        )?;

        let has_no_type = || {
            let message = format!("the result of `{at}` has no one type here");
            fault(at, message, "split this rule with `where T: ...`")
        };
        let takers = self.cases.iter().filter_map(taker).map(|(rule, _)| rule);
        let callee = takers.max_by_key(|rule| rule.results.len()).ok_or_else(has_no_type)?;
        let output = |(index, output): (usize, &Output)| {
            let ty = self.cases.generalise(|case| {
                let (rule, variables) = taker(case)?;
                Some(rule.results.get(index)?.ty?.resolve(variables))
            });
            Some(Output { ty: Some(ty?), ..*output })
        };
        let results: Option<Vec<_>> = callee.results.iter().enumerate().map(output).collect();
        let results = leak(results.ok_or_else(has_no_type)?);

        let has_lanes = operands.iter().any(|item| item.output().has_lanes);
        self.crosses_lanes |= !callee.is_lane_wise;
        self.push(Step::Call(
            at,
            leak(operands.iter().map(|item| item.index()).collect()),
            results,
        ));
        let numbers = results.iter().filter_map(|it| Some((it.ty?, it.has_lanes && has_lanes)));
        Ok(numbers.map(|(ty, has_lanes)| Item::Number(self.number(ty, has_lanes))).collect())
    }
}

/// The `T` and `U` of `rule`, if it takes any such operands.
fn bind(rule: &Rule, operands: &[Item], case: Case) -> Option<Case> {
    let is_general = rule.is_general()
        && rule.params.len() == operands.len()
        && matches!(rule.body, Body::Steps(_));
    is_general.then_some(())?;

    let mut pairs = Vec::new();
    for (&param, &item) in rule.params.iter().zip(operands) {
        match (param, item) {
            (Param::Value(ty), Item::Number(slot)) => pairs.push((ty, slot.ty.resolve(case))),
            (Param::Whole(expected), Item::Whole(_, found)) if expected == found => {
                pairs.extend(param.bound_type().map(|ty| (ty, case[0])));
            }
            (Param::Ignored, _) => {}
            _ => return None,
        }
    }
    rule.bind(&pairs, false)
}

fn describe(item: Item, case: Case) -> String {
    match item {
        Item::Number(slot) => slot.ty.resolve(case).to_string(),
        Item::Whole(_, ty) => ty.map_or("Ptr", |ty| ty.name()).into(),
    }
}
