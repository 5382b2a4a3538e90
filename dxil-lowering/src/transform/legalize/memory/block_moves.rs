//! Turns `memcpy`, `memmove` and `memset` into loads and stores, and long ones into loops of those.

use super::address::{Address, Addresses, gcd, is_step, trailing_zeros};
use super::bytes::{self, Bytes};
use super::location::Location;
use super::pieces::{declared_type, pieces};
use super::runs::{Run, runs};
use crate::error::Result;
use crate::ir::{
    Attribute, BinaryOp, CastOp, Editor, InstId, IntPredicate, Intrinsic, Kind, Layout, Module,
    Outcome, TypeId, Value, rewrite,
};
use crate::transform::blocks::prune;

/// Replaces every such call, whatever is known of its pointers.
pub(crate) fn lower_block_moves(module: &mut Module) -> Result<()> {
    if !Intrinsic::any_declared(module, Intrinsic::moves_block) {
        return Ok(());
    }
    let layout = module.layout();
    module.edit_bodies(|module, _, body| {
        prune(body);
        let mut addresses = Addresses::new(&layout);
        rewrite(module, body, |editor, id| match BlockMove::at(editor, &mut addresses, id) {
            Some(block) => block.lower(editor, &layout),
            None if is_step(editor.body[id].kind) => Ok(addresses.sum_up(editor, id)),
            None => Ok(Outcome::Keep),
        })
    })
}

