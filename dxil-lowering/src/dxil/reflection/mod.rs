//! Reflection: the names and layouts of a shader's resources, which `!dx.typeAnnotations` holds.
//!
//! We keep that list in the program itself, so it travels with the text and through edits. DXC
//! moves it, and the names, to a module without code in the `STAT` part.

pub(crate) mod annotation;
mod bindings;
mod codes;
mod contents;
mod describe;
mod model;
mod read;
mod renew;
mod types;
mod usage;

pub use codes::*;
pub(crate) use contents::Form;
pub use contents::{DataType, Field};
pub(crate) use describe::describe;
pub use model::*;
pub(crate) use read::read_shader;
pub(crate) use renew::renew;
pub(crate) use types::base_type;
pub(crate) use usage::mark_used_variables;

use std::borrow::Cow;

use crate::dxil::shader::{ResourceKind, Shader};
use crate::ir::Module;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/reflection.md")]
struct Manual;

/// The bytes in a row of a constant buffer.
const ROW: u32 = 16;

/// Leaves only what running and linking need. The metadata of `shader` is yet to be written.
pub(crate) fn strip(module: &mut Cow<Module>, shader: &mut Shader) {
    shader.annotations.clear();
    if module.struct_annotations().next().is_some() {
        module.to_mut().set_struct_annotations([]);
    }
    // A linker matches resources by name and by type.
    if shader.is_library() {
        return;
    }
    for resource in shader.resources.iter_mut() {
        resource.name.clear();
        resource.described = None;
        let kind = resource.properties.kind;
        if matches!(kind, ResourceKind::CBuffer | ResourceKind::StructuredBuffer) {
            resource.symbol = None;
        }
    }
}
