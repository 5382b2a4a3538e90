//! Each command beside its peer, on what Clang and DXC make of the same HLSL.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{self, Job, on_path};
use crate::{CORPUS, Result};

const LARGE_STATEMENTS: &str = "5000";
const PROFILE: &str = "cs_6_6";
/// Its text is of about the median size in the corpus.
const SMALL: &str = "op_bits16_64";

/// Our arguments, the peer, and its arguments.
const JOBS: [(&str, &str, &str); 5] = [
    ("lower clang.ll -o ours.ll", "opt-22", "-S -passes=scalarizer clang.ll -o peer.ll"),
    ("build clang.ll -o ours.dxo --no-dxv", "dxv", "dxc.ll"),
    ("asm dxc.ll -o ours.dxo", "dxv", "dxc.ll"),
    ("dis dxc.dxo -o ours.ll", "dxc", "-dumpbin dxc.dxo -Fc peer.ll"),
    ("validate dxc.dxo", "dxv", "dxc.dxo"),
];

pub fn run(root: &Path, old_dxil: Option<&Path>, runs: u16) -> Result {
    let small = small_shader(root)?;
    table(&small, old_dxil, runs)?;
    table(&large_shader(root)?, old_dxil, runs)
}

fn small_shader(root: &Path) -> Result<PathBuf> {
    let folder = root.join("small");
    fs::create_dir_all(&folder)?;
    fs::copy(format!("{CORPUS}/{SMALL}.ll"), folder.join("clang.ll"))?;
    fs::copy(format!("{CORPUS}/{SMALL}.dxc.dxo"), folder.join("dxc.dxo"))?;
    disassemble(folder)
}

fn large_shader(root: &Path) -> Result<PathBuf> {
    let folder = root.join("large");
    fs::create_dir_all(&folder)?;
    let [hlsl, ir, container] = ["big.hlsl", "clang.ll", "dxc.dxo"].map(|name| folder.join(name));
    if !(ir.exists() && container.exists()) {
        process::generate("big-shader.py", &[LARGE_STATEMENTS], &hlsl)?;
        let mut clang = Command::new(crate::shared_tool("hlsl-to-ll")?);
        process::prepare(clang.arg(PROFILE).arg(&hlsl).arg(&ir))?;
        let mut dxc = Command::new(on_path("dxc")?);
        process::prepare(dxc.args(["-T", PROFILE]).arg(&hlsl).arg("-Fo").arg(&container))?;
    }
    disassemble(folder)
}

/// Adds DXC's text of its container.
fn disassemble(folder: PathBuf) -> Result<PathBuf> {
    let arguments = "-dumpbin dxc.dxo -Fc dxc.ll";
    Job { program: on_path("dxc")?, arguments, folder: &folder }.run()?;
    Ok(folder)
}

fn table(folder: &Path, old_dxil: Option<&Path>, runs: u16) -> Result {
    let lines = |name| File::open(folder.join(name)).map(|it| BufReader::new(it).lines().count());
    println!("{} lines of LLVM IR, and {} of DXIL:\n", lines("clang.ll")?, lines("dxc.ll")?);
    let (old_head, old_rule) = match old_dxil {
        Some(_) => (" Old time | Old memory | Old speed-up |", "--:|--:|--:|"),
        None => ("", ""),
    };
    println!(
        "| Command | Time | Memory | Peer | Time | Memory | Speed-up | Of its memory |{old_head}"
    );
    println!("|---|--:|--:|---|--:|--:|--:|--:|{old_rule}");

    for (arguments, peer_name, peer_arguments) in JOBS {
        let peer = Job { program: on_path(peer_name)?, arguments: peer_arguments, folder };
        let mut jobs = vec![Job::dxil(arguments, folder), peer];
        jobs.extend(old_dxil.map(|old| Job { program: old.into(), arguments, folder }));
        let costs = process::in_turns(&jobs, runs)?;
        let [ours, peer, old @ ..] = &costs[..] else { unreachable!("each job has its cost") };

        let name = arguments.split(' ').next().unwrap_or_default();
        let speed_up = peer.milliseconds / ours.milliseconds;
        let share = 100.0 * ours.mebibytes / peer.mebibytes;
        print!("| `{name}` | {ours} | `{peer_name}` | {peer} | {speed_up:.1}x | {share:.0}% |");
        for old in old {
            print!(" {old} | {:.1}x |", peer.milliseconds / old.milliseconds);
        }
        println!();
    }
    println!();
    Ok(())
}
