//! Shows a message above the line of source that it is about.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet, Title};

use super::{Diagnostic, Position, visible_around};

pub(super) fn message(
    level: &str,
    rule: Option<&str>,
    text: &str,
    at: Option<&Position>,
) -> String {
    let title = Level::ERROR.with_name(level).primary_title(text);
    let title = rule.into_iter().fold(title, Title::id);
    match at {
        Some(position) => quote(title, position),
        None => Renderer::plain().render(&[Group::with_title(title)]),
    }
}

/// `title` and the line, with the word at `position` marked.
fn quote(title: Title, position: &Position) -> String {
    let (number, line, start) = position.line();
    let end =
        line[start..].find([' ', '\t', ',', '(', ')']).map_or(line.len(), |length| start + length);
    let [before, word, after] =
        [&line[..start], &line[start..end], &line[end..]].map(|text| visible_around(text, "\t"));

    let path = Diagnostic::visible(&position.source.name);
    let snippet = Snippet::source(format!("{before}{word}{after}"))
        .line_start(number)
        .path(&path)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + word.len()));
    let rendered = Renderer::plain().render(&[title.element(snippet)]);

    // The column is that of the file, where a character's code takes no room.
    let origin = |before: &str| format!("{path}:{number}:{}\n", before.chars().count() + 1);
    rendered.replacen(&origin(&before), &origin(&line[..start]), 1)
}
