//! The parts that tools read in place of the program. After a change they would mislead, so they
//! are made anew or dropped.

use std::borrow::Cow;

use super::disassemble::describe_part;
use crate::dxil::shader::{Shader, list};
use crate::dxil::{parts, reflection};
use crate::error::{Diagnostic, Error, Result};
use crate::formats::container::Container;
use crate::ir::Module;
use crate::options::Options;

const DESCRIPTIONS: [&[u8; 4]; 6] = [b"STAT", b"RDEF", b"ILDB", b"ILDN", b"PDBI", b"SRCI"];

/// The container that a new one is to be like.
#[derive(Clone, Copy)]
pub(crate) struct Original<'a> {
    pub container: &'a Container,
    /// Whether the new program differs from the one that its parts describe.
    pub is_changed: bool,
}

impl<'a> Original<'a> {
    pub(super) fn beside(container: &'a Container, module: &Module) -> Self {
        Self { container, is_changed: describes_another_program(container, module) }
    }

    /// The parts that suit the finished `module`, with a warning for each that is lost.
    pub(super) fn renewed(
        self,
        module: &Module,
        shader: &Shader,
        options: &Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Cow<'a, Container>> {
        let mut kept = Cow::Borrowed(self.container);
        if !options.reflection {
            remove_all(&mut kept, b"STAT");
            remove_all(&mut kept, b"RDEF");
        }
        if !self.is_changed {
            return Ok(kept);
        }

        let old = kept.reflection_program();
        let reflection = old.and_then(|old| reflection::renew(old, module, shader, options.table));
        for name in DESCRIPTIONS {
            let is_renewed = match name {
                b"STAT" => reflection.is_some(),
                b"ILDB" | b"ILDN" => parts::has_debug_info(module),
                _ => false,
            };
            if remove_all(&mut kept, name) && !is_renewed {
                let part = describe_part(name);
                let message =
                    format!("{part} is dropped: it describes the program before the change");
                warnings.extend(Error::new(message).into_warnings());
            }
        }
        if let Some(reflection) = reflection {
            kept.to_mut().add_part(b"STAT", &reflection)?;
        }
        Ok(kept)
    }
}

/// Whether there was such a part.
fn remove_all(container: &mut Cow<Container>, name: &[u8; 4]) -> bool {
    container.part(name).is_some()
        && std::iter::from_fn(|| container.to_mut().remove_part(name)).count() > 0
}

/// Whether `old` has such parts, and `module` is neither its program nor its debug module.
fn describes_another_program(old: &Container, module: &Module) -> bool {
    if DESCRIPTIONS.iter().all(|name| old.part(name).is_none()) {
        return false;
    }
    let listing = |mut module: Module| {
        module.metadata.named.retain(|name, _| !list::DETACHED.contains(&name.as_str()));
        module.to_string()
    };
    let new = listing(module.clone());
    let readers = [Container::module, Container::debug_module];
    !readers.iter().any(|read| read(old).is_ok_and(|old| listing(old) == new))
}
