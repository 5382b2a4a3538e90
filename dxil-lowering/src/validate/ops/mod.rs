//! Calls to ops. This file checks all that the table says of an op, so a new row needs no code;
//! the others check the ops that have logic of their own.

mod buffers;
mod handles;
mod matrices;
mod order;
mod signatures;
mod special;
mod textures;

use std::cell::RefCell;

use dxil_ops::{Access, Flag, Op, OpCode, Operand, Role, Type};
use rustc_hash::FxHashMap;

use super::findings::{At, Subject, Validator, require};
use super::reach::{has_quads, is_group_stage, launch};
use super::releases::Release;
use super::rules::Rule;
use crate::dxil::op::{self, OpCall, OpKey, Overload, SettledOps};
use crate::dxil::shader::{Handles, ResourceId, ResourceProperties, ShaderFlags, Tracer};
use crate::dxil::target::Stage;
use crate::ir::{Body, FunctionId, Inst, Kind, TypeId, USUAL_FEW, Value, map_for};
pub(super) use signatures::Usage;

/// The overload that a declaration gives an opcode, or why it cannot serve that opcode.
type Declared = Result<Overload, (Rule, String)>;

/// What is learnt of the calls in one function and needed in the next.
pub(super) struct Ops<'a> {
    validator: &'a Validator<'a>,
    overloads: RefCell<FxHashMap<(FunctionId, u32), Declared>>,
    /// Whether each counter is incremented or decremented.
    counters: RefCell<FxHashMap<ResourceId, bool>>,
    handles: Handles<'a>,
    matrices: matrices::Matrices,
    /// For each entry.
    pub usages: RefCell<Vec<Usage>>,
}

/// The function whose calls are being checked.
struct Caller<'a> {
    ops: &'a Ops<'a>,
    function: FunctionId,
    body: &'a Body,
    /// The function's own stage: `Library` in a library, unless the function is an entry's.
    stage: Stage,
    tracer: RefCell<Tracer<'a>>,
}

/// Checks the calls of one function.
pub(super) struct Calls<'a> {
    caller: Caller<'a>,
    /// The ops that the function may call, with what is left to check of each call.
    admitted: FxHashMap<OpKey, (&'static Op, Checks)>,
    /// Those of them that have no checks.
    settled: SettledOps,
}

type Check = fn(&Call);
type Checks = smallvec::SmallVec<[Check; 4]>;

/// One call whose types are right for its op.
#[derive(Clone, Copy)]
struct Call<'a, 'tracer> {
    validator: &'a Validator<'a>,
    ops: &'a Ops<'a>,
    tracer: &'a RefCell<Tracer<'tracer>>,
    at: At<'a>,
    function: FunctionId,
    body: &'a Body,
    stage: Stage,
    op: &'static Op,
    callee: FunctionId,
    args: &'a [Value],
    result: TypeId,
}

impl<'a> Ops<'a> {
    pub fn new(validator: &'a Validator<'a>) -> Self {
        Self {
            validator,
            overloads: RefCell::new(map_for(USUAL_FEW)),
            counters: RefCell::default(),
            handles: Handles::new(validator.module, validator.shader, validator.options.table),
            matrices: validator.matrices(),
            usages: RefCell::new(validator.shader.entries.iter().map(Usage::new).collect()),
        }
    }

    pub fn in_function(&'a self, function: FunctionId, body: &'a Body) -> Calls<'a> {
        let entry = self.validator.own_entry(function);
        let stage = entry.map_or(self.validator.shader.target.stage, |entry| entry.stage);
        let tracer = RefCell::new(self.handles.in_body(body));
        let caller = Caller { ops: self, function, body, stage, tracer };
        Calls { caller, admitted: map_for(USUAL_FEW), settled: SettledOps::new() }
    }
}

