//! The optimiser's passes by name, and the order in which a compile runs them.

use super::Context;
use super::registry::{DCE, Pass};
use crate::dxil::shader::Shader;
use crate::error::Result;
use crate::transform::optimize::{self, Facts};

macro_rules! pass {
    ($constant:ident, $name:literal, $function:ident, $description:literal) => {
        pub(super) static $constant: Pass =
            Pass::new($name, $description, |context| context.optimize_each(optimize::$function));
    };
}

pass!(
    GVN,
    "gvn",
    number_values,
    "Simplify, combine instructions by algebra and ranges, and reuse loads and handles"
);
pass!(
    THREAD_JUMPS,
    "jump-threading",
    thread_jumps,
    "Let an edge skip a test whose outcome is known on it"
);
pass!(
    NARROW_FLAGS,
    "narrow-flags",
    narrow_flags,
    "Make conditions of the integers that only carry one"
);
pass!(IF_CONVERT, "if-convert", make_selects, "Turn small branches into selects");
pass!(
    COPY_TAILS,
    "copy-tails",
    copy_tails,
    "Give each arm its own copy of a short tail that some share"
);
pass!(MERGE_JOINS, "merge-joins", merge_joins, "Let nested branches meet in one block");
pass!(
    DEAD_LOOPS,
    "loop-deletion",
    remove_dead_loops,
    "Remove the loops that have no effect and no used result"
);
pass!(LICM, "licm", hoist, "Hoist out of a loop what is the same in every trip");
pass!(
    UNROLL_SMALL,
    "unroll-small",
    unroll_small,
    "Unroll the loops without hints that gain most by it"
);
pass!(ROTATE, "loop-rotate", rotate, "Move the test of a loop from its top to its bottom");
pass!(DSE, "dse", remove_dead_stores, "Remove the stores that nothing reads");
pass!(
    MERGE_ACCESSES,
    "merge-accesses",
    merge_accesses,
    "Make one op of neighbouring accesses to a buffer"
);
pass!(SINK, "sink", sink, "Move a computation into the branch that alone needs it");
pass!(FUSE, "fuse-mad", fuse, "Make one op of a product and a sum");

pub(super) static SROA: Pass =
    Pass::new("sroa", "Split the arrays that have only constant indices into values", |context| {
        // By now a library's resources look like variables.
        let is_library = context.shader.as_ref().is_some_and(|shader| shader.is_library());
        if is_library || context.module.is_dxil() || !optimize::has_fixed_array(&context.module) {
            return Ok(());
        }
        context.has_changed = true;
        context.trace_pointers()
    });

pub(super) static OPTIMIZE: Pass =
    Pass::new("optimize", "Run the passes below as a compile does, on scalar code", optimize);

fn optimize(context: &mut Context) -> Result<()> {
    context.run(&[&GVN, &DCE])?;
    context.improve(&[&SROA])?;
    if context.module.bodies().any(|(_, body)| body.blocks.order.len() > 1) {
        context.improve(&[&THREAD_JUMPS, &NARROW_FLAGS, &IF_CONVERT, &COPY_TAILS])?;
    }
    if context.has_loops() {
        context.improve(&[&DEAD_LOOPS])?;
        // The copies of a loop then share what its trips do.
        context.run(&[&LICM])?;
        if context.improve(&[&UNROLL_SMALL])? {
            context.has_peeled = true;
            context.improve(&[&SROA, &IF_CONVERT])?;
        }
        // A body that always runs may give up its loads.
        if context.improve(&[&ROTATE])? {
            context.has_peeled = true;
            context.run(&[&LICM])?;
        }
    }
    if context.changes(&[&DSE, &MERGE_ACCESSES])? {
        context.run(&[&DCE])?;
    }
    context.run(&[&SINK, &MERGE_JOINS, &FUSE])
}

impl Context {
    fn has_loops(&self) -> bool {
        self.module.bodies().any(|(_, body)| optimize::has_cycle(body))
    }

    fn changes(&mut self, passes: &[&Pass]) -> Result<bool> {
        self.has_changed = false;
        self.run(passes)?;
        Ok(self.has_changed)
    }

    /// Runs `passes`, and tidies if they have changed anything. Says whether they have.
    fn improve(&mut self, passes: &[&Pass]) -> Result<bool> {
        let changed = self.changes(passes)?;
        if changed {
            self.run(&[&GVN, &DCE])?;
        }
        Ok(changed)
    }

    fn optimize_each(&mut self, pass: optimize::Pass) -> Result<()> {
        let Self { module, shader, options, has_changed, .. } = self;
        let read =
            (shader.is_none() && module.is_dxil()).then(|| Shader::read(module).ok()).flatten();
        let shader = shader.as_ref().or(read.as_ref());
        module.edit_bodies(|module, function, body| {
            *has_changed |= pass(module, body, &Facts::new(module, function, shader, options))?;
            Ok(())
        })
    }
}
