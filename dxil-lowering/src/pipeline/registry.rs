//! The passes that can be run by name. Parsing, errors, `--list-passes` and the manual read this list.

use super::lower::lower_all;
use crate::error::{Diagnostic, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::transform::lower::{Mode, is_lane_wise, lower_with};
use crate::transform::{self, Unrolling};

pub(super) struct Pass {
    pub name: &'static str,
    pub description: &'static str,
    pub settings: &'static [Setting],
    pub run: fn(Job) -> Result<()>,
}

impl Pass {
    pub fn unrolls(&self) -> bool {
        self.settings.contains(&STRUCTURIZE)
    }
}

/// An option of a pass.
#[derive(Debug, PartialEq)]
pub(super) struct Setting {
    pub name: &'static str,
    pub description: &'static str,
    /// It also gives the type.
    pub default: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Flag(bool),
    Number(usize),
}

/// One run of one pass.
pub(super) struct Job<'a> {
    pub module: &'a mut Module,
    pub options: &'a Options,
    pub chosen: &'a [(&'static Setting, Choice)],
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl Job<'_> {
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

pub(super) static PASSES: &[Pass] = &[
    Pass {
        name: "scalarizer",
        description: "Split vector and aggregate instructions, and lane-wise intrinsics, into scalars",
        settings: &[],
        run: |Job { module, options, .. }| {
            transform::scalarize_with_calls(module, |module, f| is_lane_wise(module, f, options))
        },
    },
    Pass {
        name: "dxil-intrinsic-expansion",
        description: "Replace the intrinsics that are no single op with their formulas",
        settings: &[],
        run: |job| {
            transform::obey_tokens(job.module, job.options)?;
            lower(lower_with, Mode::Expansions, job)
        },
    },
    Pass {
        name: "dxil-op-lower",
        description: "Replace intrinsics with dx.op calls",
        settings: &[],
        run: |job| lower(lower_all, Mode::Ops, job),
    },
    Pass {
        name: "inline",
        description: "Inline every defined function that is not marked noinline",
        settings: &[],
        run: |job| transform::inline(job.module, |m, f| !m.has_attribute(f, "noinline")),
    },
    Pass {
        name: "mem2reg",
        description: "Turn allocas that are only loaded and stored whole into SSA values",
        settings: &[],
        run: |job| transform::promote(job.module).map(drop),
    },
    Pass {
        name: "simplify",
        description: "Fold constants and branches, merge blocks, and reuse equal pure results",
        settings: &[],
        run: |job| {
            transform::simplify(job.module, job.options);
            Ok(())
        },
    },
    Pass {
        name: "dce",
        description: "Remove unused instructions and unreachable blocks",
        settings: &[],
        run: |job| {
            transform::remove_dead_instructions(job.module, job.options);
            Ok(())
        },
    },
    Pass {
        name: "globaldce",
        description: "Remove unused declarations, and unused internal functions and globals",
        settings: &[],
        run: |job| {
            transform::remove_dead_globals(job.module);
            Ok(())
        },
    },
    Pass {
        name: "add-convergence-tokens",
        description: "Tie wave ops to the loops in whose braces they stood, where no token does",
        settings: &[],
        run: |job| transform::add_tokens(job.module, job.options, None),
    },
    Pass {
        name: "obey-convergence-tokens",
        description: "Move wave ops into the loops whose tokens they use, and remove the tokens",
        settings: &[],
        run: |job| transform::obey_tokens(job.module, job.options).map(drop),
    },
    Pass {
        name: "hide-exit-flags",
        description: "Keep other optimisers from moving wave ops out of their loops",
        settings: &[],
        run: |job| transform::hide_exit_flags(job.module, job.options, |_| true),
    },
    Pass {
        name: "dxil-loop-unroll",
        description: "Unroll loops as their hints ask",
        settings: &[STRUCTURIZE, MOST_TRIPS, ONLY_WARN],
        run: |job| unroll(0, job),
    },
    Pass {
        name: "loop-unroll",
        description: "Unroll loops as their hints ask, and small ones that have none",
        settings: &[STRUCTURIZE, MOST_TRIPS, ONLY_WARN, THRESHOLD],
        run: |job| unroll(job.number(&THRESHOLD), job),
    },
    Pass {
        name: "verify",
        description: "Check that the module is well-formed IR",
        settings: &[],
        run: |job| crate::validate::structure(job.module),
    },
    Pass {
        name: "hlsl-passes-resume",
        description: "Nothing: dxopt needs it to load metadata, which every pass here reads itself",
        settings: &[],
        run: |_| Ok(()),
    },
];

type Lowering = fn(&mut Module, &Options, Mode) -> Result<Vec<Diagnostic>>;

fn lower(lowering: Lowering, mode: Mode, job: Job) -> Result<()> {
    lowering(job.module, job.options, mode).map(|warnings| job.warnings.extend(warnings))
}

fn unroll(threshold: usize, job: Job) -> Result<()> {
    let settings = Unrolling {
        structurize_exits: job.flag(&STRUCTURIZE),
        threshold,
        most_trips: job.number(&MOST_TRIPS),
        only_warn: job.flag(&ONLY_WARN),
    };
    transform::obey_tokens(job.module, job.options)?;
    transform::unroll(job.module, job.options, settings)
        .map(|warnings| job.warnings.extend(warnings))
}
