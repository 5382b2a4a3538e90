//! `dxil build`: plans one job for each input or entry point, and runs the jobs in parallel.

mod destination;
mod dry_run;
mod dxv;
mod respell;
#[cfg_attr(not(feature = "wgsl"), path = "no_shaders.rs")]
mod shaders;

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;
use dxil_lowering::{Compiled, Diagnostic, Options, Target};
use dxil_ops::Table;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Contents, Input, Paths};
use crate::lower::parse_profile;
use destination::Destination;
use dxv::Dxv;
pub use respell::respell;

#[derive(clap::Args)]
pub struct Args {
    /// LLVM IR as text or bitcode, WGSL, or `-` for standard input
    #[arg(value_name = "IN", default_value = "-")]
    inputs: Vec<PathBuf>,
    /// Where to write the container; a folder if there are several [also: -Fo]
    #[arg(short, long, value_name = "OUT", required_unless_present_any = ["listing", "dry_run"])]
    output: Option<Destination>,
    /// Where to write the DXIL as text; a folder if there are several [also: -Fc]
    #[arg(long, value_name = "OUT")]
    listing: Option<Destination>,
    /// The profile, such as cs_6_6 [default: the input's triple; for WGSL, the lowest that serves]
    #[arg(short = 'T', long, value_name = "PROFILE")]
    target: Option<String>,
    /// The function that is the entry point [default: the one that the input marks; for WGSL, each]
    #[arg(short = 'E', long, value_name = "NAME")]
    entry: Option<String>,
    /// Make a compute shader of an ordinary function, with groups of this size
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = group_size, overrides_with = "threads")]
    threads: Option<[u32; 3]>,
    /// The validator that the container is for, such as 1.7; 0.0 for none [also: -validator-version]
    #[arg(long, value_name = "X.Y", value_parser = version, overrides_with = "validator_version")]
    validator_version: Option<(u32, u32)>,
    /// Bind the resources without a register in this space, in a library too [also: -auto-binding-space]
    #[arg(long, value_name = "N", overrides_with = "auto_binding_space")]
    auto_binding_space: Option<u32>,
    /// Keep the input's debug information, in the parts ILDB and ILDN [also: -Zi]
    #[arg(long)]
    debug_info: bool,
    /// Leave out the names and layouts of resources [also: -Qstrip_reflect]
    #[arg(long)]
    strip_reflection: bool,
    /// Do not optimise, and ask the driver not to either [also: -Od]
    #[arg(long)]
    no_optimize: bool,
    /// Skip all validation, and leave the container unsigned [also: -Vd]
    #[arg(long)]
    no_validate: bool,
    /// Look for dxv in DIR first, then beside this program, then on PATH
    #[arg(long, value_name = "DIR")]
    dxv_path: Option<PathBuf>,
    /// Stop dxv, and fail, if it takes longer than this on one container
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    dxv_timeout: NonZeroU32,
    /// Do not run dxv; the built-in validator still checks and signs
    #[arg(long)]
    no_dxv: bool,
    /// Print the jobs to standard error without running them [also: -###]
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    shaders: shaders::Args,
}

fn version(text: &str) -> Result<(u32, u32), &'static str> {
    let parse = |(major, minor): (&str, &str)| Some((major.parse().ok()?, minor.parse().ok()?));
    text.split_once('.').and_then(parse).ok_or("expected a major and a minor number, such as 1.7")
}

fn group_size(text: &str) -> Result<[u32; 3], &'static str> {
    const EXPECTED: &str = "expected one to three numbers above zero, such as 64 or 8,8";
    let mut size = [1; 3];
    for (axis, number) in text.split(',').enumerate() {
        *size.get_mut(axis).ok_or(EXPECTED)? =
            number.parse::<NonZeroU32>().or(Err(EXPECTED))?.get();
    }
    Ok(size)
}

struct Job<'a> {
    input: &'a Path,
    work: Work,
    output: Option<PathBuf>,
    listing: Option<PathBuf>,
}

enum Work {
    Module,
    Entry(shaders::Entry),
    /// An input that had to be read to plan its jobs, and why it has none.
    Refused(String),
}

/// What all jobs are built with.
struct Settings<'a> {
    options: Options,
    table: &'static Table,
    target: Option<Target>,
    shaders: &'a shaders::Args,
    dxv: Option<Dxv>,
}

