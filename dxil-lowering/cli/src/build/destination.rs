//! Where `dxil build` is told to write: a file, or a folder for files that it names itself.

use std::path::{Path, PathBuf};

use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};

use crate::files;

#[derive(Clone)]
pub struct Destination {
    pub path: PathBuf,
    names_folder: bool,
}

impl Destination {
    fn new(path: PathBuf) -> Self {
        let exists = !files::is_standard_stream(&path) && path.is_dir();
        Self { names_folder: exists || files::ends_in_slash(&path), path }
    }

    /// The folder that takes the outputs of so many `jobs`, unless this is the file of the only one.
    pub fn folder(&self, jobs: usize) -> Option<&Path> {
        (self.names_folder || jobs > 1).then_some(&self.path)
    }
}

impl ValueParserFactory for Destination {
    type Parser = MapValueParser<PathBufValueParser, fn(PathBuf) -> Self>;

    fn value_parser() -> Self::Parser {
        PathBufValueParser::new().map(Self::new)
    }
}
