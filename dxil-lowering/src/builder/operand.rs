//! The checks that a value passes on its way into an instruction.

use std::fmt::Display;

use super::state::State;
use super::value::{Form, Source, ValueInfo};
use super::{Builder, Resource, Type, Value};
use crate::error::{Error, Result};
use crate::ir::{self, ConstId, TypeId};

/// What a message calls an operand. It is put into words only if there is a message.
pub(super) trait Role: Display + Copy {}

impl<T: Display + Copy> Role for T {}

impl Builder {
    /// `value` as a constant of type `ty`.
    #[track_caller]
    pub fn constant(&self, ty: Type, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.compute("constant", |state| {
            let ty = state.data_type(ty)?;
            let constant = state.take_constant(value, ty, "the value")?;
            state.give(constant.into())
        })
    }

    /// The type of `value`.
    #[track_caller]
    pub fn type_of(&self, value: Value) -> Type {
        self.make_type("type_of", |state| state.common_type(&[value]))
    }

    /// Whether `value` is the constant that stands for no value, as the unused operands of an op are.
    #[track_caller]
    pub fn is_undef(&self, value: Value) -> bool {
        let test = |state: &mut State| {
            Ok(state.as_constant(value)?.is_some_and(|id| state.module.is_undef(id)))
        };
        self.step("is_undef", test) == Some(true)
    }

    /// The number, read without a sign, if `value` is an integer constant or a condition.
    #[track_caller]
    pub fn as_int(&self, value: Value) -> Option<u64> {
        self.step("as_int", |state| {
            Ok(state.as_constant(value)?.and_then(|id| state.module.as_int(id)))
        })?
    }

    /// The number, if `value` is a floating-point constant.
    #[track_caller]
    pub fn as_float(&self, value: Value) -> Option<f64> {
        self.step("as_float", |state| {
            Ok(state.as_constant(value)?.and_then(|id| state.module.as_float(id)))
        })?
    }
}

impl State {
    pub fn register(&mut self, info: ValueInfo) -> Result<Value> {
        self.note_precision(info.ty)?;
        Ok(Value(Form::Made(self.values.add(info))))
    }

    /// Gives the user a constant, or a value of the current function.
    pub fn give(&mut self, value: ir::Value) -> Result<Value> {
        self.give_as(value, self.module.type_of(&self.body, value), None)
    }

    pub fn give_as(
        &mut self,
        value: ir::Value,
        ty: TypeId,
        resource: Option<Resource>,
    ) -> Result<Value> {
        let source = match value.def() {
            _ if ty == TypeId::VOID => return Ok(().into()),
            ir::ValueDef::Const(id) => Source::Constant(id),
            _ => Source::Local(self.here()?.function, value),
        };
        self.register(ValueInfo { source, ty, resource })
    }

    /// `None` for a literal.
    pub fn info(&mut self, value: Value) -> Result<Option<ValueInfo>> {
        let Form::Made(key) = value.0 else { return Ok(None) };
        self.values.get(key, "value").map(|info| Some(*info))
    }

    /// The type that `values` can share: a vector's before a scalar's, and that before a literal's.
    pub fn common_type(&mut self, values: &[Value]) -> Result<TypeId> {
        let mut best = None;
        for &value in values {
            let (rank, ty) = match (self.info(value)?, value.0) {
                (Some(ValueInfo { ty, .. }), _) => {
                    (4 + u8::from(self.module.types.lanes(ty).is_some()), ty)
                }
                (_, Form::Float(_)) => (3, TypeId::FLOAT),
                (_, Form::Int(_, 64)) => (2, TypeId::I64),
                (_, Form::Int(..)) => (1, TypeId::I32),
                (_, Form::Bool(_)) => (1, TypeId::I1),
                (_, Form::Nothing) => (0, TypeId::VOID),
                _ => continue,
            };
            best = best.filter(|&(other, _)| other >= rank).or(Some((rank, ty)));
        }
        best.map(|(_, ty)| ty).ok_or_else(|| {
            Error::new("nothing here says what type the value has").help("`constant` gives it one")
        })
    }

    /// `value` as an operand of type `ty` at the cursor. `role` names it in a message.
    pub fn take(&mut self, value: Value, ty: TypeId, role: impl Role) -> Result<ir::Value> {
        let Some(info) = self.info(value).map_err(|error| error.context(role))? else {
            return self.literal(value.0, ty, role).map(Into::into);
        };
        if info.ty != ty && self.in_dialect(info.ty) != ty {
            return Err(self.mismatch(role, self.module.types.show(ty), info.ty));
        }
        match info.source {
            Source::Constant(id) => Ok(id.into()),
            Source::Bound(id) => self.bound_handle(id, 0.into(), false),
            Source::Local(function, _) if function != self.here()?.function => {
                Err(Error::new(format!("{role} is a value of another function"))
                    .help("pass it as an argument"))
            }
            Source::Local(function, value) => self.meant_by(function, value),
        }
    }

    /// `value` at its own type.
    pub fn take_any(&mut self, value: Value, role: impl Role) -> Result<(ir::Value, TypeId)> {
        let ty = self.common_type(&[value]).map_err(|error| error.context(role))?;
        Ok((self.take(value, ty, role)?, ty))
    }

