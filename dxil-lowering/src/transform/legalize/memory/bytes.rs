//! Reading the bytes of some scalars as others, for memory that is written and read at different types.

use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::ir::{BinaryOp, CastOp, Editor, Module, TypeId, Value, truncate};
use crate::limits;

/// The bytes that a load of the scalar or vector `ty` reads. Pointers and handles take four.
pub(crate) fn size(module: &Module, ty: TypeId) -> i64 {
    let lane = module.types.bits(module.types.scalar(ty)).map_or(4, |bits| bits.div_ceil(8));
    i64::from(lane) * i64::from(module.types.lanes(ty).unwrap_or(1))
}

/// The bits in `ty`, if it is a vector whose lanes are not whole bytes. They have no gaps between them.
pub(super) fn packed_bits(module: &Module, ty: TypeId) -> Option<u32> {
    let lane = module.types.bits(module.types.scalar(ty)).filter(|bits| bits % 8 != 0)?;
    module.types.lanes(ty)?.checked_mul(lane)
}

/// The offset and type of each lane of a `ty` that starts at `start`.
pub(crate) fn lanes(
    module: &Module,
    start: i64,
    ty: TypeId,
) -> Result<impl Iterator<Item = (i64, TypeId)> + use<>> {
    let lane = module.types.scalar(ty);
    let count = module.types.lanes(ty).unwrap_or(1);
    if lane != ty && module.types.bits(lane).is_some_and(|bits| bits % 8 != 0) {
        let shown = module.types.show(ty);
        return Err(Error::new(format!(
            "`{shown}` cannot be kept in memory: its lanes are not whole bytes"
        )));
    }
    check_lanes(module, ty)?;
    let step = size(module, lane);
    Ok((0..count.into()).map(move |index: i64| (start + index * step, lane)))
}

pub(super) fn check_lanes(module: &Module, ty: TypeId) -> Result<()> {
    let limit = limits::SCALARS;
    if module.types.lanes(ty).is_some_and(|count| u64::from(count) > limit) {
        let shown = module.types.show(ty);
        return Err(Error::new(format!("`{shown}` is over the limit of {limit} scalars")));
    }
    Ok(())
}

/// Scalars at byte offsets, in rising order and without overlap.
#[derive(Clone, Default)]
pub(crate) struct Bytes(SmallVec<[(i64, Value); 4]>);

impl Bytes {
    /// The scalar or vector `value`, lying at `start`.
    pub fn of(editor: &mut Editor, start: i64, value: Value) -> Result<Self> {
        let ty = editor.type_of(value);
        let lanes = lanes(editor.module, start, ty)?.zip(0..);
        Ok(Self(
            lanes
                .map(|((at, lane), index)| {
                    (at, if lane == ty { value } else { editor.extract(value, index) })
                })
                .collect(),
        ))
    }

    pub fn push(&mut self, start: i64, scalar: Value) {
        self.0.push((start, scalar));
    }

    /// The scalar or vector of type `ty` that lies at `start`. Bytes that are missing read as zero.
    pub fn read(&self, editor: &mut Editor, start: i64, ty: TypeId) -> Result<Value> {
        if editor.module.types.lanes(ty).is_none() {
            return self.scalar(editor, start, ty);
        }
        let lanes =
            lanes(editor.module, start, ty)?.map(|(at, lane)| self.scalar(editor, at, lane));
        let lanes: SmallVec<[Value; 4]> = lanes.collect::<Result<_>>()?;
        Ok(editor.gather(ty, &lanes))
    }

    /// Whether these bytes include all of those from `start` to `end`. They have no gaps.
    pub fn cover(&self, editor: &Editor, start: i64, end: i64) -> bool {
        let (from, to) = self.extent(editor);
        from <= start && end <= to
    }

    /// The scalar `old`, which lies at `start`, with these bytes written over it.
    pub fn overlay(&self, editor: &mut Editor, start: i64, old: Value) -> Result<Value> {
        let ty = editor.type_of(old);
        let length = size(editor.module, ty);
        let (from, to) = self.extent(editor);
        let (from, to) = ((from - start).max(0), (to - start).min(length));
        if from >= to {
            return Ok(old);
        }
        if to - from == length {
            return self.scalar(editor, start, ty);
        }
        let old = as_integer(editor, old)?;
        let kept = editor.binary_int(
            BinaryOp::And,
            old,
            !(truncate(!0, (to - from) as u32 * 8) << (from * 8)) as i128,
        );
        let new = self.scalar(editor, start, editor.type_of(old))?;
        let merged = editor.binary(BinaryOp::Or, kept, new);
        Ok(editor.cast(CastOp::Bitcast, merged, ty))
    }

    fn extent(&self, editor: &Editor) -> (i64, i64) {
        let end =
            self.0.last().map_or(0, |&(at, value)| at + size(editor.module, editor.type_of(value)));
        (self.0.first().map_or(0, |&(at, _)| at), end)
    }

    fn scalar(&self, editor: &mut Editor, start: i64, ty: TypeId) -> Result<Value> {
        let next = self.0.partition_point(|&(at, _)| at < start);
        if let Some(&(_, value)) =
            self.0.get(next).filter(|&&(at, value)| at == start && editor.type_of(value) == ty)
        {
            return Ok(value);
        }
        let reaches_in = |&(at, value): &_| at + size(editor.module, editor.type_of(value)) > start;
        let first = next - usize::from(self.0[..next].last().is_some_and(reaches_in));
        let end = start + size(editor.module, ty);
        let parts = self.0[first..].iter().take_while(|&&(at, _)| at < end);
        let bits = width(editor.module, ty)?;
        let integer = editor.module.types.int(bits);
        let mut whole = None;
        for &(at, value) in parts {
            let mut part = as_integer(editor, value)?;
            if at < start {
                part = editor.binary_int(BinaryOp::LShr, part, (start - at) * 8);
            }
            part = editor.resize(CastOp::ZExt, part, integer);
            if at > start {
                part = editor.binary_int(BinaryOp::Shl, part, (at - start) * 8);
            }
            whole = Some(whole.map_or(part, |whole| editor.binary(BinaryOp::Or, whole, part)));
        }
        let whole = whole.unwrap_or_else(|| editor.int(integer, 0));
        Ok(editor.cast(CastOp::Bitcast, whole, ty))
    }
}

fn width(module: &Module, ty: TypeId) -> Result<u32> {
    module.types.bits(ty).ok_or_else(|| {
        Error::new(format!(
            "the bytes of a `{}` are used as another type, and DXIL gives it none",
            module.types.show(ty)
        ))
    })
}

fn as_integer(editor: &mut Editor, value: Value) -> Result<Value> {
    let bits = width(editor.module, editor.type_of(value))?;
    let integer = editor.module.types.int(bits);
    Ok(editor.cast(CastOp::Bitcast, value, integer))
}
