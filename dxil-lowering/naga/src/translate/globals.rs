//! Global variables and resources. Their handles are made once, at the start of the shader.

use std::collections::BTreeMap;
use std::rc::Rc;

use dxil_lowering::builder::{
    DataType, Field, Format, Place, Register, Resource, ResourceArray, TextureKind, Type,
    Uniformity, Value,
};
use naga::back::hlsl::BindTarget;
use naga::{
    AddressSpace, GlobalVariable, Handle, MemoryDecorations, ResourceBinding, StorageAccess,
    TypeInner,
};

use super::operand::{Address, ExternalTexture, HeapSamplers, Operand};
use super::{Shader, image};
use crate::bindings::{HEAP_SAMPLERS, register};

/// The bytes in a row of a constant buffer.
const ROW: u32 = 16;

/// The resources that serve several globals.
#[derive(Default)]
struct Shared {
    /// By whether they compare.
    heaps: BTreeMap<bool, ResourceArray>,
    // Each by its group.
    sampler_indices: BTreeMap<u32, Value>,
    dynamic_offsets: BTreeMap<u32, Value>,
}

impl Shader<'_> {
    pub fn declare_globals(&mut self) {
        let special = self.options.special_constants_binding.map(register);
        self.special_constants = special.map(|register| self.bind_special_constants(register));

        let mut shared = Shared::default();
        for (handle, global) in self.module.global_variables.iter() {
            let mut operand = Operand::Unknown;
            if !self.entry_info[handle].is_empty() {
                self.at(self.module.global_variables.get_span(handle));
                operand = self.declare(global, &mut shared).unwrap_or_else(|| {
                    let name = name(global);
                    self.b.fail(&format!("the options give `{name}` no register"));
                    Operand::Unknown
                });
            }
            self.globals.push(operand);
        }
    }

    pub fn bind_special_constants(&self, register: Register) -> Value {
        let words = ["first_vertex", "first_instance", "other"];
        self.bind_words("special_constants", words.map(String::from), register)
    }

    /// `None` if it has no register.
    fn declare(&self, global: &GlobalVariable, shared: &mut Shared) -> Option<Operand> {
        let b = self.b;
        Some(Operand::Variable(match global.space {
            AddressSpace::Private => {
                let initial = global.init.map_or(Value::ZERO, |init| self.constant(init));
                b.global(self.ty(global.ty), initial)
            }
            AddressSpace::WorkGroup => self.workgroup_variable(self.ty(global.ty)),
            AddressSpace::TaskPayload => self.declare_payload(global.ty),
            AddressSpace::Immediate => {
                let size = self.extent(global.ty).next_multiple_of(ROW);
                let resource = self.constant_buffer(name(global), global.ty, size);
                let buffer = self.bind(name(global), resource, self.layout.immediates()?);
                return Some(Address { is_unbounded: true, ..Address::start(buffer, true) }.into());
            }
            AddressSpace::Handle if self.inner(global.ty).is_external_image() => {
                return self.bind_external_texture(global);
            }
            AddressSpace::Uniform | AddressSpace::Storage { .. } | AddressSpace::Handle => {
                return self.bind_resource(global, shared);
            }
            space => {
                return Some(Operand::Value(self.unsupported(format_args!("the space {space:?}"))));
            }
        }))
    }

    pub fn workgroup_variable(&self, ty: Type) -> Place {
        match self.options.zero_initialize_workgroup_memory {
            true => self.b.zeroed_shared(ty),
            false => self.b.shared(ty),
        }
    }

    fn bind_resource(&self, global: &GlobalVariable, shared: &mut Shared) -> Option<Operand> {
        let binding = global.binding?;
        let (register, target) = self.layout.resource(binding)?;
        let mut element = global.ty;
        let mut array = None;
        if let TypeInner::BindingArray { base, size } = *self.inner(global.ty) {
            element = base;
            array = Some(target.binding_array_size.or_else(|| self.length(size)));
        }

        let resource = self.resource(global, element);
        if let TypeInner::Sampler { comparison } = *self.inner(element)
            && !self.layout.is_direct
        {
            let (heap, indices) = self.sampler_heap(resource, comparison, binding.group, shared)?;
            let samplers = HeapSamplers { heap, indices, first: target.register };
            return Some(match array {
                Some(_) => Operand::Samplers(Rc::new(samplers)),
                None => Operand::Value(self.heap_sampler(&samplers, 0.into(), Uniformity::Uniform)),
            });
        }

        if let Some(count) = array {
            if self.layout.is_direct && self.options.binding_map.contains_key(&binding) {
                let (name, space) = (name(global), target.space);
                self.b.warn(&format!(
                    "`{name}` would cover a later binding, so it is in space {space}"
                ));
            }
            return Some(Operand::Resources(self.b.bind_array(
                name(global),
                resource,
                register,
                count,
            )));
        }

        let handle = self.bind(name(global), resource, register);
        Some(match global.space {
            AddressSpace::Handle => Operand::Value(handle),
            AddressSpace::Uniform => {
                let is_unbounded = target.restrict_indexing;
                Address { is_unbounded, ..Address::start(handle, true) }.into()
            }
            _ => self.storage_buffer(handle, binding, target, shared)?.into(),
        })
    }

    fn resource(&self, global: &GlobalVariable, ty: Handle<naga::Type>) -> Resource {
        let is_coherent = global.memory_decorations.contains(MemoryDecorations::COHERENT);
        if global.memory_decorations.contains(MemoryDecorations::VOLATILE) {
            self.unsupported("`@volatile`");
        }
        match (global.space, self.inner(ty)) {
            (AddressSpace::Uniform, _) => self.constant_buffer(name(global), ty, self.extent(ty)),
            (AddressSpace::Storage { access }, _) => match access.contains(StorageAccess::STORE) {
                true if is_coherent => Resource::raw_buffer().globally_coherent(),
                true => Resource::raw_buffer().writable(),
                false => Resource::raw_buffer(),
            },
            (_, &TypeInner::Image { dim, arrayed, class }) => image::resource(dim, arrayed, class),
            (_, TypeInner::Sampler { comparison: true }) => Resource::comparison_sampler(),
            (_, TypeInner::Sampler { comparison: false }) => Resource::sampler(),
            _ => {
                self.need_model(5);
                Resource::acceleration_structure()
            }
        }
    }

    fn constant_buffer(&self, name: &str, ty: Handle<naga::Type>, size: u32) -> Resource {
        let contents = DataType::structure(name, [Field::new(name, 0, self.data_type(ty))]);
        self.b.describe(Resource::constant_buffer(size), contents)
    }

    fn bind(&self, name: &str, resource: Resource, register: Register) -> Value {
        // `Builder::bind` would make the handle anew at each use.
        self.b.handle(self.b.bind_array(name, resource, register, Some(1)), 0, Uniformity::Uniform)
    }

    /// A block of root constants with these names.
    fn bind_words(
        &self,
        name: &str,
        words: impl IntoIterator<Item = String>,
        register: Register,
    ) -> Value {
        let field = |(word, index): (String, u32)| Field::new(&word, 4 * index, Format::U32);
        let fields: Vec<_> = words.into_iter().zip(0..).map(field).collect();
        let resource = Resource::constant_buffer(4 * fields.len() as u32);
        self.bind(name, self.b.describe(resource, DataType::structure(name, fields)), register)
    }

    fn storage_buffer(
        &self,
        buffer: Value,
        ResourceBinding { group, .. }: ResourceBinding,
        target: BindTarget,
        shared: &mut Shared,
    ) -> Option<Address> {
        let start = Address::start(buffer, false);
        let Some(word) = target.dynamic_storage_buffer_offsets_index else { return Some(start) };

        let block = self.options.dynamic_storage_buffer_offsets_targets.get(&group)?;
        let offsets = *shared.dynamic_offsets.entry(group).or_insert_with(|| {
            let words = (0..block.size).map(|word| format!("offset{word}"));
            let register = Register::new(block.register).space(block.space.into());
            self.bind_words(&format!("dynamic_offsets{group}"), words, register)
        });
        let offset = self.b.load(self.b.bytes(offsets, word.saturating_mul(4), Type::I32));
        Some(Address { units: Some(offset), ..start })
    }

    /// The array of the heap that has such samplers, and the buffer of the group's positions in it.
    fn sampler_heap(
        &self,
        sampler: Resource,
        compares: bool,
        group: u32,
        shared: &mut Shared,
    ) -> Option<(ResourceArray, Value)> {
        let heap = *shared.heaps.entry(compares).or_insert_with(|| {
            let targets = &self.options.sampler_heap_target;
            let (name, target) = match compares {
                true => ("comparison_sampler_heap", targets.comparison_samplers),
                false => ("sampler_heap", targets.standard_samplers),
            };
            self.b.bind_array(name, sampler, register(target), Some(HEAP_SAMPLERS))
        });

        let register = self.layout.sampler_indices(group)?;
        let indices = *shared.sampler_indices.entry(group).or_insert_with(|| {
            let resource = self.b.describe(Resource::structured_buffer(4), Format::U32);
            self.bind(&format!("sampler_indices{group}"), resource, register)
        });
        Some((heap, indices))
    }

    pub fn heap_sampler(
        &self,
        samplers: &HeapSamplers,
        index: Value,
        uniformity: Uniformity,
    ) -> Value {
        let b = self.b;
        let word = b.field(samplers.indices, b.add(index, samplers.first), 0, Type::I32);
        b.handle(samplers.heap, b.load(word), uniformity)
    }

    fn bind_external_texture(&self, global: &GlobalVariable) -> Option<Operand> {
        let targets = self.options.external_texture_binding_map.get(&global.binding?)?;
        let name = name(global);
        let plane = Resource::texture(TextureKind::Texture2D, Format::F32.vector(4));
        let planes = std::array::from_fn(|index| {
            self.bind(&format!("{name}_plane{index}"), plane, register(targets.planes[index]))
        });

        let name = format!("{name}_params");
        let ty = self.module.special_types.external_texture_params?;
        let resource = self.constant_buffer(&name, ty, self.extent(ty));
        let parameters = self.bind(&name, resource, register(targets.params));
        Some(Operand::External(Rc::new(ExternalTexture { planes, parameters })))
    }
}

fn name(global: &GlobalVariable) -> &str {
    global.name.as_deref().unwrap_or("unnamed")
}