impl Calls<'_> {
    /// Whether `inst` calls an op that is admitted, and takes any arguments.
    #[inline(always)]
    pub fn is_settled(&self, inst: &Inst) -> bool {
        OpKey::of(inst).is_some_and(|key| self.settled.contains(key))
    }

    #[inline(never)]
    pub fn check(&mut self, inst: &Inst) {
        let caller = &self.caller;
        match inst.kind {
            Kind::Call { callee, .. } => {
                match OpKey::of(inst).and_then(|key| self.admitted.get(&key)) {
                    Some((op, checks)) => caller.run(inst, op, checks),
                    None if caller.ops.validator.module.is_op_function(callee) => {
                        self.first_call(inst, callee)
                    }
                    None => {}
                }
            }
            Kind::ExtractValue => caller.field_of_result(inst),
            _ => {}
        }
    }

    /// Checks what all calls with this callee and opcode share. If that is wrong, each reports it.
    #[cold]
    fn first_call(&mut self, inst: &Inst, callee: FunctionId) {
        let caller = &self.caller;
        let validator = caller.ops.validator;
        let at = validator.at(Subject::Inst(caller.function, inst));
        let Some(op) = validator.op(at, inst) else { return };
        let mut overloads = caller.ops.overloads.borrow_mut();
        let known = overloads.entry((callee, op.opcode()));
        let overload = match known.or_insert_with(|| validator.overload(op, callee)) {
            Ok(overload) => overload,
            Err((rule, message)) => {
                let at = validator.at(Subject::Op(caller.function, inst, op));
                return at.report(*rule, format_args!("{message}"));
            }
        };

        let call = caller.call(inst, op, inst);
        if call.is_available(overload) {
            let checks = checks_of(op);
            caller.run(inst, op, &checks);
            let Some(key) = OpKey::of(inst) else { return };
            if checks.is_empty() {
                self.settled.insert(key);
            }
            self.admitted.insert(key, (op, checks));
        } else {
            call.constant_operands();
        }
    }
}

/// The checks that look at a call's arguments. Plain arithmetic has none.
fn checks_of(op: &Op) -> Checks {
    let has_operand = |test: fn(&Operand) -> bool| op.operands().iter().any(test);
    let mut checks = Checks::new();
    if has_operand(|operand| operand.is_const() || operand.max().is_some()) {
        checks.push(|call| call.constant_operands());
    }
    if !op.features().is_empty() {
        checks.push(|call| call.features());
    }
    if has_operand(|operand| matches!(operand.ty(), Type::Struct(_))) {
        checks.push(|call| call.handles());
    }
    if has_operand(Operand::is_defined) {
        checks.push(|call| call.defined(Operand::is_defined));
    }
    let own = [
        handles::check_of,
        textures::check_of,
        buffers::check_of,
        signatures::check_of,
        special::check_of,
    ];
    checks.extend(own.iter().filter_map(|check_of| check_of(op)));
    if op.is_experimental() {
        checks.push(|call| call.linear_algebra(&call.ops.matrices, call.result));
    }
    checks
}

impl<'tracer> Caller<'tracer> {
    /// The call `inst` of `op`, with findings that show the instruction `shown`.
    fn call<'a>(&'a self, inst: &'a Inst, op: &'static Op, shown: &'a Inst) -> Call<'a, 'tracer> {
        let validator = self.ops.validator;
        Call {
            validator,
            ops: self.ops,
            tracer: &self.tracer,
            at: validator.at(Subject::Op(self.function, shown, op)),
            function: self.function,
            body: self.body,
            stage: self.stage,
            op,
            callee: inst.callee().unwrap_or_default(),
            args: &inst.operands[1..][..op.operands().len()],
            result: inst.ty,
        }
    }

    #[inline]
    fn run(&self, inst: &Inst, op: &'static Op, checks: &[Check]) {
        if !checks.is_empty() {
            let call = self.call(inst, op, inst);
            checks.iter().for_each(|check| check(&call));
        }
    }

    fn field_of_result(&self, field: &Inst) {
        let Validator { module, options, .. } = self.ops.validator;
        let Some(source) = self.body.definition(field.operands[0]) else { return };
        let call = module.op_call(options.table, source);
        if let Some(OpCall { op, .. }) = call.filter(|it| it.op.access() == Some(Access::Measure)) {
            self.call(source, op, field).dimension(module.as_int(field.operands[1]).unwrap_or(0));
        }
    }
}

