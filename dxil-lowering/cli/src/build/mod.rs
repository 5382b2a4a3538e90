//! `dxil build`: plans one job for each input, and runs the jobs in parallel.

mod dxv;
mod respell;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use dxil_lowering::{Options, Target};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Input};
use dxv::Dxv;
pub use respell::respell;

#[derive(clap::Args)]
pub struct Args {
    /// LLVM IR as text, or `-` for standard input
    #[arg(value_name = "IN", default_value = "-")]
    inputs: Vec<PathBuf>,
    /// Where to write the container; a folder if there are several inputs [also: -Fo]
    #[arg(short, long, value_name = "OUT", required_unless_present_any = ["listing", "dry_run"])]
    output: Option<PathBuf>,
    /// Where to write the DXIL as text; a folder if there are several inputs [also: -Fc]
    #[arg(long, value_name = "OUT")]
    listing: Option<PathBuf>,
    /// The profile, such as cs_6_6 [default: the one in the input's triple]
    #[arg(short = 'T', long, value_name = "PROFILE")]
    target: Option<Target>,
    /// The function that is the entry point [default: the one that the input marks]
    #[arg(short = 'E', long, value_name = "NAME")]
    entry: Option<String>,
    /// Keep the input's debug information, in the parts ILDB and ILDN [also: -Zi]
    #[arg(long)]
    debug_info: bool,
    /// Skip all validation, and leave the container unsigned [also: -Vd]
    #[arg(long)]
    no_validate: bool,
    /// Look for dxv in DIR first, then beside this program, then on PATH
    #[arg(long, value_name = "DIR")]
    dxv_path: Option<PathBuf>,
    /// Do not run dxv; the built-in validator still checks and signs
    #[arg(long)]
    no_dxv: bool,
    /// Print the jobs to standard error without running them [also: -###]
    #[arg(long)]
    dry_run: bool,
}

struct Job<'a> {
    input: &'a Path,
    output: Option<PathBuf>,
    listing: Option<PathBuf>,
}

pub fn run(args: Args, options: Options) -> Outcome {
    let options = args.options(options);
    let jobs = args.jobs()?;
    let dxv = args.dxv()?;
    if args.dry_run {
        jobs.iter().flat_map(|job| args.commands(job, dxv.as_ref())).for_each(print_command);
        return Ok(());
    }
    for folder in [&args.output, &args.listing].into_iter().flatten() {
        if args.is_folder(folder) {
            fs::create_dir_all(folder).map_err(|error| {
                Failure::rejected(format!("cannot make the folder {}: {error}", folder.display()))
            })?;
        }
    }

    // The bar draws itself only on a terminal.
    let bar =
        if jobs.len() > 1 { ProgressBar::new(jobs.len() as u64) } else { ProgressBar::hidden() };
    let run = |job: &Job| {
        let mut messages = Vec::new();
        let outcome = job.run(&options, dxv.as_ref(), &mut messages);
        bar.inc(1);
        (messages, outcome)
    };
    let results: Vec<_> = jobs.par_iter().map(run).collect();
    bar.finish_and_clear();

    // Said afterwards, so that the order is that of the inputs.
    let mut failed = 0;
    for (messages, outcome) in results {
        failed += usize::from(outcome.is_err());
        messages.into_iter().chain(outcome.err().map(|failure| failure.text)).for_each(say);
    }
    match (failed, jobs.len()) {
        (0, _) => Ok(()),
        (_, 1) => Err(Failure::rendered("")),
        (_, all) => Err(Failure::rejected(format!("{failed} of {all} inputs did not build"))),
    }
}

impl Args {
    fn options(&self, options: Options) -> Options {
        let options = options.debug_info(self.debug_info).validate(!self.no_validate);
        let options = self.target.into_iter().fold(options, Options::target);
        self.entry.iter().fold(options, Options::entry)
    }

    fn is_folder(&self, output: &Path) -> bool {
        let ends_in_slash = output.to_string_lossy().ends_with(std::path::is_separator);
        self.inputs.len() > 1 || ends_in_slash || output.is_dir()
    }

    fn jobs(&self) -> Outcome<Vec<Job<'_>>> {
        let place = |output: &Option<PathBuf>, input: &Path, ending: &str| {
            let mut name = input.file_stem().unwrap_or_default().to_owned();
            name.push(ending);
            output
                .as_ref()
                .map(|path| if self.is_folder(path) { path.join(name) } else { path.clone() })
        };
        let job = |input| Job {
            input,
            output: place(&self.output, input, ".dxo"),
            listing: place(&self.listing, input, ".dxil.ll"),
        };
        let jobs: Vec<Job> = self.inputs.iter().map(PathBuf::as_path).map(job).collect();

