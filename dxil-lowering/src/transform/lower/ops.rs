//! Calls of ops within a rule.

use dxil_ops::{Op, Stage, Type as OpType};

use super::slots::{Slot, Slots};
use super::state::{Interpreter, Mode};
use crate::dxil::op::{VECTORS, check_model, check_stage, is_legal, stand_in};
use crate::error::{Error, Result};
use crate::ir::{FunctionId, TypeId, Value};

/// Vectors of up to this many lanes are split even where an op could take them.
pub(super) const SHORT_VECTOR: u32 = 4;

impl Interpreter<'_, '_> {
    /// Calls the table's row for `op`, if the target has it.
    pub fn op(
        &mut self,
        op: &'static Op,
        overload: Option<TypeId>,
        args: &[Value],
    ) -> Result<Value> {
        let op = stand_in(self.settings.table, op)?;
        let callee = self.callee(op, overload)?;
        self.editor.declared_op(op, callee, args)
    }

    /// Adds the results of `op` to `slots`. `lanes` are those of the call that is being lowered.
    pub fn op_step(
        &mut self,
        op: &'static Op,
        scalar: Option<TypeId>,
        operands: &[Slot],
        lanes: Option<u32>,
        slots: &mut Slots,
    ) -> Result<()> {
        let op = stand_in(self.settings.table, op)?;
        let lanes = scalar.and_then(|scalar| self.whole_lanes(op, scalar, operands, lanes));
        let overload =
            scalar.map(|ty| lanes.map_or(ty, |it| self.editor.module.types.vector(ty, it)));
        let callee = self.callee(op, overload)?;

        let result = match lanes.is_none() && op.takes_scalars() {
            true => {
                self.each_lane(operands, |this, args| this.editor.declared_op(op, callee, args))?
            }
            false => self.call_on_wholes(op, callee, operands, lanes)?,
        };
        self.take_apart(op, result, slots)
    }

    /// The length of the vector that is the op's overload, if it is not to be called for each lane.
    pub fn whole_lanes(
        &self,
        op: &Op,
        scalar: TypeId,
        operands: &[Slot],
        lanes: Option<u32>,
    ) -> Option<u32> {
        let pairs = op.operands().iter().zip(operands);
        let mut generic =
            pairs.clone().filter(|(operand, _)| operand.ty() == OpType::Var(0)).peekable();
        let model = self.settings.model;
        if lanes.is_none_or(|count| count <= SHORT_VECTOR || model < VECTORS) && op.is_lane_wise() {
            return None;
        }
        if !op.is_lane_wise() && generic.peek().is_none() {
            return lanes;
        }

        let count = generic.find_map(|(_, slot)| slot.count())?;
        let scalar = self.editor.module.types.as_scalar(scalar)?;
        let mut others = pairs.filter(|(operand, _)| operand.ty() != OpType::Var(0));
        let may_stay =
            op.overloads()[0].vectors().contains(scalar) && others.all(|it| it.1.count().is_none());
        (may_stay || !op.is_lane_wise()).then_some(count)
    }

    /// A call that takes vectors of `lanes` for its `T`, or more than numbers.
    pub fn call_on_wholes(
        &mut self,
        op: &Op,
        callee: FunctionId,
        operands: &[Slot],
        lanes: Option<u32>,
    ) -> Result<Slot> {
        let mut args = Slots::new();
        for (position, (operand, &slot)) in op.operands().iter().zip(operands).enumerate() {
            let is_generic = operand.ty() == OpType::Var(0);
            if lanes.is_none() && op.is_lane_wise() && slot.count().is_some() {
                args.push(slot);
                continue;
            }
            let value = self.joined(slot, lanes.filter(|_| is_generic))?;
            let expected = self.editor.module.signature(callee).params[position + 1];
            args.push(Slot::One(self.operand(value, expected)?));
        }
        self.each_lane(&args, |this, args| this.editor.declared_op(op, callee, args))
    }

    /// A slot for each member of a struct or a fixed vector, and else one for the whole.
    fn take_apart(&mut self, op: &Op, result: Slot, slots: &mut Slots) -> Result<()> {
        let fields = match op.result() {
            OpType::Void => return Ok(()),
            OpType::Struct(record) if record.fields().is_empty() => 0,
            OpType::Struct(_) | OpType::Vector(_) | OpType::ResRet | OpType::CBufRet => {
                let ty = self.editor.type_of(self.value_in(result, 0));
                self.editor.module.types.member_count(ty).unwrap_or(0) as u32
            }
            _ => 0,
        };
        if fields == 0 {
            slots.push(self.split_new(result)?);
        }

        // Where a load may give a vector, a rule sees just its first value and its status.
        let is_hidden = |field| {
            op.result() == OpType::ResRet && !op.is_lane_wise() && (1..fields - 1).contains(&field)
        };
        for field in (0..fields).filter(|&field| !is_hidden(field)) {
            let member =
                self.each_lane(&[result], |this, whole| Ok(this.editor.extract(whole[0], field)))?;
            slots.push(self.split_new(member)?);
        }
        Ok(())
    }

    #[inline]
    fn split_new(&mut self, slot: Slot) -> Result<Slot> {
        match slot {
            Slot::One(value)
                if self.editor.module.types.member_count(self.editor.type_of(value)).is_some() =>
            {
                self.adopt(value);
                self.split(slot)
            }
            _ => Ok(slot),
        }
    }

    fn callee(&mut self, op: &'static Op, overload: Option<TypeId>) -> Result<FunctionId> {
        let key = (op.opcode(), overload);
        if let Some(&callee) = self.settings.declared.borrow().get(&key) {
            return Ok(callee);
        }
        let callee = self.declare(op, overload.as_slice())?;
        self.settings.declared.borrow_mut().insert(key, callee);
        Ok(callee)
    }

    /// Each refusal opens with the words of LLVM's back end.
    pub fn declare(&mut self, op: &'static Op, overload: &[TypeId]) -> Result<FunctionId> {
        let super::state::Settings { stages, model, mode, .. } = *self.settings;
        let refuse = |error: Error, cause: &dyn std::fmt::Display| {
            error.context(format_args!("Cannot create {} operation: {cause}", op.llvm_name()))
        };
        let types = &self.editor.module.types;
        for stage in stages.iter() {
            check_model(types, op, overload, stage, model).map_err(|error| {
                refuse(
                    error,
                    &format_args!("No valid overloads for DXIL version 1.{}", model.minor()),
                )
            })?;
            // A library's function may yet be linked to an entry point of any stage.
            if stage != Stage::Library || mode == Mode::Build {
                check_stage(op, stage).map_err(|error| refuse(error, &"Invalid stage"))?;
            }
        }
        self.editor.module.declare_op(op, overload).map_err(|error| {
            match is_legal(&self.editor.module.types, op, overload) {
                true => error,
                false => refuse(error, &"Invalid overload type"),
            }
        })
    }
}
