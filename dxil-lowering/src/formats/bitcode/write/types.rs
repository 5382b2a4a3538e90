//! The table of types.

use super::numbering::ListedType;
use super::{Writer, abbreviations};
use crate::formats::bitcode::codes::{block, ty};
use crate::formats::bitcode::{Attempt, inexpressible};
use crate::ir::Type;

impl Writer<'_> {
    pub(super) fn types(&mut self) -> Attempt {
        let Self { module, numbers, stream } = self;
        let types = &module.types;
        stream.enter(block::TYPES, 4);
        abbreviations::types(numbers.type_width())
            .into_iter()
            .for_each(|layout| stream.define(layout));
        stream.record(ty::COUNT, &[numbers.type_order.len() as u64]);
        for &listed in &numbers.type_order {
            let id = match listed {
                ListedType::Interned(id) => id,
                ListedType::Pointer { pointee, space } => {
                    stream.record(ty::POINTER, &[numbers.ty(pointee), space.into()]);
                    continue;
                }
            };
            if let Some(name) = types.struct_name(id).filter(|name| !name.is_empty()) {
                stream.text_record(ty::NAME, &[], name.as_bytes());
            }
            // A record is at most one number before the type's parts, and one after.
            let (code, before, after) = match (&types[id], types.fields(id)) {
                (Type::Void, _) => (ty::VOID, None, None),
                (Type::Label, _) => (ty::LABEL, None, None),
                (Type::Metadata, _) => (ty::METADATA, None, None),
                (Type::Half, _) => (ty::HALF, None, None),
                (Type::Float, _) => (ty::FLOAT, None, None),
                (Type::Double, _) => (ty::DOUBLE, None, None),
                (&Type::Int(bits), _) => (ty::INT, Some(bits.into()), None),
                (&Type::Pointer { pointee: Some(_), space }, _) => {
                    (ty::POINTER, None, Some(space.into()))
                }
                (&Type::Array(_, count), _) => (ty::ARRAY, Some(count), None),
                (&Type::Vector(_, count), _) => (ty::VECTOR, Some(count.into()), None),
                (Type::Function(signature), _) => {
                    (ty::FUNCTION, Some(signature.variadic.into()), None)
                }
                (Type::Struct(fields), _) => (ty::STRUCT, Some(fields.packed.into()), None),
                (Type::Named(_), Some(fields)) => {
                    (ty::NAMED_STRUCT, Some(fields.packed.into()), None)
                }
                (Type::Named(_), None) => (ty::OPAQUE, Some(0), None),
                (Type::Token | Type::Pointer { .. } | Type::Target { .. }, _) => {
                    return Err(inexpressible(format_args!("the type `{}`", types.show(id))));
                }
            };
            let parts = types.parts(id).map(|part| numbers.ty(part));
            stream.record_of(code, before.into_iter().chain(parts).chain(after));
        }
        stream.leave();
        Ok(())
    }
}
