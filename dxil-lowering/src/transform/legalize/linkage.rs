//! Which functions a shader shows to the outside, and so has to keep.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{is_entry, is_reference};
use crate::dxil::shader::Shader;
use crate::error::Result;
use crate::ir::{ConstId, ConstKind, FunctionId, GlobalId, Linkage, Module, Symbol, Visibility};
use crate::transform;

pub(super) const CONSTRUCTORS: &str = "llvm.global_ctors";

/// A list that Clang writes just if its accesses have alias tags.
pub(super) const ALIAS_TAGS: &str = "llvm.errno.tbaa";

/// The named metadata that still means something in DXIL, or that a later step reads.
const KEPT_METADATA: [&str; 6] = [
    "llvm.ident",
    "dx.typeAnnotations",
    "dx.valver",
    "llvm.dbg.cu",
    "llvm.module.flags",
    ALIAS_TAGS,
];

/// Makes everything internal but the entry points and a library's exports.
pub(crate) fn internalize(module: &mut Module, shader: &Shader) {
    let is_kept = |name: &str| KEPT_METADATA.contains(&name) || name.starts_with("dx.source.");
    module.metadata.named.retain(|name, _| is_kept(name));
    let entries: FxHashSet<FunctionId> =
        shader.entries.iter().flat_map(|entry| entry.roots()).collect();
    for id in module.bodies().map(|(id, _)| id).collect::<Vec<_>>() {
        let header = &mut module.functions[id].header;
        if entries.contains(&id) {
            header.linkage = Linkage::External;
        } else if !shader.is_library() || header.visibility == Visibility::Hidden {
            header.linkage = Linkage::Internal;
        }
    }
    for id in module.globals.order.clone() {
        if !(shader.is_library() && module.global_name(id) == CONSTRUCTORS)
            && module.globals[id].initializer.is_some()
        {
            module.globals[id].header.linkage = Linkage::Internal;
        }
    }
}

/// Inlines the functions that take or give a pointer or a handle. Those that are exported stay as well.
pub(crate) fn inline_reference_passing(module: &mut Module) -> Result<()> {
    let passes_reference = |module: &Module, id: FunctionId| {
        let signature = module.signature(id);
        signature.params.iter().chain([&signature.result]).any(|&ty| is_reference(module, ty))
    };
    for id in module.bodies().map(|(id, _)| id).collect::<Vec<_>>() {
        let is_picked = passes_reference(module, id) && !is_entry(module, id);
        let header = &mut module.functions[id].header;
        if is_picked && header.visibility == Visibility::Hidden {
            (header.linkage, header.visibility) = (Linkage::Internal, Visibility::Default);
        }
    }
    transform::inline(module, passes_reference).map(drop)
}

/// Gives a number to each global whose name is empty or taken.
pub(super) fn name_globals_apart(module: &mut Module) {
    let mut taken: FxHashSet<Symbol> =
        module.functions.iter().map(|(_, function)| function.header.name).collect();
    let mut repeats: FxHashMap<Symbol, u32> = FxHashMap::default();
    for id in module.globals.order.clone() {
        let stem = module.globals[id].header.name;
        let mut name = stem;
        while name == Symbol::EMPTY || !taken.insert(name) {
            let number = repeats.entry(stem).or_default();
            *number += 1;
            let stem = if stem == Symbol::EMPTY { "global" } else { module.text(stem) };
            name = module.symbol(&format!("{stem}.{number}"));
        }
        module.globals[id].header.name = name;
    }
}

/// The priority and the function of each constructor in the list `global`.
pub(super) fn constructors(module: &Module, global: GlobalId) -> Vec<(ConstId, FunctionId)> {
    let members = |id: Option<ConstId>| match id.and_then(|id| module.const_kind(id)) {
        Some(ConstKind::Aggregate(members)) => &members[..],
        _ => &[],
    };
    let records =
        members(module.globals[global].initializer).iter().map(|&record| members(Some(record)));
    let constructor = |record: &[ConstId]| match module.const_kind(*record.get(1)?)? {
        ConstKind::Function(function) => Some((record[0], *function)),
        _ => None,
    };
    records.filter_map(constructor).collect()
}

/// Lets a library's constructors go if nothing needs them. Clang has each entry point run them itself,
/// so they are for the exported functions, and binding resources is no longer their job.
pub(crate) fn prune_constructors(module: &mut Module) {
    let Some(&list) =
        module.globals.order.iter().find(|&&id| module.global_name(id) == CONSTRUCTORS)
    else {
        return;
    };
    let is_export = |id: FunctionId| {
        !module.functions[id].header.linkage.is_discardable() && !is_entry(module, id)
    };
    let does_something = |id: FunctionId| {
        module.functions[id].body.as_ref().is_none_or(|body| body.iter().nth(1).is_some())
    };
    if !(module.bodies().any(|(id, _)| is_export(id))
        && constructors(module, list).into_iter().any(|(_, id)| does_something(id)))
    {
        module.globals.retain(|id, _| id != list);
    }
}
