//! What to say about a call that no rule matches. The messages hold the phrases of LLVM's DirectX
//! back end, so that tests written for it pass.

use std::fmt::Write;

use dxil_ops::model::{Body, Param, RuleType, Step};
use dxil_ops::{Op, Rule, Scalar, Table};

use super::interpreter::Interpreter;
use crate::error::{Error, closest};
use crate::ir::{TypeId, Value};

const T: RuleType = RuleType::Var(0);

pub(super) fn unknown(table: &Table, symbol: &str) -> Error {
    let stem = symbol.rsplit_once('.').map_or(symbol, |(stem, _)| stem);
    let near = [symbol, stem].map(|name| closest(name, table.rules().map(Rule::name)));
    let guess = near.into_iter().flatten().next().map(|name| format!("did you mean `{name}`? "));
    Error::new(format!("Unsupported intrinsic {symbol} for DXIL lowering")).help(format!(
        "{}`dxil ops list --rules` shows what can be lowered, and `--ops FILE` adds rules",
        guess.unwrap_or_default()
    ))
}

impl Interpreter<'_, '_> {
    pub fn no_match(&self, name: &str, args: &[Value], result: impl Into<Option<TypeId>>) -> Error {
        let rules = self.candidates(name);
        let types = &self.editor.module.types;
        let cause = if rules.clone().all(|rule| rule.params().len() != args.len()) {
            "Wrong number of arguments"
        } else if rules.clone().any(|rule| self.try_rule(rule, args, None, false).is_some()) {
            "Type mismatch between intrinsic and DXIL op"
        } else {
            "Invalid overload type"
        };
        let op = self.op_to_blame(name, args);
        let given: Vec<_> =
            args.iter().map(|&arg| types.show(self.editor.type_of(arg)).to_string()).collect();
        let result = result.into().map(|ty| format!("{} ", types.show(ty))).unwrap_or_default();
        let mut help = String::from("the table has");
        for rule in rules {
            _ = write!(
                help,
                "\n  {}  {}",
                rule.call(),
                spell_floats(rule.conditions().to_string())
            );
        }
        Error::new(format!(
            "Cannot create {} operation: {cause}: no rule lowers `{result}@{name}({})`",
            op.map_or(name, |op| op.llvm_name()),
            given.join(", ")
        ))
        .help(help)
    }

    /// The op that the intrinsic is, or else the one in its formula that lacks the call's type.
    fn op_to_blame(&self, name: &str, args: &[Value]) -> Option<&'static Op> {
        let table = self.settings.table;
        let types = &self.editor.module.types;
        let applies = |rule: &&Rule| {
            let differs = |(param, &arg): (&Param, &Value)| matches!(*param, Param::Equal(number) if !self.equals(arg, number));
            !rule.params().iter().zip(args).any(differs)
        };
        let mut rules = self.candidates(name).filter(applies);
        let direct = rules.clone().find_map(|rule| table.op_in_rule(rule, rule.direct()?));
        direct.or_else(|| {
            rules.find_map(|rule| {
                let mut pairs = rule.params().iter().zip(args);
                let (&param, &arg) = pairs.find(|(param, _)| param.ty() == Some(T))?;
                let ty = self.editor.type_of(arg);
                let lanes = types.lanes(ty).unwrap_or(1);
                let fits = !matches!(param, Param::Lanes(count, _) if u32::from(count) != lanes);
                lacking_op(table, rule, types.as_scalar(types.scalar(ty)).filter(|_| fits)?, 0)
            })
        })
    }
}

/// `text`, with each floating-point suffix also as IR spells the type.
fn spell_floats(text: String) -> String {
    let floats = [("f16", "half"), ("f32", "float"), ("f64", "double")];
    floats
        .iter()
        .fold(text, |text, (suffix, word)| text.replace(suffix, &format!("{word} ({suffix})")))
}

/// The first op that keeps `rule` from taking `t` for its `T`, looking a few rules deep.
fn lacking_op(table: &Table, rule: &Rule, t: Scalar, depth: usize) -> Option<&'static Op> {
    let steps = match rule.body() {
        Body::Map(program) | Body::Fold(_, program) if depth < 4 => program.steps(),
        _ => &[],
    };
    steps.iter().find_map(|step| match *step {
        Step::Op(opcode, Some(T), _) => table.op_in_rule(rule, opcode).filter(|op| {
            op.overloads().first().is_some_and(|allowed| !allowed.scalars().contains(t))
        }),
        Step::Call(name, _, [T]) => {
            let mut rules = table.rules_named(name);
            let takes_t = |rule: &Rule| rule.variables().first().is_some_and(|it| it.contains(t));
            if rules.clone().any(takes_t) {
                return None;
            }
            rules.find_map(|rule| lacking_op(table, rule, t, depth + 1))
        }
        _ => None,
    })
}
