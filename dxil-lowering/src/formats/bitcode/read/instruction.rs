//! One instruction from its record. Most records leave the result's type to be worked out.

use super::function::BodyReader;
use super::{Record, unused_record};
use crate::formats::bitcode::codes::{
    CASTS, COMPARISONS, ORDERINGS, RMW_OPS, SYNC_SCOPES, binary_ops, bit, decode_alignment, inst,
};
use crate::formats::bitcode::{Attempt, ensure, flags};
use crate::ir::{Atomic, ConstKind, Flags, Inst, Kind, Operands, Ordering, TypeId, Value};

const PLAIN: Flags = Flags::empty();

impl BodyReader<'_, '_> {
    /// Appends the instruction, and leaves in `record` what it has no use for.
    #[inline]
    pub(super) fn instruction(&mut self, code: u64, record: &mut Record) -> Attempt {
        match code {
            inst::CALL => self.call(record),
            inst::BINARY | inst::COMPARE | inst::OLD_COMPARE => self.arithmetic(code, record),
            inst::PHI => self.phi(record),
            _ => self.rarer_instruction(code, record),
        }
    }

    #[inline(never)]
    fn rarer_instruction(&mut self, code: u64, record: &mut Record) -> Attempt {
        match code {
            inst::CAST => {
                let (value, _) = self.typed_operand(record)?;
                let to = self.reader.value_type(record)?;
                self.append(Kind::Cast(CASTS.decode(record.next()?)?), to, PLAIN, &[value])
            }
            inst::SELECT | inst::OLD_SELECT => {
                let (if_true, ty) = self.typed_operand(record)?;
                let if_false = self.operand(record, ty)?;
                let condition = self.operand_of(record, TypeId::I1, code == inst::SELECT)?;
                self.append(Kind::Select, ty, PLAIN, &[condition, if_true, if_false])
            }
            inst::EXTRACT_ELEMENT => {
                let (vector, ty) = self.typed_operand(record)?;
                let (index, _) = self.typed_operand(record)?;
                self.append(
                    Kind::ExtractElement,
                    self.reader.member(ty, 0)?,
                    PLAIN,
                    &[vector, index],
                )
            }
            inst::INSERT_ELEMENT => {
                let (vector, ty) = self.typed_operand(record)?;
                let lane = self.operand(record, self.reader.member(ty, 0)?)?;
                let (index, _) = self.typed_operand(record)?;
                self.append(Kind::InsertElement, ty, PLAIN, &[vector, lane, index])
            }
            inst::SHUFFLE => {
                let (first, ty) = self.typed_operand(record)?;
                let second = self.operand(record, ty)?;
                let (mask, shape) = self.typed_operand(record)?;
                let lane = self.reader.member(ty, 0)?;
                let result = self.reader.module.types.shaped_like(shape, lane);
                self.append(Kind::Shuffle, result, PLAIN, &[first, second, mask])
            }
            inst::EXTRACT_VALUE | inst::INSERT_VALUE => self.member_access(code, record),
            inst::GEP | inst::OLD_GEP | inst::OLD_INBOUNDS_GEP => self.gep(code, record),
            inst::ALLOCA => self.alloca(record),
            inst::LOAD | inst::ATOMIC_LOAD => self.load(code, record),
            inst::STORE | inst::ATOMIC_STORE | inst::OLD_STORE | inst::OLD_ATOMIC_STORE => {
                self.store(code, record)
            }
            inst::ATOMIC_RMW => {
                let (pointer, ty) = self.pointer(record)?;
                let value = self.operand(record, ty)?;
                let op = RMW_OPS.decode(record.next()?)?;
                let flags = flag(record, Flags::VOLATILE)?;
                let kind = Kind::AtomicRmw { op, align: 0, atomic: self.atomic(record)? };
                self.append(kind, ty, flags, &[pointer, value])
            }
            inst::CMPXCHG | inst::OLD_CMPXCHG => self.compare_exchange(code, record),
            inst::FENCE => {
                let atomic = self.atomic(record)?;
                self.append(Kind::Fence(atomic), TypeId::VOID, PLAIN, &[])
            }
            inst::BR => {
                let first = self.target(record)?;
                if record.is_empty() {
                    return self.append(Kind::Br, TypeId::VOID, PLAIN, &[first]);
                }
                let second = self.target(record)?;
                let condition = self.operand(record, TypeId::I1)?;
                self.append(Kind::Br, TypeId::VOID, PLAIN, &[condition, first, second])
            }
            inst::SWITCH => self.switch(record),
            inst::RET if record.is_empty() => self.append(Kind::Ret, TypeId::VOID, PLAIN, &[]),
            inst::RET => {
                let (value, _) = self.typed_operand(record)?;
                self.append(Kind::Ret, TypeId::VOID, PLAIN, &[value])
            }
            inst::UNREACHABLE => self.append(Kind::Unreachable, TypeId::VOID, PLAIN, &[]),
            _ => Err(unused_record("instruction", code)),
        }
    }

