//! A file that one of naga's front ends has read, and its validator has accepted.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::path::Path;

use dxil_lowering::{Compiled, Error, Result};
use naga::valid::{Capabilities, ModuleInfo, ValidationError, ValidationFlags, Validator};
use naga::{Module, ShaderStage, Span, WithSpan};

use crate::stack::with_room_for;
use crate::{EntryPoint, Options};

/// What a file is written in. Each needs the cargo feature of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// WGSL, with naga's extensions.
    Wgsl,
    /// GLSL for Vulkan, which has one stage in a file.
    Glsl(ShaderStage),
    /// SPIR-V in its binary form.
    Spirv,
}

impl Language {
    /// The language of a file that ends in `.wgsl`, `.spv`, `.vert`, `.frag` or `.comp`. The last
    /// three may be followed by `.glsl`.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "wgsl" => Some(Self::Wgsl),
            "spv" => Some(Self::Spirv),
            "vert" => Some(Self::Glsl(ShaderStage::Vertex)),
            "frag" => Some(Self::Glsl(ShaderStage::Fragment)),
            "comp" => Some(Self::Glsl(ShaderStage::Compute)),
            "glsl" => Self::of(path.file_stem()?.as_ref()).filter(|it| matches!(it, Self::Glsl(_))),
            _ => None,
        }
    }
}

/// A valid module, with the text that it was read from.
#[derive(Debug)]
pub struct Source {
    module: Module,
    info: ModuleInfo,
    file: String,
    /// Empty for SPIR-V.
    text: String,
}

impl Source {
    /// Reads WGSL. `file` is what errors and debug information call it.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn wgsl(file: &str, text: &str) -> Result<Self> {
        Self::new(Language::Wgsl, file, text.as_bytes())
    }

    /// Reads and validates the `contents` of `file`.
    ///
    /// # Errors
    /// naga refuses it, or the feature for `language` is off.
    pub fn new(language: Language, file: &str, contents: &[u8]) -> Result<Self> {
        // U+FFFD is harmless in a comment, and naga refuses it anywhere else.
        let text =
            String::from_utf8_lossy(if language == Language::Spirv { &[] } else { contents });
        let text = text.trim_start_matches('\u{feff}');

        with_room_for(file, text, || {
            let module = parse(language, file, text, contents)?;
            let mut validator = Validator::new(ValidationFlags::all(), Capabilities::all());
            let info = validator.validate(&module).map_err(|error| invalid(&error, file, text))?;
            Ok(Self { module, info, file: file.into(), text: text.into() })
        })
    }

    /// naga's module.
    pub fn module(&self) -> &Module {
        &self.module
    }

    /// What naga's validator found out about it.
    pub fn info(&self) -> &ModuleInfo {
        &self.info
    }

    /// Its entry points, in the order of the file.
    pub fn entry_points(&self) -> impl Iterator<Item = EntryPoint<'_>> {
        let all = self.module.entry_points.iter();
        all.map(|entry| EntryPoint::new(entry.stage, &entry.name).source(&self.file, &self.text))
    }

    /// The first entry point called `name`.
    ///
    /// # Errors
    /// There is none.
    pub fn entry_point(&self, name: &str) -> Result<EntryPoint<'_>> {
        self.entry_points().find(|entry| entry.name == name).ok_or_else(|| {
            let names: Vec<_> = self.entry_points().map(|it| format!("`{}`", it.name)).collect();
            let names = if names.is_empty() { "none".into() } else { names.join(", ") };
            let message = format!("there is no entry point `{name}`; the file has {names}");
            Error::from_message(message).in_file(&self.file)
        })
    }

    /// What to call the files of each entry point, before their endings: `blur.main` for
    /// `blur.wgsl`, and `sky.vert.main` for `sky.vert`, which may have a `sky.frag` beside it.
    pub fn output_stems(&self) -> Vec<String> {
        // Standard input is called `<stdin>`, which not every file system takes.
        let path = Path::new(self.file.trim_matches(['<', '>']));
        let ends_in_stage = matches!(Language::of(path), Some(Language::Glsl(_)))
            && path.extension().is_some_and(|ending| ending != "glsl");
        let stem = if ends_in_stage { path.file_name() } else { path.file_stem() };

        // In SPIR-V a name is any text, and several stages may have it.
        let mut stages = BTreeMap::<&str, usize>::new();
        self.entry_points().for_each(|entry| *stages.entry(entry.name).or_default() += 1);

        let mut taken = BTreeMap::<String, usize>::new();
        let stem_of = |entry: EntryPoint| {
            let mut name = entry.name.replace(|c: char| !c.is_alphanumeric(), "_");
            if stages[entry.name] > 1 {
                name += &format!(".{:?}", entry.stage).to_lowercase();
            }
            // Windows takes names that differ only in case for one file.
            let twins = taken.entry(name.to_lowercase()).or_default();
            *twins += 1;
            if *twins > 1 {
                name += &format!(".{twins}");
            }
            format!("{}.{name}", stem.unwrap_or_default().display())
        };
        self.entry_points().map(stem_of).collect()
    }

    /// Compiles the entry point called `name`.
    ///
    /// # Errors
    /// As for [`compile`](crate::compile).
    pub fn compile(&self, name: &str, options: &Options) -> Result<Compiled> {
        let compiled = crate::compile(&self.module, &self.info, &self.entry_point(name)?, options);
        compiled.map_err(|error| error.in_file(&self.file))
    }
}

