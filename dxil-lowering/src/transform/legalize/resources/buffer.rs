//! Reading and writing bytes of a buffer, or of a texel, with the ops of its kind.

use dxil_ops::{AtomicOpKind, OpCode, Role};
use smallvec::{SmallVec, smallvec};

use crate::dxil::op::ATOMICS;
use crate::dxil::shader::{ResourceClass, ResourceKind, ResourceProperties};
use crate::dxil::target::Target;
use crate::error::{Error, Result};
use crate::ir::{BinaryOp, Editor, Inst, IntPredicate, Kind, Operands, TypeId, Value};
use crate::transform::legalize::memory::address::{Offset, gcd};
use crate::transform::legalize::memory::bytes::{self, Bytes};

/// The bytes in a row of a constant buffer.
pub(super) const ROW: i64 = 16;
/// The values that one op moves.
const CHANNELS: i64 = 4;

/// Where in a buffer a load, a store or an atomic goes.
pub(crate) struct BufferAccess {
    pub target: Target,
    pub native_16_bits: bool,
    pub handle: Value,
    pub properties: ResourceProperties,
    /// The type of one element.
    pub element: TypeId,
    /// The element of a typed or structured buffer, or the coordinates of a texel.
    pub index: Value,
    pub offset: Offset,
    /// Whether the offset may lead into other elements, as that of a pointer may.
    pub may_leave_element: bool,
}

impl BufferAccess {
    /// Takes it on trust that the address of the `ty` here is a multiple of `align`, as far as its
    /// scalars care.
    pub fn assume_aligned(&mut self, editor: &mut Editor, align: i64, ty: TypeId) {
        let scalar = editor.module.types.scalar(ty);
        let align =
            gcd(gcd(align, bytes::size(editor.module, scalar)), self.properties.stride.into());
        self.offset.assume_aligned(editor, align);
    }

    /// The scalar or vector here, and the result of the last op that read it, which has the status.
    pub fn load(&self, editor: &mut Editor, ty: TypeId) -> Result<(Value, Value)> {
        if self.properties.kind.is_typed() {
            let (element, result) = self.load_element(editor)?;
            let value = self.choose(editor, ty, |editor, at| element.read(editor, at, ty))?;
            return Ok((value, result));
        }
        let Some(unit) = self.unit(editor, ty) else { return self.load_unaligned(editor, ty) };
        let size = bytes::size(editor.module, ty);
        let step = bytes::size(editor.module, unit);

        let mut loaded = Bytes::default();
        let mut result = self.handle;
        let mut at = 0;
        while at < size {
            let offset = self.offset.plus(at);
            let wanted = (size - at) / step;
            let values;
            (result, values) = match self.properties.kind {
                ResourceKind::CBuffer => self.load_from_row(editor, &offset, unit, wanted)?,
                _ => self.load_raw(
                    editor,
                    &offset,
                    unit,
                    wanted.min(self.reach(editor, &offset, step)),
                )?,
            };
            for value in values {
                loaded.push(at, value);
                at += step;
            }
        }
        Ok((loaded.read(editor, 0, ty)?, result))
    }

    pub fn store(&self, editor: &mut Editor, value: Value) -> Result<()> {
        self.check_writable()?;
        if self.properties.kind.is_typed() {
            return self.store_in_element(editor, value);
        }
        let ty = editor.type_of(value);
        let Some(unit) = self.unit(editor, ty) else { return self.store_unaligned(editor, value) };
        let stored = Bytes::of(editor, 0, value)?;
        let step = bytes::size(editor.module, unit);
        let size = bytes::size(editor.module, ty);
        let mut start = 0;
        while start < size {
            let offset = self.offset.plus(start);
            let count = ((size - start) / step).min(self.reach(editor, &offset, step));
            let mut operands = self.coordinates(editor, &offset);
            for channel in 0..CHANNELS {
                operands.push(if channel < count {
                    stored.read(editor, start + channel * step, unit)?
                } else {
                    editor.undef(unit)
                });
            }
            operands.push(editor.int(TypeId::I8, (1 << count) - 1));
            if self.has_raw_ops() {
                operands.push(editor.i32(step));
            }
            editor.op(
                if self.has_raw_ops() { OpCode::RawBufferStore } else { OpCode::BufferStore },
                &[unit],
                &operands,
            )?;
            start += count * step;
        }
        Ok(())
    }

