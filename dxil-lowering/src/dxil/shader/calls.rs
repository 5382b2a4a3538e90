//! Which functions call which. Modules may be recursive, so nothing here recurses.

use rustc_hash::FxHashSet;

use crate::ir::{Arena, FunctionId, Module};

pub(crate) struct CallGraph {
    /// What each function calls, declarations included: each once, in the order of the first calls.
    pub callees: Arena<FunctionId, Vec<FunctionId>>,
    /// Who calls each function: each once, in the order of the module.
    pub callers: Arena<FunctionId, Vec<FunctionId>>,
}

impl CallGraph {
    pub fn new(module: &Module) -> Self {
        let mut graph = Self::without_calls(module);
        for (caller, body) in module.bodies() {
            let callees = body.iter().filter_map(|(_, inst)| inst.callee());
            callees.for_each(|callee| graph.add(caller, callee));
        }
        graph
    }

    pub(super) fn without_calls(module: &Module) -> Self {
        let nobody = module.functions.table(Vec::new());
        Self { callees: nobody.clone(), callers: nobody }
    }

    /// The calls of one function must all come before those of the next.
    pub(super) fn add(&mut self, caller: FunctionId, callee: FunctionId) {
        if self.callers[callee].last() != Some(&caller) {
            self.callers[callee].push(caller);
            self.callees[caller].push(callee);
        }
    }

    /// The roots and all that they reach, each once and, recursion aside, after its callees.
    pub fn post_order(&self, roots: impl IntoIterator<Item = FunctionId>) -> Vec<FunctionId> {
        let mut seen = FxHashSet::default();
        let mut order = Vec::new();
        let mut path = Vec::new();
        for root in roots {
            if seen.insert(root) {
                path.push((root, self.callees[root].iter()));
            }
            while let Some((function, callees)) = path.last_mut() {
                if let Some(&callee) = callees.find(|&&callee| seen.insert(callee)) {
                    path.push((callee, self.callees[callee].iter()));
                } else {
                    order.push(*function);
                    path.pop();
                }
            }
        }
        order
    }
}
