//! Which inputs of a graphics shader can change which outputs.
//!
//! Sets of inputs flow along a graph of values, memory and control. The answer may name an input
//! that has no effect, but never omits one that has, except through resources.

use std::collections::VecDeque;

use dxil_ops::Table;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::usage::{Access, Manner, Side};
use super::{CallGraph, Element, Entry, Location, SIGNATURE_ROWS, SemanticKind, system_value};
use crate::dxil::target::Stage;
use crate::ir::{
    BlockId, Body, Dominators, FunctionId, GlobalId, Inst, Kind, Module, Value, ValueDef,
};

/// The scalars of a signature are numbered row by row.
const SCALARS: u32 = 4 * SIGNATURE_ROWS;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Vertex {
    Value(FunctionId, Value),
    /// What a pointer points to.
    Pointee(FunctionId, Value),
    Global(GlobalId),
    /// Whether and how often a block runs.
    Runs(FunctionId, BlockId),
    Called(FunctionId),
    Result(FunctionId),
    /// A scalar of a signature, in a stream.
    Scalar(Side, u32, u32),
}

/// How much counts as a dependency.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Full,
    /// No more than DXC finds. It misses evaluated inputs, and a branch that only chooses among
    /// values from before it.
    Least,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Sources {
    inputs: u128,
    /// Those that a domain shader reads.
    patch_constants: u128,
    view_id: bool,
}

impl Sources {
    fn union(self, other: Self) -> Self {
        Self {
            inputs: self.inputs | other.inputs,
            patch_constants: self.patch_constants | other.patch_constants,
            view_id: self.view_id | other.view_id,
        }
    }
}

/// Each vertex with its sources so far, and the positions of the vertices that it changes.
#[derive(Default)]
struct Graph(IndexMap<Vertex, (Sources, Vec<usize>), FxBuildHasher>);

impl Graph {
    fn position(&mut self, vertex: Vertex) -> usize {
        let entry = self.0.entry(vertex);
        let position = entry.index();
        entry.or_default();
        position
    }

    fn flows(&mut self, from: Vertex, to: Vertex) {
        let to = self.position(to);
        self.0.entry(from).or_default().1.push(to);
    }

    fn join(&mut self, one: Vertex, other: Vertex) {
        self.flows(one, other);
        self.flows(other, one);
    }

    fn sources(&mut self, vertex: Vertex) -> &mut Sources {
        &mut self.0.entry(vertex).or_default().0
    }

    /// A vertex is visited again only when it gains a source, of which there are at most 257.
    fn propagate(&mut self) {
        let has_sources = |&position: &usize| self.0[position].0 != Sources::default();
        let mut pending: VecDeque<usize> = (0..self.0.len()).filter(has_sources).collect();
        while let Some(from) = pending.pop_front() {
            let sources = self.0[from].0;
            for edge in 0..self.0[from].1.len() {
                let to = self.0[from].1[edge];
                let old = self.0[to].0;
                let new = old.union(sources);
                if new != old {
                    self.0[to].0 = new;
                    pending.push_back(to);
                }
            }
        }
    }

    /// Ties the call `at` to the scalars that it reads or writes.
    fn add_access(&mut self, entry: &Entry, at: Vertex, access: &Access) {
        let elements = entry.signatures.all()[access.side as usize];
        let Some(element) = elements.get(access.element) else { return };
        for scalar in scalars(element, access) {
            let held = Vertex::Scalar(access.side, element.stream, scalar);
            match (access.side, access.manner) {
                (_, Manner::Store) => self.flows(at, held),
                (Side::Input, _) => self.sources(at).inputs |= 1 << scalar,
                _ if entry.stage == Stage::Domain => {
                    self.sources(at).patch_constants |= 1 << scalar
                }
                // A hull shader reads back what it wrote.
                _ => self.flows(held, at),
            }
        }
    }

