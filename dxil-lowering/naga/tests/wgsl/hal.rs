//! The manual's change to `load_shader`, among stand-ins with the names and types that it meets in
//! wgpu-hal 31, whose Direct3D back end only builds for Windows.

use std::borrow::Cow;
use std::sync::Arc;

use naga::ShaderStage;
use naga::back::hlsl;
use naga::back::pipeline_constants::process_overrides;

use crate::reference::wgpu_options;
use crate::support::*;

crate::tests! {
    the_manual_shows_this_code: &[],
    it_loads_a_shader_for_its_pipeline: &[],
}

pub struct NagaShader {
    module: Cow<'static, naga::Module>,
    info: naga::valid::ModuleInfo,
}

pub struct ShaderModule {
    source: ShaderModuleSource,
}

pub enum ShaderModuleSource {
    Naga(Box<NagaShader>),
    DxilPassthrough,
}

pub struct ProgrammableStage<'a> {
    module: &'a ShaderModule,
    entry_point: &'a str,
}

pub struct CompiledShader(Arc<[u8]>);

impl From<&[u8]> for CompiledShader {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }
}

pub enum PipelineError {
    Linkage(ShaderStage, String),
    /// Where hal would go on to HLSL.
    LeftToFxc,
}

mod device {
    use super::*;

    #[rustfmt::skip]
    pub fn load_shader(
        stage: &ProgrammableStage,
        naga_options: &hlsl::Options,
        naga_stage: ShaderStage,
        fragment_stage: Option<&ProgrammableStage>,
        multisampled: bool,
    ) -> Result<CompiledShader, PipelineError> {
        let stage_bit = naga_stage;
        let ShaderModuleSource::Naga(shader) = &stage.module.source else { unreachable!() };
        let entry = Some((naga_stage, stage.entry_point));
        let (module, info) = process_overrides(&shader.module, &shader.info, entry, &Default::default()).unwrap();

        // Shader model 5.1 has no DXIL, and goes on to FXC.
        if let Ok(options) = dxil_naga::Options::try_from(naga_options) {
            let mut entry = dxil_naga::EntryPoint::new(naga_stage, stage.entry_point).multisampled(multisampled);
            let fragment = fragment_stage.map(|it| (&it.module.source, it.entry_point));
            if let Some((super::ShaderModuleSource::Naga(shader), name)) = fragment {
                entry = entry.fragment(&shader.module, name);
            }
            let compiled = dxil_naga::compile(&module, &info, &entry, &options)
                .map_err(|error| crate::PipelineError::Linkage(stage_bit, error.to_string()))?;
            return Ok(compiled.container().as_bytes().into());
        }
        Err(PipelineError::LeftToFxc)
    }
}

fn the_manual_shows_this_code() {
    let manual = std::fs::read_to_string(root().join("docs/wgsl.md")).unwrap();
    let (_, rest) = manual.split_once("```rust,ignore\n").unwrap();
    let (shown, _) = rest.split_once("```").unwrap();
    let indented: String = shown.lines().map(|line| format!("        {line}\n")).collect();
    assert!(shown.contains("dxil_naga::compile") && include_str!("hal.rs").contains(&indented));
}

fn it_loads_a_shader_for_its_pipeline() {
    let source = source(
        "struct Out { @builtin(position) position: vec4f, @location(0) a: f32, @location(1) b: f32 }
         @vertex fn vertex() -> Out { return Out(vec4f(1), 2, 3); }
         @fragment fn pixel(@location(1) b: f32) -> @location(0) f32 { return b; }",
    );
    let shader =
        NagaShader { module: Cow::Owned(source.module().clone()), info: source.info().clone() };
    let module = &ShaderModule { source: ShaderModuleSource::Naga(Box::new(shader)) };
    let compiled = &ShaderModule { source: ShaderModuleSource::DxilPassthrough };
    let mut options = wgpu_options(&source, 0);
    let vertex = ProgrammableStage { module, entry_point: "vertex" };
    let load = |options: &hlsl::Options, module, entry_point| {
        let fragment = ProgrammableStage { module, entry_point };
        device::load_shader(&vertex, options, ShaderStage::Vertex, Some(&fragment), false)
    };

    for (module, fragment) in [(module, Some("pixel")), (compiled, None)] {
        let Ok(loaded) = load(&options, module, "pixel") else { panic!("it is refused") };
        assert_eq!(&*loaded.0, through_us(&source, 0, &options, fragment).unwrap().as_bytes());
    }
    let Err(PipelineError::Linkage(ShaderStage::Vertex, reason)) = load(&options, module, "other")
    else {
        panic!("it is not refused")
    };
    assert!(reason.contains("`other`"), "{reason}");

    options.shader_model = hlsl::ShaderModel::V5_1;
    assert!(matches!(load(&options, module, "pixel"), Err(PipelineError::LeftToFxc)));
}
