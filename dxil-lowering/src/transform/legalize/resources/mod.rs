//! Turns resource intrinsics, and accesses through their pointers, into `dx.op` calls.
//!
//! Pointers have been traced by now, so each handle is the result of the call that binds it.

mod bindings;
mod buffer;
mod contents;
mod describe;
mod elements;
mod handles;
mod matrices;
mod unaligned;
mod unused;
mod values;

use dxil_ops::{Access, Rule, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use super::linkage::name_globals_apart;
use super::memory::address::{Address, Addresses, Offset, access, gcd};
use super::memory::location::Location;
use super::memory::uses::CBUFFER_SPACE;
use super::unused::is_plain_reference;
use crate::dxil::shader::{ResourceId, ResourceKind, Shader, TextureShape};
use crate::error::{Error, Result};
use crate::ir::{
    Arena, BINDING_INDEX, Body, Editor, Id, Inst, InstId, Intrinsic, Kind, Module, Outcome, Type,
    TypeId, USUAL_FEW, Value, map_for, rewrite,
};
use crate::transform::dead_code::remove_unused;
use crate::transform::lower::forward;
use bindings::Binding;
pub(crate) use bindings::{Bindings, Members};
pub(crate) use buffer::BufferAccess;
pub(crate) use handles::declare_resources;
use matrices::Matrices;
pub(crate) use unused::remove_unused_resources;

pub(crate) fn uses_resources(module: &Module) -> bool {
    Intrinsic::any_declared(module, Intrinsic::is_of_resources)
}

/// Whether an intrinsic moves 16-bit values to or from the bytes of a buffer.
pub(crate) fn moves_16_bits(module: &Module, table: &Table) -> bool {
    let types = &module.types;
    let is_short = |ty: TypeId| types.bits(types.scalar(ty)) == Some(16);
    let is_raw =
        |ty: TypeId| matches!(&types[ty], Type::Target { name, .. } if &**name == "dx.RawBuffer");
    let loads_constants = |rule: &Rule| {
        let op = rule.direct().and_then(|opcode| table.op_in_rule(rule, opcode));
        op.is_some_and(|op| op.access() == Some(Access::LoadConstant))
    };
    module.functions.order.iter().any(|&id| {
        let signature = module.signature(id);
        let moves_bytes = || match Intrinsic::of(module, id) {
            Some(Intrinsic::Load | Intrinsic::Store) => is_raw(signature.params[0]),
            _ => (table.rule_name(module.function_name(id)))
                .is_some_and(|name| table.rules_named(name).any(loads_constants)),
        };
        let mut moved =
            types.member(signature.result, 0).into_iter().chain(signature.params.iter().copied());
        moved.any(is_short) && moves_bytes()
    })
}

/// Adds the resources to `shader`.
pub(crate) fn lower_resources(
    module: &mut Module,
    members: &Members,
    bindings: Bindings,
    shader: &mut Shader,
) -> Result<()> {
    let layout = module.layout();
    let table = bindings.table;
    let ids = bindings::bind(module, &layout, members, bindings, &mut shader.resources)?;
    bindings::describe_contents(module, &layout, members, &ids, shader);
    let native_16_bits = module.has_native_16_bits();
    let is_from_hlsl = module.is_from_hlsl();
    // HLSL asks that an address in a raw buffer suit the scalars of what is there.
    let byte_index_align = match (is_from_hlsl, native_16_bits) {
        (false, _) => 1,
        (true, true) => 2,
        (true, false) => 4,
    };
    let has_marks = Intrinsic::any_declared(module, |kind| kind == Intrinsic::NonUniform);
    let has_loads = Intrinsic::any_declared(module, |kind| kind == Intrinsic::Load);
    module.edit_bodies(|module, _, body| {
        let mut lowering = Lowering {
            shader,
            ids: &ids,
            members,
            is_from_hlsl,
            native_16_bits,
            byte_index_align,
            addresses: Addresses::new(&layout),
            non_uniform: if has_marks {
                non_uniform_values(module, body)
            } else {
                FxHashSet::default()
            },
            checked: if has_loads { checked_loads(module, body) } else { FxHashSet::default() },
            handles: map_for(USUAL_FEW),
        };
        let first_new = InstId::new(body.insts.len());
        rewrite(module, body, |editor, id| match editor.body[id].kind {
            Kind::ExtractValue | Kind::ExtractElement => {
                Ok(forward::look_through(editor, id, first_new))
            }
            Kind::Call { callee, .. } if Intrinsic::of(editor.module, callee).is_none() => {
                Ok(Outcome::Keep)
            }
            Kind::Call { .. }
            | Kind::Load { .. }
            | Kind::Store { .. }
            | Kind::AtomicRmw { .. }
            | Kind::CmpXchg { .. } => lowering.lower_and_name(editor, id),
            _ => Ok(Outcome::Keep),
        })?;
        remove_unused(body, |id, inst| {
            forward::is_wrapping(id, inst, first_new) || is_plain_reference(module, inst)
        });
        Ok(())
    })?;
    handles::load_library_handles(module, shader, table)?;
    // Clang names a resource without its namespace.
    name_globals_apart(module);
    Ok(())
}

struct Lowering<'a> {
    shader: &'a mut Shader,
    ids: &'a FxHashMap<Binding, ResourceId>,
    members: &'a Members,
    is_from_hlsl: bool,
    native_16_bits: bool,
    /// What the index that `getpointer` takes is a multiple of, in a raw buffer.
    byte_index_align: i64,
    addresses: Addresses<'a>,
    non_uniform: FxHashSet<InstId>,
    checked: FxHashSet<InstId>,
    /// By the call that bound it: each new handle, with its resource.
    handles: FxHashMap<Value, (Value, ResourceId)>,
}

