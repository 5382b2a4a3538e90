//! The byte offsets into buffers that a builder's user states.

use smallvec::{SmallVec, smallvec};

use super::address::Offset;
use crate::dxil::shader::ResourceKind;
use crate::ir::{BinaryOp, Editor, Kind, Value};

/// The sums and terms of an offset that are looked at.
const MOST_STEPS: usize = 16;

impl Offset {
    /// These `bytes` into a buffer of this `kind`, which are a multiple of `align` if they vary. The
    /// function may be unfinished, so nothing is learnt from its phis.
    pub fn stated(editor: &mut Editor, bytes: Value, align: i64, kind: ResourceKind) -> Self {
        match editor.module.as_signed(bytes) {
            Some(bytes) => Self::default().plus(bytes),
            None if kind != ResourceKind::CBuffer => Self::aligned(bytes, align),
            None => Self::of_sum(editor, bytes, align).unwrap_or_else(|| {
                Self::of(editor.binary_int(BinaryOp::LShr, bytes, align.ilog2()), align)
            }),
        }
    }

    /// Takes a sum of constants and of multiples apart, so that a vector within one row takes one load.
    fn of_sum(Editor { module, body, .. }: &Editor, sum: Value, align: i64) -> Option<Self> {
        let mut offset = Self::default();
        let mut pending: SmallVec<[Value; 4]> = smallvec![sum];
        for _ in 0..MOST_STEPS {
            let Some(term) = pending.pop() else { return Some(offset) };
            if let Some(constant) = module.as_signed(term) {
                offset = offset.plus(constant);
                continue;
            }
            let inst = body.definition(term)?;
            let (Kind::Binary(op), &[left, right]) = (inst.kind, &inst.operands[..]) else {
                return None;
            };
            let (count, scale) = match (op, module.as_signed(left), module.as_signed(right)) {
                (BinaryOp::Add, ..) => {
                    pending.extend([left, right]);
                    continue;
                }
                (BinaryOp::Mul, _, Some(scale)) => (left, scale),
                (BinaryOp::Mul, Some(scale), _) => (right, scale),
                (BinaryOp::Shl, _, Some(bits)) => (left, 1 << (bits & 31)),
                _ => return None,
            };
            (scale % align == 0).then(|| offset.add(module, body, count, scale))?;
        }
        None
    }
}
