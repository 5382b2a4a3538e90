//! Pointer parameters of the functions that a library exports or imports.
//!
//! LLVM 22 does not say what a pointer points to, and both sides of a call must agree on it in DXIL.
//! So each is a pointer to an array of 32-bit words, as many as the parameter's attributes call for.

use crate::error::Result;
use crate::ir::{
    Attribute, Editor, FunctionId, Inst, Kind, Layout, Module, Outcome, TypeId, Value, rewrite,
};
use crate::limits;

fn pointee_bytes(
    module: &Module,
    layout: &Layout,
    function: FunctionId,
    position: usize,
) -> Result<u64> {
    let attributes = module.attributes[module.functions[function].attributes].param(position);
    let bytes =
        attributes.iter().find_map(|&attribute| match (module.text(attribute.name()), attribute) {
            ("byval" | "sret", Attribute::Type(_, ty)) => Some(layout.size(&module.types, ty)),
            ("dereferenceable", Attribute::Int(_, bytes)) => Some(bytes),
            _ => None,
        });
    bytes.filter(|&bytes| bytes <= limits::SCALARS * 4).ok_or_else(|| {
        let (name, number) = (module.function_name(function), position + 1);
        let message = format!("parameter {number} of `{name}` points to memory of unknown or too large a size");
        module.error(module.functions[function].header.span, message)
            .help("between libraries, a pointer needs `byval`, `sret` or `dereferenceable`, and a resource cannot be passed")
    })
}

pub(super) fn pointee_words(
    module: &Module,
    layout: &Layout,
    function: FunctionId,
    position: usize,
) -> Result<u64> {
    Ok(pointee_bytes(module, layout, function, position)?.div_ceil(4))
}

/// Gives each `byval` parameter a copy that its function may change, and makes each call of an imported
/// function go through arrays of its own. No defined function is called any more.
pub(crate) fn copy_parameters(module: &mut Module) -> Result<()> {
    let layout = module.layout();
    let has = |module: &Module, function: FunctionId, position: usize, name: &str| {
        module
            .find_attribute(
                module.attributes[module.functions[function].attributes].param(position),
                name,
            )
            .is_some()
    };
    module.edit_bodies(|module, function, body| {
        let is_import = |module: &Module, callee: FunctionId| {
            !module.function_name(callee).starts_with("llvm.") && !module.is_op_function(callee)
        };
        let mut locals = Vec::new();
        let mut local = |editor: &mut Editor, bytes: u64| {
            let words = editor.module.types.array(TypeId::I32, bytes.div_ceil(4));
            let alloca = Inst::new(
                Kind::Alloca { allocated: words, align: 4 },
                editor.module.pointer_to(words, 0),
                &[],
            );
            locals.push(editor.body.insts.push(alloca));
            Value::from(locals[locals.len() - 1])
        };
        let entry = body.entry();
        for position in 0..body.params.len() {
            if has(module, function, position, "byval") {
                let (bytes, param) = (
                    pointee_bytes(module, &layout, function, position)?,
                    Value::Arg(position as u32),
                );
                let own = local(&mut Editor::new(module, body, entry), bytes);
                body.for_each_mut(|_, inst| inst.replace_operand(param, own));
                let rest = std::mem::take(&mut body.blocks[entry].insts);
                copy(&mut Editor::new(module, body, entry), own, param, bytes);
                body.blocks[entry].insts.extend(rest);
            }
        }
        rewrite(module, body, |editor, id| {
            let Some(callee) =
                editor.body[id].callee().filter(|&callee| is_import(editor.module, callee))
            else {
                return Ok(Outcome::Keep);
            };
            let mut results = Vec::new();
            for (position, argument) in editor.body[id].args().to_vec().into_iter().enumerate() {
                if editor.module.types.space(editor.type_of(argument)).is_some() {
                    let bytes = pointee_bytes(editor.module, &layout, callee, position)?;
                    let passed = local(editor, bytes);
                    copy(editor, passed, argument, bytes);
                    editor.body[id].operands[position] = passed;
                    let is_input = ["byval", "readonly"]
                        .iter()
                        .any(|name| has(editor.module, callee, position, name));
                    results.extend((!is_input).then_some((argument, passed, bytes)));
                }
            }
            editor.place(id);
            results
                .into_iter()
                .for_each(|(argument, passed, bytes)| copy(editor, argument, passed, bytes));
            Ok(Outcome::Remove)
        })?;
        body.blocks[entry].insts.splice(..0, locals);
        Ok(())
    })
}

fn copy(editor: &mut Editor, to: Value, from: Value, bytes: u64) {
    let mut at = 0;
    for (ty, size) in [(TypeId::I32, 4), (TypeId::I16, 2), (TypeId::I8, 1)] {
        while at + size <= bytes as i64 {
            let value = editor.load_at(ty, from, at);
            editor.store_at(value, to, at);
            at += size;
        }
    }
}
