//! What the stages of a compile hand on to one another.

use std::borrow::Cow;

use super::registry::{Choice, Pass, Setting};
use super::seal::{Metadata, seal};
use super::{Compiled, Original};
use crate::dxil::shader::{Shader, ShaderFlags};
use crate::error::{Diagnostic, Error, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::transform::legalize::{self, Members};
use crate::validate;

/// A well-formed module, the shader that it is, and what is known of both.
pub(crate) struct Context {
    pub(super) module: Module,
    pub(super) options: Options,
    pub(super) warnings: Vec<Diagnostic>,
    /// LLVM IR is described when a pass first asks, as most passes take any module.
    pub(super) shader: Option<Shader>,
    /// The members of constant buffers, found while the code that binds the buffers is still there.
    pub(super) members: Members,
    /// Whether every pointer and handle still leads straight to its root.
    pub(super) is_traced: bool,
    /// The options of the pass that is running.
    pub(super) chosen: Vec<(&'static Setting, Choice)>,
}

impl Context {
    pub(super) fn new(mut module: Module, options: &Options) -> Self {
        module.grant_budget();
        Self {
            module,
            options: options.clone(),
            warnings: Vec::new(),
            shader: None,
            members: Members::default(),
            is_traced: false,
            chosen: Vec::new(),
        }
    }

    /// For a module whose target and entry points `shader` has. It may have resources too, whose
    /// handles the module makes itself.
    pub fn of_shader(module: Module, shader: Shader, options: &Options) -> Result<Self> {
        let mut context = Self::new(module, options);
        context.adopt(shader)?;
        Ok(context)
    }

    fn adopt(&mut self, mut shader: Shader) -> Result<()> {
        shader.choose_validator(&self.options)?;
        if !self.options.optimize && !self.module.is_dxil() {
            shader.flags |= ShaderFlags::DISABLE_OPTIMIZATIONS;
        }
        self.options.target = Some(shader.target);
        if !self.module.is_dxil() {
            self.module.triple = Some(shader.target.triple());
            self.members = Members::take(&mut self.module);
            self.is_traced = false;
        }
        self.shader = Some(shader);
        Ok(())
    }

    pub(super) fn describe(&mut self) -> Result<()> {
        match self.shader {
            Some(_) => Ok(()),
            None if self.module.is_dxil() => {
                Err(Error::new("this pass compiles LLVM IR, and the module is DXIL already"))
            }
            None => {
                let shader = legalize::describe_shader(&mut self.module, &self.options)?;
                self.adopt(shader)
            }
        }
    }

    /// The module beside its shader.
    pub(super) fn with_shader(&mut self) -> Result<(&mut Module, &mut Shader)> {
        self.describe()?;
        Ok((&mut self.module, self.shader.as_mut().expect("the module is described")))
    }

    pub(super) fn run(&mut self, passes: &[&Pass]) -> Result<()> {
        for pass in passes {
            self.is_traced &= pass.keeps_tracing;
            (pass.run)(self)?;
            check_after(pass.name, &self.module)?;
        }
        Ok(())
    }

    pub(super) fn trace_pointers(&mut self) -> Result<()> {
        // DXIL has no pointers to trace, and the new code of an edit has none either.
        if !self.module.is_dxil() && !std::mem::replace(&mut self.is_traced, true) {
            legalize::trace_pointers(&mut self.module)?;
        }
        Ok(())
    }

    pub fn warn(&mut self, warnings: Vec<Diagnostic>) {
        self.warnings.extend(warnings);
    }

    /// Derives, validates and signs. What cannot be derived is taken from `like`.
    pub fn finish(self, like: Option<Original>) -> Result<Compiled> {
        let shader = self.shader.expect("a compile describes its module");
        seal(Cow::Owned(self.module), shader, Metadata::Stale, like, &self.options, self.warnings)
    }
}

/// In debug builds, checks that a pass has left the module well formed.
pub(super) fn check_after(pass: &str, module: &Module) -> Result<()> {
    if !cfg!(debug_assertions) {
        return Ok(());
    }
    validate::structure(module)
        .map_err(|error| error.context(format!("internal error after {pass}")))
}
