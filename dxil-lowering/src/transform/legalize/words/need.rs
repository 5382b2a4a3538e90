//! Whether a function truly computes with 64-bit integers, or only carries words about in them.

use super::ops;
use crate::ir::{BinaryOp, Body, CastOp, Inst, InstId, IntPredicate, Kind, Module, TypeId};
use crate::options::Options;

pub(super) fn needs_64_bits(module: &Module, body: &Body, options: &Options) -> bool {
    let is_wide = |inst: &Inst| {
        widest_integer(module, body, inst) > 32
            && !module.callee_name(inst).starts_with("llvm.dbg.")
    };
    let wide: Vec<(InstId, &Inst)> = body.iter().filter(|(_, inst)| is_wide(inst)).collect();

    // Whether more than the low word of each value is used.
    let mut is_used_whole = body.insts.table(false);
    let mut pending: Vec<InstId> =
        wide.iter().filter(|(_, inst)| !keeps_low_word_apart(inst)).map(|&(id, _)| id).collect();
    while let Some(id) = pending.pop() {
        let operands = body[id].operands.iter().filter_map(|operand| operand.as_inst());
        let wide_operands = operands.filter(|&used| integer_bits(module, body[used].ty) > 32);
        pending.extend(
            wide_operands.filter(|&used| !std::mem::replace(&mut is_used_whole[used], true)),
        );
    }

    wide.into_iter().any(|(id, inst)| {
        let bits = widest_integer(module, body, inst);
        use {BinaryOp::*, CastOp::*};
        match inst.kind {
            // In a kernel every index has 64 bits, so their arithmetic tells nothing.
            _ if options.threads.is_some() && can_split(module, body, options, inst) => false,
            // No language has the other widths, so an optimiser made them.
            Kind::Binary(Add | Sub | Mul) => inst.ty == TypeId::I64 && is_used_whole[id],
            Kind::ICmp(IntPredicate::Eq | IntPredicate::Ne) => false,
            Kind::ICmp(_) => bits == 64,
            Kind::Binary(UDiv | SDiv | URem | SRem) => bits <= 64,
            Kind::Binary(_) | Kind::Cast(Trunc | ZExt | SExt | Bitcast) => false,
            Kind::Select | Kind::Phi | Kind::Freeze | Kind::Switch => false,
            // A lane's number is often an `i64` constant.
            Kind::ExtractElement => integer_bits(module, inst.ty) > 32,
            Kind::InsertElement => integer_bits(module, module.types.scalar(inst.ty)) > 32,
            _ => true,
        }
    })
}

fn can_split(module: &Module, body: &Body, options: &Options, inst: &Inst) -> bool {
    match inst.kind {
        Kind::Binary(_) | Kind::ICmp(_) => true,
        Kind::Cast(_) => is_word_conversion(module, body, inst),
        _ => module
            .op_call(options.table, inst)
            .and_then(|call| call.op.eval())
            .is_some_and(ops::can_split),
    }
}

/// Whether `inst` converts between a `float` or `double` and an integer of up to two words.
pub(super) fn is_word_conversion(module: &Module, body: &Body, inst: &Inst) -> bool {
    let float = match inst.kind {
        Kind::Cast(CastOp::UiToFp | CastOp::SiToFp) => inst.ty,
        Kind::Cast(CastOp::FpToUi | CastOp::FpToSi) => module.type_of(body, inst.operands[0]),
        _ => return false,
    };
    matches!(float, TypeId::FLOAT | TypeId::DOUBLE) && widest_integer(module, body, inst) <= 64
}

/// Whether the low word of the result depends on nothing but the low words of the operands, and the
/// upper bits of the operands matter only to those of the result.
fn keeps_low_word_apart(inst: &Inst) -> bool {
    use {BinaryOp::*, CastOp::*};
    matches!(
        inst.kind,
        Kind::Binary(Add | Sub | Mul | And | Or | Xor | Shl)
            | Kind::Cast(Trunc | ZExt | SExt)
            | Kind::Select
            | Kind::Phi
            | Kind::Freeze
    )
}

/// The width of `ty` if it is an integer, and else 0.
pub(super) fn integer_bits(module: &Module, ty: TypeId) -> u32 {
    module.types.bits(ty).filter(|_| !ty.is_float()).unwrap_or(0)
}

pub(super) fn widest_integer(module: &Module, body: &Body, inst: &Inst) -> u32 {
    // The result of arithmetic has the type of its operands.
    let operands =
        if let Kind::Binary(_) | Kind::Phi = inst.kind { &[] } else { &inst.operands[..] };
    let widths =
        operands.iter().map(|&operand| integer_bits(module, module.type_of(body, operand)));
    widths.fold(integer_bits(module, inst.ty), u32::max)
}
