//! The intrinsics of a CPU's code that no rule can express: those of addresses, and of 128 bits.

use crate::error::Result;
use crate::ir::{
    BinaryOp, CastOp, ConstId, ConstKind, Editor, Inst, IntPredicate, Module, Outcome, TypeId,
    Value, rewrite,
};

pub(super) fn expand_intrinsics(module: &mut Module) -> Result<()> {
    module.edit_bodies(|module, _, body| {
        rewrite(module, body, |editor, id| {
            let Some(name) = editor.module.callee_name(&editor.body[id]).strip_prefix("llvm.")
            else {
                return Ok(Outcome::Keep);
            };
            let stem = name.split('.').next().unwrap_or(name).to_owned();
            let call = editor.body[id].clone();
            let value = match editor.module.types.bits(call.ty) {
                None if stem == "prefetch" && call.ty == TypeId::VOID => {
                    return Ok(Outcome::Remove);
                }
                None => of_addresses(editor, &stem, &call),
                Some(128) => of_128_bits(editor, &stem, &call),
                Some(_) => None,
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

/// An optimiser makes these of comparisons and shifts.
fn of_128_bits(editor: &mut Editor, stem: &str, call: &Inst) -> Option<Value> {
    let wide: Vec<Value> =
        call.args().iter().copied().filter(|&it| editor.type_of(it) == call.ty).collect();
    let (predicate, left, right) = match (stem, &wide[..]) {
        ("umin", &[left, right]) => (IntPredicate::Ult, left, right),
        ("umax", &[left, right]) => (IntPredicate::Ugt, left, right),
        ("smin", &[left, right]) => (IntPredicate::Slt, left, right),
        ("smax", &[left, right]) => (IntPredicate::Sgt, left, right),
        ("abs", &[value]) => {
            let zero = editor.int(call.ty, 0);
            (IntPredicate::Sgt, value, editor.binary(BinaryOp::Sub, zero, value))
        }
        ("fshl", &[high, low, by]) => {
            return Some(funnel(editor, [BinaryOp::Shl, BinaryOp::LShr], [high, low], by));
        }
        ("fshr", &[high, low, by]) => {
            return Some(funnel(editor, [BinaryOp::LShr, BinaryOp::Shl], [low, high], by));
        }
        _ => return None,
    };
    let wins = editor.icmp(predicate, left, right);
    Some(editor.select(wins, left, right))
}

/// The neighbour moves in two steps, so that no shift is by the whole width.
fn funnel(
    editor: &mut Editor,
    [forth, back]: [BinaryOp; 2],
    [own, neighbour]: [Value; 2],
    by: Value,
) -> Value {
    let by = editor.binary_int(BinaryOp::And, by, 127);
    let rest = editor.binary_int(BinaryOp::Xor, by, 127);
    let own = editor.binary(forth, own, by);
    let neighbour = editor.binary_int(back, neighbour, 1);
    let neighbour = editor.binary(back, neighbour, rest);
    editor.binary(BinaryOp::Or, own, neighbour)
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
