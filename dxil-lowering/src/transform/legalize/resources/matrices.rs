//! Matrices in the structs of constant buffers. Each column, or row, starts a row of the buffer, and
//! the struct's type says so, but Clang 23 loads such a matrix as one vector without the padding.

use super::BufferAccess;
use super::buffer::ROW;
use crate::error::Result;
use crate::ir::{Editor, Layout, TypeId, Value};
use crate::transform::legalize::memory::address::Address;
use crate::transform::legalize::memory::{bytes, pieces};

/// The offsets and the type of the columns of a matrix.
pub(super) struct Columns(Vec<i64>, TypeId);

impl Columns {
    /// `None` unless the `ty` at `address` is declared as shorter vectors with padding between.
    pub fn at(editor: &Editor, layout: &Layout, address: &Address, ty: TypeId) -> Option<Self> {
        let module = &*editor.module;
        let types = &module.types;
        let cells = types.lanes(ty).filter(|&cells| cells <= 16)?;
        let declared = pieces::declared_type(editor, address.root)?;
        // The largest matrix is four columns of four doubles.
        let members =
            pieces::members(module, layout, declared, address.offset.constant, 8 * ROW).ok()?;

        let &(_, column) = members.first()?;
        let size = bytes::size(module, column);
        let count = cells / types.lanes(column).unwrap_or(1).max(1);
        let step = (size + ROW - 1) / ROW * ROW;
        let offsets: Vec<i64> = (0..count.into()).map(|index: i64| index * step).collect();
        let fits = count > 1
            && step != size
            && types.scalar(column) == types.scalar(ty)
            && size * i64::from(count) == bytes::size(module, ty)
            && members.into_iter().take(offsets.len()).eq(offsets.iter().map(|&at| (at, column)));
        fits.then_some(Self(offsets, column))
    }

    pub fn load(&self, editor: &mut Editor, place: &BufferAccess, ty: TypeId) -> Result<Value> {
        let mut cells = Vec::new();
        for &at in &self.0 {
            let column = BufferAccess { offset: place.offset.plus(at), ..*place };
            let (column, _) = column.load(editor, self.1)?;
            cells.extend(editor.lanes_of(column));
        }
        Ok(editor.gather(ty, &cells))
    }
}
