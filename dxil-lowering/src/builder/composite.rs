//! Vectors, arrays and structs as values.

use super::state::State;
use super::{Builder, Type, Value};
use crate::error::{Error, Result};
use crate::ir::{self, Kind, TypeId};
use crate::transform::Marker;

impl Builder {
    /// A vector of the scalars and the lanes in `parts`, as HLSL's `float4(xyz, 1)`.
    #[track_caller]
    pub fn vector(&self, parts: impl IntoIterator<Item: Into<Value>>) -> Value {
        let parts: Vec<Value> = parts.into_iter().map(Into::into).collect();
        self.compute("vector", |state| {
            let common = state.common_type(&parts)?;
            let mut lanes = Vec::new();
            let scalar = state.module.types.scalar(common);
            if state.module.types.bits(scalar).is_none() {
                return Err(state.mismatch("the parts", "scalars or vectors", common));
            }
            for (position, &part) in parts.iter().enumerate() {
                let shape = state.info(part)?.map_or(scalar, |info| info.ty);
                let ty = state.module.types.shaped_like(shape, scalar);
                let part = state.take(part, ty, format_args!("part {position}"))?;
                lanes.extend(state.lanes_of(part)?);
            }
            let vector = state.join(&lanes)?;
            state.give(vector)
        })
    }

    /// The vector, array or struct of type `ty` that has these members. Constants make a constant.
    #[track_caller]
    pub fn composite(&self, ty: Type, members: impl IntoIterator<Item: Into<Value>>) -> Value {
        let members: Vec<Value> = members.into_iter().map(Into::into).collect();
        self.compute("composite", |state| {
            let ty = state.data_type(ty)?;
            let count = state.member_count(ty)?;
            let given = members.len();
            if count != given as u64 {
                let ty = state.module.types.show(ty);
                return Err(Error::new(format!("{ty} has {count} members, not {given}")));
            }
            let take = |(&member, position)| {
                let ty = state.module.types.member(ty, position).unwrap_or_default();
                state.take(member, ty, format_args!("member {position}"))
            };
            let members: Vec<_> = members.iter().zip(0..).map(take).collect::<Result<_>>()?;
            let whole = state.assemble(ty, &members)?;
            state.give(whole)
        })
    }

    /// One lane of a vector, or one member of an array or a struct, such as an op's result.
    /// A struct's `index` must be a constant.
    #[track_caller]
    pub fn extract(&self, whole: Value, index: impl Into<Value>) -> Value {
        let index = index.into();
        self.compute("extract", |state| {
            let (whole, ty) = state.take_any(whole, "the whole")?;
            let (index, member) = state.pick_member(ty, index)?;
            let member = match state.module.position_in(ty, index) {
                Some(index) => state.member_of(whole, index)?,
                None if state.module.types.is_aggregate(ty) => {
                    state.mark(Marker::Extract, member, &[whole, index])?
                }
                None => state.editor()?.emit(Kind::ExtractElement, member, &[whole, index]),
            };
            state.give(member)
        })
    }

    /// `whole` with `member` at `index`. A struct's `index` must be a constant.
    #[track_caller]
    pub fn insert(&self, whole: Value, index: impl Into<Value>, member: impl Into<Value>) -> Value {
        let index = index.into();
        let member = member.into();
        self.compute("insert", |state| {
            let (whole, ty) = state.take_any(whole, "the whole")?;
            let (index, member_type) = state.pick_member(ty, index)?;
            let operands = [whole, state.take(member, member_type, "the member")?, index];
            let changed =
                match (state.module.types.is_aggregate(ty), state.module.position_in(ty, index)) {
                    (false, _) => state.editor()?.emit(Kind::InsertElement, ty, &operands),
                    (true, Some(_)) => state.editor()?.emit(Kind::InsertValue, ty, &operands),
                    (true, None) => state.mark(Marker::Insert, ty, &operands)?,
                };
            state.give(changed)
        })
    }

