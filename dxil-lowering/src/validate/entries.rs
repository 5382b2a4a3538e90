//! Entry points: their names, their functions, and the properties of each stage.

use rustc_hash::FxHashSet;

use super::findings::{At, Subject, Validator, require};
use super::reach::{is_group_stage, launch};
use super::releases::Release;
use super::rules::Rule;
use crate::dxil::shader::{Element, Entry, SemanticKind, WaveSize, port, rows_used, tag};
use crate::dxil::target::Stage;
use crate::ir::{FunctionId, TypeId};

const ISOLINES: u32 = 1;
const TRIANGLES: u32 = 2;
pub(super) const QUADS: u32 = 3;

pub(super) fn scalars(elements: &[Element]) -> u64 {
    elements.iter().map(|element| u64::from(element.rows) * u64::from(element.columns)).sum()
}

impl Validator<'_> {
    pub(super) fn entries(&self) {
        let target = self.shader.target;
        let count = self.shader.entries.len();
        require!(self.at(Subject::Module), count == 1 || target.is_library() => EntryFunction,
            "has {count} entries, but {target} is not a library");
        let mut names = FxHashSet::default();
        for entry in &self.shader.entries {
            let at = self.at(Subject::Entry(entry));
            require!(at, !entry.name.is_empty() => EntryFunction, "has no name");
            require!(at, names.insert(&entry.name) => EntryFunction, "has the name of another");
            self.entry_function(at, entry);
            self.wave_size(at, entry);
            if is_group_stage(entry.stage) {
                thread_group(at, entry);
            }
            match entry.stage {
                Stage::Compute => {
                    _ = require!(at, entry.properties.node.launch == 0
                    => ComputeWithNode, "has a launch type")
                }
                Stage::Hull => hull(at, entry),
                Stage::Domain => domain(at, entry),
                Stage::Geometry => geometry(at, entry),
                Stage::Mesh => mesh(at, entry),
                Stage::Node => node(at, entry),
                _ => {}
            }
        }
    }

    fn entry_function(&self, at: At, entry: &Entry) {
        let is_defined = |function: FunctionId| self.module.functions[function].body.is_some();
        if entry.stage == Stage::Hull && !entry.function.is_some_and(is_defined) {
            pass_through(at, entry);
        } else {
            require!(at, entry.function.is_some_and(is_defined) => EntryFunction, "has no body");
        }
        for function in entry.roots() {
            let at = self.at(Subject::Function(function));
            let signature = self.module.signature(function);
            require!(at, signature.result == TypeId::VOID => ShaderReturnVoid,
                "returns `{}`", self.show(signature.result));
            let rules = ray_parameters(entry.stage).unwrap_or(&[]);
            let count = signature.params.len();
            let surplus = if rules.is_empty() { Rule::FunctionCall } else { Rule::ExtraArgs };
            require!(at, count <= rules.len() => surplus, "has {count} parameters");
            require!(at, count >= rules.len() => ShaderMissingArg, "has {count} parameters");
            let sizes = [entry.properties.payload_size, entry.properties.attribute_size];
            for ((&param, &rule), declared) in signature.params.iter().zip(rules).zip(sizes) {
                let ty = self.pointee(param);
                let shown = self.show(param);
                require!(at, self.module.types.fields(ty).is_some() => rule, "takes `{shown}`");
                require!(at, self.size(ty) <= declared.into() => RayShaderPayloadSize,
                    "takes {} bytes in `{shown}`, but declares {declared}", self.size(ty));
            }
        }
    }

    fn wave_size(&self, at: At, entry: &Entry) {
        let target = self.shader.target;
        let is_wave_size = |(tag, _): &&_| [tag::WAVE_SIZE, tag::WAVE_SIZE_RANGE].contains(tag);
        let mut listed = entry.properties.listed.iter().filter(is_wave_size);
        let Some(&(tag, Some(node))) = listed.next() else { return };
        require!(at, listed.next().is_none() => WaveSizeTagDuplicate, "has two wave sizes");
        let count = self.module.metadata.as_tuple(node).map_or(0, <[_]>::len);
        if tag == tag::WAVE_SIZE {
            require!(at, count == 1 => WaveSizeExpectsOneParam, "has {count} wave sizes");
            require!(at, self.has_model(6) && !self.has_model(8) => WaveSizeNeedsSm66Or67,
                "has a single wave size in {target}");
        } else {
            require!(at, count == 3 => WaveSizeRangeExpectsThreeParams, "has {count} wave sizes");
            require!(at, self.has_model(8) => WaveSizeRangeNeedsSm68Plus,
                "has a range of wave sizes in {target}");
        }
        let Some(WaveSize { min, max, preferred }) = entry.properties.wave_size else {
            let all_zero = (1..count).all(|position| self.item_int(node, position) == Some(0));
            require!(at, all_zero => WaveSizeAllZeroWhenUndefined, "has no least wave size");
            return;
        };
        require!(at, matches!(entry.stage, Stage::Compute | Stage::Node) => WaveSizeOnComputeOrNode,
            "has a wave size");
        for size in [min, max, preferred].into_iter().filter(|&size| size != 0) {
            require!(at, size.is_power_of_two() && (4..=128).contains(&size) => WaveSizeValue,
                "has the wave size {size}");
        }
        if max == 0 {
            require!(at, preferred == 0 => WaveSizeMaxAndPreferredZeroWhenNoRange,
                "has the one wave size {min}, yet prefers {preferred}");
        } else if require!(at, min <= max => WaveSizeMaxGreaterThanMin,
            "has wave sizes from {min} to {max}")
        {
            require!(at, preferred == 0 || (min..=max).contains(&preferred) || min == max
                => WaveSizePreferredInRange, "prefers {preferred} of the wave sizes {min} to {max}");
        }
    }
}

