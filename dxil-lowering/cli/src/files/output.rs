//! Writing output whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use dxil_lowering::{Diagnostic, Module, Options};
use tempfile::TempPath;

use super::{ends_in_slash, is_standard_stream, paths, shown};
use crate::failure::{Failure, Outcome};

/// What an output holds.
#[derive(Clone, Copy)]
pub enum Contents<'a> {
    Bytes(&'a [u8]),
    /// It is printed as it is written, and so is never in memory as a whole.
    Text(&'a Module, &'a Options),
}

impl Contents<'_> {
    fn write_to(self, mut out: impl Write) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => out.write_all(bytes),
            Self::Text(module, options) => module.write_text(options, out),
        }
    }
}

pub fn write(path: Option<&Path>, bytes: &[u8]) -> Outcome {
    write_together(&[(path.unwrap_or(Path::new("-")), Contents::Bytes(bytes))])
}

pub fn write_text(path: Option<&Path>, module: &Module, options: &Options) -> Outcome {
    write_together(&[(path.unwrap_or(Path::new("-")), Contents::Text(module, options))])
}

/// Writes JSON with escapes for the invisible characters that a string may hold as they are.
pub fn write_json(path: Option<&Path>, json: &str) -> Outcome {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if character > '~' && Diagnostic::is_invisible(character) {
            let units = &*character.encode_utf16(&mut [0; 2]).to_owned();
            escaped.extend(units.iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            escaped.push(character);
        }
    }
    write(path, escaped.as_bytes())
}

/// Writes several outputs. No file is replaced until all of them have been written beside their places.
pub fn write_together(outputs: &[(&Path, Contents)]) -> Outcome {
    let mut staged = Vec::new();
    for &(path, contents) in outputs {
        staged.push((path, Staged::new(path, contents).map_err(cannot_write(path))?));
    }

    // A stream can still fail, so it goes before any file is renamed.
    staged.sort_by_key(|(_, output)| matches!(output, Staged::File { .. }));
    staged.into_iter().try_for_each(|(path, output)| output.finish().map_err(cannot_write(path)))
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    move |error| {
        let name = if is_standard_stream(path) { "standard output".into() } else { shown(path) };
        Failure::rejected(format!("cannot write {name}: {error}"))
    }
}

/// An output that is ready, but not yet visible.
enum Staged<'a> {
    StandardOutput(Contents<'a>),
    /// A device or a pipe, which cannot be replaced.
    Stream(File, Contents<'a>),
    File {
        draft: TempPath,
        place: PathBuf,
    },
}

impl<'a> Staged<'a> {
    fn new(path: &Path, contents: Contents<'a>) -> io::Result<Self> {
        if paths::is_standard_output(path) {
            return Ok(Self::StandardOutput(contents));
        }
        let old = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if ends_in_slash(path) || old.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::Error::other("it names a folder"));
        }

        if let Some(old) = &old {
            // Root may open any file, so its mode is asked too.
            if old.is_file() && old.permissions().readonly() {
                return Err(io::Error::other("the file is read-only"));
            }
            let opened = File::options().write(true).open(path)?;
            if !old.is_file() {
                return Ok(Self::Stream(opened, contents));
            }
        }

        // Writing through a link must not cut it, and `..` may leave a folder that does not exist.
        let is_direct = !path.is_symlink() && path.iter().all(|name| name != "..");
        let place = if is_direct { path.into() } else { paths::resolve(path)? };
        let folder = place.parent().unwrap_or(&place);

        // Made by `File`, so that it has the usual permissions and not the owner's alone.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        contents.write_to(draft.as_file_mut())?;
        Ok(Self::File { draft: draft.into_temp_path(), place })
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::StandardOutput(contents) => send(io::stdout(), contents),
            Self::Stream(stream, contents) => send(stream, contents),
            Self::File { draft, place } => Ok(draft.persist(place)?),
        }
    }
}

fn send(mut stream: impl Write, contents: Contents) -> io::Result<()> {
    match contents.write_to(&mut stream).and_then(|()| stream.flush()) {
        // The reader has seen all that it wants, as `head` has.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        sent => sent,
    }
}