    /// The lanes of `vector` in a new order: `&[2, 1, 0]` is HLSL's `.zyx`. A scalar has the one lane 0.
    #[track_caller]
    pub fn swizzle(&self, vector: Value, lanes: &[u32]) -> Value {
        self.compute("swizzle", |state| {
            let (vector, ty) = state.take_any(vector, "the vector")?;
            if lanes.is_empty() || state.module.types.bits(state.module.types.scalar(ty)).is_none()
            {
                return Err(Error::new("it takes a scalar or a vector, and at least one lane"));
            }
            let all = state.lanes_of(vector)?;
            let choose = |&lane: &u32| {
                state.take_index(lane.into(), all.len() as u64).map(|_| all[lane as usize])
            };
            let chosen: Vec<_> = lanes.iter().map(choose).collect::<Result<_>>()?;
            let vector = state.join(&chosen)?;
            state.give(vector)
        })
    }
}

impl State {
    /// The index of a member of `ty`, and the type of that member.
    pub fn pick(
        &mut self,
        ty: TypeId,
        index: Value,
        may_vary: bool,
    ) -> Result<(ir::Value, TypeId)> {
        let index = self.take_index(index, self.member_count(ty)?)?;
        let position = self.module.as_int(index).or(may_vary.then_some(0));
        let member = position.and_then(|position| self.module.types.member(ty, position));
        let member = member.ok_or_else(|| {
            Error::new(format!(
                "an index into {} must be a constant here",
                self.module.types.show(ty)
            ))
            .help("one that varies can choose from a vector, or from an array")
        })?;
        Ok((index, member))
    }

    /// As `pick`, in a value or in memory.
    pub fn pick_member(&mut self, ty: TypeId, index: Value) -> Result<(ir::Value, TypeId)> {
        match self.module.types[ty] {
            ir::Type::Array(element, count) => {
                Ok((self.take_guarded_index(index, count)?, element))
            }
            _ => self.pick(ty, index, self.module.types.fields(ty).is_none()),
        }
    }

    fn member_count(&self, ty: TypeId) -> Result<u64> {
        let count = self.module.types.member_count(self.require_data(ty)?);
        count.ok_or_else(|| self.mismatch("the type", "a vector, array or struct", ty))
    }

    pub fn member_of(&mut self, whole: ir::Value, index: u32) -> Result<ir::Value> {
        match whole.as_const().and_then(|id| self.module.member(id, index.into())) {
            Some(member) => Ok(member.into()),
            None => Ok(self.editor()?.extract(whole, index)),
        }
    }

    /// A scalar is its own one lane.
    pub fn lanes_of(&mut self, value: ir::Value) -> Result<Vec<ir::Value>> {
        match self.module.types.lanes(self.module.type_of(&self.body, value)) {
            Some(lanes) => self.first_members(value, lanes),
            None => Ok(vec![value]),
        }
    }

    pub fn first_members(&mut self, whole: ir::Value, count: u32) -> Result<Vec<ir::Value>> {
        (0..count).map(|index| self.member_of(whole, index)).collect()
    }

    /// The vector of these lanes, or the only one.
    pub fn join(&mut self, lanes: &[ir::Value]) -> Result<ir::Value> {
        let scalar = self.module.type_of(&self.body, lanes[0]);
        let ty = self.vector_of(scalar, lanes.len().try_into().unwrap_or(u32::MAX))?;
        if ty == scalar { Ok(lanes[0]) } else { self.assemble(ty, lanes) }
    }

    pub fn assemble(&mut self, ty: TypeId, members: &[ir::Value]) -> Result<ir::Value> {
        match members.iter().map(|member| member.as_const()).collect::<Option<Vec<_>>>() {
            Some(constants) => Ok(self.module.aggregate(ty, &constants).into()),
            None => Ok(self.editor()?.gather(ty, members)),
        }
    }
}
