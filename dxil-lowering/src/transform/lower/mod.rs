//! Turns calls to intrinsics, and to any other function that the table has a rule for, into `dx.op`
//! calls and plain instructions.
//!
//! What replaces a call has its name, its place and its fast-math flags, so precise arithmetic stays
//! precise. Vector calls are split by lane. No integer type narrower than `i32` is brought in, unless
//! it is as wide as the call's own type.

pub(crate) mod forward;
mod helpers;
mod interpreter;
mod matching;
mod matrix;
mod refusal;
mod signature;

use std::cell::RefCell;

use dxil_ops::model::{Body as RuleBody, Param, Whole};
use dxil_ops::{ShaderModel, Stage, Stages, Table};
use rustc_hash::FxHashMap;

use self::interpreter::Interpreter;
use self::matching::Match;
use super::scalarize::{Members, split_body};
use crate::dxil::shader::CallGraph;
use crate::dxil::target::Target;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{
    Arena, ConstKind, Editor, Flags, FunctionId, Id, InstId, Kind, Module, Operands, Outcome,
    Symbol, TypeId, Value, rewrite,
};
use crate::options::Options;

/// How much of the job to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Everything, and vectors are split into scalars on the way.
    Full,
    /// As `Full`, but without native 16-bit types no op is used at `i16`, which would mean
    /// minimum precision.
    Build,
    /// LLVM's `-dxil-intrinsic-expansion`: intrinsics that are one op stay, and expansions call them.
    Expansions,
    /// LLVM's `-dxil-op-lower`: an intrinsic that is one op at some types is refused at the others,
    /// and calls lose their fast-math flags.
    Ops,
}

/// Whether `function` is an intrinsic whose vector form is its scalar form on each lane.
pub(crate) fn is_lane_wise(module: &Module, function: FunctionId, options: &Options) -> bool {
    let takes_vector =
        module.signature(function).params.iter().any(|&ty| module.types.lanes(ty).is_some());
    let rules =
        rule_name(module, options.table, function).map(|name| options.table.rules_named(name));
    takes_vector
        && rules.is_some_and(|mut rules| {
            rules.all(|rule| {
                matches!((rule.body(), rule.results()), (RuleBody::Map(_), [_]))
                    && !rule.params().iter().any(|param| matches!(param, Param::Lanes(..)))
            })
        })
}

fn rule_name(module: &Module, table: &Table, function: FunctionId) -> Option<&'static str> {
    let is_declaration = module.functions[function].body.is_none();
    is_declaration.then(|| table.rule_name(module.function_name(function))).flatten()
}

/// Lowers every call that it can, and gives the warnings.
pub(crate) fn lower_with(
    module: &mut Module,
    options: &Options,
    mode: Mode,
) -> Result<Vec<Diagnostic>> {
    let target = options.target_for(module)?;
    let table = options.table;
    let mut callees = module.functions.table(Callee::Other);
    for (id, function) in module.functions.iter() {
        let is_intrinsic = function.body.is_none() && module.function_name(id).starts_with("llvm.");
        callees[id] = match rule_name(module, table, id) {
            Some(name) => Callee::Known(name),
            None if is_intrinsic => Callee::Unknown,
            None => Callee::Other,
        };
    }
    let stages = stages(module, target);
    let mut pass = Pass {
        settings: Settings {
            table,
            mode,
            model: target.model,
            stages: Stages::default(),
            declared: RefCell::default(),
            narrow_i16: mode == Mode::Build && !module.has_native_16_bits(),
        },
        convergence: module.symbol("convergencectrl"),
        precise: module.symbol("dx.precise"),
        callees,
        matches: Arena::default(),
        result: TypeId::VOID,
        warnings: Vec::new(),
    };
    module.edit_bodies(|module, function, body| {
        if std::mem::replace(&mut pass.settings.stages, stages[function]) != stages[function] {
            pass.settings.declared.get_mut().clear();
        }
        pass.result = module.signature(function).result;
        let first_new = InstId::new(body.insts.len());
        let result = match mode {
            Mode::Full | Mode::Build => {
                split_body(module, body, &Arena::default(), |editor, id, members| {
                    pass.visit(editor, id, first_new, Some(members))
                })
            }
            _ => rewrite(module, body, |editor, id| pass.visit(editor, id, first_new, None)),
        };
        forward::remove_leftovers(body, first_new);
        result.map_err(|error| {
            error.context(format!("in function {}", module.function_name(function)))
        })
    })?;
    remove_unused_declarations(module, &pass.callees);
    Ok(pass.warnings)
}

