//! Folds constants and branches, tidies the blocks, and computes nothing twice.
//!
//! One sweep visits the blocks in the order of the dominator tree and tracks which edges can still
//! be taken, so a constant runs through any length of loop-free code at once.

use std::hash::BuildHasher;

use dxil_ops::Table;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::blocks::{bypass_empty_blocks, merge_straight_lines, prune};
use super::combine::combine;
use super::effects::{Effects, Traits};
use super::fold::{fold_branch, fold_with_calls};
use crate::ir::{
    Arena, BlockId, Body, Cfg, Dominators, Flags, Inst, InstId, Kind, LOOP_HINTS, Module,
    Replacements, TypeId, USUAL_FEW, Value, hinted_header, map_for,
};
use crate::limits;
use crate::options::Options;

/// What this makes unused stays, for [`super::remove_dead_instructions`].
pub(crate) fn simplify(module: &mut Module, options: &Options) {
    let effects = Effects::new(module, options);
    for function in module.functions.order.clone() {
        module.edit_body(function, |module, body| run(module, body, options.table, Some(&effects)));
    }
}

/// Does no more than to propagate constants and tidy the blocks.
pub(super) fn fold_constants(module: &mut Module, body: &mut Body, table: &Table) {
    run(module, body, table, None);
}

fn run(module: &mut Module, body: &mut Body, table: &Table, effects: Option<&Effects>) {
    let mut cfg = prune(body);
    for _ in 0..limits::SIMPLIFY_ROUNDS {
        let mut again = Sweep::new(module, body, &cfg, table).run(effects);
        if again {
            cfg = prune(body);
        }
        if merge_straight_lines(body, &cfg) {
            cfg = Cfg::new(body);
        }
        // A branch may then go to one block either way.
        if bypass_empty_blocks(body, &cfg) {
            cfg = Cfg::new(body);
            again = true;
        }
        if !again {
            break;
        }
    }
}

/// Where control can go from a block.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Unvisited,
    Nowhere,
    Only(BlockId),
    Anywhere,
}

struct Sweep<'a> {
    module: &'a mut Module,
    body: &'a mut Body,
    cfg: &'a Cfg,
    table: &'a Table,
    dominators: Dominators,
    flows: Arena<BlockId, Flow>,
    /// The block of each instruction that has been visited and stays.
    homes: Arena<InstId, Option<BlockId>>,
    /// For each instruction, the first one that has it as its newest operand. Most have just one,
    /// and this is far quicker to reach than `computed`.
    first_users: Arena<InstId, Option<InstId>>,
    /// Of the others, the latest instruction with each hash of what it computes.
    computed: FxHashMap<u64, InstId>,
    replacements: Replacements,
}

impl<'a> Sweep<'a> {
    fn new(module: &'a mut Module, body: &'a mut Body, cfg: &'a Cfg, table: &'a Table) -> Self {
        let flows = body.blocks.table(Flow::Unvisited);
        let homes = body.insts.table(None);
        let dominators = Dominators::new(cfg);
        let replacements = Replacements::default();
        let first_users = body.insts.table(None);
        let computed = map_for(body.insts.len() / 8 + USUAL_FEW);
        Self {
            module,
            body,
            cfg,
            table,
            dominators,
            flows,
            homes,
            first_users,
            computed,
            replacements,
        }
    }

    /// Says whether another sweep may find more.
    fn run(mut self, effects: Option<&Effects>) -> bool {
        let blocks = std::mem::take(&mut self.dominators.preorder);
        let mut again = false;
        for &block in &blocks {
            let enters = |&source: &BlockId| {
                self.can_flow(source, block) && !self.dominators.dominates(block, source)
            };
            if block != self.body.entry() && !self.cfg.predecessors[block].iter().any(enters) {
                self.flows[block] = Flow::Nowhere;
                continue;
            }
            let mut insts = std::mem::take(&mut self.body.blocks[block].insts);
            insts.retain(|&id| self.visit(block, id, effects));
            self.body.blocks[block].insts = insts;
            self.flows[block] = self.decide_branch(block).map_or(Flow::Anywhere, Flow::Only);
            again |= self.flows[block] != Flow::Anywhere;
        }
        self.replacements.apply(self.body);
        // What came round a loop was not known when its phi was visited.
        let has_trivial_phi = |&block: &BlockId| {
            self.body.phis(block).iter().any(|&phi| self.only_input(block, phi).is_some())
        };
        again || blocks.iter().any(has_trivial_phi)
    }

