//! Recognises `for (;;) { if (first_lane(key) == key) { work(); break; } }`.
//!
//! Without tokens, its IR is that of a loop which `work` follows. But this loop leaves nothing
//! behind and all its trips are alike: it only parts the lanes, which is of use only inside it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cross_lane::CrossLane;
use crate::ir::{BlockId, Body, Inst, InstId, Kind, LoopId, Loops, Module, TypeId, Value};
use crate::transform::effects::{Effects, Traits};

/// The block that the loop exits to, if it is such a loop.
pub(super) fn work(
    module: &Module,
    body: &Body,
    loops: &Loops,
    id: LoopId,
    effects: &Effects,
    cross_lane: &CrossLane,
) -> Option<BlockId> {
    let this = &loops.all[id];
    let mut exits = this.blocks.iter().flat_map(|&block| loops.exits(body, id, block));
    let work = exits.next()?;
    if exits.next().is_some() || this.has_children || !body.phis(this.header).is_empty() {
        return None;
    }

    // Without optimisation, values pass through variables. Each must be set before it is read.
    let insts = || this.blocks.iter().flat_map(|&block| &body.blocks[block].insts).copied();
    let is_variable =
        |pointer| body.definition(pointer).is_some_and(|it| matches!(it.kind, Kind::Alloca { .. }));
    let mut read_first = FxHashSet::default();
    let mut stored = FxHashMap::default();
    let mut sources = FxHashMap::default();
    for id in insts() {
        match (body[id].kind, &body[id].operands[..]) {
            (Kind::Load { .. }, &[pointer]) => match stored.get(&pointer) {
                Some(&value) => _ = sources.insert(id, value),
                None => _ = read_first.insert(pointer),
            },
            (Kind::Store { .. }, &[value, pointer]) => {
                (is_variable(pointer) && !read_first.contains(&pointer)).then_some(())?;
                stored.insert(pointer, value);
            }
            (kind, _) if kind.is_terminator() || cross_lane.includes(module, &body[id]) => {}
            _ => leaves_nothing(module, effects, &body[id]).then_some(())?,
        }
    }

    // Its wave ops must serve only to choose the lanes that leave.
    let mut unused: FxHashSet<InstId> = insts().collect();
    let mut pending: Vec<_> = this.blocks.iter().filter_map(|&at| body.terminator(at)).collect();
    while let Some(id) = pending.pop() {
        if unused.remove(&id) {
            let inputs = body[id].operands.iter().chain(sources.get(&id));
            pending.extend(inputs.copied().filter_map(Value::as_inst));
        }
    }
    let mut waves = insts().filter(|&id| cross_lane.includes(module, &body[id])).peekable();
    (waves.peek().is_some() && waves.all(|id| !unused.contains(&id))).then_some(work)
}

/// An intrinsic may come without the attributes that would say so.
fn leaves_nothing(module: &Module, effects: &Effects, inst: &Inst) -> bool {
    let name = module.callee_name(inst);
    let computes =
        name.starts_with("llvm.") && !name.contains(".resource.") && inst.ty != TypeId::VOID;
    computes
        || name.starts_with("llvm.lifetime.")
        || effects.of(module, inst).intersects(Traits::REMOVABLE | Traits::DEBUG)
}
