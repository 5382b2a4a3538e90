//! A map and a sort that are cheap to compile.
//!
//! Every user builds this crate for the macro, and the compiler copies all of `BTreeMap` and of
//! `sort` for each type that they hold. These pass only positions on, so that one copy serves.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Values by key. A map to `()` is a set.
pub struct Map<K, V> {
    positions: BTreeMap<K, usize>,
    values: Vec<V>,
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self { positions: BTreeMap::new(), values: Vec::new() }
    }
}

impl<K: Ord + Copy, V> Map<K, V> {
    pub fn get(&self, key: K) -> Option<&V> {
        Some(&self.values[*self.positions.get(&key)?])
    }

    pub fn contains(&self, key: K) -> bool {
        self.positions.contains_key(&key)
    }

    /// Gives back the value that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let position = self.position(key);
        if let Some(earlier) = self.values.get_mut(position) {
            return Some(std::mem::replace(earlier, value));
        }
        self.values.push(value);
        None
    }

    /// The value of `key`, which is `default` if the key is new.
    pub fn get_or_insert(&mut self, key: K, default: V) -> &mut V {
        let position = self.position(key);
        if position == self.values.len() {
            self.values.push(default);
        }
        &mut self.values[position]
    }

    /// Where the value of `key` is, or must be pushed.
    fn position(&mut self, key: K) -> usize {
        *self.positions.entry(key).or_insert(self.values.len())
    }

    /// In ascending order.
    pub fn keys(&self) -> impl Iterator<Item = K> + Clone + use<'_, K, V> {
        self.positions.keys().copied()
    }

    /// In the order in which their keys first came.
    pub fn values(&self) -> &[V] {
        &self.values
    }
}

/// `items` by their keys. Equal ones keep their order.
pub fn sorted<T: Clone, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    let mut sorted = Vec::with_capacity(items.len());
    for position in order(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b]))) {
        sorted.push(items[position].clone());
    }
    sorted
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..count).collect();
    positions.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    positions
}
