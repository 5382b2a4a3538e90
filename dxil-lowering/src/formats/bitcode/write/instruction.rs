//! The record of one instruction.

use super::function::BodyWriter;
use super::numbering::value_operands;
use crate::formats::bitcode::codes::{
    CASTS, COMPARISONS, ORDERINGS, RMW_OPS, SYNC_SCOPES, binary_ops, bit, encode_alignment,
    encode_signed, inst,
};
use crate::formats::bitcode::{Attempt, ensure, flags, inexpressible};
use crate::ir::{Atomic, AttributesId, Flags, FunctionId, Inst, Kind, TypeId, Value};

/// How a record holds an operand.
#[derive(Clone, Copy)]
enum Part {
    /// As its distance back, for the reader knows its type.
    Plain(Value),
    /// Likewise, and then with its type if it is not defined yet.
    Typed(Value),
    /// As its own number.
    Absolute(Value),
    Type(TypeId),
    Number(u64),
}
use Part::{Absolute, Number, Plain, Type, Typed};

impl BodyWriter<'_, '_> {
    /// Fills the record and returns its code.
    #[inline(always)]
    pub(super) fn instruction(&mut self, inst: &Inst) -> Attempt<u64> {
        match (inst.kind, &inst.operands[..]) {
            (Kind::Call { callee, attributes }, _) => self.call(inst, callee, attributes),
            (Kind::Binary(op), &[left, right]) => {
                self.push_part(Typed(left))?;
                self.push_part(Plain(right))?;
                self.record.push(binary_ops(op.is_float()).encode(op)?);
                if let Some(flags) = flags::encode(inst.kind, inst.flags) {
                    self.record.push(flags);
                }
                Ok(inst::BINARY)
            }
            _ => self.rarer_instruction(inst),
        }
    }

    #[inline(never)]
    fn rarer_instruction(&mut self, inst: &Inst) -> Attempt<u64> {
        let flag = |flag| Number(inst.flags.contains(flag).into());
        let type_of = |value| Type(self.writer.module.type_of(self.body, value));
        Ok(match (inst.kind, &inst.operands[..]) {
            (Kind::ICmp(_) | Kind::FCmp(_), &[left, right]) => {
                self.push([Typed(left), Plain(right), Number(COMPARISONS.encode(inst.kind)?)])?;
                self.record.extend(flags::encode(inst.kind, inst.flags));
                inst::COMPARE
            }
            (Kind::Cast(op), &[value]) => {
                self.push([Typed(value), Type(inst.ty), Number(CASTS.encode(op)?)])?;
                inst::CAST
            }
            (Kind::Select, &[condition, if_true, if_false]) => {
                self.push([Typed(if_true), Plain(if_false), Typed(condition)])?;
                inst::SELECT
            }
            (Kind::Phi, _) => {
                self.push([Type(inst.ty)])?;
                for (value, block) in inst.incoming() {
                    let distance = i64::from(self.next_number) - i64::from(self.number(value)?);
                    self.push([Number(encode_signed(distance)), Absolute(block.into())])?;
                }
                inst::PHI
            }
            (Kind::ExtractElement, &[vector, index]) => {
                self.push([Typed(vector), Typed(index)])?;
                inst::EXTRACT_ELEMENT
            }
            (Kind::InsertElement | Kind::Shuffle, &[first, second, third]) => {
                self.push([Typed(first), Plain(second), Typed(third)])?;
                if inst.kind == Kind::Shuffle { inst::SHUFFLE } else { inst::INSERT_ELEMENT }
            }
            (Kind::ExtractValue | Kind::InsertValue, operands) => {
                let values = value_operands(inst);
                self.push(values.iter().copied().map(Typed))?;
                for &index in &operands[values.len()..] {
                    self.record.push(
                        self.writer
                            .module
                            .as_int(index)
                            .ok_or("a member's index is no constant")?,
                    );
                }
                if inst.kind == Kind::ExtractValue {
                    inst::EXTRACT_VALUE
                } else {
                    inst::INSERT_VALUE
                }
            }
            (Kind::Gep { source }, operands) => {
                self.push(
                    [flag(Flags::INBOUNDS), Type(source)]
                        .into_iter()
                        .chain(operands.iter().copied().map(Typed)),
                )?;
                inst::GEP
            }
            (Kind::Alloca { allocated, align }, operands) => {
                let space = self.writer.module.types.space(inst.ty);
                ensure!(
                    space == Some(0),
                    "{}",
                    inexpressible("an `alloca` in another address space")
                );
                let (count, ty) = match operands {
                    &[count] => (count, type_of(count)),
                    _ => (self.writer.numbers.one(), Type(TypeId::I32)),
                };
                self.push([
                    Type(allocated),
                    ty,
                    Absolute(count),
                    Number(encode_alignment(align)? | bit::ALLOCA_TYPED),
                ])?;
                inst::ALLOCA
            }
            (Kind::Load { align, atomic }, &[pointer]) => {
                self.push([
                    Typed(pointer),
                    Type(inst.ty),
                    Number(encode_alignment(align)?),
                    flag(Flags::VOLATILE),
                ])?;
                atomic.map_or(Ok(inst::LOAD), |atomic| {
                    self.atomic(atomic).map(|()| inst::ATOMIC_LOAD)
                })?
            }
            (Kind::Store { align, atomic }, &[value, pointer]) => {
                self.push([
                    Typed(pointer),
                    Typed(value),
                    Number(encode_alignment(align)?),
                    flag(Flags::VOLATILE),
                ])?;
                atomic.map_or(Ok(inst::STORE), |atomic| {
                    self.atomic(atomic).map(|()| inst::ATOMIC_STORE)
                })?
            }
            (Kind::AtomicRmw { op, atomic, .. }, &[pointer, value]) => {
                self.push([
                    Typed(pointer),
                    Plain(value),
                    Number(RMW_OPS.encode(op)?),
                    flag(Flags::VOLATILE),
                ])?;
                self.atomic(atomic)?;
                inst::ATOMIC_RMW
            }
            (Kind::CmpXchg { atomic, failure, .. }, &[pointer, expected, new]) => {
                self.push([Typed(pointer), Typed(expected), Plain(new), flag(Flags::VOLATILE)])?;
                self.atomic(atomic)?;
                self.push([Number(ORDERINGS.encode(failure)?), flag(Flags::WEAK)])?;
                inst::CMPXCHG
            }
            (Kind::Fence(atomic), []) => self.atomic(atomic).map(|()| inst::FENCE)?,
            (Kind::Br, &[target]) => self.push([Absolute(target)]).map(|()| inst::BR)?,
            (Kind::Br, &[condition, if_true, if_false]) => {
                self.push([Absolute(if_true), Absolute(if_false), Plain(condition)])?;
                inst::BR
            }
            (Kind::Switch, &[value, ref rest @ ..]) => {
                self.push(
                    [type_of(value), Plain(value)]
                        .into_iter()
                        .chain(rest.iter().copied().map(Absolute)),
                )?;
                inst::SWITCH
            }
            (Kind::Ret, operands) => {
                self.push(operands.iter().copied().map(Typed)).map(|()| inst::RET)?
            }
            (Kind::Unreachable, []) => inst::UNREACHABLE,
            (kind, _) => return Err(inexpressible(format_args!("this `{}`", kind.keyword()))),
        })
    }

