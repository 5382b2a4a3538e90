//! Reads the reflection of any compiler's container.

use dxil_ops::{TABLE, Table};
use rustc_hash::FxHashMap;

use super::types::TypeReader;
use super::usage::{constant_reads, with_usage_masks};
use super::{
    Buffer, Function, MinPrecision, Parameter, Primitives, Reflection, RegisterType, SystemValue,
};
use crate::dxil::parts::{read_functions, system_value};
use crate::dxil::shader::{
    ComponentType, Element, Entry, Reading, ResourceClass, ResourceId, SemanticKind, Shader,
    ShaderFlags, SignaturePoint, tag, unmangled,
};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::formats::bitcode;
use crate::formats::container::program::Program;
use crate::formats::container::{Container, Part};
use crate::ir::Module;

/// Each count of `D3D12_SHADER_DESC`, with those in `!dx.counters` of which it is the sum.
const COUNTS: [(&str, &[&str]); 17] = [
    ("InstructionCount", &["insts"]),
    ("TempArrayCount", &["array_local_bytes", "array_static_bytes", "array_tgsm_bytes"]),
    ("DynamicFlowControlCount", &["branches"]),
    ("ArrayInstructionCount", &["array_local_ldst", "array_static_ldst", "array_tgsm_ldst"]),
    ("TextureNormalInstructions", &["tex_norm"]),
    ("TextureLoadInstructions", &["tex_load"]),
    ("TextureCompInstructions", &["tex_cmp"]),
    ("TextureBiasInstructions", &["tex_bias"]),
    ("TextureGradientInstructions", &["tex_grad"]),
    ("FloatInstructionCount", &["floats"]),
    ("IntInstructionCount", &["ints"]),
    ("UintInstructionCount", &["uints"]),
    ("CutInstructionCount", &["gs_cut"]),
    ("EmitInstructionCount", &["gs_emit"]),
    ("cBarrierInstructions", &["barrier"]),
    ("cInterlockedInstructions", &["atomic"]),
    ("cTextureStoreInstructions", &["tex_store"]),
];
pub(super) const COUNTERS: &str = "dx.counters";

pub(crate) fn read_shader(program: Program) -> Result<(Module, Shader)> {
    let module = bitcode::read(program.bitcode, program.bitcode_offset)?;
    Shader::read(&module).map(|shader| (module, shader))
}

impl Container {
    /// What Direct3D's reflection tells of this shader or library, whichever compiler made it.
    ///
    /// One that was stripped has its bindings and signatures, without names and layouts.
    ///
    /// ```no_run
    /// let container = dxil_lowering::Container::read(&std::fs::read("shader.dxo")?)?;
    /// for buffer in container.reflection()?.buffers {
    ///     for variable in buffer.variables {
    ///         println!("{}.{} is at byte {}", buffer.name, variable.name, variable.offset);
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The container holds no DXIL, or is damaged.
    pub fn reflection(&self) -> Result<Reflection> {
        let program = match self.reflection_program() {
            Some(program) => program,
            None => self.program().or_else(|error| self.debug_program().or(Err(error)))?,
        };
        let (module, shader) = read_shader(program)?;
        Reflection::of(&module, &shader, self.part(b"RDAT"), &TABLE)
    }

    /// The module in `STAT`. In a container of Shader Model 5, that part holds something else.
    pub(crate) fn reflection_program(&self) -> Option<Program<'_>> {
        Program::read(self.part(b"STAT")?).ok()
    }
}

