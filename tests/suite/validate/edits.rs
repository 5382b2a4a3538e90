//! Seeded single edits to valid DXIL text.

use std::ops::Range;
use std::path::PathBuf;

use dxil_lowering::Container;
use fastrand::Rng;
use regex_lite::Regex;

use crate::support::containers;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Opcode,
    Operand,
    Mask,
    Stage,
    MetadataNumber,
}

/// Each kind, with a pattern whose one group is what it replaces.
const KINDS: [(Kind, &str); 5] = [
    (Kind::Opcode, r"call .*@.?dx\.op\..*\(i32 (\d+)"),
    (Kind::Operand, r", (?:i\d+|half|float|double|%dx\.types\.Handle) ([-+%.\w]+)"),
    (Kind::Mask, r", i8 (\d+)"),
    (Kind::Stage, r#"!\{!"([a-z]s|lib)", i32 6"#),
    (Kind::MetadataNumber, r"\bi(?:8|32|64) (-?\d+)"),
];

pub struct Edit {
    pub kind: Kind,
    /// The shader, the old word and the new line.
    pub description: String,
    pub text: String,
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// Edits to the corpus, or to the containers in the folder `$SHADERS`, from the seed `$SEED`.
pub fn edits() -> impl Iterator<Item = Edit> {
    let mut paths: Vec<PathBuf> = std::env::var_os("SHADERS").map_or_else(containers, |folder| {
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
    });
    paths.retain(|path| path.extension().is_some_and(|it| it == "dxo"));
    paths.sort();
    let patterns = KINDS.map(|(kind, pattern)| (kind, Regex::new(pattern).unwrap()));
    let mut texts = vec![None; paths.len()];
    let mut rng = Rng::with_seed(setting("SEED", 1));
    let attempts = std::iter::repeat_with(move || {
        let which = rng.usize(..paths.len());
        let (kind, pattern) = rng.choice(&patterns).unwrap();
        let text: &String = texts[which].get_or_insert_with(|| {
            let container = Container::read(&std::fs::read(&paths[which]).unwrap()).unwrap();
            container.module().unwrap().to_string()
        });
        let mut lines: Vec<&str> = text.lines().collect();
        let (number, word) = site(&mut rng, &lines, *kind, pattern)?;
        let (before, old) = (&lines[number][..word.start], &lines[number][word.clone()]);
        let ty = before.split_whitespace().last().unwrap();
        let new =
            replacement(&mut rng, *kind, ty, old, &lines[..number]).filter(|new| new != old)?;
        let line = format!("{before}{new}{}", &lines[number][word.end..]);
        let description =
            format!("{}: was {old}: {line}", paths[which].file_name().unwrap().display());
        lines[number] = &line;
        Some(Edit { kind: *kind, description, text: lines.join("\n") })
    });
    attempts.flatten()
}

/// A line's number, and a word in it.
fn site(
    rng: &mut Rng,
    lines: &[&str],
    kind: Kind,
    pattern: &Regex,
) -> Option<(usize, Range<usize>)> {
    let start = if matches!(kind, Kind::Stage | Kind::MetadataNumber) { "!" } else { "  " };
    let mut numbers: Vec<_> = (0..lines.len()).filter(|&at| lines[at].starts_with(start)).collect();
    rng.shuffle(&mut numbers);
    numbers.into_iter().find_map(|number| {
        let code = lines[number].split(" ; ").next()?;
        let words: Vec<_> = pattern.captures_iter(code).filter_map(|found| found.get(1)).collect();
        Some((number, rng.choice(words)?.range()))
    })
}

fn replacement(rng: &mut Rng, kind: Kind, ty: &str, old: &str, above: &[&str]) -> Option<String> {
    let nearby = old.parse().unwrap_or(0i64).wrapping_add(rng.i64(-3..=3));
    let number = match kind {
        Kind::Stage => {
            return rng
                .choice(["vs", "ps", "cs", "gs", "hs", "ds", "ms", "as", "lib"])
                .map(String::from);
        }
        Kind::Opcode if rng.bool() => rng.i64(0..320),
        Kind::Opcode => nearby,
        Kind::Mask => rng.i64(0..16),
        Kind::Operand if rng.u8(..3) == 0 => return Some("undef".to_owned()),
        Kind::Operand if ty.starts_with('%') || rng.u8(..3) == 0 => {
            return earlier_result(rng, ty, above);
        }
        Kind::Operand if !ty.starts_with('i') => return Some("2.000000e+01".to_owned()),
        _ if ty == "i1" => return Some(rng.bool().to_string()),
        _ if rng.bool() => nearby,
        _ => rng.choice([0, 1, 2, 4, 8, 15, 16, 32, 33, 64, 127, -1])?,
    };
    Some(number.to_string())
}

/// The result of a call above, in the same function.
fn earlier_result(rng: &mut Rng, ty: &str, above: &[&str]) -> Option<String> {
    let call = format!(" = call {ty} ");
    let body = above.iter().rev().take_while(|line| !line.starts_with("define"));
    let results: Vec<_> = body.filter_map(|line| Some(line.split_once(&call)?.0.trim())).collect();
    rng.choice(results).map(String::from)
}
