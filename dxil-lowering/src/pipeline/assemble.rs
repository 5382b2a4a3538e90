//! From a DXIL module to a container.

use std::borrow::Cow;

use super::seal::{Metadata, seal};
use super::{Compiled, Original};
use crate::dxil::shader::{NEWEST_VERSION, list};
use crate::error::{Error, Result};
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
/// as private data. Reflection follows a change to the program, and debug parts are dropped.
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
    validate::well_formed_dxil(module)?;
    let mut module = Cow::Borrowed(module);
    // Text that names no validator is for the newest, as it is to Microsoft's assembler.
    if !module.metadata.named.contains_key(list::VALIDATOR_VERSION) {
        module.to_mut().set_version(list::VALIDATOR_VERSION, NEWEST_VERSION);
    }
    let mut warnings = Vec::new();
    let like = like.map(|old| Original::beside(old, &module));

    let mut shader = validate::read_shader(&module)?;
    // The validator reports what is wrong with metadata that cannot be written back.
    if !shader.can_be_written() {
        return seal(module, shader, Metadata::Fixed, like, options, warnings);
    }
    let stated = shader.validator;
    shader.choose_validator(options)?;
    let metadata = if shader.validator == stated { Metadata::Stated } else { Metadata::Stale };
    if metadata == Metadata::Stale && options.validator_version.is_none() {
        let [old, new] = [stated.1, shader.validator.1];
        let target = shader.target;
        let message = format!("validator 1.{old} does not know {target}, so this is for 1.{new}");
        warnings.extend(Error::new(message).into_warnings());
    }
    seal(module, shader, metadata, like, options, warnings)
}
