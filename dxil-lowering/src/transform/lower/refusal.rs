//! What to say about a call that no rule matches. The messages hold the phrases of LLVM's DirectX
//! back end, so that tests written for it pass.

use std::fmt::Write;

use dxil_ops::model::{Param, RuleType, Step};
use dxil_ops::{Op, Rule, Scalar, Table};

use super::callees::is_no_builtin;
use super::slots::Slot;
use super::state::Interpreter;
use crate::error::{Diagnostic, Error, Result, closest};
use crate::ir::{INDIRECT_CALL, Inst, Module, TypeId};

const T: RuleType = RuleType::Var(0);

/// The function with rules, or the `dx_` function, that `symbol` is most like.
pub(super) fn nearest(table: &Table, symbol: &str) -> Option<String> {
    if symbol.starts_with("dx_") {
        let names = table.ops().flat_map(|op| op.c_functions()).map(|(name, _)| name.to_string());
        let names: Vec<_> = names.collect();
        let longer = names
            .iter()
            .find(|name| name.strip_prefix(symbol).is_some_and(|it| it.starts_with('_')));
        return longer
            .map(String::as_str)
            .or_else(|| closest(symbol, names.iter().map(String::as_str)))
            .map(Into::into);
    }
    let stem = symbol.rsplit_once('.').map_or(symbol, |(stem, _)| stem);
    let near = [symbol, stem].map(|name| closest(name, table.rules().map(Rule::name)));
    float_form(table, symbol).or(near.into_iter().flatten().next()).map(Into::into)
}

/// The function of C's library on floats, if `symbol` is its form for a wider type.
pub(super) fn float_form(table: &Table, symbol: &str) -> Option<&'static str> {
    let stems = [Some(symbol), symbol.strip_suffix('l')].into_iter().flatten();
    let rule = |name: String| table.rules_named(&name).next();
    // `modf` is no form of `mod`, as `modff` shows.
    let stems = stems.filter(|stem| rule(format!("{stem}ff")).is_none());
    let mut rules = stems.filter_map(|stem| rule(format!("{stem}f")));
    rules.find(|rule| super::is_library_rule(rule)).map(Rule::name)
}

/// The error for a call of `symbol`, which nothing lowers.
pub(crate) fn unknown(table: &Table, symbol: &str) -> Error {
    if symbol.starts_with(INDIRECT_CALL) {
        return Error::new("an indirect call is not supported")
            .help("a shader has no function pointers; call each function by its name");
    }
    let message = match symbol.starts_with("llvm.") {
        true => format!("Unsupported intrinsic {symbol} for DXIL lowering"),
        false => format!("`{symbol}` is not defined, and no rule lowers it"),
    };
    let guess = nearest(table, symbol).map(|name| format!("did you mean `{name}`? "));
    Error::new(message).help(format!(
        "{}`dxil ops list --rules` shows what can be lowered, and `--ops FILE` adds rules",
        guess.unwrap_or_default()
    ))
}

/// The first call of each function that is left to a linker, among the calls that `counts` takes.
fn imports(module: &Module, counts: impl Fn(&Inst) -> bool) -> Vec<(&str, &Inst)> {
    let mut is_import = module.functions.table(false);
    for (id, function) in module.functions.iter() {
        is_import[id] = function.body.is_none()
            && !module.is_op_function(id)
            && !module.function_name(id).starts_with("llvm.");
    }
    if is_import.iter().all(|(_, is_import)| !is_import) {
        return Vec::new();
    }

    let insts = module.bodies().flat_map(|(_, body)| body.iter());
    let first_calls = insts.filter_map(|(_, call)| {
        let callee = call.callee().filter(|&callee| is_import[callee] && counts(call))?;
        is_import[callee] = false;
        Some((module.function_name(callee), call))
    });
    first_calls.collect()
}

fn unknown_at(module: &Module, table: &Table, (name, call): (&str, &Inst)) -> Error {
    unknown(table, name).at(module.source.as_ref(), call.origin.span)
}

