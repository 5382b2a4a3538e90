//! The settings of a compilation.

use std::collections::BTreeMap;

use dxil_lowering::{Error, ShaderModel};
use dxil_ops::Table;
use naga::back::hlsl;

/// How `@group` and `@binding` become registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bindings {
    /// `@group(g) @binding(b)` is register b in space g, and each sampler is bound by itself.
    #[default]
    Direct,
    /// As wgpu binds a pipeline layout that has all the module's resources: registers are numbered
    /// across the groups, samplers come from its heap, and its special constants are added.
    Wgpu,
}

/// How to compile an entry point.
///
/// Those of wgpu-hal convert with `try_from`, which keeps their registers, checks and shader model.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    /// `None` if `hlsl` has the registers.
    pub(crate) bindings: Option<Bindings>,
    pub(crate) hlsl: hlsl::Options,
    pub(crate) model: Option<ShaderModel>,
    pub(crate) overrides: BTreeMap<String, f64>,
    pub(crate) lowering: dxil_lowering::Options,
    pub(crate) table: &'static Table,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            bindings: Some(Bindings::Direct),
            hlsl: hlsl::Options::default(),
            model: None,
            overrides: BTreeMap::new(),
            lowering: dxil_lowering::Options::new(),
            table: crate::TABLE,
        }
    }
}

impl Options {
    /// Direct bindings, the lowest shader model that serves, and all of WebGPU's checks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Compiles for this model, whatever the shader needs.
    pub fn shader_model(self, model: ShaderModel) -> Self {
        Self { model: Some(model), ..self }
    }

    /// Derives the registers from the module, by this scheme.
    pub fn bindings(self, bindings: Bindings) -> Self {
        Self { bindings: Some(bindings), ..self }
    }

    /// Sets the `override` that has this name or `@id`. A `bool` is 0 or 1.
    pub fn set_override(mut self, name: impl Into<String>, value: f64) -> Self {
        self.overrides.insert(name.into(), value);
        self
    }

    /// Whether workgroup variables start at zero.
    pub fn zero_workgroup_memory(mut self, zero: bool) -> Self {
        self.hlsl.zero_initialize_workgroup_memory = zero;
        self
    }

    /// Whether indices are clamped where Direct3D has no bounds of its own.
    pub fn bounds_checks(mut self, check: bool) -> Self {
        self.hlsl.restrict_indexing = check;
        self
    }

    /// Whether loops count their trips, so that no driver takes one for endless.
    pub fn loop_bounds(mut self, bound: bool) -> Self {
        self.hlsl.force_loop_bounding = bound;
        self
    }

    /// Whether ray queries ignore bad rays, and calls that come out of order.
    pub fn ray_query_checks(mut self, check: bool) -> Self {
        self.hlsl.ray_query_initialization_tracking = check;
        self
    }

    /// Whether the container also holds the module with its debug information.
    pub fn debug_info(self, debug_info: bool) -> Self {
        Self { lowering: self.lowering.debug_info(debug_info), ..self }
    }

    /// Sets all that is not about WGSL, such as validation and debug information. The target, the
    /// entry point and the table of `lowering` are not used.
    pub fn lowering(self, lowering: dxil_lowering::Options) -> Self {
        Self { lowering, ..self }
    }

    /// Uses the rules of `table`, which must be [on top of](Table::on_top_of) [`TABLE`](crate::TABLE).
    pub fn table(self, table: &'static Table) -> Self {
        Self { table, ..self }
    }
}

impl TryFrom<&hlsl::Options> for Options {
    type Error = Error;

    /// Fails for shader model 5, which has no DXIL.
    fn try_from(hlsl: &hlsl::Options) -> Result<Self, Error> {
        let model = hlsl.shader_model.to_str();
        let Some(minor) = model.strip_prefix("6_").and_then(|minor| minor.parse().ok()) else {
            let model = model.replace('_', ".");
            return Err(Error::from_message(format!("shader model {model} has no DXIL, but DXBC")));
        };
        let options = Self { bindings: None, hlsl: hlsl.clone(), ..Self::new() };
        Ok(options.shader_model(ShaderModel::new(6, minor)))
    }
}
