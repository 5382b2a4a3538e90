//! Blocks of constants. A constant may come before its parts, so each is built when first needed.

use super::record::Extent;
use super::{Reader, Record, Stored, look_up, unsupported_record};
use crate::formats::bitcode::codes::{
    COMPARISONS, UNSUPPORTED_CONSTANTS, binary_ops, constant, decode_wide,
};
use crate::formats::bitcode::{Attempt, ensure, flags};
use crate::ir::{COMPILER_BARRIER, ConstId, ConstKind, Flags, Kind, TypeId, truncate};
use crate::limits;

impl Reader<'_> {
    pub(super) fn constants(&mut self) -> Attempt {
        let mut records = Vec::new();
        let mut ty = TypeId::I32;
        for stored in self.records()? {
            self.stream.blame(stored.offset);
            match stored.code {
                constant::SET_TYPE => ty = self.value_type(&mut stored.record())?,
                _ => records.push((ty, stored)),
            }
        }
        let first = self.tables.values.len() as u64;
        let mut block =
            Block { reader: self, records: &records, built: vec![None; records.len()], depth: 0 };
        let built: Vec<ConstId> = (first..)
            .take(records.len())
            .map(|number| block.get(number))
            .collect::<Attempt<_>>()?;
        built.into_iter().for_each(|id| self.add_constant(id));
        Ok(())
    }

    pub(super) fn constant(&self, number: u64) -> Attempt<ConstId> {
        look_up(&self.tables.values, number, "value")?
            .0
            .as_const()
            .ok_or_else(|| format!("value {number} is no constant"))
    }
}

struct Block<'r, 'a> {
    reader: &'r mut Reader<'a>,
    records: &'r [(TypeId, Stored)],
    built: Vec<Option<ConstId>>,
    /// How many constants wait for the one being built.
    depth: usize,
}

impl Block<'_, '_> {
    fn get(&mut self, number: u64) -> Attempt<ConstId> {
        let position = number.checked_sub(self.reader.tables.values.len() as u64);
        let Some(position) = position.filter(|&position| position < self.records.len() as u64)
        else {
            return self.reader.constant(number);
        };
        if let Some(id) = self.built[position as usize] {
            return Ok(id);
        }
        ensure!(
            self.depth < limits::NESTING,
            "a constant contains itself, or nests more than {} deep",
            limits::NESTING
        );
        let (ty, stored) = &self.records[position as usize];
        let waiting = self.reader.stream.offset();
        self.reader.stream.blame(stored.offset);
        self.depth += 1;
        let id = self.build(*ty, stored.code, stored.record())?;
        self.measure(id)?;
        self.depth -= 1;
        self.reader.stream.blame(waiting);
        self.built[position as usize] = Some(id);
        Ok(id)
    }

    fn measure(&mut self, id: ConstId) -> Attempt {
        let Reader { module, tables, .. } = &mut *self.reader;
        let constant = &module.constants[id];
        let parts: &[ConstId] = match &constant.kind {
            ConstKind::Aggregate(parts) | ConstKind::Expression(_, _, parts) => parts,
            _ => &[],
        };
        let parts = parts.iter().map(|&part| *tables.constant_extents.slot(part));
        *tables.constant_extents.slot(id) = Extent::of(parts)?;
        Ok(())
    }

    fn operand(&mut self, record: &mut Record, ty: TypeId) -> Attempt<ConstId> {
        let id = self.get(record.next()?)?;
        self.reader.expect_type(self.type_of(id), ty).map(|()| id)
    }

    /// An operand that follows its type.
    fn typed_operand(&mut self, record: &mut Record) -> Attempt<ConstId> {
        let ty = self.reader.ty(record)?;
        self.operand(record, ty)
    }

    fn type_of(&self, id: ConstId) -> TypeId {
        self.reader.module.constants[id].ty
    }

    fn build(&mut self, ty: TypeId, code: u64, mut record: Record) -> Attempt<ConstId> {
        let is_dxil = self.reader.module.is_dxil();
        match code {
            constant::ZERO => Ok(self.reader.module.zero(ty)),
            constant::UNDEF => Ok(self.reader.module.undef(ty)),
            // DXC reads a constant of no kind, or a float of another type, as `undef`.
            0 | constant::UNKNOWN.. if is_dxil => Ok(self.reader.module.undef(ty)),
            constant::FLOAT if is_dxil && !ty.is_float() => Ok(self.reader.module.undef(ty)),
            constant::POISON => Ok(self.reader.module.poison(ty)),
            constant::INT | constant::WIDE_INT | constant::FLOAT
                if !is_dxil && self.reader.module.types.lanes(ty).is_some() =>
            {
                self.splat(ty, code, record)
            }
            constant::INT | constant::WIDE_INT | constant::FLOAT => {
                let shown = self.reader.module.types.show(ty);
                ensure!(
                    ty.is_float() == (code == constant::FLOAT),
                    "a number of the wrong kind has the type {shown}"
                );
                drop(shown);
                let bits = match code {
                    constant::FLOAT => record.next()?.into(),
                    constant::INT => decode_wide(record.next()?, 0),
                    _ => decode_wide(record.next()?, record.optional()),
                };
                self.scalar(ty, bits)
            }
            constant::AGGREGATE | constant::DATA | constant::STRING | constant::C_STRING => {
                self.aggregate(ty, code, record)
            }
            // A type, flags, and the length of the code.
            constant::ASSEMBLY if !is_dxil && record.0.get(2) == Some(&0) => {
                self.empty_assembly(ty, record)
            }
            _ => {
                let (kind, flags, operands) = self.expression(ty, code, &mut record)?;
                Ok(self
                    .reader
                    .module
                    .constant(ty, ConstKind::Expression(kind, flags, operands.into())))
            }
        }
    }

