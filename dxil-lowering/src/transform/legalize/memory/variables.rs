//! Replaces variables by the scalars and flat arrays that their [`Cells`] call for.

use rustc_hash::FxHashMap;

use super::address::{Addresses, Offset, access};
use super::bytes::{self, Bytes};
use super::cells::{Cell, Cells, Image};
use super::uses::{Uses, Variable, survey};
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Error, Result};
use crate::ir::{
    CastOp, ConstId, Editor, Global, Header, Inst, InstId, Kind, Layout, Linkage, Module, Outcome,
    Symbol, TypeId, Value, ValueDef, rewrite,
};
use crate::limits;
use crate::transform::legalize::entries::is_entry;
use crate::transform::legalize::interface;
use crate::transform::legalize::unused::remove_unused_references;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Which {
    /// Only the variables that can become plain values. Others may yet, once loops are unrolled.
    Promotable,
    All,
}

/// Where the cells of a variable go.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Locals,
    Globals {
        space: u32,
    },
    /// The variable itself, as an array of words that another module sees too.
    Itself(Value),
}

struct Plan {
    name: Symbol,
    size: i64,
    uses: Uses,
    cells: Cells,
    home: Home,
    /// `None` if it starts undefined.
    image: Option<Image>,
    /// The pointer to the scalar or array of each column that is in use.
    columns: FxHashMap<i64, Value>,
}

/// Says whether it changed anything.
pub(super) fn split_variables(module: &mut Module, layout: &Layout, which: Which) -> Result<bool> {
    let mut plans = FxHashMap::default();
    for (variable, uses) in survey(module, layout)? {
        plans
            .extend(Plan::new(module, layout, variable, uses, which)?.map(|plan| (variable, plan)));
    }
    let mut functions: Vec<_> =
        plans.values().flat_map(|plan| &plan.uses.functions).copied().collect();
    functions.sort_unstable();
    functions.dedup();
    module.edit_bodies(|module, function, body| {
        if functions.binary_search(&function).is_err() {
            return Ok(());
        }
        let mut addresses = Addresses::new(layout);
        let mut prologue = Vec::new();
        rewrite(module, body, |editor, id| {
            let Some((pointer, ty)) = access(editor.module, editor.body, id) else {
                return Ok(Outcome::Keep);
            };
            let address = addresses.of(editor.module, editor.body, pointer);
            let variable = Variable::at(editor.module, function, editor.body, address.root);
            match variable.and_then(|variable| plans.get_mut(&variable)) {
                Some(plan) => {
                    Access { editor, plan, prologue: &mut prologue, offset: address.offset }
                        .lower(id, ty)
                }
                None => Ok(Outcome::Keep),
            }
        })?;
        let entry = body.entry();
        body.blocks[entry].insts.splice(..0, prologue);
        remove_unused_references(module, body);
        Ok(())
    })?;
    Ok(!functions.is_empty())
}

