//! A hull shader's patch-constant function is an invocation of its own, and starts with fresh globals.
//! A driver may run it in a thread that has made a control point, so the two must not share any.

use rustc_hash::FxHashMap;

use crate::dxil::shader::Shader;
use crate::ir::{Global, Module};

/// All calls are inlined, and each pointer into a global still starts at its address.
pub(crate) fn separate_patch_globals(module: &mut Module, shader: &Shader) {
    let functions =
        shader.entries.iter().filter_map(|it| it.properties.tessellation.patch_function);
    for function in functions {
        let mut copies = FxHashMap::default();
        module.edit_body(function, |module, body| {
            body.for_each_mut(|_, inst| {
                for operand in &mut inst.operands {
                    let global = module.as_global(*operand);
                    let Some(global) = global.filter(|&id| is_of_a_thread(&module.globals[id]))
                    else {
                        continue;
                    };
                    *operand = *copies.entry(global).or_insert_with(|| {
                        let copy = module.globals.push(module.globals[global].clone());
                        module.global_address(copy).into()
                    });
                }
            });
        });
    }
}

/// A library's resources are globals too, without an initializer.
fn is_of_a_thread(global: &Global) -> bool {
    global.space == 0 && global.initializer.is_some()
}
