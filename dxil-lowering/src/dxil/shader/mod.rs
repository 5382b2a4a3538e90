//! What a DXIL module means as a shader: its `dx.*` metadata as plain structs, and the analyses
//! that the compiler, the assembler and the validator share.
//!
//! Reading refuses only metadata of the wrong shape. Numbers are kept as they are, in range or
//! not, so nothing here may trust one.

mod calls;
mod code_flags;
mod codes;
mod dependencies;
mod entry;
mod flags;
mod handles;
mod operand;
mod packing;
mod read;
mod read_entry;
mod requirements;
mod resource;
mod semantic;
mod signature;
mod subobject;
mod symbol;
#[cfg(test)]
mod tests;
mod texture;
mod usage;
mod write;

pub(crate) use symbol::element_of;
pub(crate) use texture::TextureShape;
pub(crate) use {
    calls::CallGraph, codes::ComponentType, entry::*, flags::*, handles::*, operand::*, packing::*,
    requirements::*, resource::*, semantic::*, signature::*, subobject::*,
};

use rustc_hash::FxHashMap;

use crate::dxil::reflection::annotation::Annotations;
use crate::dxil::target::{Stage, Target};
use crate::error::{Error, Result};
use crate::ir::{FunctionId, Module};
use crate::options::Options;

/// A version of DXIL or of the validator: major and minor.
pub(crate) type Version = (u32, u32);

/// The minor shader model of `lib_6_x`, a library that is only for linking.
const OFFLINE_MODEL: u8 = 15;
/// Of DXIL and of the validator alike.
pub(crate) const NEWEST_VERSION: Version = (1, 10);

/// What a `DXIL` part that names no validator is for.
pub(crate) const FIRST_VALIDATOR: Version = (1, 0);
/// Stands for the version of the validator in a module that none is to see.
pub(crate) const NO_VALIDATOR: Version = (0, 0);

/// The address space of group-shared memory.
pub(crate) const GROUP_SHARED_SPACE: u32 = 3;
/// That of the records that nodes take and send.
pub(crate) const NODE_RECORD_SPACE: u32 = 6;

/// The names of the metadata lists.
pub(crate) mod list {
    pub const VERSION: &str = "dx.version";
    pub const VALIDATOR_VERSION: &str = "dx.valver";
    pub const SHADER_MODEL: &str = "dx.shaderModel";
    pub const RESOURCES: &str = "dx.resources";
    pub const DEPENDENCIES: &str = "dx.viewIdState";
    pub const ENTRY_POINTS: &str = "dx.entryPoints";
    pub const ROOT_SIGNATURE: &str = "dx.rootSignature";
    pub const SUBOBJECTS: &str = "dx.subobjects";

    /// Those that a container holds in parts of their own, and not in its bitcode.
    pub const DETACHED: [&str; 2] = [ROOT_SIGNATURE, SUBOBJECTS];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shader {
    pub target: Target,
    pub dxil_version: Version,
    /// The validator whose rules and layouts apply. 0.0 means none, and the newest layouts.
    pub validator: Version,
    pub flags: ShaderFlags,
    pub resources: Resources,
    /// Those of the resources' new structs, which writing adds to the module's own.
    pub annotations: Annotations,
    /// A valid shader has exactly one, unless it is a library.
    pub entries: Vec<Entry>,
    /// Where a linker puts resources that have no binding.
    pub auto_binding_space: Option<u32>,
    /// Which outputs depend on the view ID and on each input, as the metadata lists it.
    pub dependencies: Vec<u32>,
    /// Serialised. A finished container holds it only in RTS0.
    pub root_signature: Vec<u8>,
    pub subobjects: Vec<Subobject>,
    /// Whether reading met a property that this shader model does not define.
    pub has_unknown_tags: bool,
}

impl Shader {
    /// A shader with no entries, resources or flags.
    pub fn new(target: Target, validator: Version) -> Self {
        Self {
            target,
            dxil_version: dxil_version_of(target),
            validator,
            flags: ShaderFlags::empty(),
            resources: Resources::default(),
            annotations: Annotations::default(),
            entries: Vec::new(),
            auto_binding_space: None,
            dependencies: Vec::new(),
            root_signature: Vec::new(),
            subobjects: Vec::new(),
            has_unknown_tags: false,
        }
    }

    pub fn is_library(&self) -> bool {
        self.target.is_library()
    }

    /// The entry of a shader that is not a library.
    pub fn only_entry(&self) -> Option<&Entry> {
        self.entries.first().filter(|_| !self.is_library())
    }

    /// Whether writing would keep all that was read.
    pub fn can_be_written(&self) -> bool {
        !self.has_unknown_tags && (self.is_library() || self.entries.len() == 1)
    }

    /// Early releases of DXC 1.8 gave a mesh's outputs semantic indices for every vertex, which
    /// later validators of that version refuse.
    pub fn drop_surplus_indices(&mut self) {
        if self.target.stage == Stage::Mesh && self.validator_from(8) {
            for entry in &mut self.entries {
                let Signatures { output, patch_or_primitive, .. } = &mut entry.signatures;
                for element in output.iter_mut().chain(patch_or_primitive) {
                    element.indices.truncate(element.rows as usize);
                }
            }
        }
    }

    pub fn is_only_for_linking(&self) -> bool {
        self.target.model.minor() == OFFLINE_MODEL
    }

    pub fn entries_by_function(&self) -> FxHashMap<FunctionId, &Entry> {
        self.entries.iter().filter_map(|entry| Some((entry.function?, entry))).collect()
    }

    /// Takes the version of the validator that `options` ask for. If they ask for none, one that is
    /// to sign the shader must at least know its model.
    pub fn choose_validator(&mut self, options: &Options) -> Result<()> {
        let oldest = dxil_version_of(self.target);
        let Some(version) = options.validator_version else {
            if options.validate && (FIRST_VALIDATOR..oldest).contains(&self.validator) {
                self.validator = oldest;
            }
            return Ok(());
        };
        let newest = NEWEST_VERSION.max(oldest);
        if version != NO_VALIDATOR && !(oldest..=newest).contains(&version) {
            let [asked, oldest, newest] =
                [version, oldest, newest].map(|(major, minor)| format!("{major}.{minor}"));
            let message = format!("validator version {asked} does not support {}", self.target);
            return Err(Error::new(message)
                .help(format!("give one from {oldest} to {newest}, or 0.0 for no validation")));
        }
        self.validator = version;
        Ok(())
    }

    /// The version whose layouts apply.
    pub fn effective_validator(&self) -> Version {
        if self.validator == NO_VALIDATOR { NEWEST_VERSION } else { self.validator }
    }

    /// Whether what came with validator `1.minor` applies.
    pub fn validator_from(&self, minor: u32) -> bool {
        self.effective_validator() >= (1, minor)
    }
}

/// The version of DXIL that came with the target's shader model.
pub(crate) fn dxil_version_of(target: Target) -> Version {
    match target.model.minor() {
        OFFLINE_MODEL.. => NEWEST_VERSION,
        minor => (1, minor.into()),
    }
}

impl Module {
    /// The bytes in all group-shared variables.
    pub(crate) fn group_shared_bytes(&self) -> u64 {
        let layout = std::cell::LazyCell::new(|| self.layout());
        let shared = self.globals.iter().filter(|(_, global)| global.space == GROUP_SHARED_SPACE);
        shared.map(|(_, global)| layout.size(&self.types, global.ty)).fold(0, u64::saturating_add)
    }
}
