//! Switches on 32 bits in place of others: DXIL has none on `i1`, and dxil-spirv none on `i64`.

use crate::ir::{CastOp, Editor, InstId, IntPredicate, TypeId, ValueDef};

pub(super) fn widen(editor: &mut Editor, id: InstId) {
    for position in (0..editor.body[id].operands.len()).step_by(2) {
        let narrow = editor.body[id].operands[position];
        editor.body[id].operands[position] = match narrow.def() {
            ValueDef::Const(_) => editor.i32(editor.module.as_int(narrow).unwrap_or(0)),
            _ => editor.cast(CastOp::ZExt, narrow, TypeId::I32),
        };
    }
}

/// Small cases keep their numbers. Each other one takes a comparison, and gets a number above those.
pub(super) fn narrow(editor: &mut Editor, id: InstId) {
    const SMALL: u64 = 1 << 31;
    let wide = editor.body[id].operands[0];
    let bound = editor.int(TypeId::I64, SMALL);
    let is_small = editor.icmp(IntPredicate::Ult, wide, bound);
    let low = editor.cast(CastOp::Trunc, wide, TypeId::I32);
    let no_case = editor.i32(SMALL);
    let mut selector = editor.select(is_small, low, no_case);

    for position in (2..editor.body[id].operands.len()).step_by(2) {
        let case = editor.body[id].operands[position];
        let small = editor.module.as_int(case).filter(|&case| case < SMALL);
        let number = editor.i32(small.unwrap_or(SMALL + position as u64));
        if small.is_none() {
            let is_this = editor.icmp(IntPredicate::Eq, wide, case);
            selector = editor.select(is_this, number, selector);
        }
        editor.body[id].operands[position] = number;
    }
    editor.body[id].operands[0] = selector;
}
