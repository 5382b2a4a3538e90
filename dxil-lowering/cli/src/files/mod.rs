//! Reading input, and writing output whole or not at all. No path, or `-`, is the standard stream.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use dxil_lowering::{Error, MAX_INPUT_BYTES, Module};
use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};

pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: Option<&Path>) -> Outcome<Self> {
        let path = named_file(path);
        let name = path.map_or("<stdin>".into(), |path| path.display().to_string());
        let (mut bytes, limit) = (Vec::new(), MAX_INPUT_BYTES as u64 + 1);
        let read = match path {
            Some(path) => File::open(path).and_then(|file| {
                bytes.try_reserve_exact(file.metadata()?.len().min(limit) as usize)?;
                file.take(limit).read_to_end(&mut bytes)
            }),
            None => io::stdin().take(limit).read_to_end(&mut bytes),
        };
        match read {
            Ok(..=MAX_INPUT_BYTES) => Ok(Self { name, bytes }),
            Ok(_) => Err(Failure::rejected(format!(
                "{name} is over the limit of {} MiB",
                MAX_INPUT_BYTES >> 20
            ))),
            Err(error) => Err(Failure::rejected(format!("cannot read {name}: {error}"))),
        }
    }

    /// Takes the bytes as UTF-8, or as what a byte-order mark says. What does not decode becomes U+FFFD.
    pub fn take_text(&mut self) -> String {
        encoding_rs::UTF_8.decode(&std::mem::take(&mut self.bytes)).0.into_owned()
    }

    /// Takes the bytes as LLVM text.
    pub fn take_module(&mut self) -> Result<Module, Error> {
        let text = self.take_text();
        Module::parse(&self.name, text)
    }

    /// `error`, saying which file it is about where it does not yet.
    pub fn blame(&self, error: Error) -> Failure {
        error.in_file(&self.name).into()
    }
}

fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

/// Whether this is the standard stream, a device or a pipe, none of which can be replaced.
pub fn is_stream(path: &Path) -> bool {
    named_file(Some(path)).is_none() || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

pub fn write(path: Option<&Path>, bytes: &[u8]) -> Outcome {
    let path = named_file(path);
    let written = match path {
        None => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Some(path) if is_stream(path) => fs::write(path, bytes),
        Some(path) => replace(path, bytes),
    };
    match written {
        // The reader has seen all that it wants, as `head` has.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let name = path.map_or("standard output".into(), Path::to_string_lossy);
            Err(Failure::rejected(format!("cannot write {name}: {error}")))
        }
        _ => Ok(()),
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Writing through a link must not cut it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made by `File`, so that it has the usual permissions and not the owner's alone.
    let mut file: NamedTempFile =
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path).map(drop).map_err(|failed| failed.error)
}
