//! Reflection, and whether the stages of a pipeline fit.

mod against_dxa;
mod built;
mod changed;
mod compiled;
mod pipeline;

use std::path::Path;

use dxil_lowering::Container;
use dxil_lowering::reflection::{Buffer, Type};

use crate::support::{assert_dxv_agrees, root, tool};

fn open(path: impl AsRef<Path>) -> Container {
    Container::read(&std::fs::read(root("tests").join(path)).unwrap()).unwrap()
}

/// Has Microsoft's tools confirm that `container` is valid, and says what we read in it.
#[track_caller]
fn judge(container: &Container, name: &str) {
    if let Some(dxv) = tool("dxv") {
        assert_dxv_agrees(&dxv, container.as_bytes(), name);
    }
    against_dxa::assert_agrees(container, name);
}

/// Each variable as `type name[elements]@offset`, with a `?` if it is unused.
fn outline(buffer: &Buffer) -> String {
    fn field(name: &str, offset: u32, ty: &Type) -> String {
        let members =
            Vec::from_iter(ty.members.iter().map(|it| field(&it.name, it.offset, &it.ty)));
        let members =
            if members.is_empty() { String::new() } else { format!("{{{}}}", members.join(", ")) };
        let elements = if ty.elements == 0 { String::new() } else { format!("[{}]", ty.elements) };
        format!("{}{members} {name}{elements}@{offset}", ty.source_name)
    }
    let variables = buffer.variables.iter();
    let variables =
        variables.map(|it| field(&it.name, it.offset, &it.ty) + if it.is_used { "" } else { "?" });
    Vec::from_iter(variables).join(", ")
}

fn outline_of(container: &Container, buffer: &str) -> String {
    outline(container.reflection().unwrap().buffer(buffer).unwrap())
}
