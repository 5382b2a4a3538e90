//! The settings that lowering, compiling and assembling share.

use dxil_ops::Table;

use crate::dxil::target::Target;
use crate::error::Result;
use crate::ir::Module;

/// How to lower, compile or assemble a module.
///
/// ```
/// let options = dxil_lowering::Options::new().target("cs_6_6".parse()?).debug_info(true);
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) table: &'static Table,
    pub(crate) target: Option<Target>,
    pub(crate) entry: Option<String>,
    pub(crate) threads: Option<[u32; 3]>,
    pub(crate) validator_version: Option<(u32, u32)>,
    pub(crate) auto_binding_space: Option<u32>,
    pub(crate) debug_info: bool,
    pub(crate) reflection: bool,
    pub(crate) optimize: bool,
    pub(crate) validate: bool,
    pub(crate) allow_overlapping_bindings: bool,
    pub(crate) require_position: bool,
    pub(crate) strict: bool,
    /// Only a builder declares resources that may be unused.
    pub(crate) drop_unused_resources: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            table: &dxil_ops::TABLE,
            target: None,
            entry: None,
            threads: None,
            validator_version: None,
            auto_binding_space: None,
            debug_info: false,
            reflection: true,
            optimize: true,
            validate: true,
            allow_overlapping_bindings: false,
            require_position: false,
            strict: false,
            drop_unused_resources: false,
        }
    }
}

impl Options {
    /// The module's own target and entry point, no debug information, and a validated, signed result.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses the ops and rules of `table`, in place of the built-in table.
    pub fn table(self, table: &'static Table) -> Self {
        Self { table, ..self }
    }

    /// Lowers or compiles LLVM IR for `target`, whatever the module says. DXIL keeps its target.
    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Makes the function called `name` the entry point of LLVM IR, or names that of a new builder.
    pub fn entry(self, name: impl Into<String>) -> Self {
        Self { entry: Some(name.into()), ..self }
    }

    /// Compiles the entry point of LLVM IR as a compute shader with groups of this size.
    ///
    /// It may be an ordinary function, compiled for a CPU. Its pointers become writable raw buffers
    /// from `u0` on, and its other parameters lie in a constant buffer at `b0`.
    ///
    /// ```
    /// use dxil_lowering::{Module, Options, compile};
    ///
    /// let text = "define void @fill(ptr %out, i32 %value) {
    ///               store i32 %value, ptr %out
    ///               ret void
    ///             }";
    /// let options = Options::new().target("cs_6_0".parse()?).entry("fill").threads([64, 1, 1]);
    /// compile(Module::parse("fill.ll", text)?, &options)?;
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn threads(self, threads: [u32; 3]) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Makes the container for this version of Microsoft's validator, whatever `!dx.valver` says.
    ///
    /// Shader model 6.N needs 1.N or later. With 0.0 the container is neither validated nor signed.
    pub fn validator_version(self, major: u32, minor: u32) -> Self {
        Self { validator_version: Some((major, minor)), ..self }
    }

    /// Gives the resources that have no register one in `space`. Without this, a library leaves
    /// them to the linker, and any other shader uses space 0.
    pub fn auto_binding_space(self, space: u32) -> Self {
        Self { auto_binding_space: Some(space), ..self }
    }

    /// Whether a compiled container also holds the module with its debug information.
    pub fn debug_info(self, debug_info: bool) -> Self {
        Self { debug_info, ..self }
    }

    /// Whether a container has the names and layouts of its resources, as it does by default.
    /// A library keeps the names in any case, for linking.
    pub fn reflection(self, reflection: bool) -> Self {
        Self { reflection, ..self }
    }

    /// Whether compiling optimises, as it does by default. A shader that is not optimised also asks
    /// the driver to leave it so. An edit never optimises.
    pub fn optimize(self, optimize: bool) -> Self {
        Self { optimize, ..self }
    }

    /// Whether to validate a container. One that is not validated is not signed either.
    pub fn validate(self, validate: bool) -> Self {
        Self { validate, ..self }
    }

    /// Whether validation lets two resources share a register. Microsoft's validator does not.
    pub fn allow_overlapping_bindings(self, allow: bool) -> Self {
        Self { allow_overlapping_bindings: allow, ..self }
    }

    /// Whether validation requires that vertex shaders write `SV_Position`. DXIL itself does not.
    pub fn require_position(self, require: bool) -> Self {
        Self { require_position: require, ..self }
    }

    /// Whether validation also refuses the faults that slip past Microsoft's validator, such as
    /// a column just beyond its signature element.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    pub(crate) fn target_for(&self, module: &Module) -> Result<Target> {
        let target = self.target.map_or_else(|| module.target(), Ok)?;
        if module.is_dxil() { Ok(target) } else { target.known_to(self.table) }
    }
}
