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
    Arena, BlockId, Body, Cfg, ConstId, Dominators, Flags, Id, Inst, InstId, Kind, LOOP_HINTS,
    Module, Outcome, Replacements, TypeId, USUAL_FEW, USUAL_INTERNED, Value, hinted_header,
    map_for,
};
use crate::limits;
use crate::options::Options;

/// What this makes unused stays, for [`super::remove_dead_instructions`].
pub(crate) fn simplify(module: &mut Module, options: &Options) {
    let effects = Effects::new(module, options);
    module.for_each_body(|module, body| {
        sweep_with(module, body, options.table, &mut Reuse(&effects));
    });
}

/// Does no more than to propagate constants and tidy the blocks.
pub(super) fn fold_constants(module: &mut Module, body: &mut Body, table: &Table) {
    sweep_with(module, body, table, &mut FoldOnly);
}

/// What a sweep does besides folding.
pub(super) trait Rules {
    /// Comes before the instructions of each block that can run, and so first for the entry.
    fn enter(&mut self, _: &mut Sweep, _: BlockId) {}

    /// May improve the instruction in place, and says what becomes of it.
    fn apply(&mut self, sweep: &mut Sweep, block: BlockId, id: InstId) -> Outcome;
}

struct FoldOnly;

impl Rules for FoldOnly {
    fn apply(&mut self, _: &mut Sweep, _: BlockId, _: InstId) -> Outcome {
        Outcome::Keep
    }
}

struct Reuse<'a>(&'a Effects);

impl Rules for Reuse<'_> {
    #[inline]
    fn apply(&mut self, sweep: &mut Sweep, block: BlockId, id: InstId) -> Outcome {
        if sweep.body[id].ty == TypeId::VOID || matches!(sweep.body[id].kind, Kind::Phi) {
            return Outcome::Keep;
        }
        let equal = combine(sweep.module, sweep.body, id);
        equal.or_else(|| sweep.earlier(block, id, self.0)).map_or(Outcome::Keep, Outcome::Replace)
    }
}

