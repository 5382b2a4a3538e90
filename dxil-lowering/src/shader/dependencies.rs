//! Which inputs of a vertex or pixel shader can change which outputs.
//!
//! Sets of inputs flow along a graph of values, memory and control. The answer may name an input
//! that has no effect, but never omits one that has, except through resources.

use std::collections::VecDeque;

use dxil_ops::{OpCode, Table};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::usage::{Access, Side};
use super::{CallGraph, Element, Entry, SIGNATURE_ROWS};
use crate::ir::{
    BlockId, Body, Cfg, Dominators, FunctionId, GlobalId, Inst, Kind, Module, Symbol, TypeId, Value,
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
    Output(u32),
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Sources {
    inputs: u128,
    view_id: bool,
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

    /// A vertex is visited again only when it gains a source, of which there are at most 129.
    fn propagate(&mut self) {
        let has_sources = |&position: &usize| self.0[position].0 != Sources::default();
        let mut pending: VecDeque<usize> = (0..self.0.len()).filter(has_sources).collect();
        while let Some(from) = pending.pop_front() {
            let Sources { inputs, view_id } = self.0[from].0;
            for edge in 0..self.0[from].1.len() {
                let to = self.0[from].1[edge];
                let old = self.0[to].0;
                let new = Sources { inputs: old.inputs | inputs, view_id: old.view_id | view_id };
                if new != old {
                    self.0[to].0 = new;
                    pending.push_back(to);
                }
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
            if matches!(operand, Value::Inst(_) | Value::Arg(_)) {
                self.flows(Vertex::Value(function, operand), at);
                if let Some(callee) = callee {
                    let parameter = Vertex::Value(callee, Value::Arg(position));
                    self.flows(Vertex::Value(function, operand), parameter);
                }
            }
            let Some(memory) = pointee(operand) else { continue };
            match (inst.kind, own_pointee, callee) {
                (Kind::Load { .. }, ..) => self.flows(memory, at),
                (Kind::Store { .. }, ..) => self.flows(at, memory),
                (_, _, Some(callee)) => {
                    self.join(memory, Vertex::Pointee(callee, Value::Arg(position)))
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

    fn add_control_flow(&mut self, function: FunctionId, body: &Body) {
        let runs = |block| Vertex::Runs(function, block);
        let choice = |block| body.terminator(block).map(|id| Vertex::Value(function, id.into()));
        let after = post_dominators(body);
        for (block, contents) in body.blocks.iter() {
            self.flows(Vertex::Called(function), runs(block));
            for &id in &contents.insts {
                let (inst, value) = (&body[id], Vertex::Value(function, id.into()));
                self.flows(runs(block), value);
                if let Some(callee) = inst.callee() {
                    self.flows(runs(block), Vertex::Called(callee));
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

/// The dominators of the reversed graph, which starts at one more block that stands for all exits.
fn post_dominators(body: &Body) -> Dominators {
    let mut reversed = Body::default();
    for _ in body.blocks.arena.ids() {
        reversed.add_block(Symbol::EMPTY);
    }
    let exit = reversed.add_block(Symbol::EMPTY);
    reversed.blocks.order.rotate_right(1);
    let mut targets = reversed.blocks.table(Vec::new());
    for &block in &body.blocks.order {
        let is_exit = body.successors(block).next().is_none();
        for next in body.successors(block).chain(is_exit.then_some(exit)) {
            targets[next].push(Value::Block(block));
        }
    }
    for (block, targets) in targets.iter() {
        reversed.append(block, Inst::new(Kind::Switch, TypeId::VOID, targets));
    }
    Dominators::new(&Cfg::new(&reversed))
}

/// The scalars that an access can touch.
fn scalars(elements: &[Element], access: &Access) -> impl Iterator<Item = u32> {
    let placed = elements.get(access.element).and_then(|element| Some((element, element.start?)));
    placed
        .into_iter()
        .flat_map(|(element, start)| {
            let rows =
                access.row.map_or(0..element.rows.min(SCALARS), |row| row..row.saturating_add(1));
            let column = u64::from(start.column) + u64::from(access.column);
            rows.map(move |row| 4 * (u64::from(start.row) + u64::from(row)) + column)
        })
        .filter(|&scalar| scalar < SCALARS.into())
        .map(|scalar| scalar as u32)
}

/// The number of scalars up to the last one in use.
fn extent(elements: &[Element]) -> u32 {
    let end = |element: &Element| {
        let start = element.start?;
        let last_row = start.row.saturating_add(element.rows).min(SIGNATURE_ROWS).checked_sub(1)?;
        Some(4 * last_row + u32::from(start.column.saturating_add(element.columns).min(4)))
    };
    elements.iter().filter_map(end).max().unwrap_or(0)
}

/// The contents of `dx.viewIdState`: the numbers of input and output scalars, the outputs that
/// depend on the view ID if that is read, and for each input the outputs that depend on it.
pub(super) fn dependencies(
    module: &Module,
    table: &Table,
    calls: &CallGraph,
    entry: &Entry,
) -> Vec<u32> {
    let (inputs, outputs) = (&entry.signatures.input, &entry.signatures.output);
    let (mut graph, mut reads_view_id) = (Graph::default(), false);
    for function in calls.post_order(entry.function) {
        let Some(body) = &module.functions[function].body else { continue };
        graph.add_control_flow(function, body);
        for (id, inst) in body.iter() {
            let at = Vertex::Value(function, id.into());
            graph.add_data_flow(module, function, body, at, inst);
            let Some(call) = module.op_call(table, inst) else { continue };
            match Access::of(module, call) {
                Some(access) if access.side == Side::Input => {
                    scalars(inputs, &access)
                        .for_each(|input| graph.sources(at).inputs |= 1 << input);
                }
                Some(access) if access.side == Side::Output => {
                    scalars(outputs, &access)
                        .for_each(|output| graph.flows(at, Vertex::Output(output)));
                }
                _ if call.code() == Some(OpCode::ViewID) => {
                    reads_view_id = true;
                    graph.sources(at).view_id = true;
                }
                _ => {}
            }
        }
    }
    graph.propagate();

    let mut list = vec![extent(inputs), extent(outputs)];
    let sources: Vec<Sources> =
        (0..list[1]).map(|output| *graph.sources(Vertex::Output(output))).collect();
    let mask = |depends: &dyn Fn(&Sources) -> bool| -> Vec<u32> {
        let word =
            |word: &[Sources]| word.iter().rfold(0, |bits, of| bits << 1 | u32::from(depends(of)));
        sources.chunks(32).map(word).collect()
    };
    if reads_view_id {
        list.extend(mask(&|sources| sources.view_id));
    }
    for input in 0..list[0] {
        list.extend(mask(&|sources| sources.inputs >> input & 1 != 0));
    }
    list
}
