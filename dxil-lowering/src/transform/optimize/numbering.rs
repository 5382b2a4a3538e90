//! Folds, combines and numbers values, and reuses loads and handles, all in one sweep.

use std::hash::BuildHasher;

use dxil_ops::model::Eval;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Facts;
use super::floats::is_fast;
use super::loads::Loads;
use super::rewrite::{Rewrite, Site};
use crate::error::Result;
use crate::ir::{
    BinaryOp, BlockId, Body, ConstKind, Flags, InstId, Kind, Module, Operands, Outcome, TypeId,
    Value,
};
use crate::transform::combine::combine;
use crate::transform::fold::{fold_with_calls, is_associative};
use crate::transform::ranges::{Ranges, width};
use crate::transform::simplify::{Rules, Sweep, computation, sweep_with};

/// The most rules that are applied to one instruction in a sweep.
const REWRITES: usize = 4;

pub(crate) fn number_values(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    facts.trace_handles(module, body);
    let ranges = Ranges::new(facts.table, facts.threads());
    let mut rules =
        Numbering { facts, ranges, loads: Loads::default(), phis: FxHashMap::default() };
    sweep_with(module, body, facts.table, &mut rules);
    Ok(true)
}

/// Whether two operands that may change places are in their one order, which has a constant last.
pub(super) fn is_ordered(left: Value, right: Value) -> bool {
    left <= right
}

struct Numbering<'a> {
    facts: &'a Facts<'a>,
    ranges: Ranges<'a>,
    loads: Loads,
    /// Those of the block at hand, by their hashes.
    phis: FxHashMap<u64, InstId>,
}

impl Rules for Numbering<'_> {
    fn enter(&mut self, sweep: &mut Sweep, block: BlockId) {
        if block == sweep.body.entry() {
            self.ranges.clear();
            self.loads = Loads::default();
        }
        for position in 0..sweep.body.phis(block).len() {
            let phi = sweep.body.blocks[block].insts[position];
            sweep.replacements.update(&mut sweep.body[phi]);
        }
        if !self.phis.is_empty() {
            self.phis = FxHashMap::default();
        }
        self.ranges.enter(sweep.module, sweep.body, sweep.cfg, sweep.dominators, block);
        self.loads.enter(sweep, block);
    }

    fn apply(&mut self, sweep: &mut Sweep, block: BlockId, id: InstId) -> Outcome {
        let equal = match sweep.body[id].kind {
            Kind::Br | Kind::Switch => {
                self.simplify_branch(sweep, block, id);
                None
            }
            Kind::Phi => self.equal_phi(sweep, id).or_else(|| self.only_value(sweep, id)),
            Kind::Gep { .. } => constant_address(sweep, id)
                .or_else(|| sweep.earlier(block, id, &self.facts.effects)),
            Kind::Call { .. } if !self.facts.is_pure(sweep.module, &sweep.body[id]) => {
                self.loads.visit(sweep, self.facts, block, id)
            }
            Kind::Load { .. }
            | Kind::Store { .. }
            | Kind::AtomicRmw { .. }
            | Kind::CmpXchg { .. }
            | Kind::Fence(_) => self.loads.visit(sweep, self.facts, block, id),
            _ if sweep.body[id].ty == TypeId::VOID => None,
            _ => return self.compute(sweep, block, id),
        };
        equal.map_or(Outcome::Keep, Outcome::Replace)
    }
}

