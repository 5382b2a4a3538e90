//! The types of what a rule can call: instructions, ops and earlier rules.

use dxil_ops_model::{Body, Instruction, Literal, Op, Operand, Rule, RuleType, Scalar, Step, Type};

use super::cases::Case;
use super::compile::{
    Compiler, Slot, exactly, indices, lookup, number, require_const, wrong_count,
};
use super::syntax::{Expr, Form, rule_type};
use crate::read::error::{Fault, Result, fault, unknown};
use crate::read::leak;

const CONDITION: RuleType = RuleType::Fixed(Scalar::I1);

enum Family {
    /// On floats, or on integers.
    Arithmetic(bool),
    Comparison(bool),
    Select,
    /// With the test of whether it goes from one type to another.
    Cast(fn(Scalar, Scalar) -> bool),
}

impl Family {
    fn of(instruction: Instruction) -> Self {
        use Instruction::*;
        use Scalar::{Float, Int};
        match instruction {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                Family::Arithmetic(false)
            }
            FAdd | FSub | FMul | FDiv | FRem => Family::Arithmetic(true),
            Eq | Ne | Ult | Ule | Ugt | Uge | Slt | Sle | Sgt | Sge => Family::Comparison(false),
            FOeq | FOne | FOlt | FOle | FOgt | FOge | FUne | FOrd | FUno => {
                Family::Comparison(true)
            }
            Select => Family::Select,
            Trunc => Family::Cast(|a, b| matches!((a, b), (Int(a), Int(b)) if a >= b)),
            ZExt | SExt => Family::Cast(|a, b| matches!((a, b), (Int(a), Int(b)) if a <= b)),
            UCast | SCast => Family::Cast(|a, b| !a.is_float() && !b.is_float()),
            FpTrunc => Family::Cast(|a, b| matches!((a, b), (Float(a), Float(b)) if a >= b)),
            FpExt => Family::Cast(|a, b| matches!((a, b), (Float(a), Float(b)) if a <= b)),
            FpToSi | FpToUi => Family::Cast(|a, b| a.is_float() && !b.is_float()),
            SiToFp | UiToFp => Family::Cast(|a, b| !a.is_float() && b.is_float()),
            Bitcast => Family::Cast(|a, b| a.bits() == b.bits()),
        }
    }
}

/// The position from which all operands have the type of the result.
pub(super) fn first_like_result(instruction: Instruction) -> Option<usize> {
    match Family::of(instruction) {
        Family::Arithmetic(_) => Some(0),
        Family::Select => Some(1),
        Family::Comparison(_) | Family::Cast(_) => None,
    }
}

