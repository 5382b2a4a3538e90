//! Runs of tokens that have been read before. A compiler's text is mostly the same few types, flags
//! and heads of calls again, and to recognise one by its spelling is much quicker than to read it.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Lexer;
use crate::ir::USUAL_FEW;

pub(super) struct Phrases<'a, T> {
    /// Each spelling ends in a mark or a space, so that no text after it can change its last token.
    pub meanings: IndexMap<&'a [u8], T, FxBuildHasher>,
    /// The likeliest to come again.
    latest: usize,
}

impl<T> Default for Phrases<'_, T> {
    fn default() -> Self {
        Self { meanings: IndexMap::with_capacity_and_hasher(USUAL_FEW, FxBuildHasher), latest: 0 }
    }
}

impl<'a, T> Phrases<'a, T> {
    /// Skips the phrase that is next if it is known, and gives its position in `meanings`.
    /// `length` guesses how much of the text it is, and a wrong guess only costs time.
    #[inline(always)]
    pub fn eat(
        &mut self,
        lexer: &mut Lexer,
        length: impl FnOnce(&[u8]) -> Option<usize>,
    ) -> Option<usize> {
        let rest = lexer.rest();
        let (mut spelling, _) = self.meanings.get_index(self.latest)?;
        if !rest.starts_with(spelling) {
            (self.latest, spelling, _) = self.meanings.get_full(&rest[..length(rest)?])?;
        }
        lexer.skip(spelling.len());
        Some(self.latest)
    }

    pub fn add(&mut self, spelling: &'a [u8], meaning: T) -> usize {
        self.latest = self.meanings.insert_full(spelling, meaning).0;
        self.latest
    }
}

/// The length of `text` up to and with its first `mark`.
#[inline]
pub(super) fn through(mark: u8, text: &[u8]) -> Option<usize> {
    memchr::memchr(mark, text).map(|position| position + 1)
}