impl Plan {
    fn new(
        module: &Module,
        layout: &Layout,
        variable: Variable,
        uses: Uses,
        which: Which,
    ) -> Result<Option<Self>> {
        let is_scalars = uses.stride == 0 && !uses.atomic && !uses.passed;
        let size_of = |ty: TypeId| layout.size(&module.types, ty);
        let (name, span, size, home, initializer) = match variable {
            Variable::Global(id) => {
                let global = &module.globals[id];
                // An entry point runs once and is never called, so a global that only it sees is its own.
                let is_own = global.space == 0
                    && matches!(uses.functions[..], [only] if is_entry(module, only));
                let home = if is_own && is_scalars {
                    Home::Locals
                } else {
                    Home::Globals { space: global.space }
                };
                (global.header.name, global.header.span, size_of(global.ty), home, Some(global))
            }
            Variable::Local(function, root) => match (root.def(), &module.functions[function].body)
            {
                (ValueDef::Inst(id), Some(body)) => {
                    let Inst {
                        kind: Kind::Alloca { allocated, .. }, name, origin, operands, ..
                    } = &body[id]
                    else {
                        return Ok(None);
                    };
                    let count = operands.first().map_or(Some(1), |&count| module.as_int(count));
                    let count = count.ok_or_else(|| {
                        module.error(origin.span, "an `alloca` needs a constant size in DXIL")
                    })?;
                    let home = if uses.passed { Home::Itself(root) } else { Home::Locals };
                    (*name, origin.span, size_of(*allocated).saturating_mul(count), home, None)
                }
                (ValueDef::Arg(position), _) if which == Which::All => {
                    let words =
                        interface::pointee_words(module, layout, function, position as usize)?;
                    (
                        Symbol::EMPTY,
                        module.functions[function].header.span,
                        words * 4,
                        Home::Itself(root),
                        None,
                    )
                }
                _ => return Ok(None),
            },
        };
        let is_known = !uses.written || !uses.read || uses.has_fixed_handles();
        let vanishes =
            is_scalars && (home == Home::Locals || home == Home::Globals { space: 0 } && is_known);
        if uses.functions.is_empty()
            || which == Which::Promotable && (!vanishes || uses.escape.is_some())
        {
            return Ok(None);
        }
        let refuse = |span, cause: &str| {
            let subject = if name == Symbol::EMPTY {
                "this variable".to_owned()
            } else {
                format!("`{}`", module.text(name))
            };
            Err(module.error(span, format!("{subject} {cause}")))
        };
        if let Some(span) = uses.escape {
            return refuse(span, "is used here by its address, which DXIL cannot express");
        }
        if let Variable::Local(function, root) = variable
            && let ValueDef::Arg(position) = root.def()
            && !interface::has_exact_size(module, function, position as usize)
            && !uses.fixed.iter().chain(&uses.indexed).all(|&(at, _)| at < size as i64)
        {
            let number = position + 1;
            let message =
                format!("parameter {number} is accessed past the {size} bytes that a call passes");
            return Err(module.error(span, message).help(
                "state its whole size with `dereferenceable`, or in HLSL pass it as `inout`",
            ));
        }
        if size > limits::VARIABLE_BYTES {
            return refuse(span, &format!("is over the limit of {} bytes", limits::VARIABLE_BYTES));
        }
        let image = match initializer.map(|global| (global.space, global.initializer)) {
            None | Some((GROUP_SHARED_SPACE, None)) => None,
            Some((0 | GROUP_SHARED_SPACE, Some(value))) if module.is_undef(value) => None,
            Some((0, None)) => {
                return refuse(span, "is not defined, and DXIL cannot import a variable");
            }
            Some((0 | GROUP_SHARED_SPACE, Some(value))) => {
                match Image::new(module, layout, value) {
                    None => {
                        return refuse(
                            span,
                            "starts with an address in it, and DXIL cannot store one",
                        );
                    }
                    image => image,
                }
            }
            Some((space, _)) => {
                return refuse(
                    span,
                    &format!("is in address space {space}, which is not supported"),
                );
            }
        };
        let cells = match home {
            Home::Itself(_) => Cells::words(),
            // Reading a table at a constant place is folded, and so cuts nothing.
            _ if image.is_some() && !uses.written => Cells::new(module, uses.stride, &uses.indexed),
            _ => Cells::new(module, uses.stride, &[&uses.fixed[..], &uses.indexed].concat()),
        };
        Ok(Some(Self {
            name,
            size: size as i64,
            uses,
            cells,
            home,
            image,
            columns: FxHashMap::default(),
        }))
    }

    fn is_private(&self) -> bool {
        matches!(self.home, Home::Locals | Home::Globals { space: 0 })
    }
}

impl Uses {
    /// Whether it holds nothing but handles, each bound once and for all.
    fn has_fixed_handles(&self) -> bool {
        self.stride == 0
            && self.fixed.iter().all(|(start, _)| matches!(self.handles.get(start), Some(Some(_))))
    }
}