pub(super) fn sweep_with(
    module: &mut Module,
    body: &mut Body,
    table: &Table,
    rules: &mut impl Rules,
) {
    let mut cfg = prune(body);
    for _ in 0..limits::SIMPLIFY_ROUNDS {
        let mut again = Sweep::new(module, body, &cfg, table).run(rules);
        if again {
            cfg = prune(body);
        }
        if merge_straight_lines(body, &cfg) {
            cfg = body.cfg();
        }
        // A branch may then go to one block either way.
        if bypass_empty_blocks(body, &cfg) {
            cfg = body.cfg();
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

/// The block that is being visited is empty meanwhile.
pub(super) struct Sweep<'a> {
    pub module: &'a mut Module,
    pub body: &'a mut Body,
    pub cfg: &'a Cfg,
    table: &'a Table,
    pub dominators: &'a Dominators,
    flows: Arena<BlockId, Flow>,
    /// The block of each instruction that has been visited and stays.
    pub homes: Arena<InstId, Option<BlockId>>,
    /// For each instruction, the first one that has it as its newest operand. Most have just one,
    /// and this is far quicker to reach than `computed`.
    first_users: Arena<InstId, Option<InstId>>,
    /// Of the others, the same by their newest constant.
    constant_users: Arena<ConstId, Option<InstId>>,
    /// The longest that table may get. A small function must not pay for all constants of a large module.
    most_constants: usize,
    /// Of the rest, the latest instruction with each hash of what it computes.
    computed: FxHashMap<u64, InstId>,
    /// Those that stay, with their blocks.
    phis: Vec<(BlockId, InstId)>,
    /// The calls of other functions than ops. Debug records, which may name any value, are among them.
    calls: Vec<InstId>,
    pub replacements: Replacements,
}

impl<'a> Sweep<'a> {
    fn new(module: &'a mut Module, body: &'a mut Body, cfg: &'a Cfg, table: &'a Table) -> Self {
        let flows = body.blocks.table(Flow::Unvisited);
        let homes = body.insts.table(None);
        let dominators = cfg.dominators();
        let replacements = Replacements::default();
        let first_users = body.insts.table(None);
        let constant_users = Arena::default();
        let most_constants = 16 * (body.insts.len() + USUAL_FEW);
        let computed = map_for(USUAL_FEW);
        Self {
            module,
            body,
            cfg,
            table,
            dominators,
            flows,
            homes,
            first_users,
            constant_users,
            most_constants,
            computed,
            phis: Vec::with_capacity(USUAL_FEW),
            calls: Vec::with_capacity(USUAL_INTERNED),
            replacements,
        }
    }

    /// Says whether another sweep may find more.
    fn run(mut self, rules: &mut impl Rules) -> bool {
        let blocks = &self.dominators.preorder;
        let mut again = false;
        for &block in blocks {
            let enters = |&source: &BlockId| {
                self.can_flow(source, block) && !self.dominators.dominates(block, source)
            };
            if block != self.body.entry() && !self.cfg.predecessors[block].iter().any(enters) {
                self.flows[block] = Flow::Nowhere;
                continue;
            }
            rules.enter(&mut self, block);
            let mut insts = std::mem::take(&mut self.body.blocks[block].insts);
            insts.retain(|&id| self.visit(block, id, rules));
            self.body.blocks[block].insts = insts;
            self.flows[block] = self.decide_branch(block).map_or(Flow::Anywhere, Flow::Only);
            again |= self.flows[block] != Flow::Anywhere;
        }
        if again {
            self.replacements.apply(self.body);
            return true;
        }

        // Every block has been visited, so only these can use what was replaced after them.
        for id in self.phis.iter().map(|&(_, phi)| phi).chain(self.calls.iter().copied()) {
            self.replacements.update(&mut self.body[id]);
        }
        debug_assert!(
            self.body.iter().all(|(_, inst)| inst
                .operands
                .iter()
                .all(|&it| self.replacements.resolve(it) == it))
        );
        // What came round a loop was not known when its phi was visited.
        self.phis.iter().any(|&(block, phi)| self.only_input(block, phi).is_some())
    }

    pub fn can_flow(&self, source: BlockId, target: BlockId) -> bool {
        match self.flows[source] {
            Flow::Nowhere => false,
            Flow::Only(only) => only == target,
            Flow::Unvisited | Flow::Anywhere => true,
        }
    }

    /// Says whether the instruction stays.
    #[inline]
    fn visit(&mut self, block: BlockId, id: InstId, rules: &mut impl Rules) -> bool {
        self.replacements.update(&mut self.body[id]);
        let inst = &self.body[id];
        let kind = inst.kind;
        let equal = match kind {
            Kind::Phi => self.only_input(block, id),
            _ if inst.ty == TypeId::VOID => None,
            kind => fold_with_calls(self.module, self.table, kind, inst.ty, &inst.operands),
        };
        let outcome = equal.map_or_else(|| rules.apply(self, block, id), Outcome::Replace);
        match outcome {
            Outcome::Replace(value) => self.replacements.insert(id, value),
            Outcome::Keep => {
                self.homes[id] = Some(block);
                match kind {
                    Kind::Phi => self.phis.push((block, id)),
                    Kind::Call { callee, .. } if !self.module.is_op_function(callee) => {
                        self.calls.push(id)
                    }
                    _ => {}
                }
            }
            Outcome::Remove => {}
        }
        matches!(outcome, Outcome::Keep)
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
    #[inline]
    pub fn earlier(&mut self, block: BlockId, id: InstId, effects: &Effects) -> Option<Value> {
        let inst = &self.body[id];
        // The operands alone tell most apart.
        let is_equal = |other: InstId| {
            self.body[other].operands == inst.operands && computes_same(&self.body[other], inst)
        };
        let is_tabled = |constant: &ConstId| constant.index() < self.most_constants;
        let slot = match newest_result(inst).map(|operand| &mut self.first_users[operand]) {
            Some(vacant @ None) => {
                *vacant = Some(id);
                return None;
            }
            Some(Some(first)) if is_equal(*first) => first,
            _ => match newest_constant(inst)
                .filter(is_tabled)
                .map(|it| self.constant_users.slot(it))
            {
                Some(vacant @ None) => {
                    *vacant = Some(id);
                    return None;
                }
                Some(Some(first)) if is_equal(*first) => first,
                _ => self.computed.entry(FxBuildHasher.hash_one(computation(inst))).or_insert(id),
            },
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

    /// An instruction that computes the same as `wanted` on every path to `block`.
    pub fn available(&self, block: BlockId, wanted: &Inst) -> Option<Value> {
        let newest = newest_result(wanted)?;
        let hashed = self.computed.get(&FxBuildHasher.hash_one(computation(wanted)));
        let by_constant = newest_constant(wanted).and_then(|it| *self.constant_users.get(it)?);
        let mut candidates =
            [self.first_users[newest], by_constant, hashed.copied()].into_iter().flatten();
        let found = candidates.find(|&id| computes_same(&self.body[id], wanted))?;
        self.dominators.dominates(self.homes[found]?, block).then_some(found.into())
    }

    /// Turns a branch that can go only one way into a jump there.
    fn decide_branch(&mut self, block: BlockId) -> Option<BlockId> {
        let id = self.body.terminator(block)?;
        let branch = &self.body[id];
        let target = fold_branch(self.module, branch.kind, &branch.operands)?.as_block()?;
        let hinted = hinted_header(self.module, self.body, self.dominators, block);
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

#[inline(never)]
fn computes_same(one: &Inst, other: &Inst) -> bool {
    computation(one) == computation(other)
}

fn newest_result(inst: &Inst) -> Option<InstId> {
    Value::newest(&inst.operands)
}

fn newest_constant(inst: &Inst) -> Option<ConstId> {
    Value::newest(&inst.operands)
}

/// All that two instructions must share for one to stand for the other. Precise arithmetic, and a
/// non-uniform index, differ from their ordinary kin in flags or attachments alone.
pub(super) fn computation(inst: &Inst) -> impl std::hash::Hash + PartialEq {
    (&inst.operands[..], inst.ty, inst.kind, inst.flags & Flags::FAST, inst.attachments())
}
