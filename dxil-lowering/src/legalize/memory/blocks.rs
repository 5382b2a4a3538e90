//! Turns `memcpy`, `memmove` and `memset` into loads and stores.

use super::address::{Address, Addresses, gcd, trailing_zeros};
use super::bytes::{self, Bytes};
use super::pieces::{declared_type, pieces};
use crate::error::Result;
use crate::ir::{
    BinaryOp, CastOp, Editor, InstId, IntPredicate, Kind, Module, Outcome, Symbol, TypeId, Value,
    rewrite,
};
use crate::legalize::Intrinsic;

/// Replaces every such call, whatever is known of its pointers.
pub(crate) fn lower_block_moves(module: &mut Module) -> Result<()> {
    if !Intrinsic::any_declared(module, Intrinsic::moves_block) {
        return Ok(());
    }
    let layout = module.layout();
    module.edit_bodies(|module, _, body| {
        crate::passes::prune(body);
        let mut addresses = Addresses::new(&layout);
        rewrite(module, body, |editor, id| match BlockMove::at(editor, &mut addresses, id) {
            Some(block) => block.lower(editor, &addresses),
            None => Ok(Outcome::Keep),
        })
    })
}

pub(super) struct BlockMove {
    kind: Intrinsic,
    target: Value,
    /// A pointer, or the byte to fill with.
    source: Value,
    length: Value,
    /// The addresses of the pointers.
    ends: Vec<Address>,
}

impl BlockMove {
    pub fn at(editor: &Editor, addresses: &mut Addresses, id: InstId) -> Option<Self> {
        let call = &editor.body[id];
        let kind = Intrinsic::called_by(editor.module, call).filter(|kind| kind.moves_block())?;
        let &[target, source, length] = call.operands.first_chunk()?;
        let ends = if kind == Intrinsic::MemSet { &[target][..] } else { &[target, source] };
        let ends = ends.iter().map(|&end| addresses.of(editor.module, editor.body, end)).collect();
        Some(Self { kind, target, source, length, ends })
    }

    /// Whether its pointers have been traced to where they start.
    pub fn is_traced(&self, editor: &Editor) -> bool {
        self.ends.iter().all(|end| declared_type(editor, end.root).is_some())
    }

    pub fn lower(&self, editor: &mut Editor, addresses: &Addresses) -> Result<Outcome> {
        let Some(length) = editor.module.as_int(self.length) else {
            return self.emit_loop(editor).map(|()| Outcome::Remove);
        };
        let mut moved = Vec::new();
        for (at, ty) in pieces(editor, addresses.layout, &self.ends, length.min(1 << 32) as i64)? {
            let at = editor.i32(at);
            moved.push((at, self.read(editor, ty, TypeId::I8, at)?));
            // The ends of a move may overlap, so it reads all before it writes.
            if self.kind != Intrinsic::MemMove {
                moved.drain(..).for_each(|(at, value)| self.write(editor, value, TypeId::I8, at));
            }
        }
        moved.into_iter().for_each(|(at, value)| self.write(editor, value, TypeId::I8, at));
        Ok(Outcome::Remove)
    }

    /// Moves the widest integers that the length and both offsets are known to be multiples of.
    fn emit_loop(&self, editor: &mut Editor) -> Result<()> {
        let step = 1 << trailing_zeros(editor.module, editor.body, self.length, 4).min(2);
        let offsets = self.ends.iter().flat_map(|end| [end.offset.constant, end.offset.stride()]);
        let step = offsets.fold(step, gcd);
        let ty = editor.module.types.int(step as u32 * 8);
        let length = editor.resize(CastOp::ZExt, self.length, TypeId::I32);
        let count = editor.binary_int(BinaryOp::LShr, length, step.ilog2());
        let goes_down = (self.kind == Intrinsic::MemMove
            && editor.type_of(self.target) == editor.type_of(self.source))
        .then(|| editor.icmp(IntPredicate::Ugt, self.target, self.source));

        let [head, pass, after] = [Symbol::EMPTY; 3].map(|name| editor.body.add_block(name));
        let start = [editor.i32(0), editor.block.into()];
        editor.jump(head);
        editor.block = head;
        let done = editor.emit(Kind::Phi, TypeId::I32, &start);
        let more = editor.icmp(IntPredicate::Ult, done, count);
        editor.branch(more, pass, after);
        editor.block = pass;
        let next = editor.binary_int(BinaryOp::Add, done, 1);
        let position = goes_down.map_or(done, |goes_down| {
            let from_end = editor.binary(BinaryOp::Sub, count, next);
            editor.select(goes_down, from_end, done)
        });
        let value = self.read(editor, ty, ty, position)?;
        self.write(editor, value, ty, position);
        editor.jump(head);
        done.as_inst().inspect(|&phi| editor.body[phi].operands.extend([next, pass.into()]));
        editor.block = after;
        Ok(())
    }

    /// The `ty` that belongs `count` times the size of `unit` from the start.
    fn read(&self, editor: &mut Editor, ty: TypeId, unit: TypeId, count: Value) -> Result<Value> {
        if self.kind == Intrinsic::MemSet {
            return filled(editor, ty, self.source);
        }
        let pointer = editor.advance(self.source, unit, count);
        Ok(editor.load(ty, pointer))
    }

    fn write(&self, editor: &mut Editor, value: Value, unit: TypeId, count: Value) {
        let pointer = editor.advance(self.target, unit, count);
        editor.store(value, pointer);
    }
}

/// The `ty` whose every byte is `byte`.
fn filled(editor: &mut Editor, ty: TypeId, byte: Value) -> Result<Value> {
    if editor.module.is_zero(byte) {
        return Ok(editor.module.zero(ty).into());
    }
    let byte = editor.resize(CastOp::ZExt, byte, TypeId::I32);
    let (word, mut words) = (editor.binary_int(BinaryOp::Mul, byte, 0x0101_0101), Bytes::default());
    (0..bytes::size(editor.module, ty)).step_by(4).for_each(|at| words.push(at, word));
    words.read(editor, 0, ty)
}
