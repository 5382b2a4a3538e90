//! Giving a module's overrides their values.

use std::borrow::Cow;

use dxil_lowering::{Error, Result};
use naga::back::pipeline_constants::{PipelineConstantError, process_overrides};
use naga::valid::ModuleInfo;
use naga::{Expression, Module, Override};

use crate::source::{invalid, located};
use crate::stack::with_room_for;
use crate::{EntryPoint, Options};

pub fn resolve<'a>(
    module: &'a Module,
    info: &'a ModuleInfo,
    entry: &EntryPoint,
    options: &Options,
) -> Result<(Cow<'a, Module>, Cow<'a, ModuleInfo>)> {
    if options.overrides.is_empty() && !uses_overrides(module) {
        return Ok((Cow::Borrowed(module), Cow::Borrowed(info)));
    }

    let find = |wanted: &str| {
        let is_named = |it: &Override| it.name.as_deref() == Some(wanted);
        module.overrides.iter().find(|(_, it)| is_named(it) || key(it) == wanted)
    };
    let mut values = naga::back::PipelineConstants::default();
    for (name, &value) in &options.overrides {
        let unknown = || Error::from_message(format!("there is no override `{name}`"));
        values.insert(key(find(name).ok_or_else(unknown)?.1), value);
    }

    let resolved = with_room_for(entry.file, entry.text, || {
        Ok(process_overrides(module, info, Some((entry.stage, entry.name)), &values))
    })?;
    resolved.map_err(|error| match &error {
        PipelineConstantError::MissingValue(key) if let Some((handle, found)) = find(key) => {
            let name = found.name.as_deref().unwrap_or(key);
            let message = format!("the override `{name}` has no default, and was given no value");
            located(message, entry.file, entry.text, module.overrides.get_span(handle))
        }
        PipelineConstantError::ValidationError(error) => invalid(error, entry.file, entry.text),
        _ => Error::from_message(format!("the overrides cannot have these values: {error}")),
    })
}

/// naga knows an override with an `@id` only by that.
fn key(constant: &Override) -> String {
    constant.id.map(|id| id.to_string()).or_else(|| constant.name.clone()).unwrap_or_default()
}

/// A module that was resolved keeps its overrides, but only for the sizes of arrays.
fn uses_overrides(module: &Module) -> bool {
    let functions = module.functions.iter().map(|(_, function)| function);
    let functions = functions.chain(module.entry_points.iter().map(|entry| &entry.function));
    let arenas =
        functions.map(|function| &function.expressions).chain([&module.global_expressions]);
    let mut expressions = arenas.flat_map(|arena| arena.iter());

    let is_unset = module.overrides.iter().any(|(_, constant)| constant.init.is_none());
    let has_open_size = module.entry_points.iter().any(|it| it.workgroup_size_overrides.is_some());
    let is_read = |(_, expression): (_, &Expression)| matches!(expression, Expression::Override(_));
    is_unset || has_open_size || (!module.overrides.is_empty() && expressions.any(is_read))
}
