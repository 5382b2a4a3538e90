//! What Clang's attributes and metadata say about a module as a shader.

use crate::dxil::shader::{Entry, Resources, Shader, ShaderFlags, WaveSize, dxil_version_of};
use crate::dxil::target::{Stage, Target};
use crate::error::{Error, Result, closest};
use crate::formats::container::root_signature::RootSignature;
use crate::ir::{FunctionId, Module};
use crate::options::Options;

pub(crate) const STAGE: &str = "hlsl.shader";
pub(crate) const THREADS: &str = "hlsl.numthreads";

/// The validator that Clang 22 compiles for, unless the shader model needs a later one.
const DEFAULT_VALIDATOR: (u32, u32) = (1, 8);

const MODULE_FLAGS: [(&str, ShaderFlags); 4] = [
    ("dx.nativelowprec", ShaderFlags::NATIVE_LOW_PRECISION),
    ("dx.allresourcesbound", ShaderFlags::ALL_RESOURCES_BOUND),
    ("dx.disable_optimizations", ShaderFlags::DISABLE_OPTIMIZATIONS),
    ("dx.resmayalias", ShaderFlags::RESOURCES_MAY_NOT_ALIAS),
];

pub(crate) fn is_entry(module: &Module, function: FunctionId) -> bool {
    module.has_attribute(function, STAGE)
}

/// The shader that `module` is, with the resources that are lowered already.
pub(crate) fn describe_shader(module: &mut Module, options: &Options) -> Result<Shader> {
    let mut target = options.target_for(module)?;
    let functions = entry_functions(module, options, target)?;
    if options.target.is_none() && options.entry.is_some() && target.is_library() {
        target.stage = stage_of(module, functions[0], target);
    }
    let mut shader = Shader::new(target, validator(module, target));
    shader.resources = lowered_resources(module, target)?;
    shader.flags = MODULE_FLAGS
        .into_iter()
        .filter(|(name, _)| module.is_flag_set(name))
        .map(|(_, flag)| flag)
        .collect();
    shader.flags.toggle(ShaderFlags::RESOURCES_MAY_NOT_ALIAS);
    if !functions.is_empty()
        && functions.iter().all(|&function| module.has_attribute(function, "optnone"))
    {
        shader.flags |= ShaderFlags::DISABLE_OPTIMIZATIONS;
    }
    if shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION) && !target.has_model(2) {
        return Err(Error::new(format!(
            "native 16-bit types need shader model 6.2, and the target is {target}"
        )));
    }
    Error::gather(functions.into_iter().map(|function| {
        let entry = describe_entry(module, function, target);
        shader.entries.push(entry.map_err(|error| {
            error.at(module.source.as_ref(), module.functions[function].header.span)
        })?);
        Ok(())
    }))?;
    let signatures: rustc_hash::FxHashMap<_, _> =
        RootSignature::take_from(module)?.into_iter().collect();
    for entry in &mut shader.entries {
        if let Some(signature) = entry.function.and_then(|function| signatures.get(&function)) {
            *if target.is_library() {
                &mut entry.properties.root_signature
            } else {
                &mut shader.root_signature
            } = signature.write();
        }
    }
    Ok(shader)
}

fn lowered_resources(module: &Module, target: Target) -> Result<Resources> {
    let mut resources = Resources::read(module)?;
    for id in resources.iter().map(|(id, _)| id).collect::<Vec<_>>() {
        if target.is_library() {
            return Err(Error::new("the resources of this library are lowered already")
                .help("build the IR that `dxil lower` was given"));
        }
        resources[id].symbol = None;
    }
    Ok(resources)
}

fn validator(module: &Module, target: Target) -> (u32, u32) {
    let stated = module.metadata.list("dx.valver").first().and_then(|&node| {
        let number = |position: usize| {
            module.node_int(module.metadata.item(node, position)?)?.try_into().ok()
        };
        number(0).zip(number(1))
    });
    // Clang states 1.8 for every model, but no validator knows a model newer than itself.
    stated.unwrap_or(DEFAULT_VALIDATOR).max(dxil_version_of(target))
}

