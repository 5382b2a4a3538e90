//! Calls of a function that is an op by another name: `from`, and the `dx_` functions.
//!
//! The types of the call settle the overload. Operands become what the op takes, and its results go
//! where the call wants them: into its own result, or through pointers after the operands. Vectors go
//! through an op lane by lane as they do in a rule.

use dxil_ops::{Op, Scalar, Type as OpType};

use super::slots::{Slot, Slots, Values};
use super::state::{Interpreter, Mode};
use crate::dxil::op::{Overload, stand_in};
use crate::error::{Error, Result};
use crate::ir::{CastOp, Intrinsic, Kind, Type, TypeId, Value, is_handle};

pub(super) struct Call<'a> {
    pub args: &'a [Value],
    pub result: TypeId,
    /// The type that the first argument points to, if it is marked `sret`.
    pub returned_in_memory: Option<TypeId>,
}

fn refusal(op: &Op, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("Cannot create {} operation: {cause}", op.llvm_name()))
        .help(format!("the op is `{}`", op.signature()))
}

impl Interpreter<'_, '_> {
    pub fn call_directly(
        &mut self,
        op: &Op,
        scalar: Option<Scalar>,
        call: Call,
    ) -> Result<Option<Value>> {
        let op = stand_in(self.settings.table, op)?;
        let (memory, args) = call.args.split_at(usize::from(call.returned_in_memory.is_some()));
        let is_pointer =
            |&arg: &Value| self.editor.module.types.space(self.editor.type_of(arg)).is_some();
        let parts =
            args.split_at_checked(op.operands().len()).filter(|it| it.1.iter().all(is_pointer));
        let (operands, pointers) = parts.ok_or_else(|| refusal(op, "Wrong number of arguments"))?;

        let returned = call.returned_in_memory.unwrap_or(call.result);
        let mut overload = match scalar {
            Some(scalar) => Overload::from_slice(&[self.editor.module.types.of_scalar(scalar)]),
            None => self.infer(op, operands, self.wanted(op, returned, pointers))?,
        };

        let (slots, lanes) = self.split_numbers(op, operands)?;
        let mut whole_lanes = None;
        if let (Some(_), [ty]) = (lanes, &mut overload[..]) {
            let lane = self.editor.module.types.scalar(*ty);
            whole_lanes = self.whole_lanes(op, lane, &slots, lanes);
            *ty = whole_lanes.map_or(lane, |count| self.editor.module.types.vector(lane, count));
        }
        let callee = self.declare(op, &overload)?;
        self.check_constants(op, operands)?;
        let result = self.call_on_wholes(op, callee, &slots, whole_lanes)?;

        let value = self.distribute(op, result, returned, pointers)?;
        match (memory, value) {
            (&[pointer], Some(value)) => self.store(value, pointer).map(|()| None),
            _ => Ok(value),
        }
    }

    /// The operands, with the vectors taken apart that `op` takes lane by lane, and their length.
    fn split_numbers(&mut self, op: &Op, operands: &[Value]) -> Result<(Slots, Option<u32>)> {
        let mut slots = Slots::new();
        let mut lanes = None;
        for (operand, &arg) in op.operands().iter().zip(operands) {
            let is_split = op.is_lane_wise() && operand.ty().is_number();
            let slot = if is_split { self.split(Slot::One(arg))? } else { Slot::One(arg) };
            if slot.count().is_some_and(|count| *lanes.get_or_insert(count) != count) {
                return Err(refusal(op, "the call's vectors differ in length"));
            }
            slots.push(slot);
        }
        Ok((slots, lanes))
    }

    fn check_constants(&self, op: &Op, operands: &[Value]) -> Result<()> {
        let mut pairs = op.operands().iter().zip(operands);
        match pairs.find(|(operand, arg)| operand.is_const() && arg.as_const().is_none()) {
            // A compile may still fold it, and ends with the validator.
            Some((operand, _)) if self.settings.mode != Mode::Build => {
                Err(refusal(op, format_args!("`{}` must be a constant", operand.name())))
            }
            _ => Ok(()),
        }
    }

    /// The type that the call wants for the result of `op`, or for its `T` if that is in a struct.
    fn wanted(&self, op: &Op, returned: TypeId, pointers: &[Value]) -> Option<TypeId> {
        let types = &self.editor.module.types;
        let is_void = returned == TypeId::VOID;
        let OpType::Struct(record) = op.result() else {
            return if is_void { self.pointee(*pointers.first()?) } else { Some(returned) };
        };

        let position = op.result().variable_member()?;
        let count = record.fields().len().checked_sub(pointers.len())?;
        match position.checked_sub(count) {
            Some(pointer) => self.pointee(pointers[pointer]),
            None if count == 1 && !types.is_aggregate(returned) => Some(returned),
            None => types.member(returned, position as u64),
        }
    }

