//! Removing debug information.

use super::{Items, Metadata, MetadataId, Module, Node, Symbol};

pub(crate) const UNITS: &str = "llvm.dbg.cu";
pub(crate) const MODULE_FLAGS: &str = "llvm.module.flags";
const DEBUG_FLAGS: [&str; 4] =
    ["Dwarf Version", "Debug Info Version", "CodeView", "debug-info-assignment-tracking"];

/// Removes all debug information, and the source text that DXC embeds with it.
pub(crate) fn strip(module: &mut Module) {
    remove_links(module, |_| None);
    module
        .metadata
        .named
        .retain(|name, _| !name.starts_with("llvm.dbg.") && !name.starts_with("dx.source."));
}

/// Removes every way to reach debug information but the locations of instructions and the named lists.
pub(crate) fn keep_only_locations(module: &mut Module) {
    remove_links(module, |location| location);
}

fn remove_links(module: &mut Module, kept: impl Fn(Option<MetadataId>) -> Option<MetadataId>) {
    let debug_kinds = ["dbg", "DIAssignID", "heapallocsite"].map(|kind| module.symbol(kind));
    let is_other = |(kind, _): &(Symbol, MetadataId)| !debug_kinds.contains(kind);
    let mut is_intrinsic = module.functions.table(false);
    for &id in &module.functions.order {
        is_intrinsic[id] = module.function_name(id).starts_with("llvm.dbg.");
    }
    let has_records = is_intrinsic.iter().any(|(_, &is_one)| is_one);
    module.retain_functions(|id, _| !is_intrinsic[id]);
    let loop_kind = module.symbol("llvm.loop");
    let Module { globals, functions, metadata, .. } = module;
    globals.order.iter().for_each(|&id| globals.arena[id].header.attachments.retain(is_other));
    for &id in &functions.order {
        let function = &mut functions.arena[id];
        function.header.attachments.retain(is_other);
        let Some(body) = &mut function.body else { continue };
        if has_records {
            body.retain(|_, inst| !inst.callee().is_some_and(|callee| is_intrinsic[callee]));
        }
        body.for_each_mut(|_, inst| {
            inst.origin.location = kept(inst.origin.location);
            let Some(extras) = &mut inst.extras else { return };
            extras.attachments.retain(|&mut (kind, node)| {
                is_other(&(kind, node)) && (kind != loop_kind || remove_loop_range(metadata, node))
            });
        });
    }

    let mut flags = metadata.list(MODULE_FLAGS).to_vec();
    let key = |flag| metadata.as_str(metadata.item(flag, 1)?);
    flags.retain(|&flag| !key(flag).is_some_and(|key| DEBUG_FLAGS.contains(&key)));
    if flags.is_empty() {
        metadata.named.shift_remove(MODULE_FLAGS);
    } else {
        metadata.named[MODULE_FLAGS] = flags;
    }
}

/// Takes the locations of its start and end out of a loop's node. Returns whether the node still says
/// anything, beside naming itself.
fn remove_loop_range(metadata: &mut Metadata, id: MetadataId) -> bool {
    let is_location = |item: &&Option<MetadataId>| {
        item.is_some_and(|item| matches!(metadata[item], Node::Location(_)))
    };
    let kept: Items = metadata
        .as_tuple(id)
        .unwrap_or_default()
        .iter()
        .filter(|item| !is_location(item))
        .copied()
        .collect();
    let says_something = kept.iter().any(|&item| item != Some(id));
    if let Node::Tuple { items, .. } = &mut metadata.nodes[id] {
        *items = kept;
    }
    says_something
}
