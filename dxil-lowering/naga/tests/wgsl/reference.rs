//! What wgpu does without us: its layout of a pipeline, naga's HLSL writer, and DXC.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use dxil_naga::{Options, Source, naga};
use naga::back::hlsl::{self, BindTarget, ExternalTextureBindTarget, SamplerIndexBufferKey};
use naga::back::pipeline_constants::process_overrides;
use naga::back::{PipelineConstants, TaskDispatchLimits};
use naga::{AddressSpace, ArraySize, ImageClass, Module, StorageAccess, TypeInner};

/// The options that wgpu-hal makes for a layout with all the resources that an entry point uses.
pub fn wgpu_options(source: &Source, entry: usize) -> hlsl::Options {
    let module = source.module();
    let uses = source.info().get_entry_point(entry);
    let mut options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V6_8,
        fake_missing_bindings: false,
        task_dispatch_limits: Some(TaskDispatchLimits {
            max_mesh_workgroups_per_dim: 65535,
            max_mesh_workgroups_total: 1 << 22,
        }),
        ..Default::default()
    };
    options.sampler_heap_target.comparison_samplers =
        BindTarget { register: 2048, ..Default::default() };

    let globals = module.global_variables.iter();
    let used = globals.filter(|&(handle, _)| !uses[handle].is_empty());
    let bound: BTreeMap<_, _> = used.filter_map(|(_, it)| Some((it.binding?, it))).collect();
    let has_immediates =
        module.global_variables.iter().any(|(_, it)| it.space == AddressSpace::Immediate);
    options.immediates_target = has_immediates.then(BindTarget::default);

    let mut next = BTreeMap::from([(('b', 0), u32::from(has_immediates))]);
    let mut take = |letter: char, group: u32, count: u32| {
        let register = next.entry((letter, if letter == 's' { group } else { 0 })).or_default();
        *register += count;
        let space = u8::from(letter == 'b' && has_immediates);
        BindTarget { register: *register - count, space, ..Default::default() }
    };
    for (&binding, global) in &bound {
        let (inner, length) = match module.types[global.ty].inner {
            TypeInner::BindingArray { base, size: ArraySize::Constant(length) } => {
                (&module.types[base].inner, Some(length.get()))
            }
            TypeInner::BindingArray { base, .. } => (&module.types[base].inner, Some(16)),
            ref inner => (inner, None),
        };
        let letter = match (global.space, inner) {
            (_, TypeInner::Image { class: ImageClass::External, .. }) => {
                let planes = [(); 3].map(|()| take('t', 0, 1));
                let targets = ExternalTextureBindTarget { planes, params: take('b', 0, 1) };
                options.external_texture_binding_map.insert(binding, targets);
                continue;
            }
            (_, TypeInner::Sampler { .. }) => 's',
            (_, TypeInner::Image { class: ImageClass::Storage { .. }, .. }) => 'u',
            (AddressSpace::Storage { access }, _) if access.contains(StorageAccess::STORE) => 'u',
            (AddressSpace::Uniform, _) => 'b',
            _ => 't',
        };
        let target = take(letter, binding.group, length.unwrap_or(1));
        options.binding_map.insert(binding, BindTarget { binding_array_size: length, ..target });
        if letter == 's' {
            let key = SamplerIndexBufferKey { group: binding.group };
            options.sampler_buffer_binding_map.entry(key).or_insert_with(|| take('t', 0, 1));
        }
    }
    options.special_constants_binding = Some(take('b', 0, 1));
    options
}

/// A value for each override that has no default.
pub fn overrides(module: &Module) -> PipelineConstants {
    let unset = module.overrides.iter().filter(|(_, it)| it.init.is_none());
    unset
        .map(|(_, it)| (it.id.map_or(it.name.clone().unwrap(), |id| id.to_string()), 2.0))
        .collect()
}

pub fn with_overrides(options: Options, module: &Module) -> Options {
    overrides(module).into_iter().fold(options, |all, (key, value)| all.set_override(key, value))
}

/// Each file of WGSL in `folder` and those within it.
pub fn sources(folder: &Path) -> Vec<(PathBuf, Source)> {
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    let read = |path: PathBuf| match path.extension() {
        Some(ending) if ending == "wgsl" => {
            let name = path.file_name().unwrap().to_str().unwrap();
            let source = Source::wgsl(name, &fs::read_to_string(&path).unwrap()).unwrap();
            vec![(path, source)]
        }
        _ if path.is_dir() => sources(&path),
        _ => Vec::new(),
    };
    paths.into_iter().flat_map(read).collect()
}

/// The HLSL of an entry point, and its name there.
pub fn hlsl(
    source: &Source,
    entry: usize,
    options: &hlsl::Options,
    fragment: Option<&str>,
) -> Result<(String, String), String> {
    let module = source.module();
    let naga::EntryPoint { stage, name, mesh_info, .. } = &module.entry_points[entry];
    if mesh_info.as_ref().is_some_and(|mesh| mesh.topology == naga::MeshOutputTopology::Points) {
        return Err("the HLSL writer has no points".into());
    }
    let fragment = fragment.map(|name| hlsl::FragmentEntryPoint::new(module, name).unwrap());
    let (module, info) =
        process_overrides(module, source.info(), Some((*stage, name)), &overrides(module)).unwrap();

    let pipeline =
        hlsl::PipelineOptions { entry_point: Some((*stage, name.clone())), multisampled: false };
    let mut text = String::new();
    let written =
        hlsl::Writer::new(&mut text, options, &pipeline).write(&module, &info, fragment.as_ref());
    let name = written.map_err(|error| error.to_string())?.entry_point_names.remove(0);
    Ok((text, name.map_err(|error| error.to_string())?))
}

pub fn profile(stage: naga::ShaderStage, model: hlsl::ShaderModel) -> String {
    format!("{}_{}", hlsl::shader_stage_to_hlsl_str(stage), model.to_str())
}

/// DXC's arguments, as wgpu gives them.
pub fn arguments(stage: naga::ShaderStage, name: &str, model: hlsl::ShaderModel) -> Vec<String> {
    let profile = profile(stage, model);
    let mut arguments = vec!["-E", name, "-T", &profile, "-HV", "2018", "-no-warnings", "-Ges"];
    arguments.extend((model >= hlsl::ShaderModel::V6_2).then_some("-enable-16bit-types"));
    arguments.into_iter().map(String::from).collect()
}