    /// Each type variable, from the first operand that has it, or else from the `wanted` result.
    fn infer(&mut self, op: &Op, operands: &[Value], wanted: Option<TypeId>) -> Result<Overload> {
        let mut overload = Overload::new();
        for (index, allowed) in op.overloads().iter().enumerate() {
            let mut pairs = op.operands().iter().map(|operand| operand.ty()).zip(operands);
            let found = match pairs.find(|(ty, _)| ty.variable() == Some(index)) {
                Some((pattern, &arg)) => self.implied_by_operand(pattern, arg),
                None if op.result().variable() == Some(index) => {
                    wanted.and_then(|ty| self.implied_by_result(op, ty))
                }
                None => None,
            };
            let mut scalars = allowed.scalars().iter();
            let only = scalars.next().filter(|_| scalars.next().is_none());
            let found = found.or_else(|| Some(self.editor.module.types.of_scalar(only?)));
            overload.push(
                found.ok_or_else(|| refusal(op, "the call's types do not tell its overload"))?,
            );
        }
        Ok(overload)
    }

    fn implied_by_operand(&mut self, pattern: OpType, arg: Value) -> Option<TypeId> {
        let ty = self.editor.type_of(arg);
        let pointee = self.pointee(arg);
        let types = &mut self.editor.module.types;
        match (pattern, types.space(ty)) {
            (OpType::Shared(_), _) => {
                let elements = |&ty: &TypeId| {
                    if let Type::Array(element, _) = types[ty] { Some(element) } else { None }
                };
                std::iter::successors(pointee, elements).last()
            }
            (OpType::Struct(_) | OpType::Vector(_), _) => {
                types.member(ty, pattern.variable_member()? as u64)
            }
            (_, Some(space)) => {
                Some(types.intern(Type::Pointer { pointee: Some(pointee?), space }))
            }
            (_, None) => Some(ty),
        }
    }

    fn implied_by_result(&self, op: &Op, wanted: TypeId) -> Option<TypeId> {
        let types = &self.editor.module.types;
        let first =
            types.member(wanted, 0).filter(|_| types.is_aggregate(wanted)).unwrap_or(wanted);
        match op.result() {
            OpType::Var(_) | OpType::Object => types.space(wanted).is_none().then_some(wanted),
            OpType::ResRet if !op.is_lane_wise() => Some(first),
            OpType::ResRet | OpType::CBufRet | OpType::Struct(_) | OpType::Vector(_) => {
                Some(types.scalar(first))
            }
            _ => None,
        }
    }

    /// What `pointer` points to, if its type or its definition says.
    fn pointee(&self, pointer: Value) -> Option<TypeId> {
        let module = &*self.editor.module;
        let defined =
            || match self.editor.body.definition(pointer).map(|inst| (inst.kind, &inst.operands)) {
                Some((Kind::Alloca { allocated, .. }, _)) => Some(allocated),
                Some((Kind::Gep { source }, operands)) => {
                    let member =
                        |ty, &index| module.types.member(ty, module.as_int(index).unwrap_or(0));
                    operands.get(2..)?.iter().try_fold(source, member)
                }
                _ => Some(module.globals[module.as_global(pointer)?].ty),
            };
        module.types.pointee(self.editor.type_of(pointer)).or_else(defined)
    }

    /// `value` as the `expected` operand of an op, if it is that in another form.
    pub fn operand(&mut self, value: Value, expected: TypeId) -> Result<Value> {
        let ty = self.editor.type_of(value);
        let types = &self.editor.module.types;
        if is_handle(self.editor.module, ty)
            && types.struct_name(expected) == Some("dx.types.Handle")
        {
            let cast = Intrinsic::declare_cast_handle(self.editor.module, ty, expected);
            return Ok(self.editor.call(cast, &[value]));
        }
        let has_its_fields = types.is_aggregate(ty) && types.parts(ty).eq(types.parts(expected));
        if ty == expected
            || !has_its_fields
            || types.struct_name(ty).is_some_and(|it| it.starts_with("dx.types."))
        {
            return self.whole(value);
        }

        let fields = 0..types.member_count(expected).unwrap_or(0) as u32;
        let fields: Values =
            fields.map(|field| self.member(value, field)).collect::<Result<_>>()?;
        self.pack(expected, &fields)
    }

