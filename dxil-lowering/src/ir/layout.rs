//! Sizes, alignments and field offsets, as a module's data layout string gives them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Dialect, Type, TypeId, Types};

/// What Clang 22 states, and what holds for a module that states nothing.
const DEFAULT: &str =
    "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-v48:16-v96:32-v192:64";

/// What LLVM assumes of whatever a layout leaves out.
const IMPLIED: &str = "p:64:64-i8:8-i16:16-i32:32-i64:32-a:8";

/// Sizes saturate rather than overflow, so a huge type fails whichever limit applies to it.
#[derive(Clone, Debug)]
struct Shape {
    size: u64,
    align: u64,
    offsets: Rc<[u64]>,
}

#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// Alignments in bytes, by letter (`a`, `i`, `f` or `v`) and width in bits.
    alignments: BTreeMap<(char, u64), u64>,
    /// Sizes and alignments in bytes, by address space.
    pointers: BTreeMap<u32, (u64, u64)>,
    /// DXIL lays a vector out as an array. LLVM packs its lanes.
    vectors_are_arrays: bool,
    /// `ve`: a vector is aligned as one lane, and not as a whole.
    vectors_align_as_lanes: bool,
    pub is_big_endian: bool,
    shapes: RefCell<FxHashMap<TypeId, Shape>>,
}

impl Layout {
    pub fn new(description: Option<&str>, dialect: Dialect) -> Self {
        let mut layout = Self { vectors_are_arrays: dialect == Dialect::Dxil, ..Self::default() };
        for entry in IMPLIED.split('-').chain(description.unwrap_or(DEFAULT).split('-')) {
            layout.read(entry);
        }
        layout
    }

    fn read(&mut self, entry: &str) {
        self.vectors_align_as_lanes |= entry == "ve";
        self.is_big_endian |= entry == "E";

        let mut characters = entry.chars();
        let letter = characters.next();
        let mut numbers = characters.as_str().split(':').map(|number| number.parse::<u32>().ok());
        let [first, second, third] = std::array::from_fn(|_| numbers.next().flatten());
        let bytes = |bits: u32| u64::from(bits / 8);
        match (letter, second, third) {
            (Some('p'), Some(size @ 8..), Some(align @ 8..)) => {
                self.pointers.insert(first.unwrap_or(0), (bytes(size), bytes(align)));
            }
            (Some(letter @ ('a' | 'i' | 'f' | 'v')), Some(align @ 8..), _) => {
                self.alignments.insert((letter, first.unwrap_or(0).into()), bytes(align));
            }
            _ => {}
        }
    }

    /// The distance between the elements of an array of `ty`.
    pub fn size(&self, types: &Types, ty: TypeId) -> u64 {
        self.shape(types, ty).size
    }

    pub fn align(&self, types: &Types, ty: TypeId) -> u64 {
        self.shape(types, ty).align
    }

    /// The byte offset of a struct's field, an array's element or a vector's lane.
    pub fn offset(&self, types: &Types, ty: TypeId, index: u64) -> u64 {
        match types[ty] {
            Type::Array(..) | Type::Vector(..) => self.step(types, ty).saturating_mul(index),
            _ => self.shape(types, ty).offsets.get(index as usize).copied().unwrap_or(0),
        }
    }

    /// The distance between the elements of the array or vector `ty`.
    pub fn step(&self, types: &Types, ty: TypeId) -> u64 {
        match types[ty] {
            Type::Vector(lane, _) if !self.vectors_are_arrays => self.bits(types, lane).div_ceil(8),
            _ => self.size(types, types.member(ty, 0).unwrap_or_default()),
        }
    }

    fn bits(&self, types: &Types, scalar: TypeId) -> u64 {
        types.bits(scalar).map_or_else(|| self.size(types, scalar) * 8, u64::from)
    }

    fn shape(&self, types: &Types, ty: TypeId) -> Shape {
        if let Some(shape) = self.shapes.borrow().get(&ty) {
            return shape.clone();
        }
        let shape = match &types[ty] {
            &Type::Int(bits) => self.integer(bits.into()),
            Type::Half | Type::Float | Type::Double => self.natural('f', self.bits(types, ty)),
            &Type::Vector(lane, count) if self.vectors_are_arrays => {
                self.array(types, lane, count.into())
            }
            &Type::Vector(lane, count) => self.vector(types, lane, count),
            &Type::Array(element, count) => self.array(types, element, count),
            Type::Target { ints, .. } if types.is_padding(ty) => {
                Shape::new(ints.first().copied().unwrap_or(0).into(), 1)
            }
            &Type::Pointer { space, .. } => self.pointer(space),
            Type::Target { .. } => self.pointer(0),
            _ => self.structure(types, ty),
        };
        self.shapes.borrow_mut().insert(ty, shape.clone());
        shape
    }

    /// A width that is not listed is aligned as the next wider one, or else as the widest.
    fn integer(&self, bits: u64) -> Shape {
        let mut listed = self.alignments.range(('i', 0)..=('i', u64::MAX));
        let wider = listed.clone().find(|&(&(_, width), _)| width >= bits);
        let align = wider.or(listed.next_back()).map_or(1, |(_, &align)| align);
        Shape::new(bits.div_ceil(8), align)
    }

    /// A float or vector that is not listed is aligned to its size.
    fn natural(&self, letter: char, bits: u64) -> Shape {
        let size = bits.div_ceil(8);
        let listed = self.alignments.get(&(letter, bits)).copied();
        Shape::new(size, listed.unwrap_or(size.next_power_of_two()))
    }

    fn vector(&self, types: &Types, lane: TypeId, count: u32) -> Shape {
        let bits = self.bits(types, lane) * u64::from(count);
        if self.vectors_align_as_lanes {
            return Shape::new(bits.div_ceil(8), self.align(types, lane));
        }
        self.natural('v', bits)
    }

    fn array(&self, types: &Types, element: TypeId, count: u64) -> Shape {
        let element = self.shape(types, element);
        Shape::new(element.size.saturating_mul(count), element.align)
    }

    fn pointer(&self, space: u32) -> Shape {
        let (size, align) = self.pointers.get(&space).copied().unwrap_or(self.pointers[&0]);
        Shape::new(size, align)
    }

    fn structure(&self, types: &Types, ty: TypeId) -> Shape {
        let fields = types.fields(ty);
        let is_packed = fields.is_some_and(|fields| fields.packed);
        let mut size = 0;
        let mut align = 1;
        let mut offsets = Vec::new();
        for &field in fields.map_or(&[][..], |fields| &fields.types) {
            let field = self.shape(types, field);
            if !is_packed {
                size = round_up(size, field.align);
                align = align.max(field.align);
            }
            offsets.push(size);
            size = size.saturating_add(field.size);
        }
        let least_align = if is_packed { 1 } else { self.alignments[&('a', 0)] };
        Shape { offsets: offsets.into(), ..Shape::new(size, align.max(least_align)) }
    }
}

impl Shape {
    fn new(size: u64, align: u64) -> Self {
        Self { size: round_up(size, align), align, offsets: Rc::default() }
    }
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}
