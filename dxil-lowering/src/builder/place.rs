//! Places: variables, and all else that is loaded from and stored to as a variable is.

use dxil_ops::{AtomicOpKind, OpCode};

use super::buffer::Bytes;
use super::signature::Port;
use super::state::{State, Ticket};
use super::texture::Texel;
use super::{Builder, Type, Value};
use crate::error::{Error, Result};
use crate::ir::{self, Atomic, Global, Header, Kind, Linkage, Ordering, RmwOp, Symbol, TypeId};
use crate::shader::GROUP_SHARED_SPACE;

const ATOMIC: Atomic = Atomic { ordering: Ordering::SeqCst, scope: Symbol::EMPTY };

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
    /// A variable of the current function, which gets `initial` here: say [`Value::ZERO`], or
    /// [`Value::UNDEF`] if it is always written before it is read.
    #[track_caller]
    pub fn local(&self, ty: Type, initial: impl Into<Value>) -> Place {
        let initial = initial.into();
        self.locate("local", |state| {
            let allocated = state.variable_type(ty)?;
            let (initial, typed) =
                (state.take(initial, allocated, "`initial`")?, state.typed_pointer(allocated, 0));
            // It stands here until the uses are checked, so that none comes before its first value.
            let (kind, ty) = (Kind::Alloca { allocated, align: 0 }, state.in_dialect(typed));
            let pointer = state.editor()?.emit(kind, ty, &[]);
            if !state.module.is_undef(initial) {
                state.write_memory(pointer, typed, initial)?;
            }
            state.give_as(pointer, typed, None).map(Spot::Memory)
        })
    }

    /// A variable that all functions of one thread see, and that starts as the constant `initial`.
    #[track_caller]
    pub fn global(&self, ty: Type, initial: impl Into<Value>) -> Place {
        let initial = initial.into();
        self.locate("global", |state| state.add_global(ty, initial, 0))
    }

    /// A variable that the threads of a group share. It starts undefined.
    #[track_caller]
    pub fn shared(&self, ty: Type) -> Place {
        self.locate("shared", |state| state.add_global(ty, Value::UNDEF, GROUP_SHARED_SPACE))
    }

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

    /// A pointer to a variable or a member of one, to pass to a function or an op.
    #[track_caller]
    pub fn address(&self, variable: Place) -> Value {
        self.compute("address", |state| match state.spot(variable)? {
            Spot::Memory(pointer) => Ok(pointer),
            _ => Err(Error::new("only a variable has an address")),
        })
    }

    /// The variable that `pointer` points to.
    #[track_caller]
    pub fn pointee(&self, pointer: Value) -> Place {
        self.locate("pointee", |state| {
            state.held_by(Spot::Memory(pointer)).map(|_| Spot::Memory(pointer))
        })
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

    fn held_by(&mut self, spot: Spot) -> Result<TypeId> {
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

    /// An edited shader does not pass through the steps that flatten variables.
    fn variable_type(&mut self, ty: Type) -> Result<TypeId> {
        let (ty, types) = (self.data_type(ty)?, &self.module.types);
        let element = if let ir::Type::Array(element, _) = types[ty] { element } else { ty };
        match self.edits.is_some() && types.bits(element) < Some(16) {
            true => Err(self.mismatch(
                "a variable in an edited shader",
                "a number or an array of numbers",
                ty,
            )),
            false => Ok(ty),
        }
    }

    fn add_global(&mut self, ty: Type, initial: Value, space: u32) -> Result<Spot> {
        let ty = self.variable_type(ty)?;
        let initializer = Some(self.take_constant(initial, ty, "`initial`")?);
        let header = Header { span: self.span, ..Header::new(Symbol::EMPTY, Linkage::Internal) };
        let id = self.module.globals.push(Global { initializer, ..Global::new(header, ty, space) });
        let (address, typed) = (self.module.global_address(id), self.typed_pointer(ty, space));
        self.give_as(address.into(), typed, None).map(Spot::Memory)
    }

    /// The pointer to a member, with its type.
    fn step_into(
        &mut self,
        pointer: ir::Value,
        typed: TypeId,
        index: Value,
    ) -> Result<(ir::Value, TypeId)> {
        let types = &self.module.types;
        let (source, space) = (types.pointee(typed).unwrap_or_default(), types.space(typed));
        let may_vary = types.fields(source).is_none();
        if types.lanes(source).is_some() && types.scalar(source) == TypeId::I1 {
            return Err(Error::new("a lane of a vector of conditions has no place of its own")
                .help("load the vector, and `extract` or `insert` the lane"));
        }
        let (index, member) = self.pick(source, index, may_vary)?;
        let typed = self.typed_pointer(member, space.unwrap_or(0));
        let (ty, first) = (self.in_dialect(typed), self.module.zero(TypeId::I32).into());
        Ok((self.editor()?.emit(Kind::Gep { source }, ty, &[pointer, first, index]), typed))
    }

    /// How many members to move one by one, since DXIL moves no array or struct whole.
    fn moved_apart(&self, ty: TypeId) -> Option<u32> {
        let types = &self.module.types;
        let count =
            types.member_count(ty).filter(|_| self.module.is_dxil() && types.is_aggregate(ty));
        count.map(|count| count as u32)
    }

    fn read_memory(&mut self, pointer: ir::Value, typed: TypeId) -> Result<ir::Value> {
        let ty = self.module.types.pointee(typed).unwrap_or_default();
        let Some(count) = self.moved_apart(ty) else {
            return Ok(self.editor()?.emit(Kind::Load { align: 0, atomic: None }, ty, &[pointer]));
        };
        let read = |index: u32| {
            let (pointer, typed) = self.step_into(pointer, typed, index.into())?;
            self.read_memory(pointer, typed)
        };
        let members: Vec<_> = (0..count).map(read).collect::<Result<_>>()?;
        self.assemble(ty, &members)
    }

    fn write_memory(&mut self, pointer: ir::Value, typed: TypeId, value: ir::Value) -> Result<()> {
        let Some(count) = self.moved_apart(self.module.type_of(&self.body, value)) else {
            self.editor()?.emit(
                Kind::Store { align: 0, atomic: None },
                TypeId::VOID,
                &[value, pointer],
            );
            return Ok(());
        };
        (0..count).try_for_each(|index| {
            let (pointer, typed) = self.step_into(pointer, typed, index.into())?;
            let member = self.member_of(value, index)?;
            self.write_memory(pointer, typed, member)
        })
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
                let kind = Kind::CmpXchg { align: 0, atomic: ATOMIC, failure: Ordering::SeqCst };
                let pair = editor.module.types.tuple(&[ty, TypeId::I1]);
                let pair = editor.emit(kind, pair, operands);
                return Ok(editor.extract(pair, 0));
            }
        };
        Ok(editor.emit(Kind::AtomicRmw { op, align: 0, atomic: ATOMIC }, ty, operands))
    }
}
