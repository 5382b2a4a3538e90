//! How a variable is cut into scalars, judging by its accesses and not by its declared type.
//!
//! Let the stride be what every run-time part of an offset is a multiple of. The variable is a table
//! whose rows are one stride long, and each edge of an access cuts all rows at that column. A cell is
//! the bytes between two cuts, and becomes an array with an element for each row. So an array of
//! structs becomes an array for each field; without a stride, each cell is one scalar.

use rustc_hash::FxHashMap;

use super::bytes;
use crate::ir::{ConstId, ConstKind, Layout, Module, TypeId};

pub(super) struct Cells {
    /// 0 if every offset is constant.
    pub stride: i64,
    cuts: Vec<i64>,
    /// The type of each cell, by its column, if every access agrees on it.
    types: FxHashMap<i64, Option<TypeId>>,
}

/// One cell in one row.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// The offset in the variable.
    pub start: i64,
    pub size: i64,
    /// The offset in the row.
    pub column: i64,
}

impl Cells {
    /// The cells for scalar accesses at these offsets, each give or take a multiple of `stride`.
    pub fn new(module: &Module, stride: i64, accesses: &[(i64, TypeId)]) -> Self {
        let mut cells = Self { stride, cuts: Vec::new(), types: FxHashMap::default() };
        let edges =
            accesses.iter().flat_map(|&(start, ty)| [start, start + bytes::size(module, ty)]);
        cells.cuts = edges.map(|edge| cells.column(edge)).chain([0, stride]).collect();
        cells.cuts.sort_unstable();
        cells.cuts.dedup();
        let mut types = FxHashMap::default();
        for &(start, ty) in accesses {
            let size = bytes::size(module, ty);
            for cell in cells.covering(start, size) {
                let vote = (cell.size == size).then_some(ty);
                let agreed = types.entry(cell.column).or_insert(vote);
                *agreed = vote.filter(|_| *agreed == vote);
            }
        }
        Self { types, ..cells }
    }

    /// One column of 32-bit integers, whatever the accesses are.
    pub fn words() -> Self {
        Self { stride: 4, cuts: vec![0, 4], types: FxHashMap::default() }
    }

    fn column(&self, offset: i64) -> i64 {
        offset.checked_rem_euclid(self.stride).unwrap_or(offset)
    }

    /// The cells that an access touches.
    pub fn covering(&self, start: i64, size: i64) -> impl Iterator<Item = Cell> {
        let containing = |offset: i64| {
            let next = self.cuts.partition_point(|&cut| cut <= self.column(offset));
            let column = self.cuts[next - 1];
            Cell {
                start: offset - (self.column(offset) - column),
                size: self.cuts[next] - column,
                column,
            }
        };
        let after = move |cell: &Cell| {
            (cell.start + cell.size < start + size).then(|| containing(cell.start + cell.size))
        };
        std::iter::successors(Some(containing(start)), after)
    }

    pub fn type_of(&self, module: &mut Module, cell: Cell) -> TypeId {
        self.types
            .get(&cell.column)
            .copied()
            .flatten()
            .unwrap_or_else(|| module.types.int(cell.size as u32 * 8))
    }
}

/// The bytes that a global starts with. Those that are undefined, or past the end, are zero.
#[derive(Default)]
pub(super) struct Image(Vec<u8>);

impl Image {
    /// `None` if the initializer holds an address.
    pub fn new(module: &Module, layout: &Layout, initializer: ConstId) -> Option<Self> {
        let mut image = Vec::new();
        let mut pending = vec![(0, initializer)];
        while let Some((first_bit, id)) = pending.pop() {
            let ty = module.constants[id].ty;
            let bits = match &module.constants[id].kind {
                ConstKind::Int(bits) => *bits,
                ConstKind::Float(bits) => (*bits).into(),
                ConstKind::Zero | ConstKind::Undef | ConstKind::Poison => continue,
                ConstKind::Aggregate(members) => {
                    let offset = |index| match bytes::packed_bits(module, ty) {
                        Some(bits) => index * u64::from(bits) / members.len() as u64,
                        None => layout.offset(&module.types, ty, index) * 8,
                    };
                    let first_bits = (0..).map(|index| first_bit + offset(index) as usize);
                    pending.extend(members.iter().zip(first_bits).map(|(&id, bit)| (bit, id)));
                    continue;
                }
                _ => return None,
            };
            for bit in (0..(u128::BITS - bits.leading_zeros()) as usize).rev() {
                let at = first_bit + bit;
                image.resize(image.len().max(at / 8 + 1), 0);
                image[at / 8] |= (((bits >> bit) & 1) as u8) << (at % 8);
            }
        }
        Some(Self(image))
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The scalar of type `ty` in the `size` bytes at `start`.
    pub fn read(&self, module: &mut Module, start: i64, size: i64, ty: TypeId) -> ConstId {
        let byte =
            |at: i64| usize::try_from(at).ok().and_then(|at| self.0.get(at)).copied().unwrap_or(0);
        let bits = (start..start + size).rev().fold(0, |bits, at| bits << 8 | u128::from(byte(at)));
        if ty.is_float() {
            module.constant(ty, ConstKind::Float(bits as u64))
        } else if module.types.is_int(ty) {
            module.int(ty, bits as i128)
        } else if module.types.space(ty).is_some() {
            module.zero(ty)
        } else {
            module.undef(ty)
        }
    }
}
