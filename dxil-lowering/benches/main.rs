//! Times the `dxil` command beside its peers and beside itself on larger input, and the library on the
//! corpus. It prints the tables of `docs/benchmark.md`.

mod process;
mod shapes;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Parser, ValueEnum};
use dxil_lowering::{Module, Options};
use process::{DXIL, Job};
use shapes::Shape;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Our command and its peer's. They run in this order, since some write what later ones read.
const JOBS: [(&str, &str); 5] = [
    ("dxil lower shader.ll -o lowered.ll", "opt-22 -S -passes=scalarizer shader.ll -o peer.ll"),
    ("dxil build shader.ll -o shader.dxo --no-dxv", "dxv dxil.ll"),
    ("dxil dis shader.dxo -o dxil.ll", "dxc -dumpbin shader.dxo -Fc peer.ll"),
    ("dxil asm dxil.ll -o assembled.dxo", "dxv dxil.ll"),
    ("dxil validate shader.dxo", "dxv shader.dxo"),
];

/// In the order in which they run: a child's peak memory counts from its parent's, which `Library` raises.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Part {
    /// Each command beside its peer
    Peers,
    /// Each command on each shape, and on ten times as much of it
    Growth,
    /// The library on the corpus, and the size of the program
    Library,
}

#[derive(Parser)]
struct Args {
    /// The parts to run
    #[arg(default_values = ["peers", "growth", "library"])]
    parts: Vec<Part>,
    /// How many runs each median is taken from
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Keep the shaders and the results in this folder
    #[arg(long)]
    keep: Option<PathBuf>,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result {
    let mut args = Args::parse();
    args.parts.sort();
    let temporary = tempfile::tempdir()?;
    let root = args.keep.as_deref().unwrap_or(temporary.path());
    args.parts.iter().try_for_each(|part| match part {
        Part::Peers => peers(root, args.runs),
        Part::Growth => growth(root, args.runs),
        Part::Library => library(args.runs),
    })?;

    let mut peers = JOBS.iter().map(|&(_, line)| Job { line, folder: root });
    match peers.find(|peer| args.parts.contains(&Part::Peers) && peer.program().is_err()) {
        Some(peer) => Err(format!("{} is not on PATH, so rows are missing", peer.word(0)).into()),
        None => Ok(()),
    }
}

fn peers(root: &Path, runs: u16) -> Result {
    let folder = &prepare(root, Shape::Statements, 1)?;
    let lines = |name| File::open(folder.join(name)).map(|it| BufReader::new(it).lines().count());
    let (llvm, dxil) = (lines("shader.ll")?, lines("dxil.ll")?);
    println!("The shader has {llvm} lines of LLVM IR, and {dxil} of DXIL.\n");
    println!("| Command | Time | Memory | Peer | Time | Memory | Speed-up |");
    println!("|---|--:|--:|---|--:|--:|--:|");
    for (ours, peer) in JOBS {
        let ours = Job { line: ours, folder };
        let peer = Job { line: peer, folder };
        let name = ours.word(1);
        let peer_name = peer.word(0);
        if peer.program().is_ok() {
            let [ours, peer] = process::in_turns([ours, peer], runs)?;
            let speed_up = peer.milliseconds / ours.milliseconds;
            println!("| `{name}` | {ours} | `{peer_name}` | {peer} | {speed_up:.1}x |");
        } else {
            let [ours] = process::in_turns([ours], runs)?;
            println!("| `{name}` | {ours} | `{peer_name}` | skipped: not on PATH | | |");
        }
    }
    println!();
    Ok(())
}

fn growth(root: &Path, runs: u16) -> Result {
    println!("| Shape | Command | Time | Memory | Time at 10x | Memory at 10x | Growth of each |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for &shape in Shape::value_variants() {
        let folders = [prepare(root, shape, 1)?, prepare(root, shape, 10)?];
        for (line, _) in JOBS {
            let jobs = folders.each_ref().map(|folder| Job { line, folder });
            let [small, large] = process::in_turns(jobs, runs)?;
            let time = large.milliseconds / small.milliseconds;
            let memory = large.mebibytes / small.mebibytes;
            let name = jobs[0].word(1);
            println!("| {shape:?} | `{name}` | {small} | {large} | {time:.1}x, {memory:.1}x |");
        }
    }
    println!();
    Ok(())
}

/// Makes a folder with a shader and all that the commands read.
fn prepare(root: &Path, shape: Shape, scale: u32) -> Result<PathBuf> {
    let folder = root.join(format!("{shape:?}-{scale}").to_lowercase());
    fs::create_dir_all(&folder)?;
    shape.write(scale, BufWriter::new(File::create(folder.join("shader.ll"))?))?;
    JOBS.iter().try_for_each(|(line, _)| Job { line, folder: &folder }.run().map(drop))?;
    Ok(folder)
}

/// From text to a validated, signed container, for each shader of the corpus that makes one.
fn library(runs: u16) -> Result {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/corpus/clang");
    let mut times = Vec::new();
    for entry in fs::read_dir(corpus)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "ll") {
            continue;
        }
        let text = fs::read_to_string(path)?;
        let compile = |_| {
            let start = Instant::now();
            dxil_lowering::compile(Module::parse("shader.ll", &text).ok()?, &Options::new())
                .ok()?;
            Some(start.elapsed().as_secs_f64() * 1000.0)
        };
        times.extend((0..runs).map(compile).collect::<Option<Vec<f64>>>().map(process::median));
    }
    let count = times.len();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("| Measure | Result |\n|---|--:|");
    println!("| The library on the median of {count} shaders | {:.2} ms |", process::median(times));
    println!("| The library on the slowest of them | {slowest:.2} ms |");
    println!(
        "| The stripped `dxil` program | {:.2} MB |\n",
        fs::metadata(DXIL)?.len() as f64 / 1e6
    );
    Ok(())
}