impl Reflection {
    pub(crate) fn of(
        module: &Module,
        shader: &Shader,
        runtime_data: Option<Part>,
        table: &Table,
    ) -> Result<Self> {
        let reader = TypeReader::new(module, shader);
        let buffers = buffers(&reader, shader, table)?;
        let functions = runtime_data.map(|part| functions(part, module, shader, &buffers));
        let bindings = shader.resources.iter().map(|(_, resource)| reader.binding(resource));

        let metadata = &module.metadata;
        let ident = metadata.list("llvm.ident").first().and_then(|&node| metadata.item(node, 0));
        let entry = shader.only_entry();
        let [inputs, outputs, patch_constants] = signatures(module, shader, table);
        Ok(Self {
            target: shader.target,
            creator: ident.and_then(|node| metadata.as_str(node)).map(str::to_owned),
            required_features: required_features(shader.flags.features(table), shader.flags),
            threads: entry.map_or([0; 3], |entry| entry.properties.threads),
            primitives: entry.map(primitives).unwrap_or_default(),
            inputs,
            outputs,
            patch_constants,
            bindings: bindings.collect::<Result<_>>()?,
            functions: functions.transpose()?.unwrap_or_default(),
            buffers: buffers.into_iter().map(|(_, buffer)| buffer).collect(),
            counts: counts(module)?,
        })
    }
}

fn buffers(
    reader: &TypeReader,
    shader: &Shader,
    table: &Table,
) -> Result<Vec<(ResourceId, Buffer)>> {
    let mut buffers = Vec::new();
    for class in [ResourceClass::CBuffer, ResourceClass::Uav, ResourceClass::Srv] {
        for (index, resource) in (0..).zip(shader.resources.of(class)) {
            let buffer = reader.buffer(resource).transpose()?;
            buffers.extend(buffer.map(|buffer| (ResourceId { class, index }, buffer)));
        }
    }

    // Only the code tells what is used, until this version.
    if !shader.validator_from(5) {
        let mut reads = constant_reads(reader.module, shader, table);
        let constants = buffers.iter_mut().filter(|(id, _)| id.class == ResourceClass::CBuffer);
        for (id, Buffer { variables, .. }) in constants {
            let offsets =
                Vec::from_iter(variables.iter().map(|it| (it.size > 0).then_some(it.offset)));
            let touched = reads.remove(id).unwrap_or_default().touched(&offsets);
            variables.iter_mut().zip(touched).for_each(|(it, is_used)| it.is_used = is_used);
        }
    }
    Ok(buffers)
}

fn functions(
    runtime_data: Part,
    module: &Module,
    shader: &Shader,
    buffers: &[(ResourceId, Buffer)],
) -> Result<Vec<Function>> {
    /// That a function takes derivatives, which is no feature of a device.
    const DERIVATIVES: u64 = 1 << 40;
    let resources = Vec::from_iter(shader.resources.iter());
    let buffer_of: FxHashMap<ResourceId, usize> = buffers.iter().map(|it| it.0).zip(0..).collect();
    let entries = shader.entries_by_function();

    let mut functions = Vec::new();
    for record in read_functions(runtime_data)? {
        let name = unmangled(&record.symbol).to_owned();
        let mut used_buffers = Vec::new();
        for &position in &record.resources {
            let (id, resource) = resources.get(position).ok_or_else(|| {
                Error::new(format!("RDAT says that `{name}` uses a resource that is not declared"))
            })?;
            // Direct3D looks a layout up by name, and so misses that of an array.
            let buffer = buffer_of.get(id).filter(|&&at| buffers[at].1.name == resource.name);
            used_buffers.extend(buffer);
        }
        let entry = module.find_function(&record.symbol).and_then(|id| entries.get(&id));
        let flags = entry.map(|entry| own_flags(module, entry)).unwrap_or_default();
        functions.push(Function {
            name,
            symbol: record.symbol,
            stage: entry.map_or(Stage::Library, |entry| entry.stage),
            required_features: required_features(record.features & !DERIVATIVES, flags),
            buffers: used_buffers,
            bindings: record.resources,
        });
    }
    functions.sort_by(|one, other| one.symbol.cmp(&other.symbol));
    Ok(functions)
}

/// Those that an entry of a library states for itself.
fn own_flags(module: &Module, entry: &Entry) -> ShaderFlags {
    let stated = entry.properties.listed.iter().find(|&&(tag, _)| tag == tag::FLAGS);
    let bits = stated.and_then(|&(_, node)| module.node_int(node?));
    ShaderFlags::from_bits_retain(bits.unwrap_or(0))
}

