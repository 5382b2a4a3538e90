//! Edits of the control-flow graph that several passes need.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::ir::{
    Arena, BlockId, Body, Cfg, Editor, Inst, InstId, Kind, LOOP_HINTS, Loops, MetadataId, Module,
    Operands, Replacements, Symbol, TypeId, Value,
};
use crate::limits;

pub(super) fn jump(to: BlockId) -> Inst {
    Inst::new(Kind::Br, TypeId::VOID, &[to.into()])
}

/// Where `inst` goes, if it is an unconditional branch.
pub(super) fn jump_target(inst: &Inst) -> Option<BlockId> {
    inst.operands.first().filter(|_| inst.kind == Kind::Br)?.as_block()
}

pub(super) fn terminator(body: &Body, block: BlockId) -> &Inst {
    &body[body.terminator(block).expect("a block ends in a terminator")]
}

pub(super) fn terminator_mut(body: &mut Body, block: BlockId) -> &mut Inst {
    let id = body.terminator(block).expect("a block ends in a terminator");
    &mut body[id]
}

/// Adds `inst` as late in `block` as it can stand.
pub(super) fn insert_last(body: &mut Body, block: BlockId, inst: Inst) -> Value {
    let position = body.blocks[block].insts.len() - usize::from(body.terminator(block).is_some());
    let id = body.insts.push(inst);
    body.blocks[block].insts.insert(position, id);
    id.into()
}

/// Has `emit` add instructions at the end of `block`, with the origin of its terminator.
pub(super) fn before_terminator<T>(
    module: &mut Module,
    body: &mut Body,
    block: BlockId,
    emit: impl FnOnce(&mut Editor) -> T,
) -> T {
    let origin = terminator(body, block).origin;
    let last = body.blocks[block].insts.pop();
    let result = emit(&mut Editor { origin, ..Editor::new(module, body, block) });
    body.blocks[block].insts.extend(last);
    result
}

/// A new block for the edges from `sources` to `block`, with a phi for each of its phis. Leading those
/// edges there is up to the caller, which can do that for many blocks in one pass over a switch.
pub(super) fn split_predecessors(
    body: &mut Body,
    block: BlockId,
    sources: &[BlockId],
    name: Symbol,
) -> BlockId {
    let new = body.add_block(name);
    let moved = sources.iter().copied().collect::<FxHashSet<_>>();
    for phi in body.phis(block).to_vec() {
        let inputs = |body: &Body, of_new: bool| -> Operands {
            let inputs = body[phi].incoming().filter(|(_, from)| moved.contains(from) == of_new);
            inputs.flat_map(|(value, from)| [value, from.into()]).collect()
        };
        let merged = body.append(new, Inst { operands: inputs(body, true), ..body[phi].clone() });
        body[phi].operands = inputs(body, false);
        body[phi].operands.extend([Value::from(merged), new.into()]);
    }
    let origin = sources.last().map(|&source| terminator(body, source).origin).unwrap_or_default();
    body.append(new, Inst { origin, ..jump(block) });
    new
}

/// New targets for edges. They are given all at once, so that a switch is gone through only once.
#[derive(Default)]
pub(super) struct Redirections(Vec<Redirection>);

struct Redirection {
    source: BlockId,
    old: BlockId,
    new: BlockId,
}