/// For a ray-tracing stage, the rule that each of its parameters is a struct.
pub(super) fn ray_parameters(stage: Stage) -> Option<&'static [Rule]> {
    match stage {
        Stage::RayGeneration | Stage::Intersection => Some(&[]),
        Stage::AnyHit | Stage::ClosestHit => Some(&[Rule::PayloadStruct, Rule::AttrStruct]),
        Stage::Miss => Some(&[Rule::PayloadStruct]),
        Stage::Callable => Some(&[Rule::ParamStruct]),
        _ => None,
    }
}

fn thread_group(at: At, entry: &Entry) {
    let (most, most_in_all) = match entry.stage {
        Stage::Mesh | Stage::Amplification => ([128; 3], 128),
        _ => ([1024, 1024, 64], 1024),
    };
    let threads = entry.properties.threads;
    for ((count, most), axis) in threads.into_iter().zip(most).zip(["X", "Y", "Z"]) {
        require!(at, (1..=most).contains(&count) => ThreadGroupChannelRange,
            "has {count} threads along {axis}, not 1 to {most}");
    }
    let all: u128 = threads.into_iter().map(u128::from).product();
    require!(at, all <= most_in_all => MaxTheadGroup, "has {all} threads in a group");
}

fn domain(at: At, entry: &Entry) {
    let points = entry.properties.tessellation.input_control_points;
    require!(at, points <= 32 => DsInputControlPointCountRange, "takes {points} control points");
    tessellation_factors(at, entry);
}

fn hull(at: At, entry: &Entry) {
    const LINES: u32 = 2;
    let own = &entry.properties.tessellation;
    let inputs = own.input_control_points;
    let outputs = own.output_control_points;
    require!(at, inputs <= 32 => HsInputControlPointCountRange, "takes {inputs} control points");
    require!(at, inputs > 0 || entry.signatures.input.is_empty()
        => ZeroHsInputControlPointWithInput, "has inputs but no input control points");
    require!(at, outputs <= 32 => OutputControlPointCountRange, "outputs {outputs} control points");
    require!(at.since(Release::V1_8_2405), outputs > 0 => OutputControlPointCountRange,
        "outputs no control points");
    require!(at.strict_if(own.partitioning > 4), (1..=4).contains(&own.partitioning) => TessellatorPartition,
        "has the partitioning {}", own.partitioning);
    let primitive = own.output_primitive;
    require!(at.strict_if(primitive > 5), (1..=4).contains(&primitive) => TessellatorOutputPrimitive,
        "has the output primitive {primitive}");
    require!(at, (1.0..=64.0).contains(&own.max_factor) => MaxTessFactor,
        "has the greatest factor {}", own.max_factor);
    if own.domain == ISOLINES {
        require!(at, !matches!(primitive, 3 | 4) => IsoLineOutputPrimitiveMismatch, "outputs triangles");
    } else {
        require!(at, primitive != LINES => TriOutputPrimitiveMismatch, "outputs lines");
    }
    tessellation_factors(at, entry);
}

fn pass_through(at: At, entry: &Entry) {
    let own = &entry.properties.tessellation;
    let inputs = own.input_control_points;
    let outputs = own.output_control_points;
    require!(at, inputs >= outputs => HullPassThruControlPointCountMatch,
        "passes {inputs} control points through as {outputs}");
    let total = scalars(&entry.signatures.output).saturating_mul(outputs.into());
    require!(at, total <= 3968 => OutputControlPointsTotalScalars, "outputs {total} scalars");
}

