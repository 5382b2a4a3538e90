//! Keeps a loop with many exits linear.
//!
//! A value that one exit takes along needs a phi where all exits meet, with an input for each. If it
//! first passes a phi of its own exit, it is cargo, and can share that with the values of other exits.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::detours::TARGETS_WITH_OWN_SLOTS;
use super::tree::Tree;
use crate::ir::{BlockId, Body, Inst, Kind, Module, Value};
use crate::transform::effects::is_debug;
use crate::transform::slots::{block_of_use, is_number};

pub(super) fn add_phis(module: &Module, body: &mut Body, tree: &Tree) {
    let loops = tree.loops;
    // The source of the only edge to a block, and the outermost loop that this leaves.
    let lone_exit = |target: BlockId| {
        let &[source] = &loops.cfg.predecessors[target] else { return None };
        Some((source, tree.left(source, target).last()?))
    };
    let mut counts = loops.all.table(0);
    let exits = loops.dominators.preorder.iter().filter_map(|&block| lone_exit(block));
    exits.for_each(|(_, id)| counts[id] += 1);
    if counts.iter().all(|(_, &count)| count <= TARGETS_WITH_OWN_SLOTS) {
        return;
    }

    let mut homes = body.insts.table(None);
    let mut exits_before = body.blocks.table(None);
    for &block in &loops.dominators.preorder {
        let exit = lone_exit(block).filter(|&(_, id)| counts[id] > TARGETS_WITH_OWN_SLOTS);
        let inherited = || exits_before[loops.dominators.parent[block]?];
        exits_before[block] = exit.map(|(source, _)| (source, block)).or_else(inherited);
        body.blocks[block].insts.iter().for_each(|&id| homes[id] = tree.around(block).next());
    }

    let mut phis = IndexMap::<_, _, FxBuildHasher>::default();
    for &block in &loops.dominators.preorder {
        for user in body.blocks[block].insts.clone() {
            for position in 0..body[user].operands.len() {
                let Some(used) = body[user].operands[position].as_inst() else { continue };
                let used_in = block_of_use(&body[user], position, block);
                let Some((source, target)) = exits_before[used_in] else { continue };

                let Inst { ty, name, .. } = body[used];
                if tree.left(source, target).any(|id| homes[used] == Some(id))
                    && is_number(module, ty)
                    && !is_debug(module, &body[user])
                {
                    let phi = Inst::new(Kind::Phi, ty, &[used.into(), source.into()]);
                    let add = || body.insts.push(Inst { name, ..phi });
                    let phi = *phis.entry((target, used)).or_insert_with(add);
                    body[user].operands[position] = Value::from(phi);
                }
            }
        }
    }
    for ((target, _), phi) in phis {
        body.blocks[target].insts.insert(0, phi);
    }
}
