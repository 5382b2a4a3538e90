//! The register of each resource. Both of our schemes are put in the terms of wgpu-hal's options.

use std::borrow::Cow;
use std::collections::BTreeMap;

use dxil_lowering::builder::{Register, ResourceClass};
use dxil_lowering::{Error, Result};
use naga::back::TaskDispatchLimits;
use naga::back::hlsl::{self, BindTarget, ExternalTextureBindTarget, SamplerIndexBufferKey};
use naga::proc::IndexableLength;
use naga::valid::FunctionInfo;
use naga::{
    AddressSpace, GlobalVariable, ImageClass, Module, ResourceBinding, StorageAccess, TypeInner,
};

use crate::{Bindings, Options};

/// The length of each of the two arrays in wgpu's sampler heap.
pub const HEAP_SAMPLERS: u32 = 2048;

/// The space of what has no group. What does not fit in its group's space takes those below it.
const SPARE_SPACE: u8 = u8::MAX;

/// Where `num_workgroups` is read if there are no special constants.
pub const WORKGROUP_COUNTS: Register = Register::new(1).space(SPARE_SPACE as u32);

pub struct Layout<'a> {
    pub hlsl: Cow<'a, hlsl::Options>,
    /// Whether there is no sampler heap, and `hlsl` lists only what left its group's space.
    pub is_direct: bool,
}

impl<'a> Layout<'a> {
    pub fn new(module: &Module, uses: &FunctionInfo, options: &'a Options) -> Result<Self> {
        let mut hlsl = Cow::Borrowed(&options.hlsl);
        if let Some(bindings) = options.bindings {
            let hlsl = hlsl.to_mut();
            clear_registers(hlsl);
            let slots = slots(module, uses);
            match bindings {
                Bindings::Direct => bind_directly(&slots, hlsl)?,
                Bindings::Wgpu => bind_as_wgpu(module, &slots, hlsl)?,
            }
        }

        let is_direct = options.bindings == Some(Bindings::Direct);
        Ok(Self { hlsl, is_direct })
    }

    /// The register of a resource, and what else is known of it.
    pub fn resource(&self, binding: ResourceBinding) -> Option<(Register, BindTarget)> {
        let direct = Register::new(binding.binding).space(binding.group);
        let unlisted = BindTarget { register: binding.binding, ..BindTarget::default() };
        let listed = self.hlsl.binding_map.get(&binding).map(|&it| (register(it), it));
        listed.or(self.hlsl.fake_missing_bindings.then_some((direct, unlisted)))
    }

    /// The buffer whose words are the positions of a group's samplers in the heap.
    pub fn sampler_indices(&self, group: u32) -> Option<Register> {
        let listed = self.hlsl.sampler_buffer_binding_map.get(&SamplerIndexBufferKey { group });
        self.or_spare(listed, group)
    }

    pub fn immediates(&self) -> Option<Register> {
        self.or_spare(self.hlsl.immediates_target.as_ref(), 0)
    }

    fn or_spare(&self, listed: Option<&BindTarget>, number: u32) -> Option<Register> {
        let spare = Register::new(number).space(SPARE_SPACE.into());
        listed.copied().map(register).or(self.hlsl.fake_missing_bindings.then_some(spare))
    }
}

pub fn register(target: BindTarget) -> Register {
    Register::new(target.register).space(target.space.into())
}

fn target(register: u32, space: u8) -> BindTarget {
    BindTarget { register, space, ..BindTarget::default() }
}

fn clear_registers(hlsl: &mut hlsl::Options) {
    *hlsl = hlsl::Options {
        zero_initialize_workgroup_memory: hlsl.zero_initialize_workgroup_memory,
        restrict_indexing: hlsl.restrict_indexing,
        force_loop_bounding: hlsl.force_loop_bounding,
        ray_query_initialization_tracking: hlsl.ray_query_initialization_tracking,
        task_dispatch_limits: hlsl.task_dispatch_limits,
        ..hlsl::Options::default()
    };
}

/// The registers that a resource takes.
#[derive(Clone, Copy)]
struct Slot {
    /// `None` for an external texture, which has two classes.
    class: Option<ResourceClass>,
    /// `None` for an array with no bound.
    count: Option<u32>,
}

