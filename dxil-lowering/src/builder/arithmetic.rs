//! Arithmetic, comparisons and conversions, on scalars and lane by lane on vectors.

use super::state::State;
use super::{Builder, Type, Value};
use crate::error::{Error, Result};
use crate::ir::{self, BinaryOp, CastOp, Flags, FloatPredicate, IntPredicate, Kind, TypeId};
use crate::transform;

macro_rules! comparisons {
    ($($name:ident $doc:literal $int:expr, $float:expr;)*) => {
        /// How to compare two numbers. Of all these only `Ne` holds for a NaN.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Compare {
            $(#[doc = $doc] $name,)*
        }

        impl Compare {
            fn predicates(self) -> (Option<IntPredicate>, Option<FloatPredicate>) {
                use {FloatPredicate as F, IntPredicate as I};
                match self {
                    $(Self::$name => ($int, $float),)*
                }
            }
        }
    };
}

comparisons! {
    Eq "`==` on any numbers or conditions." Some(I::Eq), Some(F::Oeq);
    Ne "`!=` on any numbers or conditions." Some(I::Ne), Some(F::Une);
    Slt "`<` on signed integers." Some(I::Slt), None;
    Sle "`<=` on signed integers." Some(I::Sle), None;
    Sgt "`>` on signed integers." Some(I::Sgt), None;
    Sge "`>=` on signed integers." Some(I::Sge), None;
    Ult "`<` on unsigned integers." Some(I::Ult), None;
    Ule "`<=` on unsigned integers." Some(I::Ule), None;
    Ugt "`>` on unsigned integers." Some(I::Ugt), None;
    Uge "`>=` on unsigned integers." Some(I::Uge), None;
    Flt "`<` on floats." None, Some(F::Olt);
    Fle "`<=` on floats." None, Some(F::Ole);
    Fgt "`>` on floats." None, Some(F::Ogt);
    Fge "`>=` on floats." None, Some(F::Oge);
}

macro_rules! binary {
    ($($name:ident [$($op:ident),*] $doc:literal)*) => {
        /// Where one operand is a vector, a scalar stands for each of its lanes.
        impl Builder {$(
            #[doc = $doc]
            #[track_caller]
            pub fn $name(&self, left: impl Into<Value>, right: impl Into<Value>) -> Value {
                let operands = [left.into(), right.into()];
                self.compute(stringify!($name), |state| state.binary(&[$(BinaryOp::$op),*], operands))
            }
        )*}
    };
}

binary! {
    add [Add, FAdd] "The sum of two floats, or of two integers, which wraps."
    sub [Sub, FSub] "The difference of two floats, or of two integers, which wraps."
    mul [Mul, FMul] "The product of two floats, or of two integers, which wraps."
    fdiv [FDiv] "The quotient of two floats."
    sdiv [SDiv] "The quotient of two signed integers, rounded towards zero."
    udiv [UDiv] "The quotient of two unsigned integers, rounded down."
    frem [FRem] "The remainder of two floats, with the sign of `left`."
    srem [SRem] "The remainder of two signed integers, with the sign of `left`."
    urem [URem] "The remainder of two unsigned integers."
    and [And] "The bits, or the condition, that both have."
    or [Or] "The bits, or the condition, that either has."
    xor [Xor] "The bits, or the condition, that just one has."
    shl [Shl] "`left` shifted up. As in HLSL, `right` counts modulo the width."
    lshr [LShr] "`left` shifted down, with zeros coming in. `right` counts modulo the width."
    ashr [AShr] "`left` shifted down, keeping its sign. `right` counts modulo the width."
}

impl Builder {
    /// A float or an integer with its sign turned. Without fast math, no other bit of a float changes.
    #[track_caller]
    pub fn neg(&self, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.compute("neg", |state| {
            let ty = state.common_type(&[value])?;
            if state.is_float(ty) && state.fast_math.is_empty() {
                let value = state.take_spread(value, ty, "the value")?;
                return state.give_folded(Kind::FNeg, ty, &[value]);
            }
            let zero = if state.is_float(ty) { Value::from(-0.0) } else { Value::ZERO };
            state.binary(&[BinaryOp::Sub, BinaryOp::FSub], [zero, value])
        })
    }

