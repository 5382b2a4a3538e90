//! What a pass may assume about an instruction. Of a call that it knows nothing about, nothing.

use std::cell::OnceCell;

use dxil_ops::{BarrierMode, BarrierSemanticFlags, Table};

use crate::ir::{Arena, Flags, FunctionId, Inst, Intrinsic, Kind, Module};
use crate::options::Options;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Traits: u8 {
        /// It may go if its result is unused.
        const REMOVABLE = 1;
        /// It involves no other thread.
        const LANE_LOCAL = 1 << 1;
        /// Its operands alone decide its result, so an earlier equal one can stand in for it.
        const REPEATABLE = 1 << 2;
        /// It only tells a debugger about its operands, and so keeps none of them alive.
        const DEBUG = 1 << 3;
        const PURE = Self::REMOVABLE.bits() | Self::LANE_LOCAL.bits() | Self::REPEATABLE.bits();
    }
}

impl Traits {
    fn new(removable: bool, lane_local: bool, repeatable: bool) -> Self {
        let mut traits = Self::empty();
        traits.set(Self::REMOVABLE, removable);
        traits.set(Self::LANE_LOCAL, lane_local);
        traits.set(Self::REPEATABLE, repeatable);
        traits
    }
}

pub(super) struct Effects {
    pub table: &'static Table,
    /// Worked out when they are first asked for.
    callees: Arena<FunctionId, OnceCell<Traits>>,
}

impl Effects {
    pub fn new(module: &Module, options: &Options) -> Self {
        Self { table: options.table, callees: module.functions.table(OnceCell::new()) }
    }

    pub fn of(&self, module: &Module, inst: &Inst) -> Traits {
        match inst.kind {
            Kind::Call { callee, .. } => match module.op_call(self.table, inst) {
                Some(call) => Traits::new(
                    call.op.is_removable(),
                    !call.op.is_convergent(),
                    call.op.is_repeatable(),
                ),
                None => *self.callees[callee].get_or_init(|| declared_traits(module, callee)),
            },
            Kind::Load { atomic: None, .. } if !inst.flags.contains(Flags::VOLATILE) => {
                Traits::REMOVABLE | Traits::LANE_LOCAL
            }
            Kind::Phi | Kind::Alloca { .. } => Traits::REMOVABLE | Traits::LANE_LOCAL,
            Kind::Load { .. }
            | Kind::Store { .. }
            | Kind::AtomicRmw { .. }
            | Kind::CmpXchg { .. }
            | Kind::Fence(_) => Traits::LANE_LOCAL,
            kind if kind.is_terminator() => Traits::LANE_LOCAL,
            _ => Traits::PURE,
        }
    }

    /// Whether `inst` is a barrier that every thread of the group must reach.
    pub fn waits_for_group(&self, module: &Module, inst: &Inst) -> bool {
        let Some(call) = module.op_call(self.table, inst) else {
            let name = module.callee_name(inst);
            return name.starts_with("llvm.dx.") && name.ends_with(".with.group.sync");
        };
        let has = |operand, bit: u32| {
            let flags = call.arg(operand).and_then(|flags| module.as_int(flags));
            flags.is_some_and(|flags| flags & u64::from(bit) != 0)
        };
        has("barrierMode", BarrierMode::SYNC_THREAD_GROUP.bits())
            || has("SemanticFlags", BarrierSemanticFlags::GROUP_SYNC.bits())
    }
}

/// Whether `inst` is a call that it, or its callee, marks `noduplicate`.
pub(super) fn forbids_copies(module: &Module, inst: &Inst) -> bool {
    let Kind::Call { callee, attributes } = inst.kind else { return false };
    module.has_attribute(callee, "noduplicate")
        || module.find_attribute(&module.attributes[attributes].function, "noduplicate").is_some()
}

/// Whether `inst` is a debug record.
pub(super) fn is_debug(module: &Module, inst: &Inst) -> bool {
    Intrinsic::called_by(module, inst) == Some(Intrinsic::Hint)
        && module.callee_name(inst).starts_with("llvm.dbg.")
}

/// The resource intrinsics that change nothing, which input may call without declaring them.
const RESOURCE_READS: [&str; 5] =
    ["getpointer", "handlefrom", "nonuniformindex", "load.", "getdimensions."];

/// Attributes are believed about memory, but not about lanes: LLVM marks a derivative as it marks
/// a sine, and DXC marks no function as convergent.
fn declared_traits(module: &Module, function: FunctionId) -> Traits {
    let name = module.function_name(function);
    let has = |attribute| module.has_attribute(function, attribute);
    let memory = module.attribute_text(function, "memory");
    let untouched = has("readnone") || memory == Some("none");
    let unwritten =
        untouched || has("readonly") || memory.is_some_and(|how| !how.contains("write"));
    let generic = name.starts_with("llvm.") && !name.starts_with("llvm.dx.") && !has("convergent");
    if name.starts_with("llvm.dbg.") {
        return Traits::DEBUG | Traits::LANE_LOCAL;
    }
    let access = name.strip_prefix("llvm.dx.resource.").unwrap_or_default();
    if RESOURCE_READS.iter().any(|read| access.starts_with(read)) {
        return Traits::REMOVABLE | Traits::LANE_LOCAL;
    }
    Traits::new(unwritten && !has("noreturn"), generic, generic && untouched)
}
