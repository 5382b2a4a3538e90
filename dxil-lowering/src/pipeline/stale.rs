//! The parts that tools read in place of the program. After a change they would mislead.

use super::disassemble::describe_part;
use crate::dxil::parts;
use crate::dxil::shader::list;
use crate::error::{Diagnostic, Error};
use crate::formats::container::Container;
use crate::ir::Module;

const DESCRIPTIONS: [&[u8; 4]; 6] = [b"STAT", b"RDEF", b"ILDB", b"ILDN", b"PDBI", b"SRCI"];

/// Whether `old` has such parts, and `module` is neither its program nor its debug module.
pub(super) fn describes_another_program(old: &Container, module: &Module) -> bool {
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

/// Removes them from `old`, with a warning for each that `module` does not make anew.
pub(crate) fn drop_descriptions(old: &mut Container, module: &Module) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for name in DESCRIPTIONS {
        let copies = std::iter::from_fn(|| old.remove_part(name)).count();
        let is_renewed = matches!(name, b"ILDB" | b"ILDN") && parts::has_debug_info(module);
        if copies > 0 && !is_renewed {
            let part = describe_part(name);
            let message = format!("{part} is dropped: it describes the program before the change");
            warnings.extend(Error::new(message).into_warnings());
        }
    }
    warnings
}