    /// As `take_any`, but a Rust number keeps all its bits, to be converted to another type.
    pub fn take_exact(&mut self, value: Value, role: impl Role) -> Result<(ir::Value, TypeId)> {
        let module = &mut self.module;
        Ok(match value.0 {
            Form::Int(int, bits) => {
                let ty = module.types.int(bits);
                (module.int(ty, int).into(), ty)
            }
            Form::Float(float) if float.is_finite() && f64::from(float as f32) != float => {
                (module.float(TypeId::DOUBLE, float).into(), TypeId::DOUBLE)
            }
            _ => self.take_any(value, role)?,
        })
    }

    /// As `take`, but a scalar stands for each lane of a vector.
    pub fn take_spread(&mut self, value: Value, ty: TypeId, role: impl Role) -> Result<ir::Value> {
        let scalar = self.module.types.scalar(ty);
        let lanes = self.module.types.lanes(ty);
        match (self.info(value)?, lanes) {
            (Some(info), Some(lanes)) if info.ty == scalar => {
                let lane = self.take(value, scalar, role)?;
                self.assemble(ty, &vec![lane; lanes as usize])
            }
            _ => self.take(value, ty, role),
        }
    }

    pub fn take_constant(&mut self, value: Value, ty: TypeId, role: impl Role) -> Result<ConstId> {
        let constant = self.take_spread(value, ty, role)?.as_const();
        constant.ok_or_else(|| Error::new(format!("{role} must be a constant")))
    }

    /// An `i32` that, if it is a constant, is below `count`.
    pub fn take_index(&mut self, index: Value, count: u64) -> Result<ir::Value> {
        let index = self.take_defined(index, TypeId::I32, "the index")?;
        match self.module.as_int(index) {
            Some(index) if index >= count => {
                Err(Error::new(format!("the index {index} is not below {count}")))
            }
            _ => Ok(index),
        }
    }

    /// As `take_index`, for memory and resources. See [`Self::may_be_wild`].
    pub fn take_guarded_index(&mut self, index: Value, count: u64) -> Result<ir::Value> {
        let count = if self.may_be_wild(index) { u64::MAX } else { count };
        self.take_index(index, count)
    }

    /// Whether `value` may be a constant that is out of range only where a condition keeps the code
    /// from running. That is so if folding made it; a Rust number out of range is a mistake anywhere.
    pub fn may_be_wild(&self, value: Value) -> bool {
        matches!(value.0, Form::Made(_)) && self.edits.is_none() && !self.always_runs()
    }

    pub fn take_defined(&mut self, value: Value, ty: TypeId, role: impl Role) -> Result<ir::Value> {
        let value = self.take(value, ty, role)?;
        match self.module.is_undef(value) {
            true => Err(Error::new(format!("{role} cannot be undefined"))),
            false => Ok(value),
        }
    }

    pub fn as_constant(&mut self, value: Value) -> Result<Option<ConstId>> {
        Ok(match (self.info(value)?, value.0) {
            (Some(ValueInfo { source: Source::Constant(id), .. }), _) => Some(id),
            (Some(_), _) | (_, Form::Nothing) => None,
            (_, Form::Undef) => Some(self.module.undef(TypeId::I32)),
            (_, Form::Zero) => Some(self.module.zero(TypeId::I32)),
            (None, _) => self.take_any(value, "the value")?.0.as_const(),
        })
    }

    fn literal(&mut self, literal: Form, ty: TypeId, role: impl Role) -> Result<ConstId> {
        self.note_precision(ty)?;
        let module = &mut self.module;
        let scalar = module.types.scalar(ty);
        let int_bits = module.types.bits(scalar).filter(|&bits| bits > 1 && !scalar.is_float());
        let lane = match (literal, int_bits) {
            (Form::Nothing, _) if ty == TypeId::VOID => return Ok(module.undef(TypeId::I32)),
            (Form::Undef, _) if ty != TypeId::VOID => return Ok(module.undef(ty)),
            (Form::Zero, _) if ty != TypeId::VOID => return Ok(module.zero(ty)),
            (Form::Bool(truth), _) if scalar == TypeId::I1 => Some(module.int(scalar, truth)),
            (Form::Int(int, _), Some(bits @ ..=64)) => {
                (-(1 << (bits - 1))..1 << bits).contains(&int).then(|| module.int(scalar, int))
            }
            (Form::Int(int, _), _) if scalar.is_float() => Some(module.float(scalar, int as f64))
                .filter(|&id| module.as_float(id).is_some_and(|exact| exact as i128 == int)),
            (Form::Float(float), _) if scalar.is_float() => Some(module.float(scalar, float))
                .filter(|&id| module.as_float(id).map(f64::is_finite) == Some(float.is_finite())),
            _ => None,
        };
        let lane = lane.ok_or_else(|| {
            let found = match literal {
                Form::Bool(truth) => format!("`{truth}`"),
                Form::Int(int, _) => format!("`{int}`"),
                Form::Float(float) => format!("`{float:?}`"),
                Form::Nothing => "`()`".into(),
                _ => "a value".into(),
            };
            Error::new(format!("{role} must be {}, which {found} is not", module.types.show(ty)))
        })?;
        Ok(match module.types.lanes(ty) {
            Some(lanes) => module.aggregate(ty, &vec![lane; lanes as usize]),
            None => lane,
        })
    }
}