    // Out of line, its loop has the registers to itself.
    #[inline(never)]
    fn call(&mut self, record: &mut Record) -> Attempt {
        let reader = &*self.reader;
        let module = &reader.module;
        let attributes = reader.attributes(record)?;
        let bits = record.next()?;
        let stated_type = if bits & bit::CALL_TYPED == 0 { None } else { Some(reader.ty(record)?) };
        let (callee, _) = self.code.typed_operand(reader, record)?;
        let Some(&ConstKind::Function(callee)) = module.const_kind(callee) else {
            return Err("an indirect call has no place in DXIL".into());
        };
        ensure!(
            stated_type.is_none_or(|ty| ty == module.functions[callee].ty),
            "a call does not have the type of @{}",
            module.function_name(callee)
        );

        let signature = module.signature(callee);
        let mut operands = self.code.arguments(reader, record, &signature.params)?;
        while signature.variadic && !record.is_empty() {
            operands.push(self.code.typed_operand(reader, record)?.0);
        }
        let flags = match bits {
            _ if bits & bit::CALL_MUST_TAIL != 0 => Flags::MUSTTAIL,
            _ if bits & bit::CALL_TAIL != 0 => Flags::TAIL,
            _ => PLAIN,
        };
        self.append_list(Kind::Call { callee, attributes }, signature.result, flags, operands)
    }

    #[inline]
    fn arithmetic(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (left, ty) = self.code.typed_operand(self.reader, record)?;
        let right = self.code.operand(self.reader, record.next()?, ty)?;
        let operation = record.next()?;
        let types = &mut self.reader.module.types;
        let (kind, ty) = match code {
            inst::BINARY => {
                (Kind::Binary(binary_ops(types.scalar(ty).is_float()).decode(operation)?), ty)
            }
            _ => (COMPARISONS.decode(operation)?, types.shaped_like(ty, TypeId::I1)),
        };
        let flags = flags::decode(kind, record.optional());
        self.append_list(kind, ty, flags, Operands::from_slice(&[left, right]))
    }

    #[inline(never)]
    fn phi(&mut self, record: &mut Record) -> Attempt {
        let ty = self.reader.value_type(record)?;
        let mut operands = Operands::new();
        while !record.is_empty() {
            operands.push(self.code.incoming(self.reader, record, ty)?);
            operands.push(self.target(record)?);
        }
        self.append_list(Kind::Phi, ty, PLAIN, operands)
    }

    fn switch(&mut self, record: &mut Record) -> Attempt {
        let ty = self.reader.value_type(record)?;
        let mut operands = Operands::from_slice(&[self.operand(record, ty)?, self.target(record)?]);
        while !record.is_empty() {
            let case = self.reader.constant(record.next()?)?.into();
            self.reader.expect_type(self.type_of(case), ty)?;
            operands.extend([case, self.target(record)?]);
        }
        self.append_list(Kind::Switch, TypeId::VOID, PLAIN, operands)
    }

    fn member_access(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (aggregate, whole) = self.typed_operand(record)?;
        let mut operands = Operands::from_slice(&[aggregate]);
        if code == inst::INSERT_VALUE {
            let (member, _) = self.typed_operand(record)?;
            operands.push(member);
        }
        let mut member = whole;
        loop {
            let index = record.next_u32()?;
            member = self.reader.member(member, index.into())?;
            operands.push(self.reader.module.int(TypeId::I32, index).into());
            if record.is_empty() {
                break;
            }
        }
        match code {
            inst::INSERT_VALUE => self.append_list(Kind::InsertValue, whole, PLAIN, operands),
            _ => self.append_list(Kind::ExtractValue, member, PLAIN, operands),
        }
    }

    fn gep(&mut self, code: u64, record: &mut Record) -> Attempt {
        let flags = match code {
            inst::OLD_GEP => PLAIN,
            inst::OLD_INBOUNDS_GEP => Flags::INBOUNDS,
            _ => flag(record, Flags::INBOUNDS)?,
        };
        let stated = (code == inst::GEP).then(|| self.reader.ty(record)).transpose()?;
        let (pointer, source) = self.pointer(record)?;
        self.reader.expect_type(source, stated.unwrap_or(source))?;

        let pointer_type = self.type_of(pointer);
        let mut operands = Operands::from_slice(&[pointer]);
        let mut target = source;
        while !record.is_empty() {
            let (index, _) = self.typed_operand(record)?;
            // The first index steps over whole objects. One that is no constant suits all but structs.
            if operands.len() > 1 {
                let position = self.reader.module.as_int(index).unwrap_or(u64::MAX);
                target = self.reader.member(target, position)?;
            }
            operands.push(index);
        }
        let module = &mut self.reader.module;
        let ty = module.pointer_to(target, module.types.space(pointer_type).unwrap_or_default());
        self.append_list(Kind::Gep { source }, ty, flags, operands)
    }

