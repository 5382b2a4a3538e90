//! What a module does with each of its variables.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::address::{Addresses, access, gcd, is_step};
use super::bytes;
use super::records::Record;
use crate::error::{Result, Span};
use crate::ir::{
    Body, FunctionId, GlobalId, Inst, Intrinsic, Kind, Layout, Module, TypeId, Value, ValueDef,
    is_handle,
};

/// The address space in which Clang puts the members of constant buffers.
pub(crate) const CBUFFER_SPACE: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Global(GlobalId),
    /// An `alloca`, or a parameter.
    Local(FunctionId, Value),
}

impl Variable {
    /// The variable that the root of an address is. Members of constant buffers are resources instead.
    pub fn at(module: &Module, function: FunctionId, body: &Body, root: Value) -> Option<Self> {
        match root.def() {
            ValueDef::Arg(_) => Some(Self::Local(function, root)),
            ValueDef::Inst(id) => {
                matches!(body[id].kind, Kind::Alloca { .. }).then_some(Self::Local(function, root))
            }
            _ => module
                .as_global(root)
                .filter(|&id| module.globals[id].space != CBUFFER_SPACE)
                .map(Self::Global),
        }
    }
}

#[derive(Default)]
pub(super) struct Uses {
    /// The scalars that are accessed at a constant offset.
    pub fixed: Vec<(i64, TypeId)>,
    /// The others, each give or take a multiple of `stride`.
    pub indexed: Vec<(i64, TypeId)>,
    pub stride: i64,
    pub read: bool,
    pub written: bool,
    pub atomic: bool,
    /// It is passed to a function of another module.
    pub passed: bool,
    /// Others see it at its type, so it stays as it is.
    is_record: bool,
    /// Where its address is used in a way that hides accesses.
    pub escape: Option<Span>,
    /// The functions that access it.
    pub functions: Vec<FunctionId>,
    /// By offset: the call with constant operands that makes the one handle ever stored there.
    pub handles: FxHashMap<i64, Option<Inst>>,
}

pub(super) fn survey(
    module: &Module,
    layout: &Layout,
) -> Result<IndexMap<Variable, Uses, FxBuildHasher>> {
    let mut variables: IndexMap<Variable, Uses, FxBuildHasher> = IndexMap::default();
    for (function, body) in module.bodies() {
        let mut addresses = Addresses::new(layout);
        let is_pointer = |value| module.types.space(module.type_of(body, value)).is_some();
        for (id, inst) in body.iter().filter(|(_, inst)| may_use_variable(module, body, inst)) {
            for (position, &operand) in inst.operands.iter().enumerate() {
                if !is_pointer(operand) {
                    continue;
                }
                let address = addresses.of(module, body, operand);
                let Some(variable) = Variable::at(module, function, body, address.root) else {
                    continue;
                };
                let uses = variables.entry(variable).or_default();
                let address_position = usize::from(matches!(inst.kind, Kind::Store { .. }));
                let access = access(module, body, id).filter(|_| position == address_position);
                let Some((_, ty)) = access.filter(|&(_, ty)| !module.types.is_aggregate(ty)) else {
                    if inst.callee().is_some() && !module.callee_name(inst).starts_with("llvm.") {
                        let record =
                            inst.callee().and_then(|to| Record::of(module, to, Some(position)));
                        uses.is_record |= record.is_some();
                        uses.passed = true;
                        uses.read = true;
                        uses.written = true;
                    } else {
                        uses.escape = Some(inst.origin.span);
                    }
                    continue;
                };
                let start = address.offset.constant;
                let stride = address.offset.stride();
                let lanes = bytes::lanes(module, start, ty)
                    .map_err(|error| error.at(module.source.as_ref(), inst.origin.span))?;
                if stride == 0 { &mut uses.fixed } else { &mut uses.indexed }.extend(lanes);
                uses.stride = gcd(uses.stride, stride);
                if uses.functions.last() != Some(&function) {
                    uses.functions.push(function);
                }
                uses.note(module, body, inst, start);
            }
        }
    }
    variables.retain(|&variable, uses| match variable {
        Variable::Local(function, root) if Record::is_parameter(module, function, root) => false,
        _ => !uses.is_record,
    });
    Ok(variables)
}

/// Spares most instructions the look at their operands.
#[inline]
fn may_use_variable(module: &Module, body: &Body, inst: &Inst) -> bool {
    let may_be_variable = |pointer: Value| {
        module.types.space(module.type_of(body, pointer)) != Some(CBUFFER_SPACE)
            && body.definition(pointer).is_none_or(|source| source.callee().is_none())
    };
    match inst.kind {
        Kind::Load { .. } => may_be_variable(inst.operands[0]),
        // A binding's pointer is its name.
        Kind::Call { callee, .. } => {
            module.signature(callee).variadic
                || !inst.bundles().is_empty()
                || module
                    .signature(callee)
                    .params
                    .iter()
                    .any(|&ty| ty == TypeId::METADATA || module.types.space(ty).is_some())
                    && !Intrinsic::of(module, callee).is_some_and(Intrinsic::binds)
        }
        Kind::Binary(_) | Kind::FNeg | Kind::FCmp(_) | Kind::Shuffle | Kind::Br => false,
        Kind::ExtractElement | Kind::ExtractValue => false,
        kind => !is_step(kind),
    }
}

impl Uses {
    fn note(&mut self, module: &Module, body: &Body, access: &Inst, start: i64) {
        self.read |= !matches!(access.kind, Kind::Store { .. });
        self.written |= !matches!(access.kind, Kind::Load { .. });
        self.atomic |= !matches!(
            access.kind,
            Kind::Load { atomic: None, .. } | Kind::Store { atomic: None, .. }
        );
        let stored = access.operands[0];
        let stores_handle = is_handle(module, module.type_of(body, stored));
        if stores_handle && !module.is_undef(stored) {
            let binding = body.definition(stored).filter(|call| {
                let binds = Intrinsic::called_by(module, call).is_some_and(Intrinsic::binds);
                binds && call.operands.iter().all(|operand| operand.as_const().is_some())
            });
            let known = self.handles.entry(start).or_insert_with(|| binding.cloned());
            known.take_if(|known| {
                binding.is_none_or(|call| {
                    (call.callee(), &call.operands) != (known.callee(), &known.operands)
                })
            });
        }
    }
}