    fn add_data_flow(
        &mut self,
        module: &Module,
        function: FunctionId,
        body: &Body,
        at: Vertex,
        inst: &Inst,
    ) {
        let pointee = |value: Value| {
            module.types.space(module.type_of(body, value))?;
            Some(module.root_global(value).map_or(Vertex::Pointee(function, value), Vertex::Global))
        };
        let own_pointee = if let Vertex::Value(_, value) = at { pointee(value) } else { None };
        let callee = inst.callee().filter(|&callee| module.functions[callee].body.is_some());
        for (position, &operand) in (0..).zip(&inst.operands) {
            if matches!(operand.def(), ValueDef::Inst(_) | ValueDef::Arg(_)) {
                self.flows(Vertex::Value(function, operand), at);
                if let Some(callee) = callee {
                    let parameter = Vertex::Value(callee, Value::arg(position));
                    self.flows(Vertex::Value(function, operand), parameter);
                }
            }
            let Some(memory) = pointee(operand) else { continue };
            match (inst.kind, own_pointee, callee) {
                (Kind::Load { .. }, ..) => self.flows(memory, at),
                (Kind::Store { .. }, ..) => self.flows(at, memory),
                (_, _, Some(callee)) => {
                    self.join(memory, Vertex::Pointee(callee, Value::arg(position)))
                }
                (_, Some(derived), _) => self.join(memory, derived),
                _ => self.join(memory, at),
            }
        }
        if let Some(callee) = callee {
            self.flows(Vertex::Result(callee), at);
        } else if inst.kind == Kind::Ret {
            self.flows(at, Vertex::Result(function));
        }
    }

    fn add_control_flow(&mut self, function: FunctionId, body: &Body, extent: Extent) {
        let runs = |block| Vertex::Runs(function, block);
        let choice = |block| body.terminator(block).map(|id| Vertex::Value(function, id.into()));
        let after = Dominators::post(body);
        for (block, contents) in body.blocks.iter() {
            self.flows(Vertex::Called(function), runs(block));
            for &id in &contents.insts {
                let inst = &body[id];
                let value = Vertex::Value(function, id.into());
                self.flows(runs(block), value);
                if let Some(callee) = inst.callee() {
                    self.flows(runs(block), Vertex::Called(callee));
                } else if inst.kind == Kind::Phi && extent == Extent::Least {
                    lone_constants(inst).for_each(|from| self.flows(runs(from), value));
                } else if inst.kind == Kind::Phi {
                    let choices = inst.incoming().filter_map(|(_, from)| choice(from));
                    choices.for_each(|choice| self.flows(choice, value));
                }
            }
            // A branch decides on each block from its targets up to where all its paths meet.
            let Some(choice) = choice(block) else { continue };
            for target in body.successors(block) {
                let path = std::iter::successors(Some(target), |&step| after.parent[step]);
                for decided in path.take_while(|&step| Some(step) != after.parent[block]) {
                    self.flows(choice, runs(decided));
                }
            }
        }
    }
}

/// The blocks that give a phi a constant which no other block gives it.
fn lone_constants(phi: &Inst) -> impl Iterator<Item = BlockId> {
    let mut givers = IndexMap::<_, _, FxBuildHasher>::default();
    for (value, from) in phi.incoming().filter(|(value, _)| value.as_const().is_some()) {
        givers.entry(value).and_modify(|lone| *lone = None).or_insert(Some(from));
    }
    givers.into_values().flatten()
}

/// The scalars of `element` that an access can touch.
fn scalars(element: &Element, access: &Access) -> impl Iterator<Item = u32> {
    let rows = access.row.map_or(0..element.rows.min(SCALARS), |row| row..row.saturating_add(1));
    let in_rows = |start: Location| {
        let column = u64::from(start.column) + u64::from(access.column);
        rows.map(move |row| 4 * (u64::from(start.row) + u64::from(row)) + column)
    };
    let all = element.start.map(in_rows).into_iter().flatten();
    all.filter(|&scalar| scalar < SCALARS.into()).map(|scalar| scalar as u32)
}

