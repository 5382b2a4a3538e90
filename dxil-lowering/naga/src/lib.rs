//! Compiles WGSL, or any validated module of [`naga`], to a signed DXIL container. It needs no DXC.
//!
//! ```
//! # #[cfg(feature = "wgsl")] {
//! use dxil_naga::{Options, Source};
//!
//! let text = "@group(0) @binding(0) var<storage, read_write> angles: array<f32>;
//!             @compute @workgroup_size(64)
//!             fn main(@builtin(global_invocation_id) id: vec3u) {
//!                 angles[id.x] = cos(angles[id.x]);
//!             }";
//! let compiled = Source::wgsl("cos.wgsl", text)?.compile("main", &Options::new())?;
//! assert!(compiled.container().as_bytes().starts_with(b"DXBC"));
//! # }
//! # Ok::<(), dxil_naga::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | compile WGSL, GLSL or SPIR-V | [`Source`] |
//! | do that in a build script | [`build`] |
//! | compile a module that you hold, as wgpu does | [`compile`], with [`Options::try_from`] |
//!
//! The features `wgsl`, which is on by default, `glsl` and `spirv` each add one of naga's front ends.

#[cfg(feature = "wgsl")]
mod alignment;
mod bindings;
mod entry_point;
mod options;
mod overrides;
mod script;
mod source;
mod stack;
mod translate;

pub use dxil_lowering;
use dxil_lowering::{Builder, Target};
pub use dxil_lowering::{Compiled, Error, Result, ShaderModel};
pub use entry_point::EntryPoint;
pub use naga;
use naga::Module;
use naga::valid::ModuleInfo;
pub use options::{Bindings, Options};
pub use script::build;
pub use source::{Language, Source};

use bindings::Layout;

#[allow(dead_code, reason = "the macro also names each op")]
mod rules {
    dxil_ops::table!("src/builtins.ron");
}

/// The built-in table, and a rule named `llvm.wgsl.*` for each of WGSL's built-in functions.
pub static TABLE: &dxil_ops::Table = &rules::TABLE;

/// Compiles one entry point of `module` to a validated, signed container. `info` is what naga's
/// validator made of that module.
///
/// # Errors
/// The module lacks the entry point, an override has no value, a resource has no register, or the
/// shader needs what Direct3D 12 or the chosen shader model lacks.
pub fn compile(
    module: &Module,
    info: &ModuleInfo,
    entry: &EntryPoint,
    options: &Options,
) -> Result<Compiled> {
    // Resolving overrides drops the resources of other entry points, which must keep their registers.
    let layout = Layout::new(module, info.get_entry_point(entry.position_in(module)?), options)?;
    let (module, info) = overrides::resolve(module, info, entry, options)?;

    let stage = entry.dxil_stage()?;
    let lowering = options.lowering.clone().table(options.table).entry(entry.name);
    let mut model = options.model.unwrap_or(ShaderModel::new(6, 0));
    loop {
        // Only the code tells which model it needs, and nearly all needs the first.
        let builder = Builder::with_options(Target::new(stage, model), &lowering);
        let needed = translate::translate(&builder, &module, &info, entry, &layout)?;
        if options.model.is_some() || needed <= model {
            return builder.compile();
        }
        model = needed;
    }
}

#[cfg(all(doctest, feature = "wgsl"))]
#[doc = include_str!("../../../docs/wgsl.md")]
struct Manual;