fn tessellation_factors(at: At, entry: &Entry) {
    let (edge, inside) = match entry.properties.tessellation.domain {
        ISOLINES => (2, 0),
        TRIANGLES => (3, 1),
        QUADS => (4, 2),
        other => return at.report(Rule::ValidDomain, format_args!("has the domain {other}")),
    };
    for (kind, rows, rule) in [
        (SemanticKind::TessFactor, edge, Rule::TessFactorSizeMatchDomain),
        (SemanticKind::InsideTessFactor, inside, Rule::InsideTessFactorSizeMatchDomain),
    ] {
        match entry.signatures.patch_or_primitive.iter().find(|element| element.kind == kind) {
            Some(found) => require!(at, found.rows == rows && found.columns <= 1 => rule,
                "has {} x {} of SV_{kind:?}, not {rows} x 1", found.rows, found.columns),
            None => require!(at, rows == 0 || entry.stage == Stage::Domain => TessFactorForDomain,
                "has no SV_{kind:?}"),
        };
    }
}

fn geometry(at: At, entry: &Entry) {
    let own = &entry.properties.geometry;
    let vertices = own.max_vertices;
    let primitive = own.input_primitive;
    require!(at, vertices <= 1024 => GsOutputVertexCountRange, "emits {vertices} vertices");
    require!(at, (1..=32).contains(&own.instances) => GsInstanceCountRange,
        "has {} instances", own.instances);
    require!(at, matches!(own.output_topology, 1 | 3 | 5) && own.stream_mask & 15 != 0
        => GsValidOutputPrimitiveTopology,
        "has the topology {} and the stream mask {}", own.output_topology, own.stream_mask);
    require!(at, primitive == 0 || entry.input_vertices() > Some(0) => GsValidInputPrimitive,
        "has the input primitive {primitive}");
    let each = scalars(&entry.signatures.output);
    require!(at, each.saturating_mul(vertices.into()) <= 1024 => GsTotalOutputVertexDataRange,
        "emits {vertices} vertices of {each} scalars");
}

fn mesh(at: At, entry: &Entry) {
    let own = &entry.properties.mesh;
    let signatures = &entry.signatures;
    let vertices = own.max_vertices;
    let primitives = own.max_primitives;
    require!(at, vertices <= 256 => MeshShaderMaxVertexCount, "has {vertices} vertices");
    require!(at, primitives <= 256 => MeshShaderMaxPrimitiveCount, "has {primitives} primitives");

    let rows = |elements| u64::from(rows_used(elements, 0));
    let for_vertex = rows(&signatures.output);
    let for_primitive = rows(&signatures.patch_or_primitive);
    require!(at, for_vertex <= 32 => MeshVSigRowCount, "has {for_vertex} rows for a vertex");
    require!(at, for_primitive <= 32 => MeshPSigRowCount, "has {for_primitive} rows for a primitive");
    require!(at, for_vertex + for_primitive <= 32 => MeshTotalSigRowCount,
        "has {for_vertex} rows for a vertex and {for_primitive} for a primitive");

    // Outputs are stored for 32 vertices or primitives at a time, in 4 bytes a scalar.
    let bytes =
        |elements, count| 4 * u128::from(scalars(elements)) * u128::next_multiple_of(count, 32);
    let outputs = bytes(&signatures.output, vertices.into())
        + bytes(&signatures.patch_or_primitive, primitives.into());
    let payload = entry.properties.payload_size;
    require!(at, outputs <= 32 << 10 => MeshShaderOutputSize, "outputs {outputs} bytes");
    require!(at, outputs + u128::from(payload) <= 47 << 10 => MeshShaderInOutSize,
        "takes {payload} bytes and outputs {outputs}");
}

fn node(at: At, entry: &Entry) {
    let own = &entry.properties.node;
    require!(at, own.inputs.len() <= 1 => MultipleNodeInputs, "has {} inputs", own.inputs.len());
    let (granularity, record) = match own.launch {
        launch::BROADCASTING => (port::PER_DISPATCH, "dispatch"),
        launch::COALESCING => (port::PER_GROUP, "group"),
        launch::THREAD => (port::PER_THREAD, "thread"),
        other => {
            return at
                .strict_if(other > 3)
                .report(Rule::WellFormed, format_args!("has the launch type {other}"));
        }
    };
    for input in own.inputs.iter().filter(|input| input.flags & port::EMPTY == 0) {
        require!(at, input.flags & port::PER_DISPATCH == granularity => NodeLaunchInputType,
            "needs a record for each {record}, but its input has the flags {:#x}", input.flags);
    }
}