/// The number of scalars in `stream` up to the last one in use.
fn scalar_count(elements: &[Element], stream: u32) -> u32 {
    let end = |element: &Element| {
        let start = element.start.filter(|_| element.stream == stream)?;
        let last_row = start.row.saturating_add(element.rows).min(SIGNATURE_ROWS).checked_sub(1)?;
        Some(4 * last_row + u32::from(start.column.saturating_add(element.columns).min(4)))
    };
    elements.iter().filter_map(end).max().unwrap_or(0)
}

/// What each of an entry's outputs depends on.
pub(super) struct Dependencies<'a> {
    entry: &'a Entry,
    /// For each scalar of each stream of outputs, then of the patch constants or primitive outputs.
    outputs: Vec<Vec<Sources>>,
}

impl<'a> Dependencies<'a> {
    pub fn new(
        module: &Module,
        table: &Table,
        calls: &CallGraph,
        entry: &'a Entry,
        extent: Extent,
    ) -> Self {
        let mut graph = Graph::default();
        for function in calls.post_order(entry.roots()) {
            let Some(body) = &module.functions[function].body else { continue };
            graph.add_control_flow(function, body, extent);
            for (id, inst) in body.iter() {
                let at = Vertex::Value(function, id.into());
                graph.add_data_flow(module, function, body, at, inst);

                let Some(call) = module.op_call(table, inst) else { continue };
                let counts =
                    |access: &Access| extent == Extent::Full || access.manner != Manner::Evaluate;
                if let Some(access) = Access::of(module, call).filter(counts) {
                    graph.add_access(entry, at, &access);
                } else if system_value(call.op) == Some(SemanticKind::ViewID) {
                    graph.sources(at).view_id = true;
                }
            }
        }
        graph.propagate();

        let written: &[(Side, u32)] = match entry.stage {
            Stage::Geometry => &[0, 1, 2, 3].map(|stream| (Side::Output, stream)),
            Stage::Hull | Stage::Mesh => &[(Side::Output, 0), (Side::PatchOrPrimitive, 0)],
            _ => &[(Side::Output, 0)],
        };
        let sources = |&(side, stream): &(Side, u32)| {
            let scalars = 0..scalar_count(entry.signatures.all()[side as usize], stream);
            scalars.map(|scalar| *graph.sources(Vertex::Scalar(side, stream, scalar))).collect()
        };
        Self { entry, outputs: written.iter().map(sources).collect() }
    }

    /// These dependencies on inputs, with those on the view ID that `other` has.
    pub fn with_view_id_of(mut self, other: &Self) -> Self {
        for (own, other) in self.outputs.iter_mut().flatten().zip(other.outputs.iter().flatten()) {
            own.view_id = other.view_id;
        }
        self
    }

    /// The contents of `dx.viewIdState`: the number of input scalars, and for each list of outputs its
    /// number, those that depend on the view ID if that is read, and those that depend on each input.
    /// A domain shader's patch constants follow as further inputs.
    pub fn list(&self, reads_view_id: bool) -> Vec<u32> {
        let signatures = &self.entry.signatures;
        let inputs = scalar_count(&signatures.input, 0);
        let mut list = vec![inputs];
        for outputs in &self.outputs {
            list.push(outputs.len() as u32);
            if reads_view_id {
                list.extend(mask(outputs, |of| of.view_id));
            }
            for input in 0..inputs {
                list.extend(mask(outputs, |of| of.inputs >> input & 1 != 0));
            }
        }
        if self.entry.stage == Stage::Domain {
            let constants = scalar_count(&signatures.patch_or_primitive, 0);
            list.push(constants);
            for constant in 0..constants {
                list.extend(mask(&self.outputs[0], |of| of.patch_constants >> constant & 1 != 0));
            }
        }
        list
    }
}

/// A bit for each output, in whole words.
fn mask(outputs: &[Sources], depends: impl Fn(&Sources) -> bool) -> impl Iterator<Item = u32> {
    let word =
        move |word: &[Sources]| word.iter().rfold(0, |bits, of| bits << 1 | u32::from(depends(of)));
    outputs.chunks(32).map(word)
}