impl Slot {
    fn of(module: &Module, global: &GlobalVariable) -> Self {
        let mut inner = &module.types[global.ty].inner;
        let mut slot = Self { class: None, count: Some(1) };
        if let TypeInner::BindingArray { base, size } = *inner {
            inner = &module.types[base].inner;
            slot.count = match size.resolve(module.to_ctx()) {
                Ok(IndexableLength::Known(count)) => Some(count),
                _ => None,
            };
        }

        slot.class = Some(match (global.space, inner) {
            (_, TypeInner::Image { class: ImageClass::External, .. }) => return slot,
            (_, TypeInner::Image { class: ImageClass::Storage { .. }, .. }) => ResourceClass::Uav,
            (_, TypeInner::Sampler { .. }) => ResourceClass::Sampler,
            (AddressSpace::Uniform, _) => ResourceClass::CBuffer,
            (AddressSpace::Storage { access }, _) if access.contains(StorageAccess::STORE) => {
                ResourceClass::Uav
            }
            _ => ResourceClass::Srv,
        });
        slot
    }
}

type Slots = BTreeMap<ResourceBinding, Slot>;

/// Those of the whole module, so that its stages agree. Of two at one binding, that in use counts.
fn slots(module: &Module, uses: &FunctionInfo) -> Slots {
    let mut slots = Slots::new();
    for (handle, global) in module.global_variables.iter() {
        if let Some(binding) = global.binding
            && (!uses[handle].is_empty() || !slots.contains_key(&binding))
        {
            slots.insert(binding, Slot::of(module, global));
        }
    }
    slots
}

/// Gives out the spaces that no group has.
struct Spaces(u8);

impl Spaces {
    fn take(&mut self) -> Result<u8> {
        self.0 -= 1;
        let message = "too many binding arrays and external textures need spaces of their own";
        if self.0 > SPARE_SPACE / 2 { Ok(self.0) } else { Err(Error::from_message(message)) }
    }
}

fn bind_directly(slots: &Slots, hlsl: &mut hlsl::Options) -> Result<()> {
    let mut spaces = Spaces(SPARE_SPACE);
    for (&binding, slot) in slots {
        let Some(class) = slot.class else {
            let space = spaces.take()?;
            let planes = [0, 1, 2].map(|plane| target(plane, space));
            let targets = ExternalTextureBindTarget { planes, params: target(0, space) };
            hlsl.external_texture_binding_map.insert(binding, targets);
            continue;
        };

        let is_within = |other: &ResourceBinding| {
            other.group == binding.group
                && slot.count.is_none_or(|count| other.binding - binding.binding < count)
        };
        let mut covered = slots.range(binding..).skip(1).take_while(|(other, _)| is_within(other));
        if covered.any(|(_, other)| other.class == Some(class)) {
            hlsl.binding_map.insert(binding, target(binding.binding, spaces.take()?));
        }
    }
    Ok(())
}

/// Gives out the registers of one class in order.
#[derive(Default)]
struct Counter(BindTarget);

impl Counter {
    fn take(&mut self, count: u32) -> BindTarget {
        let first = self.0;
        self.0.register = first.register.saturating_add(count);
        first
    }
}

fn bind_as_wgpu(module: &Module, slots: &Slots, hlsl: &mut hlsl::Options) -> Result<()> {
    let [mut constant, mut readable, mut writable] = <[Counter; 3]>::default();
    if module.global_variables.iter().any(|(_, global)| global.space == AddressSpace::Immediate) {
        hlsl.immediates_target = Some(constant.take(1));
        constant.0.space = 1;
    }

    let mut spaces = Spaces(SPARE_SPACE);
    let slots = Vec::from_iter(slots);
    for group in slots.chunk_by(|(a, _), (b, _)| a.group == b.group) {
        let mut samplers = Counter::default();
        for &(&binding, slot) in group {
            let counter = match slot.class {
                Some(ResourceClass::CBuffer) => &mut constant,
                Some(ResourceClass::Uav) => &mut writable,
                Some(ResourceClass::Sampler) => &mut samplers,
                Some(_) => &mut readable,
                None => {
                    let planes = [(); 3].map(|()| readable.take(1));
                    let targets = ExternalTextureBindTarget { planes, params: constant.take(1) };
                    hlsl.external_texture_binding_map.insert(binding, targets);
                    continue;
                }
            };
            let first = match slot.count {
                Some(count) => counter.take(count),
                None if slot.class == Some(ResourceClass::Sampler) => counter.take(HEAP_SAMPLERS),
                None => target(0, spaces.take()?),
            };
            hlsl.binding_map.insert(binding, first);
        }
        if samplers.0.register > 0 {
            let key = SamplerIndexBufferKey { group: group[0].0.group };
            hlsl.sampler_buffer_binding_map.insert(key, readable.take(1));
        }
    }

    hlsl.special_constants_binding = Some(constant.take(1));
    hlsl.sampler_heap_target.comparison_samplers = target(HEAP_SAMPLERS, 0);
    // Direct3D's own limits.
    hlsl.task_dispatch_limits.get_or_insert(TaskDispatchLimits {
        max_mesh_workgroups_per_dim: u16::MAX.into(),
        max_mesh_workgroups_total: 1 << 22,
    });
    Ok(())
}
