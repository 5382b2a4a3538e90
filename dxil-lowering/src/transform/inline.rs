//! Replaces calls with copies of their callees.
//!
//! Sizes are summed from the callees up, which finds recursion and runaway growth before anything
//! is copied. Copying then goes from the callers down, so each instruction is made only once.

use rustc_hash::FxHashMap;

use super::blocks::{jump, merge_straight_lines, prune, rename_sources};
use super::convergence::{entry_token, token_of};
use super::copy::{Counterparts, Template};
use crate::error::Result;
use crate::ir::{
    Arena, Attribute, Block, BlockId, Body, ConstKind, Cost, Editor, Flags, FunctionId, Inst,
    InstId, Kind, LOOP_HINTS, Location, MetadataId, Module, Node, TypeId, Value, set_hints,
};

type Templates = FxHashMap<FunctionId, Template>;

/// Inlines every call of the defined functions that `pick` takes, and removes those of them that
/// nothing else can reach.
pub(crate) fn inline(
    module: &mut Module,
    pick: impl Fn(&Module, FunctionId) -> bool,
) -> Result<()> {
    let mut picked = module.functions.table(false);
    module.bodies().for_each(|(id, _)| picked[id] = pick(module, id));
    let mut stays = module.functions.table(true);
    for (id, function) in module.functions.iter() {
        stays[id] = !picked[id] || !function.header.linkage.is_discardable();
    }
    for constant in module.constants.ids() {
        if let ConstKind::Function(id) = module.constants[constant].kind {
            stays[id] = true;
        }
    }
    let is_copied = |inst: &Inst| inst.callee().is_some_and(|callee| picked[callee]);
    if !module.bodies().any(|(_, body)| body.iter().any(|(_, inst)| is_copied(inst))) {
        module.retain_functions(|id, _| stays[id]);
        return Ok(());
    }

    let called = check_growth(module, &picked, &stays)?;
    let templates: Templates = (module.bodies().filter(|&(id, _)| called[id]))
        .map(|(id, body)| (id, Template::new(module, body, &body.blocks.order)))
        .collect();
    module.retain_functions(|id, _| stays[id]);
    module.edit_bodies(|module, _, body| inline_calls(module, body, &templates))
}

/// What a copy of a function costs once all is inlined into it.
#[derive(Clone, Copy)]
enum Total {
    Unknown,
    BeingSummed,
    Cost(usize),
}

/// Gives the functions that will be copied.
fn check_growth(
    module: &Module,
    picked: &Arena<FunctionId, bool>,
    stays: &Arena<FunctionId, bool>,
) -> Result<Arena<FunctionId, bool>> {
    let calls = |id: FunctionId| {
        let insts = module.functions[id].body.iter().flat_map(Body::iter);
        let call = |(_, inst): (_, &Inst)| Some((inst.callee()?, inst.origin.span));
        insts.filter_map(call).filter(|&(callee, _)| picked[callee]).collect::<Vec<_>>()
    };
    let own_cost = |id: FunctionId| {
        let Some(body) = &module.functions[id].body else { return 0 };
        // A copy has one more block, to return to.
        Cost::BLOCK + body.blocks.order.iter().map(|&block| body.block_cost(block)).sum::<usize>()
    };

    let mut called = module.functions.table(false);
    let mut totals = module.functions.table(Total::Unknown);
    let mut room = module.room(&Body::default());
    for (root, _) in module.bodies().filter(|&(id, _)| stays[id]) {
        let mut path = vec![(root, calls(root).into_iter().peekable(), 0usize)];
        let mut growth = 0;
        while let Some((function, rest, added)) = path.last_mut() {
            let Some(&(callee, span)) = rest.peek() else {
                totals[*function] = Total::Cost(added.saturating_add(own_cost(*function)));
                growth = *added;
                path.pop();
                continue;
            };
            totals[*function] = Total::BeingSummed;
            called[callee] = true;
            match totals[callee] {
                Total::Cost(cost) => {
                    *added = added.saturating_add(cost);
                    rest.next();
                }
                Total::Unknown => path.push((callee, calls(callee).into_iter().peekable(), 0)),
                Total::BeingSummed => {
                    let message = format!("`{}` is recursive", module.function_name(callee));
                    let help = "a shader has no call stack; write the recursion as a loop";
                    return Err(module.error(span, message).help(help));
                }
            }
        }
        room = room.checked_sub(growth).ok_or_else(|| {
            let name = module.function_name(root);
            let message = format!("cannot inline into `{name}`: {}", module.budget_message());
            module.error(module.functions[root].header.span, message)
        })?;
    }
    Ok(called)
}

fn inline_calls(module: &mut Module, body: &mut Body, templates: &Templates) -> Result<()> {
    let template = |inst: &Inst| templates.get(&inst.callee()?);
    if !body.iter().any(|(_, inst)| template(inst).is_some()) {
        return Ok(());
    }
    let mut heirs = Arena::default();
    let mut allocas = Vec::new();
    let mut pending = std::mem::take(&mut body.blocks.order);
    pending.reverse();
    while let Some(block) = pending.pop() {
        body.blocks.order.push(block);
        let mut editor = Editor::new(module, body, block);
        let mut new_blocks = Vec::new();
        for id in std::mem::take(&mut editor.body.blocks[block].insts) {
            match template(&editor.body[id]) {
                Some(callee) => new_blocks.extend(expand(&mut editor, id, callee, &mut allocas)),
                None => editor.place(id),
            }
        }
        *heirs.slot(block) = new_blocks.last().copied();
        pending.extend(new_blocks.iter().rev());
    }
    let entry = body.entry();
    body.blocks[entry].insts.splice(..0, allocas);
    rename_sources(body, &heirs);
    let cfg = prune(body);
    merge_straight_lines(body, &cfg);
    module.check_budget(body)
}

