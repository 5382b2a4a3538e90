//! Runs the steps that trace pointers, each only in the functions that have work for it.

use super::address::{access, is_step};
use super::variables::{Which, split_variables};
use super::{bindings, copies, merges, references, slots};
use crate::error::Result;
use crate::ir::{
    Body, CastOp, FunctionId, Inst, Intrinsic, Kind, Layout, Module, Value, is_reference,
};
use crate::limits;
use crate::transform::blocks::prune;
use crate::transform::promote::promote_all;
use crate::transform::scalarize::scalarize;

bitflags::bitflags! {
    /// What a function has.
    #[derive(Clone, Copy, Default)]
    struct Features: u8 {
        const ALLOCAS = 1;
        /// It may access a global variable of its own thread. No other can become plain values.
        const GLOBALS = 1 << 1;
        /// A pointer or handle is taken out of a vector, a struct or an array.
        const PACKED_REFERENCES = 1 << 2;
        const REFERENCES_IN_MEMORY = 1 << 3;
        /// Phis or selects of pointers or handles.
        const MERGES = 1 << 4;
        const MERGED_BINDINGS = 1 << 5;
        const COPIES = 1 << 6;
    }
}

/// It says whether it changed anything.
type Step = fn(&mut Module, FunctionId, &mut Body, &Layout) -> Result<bool>;

/// Each step, after the features that it needs all of.
const STEPS: [(Features, Step); 4] = [
    (Features::MERGED_BINDINGS, |module, _, body, _| bindings::separate_bindings(module, body)),
    (Features::ALLOCAS.union(Features::MERGES), |module, _, body, _| {
        slots::hoist_slots(module, body)
    }),
    (Features::MERGES, |module, _, body, layout| merges::remove_merges(module, body, layout)),
    (Features::COPIES, copies::split_copies),
];

/// Turns every variable that can be into plain values, and makes every other pointer and handle lead
/// straight to its root. Each step can uncover work for the others, one level of indirection a round.
pub(crate) fn trace_pointers(module: &mut Module) -> Result<()> {
    let layout = module.layout();
    module.edit_bodies(|_, _, body| {
        prune(body);
        Ok(())
    })?;

    for _ in 0..limits::NESTING {
        let mut changed = false;
        let mut all = Features::empty();
        module.edit_bodies(|module, function, body| {
            let mut features = Features::of(module, body);
            // This leaves no work for itself, and all else comes after it, so it needs no further round.
            if features.contains(Features::ALLOCAS) && promote_all(module, body)? {
                features = Features::of(module, body);
            }
            for (needed, step) in STEPS {
                if features.contains(needed) && step(module, function, body, &layout)? {
                    changed = true;
                    features = Features::of(module, body);
                }
            }
            all |= features;
            Ok(())
        })?;

        if all.contains(Features::PACKED_REFERENCES) {
            let before = packed_references(module);
            scalarize(module)?;
            changed |= packed_references(module) < before;
        }
        if all.intersects(Features::ALLOCAS | Features::GLOBALS) {
            changed |= split_variables(module, &layout, Which::Promotable)?;
        }
        if !changed && all.contains(Features::REFERENCES_IN_MEMORY) {
            changed = references::separate_references(module, &layout)?;
        }
        if !changed {
            break;
        }
    }
    Ok(())
}

fn packed_references(module: &Module) -> usize {
    let insts = module.bodies().flat_map(|(_, body)| body.iter());
    insts.filter(|(_, inst)| unpacks_reference(module, inst)).count()
}

fn unpacks_reference(module: &Module, inst: &Inst) -> bool {
    matches!(inst.kind, Kind::ExtractElement | Kind::ExtractValue) && is_reference(module, inst.ty)
}

impl Features {
    fn of(module: &Module, body: &Body) -> Self {
        let is_global = |pointer: Value| {
            let space = || module.types.space(module.type_of(body, pointer));
            pointer.as_const().is_some() && space() == Some(0)
        };
        let mut features = Self::empty();
        let mut note = |feature: Self, holds: bool| {
            if holds {
                features |= feature;
            }
        };
        for (id, inst) in body.iter() {
            match inst.kind {
                Kind::Alloca { .. } => note(Self::ALLOCAS, true),
                Kind::Phi | Kind::Select => note(Self::MERGES, is_reference(module, inst.ty)),
                Kind::ExtractElement | Kind::ExtractValue => {
                    note(Self::PACKED_REFERENCES, unpacks_reference(module, inst));
                }
                Kind::Cast(CastOp::PtrToInt) => note(Self::COPIES, true),
                Kind::ICmp(_) => {
                    note(
                        Self::COPIES,
                        is_reference(module, module.type_of(body, inst.operands[0])),
                    );
                }
                Kind::Call { callee, .. } => {
                    let Some(intrinsic) = Intrinsic::of(module, callee) else { continue };
                    note(Self::COPIES, intrinsic.moves_block());
                    note(Self::MERGED_BINDINGS, intrinsic.binds() && bindings::is_merged(inst));
                }
                kind if is_step(kind) => {
                    note(Self::GLOBALS, is_global(inst.operands[0]));
                    note(Self::COPIES, copies::may_lengthen_sum(body, inst));
                }
                _ => {
                    let Some((pointer, ty)) = access(module, body, id) else { continue };
                    note(Self::GLOBALS, is_global(pointer));
                    note(Self::REFERENCES_IN_MEMORY, is_reference(module, ty));
                    note(Self::COPIES, copies::may_split(module, pointer, ty));
                }
            }
        }
        features
    }
}