    fn can_flow(&self, source: BlockId, target: BlockId) -> bool {
        match self.flows[source] {
            Flow::Nowhere => false,
            Flow::Only(only) => only == target,
            Flow::Unvisited | Flow::Anywhere => true,
        }
    }

    /// Says whether the instruction stays.
    #[inline]
    fn visit(&mut self, block: BlockId, id: InstId, effects: Option<&Effects>) -> bool {
        self.replacements.update(&mut self.body[id]);
        let inst = &self.body[id];
        let equal = match inst.kind {
            Kind::Phi => self.only_input(block, id),
            _ if inst.ty == TypeId::VOID => None,
            kind => fold_with_calls(self.module, self.table, kind, inst.ty, &inst.operands)
                .or_else(|| {
                    let effects = effects?;
                    combine(self.module, self.body, id).or_else(|| self.earlier(block, id, effects))
                }),
        };
        match equal {
            Some(value) => self.replacements.insert(id, value),
            None => self.homes[id] = Some(block),
        }
        equal.is_none()
    }

    /// The one value that a phi can have.
    fn only_input(&self, block: BlockId, phi: InstId) -> Option<Value> {
        let mut only = None;
        let mut undefined = None;
        for (value, source) in self.body[phi].incoming() {
            if value == phi.into() || !self.can_flow(source, block) {
                continue;
            } else if self.module.is_undef(value) {
                undefined = Some(value);
            } else if *only.get_or_insert(value) != value {
                return None;
            }
        }
        // A value may fill in for `undef` only if it exists on that path too.
        let exists = |home: BlockId| home != block && self.dominators.dominates(home, block);
        match only.and_then(Value::as_inst) {
            Some(id) if undefined.is_some() && !self.homes[id].is_some_and(exists) => None,
            _ => only.or(undefined),
        }
    }

    /// An instruction that has computed the same on every path to this one.
    fn earlier(&mut self, block: BlockId, id: InstId, effects: &Effects) -> Option<Value> {
        let inst = &self.body[id];
        let is_equal = |other: InstId| computation(&self.body[other]) == computation(inst);
        let newest = inst.operands.iter().filter_map(|operand| operand.as_inst()).max();
        let slot = match newest.map(|operand| &mut self.first_users[operand]) {
            Some(vacant @ None) => {
                *vacant = Some(id);
                return None;
            }
            Some(Some(first)) if is_equal(*first) => first,
            _ => self.computed.entry(FxBuildHasher.hash_one(computation(inst))).or_insert(id),
        };
        let earlier = *slot;
        let dominates = self.homes[earlier].is_some_and(|at| self.dominators.dominates(at, block));
        // Few have an equal, so their effects are looked at last.
        if !dominates || !is_equal(earlier) || !effects.of(self.module, inst).contains(Traits::PURE)
        {
            *slot = id;
            return None;
        }
        let shared = inst.flags;
        self.body[earlier].flags &= shared;
        Some(earlier.into())
    }

    /// Turns a branch that can go only one way into a jump there.
    fn decide_branch(&mut self, block: BlockId) -> Option<BlockId> {
        let id = self.body.terminator(block)?;
        let branch = &self.body[id];
        let target = fold_branch(self.module, branch.kind, &branch.operands)?.as_block()?;
        let hinted = hinted_header(self.module, self.body, &self.dominators, block);
        let hints = hinted.filter(|&(header, _)| header == target);
        let branch = &mut self.body[id];
        (branch.kind, branch.extras) = (Kind::Br, None);
        branch.operands = [target.into()][..].into();
        if let Some((_, hints)) = hints {
            branch.attach(self.module.symbol(LOOP_HINTS), hints);
        }
        Some(target)
    }
}

/// All that two instructions must share for one to stand for the other. Precise arithmetic, and a
/// non-uniform index, differ from their ordinary kin in flags or attachments alone.
fn computation(inst: &Inst) -> impl std::hash::Hash + PartialEq {
    (inst.kind, inst.ty, &inst.operands[..], inst.flags & Flags::FAST, inst.attachments())
}
