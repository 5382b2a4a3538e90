//! What each function, and the whole module, asks of a device: flags, a shader model and a stage.
//!
//! The results are those of the validator version that the module names, old mistakes included,
//! since that validator refuses any others.

use dxil_ops::{Access, Flag, OpCode, Scalar, Stages, Table};

use super::code_flags::{CodeFlags, own_rule, signature_flags, type_flags};
use super::{
    CallGraph, Entry, Handles, ResourceClass, ResourceId, Shader, ShaderFlags as F, Subobject,
};
use crate::dxil::op::{OpCall, OpKey, SettledOps};
use crate::dxil::target::{ShaderModel, Stage};
use crate::ir::{Arena, FunctionId, Module, TypeId};

/// One walk over the code finds these. They hold whatever flags, masks and subobjects the shader is
/// given afterwards, so deriving, validating and the parts all share them.
pub(crate) struct Requirements {
    pub calls: CallGraph,
    /// From validator 1.8, with the needs of each function's callees.
    pub functions: Arena<FunctionId, Needs>,
    /// What the code, the target and the resources imply, if no two resources alias.
    pub flags: F,
    /// The resources on which 64-bit atomics are used.
    pub atomic64: Vec<ResourceId>,
    pub table: &'static Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Needs {
    pub flags: F,
    pub model: ShaderModel,
    /// One bit for each stage that can run the function, at the stage's number.
    pub stages: u32,
}

/// The flags that raise the shader model, with the minor version that they raise it to.
const FLAG_MODELS: [(F, u8); 7] = [
    (F::SAMPLE_CMP_GRADIENT_OR_BIAS.union(F::EXTENDED_COMMAND_INFO), 8),
    (F::ADVANCED_TEXTURE_OPS.union(F::WRITEABLE_MSAA_TEXTURES), 7),
    (F::ATOMIC64_ON_TYPED_RESOURCE.union(F::ATOMIC64_ON_GROUP_SHARED), 6),
    (
        F::ATOMIC64_ON_HEAP_RESOURCE
            .union(F::RESOURCE_HEAP_INDEXING)
            .union(F::SAMPLER_HEAP_INDEXING),
        6,
    ),
    (F::RAYTRACING_TIER_1_1.union(F::SAMPLER_FEEDBACK), 5),
    (F::SHADING_RATE, 4),
    (F::VIEW_ID.union(F::BARYCENTRICS), 1),
];

fn mask(stages: &[Stage]) -> u32 {
    stages.iter().copied().collect::<Stages>().bits()
}

/// The stages up to `last`.
fn mask_through(last: Stage) -> u32 {
    (2 << last as u32) - 1
}

impl Requirements {
    pub fn new(module: &Module, shader: &Shader, table: &'static Table) -> Self {
        let mut calls = CallGraph::without_calls(module);
        let handles = Handles::new(module, shader, table);
        let of_type = &type_flags(&module.types);
        let entries = shader.entries_by_function();
        let (everywhere, unknown) = version_quirks(shader);
        let nothing =
            Needs { flags: F::empty(), model: ShaderModel::new(6, 0), stages: Stages::ANY.bits() };
        let mut functions = module.functions.table(nothing);
        let mut atomic64 = Vec::new();
        for (function, body) in module.bodies() {
            let needs = &mut functions[function];
            let tracer = handles.in_body(body);
            let atomic64 = &mut atomic64;
            let mut code = CodeFlags {
                module,
                shader,
                table,
                body,
                of_type,
                tracer,
                flags: everywhere,
                atomic64,
            };
            needs.add_code(&mut code, |callee| calls.add(function, callee));
            if let Some(entry) = entries.get(&function) {
                let derives = code.flags.contains(F::USES_DERIVATIVES);
                code.flags |=
                    F::DERIVATIVES_IN_MESH_STAGES.when(derives && is_mesh_stage(entry.stage));
                code.flags |= signature_flags(shader, entry);
            }
            needs.flags = code.flags - unknown;
        }

        if shader.validator_from(8) {
            add_callees(module, &calls, &mut functions);
        }
        for (function, _) in module.bodies() {
            functions[function].finish(shader, entries.get(&function).copied());
        }
        let of_code: F = functions.iter().map(|(_, needs)| needs.flags).collect();
        let flags =
            (of_code - F::USES_DERIVATIVES - F::REQUIRES_GROUP) | module_flags(shader, of_code);
        Self { calls, functions, flags, atomic64, table }
    }

    /// The flags with which those that `shader` declares must agree in [`F::CHECKED`].
    pub fn expected_flags(&self, shader: &Shader) -> F {
        let declared = shader.flags;
        // A word of zero says nothing about aliasing, and then the default holds.
        let may_alias = !declared.is_empty() && !declared.contains(F::RESOURCES_MAY_NOT_ALIAS);
        let trusted = (declared & F::RAYTRACING_TIER_1_1).when(shader.flags_follow_subobjects());
        (self.flags - F::RESOURCES_MAY_NOT_ALIAS.when(may_alias)) | trusted
    }
}

