//! Turns calls to intrinsics, and to any other function that the table has a rule for, into `dx.op`
//! calls and plain instructions.
//!
//! What replaces a call has its name, its place and its fast-math flags, so precise arithmetic stays
//! precise. Vector calls are split by lane, but for the
//! long ones that an op takes whole. No integer type narrower than `i32` is brought in, unless
//! it is as wide as the call's own type.

mod callees;
mod direct;
pub(crate) mod forward;
mod helpers;
mod interpreter;
mod matching;
mod matrix;
mod ops;
mod refusal;
mod signature;
mod slots;
mod state;
mod texture;

use std::cell::RefCell;

use dxil_ops::model::{Body as RuleBody, Whole};
use dxil_ops::{Rule, Stage, Stages};

use self::callees::{Callee, has_any, is_no_builtin, remove_unused_declarations};
pub(crate) use self::callees::{Calls, has_rules, is_library_rule};
use self::matching::Match;
pub(crate) use self::refusal::{doubt_imports, refuse_imports, unknown};
use self::slots::{Slot, Slots};
pub(crate) use self::state::Mode;
use self::state::{Interpreter, Settings};
use super::dead_code::remove_unused;
use super::scalarize::{Members, split_body};
use crate::dxil::op::VECTORS;
use crate::dxil::shader::CallGraph;
use crate::dxil::target::Target;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{
    Arena, Attribute, BinaryOp, Editor, Flags, FunctionId, Id, Inst, InstId, Kind, Module,
    Operands, Outcome, Symbol, TypeId, USUAL_FEW, Value, map_for, rewrite,
};
use crate::options::Options;

/// Whether `function` is an intrinsic whose vector form is its scalar form on each lane.
pub(crate) fn is_lane_wise(module: &Module, function: FunctionId, options: &Options) -> bool {
    let takes_vector =
        module.signature(function).params.iter().any(|&ty| module.types.lanes(ty).is_some());
    let is_lane_wise = |rule: &Rule| {
        let types = &module.types;
        let is_long = |&ty: &TypeId| types.lanes(ty) > Some(ops::SHORT_VECTOR);
        let may_stay_whole = module.signature(function).params.iter().any(is_long)
            && options.target_for(module).is_ok_and(|target| target.model >= VECTORS);
        let gives_struct = types.is_aggregate(module.signature(function).result);
        rule.is_lane_wise() && (rule.results().len() == 1 || gives_struct) && !may_stay_whole
    };
    match Callee::of(module, options.table, function) {
        Callee::Known(name) => takes_vector && options.table.rules_named(name).all(is_lane_wise),
        _ => false,
    }
}

/// Lowers every call that it can, and gives the warnings.
pub(crate) fn lower_with(
    module: &mut Module,
    options: &Options,
    mode: Mode,
) -> Result<Vec<Diagnostic>> {
    lower_calls(module, options, mode, Calls::All)
}

/// Whether [`lower_calls`] would find any.
pub(crate) fn has_calls(module: &Module, options: &Options, calls: Calls) -> bool {
    has_any(&Callee::all(module, options.table, calls))
}

pub(crate) fn lower_calls(
    module: &mut Module,
    options: &Options,
    mode: Mode,
    calls: Calls,
) -> Result<Vec<Diagnostic>> {
    let table = options.table;
    let callees = Callee::all(module, table, calls);
    if calls != Calls::All && !has_any(&callees) {
        return Ok(Vec::new());
    }
    let target = options.target_for(module)?;
    let stages = stages(module, target);
    let mut pass = Pass {
        settings: Settings {
            table,
            mode,
            model: target.model,
            stages: Stages::default(),
            declared: RefCell::new(map_for(USUAL_FEW)),
            narrow_i16: mode == Mode::Build && !module.has_native_16_bits(),
        },
        convergence: module.symbol("convergencectrl"),
        precise: module.symbol("dx.precise"),
        calls,
        callees,
        is_called: module.functions.table(false),
        lanes: Vec::with_capacity(USUAL_FEW),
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
            Mode::Full | Mode::Build if calls == Calls::All => {
                split_body(module, body, &Arena::default(), |editor, id, members| {
                    pass.visit(editor, id, first_new, Some(members))
                })
                .map(drop)
            }
            _ => rewrite(module, body, |editor, id| pass.visit(editor, id, first_new, None)),
        };
        if body.insts.get(first_new).is_some() {
            remove_unused(body, |id, inst| forward::is_wrapping(id, inst, first_new));
        }
        result.map_err(|error| {
            error.context(format!("in function {}", module.function_name(function)))
        })
    })?;
    remove_unused_declarations(module, &pass.callees, pass.is_called);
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