/// Ends the editor's block with a jump into a copy of `callee`, and moves the editor to the block
/// that the copy returns to, where the call has become a phi. Returns the new blocks.
fn expand(
    editor: &mut Editor,
    call: InstId,
    callee: &Template,
    allocas: &mut Vec<InstId>,
) -> Vec<BlockId> {
    let site = editor.body[call].clone();
    editor.origin = site.origin;
    let mut counterparts = Counterparts::default();
    for (&argument, position) in site.args().iter().zip(0..) {
        let passed = match by_value_type(editor.module, &site, position as usize) {
            Some(ty) => private_copy(editor, argument, ty, allocas),
            None => argument,
        };
        counterparts.0.insert(Value::arg(position), passed);
    }
    // The lanes that enter the callee together are those that make the call together.
    let first_block = callee.first_block();
    if let Some(token) = token_of(editor.module, &site)
        && let Some(entry) = entry_token(editor.module, first_block)
    {
        counterparts.0.insert(entry.into(), token);
    }
    let mut blocks = callee.copy(editor.body, &mut counterparts);
    editor.jump(blocks[0]);
    let Editor { module, body, .. } = editor;
    let after = body.blocks.arena.push(Block::default());
    let mut result = Inst::new(Kind::Phi, site.ty, &[]);
    let mut locations = InlinedLocations::new(module, site.origin.location);
    for &block in &blocks {
        body.blocks.arena[block].insts.retain(|&id| {
            let inst = &mut body.insts[id];
            locations.relocate(module, inst);
            // The marker promises that the callee stays off this frame, which is now a larger one.
            inst.flags -= Flags::TAIL | Flags::MUSTTAIL;
            if inst.kind == Kind::Ret {
                result.operands.extend(inst.operands.iter().flat_map(|&v| [v, block.into()]));
                *inst = Inst { origin: inst.origin, ..jump(after) };
            }
            let is_fixed = inst.operands.iter().all(|count| count.as_const().is_some());
            let hoist = matches!(inst.kind, Kind::Alloca { .. }) && block == blocks[0] && is_fixed;
            allocas.extend(hoist.then_some(id));
            !hoist
        });
    }
    editor.block = after;
    if site.ty != TypeId::VOID {
        editor.body[call] = Inst { name: site.name, origin: site.origin, ..result };
        editor.place(call);
    }
    blocks.push(after);
    blocks
}

fn by_value_type(module: &Module, call: &Inst, position: usize) -> Option<TypeId> {
    let Kind::Call { callee, attributes } = call.kind else { return None };
    let lists = [module.functions[callee].attributes, attributes];
    let find = |&id| module.find_attribute(module.attributes[id].param(position), "byval");
    match lists.iter().find_map(find)? {
        Attribute::Type(_, ty) => Some(ty),
        _ => module.types.pointee(*module.signature(callee).params.get(position)?),
    }
}

fn private_copy(
    editor: &mut Editor,
    source: Value,
    ty: TypeId,
    allocas: &mut Vec<InstId>,
) -> Value {
    let pointer = editor.module.pointer_to(ty, 0);
    let copy =
        editor.body.insts.push(Inst::new(Kind::Alloca { allocated: ty, align: 0 }, pointer, &[]));
    allocas.push(copy);
    let contents = editor.emit(Kind::Load { align: 0, atomic: None }, ty, &[source]);
    editor.emit(Kind::Store { align: 0, atomic: None }, TypeId::VOID, &[contents, copy.into()]);
    copy.into()
}

/// The debug locations of one copy: those of the callee, inlined at the call.
struct InlinedLocations {
    call: Option<MetadataId>,
    /// A node of its own for the call, which tells two calls on one line apart.
    site: Option<MetadataId>,
    moved: FxHashMap<MetadataId, MetadataId>,
}

impl InlinedLocations {
    fn new(module: &mut Module, call: Option<MetadataId>) -> Self {
        let site = call.and_then(|call| {
            let Node::Location(at) = module.metadata[call] else { return None };
            Some(module.metadata.add(Node::Location(Location { distinct: true, ..at })))
        });
        Self { call, site, moved: FxHashMap::default() }
    }

    fn relocate(&mut self, module: &mut Module, inst: &mut Inst) {
        if self.site.is_none() {
            return;
        }
        let mut inlined =
            |module: &mut Module, node| module.metadata.inlined(node, self.site, &mut self.moved);
        inst.origin.location = inst.origin.location.map(|at| inlined(module, at)).or(self.call);
        // A loop's hints start with their own node, and may go on with where the loop stands.
        if let Some(old) = module.attachment(inst, LOOP_HINTS) {
            let items = module.metadata.as_tuple(old).unwrap_or_default().to_vec();
            let items: Vec<_> =
                items.into_iter().skip(1).flatten().map(|item| inlined(module, item)).collect();
            set_hints(module, inst, items);
        }
    }
}
