//! The lists of members of all composite values, in one pool.
//!
//! A list that differs from a long one in one member shares the rest with it, as a radix tree. So a
//! chain of insertions does not take the square of its length.

use crate::ir::Value;

/// The entries in a node of a tree.
const FAN_OUT: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct List {
    /// Where its root is: among the links, or without any level of those, among the members.
    root: u32,
    levels: u32,
    pub len: u32,
}

pub(super) struct Lists {
    members: Vec<Option<Value>>,
    links: Vec<u32>,
}

impl Lists {
    pub fn with_capacity(members: usize) -> Self {
        Self { members: Vec::with_capacity(members), links: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, members: impl ExactSizeIterator<Item = Option<Value>>) -> List {
        let list = List { root: self.members.len() as u32, levels: 0, len: members.len() as u32 };
        self.members.extend(members);
        list
    }

    #[inline]
    pub fn get(&self, list: List, index: usize) -> Option<Value> {
        (index < list.len as usize).then(|| self.members[self.position(list, index)])?
    }

    /// Gives a member that was missing.
    pub fn fill(&mut self, list: List, index: usize, member: Value) {
        let position = self.position(list, index);
        self.members[position] = Some(member);
    }

    /// A list like `list`, which lacks no member, but with `new` at `index`.
    pub fn with(&mut self, mut list: List, index: usize, new: Value) -> List {
        while list.len as usize > FAN_OUT.pow(list.levels + 1) {
            let nodes = (list.len as usize).div_ceil(FAN_OUT.pow(list.levels + 1));
            let root = self.links.len() as u32;
            self.links.extend((list.root..).step_by(FAN_OUT).take(nodes));
            list = List { root, levels: list.levels + 1, ..list };
        }
        List { root: self.copy_path(list, index, new), ..list }
    }

    #[inline]
    fn position(&self, list: List, mut index: usize) -> usize {
        let mut node = list.root as usize;
        for level in (0..list.levels).rev() {
            let span = FAN_OUT.pow(level + 1);
            node = self.links[node + index / span] as usize;
            index %= span;
        }
        node + index
    }

    fn copy_path(&mut self, list: List, index: usize, new: Value) -> u32 {
        let root = list.root as usize;
        let span = FAN_OUT.pow(list.levels);
        let entries = root..root + (list.len as usize).div_ceil(span);
        if list.levels == 0 {
            let copy = self.members.len();
            self.members.extend_from_within(entries);
            self.members[copy + index] = Some(new);
            return copy as u32;
        }

        let entry = index / span;
        let len = span.min(list.len as usize - entry * span) as u32;
        let part = List { root: self.links[root + entry], levels: list.levels - 1, len };
        let copy = self.links.len();
        self.links.extend_from_within(entries);
        self.links[copy + entry] = self.copy_path(part, index % span, new);
        copy as u32
    }
}
