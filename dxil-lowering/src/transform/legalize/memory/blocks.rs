//! Turns `memcpy`, `memmove` and `memset` into loads and stores.

use super::address::{Address, Addresses, gcd, trailing_zeros};
use super::bytes::{self, Bytes};
use super::location::Location;
use super::pieces::{declared_type, pieces};
use crate::error::Result;
use crate::ir::{
    Attribute, BinaryOp, CastOp, Editor, InstId, IntPredicate, Kind, Module, Outcome, TypeId,
    Value, rewrite,
};
use crate::transform::legalize::Intrinsic;

/// Replaces every such call, whatever is known of its pointers.
pub(crate) fn lower_block_moves(module: &mut Module) -> Result<()> {
    if !Intrinsic::any_declared(module, Intrinsic::moves_block) {
        return Ok(());
    }
    let layout = module.layout();
    module.edit_bodies(|module, _, body| {
        crate::transform::prune(body);
        let mut addresses = Addresses::new(&layout);
        rewrite(module, body, |editor, id| match BlockMove::at(editor, &mut addresses, id) {
            Some(block) => block.lower(editor, &addresses),
            None => Ok(Outcome::Keep),
        })
    })
}

pub(super) struct BlockMove {
    kind: Intrinsic,
    target: Location,
    /// To fill, this has the byte in place of a pointer.
    source: Location,
    length: Value,
    /// The addresses of the pointers.
    ends: Vec<Address>,
}

impl BlockMove {
    pub fn at(editor: &Editor, addresses: &mut Addresses, id: InstId) -> Option<Self> {
        let module = &*editor.module;
        let call = &editor.body[id];
        let kind = Intrinsic::called_by(module, call).filter(|kind| kind.moves_block())?;
        let Kind::Call { attributes, .. } = call.kind else { return None };

        let is_volatile = call.args().get(3).is_some_and(|&flag| module.as_int(flag) == Some(1));
        let [target, source] = [0, 1].map(|position| {
            let stated =
                module.find_attribute(module.attributes[attributes].param(position), "align");
            let align = if let Some(Attribute::Int(_, align @ 1..)) = stated { align } else { 1 };
            Location {
                pointer: call.operands[position],
                align: align.min(1 << 30) as u32,
                is_volatile,
            }
        });
        let ends = if kind == Intrinsic::MemSet { &[target][..] } else { &[target, source] };
        let ends = ends.iter().map(|end| addresses.of(module, editor.body, end.pointer)).collect();
        Some(Self { kind, target, source, length: call.operands[2], ends })
    }

    /// Whether its pointers have been traced to where they start.
    pub fn is_traced(&self, editor: &Editor) -> bool {
        self.ends.iter().all(|end| declared_type(editor, end.root).is_some())
    }

    pub fn lower(&self, editor: &mut Editor, addresses: &Addresses) -> Result<Outcome> {
        let Some(length) = editor.module.as_int(self.length) else {
            return self.emit_loop(editor).map(|()| Outcome::Remove);
        };
        let mut read = Vec::new();
        let write =
            |editor: &mut Editor, (at, value)| self.target.plus(editor, at).store(editor, value);
        for (at, ty) in pieces(editor, addresses.layout, &self.ends, length.min(1 << 32) as i64)? {
            read.push((at, self.read(editor, ty, |editor| self.source.plus(editor, at))?));
            // The ends of a move may overlap, so it reads all before it writes.
            if self.kind != Intrinsic::MemMove {
                read.drain(..).for_each(|piece| write(editor, piece));
            }
        }
        read.into_iter().for_each(|piece| write(editor, piece));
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
        let goes_down = self.goes_down(editor);

        let (zero, one) = (editor.i32(0), editor.i32(1));
        editor.count(zero, count, one, |editor, done| {
            let position = goes_down.map_or(done, |goes_down| {
                let left = editor.binary(BinaryOp::Sub, count, done);
                let from_end = editor.binary_int(BinaryOp::Sub, left, 1);
                editor.select(goes_down, from_end, done)
            });
            let value =
                self.read(editor, ty, |editor| self.source.element(editor, ty, position))?;
            self.target.element(editor, ty, position).store(editor, value);
            Ok(())
        })
    }

    /// Whether a move has to start at its end. `None` if its ends cannot overlap.
    fn goes_down(&self, editor: &mut Editor) -> Option<Value> {
        let [target, source] = &self.ends[..] else { return None };
        let may_overlap = editor.type_of(target.root) == editor.type_of(source.root);
        (self.kind == Intrinsic::MemMove && may_overlap).then(|| {
            let ty = editor.type_of(self.target.pointer);
            let source = editor.cast(CastOp::AddrSpace, self.source.pointer, ty);
            editor.icmp(IntPredicate::Ugt, self.target.pointer, source)
        })
    }

    /// The `ty` that belongs in the target, for a copy from where `source` says.
    fn read(
        &self,
        editor: &mut Editor,
        ty: TypeId,
        source: impl FnOnce(&mut Editor) -> Location,
    ) -> Result<Value> {
        if self.kind == Intrinsic::MemSet {
            return filled(editor, ty, self.source.pointer);
        }
        Ok(source(editor).load(editor, ty))
    }
}

/// The `ty` whose every byte is `byte`.
fn filled(editor: &mut Editor, ty: TypeId, byte: Value) -> Result<Value> {
    if editor.module.is_zero(byte) {
        return Ok(editor.module.zero(ty).into());
    }
    let byte = editor.resize(CastOp::ZExt, byte, TypeId::I32);
    let word = editor.binary_int(BinaryOp::Mul, byte, 0x0101_0101);
    let mut words = Bytes::default();
    (0..bytes::size(editor.module, ty)).step_by(4).for_each(|at| words.push(at, word));
    words.read(editor, 0, ty)
}
