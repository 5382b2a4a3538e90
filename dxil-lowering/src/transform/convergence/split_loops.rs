//! Makes one loop again of the two that Clang 22 has nested in place of one with a `continue`.
//!
//! Lanes would otherwise wait for one another at the end of the inner loop, and so reach the work of an
//! exit in other trips than the source says. The two are known by the list of hints that they share.

use super::cross_lane::CrossLane;
use crate::error::Result;
use crate::ir::{
    BlockId, Body, Editor, Inst, InstId, Kind, LOOP_HINTS, LoopId, Loops, Module, Symbol, TypeId,
    Value, is_reference,
};
use crate::transform::blocks::{find_loops, jump_target, terminator, terminator_mut};
use crate::transform::effects::{Effects, Traits};

/// Takes the loops of `body`, and gives them as they are afterwards.
pub(super) fn join_split_loops(
    module: &mut Module,
    body: &mut Body,
    mut loops: Loops,
    effects: &Effects,
    cross_lane: &CrossLane,
) -> Result<Loops> {
    // Each round takes a level from every such nest, so the limit on nesting ends them.
    loop {
        let mut is_taken = loops.all.table(false);
        for (inner, this) in loops.all.iter() {
            let Some(outer) = this.parent.filter(|&outer| !is_taken[outer]) else { continue };
            // Clang splits no cycle that has a wave op, but may give an inner latch an outer one's hints.
            let mut insts = loops.all[outer].blocks.iter().flat_map(|&at| &body.blocks[at].insts);
            if were_one(module, body, &loops, effects, outer, inner)
                && !insts.any(|&id| cross_lane.includes(module, &body[id]))
            {
                is_taken[outer] = true;
                is_taken[inner] = true;
                join(module, body, &loops, effects, loops.all[outer].header, inner);
            }
        }
        if loops.all.ids().all(|id| !is_taken[id]) {
            return Ok(loops);
        }
        loops = find_loops(module, body)?;
    }
}

/// The outer header has only what was hoisted from the inner loop, which has no effect if it runs again.
fn were_one(
    module: &Module,
    body: &Body,
    loops: &Loops,
    effects: &Effects,
    outer: LoopId,
    inner: LoopId,
) -> bool {
    let header = loops.all[outer].header;
    let hints = |id: LoopId| {
        let mut branches = loops.all[id].latches.iter().map(|&latch| terminator(body, latch));
        branches.find_map(|branch| module.attachment(branch, LOOP_HINTS))
    };
    let may_repeat = |inst: &Inst| {
        inst.kind.is_terminator()
            || effects.of(module, inst).contains(Traits::LANE_LOCAL)
                && effects.of(module, inst).intersects(Traits::REMOVABLE | Traits::DEBUG)
    };
    jump_target(terminator(body, header)) == Some(loops.all[inner].header)
        && hints(outer).is_some_and(|list| hints(inner) == Some(list))
        && loops.all[inner].latches.iter().all(|&at| body.successors(at).all(|to| to != header))
        && body.blocks[header].insts.iter().all(|&id| may_repeat(&body[id]))
}

/// Leads the back edges of `inner` to `header`, with a flag on which its phis take their next values.
fn join(
    module: &mut Module,
    body: &mut Body,
    loops: &Loops,
    effects: &Effects,
    header: BlockId,
    inner: LoopId,
) {
    let second = loops.all[inner].header;
    let entries = &loops.cfg.predecessors[header];
    let latches = || loops.cfg.predecessors[second].iter().copied().filter(|&at| at != header);
    for phi in body.phis(header).to_vec() {
        body[phi].operands.extend(latches().flat_map(|latch| [phi.into(), latch.into()]));
    }

    let rest = std::mem::take(&mut body.blocks[header].insts);
    let mut editor = Editor::new(module, body, header);
    let [no, yes] = [0, 1].map(|bit| editor.int(TypeId::I1, bit));
    let merge = |editor: &mut Editor, entering: Value, repeating: Value| {
        let inputs =
            entries.iter().map(|&at| (entering, at)).chain(latches().map(|at| (repeating, at)));
        let inputs: Vec<_> = inputs.flat_map(|(value, at)| [value, at.into()]).collect();
        editor.emit(Kind::Phi, editor.type_of(entering), &inputs)
    };
    let goes_on = merge(&mut editor, no, yes);

    for phi in editor.body.phis(second).to_vec() {
        let ty = editor.body[phi].ty;
        let mut first = editor.undef(ty);
        let mut inputs: Vec<_> = entries.iter().flat_map(|&at| [first, at.into()]).collect();
        for (value, source) in editor.body[phi].incoming() {
            match source == header {
                true => first = value,
                false => inputs.extend([value, source.into()]),
            }
        }
        let next = editor.emit(Kind::Phi, ty, &inputs);
        editor.body[phi].kind = Kind::Select;
        editor.body[phi].operands = [goes_on, next, first].into_iter().collect();
    }

    // The inner loop may write to what the header has read, so its trips keep the first value.
    let mut code = Vec::new();
    for id in rest {
        if reads_number(editor.module, editor.body, effects, id) {
            let read = editor.body[id].clone();
            let undef = editor.undef(read.ty);
            let kept = merge(&mut editor, undef, id.into());
            let fresh = editor.body.insts.push(Inst { name: Symbol::EMPTY, ..read.clone() });
            let choice = Inst::new(Kind::Select, read.ty, &[goes_on, kept, fresh.into()]);
            editor.body[id] = Inst { name: read.name, origin: read.origin, ..choice };
            code.push(fresh);
        }
        code.push(id);
    }
    body.blocks[header].insts.extend(code);
    for &latch in &loops.all[inner].latches {
        terminator_mut(body, latch).replace_operand(second.into(), header.into());
    }
}

fn reads_number(module: &Module, body: &Body, effects: &Effects, id: InstId) -> bool {
    let inst = &body[id];
    inst.kind != Kind::Phi
        && inst.ty != TypeId::VOID
        && !is_reference(module, inst.ty)
        && !effects.of(module, inst).contains(Traits::REPEATABLE)
}
