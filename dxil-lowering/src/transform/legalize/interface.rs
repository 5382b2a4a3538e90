//! Pointer parameters of the functions that a library exports or imports.
//!
//! LLVM does not say what a pointer points to, and both sides of a call must agree on it in DXIL.
//! So each is a pointer to an array of 32-bit words, as many as the parameter's attributes call for.

use dxil_ops::Table;

use super::memory::address::Addresses;
use super::memory::location::Location;
use super::memory::pieces::{declared_type, words};
use super::memory::records::Record;
use super::signatures::{is_foreign, legalize_signatures};
use crate::error::{Error, Result};
use crate::ir::{
    Attribute, Body, Editor, FunctionId, Inst, InstId, Kind, Layout, Module, Outcome, TypeId,
    Value, ValueDef, rewrite,
};
use crate::limits;

#[derive(Clone, Copy)]
struct Parameter {
    function: FunctionId,
    position: usize,
}

impl Parameter {
    fn attributes(self, module: &Module) -> &[Attribute] {
        module.attributes[module.functions[self.function].attributes].param(self.position)
    }

    fn has(self, module: &Module, name: &str) -> bool {
        module.find_attribute(self.attributes(module), name).is_some()
    }

    fn stated_bytes(self, module: &Module, layout: &Layout) -> Option<u64> {
        let bytes = |&attribute: &Attribute| match (module.text(attribute.name()), attribute) {
            ("byval" | "sret", Attribute::Type(_, ty)) => Some(layout.size(&module.types, ty)),
            ("dereferenceable", Attribute::Int(_, bytes)) => Some(bytes),
            _ => None,
        };
        self.attributes(module).iter().find_map(bytes)
    }

    /// Clang 23 passes a struct as a pointer to a temporary, and states no size.
    fn bytes(self, module: &Module, layout: &Layout) -> Result<u64> {
        let temporary =
            self.has(module, "dead_on_return").then_some(limits::UNSIZED_PARAMETER_BYTES);
        let bytes = self.stated_bytes(module, layout).or(temporary);
        bytes.filter(|&bytes| bytes <= limits::SCALARS * 4).ok_or_else(|| {
            let name = module.function_name(self.function);
            if module.is_op_function(self.function) {
                return Error::new(format!("`{name}` takes a pointer, which only `lower` can give an op"));
            }
            let number = self.position + 1;
            let message = format!("parameter {number} of `{name}` points to memory of unknown or too large a size");
            module.error(module.functions[self.function].header.span, message)
                .help("between libraries, a pointer needs `byval`, `sret` or `dereferenceable`, and a resource cannot be passed")
        })
    }
}

/// Whether the parameter's attributes give the size of its memory, and not just the least or a guess.
pub(super) fn has_exact_size(module: &Module, function: FunctionId, position: usize) -> bool {
    ["byval", "sret"].iter().any(|name| Parameter { function, position }.has(module, name))
}

pub(super) fn pointee_words(
    module: &Module,
    layout: &Layout,
    function: FunctionId,
    position: usize,
) -> Result<u64> {
    Ok(Parameter { function, position }.bytes(module, layout)?.div_ceil(4))
}

/// Gives each `byval` parameter a copy that its function may change, and makes each call of an imported
/// function go through arrays of its own. No defined function is called any more.
pub(crate) fn copy_parameters(module: &mut Module, table: &Table) -> Result<()> {
    legalize_signatures(module, table)?;
    let layout = module.layout();
    let takes_pointer = |module: &Module, id: FunctionId| {
        let params = &module.signature(id).params;
        let is_untyped = |(position, &ty)| {
            module.types.space(ty).is_some() && Record::of(module, id, Some(position)).is_none()
        };
        is_foreign(module, id) && params.iter().enumerate().any(is_untyped)
    };
    if !module.functions.order.iter().any(|&id| takes_pointer(module, id)) {
        return Ok(());
    }

    module.edit_bodies(|module, function, body| {
        crate::transform::prune(body);
        let mut copier =
            Copier { function, addresses: Addresses::new(&layout), locals: Vec::new() };
        copier.copy_received(module, body)?;
        rewrite(module, body, |editor, id| match editor.body[id].callee() {
            Some(callee) if takes_pointer(editor.module, callee) => copier.call(editor, id, callee),
            _ => Ok(Outcome::Keep),
        })?;
        let entry = body.entry();
        body.blocks[entry].insts.splice(..0, copier.locals);
        Ok(())
    })
}

