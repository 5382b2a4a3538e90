//! Unique local names, which both text and bitcode need and passes do not keep.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{Body, Module, Symbol, TypeId, Value};

impl Body {
    /// Visits the arguments, blocks and results in order, each with its name or the empty one.
    #[inline]
    pub fn for_each_local(&self, mut visit: impl FnMut(Value, Symbol)) {
        for (position, param) in (0..).zip(&self.params) {
            visit(Value::arg(position), param.name);
        }
        for (id, block) in self.blocks.iter() {
            visit(id.into(), block.name);
            for &id in block.insts.iter().filter(|&&id| self[id].ty != TypeId::VOID) {
                visit(id.into(), self[id].name);
            }
        }
    }
}

impl Module {
    /// The named arguments, blocks and results of `body`, in order. A repeated name gets a number.
    pub(crate) fn local_names<'a>(&'a self, body: &Body) -> Vec<(Value, Cow<'a, str>)> {
        let mut named = Vec::new();
        body.for_each_local(|value, name| {
            if name != Symbol::EMPTY {
                named.push((value, name));
            }
        });
        // Names mostly rise, so this stays in the cache where a hash map would not.
        let mut sorted: Vec<Symbol> = named.iter().map(|&(_, name)| name).collect();
        sorted.sort();
        let mut is_given = vec![false; sorted.len()];
        let mut numbered = FxHashSet::default();
        let mut number = 0u32;
        let mut unique = |name: Symbol| {
            if !std::mem::replace(&mut is_given[sorted.partition_point(|&it| it < name)], true) {
                return Cow::Borrowed(self.text(name));
            }
            loop {
                number += 1;
                let candidate = format!("{}{number}", self.text(name));
                let taken = self
                    .symbols
                    .find(candidate.as_str())
                    .is_some_and(|symbol| sorted.binary_search(&symbol).is_ok());
                if !taken && numbered.insert(candidate.clone()) {
                    return Cow::Owned(candidate);
                }
            }
        };
        named.into_iter().map(|(value, name)| (value, unique(name))).collect()
    }
}
