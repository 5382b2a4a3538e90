//! What the passes know of a function beyond its code: its resources, and the size of its group.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use dxil_ops::model::Eval;
use dxil_ops::{Access, Role, Table};
use rustc_hash::FxHashMap;

use super::memory::Location;
use crate::dxil::op::OpCall;
use crate::dxil::shader::{
    HandleSource, Handles, ResourceClass, ResourceIndex, ResourceKind, ResourceProperties, Shader,
};
use crate::dxil::target::Stage;
use crate::ir::{
    Arena, BinaryOp, Body, ConstId, FunctionId, Inst, InstId, Intrinsic, Kind, Module, USUAL_FEW,
    Value, map_for,
};
use crate::options::Options;
use crate::transform::convergence::CrossLane;
use crate::transform::effects::{Effects, Traits};

/// The bytes in a row of a constant buffer.
const ROW: u64 = 16;

pub(crate) struct Facts<'a> {
    pub(super) options: &'a Options,
    pub(super) table: &'static Table,
    pub(super) effects: Effects,
    cross_lane: OnceCell<CrossLane>,
    pub(super) may_have_debug_records: bool,
    /// The size of each compute shader's group.
    groups: Arena<FunctionId, Option<[u32; 3]>>,
    resource_index: OnceCell<Rc<ResourceIndex>>,
    shader: Option<&'a Shader>,
    /// By opcode, the latest op that was called with it.
    ops: Arena<ConstId, Cell<Option<KnownOp>>>,
    /// The one that a pass is at. All share the tables above, which are as large as the module.
    function: FunctionId,
    /// By handle. A pass asks for them before it changes any block, and later passes share them.
    resources: Arena<FunctionId, OnceCell<FxHashMap<Value, Resource>>>,
}

#[derive(Clone, Copy)]
pub(super) struct KnownOp {
    callee: FunctionId,
    pub eval: Option<Eval>,
    /// It has no effect, reads nothing that changes and involves no other lane.
    is_pure: bool,
    pub takes_pointer: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Resource {
    pub properties: ResourceProperties,
    /// Whether the handle is of a resource that is no array, and so may be made anywhere.
    pub is_fixed: bool,
}

impl Resource {
    pub fn is_read_only(&self) -> bool {
        self.properties.class != ResourceClass::Uav
    }

    /// Whether other threads may look at it, or change it, between two barriers.
    pub fn is_coherent(&self) -> bool {
        let ResourceProperties { globally_coherent, reorder_coherent, rasterizer_ordered, .. } =
            self.properties;
        globally_coherent || reorder_coherent || rasterizer_ordered
    }
}

impl<'a> Facts<'a> {
    /// Without a shader, nothing is known of any resource.
    pub fn new(module: &Module, shader: Option<&'a Shader>, options: &'a Options) -> Self {
        let mut groups = module.functions.table(None);
        // Two entry points of DXIL may share their function.
        for entry in shader.iter().filter(|_| !module.is_dxil()).flat_map(|it| &it.entries) {
            if let (Some(function), Stage::Compute) = (entry.function, entry.stage) {
                groups[function] = Some(entry.properties.threads);
            }
        }
        Self {
            options,
            table: options.table,
            effects: Effects::new(module, options),
            cross_lane: OnceCell::new(),
            may_have_debug_records: Intrinsic::any_declared(module, |it| it == Intrinsic::Hint),
            groups,
            resource_index: OnceCell::new(),
            shader,
            ops: module.constants.table(Cell::new(None)),
            function: FunctionId::default(),
            resources: Arena::default(),
        }
    }

    /// Must come before a pass works on `function`.
    pub fn enter(&mut self, function: FunctionId) {
        self.function = function;
        self.resources.slot(function);
    }

    /// The size of the group that runs the function at hand, if it is known.
    pub(super) fn threads(&self) -> Option<[u32; 3]> {
        self.groups[self.function]
    }

    /// Must come before [`Self::resource`] can know anything.
    pub(super) fn trace_handles(&self, module: &Module, body: &Body) {
        let resources =
            self.resources[self.function].get_or_init(|| self.find_resources(module, body));
        debug_assert!(
            self.find_resources(module, body)
                .iter()
                .all(|(handle, now)| resources.get(handle).is_none_or(|known| known == now))
        );
    }

    /// For after a pass that has added instructions, which may be handles.
    pub fn forget_handles(&mut self) {
        self.resources[self.function].take();
    }

    /// For after folding, which may have fixed a handle's index.
    pub fn forget_varying_handles(&mut self) {
        for function in self.resources.ids() {
            if self.resources[function].get().is_some_and(|all| !all.values().all(|it| it.is_fixed))
            {
                self.resources[function].take();
            }
        }
    }

