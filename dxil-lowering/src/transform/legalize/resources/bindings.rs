//! Finds the resources that a module uses, and gives registers to those that name none.

use std::collections::BTreeMap;

use dxil_ops::{Access, Role, Table};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::contents::{self, Contents, Declarations, Variable, variable_name};
use super::describe::{describe, wide_lane};
use crate::dxil::reflection::{self, DataType, Field};
use crate::dxil::shader::{
    Resource, ResourceClass, ResourceId, ResourceKind, Resources, SamplerKind, Shader,
};
use crate::error::{Error, Result, Span};
use crate::ir::{
    BINDING_INDEX, Body, ConstKind, GlobalId, Inst, Intrinsic, Kind, Layout, Linkage, Module,
    Operands, TypeId, Value, Visibility,
};
use crate::transform::kernel::PARAMETERS;
use crate::transform::legalize::memory::Scope;
use crate::transform::legalize::memory::address::Addresses;
use crate::transform::legalize::memory::uses::CBUFFER_SPACE;

/// What tells one resource from another: a call that binds it, without the index.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Binding {
    is_implicit: bool,
    pub handle: TypeId,
    operands: Operands,
}

impl Binding {
    pub fn made_by(module: &Module, call: &Inst) -> Option<Self> {
        let intrinsic = Intrinsic::called_by(module, call).filter(|intrinsic| intrinsic.binds())?;
        let mut operands = Operands::from_slice(&call.args()[..BINDING_INDEX]);
        operands.extend_from_slice(&call.args()[BINDING_INDEX + 1..]);
        Some(Self {
            is_implicit: intrinsic == Intrinsic::ImplicitBinding,
            handle: call.ty,
            operands,
        })
    }
}

/// The members of constant buffers, which Clang makes globals of their own.
#[derive(Default)]
pub(crate) struct Members {
    /// Each one's buffer and offset.
    pub(super) places: FxHashMap<GlobalId, (Binding, i64)>,
    variables: FxHashMap<Binding, Vec<Variable>>,
    /// Those of a kernel that are passed by value.
    parameters: Vec<Variable>,
    declarations: Declarations,
}

impl Members {
    /// Takes `!hlsl.cbs` out of the module. The stores that bind the buffers must still be there.
    pub fn take(module: &mut Module) -> Self {
        let buffers = module.metadata.named.shift_remove("hlsl.cbs").unwrap_or_default();
        let layout = module.layout();
        let mut bound = FxHashMap::default();
        for (_, body) in module.bodies().filter(|_| !buffers.is_empty()) {
            for (_, store) in
                body.iter().filter(|(_, inst)| matches!(inst.kind, Kind::Store { .. }))
            {
                let binding = || Binding::made_by(module, body.definition(store.operands[0])?);
                bound.extend(
                    module
                        .as_global(store.operands[1])
                        .and_then(|global| Some((global, binding()?))),
                );
            }
        }
        let mut members = Self { declarations: Declarations::new(module), ..Self::default() };
        for buffer in buffers.into_iter().filter_map(|buffer| module.metadata.as_tuple(buffer)) {
            let mut globals =
                buffer.iter().map(|&item| module.as_global(module.metadata.as_value(item?)?));
            let Some(binding) = globals.next().flatten().and_then(|it| bound.get(&it)) else {
                continue;
            };
            let contents = module.types.parts(binding.handle).next().unwrap_or_default();
            let buffer_name =
                binding.operands.get(BINDING_INDEX).and_then(|&it| c_string(module, it));
            let is_globals = buffer_name.is_some_and(|name| name == b"$Globals");
            let mut variables = Vec::new();
            for (global, (offset, ty)) in globals.zip(contents::members(module, &layout, contents))
            {
                members.places.extend(global.map(|it| (it, (binding.clone(), offset.into()))));
                let name =
                    global.map(|global| variable_name(module.global_name(global), is_globals));
                variables.push(Variable { name, offset, ty, global });
            }
            members.variables.insert(binding.clone(), variables);
        }
        let parameters = module.metadata.named.shift_remove(PARAMETERS).unwrap_or_default();
        members.parameters =
            parameters.into_iter().filter_map(|node| Variable::parameter(module, node)).collect();

        // The global of a buffer's handle is no part of the module's interface.
        for &global in bound.keys() {
            let header = &mut module.globals[global].header;
            (header.linkage, header.visibility) = (Linkage::Internal, Visibility::Default);
        }
        members
    }
}

/// What the whole shader decides about its resources.
#[derive(Clone, Copy)]
pub(crate) struct Bindings {
    /// Where resources go that name no register and no space. `None` leaves all that name no
    /// register to a linker.
    pub implicit_space: Option<u32>,
    /// The threads that must see one another's writes.
    pub coherence: Scope,
    pub table: &'static Table,
}

