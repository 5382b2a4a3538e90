//! `dxil sign`.

use std::path::PathBuf;

use dxil_lowering::{Container, Options};

use crate::failure::Outcome;
use crate::files::{self, Input};

#[derive(clap::Args)]
pub struct Args {
    /// The container, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write the signed container [default: over FILE]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Sign without validating, as a Shader Model 5 container needs
    #[arg(long)]
    no_validate: bool,
}

pub fn run(args: Args, options: Options) -> Outcome {
    let input = Input::read(Some(&args.file))?;
    let sign = || {
        let mut container = Container::read(&input.bytes)?;
        if !args.no_validate {
            container.validate(&options)?;
        }
        container.sign().map(|()| container)
    };
    let signed = sign().map_err(|error| input.blame(error))?;
    files::write(Some(&args.output.unwrap_or(args.file)), signed.as_bytes())
}
