//! Matrices in the structs of constant buffers. Each column, or row, starts a row of the buffer, and
//! the struct's type says so, but Clang 23 loads such a matrix as one vector without the padding. Its
//! optimiser may then cut that load down to the first cells, or to any one.
//!
//! An array of short vectors has the same type, so the load must show that it means a matrix. A copy
//! of the struct, or a swizzle, reads the columns where they are, and the optimiser may widen such a load.

use super::BufferAccess;
use crate::error::{Error, Result};
use crate::ir::{
    BinaryOp, CastOp, ConstKind, Editor, Inst, InstId, IntPredicate, Kind, Layout, Module, Type,
    TypeId, Value,
};
use crate::transform::legalize::linkage::ALIAS_TAGS;
use crate::transform::legalize::memory::address::{Address, Offset};
use crate::transform::legalize::memory::{bytes, pieces};

/// Vectors with padding between them.
#[derive(Clone, Copy)]
struct Columns {
    size: i64,
    step: i64,
}

struct Matrix {
    columns: Columns,
    /// Where the load starts, as if there were no padding.
    offset: Offset,
    /// Whether the load is in this matrix, if that is known only at run time.
    is_chosen: Option<Value>,
}

/// The matrices that a load may read. There are none if it means the bytes that it names.
#[derive(Default)]
pub(super) struct Matrices(Vec<Matrix>);

impl Matrices {
    pub fn of(editor: &mut Editor, layout: &Layout, load: InstId, at: &Address) -> Result<Self> {
        let mut matrices = Self::default();
        let module = &*editor.module;
        let ty = editor.body[load].ty;
        let is_number = module.types.bits(module.types.scalar(ty)) >= Some(16);
        let declared = pieces::declared_type(editor, at.root).filter(|_| is_number);
        let Some(declared) = declared else { return Ok(matrices) };
        let is_tagged = pieces::has_scalar_tag(editor, load);
        let size = bytes::size(module, ty);

        let Leaf { columns, offset, is_in_struct } = descend(module, layout, declared, &at.offset);
        let is_matrix = match columns {
            // The optimiser has merged the loads of several members.
            _ if is_tagged && offset.stride() != 0 => {
                matrices.search(editor, layout, declared, &at.offset, None)?;
                false
            }
            Some(_) if is_tagged => true,
            Some(columns) if size > columns.size => {
                let is_at_start = offset.constant == 0 && offset.stride() == 0;
                let has_tags = !module.metadata.list(ALIAS_TAGS).is_empty();
                !has_tags || (is_at_start && columns.is_used_densely(editor, load)?)
            }
            Some(columns) if is_in_struct => columns.is_indexed_by_cell(&offset)?,
            _ => false,
        };
        let columns = columns.filter(|_| is_matrix);
        matrices.0.extend(columns.map(|columns| Matrix { columns, offset, is_chosen: None }));
        Ok(matrices)
    }

    /// Adds each matrix in `ty`, with the test of whether `offset` leads into it.
    fn search(
        &mut self,
        editor: &mut Editor,
        layout: &Layout,
        ty: TypeId,
        offset: &Offset,
        is_chosen: Option<Value>,
    ) -> Result<()> {
        let module = &*editor.module;
        if let Some(columns) = Columns::of(module, layout, ty) {
            self.0.push(Matrix { columns, offset: offset.clone(), is_chosen });
            return Ok(());
        }
        if let Some((element, step)) = as_array(module, layout, ty) {
            let bytes = offset.emit(editor, 1);
            let rest = editor.binary_int(BinaryOp::URem, bytes, step);
            return self.search(editor, layout, element, &Offset::of(rest, 1), is_chosen);
        }

        let fields = module.types.fields(ty).map(|fields| fields.types.to_vec());
        for (field, index) in fields.into_iter().flatten().zip(0..) {
            editor.module.spend(editor.body, 1)?;
            let types = &editor.module.types;
            if !types.is_aggregate(field) {
                continue;
            }
            let size = layout.size(types, field);
            let offset = offset.plus(-i64::from(layout.offset(types, ty, index) as i32));
            let bytes = offset.emit(editor, 1);
            let size = editor.i32(size as u32);
            let is_inside = editor.icmp(IntPredicate::Ult, bytes, size);
            let both = is_chosen.map(|outer| editor.binary(BinaryOp::And, outer, is_inside));
            self.search(editor, layout, field, &offset, both.or(Some(is_inside)))?;
        }
        Ok(())
    }