impl Compiler<'_> {
    pub fn instruction(
        &mut self,
        instruction: Instruction,
        at: &'static str,
        args: &[Expr],
        hint: RuleType,
    ) -> Result<Vec<Slot>> {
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
        Ok(self.push(Step::Instruction(instruction, result, indices(&operands)), &[result]))
    }

    pub fn op(&mut self, at: &'static str, args: &[Expr], hint: RuleType) -> Result<Vec<Slot>> {
        let op = self.rules.op(at)?;
        if args.len() != op.operands.len() {
            let hint = format!("it is `{}`", op.signature());
            return Err(wrong_count(at, op.operands.len(), args, hint));
        }
        let scalars = match op.overloads {
            [] => None,
            [only] if !only.scalars.is_empty() => Some(only.scalars),
            _ => return Err(not_scalar(at, op)),
        };
        let choices: Vec<_> = scalars.iter().flat_map(|set| set.iter()).collect();
        let hint = if let [only] = choices[..] { RuleType::Fixed(only) } else { hint };
        let pairs = op.operands.iter().zip(args);
        let generic = pairs.clone().filter(|(operand, _)| operand.ty == Type::Var(0));
        let generic = self.alike(&generic.map(|pair| pair.1).collect::<Vec<_>>(), hint)?;
        let overload = generic.first().map_or(hint, |slot| slot.ty);
        if let Some(scalars) = scalars {
            self.cases.require(
                at,
                |case| scalars.contains(overload.resolve(case)),
                |case| format!("`{at}` takes {scalars}, not {}", overload.resolve(case)),
            )?;
        }
        let mut generic = generic.into_iter();
        let mut operands = Vec::new();
        for (operand, arg) in pairs {
            operands.push(match operand.ty.scalar() {
                Some(scalar) => self.fixed_operand(operand, RuleType::Fixed(scalar), arg)?,
                None => (operand.ty == Type::Var(0))
                    .then(|| generic.next())
                    .flatten()
                    .ok_or_else(|| not_scalar(at, op))?,
            });
        }
        let results = match op.result {
            Type::Void => Vec::new(),
            Type::Var(0) => vec![overload],
            Type::Scalar(scalar) | Type::Unsigned(scalar) | Type::PerLane(scalar) => {
                vec![RuleType::Fixed(scalar)]
            }
            Type::Four => vec![overload; 4],
            Type::Struct(record) if !record.fields().is_empty() => {
                record.fields().iter().copied().map(RuleType::Fixed).collect()
            }
            _ => return Err(not_scalar(at, op)),
        };
        let step = Step::Op(op.opcode, scalars.map(|_| overload), indices(&operands));
        Ok(self.push(step, &results))
    }

    fn fixed_operand(&mut self, operand: &Operand, ty: RuleType, arg: &Expr) -> Result<Slot> {
        let names = match &arg.form {
            Form::Flags(names) => &names[..],
            Form::Word if arg.at.starts_with(char::is_uppercase) => &[arg.at],
            _ => &[],
        };
        let enumeration = self.rules.table.enum_of(operand);
        if let Some(set) = enumeration
            && (names.len() == 1 || set.is_flags && !names.is_empty())
        {
            let known = set.values.iter().map(|value| value.0);
            let bits = names.iter().try_fold(0u32, |bits, name| {
                let value = lookup(set.values, name);
                Ok(bits | value.ok_or_else(|| unknown(set.name, name, known.clone()))?)
            })?;
            self.cases.require_fit(arg.at, ty, bits.into())?;
            return Ok(self.push(Step::Literal(ty, Literal::Int(bits.into())), &[ty])[0]);
        }
        if let Some(Literal::Int(value)) = number(arg.at)
            && (operand.max.is_some_and(|max| value as u64 > max.into())
                || enumeration.is_some_and(|set| !set.allows(value as u64)))
        {
            return Err(fault(
                arg.at,
                format!("{value} is out of range"),
                format!("it is `{operand}`"),
            ));
        }
        let slot = self.typed(arg, ty)?;
        if operand.is_const { require_const(arg, slot).map(|()| slot) } else { Ok(slot) }
    }

    /// A call to a function that earlier rules lower.
    pub fn call(&mut self, at: &'static str, args: &[Expr], hint: RuleType) -> Result<Vec<Slot>> {
        let rules = self.rules.named(at);
        if rules.is_empty() {
            let instructions = Instruction::SPELLINGS.iter().map(|known| known.0);
            return Err(unknown(
                "instruction or earlier rule",
                at,
                instructions.chain(self.rules.names()),
            ));
        }
        let operands = self.siblings(&args.iter().collect::<Vec<_>>(), hint)?;
        let types = |case| operands.iter().map(|slot| slot.ty.resolve(case)).collect::<Vec<_>>();
        let results = |case: Case| rules.iter().find_map(|rule| results_of(rule, &types(case)));
        self.cases.require(
            at,
            |case| results(case).is_some(),
            |case| {
                let types: Vec<_> = types(case).iter().map(Scalar::to_string).collect();
                format!("no earlier rule lowers `{at}({})`", types.join(", "))
            },
        )?;
        let count = self.cases.iter().filter_map(results).map(|types| types.len()).max();
        let results = (0..count.unwrap_or(0))
            .map(|index| self.cases.generalise(|case| results(case)?.get(index).copied()))
            .collect::<Option<Vec<_>>>()
            .ok_or_else(|| {
                let message = format!("the result of `{at}` has no one type here");
                fault(at, message, "split this rule with `where T: ...`")
            })?;
        let results = leak(results);
        Ok(self.push(Step::Call(at, indices(&operands), results), results))
    }
}

/// What `rule` gives for any scalar operands of these types, if it takes them all.
fn results_of(rule: &Rule, operands: &[Scalar]) -> Option<Vec<Scalar>> {
    let is_general = rule.is_general()
        && rule.params.len() == operands.len()
        && matches!(rule.body, Body::Map(_));
    let pairs = rule.params.iter().zip(operands).filter_map(|(param, &ty)| Some((param.ty()?, ty)));
    let bound = is_general.then(|| rule.bind(&pairs.collect::<Vec<_>>(), false))??;
    Some(rule.results.iter().map(|ty| ty.resolve(bound)).collect())
}

fn not_scalar(at: &'static str, op: &Op) -> Fault {
    let message = format!("a rule cannot call `{}`, which is `{}`", op.name, op.signature());
    fault(at, message, "rules pass only scalars; use the builder for this op")
}
