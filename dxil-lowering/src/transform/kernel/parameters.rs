//! A kernel's pointers are raw buffers from `u0` on, and its other parameters lie in a constant buffer
//! at `b0`. Both are bound by the intrinsics that Clang uses for HLSL.

use super::demangled;
use super::memory_layout::PointerHolders;
use super::strings::move_block;
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{
    Attribute, Attributes, CastOp, ConstId, Editor, FunctionId, Global, Header, Kind, Layout,
    Linkage, Module, Symbol, Type, TypeId, Value, ValueDef,
};

/// The `getpointer` that gives the start of a parameter's buffer.
pub(super) const BUFFER_START: &str = "llvm.dx.resource.getpointer.parameter";

#[derive(Clone, Copy)]
enum Passing {
    Buffer {
        register: u32,
    },
    Value {
        offset: u64,
    },
    /// The parameter points to the thread's own copy of a struct in the constant buffer.
    Copy {
        offset: u64,
        ty: TypeId,
    },
}

/// Leaves `kernel`, which nothing calls, without parameters.
pub(super) fn bind_parameters(module: &mut Module, kernel: FunctionId) -> Result<Vec<Diagnostic>> {
    let span = module.functions[kernel].header.span;
    let plan = Plan::new(module, kernel).map_err(|error| error.at(module.source.as_ref(), span))?;

    module.edit_body(kernel, |module, body| {
        let params = std::mem::take(&mut body.params);
        let entry = body.entry();
        let rest = std::mem::take(&mut body.blocks[entry].insts);
        let mut editor = Editor::new(module, body, entry);
        editor.origin.span = span;

        let contents = editor.module.types.array(TypeId::I8, plan.size.next_multiple_of(4));
        let pointer = editor.module.pointer_to(TypeId::I8, 0);
        let handle = handle_type(editor.module, "dx.CBuffer", contents, &[]);
        let constants = bind(&mut editor, handle, 0, "Parameters", pointer);
        let mut args = Vec::new();
        for (param, &passing) in params.iter().zip(&plan.passings) {
            args.push(receive(&mut editor, constants, passing, param.name, param.ty));
        }

        body.blocks[entry].insts.extend(rest);
        body.for_each_mut(|_, inst| {
            for operand in &mut inst.operands {
                if let ValueDef::Arg(position) = operand.def() {
                    *operand = args[position as usize];
                }
            }
        });
    });

    let function = module.attributes[module.functions[kernel].attributes].function.clone();
    module.functions[kernel].attributes =
        module.attributes.intern(Attributes { function, ..Attributes::default() });
    module.functions[kernel].ty = module.types.function(TypeId::VOID, &[]);
    Ok(plan.warnings)
}

#[derive(Default)]
struct Plan {
    passings: Vec<Passing>,
    buffers: u32,
    /// Of the constant buffer, in bytes.
    size: u64,
    warnings: Vec<Diagnostic>,
}

impl Plan {
    fn new(module: &Module, kernel: FunctionId) -> Result<Self> {
        let name = demangled(module.function_name(kernel));
        let signature = module.signature(kernel);
        let attributes = &module.attributes[module.functions[kernel].attributes];
        let find = |position: usize, name| module.find_attribute(attributes.param(position), name);
        if signature.result != TypeId::VOID || find(0, "sret").is_some() {
            return Err(Error::new(format!("{name} returns a value, and a kernel cannot"))
                .help("write the result through a pointer"));
        }
        if signature.variadic {
            return Err(Error::new(format!("{name} takes `...`, and a kernel cannot")));
        }

        // Compilers mark each parameter so, but for the pieces of a struct, which may have padding.
        let is_whole = |position| find(position, "noundef").is_some();
        let has_marks = (0..signature.params.len()).any(is_whole);
        let layout = module.layout();
        let mut holders = PointerHolders::default();
        let mut plan = Self::default();
        for (position, &param) in signature.params.iter().enumerate() {
            let subject = || format!("parameter {} of {name}", position + 1);
            let copied = match find(position, "byval") {
                Some(Attribute::Type(_, ty)) if module.types.space(param) == Some(0) => Some(ty),
                _ => None,
            };
            let ty = copied.unwrap_or(param);
            let is_pointer = module.types.space(param).is_some_and(|it| it != GROUP_SHARED_SPACE);
            if is_pointer && copied.is_none() {
                plan.passings.push(Passing::Buffer { register: plan.buffers });
                plan.buffers += 1;
                continue;
            }
            let is_data = module.types.is_aggregate(ty)
                || module.types.bits(module.types.scalar(ty)).is_some();
            if !is_data || holders.has(&module.types, ty) {
                return Err(Error::new(format!(
                    "{} is neither a buffer nor plain data",
                    subject()
                ))
                .help("pass each pointer to a buffer as a parameter of its own"));
            }

            let align = alignment(module, &layout, ty, find(position, "align"));
            let offset = plan.size.next_multiple_of(align);
            if offset != plan.size && has_marks && !is_whole(position) && copied.is_none() {
                let message =
                    format!("{} is part of a struct, and is read at byte {offset}", subject());
                let warning = module.error(module.functions[kernel].header.span, message);
                let help =
                    "the IR has lost the struct's own alignment; put it first, or pass its members";
                plan.warnings.extend(warning.help(help).into_warnings());
            }
            plan.passings
                .push(copied.map_or(Passing::Value { offset }, |ty| Passing::Copy { offset, ty }));
            // A size past the largest constant buffer is refused with the resource.
            plan.size = offset.saturating_add(layout.size(&module.types, ty)).min(u32::MAX.into());
        }
        Ok(plan)
    }
}