    /// Does here what `inst`, an `atomicrmw` or a `cmpxchg`, does.
    pub fn atomic(&self, editor: &mut Editor, inst: &Inst) -> Result<Value> {
        self.check_writable()?;
        let value = inst.operands[1];
        let ty = editor.type_of(inst.operands[1]);
        let is_typed = self.properties.kind.is_typed();
        if if is_typed { ty != self.element } else { self.unit(editor, ty) != Some(ty) } {
            return Err(self.misaligned(editor, ty));
        }
        let Kind::AtomicRmw { op, .. } = inst.kind else {
            let address = self.coordinates(editor, &self.offset);
            let old = editor.resource_atomic(None, &address, &inst.operands[1..])?;
            let swapped = editor.icmp(IntPredicate::Eq, old, value);
            return Ok(editor.gather(inst.ty, &[old, swapped]));
        };
        let Some(&(kind, _)) = ATOMICS.iter().find(|(_, known)| *known == op) else {
            return Err(Error::new(format!("DXIL has no atomic `{}`", op.into_str())));
        };
        self.update(editor, kind, value)
    }

    /// Combines `value` atomically with what is here, and gives what was.
    pub(super) fn update(
        &self,
        editor: &mut Editor,
        kind: AtomicOpKind,
        value: Value,
    ) -> Result<Value> {
        let address = self.coordinates(editor, &self.offset);
        editor.resource_atomic(Some(kind), &address, &[value])
    }

    fn check_writable(&self) -> Result<()> {
        match self.properties.class {
            ResourceClass::Uav => Ok(()),
            _ => Err(Error::new("this writes to a resource that is read-only")),
        }
    }

    fn has_raw_ops(&self) -> bool {
        self.target.has_model(2)
    }

    /// How many values of `step` bytes one op can move at `offset`.
    fn reach(&self, editor: &Editor, offset: &Offset, step: i64) -> i64 {
        self.room(editor, offset).map_or(CHANNELS, |room| (room / step).clamp(1, CHANNELS))
    }

    /// What the part of the address that is not constant is a multiple of.
    fn stride(&self) -> i64 {
        gcd(self.offset.stride(), self.properties.stride.into())
    }

    /// The scalar in which ops can move a `ty` here: its own if that is aligned and the target has it.
    fn unit(&self, editor: &Editor, ty: TypeId) -> Option<TypeId> {
        let aligned = gcd(gcd(self.stride(), self.offset.constant), bytes::size(editor.module, ty));
        [editor.module.types.scalar(ty), TypeId::I32, TypeId::I16].into_iter().find(|&unit| {
            let exists = match editor.module.types.bits(unit) {
                Some(16) => self.native_16_bits,
                Some(64) => {
                    self.properties.kind == ResourceKind::CBuffer || self.target.has_model(3)
                }
                bits => bits == Some(32),
            };
            exists && aligned % bytes::size(editor.module, unit) == 0
        })
    }

    pub(super) fn misaligned(&self, editor: &Editor, ty: TypeId) -> Error {
        let ty = editor.module.types.show(ty);
        let at = self.offset.constant;
        let element = match self.properties.stride {
            size if size.is_multiple_of(4) => "an element".to_owned(),
            size => format!("an element of {size} bytes"),
        };
        let mut help =
            "buffers hold aligned 32-bit values, and 16-bit ones where 16-bit types are native"
                .to_owned();
        if !self.properties.stride.is_multiple_of(4) {
            help += "; Clang gives an empty struct one byte, and bit fields only the bytes that they fill, so remove the one and fill the words of the others";
        }
        Error::new(format!("a buffer cannot be accessed as `{ty}` at byte {at} of {element}"))
            .help(help)
    }

    pub(super) fn is_texture(&self) -> bool {
        self.properties.kind.texture_shape().is_some()
    }

    /// The handle, then the two coordinates of a buffer op or the three of a texture op.
    fn coordinates(&self, editor: &mut Editor, offset: &Offset) -> SmallVec<[Value; 10]> {
        if self.is_texture() {
            let mut address: SmallVec<_> = smallvec![self.handle];
            address.extend(editor.lanes_of(self.index));
            address.resize(4, editor.undef(TypeId::I32));
            return address;
        }
        let (first, second) = match self.properties.kind {
            ResourceKind::StructuredBuffer => {
                let (index, offset) = self.in_element(editor, offset);
                (index, offset.emit(editor, 1))
            }
            ResourceKind::TypedBuffer => (self.index, editor.undef(TypeId::I32)),
            _ => (offset.emit(editor, 1), editor.undef(TypeId::I32)),
        };
        smallvec![self.handle, first, second]
    }

    fn load_raw(
        &self,
        editor: &mut Editor,
        offset: &Offset,
        unit: TypeId,
        count: i64,
    ) -> Result<(Value, Operands)> {
        let mut operands = self.coordinates(editor, offset);
        if self.has_raw_ops() {
            operands.extend([
                editor.int(TypeId::I8, (1 << count) - 1),
                editor.i32(bytes::size(editor.module, unit)),
            ]);
        }
        let result = editor.op(
            if self.has_raw_ops() { OpCode::RawBufferLoad } else { OpCode::BufferLoad },
            &[unit],
            &operands,
        )?;
        Ok((result, (0..count as u32).map(|channel| editor.extract(result, channel)).collect()))
    }

