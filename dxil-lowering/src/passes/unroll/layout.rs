//! Keeps the order of the blocks around a loop until it is unrolled, for [`super::braces`] to read.

use super::hints::Hint;
use super::region::Region;
use crate::ir::{Arena, BlockId, Body, Cfg, Module};
use crate::passes::blocks::terminator;
use crate::passes::loops::Loops;

/// Numbers the stretches of blocks that lie between the ends of loops that ask to be unrolled.
pub(in crate::passes) fn stretches(module: &Module, body: &Body) -> Arena<BlockId, u32> {
    let (mut stretches, mut ended) = (body.blocks.table(0), 0);
    for &block in &body.blocks.order {
        stretches[block] = ended;
        ended += u32::from(Hint::of(module, terminator(body, block)).asks_to_unroll());
    }
    stretches
}

/// Moves the blocks that have been added since `loops` was made to the end of their loop, unless
/// their region has a place for them.
pub(super) fn place_new_blocks(body: &mut Body, cfg: &Cfg, loops: &Loops, regions: &[Region]) {
    let (mut ends, mut places) = (body.blocks.table(0), body.blocks.table(None));
    for region in regions {
        let end = loops.end(region.plan.id);
        for &block in &region.plan.blocks {
            (ends[block], places[block]) = (end, region.place(loops, block));
        }
    }
    for &block in cfg.reverse_post_order.iter().filter(|&&at| loops.layout.get(at).is_none()) {
        let sources = cfg.predecessors[block].iter();
        ends[block] = sources.map(|&source| ends[source]).fold(ends[block], usize::max);
    }
    body.blocks.order.sort_by_key(|&block| match loops.layout.get(block) {
        Some(&position) => (position, 1),
        None => places[block].unwrap_or((ends[block], 2)),
    });
}