pub(crate) fn entry_functions(
    module: &Module,
    options: &Options,
    target: Target,
) -> Result<Vec<FunctionId>> {
    let marked: Vec<FunctionId> =
        module.bodies().map(|(id, _)| id).filter(|&id| is_entry(module, id)).collect();
    let names = || marked.iter().map(|&id| module.function_name(id));
    let defined =
        |name: &str| module.find_function(name).filter(|&id| module.functions[id].body.is_some());
    match (&options.entry, &marked[..]) {
        (Some(_), _) if options.target.is_some_and(Target::is_library) => Ok(marked),
        (Some(name), _) => defined(name).map(|id| vec![id]).ok_or_else(|| {
            let error = Error::new(format!("the module defines no function `{name}`"));
            match closest(name, names()).or(names().next()) {
                Some(entry) => error.help(format!("it has the entry point `{entry}`")),
                None => {
                    let defined = module.bodies().map(|(id, _)| module.function_name(id));
                    error.help(match closest(name, defined) {
                        Some(near) => format!("did you mean `{near}`?"),
                        None => "a kernel is not `static` in C, and is `no_mangle` in Rust".into(),
                    })
                }
            }
        }),
        (None, [_]) => Ok(marked),
        (None, _) if target.is_library() => Ok(marked),
        (None, _) => defined("main").map(|id| vec![id]).ok_or_else(|| {
            let found: Vec<&str> = names().take(10).collect();
            Error::new(format!(
                "a {target} shader needs one entry point, and the module has {}: [{}]",
                marked.len(),
                found.join(", ")
            ))
            .help(format!("name one with `-E`, or give one function the attribute \"{STAGE}\""))
        }),
    }
}

fn stage_of(module: &Module, function: FunctionId, target: Target) -> Stage {
    let unmarked = if target.is_library() { Stage::Compute } else { target.stage };
    module.attribute_text(function, STAGE).and_then(Target::stage_named).unwrap_or(unmarked)
}

fn describe_entry(module: &Module, function: FunctionId, target: Target) -> Result<Entry> {
    let name = module.function_name(function);
    let stage = stage_of(module, function, target);
    // It has no parameters, and so has lost nothing.
    if stage == Stage::RayGeneration && target.is_library() {
        return Ok(Entry::new(Some(function), name, stage));
    }
    if stage != Stage::Compute {
        let stage = stage.name();
        return Err(Error::new(format!("`{name}` is a {stage} shader, and Clang 22's IR has lost the semantics of its inputs and outputs"))
            .help("no signature can be made without them: only compute shaders and libraries can be built from LLVM IR"));
    }
    if !target.is_library() && target.stage != stage {
        return Err(Error::new(format!(
            "`{name}` is a compute shader, and the target is {target}"
        )));
    }
    let three_numbers = |attribute: &str| {
        let parse = |text: &str| {
            let numbers: Option<Vec<u32>> =
                text.split(',').map(|number| number.trim().parse().ok()).collect();
            numbers.and_then(|numbers| <[u32; 3]>::try_from(numbers).ok()).ok_or_else(|| {
                Error::new(format!(
                    "\"{attribute}\" of `{name}` must be three numbers with commas, not \"{text}\""
                ))
            })
        };
        module.attribute_text(function, attribute).map(parse).transpose()
    };
    let mut entry = Entry::new(Some(function), name, stage);
    entry.properties.threads = three_numbers(THREADS)?.ok_or_else(|| {
        Error::new(format!("the compute shader `{name}` has no thread-group size"))
            .help(format!("give `--threads 64`, or add the attribute \"{THREADS}\"=\"8,8,1\""))
    })?;
    entry.properties.wave_size =
        three_numbers("hlsl.wavesize")?.map(|[min, max, preferred]| match max == min {
            true => WaveSize { min, ..WaveSize::default() },
            false => WaveSize { min, max, preferred },
        });
    if entry.properties.wave_size.is_some_and(|size| size.max != 0) && !target.has_model(8) {
        return Err(Error::new(format!(
            "a range of wave sizes needs shader model 6.8, and the target is {target}"
        )));
    }
    Ok(entry)
}
