//! What memory an instruction reads and writes.

use dxil_ops::model::{Space, Spaces};

use super::Facts;
use crate::ir::{BinaryOp, Body, ConstId, ConstKind, Flags, Id, Inst, Kind, Module, TypeId, Value};
use crate::limits;
use crate::transform::effects::Traits;

/// Memory falls into this many classes, each a bit of a mask. Variables may share one.
pub(super) const CLASSES: usize = 32;
/// The class of all that ops reach but variables: resources, outputs and so on.
pub(super) const RESOURCES: u32 = 1;
const SHARED_CLASSES: usize = 11;
pub(super) const SHARED: u32 = ((1 << SHARED_CLASSES) - 1) << 1;
pub(super) const EVERYTHING: u32 = u32::MAX;

pub(super) fn classes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let class = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        class
    })
}

/// Where in a variable a plain load or store goes: to element `index + offset`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Location {
    pub variable: Value,
    /// Of a pointer that is no element of a flat array, the pointer itself.
    pub index: Option<Value>,
    pub offset: u32,
    pub ty: TypeId,
    /// 0 for a constant.
    pub class: u32,
    /// Whether the place is constant and in the variable.
    pub is_in_bounds: bool,
}

impl Location {
    pub fn of(module: &Module, body: &Body, inst: &Inst) -> Option<Self> {
        let (pointer, ty) = match (inst.kind, &inst.operands[..]) {
            _ if inst.flags.contains(Flags::VOLATILE) => return None,
            (Kind::Load { atomic: None, .. }, &[pointer]) => (pointer, inst.ty),
            (Kind::Store { atomic: None, .. }, &[value, pointer]) => {
                (pointer, module.type_of(body, value))
            }
            _ => return None,
        };
        let first = step(module, body, pointer);
        let base = |&pointer: &Value| Some(step(module, body, pointer)?.base);
        let start = first.as_ref().map(|step| step.base);
        let variable =
            std::iter::successors(start, base).take(limits::NESTING).last().unwrap_or(pointer);
        let (declared, class) = describe(module, body, variable)?;

        let whole = Self { variable, index: None, offset: 0, ty, class, is_in_bounds: true };
        Some(match first {
            // A whole array or vector would seem to overlap only its first element.
            None if ty == declared && module.types.member(ty, 0).is_none() => whole,
            Some(Step { source, base, element: Some(index) })
                if (base, source) == (variable, declared)
                    && module.type_of(body, index) == TypeId::I32
                    && module.types.fields(source).is_none()
                    && module.types.member(source, 0) == Some(ty) =>
            {
                let (index, offset) = split_sum(module, body, index);
                let is_in_bounds =
                    index.is_none() && Some(offset.into()) < module.types.member_count(source);
                Self { index, offset, is_in_bounds, ..whole }
            }
            _ => Self { index: Some(pointer), is_in_bounds: false, ..whole },
        })
    }

    pub fn may_overlap(&self, other: &Self) -> bool {
        self.variable == other.variable
            && (self.index != other.index || self.offset == other.offset)
    }
}

/// A `getelementptr`, which may be a constant.
struct Step {
    source: TypeId,
    base: Value,
    /// The second index, if the first is zero and there is no third.
    element: Option<Value>,
}

#[inline]
fn step(module: &Module, body: &Body, pointer: Value) -> Option<Step> {
    let (kind, base, indices) = match (body.definition(pointer), module.const_kind(pointer)) {
        (Some(Inst { kind, operands, .. }), _) => {
            (kind, *operands.first()?, <[Value; 2]>::try_from(&operands[1..]).ok())
        }
        (_, Some(ConstKind::Expression(kind, _, operands))) => {
            let indices = <[ConstId; 2]>::try_from(&operands[1..]).ok();
            (kind, operands[0].into(), indices.map(|indices| indices.map(Value::from)))
        }
        _ => return None,
    };
    let &Kind::Gep { source } = kind else { return None };
    let element = indices.filter(|&[first, _]| module.is_zero(first)).map(|[_, second]| second);
    Some(Step { source, base, element })
}

