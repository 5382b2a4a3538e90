//! The keys by which a user names what a builder holds. Each knows its builder, so none is taken for another's.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::error::{Error, Result};

/// An item of one [`Registry`]. The default, which a failed call gives, is of none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Key {
    owner: u64,
    index: usize,
}

impl Key {
    pub const NONE: Self = Self { owner: 0, index: 0 };
}

pub(super) struct Registry<T> {
    owner: u64,
    pub items: Vec<T>,
}

impl<T> Default for Registry<T> {
    fn default() -> Self {
        static NEXT_OWNER: AtomicU64 = AtomicU64::new(1);
        Self { owner: NEXT_OWNER.fetch_add(1, Ordering::Relaxed), items: Vec::new() }
    }
}

impl<T> Registry<T> {
    pub fn add(&mut self, item: T) -> Key {
        self.items.push(item);
        Key { owner: self.owner, index: self.items.len() - 1 }
    }

    pub fn get(&mut self, key: Key, noun: &str) -> Result<&mut T> {
        match key.owner == self.owner {
            true => Ok(&mut self.items[key.index]),
            false => Err(Error::new(format!("the {noun} belongs to another builder"))),
        }
    }
}
