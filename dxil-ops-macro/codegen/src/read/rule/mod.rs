//! Reads the rules of a table. A rule may call only those before it, and no call may match two
//! of its rules that have one rank. Those of its base are no rivals: they get the calls that are left.

mod calls;
mod cases;
mod compile;
mod family;
mod op_calls;
mod syntax;

use dxil_ops_model::{Body, Op, Output, Param, Rule, RuleType, Scalars, Table, Type, Whole};

use self::cases::Cases;
use self::compile::{Compiler, Item, Slot};
use self::syntax::{Form, Pattern, Replacement, lookup};
use super::error::{Fault, Result, fault, unknown};
use super::schema::RuleRow;
use super::tokens::one_line;
use super::{leak, leak_str};
use crate::collections::Map;
use crate::limits::FUNCTION_RULES;

pub struct Rules {
    table: Table,
    /// The table's own rules so far, from the last layer to the first.
    own: Map<&'static str, Vec<Rule>>,
    count: u32,
    /// That of the rules that are added next.
    pub layer: u32,
}

impl Rules {
    /// `table` has no rules of its own yet.
    pub fn new(table: &Table) -> Self {
        Self { table: *table, own: Map::default(), count: 0, layer: 0 }
    }

    fn op(&self, name: &'static str) -> Result<&'static Op> {
        self.table.by_name(name).ok_or_else(|| unknown("op", name, self.table.ops().map(Op::name)))
    }

    fn own_named(&self, name: &'static str) -> &[Rule] {
        self.own.get(name).map_or(&[], Vec::as_slice)
    }

    fn named(&self, name: &'static str) -> Vec<&Rule> {
        let inherited = self.table.rules_named(name).map(|rule| -> &Rule { rule });
        self.own_named(name).iter().chain(inherited).collect()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.own.keys().chain(self.table.rules().map(Rule::name))
    }

    /// The rule that `from` stands for: `function` is `op`, with the same operands.
    pub fn add_forwarding(&mut self, function: &'static str, op: &'static Op) -> Result<()> {
        let (pattern, replacement) = match op_calls::is_arithmetic(op) {
            true => forwarding(function, op),
            false => (format!("{function}(..)"), "forward!".into()),
        };
        let rule = self.read((leak_str(pattern), leak_str(replacement)), Some(op));
        let added = rule.and_then(|rule| self.insert(Rule { forwards: true, ..rule }));
        added.map_err(|fault| Fault { at: function, ..fault })
    }

    pub fn add(&mut self, rule: RuleRow, row: Option<&Op>) -> Result<()> {
        self.insert(self.read(rule, row)?)
    }

    pub fn read(&self, (pattern, text): RuleRow, row: Option<&Op>) -> Result<Rule> {
        let has_u = [pattern, text]
            .iter()
            .any(|text| text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == "U"));
        let pattern = syntax::pattern(pattern, &self.table)?;
        let replacement = syntax::replacement(text)?;
        let mut rule = Rule {
            name: pattern.name,
            call: one_line(pattern.call),
            clauses: one_line(pattern.clauses),
            replacement: one_line(text),
            direct: row.map(Op::opcode),
            forwards: false,
            layer: self.layer,
            position: self.count,
            within: pattern.within,
            before: pattern.before,
            needs: leak(pattern.needs.clone()),
            variables: &[],
            params: leak(pattern.params.iter().flatten().map(|param| param.0).collect()),
            results: &[],
            is_lane_wise: false,
            body: Body::Helper(Whole::Keep),
        };
        match pattern.params {
            None => self.hand_over(&replacement, row, &mut rule)?,
            Some(_) => self.compile(&pattern, &replacement, has_u, &mut rule)?,
        }
        Ok(rule)
    }

    fn insert(&mut self, rule: Rule) -> Result<()> {
        let rivals = self.own.get_or_insert(rule.name, Vec::new());
        if rivals.len() == FUNCTION_RULES {
            let message = format!("`{}` has more than {FUNCTION_RULES} rules", rule.name);
            return Err(fault(rule.name, message, "let one rule serve several types, by `T`"));
        }
        if let Some(earlier) = rivals.iter().find(|it| it.layer == rule.layer && overlap(it, &rule))
        {
            let message =
                format!("`{}` is repeated: `{}` matches the same calls", rule.name, earlier.call);
            return Err(fault(rule.name, message, "remove one, or part them with `where T: ...`"));
        }

        rivals.insert(rivals.partition_point(|rival| rival.layer >= rule.layer), rule);
        self.count += 1;
        Ok(())
    }

