//! Makes direct calls of the indirect ones whose callee is constant, once their callers are inlined.

use super::calls::keep_callees;
use crate::error::Result;
use crate::ir::{
    Body, ConstKind, Flags, FunctionId, INDIRECT_CALL, Inst, Kind, Linkage, Module, Value,
};
use crate::limits;
use crate::options::Options;
use crate::transform::legalize::Addresses;
use crate::transform::{inline, promote, remove_dead_globals, simplify};

/// Does what [`keep_callees`] does. Its errors are for the module as it was written, whose calls they name.
pub(super) fn keep_direct_callees(
    module: &mut Module,
    options: &Options,
    kernel: FunctionId,
) -> Result<()> {
    let Err(error) = keep_callees(module, options.table, kernel) else { return Ok(()) };
    for id in module.functions.order.clone() {
        if id != kernel && module.functions[id].body.is_some() {
            module.functions[id].header.linkage = Linkage::Internal;
        }
    }
    remove_dead_globals(module);

    for _ in 0..limits::NESTING {
        if !resolve(module, options, kernel).unwrap_or(false) {
            break;
        }
        if keep_callees(module, options.table, kernel).is_ok() {
            return Ok(());
        }
    }
    Err(error)
}

/// Says whether it found a callee.
fn resolve(module: &mut Module, options: &Options, kernel: FunctionId) -> Result<bool> {
    inline(module, |_, id| id != kernel)?;
    promote(module)?;
    simplify(module, options);

    let layout = module.layout();
    let mut addresses = Addresses::new(&layout);
    let Some(body) = &module.functions[kernel].body else { return Ok(false) };
    let calls = body.iter().filter(|(_, call)| module.callee_name(call).starts_with(INDIRECT_CALL));
    let resolved = calls.filter_map(|(id, call)| {
        let (&pointer, args) = call.args().split_last()?;
        let callee = function_at(module, body, &mut addresses, pointer)?;
        let signature = module.signature(callee);
        let given = args.iter().map(|&arg| module.type_of(body, arg));
        let fits = signature.result == call.ty && given.eq(signature.params.iter().copied());
        fits.then_some((id, callee, args.len()))
    });
    let resolved: Vec<_> = resolved.collect();

    module.edit_body(kernel, |_, body| {
        for &(id, function, position) in &resolved {
            if let Kind::Call { callee, .. } = &mut body[id].kind {
                *callee = function;
                body[id].operands.remove(position);
            }
        }
    });
    Ok(!resolved.is_empty())
}

/// The function that `pointer` is, also if it is read from a constant table such as a trait object's.
fn function_at(
    module: &Module,
    body: &Body,
    addresses: &mut Addresses,
    pointer: Value,
) -> Option<FunctionId> {
    let mut address = match body.definition(pointer) {
        None => return as_function(module, pointer),
        Some(load @ Inst { kind: Kind::Load { .. }, .. })
            if !load.flags.contains(Flags::VOLATILE) =>
        {
            addresses.of(module, body, load.operands[0])
        }
        _ => return None,
    };
    let table = &module.globals[module.as_global(address.root)?];
    let mut member =
        table.initializer.filter(|_| table.constant && address.offset.stride() == 0)?;
    while let ConstKind::Aggregate(members) = &module.constants[member].kind {
        let ty = module.constants[member].ty;
        let at = u64::try_from(address.offset.constant).ok()?;
        let index = addresses.layout.member_at(&module.types, ty, at);
        address.offset.constant -= addresses.layout.offset(&module.types, ty, index) as i64;
        member = *members.get(index as usize)?;
    }
    as_function(module, member.into()).filter(|_| address.offset.constant == 0)
}

fn as_function(module: &Module, value: Value) -> Option<FunctionId> {
    match *module.const_kind(value)? {
        ConstKind::Function(function) => Some(function),
        _ => None,
    }
}