impl Numbering<'_> {
    fn compute(&mut self, sweep: &mut Sweep, block: BlockId, id: InstId) -> Outcome {
        if let Some(equal) = self.simplify(sweep, block, id) {
            return Outcome::Replace(equal);
        }
        if sweep.body[id].ty.is_float() && !matches!(sweep.body[id].kind, Kind::ExtractValue) {
            return sweep
                .earlier(block, id, &self.facts.effects)
                .map_or(Outcome::Keep, Outcome::Replace);
        }
        let home = self.best_home(sweep, id).unwrap_or(block);
        let equal = sweep.earlier(home, id, &self.facts.effects);
        if let Some(equal) = equal.or_else(|| self.only_value(sweep, id)) {
            return Outcome::Replace(equal);
        }
        if home == block {
            return Outcome::Keep;
        }
        let insts = &mut sweep.body.blocks[home].insts;
        insts.insert(insts.len() - 1, id);
        sweep.homes[id] = Some(home);
        Outcome::Remove
    }

    /// No phi can carry an op's struct, so its members are taken in its own block. A fixed handle is
    /// made once for all.
    fn best_home(&self, sweep: &Sweep, id: InstId) -> Option<BlockId> {
        let inst = &sweep.body[id];
        match inst.kind {
            Kind::ExtractValue => sweep.homes[inst.operands[0].as_inst()?],
            Kind::Call { .. } => {
                self.facts.resource(id.into())?.is_fixed.then(|| sweep.body.entry())
            }
            _ => None,
        }
    }

    fn only_value(&mut self, sweep: &mut Sweep, id: InstId) -> Option<Value> {
        let number = self.ranges.note(sweep.module, sweep.body, id)?.only()?;
        // A shader goes on reading the system values that its source does.
        sweep.body[id]
            .callee()
            .is_none()
            .then(|| sweep.module.int(sweep.body[id].ty, number).into())
    }

    fn equal_phi(&mut self, sweep: &Sweep, id: InstId) -> Option<Value> {
        let phi = computation(&sweep.body[id]);
        let first = *self.phis.entry(FxBuildHasher.hash_one(&phi)).or_insert(id);
        (first != id && sweep.homes[first].is_some() && computation(&sweep.body[first]) == phi)
            .then_some(first.into())
    }

    fn simplify_branch(&self, sweep: &mut Sweep, block: BlockId, id: InstId) {
        let [condition, _, _, ..] = sweep.body[id].operands[..] else { return };
        let ty = sweep.module.type_of(sweep.body, condition);
        let mut site = Site { sweep, ranges: &self.ranges, table: self.facts.table, block, ty };
        if let Some(number) = site.range(condition).only() {
            sweep.body[id].operands[0] = site.int(number);
        } else if let Some(opposite) =
            site.negated(condition).filter(|_| sweep.body[id].kind == Kind::Br)
        {
            sweep.body[id].operands[0] = opposite;
            sweep.body[id].operands.swap(1, 2);
        }
    }

    /// Improves an instruction in place, or returns the value that makes it needless.
    fn simplify(&self, sweep: &mut Sweep, block: BlockId, id: InstId) -> Option<Value> {
        let table = self.facts.table;
        for _ in 0..REWRITES {
            let may_chain =
                !sweep.body[id].ty.is_float() || matches!(sweep.body[id].kind, Kind::Cast(_));
            if may_chain && let Some(equal) = combine(sweep.module, sweep.body, id) {
                return Some(equal);
            }
            let eval = self.facts.pure_op(sweep.module, &sweep.body[id]).and_then(|op| op.eval);
            order_operands(sweep, id, eval);

            let ty = sweep.body[id].ty;
            if ty.is_float() && !has_float_rule(sweep, id) {
                return None;
            }
            let mut site = Site { sweep, ranges: &self.ranges, table, block, ty };
            let (kind, operands) = match site.rewrite(id, eval)? {
                Rewrite::Value(equal) => return Some(equal),
                Rewrite::Inst(kind, operands) => (kind, operands),
            };
            if let Some(equal) = fold_with_calls(sweep.module, table, kind, ty, &operands) {
                return Some(equal);
            }
            let is_dxil = sweep.module.is_dxil();
            let inst = &mut sweep.body[id];
            // Only fast code becomes arithmetic on floats, and DXIL's calls are fast without flags.
            inst.flags = match kind {
                Kind::Call { .. } if ty.is_float() && !is_dxil => Flags::FAST,
                Kind::Binary(_) | Kind::FNeg if ty.is_float() => inst.flags & Flags::FAST,
                _ => Flags::empty(),
            };
            inst.kind = kind;
            inst.operands = operands;
        }
        None
    }
}

