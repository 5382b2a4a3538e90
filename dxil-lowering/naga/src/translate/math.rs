//! Calls of built-in functions. What they compute is in `builtins.ron`.

use dxil_lowering::builder::{Type, Value};
use naga::common::wgsl::TryToWgsl;
use naga::proc::TypeResolution;
use naga::{Expression, Handle, MathFunction, Scalar, ScalarKind};

use super::Shader;
use super::function::Frame;

impl Shader<'_> {
    /// Calls the rule for WGSL's `function`, whose first argument is made of `scalar`.
    pub fn built_in(
        &self,
        function: &str,
        scalar: Scalar,
        result: Type,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Value {
        let signed = match scalar.kind {
            ScalarKind::Sint => Some(["llvm.wgsl.signed.", function].concat()),
            ScalarKind::Uint => Some(["llvm.wgsl.unsigned.", function].concat()),
            _ => None,
        };
        let signed = signed.filter(|name| crate::TABLE.rules_named(name).next().is_some());
        let name = signed.unwrap_or_else(|| ["llvm.wgsl.", function].concat());
        self.b.intrinsic(&name, result, arguments)
    }

    /// As `built_in`, for floats and a result of the first argument's type.
    pub fn on_floats<const N: usize>(&self, function: &str, arguments: [Value; N]) -> Value {
        self.built_in(function, Scalar::F32, self.b.type_of(arguments[0]), arguments)
    }

    /// Of two vectors of floats.
    pub fn dot(&self, left: Value, right: Value) -> Value {
        self.built_in("dot", Scalar::F32, self.b.type_of(left).scalar(), [left, right])
    }
}

impl Frame<'_> {
    pub fn math(
        &mut self,
        function: MathFunction,
        first: Handle<Expression>,
        others: [Option<Handle<Expression>>; 3],
        result: &TypeResolution,
    ) -> Value {
        let shader = self.shader;
        let b = self.b;
        match (function, others[0]) {
            (MathFunction::Transpose, _) => {
                b.composite(shader.resolved(result), shader.transpose(&self.columns(first)))
            }
            (MathFunction::Determinant, _) => {
                shader.determinant(&shader.cells(&self.columns(first)))
            }
            (MathFunction::Inverse, _) => {
                b.composite(shader.resolved(result), shader.inverse(&self.columns(first)))
            }
            (MathFunction::Outer, Some(row)) => {
                let column = self.value(first);
                let factors = shader.lanes(self.value(row));
                b.composite(shader.resolved(result), factors.map(|factor| b.mul(column, factor)))
            }
            _ => {
                let name = function.try_to_wgsl().unwrap_or_default();
                let scalar = self.scalar_of(first);
                let arguments = [first].into_iter().chain(others.into_iter().flatten());
                let arguments = arguments.map(|argument| self.value(argument));
                shader.built_in(name, scalar, shader.resolved(result), arguments)
            }
        }
    }
}
