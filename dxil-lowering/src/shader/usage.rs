//! Fills in all of a shader's metadata that follows from its code.

use dxil_ops::{OpCode, Table};

use super::dependencies::dependencies;
use super::{CallGraph, Entry, Requirements, Shader, ShaderFlags};
use crate::dxop::OpCall;
use crate::ir::Module;
use crate::target::Stage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Input,
    Output,
    PatchOrPrimitive,
}

/// A read or a write of one column of a signature element.
pub(super) struct Access {
    pub side: Side,
    pub element: usize,
    /// Absent if it is not a constant.
    pub row: Option<u32>,
    pub column: u32,
    /// Whether the op reads the input at another place than the pixel's own.
    pub is_evaluation: bool,
}

impl Access {
    pub fn of(module: &Module, call: OpCall) -> Option<Self> {
        use OpCode::*;
        let (side, is_evaluation) = match call.code()? {
            LoadInput => (Side::Input, false),
            EvalSnapped | EvalSampleIndex | EvalCentroid | AttributeAtVertex => (Side::Input, true),
            StoreOutput | StoreVertexOutput => (Side::Output, false),
            LoadPatchConstant | StorePatchConstant | StorePrimitiveOutput => {
                (Side::PatchOrPrimitive, false)
            }
            _ => return None,
        };
        let number = |position: usize| u32::try_from(module.as_int(call.args[position])?).ok();
        let (element, column) = (number(0)? as usize, number(2).filter(|&column| column < 4)?);
        Some(Self { side, element, row: number(1), column, is_evaluation })
    }
}

impl Shader {
    /// Sets the flags, the marks for 64-bit atomics, the elements' usage masks and, in a vertex or
    /// pixel shader, the dependencies.
    ///
    /// Of the old flags the options stay. `RESOURCES_MAY_NOT_ALIAS` stays where it applies.
    pub fn derive(&mut self, module: &Module, table: &Table) {
        let no_alias = ShaderFlags::RESOURCES_MAY_NOT_ALIAS;
        let (options, may_alias) =
            (self.flags & ShaderFlags::OPTIONS, !self.flags.contains(no_alias));
        self.flags = options | no_alias;
        let calls = CallGraph::new(module);
        let Requirements { flags, atomic64, .. } = Requirements::new(module, self, &calls, table);
        self.flags = options | (flags - no_alias.when(may_alias));
        if self.flags.is_empty() && flags.contains(no_alias) {
            // To the validator a word of zero rules aliasing out. This flag has no effect in DXIL.
            self.flags = ShaderFlags::DISABLE_MATH_REFACTORING;
        }
        atomic64.into_iter().for_each(|id| self.resources[id].used_by_atomic64 = true);

        self.entries.iter_mut().for_each(|entry| entry.mark_usage(module, table, &calls));
        if let Some(entry) = self.only_entry()
            && matches!(entry.stage, Stage::Vertex | Stage::Pixel)
        {
            self.dependencies = dependencies(module, table, &calls, entry);
        }
    }
}

impl Entry {
    fn mark_usage(&mut self, module: &Module, table: &Table, calls: &CallGraph) {
        if self.signatures.all().iter().all(|elements| elements.is_empty()) {
            return;
        }
        let reached = calls.post_order(self.roots());
        let bodies =
            reached.iter().filter_map(|&function| module.functions[function].body.as_ref());
        let ops =
            bodies.flat_map(|body| body.iter()).filter_map(|(_, inst)| module.op_call(table, inst));
        // An evaluation leaves the masks alone, as in DXC: they say what is read at the pixel.
        for access in
            ops.filter_map(|call| Access::of(module, call)).filter(|access| !access.is_evaluation)
        {
            let elements = match access.side {
                Side::Input => &mut self.signatures.input,
                Side::Output => &mut self.signatures.output,
                Side::PatchOrPrimitive => &mut self.signatures.patch_or_primitive,
            };
            if let Some(element) = elements.get_mut(access.element) {
                element.usage_mask |= 1 << access.column;
                element.dynamic_mask |= u32::from(access.row.is_none()) << access.column;
            }
        }
    }
}
