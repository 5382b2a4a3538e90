//! Removes what cannot affect a run: instructions, blocks, functions and globals.

use super::blocks::prune;
use super::effects::{Effects, Traits};
use crate::ir::{
    Arena, Body, ConstId, ConstKind, Flags, FunctionId, GlobalId, Inst, InstId, Kind, MetadataId,
    Module, Node, OperandTable, Symbol, USUAL_INTERNED, is_handle,
};
use crate::options::Options;

pub(crate) fn remove_dead_instructions(module: &mut Module, options: &Options) {
    let effects = Effects::new(module, options);
    module.for_each_body(|module, body| remove_dead_code(module, body, &effects));
}

/// Definitions that other modules can see stay, and so does all that named metadata mentions.
/// A variable that is only ever given handles goes with its stores: each constant buffer has one.
pub(crate) fn remove_dead_globals(module: &mut Module) {
    let Live { functions, globals, assigned, .. } = Live::of(module);
    module.retain_functions(|id, _| functions[id]);
    if assigned.iter().any(|&id| !globals[id]) {
        module.for_each_body(|module, body| {
            body.retain(|_, inst| given_handle(module, inst).is_none_or(|id| globals[id]));
        });
    }
    module.globals.retain(|id, _| globals[id]);
}

/// The variable of this module in which `inst` stores a handle.
#[inline]
fn given_handle(module: &Module, inst: &Inst) -> Option<GlobalId> {
    let Kind::Store { atomic: None, .. } = inst.kind else { return None };
    let id = module.as_global(inst.operands[1])?;
    let global = &module.globals[id];
    let is_plain = global.space == 0 && !inst.flags.contains(Flags::VOLATILE);
    (is_plain && is_handle(module, global.ty) && global.initializer.is_some()).then_some(id)
}

#[derive(Clone, Copy, PartialEq)]
enum Liveness {
    Unvisited,
    Live,
    /// It had no live user when it was visited.
    Dead,
}

pub(super) fn remove_dead_code(module: &mut Module, body: &mut Body, effects: &Effects) {
    prune(body);
    let mut records = Vec::new();
    let liveness = sweep(body, |id, inst| {
        let traits = effects.of(module, inst);
        records.extend(traits.contains(Traits::DEBUG).then_some(id));
        traits
    });
    for record in records {
        forget_operands(module, body, record, |id| liveness[id] != Liveness::Live);
    }
}

/// Removes those instructions that `may_go` takes and that no other one needs.
pub(super) fn remove_unused(body: &mut Body, may_go: impl Fn(InstId, &Inst) -> bool) {
    sweep(body, |id, inst| if may_go(id, inst) { Traits::REMOVABLE } else { Traits::empty() });
}

/// Marks from the instructions that must stay, so that a dead cycle of phis goes too.
///
/// Users mostly come after definitions, so from the back most instructions are known to be live, and
/// their traits need no look. The others are revived later.
fn sweep(
    body: &mut Body,
    mut traits_of: impl FnMut(InstId, &Inst) -> Traits,
) -> OperandTable<InstId, Liveness> {
    let mut liveness = OperandTable::new(body.insts.len(), Liveness::Unvisited);
    let mut revived = Vec::new();
    let mut with_dead = Vec::new();
    for (block, code) in body.blocks.iter().rev() {
        let mut has_dead = false;
        for &id in code.insts.iter().rev() {
            let inst = &body[id];
            let is_used = liveness[id] == Liveness::Live;
            let traits = if is_used { Traits::empty() } else { traits_of(id, inst) };
            if traits.contains(Traits::REMOVABLE) {
                liveness[id] = Liveness::Dead;
                has_dead = true;
            } else if !traits.contains(Traits::DEBUG) {
                liveness[id] = Liveness::Live;
                mark_operands(inst, &mut liveness, &mut revived);
            }
        }
        with_dead.extend(has_dead.then_some(block));
    }
    while let Some(id) = revived.pop() {
        mark_operands(&body[id], &mut liveness, &mut revived);
    }

    for block in with_dead {
        body.blocks[block].insts.retain(|&id| liveness[id] != Liveness::Dead);
    }
    liveness
}

#[inline]
fn mark_operands(
    user: &Inst,
    liveness: &mut OperandTable<InstId, Liveness>,
    revived: &mut Vec<InstId>,
) {
    for &used in &user.operands {
        if std::mem::replace(&mut liveness[used], Liveness::Live) == Liveness::Dead {
            revived.extend(used.as_inst());
        }
    }
}