/// The type and the class of a variable.
fn describe(module: &Module, body: &Body, variable: Value) -> Option<(TypeId, u32)> {
    let private =
        |number: usize| 1 << (1 + SHARED_CLASSES + number % (CLASSES - 1 - SHARED_CLASSES));
    if let Some(id) = variable.as_inst() {
        let Kind::Alloca { allocated, .. } = body[id].kind else { return None };
        return Some((allocated, private(id.index())));
    }
    let id = module.as_global(variable)?;
    let global = &module.globals[id];
    let class = match global.space {
        _ if global.constant => 0,
        0 => private(id.index()),
        _ => 1 << (1 + id.index() % SHARED_CLASSES),
    };
    Some((global.ty, class))
}

fn split_sum(module: &Module, body: &Body, sum: Value) -> (Option<Value>, u32) {
    let add = body.definition(sum).filter(|it| it.kind == Kind::Binary(BinaryOp::Add));
    let parts = add.and_then(|add| Some((Some(add.operands[0]), module.as_int(add.operands[1])?)));
    let (rest, constant) =
        parts.or(module.as_int(sum).map(|it| (None, it))).unwrap_or((Some(sum), 0));
    (rest, constant as u32)
}

/// Masks of classes.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    /// Without the memory that never changes.
    pub reads: u32,
    pub writes: u32,
    /// Whether it only reads, and gives the same again unless this thread writes or waits.
    pub is_plain_read: bool,
}

impl Footprint {
    const UNKNOWN: Self = Self { reads: EVERYTHING, writes: EVERYTHING, is_plain_read: false };

    #[inline]
    pub fn of(module: &Module, body: &Body, facts: &Facts, inst: &Inst) -> Self {
        match inst.kind {
            Kind::Call { .. } if facts.pure_op(module, inst).is_some() => Self::default(),
            Kind::Call { .. } => Self::of_call(module, facts, inst),
            Kind::Load { .. } | Kind::Store { .. } => match Location::of(module, body, inst) {
                None => Self::UNKNOWN,
                Some(at) if inst.ty == TypeId::VOID => Self { writes: at.class, ..Self::default() },
                Some(at) => Self { reads: at.class, writes: 0, is_plain_read: true },
            },
            Kind::AtomicRmw { .. } | Kind::CmpXchg { .. } | Kind::Fence(_) => Self::UNKNOWN,
            _ => Self::default(),
        }
    }

    fn of_call(module: &Module, facts: &Facts, inst: &Inst) -> Self {
        let Some(call) = module.op_call(facts.table, inst) else {
            let is_harmless =
                facts.effects.of(module, inst).intersects(Traits::REPEATABLE | Traits::DEBUG);
            return if is_harmless { Self::default() } else { Self::UNKNOWN };
        };
        if call.op.is_repeatable() {
            return Self::default();
        }
        if facts.op(module, inst).is_some_and(|op| op.takes_pointer) {
            return Self::UNKNOWN;
        }

        let mask = |spaces: Spaces| match spaces.contains(Space::GroupShared) {
            true => RESOURCES | SHARED,
            false if spaces.is_invariant() => 0,
            false => RESOURCES,
        };
        let reads = mask(call.op.reads());
        if !call.op.is_removable() {
            return Self {
                reads,
                writes: mask(call.op.writes()) | RESOURCES,
                is_plain_read: false,
            };
        }
        match facts.accessed_by(&call) {
            Some(resource) if resource.is_read_only() => {
                Self { is_plain_read: true, ..Self::default() }
            }
            Some(resource) => Self { reads, writes: 0, is_plain_read: !resource.is_coherent() },
            None => Self { reads, writes: 0, is_plain_read: false },
        }
    }
}