    #[cold]
    fn empty_assembly(&mut self, ty: TypeId, mut record: Record) -> Attempt<ConstId> {
        let stated = self.reader.ty(&mut record)?;
        let module = &mut self.reader.module;
        let signature = module.types.signature(stated).filter(|it| it.result == TypeId::VOID);
        let params = signature.ok_or("inline assembly is not supported")?.params.to_vec();
        let barrier = module.declare(COMPILER_BARRIER, TypeId::VOID, &params);
        let address = module.function_address(barrier);
        self.reader.expect_type(self.type_of(address), ty).map(|()| address)
    }

    /// A vector with the record's number in each lane.
    fn splat(&mut self, ty: TypeId, code: u64, record: Record) -> Attempt<ConstId> {
        let count = self.reader.module.types.lanes(ty).unwrap_or(0);
        ensure!(count <= limits::SPLAT_LANES, "a splat has at most {} lanes", limits::SPLAT_LANES);
        self.reader.stream.spend(count.into())?;
        let lane = self.build(self.reader.module.types.scalar(ty), code, record)?;
        Ok(self.reader.module.aggregate(ty, &vec![lane; count as usize]))
    }

    fn scalar(&mut self, ty: TypeId, bits: u128) -> Attempt<ConstId> {
        let module = &mut self.reader.module;
        let width = module
            .types
            .bits(ty)
            .ok_or_else(|| format!("a number has the type {}", module.types.show(ty)))?;
        let bits = truncate(bits, width);
        Ok(module.constant(
            ty,
            if ty.is_float() { ConstKind::Float(bits as u64) } else { ConstKind::Int(bits) },
        ))
    }

    fn aggregate(&mut self, ty: TypeId, code: u64, mut record: Record) -> Attempt<ConstId> {
        let count = record.0.len() as u64 + u64::from(code == constant::C_STRING);
        let types = &self.reader.module.types;
        ensure!(
            types.member_count(ty) == Some(count),
            "a constant of type {} has {count} members",
            types.show(ty)
        );
        let member = |index| match self.reader.member(ty, index)? {
            member if code == constant::AGGREGATE => self.operand(&mut record, member),
            member => self.scalar(member, record.optional().into()),
        };
        let members: Vec<ConstId> = (0..count).map(member).collect::<Attempt<_>>()?;
        Ok(self.reader.module.aggregate(ty, &members))
    }

    fn expression(
        &mut self,
        ty: TypeId,
        code: u64,
        record: &mut Record,
    ) -> Attempt<(Kind, Flags, Vec<ConstId>)> {
        let mut flags = Flags::empty();
        let (kind, operands) = match code {
            constant::BINARY => {
                let float = self.reader.module.types.scalar(ty).is_float();
                let kind = Kind::Binary(binary_ops(float).decode(record.next()?)?);
                let operands = vec![self.operand(record, ty)?, self.operand(record, ty)?];
                flags = self.reader.flags(kind, record.optional());
                (kind, operands)
            }
            constant::CAST => (self.reader.cast(record)?, vec![self.typed_operand(record)?]),
            constant::GEP | constant::INBOUNDS_GEP | constant::GEP_WITH_FLAGS => {
                let mut stated = None;
                if !self.reader.module.is_dxil() {
                    stated = Some(self.reader.value_type(record)?);
                } else if record.0.len() % 2 == 1 {
                    // The source type, which the pointer gives too.
                    record.next()?;
                }
                let bits = match code {
                    constant::GEP_WITH_FLAGS => record.next()?,
                    _ => (code == constant::INBOUNDS_GEP).into(),
                };
                let operands: Vec<ConstId> = record.repeat(|record| self.typed_operand(record))?;
                let pointer =
                    self.type_of(*operands.first().ok_or("a getelementptr has no pointer")?);
                let pointee = || self.reader.pointee(self.reader.module.types.scalar(pointer));
                let kind = Kind::Gep { source: stated.map_or_else(pointee, Ok)? };
                flags = flags::decode_modern(kind, bits);
                (kind, operands)
            }
            constant::SELECT => (
                Kind::Select,
                vec![
                    self.get(record.next()?)?,
                    self.operand(record, ty)?,
                    self.operand(record, ty)?,
                ],
            ),
            constant::EXTRACT_ELEMENT => (
                Kind::ExtractElement,
                vec![self.typed_operand(record)?, self.typed_operand(record)?],
            ),
            constant::INSERT_ELEMENT => {
                let vector = self.operand(record, ty)?;
                let lane = self.operand(record, self.reader.member(ty, 0)?)?;
                (Kind::InsertElement, vec![vector, lane, self.typed_operand(record)?])
            }
            constant::SHUFFLE | constant::RESIZING_SHUFFLE => {
                let ty = if code == constant::SHUFFLE { ty } else { self.reader.ty(record)? };
                (
                    Kind::Shuffle,
                    vec![
                        self.operand(record, ty)?,
                        self.operand(record, ty)?,
                        self.get(record.next()?)?,
                    ],
                )
            }
            constant::COMPARE => {
                let left = self.typed_operand(record)?;
                let right = self.operand(record, self.type_of(left))?;
                (COMPARISONS.decode(record.next()?)?, vec![left, right])
            }
            _ => return Err(unsupported_record(&UNSUPPORTED_CONSTANTS, code)),
        };
        Ok((kind, flags, operands))
    }
}
