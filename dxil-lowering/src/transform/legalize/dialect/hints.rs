//! The metadata on instructions that DXIL knows. The rest only informs an optimiser, and goes.

use rustc_hash::FxHashMap;

use crate::ir::{Inst, Items, MetadataId, Module, Node};

const LOOP_HINTS: [&str; 3] =
    ["llvm.loop.unroll.disable", "llvm.loop.unroll.full", "llvm.loop.unroll.count"];

#[derive(Default)]
pub(super) struct Hints {
    /// A loop's node is its identity, so all its back edges must get the same new one.
    loops: FxHashMap<MetadataId, Option<MetadataId>>,
}

impl Hints {
    pub fn convert(&mut self, module: &mut Module, inst: &mut Inst) {
        for (kind, node) in inst.extras.take().into_iter().flat_map(|extras| extras.attachments) {
            let converted = match module.text(kind) {
                "dx.precise" | "dx.nonuniform" | "dx.controlflow.hints" => Some((kind, node)),
                "llvm.loop" => self
                    .loops
                    .entry(node)
                    .or_insert_with(|| loop_node(module, node))
                    .map(|node| (kind, node)),
                "hlsl.controlflow.hint" if inst.successors().nth(1).is_some() => {
                    module.metadata.item(node, 1).map(|hint| {
                        let name = module.metadata.string("dx.controlflow.hints");
                        (
                            module.symbol("dx.controlflow.hints"),
                            self_referring(module, &[name, hint]),
                        )
                    })
                }
                _ => None,
            };
            converted.inspect(|&(kind, node)| inst.attach(kind, node));
        }
    }
}

/// DXIL allows one hint on a loop.
fn loop_node(module: &mut Module, old: MetadataId) -> Option<MetadataId> {
    let metadata = &module.metadata;
    let is_known = |&hint: &MetadataId| {
        metadata
            .item(hint, 0)
            .and_then(|name| metadata.as_str(name))
            .is_some_and(|name| LOOP_HINTS.contains(&name))
    };
    let hint = metadata.as_tuple(old)?.iter().flatten().copied().find(is_known)?;
    Some(self_referring(module, &[hint]))
}

fn self_referring(module: &mut Module, rest: &[MetadataId]) -> MetadataId {
    let id = module.metadata.add(Node::Tuple { distinct: true, items: Items::new() });
    let items = [id].iter().chain(rest).copied().map(Some).collect();
    module.metadata.nodes[id] = Node::Tuple { distinct: true, items };
    id
}

impl Module {
    /// Attaches `!kind !{i32 1}`, which is how DXIL marks an instruction.
    pub(crate) fn mark(&mut self, inst: &mut Inst, kind: &str) {
        let one = self.int_node(crate::ir::TypeId::I32, 1);
        inst.attach(self.symbol(kind), self.metadata.tuple([one]));
    }
}
