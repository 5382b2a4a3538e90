//! `dxil to-yaml` and `dxil from-yaml`.

use std::path::PathBuf;

use dxil_lowering::{Container, MAX_INPUT_BYTES};

use crate::failure::{Failure, Outcome};
use crate::files::{self, Input, Paths};

#[derive(clap::Args)]
pub struct ToArgs {
    /// The container, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write the YAML [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl ToArgs {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.file, self.output.as_deref())
    }
}

pub fn to(args: ToArgs) -> Outcome {
    let input = Input::read(Some(&args.file))?;
    let container = Container::read(&input.bytes).map_err(|error| input.blame(error))?;

    let yaml = container.to_yaml();
    if yaml.len() > MAX_INPUT_BYTES {
        return Err(Failure::rejected(format_args!(
            "{}: its YAML would be over the limit of {} MiB, so `from-yaml` could not read it back",
            input.shown(),
            MAX_INPUT_BYTES >> 20
        )));
    }
    files::write(args.output.as_deref(), yaml.as_bytes())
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

impl FromArgs {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.input, Some(&self.output))
    }
}

pub fn from(args: FromArgs) -> Outcome {
    let mut input = Input::read(Some(&args.input))?;
    let text = input.take_yaml();
    let container = Container::from_yaml(&input.name, &text);
    files::write(Some(&args.output), container.map_err(|error| input.blame(error))?.as_bytes())
}
