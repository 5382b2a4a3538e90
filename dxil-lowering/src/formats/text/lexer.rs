//! Splits LLVM text of either dialect into tokens.
//!
//! The lexer knows no keywords and never fails: what it cannot read becomes a token that no rule
//! of the parser accepts, so that the error can say what was expected there.

use std::borrow::Cow;

use super::words::is_name_byte;
use crate::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword, a type name, a symbolic constant or `...`.
    Word,
    /// `name:`, `12:` or `"name":`, which starts a block or names a field.
    Label,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `$name`
    Comdat,
    /// `!name`
    MetadataName,
    /// `!12`
    MetadataNumber,
    /// `#12`
    AttributeGroup,
    /// `#dbg_value`
    DebugRecord,
    /// `"text"`
    String,
    /// Anything that starts like a number. Its type decides how it is read.
    Number,
    /// Any other character: punctuation, or a mistake.
    Mark(u8),
    /// A string or comment that is still open at the end of the text.
    Unclosed,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub offset: u32,
    pub text: &'a str,
}

/// What stands after a sigil or before a colon. `%0` and `%"0"` are different names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name<'a> {
    Number(u32),
    Text(Cow<'a, [u8]>),
}

impl<'a> Token<'a> {
    pub fn span(&self) -> Span {
        Span::new(self.offset as usize)
    }

    /// The text without its sigil or colon.
    #[inline]
    pub fn bare(&self) -> &'a str {
        match self.kind {
            Kind::Label => &self.text[..self.text.len() - 1],
            Kind::Word | Kind::String | Kind::Number => self.text,
            Kind::Mark(_) | Kind::Unclosed | Kind::End => self.text,
            _ => &self.text[1..],
        }
    }

    #[inline]
    pub fn name(&self) -> Name<'a> {
        self.number().map_or_else(|| Name::Text(self.bytes()), Name::Number)
    }

    /// The number that a name is, if it is one.
    #[inline]
    fn number(&self) -> Option<u32> {
        let digits = self.bare();
        let mut number = 0_u64;
        for digit in digits.bytes().map(|byte| byte.wrapping_sub(b'0')) {
            number = number * 10 + u64::from(digit);
            if digit > 9 || number > u32::MAX.into() {
                return None;
            }
        }
        (!digits.is_empty()).then_some(number as u32)
    }

    /// The bytes that a string or a name stands for, without quotes and escapes.
    pub fn bytes(&self) -> Cow<'a, [u8]> {
        match self.bare().as_bytes() {
            [b'"', inner @ .., b'"'] => unescape(inner),
            bare if self.kind == Kind::MetadataName => unescape(bare),
            bare => Cow::Borrowed(bare),
        }
    }
}

fn unescape(mut text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\\') {
        return Cow::Borrowed(text);
    }
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let byte;
        (byte, text) = match text {
            [b'\\', b'\\', rest @ ..] => (b'\\', rest),
            [b'\\', high, low, rest @ ..] if let (Some(h), Some(l)) = (digit(high), digit(low)) => {
                ((h * 16 + l) as u8, rest)
            }
            [byte, rest @ ..] => (*byte, rest),
            [] => return Cow::Owned(bytes),
        };
        bytes.push(byte);
    }
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    position: usize,
}

impl<'a> Lexer<'a> {
    /// `text` must be shorter than 4 GiB.
    pub fn new(text: &'a str) -> Self {
        Lexer { text, position: 0 }
    }

    /// Goes on from `position`, where a token or a gap must start.
    pub fn seek(&mut self, position: usize) {
        self.position = position;
    }

