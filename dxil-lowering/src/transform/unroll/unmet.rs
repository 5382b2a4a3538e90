//! The hints that could not be honoured, and why.

use super::hints::Hint;
use crate::error::{Error, Span};
use crate::ir::Module;
use crate::limits;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Obstacle {
    UnknownTrips,
    TooLarge,
    TooMuchCounting,
    TooManyRounds,
    SeveralEntries,
    NoDuplicate,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Unmet {
    pub span: Span,
    pub hint: Hint,
    pub obstacle: Obstacle,
}

impl Unmet {
    pub fn error(self, module: &Module, most_trips: usize) -> Error {
        use limits::{NESTING, TRIP_COUNT_STEPS};
        let (cause, cure) = match self.obstacle {
            Obstacle::UnknownTrips => (
                format!("no constant bound of at most {most_trips} trips was found"),
                "give the loop a constant bound (`dxil opt` takes a larger one with MaxIterationAttempt)",
            ),
            Obstacle::TooLarge => (module.budget_message(), "make the loop smaller"),
            Obstacle::TooMuchCounting => (
                format!("counting trips has taken {TRIP_COUNT_STEPS} steps in this module"),
                "unroll fewer long loops",
            ),
            Obstacle::TooManyRounds => (
                format!("its bound waits on a chain of {NESTING} unrolled loops"),
                "give the loop a bound of its own",
            ),
            Obstacle::NoDuplicate => ("it has a `noduplicate` call".to_owned(), "move the call"),
            Obstacle::SeveralEntries => {
                ("it can be entered at several blocks".to_owned(), "give the loop one entry")
            }
        };
        let error = module.error(self.span, format!("cannot unroll this loop: {cause}"));
        error.help(format!("{cure}, or remove its unroll hint"))
    }
}
