//! `dxil asm`.

use std::path::PathBuf;

use dxil_lowering::{Container, Options, assemble_with_warnings};

use crate::failure::{Outcome, say};
use crate::files::{self, Input, Paths};
use crate::process::until_exit;

#[derive(clap::Args)]
pub struct Args {
    /// DXIL text as `dxil dis` or `dxc -dumpbin` prints it, or `-` for standard input
    #[arg(default_value = "-", value_name = "IN")]
    input: PathBuf,
    /// Where to write the container [also: -Fo]
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Keep what text cannot hold (private data, unknown parts, DXC's reflection) from this container
    #[arg(long, value_name = "OLD")]
    like: Option<PathBuf>,
    /// Leave out the names and layouts of resources [also: -Qstrip_reflect]
    #[arg(long)]
    strip_reflection: bool,
    /// Neither validate nor sign [also: -Vd]
    #[arg(long)]
    no_validate: bool,
}

impl Args {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.input, Some(&self.output)).reading(&self.like)
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    let options = options.validate(!args.no_validate).reflection(!args.strip_reflection);
    let like = args.like.map(|path| {
        let old = Input::read(Some(&path))?;
        Container::read(&old.bytes).map_err(|error| old.blame(error))
    });
    let like = like.transpose()?;
    let mut input = Input::read(Some(&args.input))?;
    let module = input.take_module().map_err(|error| input.blame(error))?;
    let assembled = assemble_with_warnings(until_exit(module), like.as_ref(), &options);
    let assembled = assembled.map_err(|error| input.blame(error))?;
    assembled.warnings().iter().for_each(say);
    files::write(Some(&args.output), assembled.container().as_bytes())
}
