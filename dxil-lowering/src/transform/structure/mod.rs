//! Makes control flow nest, which drivers need and DXIL does not ask for.
//!
//! Afterwards the arms of a branch meet in one block and nowhere before it. A loop has one latch, and
//! all its exits lead to one block, from branches that every trip passes. No code is copied, and no
//! block joins or leaves a natural loop unasked, so each wave op keeps its lanes.

mod detours;
mod ends;
mod irreducible;
mod many_exits;
mod tree;
mod walk;

use super::blocks::{find_loops, prune};
use super::convergence::{has_tokens, obey_tokens};
use super::effects::Effects;
use super::slots::{Slots, spill};
use crate::error::Result;
use crate::ir::{BlockId, Body, Dominators, LoopId, Loops, Module};
use crate::options::Options;
use detours::{Branches, Router};
pub(super) use ends::move_return_out;
use tree::Tree;

/// A loop, and the blocks outside its cycle that go with it. Only the loop and they lead to these.
pub(super) struct Extent {
    pub id: LoopId,
    /// The loop's own come first.
    pub blocks: Vec<BlockId>,
}

/// Structures all code that is in scope. No pass that threads jumps may follow.
pub(crate) fn structurize(module: &mut Module, options: &Options) -> Result<()> {
    if has_tokens(module) {
        obey_tokens(module, options)?;
    }

    let effects = Effects::new(module, options);
    module.edit_bodies(|module, _, body| {
        let mut ends = body.blocks.order.iter().filter_map(|&block| body.terminator(block));
        if !ends.any(|end| body.is_in_scope(end) && body[end].successors().next().is_some()) {
            return Ok(());
        }

        let cfg = if body.settled == 0 { ends::unite(module, body) } else { prune(body) };
        let loops = Loops::new(module, body, cfg)?;
        let loops = irreducible::give_headers(module, body, &effects, loops, |_| true)?;
        let tree = Tree::of_new_code(body, &loops);
        if nest(module, body, &effects, &tree, Branches::MayGo)? {
            body.blocks.order = find_loops(module, body)?.nested_order();
        }
        Ok(())
    })
}

/// Makes each extent a natural loop that nests, with the header that it had. All branches stay, and
/// so does the order of their targets. The extents share no block.
pub(super) fn structurize_loops(
    module: &mut Module,
    body: &mut Body,
    effects: &Effects,
    loops: &Loops,
    extents: &[Extent],
) -> Result<()> {
    let mut is_inside = body.blocks.table(false);
    for &block in extents.iter().flat_map(|extent| &extent.blocks) {
        is_inside[block] = true;
        move_return_out(body, block);
    }

    let fresh = find_loops(module, body)?;
    let is_wanted = |block| is_inside.get(block) == Some(&true);
    let fresh = irreducible::give_headers(module, body, effects, fresh, is_wanted)?;
    let extents = extents.iter().map(|it| (loops.all[it.id].header, &it.blocks[..]));
    let tree = Tree::of_extents(body, &fresh, extents);
    nest(module, body, effects, &tree, Branches::Stay).map(drop)
}

/// Says whether anything had to change.
fn nest(
    module: &mut Module,
    body: &mut Body,
    effects: &Effects,
    tree: &Tree,
    branches: Branches,
) -> Result<bool> {
    many_exits::add_phis(module, body, tree);

    let mut router = Router::new(module, body, &tree.loops.dominators, branches);
    walk::nest(tree, &mut router)?;
    if !router.finish() {
        return Ok(false);
    }

    // What follows an exit used to be dominated by it, and now follows all exits of the loop.
    let dominators = Dominators::new(&prune(body));
    let mut slots = Slots::new(effects);
    let headers = |home| tree.around(home).map(|id| tree.loops.all[id].header).collect();
    spill(module, body, &mut slots, headers, |home, user| dominators.dominates(home, user));
    slots.promote(module, body)?;
    Ok(true)
}
