//! The one budget for all that passes add to a module.
//!
//! Arenas only grow, so their lengths tell what has been added, whether or not it is still in use.

use super::{BlockId, Body, InstId, Module};
use crate::error::{Error, Result};
use crate::limits;

/// What things take from the budget, roughly by the time and memory that each costs a compile.
pub(crate) struct Cost;

impl Cost {
    pub const OPERAND: usize = 1;
    pub const PHI_INPUT: usize = 4;
    pub const INSTRUCTION: usize = 8;
    pub const BLOCK: usize = 32;
}

#[derive(Clone, Default)]
pub(super) struct Budget {
    /// In instructions.
    total: usize,
    /// What is left, plus the cost of the body that is being edited.
    ceiling: isize,
}

impl Budget {
    /// From now on, what `body` gains is charged.
    pub fn open(&mut self, body: &Body) {
        self.ceiling += body.cost() as isize;
    }

    pub fn close(&mut self, body: &Body) {
        self.ceiling -= body.cost() as isize;
    }

    /// Not while a body is being edited.
    pub fn is_overdrawn(&self) -> bool {
        self.ceiling < 0
    }
}

impl Body {
    /// What a copy of `block` costs.
    pub fn block_cost(&self, block: BlockId) -> usize {
        let cost = |&id: &InstId| Cost::INSTRUCTION.max(self[id].operands.len() * Cost::OPERAND);
        Cost::BLOCK + self.blocks[block].insts.iter().map(cost).sum::<usize>()
    }

    #[inline]
    fn cost(&self) -> usize {
        self.insts.len() * Cost::INSTRUCTION + self.blocks.arena.len() * Cost::BLOCK
    }
}

impl Module {
    /// Starts a job with a budget that suits the module as it is now.
    pub(crate) fn grant_budget(&mut self) {
        let size: usize = self.bodies().map(|(_, body)| body.insts.len()).sum();
        let total = (limits::GROWTH + limits::GROWTH_FACTOR * size).min(limits::MOST_GROWTH);
        self.budget = Budget { total, ceiling: (total * Cost::INSTRUCTION) as isize };
    }

    /// What may still be added, where `body` is being edited. Outside an edit, any empty one will do.
    pub(crate) fn room(&self, body: &Body) -> usize {
        (self.budget.ceiling - body.cost() as isize).max(0) as usize
    }

    #[inline]
    pub(crate) fn check_budget(&self, body: &Body) -> Result<()> {
        if body.cost() as isize > self.budget.ceiling { Err(self.over_budget()) } else { Ok(()) }
    }

    /// Charges for what no arena shows, and checks the budget.
    #[inline]
    pub(crate) fn spend(&mut self, body: &Body, cost: usize) -> Result<()> {
        self.budget.ceiling -= cost as isize;
        self.check_budget(body)
    }

    pub(crate) fn budget_message(&self) -> String {
        format!("the module would grow past its budget of {} instructions", self.budget.total)
    }

    #[cold]
    pub(crate) fn over_budget(&self) -> Error {
        Error::new(self.budget_message())
            .help("inlining, unrolling and splitting all add to it; keep repeated work in loops")
    }
}