    #[inline(never)]
    fn call(&mut self, inst: &Inst, callee: FunctionId, attributes: AttributesId) -> Attempt<u64> {
        let module = self.writer.module;
        let numbers = &self.writer.numbers;
        let function = &module.functions[callee];
        let signature = module.signature(callee);
        ensure!(inst.bundles().is_empty(), "{}", inexpressible("an operand bundle"));
        let split = inst.operands.split_at_checked(signature.params.len());
        let Some((fixed, further)) =
            split.filter(|(_, further)| signature.variadic || further.is_empty())
        else {
            return Err(format!(
                "@{} is called with {} arguments",
                module.function_name(callee),
                inst.operands.len()
            ));
        };
        let mut bits =
            u64::from(function.convention) << bit::CALL_CONVENTION_SHIFT | bit::CALL_TYPED;
        if inst.flags.contains(Flags::MUSTTAIL) {
            bits |= bit::CALL_MUST_TAIL | bit::CALL_TAIL;
        } else if inst.flags.contains(Flags::TAIL) {
            bits |= bit::CALL_TAIL;
        }
        let callee = self.distance(numbers.function(callee)?);
        let ty = numbers.ty(function.ty);
        self.record.extend_from_slice(&[numbers.attributes(attributes), bits, ty, callee]);
        for (&arg, &ty) in fixed.iter().zip(&signature.params) {
            let number =
                if ty == TypeId::METADATA { self.metadata_number(arg)? } else { self.number(arg)? };
            self.record.push(self.distance(number));
        }
        further.iter().try_for_each(|&arg| self.push([Typed(arg)]))?;
        Ok(inst::CALL)
    }

    fn atomic(&mut self, Atomic { ordering, scope }: Atomic) -> Attempt {
        self.push([
            Number(ORDERINGS.encode(ordering)?),
            Number(SYNC_SCOPES.encode(self.writer.module.text(scope))?),
        ])
    }

    fn push(&mut self, parts: impl IntoIterator<Item = Part>) -> Attempt {
        parts.into_iter().try_for_each(|part| self.push_any(part))
    }

    #[inline(never)]
    fn push_any(&mut self, part: Part) -> Attempt {
        self.push_part(part)
    }

    #[inline(always)]
    fn push_part(&mut self, part: Part) -> Attempt {
        match part {
            Plain(value) | Typed(value) => {
                let number = self.number(value)?;
                self.record.push(self.distance(number));
                if matches!(part, Typed(_))
                    && number >= self.next_number
                    && value.as_inst().is_some()
                {
                    self.record.push(self.type_number(value));
                }
            }
            Absolute(value) => self.record.push(self.number(value)?.into()),
            Type(ty) => self.record.push(self.writer.numbers.ty(ty)),
            Number(number) => self.record.push(number),
        }
        Ok(())
    }

    /// How far back a number lies, modulo 2^32.
    fn distance(&self, number: u32) -> u64 {
        self.next_number.wrapping_sub(number).into()
    }
}
