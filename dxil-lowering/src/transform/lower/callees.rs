//! What the table makes of each function that a module declares.

use dxil_ops::model::{Body, LETTERS, Whole};
use dxil_ops::{Op, Rule, Scalar, TABLE, Table};

use super::refusal;
use crate::ir::{Arena, ConstKind, FunctionId, Inst, Intrinsic, Kind, Module, is_handle};

#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// With the name of its rules.
    Known(&'static str),
    /// One of the `dx_` functions.
    Op(&'static Op, Option<Scalar>),
    /// An intrinsic that has no rule.
    UnknownIntrinsic,
    /// By its name it is of C's library or a `dx_` function, so no linker has it; but it has no rule.
    UnknownFunction,
    Other,
}

/// Which calls to lower.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Calls {
    All,
    /// These must become loads and stores before pointers are traced.
    WithPointers,
    /// These must become ops before resources are bound.
    WithHandles,
}

impl Callee {
    pub fn of(module: &Module, table: &Table, id: FunctionId) -> Self {
        let name = module.function_name(id);
        if module.functions[id].body.is_some() || module.is_op_function(id) {
            Self::Other
        } else if Intrinsic::of(module, id).is_some_and(Intrinsic::is_of_resources) {
            Self::UnknownIntrinsic
        } else if let Some(rules) = table.rule_name(name) {
            Self::Known(rules)
        } else if name.starts_with("llvm.") {
            Self::UnknownIntrinsic
        } else if let Some((op, overload)) = table.by_c_function(name) {
            Self::Op(op, overload)
        } else if refusal::float_form(table, name).is_some() || has_wrong_type(table, name) {
            Self::UnknownFunction
        } else {
            Self::Other
        }
    }

    /// For each function. One whose calls are not among `calls` is `Other`.
    pub fn all(module: &Module, table: &Table, calls: Calls) -> Arena<FunctionId, Self> {
        let mut callees = module.functions.table(Self::Other);
        for &id in &module.functions.order {
            let mut params = module.signature(id).params.iter();
            let is_wanted = match calls {
                Calls::All => true,
                Calls::WithPointers => params.any(|&ty| module.types.space(ty).is_some()),
                Calls::WithHandles => params.any(|&ty| is_handle(module, ty)),
            };
            if is_wanted {
                callees[id] = Self::of(module, table, id);
            }
            if calls != Calls::All && !callees[id].computes(table) {
                callees[id] = Self::Other;
            }
        }
        callees
    }

    fn computes(self, table: &Table) -> bool {
        let is_hint = |rule: &Rule| matches!(rule.body(), Body::Helper(Whole::Keep | Whole::Drop));
        match self {
            Self::Known(name) => !table.rules_named(name).all(is_hint),
            Self::Op(..) => true,
            _ => false,
        }
    }
}

pub(super) fn has_any(callees: &Arena<FunctionId, Callee>) -> bool {
    callees.iter().any(|(_, callee)| !matches!(callee, Callee::Other))
}

/// Whether `function` is an op, or the table says what becomes of its calls.
pub(crate) fn has_rules(module: &Module, table: &Table, function: FunctionId) -> bool {
    module.is_op_function(function)
        || matches!(Callee::of(module, table, function), Callee::Known(_) | Callee::Op(..))
}

/// Whether `name` would be a `dx_` function with another type after it, or with none.
fn has_wrong_type(table: &Table, name: &str) -> bool {
    let Some(name) = name.strip_prefix("dx_") else { return false };
    let is_type = |word: &str| LETTERS.iter().any(|(_, scalar)| scalar.to_string() == word);
    let method = name.rsplit_once('_').filter(|(_, end)| is_type(end)).map_or(name, |it| it.0);
    table.ops().any(|op| op.method() == method && op.c_functions().next().is_some())
}

/// Whether `rule` is one of those by which we stand in for C's library.
pub(crate) fn is_library_rule(rule: &Rule) -> bool {
    !rule.name().contains('.')
        && TABLE.own_rules().as_ptr_range().contains(&std::ptr::from_ref(rule))
}

/// Whether `call` says that its callee is not the library's function of that name.
pub(super) fn is_no_builtin(module: &Module, call: &Inst) -> bool {
    let Kind::Call { callee, attributes } = call.kind else { return false };
    let says =
        |name| module.find_attribute(&module.attributes[attributes].function, name).is_some();
    (says("nobuiltin") || module.has_attribute(callee, "nobuiltin")) && !says("builtin")
}

pub(super) fn remove_unused_declarations(
    module: &mut Module,
    callees: &Arena<FunctionId, Callee>,
    mut is_used: Arena<FunctionId, bool>,
) {
    for id in module.constants.ids() {
        if let ConstKind::Function(function) = module.constants[id].kind {
            *is_used.slot(function) = true;
        }
    }
    module.retain_functions(|id, _| {
        matches!(callees.get(id), None | Some(Callee::Other)) || is_used[id]
    });
}
