//! The `RootSignature` body of an `RTS0` part.
//!
//! As in `yaml2obj`, the lists give the counts, whatever the `Num` keys say.

use super::{
    bodies::Context,
    map::{Map, Scalar, Slot, Stated},
    names,
    node::Node,
};
use crate::{
    error::{Error, Result},
    formats::container::root_signature::{
        DescriptorRange, Parameter, Payload, RootSignature, StaticSampler, UNBOUNDED_OR_APPEND,
    },
};

pub(super) fn schema(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut signature = context.start(RootSignature::read)?;
    slot.mapping(|map| fields(map, &mut signature))?;
    Ok(signature.write())
}

fn fields(map: &mut Map, signature: &mut RootSignature) -> Result<()> {
    map.required("Version").value(&mut signature.version)?;
    let version = signature.version;
    if !RootSignature::VERSIONS.contains(&version) {
        return Err(Error::new("`Version` is 1, 2 or 3, for root signature 1.0, 1.1 or 1.2"));
    }
    let offsets = signature.offsets();
    map.optional("NumRootParameters").derived(signature.parameters.len())?;
    let parameters_offset = map.optional("RootParametersOffset").derived(offsets.parameters)?;
    map.optional("NumStaticSamplers").derived(signature.samplers.len())?;
    let samplers_offset = map.optional("StaticSamplersOffset").derived(offsets.samplers)?;

    let mut stated_offsets = Vec::new();
    let blank = Parameter { visibility: 0, payload: Payload::Table(Vec::new()) };
    map.optional("Parameters").list(&mut signature.parameters, blank, |map, entry| {
        let ranges_offset =
            offsets.payloads.get(stated_offsets.len()).map_or(0, |offsets| offsets.1);
        stated_offsets.push(parameter(map, entry, version, ranges_offset)?);
        Ok(())
    })?;
    let samplers = map.shown_if(!signature.samplers.is_empty(), "Samplers");
    samplers.list(&mut signature.samplers, DEFAULT_SAMPLER, |map, entry| {
        sampler(map, entry, version)
    })?;
    map.flags(&mut signature.flags, names::ROOT_FLAGS, false)?;

    let offsets = signature.offsets();
    parameters_offset.exactly(offsets.parameters as usize)?;
    for (stated, &(_, ranges_offset)) in stated_offsets.iter().zip(&offsets.payloads) {
        stated.exactly(ranges_offset as usize)?;
    }
    samplers_offset.exactly(offsets.samplers as usize)
}

/// Returns the stated offset of a table's ranges.
fn parameter(
    map: &mut Map,
    parameter: &mut Parameter,
    version: u32,
    ranges_offset: u32,
) -> Result<Stated> {
    let mut ty = parameter.payload.ty();
    map.required("ParameterType").named(&mut ty, names::PARAMETER_TYPES)?;
    if ty != parameter.payload.ty() {
        let unknown = || Error::new(format!("parameter type {ty} is unknown"));
        parameter.payload = Payload::of_type(ty).ok_or_else(unknown)?;
    }
    map.required("ShaderVisibility").named(&mut parameter.visibility, names::VISIBILITIES)?;

    let mut stated = Stated::default();
    match &mut parameter.payload {
        Payload::Constants(constants) => map.required("Constants").mapping(|map| {
            map.required("Num32BitValues").value(&mut constants.count)?;
            map.required("RegisterSpace").value(&mut constants.space)?;
            map.required("ShaderRegister").value(&mut constants.register)
        }),
        Payload::Cbv(descriptor) | Payload::Srv(descriptor) | Payload::Uav(descriptor) => {
            map.required("Descriptor").mapping(|map| {
                map.required("RegisterSpace").value(&mut descriptor.space)?;
                map.required("ShaderRegister").value(&mut descriptor.register)?;
                map.flags(&mut descriptor.flags, names::DESCRIPTOR_FLAGS, false)?;
                check_flags(descriptor.flags, version, 2)
            })
        }
        Payload::Table(ranges) => map.required("Table").mapping(|map| {
            map.optional("NumRanges").derived(ranges.len())?;
            stated = map.optional("RangesOffset").derived(ranges_offset)?;
            let entry = |map: &mut Map, entry: &mut DescriptorRange| range(map, entry, version);
            map.optional("Ranges").list(ranges, DescriptorRange::default(), entry)
        }),
    }?;
    Ok(stated)
}

fn range(map: &mut Map, range: &mut DescriptorRange, version: u32) -> Result<()> {
    map.required("RangeType").named(&mut range.class, names::RANGE_TYPES)?;
    let write = |&count: &u32| match count {
        UNBOUNDED_OR_APPEND => Node::Word("-1".into()),
        count => count.to_node(),
    };
    let read = |word: &str| if word == "-1" { Ok(UNBOUNDED_OR_APPEND) } else { u32::parse(word) };
    map.required("NumDescriptors").word(&mut range.count, write, read)?;
    map.required("BaseShaderRegister").value(&mut range.register)?;
    map.required("RegisterSpace").value(&mut range.space)?;
    map.required("OffsetInDescriptorsFromTableStart").word(
        &mut range.offset,
        u32::to_node,
        read,
    )?;
    map.flags(&mut range.flags, names::RANGE_FLAGS, false)?;
    check_flags(range.flags, version, 2)
}

/// HLSL's defaults: anisotropic, wrapping, "less or equal", and an opaque white border.
const DEFAULT_SAMPLER: StaticSampler = StaticSampler {
    filter: 0x55,
    address: [1; 3],
    mip_lod_bias: 0.0,
    max_anisotropy: 16,
    comparison: 4,
    border_color: 2,
    min_lod: 0.0,
    max_lod: f32::MAX,
    register: 0,
    space: 0,
    visibility: 0,
    flags: 0,
};

fn sampler(map: &mut Map, sampler: &mut StaticSampler, version: u32) -> Result<()> {
    map.optional("Filter").named(&mut sampler.filter, names::FILTERS)?;
    for (key, mode) in ["AddressU", "AddressV", "AddressW"].into_iter().zip(&mut sampler.address) {
        map.optional(key).named(mode, names::ADDRESS_MODES)?;
    }
    map.optional("MipLODBias").value(&mut sampler.mip_lod_bias)?;
    map.optional("MaxAnisotropy").value(&mut sampler.max_anisotropy)?;
    map.optional("ComparisonFunc").named(&mut sampler.comparison, names::COMPARISONS)?;
    map.optional("BorderColor").named(&mut sampler.border_color, names::BORDER_COLORS)?;
    map.optional("MinLOD").value(&mut sampler.min_lod)?;
    map.optional("MaxLOD").value(&mut sampler.max_lod)?;
    map.required("ShaderRegister").value(&mut sampler.register)?;
    map.required("RegisterSpace").value(&mut sampler.space)?;
    map.required("ShaderVisibility").named(&mut sampler.visibility, names::VISIBILITIES)?;
    map.flags(&mut sampler.flags, names::SAMPLER_FLAGS, false)?;
    check_flags(sampler.flags, version, 3)
}

fn check_flags(flags: u32, version: u32, since: u32) -> Result<()> {
    if flags != 0 && version < since {
        return Err(Error::new(format!("these flags need `Version: {since}`")));
    }
    Ok(())
}
