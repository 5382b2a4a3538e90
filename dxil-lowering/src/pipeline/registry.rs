//! The passes that can be run by name. Parsing, errors, `--list-passes` and the manual read this list.

use super::lower::lower_all;
use super::{Context, optimize, steps};
use crate::error::{Diagnostic, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::transform::lower::{Mode, is_lane_wise, lower_with};
use crate::transform::{self, Unrolling};

pub(crate) struct Pass {
    pub name: &'static str,
    pub description: &'static str,
    pub settings: &'static [Setting],
    /// Whether pointers that were traced stay so, or the pass itself says when they do not.
    pub keeps_tracing: bool,
    pub run: fn(&mut Context) -> Result<()>,
}

impl Pass {
    pub const fn new(
        name: &'static str,
        description: &'static str,
        run: fn(&mut Context) -> Result<()>,
    ) -> Self {
        Self { name, description, settings: &[], keeps_tracing: false, run }
    }

    pub const fn keeping_tracing(self) -> Self {
        Self { keeps_tracing: true, ..self }
    }

    pub fn unrolls(&self) -> bool {
        self.settings.contains(&STRUCTURIZE)
    }
}

/// An option of a pass.
#[derive(Debug, PartialEq)]
pub(crate) struct Setting {
    pub name: &'static str,
    pub description: &'static str,
    /// It also gives the type.
    pub default: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Flag(bool),
    Number(usize),
}

impl Context {
    fn number(&self, setting: &Setting) -> usize {
        let last = self.chosen.iter().rfind(|(chosen, _)| *chosen == setting);
        match last.map_or(setting.default, |&(_, choice)| choice) {
            Choice::Flag(flag) => flag.into(),
            Choice::Number(number) => number,
        }
    }

    fn flag(&self, setting: &Setting) -> bool {
        self.number(setting) != 0
    }
}

const STRUCTURIZE: Setting = Setting {
    name: "StructurizeLoopExits",
    description: "First make every exiting block dominate the latch",
    default: Choice::Flag(false),
};

const MOST_TRIPS: Setting = Setting {
    name: "MaxIterationAttempt",
    description: "The most trips that a loop is followed for",
    default: Choice::Number(Unrolling::BY_HINTS.most_trips),
};

const ONLY_WARN: Setting = Setting {
    name: "OnlyWarnOnFail",
    description: "Only warn of a loop that must be fully unrolled and cannot be",
    default: Choice::Flag(false),
};

const THRESHOLD: Setting = Setting {
    name: "Threshold",
    description: "The most instructions that a loop without hints is unrolled to",
    default: Choice::Number(150),
};

pub(super) static MEM2REG: Pass = Pass::new(
    "mem2reg",
    "Turn allocas that are only loaded and stored whole into SSA values",
    |context| transform::promote(&mut context.module).map(drop),
);

pub(super) static SIMPLIFY: Pass = Pass::new(
    "simplify",
    "Fold constants and branches, merge blocks, and reuse equal pure results",
    |context| {
        transform::simplify(&mut context.module, &context.options);
        Ok(())
    },
);

pub(super) static DCE: Pass =
    Pass::new("dce", "Remove unused instructions and unreachable blocks", |context| {
        transform::remove_dead_instructions(&mut context.module, &context.options);
        Ok(())
    })
    .keeping_tracing();

pub(super) static GLOBAL_DCE: Pass = Pass::new(
    "globaldce",
    "Remove unused declarations, and unused internal functions and globals",
    |context| {
        transform::remove_dead_globals(&mut context.module);
        Ok(())
    },
);

pub(super) static ADD_TOKENS: Pass = Pass::new(
    "add-convergence-tokens",
    "Tie wave ops to the loops in whose braces they stood, where no token does",
    |context| {
        let warnings = transform::add_tokens(&mut context.module, &context.options, None)?;
        context.warn(warnings);
        Ok(())
    },
);

pub(super) static STRUCTURIZE_FLOW: Pass = Pass::new(
    "structurize",
    "Make control flow reducible and nested, with flags for the jumps that are not",
    |context| transform::structurize(&mut context.module, &context.options),
);

pub(super) static VERIFY_NESTING: Pass =
    Pass::new("verify-nesting", "Check that control flow nests", |context| {
        crate::validate::nesting(&context.module)
    });

pub(super) static HIDE_EXIT_FLAGS: Pass = Pass::new(
    "hide-exit-flags",
    "Keep other optimisers from moving wave ops out of their loops",
    |context| transform::hide_exit_flags(&mut context.module, &context.options),
);

pub(super) static NUMBER_ARMS: Pass = Pass::new(
    "number-arms",
    "Give each arm of a switch one value, so that no driver splits the lanes of a wave op in it",
    |context| transform::number_arms(&mut context.module, &context.options),
);

pub(super) static PASSES: &[&Pass] = &[
    &Pass::new(
        "scalarizer",
        "Split vector and aggregate instructions, and lane-wise intrinsics, into scalars",
        |Context { module, options, .. }| {
            transform::scalarize_with_calls(module, |module, f| is_lane_wise(module, f, options))
        },
    ),
    &Pass::new(
        "dxil-intrinsic-expansion",
        "Replace the intrinsics that are no single op with their formulas",
        |context| {
            transform::obey_tokens(&mut context.module, &context.options)?;
            lower(lower_with, Mode::Expansions, context)
        },
    ),
    &Pass::new("dxil-op-lower", "Replace intrinsics with dx.op calls", |context| {
        lower(lower_all, Mode::Ops, context)
    }),
    &Pass::new("inline", "Inline every defined function that is not marked noinline", |context| {
        transform::inline(&mut context.module, |module, f| !module.has_attribute(f, "noinline"))
    }),
    &MEM2REG,
    &SIMPLIFY,
    &DCE,
    &GLOBAL_DCE,
    &ADD_TOKENS,
    &Pass::new(
        "obey-convergence-tokens",
        "Move wave ops into the loops whose tokens they use, and remove the tokens",
        |context| transform::obey_tokens(&mut context.module, &context.options).map(drop),
    ),
    &STRUCTURIZE_FLOW,
    &HIDE_EXIT_FLAGS,
    &NUMBER_ARMS,
    &Pass {
        settings: &[STRUCTURIZE, MOST_TRIPS, ONLY_WARN],
        ..Pass::new("dxil-loop-unroll", "Unroll loops as their hints ask", |context| {
            unroll(0, context)
        })
    },
    &Pass {
        settings: &[STRUCTURIZE, MOST_TRIPS, ONLY_WARN, THRESHOLD],
        ..Pass::new(
            "loop-unroll",
            "Unroll loops as their hints ask, and small ones that have none",
            |context| unroll(context.number(&THRESHOLD), context),
        )
    },
    &steps::MAKE_KERNEL,
    &steps::NORMALIZE_INPUT,
    &steps::INLINE_ALL,
    &steps::LOWER_POINTER_CALLS,
    &steps::LINK_PARAMETERS,
    &steps::NUMBER_POINTERS,
    &steps::TRACE_POINTERS,
    &steps::KEEP_LANES,
    &steps::UNROLL_BY_HINTS,
    &steps::LOWER_MEMORY,
    &steps::LOWER_INTRINSICS,
    &steps::LEGALIZE_INTEGERS,
    &optimize::OPTIMIZE,
    &optimize::GVN,
    &optimize::THREAD_JUMPS,
    &optimize::NARROW_FLAGS,
    &optimize::IF_CONVERT,
    &optimize::COPY_TAILS,
    &optimize::DEAD_LOOPS,
    &optimize::LICM,
    &optimize::UNROLL_SMALL,
    &optimize::SROA,
    &optimize::ROTATE,
    &optimize::DSE,
    &optimize::MERGE_ACCESSES,
    &optimize::SINK,
    &optimize::MERGE_JOINS,
    &optimize::FUSE,
    &steps::END_SHADERS,
    &steps::DROP_UNUSED_RESOURCES,
    &steps::CHANGE_DIALECT,
    &Pass::new("verify", "Check that the module is well-formed IR", |context| {
        crate::validate::structure(&context.module)
    }),
    &VERIFY_NESTING,
    &Pass::new(
        "hlsl-passes-resume",
        "Nothing: dxopt needs it to load metadata, which every pass here reads itself",
        |_| Ok(()),
    ),
];

type Lowering = fn(&mut Module, &Options, Mode) -> Result<Vec<Diagnostic>>;

fn lower(lowering: Lowering, mode: Mode, context: &mut Context) -> Result<()> {
    lowering(&mut context.module, &context.options, mode).map(|warnings| context.warn(warnings))
}

fn unroll(threshold: usize, context: &mut Context) -> Result<()> {
    let settings = Unrolling {
        structurize_exits: context.flag(&STRUCTURIZE),
        threshold,
        most_trips: context.number(&MOST_TRIPS),
        only_warn: context.flag(&ONLY_WARN),
    };
    transform::obey_tokens(&mut context.module, &context.options)?;
    transform::unroll(&mut context.module, &context.options, settings)
        .map(|warnings| context.warn(warnings))
}
