//! The shader flags that one function's own code and signatures imply.
//!
//! Microsoft's validator wants exactly the flags that it computes itself, so this has its blind
//! spots too: vectors, calls of other functions, and arrays of resources in a library.

use dxil_ops::{Access, Op, OpCode, Role, Table};

use super::{
    Entry, GROUP_SHARED_SPACE, Handle, HandleSource, ResourceClass, ResourceId, ResourceProperties,
    SemanticKind, Shader, ShaderFlags as F, Tracer,
};
use crate::dxil::op::OpCall;
use crate::dxil::target::Stage;
use crate::ir::{Arena, BinaryOp, Body, CastOp, Inst, InstId, Kind, Module, TypeId, Types, Value};

pub(super) struct CodeFlags<'a> {
    pub module: &'a Module,
    pub shader: &'a Shader,
    pub table: &'a Table,
    pub body: &'a Body,
    pub of_type: &'a Arena<TypeId, F>,
    pub tracer: Tracer<'a>,
    pub flags: F,
    /// The resources on which 64-bit atomics are used.
    pub atomic64: &'a mut Vec<ResourceId>,
}

/// The groups of ops whose flags do not follow from their rows alone.
pub(super) enum OwnRule {
    Sample,
    Handle,
    TypedLoad,
    Atomic,
}

#[inline]
pub(super) fn own_rule(op: &Op) -> Option<OwnRule> {
    use OpCode::*;
    Some(match op.access() {
        Some(Access::Sample) if op.operands_with(Role::Clamp).count() > 0 => OwnRule::Sample,
        Some(Access::LoadBuffer | Access::LoadTexel) => OwnRule::TypedLoad,
        Some(Access::Atomic) => OwnRule::Atomic,
        None if op.result().is_handle() => {
            matches!(OpCode::of(op)?, CreateHandle | CreateHandleForLib | AnnotateHandle)
                .then_some(OwnRule::Handle)?
        }
        _ => return None,
    })
}

impl CodeFlags<'_> {
    /// Adds what an instruction implies that is no call.
    #[inline(always)]
    pub fn add_operation(&mut self, inst: &Inst) {
        match inst.kind {
            // These take only values of their own type.
            Kind::Binary(op) if op != BinaryOp::FDiv => self.flags |= self.of_type[inst.ty],
            Kind::Phi => self.flags |= self.of_type[inst.ty],
            _ => self.add_other_operation(inst),
        }
    }

    #[inline(never)]
    fn add_other_operation(&mut self, inst: &Inst) {
        let types = self.of_types_in(inst);
        self.flags |= match inst.kind {
            Kind::ExtractElement | Kind::InsertElement => F::empty(),
            Kind::Binary(BinaryOp::FDiv)
            | Kind::Cast(CastOp::UiToFp | CastOp::SiToFp | CastOp::FpToUi | CastOp::FpToSi) => {
                types | F::DOUBLE_EXTENSIONS.when(types.contains(F::DOUBLES))
            }
            Kind::AtomicRmw { .. } | Kind::CmpXchg { .. } => {
                types | F::ATOMIC64_ON_GROUP_SHARED.when(types.contains(F::INT64))
            }
            _ => types,
        };
    }

    /// Adds what a call implies, and returns the op that it calls.
    #[inline(never)]
    pub fn add_call<'i>(&mut self, id: InstId, inst: &'i Inst) -> Option<OpCall<'i>> {
        inst.callee().filter(|&callee| self.module.is_op_function(callee))?;
        let types = self.of_types_in(inst);
        self.flags |= types;
        self.module.op_call(self.table, inst).inspect(|&call| self.add_op(id, call, types))
    }

    #[inline]
    fn of_types_in(&self, inst: &Inst) -> F {
        let add = |flags, &value| flags | self.of_type[self.module.type_of(self.body, value)];
        inst.operands.iter().fold(self.of_type[inst.ty], add)
    }

    fn add_handle(&mut self, id: InstId) {
        if let Some(uav) = uav(self.tracer.trace(id.into())) {
            self.flags |= F::RESOURCES_MAY_NOT_ALIAS;
            // Older validators go by the declared resources, and so miss the heap's.
            let counts = uav.kind.is_multisampled() && self.shader.validator_from(8);
            self.flags |= F::WRITEABLE_MSAA_TEXTURES.when(counts);
        }
    }

    fn add_typed_load(&mut self, handle: Value) {
        let is_wide =
            |uav: ResourceProperties| uav.components > 1 || !self.shader.validator_from(1);
        let uav = uav(self.tracer.trace(handle));
        self.flags |= F::TYPED_UAV_LOADS.when(uav.is_some_and(is_wide));
    }

    fn add_atomic64(&mut self, handle: Value) {
        let handle = self.tracer.trace(handle);
        let is_typed = uav(handle).is_some_and(|uav| uav.kind.is_typed());
        self.flags |= F::ATOMIC64_ON_TYPED_RESOURCE.when(is_typed);
        match (handle.source, handle.resource) {
            (HandleSource::Binding | HandleSource::Global, Some(id)) if handle.is_annotated => {
                self.atomic64.push(id);
            }
            _ => self.flags |= F::ATOMIC64_ON_HEAP_RESOURCE,
        }
    }

    /// `types` are the flags that the types of the call's operands and result imply.
    fn add_op(&mut self, id: InstId, call: OpCall, types: F) {
        let resource =
            || call.in_role(Role::Resource).expect("the reader checks an access's roles");
        match own_rule(call.op) {
            // The last of the sampling ops that take a clamp decides this flag alone.
            Some(OwnRule::Sample) => self.flags -= F::SAMPLE_CMP_GRADIENT_OR_BIAS,
            Some(OwnRule::Handle) => self.add_handle(id),
            Some(OwnRule::TypedLoad) => self.add_typed_load(resource()),
            Some(OwnRule::Atomic) if types.contains(F::INT64) => self.add_atomic64(resource()),
            _ => {}
        }
        for flag in call.features(self.module).map(F::of) {
            self.flags |= flag.when(match flag {
                F::DOUBLE_EXTENSIONS => types.contains(F::DOUBLES),
                // Before 1.8 only asking about residency counted, and not a clamp.
                F::TILED_RESOURCES => self.shader.validator_from(8) || call.op.access().is_none(),
                _ => true,
            });
        }
    }
}