/// Only a library can leave a call to a linker.
pub(crate) fn refuse_imports(module: &Module, table: &Table) -> Result<()> {
    let imports = imports(module, |_| true).into_iter();
    Error::gather(imports.map(|import| Err(unknown_at(module, table, import))))
}

/// For a module that is only lowered, and so may yet be joined with others. A call is suspect if the
/// module is no library, or if the name looks like a misspelt rule's: one reason warns, and both refuse.
pub(crate) fn doubt_imports(
    module: &Module,
    table: &Table,
    is_library: bool,
) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    let imports = imports(module, |call| !is_no_builtin(module, call));
    Error::gather(imports.into_iter().map(|import @ (name, _)| {
        let is_misspelt = nearest(table, name).is_some_and(|near| near.get(..3) == name.get(..3));
        match (is_misspelt, is_library) {
            (true, false) => return Err(unknown_at(module, table, import)),
            (false, true) => {}
            _ => warnings.extend(unknown_at(module, table, import).into_warnings()),
        }
        Ok(())
    }))?;
    Ok(warnings)
}

impl Interpreter<'_, '_> {
    pub fn no_match(&self, name: &str, args: &[Slot], result: impl Into<Option<TypeId>>) -> Error {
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
        let show = |&arg: &Slot| match self.shape_of(arg) {
            (lane, Some(count)) => format!("<{count} x {}>", types.show(lane)),
            (ty, None) => types.show(ty).to_string(),
        };
        let given: Vec<_> = args.iter().map(show).collect();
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
    fn op_to_blame(&self, name: &str, args: &[Slot]) -> Option<&'static Op> {
        let table = self.settings.table;
        let types = &self.editor.module.types;
        let applies = |rule: &&Rule| {
            let differs = |(param, arg): (&Param, &Slot)| matches!(*param, Param::Equal(it) if !self.is_number(arg, it));
            !rule.params().iter().zip(args).any(differs)
        };
        let rules = self.candidates(name).filter(applies);
        let direct = rules.clone().find_map(|rule| table.op_in_rule(rule, rule.direct()?));
        direct.or_else(|| {
            let is_generic = |(param, _): &(&Param, &Slot)| param.ty() == Some(T);
            let (_, &arg) =
                rules.clone().find_map(|it| it.params().iter().zip(args).find(is_generic))?;
            let (ty, lanes) = self.shape_of(arg);
            lacking_op(table, rules.collect(), (types.as_scalar(ty)?, lanes.unwrap_or(1)), 0)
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

/// The first op that keeps `rules` from taking so many lanes of `t` for their `T`, looking a few rules deep.
fn lacking_op(
    table: &Table,
    mut rules: Vec<&Rule>,
    (t, lanes): (Scalar, u32),
    depth: usize,
) -> Option<&'static Op> {
    let count = |rule: &&Rule| {
        rule.params()
            .iter()
            .find_map(|it| if let Param::Lanes(count, _) = *it { Some(count.into()) } else { None })
    };
    let wanted = Some(lanes).filter(|&lanes| rules.iter().any(|rule| count(rule) == Some(lanes)));
    rules.retain(|rule| count(rule) == wanted && depth < 4);

    let mut steps = rules.into_iter().flat_map(|rule| rule.steps().map(move |step| (rule, step)));
    steps.find_map(|(rule, step)| match *step {
        Step::Op(opcode, Some(T), _) => table.op_in_rule(rule, opcode).filter(|op| {
            op.overloads().first().is_some_and(|allowed| !allowed.scalars().contains(t))
        }),
        Step::Call(name, _, [only]) if only.ty() == Some(T) => {
            let rules: Vec<_> = table.rules_named(name).collect();
            let takes_t = |rule: &&Rule| rule.variables().first().is_some_and(|it| it.contains(t));
            (!rules.iter().any(takes_t)).then(|| lacking_op(table, rules, (t, lanes), depth + 1))?
        }
        _ => None,
    })
}