#[derive(Clone)]
pub(super) struct BlockMove {
    kind: Intrinsic,
    target: Location,
    /// To fill, this has the byte in place of a pointer.
    source: Location,
    length: Value,
    /// The addresses of the pointers; in a loop, those of its first trip.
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
        Some(Self::new(editor, addresses, kind, [target, source], call.operands[2]))
    }

    pub fn new(
        editor: &Editor,
        addresses: &mut Addresses,
        kind: Intrinsic,
        [target, source]: [Location; 2],
        length: Value,
    ) -> Self {
        let ends = if kind == Intrinsic::MemSet { &[target][..] } else { &[target, source] };
        let ends = ends.iter().map(|end| addresses.of(editor.module, editor.body, end.pointer));
        Self { kind, target, source, length, ends: ends.collect() }
    }

    /// Whether its pointers have been traced to where they start.
    pub fn is_traced(&self, editor: &Editor) -> bool {
        self.ends.iter().all(|end| declared_type(editor, end.root).is_some())
    }

    pub fn lower(&self, editor: &mut Editor, layout: &Layout) -> Result<Outcome> {
        match editor.module.as_int(self.length) {
            Some(length) => self.emit(editor, layout, length.min(1 << 32) as i64)?,
            None => self.emit_any_length(editor)?,
        }
        Ok(Outcome::Remove)
    }

    fn emit(&self, editor: &mut Editor, layout: &Layout, length: i64) -> Result<()> {
        editor.module.check_budget(editor.body)?;
        let may_overlap = self.may_overlap(editor);
        let runs = runs(editor, layout, &self.ends, length, may_overlap)?;
        let Some(last) = runs.last() else {
            return self.write_out(editor, layout, length, |_| Ok(()));
        };
        if may_overlap {
            let rest = self.plus(editor, last.end());
            let most = |editor: &mut Editor| self.emit_run(editor, layout, *last);
            return rest.write_out(editor, layout, length - last.end(), most);
        }

        let mut done = 0;
        for run in runs {
            if done < run.at {
                self.plus(editor, done).emit(editor, layout, run.at - done)?;
            }
            self.plus(editor, run.at).emit_run(editor, layout, run)?;
            done = run.end();
        }
        if done < length {
            self.plus(editor, done).emit(editor, layout, length - done)?;
        }
        Ok(())
    }

    /// Moves `length` bytes without a loop. If the ends may overlap, it reads all, does what is to
    /// happen `meanwhile`, and then writes.
    fn write_out(
        &self,
        editor: &mut Editor,
        layout: &Layout,
        length: i64,
        meanwhile: impl FnOnce(&mut Editor) -> Result<()>,
    ) -> Result<()> {
        let mut read = Vec::new();
        let write =
            |editor: &mut Editor, (at, value)| self.target.plus(editor, at).store(editor, value);
        for (at, ty) in pieces(editor, layout, &self.ends, length)? {
            read.push((at, self.read(editor, ty, |editor| self.source.plus(editor, at))?));
            if self.kind != Intrinsic::MemMove {
                read.drain(..).for_each(|piece| write(editor, piece));
            }
        }
        meanwhile(editor)?;
        read.into_iter().for_each(|piece| write(editor, piece));
        Ok(())
    }

    fn emit_run(&self, editor: &mut Editor, layout: &Layout, run: Run) -> Result<()> {
        let count = editor.i32(run.count);
        self.repeat(editor, count, run.step, |editor, trip| match self.may_overlap(editor) {
            true => trip.write_out(editor, layout, run.step, |_| Ok(())),
            false => trip.emit(editor, layout, run.step),
        })
    }

    /// Moves the widest integers that the length and both offsets are known to be multiples of.
    fn emit_any_length(&self, editor: &mut Editor) -> Result<()> {
        let step = 1 << trailing_zeros(editor.module, editor.body, self.length, 4).min(2);
        let offsets = self.ends.iter().flat_map(|end| [end.offset.constant, end.offset.stride()]);
        let step = offsets.fold(step, gcd);
        let ty = editor.module.types.int(step as u32 * 8);
        let length = editor.resize(CastOp::ZExt, self.length, TypeId::I32);
        let count = editor.binary_int(BinaryOp::LShr, length, step.ilog2());

        self.repeat(editor, count, step, |editor, trip| {
            let value = trip.read(editor, ty, |_| trip.source)?;
            trip.target.store(editor, value);
            Ok(())
        })
    }

    /// A loop over `count` elements of `step` bytes, in an order that overwrites none before it is read.
    fn repeat(
        &self,
        editor: &mut Editor,
        count: Value,
        step: i64,
        move_element: impl FnOnce(&mut Editor, Self) -> Result<()>,
    ) -> Result<()> {
        let goes_down = self.may_overlap(editor).then(|| {
            let ty = editor.type_of(self.target.pointer);
            let source = editor.cast(CastOp::AddrSpace, self.source.pointer, ty);
            editor.icmp(IntPredicate::Ugt, self.target.pointer, source)
        });

        let [zero, one] = [0, 1].map(|number| editor.i32(number));
        editor.count(zero, count, one, |editor, done| {
            let position = goes_down.map_or(done, |goes_down| {
                let left = editor.binary(BinaryOp::Sub, count, done);
                let from_end = editor.binary_int(BinaryOp::Sub, left, 1);
                editor.select(goes_down, from_end, done)
            });
            let trip = self.moved(|end| end.element(editor, step, position));
            move_element(editor, trip)
        })
    }

    fn plus(&self, editor: &mut Editor, bytes: i64) -> Self {
        let mut moved = self.moved(|end| end.plus(editor, bytes));
        moved.ends.iter_mut().for_each(|end| end.offset = end.offset.plus(bytes));
        moved
    }

    fn moved(&self, mut advance: impl FnMut(Location) -> Location) -> Self {
        let source =
            if self.kind == Intrinsic::MemSet { self.source } else { advance(self.source) };
        Self { source, target: advance(self.target), ..self.clone() }
    }

    fn may_overlap(&self, editor: &Editor) -> bool {
        let [target, source] = &self.ends[..] else { return false };
        let is_variable = |root| match editor.body.definition(root) {
            Some(inst) => matches!(inst.kind, Kind::Alloca { .. }),
            None => editor.module.as_global(root).is_some(),
        };
        let are_apart = editor.type_of(target.root) != editor.type_of(source.root)
            || target.root != source.root && is_variable(target.root) && is_variable(source.root);
        self.kind == Intrinsic::MemMove && !are_apart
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
