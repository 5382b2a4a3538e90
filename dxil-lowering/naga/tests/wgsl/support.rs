//! Files, and the programs that judge containers. What a program says of an input is kept.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use dxil_lowering::Container;
use dxil_naga::{Options, Source};
use naga::back::hlsl;
use serde_json::{Value, json};

use crate::reference;

pub const SHARED: &str = "../shared";
/// What running a compute shader takes.
pub const RUNNER: &[&str] = &["clang-22", "opt-22", "prlimit"];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn has(need: &str) -> bool {
    let on_path = |path| env::split_paths(&path).any(|folder| folder.join(need).is_file());
    if need == SHARED {
        root().join(need).is_dir()
    } else {
        env::var_os("PATH").is_some_and(on_path)
    }
}

/// Runs `command` in a folder that holds `files`. Gives the file `out` if it made one, or else its output.
pub fn judge(command: &[&str], files: &[(&str, &[u8])]) -> Result<Vec<u8>, String> {
    let mut hasher = DefaultHasher::new();
    (command, files).hash(&mut hasher);
    let kept =
        PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("wgsl/{:x}", hasher.finish()));
    let fault = kept.with_extension("fault");
    if let Ok(said) = fs::read_to_string(&fault) {
        return Err(said);
    }
    if let Ok(output) = fs::read(&kept) {
        return Ok(output);
    }

    let folder = kept.with_extension(format!("{:?}", thread::current().id()));
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    let ran = Command::new(command[0]).args(&command[1..]).current_dir(&folder).output().unwrap();
    let output = fs::read(folder.join("out")).unwrap_or(ran.stdout.clone());
    fs::remove_dir_all(folder).unwrap();

    if ran.status.success() {
        fs::write(kept, &output).unwrap();
        return Ok(output);
    }
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    fs::write(fault, &said).unwrap();
    Err(said)
}

pub fn dxv_keeps(container: &Container) -> Result<(), String> {
    let signed = judge(&["dxv", "in.dxo", "-o", "out"], &[("in.dxo", container.as_bytes())])?;
    if signed == container.as_bytes() { Ok(()) } else { Err("dxv changes it".into()) }
}

pub fn source(text: &str) -> Source {
    Source::wgsl("test.wgsl", text).unwrap()
}

/// The entry point `main`.
pub fn compile(text: &str, options: &Options) -> Container {
    source(text).compile("main", options).unwrap().into_container()
}

pub fn listing(container: &Container) -> String {
    container.module().unwrap().to_string()
}

pub fn summary(container: &Container) -> Value {
    let summary = container.summary(&dxil_lowering::Options::new()).unwrap();
    serde_json::from_str(&summary.to_json()).unwrap()
}

pub fn buffer(binding: &str, words: &[u32]) -> Value {
    json!({"binding": binding, "type": "u32", "data": words})
}

/// What a dispatch or a draw leaves.
pub struct Run {
    /// The case, with what each writable buffer holds under `expect`.
    pub case: Value,
    pub instructions: Option<f64>,
}

impl Run {
    pub fn words(&self, buffer: usize) -> Vec<u32> {
        serde_json::from_value(self.case["buffers"][buffer]["expect"].clone()).unwrap()
    }
}

pub fn run_on_cpu(shader: &Container, case: &Value) -> Result<Run, String> {
    run("tests/tools/run-dxil", &[shader], case, &["--count"])
}

pub fn run_on_vulkan(shaders: &[&Container], case: &Value) -> Result<Run, String> {
    run("../shared/tools/vulkan/run-vulkan", shaders, case, &[])
}

fn run(tool: &str, shaders: &[&Container], case: &Value, options: &[&str]) -> Result<Run, String> {
    let tool = root().join(tool);
    let case = case.to_string();
    let mut files =
        Vec::from_iter(["0.dxo", "1.dxo"].into_iter().zip(shaders.iter().map(|it| it.as_bytes())));
    files.push(("case.json", case.as_bytes()));

    // A shader that is given random numbers need not end.
    let mut command = vec!["prlimit", "--cpu=4", "--core=0", tool.to_str().unwrap(), "--record"];
    command.extend(files.iter().map(|file| file.0).chain(options.iter().copied()));
    let output = String::from_utf8(judge(&command, &files)?).unwrap();
    let (count, case) = output.split_at(output.find('{').unwrap());
    let instructions = count.split_whitespace().find_map(|word| word.parse().ok());
    Ok(Run { case: serde_json::from_str(case).unwrap(), instructions })
}

/// What the first of `buffers` holds after one group.
pub fn dispatch(shader: &Container, buffers: &[Value]) -> Vec<u32> {
    run_on_cpu(shader, &json!({"groups": [1, 1, 1], "buffers": buffers})).unwrap().words(0)
}

/// Fails with all of `faults`, if there are any.
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// What DXC makes of an entry point's HLSL.
pub fn through_dxc(
    source: &Source,
    entry: usize,
    options: &hlsl::Options,
    fragment: Option<&str>,
) -> Result<Container, String> {
    let (text, name) = reference::hlsl(source, entry, options, fragment)?;
    let stage = source.module().entry_points[entry].stage;
    dxc(&text, &reference::arguments(stage, &name, options.shader_model))
}

pub fn dxc(text: &str, arguments: &[String]) -> Result<Container, String> {
    let mut command = vec!["dxc", "in.hlsl", "-Fo", "out"];
    command.extend(arguments.iter().map(String::as_str));
    Ok(Container::from_bytes(judge(&command, &[("in.hlsl", text.as_bytes())])?).unwrap())
}

/// What we make of it, with the same options.
pub fn through_us(
    source: &Source,
    entry: usize,
    options: &hlsl::Options,
    fragment: Option<&str>,
) -> dxil_naga::Result<Container> {
    let options = reference::with_overrides(Options::try_from(options)?, source.module());
    let entry = source.entry_points().nth(entry).unwrap();
    let entry = fragment.map_or(entry, |name| entry.fragment(source.module(), name));
    Ok(dxil_naga::compile(source.module(), source.info(), &entry, &options)?.into_container())
}
