//! `dxil lower`.

use std::path::PathBuf;

use dxil_lowering::{Error, Options, Target};

use crate::failure::{Outcome, say};
use crate::files::{self, Input, Paths};
use crate::memory::until_exit;

#[derive(clap::Args)]
pub struct Args {
    /// LLVM 22 text, or `-` for standard input
    #[arg(default_value = "-", value_name = "IN")]
    file: PathBuf,
    /// Where to write the text [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The profile, such as cs_6_6 [default: the module's triple, or else lib_6_8]
    #[arg(short = 'T', long, value_name = "PROFILE", value_parser = profile)]
    target: Option<Target>,
}

impl Args {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.file, self.output.as_deref())
    }
}

/// Reads a profile for Clap, which prints its own `error:`.
pub fn profile(text: &str) -> Result<Target, String> {
    text.parse().map_err(|error: Error| error.to_string().replacen("error: ", "", 1))
}

pub fn run(args: Args, mut options: Options) -> Outcome {
    if let Some(target) = args.target {
        options = options.target(target);
    }
    let mut input = Input::read(Some(&args.file))?;
    let mut module = input.take_module().map_err(|error| input.blame(error))?;
    module.lower(&options).map_err(|error| input.blame(error))?.iter().for_each(say);
    files::write_text(args.output.as_deref(), until_exit(module), &options)
}
