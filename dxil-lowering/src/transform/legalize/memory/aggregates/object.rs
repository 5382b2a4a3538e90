//! Typed pieces of memory of any kind, and how to step into, load, store and copy them.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::dxil::target::Target;
use crate::error::{Error, Result, Span};
use crate::ir::{
    BinaryOp, ConstId, Editor, Flags, Global, Header, Inst, InstId, Kind, Layout, Linkage, Module,
    Outcome, Symbol, Type, TypeId, Value,
};
use crate::transform::legalize::memory::copies::is_long;
use crate::transform::legalize::memory::runs::SHORTEST;
use crate::transform::legalize::{BufferAccess, Offset};
use crate::transform::markers::{BufferLayoutId, BufferPointer, Markers};

#[derive(Clone)]
pub(super) struct Object {
    pub ty: TypeId,
    storage: Storage,
}

#[derive(Clone)]
enum Storage {
    Pointer(Value),
    /// A position in [`Memory::parts`], and the indices that lead from there.
    Part(usize, SmallVec<[Value; 2]>),
    Buffer(Rc<BufferAccess>, BufferLayoutId),
    Constant(ConstId),
}

impl Object {
    pub fn behind(pointer: Value, ty: TypeId) -> Self {
        Self { ty, storage: Storage::Pointer(pointer) }
    }

    pub fn constant(module: &Module, id: ConstId) -> Self {
        Self { ty: module.constants[id].ty, storage: Storage::Constant(id) }
    }
}

/// A variable, or one field of it in each element of the arrays around that field.
#[derive(Clone, Copy)]
struct Part {
    ty: TypeId,
    /// The address space and the initializer, unless it is local.
    global: Option<(u32, ConstId)>,
    span: Span,
    /// Only a part that is accessed, and so has no struct left in it, gets memory.
    pointer: Option<Value>,
}

pub(super) struct Memory<'a> {
    layout: &'a Layout,
    markers: &'a Markers,
    target: Target,
    parts: Vec<Part>,
    /// The part for each field of the outermost struct in another.
    fields: FxHashMap<(usize, u64), usize>,
    /// The globals that hold the constants with an index that varies.
    tables: FxHashMap<ConstId, Object>,
    /// What the function that is being lowered still needs at its start.
    pub allocas: Vec<InstId>,
}

impl<'a> Memory<'a> {
    pub fn new(layout: &'a Layout, markers: &'a Markers, target: Target) -> Self {
        Self {
            layout,
            markers,
            target,
            parts: Vec::new(),
            fields: FxHashMap::default(),
            tables: FxHashMap::default(),
            allocas: Vec::new(),
        }
    }

    pub fn local(&mut self, editor: &Editor, ty: TypeId) -> Object {
        self.variable(ty, None, editor.origin.span)
    }

    /// What stands for `global`, which is then unused.
    pub fn global(&mut self, global: &Global) -> Object {
        let contents = global.initializer.map(|initializer| (global.space, initializer));
        self.variable(global.ty, contents, global.header.span)
    }

    fn variable(&mut self, ty: TypeId, global: Option<(u32, ConstId)>, span: Span) -> Object {
        self.parts.push(Part { ty, global, span, pointer: None });
        Object { ty, storage: Storage::Part(self.parts.len() - 1, SmallVec::new()) }
    }

    /// What a marker with these operands points to.
    pub fn bytes(&self, editor: &mut Editor, to: BufferPointer, operands: &[Value]) -> Object {
        let align = self.markers.layout(to.layout).widest_scalar;
        let access = BufferAccess {
            target: self.target,
            native_16_bits: editor.module.has_native_16_bits(),
            handle: operands[0],
            properties: to.properties,
            element: to.pointee,
            index: operands[1],
            offset: Offset::stated(editor, operands[2], align.into(), to.properties.kind),
            may_leave_element: false,
        };
        Object { ty: to.pointee, storage: Storage::Buffer(Rc::new(access), to.layout) }
    }

