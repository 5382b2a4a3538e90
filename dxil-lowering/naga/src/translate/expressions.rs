//! Expressions by their kind, and the operators on scalars and vectors.

use dxil_lowering::builder::{Compare, Type, Uniformity, Value};
use naga::proc::min_max_float_representable_by;
use naga::{
    BinaryOperator, DerivativeAxis, DerivativeControl, Expression, Handle, RelationalFunction,
    Scalar, ScalarKind, TypeInner, UnaryOperator,
};

use super::function::Frame;
use super::operand::Operand;

impl Frame<'_> {
    pub fn evaluate(&mut self, handle: Handle<Expression>) -> Operand {
        match self.function.expressions[handle] {
            Expression::FunctionArgument(position) => self.arguments[position as usize].clone(),
            Expression::GlobalVariable(global) => self.shader.globals[global.index()].clone(),
            Expression::LocalVariable(local) => {
                self.locals.get(local.index()).cloned().unwrap_or_default()
            }
            Expression::AccessIndex { base, index } => {
                self.access(base, index.into(), Uniformity::Uniform)
            }
            Expression::Access { base, index } => {
                let differs = self.info[index].uniformity.non_uniform_result.is_some();
                let uniformity = if differs { Uniformity::NonUniform } else { Uniformity::Uniform };
                let index = self.converted(index, Scalar::U32);
                self.access(base, index, uniformity)
            }
            _ => Operand::Value(self.compute(handle)),
        }
    }

    fn compute(&mut self, handle: Handle<Expression>) -> Value {
        let b = self.b;
        let shader = self.shader;
        let function = self.function;
        let result = &self.info[handle].ty;
        match function.expressions[handle] {
            Expression::Load { pointer } => self.load(pointer),
            Expression::ArrayLength(array) => self.array_length(array),
            Expression::Swizzle { size, vector, pattern } => {
                b.swizzle(self.value(vector), &pattern.map(|lane| lane as u32)[..size as usize])
            }
            Expression::Unary { op: UnaryOperator::Negate, expr } => {
                self.by_column(expr, result, |_, value| b.neg(value))
            }
            Expression::Unary { expr, .. } => b.not(self.value(expr)),
            Expression::Binary { op, left, right } => {
                let is_matrix = |it| matches!(self.type_of(it), TypeInner::Matrix { .. });
                match is_matrix(left) || is_matrix(right) {
                    true => self.matrix_operator(op, left, right, result),
                    false => self.operator(op, left, right, shader.resolved(result)),
                }
            }
            Expression::Select { condition, accept, reject } => {
                b.select(self.value(condition), self.value(accept), self.value(reject))
            }
            Expression::As { expr, target } => {
                let from = self.scalar_of(expr);
                self.by_column(expr, result, |_, value| shader.convert(value, from, target))
            }
            Expression::Bitcast { expr, ty } => b.bitcast(self.value(expr), shader.ty(ty)),
            Expression::Derivative { axis, ctrl, expr } => self.derivative(axis, ctrl, expr),
            Expression::Relational { fun, argument } => {
                let name = match fun {
                    RelationalFunction::All => "llvm.dx.all",
                    RelationalFunction::Any => "llvm.dx.any",
                    RelationalFunction::IsNan => "llvm.dx.isnan",
                    RelationalFunction::IsInf => "llvm.dx.isinf",
                };
                b.intrinsic(name, shader.resolved(result), [self.value(argument)])
            }
            Expression::Math { fun, arg, arg1, arg2, arg3 } => {
                self.math(fun, arg, [arg1, arg2, arg3], result)
            }
            Expression::ImageSample { .. } => self.sample(&function.expressions[handle]),
            Expression::ImageLoad { image, coordinate, array_index, sample, level } => {
                self.load_texel(image, coordinate, array_index, sample.or(level))
            }
            Expression::ImageQuery { image, query } => self.measure(image, query),
            Expression::RayQueryGetIntersection { query, committed } => {
                self.intersection(query, committed, shader.resolved(result))
            }
            ref expression => shader.construct(expression, |part| self.value(part)),
        }
    }

    fn operator(
        &mut self,
        op: BinaryOperator,
        left: Handle<Expression>,
        right: Handle<Expression>,
        result: Type,
    ) -> Value {
        use BinaryOperator::*;
        let b = self.b;
        let scalar = self.scalar_of(left);
        let is_shift = matches!(op, ShiftLeft | ShiftRight);
        let left = self.value(left);
        let right = if is_shift { self.converted(right, scalar) } else { self.value(right) };

        let compare = |[signed, unsigned, float]: [Compare; 3]| match scalar.kind {
            ScalarKind::Sint => b.compare(signed, left, right),
            ScalarKind::Float => b.compare(float, left, right),
            _ => b.compare(unsigned, left, right),
        };
        match op {
            Add => b.add(left, right),
            Subtract => b.sub(left, right),
            Multiply => b.mul(left, right),
            Divide => self.shader.built_in("divide", scalar, result, [left, right]),
            Modulo => self.shader.built_in("remainder", scalar, result, [left, right]),
            Equal => b.compare(Compare::Eq, left, right),
            NotEqual => b.compare(Compare::Ne, left, right),
            Less => compare([Compare::Slt, Compare::Ult, Compare::Flt]),
            LessEqual => compare([Compare::Sle, Compare::Ule, Compare::Fle]),
            Greater => compare([Compare::Sgt, Compare::Ugt, Compare::Fgt]),
            GreaterEqual => compare([Compare::Sge, Compare::Uge, Compare::Fge]),
            And | LogicalAnd => b.and(left, right),
            InclusiveOr | LogicalOr => b.or(left, right),
            ExclusiveOr => b.xor(left, right),
            ShiftLeft => b.shl(left, right),
            ShiftRight if scalar.kind == ScalarKind::Sint => b.ashr(left, right),
            ShiftRight => b.lshr(left, right),
        }
    }

    /// A scalar or vector with its numbers as `to`.
    pub fn converted(&mut self, handle: Handle<Expression>, to: Scalar) -> Value {
        let value = self.value(handle);
        self.shader.convert(value, self.scalar_of(handle), to)
    }

    fn derivative(
        &mut self,
        axis: DerivativeAxis,
        control: DerivativeControl,
        value: Handle<Expression>,
    ) -> Value {
        let dx = self.b.dx();
        let value = self.value(value);
        let is_fine = control == DerivativeControl::Fine;
        let across = || if is_fine { dx.deriv_fine_x(value) } else { dx.deriv_coarse_x(value) };
        let down = || if is_fine { dx.deriv_fine_y(value) } else { dx.deriv_coarse_y(value) };
        match axis {
            DerivativeAxis::X => across(),
            DerivativeAxis::Y => down(),
            DerivativeAxis::Width => self.b.add(dx.fabs(across()), dx.fabs(down())),
        }
    }
}

impl super::Shader<'_> {
    pub fn convert(&self, value: Value, from: Scalar, to: Scalar) -> Value {
        use ScalarKind::*;
        let b = self.b;
        if from == to || (from.width == to.width && from.kind != Float && to.kind != Float) {
            return value;
        }

        let ty = self.scalar(to).vector(b.type_of(value).lanes());
        match (from.kind, to.kind) {
            (_, Bool) => b.compare(Compare::Ne, value, Value::ZERO),
            (Float, Sint | Uint) => {
                let (low, high) = min_max_float_representable_by(from, to);
                let value = b.dx().fmin(b.dx().fmax(value, self.literal(low)), self.literal(high));
                if to.kind == Sint {
                    b.convert_signed(value, ty)
                } else {
                    b.convert_unsigned(value, ty)
                }
            }
            (Sint, _) => b.convert_signed(value, ty),
            _ => b.convert_unsigned(value, ty),
        }
    }
}
