//! Taking a record apart, and measuring what records build from one another.

use smallvec::SmallVec;

use crate::formats::bitcode::{Attempt, ensure};
use crate::limits;

/// The operands that are still to be read.
#[derive(Clone, Copy)]
pub(super) struct Record<'a>(pub &'a [u64]);

impl<'a> Record<'a> {
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn next(&mut self) -> Attempt<u64> {
        self.take(1).map(|taken| taken[0])
    }

    #[inline(always)]
    pub fn take(&mut self, count: usize) -> Attempt<&'a [u64]> {
        ensure!(count <= self.0.len(), "a record has too few operands");
        let taken;
        (taken, self.0) = self.0.split_at(count);
        Ok(taken)
    }

    pub fn rest(&mut self) -> &'a [u64] {
        std::mem::take(&mut self.0)
    }

    /// An operand that may be left out at the end, and then is 0.
    #[inline]
    pub fn optional(&mut self) -> u64 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn next_u32(&mut self) -> Attempt<u32> {
        let number = self.next()?;
        number.try_into().map_err(|_| format!("{number} is too large for its place"))
    }

    /// Calls `read` until no operand is left.
    pub fn repeat<T, All: FromIterator<T>>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Attempt<T>,
    ) -> Attempt<All> {
        std::iter::from_fn(|| (!self.is_empty()).then(|| read(self))).collect()
    }

    pub fn bytes(self) -> Vec<u8> {
        // Some writers sign-extend characters.
        self.0.iter().map(|&operand| operand as u8).collect()
    }

    pub fn text(self) -> Attempt<String> {
        String::from_utf8(self.bytes()).map_err(|_| "a name is not UTF-8".into())
    }

    pub fn text_before_zero(&mut self) -> Attempt<String> {
        let end = self.0.iter().position(|&operand| operand == 0).ok_or("a string has no end")?;
        let text = Record(&self.0[..end]).text();
        self.0 = &self.0[end + 1..];
        text
    }
}

/// A record that is kept for later.
pub(super) struct Stored {
    pub code: u64,
    pub operands: SmallVec<[u64; 4]>,
    pub offset: usize,
}

impl Stored {
    pub fn record(&self) -> Record<'_> {
        Record(&self.operands)
    }
}

/// How large a type or a constant is when spelt out. Records share their parts, so sixty of them can
/// describe something that no pass could walk. The default is that of one without parts.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    depth: usize,
    parts: u64,
}

impl Extent {
    pub fn of(parts: impl IntoIterator<Item = Self>) -> Attempt<Self> {
        parts.into_iter().try_fold(Self::default(), |whole, part| {
            let whole = Self {
                depth: whole.depth.max(part.depth + 1),
                parts: whole.parts + part.parts + 1,
            };
            ensure!(
                whole.depth < limits::NESTING,
                "a type or constant nests more than {} deep",
                limits::NESTING
            );
            ensure!(
                whole.parts <= limits::PARTS,
                "a type or constant has more than {} parts",
                limits::PARTS
            );
            Ok(whole)
        })
    }
}