impl Redirections {
    pub fn insert(&mut self, source: BlockId, old: BlockId, new: BlockId) {
        self.0.push(Redirection { source, old, new });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of two for one edge, the later counts.
    pub fn apply(&mut self, body: &mut Body) {
        self.0.sort_by_key(|edge| (edge.source, edge.old));
        for edges in self.0.chunk_by(|one, next| one.source == next.source) {
            for operand in &mut terminator_mut(body, edges[0].source).operands {
                let Some(old) = operand.as_block() else { continue };
                let last = edges[..edges.partition_point(|edge| edge.old <= old)].last();
                if let Some(edge) = last.filter(|edge| edge.old == old) {
                    *operand = edge.new.into();
                }
            }
        }
    }
}

/// Takes a loop's hints from the branch of `latch`.
pub(super) fn take_hints(
    module: &mut Module,
    body: &mut Body,
    latch: BlockId,
) -> Option<MetadataId> {
    let branch = terminator_mut(body, latch);
    let hints = module.attachment(branch, LOOP_HINTS)?;
    let kind = module.symbol(LOOP_HINTS);
    branch.extras.as_mut()?.attachments.retain(|(other, _)| *other != kind);
    Some(hints)
}

/// Removes the unreachable blocks, and the inputs of phis whose edges are gone.
pub(crate) fn prune(body: &mut Body) -> Arc<Cfg> {
    let mut cfg = body.cfg();
    if cfg.reverse_post_order.len() < body.blocks.order.len() {
        body.blocks.retain(|block, _| cfg.is_reachable(block));
        cfg = body.cfg();
    }
    // A phi has too many inputs only after an edge has gone.
    if std::mem::replace(&mut body.latest_cfg.is_pruned, true) {
        let fits =
            |block, &phi: &InstId| body[phi].operands.len() <= 2 * cfg.predecessors[block].len();
        debug_assert!(
            body.blocks
                .order
                .iter()
                .all(|&block| body.phis(block).iter().all(|phi| fits(block, phi)))
        );
        return cfg;
    }
    let mut edges = Arena::<BlockId, u32>::default();
    for &block in &cfg.reverse_post_order {
        let sources = &cfg.predecessors[block];
        for position in 0..body.blocks[block].insts.len() {
            let phi = body.blocks[block].insts[position];
            if !matches!(body[phi].kind, Kind::Phi) || body[phi].operands.len() == 2 * sources.len()
            {
                break;
            }
            sources.iter().for_each(|&source| *edges.slot(source) += 1);
            let mut claim =
                |source| edges.slot(source).checked_sub(1).map(|left| edges[source] = left);
            let kept = body[phi].incoming().filter(|&(_, source)| claim(source).is_some());
            let operands = kept.flat_map(|(value, source)| [value, source.into()]).collect();
            body[phi].operands = operands;
        }
    }
    cfg
}

/// Prunes `body`, and finds its loops.
pub(super) fn find_loops(module: &Module, body: &mut Body) -> Result<Loops> {
    let cfg = prune(body);
    Loops::new(module, body, cfg)
}

/// Tells all phis at once which blocks have taken over the edges of others.
pub(super) fn rename_sources(body: &mut Body, heirs: &Arena<BlockId, Option<BlockId>>) {
    for position in 0..body.blocks.order.len() {
        body.rename_sources(body.blocks.order[position], heirs);
    }
}

/// Appends each block to its only predecessor, if that goes nowhere else. Says whether any did.
pub(super) fn merge_straight_lines(body: &mut Body, cfg: &Cfg) -> bool {
    let mut heirs = body.blocks.table(None);
    let mut replacements = Replacements::default();
    for &block in &cfg.reverse_post_order {
        while heirs[block].is_none()
            && let Some(next) = jump_target(terminator(body, block))
            && cfg.predecessors[next].len() == 1
        {
            let phis = body.phis(next).len();
            let insts = std::mem::take(&mut body.blocks[next].insts);
            insts[..phis].iter().for_each(|&phi| replacements.insert(phi, body[phi].operands[0]));
            body.blocks[block].insts.pop();
            body.blocks[block].insts.extend(&insts[phis..]);
            heirs[next] = Some(block);
        }
    }
    let changed = remove_inherited(body, &heirs);
    replacements.apply(body);
    changed
}

/// Lets branches skip blocks that only jump on. Says whether any did.
///
/// An empty block with several predecessors stays, as lanes meet again there.
pub(super) fn bypass_empty_blocks(body: &mut Body, cfg: &Cfg) -> bool {
    let mut heirs = body.blocks.table(None);
    for &block in &cfg.reverse_post_order {
        let (&[source], &[only]) = (&cfg.predecessors[block], &body.blocks[block].insts[..]) else {
            continue;
        };
        let Some(target) = jump_target(&body[only]) else { continue };
        let branch = terminator(body, source);
        // A loop's hints belong to an edge, and a phi has one value for each predecessor.
        let plain = branch.attachments().is_empty() && body[only].attachments().is_empty();
        let distinct =
            || body.phis(target).is_empty() || branch.successors().all(|to| to != target);
        let is_short = branch.operands.len() <= limits::NESTING;
        let suits = branch.kind == Kind::Br || (is_short && body.phis(target).is_empty());
        if suits && heirs[source].is_none() && plain && distinct() {
            terminator_mut(body, source).replace_operand(block.into(), target.into());
            heirs[block] = Some(source);
        }
    }
    remove_inherited(body, &heirs)
}

fn remove_inherited(body: &mut Body, heirs: &Arena<BlockId, Option<BlockId>>) -> bool {
    let before = body.blocks.order.len();
    body.blocks.retain(|block, _| heirs[block].is_none());
    let changed = body.blocks.order.len() < before;
    if changed {
        rename_sources(body, heirs);
    }
    changed
}
