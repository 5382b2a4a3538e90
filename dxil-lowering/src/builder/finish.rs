//! From a builder's code to a container.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::changes::{Edits, splice};
use super::labels::Label;
use super::state::State;
use super::{Builder, Unroll};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::formats::container::Container;
use crate::ir::{
    BlockId, Body, Cfg, Dominators, FunctionId, Inst, InstId, Kind, Module, TypeId, set_hints,
};
use crate::pipeline::{Compiled, Context, Original};
use crate::{transform, validate};

impl Builder {
    /// Gives the container of [`compile`](Self::compile), without its warnings.
    ///
    /// # Errors
    /// As for [`compile`](Self::compile).
    pub fn finish(self) -> Result<Container> {
        self.compile().map(Compiled::into_container)
    }

    /// Gives the validated, signed container, and the warnings. Signatures, metadata, flags and parts
    /// are all derived.
    ///
    /// An edited shader keeps the parts that cannot be derived, and its reflection follows the
    /// change. A change drops its debug information, with a warning.
    ///
    /// # Errors
    /// A call failed, a block has no end, a value is used where it may not have been computed, or
    /// the shader is not valid. Where a call of the builder is to blame, the error has its place.
    pub fn compile(self) -> Result<Compiled> {
        self.check()?;
        let mut state = self.0.into_inner();
        state.move_to(None);
        if state.options.debug_info {
            state.add_debug_info();
        }
        let positions = std::mem::take(&mut state.positions);
        let mut warnings = std::mem::take(&mut state.warnings);
        state.module.source = Some(positions.stand_in());
        let result = match state.edits.take() {
            Some(edits) => state.reassemble(edits),
            None => state.compile(),
        };

        let compiled = result.map_err(|error| positions.blame(error))?;
        warnings.extend(positions.blame(Error::of(compiled.warnings().to_vec())).into_warnings());
        Ok(Compiled::new(compiled.into_container(), warnings))
    }
}

impl State {
    fn compile(mut self) -> Result<Compiled> {
        self.complete_entries()?;
        self.close_functions()?;
        self.check_outputs_written()?;
        self.check_records_completed()?;
        if self.has_native_16_bits() {
            self.module.prefer_native_16_bits();
        }
        let has_patches = self.shader.entries.iter().any(|entry| entry.stage == Stage::Hull);
        let has_marks = !(self.markers.is_empty() && self.extents.is_empty());
        let mut context = Context::of_shader(self.module, self.shader, &self.options)?;
        let records = self.entries.has_records.then_some(&self.entries.aliases[..]);
        if records.is_some() || has_marks || has_patches {
            context.resolve(&mut self.markers, records)?;
        }
        context.compile()
    }

    fn reassemble(
        mut self,
        Edits { original, changes, binds, sets_properties, .. }: Edits,
    ) -> Result<Compiled> {
        let has_changes = !changes.is_empty();
        let is_changed = has_changes || binds || sets_properties;
        let has_new_code = has_changes || !self.callees.items.is_empty();
        if has_new_code {
            for (function, changes) in changes {
                splice(self.body_of(function), changes);
            }
            self.close_functions()?;
        }
        if has_changes {
            self.shader.dependencies.clear();
        }

        let mut context = Context::of_shader(self.module, self.shader, &self.options)?;
        if has_new_code {
            context.compile_new_code()?;
        }
        context.finish(Some(Original { container: &original, is_changed }))
    }

    /// Completes and checks the functions that have new code.
    fn close_functions(&mut self) -> Result<()> {
        let mut labels: BTreeMap<FunctionId, Vec<Label>> = BTreeMap::new();
        self.labels
            .items
            .iter()
            .for_each(|&label| labels.entry(label.function).or_default().push(label));
        self.module.edit_bodies(|module, function, body| match labels.get(&function) {
            Some(labels) => close(module, body, labels),
            None => Ok(()),
        })?;
        validate::structure(&self.module)?;
        for &function in labels.keys() {
            hoist_variables(self.body_of(function));
        }
        transform::add_tokens(&mut self.module, &self.options, Some(&self.writing)).map(drop)
    }
}