    pub fn member(&mut self, editor: &mut Editor, whole: &Object, index: Value) -> Object {
        let module = &mut *editor.module;
        let position = module.as_int(index);
        let field = position.filter(|_| module.types.fields(whole.ty).is_some());
        let ty = module.types.member(whole.ty, field.unwrap_or(0)).unwrap_or_default();

        let storage = match (whole.storage.clone(), field) {
            (Storage::Pointer(pointer), _) => {
                Storage::Pointer(step(editor, whole.ty, pointer, &[index]))
            }
            (Storage::Part(part, indices), Some(field)) => {
                Storage::Part(self.field(module, part, field), indices)
            }
            (Storage::Part(part, mut indices), None) => {
                indices.push(index);
                Storage::Part(part, indices)
            }
            (Storage::Buffer(access, layout), _) => {
                let members = &self.markers.layout(layout).members;
                let (bytes, layout) = members[field.unwrap_or(0) as usize];
                let mut offset = access.offset.clone();
                match field {
                    Some(_) => offset = offset.plus(bytes.into()),
                    None => offset.add(module, editor.body, index, bytes.into()),
                }
                Storage::Buffer(Rc::new(BufferAccess { offset, ..*access }), layout)
            }
            (Storage::Constant(id), _) => {
                let is_even = module.is_zero(id) || module.is_undef(id);
                let Some(position) = position.or(is_even.then_some(0)) else {
                    let table = self.table(editor, id);
                    return self.member(editor, &table, index);
                };
                Storage::Constant(module.member(id, position).unwrap_or_else(|| module.undef(ty)))
            }
        };
        Object { ty, storage }
    }

    fn field(&mut self, module: &mut Module, whole: usize, field: u64) -> usize {
        *self.fields.entry((whole, field)).or_insert_with(|| {
            let Part { ty, global, span, .. } = self.parts[whole];
            let global = global.map(|(space, all)| (space, field_of_constant(module, all, field)));
            let ty = field_of_type(module, ty, field);
            self.parts.push(Part { ty, global, span, pointer: None });
            self.parts.len() - 1
        })
    }

    fn table(&mut self, editor: &Editor, id: ConstId) -> Object {
        if !self.tables.contains_key(&id) {
            let table = self.variable(editor.type_of(id.into()), Some((0, id)), editor.origin.span);
            self.tables.insert(id, table);
        }
        self.tables[&id].clone()
    }

    /// The address of a scalar or a vector in a variable.
    fn pointer(&mut self, editor: &mut Editor, object: &Object) -> Result<Value> {
        let (part, indices) = match &object.storage {
            Storage::Pointer(pointer) => return Ok(*pointer),
            Storage::Part(part, indices) => (&mut self.parts[*part], indices),
            _ => return Err(Error::new("this is no variable")),
        };
        let Part { ty, global, span, .. } = *part;
        let pointer = *part.pointer.get_or_insert_with(|| {
            let module = &mut *editor.module;
            let Some((space, initializer)) = global else {
                let kind = Kind::Alloca { allocated: ty, align: 0 };
                let mut alloca = Inst::new(kind, module.pointer_to(ty, 0), &[]);
                alloca.origin.span = span;
                let alloca = editor.body.insts.push(alloca);
                self.allocas.push(alloca);
                return alloca.into();
            };
            let header = Header { span, ..Header::new(Symbol::EMPTY, Linkage::Internal) };
            let global =
                Global { initializer: Some(initializer), ..Global::new(header, ty, space) };
            let id = module.globals.push(global);
            module.global_address(id).into()
        });
        Ok(step(editor, ty, pointer, indices))
    }

    /// Calls `visit` with each member of `whole` and its position, if that is an array or a struct.
    fn for_each_member(
        &mut self,
        editor: &mut Editor,
        whole: &Object,
        mut visit: impl FnMut(&mut Self, &mut Editor, &Object, u32) -> Result<()>,
    ) -> Result<()> {
        editor.module.check_budget(editor.body)?;
        for position in 0..editor.module.types.member_count(whole.ty).unwrap_or(0) as u32 {
            let index = editor.i32(position);
            let member = self.member(editor, whole, index);
            visit(self, editor, &member, position)?;
        }
        Ok(())
    }

    pub fn load(&mut self, editor: &mut Editor, source: &Object) -> Result<Value> {
        match &source.storage {
            Storage::Constant(id) => Ok((*id).into()),
            _ if editor.module.types.is_aggregate(source.ty) => {
                let mut members = Vec::new();
                self.for_each_member(editor, source, |memory, editor, member, _| {
                    memory.load(editor, member).map(|value| members.push(value))
                })?;
                Ok(editor.gather(source.ty, &members))
            }
            Storage::Buffer(access, _) => Ok(access.load(editor, source.ty)?.0),
            _ => self.pointer(editor, source).map(|pointer| editor.load(source.ty, pointer)),
        }
    }

    pub fn store(&mut self, editor: &mut Editor, target: &Object, value: Value) -> Result<()> {
        match &target.storage {
            _ if editor.module.types.is_aggregate(target.ty) => {
                self.for_each_member(editor, target, |memory, editor, member, position| {
                    let value = editor.extract(value, position);
                    memory.store(editor, member, value)
                })
            }
            Storage::Buffer(access, _) => access.store(editor, value),
            _ => self.pointer(editor, target).map(|pointer| editor.store(value, pointer)),
        }
    }