    pub fn load(&self, editor: &mut Editor, place: &BufferAccess, ty: TypeId) -> Result<Value> {
        if self.0.is_empty() {
            return Ok(place.load(editor, ty)?.0);
        }
        let cell = editor.module.types.scalar(ty);
        let lanes = editor.module.types.lanes(ty);
        let cell_size = bytes::size(editor.module, cell).max(1);
        let size = bytes::size(editor.module, ty);

        let mut cells = Vec::new();
        let mut at = 0;
        while at < size {
            editor.module.spend(editor.body, self.0.len())?;
            let mut offset = place.offset.plus(at);
            let mut length = size - at;
            for matrix in &self.0 {
                length = length.min(matrix.skip_padding(editor, at, &mut offset));
            }
            let count = (length / cell_size).max(1);
            let run = editor.module.types.vector(cell, count as u32);
            let (run, _) = BufferAccess { offset, ..*place }.load(editor, run)?;
            cells.extend(editor.lanes_of(run));
            at += count * cell_size;
        }
        Ok(if lanes.is_some() { editor.gather(ty, &cells) } else { cells[0] })
    }
}

impl Matrix {
    /// Adds to `offset` the padding before the byte `at` of the load. Gives how many bytes from there
    /// are known to be in one column.
    fn skip_padding(&self, editor: &mut Editor, at: i64, offset: &mut Offset) -> i64 {
        let Columns { size, step } = self.columns;
        let dense = self.offset.plus(at);
        if dense.stride() == 0 && self.is_chosen.is_none() {
            *offset = offset.plus(dense.constant / size * (step - size));
            return size - dense.constant % size;
        }
        let bytes = dense.emit(editor, 1);
        let mut column = editor.binary_int(BinaryOp::UDiv, bytes, size);
        if let Some(is_chosen) = self.is_chosen {
            let zero = editor.i32(0);
            column = editor.select(is_chosen, column, zero);
        }
        offset.add(editor.module, editor.body, column, step - size);
        0
    }
}

impl Columns {
    fn of(module: &Module, layout: &Layout, ty: TypeId) -> Option<Self> {
        let (column, step) = as_array(module, layout, ty)?;
        module.types.lanes(column)?;
        let size = bytes::size(module, column);
        (0 < size && size < step).then_some(Self { size, step })
    }

    /// A wide load without its tag is that of a column, from which later ones are cut by way of
    /// integers. But it may have been merged with that of the matrix, whose users take lanes.
    fn is_used_densely(self, editor: &mut Editor, load: InstId) -> Result<bool> {
        editor.module.spend(editor.body, editor.body.insts.len())?;
        let module = &*editor.module;
        let ty = editor.body[load].ty;
        let cell = bytes::size(module, module.types.scalar(ty)).max(1);
        let count = bytes::size(module, ty) / cell;

        let mut is_dense = false;
        let mut is_cut = false;
        let mut is_unclear = false;
        let insts = editor.body.insts.iter().map(|(_, inst)| inst);
        for user in insts.filter(|inst| inst.operands.contains(&load.into())) {
            let lanes = lanes_taken(module, user, load.into(), count);
            let passes_first_row = lanes.iter().any(|lane| lane * cell >= self.step);
            if user.kind == Kind::Cast(CastOp::Bitcast) {
                is_cut |= passes_first_row;
            } else if lanes.iter().any(|lane| lane * cell % self.step >= self.size) {
                is_dense = true;
            } else {
                is_unclear |= passes_first_row;
            }
        }
        if is_unclear || (is_dense && is_cut) {
            return Err(lost_by_optimiser(
                "Clang 23 reads a matrix both with and without the constant buffer's padding, and this load may be for either",
            ));
        }
        Ok(is_dense)
    }

