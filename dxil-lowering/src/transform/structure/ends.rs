//! Gives a function one end, which all its blocks can reach.

use std::sync::Arc;

use crate::ir::{BlockId, Body, Cfg, Editor, Inst, Kind, Module, Symbol, TypeId, Value};
use crate::transform::blocks::{jump, prune, terminator, terminator_mut};

/// Also prunes `body`, and gives its graph.
pub(super) fn unite(module: &mut Module, body: &mut Body) -> Arc<Cfg> {
    retarget_defaults(body);
    let cfg = prune(body);
    let has_new_exits = add_exits(module, body, &cfg);
    if merge_returns(module, body) || has_new_exits { prune(body) } else { cfg }
}

/// Makes a `ret` in the work of a loop's exit into an exit like any other.
pub(in crate::transform) fn move_return_out(body: &mut Body, block: BlockId) {
    if is_end(body, block) {
        let outside = body.add_block(Symbol::EMPTY);
        let end = std::mem::replace(terminator_mut(body, block), jump(outside));
        body.append(outside, end);
    }
}

fn is_end(body: &Body, block: BlockId) -> bool {
    body.successors(block).next().is_none()
}

/// A switch that goes to `unreachable` by default takes its last case instead.
fn retarget_defaults(body: &mut Body) {
    let is_dead_end =
        |body: &Body, block: BlockId| body[body.blocks[block].insts[0]].kind == Kind::Unreachable;
    for block in body.blocks.order.clone() {
        let Some(id) = body.terminator(block).filter(|&id| body[id].kind == Kind::Switch) else {
            continue;
        };
        if let [_, default, .., _, last] = body[id].operands[..]
            && let Some(default) = default.as_block()
            && is_dead_end(body, default)
        {
            let operands = &mut body[id].operands;
            operands[1] = last;
            operands.truncate(operands.len() - 2);
        }
    }
}

/// DXIL refuses a loop without an exit, even where no thread enters it, so each gets one that is
/// never taken. Says whether any did. A function that can never end is left to the validator.
fn add_exits(module: &mut Module, body: &mut Body, cfg: &Cfg) -> bool {
    let can_end = cfg.can_end(body, None);
    if !can_end[body.entry()] {
        return false;
    }

    let before = body.blocks.order.len();
    let mut passed = body.blocks.table(false);
    for &block in cfg.reverse_post_order.iter().filter(|&&block| !can_end[block]) {
        passed[block] = true;
        if !body.successors(block).any(|next| passed[next]) {
            continue;
        }
        let [back, exit] = [(); 2].map(|()| body.add_block(Symbol::EMPTY));
        let branch = body.blocks[block].insts.pop();
        body.blocks[back].insts.extend(branch);
        body.move_edges(block, back);

        let mut editor = Editor::new(module, body, block);
        let always = editor.int(TypeId::I1, true);
        editor.branch(always, back, exit);
        editor.block = exit;
        editor.emit(Kind::Unreachable, TypeId::VOID, &[]);
    }
    body.blocks.order.len() > before
}

/// Says whether there were several ends. DXIL has no `unreachable`, so that is a return too.
fn merge_returns(module: &mut Module, body: &mut Body) -> bool {
    let ends: Vec<_> = body.blocks.order.iter().copied().filter(|&at| is_end(body, at)).collect();
    let [_, .., last] = ends[..] else { return false };

    let returns = || ends.iter().map(|&end| terminator(body, end));
    let ret = returns().rfind(|end| end.kind == Kind::Ret).unwrap_or(terminator(body, last));
    let mut ret = ret.clone();
    let exit = body.add_block(module.symbol("return"));

    let mut is_skipped = body.blocks.table(false);
    if let Some(result) = ret.operands.first_mut() {
        let ty = module.type_of(body, *result);
        let zero = Value::from(module.zero(ty));
        let input = |&end: &BlockId| {
            [terminator(body, end).operands.first().copied().unwrap_or(zero), end.into()]
        };
        let operands = ends.iter().flat_map(input).collect();
        *result = body.append(exit, Inst { operands, ..Inst::new(Kind::Phi, ty, &[]) }).into();
    } else {
        // Each would be one more place that a loop can leave for.
        ends.iter().for_each(|&end| is_skipped[end] = body.blocks[end].insts.len() == 1);
    }
    body.append(exit, ret);

    for block in body.blocks.order.clone() {
        let was_end = block != exit && is_end(body, block);
        let branch = terminator_mut(body, block);
        if was_end {
            *branch = Inst { origin: branch.origin, ..jump(exit) };
        }
        for operand in &mut branch.operands {
            if operand.as_block().is_some_and(|target| is_skipped[target]) {
                *operand = exit.into();
            }
        }
    }
    true
}
