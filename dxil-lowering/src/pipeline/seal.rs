//! The one way out for every container: derive, validate, write and sign.

use std::borrow::Cow;

use super::{Compiled, Original};
use crate::dxil::shader::{NO_VALIDATOR, Requirements, Shader};
use crate::dxil::{parts, reflection};
use crate::error::{Diagnostic, Error, Result};
use crate::formats::container::Container;
use crate::ir::Module;
use crate::options::Options;
use crate::validate::{self, Form, Validator};

/// How a module's `dx.*` metadata stands to its shader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Metadata {
    /// It is absent or out of date, so all is derived and written.
    Stale,
    /// The shader was read from it. What it states stays, as far as that is right.
    Stated,
    /// It says more than the shader holds, and so must stay as it is.
    Fixed,
}

/// Makes the container of a well-formed DXIL module, and adds to the `warnings` so far.
///
/// What the module neither holds nor implies is taken from `like`.
pub(super) fn seal(
    mut module: Cow<Module>,
    mut shader: Shader,
    metadata: Metadata,
    like: Option<Original>,
    options: &Options,
    mut warnings: Vec<Diagnostic>,
) -> Result<Compiled> {
    if let Some(old) = like.and_then(|like| like.container.part(b"RDAT"))
        && shader.subobjects.is_empty()
    {
        shader.subobjects =
            parts::read_subobjects(old).map_err(|error| error.context("the older container"))?;
    }
    let requirements = Requirements::new(&module, &shader, options.table);
    if metadata != Metadata::Fixed {
        let stated = (metadata == Metadata::Stated).then(|| shader.clone());
        derive(&module, &mut shader, &requirements, metadata, options);
        if !options.reflection {
            reflection::strip(&mut module, &mut shader);
        }
        if stated.as_ref() != Some(&shader) {
            shader.write(module.to_mut());
        }
    } else if !options.reflection {
        return Err(Error::new(
            "reflection cannot be stripped from metadata that is not understood",
        ));
    }
    let like =
        like.map(|like| like.renewed(&module, &shader, options, &mut warnings)).transpose()?;

    // Direct3D reads the marks in the program, so a debug module stays as it is.
    let mark = |program: &mut Cow<Module>| {
        reflection::mark_used_variables(program, &shader, options.table)
    };
    let program = if parts::has_debug_info(&module) {
        let mut program = parts::stripped(&module);
        mark(&mut program);
        program
    } else {
        mark(&mut module);
        Cow::Borrowed(&*module)
    };
    let assemble = || {
        let implied = parts::implied(&program, &shader, &requirements)?;
        parts::assemble(&module, &program, &shader, implied, like.as_deref())
    };
    if !validates(options) {
        return Ok(Compiled::new(assemble()?, warnings));
    }

    let validator = Validator::new(&program, &shader, &requirements, Form::Whole, options);
    validator.program()?;
    let mut container = assemble()?;
    validator.parts_as_made(&container);
    match validator.conclude()? {
        None => container.sign()?,
        Some(objections) => warnings.extend(
            objections
                .context("the container is left unsigned, as Microsoft's validator refuses it")
                .help("`dxil sign --no-validate` signs it nevertheless")
                .into_warnings(),
        ),
    }
    if cfg!(debug_assertions) {
        read_back(&program, &container, options)?;
    }
    Ok(Compiled::new(container, warnings))
}

fn validates(options: &Options) -> bool {
    options.validate && options.validator_version != Some(NO_VALIDATOR)
}

/// Fills in all of `shader` that follows from the code.
fn derive(
    module: &Module,
    shader: &mut Shader,
    requirements: &Requirements,
    metadata: Metadata,
    options: &Options,
) {
    let keeps_flags = metadata == Metadata::Stated
        && (!validates(options) || validate::accepts_flags(shader, requirements, options));
    if !keeps_flags {
        shader.derive_flags(module, requirements);
    }
    shader.drop_surplus_indices();
    shader.derive_signature_use(module, &requirements.calls, options.table);
}

/// Checks that the metadata, read afresh, is as valid as the shader of which it was written.
fn read_back(program: &Module, container: &Container, options: &Options) -> Result<()> {
    let blame = |error: Error| error.context("internal error in sealing");
    validate::structure(program).map_err(blame)?;
    container.validate_against(program, Form::Whole, options).map(drop).map_err(blame)
}
