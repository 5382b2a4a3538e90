//! Storage addressed by typed 32-bit handles.

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

/// A position in one kind of storage.
pub(crate) trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(std::num::NonZeroU32);

        impl $name {
            /// It counts from 1 inside, so that an `Option` of it is no larger.
            #[inline]
            const fn at(index: u32) -> Self {
                match std::num::NonZeroU32::new(index.wrapping_add(1)) {
                    Some(number) => Self(number),
                    None => Self(std::num::NonZeroU32::MAX),
                }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::at(0)
            }
        }

        impl $crate::ir::Id for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self::at(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    };
}
pub(crate) use id;

/// A vector indexed by `I`. It only grows, so handles stay valid. It also serves as a side table.
#[derive(Clone, Debug)]
pub(crate) struct Arena<I, T> {
    items: Vec<T>,
    id: PhantomData<I>,
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        Self { items: Vec::new(), id: PhantomData }
    }
}

/// Allocators keep blocks up to about this many bytes at hand, and to grow one costs far more.
const SMALL_BLOCK: usize = 1024;

/// `vec![value; count]`, which for zeros would call `calloc`, several times as slow on small blocks.
pub(super) fn filled<T: Clone>(value: T, count: usize) -> Vec<T> {
    let mut items = Vec::with_capacity(count);
    items.resize(count, value);
    items
}

impl<I: Id, T> Arena<I, T> {
    pub fn with_capacity(count: usize) -> Self {
        Self { items: Vec::with_capacity(count), id: PhantomData }
    }

    pub fn push(&mut self, item: T) -> I {
        self.items.push(item);
        I::new(self.items.len() - 1)
    }

    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    pub fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.items.get(id.index())
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.items.len()).map(I::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.items)
    }

    /// A side table with one `value` for each item.
    pub fn table<U: Clone>(&self, value: U) -> Arena<I, U> {
        Arena { items: filled(value, self.items.len()), id: PhantomData }
    }

    /// The slot of `id` in a side table, which grows to hold it.
    pub fn slot(&mut self, id: I) -> &mut T
    where
        T: Default,
    {
        if id.index() >= self.items.len() {
            let usual = SMALL_BLOCK / size_of::<T>();
            self.items.reserve(usual.max(id.index() + 1) - self.items.len());
            self.items.resize_with(id.index() + 1, T::default);
        }
        &mut self[id]
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.index()]
    }
}

/// An arena with an order of its own. An item that is not in `order` is not part of the program.
#[derive(Clone, Debug)]
pub(crate) struct Ordered<I, T> {
    pub arena: Arena<I, T>,
    pub order: Vec<I>,
}

impl<I, T> Default for Ordered<I, T> {
    fn default() -> Self {
        Self { arena: Arena::default(), order: Vec::new() }
    }
}

impl<I: Id, T> Ordered<I, T> {
    pub fn with_capacity(count: usize) -> Self {
        Self { arena: Arena::with_capacity(count), order: Vec::with_capacity(count) }
    }

    /// Adds `item` at the end of the order.
    pub fn push(&mut self, item: T) -> I {
        let id = self.arena.push(item);
        self.order.push(id);
        id
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> {
        self.order.iter().map(|&id| (id, &self.arena[id]))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(I, &T) -> bool) {
        self.order.retain(|&id| keep(id, &self.arena[id]));
    }

    /// A side table that every handle can index.
    pub fn table<U: Clone>(&self, value: U) -> Arena<I, U> {
        self.arena.table(value)
    }
}

impl<I: Id, T> Index<I> for Ordered<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.arena[id]
    }
}

impl<I: Id, T> IndexMut<I> for Ordered<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.arena[id]
    }
}

/// The room that an interner starts with. Even a small shader would grow it to this, at a cost.
pub(crate) const USUAL_INTERNED: usize = 112;

/// The same for a collection of functions, or of the ops or handles in one.
pub(crate) const USUAL_FEW: usize = 28;

/// The same for a table of instructions.
pub(crate) const USUAL_INSTRUCTIONS: usize = 255;

/// An empty map with room for `count` entries.
pub(crate) fn map_for<K, V>(count: usize) -> FxHashMap<K, V> {
    FxHashMap::with_capacity_and_hasher(count, FxBuildHasher)
}

pub(crate) fn set_for<T>(count: usize) -> FxHashSet<T> {
    FxHashSet::with_capacity_and_hasher(count, FxBuildHasher)
}

/// Holds each distinct item once, so that equal handles mean equal items.
#[derive(Clone, Debug)]
pub(crate) struct Interner<I, T> {
    items: IndexSet<T, FxBuildHasher>,
    id: PhantomData<I>,
}

impl<I: Id, T: Hash + Eq> Interner<I, T> {
    /// An interner whose first handles stand for `items`.
    pub fn starting_with(items: impl IntoIterator<Item = T>) -> Self {
        let mut set = IndexSet::with_capacity_and_hasher(USUAL_INTERNED, FxBuildHasher);
        set.extend(items);
        Self { items: set, id: PhantomData }
    }

    pub fn intern(&mut self, item: T) -> I {
        I::new(self.items.insert_full(item).0)
    }

    pub fn find<Q: Hash + indexmap::Equivalent<T> + ?Sized>(&self, item: &Q) -> Option<I> {
        self.items.get_index_of(item).map(I::new)
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.items.len()).map(I::new)
    }

    /// A side table with one `value` for each item.
    pub fn table<U: Clone>(&self, value: U) -> Arena<I, U> {
        Arena { items: filled(value, self.items.len()), id: PhantomData }
    }
}

impl<I: Id, T> Index<I> for Interner<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

id! {
    /// An interned name. The default is the empty name, which unnamed things have.
    Symbol
}

impl Symbol {
    pub const EMPTY: Self = Self::at(0);
}
