//! Texels of textures and typed buffers: loading, storing, sampling and gathering.

use dxil_ops::{Access, Op, OpCode, Role, TABLE};

use super::binding::wrong_access;
use super::state::State;
use super::storage::{Storage, Texel};
use super::{Builder, Place, Value};
use crate::dxil::shader::{ResourceClass, ResourceKind, TextureShape};
use crate::error::{Error, Result};
use crate::ir::{self, CastOp, TypeId};

/// How to sample or gather. By default the level of detail follows from the derivatives.
///
/// `bias`, `level` and `gradients` are alternatives, of which the last holds. A setting that the
/// texture or the other settings rule out is an error.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Sampling {
    detail: Detail,
    offset: Option<Value>,
    reference: Option<Value>,
    clamp: Option<Value>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Detail {
    #[default]
    Implied,
    Bias(Value),
    Level(Value),
    Gradients(Value, Value),
}

impl Sampling {
    /// Plain sampling.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `bias` to the level of detail.
    pub fn bias(self, bias: impl Into<Value>) -> Self {
        Self { detail: Detail::Bias(bias.into()), ..self }
    }

    /// Samples at this level of detail.
    pub fn level(self, level: impl Into<Value>) -> Self {
        Self { detail: Detail::Level(level.into()), ..self }
    }

    /// Takes the level of detail from these rates of change, which have a lane for each axis.
    pub fn gradients(self, ddx: impl Into<Value>, ddy: impl Into<Value>) -> Self {
        Self { detail: Detail::Gradients(ddx.into(), ddy.into()), ..self }
    }

    /// Moves by whole texels, with an `i32` lane for each axis.
    pub fn offset(self, texels: impl Into<Value>) -> Self {
        Self { offset: Some(texels.into()), ..self }
    }

    /// Compares each texel with `reference`, by a comparison sampler.
    pub fn compare(self, reference: impl Into<Value>) -> Self {
        Self { reference: Some(reference.into()), ..self }
    }

    /// Uses no level that is more detailed than `level`.
    pub fn clamp(self, level: impl Into<Value>) -> Self {
        Self { clamp: Some(level.into()), ..self }
    }
}

impl Builder {
    /// An element of a typed buffer, or a texel of a texture's first level. `coordinates` has an
    /// `i32` lane for each axis, and then one for the slice of an array.
    #[track_caller]
    pub fn texel(&self, resource: Value, coordinates: impl Into<Value>) -> Place {
        let coordinates = coordinates.into();
        self.locate("texel", |state| state.locate_texel(resource, coordinates, None))
    }

    /// A texel at a mip `level` of a read-only texture, or that sample of a multisampled one.
    #[track_caller]
    pub fn texel_at(
        &self,
        texture: Value,
        coordinates: impl Into<Value>,
        level: impl Into<Value>,
    ) -> Place {
        let coordinates = coordinates.into();
        let level = level.into();
        self.locate("texel_at", |state| state.locate_texel(texture, coordinates, Some(level)))
    }

    /// Filters `texture`, and gives a value of its format, or one `float` from a comparison.
    /// `coordinates` has a `float` lane for each axis, and then one for the slice of an array.
    #[track_caller]
    pub fn sample(
        &self,
        texture: Value,
        sampler: Value,
        coordinates: impl Into<Value>,
        how: Sampling,
    ) -> Value {
        let operands = [texture, sampler, coordinates.into()];
        self.compute("sample", |state| state.filter(operands, how, None))
    }

    /// One `channel`, from 0 to 3, of the four texels that bilinear filtering would blend.
    #[track_caller]
    pub fn gather(
        &self,
        texture: Value,
        sampler: Value,
        coordinates: impl Into<Value>,
        channel: u32,
        how: Sampling,
    ) -> Value {
        let operands = [texture, sampler, coordinates.into()];
        self.compute("gather", |state| state.filter(operands, how, Some(channel)))
    }
}

