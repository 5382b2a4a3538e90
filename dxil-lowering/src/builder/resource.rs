//! Describing resources, binding them, and making their handles.

use dxil_ops::OpCode;

use super::state::{State, Ticket};
use super::value::{Known, Source};
use super::{Builder, Format, Value};
use crate::dxil::shader::{
    self, ComponentType, ResourceClass, ResourceId, ResourceKind, ResourceProperties, SamplerKind,
};
use crate::error::{Error, Result};
use crate::ir::{self, TypeId};

/// The largest constant buffer, in bytes.
const CBUFFER_BYTES: u32 = 4096 * 16;

/// What a resource is, wherever it is bound. Buffers and textures are read-only at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Resource {
    pub(super) properties: ResourceProperties,
    pub(super) format: Option<Format>,
}

/// The shapes of textures, named as in HLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TextureKind {
    Texture1D,
    Texture1DArray,
    Texture2D,
    Texture2DArray,
    Texture2DMS,
    Texture2DMSArray,
    Texture3D,
    TextureCube,
    TextureCubeArray,
}

/// What a feedback texture records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feedback {
    /// The most detailed level that was sampled.
    MinMip,
    /// Which regions of which levels were sampled.
    MipRegionUsed,
}

/// A register in a space. A plain number is one in space 0, and the resource gives the letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Register {
    number: u32,
    space: u32,
}

/// An array of resources, from which [`Builder::handle`] picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResourceArray(Ticket);

/// Whether all lanes of a wave pick the same resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uniformity {
    /// They do. If they do not after all, they may get the wrong one.
    Uniform,
    /// They may differ: HLSL's `NonUniformResourceIndex`.
    NonUniform,
}

impl Register {
    /// The register `number` of space 0.
    pub const fn new(number: u32) -> Self {
        Self { number, space: 0 }
    }

    /// The same number in `space`.
    pub const fn space(self, space: u32) -> Self {
        Self { space, ..self }
    }
}

impl From<u32> for Register {
    fn from(number: u32) -> Self {
        Self::new(number)
    }
}

impl Resource {
    /// A constant buffer of `bytes` bytes.
    pub fn constant_buffer(bytes: u32) -> Self {
        Self::of(ResourceKind::CBuffer)
            .with(|own| (own.class, own.size) = (ResourceClass::CBuffer, bytes))
    }

    /// A `ByteAddressBuffer`.
    pub fn raw_buffer() -> Self {
        Self::of(ResourceKind::RawBuffer)
    }

    /// A `StructuredBuffer` whose elements have `stride` bytes.
    pub fn structured_buffer(stride: u32) -> Self {
        Self::of(ResourceKind::StructuredBuffer).with(|own| own.stride = stride)
    }

    /// A `Buffer`.
    pub fn typed_buffer(format: Format) -> Self {
        Self::typed(ResourceKind::TypedBuffer, format)
    }

    /// A texture.
    pub fn texture(kind: TextureKind, format: Format) -> Self {
        let kind = match kind {
            TextureKind::Texture1D => ResourceKind::Texture1D,
            TextureKind::Texture1DArray => ResourceKind::Texture1DArray,
            TextureKind::Texture2D => ResourceKind::Texture2D,
            TextureKind::Texture2DArray => ResourceKind::Texture2DArray,
            TextureKind::Texture2DMS => ResourceKind::Texture2DMS,
            TextureKind::Texture2DMSArray => ResourceKind::Texture2DMSArray,
            TextureKind::Texture3D => ResourceKind::Texture3D,
            TextureKind::TextureCube => ResourceKind::TextureCube,
            TextureKind::TextureCubeArray => ResourceKind::TextureCubeArray,
        };
        Self::typed(kind, format)
    }

    /// A `FeedbackTexture2D`.
    pub fn feedback_texture(feedback: Feedback) -> Self {
        Self::of(ResourceKind::FeedbackTexture2D)
            .writable()
            .with(|own| own.feedback = feedback as u32)
    }

    /// A `FeedbackTexture2DArray`.
    pub fn feedback_texture_array(feedback: Feedback) -> Self {
        Self::feedback_texture(feedback).with(|own| own.kind = ResourceKind::FeedbackTexture2DArray)
    }

    /// A `SamplerState`.
    pub fn sampler() -> Self {
        Self::of(ResourceKind::Sampler).with(|own| own.class = ResourceClass::Sampler)
    }

    /// A `SamplerComparisonState`.
    pub fn comparison_sampler() -> Self {
        Self::sampler().with(|own| own.sampler = SamplerKind::Comparison)
    }

