//! `llvm.dx.load.input` and `llvm.dx.store.output`: a call for each component, with vectors split
//! by column and arrays by row.
//!
//! LLVM 22 passes a signature point first, and a vertex to stores too. Later versions do neither.

use dxil_ops::OpCode;
use dxil_ops::model::Instruction;

use super::slots::Values;
use super::state::Interpreter;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{Editor, Type, TypeId, Value};

pub(super) fn warning(editor: &Editor) -> Vec<Diagnostic> {
    let message =
        "the signature is missing, so the element ids of inputs and outputs are placeholders";
    let warning = editor.module.error(editor.origin.span, message);
    warning
        .help("Clang keeps no semantics in its IR; the ids are passed on as they are")
        .into_warnings()
}

/// Where a value starts in a signature.
#[derive(Clone, Copy)]
struct Cell {
    element: Value,
    row: Value,
    column: Value,
}

impl Interpreter<'_, '_> {
    pub fn load_input(&mut self, args: &[Value], ty: TypeId) -> Result<Value> {
        let (&[_, element, row, column, vertex] | &[element, row, column, vertex]) = args else {
            return Err(malformed("load.input(point, element, row, column, vertex)"));
        };
        self.check_size(self.components(ty))?;
        self.load(Cell { element, row, column }, &mut 0, vertex, ty)
    }

    pub fn store_output(&mut self, args: &[Value], ty: TypeId) -> Result<()> {
        let (&[_, element, row, column, _, value] | &[element, row, column, value], TypeId::VOID) =
            (args, ty)
        else {
            return Err(malformed("store.output(point, element, row, column, vertex, value)"));
        };
        self.check_size(self.components(self.editor.type_of(value)))?;
        self.store_rows(Cell { element, row, column }, &mut 0, value)
    }

    fn load(&mut self, place: Cell, rows: &mut u32, vertex: Value, ty: TypeId) -> Result<Value> {
        let types = &self.editor.module.types;
        if let Type::Array(element, count) = types[ty] {
            let members = (0..count).map(|_| self.load(place, rows, vertex, element));
            let members = members.collect::<Result<Values>>()?;
            return self.join(ty, &members);
        }
        let scalar = types.scalar(ty);
        let lanes = self.each_column(place, rows, ty, |this, _, [element, row, column]| {
            this.op(OpCode::LoadInput.op(), Some(scalar), &[element, row, column, vertex])
        })?;
        self.join(ty, &lanes)
    }

    fn store_rows(&mut self, place: Cell, rows: &mut u32, value: Value) -> Result<()> {
        let ty = self.editor.type_of(value);
        if let Type::Array(_, count) = self.editor.module.types[ty] {
            return (0..count as u32).try_for_each(|index| {
                let member = self.lane(value, index)?;
                self.store_rows(place, rows, member)
            });
        }
        let stores = self.each_column(place, rows, ty, |this, lane, [element, row, column]| {
            let value = this.lane(value, lane)?;
            let overload = Some(this.editor.type_of(value));
            this.op(OpCode::StoreOutput.op(), overload, &[element, row, column, value])
        });
        stores.map(drop)
    }

    /// Visits the lanes of `ty` in the row that lies `rows` below `place`, and counts that row.
    fn each_column(
        &mut self,
        place: Cell,
        rows: &mut u32,
        ty: TypeId,
        mut visit: impl FnMut(&mut Self, u32, [Value; 3]) -> Result<Value>,
    ) -> Result<Values> {
        let row = self.offset(place.row, *rows);
        *rows += 1;
        let lanes = (0..self.editor.module.types.lanes(ty).unwrap_or(1)).map(|lane| {
            let column = self.offset(place.column, lane);
            visit(self, lane, [place.element, row, column])
        });
        lanes.collect()
    }

    /// An index that is no integer stays, for the op to refuse.
    fn offset(&mut self, index: Value, by: u32) -> Value {
        let ty = self.editor.type_of(index);
        if !self.editor.module.types.is_int(ty) {
            return index;
        }
        let by = self.editor.int(ty, by);
        self.instruction(Instruction::Add, ty, &[index, by])
    }

    /// An empty array counts as one, since it takes a step all the same.
    fn components(&self, ty: TypeId) -> u64 {
        match self.editor.module.types[ty] {
            Type::Array(element, count) => count.max(1).saturating_mul(self.components(element)),
            Type::Vector(_, count) => count.into(),
            _ => 1,
        }
    }
}

fn malformed(form: &str) -> Error {
    Error::new(format!("Wrong number of arguments: the intrinsic is `llvm.dx.{form}`"))
}
