//! What is wrong with a table, and where.

use std::fmt;

use crate::collections::Map;
use crate::{closest, limits};

/// The faults in a table. Each prints as `file:line:column: message`, and a hint on a second line.
/// The getters are for the first, and [`Error::all`] has every one.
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
    later: Vec<Error>,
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
        let file = file.into();
        Self(Box::new(Details { file, offset, line, column, message, hint, later: Vec::new() }))
    }

    /// One error for all of `faults`, if there are any.
    pub(crate) fn gather(mut faults: impl Iterator<Item = Self>) -> Option<Self> {
        let mut first = faults.next()?;
        first.0.later.extend(faults);
        Some(first)
    }

    /// This fault and the later ones, in the order of the files and their lines.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.0.later)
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
        let Details { file, line, column, message, hint, later, .. } = &*self.0;
        write!(f, "{file}:{line}:{column}: {message}\nhelp: {hint}")?;
        later.iter().try_for_each(|fault| write!(f, "\n{fault}"))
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
#[derive(Clone)]
pub struct Fault {
    pub at: &'static str,
    pub message: String,
    pub hint: String,
}

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// The faults so far.
#[derive(Default)]
pub(super) struct Faults {
    pub found: Vec<Fault>,
    /// How many there have been, with the echoes and the repeats that are not reported.
    pub count: usize,
    /// The names of the rows that have one. A fault in using such a row would only be its echo.
    broken: Map<&'static str, ()>,
}

impl Faults {
    /// Reads the row `name` by `read`, unless there are faults enough.
    pub fn check<T>(&mut self, name: &'static str, read: impl FnOnce() -> Result<T>) -> Option<T> {
        if self.are_enough() { None } else { self.keep(name, read()) }
    }

    /// The value of `result`, or else its fault becomes one of the row `name`.
    pub fn keep<T>(&mut self, name: &'static str, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(fault) => self.add(name, fault),
        }
        None
    }

    pub fn add(&mut self, name: &'static str, fault: Fault) {
        let is_echo = self.broken.contains(fault.at) && !std::ptr::eq(fault.at, name);
        // What a group lends is read for each of its ops.
        let is_repeat = (self.found.iter())
            .any(|earlier| std::ptr::eq(earlier.at, fault.at) && earlier.message == fault.message);
        if !is_echo && !is_repeat && !self.are_enough() {
            self.found.push(fault);
        }
        self.count += 1;
        self.skip(name);
    }

    fn are_enough(&self) -> bool {
        self.found.len() >= limits::FAULTS
    }

    /// Notes that the row `name` is left out for a fault that is known.
    pub fn skip(&mut self, name: &'static str) {
        if !name.is_empty() {
            self.broken.insert(name, ());
        }
    }
}

/// The value of a field that the row at `at` must have.
pub(super) fn required<T>(value: Option<T>, at: &'static str, field: &str) -> Result<T> {
    value.ok_or_else(|| fault(at, format!("this row has no `{field}`"), "give it one"))
}

pub(super) fn repeated(what: &str, name: &'static str) -> Fault {
    fault(name, format!("{what} `{name}` is repeated"), "rename or remove one of them")
}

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
    mut known: impl Iterator<Item = &'a str>,
) -> Fault {
    // Collecting them here would be compiled again for each caller.
    unknown_among(what, name, &mut || known.next())
}

fn unknown_among<'a>(
    what: &str,
    name: &'static str,
    next_known: &mut dyn FnMut() -> Option<&'a str>,
) -> Fault {
    let known: Vec<_> = std::iter::from_fn(next_known).collect();
    fault(name, format!("unknown {what} `{name}`"), choices(what, name, &known))
}

/// The hint for a name that is none of `known`.
fn choices(what: &str, name: &str, known: &[&str]) -> String {
    match closest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => format!("no {what} is defined here"),
        None if known.len() <= 80 => format!("use one of {}", known.join(", ")),
        None => "`dxil ops list` shows what the table has".into(),
    }
}