impl Shader {
    /// These versions set the ray-tracing tier for subobjects, which a `DXIL` part no longer holds.
    fn flags_follow_subobjects(&self) -> bool {
        self.validator_from(5) && !self.validator_from(8)
    }

    /// What the subobjects add to the flags of every function.
    pub fn subobject_flags(&self) -> F {
        let needs_tier = self.subobjects.iter().any(Subobject::needs_tier_1_1);
        F::RAYTRACING_TIER_1_1.when(needs_tier && self.flags_follow_subobjects())
    }
}

/// Whether two calls of this op through one function may need different things.
fn depends_on_arguments(call: OpCall) -> bool {
    let op = call.op;
    !op.features().is_empty() || op.has(Flag::Barrier) || own_rule(op).is_some()
}

fn is_mesh_stage(stage: Stage) -> bool {
    matches!(stage, Stage::Mesh | Stage::Amplification)
}

/// The flags that every function gets, and those that none may have.
fn version_quirks(shader: &Shader) -> (F, F) {
    let mut everywhere = shader.flags & F::NATIVE_LOW_PRECISION;
    let mut unknown = F::BARYCENTRICS.when(!shader.validator_from(6));
    unknown |= F::SAMPLER_FEEDBACK.when(!shader.validator_from(9));
    unknown |= F::RESOURCES_MAY_NOT_ALIAS.when(shader.dxil_version < (1, 7));
    if !shader.validator_from(8) {
        let uavs = shader.resources.of(ResourceClass::Uav);
        let multisampled = uavs.iter().any(|uav| uav.properties.kind.is_multisampled());
        everywhere |= F::RESOURCES_MAY_NOT_ALIAS.when(!uavs.is_empty())
            | F::WRITEABLE_MSAA_TEXTURES.when(multisampled);
        unknown |= F::USES_DERIVATIVES | F::REQUIRES_GROUP;
        unknown |= F::DERIVATIVES_IN_MESH_STAGES.when(!is_mesh_stage(shader.target.stage));
    }
    (everywhere, unknown)
}

/// The flags that follow from the module's target and resources.
fn module_flags(shader: &Shader, of_code: F) -> F {
    use Stage::*;
    const FEW_UAVS: u64 = 8;
    let stage = shader.target.stage;
    let uavs = shader.resources.of(ResourceClass::Uav);
    let registers: u64 = uavs.iter().map(|uav| u64::from(uav.count)).sum();
    let counted = if shader.validator_from(6) { registers } else { uavs.len() as u64 };
    let is_unusual_for_uavs = match shader.validator_from(8) {
        true => matches!(stage, Vertex | Hull | Domain | Geometry),
        false => !matches!(stage, Compute | Pixel),
    };
    let is_raw =
        shader.resources.iter().any(|(_, each)| each.properties.kind.is_raw_or_structured());
    F::MANY_UAVS.when(counted > FEW_UAVS)
        | F::UAVS_AT_EVERY_STAGE.when(registers > 0 && is_unusual_for_uavs)
        | F::RASTERIZER_ORDERED_VIEWS.when(uavs.iter().any(|uav| uav.properties.rasterizer_ordered))
        | F::RAW_AND_STRUCTURED_BUFFERS.when(is_raw)
        | F::DERIVATIVES_IN_MESH_STAGES
            .when(of_code.contains(F::USES_DERIVATIVES) && is_mesh_stage(stage))
}

/// Callees come first, so only recursion makes this visit a function twice.
fn add_callees(module: &Module, calls: &CallGraph, functions: &mut Arena<FunctionId, Needs>) {
    let mut pending =
        std::collections::VecDeque::from(calls.post_order(module.bodies().map(|(id, _)| id)));
    let mut is_pending = module.functions.table(true);
    while let Some(callee) = pending.pop_front() {
        is_pending[callee] = false;
        let Needs { flags, model, stages } = functions[callee];
        for &caller in &calls.callers[callee] {
            let old = functions[caller];
            let new = Needs {
                flags: old.flags | flags,
                model: old.model.max(model),
                stages: old.stages & stages,
            };
            functions[caller] = new;
            if new != old && !std::mem::replace(&mut is_pending[caller], true) {
                pending.push_back(caller);
            }
        }
    }
}

impl Needs {
    fn raise(&mut self, minor: u8) {
        self.model = self.model.max(ShaderModel::new(6, minor));
    }

