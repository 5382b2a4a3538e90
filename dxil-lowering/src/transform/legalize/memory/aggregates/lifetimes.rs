//! How long each value of a kept type is needed, and whether what it was loaded from lasts that long.
//!
//! Instructions are numbered in reverse post-order. A path from a value to a use that does not make
//! the value again stays after it in that order, and goes past the use only if a back edge returns.

use dxil_ops::{Flag, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::Survey;
use crate::dxil::shader::{GROUP_SHARED_SPACE, ResourceClass};
use crate::ir::{Arena, BlockId, Body, Cfg, FunctionId, InstId, Kind, Module, Value};
use crate::transform::legalize::memory::address::{Addresses, access};
use crate::transform::legalize::memory::records::Record;
use crate::transform::legalize::memory::uses::Variable;
use crate::transform::markers::{BufferPointer, Marker};

#[derive(Default)]
pub(super) struct Lifetimes {
    /// The loads whose memory may change while their value is needed.
    overwritten: FxHashSet<InstId>,
    /// The last use of each value whose uses are all in its own block.
    last_uses: FxHashMap<Value, InstId>,
}

/// A cause for which memory changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Write {
    Variable(Variable),
    /// After it, what other threads wrote to group-shared memory shows.
    Barrier,
    /// Another library runs, and may call an export that writes any global.
    Import,
    /// To a buffer, or to memory that other code knows.
    Outside,
}

struct Analysis<'a> {
    module: &'a Module,
    function: FunctionId,
    body: &'a Body,
    survey: &'a Survey<'a>,
    addresses: Addresses<'a>,
    /// The instructions by their positions.
    order: Vec<(InstId, BlockId)>,
    /// In rising order.
    writes: FxHashMap<Write, Vec<usize>>,
    /// The positions of the target and the source, in rising order.
    back_edges: Vec<(usize, usize)>,
}

impl Lifetimes {
    pub fn new(
        module: &Module,
        function: FunctionId,
        body: &Body,
        survey: &Survey,
        table: &Table,
    ) -> Self {
        let mut lifetimes = Self::default();
        let is_kept = |id: InstId| survey.keeps(module, body[id].ty);
        if !body.iter().any(|(id, _)| is_kept(id)) {
            return lifetimes;
        }
        let mut analysis = Analysis::new(module, function, body, survey, table);

        let mut ends: Arena<InstId, usize> = body.insts.table(0);
        for position in (0..analysis.order.len()).rev() {
            let (id, block) = analysis.order[position];
            let inst = &body[id];
            let end = ends[id].max(position);
            if is_kept(id) {
                let (last_use, its_block) = analysis.order[end];
                lifetimes.last_uses.extend((its_block == block).then_some((id.into(), last_use)));
                if matches!(inst.kind, Kind::Load { .. }) && analysis.changes(id, position, end) {
                    lifetimes.overwritten.insert(id);
                }
            }

            // A member that is kept lies within its whole.
            let is_member = is_kept(id)
                && (inst.kind == Kind::ExtractValue
                    || survey.markers.of(inst) == Some(Marker::Extract));
            for used in inst.operands.iter().filter_map(|operand| operand.as_inst()) {
                ends[used] = ends[used].max(if is_member { end } else { position });
            }
        }
        lifetimes
    }

    pub fn is_overwritten(&self, load: InstId) -> bool {
        self.overwritten.contains(&load)
    }

    /// Whether nothing needs `value` once `user` has run.
    pub fn ends_at(&self, value: Value, user: InstId) -> bool {
        self.last_uses.get(&value) == Some(&user)
    }
}