/// The stages that each function runs in. In a library, those of the entry points that reach it.
fn stages(module: &Module, target: Target) -> Arena<FunctionId, Stages> {
    let mut stages = module.functions.table(Stages::default());
    if target.is_library() {
        let calls = CallGraph::new(module);
        for &stage in Stage::ALL {
            let is_entry =
                |&id: &FunctionId| module.attribute_text(id, "hlsl.shader") == Some(stage.name());
            for id in calls.post_order(module.bodies().map(|(id, _)| id).filter(is_entry)) {
                stages[id] = stages[id].iter().chain([stage]).collect();
            }
        }
    }
    for id in stages.ids() {
        if stages[id] == Stages::default() {
            stages[id] = Stages::from_iter([target.stage]);
        }
    }
    stages
}

fn remove_unused_declarations(module: &mut Module, callees: &Arena<FunctionId, Callee>) {
    let mut is_used = module.functions.table(false);
    let called =
        module.bodies().flat_map(|(_, body)| body.iter()).filter_map(|(_, inst)| inst.callee());
    let addressed = module.constants.ids().filter_map(|id| match module.constants[id].kind {
        ConstKind::Function(function) => Some(function),
        _ => None,
    });
    called.chain(addressed).for_each(|function| is_used[function] = true);
    module.retain_functions(|id, _| {
        is_used[id] || matches!(callees.get(id), None | Some(Callee::Other))
    });
}

