//! The printer's smallest steps. Text gathers in a buffer, which is sent on between lines.

use std::io::{self, Write};
use std::num::NonZeroU64;

use super::Printer;

/// Small enough to stay in the processor's cache, and large enough for a file to take it cheaply.
const BUFFER_BYTES: usize = 256 << 10;

/// Longer text is spelt anew each time, so that no large constant is held twice.
const LONGEST_SPELLING: usize = 256;

/// Copying this many bytes takes two instructions, and copying an exact number takes a call.
const STRIDE: usize = 32;

/// Where [`Output::spellings`] holds some text that is needed again. The default is nowhere yet.
#[derive(Clone, Copy, Default)]
pub(super) struct Spelling {
    /// In strides.
    start: u32,
    length: u32,
}

pub(super) struct Output<'a> {
    pub buffer: Vec<u8>,
    spellings: Vec<[u8; STRIDE]>,
    sink: &'a mut dyn Write,
    /// After a failure, nothing more is sent.
    outcome: io::Result<()>,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self { buffer: Vec::new(), spellings: Vec::new(), sink, outcome: Ok(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.send(self.buffer.len());
        self.outcome
    }

    #[cold]
    fn send(&mut self, length: usize) {
        if self.outcome.is_ok() {
            self.outcome = self.sink.write_all(&self.buffer[..length]);
        }
        self.buffer.drain(..length);
    }

    #[inline(always)]
    fn repeat(&mut self, spelling: Spelling) {
        let Spelling { start, length } = spelling;
        put_first(&mut self.buffer, length as usize, &self.spellings[start as usize]);
    }

    fn repeat_long(&mut self, Spelling { start, length }: Spelling) {
        let rest = self.spellings[start as usize..].as_flattened();
        self.buffer.extend_from_slice(&rest[..length as usize]);
    }

    /// Keeps what the buffer has from `start` on.
    fn keep(&mut self, start: usize) -> Spelling {
        let text = &self.buffer[start..];
        match u32::try_from(self.spellings.len()) {
            Ok(start) if text.len() <= LONGEST_SPELLING => {
                self.spellings.resize(start as usize + text.len().div_ceil(STRIDE), [0; STRIDE]);
                let room = self.spellings[start as usize..].as_flattened_mut();
                room[..text.len()].copy_from_slice(text);
                Spelling { start, length: text.len() as u32 }
            }
            _ => Spelling::default(),
        }
    }
}

impl Printer<'_> {
    #[inline(always)]
    pub(super) fn put(&mut self, text: &str) -> &mut Self {
        self.out.buffer.extend_from_slice(text.as_bytes());
        self
    }

    #[inline(always)]
    pub(super) fn put_if(&mut self, condition: bool, text: &str) -> &mut Self {
        if condition { self.put(text) } else { self }
    }

    #[inline]
    pub(super) fn end_line(&mut self) {
        let length = self.put("\n").out.buffer.len();
        if length >= BUFFER_BYTES {
            // A file takes aligned pieces a fifth faster.
            self.out.send(length - length % BUFFER_BYTES);
        }
    }

    /// Writes what `spell` writes, which runs only until `slot` has its text.
    #[inline(always)]
    pub(super) fn once(
        &mut self,
        slot: impl Fn(&mut Self) -> &mut Spelling,
        spell: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let spelling = *slot(self);
        match spelling.length as usize {
            1..=STRIDE => self.out.repeat(spelling),
            _ => self.new_or_long(slot, spell),
        }
        self
    }

    #[inline(never)]
    fn new_or_long(
        &mut self,
        slot: impl Fn(&mut Self) -> &mut Spelling,
        spell: impl FnOnce(&mut Self) -> &mut Self,
    ) {
        let start = self.out.buffer.len();
        match *slot(self) {
            Spelling { length: 0, .. } => *slot(self) = spell(self).out.keep(start),
            long => self.out.repeat_long(long),
        }
    }

    pub(super) fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        let number = number.into();
        match Digits::of(number) {
            Some(digits) => self.digits(digits),
            None => self.put(itoa::Buffer::new().format(number)),
        }
    }

    #[inline(always)]
    pub(super) fn digits(&mut self, Digits(text): Digits) -> &mut Self {
        put_first(&mut self.out.buffer, text.ilog2() as usize / 8 + 1, &text.get().to_le_bytes());
        self
    }

    /// One line for each item, after an empty one.
    pub(super) fn paragraph<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut line: impl FnMut(&mut Self, T) -> &mut Self,
    ) {
        for (position, item) in items.into_iter().enumerate() {
            line(self.put_if(position == 0, "\n"), item).end_line();
        }
    }

    #[inline]
    pub(super) fn commas<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut each: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            each(self.put_if(position > 0, ", "), item);
        }
        self
    }
}

/// Appends the first `length` of `bytes`.
#[inline(always)]
fn put_first<const N: usize>(buffer: &mut Vec<u8>, length: usize, bytes: &[u8; N]) {
    let end = buffer.len() + length;
    buffer.extend_from_slice(bytes);
    buffer.truncate(end);
}

/// A number as text, in one word with the first digit lowest. Much of the text is numbers of values.
#[derive(Clone, Copy)]
pub(super) struct Digits(NonZeroU64);

impl Digits {
    /// `None` for a number of more than eight digits.
    #[inline]
    pub fn of(number: u64) -> Option<Self> {
        if number >= 100_000_000 {
            return None;
        }
        // Each step splits all groups of digits at once. In these ranges, product and shift divide.
        let fours = (number / 10_000) | ((number % 10_000) << 32);
        let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
        let twos = hundreds | ((fours - 100 * hundreds) << 16);
        let tens = ((twos * 103) >> 10) & 0xF_000F_000F_000F;
        let ones = tens | ((twos - 10 * tens) << 8);

        let leading_zeros = (ones | (1 << 56)).trailing_zeros() / 8;
        NonZeroU64::new((ones | u64::from_le_bytes([b'0'; 8])) >> (8 * leading_zeros)).map(Self)
    }

    /// The next number, if the last digit of this one is no nine.
    #[inline]
    pub fn step(self) -> Option<Self> {
        let last_digit = self.0.ilog2() / 8 * 8;
        let is_nine = self.0.get() >> last_digit == u64::from(b'9');
        self.0.checked_add(1 << last_digit).filter(|_| !is_nine).map(Self)
    }
}

#[test]
fn every_group_of_four_digits_is_spelt_in_either_half() {
    for number in (0..10_000).flat_map(|group| [group, group * 10_000 + (9_999 - group)]) {
        let text = Digits::of(number).unwrap().0.get().to_le_bytes();
        assert_eq!(text, format!("{number:\0<8}").as_bytes());
        let next = Digits::of(number + 1).filter(|_| number % 10 != 9);
        assert_eq!(Digits::of(number).unwrap().step().map(|it| it.0), next.map(|it| it.0));
    }
    assert!(Digits::of(100_000_000).is_none());
}
