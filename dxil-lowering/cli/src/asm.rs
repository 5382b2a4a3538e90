//! `dxil asm`.

use std::path::PathBuf;

use dxil_lowering::{Container, Module, Options, assemble, assemble_like};

use crate::failure::Outcome;
use crate::files::{self, Input};

#[derive(clap::Args)]
pub struct Args {
    /// DXIL text, or `-` for standard input
    #[arg(default_value = "-", value_name = "IN")]
    input: PathBuf,
    /// Where to write the container (also -Fo)
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Keep what text cannot hold (root signature, subobjects, other parts) from this container
    #[arg(long, value_name = "OLD")]
    like: Option<PathBuf>,
    /// Neither validate nor sign (also -Vd)
    #[arg(long)]
    no_validate: bool,
}

pub fn run(args: Args, options: Options) -> Outcome {
    let options = options.validate(!args.no_validate);
    let like = args.like.map(|path| {
        let old = Input::read(Some(&path))?;
        Container::read(&old.bytes).map_err(|error| old.blame(error))
    });
    let like = like.transpose()?;
    let input = Input::read(Some(&args.input))?;
    let container = Module::parse(&input.name, input.text()).and_then(|module| match &like {
        Some(like) => assemble_like(&module, like, &options),
        None => assemble(&module, &options),
    });
    files::write(Some(&args.output), container.map_err(|error| input.blame(error))?.as_bytes())
}
