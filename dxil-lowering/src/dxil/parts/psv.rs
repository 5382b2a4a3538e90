//! PSV0: a shader's stage properties, resources, signatures and dependencies, for the runtime.

use super::signature::component_type;
use crate::dxil::shader::{
    Element, Entry, Resource, ResourceClass, ResourceKind, SemanticKind, Shader, ShaderFlags,
    rows_used,
};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::formats::container::psv::{self, Dependencies, Psv, RuntimeInfo};
use crate::ir::Module;

pub(crate) fn psv(module: &Module, shader: &Shader, entry: &Entry) -> Result<Psv> {
    let info = runtime_info(module, shader, entry);
    let version = Psv::version_for(shader.effective_validator());
    Ok(Psv {
        version,
        stage: entry.stage as u8,
        info,
        resources: shader.resources.iter().map(|(_, each)| resource(each)).collect(),
        entry_name: entry.name.clone(),
        elements: entry
            .signatures
            .all()
            .map(|elements| elements.iter().map(|each| element(shader, each)).collect()),
        dependencies: dependencies(&shader.dependencies, entry.stage, &info)?,
    })
}

fn runtime_info(module: &Module, shader: &Shader, entry: &Entry) -> RuntimeInfo {
    let own = &entry.properties;
    let signatures = &entry.signatures;
    let geometry = &own.geometry;
    let patch = &own.tessellation;
    let wave_size = own.wave_size.filter(|_| entry.stage == Stage::Compute);
    let [min_wave_lanes, max_wave_lanes] = wave_size.map_or([0, u32::MAX], |size| size.lanes());
    let has_group = matches!(entry.stage, Stage::Compute | Stage::Mesh | Stage::Amplification);
    let group_shared_bytes = if has_group { module.group_shared_bytes() as u32 } else { 0 };
    // A stream that has no topology is not in use, and the reverse.
    let streams = if geometry.output_topology == 0 { 0 } else { geometry.stream_mask & 0xf };
    RuntimeInfo {
        depth_output: signatures.writes_depth().into(),
        sample_frequency: signatures.runs_per_sample().into(),
        output_position_present: signatures.writes_position().into(),
        input_primitive: geometry.input_primitive,
        output_topology: if streams == 0 { 0 } else { geometry.output_topology },
        output_stream_mask: streams.max(1),
        input_control_points: patch.input_control_points,
        output_control_points: patch.output_control_points,
        tessellator_domain: patch.domain,
        tessellator_output_primitive: patch.output_primitive,
        mesh_group_shared_bytes: group_shared_bytes,
        mesh_group_shared_bytes_by_view_id: 0,
        payload_bytes: own.payload_size,
        max_output_vertices: own.mesh.max_vertices,
        max_output_primitives: own.mesh.max_primitives,
        min_wave_lanes,
        max_wave_lanes,
        uses_view_id: shader.flags.contains(ShaderFlags::VIEW_ID).into(),
        max_vertex_count: geometry.max_vertices,
        patch_vectors: rows_used(&signatures.patch_or_primitive, 0),
        mesh_output_topology: own.mesh.output_topology,
        input_vectors: rows_used(&signatures.input, 0),
        output_vectors: [0, 1, 2, 3].map(|stream| rows_used(&signatures.output, stream)),
        num_threads: if has_group { own.threads } else { [0; 3] },
        group_shared_bytes,
    }
}

pub(crate) fn resource(resource: &Resource) -> psv::Resource {
    let own = resource.properties;
    let typed = if own.class == ResourceClass::Uav { 6 } else { 3 };
    psv::Resource {
        ty: match own.kind {
            ResourceKind::Sampler => 1,
            ResourceKind::CBuffer => 2,
            ResourceKind::AccelerationStructure => 4,
            ResourceKind::RawBuffer => typed + 1,
            ResourceKind::StructuredBuffer => typed + 2 + u32::from(own.has_counter),
            _ => typed,
        },
        space: resource.space,
        lower_bound: resource.lower_bound,
        upper_bound: resource.upper_bound(),
        kind: own.kind.code(),
        flags: resource.used_by_atomic64.into(),
    }
}

