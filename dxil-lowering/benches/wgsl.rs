//! Each entry point in `../shared/wgsl`, through us and through naga's HLSL and DXC.

#[path = "../naga/tests/wgsl/reference.rs"]
mod reference;

use std::fs;
use std::path::Path;
use std::time::Instant;

use dxil_naga::{Options, Source};

use crate::process::{Job, in_turns, median, on_path};
use crate::{Result, dxc};

/// The milliseconds that one entry point takes.
struct Times {
    name: String,
    ours: f64,
    theirs: f64,
}

pub fn run(root: &Path, runs: u16) -> Result {
    let corpus = Path::new("../shared/wgsl").canonicalize().or(Err("../shared/wgsl is missing"))?;
    let folder = root.join("wgsl");
    fs::create_dir_all(&folder)?;

    let mut commands = Vec::new();
    let mut libraries = Vec::new();
    let mut batch = String::from("build -o all/ --no-dxv --bindings wgpu");
    let mut batch_by_dxc = 0.0;
    for (number, (path, source)) in reference::sources(&corpus).into_iter().enumerate() {
        let file = format!("{number}.wgsl");
        fs::write(folder.join(&file), fs::read(&path)?)?;
        let before = commands.len();
        for (position, entry) in source.entry_points().enumerate() {
            let name =
                format!("{}:{}", path.file_stem().unwrap_or_default().display(), entry.name());
            let Some([command, library]) = measure(&source, position, &folder, &file, runs)? else {
                println!("DXC makes nothing of {name}.\n");
                continue;
            };
            commands.push(Times { name: name.clone(), ours: command[0], theirs: command[1] });
            libraries.push(Times { name, ours: library[0], theirs: library[1] });
        }

        // `--override` would be for all the files.
        if commands.len() > before && reference::overrides(source.module()).is_empty() {
            batch += &format!(" {file}");
            batch_by_dxc += commands[before..].iter().map(|it| it.theirs).sum::<f64>();
        }
    }

    println!("| Of {} entry points | Ours | DXC's | In all | Median | Worst |", commands.len());
    println!("|---|--:|--:|--:|--:|---|");
    print_row("library", &libraries);
    print_row("command, for each", &commands);
    let ours = in_turns(&[Job::dxil(&batch, &folder)], runs)?[0].milliseconds;
    let ratio = batch_by_dxc / ours;
    println!("| command, once for all | {ours:.0} ms | {batch_by_dxc:.0} ms | {ratio:.1}× | | |\n");
    Ok(())
}

/// The two commands, and then the two libraries. Those start from naga's module, as wgpu does.
fn measure(
    source: &Source,
    position: usize,
    folder: &Path,
    file: &str,
    runs: u16,
) -> Result<Option<[[f64; 2]; 2]>> {
    let module = source.module();
    let entry = &module.entry_points[position];
    let hlsl_options = reference::wgpu_options(source, position);
    let write_hlsl = || reference::hlsl(source, position, &hlsl_options, None);
    let Ok((hlsl, name)) = write_hlsl() else { return Ok(None) };
    fs::write(folder.join("in.hlsl"), hlsl)?;

    let arguments = reference::arguments(entry.stage, &name, hlsl_options.shader_model);
    let theirs = format!("in.hlsl -Fo out.dxo {}", arguments.join(" "));
    let theirs = Job { program: on_path("dxc")?, arguments: &theirs, folder };
    if theirs.run().is_err() {
        return Ok(None);
    }
    let mut ours = format!("build {file} -o out.dxo --no-dxv --bindings wgpu -E {}", entry.name);
    ours += &format!(" -T {}", reference::profile(entry.stage, hlsl_options.shader_model));
    for (key, value) in reference::overrides(module) {
        ours += &format!(" --override {key}={value}");
    }
    let commands = in_turns(&[Job::dxil(&ours, folder), theirs], runs)?;

    let compile = || {
        let options = reference::with_overrides(Options::try_from(&hlsl_options)?, module);
        source.compile(&entry.name, &options)
    };
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let theirs = time(runs, write_hlsl)? + dxc::time(&folder.join("in.hlsl"), &arguments, runs)?;
    Ok(Some([[commands[0].milliseconds, commands[1].milliseconds], [time(runs, compile)?, theirs]]))
}

fn time<T, E: ToString>(runs: u16, work: impl Fn() -> std::result::Result<T, E>) -> Result<f64> {
    let run = |_| {
        let start = Instant::now();
        work().map_err(|error| error.to_string())?;
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    };
    Ok(median((0..runs).map(run).collect::<Result<Vec<_>>>()?))
}

fn print_row(subject: &str, times: &[Times]) {
    let ratio = |it: &Times| it.theirs / it.ours;
    let Some(worst) = times.iter().min_by(|a, b| ratio(a).total_cmp(&ratio(b))) else { return };
    let ours: f64 = times.iter().map(|it| it.ours).sum();
    let theirs: f64 = times.iter().map(|it| it.theirs).sum();
    print!("| {subject} | {ours:.0} ms | {theirs:.0} ms | {:.1}× |", theirs / ours);
    println!(" {:.1}× | {:.1}×, `{}` |", median(times.iter().map(ratio)), ratio(worst), worst.name);
}
