//! Which functions call which. Modules may be recursive, so nothing here recurses.

use smallvec::SmallVec;

use crate::ir::{Arena, FunctionId, Module, USUAL_FEW, set_for};

pub(crate) struct CallGraph {
    /// What each function calls, declarations included: each once, in the order of the first calls.
    pub callees: Arena<FunctionId, Vec<FunctionId>>,
    /// Who calls each function: each once, in the order of the module.
    pub callers: Arena<FunctionId, SmallVec<[FunctionId; 4]>>,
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
        let functions = &module.functions;
        Self { callees: functions.table(Vec::new()), callers: functions.table(SmallVec::new()) }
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
        let mut seen = set_for(USUAL_FEW);
        let mut order = Vec::with_capacity(USUAL_FEW);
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