fn element(shader: &Shader, element: &Element) -> psv::Element {
    let is_arbitrary = element.kind == SemanticKind::Arbitrary;
    let start = element.start.unwrap_or_default();
    let (indices, surplus) =
        element.indices.split_at(element.indices.len().min(element.rows as usize));
    psv::Element {
        name: if is_arbitrary { element.name.clone() } else { String::new() },
        indices: indices.to_vec(),
        surplus_indices: surplus.to_vec(),
        start_row: start.row as u8,
        columns: element.columns,
        start_column: start.column,
        allocated: element.start.is_some(),
        kind: element.kind.code() as u8,
        component_type: component_type(shader, element.component),
        interpolation: element.interpolation.code() as u8,
        dynamic_mask: element.dynamic_mask as u8 & 0xf,
        stream: element.stream as u8,
    }
}

/// The metadata's tables count scalars, and PSV0's whole rows, so each is padded with zeros.
fn dependencies(listed: &[u32], stage: Stage, info: &RuntimeInfo) -> Result<Dependencies> {
    let all_vectors =
        info.output_vectors.into_iter().chain([info.input_vectors, info.patch_vectors]);
    if let Some(rows) = all_vectors.max().filter(|&rows| rows > u8::MAX.into()) {
        return Err(Error::new(format!("a signature cannot have {rows} rows")));
    }
    let mut list = DependencyList { rest: listed, is_absent: listed.is_empty() };
    let mut tables = Dependencies::default();
    let view_ids = Count { scalars: info.uses_view_id, capacity: info.uses_view_id };
    let inputs = list.count(info.input_vectors)?;
    let mut outputs = Count::default();
    for stream in 0..if stage == Stage::Geometry { 4 } else { 1 } {
        outputs = list.count(info.output_vectors[stream])?;
        tables.view_id_to_output[stream] = list.table(view_ids, outputs)?;
        tables.input_to_output[stream] = list.table(inputs, outputs)?;
    }
    match stage {
        Stage::Hull | Stage::Mesh => {
            let patch = list.count(info.patch_vectors)?;
            tables.view_id_to_patch = list.table(view_ids, patch)?;
            tables.input_to_patch = list.table(inputs, patch)?;
        }
        Stage::Domain => {
            let patch = list.count(info.patch_vectors)?;
            tables.patch_to_output = list.table(patch, outputs)?;
        }
        _ => {}
    }
    Ok(tables)
}

/// The scalars on one side of a table: as many as the metadata counts, and as PSV0 has room for.
#[derive(Clone, Copy, Default)]
struct Count {
    scalars: u32,
    capacity: u32,
}

/// What is left of `dx.viewIdState`. Without that metadata, nothing depends on anything.
struct DependencyList<'a> {
    rest: &'a [u32],
    is_absent: bool,
}

impl DependencyList<'_> {
    fn count(&mut self, rows: u32) -> Result<Count> {
        Ok(Count { scalars: self.take(1, 1)?[0], capacity: 4 * rows })
    }

    /// One mask of outputs for each source.
    fn table(&mut self, sources: Count, outputs: Count) -> Result<Vec<u32>> {
        let words = |sources: u32, outputs: u32| sources.saturating_mul(outputs.div_ceil(32));
        match words(sources.capacity, outputs.capacity) {
            0 => Ok(Vec::new()),
            room => self.take(words(sources.scalars, outputs.scalars), room),
        }
    }

    fn take(&mut self, words: u32, room: u32) -> Result<Vec<u32>> {
        let words = if self.is_absent { 0 } else { words as usize };
        let taken = self.rest.split_off(..words).filter(|_| words <= room as usize);
        let mut taken = taken.map(<[u32]>::to_vec).ok_or_else(|| {
            Error::new("the tables in !dx.viewIdState do not fit the signatures")
                .help("`dxil asm` derives them from the code")
        })?;
        taken.resize(room as usize, 0);
        Ok(taken)
    }
}
