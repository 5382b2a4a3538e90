//! What a builder's code is blamed on.

use std::panic::Location;
use std::sync::Arc;

use super::{Position, Source, SourceLine, Span};

#[derive(Clone)]
pub(crate) enum Caller {
    /// The call of the builder's method.
    Program(&'static Location<'static>),
    /// A byte offset in the text that a front end translates.
    Text(Arc<Source>, usize),
    Line(SourceLine),
}

impl Caller {
    pub fn line(&self) -> SourceLine {
        match self {
            Self::Program(at) => {
                SourceLine { file: at.file().into(), line: at.line(), column: at.column() }
            }
            Self::Text(source, _) => {
                let (line, column) = self.position().map_or((0, 0), |at| at.line_and_column());
                let file = source.name.as_str().into();
                SourceLine { file, line: line as u32, column: column as u32 }
            }
            Self::Line(line) => line.clone(),
        }
    }

    pub(super) fn position(&self) -> Option<Position> {
        let Self::Text(source, offset) = self else { return None };
        Position::new(Some(source), Span::new(source.text.len().min(*offset)))
    }
}
