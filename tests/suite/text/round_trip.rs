//! Printing what was parsed gives the compilers' own text back.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use dxil_lowering::Module;

use crate::support::{inputs, run, tool};

fn reprint(path: &Path, text: &str) -> String {
    Module::parse(&path.to_string_lossy(), text).unwrap().to_string()
}

fn modern_files() -> Vec<PathBuf> {
    [inputs("corpus/clang", ".ll"), inputs("corpus/clang/differs", ".ll")].concat()
}

#[track_caller]
fn assert_same_lines(path: &Path, ours: &[String], theirs: &[String]) {
    for (ours, theirs) in ours.iter().zip(theirs) {
        assert_eq!(ours, theirs, "{}", path.display());
    }
    assert_eq!(ours.len(), theirs.len(), "{}", path.display());
}

/// The lines of `text`, without what cannot be expected to agree: comments that tell the order of
/// use lists or annotate the code, and in debug information the numbers of nodes.
fn comparable(text: &str) -> Vec<String> {
    let comment = regex_lite::Regex::new(
        r"^(; <label>:\d+).*|^(; Function Attrs.*)|(^| +);[^\x22]*$| ; var:.*",
    );
    let (comment, number) = (comment.unwrap(), regex_lite::Regex::new(r"!\d+").unwrap());
    let has_debug_info = text.contains("!DICompileUnit");
    let lines =
        text.lines().filter(|line| !line.starts_with(';') || line.starts_with("; Function"));
    let lines = lines
        .map(|line| if line.contains(';') { comment.replace(line, "$1$2") } else { line.into() });
    let mut lines: Vec<String> = lines.filter(|line| !line.is_empty()).map(Into::into).collect();
    if has_debug_info {
        lines
            .iter_mut()
            .for_each(|line| *line = number.replace_all(line, "!N").replace("\\\\", "\\5C"));
        let nodes = lines.iter().position(|line| line.starts_with("!N")).unwrap();
        lines[nodes..].sort();
    }
    // LLVM finds the struct types in an order of its own.
    let types = lines.iter().position(|line| line.starts_with('%')).unwrap_or(0);
    let count = lines[types..].iter().take_while(|line| line.starts_with('%')).count();
    lines[types..types + count].sort();
    lines
}

#[test]
fn the_corpus_prints_as_its_compilers_print_it() {
    for path in [modern_files(), inputs("corpus/dxc", ".ll")].concat() {
        let text = fs::read_to_string(&path).unwrap();
        let printed = reprint(&path, &text);
        assert_same_lines(&path, &comparable(&printed), &comparable(&text));
        assert!(reprint(&path, &printed) == printed, "{} is no fixed point", path.display());
    }
}

#[test]
fn llvm_reads_the_printed_corpus() {
    let Some(assembler) = tool("llvm-as-22") else { return };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("printed.ll");
    for path in modern_files() {
        fs::write(&file, reprint(&path, &fs::read_to_string(&path).unwrap())).unwrap();
        let ran = run(Command::new(&assembler).arg(&file));
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{}", path.display());
    }
}
