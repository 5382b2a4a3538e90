//! Memory that is seen from outside the shader: payloads, attributes, and the records of nodes.
//!
//! The code treats it as any variable. Only the function that takes or gives the pointer is marked,
//! with the type that the memory has in DXIL, and `legalize::lower_records` does the rest.

use dxil_ops::{BarrierMode, Memory, Op, OpCode, Space};

use super::primitives::{only_once, within};
use super::state::State;
use super::{Builder, Place, Type, Value};
use crate::dxil::op::Overload;
use crate::dxil::shader::{Entry, NODE_RECORD_SPACE};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::ir::{self, Fields, FunctionId, Layout, TypeId};
use crate::transform::legalize::{Alias, Record, dxil_layout};

/// The most bytes in the attributes of a hit.
pub(super) const ATTRIBUTE_BYTES: u32 = 32;
const MESH_PAYLOAD_BYTES: u32 = 16384;

/// What becomes of the vectors in a record.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Vectors {
    /// As in ray tracing, and between libraries.
    Kept,
    AsArrays,
}

impl Builder {
    /// Declares the struct that the entry point is handed, which all functions that it calls may use: the
    /// payload of a mesh, any-hit, closest-hit or miss shader, or the parameter of a callable one.
    /// A mesh shader can only read it.
    ///
    /// To hand one on, give the [`address`](Self::address) of any struct variable to an op such as
    /// [`dispatch_mesh`](super::Dx::dispatch_mesh) or [`trace_ray`](super::Dx::trace_ray).
    #[track_caller]
    pub fn payload(&self, ty: Type) -> Place {
        use Stage::*;
        self.handed("payload", ty, |state| {
            match state.new_entry(&[Mesh, AnyHit, ClosestHit, Miss, Callable])?.stage {
                Mesh => state.mesh_payload(ty),
                _ => state.ray_parameter(0, ty),
            }
        })
    }

    /// Declares the struct that describes the hit, which an any-hit or closest-hit shader can read.
    /// That of a triangle has one field, a vector of two `float` barycentrics.
    #[track_caller]
    pub fn attributes(&self, ty: Type) -> Place {
        self.handed("attributes", ty, |state| {
            state.new_entry(&[Stage::AnyHit, Stage::ClosestHit])?;
            state.ray_parameter(1, ty)
        })
    }

    /// A global variable, to stand for the memory at the entry's pointer that `find` gives.
    #[track_caller]
    fn handed(
        &self,
        name: &str,
        ty: Type,
        find: impl FnOnce(&mut State) -> Result<ir::Value>,
    ) -> Place {
        let pointer = self.step(name, find);
        let place = self.global(ty, Value::UNDEF);
        let address = self.address(place);
        self.step(name, |state| {
            let global = state.as_constant(address)?.and_then(|id| state.module.as_global(id));
            let function = state.shader.entries[state.current_entry()?].function;
            if let (Some(global), Some(function), Some(pointer)) = (global, function, pointer) {
                state.entries.aliases.push(Alias { global, function, pointer });
            }
            Ok(())
        });
        place
    }

    /// Calls `op`. A thread's own struct goes to it as a copy, so that the variable stays an ordinary one.
    #[track_caller]
    pub(super) fn invoke(&self, op: &'static Op, overload: &[Type], args: &[Value]) -> Value {
        let private = self.0.borrow_mut().private_record(op, args);
        let Some(position) = private else {
            return self.compute("", |state| state.invoke(op, overload, args));
        };

        let is_dispatch = is_only_for(op, Stage::Amplification);
        // The op waits for the group's writes to a shared payload, so a copy of one must too.
        if is_dispatch && self.step("", |state| state.may_be_shared(args[position])) == Some(true) {
            self.dx().barrier(BarrierMode::SYNC_THREAD_GROUP | BarrierMode::GROUP_SHARED_FENCE);
        }
        let variable = self.pointee(args[position]);
        let copy = self.copy_of(self.load(variable));
        let mut args = args.to_vec();
        args[position] = self.address(copy);
        let result = self.compute("", |state| state.invoke(op, overload, &args));
        // Nothing follows the dispatch of a mesh that could tell.
        if op.writes().contains(Space::Pointees) && !is_dispatch {
            self.store(variable, self.load(copy));
        }
        result
    }

    #[track_caller]
    pub(super) fn copy_of(&self, value: Value) -> Place {
        self.local(self.type_of(value), value)
    }
}

fn takes_user_type(op: &Op) -> bool {
    matches!(op.overloads(), [only] if only.user_type())
}

fn is_only_for(op: &Op, stage: Stage) -> bool {
    op.stages().iter().all(|own| own == stage || own == Stage::Library)
}

/// The position of the operand that is the shader's own struct, if `op` has one.
fn record_operand(op: &Op) -> Option<usize> {
    let mut operands = takes_user_type(op).then_some(op.operands())?.iter();
    operands.position(|operand| operand.ty().variable().is_some())
}

impl State {
    /// The position in `args` of a struct that is not known to be group-shared.
    fn private_record(&mut self, op: &Op, args: &[Value]) -> Option<usize> {
        let position = record_operand(op).filter(|_| self.edits.is_none())?;
        let pointer = self.info(*args.get(position)?).ok()??.ty;
        (self.module.types.space(pointer)? == 0).then_some(position)
    }

    fn may_be_shared(&mut self, pointer: Value) -> Result<bool> {
        let (pointer, typed) = self.take_any(pointer, "the payload")?;
        Ok(!self.is_private(pointer, typed))
    }

