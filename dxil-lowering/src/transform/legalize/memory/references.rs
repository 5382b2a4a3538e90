//! Moves the handles and pointers out of a variable whose other members are indexed at run time.
//!
//! Such a variable stays in memory, where no handle can. Its handles are at constant offsets, so in a
//! twin that holds nothing else they become plain values.

use rustc_hash::{FxHashMap, FxHashSet};

use super::address::{Addresses, access};
use super::bytes;
use super::pieces::members;
use super::uses::{Uses, Variable, survey};
use crate::error::Result;
use crate::ir::{
    Inst, Kind, Layout, Module, Outcome, Symbol, TypeId, Value, is_reference, rewrite,
};
use crate::transform::legalize::unused::remove_unused_references;

/// Says whether it changed anything.
pub(super) fn separate_references(module: &mut Module, layout: &Layout) -> Result<bool> {
    let mut mixed = survey(module, layout)?;
    mixed.retain(|&variable, uses| {
        declared_type(module, variable).is_some_and(|ty| is_separable(module, layout, ty, uses))
    });
    if mixed.is_empty() {
        return Ok(false);
    }
    let mut twins: FxHashMap<Variable, Value> = FxHashMap::default();
    for &variable in mixed.keys() {
        if let Variable::Global(id) = variable {
            let mut twin = module.globals[id].clone();
            twin.header.name = Symbol::EMPTY;
            let twin = module.globals.push(twin);
            twins.insert(variable, module.global_address(twin).into());
        }
    }
    module.edit_bodies(|module, function, body| {
        let mut addresses = Addresses::new(layout);
        rewrite(module, body, |editor, id| {
            let local = Variable::Local(function, id.into());
            if mixed.contains_key(&local) {
                let Inst { kind, ty, operands, .. } = editor.body[id].clone();
                twins.insert(local, editor.emit(kind, ty, &operands));
            }
            if let Some((pointer, ty)) = access(editor.module, editor.body, id)
                && is_reference(editor.module, ty)
                && let address = addresses.of(editor.module, editor.body, pointer)
                && let Some(variable) =
                    Variable::at(editor.module, function, editor.body, address.root)
                && let Some(&twin) = twins.get(&variable)
            {
                let position = usize::from(matches!(editor.body[id].kind, Kind::Store { .. }));
                editor.body[id].operands[position] =
                    editor.advance_bytes(twin, address.offset.constant);
            }
            Ok(Outcome::Keep)
        })?;
        remove_unused_references(module, body);
        Ok(())
    })?;
    Ok(true)
}

/// `None` for memory that is not the thread's own.
fn declared_type(module: &Module, variable: Variable) -> Option<TypeId> {
    match variable {
        Variable::Global(id) => (module.globals[id].space == 0).then_some(module.globals[id].ty),
        Variable::Local(function, root) => {
            match module.functions[function].body.as_ref()?.definition(root)?.kind {
                Kind::Alloca { allocated, .. } => Some(allocated),
                _ => None,
            }
        }
    }
}

/// Whether a variable of type `ty` has references at constant offsets, and indexed data apart from them.
fn is_separable(module: &Module, layout: &Layout, ty: TypeId, uses: &Uses) -> bool {
    let holds_reference = |&(_, ty): &(i64, TypeId)| is_reference(module, ty);
    let extent = |&(start, ty): &(i64, TypeId)| start..start + bytes::size(module, ty);
    let taken: FxHashSet<i64> =
        uses.fixed.iter().filter(|access| holds_reference(access)).flat_map(extent).collect();
    let size = layout.size(&module.types, ty).clamp(1, 1 << 32) as i64;
    // An optimiser may copy a handle as an integer, and the twin would miss that.
    let may_move_reference = |access @ &(start, lane): &(i64, TypeId)| {
        extent(access).any(|byte| taken.contains(&byte))
            || members(module, layout, ty, start.rem_euclid(size), bytes::size(module, lane))
                .map_or(true, |members| members.iter().any(holds_reference))
    };
    let mut data = uses.fixed.iter().chain(&uses.indexed).filter(|access| !holds_reference(access));
    let is_traced =
        uses.escape.is_none() && !uses.passed && !uses.indexed.iter().any(holds_reference);
    is_traced && uses.stride != 0 && !taken.is_empty() && !data.any(may_move_reference)
}
