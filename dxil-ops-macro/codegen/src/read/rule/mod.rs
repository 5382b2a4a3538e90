//! Reads the rules of a table. A rule may call only those before it, and no call may match two
//! of its rules that have one rank. Those of its base are no rivals: they get the calls that are left.

mod calls;
mod cases;
mod compile;
mod syntax;

use std::collections::BTreeMap;

use dxil_ops_model::{Body, Op, Param, Rule, RuleType, Scalars, Table, Type, Whole};

use self::cases::Cases;
use self::compile::{Compiler, exactly, lookup};
use self::syntax::{Form, Pattern, Replacement};
use super::error::{Fault, Result, fault, unknown};
use super::ops::one_line;
use super::schema::RuleRow;
use super::{leak, leak_str};
use crate::limits::FUNCTION_RULES;

pub struct Rules {
    table: Table,
    ops: BTreeMap<&'static str, &'static Op>,
    /// The table's own rules so far.
    own: BTreeMap<&'static str, Vec<Rule>>,
}

impl Rules {
    /// `table` has no rules of its own yet.
    pub fn new(table: &Table) -> Self {
        let ops = table.ops().map(|op| (op.name, op)).collect();
        Self { table: *table, ops, own: BTreeMap::new() }
    }

    pub fn op(&self, name: &'static str) -> Result<&'static Op> {
        self.ops.get(name).copied().ok_or_else(|| unknown("op", name, self.ops.keys().copied()))
    }

    fn own_named(&self, name: &str) -> &[Rule] {
        self.own.get(name).map_or(&[], Vec::as_slice)
    }

    fn named(&self, name: &str) -> Vec<&Rule> {
        let inherited = self.table.rules_named(name).map(|rule| -> &Rule { rule });
        self.own_named(name).iter().chain(inherited).collect()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.own.keys().copied().chain(self.table.rules().map(Rule::name))
    }

    /// The rule that `from` stands for: `function` is `op`, with the same operands.
    pub fn add_forwarding(&mut self, function: &'static str, op: &'static Op) -> Result<()> {
        let params = op.operands.iter().map(|operand| {
            let name = operand.name;
            let constness = if operand.is_const { "const " } else { "" };
            operand.ty.scalar().map_or(name.into(), |ty| format!("{name}: {constness}{ty}"))
        });
        let params = params.collect::<Vec<_>>().join(", ");
        let result = if op.result == Type::Var(0) { " -> T" } else { "" };
        let args = op.operands.iter().map(|operand| operand.name).collect::<Vec<_>>().join(", ");
        let pattern = leak_str(format!("{function}({params}){result}"));
        let replacement = leak_str(format!("{}({args})", op.name));
        self.add((pattern, replacement), Some(op)).map_err(|fault| Fault { at: function, ..fault })
    }

    pub fn add(&mut self, (pattern, text): RuleRow, row: Option<&Op>) -> Result<()> {
        let pattern = syntax::pattern(pattern)?;
        let replacement = syntax::replacement(text)?;
        let mut rule = Rule {
            name: pattern.name,
            call: one_line(pattern.call),
            replacement: one_line(text),
            direct: row.map(Op::opcode),
            before: pattern.before,
            needs: leak(pattern.needs.clone()),
            variables: &[],
            params: leak(pattern.params.iter().flatten().map(|param| param.0).collect()),
            results: &[],
            body: Body::Whole(Whole::Keep),
        };
        match pattern.params {
            None => rule.body = Body::Whole(whole(&replacement)?),
            Some(_) => self.compile(&pattern, &replacement, &mut rule)?,
        }
        let rivals = self.own_named(rule.name);
        if rivals.len() == FUNCTION_RULES {
            let message = format!("`{}` has more than {FUNCTION_RULES} rules", rule.name);
            return Err(fault(pattern.name, message, "let one rule serve several types, by `T`"));
        }
        if let Some(earlier) = rivals.iter().find(|other| overlap(other, &rule)) {
            let message =
                format!("`{}` is repeated: `{}` matches the same calls", rule.name, earlier.call);
            return Err(fault(
                pattern.name,
                message,
                "remove one, or part them with `where T: ...`",
            ));
        }
        self.own.entry(rule.name).or_default().push(rule);
        Ok(())
    }

    /// Fills in the body, the results and the variables of `rule`.
    fn compile(&self, pattern: &Pattern, replacement: &Replacement, rule: &mut Rule) -> Result<()> {
        let mut cases = Cases::new(pattern.declared);
        let mut uses = [false; 2];
        let mut program = |cases: &mut Cases, result, acc: Option<RuleType>| {
            let mut compiler = Compiler::new(self, cases);
            for (param, names) in pattern.params.iter().flatten() {
                for (name, ty) in names.iter().zip(std::iter::repeat(param.ty()).map_while(|ty| ty))
                {
                    compiler.input(name, ty, matches!(param, Param::Constant(_)))?;
                }
            }
            acc.map(|ty| compiler.input("acc", ty, false)).transpose()?;
            let hint = acc.or(pattern.result).unwrap_or(RuleType::Var(0));
            let program = compiler.program(replacement, result, hint);
            uses = [0, 1].map(|index| uses[index] || compiler.uses[index]);
            program
        };
        let at = replacement.result.at;
        let mut results;
        (rule.body, results) = match &replacement.result.form {
            Form::Helper(args) if at == "fold" => {
                let [first, next] = exactly(at, args)?;
                let (start, results) = program(&mut cases, first, None)?;
                let acc = only(first.at, &results)?;
                let (step, results) = program(&mut cases, next, Some(acc))?;
                cases.require_equal(next.at, acc, only(next.at, &results)?)?;
                (Body::Fold(start, step), results)
            }
            _ => {
                let (program, results) = program(&mut cases, &replacement.result, None)?;
                (Body::Map(program), results)
            }
        };
        if let Some(declared) = pattern.result {
            cases.require_equal(at, declared, only(at, &results)?)?;
            results = vec![declared];
        }
        let types =
            rule.params.iter().filter_map(|param| param.ty()).chain(results.iter().copied());
        let is_bound = [0, 1].map(|index| types.clone().any(|ty| ty == RuleType::Var(index)));
        if (uses[0] || is_bound[1]) && !is_bound[0] || uses[1] && !is_bound[1] {
            let message = "the rule needs a type variable that no operand or result has";
            return Err(fault(
                pattern.name,
                message,
                "use `T` in the pattern, and `U` only beside it",
            ));
        }
        let sets = cases.sets().ok_or_else(|| {
            fault(pattern.name, "`T` and `U` depend on each other", "split the rule with `where`")
        })?;
        rule.variables =
            leak(sets[..is_bound.iter().filter(|&&is_bound| is_bound).count()].to_vec());
        rule.results = leak(results);
        Ok(())
    }

    /// The table's own rules, by name.
    pub fn finish(self) -> Vec<Rule> {
        self.own.into_values().flatten().collect()
    }
}

fn only(at: &'static str, results: &[RuleType]) -> Result<RuleType> {
    let [only] = *results else {
        let message = format!("expected one value, found {}", results.len());
        return Err(fault(at, message, "`fold!` and `->` are for rules with one result"));
    };
    Ok(only)
}

fn whole(replacement: &Replacement) -> Result<Whole> {
    let at = replacement.result.at;
    let known = Whole::SPELLINGS.iter().map(|known| known.0);
    match &replacement.result.form {
        Form::Helper(args) if args.is_empty() && replacement.lets.is_empty() => {
            lookup(Whole::SPELLINGS, at).ok_or_else(|| unknown("helper", at, known))
        }
        _ => Err(fault(
            at,
            "a pattern with `(..)` needs a helper",
            "write `drop!`, or name the operands",
        )),
    }
}

/// Whether some call matches both rules, with neither outranking the other.
fn overlap(a: &Rule, b: &Rule) -> bool {
    let types = |rule: &Rule, ty: RuleType| match ty {
        RuleType::Fixed(scalar) => Scalars::from_iter([scalar]),
        RuleType::Var(index) => rule.variables[usize::from(index)],
        RuleType::Bits | RuleType::Wide => Scalars { mask: u16::MAX },
    };
    let meet = |(&x, &y): (&RuleType, &RuleType)| types(a, x).mask & types(b, y).mask != 0;
    let params_meet = a.params.iter().zip(b.params).all(|pair| match pair {
        (Param::Equal(x), Param::Equal(y)) => x == y,
        (Param::Lanes(x, _), Param::Lanes(y, _)) if x != y => false,
        (x, y) => x.ty().as_ref().zip(y.ty().as_ref()).is_none_or(meet),
    });
    let takes_all = |rule: &Rule| matches!(rule.body, Body::Whole(_));
    takes_all(a)
        || takes_all(b)
        || a.rank() == b.rank()
            && a.params.len() == b.params.len()
            && params_meet
            && a.results.iter().zip(b.results).all(meet)
}
