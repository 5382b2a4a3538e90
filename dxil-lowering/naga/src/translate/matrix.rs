//! Arithmetic on matrices, which are arrays of their columns.

use dxil_lowering::builder::Value;
use naga::proc::TypeResolution;
use naga::{BinaryOperator, Expression, Handle, TypeInner};

use super::Shader;
use super::function::Frame;

impl Frame<'_> {
    /// Those of a matrix, or none.
    pub fn columns(&mut self, matrix: Handle<Expression>) -> Vec<Value> {
        let TypeInner::Matrix { columns, .. } = *self.type_of(matrix) else { return Vec::new() };
        let matrix = self.value(matrix);
        (0..u32::from(columns)).map(|column| self.b.extract(matrix, column)).collect()
    }

    /// Applies `change` to a scalar or a vector, or to each column of a matrix with its position.
    pub fn by_column(
        &mut self,
        operand: Handle<Expression>,
        result: &TypeResolution,
        change: impl Fn(usize, Value) -> Value,
    ) -> Value {
        let columns = self.columns(operand);
        if columns.is_empty() {
            return change(0, self.value(operand));
        }
        let columns = columns.into_iter().enumerate().map(|(at, column)| change(at, column));
        self.b.composite(self.shader.resolved(result), columns)
    }

    pub fn matrix_operator(
        &mut self,
        op: BinaryOperator,
        left: Handle<Expression>,
        right: Handle<Expression>,
        result: &TypeResolution,
    ) -> Value {
        use {BinaryOperator::*, TypeInner::*};
        let b = self.b;
        let shader = self.shader;
        match (op, self.type_of(left), self.type_of(right)) {
            (Add | Subtract, Matrix { .. }, Matrix { .. }) => {
                let others = self.columns(right);
                self.by_column(left, result, |at, column| match op {
                    Add => b.add(column, others[at]),
                    _ => b.sub(column, others[at]),
                })
            }
            (Multiply, Scalar(_), _) => self.matrix_operator(op, right, left, result),
            (Multiply, _, Scalar(_)) => {
                let factor = self.value(right);
                self.by_column(left, result, |_, column| b.mul(column, factor))
            }
            (Multiply, Vector { .. }, _) => {
                let row = self.value(left);
                b.vector(self.columns(right).into_iter().map(|column| shader.dot(row, column)))
            }
            (Multiply, ..) => {
                let rows = shader.transpose(&self.columns(left));
                self.by_column(right, result, |_, column| shader.transform(&rows, column))
            }
            _ => shader.unsupported(format_args!("the operator {op:?} on a matrix")),
        }
    }
}

impl Shader<'_> {
    pub fn lanes(&self, vector: Value) -> impl Iterator<Item = Value> {
        (0..self.b.type_of(vector).lanes()).map(move |lane| self.b.extract(vector, lane))
    }

    /// The lanes of each column.
    pub fn cells(&self, columns: &[Value]) -> Vec<Vec<Value>> {
        columns.iter().map(|&column| self.lanes(column).collect()).collect()
    }

    pub fn transpose(&self, columns: &[Value]) -> Vec<Value> {
        let cells = self.cells(columns);
        let row = |row| self.b.vector(cells.iter().filter_map(|column| column.get(row).copied()));
        (0..cells.first().map_or(0, Vec::len)).map(row).collect()
    }

    /// The matrix that has these `rows`, times `column`.
    pub fn transform(&self, rows: &[Value], column: Value) -> Value {
        self.b.vector(rows.iter().map(|&row| self.dot(row, column)))
    }

    /// By expansion along the first column.
    pub fn determinant(&self, cells: &[Vec<Value>]) -> Value {
        let b = self.b;
        let Some(first) = cells.first() else { return Value::UNDEF };
        if let [only] = first[..] {
            return only;
        }

        let term = |row| b.mul(first[row], self.determinant(&minor(cells, 0, row)));
        let add =
            |sum, row| if row % 2 == 0 { b.add(sum, term(row)) } else { b.sub(sum, term(row)) };
        (1..first.len()).fold(term(0), add)
    }

    /// Its columns. Only GLSL and SPIR-V have this function.
    pub fn inverse(&self, columns: &[Value]) -> Vec<Value> {
        let b = self.b;
        let cells = self.cells(columns);
        let scale = b.fdiv(1.0, self.determinant(&cells));
        let cofactor = |column: usize, row: usize| {
            let size = self.determinant(&minor(&cells, column, row));
            if (column + row).is_multiple_of(2) { size } else { b.neg(size) }
        };
        let cofactors = |row| b.vector((0..cells.len()).map(|column| cofactor(column, row)));
        (0..cells.len()).map(|row| b.mul(cofactors(row), scale)).collect()
    }
}

/// `cells` without one column and one row.
fn minor(cells: &[Vec<Value>], column: usize, row: usize) -> Vec<Vec<Value>> {
    fn without<T>(items: &[T], gone: usize) -> impl Iterator<Item = &T> {
        items.iter().take(gone).chain(items.iter().skip(gone + 1))
    }
    without(cells, column).map(|lanes| without(lanes, row).copied().collect()).collect()
}