    /// A struct or a vector that stays whole, and is a constant if its members are.
    pub fn pack(&mut self, ty: TypeId, members: &[Value]) -> Result<Value> {
        match members.iter().map(|member| member.as_const()).collect::<Option<Vec<_>>>() {
            Some(constants) => Ok(self.editor.module.aggregate(ty, &constants).into()),
            None => {
                // DXIL lets no `insertvalue` read `undef`.
                let zero = self.editor.module.zero(ty).into();
                let packed = self.editor.gather_over(zero, members);
                Ok(self.adopt(packed))
            }
        }
    }

    /// The first of the op's results are returned as a `ty`, and each pointer takes a later one.
    fn distribute(
        &mut self,
        op: &Op,
        result: Slot,
        ty: TypeId,
        pointers: &[Value],
    ) -> Result<Option<Value>> {
        let (own, whole) = self.as_one_call(result)?;
        let is_aggregate = self.editor.module.types.is_aggregate(own);
        match (pointers, whole) {
            ([], _) if own == ty && ty == TypeId::VOID => return Ok(None),
            ([], Some(whole)) if own == ty => return Ok(Some(whole)),
            (&[pointer], Some(whole)) if ty == TypeId::VOID && !is_aggregate => {
                return self.store(whole, pointer).map(|()| None);
            }
            _ => {}
        }

        let types = &self.editor.module.types;
        let members = |ty| {
            (0..types.member_count(ty).unwrap_or(0)).filter_map(move |it| types.member(ty, it))
        };
        let is_first = types.member(own, 0) == Some(ty);
        let returned = if is_first { 1 } else { types.member_count(ty).unwrap_or(0) as usize };
        let wanted = returned.saturating_add(pointers.len());
        let count = types.member_count(own).unwrap_or(0) as usize;
        // A load gives more than most callers want.
        let may_leave = matches!(op.result(), OpType::ResRet | OpType::CBufRet);
        let fits = (is_first || members(ty).eq(members(own).take(returned)))
            && (returned > 0 || ty == TypeId::VOID)
            && (wanted == count || may_leave && wanted < count)
            && wanted > 0;
        if !fits {
            let [own, ty] = [own, ty].map(|ty| types.show(ty));
            let cause = "Type mismatch between intrinsic and DXIL op";
            return Err(refusal(
                op,
                format_args!("{cause}: the op gives {own}, and the call {ty}"),
            ));
        }

        let mut values = Values::new();
        for field in 0..wanted as u32 {
            let member = self.each_lane(&[result], |this, whole| {
                let member = this.editor.extract(whole[0], field);
                Ok(this.adopt(member))
            })?;
            values.push(self.joined(member, None)?);
        }
        values[returned..]
            .iter()
            .zip(pointers)
            .try_for_each(|(&value, &to)| self.store(value, to))?;
        Ok(match returned {
            0 => None,
            _ if is_first => Some(values[0]),
            _ => Some(self.join(ty, &values[..returned])?),
        })
    }

    /// The type that one call would give in place of the calls that gave `result`, with a vector for each
    /// number. The value comes with it, unless it is void or has yet to be made of the members.
    fn as_one_call(&mut self, result: Slot) -> Result<(TypeId, Option<Value>)> {
        let first = self.value_in(result, 0);
        let ty = self.editor.type_of(first);
        if ty == TypeId::VOID {
            return Ok((ty, None));
        }
        let Some(count) = result.count() else { return Ok((ty, Some(self.adopt(first)))) };

        let types = &mut self.editor.module.types;
        let members =
            (0..types.member_count(ty).unwrap_or(0)).filter_map(|it| types.member(ty, it));
        let members: Vec<_> = members.collect();
        if members.is_empty() || members.iter().any(|&member| types.bits(member).is_none()) {
            let vector = self.joined(result, None)?;
            return Ok((self.editor.module.types.vector(ty, count), Some(vector)));
        }
        let vectors: Vec<_> = members.iter().map(|&member| types.vector(member, count)).collect();
        Ok((types.tuple(&vectors), None))
    }

    /// The pointer need only suit a lane. A condition takes a byte, as C's `bool` does.
    pub fn store(&mut self, value: Value, pointer: Value) -> Result<()> {
        let mut value = self.whole(value)?;
        let ty = self.editor.type_of(value);
        if self.editor.module.types.scalar(ty) == TypeId::I1 {
            let bytes = self.editor.module.types.shaped_like(ty, TypeId::I8);
            value = self.editor.cast(CastOp::ZExt, value, bytes);
        }
        let types = &self.editor.module.types;
        let align = types
            .bits(types.scalar(self.editor.type_of(value)))
            .map_or(0, |bits| bits.div_ceil(8).next_power_of_two());
        self.editor.emit(Kind::Store { align, atomic: None }, TypeId::VOID, &[value, pointer]);
        Ok(())
    }
}
