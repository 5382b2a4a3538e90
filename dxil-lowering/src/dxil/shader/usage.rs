//! Fills in all of a shader's metadata that follows from its code.

use dxil_ops::{Role, Table};

use super::dependencies::{Dependencies, Extent};
use super::{CallGraph, Entry, Requirements, Shader, ShaderFlags, Signatures};
use crate::dxil::op::OpCall;
use crate::ir::Module;

/// In the order of an entry's signatures.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Input,
    Output,
    PatchOrPrimitive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Load,
    /// Of an input at another place than the pixel's own.
    Evaluate,
    Store,
}

/// A read or a write of one column of a signature element.
pub(super) struct Access {
    pub side: Side,
    pub element: usize,
    /// Absent if it is not a constant.
    pub row: Option<u32>,
    pub column: u32,
    pub manner: Manner,
}

impl Access {
    pub fn of(module: &Module, call: OpCall) -> Option<Self> {
        use dxil_ops::Access::*;
        let (side, manner) = match call.op.access()? {
            LoadInput => (Side::Input, Manner::Load),
            InterpolateInput | LoadVertexInput => (Side::Input, Manner::Evaluate),
            LoadOutput => (Side::Output, Manner::Load),
            StoreOutput => (Side::Output, Manner::Store),
            LoadPatchConstant => (Side::PatchOrPrimitive, Manner::Load),
            StorePatchConstant | StorePrimitiveOutput => (Side::PatchOrPrimitive, Manner::Store),
            _ => return None,
        };
        let number = |role| u32::try_from(module.as_int(call.in_role(role)?)?).ok();
        let element = number(Role::Element)? as usize;
        let column = number(Role::Column).filter(|&column| column < 4)?;
        Some(Self { side, element, row: number(Role::Row), column, manner })
    }
}

impl Shader {
    /// Sets the flags, and the marks for 64-bit atomics.
    ///
    /// Of the old flags the options stay. `RESOURCES_MAY_NOT_ALIAS` stays where it applies.
    pub fn derive_flags(&mut self, module: &Module, requirements: &Requirements) {
        let no_alias = ShaderFlags::RESOURCES_MAY_NOT_ALIAS;
        let may_alias = !self.flags.contains(no_alias);
        let has_code = module.bodies().next().is_some();
        let needed = requirements.flags | self.subobject_flags().when(has_code);
        self.flags = (self.flags & ShaderFlags::OPTIONS) | (needed - no_alias.when(may_alias));
        if self.flags.is_empty() && needed.contains(no_alias) {
            // To the validator a word of zero rules aliasing out. This flag has no effect in DXIL.
            self.flags = ShaderFlags::DISABLE_MATH_REFACTORING;
        }
        requirements.atomic64.iter().for_each(|&id| self.resources[id].used_by_atomic64 = true);
    }

    /// Sets the usage masks and the dependencies, as far as the validator's version has them.
    ///
    /// Libraries have neither, and a hull shader that only passes its control points through has no
    /// code to tell them from.
    pub fn derive_signature_use(&mut self, module: &Module, calls: &CallGraph, table: &Table) {
        let has_use = |entry: &Entry| {
            entry.function.is_some() && entry.signatures.all().iter().any(|list| !list.is_empty())
        };
        if !self.only_entry().is_some_and(has_use) || !self.validator_from(1) {
            return;
        }
        let has_usage_masks = self.validator_from(5);
        self.entries[0].mark_usage(module, table, calls, has_usage_masks);

        // What a compiler stated stays, if it lacks only what DXC is known to miss.
        let find = |extent| Dependencies::new(module, table, calls, &self.entries[0], extent);
        let full = find(Extent::Full);
        let reads_view_id = self.flags.contains(ShaderFlags::VIEW_ID);
        let list = full.list(reads_view_id);
        let least = || find(Extent::Least).with_view_id_of(&full).list(reads_view_id);
        let stays = self.dependencies == list
            || is_within(&self.dependencies, &list) && is_within(&least(), &self.dependencies);
        if !stays {
            self.dependencies = if list.iter().all(|&word| word == 0) { Vec::new() } else { list };
        }
    }
}

/// Whether `inner` has as many words as `outer`, and no bit that it lacks.
fn is_within(inner: &[u32], outer: &[u32]) -> bool {
    inner.len() == outer.len() && inner.iter().zip(outer).all(|(inner, outer)| inner & !outer == 0)
}

impl Entry {
    fn mark_usage(
        &mut self,
        module: &Module,
        table: &Table,
        calls: &CallGraph,
        has_usage_masks: bool,
    ) {
        let reached = calls.post_order(self.roots());
        let Signatures { input, output, patch_or_primitive } = &mut self.signatures;
        let mut sides = [input, output, patch_or_primitive];
        for element in sides.iter_mut().flat_map(|elements| elements.iter_mut()) {
            element.usage_mask = 0;
            element.dynamic_mask = 0;
        }

        let bodies =
            reached.iter().filter_map(|&function| module.functions[function].body.as_ref());
        let ops =
            bodies.flat_map(|body| body.iter()).filter_map(|(_, inst)| module.op_call(table, inst));
        for access in ops.filter_map(|call| Access::of(module, call)) {
            // As in DXC, the masks say what is read at the pixel, and which outputs are written.
            if let (_, Manner::Evaluate) | (Side::Output, Manner::Load) =
                (access.side, access.manner)
            {
                continue;
            }
            if let Some(element) = sides[access.side as usize].get_mut(access.element) {
                element.usage_mask |= u32::from(has_usage_masks) << access.column;
                element.dynamic_mask |= u32::from(access.row.is_none()) << access.column;
            }
        }
    }
}
