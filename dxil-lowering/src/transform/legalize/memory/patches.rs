//! A hull shader's patch-constant function is an invocation of its own, and starts with fresh globals.
//! A driver may run it in a thread that has made a control point, so the two must not share any.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::dxil::shader::Shader;
use crate::error::Result;
use crate::ir::{FunctionId, Global, Module};

/// All calls are inlined, and each pointer into a global still starts at its address. In an edit,
/// only the new code gets copies.
pub(crate) fn separate_patch_globals(module: &mut Module, shader: &Shader) -> Result<()> {
    let functions =
        shader.entries.iter().filter_map(|it| it.properties.tessellation.patch_function);
    for function in functions {
        check_callees(module, function)?;
        let mut copies = FxHashMap::default();
        module.edit_body(function, |module, body| {
            let ids = body.iter().map(|(id, _)| id).filter(|&id| body.is_in_scope(id));
            for id in ids.collect::<Vec<_>>() {
                for operand in &mut body[id].operands {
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
            }
        });
    }
    Ok(())
}

/// An edit inlines none of the old calls, and an old function cannot tell which invocation called it.
fn check_callees(module: &Module, patch_function: FunctionId) -> Result<()> {
    let mut seen = FxHashSet::from_iter([patch_function]);
    let mut pending = vec![patch_function];
    while let Some(function) = pending.pop() {
        let Some(body) = &module.functions[function].body else { continue };
        for (id, inst) in body.iter() {
            pending.extend(inst.callee().filter(|&callee| seen.insert(callee)));
            let mut globals = inst.operands.iter().filter_map(|&it| module.as_global(it));
            if function != patch_function
                && body.is_in_scope(id)
                && globals.any(|global| is_of_a_thread(&module.globals[global]))
            {
                let message =
                    "a `global` cannot serve in a function that a patch-constant function calls";
                return Err(module.error(inst.origin.span, message).help("use a `local` there"));
            }
        }
    }
    Ok(())
}

/// A library's resources are globals too, without an initializer.
fn is_of_a_thread(global: &Global) -> bool {
    global.space == 0 && global.initializer.is_some()
}