    /// A `RaytracingAccelerationStructure`.
    pub fn acceleration_structure() -> Self {
        // DXC states this component type, though nothing reads it.
        Self::of(ResourceKind::AccelerationStructure).with(|own| own.component = ComponentType::I32)
    }

    /// This buffer or texture as a UAV, in a `u` register.
    pub fn writable(self) -> Self {
        self.with(|own| own.class = ResourceClass::Uav)
    }

    /// Writable, with writes that other groups see after a barrier.
    pub fn globally_coherent(self) -> Self {
        self.writable().with(|own| own.globally_coherent = true)
    }

    /// Writable, with a pixel's accesses in the order of its primitives.
    pub fn rasterizer_ordered(self) -> Self {
        self.writable().with(|own| own.rasterizer_ordered = true)
    }

    /// This structured buffer, writable and with a counter for `buffer_update_counter`.
    pub fn with_counter(self) -> Self {
        self.writable().with(|own| own.has_counter = true)
    }

    /// This multisampled texture with a stated number of samples.
    pub fn samples(self, count: u8) -> Self {
        self.with(|own| own.samples = count.into())
    }

    fn of(kind: ResourceKind) -> Self {
        Self { properties: ResourceProperties { kind, ..Default::default() }, format: None }
    }

    fn typed(kind: ResourceKind, format: Format) -> Self {
        let component =
            if format.component.bits() == 64 { ComponentType::U32 } else { format.component };
        Self { format: Some(format), ..Self::of(kind) }
            .with(|own| (own.component, own.components) = (component, format.lanes))
    }

    /// A resource that a compiled shader has. `scalar` is that of its declaration, if it has one.
    pub(super) fn found(properties: ResourceProperties, scalar: Option<TypeId>) -> Self {
        // The properties give one or two 64-bit lanes as that many 32-bit ones.
        let may_be_wide = properties.component == ComponentType::U32 && properties.components <= 2;
        let component = match scalar {
            _ if !may_be_wide => Some(properties.component),
            Some(TypeId::I32) => Some(ComponentType::U32),
            _ => scalar.and_then(ComponentType::of_wide),
        };
        let format = component.map(|component| Format { component, lanes: properties.components });
        Self { properties, format: format.filter(|_| properties.kind.is_typed()) }
    }

    fn with(mut self, change: impl FnOnce(&mut ResourceProperties)) -> Self {
        change(&mut self.properties);
        self
    }
}

impl Builder {
    /// Declares a resource, and gives its handle, which every function may use.
    #[track_caller]
    pub fn bind(&self, name: &str, resource: Resource, register: impl Into<Register>) -> Value {
        let register = register.into();
        self.compute("bind", |state| {
            let source =
                Source::Bound(state.declare_resource(name, resource, register, Some(1))?);
            let ty = state.handle_type();
            state.register(Known { source, ty, resource: Some(resource) })
        })
    }

    /// Declares `count` resources from `first` on. With no count they fill the rest of the space.
    #[track_caller]
    pub fn bind_array(
        &self,
        name: &str,
        resource: Resource,
        first: impl Into<Register>,
        count: Option<u32>,
    ) -> ResourceArray {
        let first = first.into();
        let declare = |state: &mut State| {
            let id = state.declare_resource(name, resource, first, count)?;
            Ok(state.arrays.add((id, resource)))
        };
        ResourceArray(self.step("bind_array", declare).unwrap_or_default())
    }

    /// The handle of the resource at `index` in `array`, counted from 0.
    #[track_caller]
    pub fn handle(
        &self,
        array: ResourceArray,
        index: impl Into<Value>,
        uniformity: Uniformity,
    ) -> Value {
        let index = index.into();
        self.compute("handle", |state| {
            let (id, resource) = *state.arrays.get(array.0, "array")?;
            let handle = state.bound_handle(id, index, uniformity == Uniformity::NonUniform)?;
            state.give_handle(handle, resource)
        })
    }

    /// The handle of the `resource` at `index` in the descriptor heap, or in the sampler heap if
    /// it is a sampler. It needs shader model 6.6.
    #[track_caller]
    pub fn heap(
        &self,
        resource: Resource,
        index: impl Into<Value>,
        uniformity: Uniformity,
    ) -> Value {
        let index = index.into();
        self.compute("heap", |state| {
            state.check_resource(resource)?;
            let index = state.take_defined(index, TypeId::I32, "the index")?;
            let [is_sampler, differs] = [
                resource.properties.class == ResourceClass::Sampler,
                uniformity == Uniformity::NonUniform && index.as_const().is_none(),
            ]
            .map(|truth| state.module.int(TypeId::I1, truth).into());
            let handle =
                state.call_op(OpCode::CreateHandleFromHeap, &[], &[index, is_sampler, differs])?;
            let handle = state.editor()?.annotate_handle(handle, resource.properties)?;
            state.give_handle(handle, resource)
        })
    }
}