/// What a value of each type implies.
pub(super) fn type_flags(types: &Types) -> Arena<TypeId, F> {
    let mut flags = types.interned.table(F::empty());
    for ty in types.interned.ids() {
        flags[ty] = match ty {
            TypeId::DOUBLE => F::DOUBLES,
            TypeId::I64 => F::INT64,
            TypeId::HALF | TypeId::I16 => F::LOW_PRECISION,
            _ => F::REQUIRES_GROUP.when(types.space(ty) == Some(GROUP_SHARED_SPACE)),
        };
    }
    flags
}

/// The properties of a handle, if they show it to be a UAV's.
fn uav(handle: Handle) -> Option<ResourceProperties> {
    let is_seen =
        handle.is_annotated || matches!(handle.source, HandleSource::Range | HandleSource::Global);
    handle.properties.filter(|own| is_seen && own.class == ResourceClass::Uav)
}

pub(super) fn signature_flags(shader: &Shader, entry: &Entry) -> F {
    use SemanticKind::*;
    let tessellates = matches!(entry.stage, Stage::Hull | Stage::Domain);
    let index_flag = |counts| F::VIEWPORT_AND_TARGET_INDEX.when(counts);
    let inputs = entry.signatures.input.iter().map(|element| match element.kind {
        ViewportArrayIndex | RenderTargetArrayIndex => {
            index_flag(entry.stage == Stage::Geometry || tessellates && shader.validator_from(4))
        }
        ShadingRate => F::SHADING_RATE,
        Barycentrics => F::BARYCENTRICS,
        _ => F::empty(),
    });
    let outputs = entry.signatures.output.iter().map(|element| match element.kind {
        ViewportArrayIndex | RenderTargetArrayIndex => {
            index_flag(entry.stage == Stage::Vertex || tessellates)
        }
        ShadingRate => F::SHADING_RATE,
        StencilRef => F::STENCIL_REF,
        _ => F::empty(),
    });
    inputs.chain(outputs).collect()
}
