//! How the blocks are to nest: the dominator tree, with each loop as one node to what follows it.

use crate::ir::{Adjacency, Arena, BlockId, Body, LoopId, Loops};

pub(super) struct Tree<'a> {
    pub loops: &'a Loops,
    /// The first block of each part that is to be structured.
    pub roots: Vec<BlockId>,
    /// For each block, those that it immediately dominates and that leave none of its loops.
    pub inside: Adjacency,
    /// For each header, the blocks whose immediate dominator is in its loop, and that leave no outer one.
    pub after: Adjacency,
    /// The loops that are in a part, as the innermost of each block and the next around each loop.
    innermost: Arena<BlockId, Option<LoopId>>,
    outer: Arena<LoopId, Option<LoopId>>,
    /// For each block that is `inside` another, that one, if nothing else leads there.
    pub arm_of: Arena<BlockId, Option<BlockId>>,
}

/// For each block of a part, its root.
type Parts = Arena<BlockId, Option<BlockId>>;

impl<'a> Tree<'a> {
    /// A whole function is one part. In an edited one, each piece of new code is.
    pub fn of_new_code(body: &Body, loops: &'a Loops) -> Self {
        let is_new = |&block: &BlockId| {
            let goes_on = |end| body.is_in_scope(end) && body[end].successors().next().is_some();
            body.settled == 0 || body.terminator(block).is_some_and(goes_on)
        };

        let mut parts: Parts = body.blocks.table(None);
        for &block in loops.dominators.preorder.iter().filter(|block| is_new(block)) {
            let above = loops.dominators.parent[block].and_then(|above| parts[above]);
            let is_alike = |source: &BlockId| match loops.dominators.dominates(block, *source) {
                true => is_new(source),
                false => parts[*source] == above,
            };
            let goes_on = loops.cfg.predecessors[block].iter().all(is_alike);
            parts[block] = above.filter(|_| goes_on).or(Some(block));
        }
        Self::new(loops, &parts, |_| None)
    }

    /// Each part is the loop at a header, with some more blocks and all on the way to those.
    pub fn of_extents<'b>(
        body: &Body,
        loops: &'a Loops,
        extents: impl Iterator<Item = (BlockId, &'b [BlockId])>,
    ) -> Self {
        let mut parts: Parts = body.blocks.table(None);
        for (header, blocks) in extents {
            parts[header] = Some(header);
            let mut pending = blocks.to_vec();
            while let Some(block) = pending.pop() {
                if parts[block].replace(header).is_none() {
                    pending.extend(&loops.cfg.predecessors[block]);
                }
            }
        }
        Self::new(loops, &parts, |root| loops.headed_by(root))
    }

    /// `whole` gives the loop that all of the part at a root is to be in.
    fn new(loops: &'a Loops, parts: &Parts, whole: impl Fn(BlockId) -> Option<LoopId>) -> Self {
        let mut is_within = loops.all.table(false);
        let mut outer = loops.all.table(None);
        for (id, this) in loops.all.iter() {
            let Some(root) = parts[this.header] else { continue };
            is_within[id] = this.blocks.iter().all(|&block| parts[block] == Some(root));
            let parent = this.parent.filter(|&parent| is_within[parent]);
            outer[id] = parent.or(whole(root)).filter(|_| root != this.header);
        }

        let mut tree = Self {
            loops,
            roots: Vec::new(),
            inside: Adjacency::new(0, [].into_iter()),
            after: Adjacency::new(0, [].into_iter()),
            innermost: parts.table(None),
            outer,
            arm_of: parts.table(None),
        };
        let mut inside = Vec::with_capacity(parts.len());
        let mut after = Vec::new();
        for &block in &loops.dominators.preorder {
            let Some(root) = parts[block] else { continue };
            let natural = loops.around(block).next().filter(|&id| is_within[id]);
            tree.innermost[block] = natural.or(whole(root));

            let Some(above) = loops.dominators.parent[block].filter(|_| block != root) else {
                tree.roots.push(block);
                continue;
            };
            if let Some(left) = tree.left(above, block).last() {
                after.push((loops.all[left].header, block));
                continue;
            }
            let is_above =
                |&source: &BlockId| source == above || loops.dominators.dominates(block, source);
            let is_arm = loops.cfg.predecessors[block].iter().all(is_above);
            tree.arm_of[block] = is_arm.then_some(above);
            inside.push((above, block));
        }
        tree.inside = Adjacency::new(parts.len(), inside.iter().copied());
        tree.after = Adjacency::new(parts.len(), after.iter().copied());
        tree
    }

    /// The loops that hold `block`, from the innermost outwards.
    pub fn around(&self, block: BlockId) -> impl Iterator<Item = LoopId> {
        std::iter::successors(self.innermost.get(block).copied().flatten(), |&id| self.outer[id])
    }

    pub fn headed_by(&self, header: BlockId) -> Option<LoopId> {
        self.innermost[header].filter(|&id| self.loops.all[id].header == header)
    }

    /// The loops that hold `above` and not `block`, which it immediately dominates.
    pub fn left(&self, above: BlockId, block: BlockId) -> impl Iterator<Item = LoopId> {
        let level = self.headed_by(block).map_or(self.innermost[block], |id| self.outer[id]);
        self.around(above).take_while(move |&id| Some(id) != level)
    }
}
