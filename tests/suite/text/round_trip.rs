//! Printing what was parsed gives the compilers' own text back.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use dxil_lowering::{Module, Options};

use crate::support::{inputs, root, run, tool};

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

/// Each of these holds the rarer forms of its dialect, as that dialect's LLVM prints them.
fn every_form(dialect: &str) -> (PathBuf, String) {
    let path = root(&format!("tests/suite/text/{dialect}.ll"));
    let text = fs::read_to_string(&path).unwrap();
    (path, text)
}

#[test]
fn every_form_prints_as_it_is_written() {
    for (path, text) in ["modern", "dxil"].map(every_form) {
        assert_eq!(reprint(&path, &text), text);
    }
}

#[test]
fn llvm_prints_every_modern_form_alike() {
    let Some(opt) = tool("opt-22") else { return };
    let (path, text) = every_form("modern");
    let printed = run(Command::new(opt).arg("-S").arg(&path)).success();
    assert_eq!(printed.split_once('\n').unwrap().1, text);
}

#[test]
fn dxc_prints_every_dxil_form_alike() {
    let Some(opt) = tool("dxopt") else { return };
    let (path, text) = every_form("dxil");
    let printed = run(Command::new(opt).arg(&path).arg("-S")).success();
    assert_eq!(printed.trim(), text.replace("  ; Cos(value)", "").trim());
}

#[test]
fn editors_change_nothing() {
    for (path, text) in ["modern", "dxil"].map(every_form) {
        for saved in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.replace("\n  ", "\n\t").replace(" = ", "\t=\t"),
            text.replace('\n', " ; d\u{e9}j\u{e0} \"vu\n\n"),
            text.replace("  %", "/* a\n comment */ %"),
            text.trim_end().to_owned(),
        ] {
            assert_eq!(reprint(&path, &saved), text);
        }
    }
}

#[test]
fn floats_keep_their_bits() {
    let mut random = fastrand::Rng::with_seed(1);
    let floats = (0..2000).map(|_| f64::from(f32::from_bits(random.u32(..))));
    let mut values: Vec<_> =
        floats.filter(|value| !value.is_nan()).map(|value| ("float", value)).collect();
    values.extend((-2000..2000).map(|number| ("float", f64::from(number) / 1024.0)));
    values.extend((0..2000).map(|_| ("double", f64::from_bits(random.u64(..)))));
    for triple in ["dxil-ms-dx", "dxil-pc-shadermodel6.6-library"] {
        let global = |(index, (ty, value)): (_, &(_, f64))| {
            format!("@g{index} = global {ty} 0x{:X}\n", value.to_bits())
        };
        let globals: String = values.iter().enumerate().map(global).collect();
        let printed =
            reprint(Path::new("floats.ll"), &format!("target triple = \"{triple}\"\n{globals}"));
        let bits = printed.lines().skip(2).map(|line| match line.split_once("0x") {
            Some((_, digits)) => u64::from_str_radix(digits, 16).unwrap(),
            None => line.rsplit(' ').next().unwrap().parse::<f64>().unwrap().to_bits(),
        });
        assert!(bits.eq(values.iter().map(|(_, value)| value.to_bits())));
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

#[test]
fn text_that_fills_many_buffers_is_whole_or_fails() {
    let lines: String =
        (1..60_000).map(|n| format!("  %{n} = add i32 %{}, {n}\n", n - 1)).collect();
    let text = format!("\ndefine i32 @f(i32 %0) {{\nentry:\n{lines}  ret i32 %59999\n}}\n");
    let module = Module::parse("long.ll", &text).unwrap();
    assert!(module.to_string() == text);

    let mut too_small = vec![0; text.len() / 2];
    let error = module.write_text(&Options::new(), &mut too_small[..]).unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::WriteZero);
}
