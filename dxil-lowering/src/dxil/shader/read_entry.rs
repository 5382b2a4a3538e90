//! Reads one record of `dx.entryPoints`: an entry's signatures and properties.

use super::entry::port_tag;
use super::operand::Operand;
use super::signature::element_tag;
use super::{
    ComponentType, Element, Entry, Geometry, Interpolation, Location, Mesh, Node, NodeId, NodePort,
    SemanticKind, ShaderFlags, SignaturePoint, Signatures, Tessellation, WaveSize, tag,
};
use crate::dxil::target::{Stage, Target};
use crate::error::{Error, Result};

/// An entry, and what its record may say about the whole module.
pub(super) struct EntryRecord<'a> {
    pub entry: Entry,
    pub flags: ShaderFlags,
    pub auto_binding_space: Option<u32>,
    pub resources: Operand<'a>,
}

pub(super) fn entry(node: Operand, target: Target) -> Result<EntryRecord> {
    let [function, name, signatures, resources, properties] = node.fields()?;
    let function = function.node.map(|_| function.function()).transpose()?;
    let entry = Entry::new(function, &name.string()?, target.stage);
    let mut record =
        EntryRecord { entry, flags: ShaderFlags::empty(), auto_binding_space: None, resources };
    properties.properties(|tag, value| record.property(tag, value, target))?;
    if signatures.node.is_some() {
        let [input, output, third] = signatures.fields()?;
        let points = SignaturePoint::of(record.entry.stage);
        record.entry.signatures = Signatures {
            input: input.list("input element", |node| element(node, points[0]))?,
            output: output.list("output element", |node| element(node, points[1]))?,
            patch_or_primitive: third
                .list("patch or primitive element", |node| element(node, points[2]))?,
        };
    }
    Ok(record)
}

impl EntryRecord<'_> {
    fn property(&mut self, tag: u32, value: Operand, target: Target) -> Result<()> {
        let own = &mut self.entry.properties;
        own.listed.push((tag, value.node));
        let since = |minor| {
            if !target.has_model(minor) {
                value.mark_unknown();
            }
        };
        match tag {
            tag::FLAGS => self.flags = ShaderFlags::from_bits_retain(value.u64()?),
            tag::AUTO_BINDING_SPACE => self.auto_binding_space = Some(value.numbers::<1>()?[0]),
            tag::STAGE => self.entry.stage = stage(value.u32()?, target)?,
            tag::THREADS => own.threads = value.numbers()?,
            tag::WAVE_SIZE | tag::WAVE_SIZE_RANGE => {
                // The validator has rules of its own for a wrong number of sizes.
                let sizes = value.list("wave size", Operand::u32)?;
                let [min, max, preferred] = [0, 1, 2].map(|at| sizes.get(at).copied().unwrap_or(0));
                own.wave_size = Some(WaveSize { min, max, preferred }).filter(|_| min != 0);
                since(if tag == tag::WAVE_SIZE_RANGE { 8 } else { 0 });
            }
            tag::GROUP_SHARED_LIMIT => {
                own.group_shared_limit = Some(value.u32()?);
                since(10);
            }
            tag::PAYLOAD_SIZE => own.payload_size = value.u32()?,
            tag::ATTRIBUTE_SIZE => own.attribute_size = value.u32()?,
            tag::ROOT_SIGNATURE => own.root_signature = value.bytes()?,
            tag::GEOMETRY => {
                let [input_primitive, max_vertices, stream_mask, output_topology, instances] =
                    value.numbers()?;
                own.geometry = Geometry {
                    input_primitive,
                    max_vertices,
                    stream_mask,
                    output_topology,
                    instances,
                };
            }
            tag::DOMAIN => {
                [own.tessellation.domain, own.tessellation.input_control_points] =
                    value.numbers()?;
            }
            tag::HULL => own.tessellation = hull(value)?,
            tag::MESH => {
                let [threads, vertices, primitives, topology, payload_size] = value.fields()?;
                (own.threads, own.payload_size) = (threads.numbers()?, payload_size.u32()?);
                own.mesh = Mesh {
                    max_vertices: vertices.u32()?,
                    max_primitives: primitives.u32()?,
                    output_topology: topology.u32()?,
                };
            }
            tag::AMPLIFICATION => {
                let [threads, payload_size] = value.fields()?;
                (own.threads, own.payload_size) = (threads.numbers()?, payload_size.u32()?);
            }
            _ => node_property(&mut own.node, tag, value)?,
        }
        Ok(())
    }
}

