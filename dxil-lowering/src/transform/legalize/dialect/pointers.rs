//! Gives pointers their types, those in constants too.

use crate::error::{Error, Result};
use crate::ir::{ConstId, ConstKind, Flags, Kind, Module, TypeId, Value, is_reference};

/// The pointer that a `getelementptr` into a `source` gives.
pub(super) fn element_pointer(
    module: &mut Module,
    source: TypeId,
    base: TypeId,
    indices: impl Iterator<Item = Value>,
) -> TypeId {
    let member = |ty: TypeId, index: Value| {
        module.types.member(ty, module.as_int(index).unwrap_or(0)).unwrap_or(ty)
    };
    let element = indices.skip(1).fold(source, member);
    module.pointer_to(element, module.types.space(base).unwrap_or(0))
}

/// A constant with typed pointers, and `undef` for `poison`.
pub(super) fn convert_constant(module: &mut Module, id: ConstId) -> Result<ConstId> {
    let ty = module.constants[id].ty;
    Ok(match module.constants[id].kind.clone() {
        ConstKind::Int(_) | ConstKind::Float(_) => id,
        ConstKind::Global(global) => module.global_address(global),
        ConstKind::Expression(kind @ Kind::Gep { source }, flags, operands) => {
            let operands: Box<[ConstId]> = operands
                .iter()
                .map(|&operand| convert_constant(module, operand))
                .collect::<Result<_>>()?;
            let base = module.constants[operands[0]].ty;
            let ty = element_pointer(
                module,
                source,
                base,
                operands[1..].iter().map(|&index| index.into()),
            );
            module.constant(ty, ConstKind::Expression(kind, flags & Flags::INBOUNDS, operands))
        }
        ConstKind::Aggregate(members) => {
            let members: Vec<ConstId> = members
                .iter()
                .map(|&member| convert_constant(module, member))
                .collect::<Result<_>>()?;
            module.aggregate(ty, &members)
        }
        ConstKind::Zero if !is_reference(module, ty) => id,
        ConstKind::Undef | ConstKind::Poison if !is_reference(module, ty) => module.undef(ty),
        _ => return Err(untraceable()),
    })
}

pub(super) fn untraceable() -> Error {
    Error::new(
        "this pointer or handle cannot be traced to a variable or a resource, as DXIL requires",
    )
}
