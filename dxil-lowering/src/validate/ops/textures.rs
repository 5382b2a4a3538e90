//! Sampling, gathering, loading and storing texels, and asking for a resource's size.

use dxil_ops::{Access, Op, Role};

use super::{Call, Check};
use crate::dxil::shader::ResourceKind::{self, *};
use crate::dxil::shader::{
    ComponentType, ResourceClass, ResourceProperties, SamplerKind, TextureShape,
};
use crate::validate::findings::require;
use crate::validate::releases::Release;
use crate::validate::rules::Rule;

fn is_buffer(kind: ResourceKind) -> bool {
    matches!(kind, TypedBuffer | RawBuffer | StructuredBuffer | TBuffer)
}

pub(super) fn check_of(op: &Op) -> Option<Check> {
    let names_sample = op.operands_with(Role::Level).count() > 0;
    Some(match op.access()? {
        Access::Sample => |call| call.on_resource(Call::sample),
        Access::Gather => |call| call.on_resource(Call::gather),
        Access::ChooseLevel => |call| call.on_resource(Call::level_of_detail),
        Access::LoadTexel => |call| call.on_resource(Call::load_texel),
        Access::StoreTexel if names_sample => {
            |call| call.strict_if(true).on_resource(Call::store_texel)
        }
        Access::StoreTexel => |call| call.on_resource(Call::store_texel),
        Access::Measure => |call| call.on_resource(Call::dimensions),
        _ => return None,
    })
}

impl Call<'_, '_> {
    fn sample(&self, resource: ResourceProperties) {
        use ComponentType::*;
        let at = self.at;
        let compares = self.sampler(resource);
        let component = resource.component;
        let is_integer = matches!(component, I16 | U16 | I32 | U32);
        require!(at, component.is_float() && component.bits() <= 32
            || is_integer && !compares && self.validator.has_model(7)
            => SampleCompType, "is given a texture of {component:?}");
        if let Some(bias) = self
            .in_role(Role::Bias)
            .next()
            .and_then(|(_, bias)| self.validator.module.as_float(bias))
        {
            require!(at, bias.is_nan() || (-16.0..=15.99).contains(&(bias as f32))
                => ImmBiasForSampleB, "has the bias {bias}");
        }
        let rule =
            if compares { Rule::ResourceKindForSampleC } else { Rule::ResourceKindForSample };
        if let Some(shape) = self.shape(resource, rule) {
            self.coordinates(resource, shape.coordinates());
            self.offsets(resource, shape);
            self.immediate_offsets();
        }
    }

    fn gather(&self, resource: ResourceProperties) {
        self.sampler(resource);
        if let Some(shape) = self.shape(resource, Rule::ResourceKindForGather) {
            self.coordinates(resource, shape.coordinates());
            self.offsets(resource, shape);
        }
    }

    fn level_of_detail(&self, resource: ResourceProperties) {
        self.expect(
            resource.class == ResourceClass::Srv,
            Rule::ResourceClassForSamplerGather,
            resource,
        );
        let is_either = self.validator.has_model(8) && self.has_sampler(true);
        require!(self.at, is_either || self.has_sampler(false) => SamplerModeForLod,
            "is not given a default sampler");
        if let Some(shape) = self.shape(resource, Rule::ResourceKindForCalcLod) {
            self.coordinates(resource, shape.axes);
        }
    }

    fn load_texel(&self, resource: ResourceProperties) {
        let at = self.at;
        let has_level = self.has(Role::Level);
        self.readable(resource);
        if resource.kind.is_multisampled() {
            require!(at, has_level => SampleIndexForLoad2dMs, "has no sample index");
        }
        if resource.class == ResourceClass::Uav {
            require!(at, !has_level || resource.kind.is_multisampled() => MipOnUavLoad,
                "has a mip level");
            require!(at, self.in_role(Role::Offset).all(|(name, _)| !self.is_given(name))
                => OffsetOnUavLoad, "has an offset");
        }
        if let Some(shape) = self.shape(resource, Rule::ResourceKindForTextureLoad) {
            let call = self.since(Release::V1_6);
            call.offsets(resource, shape);
            call.immediate_offsets();
        }
    }

