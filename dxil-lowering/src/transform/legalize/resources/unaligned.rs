//! Bytes that no op can address, because they start or end within a word. The words around them can be.

use dxil_ops::AtomicOpKind;

use super::BufferAccess;
use crate::error::Result;
use crate::ir::{BinaryOp, Editor, TypeId, Value};
use crate::transform::legalize::memory::address::{Offset, gcd};
use crate::transform::legalize::memory::bytes::{self, Bytes};

/// The words that some bytes lie in.
struct Surroundings {
    /// Where the bytes may need fewer words than these, the last repeats the one before.
    words: Vec<BufferAccess>,
    /// The bits of the first word that come before the bytes.
    skipped: Value,
}

impl BufferAccess {
    /// The scalar or vector here, and the result of the last op that read it.
    pub(super) fn load_unaligned(&self, editor: &mut Editor, ty: TypeId) -> Result<(Value, Value)> {
        if self.properties.stride % 4 == 2 && self.native_16_bits && self.offset.stride() % 2 == 0 {
            return self.load_from_halves(editor, ty);
        }
        let Surroundings { words, skipped } = self.surroundings(editor, ty)?;
        let loads = words.iter().map(|word| word.load(editor, TypeId::I32));
        let loads: Vec<(Value, Value)> = loads.collect::<Result<_>>()?;

        let mut loaded = Bytes::default();
        let zero = editor.i32(0);
        for (position, &(word, _)) in loads.iter().enumerate() {
            let next = loads.get(position + 1).map_or(zero, |&(next, _)| next);
            loaded.push(4 * position as i64, editor.funnel(BinaryOp::LShr, word, next, skipped));
        }
        Ok((loaded.read(editor, 0, ty)?, loads[loads.len() - 1].1))
    }

    /// Elements whose size is an odd multiple of 2 have no words to go by.
    fn load_from_halves(&self, editor: &mut Editor, ty: TypeId) -> Result<(Value, Value)> {
        let skipped = self.offset.constant.rem_euclid(2);
        let count = (skipped + bytes::size(editor.module, ty) + 1) / 2;
        let halves = editor.module.types.vector(TypeId::I16, count as u32);
        let first = BufferAccess { offset: self.offset.plus(-skipped), ..*self };
        let (loaded, result) = first.load(editor, halves)?;
        Ok((Bytes::of(editor, -skipped, loaded)?.read(editor, 0, ty)?, result))
    }

    pub(super) fn store_unaligned(&self, editor: &mut Editor, value: Value) -> Result<()> {
        let ty = editor.type_of(value);
        let Surroundings { words, skipped } = self.surroundings(editor, ty)?;
        let stored = Bytes::of(editor, 0, value)?;
        let size = bytes::size(editor.module, ty);

        let mut earlier_bits = editor.i32(0);
        let mut earlier_mask = earlier_bits;
        for (word, at) in words.into_iter().zip((0..).step_by(4)) {
            let bits = stored.read(editor, at, TypeId::I32)?;
            let mask = editor.i32((1 << (8 * (size - at).clamp(0, 4))) - 1_i64);
            let new = editor.funnel(BinaryOp::Shl, bits, earlier_bits, skipped);
            let written = editor.funnel(BinaryOp::Shl, mask, earlier_mask, skipped);
            earlier_bits = bits;
            earlier_mask = mask;

            if editor.module.as_signed(written) == Some(-1) {
                word.store(editor, new)?;
                continue;
            }
            // Another thread may be writing the other bytes, and a load and a store would undo that.
            let kept = editor.folded_int(BinaryOp::Xor, written, u32::MAX);
            word.update(editor, AtomicOpKind::And, kept)?;
            word.update(editor, AtomicOpKind::Or, new)?;
        }
        Ok(())
    }

    fn surroundings(&self, editor: &mut Editor, ty: TypeId) -> Result<Surroundings> {
        if !self.properties.stride.is_multiple_of(4) {
            return Err(self.misaligned(editor, ty));
        }
        let size = bytes::size(editor.module, ty);
        let words_from = |first: &Offset, count: i64| -> Vec<BufferAccess> {
            (0..count).map(|word| BufferAccess { offset: first.plus(4 * word), ..*self }).collect()
        };

        if self.offset.stride() % 4 == 0 {
            let skipped = self.offset.constant.rem_euclid(4);
            let words = words_from(&self.offset.plus(-skipped), (skipped + size + 3) / 4);
            return Ok(Surroundings { words, skipped: editor.i32(8 * skipped) });
        }

        let start = self.offset.emit(editor, 1);
        let word_at = |editor: &mut Editor, byte: Value| {
            Offset::aligned(editor.binary_int(BinaryOp::And, byte, -4), 4)
        };
        let most_skipped = 4 - gcd(gcd(self.offset.stride(), self.offset.constant), 4);
        let mut words = words_from(&word_at(editor, start), (most_skipped + size + 3) / 4);
        // The word after the last byte may be past the end of the buffer.
        if let [_, .., last] = &mut words[..] {
            let end = editor.binary_int(BinaryOp::Add, start, size - 1);
            last.offset = word_at(editor, end);
        }
        let skipped = editor.binary_int(BinaryOp::And, start, 3);
        Ok(Surroundings { words, skipped: editor.binary_int(BinaryOp::Shl, skipped, 3) })
    }
}