/// `table` was read from `table_files`. `given` reads the arguments once more, for a dry run.
pub fn run(
    args: Args,
    options: Options,
    table: &'static Table,
    table_files: &[PathBuf],
    given: impl FnOnce() -> Outcome<ArgMatches>,
) -> Outcome {
    let target = parse_profile(args.target.as_deref(), table)?;
    let options = target.into_iter().fold(args.options(options), Options::target);
    let jobs = args.plan(target, table_files)?;
    let folders = args.folders(jobs.len());
    let dxv = args.dxv()?;
    if args.dry_run {
        let given = given()?;
        let given = given.subcommand_matches("build").expect("this is that command");
        return dry_run::print(&jobs, &folders, dxv.as_ref(), given);
    }
    let settings = Settings { options, table, target, shaders: &args.shaders, dxv };

    for folder in folders {
        // A link may stand for a folder that is yet to be made.
        files::resolve(folder).and_then(fs::create_dir_all).map_err(|error| {
            Failure::rejected(format!("cannot make the folder {}: {error}", files::shown(folder)))
        })?;
    }

    let run = |job: &Job| {
        let mut messages = Vec::new();
        let outcome = job.run(&settings, &mut messages);
        (messages, outcome)
    };
    let results = match &jobs[..] {
        // A pool of threads would cost as much as a small shader does.
        [job] => vec![run(job)],
        _ => {
            // The bar draws itself only on a terminal.
            let bar = ProgressBar::new(jobs.len() as u64);
            let results = jobs.par_iter().map(run).inspect(|_| bar.inc(1)).collect();
            bar.finish_and_clear();
            results
        }
    };

    // Said afterwards, so that the order is that of the inputs.
    let mut failed = 0;
    for (messages, outcome) in results {
        failed += usize::from(outcome.is_err());
        messages.into_iter().chain(outcome.err().map(|failure| failure.text)).for_each(say);
    }
    match (failed, jobs.len()) {
        (0, _) => Ok(()),
        (_, 1) => Err(Failure::rendered("")),
        (_, all) => {
            let jobs = if all == args.inputs.len() { "inputs" } else { "shaders" };
            Err(Failure::rejected(format!("{failed} of {all} {jobs} did not build")))
        }
    }
}

impl Args {
    /// Those that are known before any input is read.
    pub fn paths(&self) -> Outcome<Paths> {
        let is_named_by_entries = !self.folders(self.inputs.len()).is_empty();
        let known =
            self.inputs.iter().filter(|it| !(is_named_by_entries && self.shaders.takes(it)));
        let jobs: Vec<_> = known.map(|it| self.job(it, Work::Module, self.inputs.len())).collect();
        self.paths_of(&jobs, self.inputs.len())
    }

    /// `jobs` are some of `count`.
    fn paths_of(&self, jobs: &[Job], count: usize) -> Outcome<Paths> {
        if self.folders(count).into_iter().any(files::is_standard_stream) {
            let jobs = if self.inputs.len() > 1 { "inputs" } else { "entry points" };
            return Err(Failure::usage(format!(
                "several {jobs} need a folder, not standard output"
            )));
        }

        let mut paths = Paths::default().reading(&self.inputs);
        for job in jobs {
            for (path, option) in job.outputs() {
                let is_alone = self.inputs.len() == 1;
                let purpose = if is_alone { option.into() } else { files::shown(job.input) };
                paths = paths.writing(path, purpose);
            }
        }
        Ok(paths)
    }

    fn options(&self, options: Options) -> Options {
        let mut options = options.debug_info(self.debug_info).validate(!self.no_validate);
        options = options.reflection(!self.strip_reflection);
        options = options.optimize(!self.no_optimize);
        if let Some((major, minor)) = self.validator_version {
            options = options.validator_version(major, minor);
        }
        options = self.auto_binding_space.into_iter().fold(options, Options::auto_binding_space);
        options = self.threads.into_iter().fold(options, Options::threads);
        self.entry.iter().fold(options, Options::entry)
    }

    fn folders(&self, jobs: usize) -> Vec<&Path> {
        let outputs = self.output.iter().chain(&self.listing);
        outputs.filter_map(|output| output.folder(jobs)).collect()
    }

    fn plan(&self, target: Option<Target>, table_files: &[PathBuf]) -> Outcome<Vec<Job<'_>>> {
        let has_shaders = self.inputs.iter().any(|input| self.shaders.takes(input));
        if has_shaders && self.threads.is_some() {
            return Err(Failure::usage(
                "--threads is for LLVM IR; a shader states its group's size",
            ));
        }
        if !has_shaders && self.shaders.are_given() {
            return Err(Failure::usage(
                "an option is for WGSL, but no input is; -x wgsl says that one is",
            ));
        }