    fn find_resources(&self, module: &Module, body: &Body) -> FxHashMap<Value, Resource> {
        let (Some(shader), Some(handle_type)) =
            (self.shader, module.types.find_named("dx.types.Handle"))
        else {
            return FxHashMap::default();
        };
        let index = self.resource_index.get_or_init(|| ResourceIndex::new(module, shader));
        let handles = Handles::with_index(module, shader, self.table, Rc::clone(index));
        let mut tracer = handles.in_body(body);
        let mut resources = map_for::<Value, Resource>(USUAL_FEW);
        for (id, inst) in body.iter().filter(|(_, inst)| inst.ty == handle_type) {
            let Some(call) = module.op_call(self.table, inst) else { continue };
            let handle = tracer.trace(id.into());
            let Some(properties) = handle.properties else { continue };

            let declared = handle.resource.map(|resource| &shader.resources[resource]);
            let register = declared.filter(|it| it.count == 1).map(|it| it.lower_bound.into());
            let is_fixed = match (handle.source, call.in_role(Role::Resource)) {
                (HandleSource::Range | HandleSource::Binding, Some(bare)) => {
                    resources.get(&bare).is_some_and(|bare| bare.is_fixed)
                }
                (HandleSource::Range | HandleSource::Binding, None) => {
                    register.is_some()
                        && call.arg("index").and_then(|it| module.as_int(it)) == register
                }
                _ => false,
            };
            resources.insert(id.into(), Resource { properties, is_fixed });
        }
        resources
    }

    pub(super) fn resource(&self, handle: Value) -> Option<&Resource> {
        self.resources[self.function].get()?.get(&handle)
    }

    pub(super) fn has_resource_of(&self, kind: ResourceKind) -> bool {
        let resources = self.resources[self.function].get();
        resources.is_some_and(|all| all.values().any(|it| it.properties.kind == kind))
    }

    pub(super) fn accessed_by(&self, call: &OpCall) -> Option<&Resource> {
        call.op.access()?;
        self.resource(call.in_role(Role::Resource)?)
    }

    /// Whether an instruction may run where the program would not have, given its operands.
    pub(super) fn may_speculate(&self, module: &Module, body: &Body, id: InstId) -> bool {
        use BinaryOp::*;
        let inst = &body[id];
        match inst.kind {
            Kind::Binary(UDiv | SDiv | URem | SRem) => {
                module.as_signed(inst.operands[1]).is_some_and(|divisor| !matches!(divisor, 0 | -1))
            }
            Kind::Load { .. } => Location::of(module, body, inst).is_some_and(|it| it.is_in_bounds),
            Kind::Call { .. } => module.op_call(self.table, inst).is_some_and(|call| {
                (call.op.may_speculate() && call.op.is_repeatable() && !call.op.is_convergent())
                    || self.resource(id.into()).is_some_and(|resource| resource.is_fixed)
                    || self.reads_declared_row(module, &call)
            }),
            _ => self.is_pure(module, inst),
        }
    }

    /// Whether the function has a call whose result depends on which lanes run it together.
    pub(super) fn cross_lane(&self, module: &Module) -> &CrossLane {
        self.cross_lane.get_or_init(|| CrossLane::new(module, self.options))
    }

    pub(super) fn has_wave_ops(&self, module: &Module, body: &Body) -> bool {
        let cross_lane = self.cross_lane(module);
        body.iter().any(|(_, inst)| cross_lane.includes(module, inst))
    }

    #[inline]
    pub(super) fn pure_op(&self, module: &Module, inst: &Inst) -> Option<KnownOp> {
        self.op(module, inst).filter(|op| op.is_pure)
    }

    #[inline]
    pub(super) fn op(&self, module: &Module, inst: &Inst) -> Option<KnownOp> {
        let callee = inst.callee()?;
        let known = self.ops.get(inst.operands.first()?.as_const()?);
        known.and_then(Cell::get).filter(|op| op.callee == callee).or_else(|| {
            let op = self.look_up(module, inst)?;
            known.inspect(|known| known.set(Some(op)));
            Some(op)
        })
    }

    #[inline(never)]
    fn look_up(&self, module: &Module, inst: &Inst) -> Option<KnownOp> {
        let OpCall { op, callee, .. } = module.op_call(self.table, inst)?;
        let is_pure = op.is_repeatable() && !op.is_convergent();
        let is_pointer = |&ty| module.types.space(ty).is_some();
        let takes_pointer = !is_pure && module.signature(callee).params.iter().any(is_pointer);
        Some(KnownOp { callee, eval: op.eval(), is_pure, takes_pointer })
    }

    #[inline]
    pub(super) fn is_pure(&self, module: &Module, inst: &Inst) -> bool {
        match self.op(module, inst) {
            Some(op) => op.is_pure,
            None => self.effects.of(module, inst).contains(Traits::PURE),
        }
    }

    fn reads_declared_row(&self, module: &Module, call: &OpCall) -> bool {
        let row = call.in_role(Role::Row).and_then(|row| module.as_int(row));
        let buffer = self.accessed_by(call).filter(|buffer| buffer.is_fixed);
        call.op.access() == Some(Access::LoadConstant)
            && row
                .zip(buffer)
                .is_some_and(|(row, it)| row < u64::from(it.properties.size).div_ceil(ROW))
    }
}
