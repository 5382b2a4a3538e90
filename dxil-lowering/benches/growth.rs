//! How time and memory grow with the input.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::Result;
use crate::process::{self, Job};
use crate::shapes::Shape;

const SCALES: [u32; 2] = [1, 10];

const BUILD: &str = "build shader.ll -o shader.dxo --no-dxv";

/// They run in this order, since some write what later ones read.
const COMMANDS: [&str; 5] = [
    "lower shader.ll -o lowered.ll",
    BUILD,
    "dis shader.dxo -o dxil.ll",
    "asm dxil.ll -o assembled.dxo",
    "validate shader.dxo",
];

/// The shapes of `slow-shapes.py`, each with its size. They are hard on the passes of `build`.
const SLOW_SHAPES: [(&str, u32); 5] = [
    ("big_memsets", 100),
    ("pointer_bump", 2_000),
    ("unrolled_switch", 700),
    ("empty_blocks", 40_000),
    ("array_value", 3_000),
];

pub fn run(root: &Path, runs: u16) -> Result {
    println!("| Shape | Command | Time | Memory | Time at 10x | Memory at 10x | Growth of each |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for &shape in Shape::value_variants() {
        let name = format!("{shape:?}").to_lowercase();
        let folders = folders(root, &name, |scale, path| {
            Ok(shape.write(scale, BufWriter::new(File::create(path)?))?)
        })?;
        COMMANDS.iter().try_for_each(|command| row(&name, command, &folders, runs))?;
    }

    // One shape that is refused should not hide the others.
    let mut outcome = Ok(());
    for (name, size) in SLOW_SHAPES {
        let folders = folders(root, name, |scale, path| {
            process::generate("slow-shapes.py", &[name, &(size * scale).to_string()], path)
        })?;
        let built = row(name, BUILD, &folders, runs);
        outcome = outcome.and(built.inspect_err(|_| println!("| {name} | `build` | failed |")));
    }
    println!();
    outcome
}

/// A folder for each of the [`SCALES`], with the shader that `write` gives at that scale.
fn folders(root: &Path, name: &str, write: impl Fn(u32, &Path) -> Result) -> Result<[PathBuf; 2]> {
    let folders = SCALES.map(|scale| root.join(format!("{name}-{scale}")));
    for (scale, folder) in SCALES.into_iter().zip(&folders) {
        fs::create_dir_all(folder)?;
        write(scale, &folder.join("shader.ll"))?;
    }
    Ok(folders)
}

fn row(shape: &str, arguments: &str, folders: &[PathBuf; 2], runs: u16) -> Result {
    let jobs = folders.each_ref().map(|folder| Job::dxil(arguments, folder));
    let costs = process::in_turns(&jobs, runs)?;
    let [small, large] = &costs[..] else { unreachable!("each job has its cost") };
    let time = large.milliseconds / small.milliseconds;
    let memory = large.mebibytes / small.mebibytes;
    let name = arguments.split(' ').next().unwrap_or_default();
    println!("| {shape} | `{name}` | {small} | {large} | {time:.1}x, {memory:.1}x |");
    Ok(())
}