fn close(module: &mut Module, body: &mut Body, labels: &[Label]) -> Result<()> {
    for block in body.blocks.order.clone() {
        let insts = &mut body.blocks.arena[block].insts;
        insts.sort_by_key(|&id| body.insts[id].kind != Kind::Phi);
    }
    let cfg = Cfg::new(body);
    let entry = body.entry();
    // Such as the block after an `if_else` whose arms both return.
    body.blocks.retain(|id, block| {
        id == entry || !block.insts.is_empty() || !cfg.predecessors[id].is_empty()
    });
    let mut is_kept = body.blocks.table(false);
    body.blocks.order.iter().for_each(|&block| is_kept[block] = true);
    let unfinished = labels
        .iter()
        .filter(|label| is_kept[label.block] && body.terminator(label.block).is_none());
    Error::gather(unfinished.map(|label| {
        Err(module.error(label.span, "the block that was made here has no end").help(
            "end it with `jump`, `branch`, `switch` or `ret`; an entry point ends with `ret(())`",
        ))
    }))?;
    for block in body.blocks.order.clone() {
        list_each_edge(body, &cfg, block);
    }
    if labels.iter().any(|label| is_kept[label.block]) {
        let unreachable = body.blocks.order.iter().filter(|&&block| !cfg.is_reachable(block));
        body.blocks.order = cfg.reverse_post_order.iter().chain(unreachable).copied().collect();
    }
    let dominators = Dominators::new(&cfg);
    labels.iter().try_for_each(|label| attach_hint(module, body, &cfg, &dominators, label))
}

/// A user gives a phi one value for each block, and LLVM wants one for each edge.
fn list_each_edge(body: &mut Body, cfg: &Cfg, block: BlockId) {
    let mut edges: FxHashMap<BlockId, usize> = FxHashMap::default();
    cfg.predecessors[block].iter().for_each(|&source| *edges.entry(source).or_default() += 1);
    for phi in body.phis(block).to_vec() {
        if body.is_in_scope(phi) {
            let copies = |(value, from): (_, BlockId)| {
                std::iter::repeat_n([value, from.into()], edges.get(&from).copied().unwrap_or(1))
            };
            body[phi].operands = body[phi].incoming().flat_map(copies).flatten().collect();
        }
    }
}

fn attach_hint(
    module: &mut Module,
    body: &mut Body,
    cfg: &Cfg,
    dominators: &Dominators,
    label: &Label,
) -> Result<()> {
    let header = label.block;
    let (unroll, span) = label.unroll;
    let (name, count) = match unroll {
        Unroll::Auto => return Ok(()),
        Unroll::Full => ("full", None),
        Unroll::IfPossible => ("enable", None),
        Unroll::Count(count) => ("count", Some(module.int_node(TypeId::I32, count))),
        Unroll::Disable => ("disable", None),
    };
    let name = module.metadata.string(&format!("llvm.loop.unroll.{name}"));
    let hint = module.metadata.tuple([name].into_iter().chain(count));
    // The list of hints is the loop's identity, so all its back edges share one.
    let mut hinted = Inst::new(Kind::Br, TypeId::VOID, &[]);
    set_hints(module, &mut hinted, vec![hint]);
    let closes = |source, target| cfg.is_reachable(source) && dominators.dominates(target, source);
    for &latch in cfg.predecessors[header].iter().filter(|&&source| closes(source, header)) {
        // A hint on a branch that closes two loops is about the inner one.
        let is_inner =
            |other| other != header && closes(latch, other) && dominators.dominates(header, other);
        if body.successors(latch).any(is_inner) {
            return Err(module
                .error(span, "one branch closes both this loop and one within it")
                .help("give the outer loop's back edge a block of its own"));
        }
        if let Some(branch) = body.terminator(latch) {
            body[branch].extras.clone_from(&hinted.extras);
        }
    }
    Ok(())
}

/// Moves each `alloca` to the start of the function, where DXIL wants it.
fn hoist_variables(body: &mut Body) {
    let entry = body.entry();
    let is_new_variable = |&(id, inst): &(InstId, &Inst)| {
        matches!(inst.kind, Kind::Alloca { .. }) && body.is_in_scope(id)
    };
    let variables: Vec<InstId> = body.iter().filter(is_new_variable).map(|(id, _)| id).collect();
    let moved: FxHashSet<InstId> = variables.iter().copied().collect();
    body.retain(|id, _| !moved.contains(&id));
    body.blocks[entry].insts.splice(..0, variables);
}
