//! The intrinsics of a CPU's code that no rule can express: those of addresses, and of 128 bits.

use super::masked::expand_masked;
use super::wide;
use crate::error::Result;
use crate::ir::{
    BinaryOp, COMPILER_BARRIER, CastOp, ConstId, ConstKind, Editor, Inst, Kind, Module, Outcome,
    TypeId, Value, rewrite,
};

pub(super) fn expand_intrinsics(module: &mut Module) -> Result<()> {
    module.edit_bodies(|module, _, body| {
        rewrite(module, body, |editor, id| {
            let inst = editor.body[id].clone();
            let symbol = editor.module.callee_name(&inst);
            let is_barrier = symbol.starts_with(COMPILER_BARRIER);
            let name = symbol.strip_prefix("llvm.").unwrap_or_default().to_owned();
            let stem = name.split('.').next().unwrap_or_default();
            let is_hint = is_barrier || matches!(stem, "prefetch" | "stackrestore");
            let value = match (inst.kind, stem) {
                _ if is_hint && inst.ty == TypeId::VOID => return Ok(Outcome::Remove),
                (Kind::Cast(op), _) => wide::convert(editor, op, inst.operands[0], inst.ty),
                (_, "") => None,
                _ if let Some(name) = name.strip_prefix("masked.") => {
                    return expand_masked(editor, name, &inst);
                }
                // There is no stack, and what an optimiser has not proved constant need not be.
                _ if stem == "stacksave" || name.starts_with("is.constant") => {
                    (inst.ty != TypeId::VOID).then(|| editor.module.zero(inst.ty).into())
                }
                _ => of_addresses(editor, stem, &inst)
                    .or_else(|| wide::intrinsic(editor, stem, inst.args(), inst.ty)),
            };
            Ok(value.map_or(Outcome::Keep, Outcome::Replace))
        })
    })
}

fn of_addresses(editor: &mut Editor, stem: &str, call: &Inst) -> Option<Value> {
    editor.module.types.space(call.ty)?;
    let (&pointer, numbers) = call.args().split_first()?;
    let are_numbers = numbers.iter().all(|&it| editor.module.types.is_int(editor.type_of(it)));
    match (stem, numbers) {
        _ if editor.type_of(pointer) != call.ty || !are_numbers => None,
        ("threadlocal", []) => Some(pointer),
        ("load", &[offset])
            if editor.module.callee_name(call).starts_with("llvm.load.relative") =>
        {
            look_up(editor, pointer, offset, call.ty)
        }
        ("ptrmask", &[mask]) => {
            let address = editor.cast(CastOp::PtrToInt, pointer, editor.type_of(mask));
            let masked = editor.binary(BinaryOp::And, address, mask);
            let distance = editor.binary(BinaryOp::Sub, masked, address);
            Some(editor.advance(pointer, TypeId::I8, distance))
        }
        _ => None,
    }
}

/// Position-independent code keeps a table of addresses as their 32-bit distances from the table.
fn look_up(editor: &mut Editor, table: Value, offset: Value, ty: TypeId) -> Option<Value> {
    let module = &*editor.module;
    let distances = module.globals[module.as_global(table)?].initializer?;
    let ConstKind::Aggregate(distances) = &module.constants[distances].kind else { return None };
    let addresses = distances.iter().map(|&distance| first_address(module, distance, ty));
    let addresses: Vec<ConstId> = addresses.collect::<Option<_>>()?;

    let offset = editor.resize(CastOp::ZExt, offset, TypeId::I32);
    let offsets = (0..addresses.len() as i64).map(|position| 4 * position);
    editor.choose(offset, offsets, |_, offset| Ok(addresses[offset as usize / 4].into())).ok()?
}

fn first_address(module: &Module, mut constant: ConstId, pointer: TypeId) -> Option<ConstId> {
    while module.constants[constant].ty != pointer {
        let ConstKind::Expression(_, _, operands) = &module.constants[constant].kind else {
            return None;
        };
        constant = *operands.first()?;
    }
    Some(constant)
}
