//! Handles: how they are made, and which resource each stands for.
//!
//! Drivers must know a resource where it is used, so a handle never passes through a phi, a
//! `select` or memory without being annotated again.

use dxil_ops::{Op, OpCode, Role, Type};

use super::{Call, Check};
use crate::dxil::shader::{Handle, HandleSource, ResourceClass, ResourceKind, ResourceProperties};
use crate::dxil::target::Stage;
use crate::ir::Value;
use crate::validate::findings::require;
use crate::validate::releases::Release;

/// For the ops that make handles.
pub(super) fn check_of(op: &Op) -> Option<Check> {
    Some(match OpCode::of(op)? {
        OpCode::CreateHandle => |call| call.handle_of_range(),
        OpCode::CreateHandleForLib => |call| call.handle_of_global(),
        OpCode::CreateHandleFromBinding => |call| call.handle_of_binding(),
        OpCode::AnnotateHandle => |call| call.annotation(),
        _ => return None,
    })
}

impl Call<'_, '_> {
    /// The resource that the op works on, if it is known.
    pub(super) fn resource(&self) -> Option<ResourceProperties> {
        self.properties(self.in_role(Role::Resource).next()?.1)
    }

    pub(super) fn properties(&self, handle: Value) -> Option<ResourceProperties> {
        self.body.definition(handle)?.callee()?;
        let Handle { source, properties, is_annotated, .. } = self.trace(handle);
        properties.filter(|_| is_annotated || source != HandleSource::Binding)
    }

    pub(super) fn trace(&self, handle: Value) -> Handle {
        self.tracer.borrow_mut().trace(handle)
    }

    /// Checks the handles that any op takes.
    pub(super) fn handles(&self) {
        // What is yet to be annotated is not known.
        if self.arg("props").is_some() {
            return;
        }
        let at = self.at;
        let module = self.validator.module;
        for (operand, &arg) in self.op.operands().iter().zip(self.args) {
            let name = operand.name();
            let is_constant = arg.as_const().is_some();
            let Type::Struct(ty) = operand.ty() else { continue };
            match ty.name() {
                "Handle" if !is_constant => self.resource_handle(name, arg),
                "Handle" | "NodeHandle" | "NodeRecordHandle" => {
                    require!(at, !is_constant => NoReadingUninitialized, "has no handle for `{name}`");
                }
                "HitObject" => {
                    _ = require!(at, !module.is_undef(arg) => UndefHitObject,
                    "has `undef` for `{name}`")
                }
                _ => {}
            }
        }
    }

    fn resource_handle(&self, name: &str, handle: Value) {
        let at = self.at;
        let validator = self.validator;
        let resource = self.properties(handle);
        require!(at, resource.is_some() => HandleNotFromCreateHandle,
            "has a handle for `{name}` whose resource is not known");
        let resource = resource.unwrap_or_default();
        require!(at, !resource.reorder_coherent || validator.has_model(9)
            => ReorderCoherentRequiresSm69, "uses a reorder-coherent resource");
        // Elsewhere the declaration is refused.
        if resource.rasterizer_ordered && validator.shader.is_library() {
            for entry in validator.reach.entries(self.function) {
                require!(at.reached_from(entry), entry.stage == Stage::Pixel => RovOnlyInPs,
                    "uses a rasterizer-ordered view in a {} shader", entry.stage);
            }
        }
    }

    fn handle_of_range(&self) {
        let target = self.validator.shader.target;
        require!(self.at, !target.is_library() && !target.has_model(6) => OpcodeInInvalidFunction,
            "is for shaders before SM 6.6, not for {target}");
        self.declared_range();
    }

    fn handle_of_global(&self) {
        let target = self.validator.shader.target;
        require!(self.at, target.is_library() => OpcodeInInvalidFunction,
            "is for libraries, not for {target}");
    }

    fn handle_of_binding(&self) {
        let at = self.at;
        let Some([first, last, _space, class]) = self.validator.module.words(self.args[0]) else {
            let is_reported = self.args[0].as_const().is_none() || !self.is_given("bind");
            require!(at, is_reported => OpConstRange, "has a binding that is not all numbers");
            return;
        };
        require!(at, ResourceClass::from_code(class).is_some() => OpConstRange,
            "has the resource class {class}");
        self.since(Release::V1_9_2607).index_within(first, last);
    }

    fn annotation(&self) {
        let at = self.at;
        let module = self.validator.module;
        let Some(words) = module.words(self.args[1]) else { return };
        let kind = ResourceProperties::from_words(words).kind;
        require!(at, !matches!(kind, ResourceKind::Invalid | ResourceKind::Other(_))
            => OpConstRange, "has the resource kind {}", kind.code());
        require!(at.strict_if(true), !module.is_undef(self.args[0]) => NoReadingUninitialized,
            "annotates `undef`");
    }

    fn declared_range(&self) {
        let at = self.at;
        let validator = self.validator;
        let class =
            self.int("resourceClass").and_then(|class| ResourceClass::from_code(class as u32));
        let Some((class, id)) = class.zip(self.int("rangeId")) else { return };
        let declared = validator.shader.resources.of(class);
        require!(at, id < declared.len() as u64 => OpConstRange,
            "names range {id}, but the module declares {} of class {class:?}", declared.len());
        let Some(resource) = declared.get(id as usize) else { return };
        require!(at, validator.is_array(resource) || self.int("index").is_some() => OpConstRange,
            "has an index that varies, but its resource is not an array");
        self.index_within(resource.lower_bound, resource.upper_bound());
    }

    fn index_within(&self, first: u32, last: u32) {
        if let Some(index) = self.int("index") {
            require!(self.at, (first.into()..=last.into()).contains(&index) => OpConstRange,
                "has the index {index}, outside the registers {first} to {last} (an index is the \
                number of a register, not a position in the range)");
        }
    }
}
