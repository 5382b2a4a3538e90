//! The dxv job: Microsoft's validator checks a container that was built, and signs it.
//!
//! It sees only a scratch folder and two fixed names. It misreads names with `@` or beyond ASCII,
//! and whatever it leaves half written must not be the user's file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, path};

use dxil_lowering::{Container, DigestState};
use wait_timeout::ChildExt;

use crate::files;

const INPUT: &str = "unchecked.dxo";
const OUTPUT: &str = "checked.dxo";
const MESSAGES: &str = "messages.txt";

/// How much of what dxv says is quoted.
const MESSAGE_BYTES: u64 = 1 << 16;

pub struct Dxv {
    pub program: PathBuf,
    time_limit: Duration,
}

impl Dxv {
    /// Looks in `folder`, beside this program, and on PATH.
    pub fn find(folder: Option<&Path>, time_limit: Duration) -> Option<Self> {
        let this_program = env::current_exe().ok();
        let folders = folder.into_iter().chain(this_program.as_deref().and_then(Path::parent));
        let mut places = folders.map(|folder| folder.join("dxv")).chain(["dxv".into()]);

        let program = places.find_map(|place| which::which(place).ok())?;
        Some(Self { program: path::absolute(program).ok()?, time_limit })
    }

    /// Has dxv check `container`. Gives the bytes to keep, or else what went wrong.
    pub fn check(&self, container: &[u8]) -> Result<Vec<u8>, String> {
        let program = files::shown(&self.program);
        match self.judge(container) {
            Ok(verdict) => verdict.map_err(|fault| format!("{program} {fault}")),
            Err(error) => Err(format!("cannot run {program}: {error}")),
        }
    }

    fn judge(&self, container: &[u8]) -> io::Result<Result<Vec<u8>, String>> {
        let scratch = tempfile::Builder::new().prefix("dxil-").tempdir()?;
        let scratch = scratch.path();
        fs::write(scratch.join(INPUT), container)?;

        if let Err(fault) = self.run_in(scratch)? {
            let said = read_start(&scratch.join(MESSAGES), MESSAGE_BYTES)?;
            let message = format!("{fault}\n{}", String::from_utf8_lossy(&said));
            return Ok(Err(message.trim_end().into()));
        }

        Ok(match read_start(&scratch.join(OUTPUT), container.len() as u64 + 1) {
            Ok(written) if is_signed_copy(&written, container) => Ok(written),
            Ok(_) => Err("reported success, but what it wrote is not the signed container".into()),
            // It accepts the container, which has our own digest already.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(container.to_vec()),
            Err(error) => return Err(error),
        })
    }

    fn run_in(&self, scratch: &Path) -> io::Result<Result<(), String>> {
        // Unlike a pipe, a file neither fills up nor keeps us waiting for a process that dxv left.
        let messages = File::create(scratch.join(MESSAGES))?;
        let mut command = Command::new(&self.program);
        command.args([INPUT, "-o", OUTPUT]).current_dir(scratch);
        command.stdin(Stdio::null()).stdout(messages.try_clone()?).stderr(messages);

        let mut dxv = command.spawn()?;
        let Some(status) = dxv.wait_timeout(self.time_limit)? else {
            dxv.kill()?;
            dxv.wait()?;
            let seconds = self.time_limit.as_secs();
            return Ok(Err(format!(
                "was stopped at the time limit of {seconds} s, which `--dxv-timeout` sets"
            )));
        };
        Ok(if status.success() { Ok(()) } else { Err(format!("failed ({status})")) })
    }
}

fn read_start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `written` differs from `container` in its digest at most, and has a good one.
fn is_signed_copy(written: &[u8], container: &[u8]) -> bool {
    const DIGEST_END: usize = 20;
    let is_signed =
        |copy: Container| matches!(copy.digest_state(), DigestState::Valid | DigestState::Preview);
    written.get(DIGEST_END..) == container.get(DIGEST_END..)
        && Container::read(written).is_ok_and(is_signed)
}
