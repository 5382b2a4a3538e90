//! Matches a command's output against `CHECK:` comments, by the rules of LLVM's FileCheck.

use std::collections::HashMap;
use std::ops::Range;

use libtest_mimic::Failed;
use regex_lite::{Regex, escape};

/// Where a pattern must stand, seen from the end of the match before it.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Later,
    NextLine,
    SameLine,
    /// Later, in any order with its neighbours of the same kind.
    Unordered,
    /// Nowhere before the next match.
    Absent,
}

#[derive(Clone, Copy)]
struct Directive<'a> {
    line: usize,
    place: Place,
    pattern: &'a str,
}

impl Directive<'_> {
    fn failure(&self, what: &str) -> String {
        format!("line {}: `{}` {what}", self.line, self.pattern)
    }
}

/// Checks `output` against the directives in `test` that have one of `prefixes`.
pub fn check(test: &str, prefixes: &[&str], output: &str) -> Result<(), String> {
    let directives = directives(test, prefixes)?;
    let mut matcher = Matcher { output, variables: HashMap::new() };
    let mut absent = Vec::new();
    // `start` stays behind `end` during a run of unordered matches.
    let (mut start, mut end) = (0, 0);
    for directive in &directives {
        if directive.place == Place::Absent {
            absent.push(directive);
            start = end;
            continue;
        }
        let unordered = directive.place == Place::Unordered;
        let from = if unordered { start } else { end };
        let found = matcher.find(directive, from..output.len())?;
        let found = found.ok_or_else(|| directive.failure("was not found"))?;
        match (directive.place, output[from..found.start].matches('\n').count()) {
            (Place::NextLine, 0 | 2..) => return Err(directive.failure("is not on the next line")),
            (Place::SameLine, 1..) => return Err(directive.failure("is not on the same line")),
            _ => matcher.forbid(&mut absent, from..found.start)?,
        }
        end = end.max(found.end);
        if !unordered {
            start = end;
        }
    }
    matcher.forbid(&mut absent, end..output.len())
}

fn directives<'a>(test: &'a str, prefixes: &[&str]) -> Result<Vec<Directive<'a>>, String> {
    let shape = format!(r"^[^:]*?(?:;|//|#)\s*({})(-[A-Z0-9-]+)?:(.*)", prefixes.join("|"));
    let shape = Regex::new(&shape).map_err(|error| error.to_string())?;
    let mut unused = prefixes.to_vec();
    let mut directives = Vec::new();
    for (line, text) in (1..).zip(test.lines()) {
        let Some(parts) = shape.captures(text) else { continue };
        let part = |index| parts.get(index).map_or("", |part| part.as_str());
        let (place, count) = match part(2) {
            "" | "-LABEL" => (Place::Later, 1),
            "-NEXT" => (Place::NextLine, 1),
            "-SAME" => (Place::SameLine, 1),
            "-DAG" => (Place::Unordered, 1),
            "-NOT" => (Place::Absent, 1),
            other => match other.strip_prefix("-COUNT-").and_then(|count| count.parse().ok()) {
                Some(count @ 1..) => (Place::Later, count),
                _ => return Err(format!("line {line}: unknown directive `{other}`")),
            },
        };
        let pattern = part(3).trim();
        if pattern.is_empty() {
            return Err(format!("line {line}: the pattern is empty"));
        }
        unused.retain(|prefix| *prefix != part(1));
        directives.extend(std::iter::repeat_n(Directive { line, place, pattern }, count));
    }
    match unused.first() {
        Some(prefix) => Err(format!("the file has no `{prefix}:` line")),
        None => Ok(directives),
    }
}

struct Matcher<'a> {
    output: &'a str,
    variables: HashMap<String, String>,
}

impl Matcher<'_> {
    fn forbid(&mut self, absent: &mut Vec<&Directive>, range: Range<usize>) -> Result<(), String> {
        absent.drain(..).try_for_each(|directive| match self.find(directive, range.clone())? {
            Some(_) => Err(directive.failure("was found")),
            None => Ok(()),
        })
    }

    /// Finds the first match in `range`, and sets the variables that the pattern defines.
    fn find(
        &mut self,
        directive: &Directive,
        range: Range<usize>,
    ) -> Result<Option<Range<usize>>, String> {
        let regex = self.compile(directive.pattern).map_err(|why| directive.failure(&why))?;
        let Some(found) = regex.captures_at(&self.output[..range.end], range.start) else {
            return Ok(None);
        };
        for name in regex.capture_names().flatten() {
            self.variables.insert(name.to_owned(), found[name].to_owned());
        }
        Ok(found.get(0).map(|whole| whole.range()))
    }

    fn compile(&self, pattern: &str) -> Result<Regex, String> {
        let piece =
            r"\{\{(?<regex>.*?\}*)\}\}|\[\[(?<name>\w+)(:(?<value>.*?\]*))?\]\]|(?<gap>\s+)|.";
        let mut regex = String::from("(?m)");
        for piece in Regex::new(piece).expect("a valid expression").captures_iter(pattern) {
            let part = |name| piece.name(name).map(|part| part.as_str());
            regex += &match (part("regex"), part("name"), part("value"), part("gap")) {
                (Some(regex), ..) => format!("(?:{regex})"),
                (_, Some(name), Some(value), _) => format!("(?<{name}>{value})"),
                (_, Some(name), ..) => {
                    escape(self.variables.get(name).ok_or(format!("uses the unset `{name}`"))?)
                }
                (.., Some(_)) => "[ \t]+".to_owned(),
                _ => escape(&piece[0]),
            };
        }
        Regex::new(&regex).map_err(|error| format!("is no valid pattern: {error}"))
    }
}

/// Every other test trusts the matcher to fail when it should.
pub fn self_test() -> Result<(), Failed> {
    let output = "one  a1\ntwo a1\nthree b2\n";
    for (test, passes) in [
        ("; C: one a1\n; C-NEXT: two\n; C-SAME: a1\n; C-NOT: one", true),
        ("; C: one [[X:[a-z][0-9]]]\n; C: two [[X]]{{$}}", true),
        ("; C-DAG: three\n; C-DAG: one\n; C: b2", true),
        ("; C-COUNT-2: a{{.}}", true),
        ("; C-COUNT-3: a{{.}}", false),
        ("; C: two\n; C: one", false),
        ("; C: one\n; C-NEXT: three", false),
        ("; C: one\n; C-SAME: two", false),
        ("; C: one\n; C-NOT: two\n; C: three", false),
        ("; C: two\n; C-NOT: b2", false),
        ("; C-DAG: three\n; C-DAG: one\n; C: two", false),
        ("; C: one [[X:..]]\n; C: three [[X]]", false),
        ("; C: o.e", false),
        ("; C-NXET: one", false),
        ("; OTHER: one", false),
    ] {
        if check(test, &["C"], output).is_ok() != passes {
            return Err(format!("the wrong verdict on {test:?}").into());
        }
    }
    Ok(())
}