        let mut works = Vec::new();
        for input in &self.inputs {
            let find = || self.shaders.entries(input, self.entry.as_deref(), target);
            match self.shaders.takes(input).then(find) {
                None => works.push((input, Work::Module)),
                Some(Ok(all)) => works.extend(all.into_iter().map(|it| (input, Work::Entry(it)))),
                Some(Err(failure)) => works.push((input, Work::Refused(failure.text))),
            }
        }

        let count = works.len();
        let jobs: Vec<_> = works.into_iter().map(|(it, work)| self.job(it, work, count)).collect();
        // Only in a folder do entry points give names that have not been checked yet.
        if has_shaders && !self.folders(count).is_empty() {
            self.paths_of(&jobs, count)?.reading(table_files).check()?;
        }
        Ok(jobs)
    }

    /// One of `count`.
    fn job<'a>(&self, input: &'a Path, work: Work, count: usize) -> Job<'a> {
        let place = |output: &Option<Destination>, ending: &str| {
            let output = output.as_ref()?;
            let Some(folder) = output.folder(count) else { return Some(output.path.clone()) };
            let mut name = match &work {
                Work::Module => input.file_stem().unwrap_or_default().to_owned(),
                Work::Entry(entry) => entry.stem().into(),
                Work::Refused(_) => return None,
            };
            name.push(ending);
            Some(folder.join(name))
        };
        let output = place(&self.output, ".dxo");
        let listing = place(&self.listing, ".dxil.ll");
        Job { input, work, output, listing }
    }

    /// The dxv to run, if that job is wanted. Warns if there is none.
    fn dxv(&self) -> Outcome<Option<Dxv>> {
        let is_unvalidated = self.no_validate || self.validator_version == Some((0, 0));
        if self.no_dxv || is_unvalidated || self.output.is_none() {
            return Ok(None);
        }
        if self.dxv_path.as_deref().is_some_and(Path::is_file) {
            return Err(Failure::usage(
                "--dxv-path takes the folder that dxv is in, not the program",
            ));
        }

        let time_limit = Duration::from_secs(self.dxv_timeout.get().into());
        let dxv = Dxv::find(self.dxv_path.as_deref(), time_limit);
        if dxv.is_none() {
            let advice = match &self.dxv_path {
                Some(folder) => format!("{} has no dxv that can be run", files::shown(folder)),
                None => "give --dxv-path DIR or --no-dxv".into(),
            };
            say(format!(
                "warning: dxv not found, so only the built-in validator checks and signs the output; {advice}"
            ));
        }
        Ok(dxv)
    }
}

impl Job<'_> {
    /// Each output, with the option that asks for it.
    fn outputs(&self) -> impl Iterator<Item = (&Path, &'static str)> {
        let outputs = [(&self.output, "-o"), (&self.listing, "-Fc")];
        outputs.into_iter().filter_map(|(path, option)| Some((path.as_deref()?, option)))
    }

    fn compile(&self, settings: &Settings) -> Outcome<Compiled> {
        let Settings { options, table, target, shaders, .. } = settings;
        match &self.work {
            Work::Module => {
                let mut input = Input::read(Some(self.input))?;
                let compiled =
                    input.take_module().and_then(|it| dxil_lowering::compile(it, options));
                compiled.map_err(|error| input.blame(error))
            }
            Work::Entry(entry) => shaders.compile(entry, options, table, *target),
            Work::Refused(reason) => Err(Failure::rendered(reason)),
        }
    }

    fn run(&self, settings: &Settings, warnings: &mut Vec<String>) -> Outcome {
        let Settings { options, dxv, .. } = settings;
        let name = Input::name_of(Some(self.input));
        let blame = |error: dxil_lowering::Error| error.in_file(&name);
        let compiled = self.compile(settings)?;
        warnings.extend(compiled.warnings().iter().map(ToString::to_string));

        let container = compiled.container();
        let has_debug_info = container.part(b"ILDB").is_some();
        let listed = || if has_debug_info { container.debug_module() } else { container.module() };
        let listed = self.listing.is_some().then(listed).transpose().map_err(blame)?;
        let listing = listed.as_ref().map(|module| Contents::Text(module, options));

        let checked = dxv.as_ref().map(|dxv| dxv.check(container.as_bytes())).transpose();
        let shown = Diagnostic::visible(&name);
        let checked = checked.map_err(|fault| Failure::rejected(format!("{shown}: {fault}")))?;
        let bytes = checked.as_deref().unwrap_or(container.as_bytes());

        let mut outputs = Vec::new();
        outputs.extend(self.output.as_deref().map(|path| (path, Contents::Bytes(bytes))));
        outputs.extend(self.listing.as_deref().zip(listing));
        files::write_together(&outputs)
    }
}
