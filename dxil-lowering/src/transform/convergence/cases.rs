//! Keeps together the lanes that reach one arm of a switch by different values.
//!
//! Vulkan lets a driver run an arm once for each value, and NVIDIA's does. So a switch that has a wave
//! op in such an arm chooses by the number of the arm instead.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::cross_lane::CrossLane;
use crate::error::Result;
use crate::ir::{Arena, BlockId, Body, Cfg, InstId, IntPredicate, Kind, Module, Operands, Value};
use crate::options::Options;
use crate::transform::blocks::{before_terminator, prune};

/// The code nests. No pass that folds may follow.
pub(crate) fn number_arms(module: &mut Module, options: &Options) -> Result<()> {
    let mut cross_lane = None;
    module.edit_bodies(|module, _, body| {
        if !body.blocks.order.iter().any(|&block| switch_of(body, block).is_some()) {
            return Ok(());
        }
        let cross_lane = cross_lane.get_or_insert_with(|| CrossLane::new(module, options));
        let cfg = prune(body);
        let has_waves = wave_ops_below(module, body, &cfg, cross_lane);
        let values = values_of_arms(body, &cfg);

        for &block in &cfg.reverse_post_order {
            let Some(switch) = switch_of(body, block) else { continue };
            let default = body[switch].successors().next();
            let is_shared = |arm| values[arm] > 1 || (values[arm] == 1 && Some(arm) == default);
            let is_at_risk = |arm| has_waves[arm] && is_shared(arm);
            if body[switch].successors().any(is_at_risk) {
                body[switch].operands = by_arm(module, body, block, switch);
            }
        }
        prune(body);
        Ok(())
    })
}

fn switch_of(body: &Body, block: BlockId) -> Option<InstId> {
    body.terminator(block).filter(|&id| body[id].kind == Kind::Switch && body.is_in_scope(id))
}

/// For each block, how many edges enter it from just one other.
/// It is zero where arms meet again, as their lanes do too.
fn values_of_arms(body: &Body, cfg: &Cfg) -> Arena<BlockId, usize> {
    let dominators = cfg.dominators();
    let mut values = body.blocks.table(0);
    for &arm in &cfg.reverse_post_order {
        let entries = cfg.predecessors[arm].iter().filter(|&&it| !dominators.dominates(arm, it));
        if entries.clone().all(|&it| Some(it) == dominators.parent[arm]) {
            values[arm] = entries.count();
        }
    }
    values
}

/// For each block, whether it or one that it dominates has a wave op.
fn wave_ops_below(
    module: &Module,
    body: &Body,
    cfg: &Cfg,
    cross_lane: &CrossLane,
) -> Arena<BlockId, bool> {
    let dominators = cfg.dominators();
    let mut has_waves = body.blocks.table(false);
    for &block in dominators.preorder.iter().rev() {
        let mut insts = body.blocks[block].insts.iter();
        has_waves[block] |= insts.any(|&id| cross_lane.includes(module, &body[id]));
        if let Some(parent) = dominators.parent[block] {
            has_waves[parent] |= has_waves[block];
        }
    }
    has_waves
}

/// The operands of a switch that has one value for each arm, and zero for the default.
fn by_arm(module: &mut Module, body: &mut Body, block: BlockId, switch: InstId) -> Operands {
    let old = body[switch].operands.clone();
    let (value, default) = (old[0], old[1]);
    before_terminator(module, body, block, |editor| {
        let mut arms = IndexSet::<Value, FxBuildHasher>::from_iter([default]);
        let mut number = editor.i32(0);
        for &[case, arm] in old[2..].as_chunks().0.iter().filter(|[_, arm]| *arm != default) {
            let own = editor.i32(arms.insert_full(arm).0 as u32);
            let is_this = editor.icmp(IntPredicate::Eq, value, case);
            number = editor.select(is_this, own, number);
        }

        let mut operands = Operands::from_slice(&[number, default]);
        for (arm, own) in arms.into_iter().zip(0u32..).skip(1) {
            operands.extend([editor.i32(own), arm]);
        }
        operands
    })
}
