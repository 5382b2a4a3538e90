//! Reads a module's target, resources and subobjects from its metadata.

use super::operand::{Operand, Reading};
use super::read_entry::{EntryRecord, entry};
use super::resource::resource_tag as tag;
use super::symbol::components_of;
use super::{
    ComponentType, FIRST_VALIDATOR, OFFLINE_MODEL, Resource, ResourceClass, ResourceKind,
    ResourceProperties, Resources, SamplerKind, Shader, Subobject, SubobjectBody, Version, list,
};
use crate::dxil::target::{ShaderModel, Stage, Target};
use crate::error::{Error, Result};
use crate::ir::{Module, TypeId};

impl Shader {
    /// Fails if metadata is missing or has the wrong shape, and says where.
    pub fn read(module: &Module) -> Result<Self> {
        let reading = &Reading::new(module);
        let missing = |name| Error::new(format!("the module has no !{name} metadata"));
        let target = reading.optional(list::SHADER_MODEL, target)?;
        let target = target.ok_or_else(|| missing(list::SHADER_MODEL))?;
        let validator = reading.optional(list::VALIDATOR_VERSION, version)?;
        let mut shader = Self::new(target, validator.unwrap_or(FIRST_VALIDATOR));
        shader.dxil_version =
            reading.optional(list::VERSION, version)?.ok_or_else(|| missing(list::VERSION))?;

        // The first record speaks for the module. In a library it is not an entry itself.
        let mut records = reading.each(list::ENTRY_POINTS, |node| entry(node, target))?.into_iter();
        let first: EntryRecord = records.next().ok_or_else(|| missing(list::ENTRY_POINTS))?;
        shader.flags = first.flags;
        shader.auto_binding_space = first.auto_binding_space;
        shader.resources =
            resources(first.resources).map_err(|error| error.context("the list of resources"))?;
        if shader.is_library() {
            shader.subobjects = reading.each(list::SUBOBJECTS, subobject)?;
        } else {
            shader.entries.push(first.entry);
        }
        shader.entries.extend(records.map(|record| record.entry));

        let words = |node: Operand| node.data(TypeId::I32);
        shader.dependencies = reading.optional(list::DEPENDENCIES, words)?.unwrap_or_default();
        shader.root_signature =
            reading.optional(list::ROOT_SIGNATURE, Operand::bytes)?.unwrap_or_default();
        shader.has_unknown_tags = reading.met_unknown_tag.get();
        Ok(shader)
    }
}

impl Resources {
    /// Those of a module that has no other metadata of a shader yet.
    pub fn read(module: &Module) -> Result<Self> {
        Ok(Reading::new(module).optional(list::RESOURCES, resources)?.unwrap_or_default())
    }
}

fn version(node: Operand) -> Result<Version> {
    node.numbers::<2>().map(Version::from)
}

fn target(node: Operand) -> Result<Target> {
    let [stage, major, minor] = node.fields()?;
    let profile = format!("{}_{}_{}", stage.string()?, major.u32()?, minor.u32()?);
    let offline = Target::new(Stage::Library, ShaderModel::new(6, OFFLINE_MODEL));
    if profile == offline.to_string() {
        Ok(offline)
    } else {
        Target::parse_up_to(&profile, ShaderModel::new(6, OFFLINE_MODEL - 1))
    }
}

fn resources(node: Operand) -> Result<Resources> {
    let mut resources = Resources::default();
    if node.node.is_some() {
        let names = ["SRV", "UAV", "constant buffer", "sampler"];
        for ((list, name), class) in
            node.fields::<4>()?.into_iter().zip(names).zip(ResourceClass::ALL)
        {
            list.list(name, |node| resource(node, class).map(|each| resources.push(each)))?;
        }
    }
    Ok(resources)
}

