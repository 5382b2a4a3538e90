//! Lets an edge skip a test whose outcome is known on it.
//!
//! Clang leads each `break`, `continue` and `return` through the ends of the scopes that it leaves,
//! with a number that says where to go on. An inlined function's `return true` looks the same.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::duplicate::{duplicate, gather_edges};
use super::{Facts, loops_of};
use crate::error::Result;
use crate::ir::{BlockId, Body, InstId, Kind, Loops, Module, Value};
use crate::limits;
use crate::transform::blocks::terminator;
use crate::transform::effects::is_debug;
use crate::transform::fold::{fold, fold_branch};
use crate::transform::simplify::fold_constants;

/// The most edges to a test, or from it. Each copy costs as much as those do.
const MOST_EDGES: usize = 16;

pub(crate) fn thread_jumps(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    if !body.blocks.order.iter().any(|&block| tested_phi(module, body, block).is_some()) {
        return Ok(false);
    }
    // Flags are what keeps wave ops in their loops, and lanes meet again where one is tested.
    if facts.has_wave_ops(module, body) {
        return Ok(false);
    }

    for round in 0..limits::SIMPLIFY_ROUNDS {
        let pairs = split_known_edges(module, body);
        if pairs.is_empty() {
            return Ok(round > 0);
        }
        duplicate(module, body, facts, &pairs)?;
        fold_constants(module, body, facts.table);
    }
    Ok(true)
}

/// Gives each test a new predecessor for each constant that reaches it.
fn split_known_edges(module: &mut Module, body: &mut Body) -> Vec<(BlockId, BlockId)> {
    let Some(loops) = loops_of(module, body) else { return Vec::new() };
    let mut tests = Vec::new();
    // What one test leads to is judged anew in the next round.
    let mut is_beside_test = body.blocks.table(false);
    for &block in &loops.cfg.reverse_post_order {
        let Some(phi) = tested_phi(module, body, block) else { continue };
        if !is_beside_test[block] && still_nests(module, body, &loops, block, phi) {
            body.successors(block).for_each(|target| is_beside_test[target] = true);
            tests.push((block, phi));
        }
    }

    let mut pairs = Vec::new();
    for (block, phi) in tests {
        let mut edges = IndexMap::<u64, Vec<BlockId>, FxBuildHasher>::default();
        for (value, source) in body[phi].incoming() {
            module.as_int(value).inspect(|&number| edges.entry(number).or_default().push(source));
        }
        pairs.extend(edges.values().map(|sources| (block, gather_edges(body, block, sources))));
    }
    pairs
}

/// Whether each arm of the test can move into one arm of the branches before it. Otherwise the
/// structuriser would bring the flag back.
fn still_nests(
    module: &mut Module,
    body: &Body,
    loops: &Loops,
    block: BlockId,
    phi: InstId,
) -> bool {
    let Loops { cfg, dominators, .. } = loops;
    let is_small = |block: BlockId| cfg.predecessors[block].len() <= MOST_EDGES;
    let sources = &cfg.predecessors[block];
    if !is_small(block)
        || !body.successors(block).all(is_small)
        || sources.iter().any(|&source| dominators.retreats(source, block))
    {
        return false;
    }

    let inputs = body[phi].incoming();
    let edges: Vec<_> = inputs
        .map(|(value, source)| (source, target_for(module, body, block, phi, value)))
        .collect();
    let has_work =
        |&arm: &BlockId| cfg.predecessors[arm].len() == 1 && body.blocks[arm].insts.len() > 1;
    // The tests of `while (a && b)` may each leave, as every trip passes them.
    let is_chain = |last| sources.iter().all(|&source| dominators.dominates(source, last));
    let is_exit = |arm: &BlockId| {
        let mut stay = edges.iter().filter(|&&(_, target)| target != Some(*arm));
        let id = loops.around(block).next();
        id.is_some_and(|id| loops.always_passes(id, block) && !loops.contains(id, *arm))
            && stay.all(|&(source, _)| is_chain(source))
    };
    body.successors(block).filter(|arm| has_work(arm) && !is_exit(arm)).all(|arm| {
        let (own, others): (Vec<_>, Vec<_>) =
            edges.iter().partition(|(_, target)| target.is_none_or(|it| it == arm));
        let Some(&(first, known)) = own.first() else { return true };
        let mut above =
            std::iter::successors(Some(first), |&at| dominators.parent[at]).take(limits::NESTING);
        let Some(top) =
            above.find(|&at| own.iter().all(|&(source, _)| dominators.dominates(at, source)))
        else {
            return false;
        };
        own.iter().all(|&(_, target)| target == known)
            && loops.around(top).next() == loops.around(block).next()
            && (own.len() == 1
                || !others.iter().any(|&(source, _)| dominators.dominates(top, source)))
    })
}

/// Where `block` goes if its `phi` is `value`.
fn target_for(
    module: &mut Module,
    body: &Body,
    block: BlockId,
    phi: InstId,
    mut value: Value,
) -> Option<BlockId> {
    module.as_int(value)?;
    let mut branch = terminator(body, block).clone();
    if branch.operands[0] != phi.into() {
        let mut test = body.definition(branch.operands[0])?.clone();
        test.operands[0] = value;
        value = fold(module, test.kind, test.ty, &test.operands)?;
    }
    branch.operands[0] = value;
    fold_branch(module, branch.kind, &branch.operands)?.as_block()
}

/// The phi of `block` that has a constant input, if the block does nothing but branch on it.
fn tested_phi(module: &Module, body: &Body, block: BlockId) -> Option<InstId> {
    let phis = body.phis(block);
    let branch = terminator(body, block);
    let condition = branch.operands.first()?.as_inst().filter(|_| branch.kind != Kind::Ret)?;
    let insts = &body.blocks[block].insts;
    let mut others = insts[phis.len()..insts.len() - 1].iter();
    others.all(|&id| id == condition || is_debug(module, &body[id])).then_some(())?;

    let phi = match (body[condition].kind, &body[condition].operands[..]) {
        _ if !insts.contains(&condition) => return None,
        (Kind::ICmp(_), &[tested, constant]) => constant.as_const().and(tested.as_inst())?,
        (Kind::Cast(_), &[tested]) => tested.as_inst()?,
        _ => condition,
    };
    let is_plain = phis.contains(&phi)
        && branch.operands.len() <= 2 * MOST_EDGES
        && phis.iter().all(|&phi| module.types.bits(body[phi].ty).is_some());
    (is_plain && body[phi].incoming().any(|(value, _)| module.as_int(value).is_some()))
        .then_some(phi)
}
