//! The buffers that are addressed by the byte: constant, raw and structured.

use super::binding::wrong_access;
use super::state::State;
use super::storage::{Bytes, Storage};
use super::{Builder, Place, Type, Value};
use crate::dxil::shader::ResourceKind;
use crate::error::{Error, Result};
use crate::ir::{self, BinaryOp, Kind, TypeId};
use crate::transform::legalize::{BufferAccess, Offset};

impl Builder {
    /// The scalar or vector of type `ty` at a byte `offset` of a constant or raw buffer.
    /// An offset that varies must be a multiple of the scalar's size.
    #[track_caller]
    pub fn bytes(&self, buffer: Value, offset: impl Into<Value>, ty: Type) -> Place {
        let offset = offset.into();
        self.locate("bytes", |state| state.locate_bytes(buffer, None, offset, ty))
    }

    /// The scalar or vector of type `ty` at a byte `offset` within element `index` of a structured buffer.
    #[track_caller]
    pub fn field(
        &self,
        buffer: Value,
        index: impl Into<Value>,
        offset: impl Into<Value>,
        ty: Type,
    ) -> Place {
        let index = index.into();
        let offset = offset.into();
        self.locate("field", |state| state.locate_bytes(buffer, Some(index), offset, ty))
    }
}

impl State {
    fn locate_bytes(
        &mut self,
        buffer: Value,
        index: Option<Value>,
        offset: Value,
        ty: Type,
    ) -> Result<Storage> {
        let own = self.resource_of(buffer)?.properties;
        let ty = self.ty(ty)?;
        let room = match (own.kind, index) {
            (ResourceKind::CBuffer, None) => own.size.into(),
            (ResourceKind::RawBuffer, None) => 1 << 32,
            (ResourceKind::StructuredBuffer, Some(_)) => own.stride.into(),
            (kind, _) => return Err(wrong_access(kind)),
        };
        let types = &self.module.types;
        let least = if self.has_native_16_bits() { 16 } else { 32 };
        let Some(bits) = types.bits(types.scalar(ty)).filter(|&bits| bits >= least) else {
            return Err(self.mismatch("the type", "a scalar or vector of numbers", ty));
        };
        let align = u64::from(bits.min(32) / 8);
        let size = u64::from(bits / 8 * types.lanes(ty).unwrap_or(1));
        if let Some(start) = self.as_constant(offset)?.and_then(|offset| self.module.as_int(offset))
        {
            if start % align != 0 {
                return Err(Error::new(format!("the offset {start} is no multiple of {align}")));
            }
            let is_guarded = own.kind == ResourceKind::CBuffer && self.may_be_wild(offset);
            if start.saturating_add(size) > room && !is_guarded {
                return Err(Error::new(format!(
                    "{size} bytes at the offset {start} do not fit in {room}"
                )));
            }
        }
        Ok(Storage::Bytes(Bytes { buffer, index: index.unwrap_or(Value::ZERO), offset, ty }))
    }

    fn take_address(&mut self, bytes: Bytes) -> Result<[ir::Value; 2]> {
        Ok([
            self.take_defined(bytes.index, TypeId::I32, "the index")?,
            self.take_defined(bytes.offset, TypeId::I32, "the offset")?,
        ])
    }

    fn scalar_size(&self, ty: TypeId) -> i64 {
        let types = &self.module.types;
        i64::from(types.bits(types.scalar(ty)).unwrap_or(8) / 8)
    }

    /// Takes `x * scale + constant` apart, so that a vector within one row takes one load. The
    /// function is unfinished, so nothing can be learnt from its phis.
    fn constant_offset(&mut self, start: ir::Value, ty: TypeId) -> Result<Offset> {
        let size = self.scalar_size(ty);
        let by_constant = |value, op| {
            let inst = self.body.definition(value).filter(|inst| inst.kind == Kind::Binary(op))?;
            let split = |other: usize| {
                Some((inst.operands[other], self.module.as_signed(inst.operands[1 - other])?))
            };
            split(0).or_else(|| split(1).filter(|_| op != BinaryOp::Shl))
        };
        let (rest, constant) = by_constant(start, BinaryOp::Add).unwrap_or((start, 0));
        let shifted = by_constant(rest, BinaryOp::Shl).map(|(count, by)| (count, 1 << (by & 31)));
        Ok(match by_constant(rest, BinaryOp::Mul).or(shifted) {
            Some((count, scale)) if scale % size == 0 => Offset::of(count, scale).plus(constant),
            _ => Offset::of(self.editor()?.binary_int(BinaryOp::LShr, start, size.ilog2()), size),
        })
    }

    fn in_buffer(&mut self, bytes: Bytes, handle: ir::Value) -> Result<BufferAccess> {
        let [index, start] = self.take_address(bytes)?;
        let properties = self.resource_of(bytes.buffer)?.properties;
        let offset = match self.module.as_signed(start) {
            Some(start) => Offset::default().plus(start),
            None if properties.kind == ResourceKind::CBuffer => {
                self.constant_offset(start, bytes.ty)?
            }
            None => Offset::aligned(start, self.scalar_size(bytes.ty)),
        };
        Ok(BufferAccess {
            target: self.shader.target,
            native_16_bits: self.has_native_16_bits(),
            handle,
            properties,
            element: bytes.ty,
            index,
            offset,
            may_leave_element: false,
        })
    }

    pub fn load_bytes(&mut self, bytes: Bytes) -> Result<ir::Value> {
        let handle = self.take_handle(bytes.buffer)?;
        Ok(self.in_buffer(bytes, handle)?.load(&mut self.editor()?, bytes.ty)?.0)
    }

    pub fn store_bytes(&mut self, bytes: Bytes, value: ir::Value) -> Result<()> {
        let handle = self.take_writable(bytes.buffer)?;
        self.in_buffer(bytes, handle)?.store(&mut self.editor()?, value)
    }

    /// The handle and the coordinates of an atomic op.
    pub fn atomic_bytes(&mut self, bytes: Bytes) -> Result<Vec<ir::Value>> {
        let handle = self.take_writable(bytes.buffer)?;
        let [index, offset] = self.take_address(bytes)?;
        let own = self.resource_of(bytes.buffer)?.properties;
        let start = self.module.as_int(offset).unwrap_or(0) | u64::from(own.stride);
        if bytes.ty == TypeId::I64 && !start.is_multiple_of(8) {
            return Err(Error::new(
                "the offset and the stride of a 64-bit atomic must be multiples of 8",
            ));
        }
        Ok(match own.kind {
            ResourceKind::StructuredBuffer => vec![handle, index, offset],
            _ => vec![handle, offset],
        })
    }
}
