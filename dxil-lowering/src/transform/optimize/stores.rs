//! Removes the stores that nothing reads: those that their block overwrites, and those to an unread local.

use dxil_ops::{Access, Role};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Facts;
use super::memory::{CLASSES, EVERYTHING, Footprint, Location, RESOURCES, classes};
use crate::error::Result;
use crate::ir::{Body, Inst, Kind, Module, TypeId, USUAL_FEW, Value, map_for};

/// Two stores that have the same one write the same bytes.
#[derive(PartialEq, Eq, Hash)]
enum Destination {
    Variable(Location),
    /// A call, without the values that it stores.
    Op(Kind, SmallVec<[Value; 6]>),
}

pub(crate) fn remove_dead_stores(
    module: &mut Module,
    body: &mut Body,
    facts: &Facts,
) -> Result<bool> {
    facts.trace_handles(module, body);
    let mut dead = FxHashSet::default();
    let mut latest = map_for(USUAL_FEW);
    let mut to_locals = Vec::new();
    let mut readers = Vec::with_capacity(USUAL_FEW);
    let mut may_read_any = false;

    // Time counts the instructions that touch memory.
    let mut now = 0;
    for (_, block) in body.blocks.iter() {
        let mut last_reads = [now; CLASSES];
        for &id in &block.insts {
            let inst = &body[id];
            let footprint = Footprint::of(module, body, facts, inst);
            if footprint.reads | footprint.writes == 0 {
                continue;
            }
            now += 1;
            let Some(destination) = destination(module, body, facts, inst) else {
                classes(footprint.reads | footprint.writes)
                    .for_each(|class| last_reads[class] = now);
                readers.push(id);
                may_read_any |= footprint.reads == EVERYTHING;
                continue;
            };

            let mut class = RESOURCES;
            if let Destination::Variable(at) = destination {
                class = at.class;
                to_locals.extend(at.variable.as_inst().map(|_| (id, at.variable)));
            }
            let earlier = latest.insert(destination, (id, now));
            let is_unread = |time| classes(class).all(|class| last_reads[class] < time);
            dead.extend(earlier.filter(|&(_, time)| is_unread(time)).map(|(store, _)| store));
        }
    }

    if !to_locals.is_empty() && !may_read_any {
        let read = readers.into_iter().filter_map(|id| Location::of(module, body, &body[id]));
        let read: FxHashSet<_> = read.map(|at| at.variable).collect();
        to_locals.retain(|(_, variable)| !read.contains(variable));
        dead.extend(to_locals.into_iter().map(|(store, _)| store));
    }
    if !dead.is_empty() {
        body.retain(|id, _| !dead.contains(&id));
    }
    Ok(!dead.is_empty())
}

fn destination(module: &Module, body: &Body, facts: &Facts, inst: &Inst) -> Option<Destination> {
    (inst.ty == TypeId::VOID).then_some(())?;
    let Some(call) = module.op_call(facts.table, inst) else {
        return Location::of(module, body, inst).map(Destination::Variable);
    };
    let stores =
        matches!(call.op.access()?, Access::StoreBuffer | Access::StoreRaw | Access::StoreTexel);
    (stores && call.op.reads().is_empty() && !facts.accessed_by(&call)?.is_coherent())
        .then_some(())?;

    let args = call.op.operands().iter().zip(call.args);
    let address =
        args.filter(|(operand, _)| operand.role() != Some(Role::Value)).map(|(_, &arg)| arg);
    Some(Destination::Op(inst.kind, address.chain([inst.operands[0]]).collect()))
}
