//! DXIL refuses a loop without an exit, even where no thread enters it. An optimiser leaves such loops
//! behind conditions that never hold.

use crate::ir::{Body, Cfg, Editor, Kind, Module, Symbol, TypeId};

/// Gives each of them an exit that is never taken. A function that can never end is left to the validator.
pub(super) fn add_exits(module: &mut Module, body: &mut Body, cfg: &Cfg) {
    let can_end = cfg.can_end(body, None);
    if !can_end[body.entry()] {
        return;
    }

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
}
