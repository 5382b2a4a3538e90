//! Puts a module's bitcode, its derived parts and the parts of an older container together.

use std::borrow::Cow;

use super::{PartName, Parts, derive};
use crate::dxil::shader::{Requirements, Shader, dxil_version_of, list};
use crate::error::{Error, Result};
use crate::formats::bitcode;
use crate::formats::container::Container;
use crate::formats::container::program::Program;
use crate::formats::container::small_parts::{DebugName, ShaderHash};
use crate::formats::container::wire::align;
use crate::ir::Module;
use crate::ir::debug_info;

/// The parts that always follow from the module, so an old copy of one is never kept.
const DERIVED: [&PartName; 8] =
    [b"SFI0", b"ISG1", b"OSG1", b"PSG1", b"PSV0", b"RDAT", b"HASH", b"DXIL"];

/// DXC's order of parts. Others follow these, and private data, which may be unaligned, is last.
const ORDER: [&PartName; 13] = [
    b"SFI0", b"ISG1", b"OSG1", b"PSG1", b"VERS", b"RDAT", b"PSV0", b"RTS0", b"ILDB", b"STAT",
    b"ILDN", b"HASH", b"DXIL",
];

pub(crate) fn is_derived(name: &PartName) -> bool {
    DERIVED.contains(&name)
}

/// The module without its debug information, which is the one to validate.
pub(crate) fn stripped(module: &Module) -> Cow<'_, Module> {
    let mut module = Cow::Borrowed(module);
    if has_debug_info(&module) {
        debug_info::strip(module.to_mut());
    }
    module
}

pub(crate) fn has_debug_info(module: &Module) -> bool {
    !module.metadata.list("llvm.dbg.cu").is_empty()
        || module.module_flag("Debug Info Version").is_some()
}

/// The parts beside its bitcode that a whole module stands for: the derived ones, and its root signature.
pub(crate) fn implied(
    module: &Module,
    shader: &Shader,
    requirements: &Requirements,
) -> Result<Parts> {
    let has_subobjects =
        !shader.subobjects.is_empty() || !module.metadata.list(list::SUBOBJECTS).is_empty();
    if has_subobjects && !(shader.is_library() && shader.validator_from(4)) {
        let target = shader.target;
        let (major, minor) = shader.effective_validator();
        return Err(Error::new(format!(
            "ray-tracing subobjects need a library for validator 1.4 or later, \
             and this is {target} for {major}.{minor}"
        )));
    }

    let mut parts = derive(module, shader, requirements)?;
    if !shader.root_signature.is_empty() {
        parts.push((*b"RTS0", shader.root_signature.clone()));
    }
    Ok(parts)
}

/// An unsigned container of `module`, its [`stripped`] form and the parts that it [`implied`].
///
/// What the module neither holds nor implies is taken from `like`.
pub(crate) fn assemble(
    module: &Module,
    stripped: &Module,
    shader: &Shader,
    mut parts: Parts,
    like: Option<&Container>,
) -> Result<Container> {
    let bitcode = bitcode::write(stripped, &list::DETACHED)?;
    let hash = ShaderHash::of(&bitcode);
    parts.push((*b"DXIL", program(shader, &bitcode)));
    if has_debug_info(module) {
        parts.push((*b"ILDB", program(shader, &bitcode::write(module, &list::DETACHED)?)));
    }
    if shader.validator_from(5) {
        parts.push((*b"HASH", hash.write()));
    }

    let keeps_name = like.is_some_and(|like| like.part(b"ILDN").is_some());
    if has_debug_info(module) && shader.validator_from(1) && !keeps_name {
        let mut name = DebugName::of(&hash).write()?;
        align(&mut name);
        parts.push((*b"ILDN", name));
    }

    let is_new = |name| is_derived(name) || parts.iter().any(|(new, _)| new == name);
    let kept = like.into_iter().flat_map(Container::parts).filter(|part| !is_new(part.name()));
    let new = parts.iter().map(|(name, data)| (*name, &data[..]));
    let mut all: Vec<_> = new.chain(kept.map(|part| (*part.name(), part.data()))).collect();
    let known = |name| ORDER.iter().position(|known| **known == name).unwrap_or(ORDER.len());
    all.sort_by_key(|&(name, _)| (known(name), name == *b"PRIV"));
    Container::from_parts(&all)
}

pub(crate) fn program(shader: &Shader, bitcode: &[u8]) -> Vec<u8> {
    let model = shader.target.model;
    let (major, minor) = dxil_version_of(shader.target);
    let program = Program {
        stage: shader.target.stage as u16,
        shader_model: (model.major(), model.minor()),
        dxil_version: (major as u8, minor as u8),
        bitcode,
        bitcode_offset: 0,
    };
    program.write()
}
