//! From a DXIL module to a container: the parts that restate its metadata for the runtime, and
//! the parts that hold its bitcode.

mod assembly;
mod psv;
mod rdat;
mod signature;

pub(crate) use assembly::{assemble, has_debug_info, implied, is_derived, program, stripped};
pub(crate) use psv::psv;
pub(crate) use rdat::{read_functions, read_subobjects};
pub(crate) use signature::system_value;

use crate::dxil::shader::{Requirements, Shader};
use crate::error::Result;
use crate::formats::container::small_parts::Features;
use crate::ir::Module;

pub(crate) type PartName = [u8; 4];
pub(crate) type Parts = Vec<(PartName, Vec<u8>)>;

/// The parts that restate the metadata. A valid container has exactly these bytes in them.
pub(crate) fn derive(
    module: &Module,
    shader: &Shader,
    requirements: &Requirements,
) -> Result<Parts> {
    let mut parts = vec![(*b"SFI0", Features(shader.flags.features(requirements.table)).write())];
    let Some(entry) = shader.only_entry() else {
        parts.push((*b"RDAT", rdat::part(module, shader, requirements)));
        return Ok(parts);
    };
    for (name, elements) in [*b"ISG1", *b"OSG1", *b"PSG1"].into_iter().zip(entry.signatures.all()) {
        if name != *b"PSG1" || !elements.is_empty() {
            let domain = entry.properties.tessellation.domain;
            parts.push((name, signature::part(shader, elements, domain)?));
        }
    }
    parts.push((*b"PSV0", psv(module, shader, entry)?.write()?));
    Ok(parts)
}
