//! The dxv job: Microsoft's validator checks a container that was built, and signs it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};

use crate::failure::{Failure, Outcome};
use crate::files;

pub struct Dxv(PathBuf);

impl Dxv {
    /// Looks in `folder`, beside this program, and on PATH.
    pub fn find(folder: Option<&Path>) -> Option<Self> {
        let program = env::current_exe().ok();
        let folders = folder.into_iter().chain(program.as_deref().and_then(Path::parent));
        let mut places = folders.map(|folder| folder.join("dxv")).chain(["dxv".into()]);
        places.find_map(|place| which::which(place).ok()).map(Self)
    }

    pub fn command(&self, input: &Path, output: &Path) -> Command {
        let mut command = Command::new(&self.0);
        command.arg(input).arg("-o").arg(output).stdin(Stdio::null());
        command
    }

    /// Has dxv check `container` and write it to `output`. If dxv fails, `output` is as it was.
    pub fn run(&self, container: &[u8], source: &str, output: &Path) -> Outcome {
        let scratch = tempfile::Builder::new().prefix("dxil-").tempdir();
        let scratch = scratch.map_err(|error| {
            Failure::rejected(format!("cannot make a temporary folder for dxv: {error}"))
        })?;
        let input = scratch.path().join("unchecked.dxo");
        files::write(Some(&input), container)?;

        // dxv writes to files only, so a stream gets its bytes from us.
        let relay = scratch.path().join("checked.dxo");
        let target = if files::is_stream(output) { &relay } else { output };
        let before = snapshot(target);
        let checked = self.check(&input, source, target);
        let after = snapshot(target);
        match (checked, after) {
            (Ok(()), after) if after == before => files::write(Some(output), container),
            (Ok(()), Some((_, bytes))) if target == relay => files::write(Some(output), &bytes),
            (Err(failure), after) if after != before => {
                match before {
                    Some((_, bytes)) => files::write(Some(target), &bytes)?,
                    None => _ = fs::remove_file(target),
                }
                Err(failure)
            }
            (checked, _) => checked,
        }
    }

    fn check(&self, input: &Path, source: &str, output: &Path) -> Outcome {
        let program = self.0.display();
        let ran = self.command(input, output).output();
        let ran =
            ran.map_err(|error| Failure::rejected(format!("cannot run {program}: {error}")))?;
        if ran.status.success() {
            return Ok(());
        }
        let said = [ran.stdout, ran.stderr].concat();
        let said = String::from_utf8_lossy(&said);
        let message = format!("{source}: {program} failed ({})\n{said}", ran.status);
        Err(Failure::rejected(message.trim_end()))
    }
}

/// Enough of a file to tell whether it was written, and to put it back.
fn snapshot(path: &Path) -> Option<(SystemTime, Vec<u8>)> {
    Some((fs::metadata(path).ok()?.modified().ok()?, fs::read(path).ok()?))
}
