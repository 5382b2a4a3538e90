//! Interned names. They share one string, since a small shader has hundreds and reads each once.

use std::hash::BuildHasher;
use std::ops::{Index, Range};

use indexmap::IndexMap;
use indexmap::map::raw_entry_v1::{RawEntryApiV1, RawEntryMut};
use rustc_hash::FxBuildHasher;

use super::arena::{Id, Symbol, USUAL_INTERNED};

#[derive(Clone, Debug)]
pub(crate) struct Symbols {
    text: String,
    /// Each name's place in `text`, under the hash of the name.
    places: IndexMap<Range<usize>, (), FxBuildHasher>,
}

impl Default for Symbols {
    fn default() -> Self {
        let mut symbols = Self {
            text: String::with_capacity(16 * USUAL_INTERNED),
            places: IndexMap::with_capacity_and_hasher(2 * USUAL_INTERNED, FxBuildHasher),
        };
        symbols.intern("");
        symbols
    }
}

impl Symbols {
    pub fn intern(&mut self, name: &str) -> Symbol {
        let hash = hash_of(name);
        let entry = self.places.raw_entry_mut_v1().from_hash(hash, is_place_of(name, &self.text));
        let symbol = Symbol::new(entry.index());
        if let RawEntryMut::Vacant(entry) = entry {
            entry.insert_hashed_nocheck(hash, self.text.len()..self.text.len() + name.len(), ());
            self.text.push_str(name);
        }
        symbol
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        let hash = hash_of(name);
        let index = self.places.raw_entry_v1().index_from_hash(hash, is_place_of(name, &self.text));
        index.map(Symbol::new)
    }
}

/// Names that differ only in their last digit mostly come together. So they are neighbours in the
/// table, which in a large module is far larger than the cache.
#[inline]
fn hash_of(name: &str) -> u64 {
    // The table takes the place from the low bits, and tells neighbours apart by the top seven.
    const STEP: u64 = 1 << 57 | 1;
    let (&last, stem) = name.as_bytes().split_last().unwrap_or((&0, &[]));
    FxBuildHasher.hash_one(stem).wrapping_add(STEP.wrapping_mul(last.into()))
}

fn is_place_of(name: &str, text: &str) -> impl Fn(&Range<usize>) -> bool {
    move |place| text.as_bytes()[place.clone()] == *name.as_bytes()
}

impl Index<Symbol> for Symbols {
    type Output = str;

    #[inline]
    fn index(&self, symbol: Symbol) -> &str {
        let (place, ()) = self.places.get_index(symbol.index()).expect("a symbol of this module");
        &self.text[place.clone()]
    }
}