/// One access to a variable, being lowered.
struct Access<'a, 'b> {
    editor: &'a mut Editor<'b>,
    plan: &'a mut Plan,
    /// What goes at the start of the function.
    prologue: &'a mut Vec<InstId>,
    offset: Offset,
}

impl Access<'_, '_> {
    fn lower(&mut self, id: InstId, ty: TypeId) -> Result<Outcome> {
        let start = self.offset.constant;
        let size = bytes::size(self.editor.module, ty);
        let uses = &self.plan.uses;
        let is_load = matches!(self.editor.body[id].kind, Kind::Load { .. });
        // A library binds its resources in a constructor. Each function can bind them again itself.
        if let (Home::Globals { .. }, Some(Some(binding))) =
            (self.plan.home, uses.handles.get(&start))
        {
            let binding =
                is_load.then(|| self.editor.emit(binding.kind, binding.ty, &binding.operands));
            return Ok(binding.map_or(Outcome::Remove, Outcome::Replace));
        }
        if self.plan.is_private() && !uses.read {
            return Ok(Outcome::Remove);
        }
        if let Some(image) =
            self.plan.image.as_ref().filter(|_| !uses.written && self.offset.stride() == 0)
        {
            let mut constants = Bytes::default();
            for (at, lane) in bytes::lanes(self.editor.module, start, ty)? {
                let size = bytes::size(self.editor.module, lane);
                constants.push(at, image.read(self.editor.module, at, size, lane).into());
            }
            return constants.read(self.editor, start, ty).map(Outcome::Replace);
        }
        if self.offset.stride() % self.plan.cells.stride.max(1) != 0 {
            return Err(Error::new(
                "memory that another module shares can only be indexed by whole 32-bit words",
            ));
        }
        let cells: Vec<Cell> = self.plan.cells.covering(start, size).collect();
        match self.editor.body[id].kind {
            Kind::Load { atomic: None, .. } => {
                let mut loaded = Bytes::default();
                for cell in cells {
                    loaded.push(cell.start, self.load(cell)?);
                }
                loaded.read(self.editor, start, ty).map(Outcome::Replace)
            }
            Kind::Store { atomic: None, .. } => {
                let stored = Bytes::of(self.editor, start, self.editor.body[id].operands[0])?;
                cells
                    .into_iter()
                    .try_for_each(|cell| self.store(cell, &stored))
                    .map(|()| Outcome::Remove)
            }
            _ => self.atomic(id, ty, cells[0]),
        }
    }

    fn load(&mut self, cell: Cell) -> Result<Value> {
        let (ty, stored) = self.types(cell)?;
        let Some(pointer) = self.pointer(cell)? else { return Ok(self.editor.undef(ty)) };
        let value = self.editor.load(stored, pointer);
        Ok(self.editor.cast(CastOp::Trunc, value, ty))
    }

    fn store(&mut self, cell: Cell, new: &Bytes) -> Result<()> {
        let (ty, stored) = self.types(cell)?;
        let value = if new.cover(self.editor, cell.start, cell.start + cell.size) {
            new.read(self.editor, cell.start, ty)?
        } else {
            let old = self.load(cell)?;
            new.overlay(self.editor, cell.start, old)?
        };
        let value = self.editor.cast(CastOp::ZExt, value, stored);
        self.pointer(cell)?.inspect(|&pointer| self.editor.store(value, pointer));
        Ok(())
    }

    fn atomic(&mut self, id: InstId, ty: TypeId, cell: Cell) -> Result<Outcome> {
        let position = usize::from(matches!(self.editor.body[id].kind, Kind::Store { .. }));
        let fits = self.types(cell)? == (ty, ty) && cell.start == self.offset.constant;
        let pointer = self.pointer(cell)?.filter(|_| fits).ok_or_else(|| {
            Error::new("an atomic operation needs a 32-bit or 64-bit place in range that no access of another size overlaps")
        })?;
        self.editor.body[id].operands[position] = pointer;
        Ok(Outcome::Keep)
    }

