//! Places in a module that has no text.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

/// A function or a global, with what debug information says of a place in it.
pub(crate) struct Site {
    pub subject: Arc<str>,
    pub line: Option<SourceLine>,
    /// Where the subject calls the code at `line`, if that was inlined.
    pub call: Option<SourceLine>,
}

#[derive(Clone)]
pub(crate) struct SourceLine {
    pub file: Arc<str>,
    pub line: u32,
    pub column: u32,
}

impl Site {
    pub fn of(subject: Arc<str>) -> Self {
        Self { subject, line: None, call: None }
    }
}

impl Display for Site {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "in {}", self.subject)?;
        self.line.iter().try_for_each(|line| write!(f, ", at {line}"))?;
        self.call.iter().try_for_each(|call| write!(f, ", inlined at {call}"))
    }
}

impl Display for SourceLine {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}
