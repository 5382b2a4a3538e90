//! LLVM 22's debug information as LLVM 3.7's line tables: units, files, functions, scopes and locations.
//!
//! Variables and types go, since lowering takes apart the values that they describe. The links between the
//! rest turn round: in 3.7 a unit lists its subprograms, and a subprogram names its function.

use rustc_hash::FxHashMap;

use super::locations::Owners;
use crate::ir::debug_info::{MODULE_FLAGS, UNITS, keep_only_locations, strip};
use crate::ir::debug_nodes::{child, field, has_word, kind};
use crate::ir::{Field, FunctionId, MetadataId, Module, Node, TypeId};

const LINE_TABLES_ONLY: i128 = 2;
/// What linking does when two modules differ in a flag.
const WARN_ON_MISMATCH: i32 = 2;

/// `module` has to be in DXIL's dialect otherwise. One without a compile unit is stripped.
pub(crate) fn downgrade(module: &mut Module) {
    let mut units = module.metadata.list(UNITS).to_vec();
    units.retain(|&unit| kind(module, unit) == "DICompileUnit");
    let Some(&first_unit) = units.first() else { return strip(module) };
    let functions = describe_functions(module);
    keep_only_locations(module);

    let no_types = module.metadata.tuple::<MetadataId>([]);
    let fields = vec![(module.symbol("types"), Field::Node(no_types))];
    let any_type = Node::Debug { distinct: false, kind: module.symbol("DISubroutineType"), fields };
    let any_type = module.metadata.add(any_type);
    let mut subprograms: FxHashMap<MetadataId, Vec<MetadataId>> = FxHashMap::default();
    for id in module.metadata.nodes.ids() {
        match kind(module, id) {
            "DIFile" => rewrite(module, id, &["filename", "directory"], []),
            "DISubprogram" => {
                let unit = child(module, id, "unit").or(functions.get(&id).and(Some(first_unit)));
                unit.into_iter().for_each(|unit| subprograms.entry(unit).or_default().push(id));
                subprogram(module, id, any_type, functions.get(&id).copied());
            }
            _ => {}
        }
    }
    for &id in &units {
        // Text and bitcode have their nodes in different orders.
        let mut listed = subprograms.remove(&id).unwrap_or_default();
        let text = |id, name| module.metadata.as_str(child(module, id, name)?);
        listed.sort_by_cached_key(|&id| (text(id, "name"), text(id, "linkageName")));
        let subprograms = module.metadata.tuple(listed);
        // DXC gives this language to all that it compiles; 3.7 has no name for HLSL.
        let language = Field::Word(module.symbol("DW_LANG_C_plus_plus"));
        let fields = [
            ("language", language),
            ("emissionKind", Field::Int(LINE_TABLES_ONLY)),
            ("subprograms", Field::Node(subprograms)),
        ];
        rewrite(module, id, &["file", "producer", "isOptimized"], fields);
    }
    module.metadata.named[UNITS] = units;

    // Without the second flag DXC discards all debug information as it loads a module.
    for (name, version) in [("Dwarf Version", 4), ("Debug Info Version", 3)] {
        let [behaviour, version] =
            [WARN_ON_MISMATCH, version].map(|int| module.int_node(TypeId::I32, int));
        let name = module.metadata.string(name);
        let flag = module.metadata.tuple([behaviour, name, version]);
        module.metadata.named.entry(MODULE_FLAGS.into()).or_default().push(flag);
    }
}

/// The function that each subprogram describes.
fn describe_functions(module: &mut Module) -> FxHashMap<MetadataId, FunctionId> {
    let mut owners = Owners::default();
    let ids = module.functions.order.clone();
    let describe = |id| {
        let mut attached = module.functions[id].header.attachments.iter().map(|&(_, node)| node);
        let attached = attached.find(|&node| kind(module, node) == "DISubprogram");
        let name = module.function_name(id).to_owned();
        Some((
            module.edit_body(id, |module, body| owners.settle(module, body, &name, attached))??,
            id,
        ))
    };
    ids.into_iter().filter_map(describe).collect()
}

fn subprogram(module: &mut Module, id: MetadataId, ty: MetadataId, function: Option<FunctionId>) {
    let mut truth = |flag| {
        Field::Word(module.symbol(if has_word(module, id, "spFlags", flag) {
            "true"
        } else {
            "false"
        }))
    };
    let (local, optimized) = (truth("DISPFlagLocalToUnit"), truth("DISPFlagOptimized"));
    let function = function.map_or(Field::Null, |function| {
        let address = module.function_address(function);
        Field::Node(module.metadata.value(address))
    });
    let fields = [
        // The class or namespace around it is among the types.
        ("scope", field(module, id, "file").unwrap_or(Field::Null)),
        ("type", Field::Node(ty)),
        ("isLocal", local),
        ("isOptimized", optimized),
        ("function", function),
    ];
    rewrite(module, id, &["name", "linkageName", "file", "line", "scopeLine"], fields);
}

/// Leaves a debug node with only the `kept` of its fields, and the `added`.
fn rewrite<const N: usize>(
    module: &mut Module,
    id: MetadataId,
    kept: &[&str],
    added: [(&str, Field); N],
) {
    let added = added.map(|(name, field)| (module.symbol(name), field));
    if let Node::Debug { fields, .. } = &mut module.metadata.nodes[id] {
        fields.retain(|&(name, _)| kept.contains(&&module.symbols[name]));
        fields.extend(added);
    }
}
