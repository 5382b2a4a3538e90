//! Fills `corpus/` with the project's own test inputs, in the form that each target reads.

use std::error::Error;
use std::fs;
use std::path::Path;

use dxil_fuzz::PROGRAM_HEADER;
use dxil_lowering::Container;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<(), Box<dyn Error>> {
    ["..", "../../ops/table"].iter().try_for_each(|folder| visit(&Path::new(HERE).join(folder)))
}

fn visit(path: &Path) -> Result<(), Box<dyn Error>> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.take_while(|_| !path.ends_with("fuzz"));
        return entries.try_for_each(|entry| visit(&entry?.path()));
    }
    let seed = |target: &str, bytes: &[u8]| {
        let folder = Path::new(HERE).join("corpus").join(target);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(path.file_name().unwrap_or_default()), bytes)
    };
    let bytes = fs::read(path)?;
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("ll") => ["text", "pipeline"].iter().try_for_each(|target| seed(target, &bytes))?,
        Some("ron") => seed("table", &bytes)?,
        Some("dxo") => {
            let container = Container::read(&bytes)?;
            seed("container", &bytes)?;
            seed("yaml", container.to_yaml().as_bytes())?;
            if let Some(program) = container.part(b"ILDB").or(container.part(b"DXIL")) {
                seed("bitcode", &program.data()[PROGRAM_HEADER..])?;
            }
        }
        _ => {}
    }
    Ok(())
}
