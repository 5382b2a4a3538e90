//! `dxil asm`.

use std::path::PathBuf;

use dxil_lowering::{Container, Module, Options, assemble, assemble_like};

use crate::failure::{Outcome, say};
use crate::files::{self, Input, Paths};

#[derive(clap::Args)]
pub struct Args {
    /// DXIL text as `dxil dis` or `dxc -dumpbin` prints it, or `-` for standard input
    #[arg(default_value = "-", value_name = "IN")]
    input: PathBuf,
    /// Where to write the container [also: -Fo]
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Keep what text cannot hold (root signature, subobjects, other parts) from this container
    #[arg(long, value_name = "OLD")]
    like: Option<PathBuf>,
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
    let options = options.validate(!args.no_validate);
    let like = args.like.map(|path| {
        let old = Input::read(Some(&path))?;
        Container::read(&old.bytes).map_err(|error| old.blame(error))
    });
    let like = like.transpose()?;
    let mut input = Input::read(Some(&args.input))?;
    let module = input.take_module().map_err(|error| input.blame(error))?;
    let container = match &like {
        Some(like) => assemble_like(&module, like, &options),
        None => assemble(&module, &options),
    };
    let container = container.map_err(|error| input.blame(error))?;
    files::write(Some(&args.output), container.as_bytes())?;
    like.iter().for_each(|old| note_stale_parts(&module, old, &container));
    Ok(())
}

/// Debuggers and reflection read these parts in place of the program, so would not see an edit.
fn note_stale_parts(module: &Module, old: &Container, new: &Container) {
    let is_kept = |name| {
        old.part(name).zip(new.part(name)).is_some_and(|(old, new)| old.data() == new.data())
    };
    let is_unedited = || {
        let (text, readers) = (module.to_string(), [Container::module, Container::debug_module]);
        readers.iter().any(|read| read(old).is_ok_and(|old| old.to_string() == text))
    };
    let (debug, reflection) = (is_kept(b"ILDB"), is_kept(b"STAT"));
    if !(debug || reflection) || is_unedited() {
        return;
    }
    if reflection {
        say("note: the reflection data in STAT still describes the older program");
    }
    if debug {
        say("note: the debug module in ILDB is still the older program");
        say("help: to change both programs, edit what `dxil dis --debug` prints");
    }
}
