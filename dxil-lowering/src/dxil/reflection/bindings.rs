//! A resource's binding and its layout, as Direct3D describes them.

use super::types::{Packing, TypeReader, whole_rows};
use super::{Binding, Buffer, BufferType, Dimension, InputType, ReturnType, Type, Variable};
use crate::dxil::shader::{
    ComponentType, Resource, ResourceClass, ResourceKind, ResourceProperties, SamplerKind,
};
use crate::error::{Error, Result};
use crate::ir;

impl TypeReader<'_> {
    pub fn binding(&self, resource: &Resource) -> Result<Binding> {
        const USER_PACKED: u32 = 1;
        const COMPARISON: u32 = 2;
        let own = resource.properties;
        let is_view = matches!(own.class, ResourceClass::Srv | ResourceClass::Uav)
            && own.kind != ResourceKind::TBuffer;
        let is_unbounded =
            resource.count == Resource::UNBOUNDED && own.class != ResourceClass::CBuffer;
        let samples = match own.kind {
            kind if own.samples != 0 || kind.is_multisampled() => own.samples,
            ResourceKind::StructuredBuffer => self.stride(resource),
            kind if is_view && kind != ResourceKind::RawBuffer => u32::MAX,
            _ => 0,
        };
        let types = &self.module.types;
        let element = types.member(resource.struct_type(self.module), 0);
        let flags = match (own.kind, element.and_then(|element| types.lanes(element))) {
            (ResourceKind::CBuffer | ResourceKind::TBuffer, _) => USER_PACKED,
            _ if own.sampler == SamplerKind::Comparison => COMPARISON,
            (kind, Some(lanes @ 2..=4)) if kind.is_typed() => (lanes - 1) << 2,
            _ => 0,
        };
        Ok(Binding {
            name: resource.name.clone(),
            input_type: input_type(own)?,
            id: resource.id,
            bind_point: resource.lower_bound,
            bind_count: if is_unbounded { 0 } else { resource.count },
            space: resource.space,
            return_type: is_view.then(|| return_type(own.component)),
            dimension: dimension(own.kind),
            samples,
            flags,
        })
    }

    /// The layout of `resource`, if its kind has one.
    pub fn buffer(&self, resource: &Resource) -> Option<Result<Buffer>> {
        match resource.properties.kind {
            ResourceKind::StructuredBuffer => Some(self.structured_buffer(resource)),
            ResourceKind::CBuffer | ResourceKind::TBuffer => Some(self.constant_buffer(resource)),
            _ => None,
        }
    }

    fn constant_buffer(&self, resource: &Resource) -> Result<Buffer> {
        let fields = self.annotations.fields(resource.struct_type(self.module))?;
        let is_alone = fields.len() == 1;
        let mut variables = Vec::new();
        for (ty, field) in fields {
            let (mut ty, size) = self.read(ty, &field, Packing::Rows)?;
            if resource.count > 1 || self.dimensions(resource) > 0 {
                ty.elements = 1;
            }
            let is_used = is_alone || field.is_used;
            variables.push(Variable { name: field.name, offset: field.offset, size, is_used, ty });
        }
        let ends = variables.iter().map(|variable| variable.offset.saturating_add(variable.size));
        let (buffer_type, size) = match resource.properties.class {
            ResourceClass::CBuffer => (BufferType::CBuffer, resource.properties.size),
            _ => (BufferType::TBuffer, ends.max().unwrap_or(0)),
        };
        // Direct3D does not name a texture buffer of which it knows nothing else.
        let is_named = buffer_type == BufferType::CBuffer || !variables.is_empty();
        let name = if is_named { resource.name.clone() } else { String::new() };
        Ok(Buffer { name, buffer_type, size: whole_rows(size), variables })
    }

    fn structured_buffer(&self, resource: &Resource) -> Result<Buffer> {
        let ty = match self.annotations.fields(resource.struct_type(self.module))?.first() {
            Some((ty, field)) => self.read(*ty, field, Packing::Natural)?.0,
            None => Type::unknown(),
        };
        let size = self.stride(resource);
        let element = Variable { name: "$Element".into(), offset: 0, size, is_used: true, ty };
        Ok(Buffer {
            name: resource.name.clone() + &"[0]".repeat(self.dimensions(resource)),
            buffer_type: BufferType::ResourceBindInfo,
            size,
            variables: vec![element],
        })
    }

    fn stride(&self, resource: &Resource) -> u32 {
        self.layout.size(&self.module.types, resource.struct_type(self.module)) as u32
    }

    /// Of an array of resources.
    fn dimensions(&self, resource: &Resource) -> usize {
        let element = |&ty: &_| match self.module.types[ty] {
            ir::Type::Array(element, _) => Some(element),
            _ => None,
        };
        std::iter::successors(Some(resource.declared_type(self.module)), element).count() - 1
    }
}

fn input_type(own: ResourceProperties) -> Result<InputType> {
    use ResourceKind::*;
    Ok(match (own.kind, own.class == ResourceClass::Uav) {
        (CBuffer, _) => InputType::CBuffer,
        (TBuffer, _) => InputType::TBuffer,
        (Sampler, _) => InputType::Sampler,
        (RawBuffer, false) => InputType::ByteAddress,
        (RawBuffer, true) => InputType::UavRwByteAddress,
        (StructuredBuffer, false) => InputType::Structured,
        (StructuredBuffer, true) if own.has_counter => InputType::UavRwStructuredWithCounter,
        (StructuredBuffer, true) => InputType::UavRwStructured,
        (AccelerationStructure, _) => InputType::RtAccelerationStructure,
        (kind, _) if kind.is_feedback() => InputType::UavFeedbackTexture,
        (kind, false) if kind.is_typed() => InputType::Texture,
        (kind, true) if kind.is_typed() => InputType::UavRwTyped,
        (kind, _) => return Err(Error::new(format!("no resource has the kind {}", kind.code()))),
    })
}

fn return_type(component: ComponentType) -> ReturnType {
    use ComponentType::*;
    match component {
        UNormF16 | UNormF32 | UNormF64 => ReturnType::Unorm,
        SNormF16 | SNormF32 | SNormF64 => ReturnType::Snorm,
        I16 | I32 | I64 => ReturnType::Sint,
        U16 | U32 | U64 | PackedS8x32 | PackedU8x32 => ReturnType::Uint,
        F16 | F32 => ReturnType::Float,
        F64 => ReturnType::Double,
        Invalid | I1 | Other(_) => ReturnType::Mixed,
    }
}

fn dimension(kind: ResourceKind) -> Dimension {
    use ResourceKind::*;
    match kind {
        TypedBuffer | RawBuffer | StructuredBuffer => Dimension::Buffer,
        Texture1D => Dimension::Texture1D,
        Texture1DArray => Dimension::Texture1DArray,
        Texture2D | FeedbackTexture2D => Dimension::Texture2D,
        Texture2DArray | FeedbackTexture2DArray => Dimension::Texture2DArray,
        Texture2DMS => Dimension::Texture2DMS,
        Texture2DMSArray => Dimension::Texture2DMSArray,
        Texture3D => Dimension::Texture3D,
        TextureCube => Dimension::TextureCube,
        TextureCubeArray => Dimension::TextureCubeArray,
        _ => Dimension::Unknown,
    }
}
