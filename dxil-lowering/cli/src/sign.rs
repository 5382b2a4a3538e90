//! `dxil sign`.

use std::path::PathBuf;

use dxil_lowering::{Container, Options};

use crate::failure::{Failure, Outcome};
use crate::files::{self, Input, Paths};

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

impl Args {
    pub fn paths(&self) -> Paths {
        let output = self.output.as_ref().unwrap_or(&self.file);
        // Alone among inputs, the container may be written over.
        Paths::default().writing(output, "-o")
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    let input = Input::read(Some(&args.file))?;
    let mut container = Container::read(&input.bytes).map_err(|error| input.blame(error))?;

    let is_older_bytecode = [b"SHEX", b"SHDR"].iter().any(|name| container.part(name).is_some());
    if is_older_bytecode && !args.no_validate {
        return Err(Failure::rejected(format_args!(
            "{}: Shader Model 4 or 5 bytecode cannot be validated; sign it with `--no-validate`",
            input.shown()
        )));
    }

    let signed =
        if args.no_validate { container.sign() } else { container.validate_and_sign(&options) };
    signed.map_err(|error| input.blame(error))?;
    files::write(Some(&args.output.unwrap_or(args.file)), container.as_bytes())
}
