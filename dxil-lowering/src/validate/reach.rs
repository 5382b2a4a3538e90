//! Which entries reach each function.

use std::collections::VecDeque;

use super::findings::{Subject, Validator, require};
use crate::dxil::shader::{CallGraph, Entry, GROUP_STAGES, Shader};
use crate::dxil::target::Stage;
use crate::ir::{Arena, FunctionId, Module, USUAL_FEW};

pub(super) use crate::dxil::shader::launch;

/// Whether the stage runs in groups of threads.
pub(super) fn is_group_stage(stage: Stage) -> bool {
    GROUP_STAGES.contains(&stage)
}

/// Whether the entry's threads divide into the quads that derivatives need.
pub(super) fn has_quads(entry: &Entry) -> bool {
    match entry.properties.threads {
        _ if !is_group_stage(entry.stage) => true,
        [x, 1, 1] => x % 4 == 0,
        [x, y, _] => x % 2 == 0 && y % 2 == 0,
    }
}

pub(super) struct Reach<'a> {
    pub calls: &'a CallGraph,
    /// Of entries that permit the same code only the nearest is kept, so these lists stay short.
    entries: Arena<FunctionId, Vec<&'a Entry>>,
    /// The positions of the entries whose own function, or patch-constant function, each is.
    roots: Arena<FunctionId, Vec<usize>>,
}

impl<'a> Reach<'a> {
    pub fn new(module: &Module, shader: &'a Shader, calls: &'a CallGraph) -> Self {
        let mut entries = module.functions.table(Vec::new());
        let mut roots = module.functions.table(Vec::new());
        let mut pending = VecDeque::with_capacity(USUAL_FEW);
        for (position, entry) in shader.entries.iter().enumerate() {
            entry.roots().for_each(|root| roots[root].push(position));
            pending.extend(entry.roots().map(|root| (root, entry)));
        }
        let traits = |entry: &Entry| {
            (entry.stage, entry.properties.node.launch.min(launch::THREAD), has_quads(entry))
        };
        while let Some((function, entry)) = pending.pop_front() {
            if entries[function].iter().all(|&known| traits(known) != traits(entry)) {
                entries[function].push(entry);
                pending.extend(calls.callees[function].iter().map(|&callee| (callee, entry)));
            }
        }
        Self { calls, entries, roots }
    }

    /// One entry of each sort that reaches `function`, the nearest first.
    pub fn entries(&self, function: FunctionId) -> &[&'a Entry] {
        &self.entries[function]
    }

    pub fn rooted_at(&self, function: FunctionId) -> &[usize] {
        &self.roots[function]
    }
}

impl Validator<'_> {
    /// The first entry whose own function, or patch-constant function, this is.
    pub(super) fn own_entry(&self, function: FunctionId) -> Option<&Entry> {
        self.reach.rooted_at(function).first().map(|&position| &self.shader.entries[position])
    }

    pub(super) fn recursion(&self) {
        let calls = self.reach.calls;
        let mut finished = self.module.functions.table(false);
        for function in calls.post_order(self.module.bodies().map(|(id, _)| id)) {
            for &callee in &calls.callees[function] {
                require!(self.at(Subject::Function(function)), finished[callee] => NoRecursion,
                    "calls @{:.100}, which leads back to it", self.module.function_name(callee));
            }
            finished[function] = true;
        }
    }
}
