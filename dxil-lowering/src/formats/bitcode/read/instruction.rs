//! One instruction from its record. Most records leave the result's type to be worked out.

use super::function::BodyReader;
use super::{Record, look_up, unsupported_record};
use crate::formats::bitcode::codes::{
    COMPARISONS, MODERN_RMW_OPS, ORDERINGS, RMW_OPS, SYNC_SCOPES, UNSUPPORTED_INSTRUCTIONS,
    binary_ops, bit, decode_alignment, inst,
};
use crate::formats::bitcode::{Attempt, ensure, flags};
use crate::ir::{Atomic, ConstKind, Flags, Inst, Kind, Operands, Ordering, TypeId, Value};

const PLAIN: Flags = Flags::empty();

impl BodyReader<'_, '_> {
    /// Appends the instruction.
    pub(super) fn instruction(&mut self, code: u64, mut record: Record) -> Attempt {
        match code {
            inst::CALL => self.call(record),
            inst::BINARY => self.arithmetic(record),
            _ => {
                self.rarer_instruction(code, &mut record)?;
                self.expect_end(record)
            }
        }
    }

    /// Refuses operands after the last, unless DXC's reader leaves them unread.
    #[inline(always)]
    fn expect_end(&self, record: Record) -> Attempt {
        use Kind::*;
        if !record.is_empty() {
            let kind = self.code.body[self.latest()?].kind;
            let is_lax =
                matches!(kind, Select | ExtractElement | InsertElement | Shuffle | Unreachable);
            ensure!(is_lax, "`{}` has too many operands", kind.keyword());
        }
        Ok(())
    }