    fn store_texel(&self, resource: ResourceProperties) {
        self.store(resource, true);
        self.shape(resource, Rule::ResourceKindForTextureStore);
    }

    fn dimensions(&self, resource: ResourceProperties) {
        if is_buffer(resource.kind) {
            require!(self.at, !self.has(Role::Level) => MipLevelForGetDimension,
                "has a mip level for a {:?}", resource.kind);
        } else {
            self.shape(resource, Rule::ResourceKindForGetDim);
        }
    }

    /// Checks the reading of one field of this `GetDimensions`.
    pub(super) fn dimension(&self, field: u64) {
        let Some(ResourceProperties { kind, .. }) = self.resource() else { return };
        let is_defined = match kind.texture_shape() {
            Some(shape) => field < shape.sizes() as u64 || field == 3,
            None => field == 0 || !is_buffer(kind),
        };
        require!(self.at, is_defined => UndefResultForGetDimension,
            "has its field {field} read, which a {kind:?} lacks");
    }

    /// The shape of a texture, if it is one that the op takes.
    fn shape(&self, resource: ResourceProperties, rule: Rule) -> Option<TextureShape> {
        let shape = resource.kind.texture_shape().filter(|_| self.takes(resource));
        self.expect(shape.is_some(), rule, resource);
        shape
    }

    /// Checks the texture's class and the sampler's mode, and tells whether the op compares.
    fn sampler(&self, resource: ResourceProperties) -> bool {
        self.expect(
            resource.class == ResourceClass::Srv,
            Rule::ResourceClassForSamplerGather,
            resource,
        );
        let compares = self.in_role(Role::Reference).count() > 0;
        let rule = if compares { Rule::SamplerModeForSampleC } else { Rule::SamplerModeForSample };
        require!(self.at, self.has_sampler(compares) => rule, "is not given the sampler that it needs");
        compares
    }

    /// A sampler that is not known passes: it has been reported.
    fn has_sampler(&self, compares: bool) -> bool {
        self.in_role(Role::Sampler)
            .next()
            .and_then(|(_, handle)| self.properties(handle))
            .is_none_or(|found| {
                found.class == ResourceClass::Sampler
                    && (found.sampler == SamplerKind::Comparison) == compares
            })
    }

    fn coordinates(&self, resource: ResourceProperties, count: usize) {
        self.leading(
            Role::Coordinate,
            count,
            resource,
            [Rule::ResourceCoordinateMiss, Rule::ResourceCoordinateTooMany],
        );
    }

    fn offsets(&self, resource: ResourceProperties, shape: TextureShape) {
        // Compilers give a cube's sample one offset of zero.
        let least = usize::from(self.in_role(Role::Offset).count() > 2);
        let count = shape.offsets().max(least);
        let has_first = self.has(Role::Offset);
        let has_surplus =
            self.in_role(Role::Offset).skip(count).any(|(name, _)| self.is_given(name));
        let rules = [Rule::ResourceOffsetMiss, Rule::ResourceOffsetTooMany];
        let call = self.strict_if(!has_first && !has_surplus);
        call.leading(Role::Offset, if has_first { count } else { 0 }, resource, rules);
    }

    /// Checks that just the first `count` of the operands in a role are defined.
    fn leading(
        &self,
        role: Role,
        count: usize,
        resource: ResourceProperties,
        [missing, surplus]: [Rule; 2],
    ) {
        let kind = resource.kind;
        for (position, (name, arg)) in self.in_role(role).enumerate() {
            let is_undef = self.validator.module.is_undef(arg);
            if position < count {
                require!(self.at, !is_undef => missing, "has `undef` for `{name}` of a {kind:?}");
            } else {
                require!(self.at, is_undef => surplus, "has a needless `{name}` for a {kind:?}");
            }
        }
    }

    fn immediate_offsets(&self) {
        let module = self.validator.module;
        let at = self.at.strict_if(!self.has(Role::Offset));
        for (name, offset) in self.in_role(Role::Offset).filter(|_| !self.validator.has_model(7)) {
            require!(at, module.is_undef(offset) || matches!(module.as_signed(offset), Some(-8..=7))
                => TextureOffset, "has an `{name}` that is not a constant from -8 to 7");
        }
    }
}
