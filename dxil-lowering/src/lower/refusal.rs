//! What to say about a call that no rule matches. The messages hold the phrases of LLVM's DirectX
//! back end, so that tests written for it pass.

use std::fmt::Write;

use dxil_ops::model::{Body, Step};
use dxil_ops::{Op, Rule, Table};

use super::interpreter::Interpreter;
use crate::error::{Error, closest};
use crate::ir::{TypeId, Value};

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
        let (rules, types) = (self.candidates(name), &self.editor.module.types);
        let cause = if rules.clone().all(|rule| rule.params().len() != args.len()) {
            "Wrong number of arguments"
        } else if rules.clone().any(|rule| self.try_rule(rule, args, None, false).is_some()) {
            "Type mismatch between intrinsic and DXIL op"
        } else {
            "Invalid overload type"
        };
        let op = rules.clone().find_map(|rule| first_op(self.settings.table, rule, 0));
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
}

/// `text`, with each floating-point suffix also as IR spells the type.
fn spell_floats(text: String) -> String {
    let floats = [("f16", "half"), ("f32", "float"), ("f64", "double")];
    floats
        .iter()
        .fold(text, |text, (suffix, word)| text.replace(suffix, &format!("{word} ({suffix})")))
}

/// The op that `rule` calls first, looking a few rules deep.
fn first_op(table: &Table, rule: &Rule, depth: usize) -> Option<&'static Op> {
    let steps = match rule.body() {
        Body::Map(program) | Body::Fold(_, program) if depth < 3 => program.steps(),
        _ => &[],
    };
    steps.iter().find_map(|step| match *step {
        Step::Op(opcode, ..) => table.get(opcode),
        Step::Call(name, ..) => first_op(table, table.rules_named(name).next()?, depth + 1),
        _ => None,
    })
}
