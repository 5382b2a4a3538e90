//! From Clang's LLVM IR to a container.

use super::{assemble_with_warnings, check_form, seal};
use crate::dxil::shader::Shader;
use crate::error::{Diagnostic, Error, Result};
use crate::formats::container::Container;
use crate::ir::Module;
use crate::options::Options;
use crate::transform;
use crate::transform::debug_info;
use crate::transform::legalize::{self, Bindings, Members};
use crate::transform::lower::{self, Mode};
use crate::{limits, validate};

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
pub fn compile(mut module: Module, options: &Options) -> Result<Compiled> {
    if module.is_dxil() {
        check_compiled_for(&module, options)?;
        return assemble_with_warnings(&module, None, options);
    }
    // An empty file is a valid module, but it is what a failed compiler leaves.
    if module.triple.is_none() && module.bodies().next().is_none() {
        return Err(Error::new("the module is empty: it has no target and defines no function"));
    }
    validate::structure(&module)?;
    legalize::normalize_input(&mut module)?;
    let shader = legalize::describe_shader(&mut module, options)?;
    transform::add_tokens(&mut module, options, None)?;
    compile_shader(module, shader, options)
}

/// DXIL can only be assembled, so options that ask for another shader cannot be met.
fn check_compiled_for(module: &Module, options: &Options) -> Result<()> {
    let target = module.target()?;
    if let Some(wanted) = options.target.filter(|&wanted| wanted != target) {
        return Err(Error::new(format!("this is DXIL for {target}, and cannot become {wanted}")));
    }
    if let Some(name) = &options.entry
        && !Shader::read(module)?.entries.iter().any(|entry| entry.name == *name)
    {
        return Err(Error::new(format!("this is DXIL already, and has no entry point `{name}`")));
    }
    Ok(())
}

/// Compiles a well-formed module whose target and entry points `shader` has. It may have resources too,
/// whose handles the module makes itself.
pub(crate) fn compile_shader(
    mut module: Module,
    mut shader: Shader,
    options: &Options,
) -> Result<Compiled> {
    let options = &options.clone().target(shader.target).strict(true);
    shader.choose_validator(options)?;

    let mut warnings = Vec::new();
    module.triple = Some(shader.target.triple());
    if !options.debug_info {
        debug_info::strip(&mut module);
    } else if module.metadata.list("llvm.dbg.cu").is_empty() {
        let warning = Error::new("the module has no debug information, so the container has none");
        warnings.extend(warning.help("give Clang `-Zi` as well").into_warnings());
    }
    let members = Members::take(&mut module);
    let mut run = Runner(&mut module);
    run.step("inlining", |module| inline_all(module, &shader))?;
    run.step("tracing pointers", |module| {
        legalize::copy_parameters(module)?;
        legalize::trace_pointers(module)?;
        tidy(module, options);
        Ok(())
    })?;
    run.step("obeying tokens", |module| {
        if transform::obey_tokens(module, options)? {
            legalize::trace_pointers(module)?;
        }
        module.mark_handles_of_several_trips(options, |_| true)
    })?;
    run.step("unrolling", |module| {
        warnings.extend(unroll(module, options)?);
        legalize::prune_constructors(module);
        transform::remove_dead_globals(module);
        transform::remove_dead_instructions(module, options);
        Ok(())
    })?;
    run.step("lowering memory", |module| {
        let coherence = legalize::lower_atomics(module)?;
        legalize::flatten_variables(module, &shader)?;
        let default_space = (!shader.is_library()).then_some(0);
        let implicit_space = options.auto_binding_space.or(default_space);
        let bindings = Bindings { implicit_space, coherence };
        legalize::lower_resources(module, &members, bindings, &mut shader)
    })?;
    run.step("lowering intrinsics", |module| {
        lower::lower_with(module, options, Mode::Build).map(drop)
    })?;
    run.step("scalarising", |module| {
        tidy(module, options);
        Ok(())
    })?;
    run.step("legalising integers", |module| {
        for pass in [legalize::split_into_words, legalize::widen_integers] {
            if pass(module)? {
                tidy(module, options);
            }
        }
        transform::remove_dead_globals(module);
        Ok(())
    })?;
    run.step("hiding exit flags", |module| transform::hide_exit_flags(module, options, |_| true))?;
    run.step("changing dialect", |module| {
        legalize::hide_wild_indices(module, &shader, options.table)?;
        legalize::convert_to_dxil(module, &mut shader, options.table)
    })?;
    module.metadata.named.retain(|name, _| !["llvm.module.flags", "dx.valver"].contains(&&**name));
    if options.debug_info {
        debug_info::downgrade(&mut module);
    }
    shader.derive(&module, options.table);
    shader.write(&mut module);
    check_form(&module)?;
    seal(&module, None, options, warnings)
}

/// Leaves no call of a defined function, and no function that is not an entry point or an export.
fn inline_all(module: &mut Module, shader: &Shader) -> Result<()> {
    legalize::internalize(module, shader);
    transform::remove_dead_globals(module);
    transform::inline(module, |_, _| true)?;
    legalize::remove_hints(module);
    transform::remove_dead_globals(module);
    Ok(())
}

/// Honours the loop hints, and warns of those that it cannot.
fn unroll(module: &mut Module, options: &Options) -> Result<Vec<Diagnostic>> {
    let mut unroller = transform::Unroller::new(transform::Unrolling::BY_HINTS);
    for attempt in 1..=limits::SIMPLIFY_ROUNDS {
        let changed = unroller.run(module, options)?;
        if changed {
            tidy(module, options);
        }
        // Constant indices may let arrays become plain values now.
        legalize::trace_pointers(module)?;
        if !unroller.lacks_bounds() || (attempt > 1 && !changed) {
            break;
        }
        // A bound may be among those values, in a lane of a vector, or behind an intrinsic.
        lower::lower_with(module, options, Mode::Expansions)?;
        transform::scalarize_with_calls(module, |module, f| {
            lower::is_lane_wise(module, f, options)
        })?;
        tidy(module, options);
    }
    unroller.finish(module)
}

fn tidy(module: &mut Module, options: &Options) {
    transform::simplify(module, options);
    transform::remove_dead_instructions(module, options);
}

struct Runner<'a>(&'a mut Module);

impl Runner<'_> {
    fn step(&mut self, name: &str, step: impl FnOnce(&mut Module) -> Result<()>) -> Result<()> {
        step(self.0)?;
        if cfg!(debug_assertions) {
            validate::structure(self.0)
                .map_err(|error| error.context(format!("internal error after {name}")))?;
        }
        Ok(())
    }
}
