//! Times the `dxil` command beside its peers and beside itself on larger input, and the library on
//! small shaders. It prints the tables of `docs/benchmark.md`.

mod builder;
mod dxc;
mod growth;
mod library;
mod peers;
mod process;
mod shapes;
mod timer;
#[cfg(feature = "wgsl")]
mod wgsl;

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Each command beside its peer, on a large shader and on a small one
    Peers,
    /// Each shape, and ten times as much of it
    Growth,
    /// `compile` and the builder on small shaders, and the size of the program
    Library,
    /// The builder on a thousand instructions, beside DXC's library
    Builder,
    /// The command and the library on WGSL, beside naga's HLSL through DXC
    Wgsl,
}

#[derive(Parser)]
struct Args {
    /// The parts to run
    #[arg(default_values = ["peers", "growth", "library", "builder", "wgsl"])]
    parts: Vec<Part>,
    /// How many runs each median is taken from
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Keep the shaders and the results in this folder, and reuse those that Clang and DXC made
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Time this older program too, beside the peers
    #[arg(long, value_name = "FILE")]
    old_dxil: Option<PathBuf>,
    /// Time the library of this older checkout too
    #[arg(long, value_name = "DIR")]
    old_source: Option<PathBuf>,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result {
    if std::env::var_os(timer::CORPUS).is_some() {
        return timer::main();
    }

    // Cargo starts a benchmark in its package's folder.
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let args = Args::parse();
    let temporary = tempfile::tempdir()?;
    let root = std::path::absolute(args.keep.as_deref().unwrap_or(temporary.path()))?;
    let old_dxil = args.old_dxil.map(std::path::absolute).transpose()?;

    let mut failures = Vec::new();
    for part in args.parts {
        let outcome = match part {
            Part::Peers => peers::run(&root, old_dxil.as_deref(), args.runs),
            Part::Growth => growth::run(&root, args.runs),
            Part::Builder => builder::run(&root, args.runs),
            #[cfg(feature = "wgsl")]
            Part::Wgsl => wgsl::run(&root, args.runs),
            #[cfg(not(feature = "wgsl"))]
            Part::Wgsl => Err("this part needs the feature `wgsl`".into()),
            Part::Library => library::run(args.old_source.as_deref(), args.runs),
        };
        failures.extend(outcome.err());
    }
    if !failures.is_empty() {
        failures.iter().for_each(|failure| eprintln!("error: {failure}"));
        std::process::exit(1);
    }
    Ok(())
}

/// The shaders that Clang compiled, with DXC's containers.
const CORPUS: &str = "tests/corpus/clang";

/// A script in `../shared/tools`, which lies beside the checkout.
fn shared_tool(name: &str) -> Result<PathBuf> {
    let path = Path::new("../shared/tools").join(name);
    let missing = |_| format!("{} is missing, so the rows that need it are too", path.display());
    Ok(path.canonicalize().map_err(missing)?)
}