    /// Walks the code, and tells `called` of each callee at least once.
    #[inline(never)]
    fn add_code(&mut self, code: &mut CodeFlags, mut called: impl FnMut(FunctionId)) {
        let body = code.body;
        let mut settled = SettledOps::new();
        for (id, inst) in body.iter() {
            let Some(callee) = inst.callee() else {
                code.add_operation(inst);
                continue;
            };
            let key = OpKey::of(inst);
            if key.is_some_and(|key| settled.contains(key)) {
                continue;
            }

            called(callee);
            if let Some(call) = code.add_call(id, inst) {
                self.add_op(code.module, code.shader, call, inst.ty);
                key.filter(|_| !depends_on_arguments(call)).inspect(|&key| settled.insert(key));
            }
        }
    }

    #[inline(never)]
    fn add_op(&mut self, module: &Module, shader: &Shader, call: OpCall, result: TypeId) {
        let op = call.op;
        self.model =
            self.model.max(if shader.is_library() { op.since_in_library() } else { op.since() });
        let mut stages = op.stages().bits();
        if !shader.validator_from(8)
            && call.features(module).any(|each| F::of(each) == F::USES_DERIVATIVES)
        {
            stages &= !mask(&[Stage::Compute, Stage::Mesh, Stage::Amplification]);
        } else if !shader.validator_from(5) {
            if op.has(Flag::Wave) {
                stages = mask_through(Stage::Callable);
            }
        } else if op.has(Flag::Barrier) {
            self.add_barrier(module, call);
        } else {
            match call.code() {
                _ if op.access() == Some(Access::Atomic) && result == TypeId::I64 => {
                    self.model = self.model.max(op.min_model(Stage::Library, Some(Scalar::I64)));
                }
                // This one version did not know that a linker can translate them.
                Some(OpCode::AnnotateHandle | OpCode::CreateHandleFromBinding)
                    if shader.validator == (1, 6) =>
                {
                    self.model = self.model.max(op.since());
                }
                _ => {}
            }
        }
        self.stages &= stages;
    }

    fn add_barrier(&mut self, module: &Module, call: OpCall) {
        use Stage::*;
        const UAV_MEMORY: u64 = 1;
        const GROUP_MEMORY: u64 = 2;
        const NODE_MEMORY: u64 = 4 | 8;
        const ALL_MEMORY: u64 = 15;
        const SYNC: u64 = 1;
        const SCOPES: u64 = 2 | 4;
        const REORDER: u64 = 8;
        let number = |name| call.arg(name).and_then(|value| module.as_int(value)).unwrap_or(0);
        let (memory, semantics) = (number("MemoryTypeFlags"), number("SemanticFlags"));
        let names_nodes = memory != ALL_MEMORY && memory & NODE_MEMORY != 0;
        // A linker can put the barrier of older models in place of one that does no more than that can.
        let has_effect = memory & GROUP_MEMORY != 0
            || memory & UAV_MEMORY != 0 && semantics & SCOPES != 0
            || semantics & SYNC != 0;
        if names_nodes || !has_effect {
            self.model = self.model.max(call.op.since());
        }
        if semantics & REORDER != 0 && call.code() != Some(OpCode::BarrierByNodeRecordHandle) {
            self.raise(9);
            self.stages &= mask(&[Library, RayGeneration]);
        } else if names_nodes {
            self.stages &= mask(&[Library, Node]);
        } else if call.features(module).any(|each| F::of(each) == F::REQUIRES_GROUP) {
            self.stages &= mask(&[Library, Compute, Mesh, Amplification, Node]);
        }
    }

    /// Adds what follows from the flags, and from the function being an entry.
    fn finish(&mut self, shader: &Shader, entry: Option<&Entry>) {
        use Stage::*;
        let stage = entry.map_or(Library, |entry| entry.stage);
        self.stages &= match stage {
            Library if !shader.validator_from(5) => mask_through(Callable),
            Library if !shader.validator_from(8) => mask_through(Amplification),
            Library => Stages::ANY.bits(),
            _ => mask(&[stage]),
        };
        if self.flags.contains(F::LOW_PRECISION | F::NATIVE_LOW_PRECISION) {
            self.raise(2);
        }
        let is_known = |minor| shader.validator_from(8) || minor == 1;
        for (flags, minor) in FLAG_MODELS {
            if self.flags.intersects(flags) && is_known(minor) {
                self.raise(minor);
            }
        }
        let Some(entry) = entry.filter(|_| shader.validator_from(8)) else { return };
        if self.flags.contains(F::USES_DERIVATIVES)
            && matches!(stage, Compute | Mesh | Amplification)
        {
            self.flags |= F::DERIVATIVES_IN_MESH_STAGES.when(stage != Compute);
            self.raise(6);
        }
        self.raise(
            entry.properties.wave_size.map_or(0, |size| if size.is_range() { 8 } else { 6 }),
        );
        self.raise(Entry::first_model(stage));
    }
}
