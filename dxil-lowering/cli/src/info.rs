//! `dxil info`.

use std::path::PathBuf;

use dxil_lowering::{Container, Options};

use crate::failure::Outcome;
use crate::files::{self, Input, Paths};

#[derive(clap::Args)]
pub struct Args {
    /// The container, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print JSON in place of tables
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.file, None)
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    let input = Input::read(Some(&args.file))?;
    let summary = Container::read(&input.bytes).and_then(|container| container.summary(&options));
    let summary = summary.map_err(|error| input.blame(error))?;
    if args.json {
        return files::write_json(None, &summary.to_json());
    }
    files::write(None, summary.to_string().as_bytes())
}
