//! Copies blocks into predecessors that only jump to them, and repairs SSA form.

use rustc_hash::FxHashMap;

use super::Facts;
use crate::error::Result;
use crate::ir::{BlockId, Body, Inst, InstId, Kind, Module, Operands, Symbol, Value};
use crate::transform::blocks::{insert_last, split_predecessors, terminator_mut};
use crate::transform::copy::Counterparts;
use crate::transform::slots::{Slots, block_of_use, load, store};

/// Leads the edges from `sources` to `block` through a new block.
pub(super) fn gather_edges(body: &mut Body, block: BlockId, sources: &[BlockId]) -> BlockId {
    let new = split_predecessors(body, block, sources, Symbol::EMPTY);
    for &source in sources {
        terminator_mut(body, source).replace_operand(block.into(), new.into());
    }

    // A phi of one value would hide that it is constant.
    let mut needless = Vec::new();
    for (phi, user) in body.phis(new).to_vec().into_iter().zip(body.phis(block).to_vec()) {
        let first = body[phi].operands[0];
        if body[phi].incoming().all(|(value, _)| value == first) {
            body[user].replace_operand(phi.into(), first);
            needless.push(phi);
        }
    }
    body.blocks[new].insts.retain(|id| needless.binary_search(id).is_err());
    new
}

/// Each pair is a block, and the predecessor that gets a copy of it. No block dominates its
/// predecessor, and only numbers leave it.
pub(super) fn duplicate(
    module: &mut Module,
    body: &mut Body,
    facts: &Facts,
    pairs: &[(BlockId, BlockId)],
) -> Result<()> {
    let mut homes = body.insts.table(None);
    let mut copies = FxHashMap::<InstId, Vec<(BlockId, Value)>>::default();
    for &(block, source) in pairs {
        let counterparts = copy_into(body, block, source);
        for &id in &body.blocks[block].insts {
            homes[id] = Some(block);
            copies.entry(id).or_default().push((source, counterparts.value(id.into())));
        }
    }

    // Each value that leaves its block passes through a slot, which it and its copies fill.
    let mut slots = Slots::new(&facts.effects);
    let mut spills = FxHashMap::default();
    let mut pending = Vec::new();
    for (block, code) in body.blocks.iter() {
        pending.extend(code.insts.iter().map(|&user| (block, user)));
    }
    let mut loads = body.blocks.table(Vec::new());
    while let Some((block, user)) = pending.pop() {
        for position in 0..body[user].operands.len() {
            let Some(id) = body[user].operands[position].as_inst() else { continue };
            let Some(&Some(home)) = homes.get(id) else { continue };
            let used_in = block_of_use(&body[user], position, block);
            if used_in == home {
                continue;
            }

            let Inst { ty, name, .. } = body[id];
            let slot = *spills.entry(id).or_insert_with(|| {
                let slot = slots.add(module, body, &[], ty, name);
                for &(block, value) in copies[&id].iter().chain(&[(home, id.into())]) {
                    let store = insert_last(body, block, store(value, slot));
                    pending.extend(store.as_inst().map(|store| (block, store)));
                }
                slot
            });
            let load = body.insts.push(load(slot, ty));
            loads[used_in].push(load);
            body[user].operands[position] = load.into();
        }
    }
    for (block, loads) in loads.iter().filter(|(_, loads)| !loads.is_empty()) {
        let start = body.phis(block).len();
        body.blocks[block].insts.splice(start..start, loads.iter().copied());
    }
    slots.promote(module, body)
}

fn copy_into(body: &mut Body, block: BlockId, source: BlockId) -> Counterparts {
    let mut counterparts = Counterparts::default();
    body.blocks[source].insts.pop();
    for id in body.blocks[block].insts.clone() {
        let counterpart = if body[id].kind == Kind::Phi {
            let position = body[id].incoming().position(|(_, from)| from == source);
            let at = 2 * position.expect("a phi has an input from each predecessor");
            body[id].operands.drain(at..at + 2).collect::<Operands>()[0]
        } else {
            let mut copy = body[id].clone();
            copy.operands
                .iter_mut()
                .filter(|it| it.as_inst().is_some())
                .for_each(|it| *it = counterparts.value(*it));
            body.append(source, copy).into()
        };
        counterparts.0.insert(id.into(), counterpart);
    }

    for target in body.successors(block).collect::<Vec<_>>() {
        for phi in body.phis(target).to_vec() {
            let input = body[phi].incoming().find(|&(_, from)| from == block);
            let input = input.map(|(value, _)| [counterparts.value(value), source.into()]);
            body[phi].operands.extend(input.into_iter().flatten());
        }
    }
    counterparts
}
