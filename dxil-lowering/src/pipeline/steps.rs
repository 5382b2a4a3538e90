//! The passes that make a shader of LLVM IR. Each sees to what it needs of those before it, or refuses
//! what it cannot take, so that `dxil opt` can run it alone.

use super::Context;
use super::registry::{DCE, GLOBAL_DCE, Pass};
use crate::dxil::shader::Shader;
use crate::error::{Error, Result};
use crate::ir::{self, FunctionId, Kind, Module};
use crate::limits;
use crate::transform::legalize::{self, Bindings};
use crate::transform::lower::{self, Calls, Mode};
use crate::transform::{self, Unroller, Unrolling, debug_info, kernel};

pub(super) static MAKE_KERNEL: Pass = Pass::new(
    "make-kernel",
    "End the thread where a CPU's code would abort, and bind a kernel's parameters",
    |context| kernel::make_kernel(&mut context.module, &context.options),
);

pub(super) static NORMALIZE_INPUT: Pass = Pass::new(
    "normalize-input",
    "Expand constant expressions, and say plainly what Clang's HLSL implies",
    |context| legalize::normalize_input(&mut context.module),
);

pub(super) static INLINE_ALL: Pass = Pass::new(
    "inline-all",
    "Leave no function but entry points and exports, and no call of one",
    inline_all,
);

pub(super) static LINK_PARAMETERS: Pass = Pass::new(
    "link-parameters",
    "Pass the parameters of exports and imports as DXIL can",
    |context| {
        let table = context.options.table;
        legalize::copy_parameters(context.with_shader()?.0, table)
    },
);

pub(super) static LOWER_POINTER_CALLS: Pass = Pass::new(
    "lower-pointer-calls",
    "Apply the rules that read or write through pointers",
    lower_pointer_calls,
);

pub(super) static NUMBER_POINTERS: Pass = Pass::new(
    "number-pointers",
    "Give numbers to the pointers that a kernel computes with or keeps in memory",
    number_pointers,
);

pub(super) static TRACE_POINTERS: Pass = Pass::new(
    "trace-pointers",
    "Turn variables into values, and lead each other pointer straight to its root",
    Context::trace_pointers,
);

pub(super) static KEEP_LANES: Pass = Pass::new(
    "keep-lanes",
    "Obey convergence tokens, and mark the handles that outlive their trip",
    keep_lanes,
)
.keeping_tracing();

pub(super) static UNROLL_BY_HINTS: Pass = Pass::new(
    "unroll-by-hints",
    "Unroll loops as their hints ask, and work out bounds from variables and formulas",
    unroll_by_hints,
)
.keeping_tracing();

pub(super) static LOWER_MEMORY: Pass = Pass::new(
    "lower-memory",
    "Replace atomics, variables and resources with what DXIL has",
    lower_memory,
)
.keeping_tracing();

pub(super) static LOWER_INTRINSICS: Pass = Pass::new(
    "lower-intrinsics",
    "Apply all of the table's rules, and split vectors and aggregates into scalars",
    |context| {
        // Only a signature that is missing gets a warning, and a shader without one is refused.
        lower::lower_with(&mut context.module, &context.options, Mode::Build).map(drop)
    },
);

pub(super) static LEGALIZE_INTEGERS: Pass = Pass::new(
    "legalize-integers",
    "Cut wide integers into words, and widen the other odd ones",
    legalize_integers,
);

pub(super) static END_SHADERS: Pass = Pass::new(
    "end-shaders",
    "Remove what follows an op that never returns, and refuse the imports of a shader",
    end_shaders,
);

pub(super) static DROP_UNUSED_RESOURCES: Pass = Pass::new(
    "drop-unused-resources",
    "Remove the resources of which no handle is left",
    |context| {
        let table = context.options.table;
        let (module, shader) = context.with_shader()?;
        legalize::remove_unused_resources(module, shader, table);
        Ok(())
    },
);

pub(super) static CHANGE_DIALECT: Pass = Pass::new(
    "change-dialect",
    "Make DXIL of scalar code whose memory and intrinsics are lowered",
    change_dialect,
);

fn inline_all(context: &mut Context) -> Result<()> {
    let wants_debug_info = context.options.debug_info;
    let (module, shader) = context.with_shader()?;
    let mut warnings = Vec::new();
    if !module.is_dxil() {
        if !wants_debug_info {
            ir::debug_info::strip(module);
        } else if module.metadata.list("llvm.dbg.cu").is_empty() {
            let warning =
                Error::new("the module has no debug information, so the container has none");
            warnings = warning.help("give Clang `-Zi` as well").into_warnings();
        }
        legalize::internalize(module, shader);
    }
    transform::remove_dead_globals(module);

    let is_new = |module: &Module, id: FunctionId| {
        module.functions[id].body.as_ref().is_some_and(|body| body.settled == 0)
    };
    let had_callees = module.bodies().nth(1).is_some();
    transform::inline(module, is_new)?;
    if !module.is_dxil() {
        legalize::remove_hints(module);
    }
    if had_callees {
        transform::remove_dead_globals(module);
    }
    context.warn(warnings);
    Ok(())
}

