//! The types of an op's operands and results in a rule.

use dxil_ops_model::{Literal, Op, Operand, RuleType, Scalar, Step, Type};

use super::compile::{Compiler, Item, Slot, indices, require_const, wrong_count};
use super::syntax::{Expr, Form, lookup};
use crate::read::error::{Result, fault, unknown};
use crate::read::leak;
use crate::read::tokens::number;

/// Whether the types of `op` can be written in a rule, whose variables stand for numbers.
fn is_typed_by_numbers(op: &Op) -> bool {
    match op.overloads {
        [] => true,
        [only] => !(only.scalars | only.vectors).is_empty(),
        _ => false,
    }
}

/// Whether `op` takes and gives only numbers, so that `from` can be a rule that others may call.
pub fn is_arithmetic(op: &Op) -> bool {
    let gives_numbers = match op.result {
        Type::Struct(record) => !record.fields.is_empty(),
        Type::Void | Type::PerLane(_) | Type::Element => true,
        result => result.is_number(),
    };
    is_typed_by_numbers(op) && gives_numbers && op.operands.iter().all(|it| it.ty.is_number())
}

/// The members that `arg` lists for an operand of type `ty`, each with its type, if it lists them all.
fn listed(ty: Type, arg: &Expr) -> Option<Vec<(Type, &Expr)>> {
    let Form::List(parts) = &arg.form else { return None };
    (!parts.is_empty() && ty.members().len() == parts.len())
        .then(|| ty.members().zip(parts).collect())
}

