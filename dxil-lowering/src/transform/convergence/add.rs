//! The input pass that gives tokens to the functions that have none.

use super::braces::{Braces, Source, Writing};
use super::cross_lane::CrossLane;
use super::shared_exits::copy_shared_exits;
use super::split_loops::join_split_loops;
use super::tokens::{BUNDLE, ENTRY, HEART, is_token, token_of};
use crate::error::{Diagnostic, Result};
use crate::ir::{
    Arena, AttributesId, BlockId, Body, Function, FunctionId, Inst, Kind, LoopId, Loops, Module,
    TypeId, UnnamedAddr, Value,
};
use crate::limits;
use crate::options::Options;
use crate::transform::blocks::find_loops;
use crate::transform::effects::Effects;

/// Ties each wave op to the innermost loop in whose braces it stood. A builder tells of those by its
/// `writing`; for other IR the order of the blocks does, so no pass may have changed that yet.
/// Gives the warnings.
pub(crate) fn add_tokens(
    module: &mut Module,
    options: &Options,
    writing: Option<&Writing>,
) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    let cross_lane = CrossLane::new(module, options);
    if !cross_lane.occurs_in(module) {
        return Ok(warnings);
    }

    let effects = Effects::new(module, options);
    let has_loops = module.has_cycle();
    let may_have_lost_loops = writing.is_none() && module.is_from_hlsl() && is_optimized(module);
    module.edit_bodies(|module, function, body| {
        if body.iter().any(|(_, inst)| is_token(module, inst))
            || !body.iter().any(|(_, inst)| cross_lane.includes(module, inst))
        {
            return Ok(());
        }

        let mut loops = find_loops(module, body)?;
        if may_have_lost_loops {
            loops = join_split_loops(module, body, loops, &effects, &cross_lane)?;
            loops = copy_shared_exits(module, body, loops, &effects, &cross_lane, &mut warnings)?;
        }
        // Tokens only tell which loop a wave op belongs to, if only in a caller.
        if !has_loops && loops.all.len() == 0 {
            return Ok(());
        }
        let source = match writing {
            Some(writing) => Source::of_builder(body, function, writing),
            None => Source::of_text(body),
        };
        let braces = Braces {
            module,
            body,
            loops: &loops,
            source,
            effects: &effects,
            cross_lane: &cross_lane,
        };
        let nesting = Nesting::new(&braces);
        nesting.emit_tokens(module, body, &loops, &cross_lane);
        Ok(())
    })?;
    Ok(warnings)
}

/// Only LLVM's optimiser says `local_unnamed_addr`, and it does of every entry point and export.
fn is_optimized(module: &Module) -> bool {
    module.functions.iter().any(|(_, it)| it.header.unnamed_addr == Some(UnnamedAddr::Local))
}

/// The innermost loop in whose braces each block and each loop stood.
struct Nesting {
    of_block: Arena<BlockId, Option<LoopId>>,
    of_loop: Arena<LoopId, Option<LoopId>>,
}

impl Nesting {
    fn new(braces: &Braces) -> Self {
        let mut of_block = braces.body.blocks.table(None);
        let mut of_loop = braces.loops.all.table(None);
        for (id, this) in braces.loops.all.iter() {
            of_loop[id] = of_block[this.header];
            this.blocks.iter().for_each(|&block| of_block[block] = Some(id));

            // Each level walks all the code in it once more.
            let mut around = std::iter::successors(of_loop[id], |&outer| of_loop[outer]);
            if around.nth(limits::NESTING).is_none() {
                braces.exit_work(id).into_iter().for_each(|block| of_block[block] = Some(id));
            }
        }
        Self { of_block, of_loop }
    }

    fn emit_tokens(
        &self,
        module: &mut Module,
        body: &mut Body,
        loops: &Loops,
        cross_lane: &CrossLane,
    ) {
        let entry = add_token(module, body, body.entry(), ENTRY, None);
        let mut hearts = loops.all.table(entry);
        for (id, this) in loops.all.iter() {
            let outer = self.of_loop[id].map_or(entry, |outer| hearts[outer]);
            hearts[id] = add_token(module, body, this.header, HEART, Some(outer));
        }

        for (block, code) in body.blocks.iter() {
            let token = self.of_block[block].map_or(entry, |id| hearts[id]);
            for &id in &code.insts {
                if cross_lane.includes(module, &body.insts[id]) {
                    use_token(module, &mut body.insts[id], token);
                }
            }
        }
    }
}

/// Calls the intrinsic `name` at the start of `block`.
fn add_token(
    module: &mut Module,
    body: &mut Body,
    block: BlockId,
    name: &str,
    outer: Option<Value>,
) -> Value {
    let kind = Kind::Call { callee: declare(module, name), attributes: AttributesId::NONE };
    let mut call = Inst::new(kind, TypeId::TOKEN, &[]);
    outer.into_iter().for_each(|outer| use_token(module, &mut call, outer));

    let start = body.phis(block).len();
    let id = body.insts.push(call);
    body.blocks[block].insts.insert(start, id);
    id.into()
}

fn declare(module: &mut Module, name: &str) -> FunctionId {
    let ty = module.types.function(TypeId::TOKEN, &[]);
    let declared = module.find_function(name).filter(|&id| module.functions[id].ty == ty);
    declared.unwrap_or_else(|| {
        let name = module.symbol(name);
        let attributes = module.function_flags(&["convergent", "nounwind"]);
        module.add_function(Function::declaration(name, ty, attributes))
    })
}

fn use_token(module: &mut Module, call: &mut Inst, token: Value) {
    if token_of(module, call).is_none() {
        call.operands.push(token);
        call.extras.get_or_insert_default().bundles.push((module.symbol(BUNDLE), 1));
    }
}