impl<'a> Analysis<'a> {
    fn new(
        module: &'a Module,
        function: FunctionId,
        body: &'a Body,
        survey: &'a Survey<'a>,
        table: &Table,
    ) -> Self {
        let mut analysis = Self {
            module,
            function,
            body,
            survey,
            addresses: Addresses::new(survey.layout),
            order: Vec::new(),
            writes: FxHashMap::default(),
            back_edges: Vec::new(),
        };
        let mut starts = body.blocks.table(None);
        for block in Cfg::new(body).reverse_post_order {
            starts[block] = Some(analysis.order.len());
            for &id in &body.blocks[block].insts {
                analysis.note_writes(id, table);
                analysis.order.push((id, block));
            }
            let source = analysis.order.len() - 1;
            let targets = body.successors(block).filter_map(|target| starts[target]);
            analysis.back_edges.extend(targets.map(|target| (target, source)));
        }
        analysis.back_edges.sort_unstable();
        analysis
    }

    fn note_writes(&mut self, id: InstId, table: &Table) {
        let inst = &self.body[id];
        let mut writes = [None; 3];
        match (inst.kind, access(self.module, self.body, id)) {
            (Kind::Load { .. }, _) => {}
            (_, Some((pointer, _))) => writes[0] = Some(self.write_to(pointer)),
            (Kind::Call { .. }, _) if self.survey.markers.of(inst).is_none() => {
                let op = self.module.op_call(table, inst).map(|call| call.op);
                let is_intrinsic = self.module.callee_name(inst).starts_with("llvm.");
                writes = [
                    op.is_none_or(|op| !op.is_removable()).then_some(Write::Outside),
                    op.is_none_or(|op| op.flags().contains(&Flag::Barrier))
                        .then_some(Write::Barrier),
                    (op.is_none() && !is_intrinsic).then_some(Write::Import),
                ];
            }
            _ => {}
        }
        for write in writes.into_iter().flatten() {
            self.writes.entry(write).or_default().push(self.order.len());
        }
    }

    fn root(&mut self, pointer: Value) -> Value {
        self.addresses.of(self.module, self.body, pointer).root
    }

    fn write_to(&mut self, pointer: Value) -> Write {
        let root = self.root(pointer);
        let is_parameter = root.as_inst().is_none() && root.as_const().is_none();
        match Variable::at(self.module, self.function, self.body, root) {
            Some(variable) if !is_parameter && !self.survey.escapes(variable) => {
                Write::Variable(variable)
            }
            _ => Write::Outside,
        }
    }

    fn buffer_behind(&mut self, pointer: Value) -> Option<BufferPointer> {
        let root = self.root(pointer);
        match self.survey.markers.of(self.body.definition(root)?)? {
            Marker::Bytes(buffer) => Some(buffer),
            _ => None,
        }
    }

    /// Whether the memory that `load`, at `start`, reads may change before its last use at `end` has.
    fn changes(&mut self, load: InstId, start: usize, mut end: usize) -> bool {
        let pointer = self.body[load].operands[0];
        let root = self.root(pointer);
        let record = Record::handed(self.module, self.function, self.body, root);
        if record.is_some_and(|record| !record.is_writable) {
            return false;
        }
        if let Some(source) = self.buffer_behind(pointer) {
            if source.properties.class != ResourceClass::Uav {
                return false;
            }
            // Two variables of one type are the same or apart, but bytes may overlap in any way.
            let last = &self.body[self.order[end].0];
            if let Kind::Store { .. } = last.kind
                && let Some(target) = self.buffer_behind(last.operands[1])
                && source.resource.zip(target.resource).is_none_or(|(one, other)| one == other)
            {
                return true;
            }
        }

        let later = self.back_edges.partition_point(|&(target, _)| target <= start);
        for &(target, source) in &self.back_edges[later..] {
            if target > end {
                break;
            }
            end = end.max(source);
        }

        let space = self.module.types.space(self.module.type_of(self.body, root));
        let by_others = match space {
            Some(GROUP_SHARED_SPACE) => Some(Write::Barrier),
            _ => self.module.as_global(root).map(|_| Write::Import),
        };
        [self.write_to(pointer)].into_iter().chain(by_others).any(|write| {
            let positions = self.writes.get(&write).map_or(&[][..], Vec::as_slice);
            let next = positions.partition_point(|&position| position < start);
            positions.get(next).is_some_and(|&position| position < end)
        })
    }
}
