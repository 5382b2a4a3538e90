//! Makes conditions of the integers that only carry one. HLSL keeps a `bool` in 32 bits.
//!
//! A test of a phi becomes a phi of the tests of its inputs, if those are all known.

use rustc_hash::FxHashMap;

use super::Facts;
use crate::error::Result;
use crate::ir::{
    Arena, BlockId, Body, CastOp, Inst, InstId, IntPredicate, Kind, Module, Operands, Replacements,
    TypeId, Value,
};
use crate::transform::blocks::{insert_last, prune, terminator, terminator_mut};
use crate::transform::fold::fold;

/// The most phis that one test is taken through.
const MOST_PHIS: usize = 32;

/// An instruction's kind, and the constant that it compares with.
type Test = (Kind, Option<Value>);

pub(crate) fn narrow_flags(module: &mut Module, body: &mut Body, _: &Facts) -> Result<bool> {
    let has_new_tests = compare_for_switches(module, body);
    let tests: Vec<_> =
        body.iter().filter_map(|(id, inst)| Some((id, test_of_phi(body, inst)?))).collect();
    if tests.is_empty() {
        return Ok(has_new_tests);
    }
    let mut homes = Arena::<InstId, BlockId>::default();
    for &block in &body.blocks.order {
        body.phis(block).iter().for_each(|&phi| *homes.slot(phi) = block);
    }

    let mut flags = FxHashMap::<(InstId, Test), InstId>::default();
    let mut replacements = Replacements::default();
    for (id, (phi, test)) in tests {
        let Some(mut web) = web(module, body, phi, test) else { continue };
        web.retain(|&old| !flags.contains_key(&(old, test)));
        for &old in &web {
            let flag = body.insts.push(Inst { ty: TypeId::I1, ..body[old].clone() });
            body.blocks[homes[old]].insts.insert(0, flag);
            flags.insert((old, test), flag);
        }
        for old in web {
            let flag = flags[&(old, test)];
            for position in (0..body[flag].operands.len()).step_by(2) {
                let input = body[flag].operands[position];
                let known = outcome(module, body, input, test);
                body[flag].operands[position] = known
                    .or_else(|| Some(flags[&(input.as_inst()?, test)].into()))
                    .unwrap_or(input);
            }
        }
        replacements.insert(id, flags[&(phi, test)].into());
    }
    replacements.apply(body);
    Ok(has_new_tests || !flags.is_empty())
}

/// Makes a branch of each switch that goes two ways by a flag.
fn compare_for_switches(module: &mut Module, body: &mut Body) -> bool {
    let mut changed = false;
    for position in 0..body.blocks.order.len() {
        let block = body.blocks.order[position];
        let switch = terminator(body, block);
        let is_dead_end = |target: Value| {
            target
                .as_block()
                .is_some_and(|at| body[body.blocks[at].insts[0]].kind == Kind::Unreachable)
        };
        let [value, label, yes, no] = match (switch.kind, &switch.operands[..]) {
            (Kind::Switch, &[value, default, label, target]) => [value, label, target, default],
            (Kind::Switch, &[value, default, label, target, _, other]) if is_dead_end(default) => {
                [value, label, target, other]
            }
            _ => continue,
        };
        let test = Inst {
            origin: switch.origin,
            ..Inst::new(Kind::ICmp(IntPredicate::Eq), TypeId::I1, &[value, label])
        };
        if test_of_phi(body, &test).and_then(|(phi, test)| web(module, body, phi, test)).is_some() {
            let condition = insert_last(body, block, test);
            let branch = terminator_mut(body, block);
            branch.kind = Kind::Br;
            branch.operands = Operands::from_slice(&[condition, yes, no]);
            changed = true;
        }
    }
    if changed {
        prune(body);
    }
    changed
}

#[inline]
fn test_of_phi(body: &Body, inst: &Inst) -> Option<(InstId, Test)> {
    let (tested, constant) = match (inst.kind, &inst.operands[..]) {
        _ if inst.ty != TypeId::I1 => return None,
        (Kind::ICmp(_), &[tested, constant]) => (tested, Some(constant.as_const()?.into())),
        (Kind::Cast(CastOp::Trunc), &[tested]) => (tested, None),
        _ => return None,
    };
    let phi =
        tested.as_inst().filter(|&id| body[id].kind == Kind::Phi && body[id].ty == TypeId::I32)?;
    Some((phi, (inst.kind, constant)))
}

/// The phis that lead to `phi`, if the test is known of all their other inputs.
fn web(module: &mut Module, body: &Body, phi: InstId, test: Test) -> Option<Vec<InstId>> {
    let mut web = vec![phi];
    let mut next = 0;
    while let Some(&phi) = web.get(next) {
        next += 1;
        (web.len() <= MOST_PHIS && body[phi].operands.len() <= 2 * MOST_PHIS).then_some(())?;
        for (input, _) in body[phi].incoming() {
            match input.as_inst().filter(|&id| body[id].kind == Kind::Phi) {
                Some(other) if web.contains(&other) => {}
                Some(other) => web.push(other),
                None => _ = outcome(module, body, input, test)?,
            }
        }
    }
    Some(web)
}

/// What the test gives for a constant, or for a widened condition.
fn outcome(
    module: &mut Module,
    body: &Body,
    input: Value,
    (kind, constant): Test,
) -> Option<Value> {
    let apply = |module: &mut Module, number: Value| {
        fold(module, kind, TypeId::I1, &[number].into_iter().chain(constant).collect::<Operands>())
    };
    let Some(cast) = body.definition(input) else { return apply(module, input) };
    let flag = *cast.operands.first().filter(|_| cast.kind == Kind::Cast(CastOp::ZExt))?;
    let echoes = [0, 1].into_iter().all(|bit: u64| {
        let number = module.int(TypeId::I32, bit).into();
        apply(module, number).and_then(|result| module.as_int(result)) == Some(bit)
    });
    (echoes && module.type_of(body, flag) == TypeId::I1).then_some(flag)
}