impl Lowering<'_> {
    fn lower_and_name(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let first_new = InstId::new(editor.body.insts.len());
        let outcome = self.lower(editor, id)?;
        let result = match outcome {
            Outcome::Replace(result) => Some(result),
            _ => self.handles.get(&id.into()).map(|&(handle, _)| handle),
        };
        if let Some(new) = result.and_then(Value::as_inst).filter(|&new| new >= first_new) {
            editor.body[new].name = editor.body[id].name;
        }
        Ok(outcome)
    }

    fn lower(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        if let Some((pointer, ty)) = access(editor.module, editor.body, id) {
            return self.lower_access(editor, id, pointer, ty);
        }
        let intrinsic = Intrinsic::called_by(editor.module, &editor.body[id]);
        let Some(intrinsic) = intrinsic.filter(|&it| it != Intrinsic::GetPointer) else {
            return Ok(Outcome::Keep);
        };
        let call = editor.body[id].clone();
        if let Some(binding) = Binding::made_by(editor.module, &call) {
            let handle = self.create(
                editor,
                &binding,
                call.operands[BINDING_INDEX],
                self.non_uniform.contains(&id),
            )?;
            self.handles.insert(id.into(), handle);
            // Its users still need its type. It goes when they have gone.
            return Ok(Outcome::Keep);
        }
        Ok(Outcome::Replace(match intrinsic {
            Intrinsic::NonUniform => call.operands[0],
            Intrinsic::Load => self.load(editor, id, &call)?,
            Intrinsic::Store => {
                let (&value, operands) =
                    call.args().split_last().unwrap_or((&call.operands[0], &[]));
                let ty = editor.type_of(value);
                self.named_place(editor, operands, ty)?.store(editor, value)?;
                return Ok(Outcome::Remove);
            }
            Intrinsic::CastHandle => self.handle(call.operands[0])?.0,
            _ => return Ok(Outcome::Keep),
        }))
    }

    fn lower_access(
        &mut self,
        editor: &mut Editor,
        id: InstId,
        pointer: Value,
        ty: TypeId,
    ) -> Result<Outcome> {
        let address = self.addresses.of(editor.module, editor.body, pointer);
        // Such an access is undefined, so it stands behind a check that it never passes.
        if editor.module.is_zero(address.root) || editor.module.is_undef(address.root) {
            let result = editor.body[id].ty;
            let is_store = result == TypeId::VOID;
            return Ok(if is_store {
                Outcome::Remove
            } else {
                Outcome::Replace(editor.undef(result))
            });
        }
        let is_constant = editor.module.types.space(editor.type_of(pointer)) == Some(CBUFFER_SPACE);
        let is_load = matches!(editor.body[id].kind, Kind::Load { .. });
        let matrices = match is_constant && is_load && self.is_from_hlsl {
            true => Matrices::of(editor, self.addresses.layout, id, &address)?,
            false => Matrices::default(),
        };
        let Some(mut place) = self.place_of(editor, address)? else { return Ok(Outcome::Keep) };

        let kind = editor.body[id].kind;
        let stated = Location::of(editor, self.addresses.layout, id, pointer, ty).align;
        // Clang states the alignment of a whole vector, and its optimiser may make one 64-bit integer
        // of that. HLSL asks for no more than a word's.
        let trusted = if matches!(kind, Kind::Load { .. } | Kind::Store { .. }) { 4 } else { 8 };
        place.assume_aligned(editor, gcd(stated.into(), trusted), ty);
        let first = editor.body[id].operands[0];
        match kind {
            Kind::Load { .. } => matrices.load(editor, &place, ty).map(Outcome::Replace),
            Kind::Store { .. } => place.store(editor, first).map(|()| Outcome::Remove),
            _ => place.atomic(editor, &editor.body[id].clone()).map(Outcome::Replace),
        }
    }

    /// `load.typedbuffer` and `load.rawbuffer`, which give a value and whether its memory was mapped.
    fn load(&mut self, editor: &mut Editor, id: InstId, call: &Inst) -> Result<Value> {
        let checked = match editor.module.types.fields(call.ty).map(|fields| &*fields.types) {
            Some(&[ty, TypeId::I1]) => Some(ty),
            _ => None,
        };
        let ty = checked.unwrap_or(call.ty);
        let place = self.named_place(editor, call.args(), ty)?;
        let mut results = Vec::new();
        let value = place.load_value(editor, self.addresses.layout, ty, &mut results)?;
        if checked.is_none() {
            return Ok(value);
        }
        // Asking needs tiled resources of the device, so only a shader that looks may ask.
        let mapped = if self.checked.contains(&id) {
            values::all_mapped(editor, &results)?
        } else {
            editor.undef(TypeId::I1)
        };
        Ok(editor.gather(call.ty, &[value, mapped]))
    }

    fn create(
        &mut self,
        editor: &mut Editor,
        binding: &Binding,
        index: Value,
        non_uniform: bool,
    ) -> Result<(Value, ResourceId)> {
        let &id = self.ids.get(binding).ok_or_else(untraceable)?;
        Ok((
            editor.create_handle(
                self.shader.target,
                &mut self.shader.resources[id],
                index,
                non_uniform,
            )?,
            id,
        ))
    }

    fn handle(&self, old: Value) -> Result<(Value, ResourceId)> {
        self.handles.get(&old).copied().ok_or_else(untraceable)
    }

    /// Where a load or store intrinsic has a `ty`. Its operands are a handle, an index and perhaps a
    /// byte offset, which it promises to align.
    fn named_place(
        &self,
        editor: &mut Editor,
        operands: &[Value],
        ty: TypeId,
    ) -> Result<BufferAccess> {
        let mut offset = Offset::default();
        operands.get(2).inspect(|&&bytes| offset.add(editor.module, editor.body, bytes, 1));
        let mut place = self.place(editor, operands[0], operands[1], offset)?;
        // In a buffer, each bool takes a word.
        let ty = if editor.module.types.scalar(ty) == TypeId::I1 { TypeId::I32 } else { ty };
        let align = self.addresses.layout.align(&editor.module.types, ty);
        place.assume_aligned(editor, gcd(align as i64, 8), ty);
        Ok(place)
    }

    fn place(
        &self,
        editor: &mut Editor,
        handle: Value,
        index: Value,
        offset: Offset,
    ) -> Result<BufferAccess> {
        let (new, id) = self.handle(handle)?;
        let kind = self.shader.resources[id].properties.kind;
        let wanted = kind.texture_shape().map_or(1, TextureShape::coordinates);
        let lanes = editor.module.types.lanes(editor.type_of(index));
        let given = lanes.unwrap_or(1) as usize;
        if given != wanted || kind == ResourceKind::Sampler {
            return Err(Error::new(format!("a {kind:?} has no element with {given} coordinates")));
        }
        let index = if wanted == 1 { editor.fit_index(index, TypeId::I32) } else { index };
        let mut place = self.place_in(editor, (new, id), editor.type_of(handle), index, offset);
        let module = &*editor.module;
        let body = &*editor.body;
        match place.properties.kind {
            ResourceKind::RawBuffer => {
                place.offset.add_aligned(module, body, index, self.byte_index_align)
            }
            ResourceKind::CBuffer => place.offset.add(module, body, index, 1),
            _ => {}
        }
        Ok(place)
    }

    fn place_in(
        &self,
        editor: &Editor,
        (handle, id): (Value, ResourceId),
        ty: TypeId,
        index: Value,
        offset: Offset,
    ) -> BufferAccess {
        let target = self.shader.target;
        let properties = self.shader.resources[id].properties;
        let element = editor.module.types.parts(ty).next().unwrap_or_default();
        BufferAccess {
            target,
            native_16_bits: self.native_16_bits,
            handle,
            properties,
            element,
            index,
            offset,
            may_leave_element: false,
        }
    }

    /// `None` if `address` is not in a resource.
    fn place_of(&mut self, editor: &mut Editor, address: Address) -> Result<Option<BufferAccess>> {
        if let Some(member) = editor
            .module
            .as_global(address.root)
            .filter(|&id| editor.module.globals[id].space == CBUFFER_SPACE)
        {
            let (binding, start) = self.members.places.get(&member).ok_or_else(|| {
                Error::new(format!("`{}` is in no constant buffer that is bound", editor.module.global_name(member)))
                    .help("`!hlsl.cbs` must list it after a global in which the buffer's handle is stored")
            })?;
            let zero = editor.i32(0);
            let handle = self.create(editor, binding, zero, false)?;
            return Ok(Some(self.place_in(
                editor,
                handle,
                binding.handle,
                zero,
                address.offset.plus(*start),
            )));
        }
        let root = editor.body.definition(address.root);
        let Some(root) = root.filter(|root| {
            Intrinsic::called_by(editor.module, root) == Some(Intrinsic::GetPointer)
        }) else {
            return Ok(None);
        };
        let (handle, index) = (root.operands[0], root.operands[1]);
        let mut place = self.place(editor, handle, index, address.offset)?;
        // In HLSL an index past the end of an element's array is undefined.
        // Texels have no order, so no pointer leads from one to the next.
        place.may_leave_element = !self.is_from_hlsl && !place.is_texture();
        place.enter_element(editor);
        Ok(Some(place))
    }
}

