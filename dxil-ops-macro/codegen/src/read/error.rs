//! What is wrong with a table, and where.

use std::fmt;

use crate::closest;

/// A fault in a table. It prints as `file:line:column: message`, and a hint on a second line.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    file: String,
    offset: usize,
    line: usize,
    column: usize,
    message: String,
    hint: String,
}

impl Error {
    pub(crate) fn new(
        file: &str,
        text: &str,
        offset: usize,
        message: String,
        hint: String,
    ) -> Self {
        let before = &text[..offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self(Box::new(Details { file: file.into(), offset, line, column, message, hint }))
    }

    /// The name of the RON file.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// The line and the column, both counted from 1.
    pub fn position(&self) -> (usize, usize) {
        (self.0.line, self.0.column)
    }

    /// The place, in bytes from the start of the text, after any byte-order mark.
    #[doc(hidden)]
    pub fn offset(&self) -> usize {
        self.0.offset
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn hint(&self) -> &str {
        &self.0.hint
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, line, column, message, hint, .. } = &*self.0;
        write!(f, "{file}:{line}:{column}: {message}\nhelp: {hint}")
    }
}

/// As `Display`, so that a build script that returns the error shows something readable.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// A fault that is not yet placed. Every name is a slice of its file's text, so `at` is the place.
pub(super) struct Fault {
    pub at: &'static str,
    pub message: String,
    pub hint: String,
}

pub(super) type Result<T> = std::result::Result<T, Fault>;

pub(super) fn fault(
    at: &'static str,
    message: impl Into<String>,
    hint: impl Into<String>,
) -> Fault {
    Fault { at, message: message.into(), hint: hint.into() }
}

/// The fault of a name that is none of `known`.
pub(super) fn unknown<'a>(
    what: &str,
    name: &'static str,
    known: impl Iterator<Item = &'a str>,
) -> Fault {
    let hint = choices(what, name, &known.collect::<Vec<_>>());
    fault(name, format!("unknown {what} `{name}`"), hint)
}

/// The hint for a name that is none of `known`.
pub(super) fn choices(what: &str, name: &str, known: &[&str]) -> String {
    match closest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => format!("no {what} is defined here"),
        None if known.len() <= 80 => format!("use one of {}", known.join(", ")),
        None => "`dxil ops list` shows what the table has".into(),
    }
}
