//! The table of types, in which only named structs may be used before their record.

use std::collections::VecDeque;

use super::record::Extent;
use super::{Reader, Record, look_up, unsupported_record};
use crate::formats::bitcode::codes::{UNSUPPORTED_TYPES, ty};
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{Fields, Signature, Type, TypeId};
use crate::limits;

impl Reader<'_> {
    pub(super) fn types(&mut self) -> Attempt {
        ensure!(self.tables.types.is_empty(), "there is a second table of types");
        let mut definitions = Vec::new();
        let mut name = String::new();
        let mut target_names = VecDeque::new();
        for stored in self.records()? {
            self.stream.blame(stored.offset);
            match stored.code {
                ty::COUNT => {}
                ty::NAME => name = stored.record().text()?,
                ty::TARGET => {
                    self.tables.types.push(None);
                    target_names.push_back(std::mem::take(&mut name));
                    definitions.push((stored, None));
                }
                code => {
                    let named = matches!(code, ty::NAMED_STRUCT | ty::OPAQUE);
                    let name = named.then(|| std::mem::take(&mut name));
                    let namesake =
                        name.as_ref().and_then(|name| self.module.types.find_named(name));
                    let ty = name.map(|name| self.new_struct(name));
                    self.tables.types.push(ty);
                    definitions.push((stored, namesake));
                }
            }
        }
        for (number, (stored, namesake)) in definitions.iter().enumerate() {
            self.stream.blame(stored.offset);
            if let Some(named) = self.tables.types[number]
                && let Type::Named(id) = self.module.types[named]
            {
                let defined = stored.code == ty::NAMED_STRUCT;
                let fields = defined.then(|| self.fields(stored.record())).transpose()?;
                // To DXC, a struct with the name and the fields of an earlier one is that one.
                let is_same = |&first: &_| self.module.types.fields(first) == fields.as_ref();
                if let Some(first) = namesake.filter(is_same) {
                    self.tables.types[number] = Some(first);
                }
                self.module.types.structs[id].fields = fields;
            } else {
                let definition = match stored.code {
                    ty::TARGET if !self.module.is_dxil() => self.target_type(
                        target_names.pop_front().unwrap_or_default(),
                        stored.record(),
                    )?,
                    code => self.unnamed_type(code, stored.record())?,
                };
                let ty = self.module.types.intern(definition);
                let extents = &mut self.tables.type_extents;
                *extents.slot(ty) =
                    Extent::of(self.module.types.parts(ty).map(|part| *extents.slot(part)))?;
                self.tables.types[number] = Some(ty);
            }
        }
        self.module.types.check_nesting().map_err(|error| error.diagnostics()[0].message().into())
    }

    /// Two structs of one name may be two types, so the second gets a suffix, as it does in LLVM.
    fn new_struct(&mut self, mut name: String) -> TypeId {
        while self.module.types.find_named(&name).is_some() {
            name = format!("{name}.{}", self.tables.types.len());
        }
        self.module.types.named(&name)
    }

    fn unnamed_type(&self, code: u64, mut record: Record) -> Attempt<Type> {
        let is_modern = !self.module.is_dxil();
        Ok(match code {
            ty::TOKEN if is_modern => Type::Token,
            ty::OPAQUE_POINTER if is_modern => {
                Type::Pointer { pointee: None, space: record.next_u32()? }
            }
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
                        "an integer has {bits} bits, not 1 to {}; {}",
                        limits::INTEGER_BITS,
                        limits::AVOID_WIDE_INTEGERS
                    ));
                }
            },
            ty::POINTER => {
                let pointee = Some(self.ty(&mut record)?).filter(|_| !is_modern);
                let space = if record.is_empty() { 0 } else { record.next_u32()? };
                Type::Pointer { pointee, space }
            }
            ty::ARRAY => {
                let count = record.next()?;
                Type::Array(self.value_type(&mut record)?, count)
            }
            ty::VECTOR => {
                let count = record.next_u32()?;
                let lane = self.value_type(&mut record)?;
                ensure!(!is_modern || record.optional() == 0, "`vscale` is not supported");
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
            ty::FUNCTION | ty::OLD_FUNCTION => {
                let variadic = record.next()? != 0;
                if code == ty::OLD_FUNCTION {
                    let _attributes = record.next()?;
                }
                let result = self.ty(&mut record)?;
                Type::Function(Signature {
                    variadic,
                    result,
                    params: record.repeat(|record| self.ty(record))?,
                })
            }
            _ => return Err(unsupported_record(&UNSUPPORTED_TYPES, code)),
        })
    }

    fn target_type(&self, name: String, mut record: Record) -> Attempt<Type> {
        let count = record.next_u32()?;
        let types = Record(record.take(count as usize)?).repeat(|record| self.ty(record))?;
        Ok(Type::Target { name: name.into(), types, ints: record.repeat(Record::next_u32)? })
    }

    fn fields(&self, mut record: Record) -> Attempt<Fields> {
        Ok(Fields {
            packed: record.next()? != 0,
            types: record.repeat(|record| self.value_type(record))?,
        })
    }

    #[inline(always)]
    pub(super) fn ty(&self, record: &mut Record) -> Attempt<TypeId> {
        let number = record.next()?;
        let ty = look_up(&self.tables.types, number, "type")?;
        ty.ok_or_else(move || format!("type {number} is used before it is defined"))
    }

    /// A type that something in memory or in a register can have.
    pub(super) fn value_type(&self, record: &mut Record) -> Attempt<TypeId> {
        let ty = self.ty(record)?;
        ensure!(
            self.is_value_type(ty),
            "no value can have the type {}",
            self.module.types.show(ty)
        );
        Ok(ty)
    }

    pub(super) fn is_value_type(&self, ty: TypeId) -> bool {
        let ty = &self.module.types[ty];
        !matches!(ty, Type::Void | Type::Label | Type::Metadata | Type::Function(_))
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
        if found == expected { Ok(()) } else { Err(self.mismatch(found, expected)) }
    }

    #[cold]
    fn mismatch(&self, found: TypeId, expected: TypeId) -> String {
        let [found, expected] = [found, expected].map(|ty| self.module.types.show(ty));
        format!("a value of type {found} is used as {expected}")
    }
}
