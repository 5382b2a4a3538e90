//! RDAT's records for entries of the graphics and compute stages, which only libraries of a
//! preview shader model have.

use super::tables::{NONE, Section, Tables};
use crate::dxil::shader::{Element, Entry, split_semantic};
use crate::dxil::target::Stage;

/// Where a record has room for a view-ID mask or a dependency table. Libraries leave them empty.
const NO_MASK: [u32; 2] = [0, 0];

/// Four numbers in the bytes of one word.
fn bytes(values: [u32; 4]) -> u32 {
    u32::from_le_bytes(values.map(|value| value as u8))
}

pub(super) fn stage(tables: &mut Tables, entry: &Entry, group_shared: u32) -> u32 {
    let [input, output, third] = entry.signatures.all();
    let mut signatures = |lists: &[&[Element]], masks: usize| -> Vec<u32> {
        let lists = lists.iter().map(|list| signature(tables, list));
        lists.chain(NO_MASK.repeat(masks)).collect()
    };
    let own = &entry.properties;
    let geometry = &own.geometry;
    let patch = &own.tessellation;
    let mesh = &own.mesh;
    let (table, mut fields) = match entry.stage {
        Stage::Vertex => (Section::Vertex, signatures(&[input, output], 1)),
        Stage::Pixel => (Section::Pixel, signatures(&[input, output], 0)),
        Stage::Hull => (Section::Hull, signatures(&[input, output, third], 4)),
        Stage::Domain => (Section::Domain, signatures(&[input, output, third], 3)),
        Stage::Geometry => (Section::Geometry, signatures(&[input, output], 2)),
        Stage::Mesh => (Section::Mesh, signatures(&[output, third], 2)),
        Stage::Compute => (Section::Compute, Vec::new()),
        Stage::Amplification => (Section::Amplification, Vec::new()),
        _ => return NONE,
    };
    if matches!(entry.stage, Stage::Compute | Stage::Mesh | Stage::Amplification) {
        fields.extend([tables.array(&own.threads), group_shared]);
    }
    match entry.stage {
        Stage::Hull => fields.push(bytes([
            patch.input_control_points,
            patch.output_control_points,
            patch.domain,
            patch.output_primitive,
        ])),
        Stage::Domain => fields.push(bytes([patch.input_control_points, patch.domain, 0, 0])),
        Stage::Geometry => fields.push(bytes([
            geometry.input_primitive,
            // The topology of stream 0, which has none if it is not used.
            geometry.output_topology * (geometry.stream_mask & 1),
            geometry.max_vertices,
            output.iter().fold(0, |mask, element| mask | 1 << (element.stream & 3)),
        ])),
        Stage::Mesh => {
            let view_dependent_bytes = 0;
            let limits = mesh.max_vertices & 0xffff | mesh.max_primitives << 16;
            fields.extend([view_dependent_bytes, own.payload_size, limits, mesh.output_topology]);
        }
        Stage::Amplification => fields.push(own.payload_size),
        _ => {}
    }
    tables.record(table, &fields)
}

fn signature(tables: &mut Tables, elements: &[Element]) -> u32 {
    let records: Vec<u32> = elements.iter().map(|each| element(tables, each)).collect();
    tables.array(&records)
}

fn element(tables: &mut Tables, element: &Element) -> u32 {
    let name = tables.string(split_semantic(&element.canonical_name()).0);
    let indices = tables.array(&element.indices);
    let (row, column) = element.start.map_or((0xff, 3), |at| (at.row, u32::from(at.column) & 3));
    let meaning =
        bytes([element.kind.code(), element.component.code(), element.interpolation.code(), row]);
    let shape = u32::from(element.columns.wrapping_sub(1) & 3) | column << 2;
    let masks = element.usage_mask & 0xf | element.dynamic_mask << 4;
    let layout = bytes([shape | (element.stream & 3) << 4, masks, 0, 0]);
    tables.record(Section::Elements, &[name, indices, meaning, layout])
}