    /// Reads the commonest tokens itself, as it then needs few registers.
    #[inline(never)]
    pub fn next(&mut self) -> Token<'a> {
        let mut start = self.position;
        while matches!(self.byte(start), b' ' | b'\n') {
            start += 1;
        }
        let next = start + 1;
        let (kind, end) = match self.byte(start) {
            b'%' if is_name_byte(self.byte(next)) => {
                (Kind::Local, self.run(next + 1, is_name_byte))
            }
            mark @ (b',' | b'=' | b'(' | b')') => (Kind::Mark(mark), next),
            b'a'..=b'h' | b'j'..=b'r' => match self.run(next, is_name_byte) {
                end if self.byte(end) == b':' => (Kind::Label, end + 1),
                end => (Kind::Word, end),
            },
            _ => return self.any_token(start),
        };
        self.cut(kind, start, end)
    }

    #[inline(never)]
    fn any_token(&mut self, mut start: usize) -> Token<'a> {
        let (kind, end) = loop {
            let Some(&first) = self.text.as_bytes().get(start) else { break (Kind::End, start) };
            match first {
                b' ' | b'\n' | b'\t' | b'\r' => start += 1,
                b';' => start = self.run(start, |byte| byte != b'\n' && byte != b'\r'),
                b'/' if self.byte(start + 1) == b'*' => match self.text[start + 2..].find("*/") {
                    Some(length) => start += length + 4,
                    None => break (Kind::Unclosed, self.text.len()),
                },
                _ => break self.token(first, start),
            }
        };
        self.cut(kind, start, end)
    }

    #[inline]
    fn cut(&mut self, kind: Kind, start: usize, end: usize) -> Token<'a> {
        self.position = end;
        Token { kind, offset: start as u32, text: &self.text[start..end] }
    }

    #[inline]
    fn token(&self, first: u8, start: usize) -> (Kind, usize) {
        let next = start + 1;
        match first {
            b'%' => self.name(Kind::Local, next),
            b'@' => self.name(Kind::Global, next),
            b'!' | b'#' => match (first, self.byte(next)) {
                (b'!', b'0'..=b'9') => (Kind::MetadataNumber, self.digits(next)),
                (b'#', b'0'..=b'9') => (Kind::AttributeGroup, self.digits(next)),
                (b'!', byte) if is_name_byte(byte) || byte == b'\\' => {
                    (Kind::MetadataName, self.run(next, |b| is_name_byte(b) || b == b'\\'))
                }
                (b'#', b'a'..=b'z') => (Kind::DebugRecord, self.run(next, is_name_byte)),
                _ => (Kind::Mark(first), next),
            },
            b'"' => match self.quoted(Kind::String, start) {
                (_, end) if self.byte(end) == b':' => (Kind::Label, end + 1),
                string => string,
            },
            _ if is_name_byte(first) || first == b'+' => self.unquoted(start),
            _ => (Kind::Mark(first), self.text.ceil_char_boundary(next)),
        }
    }

    #[inline]
    fn unquoted(&self, start: usize) -> (Kind, usize) {
        let end = self.run(start + 1, is_name_byte);
        let digits = || self.digits(start + 1);
        match &self.text.as_bytes()[start..end] {
            _ if self.byte(end) == b':' => (Kind::Label, end + 1),
            // LLVM needs no space in `[4x i32]` or in `i32-1`. The bound keeps reading linear.
            [b'0'..=b'9', .., b'x'] => (Kind::Number, end - 1),
            [b'i', b'0'..=b'9', rest @ ..] if rest.len() < 32 => (Kind::Word, digits()),
            [b'0'..=b'9' | b'-' | b'+', .., b'e' | b'E' | b'p' | b'P']
                if self.byte(end) == b'+' =>
            {
                (Kind::Number, self.digits(end + 1))
            }
            // A NaN's payload stands in brackets.
            [b'-' | b'+', .., b'n'] if self.byte(end) == b'(' => {
                let payload = self.run(end + 1, is_name_byte);
                (Kind::Number, payload + usize::from(self.byte(payload) == b')'))
            }
            [b'0'..=b'9' | b'-' | b'+', ..] | [b'u' | b's', b'0', b'x', ..] => (Kind::Number, end),
            [b'$', ..] => self.name(Kind::Comdat, start + 1),
            _ => (Kind::Word, end),
        }
    }

    fn name(&self, kind: Kind, from: usize) -> (Kind, usize) {
        match self.byte(from) {
            b'"' => self.quoted(kind, from),
            byte if is_name_byte(byte) => (kind, self.run(from, is_name_byte)),
            _ => (Kind::Mark(self.byte(from - 1)), from),
        }
    }

    fn quoted(&self, kind: Kind, quote: usize) -> (Kind, usize) {
        let length = self.text[quote + 1..].find('"');
        length.map_or((Kind::Unclosed, self.text.len()), |length| (kind, quote + length + 2))
    }

    fn digits(&self, from: usize) -> usize {
        self.run(from, |byte| byte.is_ascii_digit())
    }

    #[inline]
    fn run(&self, from: usize, belongs: impl Fn(u8) -> bool) -> usize {
        let mut end = from;
        while self.text.as_bytes().get(end).is_some_and(|&byte| belongs(byte)) {
            end += 1;
        }
        end
    }

    /// The byte at `position`, or zero past the end.
    fn byte(&self, position: usize) -> u8 {
        self.text.as_bytes().get(position).copied().unwrap_or(0)
    }
}
