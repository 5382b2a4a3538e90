//! Lowering on its own: intrinsics go, and the module otherwise stays LLVM 22 IR as it was written.

use crate::dxil::shader::{NEWEST_VERSION, Resources, Shader};
use crate::error::{Diagnostic, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::transform::legalize::{self, Bindings, Members};
use crate::transform::lower::{Calls, Mode, doubt_imports, has_calls, lower_calls, lower_with};
use crate::{transform, validate};

impl Module {
    /// Replaces calls to intrinsics by `dx.op` calls, and splits vector instructions into scalar
    /// ones. The result is still LLVM 22 IR. Gives the warnings.
    ///
    /// Resources become handles and `!dx.resources`. To trace them, a module that has any gets its
    /// scalar variables turned into values, and its functions that pass pointers or handles inlined.
    ///
    /// An intrinsic that the table lacks, or that has no op at its type or on the target, is an
    /// error. The module is then lowered in part.
    ///
    /// ```
    /// use dxil_lowering::{Module, Options};
    ///
    /// let text = "
    ///     define half @f(half %a) {
    ///       %r = tail call half @llvm.ceil.f16(half %a)
    ///       ret half %r
    ///     }";
    /// let mut module = Module::parse("f.ll", text)?;
    /// module.lower(&Options::new())?;
    /// assert!(module.to_string().contains("%r = tail call half @dx.op.unary.f16(i32 28, half %a)"));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn lower(&mut self, options: &Options) -> Result<Vec<Diagnostic>> {
        validate::structure(self)?;
        self.grant_budget();
        if let Some(target) = options.target.filter(|_| !self.is_dxil()) {
            self.triple = Some(target.triple());
        }
        let mut warnings = lower_all(self, options, Mode::Full)?;
        let is_library = options.target_for(self)?.is_library();
        warnings.extend(doubt_imports(self, options.table, is_library)?);
        Ok(warnings)
    }
}

/// Lowers the intrinsics of resources and memory, which need the whole module, and then the table's.
pub(super) fn lower_all(
    module: &mut Module,
    options: &Options,
    mode: Mode,
) -> Result<Vec<Diagnostic>> {
    let has_new_exits = transform::obey_tokens(module, options)?;
    if legalize::uses_resources(module) || has_calls(module, options, Calls::WithHandles) {
        lower_resources(module, options, mode)?;
    }
    if has_new_exits {
        transform::hide_exit_flags(module, options)?;
    }
    legalize::lower_block_moves(module)?;
    let warnings = lower_with(module, options, mode)?;
    if mode == Mode::Ops {
        module.repeat_op_attributes(options.table);
    }
    Ok(warnings)
}

fn lower_resources(module: &mut Module, options: &Options, mode: Mode) -> Result<()> {
    let mut shader = Shader::new(options.target_for(module)?, NEWEST_VERSION);
    shader.resources = Resources::read(module)?;
    // LLVM keeps such an access as it is. With the flag, it still moves 16 bits in a later compile.
    if shader.target.has_model(2) && legalize::moves_16_bits(module, options.table) {
        module.prefer_native_16_bits();
    }
    legalize::normalize_input(module)?;
    let members = Members::take(module);
    legalize::inline_reference_passing(module)?;
    legalize::remove_hints(module);
    lower_calls(module, options, mode, Calls::WithPointers)?;
    legalize::trace_pointers(module)?;
    module.mark_handles_of_several_trips(options)?;
    lower_calls(module, options, mode, Calls::WithHandles)?;
    let coherence = legalize::lower_atomics(module)?;
    let implicit_space = options.auto_binding_space.or(Some(0));
    legalize::lower_resources(
        module,
        &members,
        Bindings { implicit_space, coherence, table: options.table },
        &mut shader,
    )?;
    transform::remove_dead_globals(module);
    legalize::declare_resources(module, &mut shader.resources);
    shader.write_resources(module);
    Ok(())
}
