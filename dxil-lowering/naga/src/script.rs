//! Compiling in a build script.

use std::path::{Path, PathBuf};
use std::{env, fs};

use dxil_lowering::{Error, Result};

use crate::{Language, Options, Source};

/// For a build script: compiles each entry point of the file at `path` into `OUT_DIR`, and has cargo
/// run the script again when the file changes. Gives the paths that it wrote.
///
/// The entry point `main` of `shaders/blur.wgsl` becomes `blur.main.dxo`:
///
/// ```no_run
/// // In build.rs.
/// dxil_naga::build("shaders/blur.wgsl", &dxil_naga::Options::new())?;
/// # Ok::<(), dxil_naga::Error>(())
/// ```
///
/// ```text
/// static BLUR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/blur.main.dxo"));
/// ```
///
/// # Errors
/// A file cannot be read or written, an entry point does not compile, or there is none.
pub fn build(path: impl AsRef<Path>, options: &Options) -> Result<Vec<PathBuf>> {
    let path = path.as_ref();
    let file = path.to_string_lossy();
    let fault = |message: String| Error::from_message(message).in_file(&file);
    println!("cargo::rerun-if-changed={file}");

    let folder = env::var_os("OUT_DIR");
    let folder = folder.ok_or_else(|| fault("OUT_DIR is not set, as in a build script".into()))?;
    let contents = fs::read(path).map_err(|error| fault(format!("cannot read it: {error}")))?;
    let source = Source::new(Language::of(path).unwrap_or(Language::Wgsl), &file, &contents)?;

    let mut written = Vec::new();
    for (entry, stem) in source.entry_points().zip(source.output_stems()) {
        let compiled = crate::compile(source.module(), source.info(), &entry, options);
        let compiled = compiled.map_err(|error| error.in_file(&file))?;
        for warning in compiled.warnings() {
            println!("cargo::warning={file}: {}", warning.message());
        }

        let output = Path::new(&folder).join(stem + ".dxo");
        fs::write(&output, compiled.container().as_bytes())
            .map_err(|error| fault(format!("cannot write {}: {error}", output.display())))?;
        written.push(output);
    }
    if written.is_empty() { Err(fault("it has no entry point".into())) } else { Ok(written) }
}
