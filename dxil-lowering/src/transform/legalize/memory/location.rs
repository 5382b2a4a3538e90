//! Loads and stores that stand for part of a larger access, and promise no more than that did.

use super::address::gcd;
use crate::ir::{Editor, Flags, InstId, Kind, Layout, TypeId, Value};

/// A pointer, with what is stated of the accesses through it.
#[derive(Clone, Copy)]
pub(crate) struct Location {
    pub pointer: Value,
    pub align: u32,
    pub is_volatile: bool,
}

impl Location {
    pub fn new(pointer: Value, align: u32) -> Self {
        Self { pointer, align, is_volatile: false }
    }

    /// Where the instruction `access` moves a `ty` through `pointer`.
    pub fn of(
        editor: &Editor,
        layout: &Layout,
        access: InstId,
        pointer: Value,
        ty: TypeId,
    ) -> Self {
        let access = &editor.body[access];
        let align = match access.kind {
            Kind::Load { align: align @ 1.., .. } | Kind::Store { align: align @ 1.., .. } => align,
            _ => layout.align(&editor.module.types, ty).min(1 << 30) as u32,
        };
        Self { pointer, align, is_volatile: access.flags.contains(Flags::VOLATILE) }
    }

    pub fn plus(self, editor: &mut Editor, bytes: i64) -> Self {
        self.moved(editor.advance_bytes(self.pointer, bytes), bytes)
    }

    /// Element `index` of an array that starts here, with elements of `size` bytes.
    pub fn element(self, editor: &mut Editor, size: i64, index: Value) -> Self {
        let unit = editor.module.types.array(TypeId::I8, size as u64);
        self.moved(editor.advance(self.pointer, unit, index), size)
    }

    fn moved(self, pointer: Value, multiple: i64) -> Self {
        Self { pointer, align: gcd(self.align.into(), multiple) as u32, ..self }
    }

    pub fn load(self, editor: &mut Editor, ty: TypeId) -> Value {
        let kind = Kind::Load { align: self.align, atomic: None };
        editor.emit_with(kind, self.flags(), ty, &[self.pointer])
    }

    pub fn store(self, editor: &mut Editor, value: Value) {
        let kind = Kind::Store { align: self.align, atomic: None };
        editor.emit_with(kind, self.flags(), TypeId::VOID, &[value, self.pointer]);
    }

    fn flags(self) -> Flags {
        if self.is_volatile { Flags::VOLATILE } else { Flags::empty() }
    }
}
