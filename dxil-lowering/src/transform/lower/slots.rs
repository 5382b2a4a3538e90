//! The values that a rule works on: one, or one for each lane.

use smallvec::SmallVec;

use super::state::Interpreter;
use crate::error::{Error, Result};
use crate::ir::{TypeId, Value};
use crate::limits;

pub(super) type Values = SmallVec<[Value; 8]>;
pub(super) type Slots = SmallVec<[Slot; 8]>;

#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// In a rule's steps, this is never a vector.
    One(Value),
    /// A range of [`Interpreter::lanes`], with the vector that they make if there is one already.
    Lanes { start: u32, count: u32, whole: Option<Value> },
}

impl Slot {
    #[inline]
    pub fn count(self) -> Option<u32> {
        if let Self::Lanes { count, .. } = self { Some(count) } else { None }
    }
}

impl Interpreter<'_, '_> {
    #[inline]
    pub fn values<'s>(&'s self, slot: &'s Slot) -> &'s [Value] {
        match *slot {
            Slot::One(ref value) => std::slice::from_ref(value),
            Slot::Lanes { start, count, .. } => &self.lanes[start as usize..][..count as usize],
        }
    }

    /// One value stands for every lane.
    #[inline]
    pub fn value_in(&self, slot: Slot, lane: u32) -> Value {
        match slot {
            Slot::One(value) => value,
            Slot::Lanes { start, .. } => self.lanes[(start + lane) as usize],
        }
    }

    /// The type of a lane, or else of the whole, and the number of lanes.
    pub fn shape_of(&self, slot: Slot) -> (TypeId, Option<u32>) {
        let types = &self.editor.module.types;
        let ty = self.editor.type_of(self.value_in(slot, 0));
        (types.scalar(ty), slot.count().or(types.lanes(ty)))
    }

    /// Takes a vector apart.
    pub fn split(&mut self, slot: Slot) -> Result<Slot> {
        let Slot::One(whole) = slot else { return Ok(slot) };
        let Some(count) = self.editor.module.types.lanes(self.editor.type_of(whole)) else {
            return Ok(slot);
        };
        self.check_size(count.into())?;

        let start = self.lanes.len() as u32;
        for index in 0..count {
            let lane = self.member(whole, index)?;
            self.lanes.push(lane);
        }
        Ok(Slot::Lanes { start, count, whole: Some(whole) })
    }

    /// What `compute` makes of each lane of the operands, or of themselves if none has lanes.
    #[inline]
    pub fn each_lane(
        &mut self,
        operands: &[Slot],
        mut compute: impl FnMut(&mut Self, &[Value]) -> Result<Value>,
    ) -> Result<Slot> {
        let count = operands.iter().find_map(|operand| operand.count());
        let start = self.lanes.len() as u32;
        let mut values = Values::new();
        operands.iter().for_each(|&operand| values.push(self.value_in(operand, 0)));
        let first = compute(self, &values)?;
        let Some(count) = count else { return Ok(Slot::One(first)) };

        self.lanes.push(first);
        for lane in 1..count {
            for (value, &operand) in values.iter_mut().zip(operands) {
                *value = self.value_in(operand, lane);
            }
            let result = compute(self, &values)?;
            self.lanes.push(result);
        }
        Ok(Slot::Lanes { start, count, whole: None })
    }

    /// `slot` as one value: a vector of so many `lanes`, if they are given.
    pub fn joined(&mut self, slot: Slot, lanes: Option<u32>) -> Result<Value> {
        if let Slot::Lanes { whole: Some(whole), .. } = slot {
            return Ok(whole);
        }
        let Some(count) = slot.count().or(lanes) else { return Ok(self.value_in(slot, 0)) };

        let mut values = Values::new();
        (0..count).for_each(|lane| values.push(self.value_in(slot, lane)));
        let lane = self.editor.type_of(values[0]);
        if self.editor.module.types.bits(lane).is_none() {
            return Err(
                Error::new("this would make a vector of handles").help("call it for each lane")
            );
        }
        let ty = self.editor.module.types.vector(lane, count);
        self.join(ty, &values)
    }

    /// `value` in a form that an instruction can use, though the function is being split into scalars.
    pub fn whole(&mut self, value: Value) -> Result<Value> {
        match &mut self.members {
            Some(members) => members.whole(self.editor, value),
            None => Ok(value),
        }
    }

    /// Makes the result of a new instruction known to the splitting, before its members are asked for.
    pub fn adopt(&mut self, result: Value) -> Value {
        if let (Some(members), Some(id)) = (&mut self.members, result.as_inst()) {
            members.define(id, self.editor.block);
        }
        result
    }

    pub fn check_size(&self, scalars: u64) -> Result<()> {
        match scalars > limits::SCALARS {
            true => Err(Error::new(format!("this call has more than {} scalars", limits::SCALARS))),
            false => Ok(()),
        }
    }

    /// One member of a vector or an array. A scalar stands for every lane.
    pub fn lane(&mut self, value: Value, lane: u32) -> Result<Value> {
        match self.editor.module.types.member_count(self.editor.type_of(value)) {
            Some(_) => self.member(value, lane),
            None => Ok(value),
        }
    }

    #[inline]
    pub fn member(&mut self, whole: Value, index: u32) -> Result<Value> {
        match &mut self.members {
            Some(members) => members.get(self.editor, whole, index as usize),
            None => Ok(self.editor.extract(whole, index)),
        }
    }

    /// The value of type `ty` that has these members. A scalar has one.
    pub fn join(&mut self, ty: TypeId, parts: &[Value]) -> Result<Value> {
        if self.editor.module.types.member_count(ty).is_none() {
            return Ok(parts[0]);
        }
        match &mut self.members {
            Some(members) => members.group(self.editor, ty, parts),
            None => Ok(self.editor.gather(ty, parts)),
        }
    }
}
