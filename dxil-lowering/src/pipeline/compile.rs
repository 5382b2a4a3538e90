//! From Clang's LLVM IR to a container.

use super::optimize::OPTIMIZE;
use super::registry::{
    ADD_TOKENS, DCE, GLOBAL_DCE, HIDE_EXIT_FLAGS, MEM2REG, NUMBER_ARMS, SIMPLIFY, STRUCTURIZE_FLOW,
    VERIFY_NESTING,
};
use super::steps::*;
use super::{Context, assemble_with_warnings};
use crate::dxil::shader::Shader;
use crate::error::{Diagnostic, Error, Result};
use crate::formats::container::Container;
use crate::ir::Module;
use crate::options::Options;
use crate::transform::legalize::{has_odd_integers, separate_patch_globals};
use crate::validate;

/// What [`compile`] gives.
#[derive(Debug)]
pub struct Compiled {
    container: Container,
    warnings: Vec<Diagnostic>,
}

impl Compiled {
    pub(crate) fn new(container: Container, warnings: Vec<Diagnostic>) -> Self {
        Self { container, warnings }
    }

    /// The shader.
    pub fn container(&self) -> &Container {
        &self.container
    }

    /// The shader, without the warnings.
    pub fn into_container(self) -> Container {
        self.container
    }

    /// What may not be as its author meant it, though the shader is valid.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// Compiles a compute shader or a library from LLVM 22's IR to a validated, signed container.
///
/// A module that is DXIL already is just assembled. This starts no process, and the same input
/// gives the same bytes.
///
/// ```
/// use dxil_lowering::{Module, Options, compile};
///
/// let text = r#"
///     target triple = "dxil-pc-shadermodel6.0-compute"
///     define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {
///       %out = call target("dx.TypedBuffer", i32, 1, 0, 0)
///           @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
///       %id = call i32 @llvm.dx.thread.id(i32 0)
///       %bits = call i32 @llvm.ctpop.i32(i32 %id)
///       call void @llvm.dx.resource.store.typedbuffer(
///           target("dx.TypedBuffer", i32, 1, 0, 0) %out, i32 %id, i32 %bits)
///       ret void
///     }
/// "#;
/// let compiled = compile(Module::parse("bits.ll", text)?, &Options::new())?;
/// assert!(compiled.container().as_bytes().starts_with(b"DXBC"));
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
///
/// # Errors
/// The module is not well formed, holds something that DXIL cannot express, or is not a valid shader.
pub fn compile(module: Module, options: &Options) -> Result<Compiled> {
    if module.is_dxil() {
        check_compiled_for(&module, options)?;
        return assemble_with_warnings(&module, None, options);
    }
    // An empty file is a valid module, but it is what a failed compiler leaves.
    if module.triple.is_none() && module.bodies().next().is_none() {
        return Err(Error::new("the module is empty: it has no target and defines no function"));
    }
    validate::structure(&module)?;

    let mut context = Context::new(module, options);
    context.run(&[&MAKE_KERNEL, &NORMALIZE_INPUT, &ADD_TOKENS])?;
    context.compile()
}

/// DXIL can only be assembled, so options that ask for another shader cannot be met.
fn check_compiled_for(module: &Module, options: &Options) -> Result<()> {
    let target = module.target()?;
    if let Some(wanted) = options.target.filter(|&wanted| wanted != target) {
        return Err(Error::new(format!("this is DXIL for {target}, and cannot become {wanted}")));
    }
    if options.threads.is_some() {
        return Err(Error::new("this is DXIL already, and keeps its thread-group size"));
    }
    if let Some(name) = &options.entry
        && !Shader::read(module)?.entries.iter().any(|entry| entry.name == *name)
    {
        return Err(Error::new(format!("this is DXIL already, and has no entry point `{name}`")));
    }
    Ok(())
}

impl Context {
    /// Takes LLVM IR whose wave ops have their tokens.
    pub fn compile(mut self) -> Result<Compiled> {
        self.options.strict = true;
        self.run(&[
            &INLINE_ALL,
            &LOWER_POINTER_CALLS,
            &LINK_PARAMETERS,
            &NUMBER_POINTERS,
            &TRACE_POINTERS,
            &SIMPLIFY,
            &DCE,
            &KEEP_LANES,
            &UNROLL_BY_HINTS,
            &LOWER_MEMORY,
            &LOWER_INTRINSICS,
        ])?;
        // The search for narrow 64-bit counters knows their forms from before the optimiser.
        let has_odd_integers = has_odd_integers(&self.module);
        if has_odd_integers || !self.options.optimize {
            self.run(&[&SIMPLIFY, &DCE])?;
        }
        if has_odd_integers {
            self.run(&[&LEGALIZE_INTEGERS])?;
        }
        if self.options.optimize {
            self.run(&[&OPTIMIZE])?;
        }
        self.run(&[&GLOBAL_DCE, &STRUCTURIZE_FLOW, &HIDE_EXIT_FLAGS, &NUMBER_ARMS, &END_SHADERS])?;
        if self.options.drop_unused_resources {
            self.run(&[&DROP_UNUSED_RESOURCES])?;
        }
        self.run(&[&CHANGE_DIALECT])?;
        if cfg!(debug_assertions) {
            self.run(&[&VERIFY_NESTING])?;
        }
        self.finish(None)
    }

    /// Runs on the new code of an edit those passes that it needs. The old code is out of their scope.
    pub fn compile_new_code(&mut self) -> Result<()> {
        self.run(&[&INLINE_ALL])?;
        let (module, shader) = self.with_shader()?;
        separate_patch_globals(module, shader)?;
        self.run(&[
            &MEM2REG,
            &KEEP_LANES,
            &UNROLL_BY_HINTS,
            &LOWER_INTRINSICS,
            &DCE,
            &GLOBAL_DCE,
            &STRUCTURIZE_FLOW,
            &HIDE_EXIT_FLAGS,
            &NUMBER_ARMS,
            &CHANGE_DIALECT,
        ])
    }
}
