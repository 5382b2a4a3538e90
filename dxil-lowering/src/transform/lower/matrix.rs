//! `llvm.matrix.*`. A matrix is a vector that holds one column after another.

use dxil_ops::Scalar;
use dxil_ops::model::{Instruction, Output, RuleType};

use super::slots::{Slot, Slots, Values};
use super::state::Interpreter;
use crate::error::{Error, Result};
use crate::ir::{TypeId, Value};

fn malformed(form: &str) -> Error {
    Error::new(format!("the operands do not fit `{form}`"))
        .help("the sizes are constants, and each vector has as many lanes as its matrix has cells")
}

impl Interpreter<'_, '_> {
    pub fn matrix_transpose(&mut self, args: &[Value], ty: TypeId) -> Result<Value> {
        let malformed = || malformed("llvm.matrix.transpose(matrix, rows, columns)");
        let &[matrix, rows, columns] = args else { return Err(malformed()) };
        let shape = self.shape(ty, rows, columns).filter(|_| self.editor.type_of(matrix) == ty);
        let (rows, columns) = shape.ok_or_else(malformed)?;
        let cells = self.cells(matrix, rows * columns)?;
        let moved = (0..cells.len()).map(|at| cells[at % columns * rows + at / columns]);
        self.join(ty, &moved.collect::<Values>())
    }

    pub fn matrix_multiply(&mut self, args: &[Value], ty: TypeId) -> Result<Value> {
        let malformed = || malformed("llvm.matrix.multiply(left, right, rows, inner, columns)");
        let &[left, right, rows, inner, columns] = args else { return Err(malformed()) };
        let types = &self.editor.module.types;
        let factors = [left, right].map(|m| self.editor.type_of(m));
        let cell = types.scalar(ty);
        let is_numeric =
            types.bits(cell).is_some() && factors.iter().all(|&ty| types.scalar(ty) == cell);
        let shapes =
            self.shape(factors[0], rows, inner).zip(self.shape(factors[1], inner, columns));
        let shapes = shapes.filter(|_| is_numeric && self.shape(ty, rows, columns).is_some());
        let ((rows, inner), (_, columns)) = shapes.ok_or_else(malformed)?;
        self.check_size((rows * columns) as u64 * inner as u64)?;
        let (left, right) = (self.cells(left, rows * inner)?, self.cells(right, inner * columns)?);
        let mut cells = Values::new();
        for column in right.chunks(inner) {
            for row in 0..rows {
                let row: Values = left.iter().skip(row).step_by(rows).copied().collect();
                cells.push(self.dot(&row, column, cell)?);
            }
        }
        self.join(ty, &cells)
    }

    fn dot(&mut self, a: &[Value], b: &[Value], ty: TypeId) -> Result<Value> {
        let whole = ["llvm.dx.dot2", "llvm.dx.dot3", "llvm.dx.dot4"].get(a.len().wrapping_sub(2));
        if let (Some(name), TypeId::HALF | TypeId::FLOAT) = (whole, ty) {
            return self.call_for_one(name, &[a, b].concat());
        }
        let (multiply, multiply_add) = match ty.is_float() {
            true => (Instruction::FMul, "llvm.fmuladd"),
            false => (Instruction::Mul, "llvm.dx.imad"),
        };
        let first = self.instruction(multiply, ty, &[a[0], b[0]]);
        (1..a.len())
            .try_fold(first, |sum, at| self.call_for_one(multiply_add, &[a[at], b[at], sum]))
    }

    /// A call whose result has the type of its operands.
    fn call_for_one(&mut self, name: &str, args: &[Value]) -> Result<Value> {
        let scalar = self.editor.module.types.as_scalar(self.editor.type_of(args[0]));
        let output = Output { ty: scalar.map(RuleType::Fixed), has_lanes: true };
        let args: Slots = args.iter().copied().map(Slot::One).collect();
        let results = self.call(name, &args, &[output], [Scalar::I32; 2])?;
        Ok(self.value_in(results[0], 0))
    }

    /// The two constants, if a vector of type `ty` holds a matrix of that size.
    fn shape(&self, ty: TypeId, rows: Value, columns: Value) -> Option<(usize, usize)> {
        let module = &*self.editor.module;
        let (rows, columns) = (module.as_int(rows)?, module.as_int(columns)?);
        let fits = rows.checked_mul(columns)? == u64::from(module.types.lanes(ty)?);
        (fits && rows * columns > 0).then_some((rows as usize, columns as usize))
    }

    fn cells(&mut self, matrix: Value, count: usize) -> Result<Values> {
        self.check_size(count as u64)?;
        (0..count as u32).map(|at| self.lane(matrix, at)).collect()
    }
}