impl Site<'_, '_> {
    fn rewrite(&mut self, id: InstId, eval: Option<Eval>) -> Option<Rewrite> {
        let inst = &self.sweep.body[id];
        let kind = inst.kind;
        let flags = inst.flags;
        let is_fast = self.ty.is_float() && is_fast(inst);
        if !inst.attachments().is_empty() || (eval.is_none() && inst.operands.len() > 3) {
            return None;
        }
        let operands = Operands::from_slice(&inst.operands);
        let rewrite = match (kind, &operands[..]) {
            (Kind::Binary(op), &[left, right]) => match width(self.ty) {
                Some(1) => self.logic(op, left, right),
                Some(_) => self.integer(op, left, right, flags),
                None if is_fast => self.float(op, left, right),
                None => None,
            },
            (Kind::Cast(op), &[value]) => self.cast(op, value),
            (Kind::ICmp(predicate), &[left, right]) => self.comparison(predicate, left, right),
            (Kind::Select, &[condition, yes, no]) => return self.select(condition, yes, no),
            (Kind::FNeg, &[value]) if is_fast => self.negate(value),
            (Kind::Call { .. }, [_, args @ ..]) if is_fast => return self.float_op(eval?, args),
            (Kind::Call { .. }, [_, args @ ..]) if width(self.ty).is_some() => {
                return self.integer_op(eval?, args);
            }
            _ => return None,
        };
        rewrite.or_else(|| self.through_choice(kind, &operands))
    }
}

/// Every rule for floats needs a select, a cast, a negation or a constant. This spares most the search.
#[inline]
fn has_float_rule(sweep: &Sweep, id: InstId) -> bool {
    let inst = &sweep.body[id];
    let operands = match inst.kind {
        Kind::Binary(_) => &inst.operands[..],
        Kind::Call { .. } => inst.operands.get(1..).unwrap_or_default(),
        kind => return matches!(kind, Kind::Select | Kind::Cast(_) | Kind::FNeg),
    };
    let is_plain = |&operand: &Value| {
        sweep.body.definition(operand).is_some_and(|it| !matches!(it.kind, Kind::FNeg))
    };
    !operands.iter().all(is_plain)
}

/// Gives an instruction the one form of those that mean the same.
fn order_operands(sweep: &mut Sweep, id: InstId, eval: Option<Eval>) {
    let inst = &mut sweep.body[id];
    if inst.kind == Kind::Binary(BinaryOp::Sub)
        && let Some(amount) = sweep.module.as_signed(inst.operands[1]).filter(|&it| it > 0)
    {
        inst.kind = Kind::Binary(BinaryOp::Add);
        inst.operands[1] = sweep.module.int(inst.ty, -amount).into();
        inst.flags &= Flags::NSW;
    }
    let (first, kind) = match inst.kind {
        Kind::Binary(op) if is_associative(op) => (0, inst.kind),
        // Of two NaNs, a device may give the first.
        Kind::Binary(BinaryOp::FAdd | BinaryOp::FMul) if is_fast(inst) => (0, inst.kind),
        Kind::FCmp(predicate) => (0, Kind::FCmp(predicate.swapped())),
        Kind::ICmp(predicate) => (0, Kind::ICmp(predicate.swapped())),
        _ if eval.is_some_and(Eval::is_commutative)
            && (is_fast(inst) || width(inst.ty).is_some()) =>
        {
            (1, inst.kind)
        }
        _ => return,
    };
    if !is_ordered(inst.operands[first], inst.operands[first + 1]) {
        inst.operands.swap(first, first + 1);
        inst.kind = kind;
    }
}

/// An element of a global array, at a constant index within it.
fn constant_address(sweep: &mut Sweep, id: InstId) -> Option<Value> {
    let inst = &sweep.body[id];
    let (kind @ Kind::Gep { source }, &[array, first, index]) = (inst.kind, &inst.operands[..])
    else {
        return None;
    };
    let module = &mut *sweep.module;
    let is_within =
        module.as_int(index)? < module.types.member_count(source)? && module.is_zero(first);
    let is_whole = module.globals[module.as_global(array)?].ty == source;
    let operands = inst.operands.iter().map(|operand| operand.as_const()).collect::<Option<_>>()?;
    let address = ConstKind::Expression(kind, Flags::INBOUNDS, operands);
    (is_within && is_whole).then(|| module.constant(inst.ty, address).into())
}