        let identity = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut taken: HashMap<_, _> = jobs.iter().map(|job| (identity(job.input), None)).collect();
        for job in &jobs {
            let paths = [&job.output, &job.listing].into_iter().flatten();
            for path in paths.filter(|path| !files::is_stream(path)) {
                let (name, input) = (path.display(), job.input.display());
                match taken.insert(identity(path), Some(job.input)) {
                    None => {}
                    Some(None) => {
                        return Err(Failure::usage(format!(
                            "{name} is both an input and an output"
                        )));
                    }
                    Some(Some(_)) if job.output == job.listing => {
                        return Err(Failure::usage(format!("{name} is both -o and -Fc")));
                    }
                    Some(Some(other)) => {
                        let other = other.display();
                        return Err(Failure::usage(format!(
                            "{name} would be written for both {other} and {input}"
                        )));
                    }
                }
            }
        }
        Ok(jobs)
    }

    /// The dxv to run, if that job is wanted. Warns if there is none.
    fn dxv(&self) -> Outcome<Option<Dxv>> {
        if self.no_dxv || self.no_validate || self.output.is_none() {
            return Ok(None);
        }
        if self.dxv_path.as_deref().is_some_and(Path::is_file) {
            return Err(Failure::usage(
                "--dxv-path takes the folder that dxv is in, not the program",
            ));
        }
        let dxv = Dxv::find(self.dxv_path.as_deref());
        if dxv.is_none() {
            let advice = match &self.dxv_path {
                Some(folder) => format!("{} has no dxv that can be run", folder.display()),
                None => "give --dxv-path DIR or --no-dxv".into(),
            };
            say(format!(
                "warning: dxv not found, so only the built-in validator checks and signs the output; {advice}"
            ));
        }
        Ok(dxv)
    }

    /// Commands that do what `job` does.
    fn commands(&self, job: &Job, dxv: Option<&Dxv>) -> Vec<Command> {
        let unchecked = |output: &PathBuf| {
            let mut name = OsString::from("unchecked-");
            name.push(output.file_name().unwrap_or_default());
            env::temp_dir().join(name)
        };
        let built =
            if dxv.is_some() { job.output.as_ref().map(unchecked) } else { job.output.clone() };

        let mut build = Command::new(env::args_os().next().unwrap_or_default());
        build.arg("build").arg(job.input);
        let values = [
            ("-T", self.target.map(|target| target.to_string().into())),
            ("-E", self.entry.as_ref().map(OsString::from)),
            ("-Fc", job.listing.as_ref().map(OsString::from)),
            ("-o", built.as_ref().map(OsString::from)),
        ];
        build.args(
            values.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
        );
        build.args(self.debug_info.then_some("-Zi"));
        build.arg(if self.no_validate { "-Vd" } else { "--no-dxv" });

        let check = || Some(dxv?.command(built.as_ref()?, job.output.as_ref()?));
        [build].into_iter().chain(check()).collect()
    }
}

/// Prints a command as Clang's `-###` does, quoted for a shell.
fn print_command(command: Command) {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let quoted = words.map(|word| {
        let escape = |word: String, special| word.replace(special, &format!("\\{special}"));
        format!(
            " \"{}\"",
            ['\\', '"', '$', '`'].into_iter().fold(word.to_string_lossy().into(), escape)
        )
    });
    say(quoted.collect::<String>());
}

impl Job<'_> {
    fn run(&self, options: &Options, dxv: Option<&Dxv>, warnings: &mut Vec<String>) -> Outcome {
        let mut input = Input::read(Some(self.input))?;
        let module = input.take_module()?;
        let blame = |error| input.blame(error);
        let compiled = dxil_lowering::compile(module, options).map_err(blame)?;
        warnings.extend(compiled.warnings().iter().map(ToString::to_string));
        let container = compiled.container();
        let has_debug_info = container.part(b"ILDB").is_some();
        let listed = || if has_debug_info { container.debug_module() } else { container.module() };
        let listing = self.listing.is_some().then(listed).transpose().map_err(blame)?;
        match (&self.output, dxv) {
            (Some(output), Some(dxv)) => dxv.run(container.as_bytes(), &input.name, output)?,
            (Some(output), None) => files::write(Some(output), container.as_bytes())?,
            (None, _) => {}
        }
        listing.map_or(Ok(()), |module| {
            files::write(self.listing.as_deref(), module.to_text(options).as_bytes())
        })
    }
}
