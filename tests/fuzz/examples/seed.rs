//! Fills `corpus/` with the project's own test inputs, in the form that each target reads, and
//! with a dictionary of the words that the target's reader quotes. Arguments name more inputs.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use dxil_fuzz::PROGRAM_HEADER;
use dxil_lowering::Container;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Each target, and the code whose words it should try.
const READERS: [(&str, &[&str]); 7] = [
    ("text", &["dxil-lowering/src/formats/text", "dxil-lowering/src/ir"]),
    ("pipeline", &["dxil-lowering/src/ir", "dxil-lowering/src/transform/legalize", "ops/table"]),
    ("bitcode", &["dxil-lowering/src/dxil/shader"]),
    ("modern", &["dxil-lowering/src/transform/legalize"]),
    ("container", &["dxil-lowering/src/formats/container"]),
    ("yaml", &["dxil-lowering/src/formats/container/yaml"]),
    ("table", &["dxil-ops-macro/codegen/src/read", "ops/model/src"]),
];

fn main() -> Result {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (root, corpus) = (here.join("../.."), here.join("corpus"));
    for (target, folders) in READERS {
        fs::create_dir_all(corpus.join(target))?;
        let dictionary = dictionary(&files(folders.iter().map(|folder| root.join(folder)))?)?;
        fs::write(corpus.join(target).with_extension("dict"), dictionary)?;
    }
    let own = ["tests", "ops", "dxil-lowering/examples"].map(|folder| root.join(folder));
    let inputs = files(own.into_iter().chain(std::env::args_os().skip(1).map(PathBuf::from)))?;
    for (number, path) in inputs.iter().enumerate() {
        for (target, bytes) in seeds(path)? {
            fs::write(corpus.join(target).join(format!("seed-{number}")), bytes)?;
        }
    }
    Ok(())
}

fn files(paths: impl Iterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let (mut pending, mut found): (Vec<_>, _) = (paths.collect(), Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_file() {
            found.push(path);
        } else if !path.ends_with("tests/fuzz") {
            for entry in fs::read_dir(path)? {
                pending.push(entry?.path());
            }
        }
    }
    Ok(found)
}

fn dictionary(sources: &[PathBuf]) -> Result<String> {
    let is_word = |text: &&str| {
        (2..64).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-!".contains(c))
    };
    let mut words = BTreeSet::new();
    for source in sources {
        let text = fs::read_to_string(source)?;
        words.extend(text.split('"').filter(is_word).map(|word| format!("\"{word}\"\n")));
    }
    Ok(words.into_iter().collect())
}

fn seeds(path: &Path) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let bytes = fs::read(path)?;
    let mut seeds = Vec::new();
    let mut add_text = |text: &str| {
        // Changes to comments would be wasted.
        let code = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(';'));
        let code = code.collect::<String>().into_bytes();
        seeds.extend([("text", code.clone()), ("pipeline", code)]);
    };
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("ll") => add_text(str::from_utf8(&bytes)?),
        Some("bc") => seeds.push(("modern", bytes)),
        Some("ron") => seeds.push(("table", bytes)),
        Some("yaml") => seeds.push(("yaml", bytes)),
        Some("dxo") => {
            let container = Container::read(&bytes)?;
            if let Some(program) = container.part(b"ILDB").or(container.part(b"DXIL")) {
                add_text(&container.module()?.to_string());
                seeds.push(("bitcode", program.data()[PROGRAM_HEADER..].to_vec()));
            }
            seeds.extend([("yaml", container.to_yaml().into_bytes()), ("container", bytes)]);
        }
        _ => {}
    }
    Ok(seeds)
}