fn resource(node: Operand, class: ResourceClass) -> Result<Resource> {
    let mut own = ResourceProperties { class, ..ResourceProperties::default() };
    let ([id, symbol, name, space, lower_bound, count], extra) = match class {
        ResourceClass::Srv => {
            let [common @ .., kind, samples, extra] = node.fields::<9>()?;
            own.kind = ResourceKind::from_code(kind.u32()?);
            own.samples = samples.u32()?;
            (common, extra)
        }
        ResourceClass::Uav => {
            let [common @ .., kind, coherent, counter, ordered, extra] = node.fields::<11>()?;
            own.kind = ResourceKind::from_code(kind.u32()?);
            own.globally_coherent = coherent.bool()?;
            own.has_counter = counter.bool()?;
            own.rasterizer_ordered = ordered.bool()?;
            (common, extra)
        }
        ResourceClass::CBuffer => {
            let [common @ .., size, extra] = node.fields::<8>()?;
            (own.kind, own.size) = (ResourceKind::CBuffer, size.u32()?);
            (common, extra)
        }
        ResourceClass::Sampler => {
            let [common @ .., mode, extra] = node.fields::<8>()?;
            (own.kind, own.sampler) = (ResourceKind::Sampler, SamplerKind::from_code(mode.u32()?));
            (common, extra)
        }
    };
    let symbol = symbol.constant()?;
    if own.kind.is_typed() {
        own.components = components_of(node.reading.module, symbol);
    } else if own.kind == ResourceKind::StructuredBuffer {
        // What holds if no stride is stated.
        own.stride = 4;
    }

    let mut used_by_atomic64 = false;
    extra.properties(|tag, value| {
        use ResourceClass::{CBuffer, Srv, Uav};
        match (class, tag) {
            (Srv | Uav, tag::COMPONENT) => own.component = ComponentType::from_code(value.u32()?),
            (Srv | Uav, tag::STRIDE) => own.stride = value.u32()?,
            (Uav, tag::FEEDBACK) => own.feedback = value.u32()?,
            (Uav, tag::ATOMIC64) => used_by_atomic64 = value.bool()?,
            (Uav, tag::REORDER_COHERENT) => own.reorder_coherent = value.bool()?,
            (CBuffer, tag::IS_TBUFFER) if value.bool()? => own.kind = ResourceKind::TBuffer,
            (CBuffer, tag::IS_TBUFFER) => {}
            _ => value.mark_unknown(),
        }
        Ok(())
    })?;
    Ok(Resource {
        id: id.u32()?,
        symbol: Some(symbol),
        name: name.string()?,
        space: space.u32()?,
        lower_bound: lower_bound.u32()?,
        count: count.u32()?,
        properties: own,
        used_by_atomic64,
        wide_lane: None,
        span: Default::default(),
        described: None,
    })
}

fn subobject(node: Operand) -> Result<Subobject> {
    let items = node.items()?;
    let [name, kind, ref rest @ ..] = items[..] else {
        return Err(Error::new("a subobject starts with its name and its kind"));
    };
    let kind = kind.u32()?;
    let body = match (kind, rest) {
        (Subobject::STATE_OBJECT_CONFIG | Subobject::PIPELINE_CONFIG, [only]) => {
            SubobjectBody::Config([only.u32()?, 0])
        }
        (Subobject::SHADER_CONFIG | Subobject::PIPELINE_CONFIG_1, [first, second]) => {
            SubobjectBody::Config([first.u32()?, second.u32()?])
        }
        (Subobject::GLOBAL_ROOT_SIGNATURE | Subobject::LOCAL_ROOT_SIGNATURE, [bytes, _text]) => {
            SubobjectBody::RootSignature(bytes.bytes()?)
        }
        (Subobject::ASSOCIATION, [subobject, exports]) => SubobjectBody::Association {
            subobject: subobject.string()?,
            exports: exports.list("export", Operand::string)?,
        },
        (Subobject::HIT_GROUP, [geometry, intersection, any_hit, closest_hit]) => {
            SubobjectBody::HitGroup {
                geometry: geometry.u32()?,
                shaders: [any_hit.string()?, closest_hit.string()?, intersection.string()?],
            }
        }
        _ => {
            let count = items.len();
            return Err(Error::new(format!("no subobject has kind {kind} and {count} operands")));
        }
    };
    Ok(Subobject { name: name.string()?, kind, body })
}
