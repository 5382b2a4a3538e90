//! What rules call as `name!(x, n)`: code whose shape depends on `n`.

use dxil_ops::OpCode;
use dxil_ops::model::Instruction::{self, *};

use super::state::Interpreter;
use crate::error::{Error, Result};
use crate::ir::{TypeId, Value};

impl Interpreter<'_, '_> {
    /// `x` to the power `exponent`, by squaring.
    pub fn power(&mut self, x: Value, exponent: Value) -> Value {
        if let Some(exponent) = self.editor.module.as_signed(exponent) {
            return self.constant_power(x, exponent);
        }
        let ty = self.editor.type_of(x);
        let int = self.editor.type_of(exponent);
        let zero = self.editor.int(int, 0);
        let one = self.editor.module.float(ty, 1.0).into();

        let is_negative = self.instruction(Slt, TypeId::I1, &[exponent, zero]);
        let opposite = self.instruction(Sub, int, &[zero, exponent]);
        let magnitude = self.instruction(Select, int, &[is_negative, opposite, exponent]);

        let mut product = one;
        let mut square = x;
        for position in 0..self.editor.module.types.bits(int).unwrap_or(0) {
            let mut grown = x;
            if position > 0 {
                square = self.instruction(FMul, ty, &[square, square]);
                grown = self.instruction(FMul, ty, &[product, square]);
            }
            let mask = self.editor.int(int, 1i128 << position);
            let bit = self.instruction(And, int, &[magnitude, mask]);
            let is_set = self.instruction(Ne, TypeId::I1, &[bit, zero]);
            product = self.instruction(Select, ty, &[is_set, grown, product]);
        }

        let inverse = self.instruction(FDiv, ty, &[one, product]);
        self.instruction(Select, ty, &[is_negative, inverse, product])
    }

    fn constant_power(&mut self, x: Value, exponent: i64) -> Value {
        let ty = self.editor.type_of(x);
        let mut product = None;
        let mut square = x;
        let mut rest = exponent.unsigned_abs();
        while rest > 0 {
            if rest & 1 == 1 {
                product = Some(
                    product.map_or(square, |so_far| self.instruction(FMul, ty, &[so_far, square])),
                );
            }
            rest >>= 1;
            if rest > 0 {
                square = self.instruction(FMul, ty, &[square, square]);
            }
        }
        let one = self.editor.module.float(ty, 1.0).into();
        let product = product.unwrap_or(one);
        if exponent < 0 { self.instruction(FDiv, ty, &[one, product]) } else { product }
    }

    /// Whether `x` is in one of the classes in `mask`, as `llvm.is.fpclass` numbers them.
    ///
    /// Read as an unsigned integer, a float's bits run through the classes in order: first the
    /// positive ones from zero to NaN, then the negative ones. So each run of wanted classes is one
    /// range of integers.
    pub fn fp_class(&mut self, x: Value, mask: Value) -> Result<Value> {
        /// The bits in `mask` of zero, subnormal, normal, infinite, signalling and quiet, by sign.
        const CLASSES: [u32; 12] = [6, 7, 8, 9, 0, 1, 5, 4, 3, 2, 0, 1];
        let mask = self.editor.module.as_signed(mask);
        let mask = mask.ok_or_else(|| Error::new("the last operand must be a number"))?;
        let (word, sign, unit) = self.top_word(x)?;
        let infinity = sign - unit;
        let bounds = [0, 1, unit, infinity, infinity + 1, infinity + unit / 2];
        let start = |index: usize| bounds[index % 6] + sign * (index / 6) as u64;
        let wanted = CLASSES.map(|bit| mask >> bit & 1 == 1);
        let ignores_sign = wanted[..6] == wanted[6..];
        let (word, wanted) = match ignores_sign {
            true => (self.with_constant(And, word, sign - 1), &wanted[..6]),
            false => (word, &wanted[..]),
        };
        if wanted.iter().all(|&is_wanted| is_wanted) {
            return Ok(self.editor.int(TypeId::I1, 1));
        }
        let mut result = self.editor.int(TypeId::I1, 0);
        let mut next = 0;
        for run in wanted.chunk_by(bool::eq) {
            let (low, end) = (start(next), start(next + run.len()));
            next += run.len();
            let test = match end - low {
                _ if !run[0] => continue,
                1 => self.with_constant(Eq, word, low),
                length => {
                    let offset = self.with_constant(Sub, word, low);
                    self.with_constant(Ult, offset, length)
                }
            };
            result = self.instruction(Or, TypeId::I1, &[result, test]);
        }
        Ok(result)
    }

    /// An `i32` with the sign, exponent and leading fraction of `x`, whose lowest bit is set if any
    /// later one is. Then the values in it of the sign bit and of the lowest exponent bit.
    fn top_word(&mut self, x: Value) -> Result<(Value, u64, u64)> {
        Ok(match self.editor.type_of(x) {
            TypeId::HALF => {
                let bits = self.instruction(Bitcast, TypeId::I16, &[x]);
                (self.instruction(ZExt, TypeId::I32, &[bits]), 1 << 15, 1 << 10)
            }
            TypeId::FLOAT => (self.instruction(Bitcast, TypeId::I32, &[x]), 1 << 31, 1 << 23),
            ty => {
                let words = self.op(OpCode::SplitDouble.op(), Some(ty), &[x])?;
                let [low, high] = [0, 1].map(|field| self.editor.extract(words, field));
                let has_more = self.with_constant(Ne, low, 0);
                let sticky = self.instruction(ZExt, TypeId::I32, &[has_more]);
                (self.instruction(Or, TypeId::I32, &[high, sticky]), 1 << 31, 1 << 20)
            }
        })
    }

    fn with_constant(&mut self, instruction: Instruction, word: Value, constant: u64) -> Value {
        let ty = if matches!(instruction, Eq | Ne | Ult) { TypeId::I1 } else { TypeId::I32 };
        let constant = self.editor.i32(constant);
        self.instruction(instruction, ty, &[word, constant])
    }
}