    /// Does to `target` what the atomic instruction `id` does.
    pub fn atomic(&mut self, editor: &mut Editor, target: &Object, id: InstId) -> Result<Outcome> {
        if let Storage::Buffer(access, _) = &target.storage {
            let inst = editor.body[id].clone();
            return access.atomic(editor, &inst).map(Outcome::Replace);
        }
        editor.body[id].operands[0] = self.pointer(editor, target)?;
        Ok(Outcome::Keep)
    }

    /// Moves member by member, so the two may differ in layout, and padding is left alone.
    pub fn copy(&mut self, editor: &mut Editor, target: &Object, source: &Object) -> Result<()> {
        let may_loop = is_long(editor.module, self.layout, target.ty);
        self.copy_part(editor, target, source, may_loop)
    }

    fn copy_part(
        &mut self,
        editor: &mut Editor,
        target: &Object,
        source: &Object,
        may_loop: bool,
    ) -> Result<()> {
        let types = &editor.module.types;
        if matches!(source.storage, Storage::Constant(id) if editor.module.is_undef(id)) {
            return Ok(());
        }
        if !types.is_aggregate(target.ty) {
            let value = self.load(editor, source)?;
            return self.store(editor, target, value);
        }
        if let Type::Array(element, count) = types[target.ty]
            && may_loop
        {
            // Short elements share a trip, and with it the counting and the ops of a buffer.
            let size = self.layout.size(types, element).next_power_of_two();
            let per_trip = (SHORTEST as u64).div_ceil(size);
            if count / per_trip >= 2 {
                return self.copy_in_loop(editor, [target, source], count, per_trip);
            }
        }
        self.for_each_member(editor, target, |memory, editor, target, position| {
            let index = editor.i32(position);
            let source = memory.member(editor, source, index);
            memory.copy_part(editor, target, &source, may_loop)
        })
    }

    fn copy_in_loop(
        &mut self,
        editor: &mut Editor,
        ends: [&Object; 2],
        count: u64,
        per_trip: u64,
    ) -> Result<()> {
        let mut copy_element = |editor: &mut Editor, index| {
            let [target, source] = ends.map(|end| self.member(editor, end, index));
            self.copy(editor, &target, &source)
        };

        // An index that is plainly a multiple tells the optimiser that a trip's addresses do not wrap.
        let trips = count / per_trip;
        let [start, end, step] = [0, trips, 1].map(|number| editor.i32(number));
        editor.count(start, end, step, |editor, trip| {
            if per_trip == 1 {
                return copy_element(editor, trip);
            }
            let first = editor.binary_int(BinaryOp::Shl, trip, per_trip.ilog2());
            copy_element(editor, first)?;
            (1..per_trip).try_for_each(|distance| {
                let index = editor.binary_int(BinaryOp::Add, first, distance);
                copy_element(editor, index)
            })
        })?;
        (trips * per_trip..count).try_for_each(|index| {
            let index = editor.i32(index);
            copy_element(editor, index)
        })
    }
}

/// The address that `indices` lead to in the `ty` at `pointer`.
fn step(editor: &mut Editor, ty: TypeId, pointer: Value, indices: &[Value]) -> Value {
    if indices.is_empty() {
        return pointer;
    }
    let operands = [&[pointer, editor.i32(0)], indices].concat();
    editor.emit_with(Kind::Gep { source: ty }, Flags::INBOUNDS, editor.type_of(pointer), &operands)
}

/// `ty` with only this field of its outermost struct.
fn field_of_type(module: &mut Module, ty: TypeId, field: u64) -> TypeId {
    match module.types[ty] {
        Type::Array(element, count) => {
            let element = field_of_type(module, element, field);
            module.types.array(element, count)
        }
        _ => module.types.member(ty, field).unwrap_or_default(),
    }
}

fn field_of_constant(module: &mut Module, whole: ConstId, field: u64) -> ConstId {
    let whole_type = module.constants[whole].ty;
    let ty = field_of_type(module, whole_type, field);
    match module.types[whole_type] {
        _ if module.is_zero(whole) => module.zero(ty),
        Type::Array(_, count) if !module.is_undef(whole) => {
            let of_element = |index| {
                let element = module.member(whole, index)?;
                Some(field_of_constant(module, element, field))
            };
            let elements: Vec<ConstId> = (0..count).filter_map(of_element).collect();
            module.aggregate(ty, &elements)
        }
        Type::Array(..) => module.undef(ty),
        _ => module.member(whole, field).unwrap_or_else(|| module.undef(ty)),
    }
}
