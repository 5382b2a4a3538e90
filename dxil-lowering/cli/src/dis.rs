//! `dxil dis`.

use std::path::PathBuf;

use dxil_lowering::Options;

use crate::failure::{Outcome, say};
use crate::files::{self, Input, Paths};
use crate::process::until_exit;

#[derive(clap::Args)]
#[command(after_help = "To edit a shader, and keep the parts that text cannot hold:
  dxil dis shader.dxo -o shader.ll
  dxil asm shader.ll --like shader.dxo -o edited.dxo")]
pub struct Args {
    /// The container, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where to write the text [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Show the module with debug information, from the ILDB part
    #[arg(long)]
    debug: bool,
}

impl Args {
    pub fn paths(&self) -> Paths {
        Paths::of(&self.file, self.output.as_deref())
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    let mut input = Input::read(Some(&args.file))?;
    let container = input.take_container().map_err(|error| input.blame(error))?;
    let module = if args.debug { container.debug_module() } else { container.module() };
    let module = module.map_err(|error| input.blame(error))?;

    let mut left_out = container.data_beyond_module();
    left_out.retain(|data| !(args.debug && data.starts_with("ILDB")));
    if !left_out.is_empty() {
        let left_out = left_out.join(", ");
        say(format_args!("note: the text of {} leaves out {left_out}", input.shown()));
        say("help: to keep that, give this container to `dxil asm` with `--like`");
    }
    files::write_text(args.output.as_deref(), until_exit(module), &options)
}