impl State {
    fn check_resource(&mut self, Resource { properties: own, format }: Resource) -> Result<()> {
        use ResourceKind::*;
        if let Some(format) = format {
            self.format_type(format)?;
        }
        let is_never_written = matches!(
            own.kind,
            CBuffer | Sampler | AccelerationStructure | TextureCube | TextureCubeArray
        );
        let faults = [
            (own.class == ResourceClass::Uav && is_never_written, "cannot be writable"),
            (own.has_counter && own.kind != StructuredBuffer, "cannot have a counter"),
            (own.samples != 0 && !own.kind.is_multisampled(), "has no samples"),
            (own.component == ComponentType::I1, "cannot hold `bool`"),
            (
                format.is_some_and(|format| format.component.bits() * format.lanes > 128),
                "holds at most 128 bits",
            ),
            (own.kind == StructuredBuffer && own.stride == 0, "cannot have empty elements"),
            (
                own.kind == CBuffer && !(1..=CBUFFER_BYTES).contains(&own.size),
                "has 1 to 65536 bytes",
            ),
        ];
        match faults.into_iter().find(|(is_there, _)| *is_there) {
            Some((_, fault)) => Err(Error::new(format!("a {:?} {fault}", own.kind))),
            None => Ok(()),
        }
    }

    fn declare_resource(
        &mut self,
        name: &str,
        resource: Resource,
        first: Register,
        count: Option<u32>,
    ) -> Result<ResourceId> {
        self.check_resource(resource)?;
        if count.is_some_and(|count| count == 0 || first.number.checked_add(count).is_none()) {
            return Err(Error::new(format!("`{name}` has no registers, or runs past the last")));
        }
        if let Some(edits) = &mut self.edits {
            edits.binds = true;
            if self.shader.is_library() {
                return Err(Error::new("a resource cannot be added to a library")
                    .help("take it from the `heap`"));
            }
        }
        Ok(self.shader.resources.add(shader::Resource {
            name: name.to_owned(),
            space: first.space,
            lower_bound: first.number,
            count: count.unwrap_or(shader::Resource::UNBOUNDED),
            properties: resource.properties,
            wide_lane: resource
                .format
                .and_then(|it| ComponentType::of_wide(it.component.ir_type())),
            ..Default::default()
        }))
    }

    pub fn bound_handle(
        &mut self,
        id: ResourceId,
        index: Value,
        differs: bool,
    ) -> Result<ir::Value> {
        let target = self.shader.target;
        let mut resource = self.shader.resources[id].clone();
        let mut index =
            self.take_index(index, u64::from(resource.upper_bound() - resource.lower_bound) + 1)?;
        if resource.count == 1 {
            index = self.module.zero(TypeId::I32).into();
        }
        let handle = self.editor()?.create_handle(target, &mut resource, index, differs);
        self.shader.resources[id] = resource;
        handle
    }

    fn give_handle(&mut self, handle: ir::Value, resource: Resource) -> Result<Value> {
        let ty = self.handle_type();
        self.give_as(handle, ty, Some(resource))
    }

    pub fn resource_of(&mut self, handle: Value) -> Result<Resource> {
        let resource = self.known(handle)?.and_then(|known| known.resource).ok_or_else(|| {
            Error::new("the value is not the handle of a known resource")
                .help("take one from `bind`, `handle` or `heap`; a parameter serves only the ops of `dx()`")
        })?;
        if resource.properties.kind.is_typed() && resource.format.is_none() {
            return Err(Error::new(
                "the shader does not say whether this resource's lanes have 32 or 64 bits",
            )
            .help("make the handle again with `heap`, or use the ops of `dx()`"));
        }
        Ok(resource)
    }

    pub fn take_handle(&mut self, handle: Value) -> Result<ir::Value> {
        let ty = self.handle_type();
        self.take(handle, ty, "the handle")
    }

    pub fn take_writable(&mut self, handle: Value) -> Result<ir::Value> {
        match self.resource_of(handle)?.properties.class {
            ResourceClass::Uav => self.take_handle(handle),
            _ => Err(Error::new("the resource is not writable")),
        }
    }
}

pub(super) fn wrong_access(kind: ResourceKind) -> Error {
    Error::new(format!("this is not for a {kind:?}")).help(
        "`bytes` is for constant and raw buffers, `field` for structured buffers, \
         and `texel` for typed buffers and textures other than cubes",
    )
}
