//! Ops that have one or two rules of their own: math on constants, barriers, ids and rays.

use dxil_ops::{
    BarrierMode, BarrierSemanticFlags, Eval, Flag, MemoryTypeFlags, Op, OpCode, Operand,
    RayQueryFlags,
};

use super::{Call, Check, has_semantic_flags};
use crate::dxil::shader::{SemanticKind, system_value};
use crate::dxil::target::Stage;
use crate::ir::TypeId;
use crate::validate::findings::require;
use crate::validate::reach::launch;
use crate::validate::rules::Rule;

pub(super) fn check_of(op: &Op) -> Option<Check> {
    use SemanticKind::*;
    Some(match (OpCode::of(op), op.eval(), system_value(op)) {
        (_, Some(Eval::Asin), _) => |call| call.finite(Rule::NoIndefiniteAsin),
        (_, Some(Eval::Acos), _) => |call| call.finite(Rule::NoIndefiniteAcos),
        (_, Some(Eval::Log2), _) => |call| call.finite(Rule::NoIndefiniteLog),
        (_, Some(Eval::Derivative), _) => |call| call.finite(Rule::NoIndefiniteDsxy),
        (_, Some(Eval::IsNan | Eval::IsInfinite | Eval::IsFinite | Eval::IsNormal), _) => {
            |call| call.float_class()
        }
        (.., Some(DispatchThreadID | GroupID)) => |call| call.launched_by(&[launch::BROADCASTING]),
        (.., Some(GroupThreadID | GroupIndex)) => {
            |call| call.launched_by(&[launch::BROADCASTING, launch::COALESCING])
        }
        (Some(OpCode::CheckAccessFullyMapped), ..) => |call| call.access_status(),
        (Some(OpCode::AllocateRayQuery2), ..) => |call| call.micromaps(),
        (Some(OpCode::MaybeReorderThread), ..) => |call| call.coherence_hint(),
        (Some(OpCode::HitObject_LoadLocalRootTableConstant), ..) => |call| call.root_table_offset(),
        _ if has_semantic_flags(op) => |call| call.barrier_flags(),
        _ if op.has(Flag::Barrier) => |call| call.barrier_mode(),
        _ => return None,
    })
}

impl Call<'_, '_> {
    fn float_class(&self) {
        let validator = self.validator;
        let ty = validator.module.types.scalar(self.type_of(0));
        // Every DXC for an older validator made such calls.
        let at = self.at.strict_if(!validator.shader.validator_from(9));
        require!(at, ty != TypeId::HALF || validator.has_model(9) => IsSpecialFloat,
            "takes a `half` in {}", validator.shader.target);
    }

    fn micromaps(&self) {
        let forces = self.has_any("constRayFlags", dxil_ops::RayFlags::FORCE_OMM_TWO_STATE.bits());
        let allows =
            self.has_any("constRayQueryFlags", RayQueryFlags::ALLOW_OPACITY_MICROMAPS.bits());
        require!(self.at, allows || !forces => AllowOpacityMicromapsExpectedGivenForceOmm2State,
            "forces micromaps that it does not allow");
    }

    fn coherence_hint(&self) {
        let width = "numCoherenceHintBitsFromLSB";
        let has_hint = self.is_given("coherenceHint") || self.int(width).unwrap_or(0) == 0;
        require!(self.at, self.is_given(width) && has_hint
            => MayReorderThreadUndefCoherenceHintParam, "has an undefined hint");
    }

    fn root_table_offset(&self) {
        let offset = self.int("offset").unwrap_or(0);
        require!(self.at, offset.is_multiple_of(4) => ParamMultiple, "has the offset {offset}, in units of 4");
    }

    fn has_any(&self, name: &str, bits: u32) -> bool {
        self.int(name).is_some_and(|value| value & u64::from(bits) != 0)
    }

    fn finite(&self, rule: Rule) {
        let value = self.validator.module.as_float(self.args[0]);
        require!(self.at, !value.is_some_and(f64::is_infinite) => rule, "is given infinity");
    }

    pub(super) fn defined(&self, must_be: fn(&Operand) -> bool) {
        for name in self.op.operands().iter().filter(|it| must_be(it)).map(Operand::name) {
            require!(self.at, self.is_given(name) => NoReadingUninitialized, "has `undef` for `{name}`");
        }
    }

    fn barrier_mode(&self) {
        let Some(mode) = self.int("barrierMode") else { return };
        let fences = [
            BarrierMode::UAV_FENCE_GLOBAL,
            BarrierMode::UAV_FENCE_THREAD_GROUP,
            BarrierMode::GROUP_SHARED_FENCE,
        ];
        let [device, group, shared] = fences.map(|fence| self.has_any("barrierMode", fence.bits()));
        require!(self.at, !(device && group) => BarrierModeUselessUGroup, "has the mode {mode}");
        require!(self.at, device || group || shared => BarrierModeNoMemory, "has the mode {mode}");
    }

    fn barrier_flags(&self) {
        let at = self.at;
        let validator = self.validator;
        let reorders = self.has_any("SemanticFlags", BarrierSemanticFlags::REORDER_SCOPE.bits());
        require!(at, !reorders || validator.has_model(9) => BarrierFlagInvalid,
            "has the reorder scope in {}", validator.shader.target);
        // "All memory" means what the stage has.
        let nodes = MemoryTypeFlags::NODE_INPUT.bits() | MemoryTypeFlags::NODE_OUTPUT.bits();
        let names_nodes =
            self.has_any("MemoryTypeFlags", nodes) && self.int("MemoryTypeFlags") != Some(15);
        for entry in validator.reach.entries(self.function) {
            let at = at.reached_from(entry);
            let stage = entry.stage;
            require!(at, !names_nodes || stage == Stage::Node => BarrierRequiresNode,
                "fences node memory in a {stage} shader");
            require!(at, !reorders || stage == Stage::RayGeneration => IncompatibleStage,
                "has the reorder scope in a {stage} shader, not in ray generation");
        }
    }

    fn launched_by(&self, launches: &[u32]) {
        for entry in self.validator.reach.entries(self.function) {
            let launch = entry.properties.node.launch;
            require!(self.at.reached_from(entry), entry.stage != Stage::Node || launches.contains(&launch)
                => SvConflictingLaunchMode, "is used in a node of {} launch", launch::name(launch));
        }
    }
}
