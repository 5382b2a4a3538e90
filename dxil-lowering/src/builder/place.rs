//! Places: variables, and all else that is loaded from and stored to as a variable is.

use dxil_ops::{AtomicOpKind, OpCode};

use super::buffer::Bytes;
use super::signature::Port;
use super::state::{State, Ticket};
use super::texture::Texel;
use super::{Builder, Value};
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Error, Result};
use crate::ir::{self, Atomic, Kind, Ordering, RmwOp, Symbol, TypeId};

/// As in HLSL, an atomic operation orders no other access.
const ATOMIC: Atomic = Atomic { ordering: Ordering::Monotonic, scope: Symbol::EMPTY };

/// Where a value is kept: a variable, an input or output, bytes of a buffer, or a texel.
#[derive(Clone, Copy, Debug)]
pub struct Place(pub(super) Ticket);

/// What a [`Place`] is. Its values are taken anew at each access, and so checked there.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Memory(Value),
    Bytes(Bytes),
    Texel(Texel),
    Port(Port),
}

impl Builder {
    /// An element, field or lane of a variable, or a row or column of an input or output.
    /// The `index` of a field or a column must be a constant.
    #[track_caller]
    pub fn member(&self, whole: Place, index: impl Into<Value>) -> Place {
        let index = index.into();
        self.locate("member", |state| match state.spot(whole)? {
            Spot::Memory(pointer) => {
                let (pointer, typed) = state.take_any(pointer, "the variable")?;
                let (pointer, typed) = state.step_into(pointer, typed, index)?;
                state.give_as(pointer, typed, None).map(Spot::Memory)
            }
            Spot::Port(port) => state.port_member(port, index).map(Spot::Port),
            _ => Err(Error::new("only variables, inputs and outputs have members")),
        })
    }

    /// What `place` holds.
    #[track_caller]
    pub fn load(&self, place: Place) -> Value {
        self.compute("load", |state| {
            let value = match state.spot(place)? {
                Spot::Memory(pointer) => {
                    let (pointer, typed) = state.take_any(pointer, "the variable")?;
                    state.read_memory(pointer, typed)?
                }
                Spot::Bytes(bytes) => state.load_bytes(bytes)?,
                Spot::Texel(texel) => state.load_texel(texel)?,
                Spot::Port(port) => state.load_port(port)?,
            };
            state.give(value)
        })
    }

    /// Puts `value` in `place`.
    #[track_caller]
    pub fn store(&self, place: Place, value: impl Into<Value>) {
        let value = value.into();
        self.step("store", |state| {
            let spot = state.spot(place)?;
            let ty = state.held_by(spot)?;
            let value = state.take(value, ty, "the value")?;
            match spot {
                Spot::Memory(pointer) => {
                    let (pointer, typed) = state.take_any(pointer, "the variable")?;
                    state.write_memory(pointer, typed, value)
                }
                Spot::Bytes(bytes) => state.store_bytes(bytes, value),
                Spot::Texel(texel) => state.store_texel(texel, value),
                Spot::Port(port) => state.store_port(port, value),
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
        work: impl FnOnce(&mut State) -> Result<Spot>,
    ) -> Place {
        let add = |state: &mut State| work(state).map(|spot| state.places.add(spot));
        Place(self.step(name, add).unwrap_or_default())
    }
}

impl State {
    pub fn spot(&mut self, place: Place) -> Result<Spot> {
        self.places.get(place.0, "place").copied()
    }

    pub fn held_by(&mut self, spot: Spot) -> Result<TypeId> {
        match spot {
            Spot::Memory(pointer) => {
                let ty = self.common_type(&[pointer])?;
                self.module
                    .types
                    .pointee(ty)
                    .ok_or_else(|| self.mismatch("the value", "a pointer", ty))
            }
            Spot::Bytes(Bytes { ty, .. })
            | Spot::Texel(Texel { ty, .. })
            | Spot::Port(Port { ty, .. }) => Ok(ty),
        }
    }

    /// With no `op`, a compare-and-exchange.
    fn atomic(
        &mut self,
        op: Option<AtomicOpKind>,
        place: Place,
        values: &[Value],
    ) -> Result<Value> {
        let spot = self.spot(place)?;
        let ty = self.held_by(spot)?;
        match ty {
            TypeId::I32 => {}
            TypeId::I64 => self.require_model(6, "a 64-bit atomic")?,
            _ => return Err(self.mismatch("what the place holds", "i32 or i64", ty)),
        }
        let values: Vec<_> =
            values.iter().map(|&value| self.take(value, ty, "the value")).collect::<Result<_>>()?;
        let unshared = || Error::new("the place is in no shared variable or writable resource");
        let address = match spot {
            Spot::Bytes(bytes) => self.atomic_bytes(bytes)?,
            Spot::Texel(texel) => self.atomic_texel(texel)?,
            Spot::Port(_) => return Err(unshared()),
            Spot::Memory(pointer) => {
                let (pointer, typed) = self.take_any(pointer, "the variable")?;
                if self.module.types.space(typed) != Some(GROUP_SHARED_SPACE) {
                    return Err(unshared());
                }
                let old = self.atomic_in_memory(op, ty, &[&[pointer], &values[..]].concat())?;
                return self.give(old);
            }
        };
        let mut operands = [&address[..], &values].concat();
        if let Some(op) = op {
            operands.insert(1, self.module.int(TypeId::I32, u32::from(op)).into());
        }
        let code = if op.is_some() { OpCode::AtomicBinOp } else { OpCode::AtomicCompareExchange };
        let old = self.call_op(code, &[ty], &operands)?;
        self.give(old)
    }

    fn atomic_in_memory(
        &mut self,
        op: Option<AtomicOpKind>,
        ty: TypeId,
        operands: &[ir::Value],
    ) -> Result<ir::Value> {
        let mut editor = self.editor()?;
        let op = match op {
            Some(AtomicOpKind::Add) => RmwOp::Add,
            Some(AtomicOpKind::And) => RmwOp::And,
            Some(AtomicOpKind::Or) => RmwOp::Or,
            Some(AtomicOpKind::Xor) => RmwOp::Xor,
            Some(AtomicOpKind::IMin) => RmwOp::Min,
            Some(AtomicOpKind::IMax) => RmwOp::Max,
            Some(AtomicOpKind::UMin) => RmwOp::UMin,
            Some(AtomicOpKind::UMax) => RmwOp::UMax,
            Some(AtomicOpKind::Exchange) => RmwOp::Xchg,
            Some(other) => {
                return Err(Error::new(format!("shared variables have no atomic {other:?}")));
            }
            None => {
                let kind = Kind::CmpXchg { align: 0, atomic: ATOMIC, failure: ATOMIC.ordering };
                let pair = editor.module.types.tuple(&[ty, TypeId::I1]);
                let pair = editor.emit(kind, pair, operands);
                return Ok(editor.extract(pair, 0));
            }
        };
        Ok(editor.emit(Kind::AtomicRmw { op, align: 0, atomic: ATOMIC }, ty, operands))
    }
}
