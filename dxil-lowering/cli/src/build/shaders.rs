//! Inputs that naga reads: WGSL, GLSL and SPIR-V. Each entry point is a job.

use std::path::Path;

use clap::ValueEnum;
use dxil_lowering::{Compiled, Target};
use dxil_naga::naga::ShaderStage;
use dxil_naga::{Bindings, EntryPoint, Language, Options, Source};
use dxil_ops::Table;

use crate::failure::{Failure, Outcome};
use crate::files::Input;
use crate::process::until_exit;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "shaders")]
#[command(next_help_heading = "WGSL, GLSL and SPIR-V")]
pub struct Args {
    /// The language of the inputs [default: by their endings]
    #[arg(short = 'x', long, value_name = "LANGUAGE")]
    language: Option<Ending>,
    /// How @group and @binding become registers [default: direct]
    #[arg(long, value_name = "SCHEME")]
    bindings: Option<Scheme>,
    /// Set the override that has this name or @id
    #[arg(long = "override", value_name = "NAME=VALUE", value_parser = assignment)]
    overrides: Vec<(String, f64)>,
    /// Drop the outputs of a vertex shader that this fragment entry point does not declare
    #[arg(long, value_name = "NAME")]
    fragment: Option<String>,
    /// The pipeline draws to multisampled targets, which rules out conservative depth
    #[arg(long)]
    multisampled: bool,
    /// Leave out these of WebGPU's checks, for shaders that you trust
    #[arg(long, value_name = "CHECK,...", value_delimiter = ',')]
    unchecked: Vec<Check>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ending {
    Wgsl,
    Vert,
    Frag,
    Comp,
    Spv,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Scheme {
    /// @group(g) @binding(b) is register b in space g
    Direct,
    /// wgpu's numbering, sampler heap and special constants
    Wgpu,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Check {
    /// Clamping indices
    Bounds,
    /// Counting the trips of loops
    Loops,
    /// Zeroing workgroup variables
    Zeroing,
    /// Ignoring bad rays, and ray queries out of order
    Rays,
}

fn assignment(text: &str) -> Result<(String, f64), &'static str> {
    const EXPECTED: &str = "expected a name, `=`, and a number, true or false";
    let (name, value) = text.split_once('=').ok_or(EXPECTED)?;
    let truth = value.parse::<bool>().ok().map(f64::from);
    Ok((name.into(), truth.or_else(|| value.parse().ok()).ok_or(EXPECTED)?))
}

/// One entry point of an input. In SPIR-V, two stages may have the same name.
pub struct Entry {
    source: &'static Source,
    file: String,
    point: EntryPoint<'static>,
    stem: String,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.point.name()
    }

    /// What its files are called in a folder.
    pub fn stem(&self) -> &str {
        &self.stem
    }
}

impl Args {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    /// Whether `input` is for naga.
    pub fn takes(&self, input: &Path) -> bool {
        self.language(input).is_some()
    }

    fn language(&self, input: &Path) -> Option<Language> {
        let stated = self.language.map(|ending| match ending {
            Ending::Wgsl => Language::Wgsl,
            Ending::Vert => Language::Glsl(ShaderStage::Vertex),
            Ending::Frag => Language::Glsl(ShaderStage::Fragment),
            Ending::Comp => Language::Glsl(ShaderStage::Compute),
            Ending::Spv => Language::Spirv,
        });
        stated.or_else(|| Language::of(input))
    }

    /// The entry points of `input` that have this name and this target's stage.
    pub fn entries(
        &self,
        input: &Path,
        name: Option<&str>,
        target: Option<Target>,
    ) -> Outcome<Vec<Entry>> {
        let language = self.language(input).unwrap_or(Language::Wgsl);
        let input = Input::read(Some(input))?;
        let source: &Source = until_exit(Source::new(language, &input.name, &input.bytes)?);
        name.map(|name| source.entry_point(name)).transpose()?;

        let fits = |(entry, _): &(EntryPoint, String)| {
            name.is_none_or(|name| entry.name() == name)
                && target.is_none_or(|target| entry.dxil_stage().ok() == Some(target.stage()))
        };
        let entry = |(point, stem)| Entry { source, file: input.name.clone(), point, stem };
        let all = source.entry_points().zip(source.output_stems());
        let chosen: Vec<_> = all.filter(fits).map(entry).collect();
        if chosen.is_empty() {
            let name = name.map(|name| format!(" `{name}`")).unwrap_or_default();
            let purpose = target.map(|target| format!(" for {target}")).unwrap_or_default();
            let message = format!("{}: there is no entry point{name}{purpose}", input.shown());
            return Err(Failure::rejected(message));
        }
        Ok(chosen)
    }

    pub fn compile(
        &self,
        Entry { source, file, point, .. }: &Entry,
        lowering: &dxil_lowering::Options,
        table: &'static Table,
        target: Option<Target>,
    ) -> Outcome<Compiled> {
        let mut entry = point.multisampled(self.multisampled);
        if let Some(fragment) = &self.fragment {
            entry = entry.fragment(source.module(), fragment);
        }

        let mut options = self.options().lowering(lowering.clone());
        if let Some(target) = target {
            options = options.shader_model(target.shader_model());
        }
        if !std::ptr::eq(table, &dxil_ops::TABLE) {
            options = options.table(Box::leak(Box::new(table.on_top_of(dxil_naga::TABLE))));
        }
        let compiled = dxil_naga::compile(source.module(), source.info(), &entry, &options);
        Ok(compiled.map_err(|error| error.in_file(file))?)
    }

    fn options(&self) -> Options {
        let has = |check| !self.unchecked.contains(&check);
        let is_wgpus = self.bindings == Some(Scheme::Wgpu);
        let options = Options::new()
            .bindings(if is_wgpus { Bindings::Wgpu } else { Bindings::Direct })
            .bounds_checks(has(Check::Bounds))
            .loop_bounds(has(Check::Loops))
            .zero_workgroup_memory(has(Check::Zeroing))
            .ray_query_checks(has(Check::Rays));
        self.overrides
            .iter()
            .fold(options, |options, (name, value)| options.set_override(name, *value))
    }
}
