//! Side tables that any operand can index.
//!
//! Whether the next operand is a result or a constant is the branch that a processor predicts worst,
//! and most passes would ask it of every one. Here all values of other kinds share a last slot.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::arena::filled;
use super::{Value, ValueId};

pub(crate) struct OperandTable<I, T> {
    /// One for each handle, and then the shared one.
    slots: Vec<T>,
    id: PhantomData<I>,
}

impl<I: ValueId, T: Clone> OperandTable<I, T> {
    /// Has `value` for each of `count` handles, and for all other values.
    pub fn new(count: usize, value: T) -> Self {
        Self { slots: filled(value, count + 1), id: PhantomData }
    }

    /// The slot of `id`, which is made if it has none. New ones start as the shared one is.
    pub fn slot(&mut self, id: I) -> &mut T {
        if id.index() + 1 >= self.slots.len() {
            let others = self.slots[self.slots.len() - 1].clone();
            self.slots.resize((id.index() + 2).next_power_of_two(), others);
        }
        &mut self.slots[id.index()]
    }
}

impl<I: ValueId, T, V: Into<Value>> Index<V> for OperandTable<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, value: V) -> &T {
        &self.slots[I::position(value.into()).min(self.slots.len() - 1)]
    }
}

impl<I: ValueId, T, V: Into<Value>> IndexMut<V> for OperandTable<I, T> {
    #[inline]
    fn index_mut(&mut self, value: V) -> &mut T {
        let position = I::position(value.into()).min(self.slots.len() - 1);
        &mut self.slots[position]
    }
}
