//! Which entry point to compile, and what is known of its pipeline.

use dxil_lowering::{Error, Result, Stage};
use naga::{Module, ShaderStage};

/// An entry point, and what its pipeline means for it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct EntryPoint<'a> {
    pub(crate) stage: ShaderStage,
    pub(crate) name: &'a str,
    pub(crate) multisampled: bool,
    pub(crate) fragment: Option<(&'a Module, &'a str)>,
    pub(crate) file: &'a str,
    pub(crate) text: &'a str,
}

impl<'a> EntryPoint<'a> {
    /// The entry point `name` of `stage`.
    pub fn new(stage: ShaderStage, name: &'a str) -> Self {
        Self { stage, name, multisampled: false, fragment: None, file: "", text: "" }
    }

    /// Whether the pipeline draws to multisampled targets, which rules out conservative depth.
    pub fn multisampled(self, multisampled: bool) -> Self {
        Self { multisampled, ..self }
    }

    /// Names the pipeline's fragment shader. A vertex shader drops the outputs that it does not
    /// declare, so that the two signatures match.
    pub fn fragment(self, module: &'a Module, name: &'a str) -> Self {
        Self { fragment: Some((module, name)), ..self }
    }

    /// Gives the text that the module's spans point into, for errors and debug information.
    pub fn source(self, file: &'a str, text: &'a str) -> Self {
        Self { file, text, ..self }
    }

    /// Its name in the module and in the container.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The stage of its container.
    ///
    /// # Errors
    /// It is a stage of a ray-tracing pipeline.
    pub fn dxil_stage(&self) -> Result<Stage> {
        Ok(match self.stage {
            ShaderStage::Vertex => Stage::Vertex,
            ShaderStage::Fragment => Stage::Pixel,
            ShaderStage::Compute => Stage::Compute,
            ShaderStage::Task => Stage::Amplification,
            ShaderStage::Mesh => Stage::Mesh,
            _ => {
                let name = self.name;
                let message =
                    format!("`{name}` is for a ray-tracing pipeline, which is not supported");
                return Err(Error::from_message(message));
            }
        })
    }

    pub(crate) fn position_in(&self, module: &Module) -> Result<usize> {
        let Self { stage, name, .. } = *self;
        let mut all = module.entry_points.iter();
        all.position(|entry| entry.stage == stage && entry.name == name).ok_or_else(|| {
            let stage = format!("{stage:?}").to_lowercase();
            Error::from_message(format!("there is no {stage} entry point `{name}`"))
        })
    }
}
