//! Shows a message above its `file:line:column`, without the line of source.

use super::{Diagnostic, Position};

pub(super) fn message(
    level: &str,
    rule: Option<&str>,
    text: &str,
    at: Option<&Position>,
) -> String {
    let rule = rule.map(|rule| format!("[{rule}]")).unwrap_or_default();
    let origin = at.map(|position| {
        let (line, column) = position.line_and_column();
        format!("\n --> {}:{line}:{column}", Diagnostic::visible(&position.source.name))
    });
    format!("{level}{rule}: {text}{}", origin.unwrap_or_default())
}
