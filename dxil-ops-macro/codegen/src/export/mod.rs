//! A table in other languages. Descriptions are the user's text, and stay text in each.

/// `text` with everything escaped that Markdown would act on, in a paragraph or a table cell.
pub(crate) fn markdown_text(text: &str) -> String {
    text.chars().fold(String::new(), |mut escaped, c| {
        if "\\`*_[]<>|#&~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        escaped
    })
}