fn untraceable() -> Error {
    Error::new("Resource access is not guaranteed to map to a unique global resource")
        .help("a handle must come from a binding: not from a parameter of an exported function, nor from a variable that is unset, as Clang 22 leaves a copy of a whole global array")
}

/// The instructions that depend on an index marked as differing between lanes.
fn non_uniform_values(module: &Module, body: &Body) -> FxHashSet<InstId> {
    let marks = body
        .iter()
        .filter(|(_, inst)| Intrinsic::called_by(module, inst) == Some(Intrinsic::NonUniform));
    let mut pending: Vec<InstId> = marks.map(|(id, _)| id).collect();
    let mut users = Arena::<InstId, Vec<InstId>>::default();
    let mut loads = Vec::new();
    let mut found = FxHashSet::default();
    for (id, inst) in body.iter().take_while(|_| !pending.is_empty()) {
        inst.operands
            .iter()
            .filter_map(|operand| operand.as_inst())
            .for_each(|operand| users.slot(operand).push(id));
        loads.extend(matches!(inst.kind, Kind::Load { .. }).then_some(id));
    }
    while let Some(id) = pending.pop() {
        if found.insert(id) {
            pending.append(users.slot(id));
            // Once it is in memory, any load may bring it back.
            if matches!(body[id].kind, Kind::Store { .. }) {
                pending.append(&mut loads);
            }
        }
    }
    found
}

/// The instructions of whose result more than the first field is used.
fn checked_loads(module: &Module, body: &Body) -> FxHashSet<InstId> {
    let others = body
        .iter()
        .filter(|(_, user)| user.kind != Kind::ExtractValue || !module.is_zero(user.operands[1]));
    let used = others.flat_map(|(_, user)| &user.operands).filter_map(|operand| operand.as_inst());
    used.filter(|&id| module.types.is_aggregate(body[id].ty)).collect()
}
