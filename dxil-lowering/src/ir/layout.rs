//! Sizes, alignments and field offsets, as a module's data layout string gives them.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Dialect, Type, TypeId, Types};

/// What Clang 22 states, and what holds for a module that states nothing.
const DEFAULT: &str =
    "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-v48:16-v96:32-v192:64";

/// Sizes saturate rather than overflow, so a huge type fails whichever limit applies to it.
#[derive(Clone, Debug)]
struct Shape {
    size: u64,
    align: u64,
    offsets: Rc<[u64]>,
}

#[derive(Debug)]
pub(crate) struct Layout {
    /// Alignments in bytes, by letter (`i`, `f` or `v`) and width in bits.
    alignments: FxHashMap<(char, u64), u64>,
    pointer_size: u64,
    /// DXIL lays a vector out as an array; LLVM packs its lanes and aligns it as a whole.
    vectors_are_arrays: bool,
    shapes: RefCell<FxHashMap<TypeId, Shape>>,
}

impl Layout {
    pub fn new(description: Option<&str>, dialect: Dialect) -> Self {
        let mut layout = Self {
            alignments: FxHashMap::default(),
            pointer_size: 4,
            vectors_are_arrays: dialect == Dialect::Dxil,
            shapes: RefCell::default(),
        };
        for entry in description.unwrap_or(DEFAULT).split('-') {
            let mut characters = entry.chars();
            let letter = characters.next();
            let mut numbers =
                characters.as_str().split(':').map(|number| number.parse::<u32>().ok());
            match (letter, numbers.next().flatten(), numbers.next().flatten()) {
                (Some('p'), None | Some(0), Some(bits @ 8..)) => {
                    layout.pointer_size = u64::from(bits / 8)
                }
                (Some(letter @ ('i' | 'f' | 'v')), Some(bits), Some(align @ 8..)) => {
                    layout.alignments.insert((letter, bits.into()), u64::from(align / 8));
                }
                _ => {}
            }
        }
        layout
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
            Type::Array(element, _) | Type::Vector(element, _) => {
                self.size(types, element).saturating_mul(index)
            }
            _ => self.shape(types, ty).offsets.get(index as usize).copied().unwrap_or(0),
        }
    }

    fn shape(&self, types: &Types, ty: TypeId) -> Shape {
        if let Some(shape) = self.shapes.borrow().get(&ty) {
            return shape.clone();
        }
        let plain = |size: u64, align: u64| Shape {
            size: round_up(size, align),
            align,
            offsets: Rc::default(),
        };
        let number = |letter: char, bits: u64| {
            let bytes = bits.div_ceil(8).max(1);
            plain(
                bytes,
                self.alignments.get(&(letter, bits)).copied().unwrap_or(bytes.next_power_of_two()),
            )
        };
        let bits = |ty: TypeId| types.bits(ty).map_or(self.pointer_size * 8, u64::from);
        let array = |element: TypeId, count: u64| {
            let element = self.shape(types, element);
            plain(element.size.saturating_mul(count), element.align)
        };
        let shape = match &types[ty] {
            Type::Int(_) => number('i', bits(ty)),
            Type::Half | Type::Float | Type::Double => number('f', bits(ty)),
            Type::Vector(lane, count) if self.vectors_are_arrays => array(*lane, (*count).into()),
            Type::Vector(lane, count) => number('v', bits(*lane).saturating_mul(u64::from(*count))),
            Type::Array(element, count) => array(*element, *count),
            Type::Target { name, ints, .. } if &**name == "dx.Padding" => {
                plain(ints.first().copied().unwrap_or(0).into(), 1)
            }
            Type::Pointer { .. } | Type::Target { .. } => {
                plain(self.pointer_size, self.pointer_size)
            }
            _ => {
                let (mut size, mut align, mut offsets) = (0, 1, Vec::new());
                let packed = types.fields(ty).is_some_and(|fields| fields.packed);
                for &field in types.fields(ty).map_or(&[][..], |fields| &fields.types) {
                    let field = self.shape(types, field);
                    if !packed {
                        size = round_up(size, field.align);
                        align = align.max(field.align);
                    }
                    offsets.push(size);
                    size = size.saturating_add(field.size);
                }
                Shape { offsets: offsets.into(), ..plain(size, align) }
            }
        };
        self.shapes.borrow_mut().insert(ty, shape.clone());
        shape
    }
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}
