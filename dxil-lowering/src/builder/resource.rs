//! Describing a resource, and where it is bound.

use super::registry::Key;
use super::types::Format;
use crate::dxil::shader::{
    ComponentType, ResourceClass, ResourceKind, ResourceProperties, SamplerKind,
};
use crate::ir::TypeId;

/// What a resource is, wherever it is bound. Buffers and textures are read-only at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Resource {
    pub(super) properties: ResourceProperties,
    pub(super) format: Option<Format>,
    /// What `describe` was told.
    pub(super) contents: Option<Key>,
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
    pub(super) number: u32,
    pub(super) space: u32,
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
        Self {
            properties: ResourceProperties { kind, ..Default::default() },
            format: None,
            contents: None,
        }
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
        Self { properties, format: format.filter(|_| properties.kind.is_typed()), contents: None }
    }

    /// Whether code that was written for `other` accesses this one rightly.
    pub(super) fn serves_as(self, other: Self) -> bool {
        let sort = |Self { properties: own, format, .. }| {
            let texel = format.map(|format| (format.component.ir_type(), format.lanes));
            (own.class, own.kind, own.stride, own.sampler, own.feedback, texel)
        };
        sort(self) == sort(other) && self.properties.size >= other.properties.size
    }

    fn with(mut self, change: impl FnOnce(&mut ResourceProperties)) -> Self {
        change(&mut self.properties);
        self
    }
}