    fn alloca(&mut self, record: &mut Record) -> Attempt {
        let ty = self.reader.value_type(record)?;
        let count_type = self.reader.value_type(record)?;
        let count = self.code.value(self.reader, record.next_u32()?.into(), count_type)?;
        let bits = record.next()?;
        ensure!(
            bits & !(bit::ALLOCA_ALIGN | bit::ALLOCA_TYPED) == 0,
            "`inalloca` has no place in DXIL"
        );
        let allocated = if bits & bit::ALLOCA_TYPED == 0 { self.reader.pointee(ty)? } else { ty };
        let kind = Kind::Alloca { allocated, align: decode_alignment(bits & bit::ALLOCA_ALIGN)? };
        let single = count_type == TypeId::I32 && self.reader.module.as_int(count) == Some(1);
        let pointer = self.reader.module.pointer_to(allocated, 0);
        self.append(kind, pointer, PLAIN, (!single).then_some(count).as_slice())
    }

    fn load(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (pointer, ty) = self.pointer(record)?;
        let is_atomic = code == inst::ATOMIC_LOAD;
        // An older record leaves out the type.
        if record.0.len() > if is_atomic { 4 } else { 2 } {
            self.reader.expect_type(self.reader.value_type(record)?, ty)?;
        }
        ensure!(self.reader.is_value_type(ty), "a load has a type that no value can have");

        let align = decode_alignment(record.next()?)?;
        let flags = flag(record, Flags::VOLATILE)?;
        let atomic = is_atomic.then(|| self.atomic(record)).transpose()?;
        self.append(Kind::Load { align, atomic }, ty, flags, &[pointer])
    }

    fn store(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (pointer, ty) = self.pointer(record)?;
        let is_typed = matches!(code, inst::STORE | inst::ATOMIC_STORE);
        let value = self.operand_of(record, ty, is_typed)?;
        self.reader.expect_type(self.type_of(value), ty)?;

        let align = decode_alignment(record.next()?)?;
        let flags = flag(record, Flags::VOLATILE)?;
        let is_atomic = matches!(code, inst::ATOMIC_STORE | inst::OLD_ATOMIC_STORE);
        let atomic = is_atomic.then(|| self.atomic(record)).transpose()?;
        let kind = Kind::Store { align, atomic };
        self.append(kind, TypeId::VOID, flags, &[value, pointer])
    }

    /// The record's length tells its age. Before there were weak ones, it gave the old value alone.
    fn compare_exchange(&mut self, code: u64, record: &mut Record) -> Attempt {
        let has_failure = record.0.len() >= 7;
        let gives_pair = record.0.len() >= 8;
        let (pointer, pointee) = self.pointer(record)?;
        let expected = self.operand_of(record, pointee, code == inst::CMPXCHG)?;
        let ty = self.type_of(expected);
        let new = self.operand(record, ty)?;

        let mut flags = flag(record, Flags::VOLATILE)?;
        let atomic = self.atomic(record)?;
        let failure = match atomic.ordering {
            _ if has_failure => ordering(record.next()?)?,
            Ordering::Release => Ordering::Monotonic,
            Ordering::AcqRel => Ordering::Acquire,
            success => success,
        };
        flags.set(Flags::WEAK, record.optional() != 0);

        let kind = Kind::CmpXchg { align: 0, atomic, failure };
        let pair = self.reader.module.types.tuple(&[ty, TypeId::I1]);
        let operands = [pointer, expected, new];
        if gives_pair {
            return self.append(kind, pair, flags, &operands);
        }
        let exchange = self.append_unnumbered(Inst { flags, ..Inst::new(kind, pair, &operands) });
        let first = self.reader.module.int(TypeId::I32, 0).into();
        self.append(Kind::ExtractValue, ty, PLAIN, &[exchange, first])
    }

    /// An operand that has its own type in a newer record, and the `implied` one in an older.
    fn operand_of(
        &mut self,
        record: &mut Record,
        implied: TypeId,
        is_typed: bool,
    ) -> Attempt<Value> {
        if is_typed { Ok(self.typed_operand(record)?.0) } else { self.operand(record, implied) }
    }

    /// A pointer, and the type to which it points.
    fn pointer(&mut self, record: &mut Record) -> Attempt<(Value, TypeId)> {
        let (pointer, ty) = self.typed_operand(record)?;
        Ok((pointer, self.reader.pointee(ty)?))
    }

    fn atomic(&mut self, record: &mut Record) -> Attempt<Atomic> {
        let ordering = ordering(record.next()?)?;
        let scope = SYNC_SCOPES.decode(record.next()?).unwrap_or_default();
        Ok(Atomic { ordering, scope: self.reader.module.symbol(scope) })
    }

    fn target(&self, record: &mut Record) -> Attempt<Value> {
        self.block(record.next()?).map(Value::from)
    }
}

fn flag(record: &mut Record, flag: Flags) -> Attempt<Flags> {
    Ok(if record.next()? == 0 { Flags::empty() } else { flag })
}

/// An ordering that is not known is the strongest.
fn ordering(number: u64) -> Attempt<Ordering> {
    ORDERINGS.decode(number.min(ORDERINGS.encode(Ordering::SeqCst)?))
}
