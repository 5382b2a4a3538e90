//! Takes fast math off all that feeds a precise value: operands, stores to the variables that it
//! reads, and the branches that decide on either.

use rustc_hash::FxHashMap;

use super::blocks::prune;
use super::legalize::{Addresses, is_step};
use super::markers::{Marker, Markers};
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, Dominators, Flags, InstId, Kind, Layout, Module, Value};

/// Calls have been inlined. It removes the markers.
pub(crate) fn spread_precise(module: &mut Module, markers: &Markers) -> Result<()> {
    let layout = module.layout();
    module.edit_bodies(|module, _, body| {
        let is_marker = |inst: &_| markers.of(inst) == Some(Marker::Precise);
        prune(body);
        let marks: Vec<InstId> =
            body.iter().filter(|(_, inst)| is_marker(inst)).map(|(id, _)| id).collect();
        if !marks.is_empty() {
            let feeds = backward_slice(module, body, &layout, marks);
            body.for_each_mut(|id, inst| {
                if feeds[id] {
                    inst.flags -= Flags::FAST;
                }
            });
            body.retain(|_, inst| !is_marker(inst));
        }
        Ok(())
    })
}

fn backward_slice(
    module: &Module,
    body: &Body,
    layout: &Layout,
    mut pending: Vec<InstId>,
) -> Arena<InstId, bool> {
    let mut addresses = Addresses::new(layout);
    let mut variable = |operand: Value| {
        module.types.space(module.type_of(body, operand))?;
        Some(addresses.of(module, body, operand).root)
    };

    let mut homes = body.insts.table(body.entry());
    let mut writers = FxHashMap::<Value, Vec<InstId>>::default();
    for (block, contents) in body.blocks.iter() {
        for &id in &contents.insts {
            homes[id] = block;
            if !matches!(body[id].kind, Kind::Load { .. }) && !is_step(body[id].kind) {
                let written = body[id].operands.iter().filter_map(|&operand| variable(operand));
                written.for_each(|root| writers.entry(root).or_default().push(id));
            }
        }
    }

    let mut deciders = deciding_branches(body);
    let mut feeds = body.insts.table(false);
    while let Some(id) = pending.pop() {
        if std::mem::replace(&mut feeds[id], true) {
            continue;
        }
        pending.append(&mut deciders[homes[id]]);
        for &operand in &body[id].operands {
            pending.extend(operand.as_inst());
            pending.extend(
                variable(operand).and_then(|root| writers.remove(&root)).unwrap_or_default(),
            );
        }
        if body[id].kind == Kind::Phi {
            pending.extend(body[id].incoming().filter_map(|(_, from)| body.terminator(from)));
        }
    }
    feeds
}

/// For each block, the branches that it is control dependent on.
fn deciding_branches(body: &Body) -> Arena<BlockId, Vec<InstId>> {
    let after = Dominators::post(body);
    let mut deciders = body.blocks.table(Vec::new());
    for &block in &body.blocks.order {
        for target in body.successors(block) {
            let path = std::iter::successors(Some(target), |&step| after.parent[step]);
            for decided in path.take_while(|&step| Some(step) != after.parent[block]) {
                deciders.slot(decided).extend(body.terminator(block));
            }
        }
    }
    deciders
}