impl Compiler<'_> {
    pub fn op(&mut self, at: &'static str, args: &[Expr], hint: RuleType) -> Result<Vec<Item>> {
        let op = self.rules.op(at)?;
        if args.len() != op.operands.len() {
            let hint = format!("it is `{}`", op.signature());
            return Err(wrong_count(at, op.operands.len(), args, hint));
        }
        if !is_typed_by_numbers(op) {
            let message =
                format!("a rule cannot call `{at}`, whose overloads are \"{}\"", op.letters);
            return Err(fault(at, message, "name the function in the op's `from`"));
        }

        let allowed = op.overloads.first().map(|only| only.scalars | only.vectors);
        let choices: Vec<_> = allowed.iter().flat_map(|set| set.iter()).collect();
        let mut hint = if let [only] = choices[..] { RuleType::Fixed(only) } else { hint };
        let pairs = op.operands.iter().zip(args);
        let mut generic = Vec::new();
        let mut passes_whole_t = false;
        for (operand, arg) in pairs.clone() {
            for (ty, part) in listed(operand.ty, arg).unwrap_or_else(|| vec![(operand.ty, arg)]) {
                generic.extend((ty == Type::Var(0)).then_some(part));
                passes_whole_t |= ty.variable_member().is_some();
            }
        }

        // Only the pattern can name a struct or a vector that has `T` in it, and that is the rule's `T`.
        if passes_whole_t {
            hint = RuleType::Var(0);
        }
        let generic = self.alike(&generic, hint)?;
        let overload = generic.first().map_or(hint, |slot| slot.ty);
        if passes_whole_t {
            self.cases.require_equal(at, hint, overload)?;
        }
        if let Some(allowed) = allowed {
            self.cases.require(
                at,
                |case| allowed.contains(overload.resolve(case)),
                |case| format!("`{at}` takes {allowed}, not {}", overload.resolve(case)),
            )?;
        }

        let mut in_order = generic.iter().copied();
        let mut next_generic = || in_order.next().expect("each `T` has its slot");
        let mut operands = Vec::new();
        for (operand, arg) in pairs {
            operands.push(match (operand.ty, operand.ty.scalar()) {
                (_, Some(scalar)) => {
                    Item::Number(self.fixed_operand(operand, RuleType::Fixed(scalar), arg)?)
                }
                (Type::Var(0), _) => Item::Number(next_generic()),
                _ => self.whole_operand(operand, arg, &mut next_generic)?,
            });
        }
        let slots = leak(operands.iter().map(|item| item.index()).collect());
        self.push(Step::Op(op.opcode, allowed.map(|_| overload), slots));

        // An op that is not lane-wise has lanes only in its `T`, which the call's result may give it.
        self.crosses_lanes |= !op.is_lane_wise();
        let has_lanes = |ty: Type| match op.is_lane_wise() {
            true => operands.iter().any(|item| item.output().has_lanes),
            false => ty == Type::Var(0) && generic.first().is_none_or(|slot| slot.has_lanes),
        };
        let results = self.results(at, op, overload)?;
        let result = |ty: Type| match ty {
            Type::Struct(_) => self.whole(Some(ty)),
            Type::Element => Item::Number(self.number(overload, false)),
            Type::PerLane(scalar) => {
                Item::Number(self.number(RuleType::Fixed(scalar), has_lanes(Type::Var(0))))
            }
            _ => Item::Number(
                self.number(ty.scalar().map_or(overload, RuleType::Fixed), has_lanes(ty)),
            ),
        };
        Ok(results.into_iter().map(result).collect())
    }

    /// The type of each slot that a call of `op` fills.
    fn results(&mut self, at: &'static str, op: &Op, overload: RuleType) -> Result<Vec<Type>> {
        const T: Type = Type::Var(0);
        const STATUS: Type = Type::Scalar(Scalar::I32);
        Ok(match op.result {
            Type::Void => Vec::new(),
            Type::ResRet if op.is_lane_wise() => vec![T, T, T, T, STATUS],
            Type::ResRet => vec![T, STATUS],
            Type::CBufRet => {
                self.cases.require(
                    at,
                    |case| overload.resolve(case).bits() == 32,
                    |case| {
                        format!(
                            "in a rule, a row holds 32-bit values, not {}",
                            overload.resolve(case)
                        )
                    },
                )?;
                vec![T; 4]
            }
            Type::FloatPointer | Type::Shared(_) | Type::UserType | Type::Object => {
                let message = format!("a rule cannot take the `{}` that `{at}` gives", op.result);
                return Err(fault(at, message, "name the function in the op's `from`"));
            }
            result if result.members().len() == 0 => vec![result],
            result => result.members().collect(),
        })
    }

    /// A pointer, a struct of the operand's type, or a list of its members. Those of type `T` are compiled already.
    fn whole_operand(
        &mut self,
        operand: &Operand,
        arg: &Expr,
        next_generic: &mut dyn FnMut() -> Slot,
    ) -> Result<Item> {
        let ty = operand.ty;
        if !matches!(ty, Type::Struct(_) | Type::Vector(_)) {
            return self.pointer(arg).map(|index| Item::Whole(index, None));
        }

        if let Some(parts) = listed(ty, arg) {
            let parts = parts.into_iter().map(|(member, part)| {
                let slot = match member.scalar() {
                    Some(scalar) => self.typed(part, RuleType::Fixed(scalar))?,
                    None => next_generic(),
                };
                if operand.is_const { require_const(part, slot).map(|()| slot) } else { Ok(slot) }
            });
            let parts: Vec<_> = parts.collect::<Result<_>>()?;
            self.push(Step::Pack(ty, indices(&parts)));
            self.crosses_lanes = true;
            return Ok(self.whole(Some(ty)));
        }
        match self.item(arg, RuleType::Var(0))? {
            item @ Item::Whole(_, found) if found == Some(ty) => Ok(item),
            _ => Err(fault(arg.at, format!("this must be a `{ty}`"), format!("it is `{operand}`"))),
        }
    }

    fn fixed_operand(&mut self, operand: &Operand, ty: RuleType, arg: &Expr) -> Result<Slot> {
        let names = match &arg.form {
            Form::Flags(names) => &names[..],
            Form::Word if lookup(&self.names, arg.at).is_some() => &[],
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
            return Ok(self.literal(ty, Literal::Int(bits.into())));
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
}
