//! Seeded HLSL with much control flow computes what its source says, in `run-dxil` and through dxil-spirv.
//!
//! `FLOWS=500` runs that many programs, and `FLOW=N` one alone. `BATCH=1` gives each a shader of its
//! own. `KEEP=FOLDER` leaves the files there, and uses again what Clang has made.

mod graphs;
mod lanes;
mod program;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use super::build;
use crate::support::{Runner, root, run, shared, tool};
use lanes::{LANES, Values};
use program::Program;

const WAVES: usize = 4;
const THREADS: usize = WAVES * LANES;

/// A wave op follows a loop in which a `continue` and a `return` share the switch that ends a
/// lifetime, or the latch (371, 476). Clang 22 splits a loop (173), or unrolls one with a wave op in
/// an exit that stands before the later trips (115) or after them (457). It gives two loops that
/// were not one the same hints (5491).
const RARE: [u64; 6] = [115, 173, 371, 457, 476, 5491];

fn number(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().unwrap())
}

/// The programs of each shader. Starting the judges takes longer than running them.
fn batches() -> Vec<Range<u64>> {
    let batch = number("BATCH").unwrap_or(4);
    match number("FLOW") {
        Some(seed) => Vec::from([seed..seed + 1; 1]),
        None => {
            let firsts = (0..number("FLOWS").unwrap_or(12)).step_by(batch as usize);
            let batches = firsts.map(|first| first..first + batch);
            batches.chain(RARE.map(|seed| seed..seed + 1)).collect()
        }
    }
}

fn source(programs: &[Program]) -> String {
    let call = |(position, program): (usize, &Program)| {
        let arguments = format!("at, In[t], In[t + {THREADS}], In[t + {}]", 2 * THREADS);
        let call = format!("result = main{}({arguments});", program.seed);
        format!("at = t + {};\n{call}\nOut[at] = Out[at] ^ result;\n", position * THREADS)
    };
    format!(
        "StructuredBuffer<uint> In : register(t0);\nRWStructuredBuffer<uint> Out : register(u0);\n\
         {}[numthreads({THREADS}, 1, 1)] void main(uint t : SV_GroupIndex) {{\nuint at, result;\n{}}}\n",
        programs.iter().map(Program::to_string).collect::<String>(),
        programs.iter().enumerate().map(call).collect::<String>(),
    )
}

fn case(programs: &[Program]) -> String {
    let mut rng = fastrand::Rng::with_seed(0);
    let inputs: Vec<u32> = (0..3 * THREADS).map(|_| rng.u32(..)).collect();
    let waves: &[Values] = inputs.as_chunks().0;
    let results = |program| {
        let variables = |wave| std::array::from_fn(|variable| waves[variable * WAVES + wave]);
        (0..WAVES).flat_map(move |wave| lanes::run(program, variables(wave)))
    };
    let expected: Vec<u32> = programs.iter().flat_map(results).collect();
    let case = json!({"groups": [1, 1, 1], "wave_size": LANES, "buffers": [
        {"binding": "t0", "type": "u32", "data": inputs},
        {"binding": "u0", "type": "u32", "zeros": expected.len(), "expect": expected},
    ]});
    case.to_string()
}

/// What each of the `judges` has against our container of these programs.
fn faults(judges: &[PathBuf], folder: &Path, seeds: Range<u64>, is_optimised: bool) -> Vec<String> {
    let name = format!(
        "{}-{}-{}",
        ["plain", "optimised"][usize::from(is_optimised)],
        seeds.start,
        seeds.end
    );
    let file = |ending| folder.join(&name).with_extension(ending);
    let programs: Vec<_> = seeds.clone().map(Program::generate).collect();

    let source = source(&programs);
    if !file("ll").exists() || fs::read_to_string(file("hlsl")).unwrap() != source {
        fs::write(file("hlsl"), source).unwrap();
        let mut clang = Command::new(root("tests/tools/hlsl-to-ll"));
        clang.arg("cs_6_0").args([file("hlsl"), file("ll")]);
        run(clang.args(["-Xclang", "-disable-llvm-passes"].iter().filter(|_| !is_optimised)))
            .success();
    }

    fs::write(file("dxo"), build(&file("ll")).as_bytes()).unwrap();
    fs::write(file("json"), case(&programs)).unwrap();
    let fault = |judge: &PathBuf| {
        let ran = run(Command::new("python3").arg(judge).args([file("dxo"), file("json")]));
        let said = ran.stdout + &ran.stderr;
        let first = said.lines().next().unwrap_or_default();
        (ran.status != Some(0)).then(|| format!("{name} in {}: {first}", super::name(judge)))
    };
    let together: Vec<_> = judges.iter().filter_map(fault).collect();
    if together.is_empty() || programs.len() == 1 {
        return together;
    }

    let alone = seeds.flat_map(|seed| faults(judges, folder, seed..seed + 1, is_optimised));
    Some(Vec::from_iter(alone)).filter(|alone| !alone.is_empty()).unwrap_or(together)
}

fn check(judges: &[PathBuf], is_optimised: bool) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("KEEP").map_or(scratch.path().into(), PathBuf::from);
    let faults =
        batches().into_iter().flat_map(|seeds| faults(judges, &folder, seeds, is_optimised));
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn run_dxil() -> Option<PathBuf> {
    Runner::find().map(|_| root("tests/tools/run-dxil"))
}

fn both_judges() -> Option<[PathBuf; 2]> {
    Some([run_dxil()?, tool("spirv-val").and(shared("tools/vulkan/run-vulkan"))?])
}

#[test]
fn unoptimised_ir_is_right() {
    run_dxil().into_iter().for_each(|judge| check(&[judge], false));
}

#[test]
fn optimised_ir_is_right() {
    run_dxil().into_iter().for_each(|judge| check(&[judge], true));
}

#[test]
#[ignore = "it needs a Vulkan driver, and builds dxil-spirv"]
fn with_vulkan_too_from_unoptimised_ir() {
    both_judges().into_iter().for_each(|judges| check(&judges, false));
}

#[test]
#[ignore = "it needs a Vulkan driver, and builds dxil-spirv"]
fn with_vulkan_too_from_optimised_ir() {
    both_judges().into_iter().for_each(|judges| check(&judges, true));
}
