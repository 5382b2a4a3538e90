//! From a DXIL module to a container.

use std::borrow::Cow;

use super::{Compiled, stale};
use crate::dxil::parts;
use crate::dxil::shader::{NEWEST_VERSION, NO_VALIDATOR, Shader, list};
use crate::error::{Diagnostic, Error, Result};
use crate::formats::container::Container;
use crate::ir::Module;
use crate::options::Options;
use crate::validate;

/// Makes a container of a DXIL module, with all the parts that follow from its metadata.
///
/// The container is validated and signed, unless the options say not to validate. Debug
/// information goes into an `ILDB` part, and the `DXIL` part is stripped of it. Shader flags, usage
/// masks and dependency tables follow the code. [`assemble_with_warnings`] also tells why a valid
/// container is left unsigned.
///
/// ```
/// use dxil_lowering::{Module, Options, assemble};
///
/// let text = r#"
///     target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
///     target triple = "dxil-ms-dx"
///     define void @main() {
///       ret void
///     }
///     !dx.version = !{!0}
///     !dx.valver = !{!1}
///     !dx.shaderModel = !{!2}
///     !dx.entryPoints = !{!3}
///     !0 = !{i32 1, i32 0}
///     !1 = !{i32 1, i32 8}
///     !2 = !{!"cs", i32 6, i32 0}
///     !3 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 8, i32 8, i32 1}}}
/// "#;
/// let container = assemble(&Module::parse("empty.ll", text)?, &Options::new())?;
/// assert!(container.part(b"PSV0").is_some());
/// assert!(container.module()?.to_string().contains("define void @main()"));
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
///
/// # Errors
/// The module is not DXIL, or is not valid.
pub fn assemble(module: &Module, options: &Options) -> Result<Container> {
    assemble_with_warnings(module, None, options).map(Compiled::into_container)
}

/// As [`assemble`], and takes from `like` each part that the module neither holds nor implies, such
/// as private data. Reflection and debug parts are taken only if the program is still the same.
///
/// ```no_run
/// use dxil_lowering::{Container, Module, Options, assemble_like};
///
/// let old = Container::read(&std::fs::read("shader.dxo")?)?;
/// let text = old.module()?.to_string().replace("float 5.000000e-01", "float 2.500000e-01");
/// let new = assemble_like(&Module::parse("shader.ll", text)?, &old, &Options::new())?;
/// std::fs::write("shader.dxo", new.as_bytes())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Those of [`assemble`], or the subobjects in `like` are damaged or the module cannot have any.
pub fn assemble_like(module: &Module, like: &Container, options: &Options) -> Result<Container> {
    assemble_with_warnings(module, Some(like), options).map(Compiled::into_container)
}

/// As [`assemble`], or as [`assemble_like`] if there is a `like`, with a warning for each part that
/// is dropped and for each reason not to sign.
///
/// # Errors
/// Those of [`assemble_like`].
pub fn assemble_with_warnings(
    module: &Module,
    like: Option<&Container>,
    options: &Options,
) -> Result<Compiled> {
    check_form(module)?;
    let mut module = with_validator_version(module);
    let mut warnings = Vec::new();
    let mut like = like.map(Cow::Borrowed);
    if let Some(old) = like.as_mut().filter(|old| stale::describes_another_program(old, &module)) {
        warnings = stale::drop_descriptions(old.to_mut(), &module);
    }

    // The validator reports what is wrong with metadata that cannot be read and written back.
    let Some(stated) = Shader::read(&module).ok().filter(Shader::can_be_written) else {
        return seal(&module, like.as_deref(), options, warnings);
    };
    let mut shader = stated.clone();
    shader.choose_validator(options)?;
    shader.drop_surplus_indices();
    if shader.validator == stated.validator {
        shader.derive_signature_use(&module, options.table);
        if shader != stated {
            shader.write(module.to_mut());
        }
        // Validation computes the flags anyway, so they are derived only if it finds them wrong.
        match seal(&module, like.as_deref(), options, warnings.clone()) {
            Err(error) if validate::blames_flags(&error) => {}
            result => return result,
        }
    } else if options.validator_version.is_none() {
        let [old, new] = [stated.validator.1, shader.validator.1];
        let target = shader.target;
        let message = format!("validator 1.{old} does not know {target}, so this is for 1.{new}");
        warnings.extend(Error::new(message).into_warnings());
    }
    shader.derive(&module, options.table);
    shader.write(module.to_mut());
    seal(&module, like.as_deref(), options, warnings)
}

/// Makes, validates and signs the container of a module that is taken as it stands, and adds to the
/// `warnings` so far. Every container leaves through here.
pub(crate) fn seal(
    module: &Module,
    like: Option<&Container>,
    options: &Options,
    mut warnings: Vec<Diagnostic>,
) -> Result<Compiled> {
    let stripped = parts::stripped(module);
    let container = parts::assemble(module, &stripped, like, options.table);
    if !options.validate || options.validator_version == Some(NO_VALIDATOR) {
        return Ok(Compiled::new(container?, warnings));
    }
    // Where both fail, the validator's findings say more.
    let objections = validate::functional(&stripped, container.as_ref().ok(), false, options)?;
    let mut container = container?;
    match objections {
        None => container.sign()?,
        Some(objections) => warnings.extend(
            objections
                .context("the container is left unsigned, as Microsoft's validator refuses it")
                .help("`dxil sign --no-validate` signs it nevertheless")
                .into_warnings(),
        ),
    }
    Ok(Compiled::new(container, warnings))
}

/// Checks that a module is well-formed DXIL, which [`seal`] relies on.
pub(crate) fn check_form(module: &Module) -> Result<()> {
    if !module.is_dxil() {
        return Err(Error::new(
            "this is not DXIL, which has typed pointers and the triple `dxil-ms-dx`",
        )
        .help("`dxil build` compiles Clang's IR; only DXIL can be assembled"));
    }
    validate::structure(module)
}

impl Module {
    /// Checks this module as it stands: what [`assemble`] would derive afresh must be right too.
    ///
    /// ```
    /// use dxil_lowering::{Module, Options};
    ///
    /// let module = Module::parse("empty.ll", "target triple = \"dxil-ms-dx\"")?;
    /// let error = module.validate(&Options::new()).unwrap_err();
    /// assert_eq!(error.diagnostics()[0].rule(), Some("META.REQUIRED"));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    ///
    /// # Errors
    /// The module is not DXIL, or is not valid. The error holds every finding.
    pub fn validate(&self, options: &Options) -> Result<()> {
        check_form(self)?;
        let module = with_validator_version(self);
        let options = Options { validate: true, validator_version: None, ..options.clone() };
        seal(&module, None, &options, Vec::new())?;
        validate::statements(&module, &options)
    }
}

/// Text that names no validator is for the newest, as it is to Microsoft's assembler.
fn with_validator_version(module: &Module) -> Cow<'_, Module> {
    if module.metadata.named.contains_key(list::VALIDATOR_VERSION) {
        return Cow::Borrowed(module);
    }
    let mut module = module.clone();
    module.set_version(list::VALIDATOR_VERSION, NEWEST_VERSION);
    Cow::Owned(module)
}