fn alignment(module: &Module, layout: &Layout, ty: TypeId, stated: Option<Attribute>) -> u64 {
    let types = &module.types;
    match (&types[ty], stated) {
        // rustc gives every struct the type of its bytes.
        (Type::Array(TypeId::I8, _), Some(Attribute::Int(_, align @ 1..=4096))) => align,
        // This is how x86-64 passes two floats of a struct.
        (Type::Vector(TypeId::FLOAT, 2), _) => layout.align(types, TypeId::FLOAT),
        _ => layout.align(types, ty),
    }
}

fn receive(
    editor: &mut Editor,
    constants: Value,
    passing: Passing,
    name: Symbol,
    ty: TypeId,
) -> Value {
    match passing {
        Passing::Buffer { register } => {
            let name = match editor.module.text(name) {
                "" => format!("buffer{register}"),
                name => name.to_owned(),
            };
            let handle = handle_type(editor.module, "dx.RawBuffer", TypeId::I8, &[1, 0]);
            bind(editor, handle, register, &name, ty)
        }
        Passing::Value { offset } => {
            let pointer = editor.advance_bytes(constants, offset as i64);
            let value = editor.load(if ty == TypeId::I1 { TypeId::I8 } else { ty }, pointer);
            editor.cast(CastOp::Trunc, value, ty)
        }
        Passing::Copy { offset, ty: allocated } => {
            let copy = editor.emit(Kind::Alloca { allocated, align: 0 }, ty, &[]);
            let source = editor.advance_bytes(constants, offset as i64);
            let size = editor.module.layout().size(&editor.module.types, allocated);
            let size = editor.int(TypeId::I64, size);
            move_block(editor, "llvm.memcpy", &[copy, source, size])
        }
    }
}

fn handle_type(module: &mut Module, name: &str, contents: TypeId, flags: &[u32]) -> TypeId {
    module.types.intern(Type::Target {
        name: name.into(),
        types: [contents].into(),
        ints: flags.into(),
    })
}

/// Binds a resource in space 0, and gives the `pointer` to its first byte.
fn bind(editor: &mut Editor, handle: TypeId, register: u32, name: &str, pointer: TypeId) -> Value {
    let [zero, register, one] = [0, register, 1].map(|number| editor.i32(number));
    let args = [zero, register, one, zero, c_string(editor.module, name).into()];
    let params = args.map(|arg| editor.type_of(arg));
    let binding = editor.module.declare("llvm.dx.resource.handlefrombinding", handle, &params);
    let start = editor.module.declare(BUFFER_START, pointer, &[handle, TypeId::I32]);

    let handle = editor.call(binding, &args);
    editor.call(start, &[handle, zero])
}

fn c_string(module: &mut Module, text: &str) -> ConstId {
    let bytes: Vec<ConstId> =
        text.bytes().chain([0]).map(|byte| module.int(TypeId::I8, byte)).collect();
    let ty = module.types.array(TypeId::I8, bytes.len() as u64);
    let initializer = Some(module.aggregate(ty, &bytes));
    let variable = Global::new(Header::new(Symbol::EMPTY, Linkage::Private), ty, 0);
    let id = module.globals.push(Global { constant: true, initializer, ..variable });
    module.global_address(id)
}
