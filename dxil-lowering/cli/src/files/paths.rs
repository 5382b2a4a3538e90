//! Which file a path stands for, and the check that a command loses none.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use file_id::{FileId, get_file_id};

use super::{is_standard_stream, shown};
use crate::failure::{Failure, Outcome};

/// The files behind `-`, on the systems that give them names.
const STANDARD_INPUT: &str = "/dev/stdin";
const STANDARD_OUTPUT: &str = "/dev/stdout";

/// All that a command reads and writes.
#[derive(Default)]
#[must_use]
pub struct Paths {
    inputs: Vec<PathBuf>,
    /// Each with what it is written for, such as `-o`.
    outputs: Vec<(PathBuf, String)>,
}

impl Paths {
    /// Those of a command with one input and one output.
    pub fn of(input: &Path, output: Option<&Path>) -> Self {
        Self::default().reading([input]).writing(output.unwrap_or(Path::new("-")), "-o")
    }

    pub fn reading(mut self, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.inputs.extend(inputs.into_iter().map(Into::into));
        self
    }

    pub fn writing(mut self, output: &Path, purpose: impl Into<String>) -> Self {
        self.outputs.push((output.into(), purpose.into()));
        self
    }

    /// The files that are read, with the one behind standard input.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.inputs.iter().map(|input| behind(input, STANDARD_INPUT))
    }

    /// Refuses to write over an input, or twice to one file, however the paths are spelt.
    pub fn check(&self) -> Outcome {
        if self.inputs.iter().filter(|input| is_standard_stream(input)).count() > 1 {
            return Err(Failure::usage(
                "standard input can be read only once; name the other files",
            ));
        }

        // A terminal or a socket may well be both read and written.
        let files = self.inputs().filter(|input| !is_device(input));
        let inputs: HashSet<_> = files.map(Identity::of).collect();

        let mut written = HashMap::new();
        for (output, purpose) in &self.outputs {
            let file = behind(output, STANDARD_OUTPUT);
            let identity = Identity::of(file);
            let name = || match is_standard_stream(output) {
                true => "standard output".into(),
                false => shown(output),
            };
            if inputs.contains(&identity) {
                return Err(Failure::usage(format!("{} is both an input and an output", name())));
            }

            // A device that is asked for by name, as one that discards, may take several outputs.
            let is_shared = || is_device(output) && !is_standard_output(output);
            if let Some(other) = written.insert(identity, purpose).filter(|_| !is_shared()) {
                let message = format!("{} would be written for both {other} and {purpose}", name());
                return Err(Failure::usage(message));
            }
        }
        Ok(())
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Existing(FileId),
    New(PathBuf),
}

impl Identity {
    fn of(path: &Path) -> Self {
        get_file_id(path).map(Self::Existing).unwrap_or_else(|_| {
            let resolved = resolve(path).unwrap_or_else(|_| path.into());
            get_file_id(&resolved).map_or(Self::New(resolved), Self::Existing)
        })
    }
}

fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

fn behind<'a>(path: &'a Path, stream: &'static str) -> &'a Path {
    if is_standard_stream(path) { Path::new(stream) } else { path }
}

/// Whether `path` is `-`, or a link to the file that standard output goes to, as `/dev/stdout` is.
pub fn is_standard_output(path: &Path) -> bool {
    let is_link_to_it = || {
        let is_same = || Identity::of(path) == Identity::of(Path::new(STANDARD_OUTPUT));
        path.is_symlink() && is_same()
    };
    is_standard_stream(path) || is_link_to_it()
}

/// As [`fs::canonicalize`], but the file, its folders and the targets of links need not exist yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: u32 = 40;
    resolve_within(&std::path::absolute(path)?, &mut { MOST_LINKS })
}

fn resolve_within(path: &Path, links_left: &mut u32) -> io::Result<PathBuf> {
    let missing = match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => error,
        found => return found,
    };
    let (Some(folder), Some(last)) = (path.parent(), path.components().next_back()) else {
        return Err(missing);
    };

    let mut folder = resolve_within(folder, links_left)?;
    if last == Component::ParentDir {
        folder.pop();
        return Ok(folder);
    }

    let place = folder.join(last);
    let Ok(target) = fs::read_link(&place) else { return Ok(place) };
    *links_left = links_left.checked_sub(1).ok_or(missing)?;
    resolve_within(&folder.join(target), links_left)
}