    /// Leaves in `record` what it has no use for.
    fn rarer_instruction(&mut self, code: u64, record: &mut Record) -> Attempt {
        match code {
            inst::PHI => self.phi(record),
            inst::COMPARE | inst::OLD_COMPARE => {
                let (left, ty) = self.typed_operand(record)?;
                let right = self.operand(record, ty)?;
                let kind = COMPARISONS.decode(record.next()?)?;
                let result = self.reader.module.types.shaped_like(ty, TypeId::I1);
                self.append(
                    kind,
                    result,
                    self.reader.flags(kind, record.optional()),
                    &[left, right],
                )
            }
            inst::CAST => {
                let (value, _) = self.typed_operand(record)?;
                let to = self.reader.value_type(record)?;
                let kind = self.reader.cast(record)?;
                self.append(kind, to, self.reader.modern_flags(kind, record), &[value])
            }
            inst::SELECT | inst::OLD_SELECT => {
                let (if_true, ty) = self.typed_operand(record)?;
                let if_false = self.operand(record, ty)?;
                let condition = self.operand_of(record, Some(TypeId::I1), code == inst::SELECT)?;
                let flags = self.reader.modern_flags(Kind::Select, record);
                self.append(Kind::Select, ty, flags, &[condition, if_true, if_false])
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
            inst::ATOMIC_RMW => self.read_modify_write(code, record),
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
            _ if !self.reader.module.is_dxil() => self.modern_instruction(code, record),
            _ => Err(unsupported_record(&UNSUPPORTED_INSTRUCTIONS, code)),
        }
    }

    // Out of line, its loop has the registers to itself.
    #[inline(never)]
    pub(super) fn call(&mut self, mut record: Record) -> Attempt {
        let reader = &*self.reader;
        let module = &reader.module;
        let attributes = reader.attributes(&mut record)?;
        let bits = record.next()?;
        let mut flags = match bits {
            _ if bits & bit::CALL_MUST_TAIL != 0 => Flags::MUSTTAIL,
            _ if bits & bit::CALL_TAIL != 0 => Flags::TAIL,
            _ => PLAIN,
        };
        if bits >= bit::CALL_NO_TAIL && !module.is_dxil() {
            let fast_math = if bits & bit::CALL_HAS_FLAGS == 0 { 0 } else { record.next()? };
            flags |= flags::decode_modern(Kind::FNeg, fast_math);
            flags.set(Flags::NOTAIL, bits & bit::CALL_NO_TAIL != 0);
        }
        let stated_type =
            if bits & bit::CALL_TYPED == 0 { None } else { Some(reader.ty(&mut record)?) };
        let (callee, _) = self.code.typed_operand(reader, &mut record)?;
        let Some(&ConstKind::Function(callee)) = module.const_kind(callee) else {
            return self.indirect_call(callee, stated_type, attributes, flags, record);
        };
        ensure!(
            stated_type.is_none_or(|ty| ty == module.functions[callee].ty),
            "a call does not have the type of @{}",
            module.function_name(callee)
        );

        let signature = module.signature(callee);
        let kind = Kind::Call { callee, attributes };
        let id =
            self.code.body.insts.push(Inst { flags, ..Inst::new(kind, signature.result, &[]) });
        self.code.arguments(reader, record, signature, id)?;
        self.place(id, kind, signature.result)
    }

    /// DXC's reader leaves further operands unread.
    #[inline(never)]
    pub(super) fn arithmetic(&mut self, mut record: Record) -> Attempt {
        let reader = &*self.reader;
        let (left, ty) = self.code.typed_operand(reader, &mut record)?;
        let right = self.code.operand(reader, record.next()?, ty)?;
        let is_float = ty.is_float() || reader.module.types.scalar(ty).is_float();
        let kind = Kind::Binary(binary_ops(is_float).decode(record.next()?)?);
        let flags = reader.flags(kind, record.optional());
        self.append_list(kind, ty, flags, Operands::from_slice(&[left, right]))
    }

    fn phi(&mut self, record: &mut Record) -> Attempt {
        let ty = self.reader.value_type(record)?;
        let mut operands = Operands::new();
        while record.0.len() >= 2 {
            operands.push(self.code.incoming(self.reader, record, ty)?);
            operands.push(self.target(record)?);
        }
        self.append_list(Kind::Phi, ty, self.reader.modern_flags(Kind::Phi, record), operands)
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
        let bits = match code {
            inst::GEP if self.reader.module.is_dxil() => record.next()?.min(1),
            inst::GEP => record.next()?,
            _ => (code == inst::OLD_INBOUNDS_GEP).into(),
        };
        let stated = (code == inst::GEP).then(|| self.reader.ty(record)).transpose()?;
        let (pointer, pointee) = self.pointer(record)?;
        let source = self.accessed_type(pointee, stated)?;

        let pointer_type = self.type_of(pointer);
        let mut operands = Operands::from_slice(&[pointer]);
        let mut target = source;
        let mut shape = pointer_type;
        while !record.is_empty() {
            let (index, index_type) = self.typed_operand(record)?;
            if !self.reader.module.is_dxil() && self.reader.module.types.lanes(index_type).is_some()
            {
                shape = index_type;
            }
            // The first index steps over whole objects. One that is no constant suits all but structs.
            if operands.len() > 1 {
                let position =
                    index.as_const().and_then(|id| self.reader.module.as_uniform_int(id));
                target = self.reader.member(target, position.unwrap_or(u64::MAX))?;
            }
            operands.push(index);
        }
        let module = &mut self.reader.module;
        let space = module.types.space(module.types.scalar(pointer_type));
        let lane = module.pointer_to(target, space.unwrap_or_default());
        let ty = module.types.shaped_like(shape, lane);
        let kind = Kind::Gep { source };
        self.append_list(kind, ty, flags::decode_modern(kind, bits), operands)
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
        let module = &mut self.reader.module;
        let space = match module.is_dxil() {
            true => 0,
            false if record.is_empty() => self.reader.tables.stack_space,
            false => record.next_u32()?,
        };
        let pointer = module.pointer_to(allocated, space);
        self.append(kind, pointer, PLAIN, (!single).then_some(count).as_slice())
    }

    fn load(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (pointer, pointee) = self.pointer(record)?;
        let is_atomic = code == inst::ATOMIC_LOAD;
        // An older record leaves out the type.
        let is_typed = record.0.len() > if is_atomic { 4 } else { 2 };
        let stated = is_typed.then(|| self.reader.value_type(record)).transpose()?;
        let ty = self.accessed_type(pointee, stated)?;
        ensure!(self.reader.is_value_type(ty), "a load has a type that no value can have");

        let align = decode_alignment(record.next()?)?;
        let flags = flag(record, Flags::VOLATILE)?;
        let atomic = is_atomic.then(|| self.atomic(record)).transpose()?;
        self.append(Kind::Load { align, atomic }, ty, flags, &[pointer])
    }

    fn store(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (pointer, pointee) = self.pointer(record)?;
        let is_typed = matches!(code, inst::STORE | inst::ATOMIC_STORE);
        let value = self.operand_of(record, pointee, is_typed)?;
        self.accessed_type(pointee, Some(self.type_of(value)))?;

        let align = decode_alignment(record.next()?)?;
        let flags = flag(record, Flags::VOLATILE)?;
        let is_atomic = matches!(code, inst::ATOMIC_STORE | inst::OLD_ATOMIC_STORE);
        let atomic = is_atomic.then(|| self.atomic(record)).transpose()?;
        let kind = Kind::Store { align, atomic };
        self.append(kind, TypeId::VOID, flags, &[value, pointer])
    }

    pub(super) fn read_modify_write(&mut self, code: u64, record: &mut Record) -> Attempt {
        let (pointer, pointee) = self.pointer(record)?;
        let value = self.operand_of(record, pointee, code == inst::TYPED_ATOMIC_RMW)?;
        let op = match record.next()? {
            op if self.reader.module.is_dxil() => RMW_OPS.decode(op)?,
            op => RMW_OPS.find(op).map_or_else(|| MODERN_RMW_OPS.decode(op), Ok)?,
        };
        let flags = flag(record, Flags::VOLATILE)?;
        let atomic = self.atomic(record)?;
        let kind = Kind::AtomicRmw { op, atomic, align: self.modern_alignment(record)? };
        self.append(kind, self.type_of(value), flags, &[pointer, value])
    }

    /// The atomics of LLVM 3.7 state none.
    fn modern_alignment(&self, record: &mut Record) -> Attempt<u32> {
        if self.reader.module.is_dxil() { Ok(0) } else { decode_alignment(record.optional()) }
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

        let kind = Kind::CmpXchg { align: self.modern_alignment(record)?, atomic, failure };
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
        implied: Option<TypeId>,
        is_typed: bool,
    ) -> Attempt<Value> {
        if is_typed {
            return Ok(self.typed_operand(record)?.0);
        }
        self.operand(record, self.accessed_type(implied, None)?)
    }

    /// A pointer, and the type to which it points unless it is opaque.
    fn pointer(&mut self, record: &mut Record) -> Attempt<(Value, Option<TypeId>)> {
        let (pointer, ty) = self.typed_operand(record)?;
        Ok((pointer, self.reader.module.is_dxil().then(|| self.reader.pointee(ty)).transpose()?))
    }

    /// The type of an access. Its pointer or its record may leave it out, but they may not differ.
    fn accessed_type(&self, pointee: Option<TypeId>, stated: Option<TypeId>) -> Attempt<TypeId> {
        let ty = stated.or(pointee).ok_or("an access through an opaque pointer has no type")?;
        self.reader.expect_type(ty, pointee.unwrap_or(ty)).map(|()| ty)
    }

    fn atomic(&mut self, record: &mut Record) -> Attempt<Atomic> {
        let ordering = ordering(record.next()?)?;
        let number = record.next()?;
        let scope = match self.reader.module.is_dxil() {
            true => self.reader.module.symbol(SYNC_SCOPES.find(number).unwrap_or_default()),
            false => look_up(&self.reader.tables.sync_scopes, number, "syncscope")?,
        };
        Ok(Atomic { ordering, scope })
    }

    pub(super) fn target(&self, record: &mut Record) -> Attempt<Value> {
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
