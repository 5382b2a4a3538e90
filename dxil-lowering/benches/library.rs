//! The library on small shaders, beside an older one. Each runs in [`timer`], a process of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::process::{self, DXIL, median};
use crate::{CORPUS, Result, timer};

/// The milliseconds of each run, by what made the shader and by its name.
type Times = BTreeMap<(String, String), Vec<f64>>;

pub fn run(old_source: Option<&Path>, runs: u16) -> Result {
    let mut timers = vec![(std::env::current_exe()?, Times::new())];
    if let Some(source) = old_source {
        timers.push((build_timer(source)?, Times::new()));
    }
    for _ in 0..runs {
        timers.iter_mut().try_for_each(|(timer, times)| measure(timer, times))?;
    }

    let (old_head, old_rule) =
        if old_source.is_some() { (" Old median | Old slowest |", "--:|--:|") } else { ("", "") };
    println!("| Through | Shaders | Median | Slowest |{old_head}\n|---|--:|--:|--:|{old_rule}");
    for maker in ["compile", "builder"] {
        let is_made_by_all = |key: &_| timers.iter().all(|(_, times)| times.contains_key(key));
        let shaders: Vec<_> =
            timers[0].1.keys().filter(|key| key.0 == maker && is_made_by_all(key)).collect();
        print!("| {maker} | {} |", shaders.len());
        for (_, times) in &timers {
            let each = shaders.iter().map(|&shader| median(times[shader].iter().copied()));
            print!(" {:.3} ms | {:.3} ms |", median(each.clone()), each.fold(0.0, f64::max));
        }
        println!();
    }
    println!("\nThe `dxil` program has {:.2} MB.\n", fs::metadata(DXIL)?.len() as f64 / 1e6);
    Ok(())
}

fn measure(timer: &Path, times: &mut Times) -> Result {
    let output =
        Command::new(timer).env(timer::CORPUS, CORPUS).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{} failed", timer.display()).into());
    }
    for line in String::from_utf8(output.stdout)?.lines() {
        let [maker, name, milliseconds] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{} printed `{line}`", timer.display()).into());
        };
        times.entry((maker.into(), name.into())).or_default().push(milliseconds.parse()?);
    }
    Ok(())
}

/// Builds [`timer`] on the library of another checkout, optimised as this benchmark is.
fn build_timer(source: &Path) -> Result<PathBuf> {
    let library = source.join("dxil-lowering").canonicalize();
    let library = library.map_err(|_| format!("{} is no checkout of this", source.display()))?;
    let timer = Path::new("dxil-lowering/benches/timer.rs").canonicalize()?;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("old-timer");
    let manifest = format!(
        r#"package = {{ name = "timer", edition = "2024" }}
bin = [{{ name = "timer", path = {timer:?} }}]
dependencies.dxil-lowering.path = {library:?}
profile.release = {{ lto = true, codegen-units = 1 }}
[workspace]
"#
    );
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::copy(source.join("Cargo.lock"), folder.join("Cargo.lock"))?;

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--target-dir", "target"]).current_dir(&folder);
    process::prepare(&mut cargo)?;
    Ok(folder.join("target/release/timer").with_extension(std::env::consts::EXE_EXTENSION))
}