    /// As many of `wanted` values as one row of a constant buffer is known to hold.
    fn load_from_row(
        &self,
        editor: &mut Editor,
        offset: &Offset,
        unit: TypeId,
        wanted: i64,
    ) -> Result<(Value, Operands)> {
        let step = bytes::size(editor.module, unit);
        if offset.stride() % ROW == 0 {
            let row = offset.emit(editor, ROW);
            let first = offset.constant.rem_euclid(ROW) / step;
            let result = editor.op(OpCode::CBufferLoadLegacy, &[unit], &[self.handle, row])?;
            let fields = first..(first + wanted).min(ROW / step);
            return Ok((
                result,
                fields.map(|field| editor.extract(result, field as u32)).collect(),
            ));
        }
        let position = offset.emit(editor, step);
        let row = editor.binary_int(BinaryOp::LShr, position, (ROW / step).ilog2());
        let field = editor.binary_int(BinaryOp::And, position, ROW / step - 1);
        let result = editor.op(OpCode::CBufferLoadLegacy, &[unit], &[self.handle, row])?;
        let value = editor.choose(field, 0..ROW / step, |editor, field| {
            Ok(editor.extract(result, field as u32))
        })?;
        Ok((result, value.into_iter().collect()))
    }

    /// The type and the number of the channels in an element of a typed buffer.
    fn channels(&self, editor: &Editor) -> (TypeId, i64) {
        let channel = self.properties.component.ir_type();
        (channel, bytes::size(editor.module, self.element) / bytes::size(editor.module, channel))
    }

    fn load_element(&self, editor: &mut Editor) -> Result<(Bytes, Value)> {
        let (channel, count) = self.channels(editor);
        let operands = self.coordinates(editor, &self.offset);
        let result = match self.is_texture() {
            true => self.load_texel(editor, channel, &operands[1..])?,
            false => editor.op(OpCode::BufferLoad, &[channel], &operands)?,
        };
        let mut element = Bytes::default();
        for position in 0..count {
            element.push(
                position * bytes::size(editor.module, channel),
                editor.extract(result, position as u32),
            );
        }
        Ok((element, result))
    }

    /// From the first level. A writable texture has no other.
    fn load_texel(&self, editor: &mut Editor, channel: TypeId, at: &[Value]) -> Result<Value> {
        let mut arguments =
            vec![(Some(Role::Resource), vec![self.handle]), (Some(Role::Coordinate), at.to_vec())];
        if self.properties.class == ResourceClass::Srv {
            arguments.push((Some(Role::Level), vec![editor.i32(0)]));
        }
        let operands = editor.module.arrange(OpCode::TextureLoad.op(), arguments)?;
        editor.op(OpCode::TextureLoad, &[channel], &operands)
    }

    /// What `at_offset` gives for the offset that a `ty` has in an element of a typed buffer.
    fn choose(
        &self,
        editor: &mut Editor,
        ty: TypeId,
        at_offset: impl FnMut(&mut Editor, i64) -> Result<Value>,
    ) -> Result<Value> {
        let size = bytes::size(editor.module, ty);
        if self.room(editor, &self.offset).is_some_and(|room| room < size) {
            let ty = editor.module.types.show(ty);
            return Err(Error::new(format!(
                "this `{ty}` may lie in two elements of a typed buffer"
            )));
        }
        let room = bytes::size(editor.module, self.element) - size;
        let stride = self.offset.stride();
        let is_possible = |at: &i64| gcd(stride, at - self.offset.constant) == stride;
        let offset = self.offset.emit(editor, 1);
        editor
            .choose(offset, (0..=room).filter(is_possible), at_offset)?
            .ok_or_else(|| self.misaligned(editor, ty))
    }

    /// A typed store writes the whole element, so writing a part reads the rest first.
    fn store_in_element(&self, editor: &mut Editor, value: Value) -> Result<()> {
        let ty = editor.type_of(value);
        let (channel, count) = self.channels(editor);
        let is_whole = bytes::size(editor.module, ty) == bytes::size(editor.module, self.element);
        let old = if is_whole { None } else { Some(self.load_element(editor)?.0) };
        let mut new = Vec::new();
        let stored = Bytes::of(editor, 0, value)?;
        let step = bytes::size(editor.module, channel);
        for start in (0..count).map(|position| position * step) {
            new.push(self.choose(editor, ty, |editor, at| match &old {
                None => stored.read(editor, start, channel),
                Some(old) => {
                    let old = old.read(editor, start, channel)?;
                    stored.overlay(editor, start - at, old)
                }
            })?);
        }
        let mut operands = self.coordinates(editor, &self.offset);
        operands.extend(editor.module.typed_store_operands(&new));
        let op = if self.is_texture() { OpCode::TextureStore } else { OpCode::BufferStore };
        editor.op(op, &[channel], &operands).map(drop)
    }
}