/// The register or space of a resource that has none yet.
const UNASSIGNED: u32 = u32::MAX;

struct Found {
    resource: Resource,
    /// For an implicit binding, its place in the source.
    order: Option<u32>,
    span: Span,
}

/// Adds the module's resources to `resources`, by space and register.
pub(super) fn bind(
    module: &Module,
    layout: &Layout,
    members: &Members,
    bindings: Bindings,
    resources: &mut Resources,
) -> Result<FxHashMap<Binding, ResourceId>> {
    let mut used: IndexMap<Binding, (Span, bool), FxBuildHasher> = IndexMap::default();
    for (_, body) in module.bodies() {
        let mut addresses = Addresses::new(layout);
        let may_use = |inst: &Inst| matches!(inst.kind, Kind::Call { .. } | Kind::Load { .. });
        for (_, inst) in body.iter().filter(|(_, inst)| may_use(inst)) {
            if let Some(binding) = used_by(module, body, members, &mut addresses, inst) {
                used.entry(binding).or_insert((inst.origin.span, false));
            } else if let Some(binding) = marked_by(module, body, bindings.table, inst) {
                used.entry(binding).or_insert((inst.origin.span, true)).1 = true;
            }
        }
    }
    let mut found = Vec::new();
    Error::gather(used.into_iter().map(|(binding, (span, is_marked))| {
        let mut one = examine(module, layout, &binding, span)
            .map_err(|error| error.at(module.source.as_ref(), span))?;
        let properties = &mut one.resource.properties;
        match properties.class {
            ResourceClass::Sampler if is_marked => properties.sampler = SamplerKind::Comparison,
            _ => properties.has_counter = is_marked,
        }
        properties.globally_coherent =
            properties.class == ResourceClass::Uav && bindings.coherence == Scope::Device;
        // Clang writes space 0 where the source names none. In DXC, `$Globals` stays there.
        if one.order.is_some() && one.resource.space == 0 && one.resource.name != "$Globals" {
            one.resource.space = bindings.implicit_space.unwrap_or(UNASSIGNED);
        }
        found.push((binding, one));
        Ok(())
    }))?;
    // DXC declares `$Globals` before all else, and Clang after.
    let rank = |one: &Found| one.order.map(|order| (one.resource.name != "$Globals", order));
    found.sort_by_key(|(_, one)| (rank(one), one.resource.lower_bound));
    if bindings.implicit_space.is_some() {
        allocate(module, &mut found)?;
    }
    found.sort_by_key(|(_, one)| (one.resource.space, one.resource.lower_bound));
    Ok(found.into_iter().map(|(binding, one)| (binding, resources.add(one.resource))).collect())
}

/// Tells reflection what each buffer holds. One whose layout Direct3D cannot express keeps just its name.
pub(super) fn describe_contents(
    module: &mut Module,
    layout: &Layout,
    members: &Members,
    ids: &FxHashMap<Binding, ResourceId>,
    shader: &mut Shader,
) {
    let mut buffers = Vec::from_iter(ids);
    buffers.sort_by_key(|(_, id)| (id.class, id.index));
    let native_16_bits = module.has_native_16_bits();
    let live = module.globals.order.iter().copied().collect();
    for (binding, &id) in buffers {
        let resource = &mut shader.resources[id];
        let name = &resource.name;
        let element = module.types.parts(binding.handle).next().unwrap_or_default();
        let mut reader = Contents::new(module, layout, &members.declarations);
        let contents = match (resource.properties.kind, members.variables.get(binding)) {
            (_, Some(variables)) => Some(reader.of_variables(variables, &live)),
            (ResourceKind::CBuffer, _) => match reader.of_element(name, element) {
                Some(ty) if resource.count != 1 => Some(ty),
                Some(ty) => Some(DataType::structure("", [Field::new(name, 0, ty)])),
                // A kernel's buffer has the type of its bytes.
                None => Some(reader.of_variables(&members.parameters, &live)),
            },
            (ResourceKind::StructuredBuffer, _) => reader.of_element(name, element),
            _ => None,
        };
        resource.described = contents.and_then(|contents| {
            let annotations = &mut shader.annotations;
            reflection::describe(module, annotations, resource, &contents, native_16_bits).ok()
        });
    }
}

fn used_by(
    module: &Module,
    body: &Body,
    members: &Members,
    addresses: &mut Addresses,
    inst: &Inst,
) -> Option<Binding> {
    match inst.kind {
        Kind::Load { .. }
            if module.types.space(module.type_of(body, inst.operands[0]))
                == Some(CBUFFER_SPACE) =>
        {
            let member = module.as_global(addresses.of(module, body, inst.operands[0]).root)?;
            Some(members.places.get(&member)?.0.clone())
        }
        _ => Binding::made_by(module, inst),
    }
}

