//! Globals and functions: which may be declared, how they are used, and group-shared memory.

use rustc_hash::FxHashSet;

use super::findings::{At, Subject, Validator, require};
use super::reach::{is_group_stage, launch};
use super::rules::Rule;
use crate::dxil::shader::{Entry, GROUP_SHARED_SPACE};
use crate::dxil::target::Stage;
use crate::ir::{
    Arena, Attribute, ConstId, ConstKind, Function, FunctionId, GlobalId, Inst, Linkage, Module,
    OperandTable, TypeId,
};

/// Who refers to each global and function. Metadata does not count.
pub(super) struct Uses {
    /// The functions whose instructions name each global, in a constant expression or directly.
    users: Arena<GlobalId, Vec<FunctionId>>,
    /// Whether an instruction names the global directly, and whether anything names it at all.
    direct: Arena<GlobalId, bool>,
    named: Arena<GlobalId, bool>,
    address_taken: Arena<FunctionId, bool>,
    is_number: OperandTable<ConstId, bool>,
    /// The last function in which each constant was followed.
    visited: Arena<ConstId, Option<Option<FunctionId>>>,
}

impl Uses {
    pub fn new(module: &Module) -> Self {
        let globals = module.globals.table(false);
        let functions = module.functions.table(false);
        let mut uses = Self {
            users: globals.table(Vec::new()),
            direct: globals.clone(),
            named: globals,
            address_taken: functions,
            is_number: module.numbers(),
            visited: module.constants.table(None),
        };
        let initializers = module.globals.iter().filter_map(|(_, global)| global.initializer);
        initializers.for_each(|constant| uses.follow(module, None, constant));
        uses
    }

    /// Whether the constants among the operands are numbers, and not `undef`, addresses or the like.
    #[inline(always)]
    pub fn has_only_numbers(&self, inst: &Inst) -> bool {
        inst.operands.iter().all(|&operand| self.is_number[operand])
    }

    #[inline(never)]
    pub fn add(&mut self, module: &Module, function: FunctionId, inst: &Inst) {
        for operand in &inst.operands {
            if let Some(constant) = operand.as_const().filter(|&id| !self.is_number[id]) {
                module.as_global(constant).into_iter().for_each(|id| self.direct[id] = true);
                self.follow(module, Some(function), constant);
            }
        }
    }

    fn follow(&mut self, module: &Module, user: Option<FunctionId>, constant: ConstId) {
        let kind = &module.constants[constant].kind;
        let last = self.visited[constant].replace(user);
        // No valid aggregate holds a pointer, so one visit serves all its users.
        if last == Some(user) || last.is_some() && matches!(kind, ConstKind::Aggregate(_)) {
            return;
        }
        match kind {
            &ConstKind::Global(id) => {
                self.named[id] = true;
                self.users[id].extend(user);
            }
            &ConstKind::Function(id) => self.address_taken[id] = true,
            ConstKind::Aggregate(parts) | ConstKind::Expression(.., parts) => {
                parts.iter().for_each(|&part| self.follow(module, user, part));
            }
            _ => {}
        }
    }
}

