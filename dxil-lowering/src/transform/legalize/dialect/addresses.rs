//! Addresses in raw and structured buffers that dxil-spirv would misread.
//!
//! It looks for `x * scale + bias` in each, and takes `C - x` for `x - C`, and most of `x | C` and
//! `x ^ C` for `x + C`. It looks no further than one sum, so adding zero hides them.

use dxil_ops::Table;
use dxil_ops::model::{Access, Role};
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::ir::{BinaryOp, Body, Flags, Inst, Kind, Module, Outcome, Value, rewrite};

pub(super) fn spell_plainly(module: &mut Module, body: &mut Body, table: &Table) -> Result<()> {
    let mut addresses = FxHashSet::default();
    let calls = body.iter().filter(|(_, inst)| inst.operands.len() > 2);
    for call in calls.filter_map(|(_, inst)| module.op_call(table, inst)) {
        use Access::*;
        if let Some(LoadBuffer | StoreBuffer | LoadRaw | StoreRaw | Atomic) = call.op.access() {
            for id in
                call.op.operands_with(Role::Coordinate).filter_map(|at| call.args[at].as_inst())
            {
                if body.is_in_scope(id) && is_misread(module, body, &body[id]) {
                    addresses.insert(id);
                }
            }
        }
    }
    if addresses.is_empty() {
        return Ok(());
    }

    rewrite(module, body, |editor, id| {
        let inst = &mut editor.body[id];
        if !addresses.contains(&id) {
            return Ok(Outcome::Keep);
        }
        if inst.flags.contains(Flags::DISJOINT) {
            inst.kind = Kind::Binary(BinaryOp::Add);
            inst.flags = Flags::empty();
            return Ok(Outcome::Keep);
        }
        let address = inst.clone();
        let address = editor.body.append(editor.block, address);
        Ok(Outcome::Replace(editor.binary_int(BinaryOp::Add, address.into(), 0)))
    })
}

#[inline]
fn is_misread(module: &Module, body: &Body, inst: &Inst) -> bool {
    match inst.kind {
        Kind::Binary(BinaryOp::Sub) => module.as_int(inst.operands[0]).is_some(),
        Kind::Binary(BinaryOp::Or | BinaryOp::Xor) => {
            split(module, inst).is_some_and(|(rest, bias)| {
                // It leaves alone a bias that has a bit of the scale, and is right about one below all.
                let scale = scale_of(module, body, rest);
                scale & bias == 0 && bias >= scale & scale.wrapping_neg()
            })
        }
        _ => false,
    }
}

fn scale_of(module: &Module, body: &Body, value: Value) -> u64 {
    let scale = body.definition(value).and_then(|inst| match inst.kind {
        Kind::Binary(BinaryOp::Mul) => Some(split(module, inst)?.1),
        Kind::Binary(BinaryOp::Shl) => Some(1 << (module.as_int(inst.operands[1])? % 64)),
        _ => None,
    });
    scale.unwrap_or(1)
}

/// One operand of a commutative instruction, and the constant that is the other.
fn split(module: &Module, inst: &Inst) -> Option<(Value, u64)> {
    let &[left, right] = &inst.operands[..] else { return None };
    let with = |rest, constant| Some((rest, module.as_int(constant)?));
    with(left, right).or_else(|| with(right, left))
}