    /// The opposite condition, or an integer with each bit turned.
    #[track_caller]
    pub fn not(&self, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.compute("not", |state| {
            let ty = state.common_type(&[value])?;
            let is_bool = state.module.types.scalar(ty) == TypeId::I1;
            state.binary(&[BinaryOp::Xor], [value, if is_bool { true.into() } else { (-1).into() }])
        })
    }

    /// Whether `left` stands to `right` as `how` says.
    #[track_caller]
    pub fn compare(&self, how: Compare, left: impl Into<Value>, right: impl Into<Value>) -> Value {
        let operands = [left.into(), right.into()];
        self.compute("compare", |state| {
            let (operands, ty) = state.numbers(operands)?;
            let (int, float) = how.predicates();
            let kind = if state.is_float(ty) { float.map(Kind::FCmp) } else { int.map(Kind::ICmp) };
            let kind = kind.ok_or_else(|| state.wrong_class(ty))?;
            let result = state.module.types.shaped_like(ty, TypeId::I1);
            state.give_folded(kind, result, &operands)
        })
    }

    /// `if_true` where `condition` holds, and else `if_false`. A vector chooses lane by lane.
    #[track_caller]
    pub fn select(
        &self,
        condition: impl Into<Value>,
        if_true: impl Into<Value>,
        if_false: impl Into<Value>,
    ) -> Value {
        let condition = condition.into();
        let choices = [if_true.into(), if_false.into()];
        self.compute("select", |state| {
            let (shape, ty) = (state.common_type(&[condition])?, state.common_type(&choices)?);
            let mut ty = state.require_data(ty)?;
            let types = &mut state.module.types;
            let mut test = TypeId::I1;
            if types.lanes(shape).is_some() && !types.is_aggregate(ty) {
                ty = types.shaped_like(shape, types.scalar(ty));
                test = types.shaped_like(shape, test);
            }
            let operands = [
                state.take_defined(condition, test, "the condition")?,
                state.take_spread(choices[0], ty, "`if_true`")?,
                state.take_spread(choices[1], ty, "`if_false`")?,
            ];
            state.give_folded(Kind::Select, ty, &operands)
        })
    }

    /// The number `value` as a `to` with as many lanes, where integers on either side have a sign.
    /// Floats become integers by rounding towards zero, and `true` becomes -1.
    #[track_caller]
    pub fn convert_signed(&self, value: impl Into<Value>, to: Type) -> Value {
        let value = value.into();
        let casts = [CastOp::SExt, CastOp::SiToFp, CastOp::FpToSi];
        self.compute("convert_signed", |state| state.convert(value, to, casts))
    }

    /// As [`convert_signed`](Self::convert_signed), but integers have no sign, and `true` becomes 1.
    #[track_caller]
    pub fn convert_unsigned(&self, value: impl Into<Value>, to: Type) -> Value {
        let value = value.into();
        let casts = [CastOp::ZExt, CastOp::UiToFp, CastOp::FpToUi];
        self.compute("convert_unsigned", |state| state.convert(value, to, casts))
    }

    /// The bits of `value` as a `to` of the same size. The first lane has the lowest bits.
    #[track_caller]
    pub fn bitcast(&self, value: impl Into<Value>, to: Type) -> Value {
        let value = value.into();
        self.compute("bitcast", |state| {
            let (value, from) = state.take_any(value, "the value")?;
            let to = state.ty(to)?;
            let types = &state.module.types;
            let size = |ty| {
                let lane = types.bits(types.scalar(ty)).filter(|&bits| bits > 1);
                lane.map(|bits| bits * types.lanes(ty).unwrap_or(1))
            };
            if size(from).is_none() || size(from) != size(to) {
                return Err(state.cannot_become(from, to));
            }
            state.give_folded(Kind::Cast(CastOp::Bitcast), to, &[value])
        })
    }
}