/// Makes a debug record say that the values that are `gone` are no longer available.
pub(super) fn forget_operands(
    module: &mut Module,
    body: &mut Body,
    record: InstId,
    gone: impl Fn(InstId) -> bool,
) {
    for position in 0..body[record].operands.len() {
        if let Some(id) = body[record].operands[position].as_inst().filter(|&id| gone(id)) {
            body[record].operands[position] = module.poison(body[id].ty).into();
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Function(FunctionId),
    Global(GlobalId),
    Constant(ConstId),
    Node(MetadataId),
}

struct Live<'a> {
    module: &'a Module,
    functions: Arena<FunctionId, bool>,
    globals: Arena<GlobalId, bool>,
    /// Numbers mention nothing, and so count as live from the start.
    constants: OperandTable<ConstId, bool>,
    nodes: Arena<MetadataId, bool>,
    /// The variables that live code gives a handle.
    assigned: Vec<GlobalId>,
    /// What is live, and may mention more.
    pending: Vec<Item>,
}

impl<'a> Live<'a> {
    fn of(module: &'a Module) -> Self {
        let mut live = Self {
            module,
            functions: module.functions.table(false),
            globals: module.globals.table(false),
            constants: module.numbers(),
            nodes: module.metadata.nodes.table(false),
            assigned: Vec::new(),
            pending: Vec::with_capacity(USUAL_INTERNED),
        };
        for (id, function) in module.functions.iter() {
            if function.body.is_some() && !function.header.linkage.is_discardable() {
                live.insert(Item::Function(id));
            }
        }
        for (id, global) in module.globals.iter() {
            if global.initializer.is_some() && !global.header.linkage.is_discardable() {
                live.insert(Item::Global(id));
            }
        }
        module.metadata.named.values().flatten().for_each(|&id| live.insert(Item::Node(id)));

        while let Some(item) = live.pending.pop() {
            live.insert_mentioned(item);
        }
        live
    }

    #[inline(always)]
    fn insert(&mut self, item: Item) {
        let is_live = match item {
            Item::Function(id) => &mut self.functions[id],
            Item::Global(id) => &mut self.globals[id],
            Item::Constant(id) => &mut self.constants[id],
            Item::Node(id) => &mut self.nodes[id],
        };
        if !std::mem::replace(is_live, true) {
            self.pending.push(item);
        }
    }

    fn insert_attached(&mut self, attachments: &[(Symbol, MetadataId)]) {
        attachments.iter().for_each(|&(_, node)| self.insert(Item::Node(node)));
    }

    fn insert_mentioned(&mut self, item: Item) {
        let module = self.module;
        match item {
            Item::Function(id) => {
                let function = &module.functions[id];
                self.insert_attached(&function.header.attachments);
                function.body.iter().for_each(|body| self.insert_used(body));
            }
            Item::Global(id) => {
                let global = &module.globals[id];
                self.insert_attached(&global.header.attachments);
                global.initializer.into_iter().for_each(|id| self.insert(Item::Constant(id)));
            }
            Item::Constant(id) => match &module.constants[id].kind {
                ConstKind::Global(id) => self.insert(Item::Global(*id)),
                ConstKind::Function(id) => self.insert(Item::Function(*id)),
                ConstKind::Aggregate(parts) | ConstKind::Expression(_, _, parts) => {
                    parts.iter().for_each(|&part| self.insert(Item::Constant(part)));
                }
                _ => {}
            },
            Item::Node(id) => match &module.metadata[id] {
                Node::Value(constant) => self.insert(Item::Constant(*constant)),
                node => node.for_each_child(|child| self.insert(Item::Node(child))),
            },
        }
    }

    fn insert_used(&mut self, body: &Body) {
        for (_, inst) in body.iter() {
            if let Kind::Call { callee, .. } = inst.kind {
                self.insert(Item::Function(callee));
            }
            if let Some(location) = inst.origin.location {
                self.insert(Item::Node(location));
            }
            if inst.extras.is_some() {
                self.insert_attached(inst.attachments());
            }
            let mut used = &inst.operands[..];
            if let Some(variable) = given_handle(self.module, inst) {
                self.assigned.push(variable);
                used = &used[..1];
            }
            for &operand in used {
                if !self.constants[operand]
                    && let Some(id) = operand.as_const()
                {
                    self.insert(Item::Constant(id));
                } else if let Some(id) = operand.as_metadata() {
                    self.insert(Item::Node(id));
                }
            }
        }
    }
}
