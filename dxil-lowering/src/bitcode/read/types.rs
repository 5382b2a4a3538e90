//! The table of types, in which only named structs may be used before their record.

use super::record::Extent;
use super::{Reader, Record, look_up, unused_record};
use crate::bitcode::codes::ty;
use crate::bitcode::{Attempt, ensure};
use crate::ir::{Fields, Signature, Type, TypeId};
use crate::limits;

/// Stands in the table until a record is read. No record gives this type.
const UNREAD: TypeId = TypeId::TOKEN;

impl Reader<'_> {
    pub(super) fn types(&mut self) -> Attempt {
        ensure!(self.tables.types.is_empty(), "there is a second table of types");
        let (mut definitions, mut name) = (Vec::new(), String::new());
        for stored in self.records()? {
            self.stream.blame(stored.offset);
            match stored.code {
                ty::COUNT => {}
                ty::NAME => name = stored.record().text()?,
                code => {
                    let named = matches!(code, ty::NAMED_STRUCT | ty::OPAQUE);
                    let ty =
                        if named { self.new_struct(std::mem::take(&mut name)) } else { UNREAD };
                    self.tables.types.push(ty);
                    definitions.push(stored);
                }
            }
        }
        for (number, stored) in definitions.iter().enumerate() {
            self.stream.blame(stored.offset);
            if let Type::Named(id) = self.module.types[self.tables.types[number]] {
                let defined = stored.code == ty::NAMED_STRUCT;
                self.module.types.structs[id].fields =
                    defined.then(|| self.fields(stored.record())).transpose()?;
            } else {
                let definition = self.unnamed_type(stored.code, stored.record())?;
                let ty = self.module.types.intern(definition);
                let extents = &mut self.tables.type_extents;
                *extents.slot(ty) =
                    Extent::of(self.module.types.parts(ty).map(|part| *extents.slot(part)))?;
                self.tables.types[number] = ty;
            }
        }
        self.module.types.check_nesting().map_err(|error| error.diagnostics()[0].message().into())
    }

    /// Two structs of one name are still two types, so the second gets a suffix, as it does in LLVM.
    fn new_struct(&mut self, mut name: String) -> TypeId {
        while self.module.types.find_named(&name).is_some() {
            name = format!("{name}.{}", self.tables.types.len());
        }
        self.module.types.named(&name)
    }

    fn unnamed_type(&self, code: u64, mut record: Record) -> Attempt<Type> {
        Ok(match code {
            ty::VOID => Type::Void,
            ty::LABEL => Type::Label,
            ty::METADATA => Type::Metadata,
            ty::HALF => Type::Half,
            ty::FLOAT => Type::Float,
            ty::DOUBLE => Type::Double,
            ty::INT => match record.next_u32()? {
                bits @ 1..=limits::INTEGER_BITS => Type::Int(bits),
                bits => {
                    return Err(format!(
                        "an integer has {bits} bits, not 1 to {}",
                        limits::INTEGER_BITS
                    ));
                }
            },
            ty::POINTER => {
                Type::Pointer { pointee: Some(self.ty(&mut record)?), space: record.next_u32()? }
            }
            ty::ARRAY => {
                let count = record.next()?;
                Type::Array(self.value_type(&mut record)?, count)
            }
            ty::VECTOR => {
                let (count, lane) = (record.next_u32()?, self.value_type(&mut record)?);
                let scalar =
                    self.module.types.bits(lane).or(self.module.types.space(lane)).is_some();
                ensure!(
                    count > 0 && scalar,
                    "a vector has {count} lanes of {}",
                    self.module.types.show(lane)
                );
                Type::Vector(lane, count)
            }
            ty::STRUCT => Type::Struct(self.fields(record)?),
            ty::FUNCTION => {
                let (variadic, result) = (record.next()? != 0, self.ty(&mut record)?);
                Type::Function(Signature {
                    variadic,
                    result,
                    params: record.repeat(|record| self.ty(record))?,
                })
            }
            _ => return Err(unused_record("type", code)),
        })
    }

    fn fields(&self, mut record: Record) -> Attempt<Fields> {
        Ok(Fields {
            packed: record.next()? != 0,
            types: record.repeat(|record| self.value_type(record))?,
        })
    }

    #[inline]
    pub(super) fn ty(&self, record: &mut Record) -> Attempt<TypeId> {
        let number = record.next()?;
        let ty = look_up(&self.tables.types, number, "type")?;
        ensure!(ty != UNREAD, "type {number} is used before it is defined");
        Ok(ty)
    }

    /// A type that something in memory or in a register can have.
    pub(super) fn value_type(&self, record: &mut Record) -> Attempt<TypeId> {
        let (ty, types) = (self.ty(record)?, &self.module.types);
        let valueless =
            matches!(types[ty], Type::Void | Type::Label | Type::Metadata | Type::Function(_));
        ensure!(!valueless, "no value can have the type {}", types.show(ty));
        Ok(ty)
    }

    pub(super) fn pointee(&self, pointer: TypeId) -> Attempt<TypeId> {
        let types = &self.module.types;
        types
            .pointee(pointer)
            .ok_or_else(|| format!("{} is used as a pointer", types.show(pointer)))
    }

    pub(super) fn member(&self, whole: TypeId, index: u64) -> Attempt<TypeId> {
        let types = &self.module.types;
        types
            .member(whole, index)
            .ok_or_else(|| format!("{} has no member {index}", types.show(whole)))
    }

    #[inline]
    pub(super) fn expect_type(&self, found: TypeId, expected: TypeId) -> Attempt {
        let types = &self.module.types;
        ensure!(
            found == expected,
            "a value of type {} is used as {}",
            types.show(found),
            types.show(expected)
        );
        Ok(())
    }
}
