//! Unique local names, which both text and bitcode need and passes do not keep.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Body, Module, Symbol, TypeId, Value};

impl Module {
    /// The named arguments, blocks and results of `body`, in order. A repeated name gets a number.
    pub(crate) fn local_names<'a>(&'a self, body: &Body) -> Vec<(Value, Cow<'a, str>)> {
        let params =
            body.params.iter().zip(0..).map(|(param, position)| (Value::arg(position), param.name));
        let code = body.blocks.iter().flat_map(|(id, block)| {
            let results = block.insts.iter().filter(|&&id| body[id].ty != TypeId::VOID);
            [(id.into(), block.name)]
                .into_iter()
                .chain(results.map(|&id| (id.into(), body[id].name)))
        });
        let named: Vec<(Value, Symbol)> =
            params.chain(code).filter(|&(_, name)| name != Symbol::EMPTY).collect();
        let mut seen: FxHashMap<Symbol, bool> =
            named.iter().map(|&(_, name)| (name, false)).collect();
        let mut numbered = FxHashSet::default();
        let mut number = 0u32;
        let mut unique = |name: Symbol| {
            if seen.insert(name, true) == Some(false) {
                return Cow::Borrowed(self.text(name));
            }
            loop {
                number += 1;
                let candidate = format!("{}{number}", self.text(name));
                let taken = self
                    .symbols
                    .find(candidate.as_str())
                    .is_some_and(|symbol| seen.contains_key(&symbol));
                if !taken && numbered.insert(candidate.clone()) {
                    return Cow::Owned(candidate);
                }
            }
        };
        named.into_iter().map(|(value, name)| (value, unique(name))).collect()
    }
}
