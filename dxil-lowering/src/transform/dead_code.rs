//! Removes what cannot affect a run: instructions, blocks, functions and globals.

use super::blocks::prune;
use super::effects::{Effects, Traits};
use crate::ir::{
    Arena, Body, ConstId, ConstKind, FunctionId, GlobalId, Header, Inst, InstId, Kind, MetadataId,
    Module, Node, USUAL_INTERNED, ValueDef,
};
use crate::options::Options;

pub(crate) fn remove_dead_instructions(module: &mut Module, options: &Options) {
    let effects = Effects::new(module, options);
    for function in module.functions.order.clone() {
        module.edit_body(function, |module, body| sweep(module, body, &effects));
    }
}

/// Definitions that other modules can see stay, and so does all that named metadata mentions.
pub(crate) fn remove_dead_globals(module: &mut Module) {
    let live = live_items(module);
    module.retain_functions(|id, _| live.functions[id]);
    module.globals.retain(|id, _| live.globals[id]);
}

#[derive(Clone, Copy, PartialEq)]
enum Liveness {
    Unvisited,
    Live,
    /// It had no live user when it was visited.
    Dead,
}

/// Marks from the instructions with effects, so that a dead cycle of phis goes too.
///
/// Users are visited before definitions, so most instructions are known to be live by then, and
/// their effects need no look. Only what comes round a loop is revived later.
fn sweep(module: &mut Module, body: &mut Body, effects: &Effects) {
    let cfg = prune(body);
    let mut liveness = body.insts.table(Liveness::Unvisited);
    let mut revived = Vec::new();
    let mut records = Vec::new();
    let mut has_dead = false;
    for &block in cfg.reverse_post_order.iter().rev() {
        for &id in body.blocks[block].insts.iter().rev() {
            let is_used = liveness[id] == Liveness::Live;
            let traits = if is_used { Traits::empty() } else { effects.of(module, &body[id]) };
            if traits.contains(Traits::REMOVABLE) {
                liveness[id] = Liveness::Dead;
                has_dead = true;
            } else if traits.contains(Traits::DEBUG) {
                records.push(id);
            } else {
                liveness[id] = Liveness::Live;
                mark_operands(&body[id], &mut liveness, &mut revived);
            }
        }
    }
    while let Some(id) = revived.pop() {
        mark_operands(&body[id], &mut liveness, &mut revived);
    }

    for record in records {
        forget_operands(module, body, record, |id| liveness[id] != Liveness::Live);
    }
    if has_dead {
        body.retain(|id, _| liveness[id] != Liveness::Dead);
    }
}

#[inline]
fn mark_operands(user: &Inst, liveness: &mut Arena<InstId, Liveness>, revived: &mut Vec<InstId>) {
    for used in user.operands.iter().filter_map(|operand| operand.as_inst()) {
        if std::mem::replace(&mut liveness[used], Liveness::Live) == Liveness::Dead {
            revived.push(used);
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

struct Live {
    functions: Arena<FunctionId, bool>,
    globals: Arena<GlobalId, bool>,
    constants: Arena<ConstId, bool>,
    nodes: Arena<MetadataId, bool>,
}

impl Live {
    /// Says whether `item` is new.
    #[inline]
    fn insert(&mut self, item: Item) -> bool {
        let is_live = match item {
            Item::Function(id) => &mut self.functions[id],
            Item::Global(id) => &mut self.globals[id],
            Item::Constant(id) => &mut self.constants[id],
            Item::Node(id) => &mut self.nodes[id],
        };
        !std::mem::replace(is_live, true)
    }
}

fn live_items(module: &Module) -> Live {
    let exported = |header: &Header| !header.linkage.is_discardable();
    let functions =
        module.functions.iter().filter(|(_, f)| f.body.is_some() && exported(&f.header));
    let globals =
        module.globals.iter().filter(|(_, g)| g.initializer.is_some() && exported(&g.header));
    let mut pending = Vec::with_capacity(USUAL_INTERNED);
    pending.extend(functions.map(|(id, _)| Item::Function(id)));
    pending.extend(globals.map(|(id, _)| Item::Global(id)));
    pending.extend(module.metadata.named.values().flatten().map(|&id| Item::Node(id)));
    let mut live = Live {
        functions: module.functions.table(false),
        globals: module.globals.table(false),
        constants: module.constants.table(false),
        nodes: module.metadata.nodes.table(false),
    };
    pending.retain(|&root| live.insert(root));
    while let Some(item) = pending.pop() {
        for_each_mention(module, item, |mentioned| {
            if live.insert(mentioned) {
                pending.push(mentioned);
            }
        });
    }
    live
}

fn for_each_mention(module: &Module, item: Item, mut visit: impl FnMut(Item)) {
    let attached = |&(_, node): &(_, MetadataId)| Item::Node(node);
    match item {
        Item::Function(id) => {
            let function = &module.functions[id];
            function.header.attachments.iter().map(attached).for_each(&mut visit);
            let Some(body) = &function.body else { return };
            for (_, inst) in body.iter() {
                if let Kind::Call { callee, .. } = inst.kind {
                    visit(Item::Function(callee));
                }
                if let Some(location) = inst.origin.location {
                    visit(Item::Node(location));
                }
                inst.attachments().iter().map(attached).for_each(&mut visit);
                for &operand in inst.operands.iter().filter(|operand| operand.as_inst().is_none()) {
                    match operand.def() {
                        ValueDef::Const(id) => visit(Item::Constant(id)),
                        ValueDef::Metadata(id) => visit(Item::Node(id)),
                        _ => {}
                    }
                }
            }
        }
        Item::Global(id) => {
            let global = &module.globals[id];
            let initializer = global.initializer.map(Item::Constant);
            global.header.attachments.iter().map(attached).chain(initializer).for_each(visit);
        }
        Item::Constant(id) => match &module.constants[id].kind {
            ConstKind::Global(id) => visit(Item::Global(*id)),
            ConstKind::Function(id) => visit(Item::Function(*id)),
            ConstKind::Aggregate(parts) | ConstKind::Expression(_, _, parts) => {
                parts.iter().for_each(|&part| visit(Item::Constant(part)));
            }
            _ => {}
        },
        Item::Node(id) => match &module.metadata[id] {
            Node::Value(constant) => visit(Item::Constant(*constant)),
            node => node.for_each_child(|child| visit(Item::Node(child))),
        },
    }
}
