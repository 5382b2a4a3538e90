//! The ranges of a function's integers: from how each is computed, from the branches that lead to a
//! block, and from the tests of loops.

mod conditions;
mod known;
mod predicates;
mod range;

use dxil_ops::Table;
use dxil_ops::model::Eval;

use crate::ir::{Body, CastOp, Inst, InstId, Kind, Module, TypeId, Value};
use known::Known;
pub(super) use range::{Range, ones};

/// How many instructions back [`Ranges::estimate`] looks.
const DEPTH: u32 = 4;

pub(super) struct Ranges<'a> {
    table: &'a Table,
    /// The size of the thread group, if it is known.
    threads: Option<[u32; 3]>,
    known: Known,
    /// What conditions have narrowed: the end of the subtree that each holds in, and the range before.
    narrowed: Vec<(u32, Value, Range)>,
}

/// The bits in `ty`, if ranges are kept for it.
#[inline]
pub(super) fn width(ty: TypeId) -> Option<u32> {
    match ty {
        TypeId::I1 => Some(1),
        TypeId::I32 => Some(32),
        TypeId::I64 => Some(64),
        _ => None,
    }
}

impl<'a> Ranges<'a> {
    pub fn new(table: &'a Table, threads: Option<[u32; 3]>) -> Self {
        Self { table, threads, known: Known::default(), narrowed: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.known = Known::default();
        self.narrowed.clear();
    }

    /// What has been noted of `value`, in the block that was entered last.
    pub fn of(&self, module: &Module, body: &Body, value: Value) -> Range {
        let known = module.as_int(value).map(Range::exactly).or_else(|| self.known.get(value));
        known.unwrap_or_else(|| Range::full(width(module.type_of(body, value)).unwrap_or(64)))
    }

    /// Works out the range of an instruction from those of its operands.
    pub fn note(&mut self, module: &Module, body: &Body, id: InstId) -> Option<Range> {
        let width = width(body[id].ty)?;
        let range = self.evaluate(module, body, &body[id], width)?;
        if range != Range::full(width) {
            self.known.insert(id.into(), range);
        }
        Some(range)
    }

    /// A range of `value` for where no sweep has noted one.
    pub fn estimate(&mut self, module: &Module, body: &Body, value: Value) -> Range {
        self.note_inputs(module, body, value, DEPTH);
        self.of(module, body, value)
    }

    fn note_inputs(&mut self, module: &Module, body: &Body, value: Value, depth: u32) {
        let Some(id) = value.as_inst().filter(|_| depth > 0 && self.known.get(value).is_none())
        else {
            return;
        };
        if width(body[id].ty).is_some() && !matches!(body[id].kind, Kind::Phi) {
            for &operand in &body[id].operands {
                self.note_inputs(module, body, operand, depth - 1);
            }
            self.note(module, body, id);
        }
    }

    fn evaluate(&self, module: &Module, body: &Body, inst: &Inst, bits: u32) -> Option<Range> {
        let range = |value| self.of(module, body, value);
        let width_of = |value| width(module.type_of(body, value));
        Some(match (inst.kind, &inst.operands[..]) {
            (Kind::Binary(op), &[left, right]) => range(left).binary(op, range(right), bits),
            (Kind::ICmp(predicate), &[left, right]) => {
                let holds = range(left).compare(predicate, range(right), width_of(left)?)?;
                Range::exactly(holds.into())
            }
            (Kind::Cast(op), &[value]) => match (op, width_of(value)?) {
                (CastOp::ZExt, _) => range(value),
                (CastOp::SExt, from) if range(value).is_non_negative(from) => range(value),
                (CastOp::Trunc, _) => range(value).truncated(bits),
                _ => return None,
            },
            (Kind::Select, &[_, yes, no]) => range(yes).union(range(no)),
            (Kind::Freeze, &[value]) => range(value),
            (Kind::Phi, _) => {
                inst.incoming().map(|(value, _)| range(value)).reduce(Range::union)?
            }
            (Kind::Call { .. }, _) => return self.of_call(module, body, inst, bits),
            _ => return None,
        })
    }

    fn of_call(&self, module: &Module, body: &Body, inst: &Inst, bits: u32) -> Option<Range> {
        let call = module.op_call(self.table, inst)?;
        let count = match (call.op.system_value(), call.args) {
            (Some("GroupIndex"), _) => self.threads?.into_iter().try_fold(1, u32::checked_mul)?,
            (Some("GroupThreadID"), &[axis]) => *self.threads?.get(module.as_int(axis)? as usize)?,
            _ => 0,
        };
        if count > 0 {
            return Some(Range::between(0, u64::from(count) - 1));
        }

        let eval = call.op.eval()?;
        let &[a, b] = call.args else {
            return (eval == Eval::CountBits).then(|| Range::between(0, 64));
        };
        let [a, b] = [a, b].map(|value| self.of(module, body, value));
        let positive = [a, b].map(|range| range.is_non_negative(bits));
        Some(match (eval, positive) {
            (Eval::UMin, _) | (Eval::SMin, [true, true]) => {
                Range::between(a.min.min(b.min), a.max.min(b.max))
            }
            (Eval::UMax, _) | (Eval::SMax, [true, true]) => {
                Range::between(a.min.max(b.min), a.max.max(b.max))
            }
            (Eval::SMax, [_, true]) => Range::between(b.min, ones(bits - 1)),
            _ => return None,
        })
    }
}
