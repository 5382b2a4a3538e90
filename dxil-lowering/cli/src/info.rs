//! `dxil info`.

use std::path::PathBuf;

use dxil_lowering::{Container, Options};

use crate::failure::Outcome;
use crate::files::{self, Input};

#[derive(clap::Args)]
pub struct Args {
    /// The container, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print JSON in place of tables
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, options: Options) -> Outcome {
    let input = Input::read(Some(&args.file))?;
    let summary = Container::read(&input.bytes).and_then(|container| container.summary(&options));
    let summary = summary.map_err(|error| input.blame(error))?;
    let text = if args.json { summary.to_json() } else { summary.to_string() };
    files::write(None, text.as_bytes())
}
