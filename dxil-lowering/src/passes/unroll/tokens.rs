//! Convergence tokens, which tie a call to one trip of a loop wherever the call stands.
//!
//! A token cannot pass a phi, and a loop cannot keep several copies of the call that makes it. So
//! unrolling spells out in control flow what the tokens say, and then removes them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{BlockId, Body, Inst, Kind, Module, TypeId, Value};
use crate::passes::loops::{LoopId, Loops};

/// For each block that makes tokens, the blocks whose calls use them.
pub(super) struct Tokens(FxHashMap<BlockId, Vec<BlockId>>);

impl Tokens {
    pub fn new(body: &Body) -> Self {
        let insts = || {
            body.blocks.iter().flat_map(|(at, block)| block.insts.iter().map(move |&id| (at, id)))
        };
        let tokens = insts().filter(|&(_, id)| body[id].ty == TypeId::TOKEN);
        let homes: FxHashMap<_, _> = tokens.map(|(block, id)| (id, block)).collect();
        let mut users = FxHashMap::<_, Vec<_>>::default();
        for (block, id) in insts().filter(|&(_, id)| body[id].callee().is_some()) {
            let used = body[id].operands.iter().filter_map(|used| homes.get(&used.as_inst()?));
            used.for_each(|&home| users.entry(home).or_default().push(block));
        }
        Self(users)
    }

    /// The blocks outside the loop that use its tokens, and those on the way there.
    pub fn tied_to(&self, loops: &Loops, id: LoopId) -> FxHashSet<BlockId> {
        let users = |block: &BlockId| self.0.get(block).into_iter().flatten().copied();
        let mut pending: Vec<_> = loops.all[id].blocks.iter().flat_map(users).collect();
        let mut tied = FxHashSet::default();
        while let Some(block) = pending.pop() {
            if !loops.contains(id, block) && tied.insert(block) {
                pending.extend(users(&block).chain(loops.cfg.predecessors[block].iter().copied()));
            }
        }
        tied
    }
}

/// Whether a token says which lanes run `call` together. One that has passed a phi no longer does.
pub(super) fn controls(body: &Body, call: &Inst) -> bool {
    let mut used = call.operands.iter().filter_map(|&operand| body.definition(operand));
    used.any(|used| used.ty == TypeId::TOKEN && used.callee().is_some())
}

/// Removes all of a function's convergence tokens, as LLVM allows no mix of calls with and without.
pub(super) fn remove(module: &mut Module, body: &mut Body) {
    let mut removed = FxHashSet::default();
    body.retain(|id, inst| {
        let goes = inst.ty == TypeId::TOKEN
            && (inst.kind == Kind::Phi
                || module.callee_name(inst).starts_with("llvm.experimental.convergence."));
        removed.extend(goes.then_some(id));
        !goes
    });
    if removed.is_empty() {
        return;
    }
    let (bundle, none) = (module.symbol("convergencectrl"), module.zero(TypeId::TOKEN));
    body.for_each_mut(|_, inst| {
        inst.remove_bundle(bundle);
        let is_removed = |used: &&mut Value| used.as_inst().is_some_and(|id| removed.contains(&id));
        inst.operands.iter_mut().filter(is_removed).for_each(|operand| *operand = none.into());
    });
}
