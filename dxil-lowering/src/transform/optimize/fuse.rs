//! Makes one op of a product and the sum that is its only user: of floats only in fast math.

use dxil_ops::Role;
use dxil_ops::model::Eval;
use rustc_hash::FxHashMap;

use super::Facts;
use super::floats::is_fast;
use super::integers::multiple;
use super::rewrite::declare;
use crate::dxil::shader::ResourceKind;
use crate::error::Result;
use crate::ir::{BinaryOp, Body, Flags, InstId, Kind, Module, TypeId, Value};
use crate::transform::dead_code::forget_operands;
use crate::transform::effects::is_debug;

pub(crate) fn fuse(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    facts.trace_handles(module, body);
    let mut uses = body.use_counts();
    // Debug information must not change the code.
    let insts = body.iter().take_while(|_| facts.may_have_debug_records);
    let records: Vec<_> =
        insts.filter(|(_, inst)| is_debug(module, inst)).map(|(id, _)| id).collect();
    for operand in records.iter().flat_map(|&record| &body[record].operands) {
        operand.as_inst().inspect(|&id| uses[id] -= 1);
    }

    let mut is_address = body.insts.table(false);
    let has_raw_buffers = facts.has_resource_of(ResourceKind::RawBuffer);
    let insts = body.iter().take_while(|_| has_raw_buffers);
    for (_, inst) in insts.filter(|(_, inst)| inst.operands.len() > 3 && !inst.ty.is_float()) {
        // A driver reads the alignment of a byte address off its arithmetic.
        let call = module.op_call(facts.table, inst);
        let call = call.filter(|it| {
            facts.accessed_by(it).is_some_and(|it| it.properties.kind == ResourceKind::RawBuffer)
        });
        call.and_then(|it| it.in_role(Role::Coordinate)?.as_inst())
            .inspect(|&id| is_address[id] = true);
    }

    let mut ops = FxHashMap::default();
    let mut homes = body.insts.table(None);
    let mut changed = false;
    for block in body.blocks.order.clone() {
        let mut has_fused = false;
        for position in 0..body.blocks[block].insts.len() {
            let id = body.blocks[block].insts[position];
            homes[id] = Some(block);
            let is_spare = |product: InstId| uses[product] == 1 && homes[product] == Some(block);
            let Some((product, args)) =
                terms(module, body, id, is_spare).filter(|_| !is_address[id])
            else {
                continue;
            };

            let ty = body[id].ty;
            let eval = if ty.is_float() { Eval::FMulAdd } else { Eval::MulAdd };
            let op = ops.entry(ty).or_insert_with(|| declare(module, facts.table, eval, ty));
            let Some((kind, opcode)) = *op else { continue };
            let inst = &mut body[id];
            inst.kind = kind;
            inst.operands = [opcode, args[0], args[1], args[2]].into();
            inst.flags &= if module.is_dxil() { Flags::empty() } else { Flags::FAST };
            homes[product] = None;
            has_fused = true;
        }
        if has_fused {
            body.blocks[block].insts.retain(|&id| homes[id].is_some());
            changed = true;
        }
    }
    for record in records {
        forget_operands(module, body, record, |id| homes[id].is_none());
    }
    Ok(changed)
}

/// The product that a sum can take in, and the `a`, `b` and `c` that make the sum `a * b + c`.
fn terms(
    module: &mut Module,
    body: &Body,
    sum: InstId,
    is_spare: impl Fn(InstId) -> bool,
) -> Option<(InstId, [Value; 3])> {
    let inst = &body[sum];
    let Kind::Binary(op @ (BinaryOp::Add | BinaryOp::Sub | BinaryOp::FAdd | BinaryOp::FSub)) =
        inst.kind
    else {
        return None;
    };
    (inst.ty == TypeId::I32 || (inst.ty.is_float() && is_fast(inst))).then_some(())?;
    let subtracts = matches!(op, BinaryOp::Sub | BinaryOp::FSub);

    (0..2).find_map(|side| {
        let id = inst.operands[side].as_inst().filter(|&id| is_spare(id))?;
        let product = &body[id];
        let (a, b) = match (product.kind, &product.operands[..]) {
            (Kind::Binary(BinaryOp::Mul), &[a, b]) => (a, b),
            (Kind::Binary(BinaryOp::FMul), &[a, b]) if is_fast(product) => (a, b),
            _ => multiple(module, product)
                .map(|(a, factor)| (a, module.int(inst.ty, factor).into()))?,
        };
        let c = inst.operands[1 - side];
        Some((
            id,
            match (subtracts, side) {
                (false, _) => [a, b, c],
                (true, 0) => [a, b, negated(module, inst.ty, c)?],
                (true, _) => [a, negated(module, inst.ty, b)?, c],
            },
        ))
    })
}

fn negated(module: &mut Module, ty: TypeId, constant: Value) -> Option<Value> {
    Some(match module.as_signed(constant) {
        Some(number) => module.int(ty, -i128::from(number)).into(),
        None => module.float(ty, -module.as_float(constant)?).into(),
    })
}
