//! Places: variables, and all else that is loaded from and stored to as a variable is.

use dxil_ops::AtomicOpKind;

use super::registry::Key;
use super::state::State;
use super::storage::{Bytes, Port, Storage, Texel};
use super::{Builder, Value};
use crate::dxil::op::ATOMICS;
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Error, Result};
use crate::ir::{self, Atomic, Inst, Kind, Ordering, Symbol, TypeId};

/// As in HLSL, an atomic operation orders no other access.
const ATOMIC: Atomic = Atomic { ordering: Ordering::Monotonic, scope: Symbol::EMPTY };

/// Where a value is kept: a variable, an input or output, bytes of a buffer, or a texel.
#[derive(Clone, Copy, Debug)]
pub struct Place(pub(super) Key);

impl Builder {
    /// An element, field or lane of a variable or of bytes, or a row or column of an input or output.
    /// The `index` of a field or a column must be a constant.
    #[track_caller]
    pub fn member(&self, whole: Place, index: impl Into<Value>) -> Place {
        let index = index.into();
        self.locate("member", |state| match state.storage(whole)? {
            storage @ (Storage::Memory(_) | Storage::Bytes(_)) => {
                let pointer = state.address_of(storage)?;
                let (pointer, typed) = state.take_any(pointer, "the variable")?;
                let (pointer, typed) = state.step_into(pointer, typed, index)?;
                state.give_as(pointer, typed, None).map(Storage::Memory)
            }
            Storage::Port(port) => state.port_member(port, index).map(Storage::Port),
            _ => Err(Error::new("a texel has no members")),
        })
    }

    /// What `place` holds.
    #[track_caller]
    pub fn load(&self, place: Place) -> Value {
        self.compute("load", |state| {
            let value = match state.storage(place)? {
                Storage::Memory(pointer) => {
                    let (pointer, typed) = state.take_any(pointer, "the variable")?;
                    state.read_memory(pointer, typed)?
                }
                Storage::Bytes(bytes) => state.load_bytes(bytes)?,
                Storage::Texel(texel) => state.load_texel(texel)?,
                Storage::Port(port) => state.load_port(port)?,
            };
            state.give(value)
        })
    }

    /// Puts `value` in `place`.
    #[track_caller]
    pub fn store(&self, place: Place, value: impl Into<Value>) {
        let value = value.into();
        self.step("store", |state| {
            let storage = state.storage(place)?;
            let ty = state.held_by(storage)?;
            let value = state.take(value, ty, "the value")?;
            match storage {
                Storage::Memory(pointer) => {
                    let (pointer, typed) = state.take_any(pointer, "the variable")?;
                    state.write_memory(pointer, typed, value)
                }
                Storage::Bytes(bytes) => state.store_bytes(bytes, value),
                Storage::Texel(texel) => state.store_texel(texel, value),
                Storage::Port(port) => state.store_port(port, value),
            }
        });
    }

    /// Combines `value` atomically into an `i32` or `i64` in a shared variable or a writable
    /// resource, and gives what was there.
    #[track_caller]
    pub fn atomic(&self, op: AtomicOpKind, place: Place, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.compute("atomic", |state| state.atomic(Some(op), place, &[value]))
    }

    /// Stores `new` atomically if `place` holds `expected`, and gives what was there.
    #[track_caller]
    pub fn compare_exchange(
        &self,
        place: Place,
        expected: impl Into<Value>,
        new: impl Into<Value>,
    ) -> Value {
        let values = [expected.into(), new.into()];
        self.compute("compare_exchange", |state| state.atomic(None, place, &values))
    }

    #[track_caller]
    pub(super) fn locate(
        &self,
        name: &str,
        work: impl FnOnce(&mut State) -> Result<Storage>,
    ) -> Place {
        let add = |state: &mut State| work(state).map(|storage| state.places.add(storage));
        Place(self.step(name, add).unwrap_or_default())
    }
}

impl State {
    pub fn storage(&mut self, place: Place) -> Result<Storage> {
        match *self.places.get(place.0, "place")? {
            Storage::Bytes(bytes) if self.module.types.is_aggregate(bytes.ty) => {
                self.point_to_bytes(bytes).map(Storage::Memory)
            }
            storage => Ok(storage),
        }
    }

    pub fn held_by(&mut self, storage: Storage) -> Result<TypeId> {
        match storage {
            Storage::Memory(pointer) => {
                let ty = self.common_type(&[pointer])?;
                self.module
                    .types
                    .pointee(ty)
                    .ok_or_else(|| self.mismatch("the value", "a pointer", ty))
            }
            Storage::Bytes(Bytes { ty, .. })
            | Storage::Texel(Texel { ty, .. })
            | Storage::Port(Port { ty, .. }) => Ok(ty),
        }
    }

    /// With no `op`, a compare-and-exchange.
    fn atomic(
        &mut self,
        op: Option<AtomicOpKind>,
        place: Place,
        values: &[Value],
    ) -> Result<Value> {
        let storage = self.storage(place)?;
        let ty = self.held_by(storage)?;
        match ty {
            TypeId::I32 => {}
            TypeId::I64 => self.require_model(6, "a 64-bit atomic")?,
            _ => return Err(self.mismatch("what the place holds", "i32 or i64", ty)),
        }
        let values: Vec<_> =
            values.iter().map(|&value| self.take(value, ty, "the value")).collect::<Result<_>>()?;
        let unshared = || Error::new("the place is in no shared variable or writable resource");
        let address = match storage {
            Storage::Bytes(bytes) => self.atomic_bytes(bytes)?,
            Storage::Texel(texel) => self.atomic_texel(texel)?,
            Storage::Port(_) => return Err(unshared()),
            Storage::Memory(pointer) => {
                let (pointer, typed) = self.take_any(pointer, "the variable")?;
                if self.is_private(pointer, typed) {
                    return Err(unshared());
                }
                let old = self.atomic_in_memory(op, ty, &[&[pointer], &values[..]].concat())?;
                return self.give(old);
            }
        };
        let old = self.editor()?.resource_atomic(op, &address, &values)?;
        self.give(old)
    }

    /// Whether `pointer` is known to lead to memory that no other thread sees.
    pub fn is_private(&self, mut pointer: ir::Value, typed: TypeId) -> bool {
        while let Some(Inst { kind: Kind::Gep { .. }, operands, .. }) =
            self.body.definition(pointer)
        {
            pointer = operands[0];
        }
        let is_local = |inst: &Inst| matches!(inst.kind, Kind::Alloca { .. });
        let is_variable =
            pointer.as_const().is_some() || self.body.definition(pointer).is_some_and(is_local);
        self.module.types.space(typed) != Some(GROUP_SHARED_SPACE)
            && (is_variable || self.edits.is_some())
    }

    fn atomic_in_memory(
        &mut self,
        op: Option<AtomicOpKind>,
        ty: TypeId,
        operands: &[ir::Value],
    ) -> Result<ir::Value> {
        let mut editor = self.editor()?;
        let Some(wanted) = op else {
            let kind = Kind::CmpXchg { align: 0, atomic: ATOMIC, failure: ATOMIC.ordering };
            let pair = editor.module.types.tuple(&[ty, TypeId::I1]);
            let pair = editor.emit(kind, pair, operands);
            return Ok(editor.extract(pair, 0));
        };
        let Some(&(_, op)) = ATOMICS.iter().find(|(kind, _)| *kind == wanted) else {
            return Err(Error::new(format!("shared variables have no atomic {wanted:?}")));
        };
        Ok(editor.emit(Kind::AtomicRmw { op, align: 0, atomic: ATOMIC }, ty, operands))
    }
}