struct Copier<'a> {
    function: FunctionId,
    addresses: Addresses<'a>,
    /// The `alloca`s for the start of the function.
    locals: Vec<InstId>,
}

impl Copier<'_> {
    fn copy_received(&mut self, module: &mut Module, body: &mut Body) -> Result<()> {
        let entry = body.entry();
        for position in 0..body.params.len() {
            let parameter = Parameter { function: self.function, position };
            if !parameter.has(module, "byval") {
                continue;
            }
            let bytes = parameter.bytes(module, self.addresses.layout)?;
            let received = Value::arg(position as u32);
            let own = self.local(&mut Editor::new(module, body, entry), bytes);
            body.for_each_mut(|_, inst| inst.replace_operand(received, own));

            let rest = std::mem::take(&mut body.blocks[entry].insts);
            let mut editor = Editor::new(module, body, entry);
            copy(&mut editor, own, received, bytes)?;
            let last = editor.block;
            body.blocks[last].insts.extend(rest);
            body.move_edges(entry, last);
        }
        Ok(())
    }

    fn call(&mut self, editor: &mut Editor, id: InstId, callee: FunctionId) -> Result<Outcome> {
        let mut results = Vec::new();
        for (position, argument) in editor.body[id].args().to_vec().into_iter().enumerate() {
            if editor.module.types.space(editor.type_of(argument)).is_none() {
                continue;
            }
            let parameter = Parameter { function: callee, position };
            let room = parameter.bytes(editor.module, self.addresses.layout)?;
            let bytes = match parameter.stated_bytes(editor.module, self.addresses.layout) {
                Some(bytes) => bytes,
                None => self.bytes_behind(editor, argument)?,
            };
            let passed = self.local(editor, room);
            copy(editor, passed, argument, bytes)?;
            editor.body[id].operands[position] = passed;

            let inputs = ["byval", "readonly", "dead_on_return"];
            if !inputs.iter().any(|name| parameter.has(editor.module, name)) {
                results.push((argument, passed, bytes));
            }
        }
        editor.place(id);
        for (argument, passed, bytes) in results {
            copy(editor, argument, passed, bytes)?;
        }
        Ok(Outcome::Remove)
    }

    /// The size of the rest of the variable that `pointer` points into.
    fn bytes_behind(&mut self, editor: &Editor, pointer: Value) -> Result<u64> {
        let module = &*editor.module;
        let layout = self.addresses.layout;
        let address = self.addresses.of(module, editor.body, pointer);
        let whole = match address.root.def() {
            ValueDef::Arg(position) => {
                let own = Parameter { function: self.function, position: position as usize };
                Some(own.bytes(module, layout)?)
            }
            _ => declared_type(editor, address.root).map(|ty| layout.size(&module.types, ty)),
        };
        let limit = limits::UNSIZED_PARAMETER_BYTES;
        let rest = whole.and_then(|whole| whole.checked_add_signed(-address.offset.constant));
        rest.filter(|&bytes| bytes <= limit && address.offset.stride() == 0).ok_or_else(|| {
            Error::new(format!(
                "what this call passes by value must be a variable of up to {limit} bytes"
            ))
            .help("pass it as `inout`, for which Clang states the size")
        })
    }

    fn local(&mut self, editor: &mut Editor, bytes: u64) -> Value {
        let allocated = editor.module.types.array(TypeId::I32, bytes.div_ceil(4));
        let pointer = editor.module.pointer_to(allocated, 0);
        let local =
            editor.body.insts.push(Inst::new(Kind::Alloca { allocated, align: 4 }, pointer, &[]));
        self.locals.push(local);
        local.into()
    }
}

fn copy(editor: &mut Editor, to: Value, from: Value, bytes: u64) -> Result<()> {
    let [to, from] = [to, from].map(|pointer| Location::new(pointer, 1));
    let bytes = bytes as i64;
    let looped_words = if bytes > limits::UNROLLED_BYTES { bytes / 4 } else { 0 };
    if looped_words > 0 {
        let [start, end, step] = [0, looped_words, 1].map(|number| editor.i32(number));
        editor.count(start, end, step, |editor, index| {
            let value = from.element(editor, 4, index).load(editor, TypeId::I32);
            to.element(editor, 4, index).store(editor, value);
            Ok(())
        })?;
    }
    for (at, ty) in words(0, 4 * looped_words..bytes)? {
        let value = from.plus(editor, at).load(editor, ty);
        to.plus(editor, at).store(editor, value);
    }
    Ok(())
}
