//! The values that load intrinsics give and ops do not: bools, structs and arrays.

use dxil_ops::OpCode;

use super::BufferAccess;
use crate::error::{Error, Result};
use crate::ir::{BinaryOp, Editor, IntPredicate, Layout, TypeId, Value};
use crate::limits;

impl BufferAccess {
    /// The `ty` here. Adds to `results` an op's result for each scalar or vector in it.
    pub(super) fn load_value(
        &self,
        editor: &mut Editor,
        layout: &Layout,
        ty: TypeId,
        results: &mut Vec<Value>,
    ) -> Result<Value> {
        self.load_member(editor, layout, ty, results, &mut 0)
    }

    fn load_member(
        &self,
        editor: &mut Editor,
        layout: &Layout,
        ty: TypeId,
        results: &mut Vec<Value>,
        visited: &mut u64,
    ) -> Result<Value> {
        let types = &editor.module.types;
        let count = types.member_count(ty).unwrap_or(0);
        *visited = visited.saturating_add(count);
        if *visited > limits::SCALARS {
            return Err(Error::new(format!(
                "this load is over the limit of {} scalars",
                limits::SCALARS
            )));
        }
        if !types.is_aggregate(ty) {
            let (value, result) = if types.scalar(ty) == TypeId::I1 {
                self.load_bools(editor, ty)?
            } else {
                self.load(editor, ty)?
            };
            results.push(result);
            return Ok(value);
        }
        let mut members = Vec::new();
        for index in 0..count {
            let types = &editor.module.types;
            let at = layout.offset(types, ty, index) as i32;
            let member = types.member(ty, index).unwrap_or_default();
            let place = BufferAccess { offset: self.offset.plus(at.into()), ..*self };
            members.push(place.load_member(editor, layout, member, results, visited)?);
        }
        Ok(editor.gather(ty, &members))
    }

    /// In a buffer, each bool takes a word.
    fn load_bools(&self, editor: &mut Editor, ty: TypeId) -> Result<(Value, Value)> {
        let types = &mut editor.module.types;
        let words = types.lanes(ty).map_or(TypeId::I32, |lanes| types.vector(TypeId::I32, lanes));
        let (loaded, result) = self.load(editor, words)?;
        let zero = editor.module.zero(words).into();
        Ok((editor.icmp(IntPredicate::Ne, loaded, zero), result))
    }
}

/// Whether every op that gave one of `results` found its memory mapped.
pub(super) fn all_mapped(editor: &mut Editor, results: &[Value]) -> Result<Value> {
    let mut all = None;
    for &result in results {
        let status = editor.extract(result, 4);
        let mapped = editor.op(OpCode::CheckAccessFullyMapped, &[TypeId::I32], &[status])?;
        all = Some(all.map_or(mapped, |all| editor.binary(BinaryOp::And, all, mapped)));
    }
    Ok(all.unwrap_or_else(|| editor.int(TypeId::I1, true)))
}
