//! Runs the inputs in `rules/`, and keeps the list of rules in the docs current.

use std::collections::BTreeSet;
use std::fmt::Write;

use dxil_lowering::{Module, Options, validation_rules};
use regex_lite::Regex;

use super::{ask_dxv, broken_rules, parts, read, validate};
use crate::support::{assert_current, inputs, tool};

const VALID: &str = "VALID";

struct Case {
    place: String,
    rule: String,
    is_strict: bool,
    is_unlike_dxv: bool,
    text: String,
}

/// The shader in `rules/NAME.ll`, after `edits`.
pub fn shader(name: &str, edits: &str) -> String {
    let file = read(&format!("tests/suite/validate/rules/{name}.ll"));
    let code = file.lines().filter(|line| !line.starts_with(';'));
    let mut text =
        code.fold(read("tests/suite/validate/rules/prelude.txt"), |text, line| text + line + "\n");
    for edit in edits.replace(" | ", "\n").split_terminator(" && ") {
        let (old, new) = match edit.split_once(' ').unwrap() {
            ("+", code) => ("; more code", format!("{code}\n  ; more code")),
            ("++", nodes) if nodes.starts_with('!') => ("\n!0 =", format!("\n{nodes}\n!0 =")),
            ("++", items) => ("\n!dx.version", format!("\n{items}\n!dx.version")),
            _ => edit.split_once(" =>").map(|(old, new)| (old, new.trim().to_owned())).unwrap(),
        };
        assert!(text.contains(old), "{name}.ll has no `{old}`");
        text = text.replacen(old, &new, 1);
    }
    with_declarations(text)
}

fn with_declarations(mut text: String) -> String {
    let call = Regex::new(r"call (.* @dx\.op\.[\w.]+\()(.*)\)").unwrap();
    // Its commas do not part arguments.
    let constant_struct = Regex::new(r"\{.*?\}").unwrap();
    let calls: Vec<_> =
        text.lines().filter(|line| line.contains("@dx.op.")).map(String::from).collect();
    for (_, [head, args]) in calls.iter().filter_map(|line| Some(call.captures(line)?.extract())) {
        let args = constant_struct.replace_all(args, "_");
        let types: Vec<_> = args.split(", ").map(|arg| arg.rsplit_once(' ').unwrap().0).collect();
        if !text.contains(&format!("declare {head}")) {
            writeln!(text, "declare {head}{})", types.join(", ")).unwrap();
        }
    }
    text
}

fn cases() -> Vec<Case> {
    let header = Regex::new(r"^; ([A-Z0-9.]+)( \(unlike dxv\)| \(strict\)|): (.*)").unwrap();
    let mut cases = Vec::new();
    for path in inputs("suite/validate/rules", ".ll") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let file = std::fs::read_to_string(&path).unwrap();
        for (number, line) in ["; VALID: "].into_iter().chain(file.lines()).enumerate() {
            cases.extend(header.captures(line).map(|found| Case {
                place: format!("{name}.ll:{number}"),
                rule: found[1].to_owned(),
                is_strict: &found[2] == " (strict)",
                is_unlike_dxv: !found[2].is_empty(),
                text: shader(name, &found[3]),
            }));
        }
    }
    cases
}

#[test]
fn each_rule_has_an_input_that_breaks_it() {
    let cases = cases();
    let mut wrong = String::new();
    for Case { place, rule, is_strict, text, .. } in &cases {
        assert!(!is_strict || validate(text).is_ok(), "{place} is refused without `strict`");
        let options = Options::new().strict(*is_strict || rule == VALID);
        let verdict = Module::parse(place, text).unwrap().validate(&options);
        if if rule == VALID {
            verdict.is_err()
        } else {
            !broken_rules(&verdict).contains(&rule.as_str())
        } {
            writeln!(wrong, "{place}: expected {rule}, found {verdict:?}").unwrap();
        }
    }
    assert!(wrong.is_empty(), "{wrong}");

    let mut untested: BTreeSet<_> = validation_rules().map(|(name, _)| name).collect();
    let of_parts = parts::cases().into_iter().map(|(rule, _)| rule);
    of_parts.for_each(|rule| _ = untested.remove(rule));
    cases.iter().for_each(|case| _ = untested.remove(case.rule.as_str()));
    assert!(untested.is_empty(), "no input breaks {untested:?}");
}

#[test]
fn dxv_gives_the_same_verdicts() {
    let Some(dxv) = tool("dxv") else { return };
    let mut wrong = String::new();
    for Case { place, rule, is_unlike_dxv, text, .. } in cases() {
        let verdict = ask_dxv(&dxv, text.as_bytes());
        if (verdict == Some(Ok(()))) != ((rule == VALID) != is_unlike_dxv) {
            writeln!(wrong, "{place}: {rule}, but dxv says {verdict:?}").unwrap();
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn the_docs_list_the_rules() {
    const HEADING: &str = "## Rules that are checked\n";
    let page = read("docs/validation.md");
    let names = include_str!("rule_names.txt");
    let prose = page.split_once(HEADING).unwrap().0;
    let mut unchecked: BTreeSet<_> = names.lines().collect();
    let checked = validation_rules().count();
    let all = unchecked.len();
    let mut page = format!(
        "{prose}{HEADING}\n{checked} of the {all}, as `dxil validate --list-rules` prints them. \
         `BLESS=1 cargo test --test suite validate::rules`\nwrites this section.\n\n\
         | Rule | What must hold |\n|---|---|\n"
    );
    for (name, text) in validation_rules() {
        assert!(unchecked.remove(name), "Microsoft's validator has no rule {name}");
        writeln!(page, "| `{name}` | {text} |").unwrap();
    }
    let section = prose.split_once("## Rules that are not reported\n").unwrap().1;
    let listed = section.split('`').filter(|word| names.lines().any(|name| name == *word));
    let listed = listed.filter(|word| validation_rules().all(|(name, _)| name != *word));
    assert_eq!(listed.collect::<BTreeSet<_>>(), unchecked);
    assert_current("docs/validation.md", &page);
}