impl Validator<'_> {
    /// The row that a call of a `dx.op` function names.
    fn op(&self, at: At, inst: &Inst) -> Option<&'static Op> {
        let Some(opcode) = self.module.opcode(inst) else {
            at.report(Rule::OpConst, format_args!("has no constant opcode"));
            return None;
        };
        let table = self.options.table;
        let Some(op) = table.get(opcode) else {
            let rule = if table.is_reserved(opcode) {
                Rule::OpCodeReserved
            } else {
                Rule::IllegalDxilOpCode
            };
            at.report(rule, format_args!("has the opcode {opcode}, which no op has"));
            return None;
        };
        require!(at, !op.is_experimental() || self.has_model(10) => ExpDxilOpCodeRequiresExpSm,
            "is of the experimental op `{}`, in {}", op.name(), self.shader.target)
        .then_some(op)
    }

    fn overload(&self, op: &Op, callee: FunctionId) -> Result<Overload, (Rule, String)> {
        let module = self.module;
        let name = self.module.function_name(callee);
        // Older releases go by the function's type alone.
        let minds_name = self.release >= Release::V1_8;
        if minds_name && name.split('.').nth(2) != op.function().rsplit('.').next() {
            return Err((Rule::IllegalDxilOpFunction, format!("is called through @{name:.100}")));
        }
        let wrong_type = || {
            let ty = self.show(module.functions[callee].ty);
            (Rule::CallOload, format!("is `{}`, but @{name:.100} is `{ty}`", op.signature()))
        };
        let overload = module.declared_overload(op, callee).ok_or_else(wrong_type)?;
        if !op::is_legal(&module.types, op, &overload) {
            let types: Vec<_> = overload.iter().map(|&ty| self.show(ty).to_string()).collect();
            return Err((Rule::Oload, format!("has no overload for `{}`", types.join(", "))));
        }
        let expected = op::function_name(&module.types, op, &overload);
        let min_precision = !self.shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
        let fits = |min_precision| module.has_op_type(callee, op, &overload, min_precision);
        if !fits(min_precision) {
            let (count, types) = if min_precision { (4, "without") } else { (8, "with") };
            let row = format!("gives {count} values of a row {types} native 16-bit types");
            Err(if fits(!min_precision) { (Rule::CallOload, row) } else { wrong_type() })
        } else if minds_name && name != expected {
            Err((
                Rule::IllegalDxilOpFunction,
                format!("is called through @{name:.100}, not @{expected}"),
            ))
        } else {
            Ok(overload)
        }
    }
}

impl Call<'_, '_> {
    /// This call, for checks that report as [`At::strict_if`] says.
    fn strict_if(&self, slips: bool) -> Self {
        Self { at: self.at.strict_if(slips), ..*self }
    }

    /// This call, for checks that came with `release`.
    fn since(&self, release: Release) -> Self {
        Self { at: self.at.since(release), ..*self }
    }

    /// Runs `check` if the resource that the op works on is known.
    fn on_resource(&self, check: impl Fn(&Self, ResourceProperties)) {
        self.resource().into_iter().for_each(|resource| check(self, resource));
    }

    fn arg(&self, name: &str) -> Option<Value> {
        self.op.operand_index(name).map(|index| self.args[index])
    }

    fn type_of(&self, position: usize) -> TypeId {
        self.validator.module.type_of(self.body, self.args[position])
    }

    /// The operand called `name`, if it is a constant.
    fn int(&self, name: &str) -> Option<u64> {
        self.validator.module.as_int(self.arg(name)?)
    }

    /// Whether the op has an operand called `name`, and it is not `undef`.
    fn is_given(&self, name: &str) -> bool {
        self.arg(name).is_some_and(|arg| !self.validator.module.is_undef(arg))
    }

    /// The operands that have `role`, with their names.
    fn in_role(&self, role: Role) -> impl Iterator<Item = (&'static str, Value)> {
        self.op.operands_with(role).map(|at| (self.op.operands()[at].name(), self.args[at]))
    }

    /// The first operand that has `role`, if it is a constant.
    fn int_in(&self, role: Role) -> Option<u64> {
        self.validator.module.as_int(self.in_role(role).next()?.1)
    }

    /// Whether the first operand that has `role` is there, and is not `undef`.
    fn has(&self, role: Role) -> bool {
        self.in_role(role).next().is_some_and(|(_, arg)| !self.validator.module.is_undef(arg))
    }

    /// Whether the row allows a resource of this kind.
    fn takes(&self, resource: ResourceProperties) -> bool {
        self.op.takes_kind(resource.kind.code())
    }

    fn constant_operands(&self) {
        let at = self.at;
        let module = self.validator.module;
        for (operand, &arg) in self.op.operands().iter().zip(self.args) {
            let (name, rules) = (operand.name(), || operand_rules(self.op, operand));
            if operand.is_const() {
                let is_undef = module.is_undef(arg);
                require!(at.strict_if(is_undef && may_be_undef(self.op, operand)),
                    arg.as_const().is_some() && !is_undef => rules().0, "needs a constant for `{name}`");
            }
            if let Some((max, value)) =
                operand.max().and_then(|max| Some((max, module.as_int(arg)?)))
            {
                require!(at, value <= max.into() => OperandRange,
                    "has {value} for `{name}`, which goes up to {max}");
            }
            if let Some(known) =
                self.validator.options.table.enum_of(operand).filter(|_| operand.is_const())
                && let Some(value) = module.as_int(arg)
            {
                require!(at, known.allows(value) => rules().1,
                    "has {value} for `{name}`, which is not among {:?}", known.values());
            }
        }
    }