impl State {
    /// Applies the one of `choices` that is for the operands' type.
    fn binary(&mut self, choices: &[BinaryOp], operands: [Value; 2]) -> Result<Value> {
        use BinaryOp::*;
        let ([left, mut right], ty) = self.numbers(operands)?;
        let op = choices.iter().copied().find(|op| op.is_float() == self.is_float(ty));
        let op = op.ok_or_else(|| self.wrong_class(ty))?;
        let bits = self.module.types.bits(self.module.types.scalar(ty)).unwrap_or(0);
        match op {
            And | Or | Xor => {}
            _ if bits == 1 => return Err(self.mismatch("the operands", "numbers", ty)),
            SDiv | UDiv | SRem | URem if self.always_runs() && self.has_zero_lane(right)? => {
                return Err(Error::new("this divides by zero"));
            }
            Shl | LShr | AShr => {
                let mask = self.take((bits - 1).into(), ty, "the mask")?;
                right = self.fold_or_emit(Kind::Binary(And), ty, &[right, mask])?;
            }
            _ => {}
        }
        self.give_folded(Kind::Binary(op), ty, &[left, right])
    }

    fn has_zero_lane(&mut self, value: ir::Value) -> Result<bool> {
        let is_constant = value.as_const().is_some();
        Ok(is_constant && self.lanes_of(value)?.into_iter().any(|lane| self.module.is_zero(lane)))
    }

    fn numbers(&mut self, operands: [Value; 2]) -> Result<([ir::Value; 2], TypeId)> {
        let ty = self.common_type(&operands)?;
        if self.module.types.bits(self.module.types.scalar(ty)).is_none() {
            return Err(self.mismatch("the operands", "scalars or vectors", ty));
        }
        let left = self.take_spread(operands[0], ty, "`left`")?;
        Ok(([left, self.take_spread(operands[1], ty, "`right`")?], ty))
    }

    fn convert(
        &mut self,
        value: Value,
        to: Type,
        [widen, to_float, to_int]: [CastOp; 3],
    ) -> Result<Value> {
        let to = self.ty(to)?;
        // A Rust float goes straight to its type, so that it is rounded once.
        if self.info(value)?.is_none()
            && self.common_type(&[value])?.is_float()
            && self.is_float(to)
        {
            let value = self.take(value, to, "the value")?;
            return self.give(value);
        }
        let (value, from) = self.take_exact(value, "the value")?;
        let types = &self.module.types;
        let [old, new] = [from, to].map(|ty| types.bits(types.scalar(ty)));
        if old.is_none() || new.is_none() || types.lanes(from) != types.lanes(to) {
            return Err(self.cannot_become(from, to));
        }
        if new == Some(1) && old != new {
            return Err(self.cannot_become(from, to).help("compare the number with zero"));
        }
        let op = match (self.is_float(from), self.is_float(to), new < old) {
            (true, true, true) => CastOp::FpTrunc,
            (true, true, false) => CastOp::FpExt,
            (true, false, _) => to_int,
            (false, true, _) => to_float,
            (false, false, true) => CastOp::Trunc,
            (false, false, false) => widen,
        };
        self.give_folded(Kind::Cast(op), to, &[value])
    }

    /// Folding lets computed constants stand where an op needs a constant.
    fn fold_or_emit(
        &mut self,
        kind: Kind,
        ty: TypeId,
        operands: &[ir::Value],
    ) -> Result<ir::Value> {
        if matches!(kind, Kind::Cast(_)) && self.module.type_of(&self.body, operands[0]) == ty {
            return Ok(operands[0]);
        }
        if operands.iter().all(|operand| operand.as_const().is_some())
            && let Some(constant) = transform::fold(&mut self.module, kind, ty, operands)
        {
            return Ok(constant);
        }
        let flags = match kind {
            Kind::Binary(op) if op.is_float() => self.fast_math,
            Kind::FCmp(_) => self.fast_math,
            _ => Flags::empty(),
        };
        Ok(self.editor()?.emit_with(kind, flags, ty, operands))
    }

    fn give_folded(&mut self, kind: Kind, ty: TypeId, operands: &[ir::Value]) -> Result<Value> {
        let result = self.fold_or_emit(kind, ty, operands)?;
        self.give(result)
    }

    pub fn is_float(&self, ty: TypeId) -> bool {
        self.module.types.scalar(ty).is_float()
    }

    fn wrong_class(&self, ty: TypeId) -> Error {
        self.mismatch("the operands", if self.is_float(ty) { "integers" } else { "floats" }, ty)
    }

    fn cannot_become(&self, from: TypeId, to: TypeId) -> Error {
        let types = &self.module.types;
        Error::new(format!("{} cannot become {}", types.show(from), types.show(to)))
    }
}
