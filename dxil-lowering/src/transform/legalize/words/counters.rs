//! Finds the 64-bit loop counters that a 32-bit bound keeps within their low word.

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::ir::{
    BinaryOp, Body, CastOp, Flags, InstId, IntPredicate, Kind, LoopId, Loops, Module, TypeId, Value,
};
use crate::transform::prune;

/// A phi that starts at a small constant, and rises by a constant.
struct Counter {
    phi: InstId,
    next: InstId,
    start: u64,
    step: u64,
}

/// What must hold for a loop to go on: `value predicate bound`.
struct Test {
    value: Value,
    predicate: IntPredicate,
    bound: Value,
}

/// The instructions whose high word is zero.
pub(super) fn narrow_counters(module: &Module, body: &mut Body) -> Result<FxHashSet<InstId>> {
    let cfg = prune(body);
    let loops = Loops::new(module, body, cfg)?;
    let mut homes = body.insts.table(body.entry());
    for (block, contents) in body.blocks.iter() {
        contents.insts.iter().for_each(|&id| homes[id] = block);
    }

    let mut narrow = FxHashSet::default();
    for (id, found) in loops.all.iter() {
        let exits = found.blocks.iter().flat_map(|&block| loops.exits(body, id, block));
        let has_one_exit = exits.count() == 1;
        for Test { value, predicate, bound } in tests(body, &loops, id) {
            let Some(counter) = Counter::of(module, body, value) else { continue };
            if homes[counter.phi] != found.header || !is_narrow(module, body, bound, 4) {
                continue;
            }
            let is_fixed = bound.as_inst().is_none_or(|bound| !loops.contains(id, homes[bound]));
            let is_kept = match predicate {
                IntPredicate::Ult => counter.step == 1,
                IntPredicate::Ne if !is_fixed => false,
                IntPredicate::Ne if value == counter.phi.into() => {
                    (counter.start, counter.step) == (0, 1)
                }
                // A counter that missed its bound would go on to wrap, which the flag rules out.
                IntPredicate::Ne => has_one_exit && body[counter.next].flags.contains(Flags::NUW),
                _ => false,
            };
            if is_kept {
                narrow.extend([counter.phi].into_iter().chain(value.as_inst()));
            }
        }
    }
    Ok(narrow)
}

/// Those that every trip passes.
fn tests(body: &Body, loops: &Loops, id: LoopId) -> impl Iterator<Item = Test> {
    let passed = loops.all[id].blocks.iter().filter(move |&&block| loops.always_passes(id, block));
    passed.filter_map(move |&block| {
        let branch = &body[body.terminator(block)?];
        let (Kind::Br, &[condition, yes, no]) = (branch.kind, &branch.operands[..]) else {
            return None;
        };
        let comparison = body.definition(condition)?;
        let stays = [loops.contains(id, yes.as_block()?), loops.contains(id, no.as_block()?)];
        let predicate = match (comparison.kind, stays) {
            (Kind::ICmp(predicate), [true, false]) => predicate,
            (Kind::ICmp(IntPredicate::Eq), [false, true]) => IntPredicate::Ne,
            _ => return None,
        };
        Some(Test { value: comparison.operands[0], predicate, bound: comparison.operands[1] })
    })
}

impl Counter {
    /// The counter that `value` is, before or after its step.
    fn of(module: &Module, body: &Body, value: Value) -> Option<Self> {
        let inst = body.definition(value).filter(|inst| inst.ty == TypeId::I64)?;
        let phi = if inst.kind == Kind::Phi { value } else { *inst.operands.first()? }.as_inst()?;
        let (Kind::Phi, &[first, _, second, _]) = (body[phi].kind, &body[phi].operands[..]) else {
            return None;
        };
        let (start, next) =
            if first.as_const().is_some() { (first, second) } else { (second, first) };
        let start = module.as_int(start).filter(|&start| start < 1 << 31)?;

        let sum = body.definition(next).filter(|sum| sum.kind == Kind::Binary(BinaryOp::Add))?;
        let step = module.as_int(sum.operands[1]).filter(|&step| step > 0)?;
        let fits = sum.operands[0] == phi.into() && [phi.into(), next].contains(&value);
        fits.then_some(Self { phi, next: next.as_inst()?, start, step })
    }
}

/// Whether `value` is below 2^32, looking `depth` instructions back.
fn is_narrow(module: &Module, body: &Body, value: Value, depth: u32) -> bool {
    let Some(inst) = body.definition(value).filter(|_| depth > 0) else {
        return module.as_int(value).is_some_and(|number| number >> 32 == 0);
    };
    let holds = |position: usize| is_narrow(module, body, inst.operands[position], depth - 1);
    match inst.kind {
        Kind::Cast(CastOp::ZExt) => {
            module.types.bits(module.type_of(body, inst.operands[0])) <= Some(32)
        }
        Kind::Binary(BinaryOp::And | BinaryOp::URem) => holds(0) || holds(1),
        Kind::Binary(BinaryOp::LShr | BinaryOp::UDiv) => holds(0),
        Kind::Select => holds(1) && holds(2),
        _ => false,
    }
}
