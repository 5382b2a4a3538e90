//! The files that a command reads and writes. No path, or `-`, is the standard stream.

mod input;
mod output;
mod paths;

use std::fmt::Write;
use std::path::Path;

use dxil_lowering::Diagnostic;

pub use input::Input;
pub use output::{Contents, write, write_json, write_text, write_together};
pub use paths::{Paths, resolve};

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn ends_in_slash(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}

/// A path as text, with `\xE9` for a byte that is not UTF-8.
pub fn name(path: &Path) -> String {
    let mut name = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        name.push_str(chunk.valid());
        chunk.invalid().iter().for_each(|byte| _ = write!(name, "\\x{byte:02X}"));
    }
    name
}

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    Diagnostic::visible(&name(path))
}
