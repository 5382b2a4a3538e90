//! DXC as a library, which spares it the start of a process. Calling it takes `unsafe` in Rust, so
//! `dxc.py` does that.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Result;
use crate::process::{median, on_path};

/// The median milliseconds from the text of `hlsl` to a validated container.
pub fn time(hlsl: &Path, arguments: &[&str], runs: u16) -> Result<f64> {
    let mut python = Command::new(on_path("python3")?);
    python.arg("dxil-lowering/benches/dxc.py").arg(library()?).arg(hlsl).arg(runs.to_string());
    let output = python.args(arguments).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{python:?} failed").into());
    }
    let times = String::from_utf8(output.stdout)?;
    Ok(median(times.lines().map(str::parse).collect::<std::result::Result<Vec<f64>, _>>()?))
}

/// That of the `dxc` on PATH.
fn library() -> Result<PathBuf> {
    let dxc = on_path("dxc")?.canonicalize()?;
    let name = format!("{DLL_PREFIX}dxcompiler{DLL_SUFFIX}");
    let places = [dxc.with_file_name(&name), dxc.with_file_name("../lib").join(&name)];
    let found = places.into_iter().find(|path| path.exists());
    Ok(found.ok_or_else(|| format!("{name} is not beside {}", dxc.display()))?)
}
