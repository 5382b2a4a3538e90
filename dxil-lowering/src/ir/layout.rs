//! Sizes, alignments and field offsets, as a module's data layout string gives them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::{Arena, Dialect, Module, Type, TypeId, Types, USUAL_FEW};

/// What Clang 22 states, and what holds for a module that states nothing.
const DEFAULT: &str =
    "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-v48:16-v96:32-v192:64";

/// What LLVM assumes of whatever a layout leaves out.
const IMPLIED: [Entry; 6] = [
    Entry { letter: b'p', key: 0, size: 8, align: 8 },
    Entry::aligning(b'a', 0, 1),
    Entry::aligning(b'i', 8, 1),
    Entry::aligning(b'i', 16, 2),
    Entry::aligning(b'i', 32, 4),
    Entry::aligning(b'i', 64, 4),
];

/// One part of a layout string, in bytes. Only pointers have a size.
#[derive(Clone, Copy, Debug)]
struct Entry {
    letter: u8,
    /// A pointer's address space, or else a width in bits.
    key: u64,
    size: u64,
    align: u64,
}

impl Entry {
    const fn aligning(letter: u8, key: u64, align: u64) -> Self {
        Self { letter, key, size: 0, align }
    }

    fn read(text: &[u8]) -> Option<Self> {
        let (&letter, numbers) = text.split_first()?;
        let append = |number: u32, &digit: &u8| {
            number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
        };
        let number = |digits: &[u8]| digits.iter().try_fold(0, append).map(u64::from);
        let mut numbers = numbers.split(|&byte| byte == b':').map(number);
        let key = numbers.next()?.unwrap_or(0);
        let mut bytes = || numbers.next()?.map(|bits| bits / 8).filter(|&bytes| bytes > 0);
        match letter {
            b'p' => Some(Self { letter, key, size: bytes()?, align: bytes()? }),
            b'a' | b'i' | b'f' | b'v' => Some(Self::aligning(letter, key, bytes()?)),
            _ => None,
        }
    }
}

/// Sizes saturate rather than overflow, so a huge type fails whichever limit applies to it.
#[derive(Clone, Debug)]
struct Shape {
    size: u64,
    align: u64,
    /// Of a struct's fields.
    offsets: Option<Rc<[u64]>>,
}

/// A layout string. Many passes make a layout of the same one.
#[derive(Debug)]
pub(super) struct Description {
    text: String,
    /// Read when they are first needed. Of two for the same thing, the later counts.
    entries: OnceLock<Vec<Entry>>,
}

impl Description {
    fn new(text: &str) -> Arc<Self> {
        Arc::new(Self { text: text.to_owned(), entries: OnceLock::new() })
    }
}

impl Module {
    pub(crate) fn layout(&self) -> Layout {
        let text = self.data_layout.as_deref().unwrap_or(DEFAULT);
        let first = self.first_layout.get_or_init(|| Description::new(text));
        let description = if first.text == text { first.clone() } else { Description::new(text) };
        Layout::of(description, self.dialect)
    }
}

#[derive(Debug)]
pub(crate) struct Layout {
    description: Arc<Description>,
    /// DXIL lays a vector out as an array. LLVM packs its lanes.
    vectors_are_arrays: bool,
    shapes: RefCell<Arena<TypeId, Option<Shape>>>,
}

impl Layout {
    pub fn new(description: Option<&str>, dialect: Dialect) -> Self {
        Self::of(Description::new(description.unwrap_or(DEFAULT)), dialect)
    }

    fn of(description: Arc<Description>, dialect: Dialect) -> Self {
        Self {
            description,
            vectors_are_arrays: dialect == Dialect::Dxil,
            shapes: RefCell::default(),
        }
    }

    pub fn is_big_endian(&self) -> bool {
        self.parts().any(|part| part == b"E")
    }

    fn parts(&self) -> impl Iterator<Item = &[u8]> {
        self.description.text.as_bytes().split(|&byte| byte == b'-')
    }

    fn entries(&self) -> &[Entry] {
        self.description.entries.get_or_init(|| {
            let mut entries = Vec::with_capacity(USUAL_FEW);
            entries.extend(IMPLIED);
            entries.extend(self.parts().filter_map(Entry::read));
            entries
        })
    }

    fn entry(&self, letter: u8, key: u64) -> Option<&Entry> {
        self.entries().iter().rfind(|entry| (entry.letter, entry.key) == (letter, key))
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
            _ => self
                .shape(types, ty)
                .offsets
                .and_then(|all| all.get(index as usize).copied())
                .unwrap_or(0),
        }
    }

    /// The last field, element or lane that starts no later than `byte`. It may be out of range.
    pub fn member_at(&self, types: &Types, ty: TypeId, byte: u64) -> u64 {
        match self.shape(types, ty).offsets {
            Some(offsets) => offsets.partition_point(|&at| at <= byte).saturating_sub(1) as u64,
            None => byte / self.step(types, ty).max(1),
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
        if let Some(Some(shape)) = self.shapes.borrow().get(ty) {
            return shape.clone();
        }
        let shape = match &types[ty] {
            &Type::Int(bits) => self.integer(bits.into()),
            Type::Half | Type::Float | Type::Double => self.natural(b'f', self.bits(types, ty)),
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
        *self.shapes.borrow_mut().slot(ty) = Some(shape.clone());
        shape
    }

    /// A width that is not listed is aligned as the next wider one, or else as the widest.
    fn integer(&self, bits: u64) -> Shape {
        let listed =
            self.entries().iter().filter(|entry| entry.letter == b'i').map(|entry| entry.key);
        let width = listed.clone().filter(|&width| width >= bits).min().or(listed.max());
        let align = width.and_then(|width| self.entry(b'i', width)).map_or(1, |entry| entry.align);
        Shape::new(bits.div_ceil(8), align)
    }

    /// A float or vector that is not listed is aligned to its size.
    fn natural(&self, letter: u8, bits: u64) -> Shape {
        let size = bits.div_ceil(8);
        let listed = self.entry(letter, bits).map(|entry| entry.align);
        Shape::new(size, listed.unwrap_or(size.next_power_of_two()))
    }

    fn vector(&self, types: &Types, lane: TypeId, count: u32) -> Shape {
        let bits = self.bits(types, lane) * u64::from(count);
        // With `ve`, a vector is aligned as one lane, and not as a whole.
        if self.parts().any(|part| part == b"ve") {
            return Shape::new(bits.div_ceil(8), self.align(types, lane));
        }
        self.natural(b'v', bits)
    }

    fn array(&self, types: &Types, element: TypeId, count: u64) -> Shape {
        let element = self.shape(types, element);
        Shape::new(element.size.saturating_mul(count), element.align)
    }

    fn pointer(&self, space: u32) -> Shape {
        let entry = self.entry(b'p', space.into()).or(self.entry(b'p', 0)).unwrap_or(&IMPLIED[0]);
        Shape::new(entry.size, entry.align)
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
        let least_align = self.entry(b'a', 0).filter(|_| !is_packed).map_or(1, |entry| entry.align);
        Shape { offsets: Some(offsets.into()), ..Shape::new(size, align.max(least_align)) }
    }
}

impl Shape {
    fn new(size: u64, align: u64) -> Self {
        Self { size: round_up(size, align), align, offsets: None }
    }
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}