#[allow(unused_variables, unreachable_patterns, reason = "each front end is a feature")]
fn parse(language: Language, file: &str, text: &str, bytes: &[u8]) -> Result<Module> {
    let lacking = |feature| {
        let message = format!("this needs the cargo feature `{feature}`, which is off");
        Err(Error::from_message(message).in_file(file))
    };
    match language {
        #[cfg(feature = "wgsl")]
        Language::Wgsl => {
            let mut module = naga::front::wgsl::parse_str(text).map_err(|error| {
                let labels = error.labels().map(|(_, label)| label);
                let span = error.labels().next().unwrap_or_default().0;
                located(explained(error.message(), labels.chain(error.notes())), file, text, span)
            })?;
            crate::alignment::correct(&mut module, file, text)?;
            Ok(module)
        }
        #[cfg(feature = "glsl")]
        Language::Glsl(stage) => {
            naga::front::glsl::Frontend::default().parse(&stage.into(), text).map_err(|errors| {
                let span = errors.errors.first().map(|error| error.meta).unwrap_or_default();
                let first = errors.errors.first().map(|error| error.kind.to_string());
                located(first.unwrap_or_default(), file, text, span)
            })
        }
        #[cfg(feature = "spirv")]
        Language::Spirv => {
            // As in wgpu, a position is taken as it is.
            let options =
                naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
            naga::front::spv::parse_u8_slice(bytes, &options)
                .map_err(|error| Error::from_message(error.to_string()).in_file(file))
        }
        Language::Wgsl => lacking("wgsl"),
        Language::Glsl(_) => lacking("glsl"),
        Language::Spirv => lacking("spirv"),
    }
}

/// What naga's validator found, at the narrowest place that it names.
pub(crate) fn invalid(error: &WithSpan<ValidationError>, file: &str, text: &str) -> Error {
    let causes = std::iter::successors(error.as_inner().source(), |&cause| cause.source());
    let causes: Vec<_> = causes.map(ToString::to_string).collect();
    let message = explained(&error.as_inner().to_string(), causes.iter().map(String::as_str));
    located(message, file, text, error.spans().last().map(|it| it.0).unwrap_or_default())
}

fn explained<'a>(message: &'a str, details: impl Iterator<Item = &'a str>) -> String {
    let details = details.filter(|detail| !message.contains(detail));
    let lines: Vec<_> = [message].into_iter().chain(details).flat_map(str::lines).collect();
    lines.join("\n  ")
}

pub(crate) fn located(message: String, file: &str, text: &str, span: Span) -> Error {
    let error = Error::from_message(message);
    let is_stray = |&at: &usize| text.get(at..).is_some_and(|it| it.starts_with('\u{fffd}'));
    match span.to_range().filter(|_| !text.is_empty()) {
        // A stray byte is a token of its own, and may have cut short the one before it.
        Some(range) if let Some(at) = [range.start, range.end].into_iter().find(is_stray) => {
            Error::from_message("this is not UTF-8").in_text(file, text, at)
        }
        Some(range) => error.in_text(file, text, range.start),
        None if file.is_empty() => error,
        None => error.in_file(file),
    }
}
