//! Blocks of constants.

use super::Writer;
use crate::formats::bitcode::codes::{
    CASTS, COMPARISONS, binary_ops, block, constant, encode_signed,
};
use crate::formats::bitcode::{Attempt, flags, inexpressible};
use crate::ir::{ConstId, ConstKind, Constant, Flags, Kind, Type, TypeId, sign_extend};

impl Writer<'_> {
    pub(super) fn module_constants(&mut self) -> Attempt {
        let constants = std::mem::take(&mut self.numbers.shared_constants);
        self.constants(&constants)
    }

    pub(super) fn constants(&mut self, constants: &[ConstId]) -> Attempt {
        let mut current_type = None;
        let mut record = Vec::new();
        self.block_of(block::CONSTANTS, constants, |writer, &id| {
            let ty = writer.numbers.constants[id].ty;
            if current_type.replace(ty) != Some(ty) {
                writer.stream.record(constant::SET_TYPE, &[writer.numbers.ty(ty)]);
            }
            record.clear();
            let code = writer.constant(id, &mut record)?;
            writer.stream.record(code, &record);
            Ok(())
        })
    }

    /// Fills `record` and returns its code.
    fn constant(&self, id: ConstId, record: &mut Vec<u64>) -> Attempt<u64> {
        let Constant { ty, ref kind } = self.numbers.constants[id];
        Ok(match *kind {
            ConstKind::Zero | ConstKind::Int(0) | ConstKind::Float(0) => constant::ZERO,
            ConstKind::Undef | ConstKind::Poison => constant::UNDEF,
            ConstKind::Int(int) => match self.module.types.bits(ty) {
                Some(bits @ ..=64) => {
                    record.push(encode_signed(sign_extend(int, bits) as i64));
                    constant::INT
                }
                _ => {
                    record.extend([int as i64, (int >> 64) as i64].map(encode_signed));
                    constant::WIDE_INT
                }
            },
            ConstKind::Float(bits) => {
                record.push(bits);
                constant::FLOAT
            }
            ConstKind::Aggregate(ref members) if self.numbers.is_data(id) => {
                self.data(ty, members, record)
            }
            ConstKind::Aggregate(ref members) => {
                self.push_constants(members, record)?;
                constant::AGGREGATE
            }
            ConstKind::Expression(kind, flags, ref operands) => {
                self.expression(ty, kind, flags, operands, record)?
            }
            ConstKind::Global(_) | ConstKind::Function(_) => {
                unreachable!("addresses are on no list of constants")
            }
        })
    }

    fn data(&self, ty: TypeId, members: &[ConstId], record: &mut Vec<u64>) -> u64 {
        record.extend(members.iter().map(|&member| match self.module.constants[member].kind {
            ConstKind::Float(bits) => bits,
            _ => self.module.as_int(member).unwrap_or_default(),
        }));
        match self.module.types[ty] {
            Type::Array(TypeId::I8, _) => constant::STRING,
            _ => constant::DATA,
        }
    }

    fn expression(
        &self,
        ty: TypeId,
        kind: Kind,
        flags: Flags,
        operands: &[ConstId],
        record: &mut Vec<u64>,
    ) -> Attempt<u64> {
        let type_of = |id: ConstId| self.module.constants[id].ty;
        // Each record has a code, perhaps a number before and after the operands, and the types of some.
        let (code, before, is_typed, after): (_, _, fn(usize) -> bool, _) = match kind {
            Kind::Binary(op) => (
                constant::BINARY,
                Some(binary_ops(op.is_float()).encode(op)?),
                |_| false,
                flags::encode(kind, flags),
            ),
            Kind::Cast(op) => (constant::CAST, Some(CASTS.encode(op)?), |_| true, None),
            Kind::Gep { source } => {
                let code = if flags.contains(Flags::INBOUNDS) {
                    constant::INBOUNDS_GEP
                } else {
                    constant::GEP
                };
                (code, Some(self.numbers.ty(source)), |_| true, None)
            }
            Kind::Select => (constant::SELECT, None, |_| false, None),
            Kind::ExtractElement => (constant::EXTRACT_ELEMENT, None, |_| true, None),
            Kind::InsertElement => (constant::INSERT_ELEMENT, None, |position| position == 2, None),
            Kind::Shuffle if operands.first().copied().map(type_of) == Some(ty) => {
                (constant::SHUFFLE, None, |_| false, None)
            }
            Kind::Shuffle => (constant::RESIZING_SHUFFLE, None, |position| position == 0, None),
            Kind::ICmp(_) | Kind::FCmp(_) => {
                (constant::COMPARE, None, |position| position == 0, Some(COMPARISONS.encode(kind)?))
            }
            _ => return Err(inexpressible(format_args!("a constant `{}`", kind.keyword()))),
        };
        record.extend(before);
        for (position, &operand) in operands.iter().enumerate() {
            record.extend(is_typed(position).then(|| self.numbers.ty(type_of(operand))));
            self.push_constants(&[operand], record)?;
        }
        record.extend(after);
        Ok(code)
    }

    fn push_constants(&self, constants: &[ConstId], record: &mut Vec<u64>) -> Attempt {
        constants
            .iter()
            .try_for_each(|&id| self.numbers.constant(id).map(|number| record.push(number.into())))
    }
}
