//! Where each piece of code comes from.

use std::panic::Location;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::registry::Registry;
use crate::error::{Caller, Error, Source, Span};

/// The span of new code is a position in `callers`.
#[derive(Default)]
pub(super) struct Positions {
    callers: Vec<(Caller, Option<usize>)>,
    /// The functions that the user has inlined. Each caller is in one of these, or in none.
    pub scopes: Vec<Scope>,
    scope: Option<usize>,
    pub files: Registry<Arc<Source>>,
    /// The position that the user has stated last.
    stated: Option<Span>,
    /// By its address, each call in the user's program.
    calls: FxHashMap<(usize, Option<usize>), Span>,
}

pub(super) struct Scope {
    pub name: String,
    pub call: Span,
}

impl Positions {
    pub fn state(&mut self, caller: Caller) {
        self.stated = Some(Span::new(self.callers.len()));
        self.callers.push((caller, self.scope));
    }

    /// The span of what `call` adds.
    pub fn span(&mut self, call: &'static Location<'static>) -> Span {
        self.stated.unwrap_or_else(|| {
            *self.calls.entry((std::ptr::from_ref(call).addr(), self.scope)).or_insert_with(|| {
                self.callers.push((Caller::Program(call), self.scope));
                Span::new(self.callers.len() - 1)
            })
        })
    }

    pub fn caller(&self, span: Span) -> Option<&Caller> {
        Some(&self.callers.get(span.offset()?)?.0)
    }

    /// As `caller`, but the lines of the user's program serve only if it states no others.
    pub fn blamed(&self, span: Span) -> Option<&Caller> {
        self.caller(span).filter(|it| self.stated.is_none() || !matches!(it, Caller::Program(_)))
    }

    pub fn scope(&self, span: Span) -> Option<usize> {
        self.callers.get(span.offset()?)?.1
    }

    pub fn enter_scope(&mut self, name: &str, call: Span) {
        self.scope = Some(self.scopes.len());
        self.scopes.push(Scope { name: name.to_owned(), call });
        if let Some(caller) = self.stated.and_then(|span| self.caller(span)) {
            self.state(caller.clone());
        }
    }

    /// Goes back to the call.
    pub fn leave_scope(&mut self) {
        let Some(Scope { call, .. }) = self.scope.map(|scope| &self.scopes[scope]) else { return };
        self.stated = self.stated.and(Some(*call));
        self.scope = self.scope(*call);
    }

    /// A text with a byte for each caller, which gives the spans something to point into.
    pub fn stand_in(&self) -> Arc<Source> {
        Source::new("", " ".repeat(self.callers.len()))
    }

    /// Trades the places in the [stand-in](Self::stand_in) for their callers.
    pub fn blame(&self, error: Error) -> Error {
        error.at_callers(|offset| self.blamed(Span::new(offset?)))
    }
}
