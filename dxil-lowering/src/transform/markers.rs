//! Calls that a builder leaves for what LLVM has no instruction for, and that only the inlined code
//! can settle. No text can name them: a module has them only together with its [`Markers`].

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::dxil::shader::{ResourceId, ResourceProperties};
use crate::ir::{AttributesId, Editor, Function, FunctionId, Inst, Kind, Module, TypeId, Value};

/// Each comment lists the operands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Marker {
    /// array, index: `extractvalue` with an index that varies.
    Extract,
    /// array, element, index: `insertvalue` with an index that varies.
    Insert,
    /// handle, element of a structured buffer, byte offset: a pointer into a buffer.
    Bytes(BufferPointer),
    /// value: nothing that feeds it may use fast math.
    Precise,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BufferPointer {
    pub properties: ResourceProperties,
    /// The resource, if the handle can be of no other.
    pub resource: Option<ResourceId>,
    pub pointee: TypeId,
    pub layout: BufferLayoutId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BufferLayoutId(usize);

/// How a value lies in a buffer, in bytes.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct BufferLayout {
    /// Up to the end of its last scalar.
    pub size: u64,
    pub widest_scalar: u32,
    /// The offset of each field, or else the one stride of an array or a vector.
    pub members: Vec<(u32, BufferLayoutId)>,
}

#[derive(Default)]
pub(crate) struct Markers {
    functions: FxHashMap<(Marker, TypeId), FunctionId>,
    meanings: FxHashMap<FunctionId, Marker>,
    layouts: IndexSet<BufferLayout, FxBuildHasher>,
}

impl Markers {
    pub fn emit(
        &mut self,
        editor: &mut Editor,
        marker: Marker,
        result: TypeId,
        operands: &[Value],
    ) -> Value {
        let params: Vec<TypeId> = operands.iter().map(|&operand| editor.type_of(operand)).collect();
        let ty = editor.module.types.function(result, &params);
        let function = *self.functions.entry((marker, ty)).or_insert_with(|| {
            let name = editor.module.symbol(&format!("llvm.builder.{}", self.meanings.len()));
            let id =
                editor.module.add_function(Function::declaration(name, ty, AttributesId::NONE));
            self.meanings.insert(id, marker);
            id
        });
        editor.call(function, operands)
    }

    /// The member of a vector, an array or a struct at any `index` that its type allows.
    pub fn extract(&mut self, editor: &mut Editor, whole: Value, index: Value) -> Value {
        let ty = editor.type_of(whole);
        if let Some(position) = editor.module.position_in(ty, index) {
            return editor.extract(whole, position);
        }
        let member = editor.module.types.member(ty, 0).unwrap_or_default();
        match editor.module.types.is_aggregate(ty) {
            true => self.emit(editor, Marker::Extract, member, &[whole, index]),
            false => editor.emit(Kind::ExtractElement, member, &[whole, index]),
        }
    }

    pub fn of(&self, inst: &Inst) -> Option<Marker> {
        self.meanings.get(&inst.callee()?).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.meanings.is_empty()
    }

    pub fn has(&self, marker: Marker) -> bool {
        self.meanings.values().any(|&other| other == marker)
    }

    pub fn add_layout(&mut self, layout: BufferLayout) -> BufferLayoutId {
        BufferLayoutId(self.layouts.insert_full(layout).0)
    }

    pub fn layout(&self, id: BufferLayoutId) -> &BufferLayout {
        &self.layouts[id.0]
    }
}

impl Module {
    /// The member of a `ty` that `index` stands for. `None` if it varies, or is out of range.
    pub(crate) fn position_in(&self, ty: TypeId, index: Value) -> Option<u32> {
        let position = self.as_int(index)?;
        (Some(position) < self.types.member_count(ty)).then_some(position as u32)
    }
}
