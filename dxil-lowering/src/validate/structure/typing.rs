//! The operands and the result that each kind of instruction or constant expression must have.

use super::{Checker, Verdict, ensure};
use crate::ir::{
    BinaryOp, CastOp, ConstId, ConstKind, FunctionId, Kind, Ordering, RmwOp, TypeId, Value,
};

pub(super) fn alignment(align: u32) -> Verdict {
    ensure!(align == 0 || align.is_power_of_two(), "the alignment {align} is not a power of two");
    Ok(())
}

fn ordering(ordering: Ordering, forbidden: &[Ordering]) -> Verdict {
    ensure!(!forbidden.contains(&ordering), "the ordering cannot be `{}`", ordering.into_str());
    Ok(())
}

impl Checker<'_> {
    /// Checks an operation other than a call, given its `values` and their `operands` types. Whether a `ret` fits its
    /// function, and a phi its block, is not decided here.
    pub(super) fn operation(
        &self,
        kind: Kind,
        result: TypeId,
        values: &[Value],
        operands: &[TypeId],
    ) -> Verdict {
        use {Ordering::*, TypeId as T};
        let types = &self.module.types;
        let ints = |ty| types.is_int(types.scalar(ty));
        let floats = |ty| types.scalar(ty).is_float();
        let pointers = |ty| types.space(types.scalar(ty)).is_some();
        let expected = match (kind, operands) {
            (Kind::Binary(op), &[left, right]) => {
                return self.arithmetic(op, result, [left, right]);
            }
            (Kind::FNeg, &[value]) => self.operand(value, floats(value))?,
            (Kind::Freeze, &[value]) => self.operand(value, self.is_data(value))?,
            (Kind::Cast(op), &[from]) => {
                ensure!(
                    self.casts(op, from, result),
                    "`{}` cannot become `{}`",
                    types.show(from),
                    types.show(result)
                );
                result
            }
            (Kind::ICmp(_) | Kind::FCmp(_), &[left, right]) => {
                let is_float = matches!(kind, Kind::FCmp(_));
                self.operand(
                    left,
                    if is_float { floats(left) } else { ints(left) || pointers(left) },
                )?;
                self.same_type("the second operand", right, left)?;
                return self.vector_result(result, T::I1, types.lanes(left));
            }
            (Kind::Select, &[condition, first, second]) => {
                let per_lane = types.scalar(condition) == T::I1
                    && types.lanes(condition) == types.lanes(first);
                self.operand(condition, condition == T::I1 || per_lane)?;
                self.same_type("the second choice", second, first)?;
                self.operand(first, self.is_data(first))?
            }
            (Kind::Phi, _) if operands.len().is_multiple_of(2) => {
                for pair in operands.chunks(2) {
                    self.same_type("an incoming value", pair[0], result)?;
                    self.same_type("an incoming block", pair[1], T::LABEL)?;
                }
                self.operand(result, self.is_data(result))?
            }
            (Kind::Alloca { allocated, align }, [] | [_]) => {
                operands
                    .iter()
                    .try_for_each(|&count| self.operand(count, types.is_int(count)).map(drop))?;
                self.access(result, allocated, align)?;
                result
            }
            (Kind::Load { align, atomic }, &[pointer]) => {
                atomic.map_or(Ok(()), |atomic| ordering(atomic.ordering, &[Release, AcqRel]))?;
                self.access(pointer, result, align)?;
                result
            }
            (Kind::Store { align, atomic }, &[value, pointer]) => {
                atomic.map_or(Ok(()), |atomic| ordering(atomic.ordering, &[Acquire, AcqRel]))?;
                self.access(pointer, value, align)?;
                T::VOID
            }
            (Kind::Gep { source }, &[pointer, ref indices @ ..]) => {
                self.access(types.scalar(pointer), source, 0)?;
                indices.iter().try_for_each(|&index| self.operand(index, ints(index)).map(drop))?;
                let reached = self.descend(source, values.get(2..).unwrap_or(&[]), false)?;
                let to = types.scalar(result);
                let space = types.space(types.scalar(pointer));
                let shown = (types.show(result), types.show(reached));
                let fits = self.points_to(to, reached) && types.space(to) == space;
                ensure!(fits, "the result is `{}`, but the indices lead to `{}`", shown.0, shown.1);
                return self.vector_result(
                    result,
                    to,
                    operands.iter().find_map(|&ty| types.lanes(ty)),
                );
            }
            (Kind::ExtractElement, &[vector, index]) => self.lane(vector, index)?,
            (Kind::InsertElement, &[vector, lane, index]) => {
                self.same_type("the new lane", lane, self.lane(vector, index)?)?;
                vector
            }
            (Kind::Shuffle, &[first, second, mask]) => {
                self.same_type("the second vector", second, first)?;
                let lane = self.lane(first, T::I32)?;
                self.operand(mask, types.lanes(mask).is_some() && types.scalar(mask) == T::I32)?;
                self.shuffle_mask(values[2], 2 * u64::from(types.lanes(first).unwrap_or(0)))?;
                return self.vector_result(result, lane, types.lanes(mask));
            }
            (Kind::ExtractValue, &[aggregate, _, ..]) => {
                self.descend(aggregate, &values[1..], true)?
            }
            (Kind::InsertValue, &[aggregate, member, _, ..]) => {
                self.same_type(
                    "the new member",
                    member,
                    self.descend(aggregate, &values[2..], true)?,
                )?;
                aggregate
            }
            (Kind::AtomicRmw { op, align, atomic }, &[pointer, value]) => {
                ordering(atomic.ordering, &[Unordered])?;
                self.access(pointer, value, align)?;
                let fits = match op {
                    _ if op.is_float() => floats(value),
                    RmwOp::Xchg if !self.module.is_dxil() => !types.is_aggregate(value),
                    _ => types.is_int(value),
                };
                self.operand(value, fits)?
            }
            (Kind::CmpXchg { align, atomic, failure }, &[pointer, expected, new]) => {
                ordering(atomic.ordering, &[Unordered])?;
                ordering(failure, &[Unordered, Release, AcqRel])?;
                self.access(
                    pointer,
                    self.operand(expected, types.is_int(expected) || pointers(expected))?,
                    align,
                )?;
                self.same_type("the new value", new, expected)?;
                let pair =
                    types.fields(result).is_some_and(|fields| *fields.types == [expected, T::I1]);
                ensure!(
                    pair,
                    "the result is `{}`, not `{{ {}, i1 }}`",
                    types.show(result),
                    types.show(expected)
                );
                result
            }
            (Kind::Fence(atomic), []) => {
                ordering(atomic.ordering, &[Unordered, Monotonic]).map(|()| T::VOID)?
            }
            (Kind::Switch, &[value, T::LABEL, ref cases @ ..]) if cases.len().is_multiple_of(2) => {
                self.operand(value, types.is_int(value))?;
                self.cases(value, &values[2..], cases)?;
                T::VOID
            }
            (Kind::Br, [T::LABEL] | [T::I1, T::LABEL, T::LABEL])
            | (Kind::Ret, [] | [_])
            | (Kind::Unreachable, []) => T::VOID,
            _ => {
                let shown: Vec<_> =
                    operands.iter().take(8).map(|&ty| types.show(ty).to_string()).collect();
                return Err(format!("the operands cannot be ({})", shown.join(", ")));
            }
        };
        self.same_type("the result", result, expected)
    }

    #[inline(always)]
    pub(super) fn arithmetic(
        &self,
        op: BinaryOp,
        result: TypeId,
        [left, right]: [TypeId; 2],
    ) -> Verdict {
        let types = &self.module.types;
        let suits = match op.is_float() {
            true => left.is_float() || types.scalar(left).is_float(),
            false => types.is_int(types.scalar(left)),
        };
        self.operand(left, suits)?;
        self.same_type("the second operand", right, left)?;
        self.same_type("the result", result, left)
    }

    #[inline]
    pub(super) fn same_type(&self, what: &str, found: TypeId, expected: TypeId) -> Verdict {
        if found == expected { Ok(()) } else { Err(self.mismatch(what, found, expected)) }
    }

    #[cold]
    fn mismatch(&self, what: &str, found: TypeId, expected: TypeId) -> String {
        let [found, expected] = [found, expected].map(|ty| self.module.types.show(ty));
        format!("{what} is `{found}`, but must be `{expected}`")
    }

    /// Whether `pointer` is opaque, or typed as a pointer to `pointee`.
    pub(super) fn points_to(&self, pointer: TypeId, pointee: TypeId) -> bool {
        let types = &self.module.types;
        types.space(pointer).is_some() && types.pointee(pointer).is_none_or(|to| to == pointee)
    }

    #[inline]
    fn operand(&self, ty: TypeId, fits: bool) -> Result<TypeId, String> {
        ensure!(fits, "an operand cannot be `{}`", self.module.types.show(ty));
        Ok(ty)
    }

    fn vector_result(&self, result: TypeId, lane: TypeId, lanes: Option<u32>) -> Verdict {
        let types = &self.module.types;
        ensure!(
            types.scalar(result) == lane && types.lanes(result) == lanes,
            "the result cannot be `{}`",
            types.show(result)
        );
        Ok(())
    }

    fn access(&self, pointer: TypeId, accessed: TypeId, align: u32) -> Verdict {
        let show = |ty| self.module.types.show(ty);
        ensure!(
            self.points_to(pointer, accessed),
            "`{}` is not a pointer to `{}`",
            show(pointer),
            show(accessed)
        );
        ensure!(self.sized[accessed], "`{}` has no size", show(accessed));
        alignment(align)
    }

    fn lane(&self, vector: TypeId, index: TypeId) -> Result<TypeId, String> {
        let types = &self.module.types;
        self.operand(index, types.is_int(index))?;
        Ok(types.scalar(self.operand(vector, types.lanes(vector).is_some())?))
    }

    /// The member of `ty` that `indices` select. In a value they are constants and in range; in memory
    /// only those into structs need be.
    fn descend(&self, ty: TypeId, indices: &[Value], in_value: bool) -> Result<TypeId, String> {
        let module = self.module;
        let types = &self.module.types;
        indices.iter().try_fold(ty, |ty, &index| {
            let is_i32 = |&id: &ConstId| types.scalar(module.constants[id].ty) == TypeId::I32;
            let position = index.as_const().filter(is_i32).and_then(|id| module.as_uniform_int(id));
            let position = position.filter(|&position| Some(position) < types.member_count(ty));
            let member = if in_value || types.fields(ty).is_some() {
                position
                    .filter(|_| types.is_aggregate(ty))
                    .and_then(|position| types.member(ty, position))
            } else {
                types.member(ty, 0)
            };
            member.ok_or_else(|| format!("an index selects no member of `{}`", types.show(ty)))
        })
    }

    fn shuffle_mask(&self, mask: Value, lanes: u64) -> Verdict {
        let module = self.module;
        let selects =
            |&lane| module.is_undef(lane) || module.as_int(lane).is_some_and(|lane| lane < lanes);
        let valid = match module.const_kind(mask) {
            Some(ConstKind::Aggregate(members)) => members.iter().all(selects),
            _ => module.is_zero(mask) || module.is_undef(mask),
        };
        ensure!(valid, "the mask must be constant, with lanes below {lanes}");
        Ok(())
    }

    fn cases(&self, switched: TypeId, values: &[Value], operands: &[TypeId]) -> Verdict {
        let mut seen = rustc_hash::FxHashSet::default();
        for (case, types) in values.chunks(2).zip(operands.chunks(2)) {
            self.same_type("a case", types[0], switched)?;
            self.same_type("a case's target", types[1], TypeId::LABEL)?;
            let Some(ConstKind::Int(value)) = self.module.const_kind(case[0]) else {
                return Err("a case must be a constant".into());
            };
            ensure!(seen.insert(value), "the case {value} is repeated");
        }
        Ok(())
    }

    #[cold]
    pub(super) fn uncallable(&self, callee: FunctionId) -> String {
        self.callee(callee).err().unwrap_or_else(|| "the callee is not a function".into())
    }

    #[cold]
    pub(super) fn expect_variadic(&self, callee: FunctionId, given: usize) -> Verdict {
        let signature = self.module.signature(callee);
        let taken = signature.params.len();
        ensure!(
            signature.variadic && given > taken,
            "@{:.100} takes {taken} arguments, not {given}",
            self.module.function_name(callee)
        );
        Ok(())
    }

    /// An argument may differ from its parameter where that is metadata, or where there is none.
    #[cold]
    pub(super) fn unlike_argument(
        &self,
        callee: FunctionId,
        position: usize,
        arg: TypeId,
    ) -> Verdict {
        let Some(&param) = self.module.signature(callee).params.get(position) else {
            return self.operand(arg, self.is_data(arg)).map(drop);
        };
        let show = |ty| self.module.types.show(ty);
        ensure!(
            param == TypeId::METADATA && self.is_data(arg),
            "argument {position} is `{}`, but @{:.100} takes `{}`",
            show(arg),
            self.module.function_name(callee),
            show(param)
        );
        Ok(())
    }

    fn casts(&self, op: CastOp, from: TypeId, to: TypeId) -> bool {
        let types = &self.module.types;
        let total_bits = |ty| {
            Some(u64::from(types.bits(types.scalar(ty))?) * u64::from(types.lanes(ty).unwrap_or(1)))
        };
        if op == CastOp::Bitcast && total_bits(from).is_some() {
            return total_bits(from) == total_bits(to);
        }
        let same_shape = types.lanes(from) == types.lanes(to);
        let (from, to) = (types.scalar(from), types.scalar(to));
        let ints = types.is_int(from) && types.is_int(to);
        let floats = from.is_float() && to.is_float();
        let spaces = types.space(from).zip(types.space(to));
        same_shape
            && match op {
                CastOp::Trunc => ints && types.bits(from) > types.bits(to),
                CastOp::ZExt | CastOp::SExt => ints && types.bits(from) < types.bits(to),
                CastOp::FpTrunc => floats && types.bits(from) > types.bits(to),
                CastOp::FpExt => floats && types.bits(from) < types.bits(to),
                CastOp::FpToUi | CastOp::FpToSi => from.is_float() && types.is_int(to),
                CastOp::UiToFp | CastOp::SiToFp => types.is_int(from) && to.is_float(),
                CastOp::PtrToInt => types.space(from).is_some() && types.is_int(to),
                CastOp::IntToPtr => types.is_int(from) && types.space(to).is_some(),
                CastOp::Bitcast => spaces.is_some_and(|(from, to)| from == to),
                CastOp::AddrSpace => spaces.is_some_and(|(from, to)| from != to),
            }
    }
}