/// Direct3D's bits are the container's, but for one.
fn required_features(features: u64, flags: ShaderFlags) -> u64 {
    const EARLY_DEPTH_STENCIL: u64 = 2;
    let is_early = flags.contains(ShaderFlags::EARLY_DEPTH_STENCIL);
    features & !EARLY_DEPTH_STENCIL | if is_early { EARLY_DEPTH_STENCIL } else { 0 }
}

fn primitives(entry: &Entry) -> Primitives {
    /// The `D3D_PRIMITIVE` before that of a patch with one control point.
    const BEFORE_PATCHES: u32 = 7;
    let geometry = &entry.properties.geometry;
    let patch = &entry.properties.tessellation;
    let is_hull = entry.stage == Stage::Hull;
    Primitives {
        input_primitive: match is_hull {
            true => BEFORE_PATCHES.saturating_add(patch.input_control_points),
            false => geometry.input_primitive,
        },
        output_topology: geometry.output_topology,
        max_output_vertices: geometry.max_vertices,
        instances: geometry.instances,
        control_points: match is_hull {
            true => patch.output_control_points,
            false => patch.input_control_points,
        },
        domain: patch.domain,
        partitioning: patch.partitioning,
        output_primitive: patch.output_primitive,
    }
}

fn signatures(module: &Module, shader: &Shader, table: &Table) -> [Vec<Parameter>; 3] {
    let states_use = shader.validator_from(5);
    let derived = with_usage_masks(module, shader, table);
    let Some(entry) = derived.only_entry() else {
        return Default::default();
    };
    let domain = entry.properties.tessellation.domain;
    let rows = |element| parameters(element, domain, states_use);
    entry.signatures.all().map(|elements| elements.iter().flat_map(rows).collect())
}

fn parameters(element: &Element, domain: u32, states_use: bool) -> impl Iterator<Item = Parameter> {
    use ComponentType::*;
    let mask = element.register_mask();
    // Direct3D takes a domain shader's patch constants for outputs.
    let is_input = element.point.is_input() && element.point != SignaturePoint::PatchIn;
    // Where the metadata has no masks, it only tells whether an element is used at all.
    let read_write_mask = match (is_input, element.used_register_mask()) {
        (true, used) if states_use || used == 0 => used,
        (false, used) if states_use => !used & 0xf,
        (false, 1..) => !mask & 0xf,
        _ => mask,
    };
    // It takes both factors of a line for the detail, which is the second.
    let system_value = SystemValue::from_repr(system_value(element.kind, domain, 1) as usize);
    let first = Parameter {
        semantic_name: match element.kind {
            SemanticKind::Arbitrary => element.name.clone(),
            _ => element.canonical_name().to_ascii_uppercase(),
        },
        semantic_index: 0,
        register: element.start.map_or(u32::MAX, |start| start.row),
        system_value: system_value.unwrap_or(SystemValue::Undefined),
        component_type: match element.component {
            F16 | F32 => RegisterType::Float32,
            I1 | U16 | U32 => RegisterType::Uint32,
            I16 | I32 => RegisterType::Sint32,
            _ => RegisterType::Unknown,
        },
        mask,
        read_write_mask,
        stream: element.stream,
        min_precision: match element.component {
            F16 => MinPrecision::Float16,
            I16 => MinPrecision::Sint16,
            U16 => MinPrecision::Uint16,
            _ => MinPrecision::Default,
        },
    };
    (0..).zip(&element.indices).map(move |(row, &semantic_index)| Parameter {
        semantic_index,
        register: first.register.wrapping_add(row),
        ..first.clone()
    })
}

fn counts(module: &Module) -> Result<Vec<(&'static str, u32)>> {
    let reading = Reading::new(module);
    let Some(items) = reading.optional(COUNTERS, |node| node.items())? else {
        return Ok(Vec::new());
    };
    let pairs = items.as_chunks().0.iter().map(|[name, count]| Ok((name.string()?, count.u32()?)));
    let stated = pairs.collect::<Result<FxHashMap<_, _>>>()?;
    let sum = |terms: &[&str]| {
        terms.iter().filter_map(|&term| stated.get(term).copied()).fold(0, u32::wrapping_add)
    };
    Ok(COUNTS.into_iter().map(|(name, terms)| (name, sum(terms))).collect())
}