struct Pass {
    settings: Settings,
    calls: Calls,
    callees: Arena<FunctionId, Callee>,
    is_called: Arena<FunctionId, bool>,
    /// Room for the interpreter.
    lanes: Vec<Value>,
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
            self.note_call(&editor.body[id]);
            return Ok(Outcome::Keep);
        }
        let Some(callee) = editor.body[id].callee() else {
            return match forward::count_cast_back(editor, self.settings.table, id, first_new) {
                Some(count) => Ok(Outcome::Replace(count)),
                None if members.is_none() => Ok(forward::look_through(editor, id, first_new)),
                None => self.visit_remainder(editor, id, members),
            };
        };
        // DXIL has no tokens to say which threads run a call together.
        if self.calls == Calls::All {
            editor.body[id].remove_bundle(self.convergence);
        }

        let start = editor.body.insts.len();
        let name = || editor.module.function_name(callee);
        let outcome = match self.callees[callee] {
            Callee::Known(rules) => self.visit_call(editor, id, rules, members)?,
            _ if self.settings.mode == Mode::Expansions => Outcome::Keep,
            Callee::Op(op, overload) => {
                let args = Operands::from_slice(editor.body[id].args());
                let call = direct_call(editor, id, &args);
                let mut interpreter =
                    Interpreter::new(editor, &self.settings, members, &mut self.lanes);
                replaced(interpreter.call_directly(op, overload, call)?)
            }
            Callee::UnknownFunction if is_no_builtin(editor.module, &editor.body[id]) => {
                Outcome::Keep
            }
            Callee::UnknownIntrinsic | Callee::UnknownFunction => {
                return Err(unknown(self.settings.table, name()));
            }
            Callee::Other => Outcome::Keep,
        };
        if matches!(outcome, Outcome::Keep) {
            self.note_call(&editor.body[id]);
        }
        self.inherit(editor, id, start, outcome);
        Ok(outcome)
    }

    /// For an instruction that stays, or is new.
    #[inline]
    fn note_call(&mut self, inst: &Inst) {
        inst.callee().inspect(|&callee| *self.is_called.slot(callee) = true);
    }

    /// A device's `frem` divides and multiplies back, and so is not exact.
    fn visit_remainder(
        &mut self,
        editor: &mut Editor,
        id: InstId,
        members: Option<&mut Members>,
    ) -> Result<Outcome> {
        let inst = &editor.body[id];
        if inst.kind != Kind::Binary(BinaryOp::FRem) || inst.flags.contains(Flags::AFN) {
            return Ok(Outcome::Keep);
        }
        let args = [0, 1].map(|position| Slot::One(inst.operands[position]));
        let ty = inst.ty;
        let start = editor.body.insts.len();

        let mut interpreter = Interpreter::new(editor, &self.settings, members, &mut self.lanes);
        let has_steps = |found: &Match| matches!(found.rule.body(), RuleBody::Steps(_));
        let Some(found) = interpreter.select("dxil.frem", &args, Some(ty), has_steps) else {
            return Ok(Outcome::Keep);
        };
        let outcome = replaced(interpreter.lower(found, &args, ty)?);
        self.inherit(editor, id, start, outcome);
        Ok(outcome)
    }

    /// A call of a function that has the rules `name`.
    fn visit_call(
        &mut self,
        editor: &mut Editor,
        id: InstId,
        name: &str,
        members: Option<&mut Members>,
    ) -> Result<Outcome> {
        let call = &editor.body[id];
        let Some(callee) = call.callee() else { return Ok(Outcome::Keep) };
        let values = Operands::from_slice(call.args());
        let mut args = Slots::new();
        values.iter().for_each(|&value| args.push(Slot::One(value)));
        let ty = call.ty;
        let table = self.settings.table;
        let is_own = !name.starts_with("llvm.") && is_no_builtin(editor.module, call);
        let is_allowed = |rule: &Rule| !(is_own && is_library_rule(rule));

        let mut interpreter = Interpreter::new(editor, &self.settings, members, &mut self.lanes);
        let flags = interpreter.editor.fast_math;
        let is_fixed = !interpreter.editor.module.signature(callee).variadic;
        let varies = is_fixed && !is_own && values.iter().all(|arg| arg.as_const().is_none());
        let found = match self.matches.slot(callee) {
            Some((earlier, found)) if varies && *earlier == flags => Some(*found),
            latest => {
                let found =
                    interpreter.select(name, &args, Some(ty), |found| is_allowed(found.rule));
                found.filter(|_| varies).inspect(|&found| *latest = Some((flags, found)));
                found
            }
        };
        let rule = match found {
            Some(found) => found.rule,
            None if self.settings.mode == Mode::Expansions => return Ok(Outcome::Keep),
            None if !table.rules_named(name).any(is_allowed) => return Ok(Outcome::Keep),
            // With more arguments than operands, the others may be pointers for the results.
            None => {
                let forwards = |rule: &&Rule| rule.forwards() && rule.params().len() < args.len();
                let rule = interpreter.candidates(name).find(forwards);
                let is_pointer = |&arg: &Value| {
                    interpreter.editor.module.types.space(interpreter.editor.type_of(arg)).is_some()
                };
                rule.filter(|_| values.iter().any(is_pointer))
                    .ok_or_else(|| interpreter.no_match(name, &args, ty))?
            }
        };
        if self.settings.mode == Mode::Expansions && rule.direct().is_some() {
            return Ok(Outcome::Keep);
        }

        let op_of = |rule: &'static Rule| {
            let op = rule.direct().and_then(|opcode| table.op_in_rule(rule, opcode));
            op.expect("such a rule names its op")
        };
        Ok(replaced(match (rule.body(), found) {
            (RuleBody::Steps(_), Some(found)) => interpreter.lower(found, &args, ty)?,
            (RuleBody::Steps(_) | RuleBody::Helper(Whole::Forward), _) => {
                let call = direct_call(interpreter.editor, id, &values);
                interpreter.call_directly(op_of(rule), None, call)?
            }
            (RuleBody::Helper(helper), _) => match helper {
                Whole::Keep | Whole::Forward => return Ok(Outcome::Keep),
                Whole::Drop if matches!(ty, TypeId::VOID | TypeId::TOKEN) => {
                    (ty == TypeId::TOKEN).then(|| editor.module.zero(ty).into())
                }
                Whole::Return if ty == TypeId::VOID => {
                    self.leave_function(editor);
                    None
                }
                Whole::Drop | Whole::Return => {
                    return Err(Error::new(format!(
                        "`{name}` cannot be dropped, since it has a result"
                    )));
                }
                Whole::MatrixMultiply => Some(interpreter.matrix_multiply(&values, ty)?),
                Whole::MatrixTranspose => Some(interpreter.matrix_transpose(&values, ty)?),
                Whole::Texture => Some(interpreter.read_texture(op_of(rule), &values, ty)?),
                Whole::LoadInput | Whole::StoreOutput => {
                    let result = match helper {
                        Whole::LoadInput => Some(interpreter.load_input(&values, ty)?),
                        _ => interpreter.store_output(&values, ty).map(|()| None)?,
                    };
                    if self.warnings.is_empty() {
                        self.warnings = signature::warning(editor);
                    }
                    result
                }
            },
        }))
    }

    /// Returns, with zero for any result. The rest of the block goes to one that nothing reaches.
    fn leave_function(&self, editor: &mut Editor) {
        let result = (self.result != TypeId::VOID).then(|| editor.module.zero(self.result).into());
        editor.emit(Kind::Ret, TypeId::VOID, result.as_slice());
        editor.block = editor.body.add_block(Symbol::EMPTY);
    }

    /// Gives the instructions from `start` on what they inherit from the call that they replace.
    fn inherit(&mut self, editor: &mut Editor, call: InstId, start: usize, outcome: Outcome) {
        let body = &mut *editor.body;
        if body.insts.len() == start {
            return;
        }
        let name = body[call].name;
        let tail = body[call].flags & Flags::TAIL;
        let precise =
            body[call].attachments().iter().find(|(kind, _)| *kind == self.precise).copied();
        let token =
            body[call].bundle(self.convergence).and_then(|operands| operands.first().copied());
        for id in (start..body.insts.len()).map(InstId::new) {
            let inst = &mut body[id];
            self.note_call(inst);
            if inst.callee().is_some() {
                inst.flags = if self.settings.mode == Mode::Ops { tail } else { inst.flags | tail };
            }
            if let Some((kind, node)) = precise {
                inst.attach(kind, node);
            }
            if let Some(token) = token
                && editor
                    .module
                    .op_call(self.settings.table, inst)
                    .is_some_and(|it| it.op.is_convergent())
            {
                inst.add_bundle(self.convergence, token);
            }
            if matches!(outcome, Outcome::Replace(result) if result == id.into()) {
                inst.name = name;
            }
        }
    }
}

fn replaced(result: Option<Value>) -> Outcome {
    result.map_or(Outcome::Remove, Outcome::Replace)
}

fn direct_call<'a>(editor: &Editor, id: InstId, args: &'a [Value]) -> direct::Call<'a> {
    let module = &*editor.module;
    let call = &editor.body[id];
    let lists = match call.kind {
        Kind::Call { callee, attributes } if !args.is_empty() => {
            vec![attributes, module.functions[callee].attributes]
        }
        _ => Vec::new(),
    };
    let returned_in_memory = lists.into_iter().find_map(|list| {
        match module.find_attribute(module.attributes[list].param(0), "sret")? {
            Attribute::Type(_, ty) => Some(ty),
            _ => None,
        }
    });
    direct::Call { args, result: call.ty, returned_in_memory }
}