    /// Checks the stage and the shader model, for the function and for each entry that reaches it.
    fn is_available(&self, overload: &Overload) -> bool {
        let Validator { module, shader, reach, .. } = self.validator;
        let op = self.op;
        let model = shader.target.model;
        let available = |at: At, stage: Stage, wrong_stage: Rule| {
            let in_model = || op::check_model(&module.types, op, overload, stage, model);
            require!(at, op.stages().contains(stage) => wrong_stage,
                "is not for the {stage} stage, only for {}", op.stages())
                && (in_model().is_ok() || at.adopt(self.model_rule(stage), in_model()).is_some())
        };
        let mut others = reach.entries(self.function).iter().filter(|it| it.stage != self.stage);
        available(self.at, self.stage, Rule::Opcode)
            && others
                .all(|it| available(self.at.reached_from(it), it.stage, Rule::IncompatibleStage))
    }

    /// The rule that is broken if the shader model is too low for this call.
    fn model_rule(&self, stage: Stage) -> Rule {
        let model = self.validator.shader.target.model;
        match self.op.access() {
            _ if model < self.op.since() => Rule::Opcode,
            _ if model < self.op.min_model(stage, None) => {
                Rule::IncompatibleDerivInComputeShaderModel
            }
            Some(Access::LoadRaw | Access::StoreRaw) => Rule::_64BitRawBufferLoadStore,
            _ => Rule::OpcodeInInvalidFunction,
        }
    }

    /// Checks that the entries have the groups and quads that the call needs.
    fn features(&self) {
        let Validator { module, shader, reach, .. } = self.validator;
        let call = OpCall { op: self.op, callee: self.callee, args: self.args };
        for feature in call.features(module).map(ShaderFlags::of) {
            for &entry in reach.entries(self.function) {
                let at = self.at.reached_from(entry);
                let is_lone = entry.properties.node.launch == launch::THREAD;
                if feature == ShaderFlags::REQUIRES_GROUP {
                    let rule = if is_group_stage(self.stage) || self.stage == Stage::Library {
                        Rule::IncompatibleRequiresGroup
                    } else {
                        Rule::BarrierModeForNonCs
                    };
                    require!(at, is_group_stage(entry.stage) && !is_lone => rule, "needs a thread group");
                } else if feature == ShaderFlags::USES_DERIVATIVES && shader.validator_from(8) {
                    let [x, y, z] = entry.properties.threads;
                    _ = require!(at, !is_lone => IncompatibleDerivLaunch, "takes derivatives")
                        && require!(at, has_quads(entry) => IncompatibleThreadGroupDim,
                            "takes derivatives in a group of {x} x {y} x {z} threads");
                }
            }
        }
    }

    /// Reports `rule` unless `fits`, and says what the handle's resource is instead.
    fn expect(&self, fits: bool, rule: Rule, resource: ResourceProperties) -> bool {
        require!(self.at, fits => rule, "is given a {:?} ({:?})", resource.kind, resource.class)
    }
}

/// Whether Microsoft's validator takes `undef` for a constant operand, since it never reads it.
fn may_be_undef(op: &Op, operand: &Operand) -> bool {
    let access = op.access();
    match operand.name() {
        "mask" => access == Some(Access::LoadRaw) || op.operands_with(Role::Level).count() > 0,
        "component" => op.class().starts_with("RayQuery"),
        "op" | "sop" | "atomicOp" | "packMode" | "unpackMode" | "nonUniformIndex" | "perThread"
        | "MetadataIdx" => true,
        "constRayFlags" => op.operands().len() == 1,
        _ => matches!(access, Some(Access::LoadPatchConstant | Access::LoadConstant)),
    }
}

/// The rules for an operand that is not constant, and for one that is outside its enum.
fn operand_rules(op: &Op, operand: &Operand) -> (Rule, Rule) {
    use OpCode::*;
    let takes_ray_flags = op.operand_index("constRayFlags").is_some();
    match OpCode::of(op) {
        Some(CreateHandle | CreateHandleFromBinding | AnnotateHandle) => {
            (Rule::OpConstRange, Rule::OpConstRange)
        }
        Some(AllocateRayQuery2) => (Rule::AllocateRayQuery2FlagsAreConst, Rule::OperandRange),
        _ if takes_ray_flags => (Rule::AllocateRayQueryFlagsAreConst, Rule::OperandRange),
        _ if has_semantic_flags(op) => {
            (Rule::BarrierNonConstantFlagArgument, Rule::BarrierFlagInvalid)
        }
        _ if operand.role() == Some(Role::Alignment) => {
            (Rule::ConstAlignForRawBuf, Rule::OperandRange)
        }
        _ => (Rule::OpConst, Rule::OperandRange),
    }
}

/// Whether `op` is a barrier of shader model 6.8's kind.
fn has_semantic_flags(op: &Op) -> bool {
    op.has(Flag::Barrier) && op.operand_index("SemanticFlags").is_some()
}
