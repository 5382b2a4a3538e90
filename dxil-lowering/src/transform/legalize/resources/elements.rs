//! Pointers that leave the element which `getpointer` gave. An op stays within one element.

use super::BufferAccess;
use crate::dxil::shader::ResourceKind;
use crate::ir::{BinaryOp, Editor, Value};
use crate::transform::legalize::memory::address::{Offset, gcd};
use crate::transform::legalize::memory::bytes;

impl BufferAccess {
    /// Moves to the index what is known to be whole elements. The ops of a typed buffer have no
    /// offset, so it is brought within its element now, and that of a structured buffer for each op.
    pub(super) fn enter_element(&mut self, editor: &mut Editor) {
        let Some(size) = self.element_size(editor) else { return };
        if self.offset.stride() % size == 0 || self.properties.kind == ResourceKind::TypedBuffer {
            (self.index, self.offset) = self.carry(editor, &self.offset, size);
        }
    }

    /// The element that `offset` leads into, and the offset in that.
    pub(super) fn in_element(&self, editor: &mut Editor, offset: &Offset) -> (Value, Offset) {
        match self.element_size(editor).filter(|_| self.may_leave_element) {
            Some(size) => self.carry(editor, offset, size),
            None => (self.index, offset.clone()),
        }
    }

    /// How many bytes from `offset` on are sure to lie in one element. `None` if all are.
    pub(super) fn room(&self, editor: &Editor, offset: &Offset) -> Option<i64> {
        let size = self.element_size(editor).filter(|_| self.may_leave_element)?;
        let period = gcd(offset.stride(), size);
        Some(period - offset.constant.rem_euclid(period))
    }

    fn element_size(&self, editor: &Editor) -> Option<i64> {
        let size = match self.properties.kind {
            ResourceKind::TypedBuffer => bytes::size(editor.module, self.element),
            ResourceKind::StructuredBuffer => self.properties.stride.into(),
            _ => 0,
        };
        (size > 0).then_some(size)
    }

    fn carry(&self, editor: &mut Editor, offset: &Offset, size: i64) -> (Value, Offset) {
        let goes_by_elements = offset.stride() % size == 0;
        if goes_by_elements && !(offset.wraps() && self.may_leave_element) {
            let elements = offset.emit(editor, size);
            let index = match editor.module.is_zero(elements) {
                true => self.index,
                false => editor.binary(BinaryOp::Add, self.index, elements),
            };
            return (index, Offset::default().plus(offset.constant.rem_euclid(size)));
        }
        if !self.may_leave_element {
            return (self.index, offset.clone());
        }

        // Counted from the start of the buffer, the offset is never negative.
        let mut from_start = offset.clone();
        from_start.add(editor.module, editor.body, self.index, size);
        let unit = gcd(from_start.stride(), size);
        let units = from_start.emit(editor, unit);
        let rest = from_start.constant.rem_euclid(unit);
        if unit == size {
            return (units, Offset::default().plus(rest));
        }
        let [index, units] =
            [BinaryOp::UDiv, BinaryOp::URem].map(|op| editor.binary_int(op, units, size / unit));
        (index, Offset::of(units, unit).plus(rest))
    }
}