fn stage(code: u32, target: Target) -> Result<Stage> {
    let stage = Stage::ALL.get(code as usize).copied();
    let stage =
        stage.ok_or_else(|| Error::new(format!("no shader stage has the number {code}")))?;
    if !target.is_library() && stage != target.stage {
        return Err(Error::new(format!("a {target} shader cannot have a {} entry", stage.name())));
    }
    Ok(stage)
}

fn hull(node: Operand) -> Result<Tessellation> {
    let [function, inputs, outputs, domain, partitioning, primitive, factor] = node.fields()?;
    Ok(Tessellation {
        patch_function: Some(function.function()?),
        input_control_points: inputs.u32()?,
        output_control_points: outputs.u32()?,
        domain: domain.u32()?,
        partitioning: partitioning.u32()?,
        output_primitive: primitive.u32()?,
        max_factor: factor.f32()?,
    })
}

fn node_property(node: &mut Node, tag: u32, value: Operand) -> Result<()> {
    match tag {
        tag::NODE_LAUNCH => node.launch = value.u32()?,
        tag::NODE_IS_PROGRAM_ENTRY => node.is_program_entry = value.bool()?,
        tag::NODE_ID => node.id = node_id(value)?,
        tag::NODE_LOCAL_ROOT_INDEX => node.local_root_index = value.index()?,
        tag::NODE_SHARES_INPUT_OF => node.shares_input_of = node_id(value)?,
        tag::NODE_GRID => node.grid = value.numbers()?,
        tag::NODE_MAX_GRID => node.max_grid = value.numbers()?,
        tag::NODE_MAX_RECURSION => node.max_recursion = value.u32()?,
        tag::NODE_INPUTS => node.inputs = value.list("input", port)?,
        tag::NODE_OUTPUTS => node.outputs = value.list("output", port)?,
        _ => value.mark_unknown(),
    }
    Ok(())
}

fn node_id(node: Operand) -> Result<NodeId> {
    let [name, index] = node.fields()?;
    Ok(NodeId { name: name.string()?, index: index.u32()? })
}

fn port(node: Operand) -> Result<NodePort> {
    let mut port = NodePort::default();
    node.properties(|tag, value| {
        match tag {
            port_tag::TARGET => port.target = node_id(value)?,
            port_tag::FLAGS => port.flags = value.u32()?,
            port_tag::RECORD => value.properties(|tag, value| {
                match tag {
                    port_tag::RECORD_SIZE => port.record_size = value.u32()?,
                    port_tag::RECORD_GRID => port.record_grid = value.numbers()?,
                    port_tag::RECORD_ALIGNMENT => port.record_alignment = value.u32()?,
                    _ => value.mark_unknown(),
                }
                Ok(())
            })?,
            port_tag::MAX_RECORDS => port.max_records = value.u32()?,
            port_tag::MAX_RECORDS_SHARED_WITH => port.max_records_shared_with = value.index()?,
            port_tag::ARRAY_SIZE => port.array_size = value.u32()?,
            port_tag::ALLOWS_SPARSE_NODES => port.allows_sparse_nodes = value.bool()?,
            _ => value.mark_unknown(),
        }
        Ok(())
    })?;
    Ok(port)
}

fn element(node: Operand, point: SignaturePoint) -> Result<Element> {
    let [id, name, component, kind, indices, interpolation, rows, columns, row, column, extra] =
        node.fields()?;
    // Ops go by an element's position, whatever number it states.
    id.u32()?;
    let start = Location { row: row.u32()?, column: column.u8()? };
    let mut element = Element {
        indices: indices.list("semantic index", Operand::u32)?,
        component: match ComponentType::from_code(component.u8()?.into()) {
            ComponentType::PackedS8x32 | ComponentType::PackedU8x32 => ComponentType::U32,
            component => component,
        },
        interpolation: Interpolation::from_code(interpolation.u8()?.into()),
        rows: rows.u32()?,
        columns: columns.u8()?,
        start: Some(start).filter(|at| at.row != u32::MAX && at.column != u8::MAX),
        ..Element::new(point, &name.string()?, SemanticKind::from_code(kind.u8()?.into()))
    };
    if element.indices.is_empty() && element.kind != SemanticKind::Arbitrary {
        element.indices.push(0);
    }
    extra.properties(|tag, value| {
        match tag {
            element_tag::STREAM => element.stream = value.u32()?,
            element_tag::SYMBOL => {}
            element_tag::DYNAMIC_MASK => element.dynamic_mask = value.u32()?,
            element_tag::USAGE_MASK => element.usage_mask = value.u32()?,
            _ => value.mark_unknown(),
        }
        Ok(())
    })?;
    Ok(element)
}
