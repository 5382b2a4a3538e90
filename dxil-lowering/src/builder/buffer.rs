//! The buffers that are addressed by the byte: constant, raw and structured.

use super::binding::wrong_access;
use super::state::State;
use super::storage::{Bytes, Storage};
use super::value::{Source, ValueInfo};
use super::{Builder, Place, Type, Value};
use crate::dxil::shader::ResourceKind;
use crate::error::{Error, Result};
use crate::ir::{self, TypeId};
use crate::transform::legalize::{BufferAccess, Offset};
use crate::transform::{BufferLayout, BufferPointer, Marker};

impl Builder {
    /// The `ty` at a byte `offset` of a constant or raw buffer: a scalar, a vector, a
    /// [`strided_array`](Self::strided_array) or a [`structure_at`](Self::structure_at).
    /// An offset that varies must be a multiple of the size of its widest scalar.
    #[track_caller]
    pub fn bytes(&self, buffer: Value, offset: impl Into<Value>, ty: Type) -> Place {
        let offset = offset.into();
        self.locate("bytes", |state| state.locate_bytes(buffer, None, offset, ty))
    }

    /// As [`bytes`](Self::bytes), within element `index` of a structured buffer.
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
        let layout = self.layout_of(ty)?;
        let ty = self.ty(ty)?;
        let room = match (own.kind, index) {
            (ResourceKind::CBuffer, None) => own.size.into(),
            (ResourceKind::RawBuffer, None) => 1 << 32,
            (ResourceKind::StructuredBuffer, Some(_)) => own.stride.into(),
            (kind, _) => return Err(wrong_access(kind)),
        };
        let Some(layout) = layout else {
            return Err(self.mismatch("the type", "a scalar or vector of numbers", ty).help(
                "an array or a struct needs `strided_array` or `structure_at`; \
                 a `bool`, or a number of minimum precision, is converted from 32 bits",
            ));
        };
        let BufferLayout { size, widest_scalar, .. } = *self.markers.layout(layout);
        let align = u64::from(widest_scalar.min(4));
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
        Ok(Storage::Bytes(Bytes {
            buffer,
            index: index.unwrap_or(Value::ZERO),
            offset,
            ty,
            layout,
        }))
    }

    pub fn point_to_bytes(&mut self, bytes: Bytes) -> Result<Value> {
        let handle = self.take_handle(bytes.buffer)?;
        let [index, offset] = self.take_address(bytes)?;
        let resource = match self.info(bytes.buffer)? {
            Some(ValueInfo { source: Source::Bound(id), .. }) => Some(id),
            _ => None,
        };
        let properties = self.resource_of(bytes.buffer)?.properties;
        let to = BufferPointer { properties, resource, pointee: bytes.ty, layout: bytes.layout };

        let typed = self.typed_pointer(bytes.ty, 0);
        let ty = self.in_dialect(typed);
        let pointer = self.mark(Marker::Bytes(to), ty, &[handle, index, offset])?;
        self.give_as(pointer, typed, None)
    }

    fn take_address(&mut self, bytes: Bytes) -> Result<[ir::Value; 2]> {
        Ok([
            self.take_defined(bytes.index, TypeId::I32, "the index")?,
            self.take_defined(bytes.offset, TypeId::I32, "the offset")?,
        ])
    }

    fn in_buffer(&mut self, bytes: Bytes, handle: ir::Value) -> Result<BufferAccess> {
        let [index, start] = self.take_address(bytes)?;
        let properties = self.resource_of(bytes.buffer)?.properties;
        let align = self.markers.layout(bytes.layout).widest_scalar.into();
        let offset = Offset::stated(&mut self.editor()?, start, align, properties.kind);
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
