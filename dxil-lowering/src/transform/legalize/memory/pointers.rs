//! The forms of a pointer into a resource: by an index, by a texel's coordinates, or to its start.

use smallvec::SmallVec;

use crate::error::Result;
use crate::ir::{CastOp, Editor, Intrinsic, Module, Outcome, TypeId, Value, rewrite};

/// Makes `getpointer(handle, 0)` of `getbasepointer(handle)`, so that no later step knows both.
pub(crate) fn index_base_pointers(module: &mut Module) -> Result<()> {
    if !Intrinsic::any_declared(module, |kind| kind == Intrinsic::BasePointer) {
        return Ok(());
    }
    module.edit_bodies(|module, _, body| {
        rewrite(module, body, |editor, id| {
            let call = &editor.body[id];
            if Intrinsic::called_by(editor.module, call) != Some(Intrinsic::BasePointer) {
                return Ok(Outcome::Keep);
            }
            let handle = call.operands[0];
            let callee =
                Intrinsic::declare_get_pointer(editor.module, editor.type_of(handle), call.ty);
            let zero = editor.i32(0);
            Ok(Outcome::Replace(editor.call(callee, &[handle, zero])))
        })
    })
}

/// A type that can hold the index of any `getpointer` in the module.
pub(crate) fn widest_index(module: &Module) -> TypeId {
    let functions = module.functions.order.iter().copied();
    let pointers = functions.filter(|&id| Intrinsic::of(module, id) == Some(Intrinsic::GetPointer));
    let indices = pointers.map(|id| module.signature(id).params[1]);
    let vectors = indices.filter(|&ty| module.types.lanes(ty).is_some());
    vectors.max_by_key(|&ty| module.types.lanes(ty)).unwrap_or(TypeId::I32)
}

impl Editor<'_> {
    /// The lanes of a vector, or a scalar by itself.
    pub(crate) fn lanes_of(&mut self, value: Value) -> SmallVec<[Value; 4]> {
        match self.module.types.lanes(self.type_of(value)) {
            Some(count) => (0..count).map(|lane| self.extract(value, lane)).collect(),
            None => SmallVec::from_slice(&[value]),
        }
    }

    /// `index` as a `ty`: without its last coordinates, or with zeros after them.
    pub(crate) fn fit_index(&mut self, index: Value, ty: TypeId) -> Value {
        if self.type_of(index) == ty {
            return index;
        }
        let mut lanes = self.lanes_of(index);
        lanes[0] = self.resize(CastOp::ZExt, lanes[0], self.module.types.scalar(ty));
        let Some(count) = self.module.types.lanes(ty) else { return lanes[0] };
        lanes.resize(count as usize, self.i32(0));
        self.gather(ty, &lanes)
    }
}