impl State {
    fn locate_texel(
        &mut self,
        handle: Value,
        coordinates: Value,
        level: Option<Value>,
    ) -> Result<Storage> {
        let resource = self.resource_of(handle)?;
        let kind = resource.properties.kind;
        let class = resource.properties.class;
        let format =
            resource.format.filter(|_| !kind.is_cube()).ok_or_else(|| wrong_access(kind))?;
        let has_levels = class == ResourceClass::Srv && kind != ResourceKind::TypedBuffer;
        let level = match (level, kind.is_multisampled()) {
            (None, true) => {
                return Err(Error::new("a multisampled texture needs `texel_at` and a sample"));
            }
            (Some(_), false) if !has_levels => {
                return Err(Error::new("only a read-only texture has levels"));
            }
            _ => level.or(has_levels.then_some(Value::ZERO)),
        };
        Ok(Storage::Texel(Texel {
            handle,
            coordinates,
            level,
            kind,
            ty: self.format_type(format)?,
        }))
    }

    /// The `count` lanes of `value`, which `what` names.
    fn take_lanes(
        &mut self,
        value: Value,
        scalar: TypeId,
        count: usize,
        what: &str,
    ) -> Result<Vec<ir::Value>> {
        let ty = self.vector_of(scalar, count as u32)?;
        let value = self.take_defined(value, ty, what)?;
        self.lanes_of(value)
    }

    fn coordinates(&mut self, texel: Texel) -> Result<Vec<ir::Value>> {
        let count = texel.kind.texture_shape().map_or(1, TextureShape::coordinates);
        let mut lanes =
            self.take_lanes(texel.coordinates, TypeId::I32, count, "the coordinates")?;
        lanes.resize(3, self.module.undef(TypeId::I32).into());
        Ok(lanes)
    }

    fn level(&mut self, texel: Texel) -> Result<ir::Value> {
        match texel.level {
            Some(level) => self.take_defined(level, TypeId::I32, "the level or sample"),
            None => Ok(self.module.undef(TypeId::I32).into()),
        }
    }

    /// The scalar and the number of the channels that hold a `ty`. A 64-bit lane takes two.
    fn channels(&self, ty: TypeId) -> (TypeId, u32) {
        let types = &self.module.types;
        let scalar = types.scalar(ty);
        let lanes = types.lanes(ty).unwrap_or(1);
        if types.bits(scalar) == Some(64) { (TypeId::I32, 2 * lanes) } else { (scalar, lanes) }
    }

    pub fn load_texel(&mut self, texel: Texel) -> Result<ir::Value> {
        let handle = self.take_handle(texel.handle)?;
        let at = self.coordinates(texel)?;
        let (channel, count) = self.channels(texel.ty);
        let none = self.module.undef(TypeId::I32).into();
        let result = if texel.kind == ResourceKind::TypedBuffer {
            self.call_op(OpCode::BufferLoad, &[channel], &[handle, at[0], none])?
        } else {
            let operands = [&[handle, self.level(texel)?], &at[..], &[none; 3]].concat();
            self.call_op(OpCode::TextureLoad, &[channel], &operands)?
        };
        let channels = self.first_members(result, count)?;
        let channels = self.join(&channels)?;
        Ok(self.editor()?.cast(CastOp::Bitcast, channels, texel.ty))
    }

    pub fn store_texel(&mut self, texel: Texel, value: ir::Value) -> Result<()> {
        let handle = self.take_writable(texel.handle)?;
        let at = self.coordinates(texel)?;
        let (channel, count) = self.channels(texel.ty);
        let ty = self.vector_of(channel, count)?;
        let value = self.editor()?.cast(CastOp::Bitcast, value, ty);
        let channels = self.lanes_of(value)?;
        let mut channels = self.module.typed_store_operands(&channels).to_vec();
        let (op, at) = match texel.kind {
            ResourceKind::TypedBuffer => (OpCode::BufferStore, &at[..2]),
            kind if kind.is_multisampled() => {
                channels.push(self.level(texel)?);
                (OpCode::TextureStoreSample, &at[..])
            }
            _ => (OpCode::TextureStore, &at[..]),
        };
        self.call_op(op, &[channel], &[&[handle], at, &channels].concat()).map(drop)
    }

    /// The handle and the three coordinates of an atomic op.
    pub fn atomic_texel(&mut self, texel: Texel) -> Result<Vec<ir::Value>> {
        if texel.kind.is_multisampled() {
            return Err(Error::new("a multisampled texture has no atomics"));
        }
        Ok([vec![self.take_writable(texel.handle)?], self.coordinates(texel)?].concat())
    }

