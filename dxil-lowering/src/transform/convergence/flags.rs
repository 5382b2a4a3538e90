//! Keeps a driver from moving the work of an exit out of its loop again.
//!
//! An optimiser that sees `work(); left = true;` and then `if (left) break;` may jump from the work
//! straight out of the loop. So the test also reads a constant that is not folded: the one that DXC
//! gives its `break`s for the same reason, by the name that drivers have met.

use rustc_hash::FxHashSet;

use super::cross_lane::CrossLane;
use crate::error::Result;
use crate::ir::{
    BinaryOp, BlockId, Body, CastOp, ConstKind, Flags, Global, GlobalId, Header, IntPredicate,
    Kind, Linkage, Loops, Module, TypeId, Value,
};
use crate::options::Options;
use crate::transform::blocks::{before_terminator, find_loops, terminator, terminator_mut};

const HIDDEN_ZERO: &str = "dx.break.cond";

/// No pass that folds may follow.
pub(crate) fn hide_exit_flags(module: &mut Module, options: &Options) -> Result<()> {
    if !module.has_cycle() {
        return Ok(());
    }
    let cross_lane = CrossLane::new(module, options);
    if !cross_lane.occurs_in(module) {
        return Ok(());
    }

    module.edit_bodies(|module, _, body| {
        let loops = find_loops(module, body)?;
        let mut tests = tests_of_flags(module, body, &loops, &cross_lane);
        tests.retain(|&block| body.terminator(block).is_some_and(|id| body.is_in_scope(id)));
        if !tests.is_empty() {
            hide(module, body, &tests);
        }
        Ok(())
    })
}

/// The blocks that may leave a loop after a wave op that only some lanes run, on a condition that
/// is known on the way there.
fn tests_of_flags(
    module: &Module,
    body: &Body,
    loops: &Loops,
    cross_lane: &CrossLane,
) -> Vec<BlockId> {
    let mut is_at_risk = loops.all.table(false);
    let mut tested = FxHashSet::default();
    let mut tests = Vec::new();
    for &block in &loops.dominators.preorder {
        if body.blocks[block].insts.iter().any(|&id| cross_lane.includes(module, &body[id])) {
            for id in loops.around(block) {
                is_at_risk[id] |= !loops.always_passes(id, block);
            }
        }

        let Some(id) = loops.around(block).next() else { continue };
        let Some(condition) = terminator(body, block).operands[0].as_inst() else { continue };
        let is_tested_again = !tested.insert(condition);

        // A counter's phi is in the header, which no optimiser jumps past.
        let phis = if block == loops.all[id].header { &[] } else { body.phis(block) };
        let has_constant = |phi: Value| {
            let phi = phi.as_inst().filter(|phi| phis.contains(phi));
            phi.is_some_and(|phi| body[phi].incoming().any(|(value, _)| value.as_const().is_some()))
        };
        let is_flag = has_constant(condition.into())
            || (matches!(body[condition].kind, Kind::ICmp(_))
                && has_constant(body[condition].operands[0]));

        let leaves = |id| is_at_risk[id] && loops.exits(body, id, block).next().is_some();
        if (is_flag || is_tested_again) && loops.around(block).any(leaves) {
            tests.push(block);
        }
    }
    tests
}

fn hide(module: &mut Module, body: &mut Body, tests: &[BlockId]) {
    let global = hidden_zero(module);
    let entry = body.entry();
    let (zero, never) = before_terminator(module, body, entry, |editor| {
        let first = editor.module.zero(TypeId::I32);
        let indices = [editor.module.global_address(global), first, first];
        let step = Kind::Gep { source: editor.module.globals[global].ty };
        let element = ConstKind::Expression(step, Flags::INBOUNDS, indices.into_iter().collect());
        let pointer = editor.module.pointer_to(TypeId::I32, 0);
        let element = editor.module.constant(pointer, element).into();

        let zero = editor.emit(Kind::Load { align: 4, atomic: None }, TypeId::I32, &[element]);
        (zero, editor.icmp(IntPredicate::Ne, zero, first.into()))
    });

    for &block in tests {
        let condition = terminator(body, block).operands[0];
        let hidden = before_terminator(module, body, block, |editor| {
            let zero = match editor.type_of(condition) {
                TypeId::I1 => never,
                ty => editor.resize(CastOp::ZExt, zero, ty),
            };
            editor.binary(BinaryOp::Xor, condition, zero)
        });
        terminator_mut(body, block).operands[0] = hidden;
    }
}

fn hidden_zero(module: &mut Module) -> GlobalId {
    let ty = module.types.array(TypeId::I32, 1);
    let initializer = Some(module.zero(ty));

    // An edited shader may have it already, or something else by its name.
    let mut name = HIDDEN_ZERO.to_owned();
    while let Some((id, other)) =
        module.globals.iter().find(|&(id, _)| module.global_name(id) == name)
    {
        if other.constant && other.space == 0 && other.initializer == initializer {
            return id;
        }
        name.push_str(".1");
    }

    let header = Header::new(module.symbol(&name), Linkage::Internal);
    module.globals.push(Global { constant: true, initializer, ..Global::new(header, ty, 0) })
}