fn lower_pointer_calls(Context { module, options, .. }: &mut Context) -> Result<()> {
    if lower::has_calls(module, options, Calls::WithPointers) {
        // Unoptimised code keeps in variables even the constants that a rule may ask for.
        transform::promote(module)?;
        lower::lower_calls(module, options, Mode::Build, Calls::WithPointers)?;
    }
    Ok(())
}

fn number_pointers(context: &mut Context) -> Result<()> {
    if context.options.threads.is_none()
        || context.module.is_dxil()
        || context.module.is_from_hlsl()
    {
        return Ok(());
    }
    transform::promote(&mut context.module)?;
    kernel::unpack_pointers(&mut context.module)?;
    tidy(context);
    let warnings = kernel::check_statics(&mut context.module)?;
    context.warn(warnings);
    let has_made_pointers = kernel::number_pointers(&mut context.module)?;
    tidy(context);

    // Each variable that becomes values may tell where the pointers in it lead, and so free another.
    let loads = |module: &Module| {
        let insts = module.bodies().flat_map(|(_, body)| body.iter());
        insts.filter(|(_, inst)| matches!(inst.kind, Kind::Load { .. })).count()
    };
    for _ in (0..limits::SIMPLIFY_ROUNDS).filter(|_| has_made_pointers) {
        let before = loads(&context.module);
        legalize::trace_pointers(&mut context.module)?;
        tidy(context);
        if loads(&context.module) == before {
            break;
        }
    }
    kernel::refuse_stray_pointers(&context.module)
}

fn keep_lanes(context: &mut Context) -> Result<()> {
    for step in [transform::obey_tokens, transform::secure_loops] {
        if step(&mut context.module, &context.options)? {
            context.is_traced = false;
        }
    }
    context.trace_pointers()?;
    context.module.mark_handles_of_several_trips(&context.options)
}

fn unroll_by_hints(context: &mut Context) -> Result<()> {
    let mut unroller = Unroller::new(Unrolling::BY_HINTS);
    for attempt in 1..=limits::SIMPLIFY_ROUNDS {
        let changed = unroller.run(&mut context.module, &context.options)?;
        // Tidying would change the old code of an edit.
        if context.module.is_dxil() || !(changed || unroller.lacks_bounds()) {
            break;
        }
        if changed {
            tidy(context);
        }
        // Constant indices may let arrays become plain values now.
        context.is_traced = false;
        context.trace_pointers()?;
        if !unroller.lacks_bounds() || (attempt > 1 && !changed) {
            break;
        }

        // A bound may be among those values, in a lane of a vector, or behind an intrinsic.
        let Context { module, options, .. } = context;
        lower::lower_with(module, options, Mode::Expansions)?;
        transform::scalarize_with_calls(module, |module, f| {
            lower::is_lane_wise(module, f, options)
        })?;
        tidy(context);
        context.is_traced = false;
    }
    let warnings = unroller.finish(&context.module)?;
    context.warn(warnings);
    Ok(())
}

fn lower_memory(context: &mut Context) -> Result<()> {
    context.describe()?;
    context.trace_pointers()?;
    context.is_traced = false;
    legalize::prune_constructors(&mut context.module);
    transform::remove_dead_instructions(&mut context.module, &context.options);
    // What else has lost its users does no harm until the end.
    if context.shader.as_ref().is_some_and(Shader::is_library)
        || context.module.bodies().nth(1).is_some()
    {
        transform::remove_dead_globals(&mut context.module);
    }

    lower::lower_calls(&mut context.module, &context.options, Mode::Build, Calls::WithHandles)?;

    let table = context.options.table;
    let members = std::mem::take(&mut context.members);
    let chosen_space = context.options.auto_binding_space;
    let (module, shader) = context.with_shader()?;
    let coherence = legalize::lower_atomics(module)?;
    legalize::flatten_variables(module, shader)?;
    let implicit_space = chosen_space.or((!shader.is_library()).then_some(0));
    legalize::lower_resources(
        module,
        &members,
        Bindings { implicit_space, coherence, table },
        shader,
    )
}

fn legalize_integers(context: &mut Context) -> Result<()> {
    if legalize::split_into_words(&mut context.module, &context.options)? {
        tidy(context);
    }
    if legalize::widen_integers(&mut context.module)? {
        tidy(context);
    }
    Ok(())
}

fn end_shaders(context: &mut Context) -> Result<()> {
    let table = context.options.table;
    let (module, shader) = context.with_shader()?;
    if !shader.is_library() {
        lower::refuse_imports(module, table)?;
    }
    if legalize::end_after_last_ops(module, shader, table) {
        context.run(&[&DCE, &GLOBAL_DCE])?;
    }
    Ok(())
}

fn change_dialect(context: &mut Context) -> Result<()> {
    context.describe()?;
    let Context { module, shader: Some(shader), options, .. } = context else { return Ok(()) };
    if module.is_dxil() {
        return legalize::convert_new_code(module, shader, options);
    }

    legalize::hide_wild_indices(module, shader, options.table)?;
    legalize::convert_to_dxil(module, shader, options)?;
    if options.debug_info {
        debug_info::downgrade(module);
    }
    Ok(())
}

fn tidy(Context { module, options, .. }: &mut Context) {
    transform::simplify(module, options);
    transform::remove_dead_instructions(module, options);
}
