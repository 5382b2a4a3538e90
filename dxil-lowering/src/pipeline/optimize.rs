//! The optimiser's passes by name, and the order in which a compile runs them.

use super::context::{Context, check_after};
use super::registry::Pass;
use crate::dxil::shader::Shader;
use crate::error::Result;
use crate::ir::Module;
use crate::options::Options;
use crate::transform::legalize;
use crate::transform::optimize::{self, *};

macro_rules! pass {
    ($constant:ident, $name:literal, $function:ident, $description:literal) => {
        pub(super) static $constant: Pass = Pass::new($name, $description, |context| {
            with_optimizer(context, |it| it.run(&[optimize::$function]))
        });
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
        with_optimizer(context, |it| it.split_arrays())
    });

pub(super) static OPTIMIZE: Pass =
    Pass::new("optimize", "Run the passes below as a compile does, on scalar code", |context| {
        with_optimizer(context, |it| it.optimize())
    });

fn with_optimizer<T>(
    Context { module, shader, options, .. }: &mut Context,
    job: impl FnOnce(&mut Optimizer) -> Result<T>,
) -> Result<()> {
    let read = (shader.is_none() && module.is_dxil()).then(|| Shader::read(module).ok()).flatten();
    let shader = shader.as_ref().or(read.as_ref());
    let facts = Facts::new(module, shader, options);
    job(&mut Optimizer { module, shader, options, facts }).map(drop)
}

struct Optimizer<'a> {
    module: &'a mut Module,
    shader: Option<&'a Shader>,
    options: &'a Options,
    facts: Facts<'a>,
}

impl Optimizer<'_> {
    fn optimize(&mut self) -> Result<()> {
        self.tidy()?;
        if self.split_arrays()? {
            self.tidy()?;
        }
        if self.module.bodies().any(|(_, body)| body.blocks.order.len() > 1) {
            self.improve(&[thread_jumps, narrow_flags, make_selects, copy_tails])?;
        }
        if self.module.has_cycle() {
            self.optimize_loops()?;
        }
        if self.run(&[remove_dead_stores, merge_accesses])? {
            self.run(&[remove_dead])?;
        }
        self.run(&[sink, merge_joins, fuse]).map(drop)
    }

    fn optimize_loops(&mut self) -> Result<()> {
        self.improve(&[remove_dead_loops])?;
        // The copies of a loop then share what its trips do.
        self.run(&[hoist])?;
        if self.improve(&[unroll_small])? && self.split_arrays()? | self.run(&[make_selects])? {
            self.tidy()?;
        }
        // A body that always runs may give up its loads.
        if self.improve(&[rotate])? {
            self.run(&[hoist])?;
        }
        Ok(())
    }

    fn tidy(&mut self) -> Result<()> {
        self.run(&[number_values, remove_dead])?;
        self.facts.forget_varying_handles();
        Ok(())
    }

    /// Runs `passes`, and tidies if they have changed anything. Says whether they have.
    fn improve(&mut self, passes: &[optimize::Pass]) -> Result<bool> {
        let changed = self.run(passes)?;
        if changed {
            self.tidy()?;
        }
        Ok(changed)
    }

    /// Says whether they have changed anything.
    fn run(&mut self, passes: &[optimize::Pass]) -> Result<bool> {
        let mut changed = false;
        for pass in passes {
            self.module.edit_bodies(|module, function, body| {
                self.facts.enter(function);
                let size = body.insts.len();
                changed |= pass(module, body, &self.facts)?;
                if body.insts.len() > size {
                    self.facts.forget_handles();
                }
                Ok(())
            })?;
            check_after("a pass of the optimiser", self.module)?;
        }
        Ok(changed)
    }

    fn split_arrays(&mut self) -> Result<bool> {
        // By now a library's resources look like variables.
        let is_library = self.shader.is_some_and(Shader::is_library);
        if is_library || self.module.is_dxil() || !has_fixed_array(self.module) {
            return Ok(false);
        }
        legalize::trace_pointers(self.module)?;
        self.facts = Facts::new(self.module, self.shader, self.options);
        check_after(SROA.name, self.module).map(|()| true)
    }
}
