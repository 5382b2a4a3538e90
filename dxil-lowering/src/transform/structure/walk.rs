//! Goes through the tree in the order in which a structured source would have the blocks.
//!
//! A block's arms come first. Then come its joins, the blocks that several of its arms lead to.
//! Edges that have not met their target yet are open. If all open edges of a block lead to its next
//! join, nothing need change. Otherwise they meet in a guard, which lets some lanes skip the join.
//!
//! The spine of a loop is the blocks that every trip passes. Only there do lanes leave the loop.

use super::detours::{Edge, Router};
use super::tree::Tree;
use crate::error::Result;
use crate::ir::{BlockId, LoopId};

pub(super) fn nest(tree: &Tree, router: &mut Router) -> Result<()> {
    let mut walk = Walk {
        tree,
        router,
        steps: Vec::new(),
        open: Vec::new(),
        constructs: Vec::new(),
        exits: Vec::new(),
    };
    tree.roots.iter().try_for_each(|&root| walk.part(root))
}

enum Step {
    /// With the loop whose spine the block is in.
    Enter(BlockId, Option<LoopId>),
    Join(BlockId),
    /// The edges that do not lead to this block of the spine leave the loop.
    Pass(BlockId),
    CloseLoop(BlockId),
    Close,
}

/// A block or a loop whose joins are being placed.
struct Construct {
    /// Where its open edges start.
    start: usize,
    /// One more of them, by which lanes have skipped the latest join.
    skip: Option<Edge>,
}

struct Walk<'a, 'b> {
    tree: &'a Tree<'a>,
    router: &'a mut Router<'b>,
    /// The next is last.
    steps: Vec<Step>,
    open: Vec<Edge>,
    constructs: Vec<Construct>,
    /// The edges out of each loop that is being walked.
    exits: Vec<Vec<Edge>>,
}

impl Walk<'_, '_> {
    fn part(&mut self, root: BlockId) -> Result<()> {
        self.constructs.push(Construct { start: 0, skip: None });
        self.steps.push(Step::Enter(root, None));
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Enter(block, spine) => self.enter(block, spine),
                Step::Join(target) => self.join(target)?,
                Step::Pass(target) => self.pass(target, false)?,
                Step::CloseLoop(header) => self.close_loop(header)?,
                Step::Close => self.open.extend(self.constructs.pop().and_then(|it| it.skip)),
            }
        }

        // What is still open leads out of the part.
        while let Some(edge) = self.constructs[0].skip.as_ref().or(self.open.last()) {
            self.join(edge.some_target())?;
        }
        self.constructs.clear();
        Ok(())
    }

    fn enter(&mut self, block: BlockId, mut spine: Option<LoopId>) {
        let tree = self.tree;
        if let Some(id) = tree.headed_by(block) {
            self.begin(&tree.after[block], spine);
            self.steps.push(Step::CloseLoop(block));
            self.exits.push(Vec::new());
            spine = Some(id);
        }

        let onward = self.begin(&tree.inside[block], spine);
        let is_arm = |target| tree.arm_of[target] == Some(block) && Some(target) != onward;
        self.router.open_edges(block, |target| !is_arm(target), &mut self.open);
    }

    /// Plans the steps of a construct. Gives the one of its `children` with which the spine goes on.
    fn begin(&mut self, children: &[BlockId], spine: Option<LoopId>) -> Option<BlockId> {
        let tree = self.tree;
        self.constructs.push(Construct { start: self.open.len(), skip: None });
        self.steps.push(Step::Close);

        // A join that comes later may be reached from it, as the work of `if (a || b) break` is.
        let always_runs = |child| spine.is_some_and(|id| tree.loops.always_passes(id, child));
        let is_join = |child: BlockId| tree.arm_of[child].is_none();
        let last = children.iter().copied().rfind(|&child| always_runs(child) || is_join(child));
        let onward = last.filter(|&last| always_runs(last));
        if let Some(onward) = onward {
            self.steps.extend([Step::Enter(onward, spine), Step::Pass(onward)]);
        }

        let others = children.iter().copied().rev().filter(|&child| Some(child) != onward);
        for join in others.clone().filter(|&child| is_join(child)) {
            self.steps.extend([Step::Enter(join, None), Step::Join(join)]);
        }
        self.steps.extend(others.filter(|&child| !is_join(child)).map(|it| Step::Enter(it, None)));
        onward
    }

    fn join(&mut self, target: BlockId) -> Result<()> {
        let construct = self.constructs.last_mut().expect("a join is in a construct");

        // If only the lanes that skipped the last join come here, this is its `else`.
        let is_else = construct.skip.as_ref().is_some_and(|it| self.router.is_only_way(it, target));
        let start = if is_else { self.open.len() } else { construct.start };
        self.open.extend(construct.skip.take());
        construct.skip = self.router.lead(&mut self.open, start, target)?;
        Ok(())
    }

    fn close_loop(&mut self, header: BlockId) -> Result<()> {
        self.pass(header, true)?;
        let start = self.open.len();
        self.open.extend(self.exits.pop().unwrap_or_default());

        // If a loop's merge block is another's header, dxil-spirv may take the rest for part of the first.
        match self.open.get(start).map(Edge::some_target) {
            Some(next) if self.tree.headed_by(next).is_some() => {
                self.router.ensure_jump(&mut self.open, start, next)
            }
            _ => Ok(()),
        }
    }

    fn pass(&mut self, target: BlockId, is_back_edge: bool) -> Result<()> {
        let construct = self.constructs.last_mut().expect("a spine is in a construct");
        self.open.extend(construct.skip.take());
        if is_back_edge {
            self.router.ensure_jump(&mut self.open, construct.start, target)?;
        }
        let exit = self.router.lead(&mut self.open, construct.start, target)?;
        self.exits.last_mut().expect("a spine is in a loop").extend(exit);
        Ok(())
    }
}
