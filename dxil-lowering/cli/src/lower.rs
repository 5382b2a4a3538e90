//! `dxil lower`.

use std::path::PathBuf;

use dxil_lowering::{Options, Target};
use dxil_ops::Table;

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Input, Paths};
use crate::process::until_exit;

#[derive(clap::Args)]
pub struct Args {
    /// LLVM IR as text or bitcode, or `-` for standard input
    #[arg(default_value = "-", value_name = "IN")]
    file: PathBuf,
    /// Where to write the text [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The profile, such as cs_6_6 [default: the module's triple, or else lib_6_8]
    #[arg(short = 'T', long, value_name = "PROFILE")]
    target: Option<String>,
}

impl Args {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.file, self.output.as_deref())
    }
}

/// `options` with the `profile`, which may be one that only a user's table has.
pub fn with_profile(options: Options, profile: Option<&str>, table: &Table) -> Outcome<Options> {
    Ok(parse_profile(profile, table)?.into_iter().fold(options, Options::target))
}

pub fn parse_profile(profile: Option<&str>, table: &Table) -> Outcome<Option<Target>> {
    profile.map(|profile| Target::parse_with(profile, table).map_err(Failure::misused)).transpose()
}

pub fn run(args: Args, options: Options, table: &Table) -> Outcome {
    let options = with_profile(options, args.target.as_deref(), table)?;
    let mut input = Input::read(Some(&args.file))?;
    let mut module = input.take_module().map_err(|error| input.blame(error))?;
    module.lower(&options).map_err(|error| input.blame(error))?.iter().for_each(say);
    files::write_text(args.output.as_deref(), until_exit(module), &options)
}