    /// A load loses its tag if it is cut to a cell that is chosen at run time. Within the first column,
    /// it does not matter whether the index is that of a cell or of a lane.
    fn is_indexed_by_cell(self, offset: &Offset) -> Result<bool> {
        let by_lanes = offset.modulo(self.step);
        if by_lanes.stride() == 0 || by_lanes.term_count() < offset.term_count() {
            return Ok(false);
        }
        if offset.constant < self.size || by_lanes.constant >= self.size {
            return Ok(true);
        }
        if by_lanes.constant == 0 {
            return Ok(false);
        }
        Err(lost_by_optimiser(
            "this may be a cell of a matrix, which Clang 23 reads without the constant buffer's padding, or a lane in an array of vectors",
        ))
    }
}

fn lost_by_optimiser(message: &str) -> Error {
    Error::new(message)
        .help("its optimiser has lost which; give Clang `-Xclang -disable-llvm-passes`")
}

/// Those of the `count` lanes of `vector` that `user` may take.
fn lanes_taken(module: &Module, user: &Inst, vector: Value, count: i64) -> Vec<i64> {
    let chosen = match (user.kind, &user.operands[..]) {
        (Kind::ExtractElement, &[_, index]) => module.as_signed(index).map(|lane| vec![lane]),
        (Kind::Shuffle, &[first, second, mask]) => Some(match module.const_kind(mask) {
            Some(ConstKind::Aggregate(choices)) => {
                let choices = choices.iter().filter_map(|&choice| module.as_signed(choice));
                let source = |choice: i64| if choice < count { first } else { second };
                choices.filter(|&it| source(it) == vector).map(|it| it % count).collect()
            }
            _ => Vec::new(),
        }),
        // The lanes of a widened column are filled in, and those that are left go unused.
        (Kind::InsertElement, _) => Some(Vec::new()),
        _ => None,
    };
    chosen.unwrap_or_else(|| (0..count).collect())
}

struct Leaf {
    columns: Option<Columns>,
    /// Without the terms that index arrays on the way.
    offset: Offset,
    /// Clang reads any other matrix by its columns.
    is_in_struct: bool,
}

/// Follows the constant part of `offset` into `ty`, as far as padded vectors or a number.
fn descend(module: &Module, layout: &Layout, mut ty: TypeId, offset: &Offset) -> Leaf {
    let types = &module.types;
    let mut offset = offset.clone();
    let mut is_in_struct = false;
    while types.is_aggregate(ty) {
        if let Some(columns) = Columns::of(module, layout, ty) {
            return Leaf { columns: Some(columns), offset, is_in_struct };
        }
        if let Some((element, step)) = as_array(module, layout, ty) {
            offset = offset.modulo(step);
            ty = element;
        } else {
            is_in_struct = true;
            let index = layout.member_at(types, ty, offset.constant.max(0) as u64);
            offset = offset.plus(-i64::from(layout.offset(types, ty, index) as i32));
            ty = types.member(ty, index).unwrap_or_default();
        }
    }
    Leaf { columns: None, offset, is_in_struct }
}

/// The elements and their distance. Clang pads all but the last: `<{ [2 x <{ T, padding }>], T }>`.
fn as_array(module: &Module, layout: &Layout, ty: TypeId) -> Option<(TypeId, i64)> {
    let types = &module.types;
    let (element, array) = match types[ty] {
        Type::Array(element, _) => (element, ty),
        _ => {
            let &[array, last] = &*types.fields(ty)?.types else { return None };
            let Type::Array(padded, _) = types[array] else { return None };
            let &[first, padding] = &*types.fields(padded)?.types else { return None };
            (first == last && types.is_padding(padding)).then_some((last, array))?
        }
    };
    Some((element, layout.step(types, array).clamp(1, i32::MAX as u64) as i64))
}