    fn mesh_payload(&mut self, ty: Type) -> Result<ir::Value> {
        let position = self.current_entry()?;
        if !self.is_in_entry(position) {
            return Err(Error::new("it must be declared in the entry point's own function"));
        }
        let ty = self.record_struct(ty)?;
        only_once(self.entries.parameters.insert((position, 0), ty).is_some().into())?;

        let record = self.record_type(ty, Vectors::AsArrays);
        within(self.record_size(record), 0, MESH_PAYLOAD_BYTES, "bytes of payload")?;

        let op = OpCode::GetMeshPayload.op();
        let pointer = self.typed_pointer(ty, 0);
        let overload = self.declare_with_record(op, [pointer][..].into())?;
        let payload = self.call_op(op, &overload, &[])?;
        // It must come once, and before all that reads it.
        let block = self.here()?.block;
        let call = self.body.blocks[block].insts.pop();
        let first = self.body.entry();
        self.body.blocks[first].insts.splice(..0, call);
        Ok(payload)
    }

    fn ray_parameter(&mut self, parameter: usize, ty: Type) -> Result<ir::Value> {
        let position = self.current_entry()?;
        let ty = self.record_struct(ty)?;
        only_once(self.entries.parameters.insert((position, parameter), ty).is_some().into())?;

        let is_payload = parameter == 0;
        let ty = self.record_type(ty, Vectors::Kept);
        let size = self.record_size(ty);
        let Entry { function, properties, .. } = &mut self.shader.entries[position];
        match is_payload {
            true => properties.payload_size = size,
            false => properties.attribute_size = fit_attributes(size)?,
        }
        let record = Record { ty, is_writable: is_payload };
        (*function).inspect(|&function| self.mark_record(function, Some(parameter), record));
        Ok(ir::Value::arg(parameter as u32))
    }

    pub fn record_struct(&mut self, ty: Type) -> Result<TypeId> {
        let ty = self.data_type(ty)?;
        self.require_struct(ty)
    }

    fn require_struct(&self, ty: TypeId) -> Result<TypeId> {
        match self.module.types.struct_name(ty) {
            Some(_) => Ok(ty),
            None => Err(self.mismatch("a payload or record", "a struct", ty)),
        }
    }

    /// If `op` takes or gives the shader's own struct, declares it at the type which that has in DXIL.
    /// Gives the overload to call it at.
    pub fn declare_with_record(&mut self, op: &'static Op, overload: Overload) -> Result<Overload> {
        let pointer = match overload[..] {
            [only] if takes_user_type(op) && self.edits.is_none() => only,
            _ => return Ok(overload),
        };
        let types = &self.module.types;
        let (Some(pointee), Some(space)) = (types.pointee(pointer), types.space(pointer)) else {
            return Err(self.mismatch("a payload", "the `address` of a struct", pointer));
        };
        let is_for_groups =
            [Stage::Mesh, Stage::Amplification, Stage::Node].map(|it| is_only_for(op, it));
        let keeps_vectors = self.shader.is_library() && !is_for_groups.contains(&true);
        let vectors = if keeps_vectors { Vectors::Kept } else { Vectors::AsArrays };
        let ty = self.record_type(self.require_struct(pointee)?, vectors);
        if is_only_for(op, Stage::Intersection) {
            fit_attributes(self.record_size(ty))?;
        }

        let space = if is_only_for(op, Stage::Node) { NODE_RECORD_SPACE } else { space };
        let overload = Overload::from_slice(&[self.typed_pointer(ty, space)]);
        let callee = self.module.declare_op(op, &overload)?;
        let operand = record_operand(op);
        let record = Record { ty, is_writable: operand.is_some() || op.memory() != Memory::Read };
        self.mark_record(callee, operand.map(|position| position + 1), record);
        Ok(overload)
    }

    /// Says that a parameter of `function`, or else its result, points to `record`.
    pub fn mark_record(&mut self, function: FunctionId, parameter: Option<usize>, record: Record) {
        self.entries.has_records = true;
        let attributes = self.module.functions[function].attributes;
        self.module.functions[function].attributes =
            record.mark(&mut self.module, attributes, parameter);
    }

    /// `ty` as DXIL has it in memory that others see, where a `bool` takes a word.
    pub fn record_type(&mut self, ty: TypeId, vectors: Vectors) -> TypeId {
        let parts: Vec<TypeId> = self.module.types.parts(ty).collect();
        let parts: Vec<TypeId> =
            parts.iter().map(|&part| self.record_type(part, vectors)).collect();
        let types = &mut self.module.types;
        match types[ty] {
            ir::Type::Int(1) => TypeId::I32,
            ir::Type::Vector(_, lanes) if vectors == Vectors::Kept => types.vector(parts[0], lanes),
            ir::Type::Vector(_, lanes) => types.array(parts[0], lanes.into()),
            ir::Type::Array(_, count) => types.array(parts[0], count),
            ir::Type::Named(_) | ir::Type::Struct(_) => {
                let fields = Fields::new(&parts);
                let mut name = format!("struct.{}", types.struct_name(ty).unwrap_or("anon"));
                loop {
                    let record = types.define(&name, fields.clone());
                    if types.fields(record) == Some(&fields) {
                        break record;
                    }
                    name += ".0";
                }
            }
            _ => ty,
        }
    }

    pub fn record_layout(&self) -> Layout {
        dxil_layout(self.shader.flags)
    }

    pub fn record_size(&self, record: TypeId) -> u32 {
        self.record_layout().size(&self.module.types, record) as u32
    }
}

fn fit_attributes(bytes: u32) -> Result<u32> {
    let message =
        || format!("the attributes have {bytes} bytes, and a hit holds {ATTRIBUTE_BYTES}");
    (bytes <= ATTRIBUTE_BYTES).then_some(bytes).ok_or_else(|| Error::new(message()))
}
