//! `dxil to-yaml` and `dxil from-yaml`.

use std::path::PathBuf;

use dxil_lowering::Container;

use crate::failure::Outcome;
use crate::files::{self, Input};

#[derive(clap::Args)]
pub struct ToArgs {
    /// The container, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write the YAML [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn to(args: ToArgs) -> Outcome {
    let input = Input::read(Some(&args.file))?;
    let container = Container::read(&input.bytes).map_err(|error| input.blame(error))?;
    files::write(args.output.as_deref(), container.to_yaml().as_bytes())
}

#[derive(clap::Args)]
pub struct FromArgs {
    /// The YAML, as `dxil to-yaml` or LLVM's obj2yaml writes it, or `-` for standard input
    #[arg(default_value = "-", value_name = "IN")]
    input: PathBuf,
    /// Where to write the container. It gets the digest that the YAML states: see `dxil sign`
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn from(args: FromArgs) -> Outcome {
    let mut input = Input::read(Some(&args.input))?;
    let text = input.take_text();
    let container = Container::from_yaml(&input.name, &text);
    files::write(Some(&args.output), container.map_err(|error| input.blame(error))?.as_bytes())
}
