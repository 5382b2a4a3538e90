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
        let mut callees = module.functions.table(Vec::new());
        let mut callers = callees.clone();
        for (caller, body) in module.bodies() {
            for callee in body.iter().filter_map(|(_, inst)| inst.callee()) {
                if callers[callee].last() != Some(&caller) {
                    callers[callee].push(caller);
                    callees[caller].push(callee);
                }
            }
        }
        Self { callees, callers }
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