    /// Samples, or gathers a `channel`.
    fn filter(
        &mut self,
        [texture, sampler, at]: [Value; 3],
        how: Sampling,
        channel: Option<u32>,
    ) -> Result<Value> {
        let resource = self.resource_of(texture)?;
        let kind = resource.properties.kind;
        let compares = how.reference.is_some();
        let format = resource.format.filter(|format| format.component.bits() < 64);
        let (Some(format), Some(shape)) = (format, kind.texture_shape()) else {
            return Err(Error::new(format!("this {kind:?} cannot be filtered")));
        };
        let op = self.filter_op(how, channel)?;
        let axes = shape.axes;

        let mut arguments = vec![
            (Some(Role::Resource), vec![self.take_handle(texture)?]),
            (Some(Role::Sampler), vec![self.take_handle(sampler)?]),
        ];
        let mut add = |role, value, scalar, count, what| {
            self.take_lanes(value, scalar, count, what).map(|it| arguments.push((Some(role), it)))
        };
        add(Role::Coordinate, at, TypeId::FLOAT, shape.coordinates(), "the coordinates")?;
        match (how.offset, kind.is_cube()) {
            (Some(_), true) => return Err(Error::new("a cube takes no offset")),
            (None, true) => {}
            (offset, false) => {
                add(Role::Offset, offset.unwrap_or(Value::ZERO), TypeId::I32, axes, "the offset")?;
            }
        }
        if let Some(reference) = how.reference {
            add(Role::Reference, reference, TypeId::FLOAT, 1, "the reference")?;
        }
        match how.detail {
            Detail::Implied => {}
            Detail::Level(_) if op.operands_with(Role::Level).count() == 0 => {}
            Detail::Level(level) => add(Role::Level, level, TypeId::FLOAT, 1, "the level or bias")?,
            Detail::Bias(bias) => add(Role::Bias, bias, TypeId::FLOAT, 1, "the level or bias")?,
            Detail::Gradients(ddx, ddy) => {
                add(Role::Gradient, ddx, TypeId::FLOAT, axes, "`ddx`")?;
                add(Role::Gradient, ddy, TypeId::FLOAT, axes, "`ddy`")?;
            }
        }
        if let Some(clamp) = how.clamp {
            if op.operands_with(Role::Clamp).count() == 0 {
                return Err(Error::new(format!("`{}` takes no clamp", op.name())));
            }
            arguments
                .push((Some(Role::Clamp), vec![self.take(clamp, TypeId::FLOAT, "the clamp")?]));
        }
        if let Some(channel) = channel {
            arguments.push((None, vec![self.module.int(TypeId::I32, channel).into()]));
        }
        let operands = self.module.arrange(op, arguments)?;

        let scalar = if compares { TypeId::FLOAT } else { format.component.ir_type() };
        let result = self.call_op(op, &[scalar], &operands)?;
        let count = channel.map_or(if compares { 1 } else { format.lanes }, |_| 4);
        let lanes = self.first_members(result, count)?;
        let texel = self.join(&lanes)?;
        self.give(texel)
    }

    /// The oldest op that has just the operands for `how`.
    fn filter_op(&mut self, how: Sampling, channel: Option<u32>) -> Result<&'static Op> {
        let detail = match (how.detail, channel) {
            (_, Some(4..)) => return Err(Error::new("the channel must be 0, 1, 2 or 3")),
            (Detail::Implied, _) => None,
            (_, Some(_)) => return Err(Error::new("gathering takes no bias, level or gradients")),
            (Detail::Bias(_), None) => Some(Role::Bias),
            (Detail::Gradients(..), None) => Some(Role::Gradient),
            (Detail::Level(level), None) => {
                let level = self.take(level, TypeId::FLOAT, "the level")?;
                if self.module.is_zero(level) && how.reference.is_some() {
                    return Ok(OpCode::SampleCmpLevelZero.op());
                }
                Some(Role::Level)
            }
        };

        let access = if channel.is_some() { Access::Gather } else { Access::Sample };
        let fits = |op: &&Op| {
            let has = |role| op.operands_with(role).count() > 0;
            op.access() == Some(access)
                && has(Role::Reference) == how.reference.is_some()
                && [Role::Bias, Role::Gradient, Role::Level]
                    .iter()
                    .all(|&it| has(it) == (detail == Some(it)))
        };
        Ok(TABLE.ops().find(fits).expect("each way to filter has an op"))
    }
}