/// The buffer whose counter `inst` steps, or the sampler with which it compares. Clang's types tell
/// neither from its plain kin.
fn marked_by(module: &Module, body: &Body, table: &Table, inst: &Inst) -> Option<Binding> {
    let call = module.op_call(table, inst)?;
    let role = match call.op.access()? {
        Access::Count => Role::Resource,
        _ => call.in_role(Role::Reference).map(|_| Role::Sampler)?,
    };
    let cast = body.definition(call.in_role(role)?)?;
    Binding::made_by(module, body.definition(*cast.operands.first()?)?)
}

fn examine(module: &Module, layout: &Layout, binding: &Binding, span: Span) -> Result<Found> {
    let number =
        |position: usize| module.as_int(binding.operands[position]).map(|number| number as u32);
    let (Some(first), Some(second), Some(size)) = (number(0), number(1), number(2)) else {
        return Err(Error::new("the space, register and size of a resource must be constants"));
    };
    let (order, space, lower_bound) =
        if binding.is_implicit { (Some(first), second, UNASSIGNED) } else { (None, first, second) };
    // LLVM 22 writes -1 for an unbounded array, and later versions 0.
    let count = if size == 0 { Resource::UNBOUNDED } else { size };
    if order.is_none()
        && count != Resource::UNBOUNDED
        && lower_bound.checked_add(count - 1).is_none()
    {
        return Err(Error::new(format!(
            "{count} registers from {lower_bound} run past the last register"
        )));
    }
    let name = binding
        .operands
        .get(BINDING_INDEX)
        .and_then(|&name| c_string(module, name))
        .unwrap_or_default();
    let name = String::from_utf8(name)
        .map_err(|_| Error::new("a resource's name that is not UTF-8 is not supported"))?;
    let properties = describe(module, layout, binding.handle)?;
    let wide_lane = wide_lane(&module.types, binding.handle);
    Ok(Found {
        resource: Resource {
            name,
            space,
            lower_bound,
            count,
            properties,
            wide_lane,
            ..Resource::default()
        },
        order,
        span,
    })
}

fn c_string(module: &Module, pointer: Value) -> Option<Vec<u8>> {
    let ConstKind::Aggregate(bytes) =
        module.const_kind(module.globals[module.as_global(pointer)?].initializer?)?
    else {
        return None;
    };
    let bytes = bytes.iter().map_while(|&byte| module.as_int(byte).filter(|&byte| byte != 0));
    Some(bytes.map(|byte| byte as u8).collect())
}

/// Gives each implicit binding in turn the first free registers that hold it. Explicit ones come first.
fn allocate(module: &Module, found: &mut [(Binding, Found)]) -> Result<()> {
    let mut spaces = FxHashMap::<(ResourceClass, u32), FreeRegisters>::default();
    Error::gather(found.iter_mut().map(|(_, Found { resource, order, span })| {
        let key = (resource.properties.class, resource.space);
        let free = spaces.entry(key).or_insert_with(FreeRegisters::all);
        if order.is_some() {
            resource.lower_bound = free.first_fit(resource.count).ok_or_else(|| {
                let Resource { name, space, .. } = &*resource;
                let cause = format!("space {space} has no registers left for `{name}`");
                module
                    .error(*span, format!("resource cannot be allocated: {cause}"))
                    .help("give it a register, or put an unbounded array in a space of its own")
            })?;
        }
        free.take(resource.lower_bound, resource.upper_bound());
        Ok(())
    }))
}

/// Those of one class in one space.
struct FreeRegisters {
    /// The first register of each gap, by its last.
    gaps: BTreeMap<u32, u32>,
    /// For each count, where the latest search for it ended. Gaps only shrink, so none before fits.
    searched: FxHashMap<u32, u32>,
}

impl FreeRegisters {
    fn all() -> Self {
        Self { gaps: BTreeMap::from([(u32::MAX, 0)]), searched: FxHashMap::default() }
    }

    fn first_fit(&mut self, count: u32) -> Option<u32> {
        if count == Resource::UNBOUNDED {
            return self.gaps.get(&u32::MAX).copied();
        }
        let from = self.searched.entry(count).or_default();
        let fit = self.gaps.range(*from..).find(|&(last, first)| last - first >= count - 1);
        *from = fit.map_or(u32::MAX, |(&last, _)| last);
        fit.map(|(_, &first)| first)
    }

    /// Explicit bindings come in rising order, so even those that overlap cut only one gap.
    fn take(&mut self, first: u32, last: u32) {
        let Some((&gap_last, &gap_first)) = self.gaps.range(first..).next() else { return };
        self.gaps.remove(&gap_last);
        if gap_first < first {
            self.gaps.insert(first - 1, gap_first);
        }
        if last < gap_last {
            self.gaps.insert(gap_last, gap_first.max(last + 1));
        }
    }
}