impl Validator<'_> {
    pub(super) fn declarations(&self, mut uses: Uses) {
        // A resource's symbol that is a cast of its global counts as a use.
        let symbols = self.shader.resources.iter().filter_map(|(_, resource)| resource.symbol);
        for cast in symbols.filter(|&symbol| self.module.as_global(symbol).is_none()) {
            uses.follow(self.module, None, cast);
        }
        self.globals(&uses);
        self.group_shared_sizes(&uses);
        for (id, function) in self.module.functions.iter() {
            let at = self.at(Subject::Function(id));
            let name = self.module.function_name(id);
            if function.body.is_none() {
                let is_lifetime_mark = name.starts_with("llvm.lifetime.") && self.has_model(6);
                if is_lifetime_mark {
                    self.lifetime_mark(at, id);
                }
                let is_op = self.module.is_op_function(id);
                if !is_lifetime_mark
                    && require!(at, is_op || self.shader.is_library()
                    => DxilFnExtern, "has no body and is not an op")
                {
                    let is_called = !self.reach.calls.callers[id].is_empty();
                    require!(at, !uses.address_taken[id] => FnIsCalled, "has its address taken");
                    require!(at, is_called || uses.address_taken[id] => UsedExternalFunction,
                        "is never called");
                }
                if is_op || name.starts_with("llvm.") {
                    continue;
                }
            }
            self.function(at, id, function);
        }
    }

    fn lifetime_mark(&self, at: At, id: FunctionId) {
        let signature = self.module.signature(id);
        let is_right = signature.result == TypeId::VOID
            && matches!(signature.params[..], [TypeId::I64, pointer]
                if self.module.types.pointee(pointer) == Some(TypeId::I8));
        require!(at, is_right => Valid, "is not declared as `void (i64, i8*)`");
    }

    fn globals(&self, uses: &Uses) {
        for (_, resource) in self.shader.resources.iter() {
            let Some(id) = resource.global(self.module) else { continue };
            let last = self.resource_globals[id].unwrap_or(resource);
            require!(self.at(Subject::Resource(resource)), last.properties == resource.properties
                => ResourceMapToSingleEntry, "shares @{} with another", self.module.global_name(id));
        }
        for (id, global) in self.module.globals.iter() {
            let at = self.at(Subject::Global(id));
            let is_variable = global.space == GROUP_SHARED_SPACE
                || global.space == 0 && global.header.linkage == Linkage::Internal;
            let is_helper_flag = self.shader.is_library()
                && (self.module.global_name(id), global.ty) == ("dx.ishelper", TypeId::I32);
            if is_variable {
                self.stored_type(at, global.ty);
            }
            if is_variable || is_helper_flag || self.resource_globals[id].is_some() {
                require!(at, uses.named[id] => UsedInternal, "is never used");
            } else {
                require!(at, !uses.direct[id] => NotUsedExternal,
                    "is used, but is neither internal, group-shared nor a resource");
            }
        }
    }

    fn group_shared_sizes(&self, uses: &Uses) {
        let limit = |entry: &Entry| match (entry.properties.group_shared_limit, entry.stage) {
            (Some(limit), _) => (limit, Rule::ExplicitTgsmSizeOnEntry),
            (None, Stage::Mesh) => (28 << 10, Rule::MaxTgsmSizeOnEntry),
            (None, _) => (32 << 10, Rule::MaxTgsmSizeOnEntry),
        };
        let mut shared = self.module.functions.table(Vec::new());
        for (id, _) in
            self.module.globals.iter().filter(|(_, each)| each.space == GROUP_SHARED_SPACE)
        {
            for &user in &uses.users[id] {
                shared[user].push(id);
                for entry in self.reach.entries(user) {
                    let at = self.at(Subject::Global(id)).reached_from(entry);
                    require!(at, is_group_stage(entry.stage) => TgsmUnsupported,
                        "is group-shared, and is used in a {} shader", entry.stage);
                    require!(at, entry.properties.node.launch != launch::THREAD
                        => IncompatibleRequiresGroup, "is group-shared, and is used by a lone thread");
                }
            }
        }
        let size = |&id: &GlobalId| self.size(self.module.globals[id].ty);
        let total = self.module.group_shared_bytes();
        // This counts a variable once for each way to it, so it only tells which entries to look at.
        let calls = self.reach.calls;
        let mut at_most = self.module.functions.table(0);
        for id in calls.post_order(self.module.bodies().map(|(id, _)| id)) {
            let below = calls.callees[id].iter().map(|&callee| at_most[callee]);
            at_most[id] =
                total.min(below.chain(shared[id].iter().map(size)).fold(0, u64::saturating_add));
        }
        for entry in &self.shader.entries {
            let (limit, rule) = limit(entry);
            if entry.roots().all(|root| at_most[root] <= limit.into()) || !self.may_repeat(0) {
                continue;
            }
            let functions = calls.post_order(entry.roots());
            if self.shader.entries.len() > 1 {
                self.may_repeat(
                    functions.iter().map(|&id| calls.callees[id].len() + shared[id].len()).sum(),
                );
            }
            let globals: FxHashSet<_> = functions.iter().flat_map(|&id| &shared[id]).collect();
            let bytes = globals.into_iter().map(size).fold(0, u64::saturating_add);
            require!(self.at(Subject::Entry(entry)), bytes <= limit.into() => rule,
                "uses {bytes} bytes of group-shared memory, of {limit}");
        }
    }

    /// Checks a function that is the shader's own, defined here or not.
    fn function(&self, at: At, id: FunctionId, function: &Function) {
        let module = self.module;
        let signature = self.module.signature(id);
        for &ty in signature.params.iter().chain([&signature.result]) {
            require!(at, !self.type_facts.holds_object(self.pointee(ty)) => ResourceInFnSig,
                "has `{}` in its signature", self.show(ty));
        }
        for &(kind, _) in &function.header.attachments {
            at.report(Rule::Used, format_args!("has `!{}` attached", module.text(kind)));
        }
        if self.shader.is_library() {
            return;
        }
        for &param in &signature.params {
            require!(at, module.types.fields(self.innermost(self.pointee(param))).is_none()
                => FnFlattenParam, "takes `{}`", self.show(param));
        }
        for &attribute in &module.attributes[function.attributes].function {
            let Attribute::String(key, value) = attribute else { continue };
            let (key, value) = (module.text(key), module.text(value));
            let known = matches!(
                (key, value),
                ("fp32-denorm-mode", "any" | "preserve" | "ftz")
                    | ("waveops-include-helper-lanes", _)
            );
            require!(at, known => FnAttribute, "has the attribute \"{key}\"=\"{value}\"");
        }
    }
}
