//! Variables: their memory, and the pointers into it.

use super::state::State;
use super::storage::Storage;
use super::{Builder, Place, Type, Value};
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Error, Result};
use crate::ir::{self, ConstId, ConstKind, Flags, Global, Header, Kind, Linkage, Symbol, TypeId};

impl Builder {
    /// A variable of the current function, which gets `initial` here: say [`Value::ZERO`], or
    /// [`Value::UNDEF`] if it is always written before it is read.
    #[track_caller]
    pub fn local(&self, ty: Type, initial: impl Into<Value>) -> Place {
        let initial = initial.into();
        self.locate("local", |state| {
            let allocated = state.variable_type(ty)?;
            let initial = state.take(initial, allocated, "`initial`")?;
            let typed = state.typed_pointer(allocated, 0);
            // It stands here until the uses are checked, so that none comes before its first value.
            let kind = Kind::Alloca { allocated: state.stored(allocated), align: 0 };
            let ty = state.in_dialect(typed);
            let pointer = state.editor()?.emit(kind, ty, &[]);
            if !state.module.is_undef(initial) {
                state.write_memory(pointer, typed, initial)?;
            }
            state.give_as(pointer, typed, None).map(Storage::Memory)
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

    /// A [`shared`](Self::shared) variable that starts as zero. At the start of the shader the threads
    /// clear all such variables that it uses together, in loops, and then meet at one barrier.
    #[track_caller]
    pub fn zeroed_shared(&self, ty: Type) -> Place {
        self.locate("zeroed_shared", |state| {
            state.require_new()?;
            state.add_global(ty, Value::ZERO, GROUP_SHARED_SPACE)
        })
    }

    /// A pointer to a variable, to bytes of a buffer or to a member of either, to pass to a function or an op.
    #[track_caller]
    pub fn address(&self, variable: Place) -> Value {
        self.compute("address", |state| state.storage(variable).and_then(|it| state.address_of(it)))
    }

    /// The variable that `pointer` points to.
    #[track_caller]
    pub fn pointee(&self, pointer: Value) -> Place {
        self.locate("pointee", |state| {
            state.held_by(Storage::Memory(pointer)).map(|_| Storage::Memory(pointer))
        })
    }
}

impl State {
    pub fn address_of(&mut self, storage: Storage) -> Result<Value> {
        match storage {
            Storage::Memory(pointer) => Ok(pointer),
            Storage::Bytes(bytes) => self.point_to_bytes(bytes),
            _ => Err(Error::new("only a variable, or bytes of a buffer, has an address")),
        }
    }

    /// An edited shader does not pass through the steps that flatten variables.
    fn variable_type(&mut self, ty: Type) -> Result<TypeId> {
        let ty = self.data_type(ty)?;
        let types = &self.module.types;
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

    fn add_global(&mut self, ty: Type, initial: Value, space: u32) -> Result<Storage> {
        let ty = self.variable_type(ty)?;
        let initial = self.take_constant(initial, ty, "`initial`")?;
        let initializer = Some(self.stored_constant(initial));
        let stored = self.stored(ty);
        let header = Header { span: self.span, ..Header::new(Symbol::EMPTY, Linkage::Internal) };
        let id =
            self.module.globals.push(Global { initializer, ..Global::new(header, stored, space) });
        let address = self.module.global_address(id);
        let typed = self.typed_pointer(ty, space);
        self.give_as(address.into(), typed, None).map(Storage::Memory)
    }

    /// The pointer to a member, with its type.
    pub fn step_into(
        &mut self,
        pointer: ir::Value,
        typed: TypeId,
        index: Value,
    ) -> Result<(ir::Value, TypeId)> {
        let types = &self.module.types;
        let source = types.pointee(typed).unwrap_or_default();
        let space = types.space(typed);
        let (index, member) = self.pick_member(source, index)?;
        let typed = self.typed_pointer(member, space.unwrap_or(0));
        let ty = self.in_dialect(typed);
        let first = self.module.zero(TypeId::I32).into();
        let source = self.stored(source);
        let kind = Kind::Gep { source };
        Ok((self.editor()?.emit_with(kind, Flags::INBOUNDS, ty, &[pointer, first, index]), typed))
    }

    /// `ty` as memory holds it. The lanes of a vector of conditions are bits, which have no address,
    /// so it becomes an array.
    fn stored(&mut self, ty: TypeId) -> TypeId {
        if let Some(&stored) = self.stored_types.get(&ty) {
            return stored;
        }
        let old: Vec<TypeId> = self.module.types.parts(ty).collect();
        let new: Vec<TypeId> = old.iter().map(|&part| self.stored(part)).collect();
        let types = &mut self.module.types;
        let stored = match types[ty] {
            ir::Type::Vector(TypeId::I1, lanes) => types.array(TypeId::I1, lanes.into()),
            _ if new == old => ty,
            ir::Type::Array(_, count) => types.array(new[0], count),
            _ => types.tuple(&new),
        };
        self.stored_types.insert(ty, stored);
        stored
    }

    fn stored_constant(&mut self, constant: ConstId) -> ConstId {
        let old = self.module.constants[constant].ty;
        let ty = self.stored(old);
        if ty == old {
            return constant;
        }
        let kind = self.module.constants[constant].kind.clone();
        let ConstKind::Aggregate(members) = kind else { return self.module.constant(ty, kind) };
        let members: Vec<ConstId> =
            members.iter().map(|&member| self.stored_constant(member)).collect();
        self.module.aggregate(ty, &members)
    }

    /// How many members to move one by one, if `ty` is stored as another type, or is an array in DXIL.
    fn moved_apart(&mut self, ty: TypeId) -> Option<u32> {
        let is_apart =
            self.stored(ty) != ty || self.module.is_dxil() && self.module.types.is_aggregate(ty);
        self.module.types.member_count(ty).filter(|_| is_apart).map(|count| count as u32)
    }

    pub fn read_memory(&mut self, pointer: ir::Value, typed: TypeId) -> Result<ir::Value> {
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

    pub fn write_memory(
        &mut self,
        pointer: ir::Value,
        typed: TypeId,
        value: ir::Value,
    ) -> Result<()> {
        let value =
            value.as_const().map_or(value, |constant| self.stored_constant(constant).into());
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
}