#[derive(Clone, Copy)]
enum Callee {
    /// With the name of its rules.
    Known(&'static str),
    /// An intrinsic that has no rule.
    Unknown,
    Other,
}

struct Settings {
    table: &'static Table,
    mode: Mode,
    model: ShaderModel,
    /// Those of the function at hand.
    stages: Stages,
    /// By opcode and overload, the declarations of the ops that these stages are known to have.
    declared: RefCell<FxHashMap<(u32, Option<TypeId>), FunctionId>>,
    narrow_i16: bool,
}

struct Pass {
    settings: Settings,
    callees: Arena<FunctionId, Callee>,
    /// For each callee, the rule of its latest call without constant arguments, with that call's flags.
    matches: Arena<FunctionId, Option<(Flags, Match)>>,
    /// The type that the function at hand returns.
    result: TypeId,
    convergence: Symbol,
    precise: Symbol,
    warnings: Vec<Diagnostic>,
}

impl Pass {
    fn visit(
        &mut self,
        editor: &mut Editor,
        id: InstId,
        first_new: InstId,
        members: Option<&mut Members>,
    ) -> Result<Outcome> {
        if !editor.body.is_in_scope(id) {
            return Ok(Outcome::Keep);
        }
        let Some(callee) = editor.body[id].callee() else {
            return Ok(
                match forward::count_cast_back(editor, self.settings.table, id, first_new) {
                    Some(count) => Outcome::Replace(count),
                    None if members.is_some() => Outcome::Keep,
                    None => forward::look_through(editor, id, first_new),
                },
            );
        };
        // DXIL has no tokens to say which threads run a call together.
        editor.body[id].remove_bundle(self.convergence);
        let name = match self.callees[callee] {
            Callee::Known(name) => name,
            Callee::Unknown if self.settings.mode != Mode::Expansions => {
                return Err(refusal::unknown(
                    self.settings.table,
                    editor.module.function_name(callee),
                ));
            }
            _ => return Ok(Outcome::Keep),
        };
        let call = &editor.body[id];
        let args = Operands::from_slice(call.args());
        let ty = call.ty;
        let start = editor.body.insts.len();
        let mut interpreter = Interpreter::new(editor, &self.settings, members);
        let flags = interpreter.editor.fast_math;
        let is_fixed = !interpreter.editor.module.signature(callee).variadic;
        let varies = is_fixed && args.iter().all(|arg| arg.as_const().is_none());
        let found = match self.matches.slot(callee) {
            Some((earlier, found)) if varies && *earlier == flags => Some(*found),
            latest => {
                let found = interpreter.select(name, &args, Some(ty), |_| true);
                found.filter(|_| varies).inspect(|&found| *latest = Some((flags, found)));
                found
            }
        };
        let found = match (found, self.settings.mode) {
            (Some(found), Mode::Expansions) if found.rule.direct().is_some() => {
                return Ok(Outcome::Keep);
            }
            (None, Mode::Expansions) => return Ok(Outcome::Keep),
            (None, _) => return Err(interpreter.no_match(name, &args, ty)),
            (Some(found), _) => found,
        };
        let result = match found.rule.body() {
            RuleBody::Map(_) | RuleBody::Fold(..) => interpreter.apply(found, &args, ty)?,
            RuleBody::Whole(Whole::Keep) => return Ok(Outcome::Keep),
            RuleBody::Whole(Whole::Drop) if matches!(ty, TypeId::VOID | TypeId::TOKEN) => {
                (ty == TypeId::TOKEN).then(|| editor.module.zero(ty).into())
            }
            RuleBody::Whole(Whole::Return) if ty == TypeId::VOID => {
                self.leave_function(editor);
                None
            }
            RuleBody::Whole(Whole::Drop | Whole::Return) => {
                return Err(Error::new(format!(
                    "`{name}` cannot be dropped, since it has a result"
                )));
            }
            RuleBody::Whole(Whole::MatrixMultiply) => Some(interpreter.matrix_multiply(&args, ty)?),
            RuleBody::Whole(Whole::MatrixTranspose) => {
                Some(interpreter.matrix_transpose(&args, ty)?)
            }
            RuleBody::Whole(helper @ (Whole::LoadInput | Whole::StoreOutput)) => {
                let result = match helper {
                    Whole::LoadInput => Some(interpreter.load_input(&args, ty)?),
                    _ => interpreter.store_output(&args, ty).map(|()| None)?,
                };
                if self.warnings.is_empty() {
                    self.warnings = signature::warning(editor);
                }
                result
            }
        };
        self.inherit(editor, id, start, result);
        Ok(result.map_or(Outcome::Remove, Outcome::Replace))
    }

    /// Returns, with zero for any result. The rest of the block goes to one that nothing reaches.
    fn leave_function(&self, editor: &mut Editor) {
        let result = (self.result != TypeId::VOID).then(|| editor.module.zero(self.result).into());
        editor.emit(Kind::Ret, TypeId::VOID, result.as_slice());
        editor.block = editor.body.add_block(Symbol::EMPTY);
    }

    /// Gives the instructions from `start` on what they inherit from the call that they replace.
    fn inherit(&self, editor: &mut Editor, call: InstId, start: usize, result: Option<Value>) {
        let body = &mut *editor.body;
        let name = body[call].name;
        let tail = body[call].flags & Flags::TAIL;
        let precise =
            body[call].attachments().iter().find(|(kind, _)| *kind == self.precise).copied();
        for id in (start..body.insts.len()).map(InstId::new) {
            let inst = &mut body[id];
            if inst.callee().is_some() {
                inst.flags = if self.settings.mode == Mode::Ops { tail } else { inst.flags | tail };
            }
            if let Some((kind, node)) = precise {
                inst.attach(kind, node);
            }
            if result == Some(id.into()) {
                inst.name = name;
            }
        }
    }
}
