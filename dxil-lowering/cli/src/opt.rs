//! `dxil opt`: single passes, from text to text.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use dxil_lowering::{Options, Passes};

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Input, Paths};
use crate::process::until_exit;

#[derive(clap::Args)]
#[command(after_help = "Any other option names a pass, as in `-dxil-op-lower` or \
    `-loop-unroll,StructurizeLoopExits=1`.\nPasses run in the order given. Long options take one dash or two.")]
pub struct Args {
    /// LLVM IR or DXIL, as text or bitcode [default: standard input]
    #[arg(value_name = "IN")]
    input: Option<PathBuf>,
    /// Where to write the text [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Write text, which is all that this command writes
    #[arg(short = 'S', overrides_with = "_text")]
    _text: bool,
    /// Passes to run, such as `function(scalarizer),dxil-op-lower`
    #[arg(long, value_name = "LIST")]
    passes: Vec<String>,
    /// Use this target triple in place of the input's
    #[arg(long, value_name = "TRIPLE", overrides_with = "mtriple")]
    mtriple: Option<String>,
    /// Run the passes, and write nothing
    #[arg(long)]
    disable_output: bool,
    /// Show the passes and their options
    #[arg(long)]
    list_passes: bool,
}

impl Args {
    pub fn paths(&self) -> Paths {
        Paths::of(self.input.as_deref().unwrap_or(Path::new("-")), self.output.as_deref())
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    if args.list_passes {
        return files::write(None, Passes::catalogue().to_string().as_bytes());
    }
    let passes: Passes = args.passes.join(",").parse().map_err(Failure::misused)?;
    let mut input = Input::read(args.input.as_deref())?;
    let mut module = input.take_module().map_err(|error| input.blame(error))?;
    if let Some(triple) = args.mtriple {
        module.set_triple(triple);
    }
    passes.run(&mut module, &options).map_err(|error| input.blame(error))?.iter().for_each(say);
    if args.disable_output {
        return Ok(());
    }
    files::write_text(args.output.as_deref(), until_exit(module), &options)
}

/// Gives the command's long options two dashes, and makes any other `-NAME` into `--passes=NAME`.
pub fn respell(arguments: &mut [OsString]) {
    let mut cli = crate::Cli::command();
    cli.build();
    let known = cli.find_subcommand("opt").into_iter().flat_map(clap::Command::get_arguments);
    let known: Vec<&str> = known.filter_map(clap::Arg::get_long).collect();
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        let Some(word) = argument.to_str().and_then(|word| word.strip_prefix('-')) else {
            continue;
        };
        let word = word.strip_prefix('-').unwrap_or(word);
        let name = word.split('=').next().unwrap_or(word);
        if known.contains(&name) {
            *argument = format!("--{word}").into();
        } else if name.len() > 1 {
            *argument = format!("--passes={word}").into();
        }
    }
}
