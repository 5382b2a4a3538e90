//! What a shader is compiled for: its stage and its shader model.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use dxil_ops::Table;
pub use dxil_ops::{ShaderModel, Stage};

use crate::error::{Error, Result};
use crate::ir::Module;

/// The stages that are a target of their own, with their prefix in a profile and their first shader
/// model 6.x. The others exist only inside libraries.
const PROFILES: [(Stage, &str, u8); 9] = [
    (Stage::Pixel, "ps", 0),
    (Stage::Vertex, "vs", 0),
    (Stage::Geometry, "gs", 0),
    (Stage::Hull, "hs", 0),
    (Stage::Domain, "ds", 0),
    (Stage::Compute, "cs", 0),
    (Stage::Library, "lib", 1),
    (Stage::Mesh, "ms", 5),
    (Stage::Amplification, "as", 5),
];

/// What `shadermodel6.x` stands for: the newest that is no preview.
const NEWEST_RELEASED: ShaderModel = ShaderModel::new(6, 9);

/// A stage and a shader model, spelt as a profile.
///
/// ```
/// use dxil_lowering::{ShaderModel, Stage, Target};
///
/// let target: Target = "cs_6_6".parse()?;
/// assert_eq!(target, Target::new(Stage::Compute, ShaderModel::new(6, 6)));
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub(crate) stage: Stage,
    pub(crate) model: ShaderModel,
}

impl Target {
    /// The target for `stage` at `model`.
    pub const fn new(stage: Stage, model: ShaderModel) -> Self {
        Self { stage, model }
    }

    /// The kind of shader.
    pub fn stage(self) -> Stage {
        self.stage
    }

    /// The shader model.
    pub fn shader_model(self) -> ShaderModel {
        self.model
    }

    /// Whether the shader model is 6.`minor` or later.
    pub(crate) fn has_model(self, minor: u8) -> bool {
        self.model >= ShaderModel::new(6, minor)
    }

    pub(crate) fn is_library(self) -> bool {
        self.stage == Stage::Library
    }

    /// The stage's name in a profile and in `!dx.shaderModel`, such as `cs`.
    pub(crate) fn prefix(self) -> &'static str {
        PROFILES
            .iter()
            .find(|(stage, ..)| *stage == self.stage)
            .map_or(self.stage.name(), |(_, prefix, _)| prefix)
    }

    pub(crate) fn stage_with_prefix(prefix: &str) -> Option<Stage> {
        PROFILES.iter().find(|(_, name, _)| *name == prefix).map(|(stage, ..)| *stage)
    }

    /// The stage that a triple or a `"hlsl.shader"` attribute calls `name`.
    pub(crate) fn stage_named(name: &str) -> Option<Stage> {
        Stage::ALL.iter().copied().find(|stage| stage.name() == name)
    }

    pub(crate) fn triple(self) -> String {
        format!(
            "dxilv1.{}-unknown-shadermodel{}-{}",
            self.model.minor(),
            self.model,
            self.stage.name()
        )
    }

    /// Reads `dxil[v1.N]-VENDOR-shadermodel6.N-STAGE`.
    pub(crate) fn from_triple(triple: &str) -> Result<Self> {
        let fail = |cause: &str| {
            Error::new(format!("the target triple `{triple}` {cause}"))
                .help("write one like `dxil-pc-shadermodel6.6-compute`, or give a profile such as `-T cs_6_6`")
        };
        let mut parts = triple.split('-');
        if !parts.next().is_some_and(|architecture| architecture.starts_with("dxil")) {
            return Err(fail("is not for DXIL"));
        }
        let version = parts.find_map(|part| part.strip_prefix("shadermodel"));
        let model = match version.ok_or_else(|| fail("names no shader model"))? {
            "" | "6" => Some(ShaderModel::new(6, 0)),
            "6.x" => Some(NEWEST_RELEASED),
            version => version.strip_prefix("6.").and_then(model_of),
        };
        let model = model.ok_or_else(|| fail("names no shader model from 6.0 on"))?;
        let stage = parts.next().and_then(Self::stage_named);
        Ok(Self::new(
            stage.ok_or_else(|| {
                fail("names no shader stage: Unknown Compilation Target Shader Stage specified")
            })?,
            model,
        ))
    }

    /// Reads a profile whose shader model `table` knows. [`str::parse`] does so by the built-in table.
    ///
    /// # Errors
    /// There is no such profile.
    pub fn parse_with(profile: &str, table: &Table) -> Result<Self> {
        Self::parse_up_to(profile, table.newest_model())
    }

    pub(crate) fn parse_up_to(profile: &str, newest: ShaderModel) -> Result<Self> {
        let parse = || {
            let (prefix, minor) = profile.split_once("_6_")?;
            let &(stage, _, first) = PROFILES.iter().find(|(_, name, _)| *name == prefix)?;
            let target = Self::new(stage, model_of(minor)?);
            (target.has_model(first) && target.model <= newest).then_some(target)
        };
        parse().ok_or_else(|| {
            let known = PROFILES.map(|(_, prefix, first)| format!("{prefix}_6_{first}")).join(", ");
            Error::new(format!("there is no profile `{profile}`"))
                .help(format!("the profiles run from {known} up to shader model {newest}"))
        })
    }

    /// This target, if `table` has its shader model.
    pub(crate) fn known_to(self, table: &Table) -> Result<Self> {
        let newest = table.newest_model();
        if self.model <= newest {
            return Ok(self);
        }
        Err(Error::new(format!(
            "shader model {} is past {newest}, the newest in the table",
            self.model
        ))
        .help("`--ops FILE` adds one, by a row's `since` or by `newest_model`"))
    }
}

fn model_of(minor: &str) -> Option<ShaderModel> {
    minor.parse().ok().map(|minor| ShaderModel::new(6, minor))
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(profile: &str) -> Result<Self> {
        Self::parse_with(profile, &dxil_ops::TABLE)
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}_{}_{}", self.prefix(), self.model.major(), self.model.minor())
    }
}

impl Module {
    /// The target that `!dx.shaderModel` or else the triple names. With neither: a library at SM 6.8.
    pub fn target(&self) -> Result<Target> {
        let stated = || {
            let node = *self.metadata.list("dx.shaderModel").first()?;
            let number = |position: usize| {
                self.node_int(self.metadata.item(node, position)?)?.try_into().ok()
            };
            let stage =
                Target::stage_with_prefix(self.metadata.as_str(self.metadata.item(node, 0)?)?)?;
            Some(Target::new(stage, ShaderModel::new(number(1)?, number(2)?)))
        };
        match (stated(), self.triple.as_deref()) {
            (Some(target), _) => Ok(target),
            (None, None | Some("" | "dxil-ms-dx")) => {
                Ok(Target::new(Stage::Library, ShaderModel::new(6, 8)))
            }
            (None, Some(triple)) => Target::from_triple(triple),
        }
    }
}
