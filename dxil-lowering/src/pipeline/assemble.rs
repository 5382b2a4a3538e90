//! From a DXIL module to a container, and back.

use std::borrow::Cow;

use crate::container::Container;
use crate::container::program::Program;
use crate::error::{Error, Result};
use crate::ir::{Module, TypeId};
use crate::options::Options;
use crate::shader::{NEWEST_VERSION, NO_VALIDATOR, list};
use crate::{bitcode, parts, validate};

/// Makes a container of a DXIL module, with all the parts that follow from its metadata.
///
/// The container is validated and signed, unless the options say not to validate. Debug
/// information goes into an `ILDB` part, and the `DXIL` part is stripped of it.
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
    run(module, None, options)
}

/// As [`assemble`], and takes from `like` what a module cannot hold: its root signature,
/// ray-tracing subobjects, reflection, private data and any other part that is not derived.
///
/// Where the module has a root signature, subobjects or debug information of its own, those win.
/// What is kept is not brought up to date: an old `ILDB` or `STAT` still describes the old code.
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
    run(module, Some(like), options)
}

fn run(module: &Module, like: Option<&Container>, options: &Options) -> Result<Container> {
    if !module.is_dxil() {
        return Err(Error::new(
            "this is not DXIL, which has typed pointers and the triple `dxil-ms-dx`",
        )
        .help("`dxil build` compiles Clang's IR; only DXIL can be assembled"));
    }
    validate::structure(module)?;
    let module = with_validator_version(module);
    let stripped = parts::stripped(&module);
    let container = parts::assemble(&module, &stripped, like, options.table);
    if !options.validate || options.validator_version == Some(NO_VALIDATOR) {
        return container;
    }
    // Where both fail, the validator's findings say more.
    validate::functional(&stripped, container.as_ref().ok(), options)?;
    let mut container = container?;
    container.sign()?;
    Ok(container)
}

impl Module {
    /// Checks that this module would [`assemble`] into a valid container.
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
        assemble(self, &options.clone().validate(true)).map(drop)
    }
}

/// Text that names no validator is for the newest, as it is to Microsoft's assembler.
fn with_validator_version(module: &Module) -> Cow<'_, Module> {
    if module.metadata.named.contains_key(list::VALIDATOR_VERSION) {
        return Cow::Borrowed(module);
    }
    let mut module = module.clone();
    let numbers =
        <[u32; 2]>::from(NEWEST_VERSION).map(|number| module.int_node(TypeId::I32, number));
    let version = module.metadata.tuple(numbers);
    module.metadata.named.insert(list::VALIDATOR_VERSION.to_owned(), vec![version]);
    Cow::Owned(module)
}

impl Container {
    /// The module in the `DXIL` part. It is not validated, and `Display` disassembles it.
    ///
    /// ```no_run
    /// let container = dxil_lowering::Container::read(&std::fs::read("shader.dxo")?)?;
    /// print!("{}", container.module()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no such part, or it is damaged. The error gives the byte offset.
    pub fn module(&self) -> Result<Module> {
        read(self.program()?)
    }

    /// The module with debug information, in the `ILDB` part.
    ///
    /// # Errors
    /// As for [`module`](Self::module).
    pub fn debug_module(&self) -> Result<Module> {
        read(self.debug_program()?)
    }

    /// What the container holds that does not follow from [`module`](Self::module), in words for
    /// a message. [`assemble`] loses these, and [`assemble_like`] keeps them.
    ///
    /// Each item starts with the name of its part. The words after that may change.
    ///
    /// ```
    /// let mut container = dxil_lowering::Container::new();
    /// container.add_part(b"SFI0", &[0; 8])?;
    /// container.add_part(b"PRIV", b"build 1234")?;
    /// assert_eq!(container.data_beyond_module(), ["PRIV (private data)"]);
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn data_beyond_module(&self) -> Vec<String> {
        let others = self.parts().map(|part| part.name()).filter(|name| !parts::is_derived(name));
        let described = others.map(|name| {
            let contents = match name {
                b"RTS0" => "root signature",
                b"VERS" => "compiler version",
                b"STAT" => "reflection",
                b"PRIV" => "private data",
                b"ILDB" => "debug module",
                b"ILDN" => "debug name",
                b"SRCI" => "source text",
                _ => "unknown part",
            };
            format!("{} ({contents})", name.escape_ascii())
        });
        let subobjects = match self.part(b"RDAT").map(parts::read_subobjects) {
            Some(Ok(subobjects)) if !subobjects.is_empty() => {
                Some(format!("RDAT (ray-tracing subobjects: {})", subobjects.len()))
            }
            Some(Err(_)) => Some("RDAT (damaged, perhaps with subobjects)".to_owned()),
            _ => None,
        };
        described.chain(subobjects).collect()
    }
}

fn read(program: Program) -> Result<Module> {
    bitcode::read(program.bitcode, program.bitcode_offset)
}
