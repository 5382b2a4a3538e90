//! The resources that the metadata declares, and their bindings.

use super::findings::{At, Subject, Validator, require, resource_name};
use crate::dxil::shader::{
    ComponentType, Resource, ResourceClass, ResourceKind, SamplerKind, ShaderFlags,
};
use crate::dxil::target::Stage;
use crate::ir::TypeId;

/// The lower bound of a library's resource that a linker has yet to bind.
const UNBOUND: u32 = u32::MAX;

impl Validator<'_> {
    pub(super) fn resources(&self) {
        for (id, resource) in self.shader.resources.iter() {
            let at = self.at(Subject::Resource(resource));
            let own = &resource.properties;
            require!(at, resource.id == id.index => DenseResIds,
                "has the id {} at position {}", resource.id, id.index);
            match id.class {
                ResourceClass::Srv => self.view(at, resource),
                ResourceClass::Uav => {
                    self.view(at, resource);
                    self.writable_view(at, resource);
                }
                ResourceClass::CBuffer => {
                    let ty = self.resource_type(resource);
                    require!(at, self.module.types.fields(ty).is_some()
                        => CBufferTemplateTypeMustBeStruct, "has the type `{}`", self.show(ty));
                    require!(at, resource.count == 1 || self.is_array(resource) => CBufferTemplateTypeMustBeStruct,
                        "has {} registers, but its type is not an array", resource.count);
                    require!(at, own.size <= 65536 => CBufferSize, "has {} bytes", own.size);
                }
                ResourceClass::Sampler => {
                    require!(at.strict_if(own.sampler.code() > 3), SamplerKind::ALL.contains(&own.sampler) => ValidSamplerMode,
                        "has the mode {}", own.sampler.code());
                }
            }
        }
        ResourceClass::ALL.into_iter().for_each(|class| self.bindings(class));
    }

    /// The type of one resource in the range.
    pub(super) fn resource_type(&self, resource: &Resource) -> TypeId {
        self.innermost(self.range_type(resource))
    }

    pub(super) fn is_array(&self, resource: &Resource) -> bool {
        self.range_type(resource) != self.resource_type(resource)
    }

    fn range_type(&self, resource: &Resource) -> TypeId {
        let symbol = resource.symbol.map(|symbol| self.module.constants[symbol].ty);
        self.pointee(symbol.unwrap_or_default())
    }

    fn view(&self, at: At, resource: &Resource) {
        use {ComponentType::*, ResourceKind as Kind};
        let own = &resource.properties;
        let kind = resource.properties.kind;
        require!(at, !matches!(kind, Kind::Invalid | Kind::CBuffer | Kind::Sampler | Kind::Other(_))
            => InvalidResourceKind, "has the kind {}", kind.code());
        require!(at, !own.reorder_coherent || self.has_model(9) => ReorderCoherentRequiresSm69,
            "is reorder-coherent in {}", self.shader.target);
        if kind.is_feedback() {
            require!(at, own.feedback < 2 => InvalidSamplerFeedbackType,
                "has the feedback type {}", own.feedback);
        } else if !kind.is_multisampled() && kind != Kind::AccelerationStructure {
            require!(at, own.samples == 0 => SampleCountOnlyOn2dMs,
                "is a {kind:?} with {} samples", own.samples);
        }
        let numeric = matches!(own.component, I16 | U16 | I32 | U32 | I64 | U64)
            || matches!(own.component, F16 | F32 | F64 | SNormF32 | UNormF32);
        require!(at, numeric || kind.is_raw_or_structured() || kind.is_feedback()
            => InvalidResourceCompType, "has components of type {:?}", own.component);
        if kind == Kind::StructuredBuffer {
            let native = self.shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
            let stride = own.stride;
            require!(at, native || stride.is_multiple_of(4) => StructBufAlignment, "has the stride {stride}");
            require!(at, stride <= 2048 => StructBufAlignmentOutOfBound, "has the stride {stride}");
        }
        if let Some(element) = self.module.types.member(self.resource_type(resource), 0) {
            let size = self.size(element);
            require!(at, size <= 16 || !kind.is_typed() => TextureType, "has elements of {size} bytes");
        }
    }

    fn writable_view(&self, at: At, resource: &Resource) {
        let own = &resource.properties;
        let kind = resource.properties.kind;
        let stage = self.shader.target.stage;
        require!(at, !own.rasterizer_ordered || matches!(stage, Stage::Pixel | Stage::Library)
            => RovOnlyInPs, "is rasterizer-ordered in a {} shader", stage.name());
        require!(at, !matches!(kind, ResourceKind::TextureCube | ResourceKind::TextureCubeArray)
            => InvalidTextureKindOnUav, "is a writable {kind:?}");
        if own.has_counter {
            require!(at, kind == ResourceKind::StructuredBuffer => CounterOnlyOnStructBuf,
                "is a {kind:?} with a counter");
            require!(at, !own.globally_coherent && !own.reorder_coherent
                => CoherenceNotOnAppendConsume, "is coherent and has a counter");
        }
    }

    fn bindings(&self, class: ResourceClass) {
        let mut bound: Vec<&Resource> = self.shader.resources.of(class).iter().collect();
        bound.retain(|resource| resource.lower_bound != UNBOUND || !self.shader.is_library());
        bound.sort_by_key(|resource| (resource.space, resource.lower_bound));
        let end = |resource: &Resource| (resource.space, resource.upper_bound());
        // Each is compared with the one before it that reaches furthest.
        bound.into_iter().reduce(|before, resource| {
            let at = self.at(Subject::Resource(resource));
            require!(at.unsigned_if(self.options.allow_overlapping_bindings),
                end(before) < (resource.space, resource.lower_bound) => ResourceRangeOverlap,
                "overlaps {} whose last register is {}", resource_name(before), before.upper_bound());
            std::cmp::max_by_key(before, resource, |resource| end(resource))
        });
    }
}