    /// Fills in the helper that takes the whole call. `forward!` may name its op.
    fn hand_over(
        &self,
        replacement: &Replacement,
        row: Option<&Op>,
        rule: &mut Rule,
    ) -> Result<()> {
        let at = replacement.result.at;
        let (Form::Helper(args), []) = (&replacement.result.form, &replacement.lets[..]) else {
            let hint = "write `drop!`, or name the operands";
            return Err(fault(at, "a pattern with `(..)` needs a helper", hint));
        };
        let known = Whole::SPELLINGS.iter().map(|known| known.0);
        let helper = lookup(Whole::SPELLINGS, at).ok_or_else(|| unknown("helper", at, known))?;

        match (helper, &args[..]) {
            (Whole::Forward, [op]) => rule.direct = Some(self.op(op.at)?.opcode),
            (Whole::Forward, []) if rule.direct.is_none() => {
                return Err(fault(
                    at,
                    "`forward!` has no op here",
                    "name one, as in `forward!(Cos)`",
                ));
            }
            (Whole::Texture, []) if row.is_none_or(|op| op.result != Type::ResRet) => {
                let hint = "put the rule in the row of an op that gives `ResRet<T>`";
                return Err(fault(at, "`texture!` has no op here that reads a texture", hint));
            }
            (_, []) => {}
            _ => return Err(fault(at, format!("`{at}!` takes no such arguments"), "remove them")),
        }
        rule.body = Body::Helper(helper);
        Ok(())
    }

    /// Fills in the body, the results and the variables of `rule`.
    fn compile(
        &self,
        pattern: &Pattern,
        replacement: &Replacement,
        has_u: bool,
        rule: &mut Rule,
    ) -> Result<()> {
        let mut cases = Cases::new(pattern.declared, has_u);
        let mut compiler = Compiler::new(self, &mut cases);
        for (param, names) in pattern.params.iter().flatten() {
            for name in names {
                let item = match *param {
                    Param::Value(ty) => Item::Number(compiler.number(ty, true)),
                    Param::Constant(ty) => {
                        Item::Number(Slot { is_const: true, ..compiler.number(ty, true) })
                    }
                    Param::Lanes(_, ty) => Item::Number(compiler.number(ty, false)),
                    Param::Whole(ty) => compiler.whole(ty),
                    Param::Ignored | Param::Equal(_) => continue,
                };
                compiler.define(name, item)?;
            }
        }
        let outputs =
            compiler.replacement(replacement, pattern.result.unwrap_or(RuleType::Var(0)))?;
        rule.body = Body::Steps(compiler.program(&outputs));
        let takes_apart =
            rule.params.iter().any(|it| matches!(it, Param::Lanes(..) | Param::Whole(_)));
        rule.is_lane_wise = !compiler.crosses_lanes && !takes_apart;
        let uses = compiler.uses;

        // A lane-wise rule gives a value for each lane, even if it is the same in all.
        let output = |item: &Item| {
            let Output { ty, has_lanes } = item.output();
            Output { ty, has_lanes: has_lanes || ty.is_some() && rule.is_lane_wise }
        };
        let mut results: Vec<_> = outputs.iter().map(output).collect();
        if let Some(declared) = pattern.result {
            let at = replacement.result.at;
            let [Output { ty: Some(found), .. }] = &mut results[..] else {
                let message = format!("expected one value, found {}", results.len());
                return Err(fault(at, message, "`->` is for rules that give one number"));
            };
            cases.require_equal(at, declared, std::mem::replace(found, declared))?;
        }
        let types = rule
            .params
            .iter()
            .filter_map(|param| param.bound_type())
            .chain(results.iter().filter_map(Output::ty));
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
        let mut rules = Vec::new();
        self.own.keys().for_each(|name| rules.extend_from_slice(self.own_named(name)));
        rules
    }
}

/// The pattern and the replacement that pass each operand of `op` on.
fn forwarding(function: &str, op: &Op) -> (String, String) {
    let params = op.operands.iter().map(|operand| {
        let name = operand.name;
        let constness = if operand.is_const { "const " } else { "" };
        operand.ty.scalar().map_or(name.into(), |ty| format!("{name}: {constness}{ty}"))
    });
    let params = params.collect::<Vec<_>>().join(", ");
    let result = if op.result == Type::Var(0) { " -> T" } else { "" };
    let args = op.operands.iter().map(|operand| operand.name).collect::<Vec<_>>().join(", ");
    (format!("{function}({params}){result}"), format!("{}({args})", op.name))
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
        (Param::Ignored, _) | (_, Param::Ignored) => true,
        (x @ Param::Whole(_), y) | (y, x @ Param::Whole(_)) if x != y => false,
        (x, y) => x.bound_type().as_ref().zip(y.bound_type().as_ref()).is_none_or(meet),
    });
    let takes_all = |rule: &Rule| matches!(rule.body, Body::Helper(_));
    takes_all(a)
        || takes_all(b)
        || a.rank() == b.rank()
            && a.params.len() == b.params.len()
            && params_meet
            && a.results
                .iter()
                .zip(b.results)
                .all(|(x, y)| x.ty.as_ref().zip(y.ty.as_ref()).is_none_or(meet))
}
