//! A kernel's pointers are raw buffers from `u0` on, and its other parameters lie in a constant buffer
//! at `b0`. Both are bound by the intrinsics that Clang uses for HLSL.

use super::demangled;
use super::memory_layout::PointerHolders;
use super::strings::move_block;
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Error, Result};
use crate::ir::{
    Attribute, Attributes, CastOp, ConstId, Editor, FunctionId, Kind, Layout, Module, Param,
    Symbol, Type, TypeId, Value, ValueDef,
};

/// The `getpointer` that gives the start of a parameter's buffer.
pub(super) const BUFFER_START: &str = "llvm.dx.resource.getpointer.parameter";

/// The metadata that lists the parameters in the constant buffer, for reflection.
pub(crate) const PARAMETERS: &str = "dxil.parameters";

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
pub(super) fn bind_parameters(module: &mut Module, kernel: FunctionId) -> Result<()> {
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
        for (position, (param, &passing)) in params.iter().zip(&plan.passings).enumerate() {
            list(editor.module, position, *param, passing);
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
    Ok(())
}

#[derive(Default)]
struct Plan {
    passings: Vec<Passing>,
    buffers: u32,
    /// Of the constant buffer, in bytes.
    size: u64,
    /// The size if each struct that came in pieces has as little alignment and padding as it can.
    least_size: u64,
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
        let piece = |position: usize| {
            let &ty = signature.params.get(position)?;
            let is_piece = has_marks && !is_whole(position) && module.types.space(ty).is_none();
            is_piece.then(|| Extent::of_piece(module, &layout, ty))
        };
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

            let extent = match piece(position) {
                Some(own) => {
                    own.between(position.checked_sub(1).and_then(piece), piece(position + 1))
                }
                None => Extent::of(module, &layout, ty, find(position, "align")),
            };
            let offset = plan.place(extent).map_err(|[least, most]| {
                Error::new(format!(
                    "{} may be at byte {least} or {most}: the IR has lost the alignment of a small struct",
                    subject()
                ))
                .help("pass the struct's members, or a pointer to it, or make it the only parameter by value")
            })?;
            plan.passings
                .push(copied.map_or(Passing::Value { offset }, |ty| Passing::Copy { offset, ty }));
        }
        Ok(plan)
    }

    /// Gives the offset of the next parameter, or else the least and the greatest that it may be.
    fn place(&mut self, extent: Extent) -> std::result::Result<u64, [u64; 2]> {
        let least = self.least_size.next_multiple_of(extent.least_align);
        let offset = self.size.next_multiple_of(extent.align);
        // A size past the largest constant buffer is refused with the resource.
        let end = |size: u64| offset.saturating_add(size).min(u32::MAX.into());
        self.least_size = end(extent.least_size);
        self.size = end(extent.size);
        if least == offset { Ok(offset) } else { Err([least, offset]) }
    }
}

/// The room of a parameter in a C struct. A struct of up to 16 bytes comes in one or two pieces of up
/// to 8, and an integer there may be several members, so it has only bounds.
#[derive(Clone, Copy)]
struct Extent {
    least_align: u64,
    align: u64,
    least_size: u64,
    size: u64,
}

impl Extent {
    const PIECE: u64 = 8;

    fn of(module: &Module, layout: &Layout, ty: TypeId, stated: Option<Attribute>) -> Self {
        let types = &module.types;
        let align = match (&types[ty], stated) {
            // rustc gives every struct the type of its bytes.
            (Type::Array(TypeId::I8, _), Some(Attribute::Int(_, align @ 1..=4096))) => align,
            // This is how x86-64 passes two floats of a struct.
            (Type::Vector(TypeId::FLOAT, 2), _) => layout.align(types, TypeId::FLOAT),
            _ => layout.align(types, ty),
        };
        let size = layout.size(types, ty);
        Self { least_align: align, align, least_size: size, size }
    }

    fn of_piece(module: &Module, layout: &Layout, ty: TypeId) -> Self {
        let types = &module.types;
        match types[ty] {
            Type::Int(bits) => {
                let size = u64::from(bits.div_ceil(8));
                // Other machines fill a whole register.
                let is_exact = module.triple.as_ref().is_some_and(|it| it.starts_with("x86_64"));
                let least_size = if is_exact { size } else { 1 };
                Self { least_align: 1, align: 1 << size.trailing_zeros(), least_size, size }
            }
            // rustc passes both pieces as one value, and so does Clang on other machines.
            Type::Array(..) | Type::Struct(_) if types.member_count(ty) == Some(2) => {
                let [first, last] = [0, 1].map(|index| {
                    Self::of_piece(module, layout, types.member(ty, index).unwrap_or_default())
                });
                let start = layout.offset(types, ty, 1);
                let least_align = first.least_align.max(last.least_align);
                let align = first.align.max(last.align);
                let end = |size: u64| start.saturating_add(size).min(u32::MAX.into());
                Self {
                    least_align,
                    align,
                    least_size: end(last.least_size).next_multiple_of(least_align),
                    size: end(last.size).next_multiple_of(align),
                }
            }
            _ => Self::of(module, layout, ty, None),
        }
    }

    /// A full piece before or after this one may be of the same struct, and align all of it.
    fn between(mut self, before: Option<Self>, after: Option<Self>) -> Self {
        let is_full = |piece: &Self| piece.size == Self::PIECE && self.size <= Self::PIECE;
        let [before, after] = [before, after].map(|piece| piece.filter(is_full));
        self.align = self.align.max(after.map_or(1, |piece| piece.align));
        self.size = self.size.next_multiple_of(before.map_or(1, |piece| piece.align));
        self
    }
}

fn list(module: &mut Module, position: usize, param: Param, passing: Passing) {
    let (offset, ty) = match passing {
        Passing::Buffer { .. } => return,
        Passing::Value { offset } => (offset, param.ty),
        Passing::Copy { offset, ty } => (offset, ty),
    };
    let name = match module.text(param.name) {
        "" => format!("${position}"),
        name => name.to_owned(),
    };
    let value = module.undef(ty);
    let items = [
        module.metadata.string(&name),
        module.int_node(TypeId::I32, offset),
        module.metadata.value(value),
    ];
    let node = module.metadata.tuple(items);
    module.metadata.named.entry(PARAMETERS.into()).or_default().push(node);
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
    let bytes = module.aggregate(ty, &bytes);
    super::add_constant(module, bytes)
}
