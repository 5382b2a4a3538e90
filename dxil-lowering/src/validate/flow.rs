//! Control flow within a function.

use std::cell::{LazyCell, OnceCell};

use super::findings::{Subject, Validator, require};
use crate::ir::{BlockId, Body, Cfg, Dominators, FunctionId};

pub(super) struct Flow<'a> {
    body: &'a Body,
    cfg: Cfg,
    dominators: OnceCell<Dominators>,
}

impl<'a> Flow<'a> {
    pub fn new(body: &'a Body) -> Self {
        Self { body, cfg: Cfg::new(body), dominators: OnceCell::new() }
    }

    pub fn dominators(&self) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::new(&self.cfg))
    }

    /// Whether every path from the entry to an end of the function passes `block`.
    pub fn always_runs(&self, block: BlockId) -> bool {
        !self.cfg.can_end(self.body, Some(block))[self.body.entry()]
    }

    /// The reachable blocks, each followed at once by those that it dominates.
    pub fn dominator_order(&self) -> impl Iterator<Item = BlockId> {
        let mut pending = vec![self.body.entry()];
        std::iter::from_fn(move || {
            pending.pop().inspect(|&block| pending.extend(&self.dominators().children[block]))
        })
    }
}

impl Validator<'_> {
    pub(super) fn loops(&self, function: FunctionId, flow: &Flow) {
        let body = flow.body;
        let can_end = LazyCell::new(|| flow.cfg.can_end(body, None));
        let mut passed = body.blocks.table(false);
        for &block in &flow.cfg.reverse_post_order {
            passed[block] = true;
            let Some(branch) = body.terminator(block).map(|id| &body[id]) else { continue };
            let at = self.at(Subject::Inst(function, branch));
            for header in branch.successors().filter(|&next| passed[next]) {
                require!(at, flow.dominators().dominates(header, block) => Reducible,
                    "closes a loop that has more than one way in");
                require!(at, can_end[header] => DeadLoop, "closes a loop that never ends");
            }
        }
    }
}
