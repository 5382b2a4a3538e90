//! Loading inputs and storing outputs, one scalar at a time.

use dxil_ops::Op;

use super::Value;
use super::state::State;
use super::storage::{Port, Route, Spread, Vertex};
use crate::error::{Error, Result};
use crate::ir::{self, CastOp, IntPredicate, Kind, TypeId};

/// An element, and a row and a column of it.
type Cell = [ir::Value; 3];

impl State {
    pub fn port_member(&mut self, port: Port, index: Value) -> Result<Port> {
        let is_open = matches!(port.vertex, Vertex::Open);
        let (taken, ty) = self.pick(port.ty, index, is_open || port.row.is_none())?;
        Ok(match port.row {
            _ if is_open => Port { vertex: Vertex::Chosen(index), ty, ..port },
            None => Port { row: Some(index), ty, ..port },
            Some(_) => Port { column: self.module.as_int(taken).unwrap_or(0) as u32, ty, ..port },
        })
    }

    /// The vertices or else the rows of `port`, unless it is down to one row.
    fn parts(&mut self, port: Port) -> Result<Option<Vec<Port>>> {
        if port.row.is_some() && !matches!(port.vertex, Vertex::Open) {
            return Ok(None);
        }
        let count = self.module.types.member_count(port.ty).unwrap_or(0);
        (0..count)
            .map(|index| self.port_member(port, index.into()))
            .collect::<Result<_>>()
            .map(Some)
    }

    pub fn load_port(&mut self, port: Port) -> Result<ir::Value> {
        if let Some(parts) = self.parts(port)? {
            let parts: Vec<_> =
                parts.into_iter().map(|part| self.load_port(part)).collect::<Result<_>>()?;
            return self.assemble(port.ty, &parts);
        }
        self.note_use(port)?;
        let scalar = self.module.types.scalar(port.ty);
        let lanes = self.module.types.lanes(port.ty).unwrap_or(1);
        let load = |column: u32| match port.route {
            Route::Store(..) => {
                Err(Error::new("an output cannot be read").help("keep its value in a variable"))
            }
            Route::Op(op) => {
                let axis = op.operands().first().map(|axis| self.module.fixed_op_type(axis.ty()));
                let axis = axis.map(|ty| self.module.int(ty, column).into());
                self.call_op(op, &[scalar], axis.as_slice())
            }
            Route::Load(op, _) => self.load_scalar(op, port, column),
        };
        let lanes: Vec<_> = (port.column..port.column + lanes).map(load).collect::<Result<_>>()?;
        self.join(&lanes)
    }

    fn load_scalar(&mut self, op: &'static Op, port: Port, column: u32) -> Result<ir::Value> {
        let scalar = self.module.types.scalar(port.ty);
        let held = held_as(scalar);
        let row = self.row_of(port)?;
        let vertex = self.vertex_of(port)?;
        let mut chosen = None;
        for (cell, position) in self.cells(port, row, column).into_iter().zip(0..) {
            let operands = [&cell[..], &[vertex]].concat();
            let value = self.call_op(op, &[held], &operands[..op.operands().len()])?;
            let mut editor = self.editor()?;
            chosen = Some(chosen.map_or(value, |earlier| {
                let position = editor.i32(position);
                let is_meant = editor.icmp(IntPredicate::Eq, row, position);
                editor.select(is_meant, value, earlier)
            }));
        }

        let value = chosen.expect("a port has a cell");
        if scalar == held {
            return Ok(value);
        }
        let zero = self.module.zero(held).into();
        Ok(self.editor()?.icmp(IntPredicate::Ne, value, zero))
    }

    pub fn store_port(&mut self, port: Port, value: ir::Value) -> Result<()> {
        let Route::Store(op, _) = port.route else {
            return Err(Error::new("an input cannot be written"));
        };
        if let Some(parts) = self.parts(port)? {
            return parts.into_iter().zip(0..).try_for_each(|(part, index)| {
                let member = self.member_of(value, index)?;
                self.store_port(part, member)
            });
        }
        self.note_use(port)?;
        let held = held_as(self.module.types.scalar(port.ty));
        let row = self.row_of(port)?;
        let vertex = self.vertex_of(port)?;
        self.lanes_of(value)?.into_iter().zip(port.column..).try_for_each(|(lane, column)| {
            let lane = self.editor()?.cast(CastOp::ZExt, lane, held);
            match self.cells(port, row, column)[..] {
                [only] => self.store_cell(op, port, only, [lane, vertex]),
                ref cells => self.store_chosen(op, port, cells, [row, lane, vertex]),
            }
        })
    }