    /// The type of a cell's value, and the type that holds it in memory.
    fn types(&mut self, cell: Cell) -> Result<(TypeId, TypeId)> {
        let module = &mut *self.editor.module;
        let ty = self.plan.cells.type_of(module, cell);
        if self.plan.home == Home::Locals && self.plan.cells.stride == 0 {
            return Ok((ty, ty));
        }
        let stored = match module.types.bits(ty) {
            None => {
                return Err(Error::new("a resource or pointer is kept in a variable where it cannot be traced")
                    .help("assign a global resource variable only once, or use it in one entry point only"));
            }
            _ if ty.is_float() => ty,
            Some(16) if module.has_native_16_bits() => ty,
            Some(..=32) => TypeId::I32,
            Some(_) => TypeId::I64,
        };
        Ok((ty, stored))
    }

    /// `None` for a constant index that is out of range: the access is undefined, and DXIL forbids it.
    fn pointer(&mut self, cell: Cell) -> Result<Option<Value>> {
        let stride = self.plan.cells.stride;
        let (_, stored) = self.types(cell)?;
        let rows =
            (stride != 0).then(|| ((self.plan.size - cell.column + stride - 1) / stride).max(1));
        let ty = rows.map_or(stored, |rows| self.editor.module.types.array(stored, rows as u64));
        let column = match self.plan.columns.get(&cell.column) {
            Some(&column) => column,
            None => self.add_column(cell, stored, ty, rows),
        };
        self.plan.columns.insert(cell.column, column);
        let Some(rows) = rows else { return Ok(Some(column)) };
        let row = self.offset.plus(cell.start - self.offset.constant).emit(self.editor, stride);
        if self.editor.module.as_signed(row).is_some_and(|row| !(0..rows).contains(&row)) {
            return Ok(None);
        }
        Ok(Some(self.editor.element_address(ty, column, row)))
    }

    /// Makes the variable of type `ty` that holds a column.
    fn add_column(&mut self, cell: Cell, stored: TypeId, ty: TypeId, rows: Option<i64>) -> Value {
        let module = &mut *self.editor.module;
        let plan = &*self.plan;
        let initial = plan.image.as_ref().map(|image| {
            if image.is_zero() && rows.is_some() {
                return module.zero(ty);
            }
            let starts = (0..rows.unwrap_or(1)).map(|row| cell.column + row * plan.cells.stride);
            let values: Vec<ConstId> =
                starts.map(|start| image.read(module, start, cell.size, stored)).collect();
            if rows.is_some() { module.aggregate(ty, &values) } else { values[0] }
        });
        let align = bytes::size(module, stored).unsigned_abs().next_power_of_two() as u32;
        let name = match module.text(plan.name) {
            "" => Symbol::EMPTY,
            name => module.symbol(&format!("{name}.at{}", cell.column)),
        };
        match plan.home {
            Home::Itself(root) => root,
            Home::Locals => {
                let alloca =
                    Inst::new(Kind::Alloca { allocated: ty, align }, module.pointer_to(ty, 0), &[]);
                let alloca = self.editor.body.insts.push(Inst { name, ..alloca });
                let store = |value: ConstId| {
                    Inst::new(
                        Kind::Store { align, atomic: None },
                        TypeId::VOID,
                        &[value.into(), alloca.into()],
                    )
                };
                self.prologue.extend(
                    [alloca]
                        .into_iter()
                        .chain(initial.map(|value| self.editor.body.insts.push(store(value)))),
                );
                alloca.into()
            }
            Home::Globals { space } => {
                let linkage = if space == 0 { Linkage::Internal } else { Linkage::External };
                let global = Global {
                    constant: space == 0 && !plan.uses.written,
                    initializer: initial.or_else(|| (space == 0).then(|| module.undef(ty))),
                    ..Global::new(Header { align, ..Header::new(name, linkage) }, ty, space)
                };
                let id = module.globals.push(global);
                module.global_address(id).into()
            }
        }
    }
}