    fn store_cell(
        &mut self,
        op: &'static Op,
        port: Port,
        cell: Cell,
        rest: [ir::Value; 2],
    ) -> Result<()> {
        let operands = [&cell[..], &rest].concat();
        let operands = &operands[..op.operands().len()];
        self.note_store(port.entry, op, operands);
        let held = self.module.type_of(&self.body, rest[0]);
        self.call_op(op, &[held], operands).map(drop)
    }

    /// A column must be a constant, so this takes a `switch`. That is in a function of its own, which
    /// leaves the user's blocks as they are.
    fn store_chosen(
        &mut self,
        op: &'static Op,
        port: Port,
        cells: &[Cell],
        args: [ir::Value; 3],
    ) -> Result<()> {
        let params = args.map(|arg| self.module.type_of(&self.body, arg));
        let [row, lane, vertex] = [0, 1, 2].map(ir::Value::arg);
        let outside = self.cursor;
        let function = self.start_function("", &params, TypeId::VOID);
        let cases: Vec<_> = cells.iter().map(|_| self.add_block(function)).collect();
        let after = self.add_block(function);

        let mut operands = vec![row, after.block.into()];
        for (case, position) in cases.iter().zip(0..) {
            operands.extend([
                self.module.int(TypeId::I32, position).into(),
                ir::Value::from(case.block),
            ]);
        }
        self.end(Kind::Switch, &operands)?;
        for (case, &cell) in cases.into_iter().zip(cells) {
            self.cursor = Some(case);
            self.store_cell(op, port, cell, [lane, vertex])?;
            self.end(Kind::Br, &[after.block.into()])?;
        }
        self.cursor = Some(after);
        self.end(Kind::Ret, &[])?;

        self.move_to(outside);
        self.editor()?.call(function, &args);
        Ok(())
    }

    fn row_of(&mut self, port: Port) -> Result<ir::Value> {
        self.take(port.row.unwrap_or(Value::ZERO), TypeId::I32, "the row")
    }

    fn vertex_of(&mut self, port: Port) -> Result<ir::Value> {
        let index = if let Vertex::Chosen(index) = port.vertex { index } else { Value::UNDEF };
        self.take(index, TypeId::I32, "the vertex")
    }

    /// The cell that `row` and `column` name. If the rows are spread over columns and `row` varies, then
    /// that of each row.
    fn cells(&mut self, port: Port, row: ir::Value, column: u32) -> Vec<Cell> {
        let (Route::Load(_, first) | Route::Store(_, first)) = port.route else {
            return Vec::new();
        };
        let module = &mut self.module;
        let wanted = module.as_int(row);
        let zero = module.zero(TypeId::I32).into();
        let mut cell = |id: u32, row, column: u32| {
            [module.int(TypeId::I32, id).into(), row, module.int(TypeId::I8, column).into()]
        };
        if port.spread == Spread::default() {
            return vec![cell(first, row, column)];
        }
        let columns = |(id, width): (u32, u8)| (0..width.into()).map(move |column| (id, column));
        let all = (first..).zip(port.spread).flat_map(columns).zip(0..);
        let meant = all.filter(|&(_, position)| wanted.is_none_or(|row| row == position));
        meant.map(|((id, column), _)| cell(id, zero, column)).collect()
    }

    /// In a library, only the entry that declared a port may reach this use of it.
    fn note_use(&mut self, port: Port) -> Result<()> {
        if self.shader.is_library() && !self.is_in_entry(port.entry) {
            let function = self.here()?.function;
            self.entries.borrowed.entry((function, port.entry)).or_insert(self.span);
        }
        Ok(())
    }
}

/// A signature holds a `bool` as a word.
fn held_as(scalar: TypeId) -> TypeId {
    if scalar == TypeId::I1 { TypeId::I32 } else { scalar }
}
