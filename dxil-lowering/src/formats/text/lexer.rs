//! Splits LLVM text of either dialect into tokens.
//!
//! The lexer knows no keywords and never fails: what it cannot read becomes a token that no rule
//! of the parser accepts, so that the error can say what was expected there.
//!
//! It does not read ahead. The parser mostly knows what may come next, and to test for a mark or a
//! word in place is several times as quick as to cut out a token and then compare that.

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

impl Kind {
    /// What every token of this kind starts with, if they have that in common.
    fn sigil(self) -> Option<u8> {
        match self {
            Self::Local => Some(b'%'),
            Self::Global => Some(b'@'),
            Self::Comdat => Some(b'$'),
            Self::MetadataName | Self::MetadataNumber => Some(b'!'),
            Self::AttributeGroup | Self::DebugRecord => Some(b'#'),
            Self::String => Some(b'"'),
            Self::Mark(mark) => Some(mark),
            Self::Word | Self::Label | Self::Number | Self::Unclosed | Self::End => None,
        }
    }
}

/// Where a token starts in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Offset(u32);

impl From<Token<'_>> for Offset {
    fn from(token: Token) -> Self {
        token.offset
    }
}

impl Offset {
    pub fn plus(self, bytes: usize) -> Self {
        Self(self.0 + bytes as u32)
    }

    pub fn span(self) -> Span {
        Span::new(self.0 as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub offset: Offset,
    pub text: &'a str,
}

/// What stands after a sigil or before a colon. `%0` and `%"0"` are different names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name<'a> {
    Number(u32),
    Text(Cow<'a, [u8]>),
}

impl<'a> Token<'a> {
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
        match leading_number(self.bare().as_bytes()) {
            Some((number, length)) if length == self.bare().len() => Name::Number(number),
            _ => Name::Text(self.bytes()),
        }
    }

    /// The bytes that a string or a name stands for, without quotes and escapes.
    pub fn bytes(&self) -> Cow<'a, [u8]> {
        match self.plain_text() {
            Some(text) => Cow::Borrowed(text.as_bytes()),
            None => Cow::Owned(unescape(self.unquoted().as_bytes())),
        }
    }

    /// The text that a string or a name stands for, unless that has escapes.
    #[inline]
    pub fn plain_text(&self) -> Option<&'a str> {
        let text = self.unquoted();
        let may_escape = text.len() < self.bare().len() || self.kind == Kind::MetadataName;
        (!may_escape || !text.bytes().any(|byte| byte == b'\\')).then_some(text)
    }

    #[inline]
    fn unquoted(&self) -> &'a str {
        let bare = self.bare();
        bare.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(bare)
    }
}

/// The value of the digits that `text` starts with, if it fits, and how many they are.
#[inline(always)]
fn leading_number(text: &[u8]) -> Option<(u32, usize)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let Some(&word) = text.first_chunk() else { return long_number(text) };
    // Each digit becomes its value, and any other byte 10 or more.
    let values = u64::from_le_bytes(word) ^ (EACH * u64::from(b'0'));
    let others = (values.wrapping_add(EACH * (128 - 10)) | values) & (EACH * 128);
    let length = others.trailing_zeros() / 8;
    match length {
        0 => return None,
        8 => return long_number(text),
        _ => {}
    }

    // Each step joins all neighbouring groups of digits at once.
    let ones = values << (64 - 8 * length);
    let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    Some(((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32, length as usize))
}

#[cold]
fn long_number(text: &[u8]) -> Option<(u32, usize)> {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    Some((str::from_utf8(&text[..length]).ok()?.parse().ok()?, length))
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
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
            [] => return bytes,
        };
        bytes.push(byte);
    }
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// Where the next token starts: past any spaces and comments.
    position: usize,
    /// The byte there, or zero at the end. Most of the parser's questions are about this.
    first: u8,
}

impl<'a> Lexer<'a> {
    /// `text` must be shorter than 4 GiB.
    pub fn new(text: &'a str) -> Self {
        let mut lexer = Lexer { text, position: 0, first: 0 };
        lexer.skip(0);
        lexer
    }

    #[inline]
    pub fn offset(&self) -> Offset {
        Offset(self.position as u32)
    }

    /// All that is still to be read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.position..]
    }

    /// What has been read since `start`.
    pub fn since(&self, start: Offset) -> &'a [u8] {
        &self.text.as_bytes()[start.0 as usize..self.position]
    }

    /// Whether the next token starts with `byte`, which for punctuation is all of it.
    #[inline]
    pub fn at(&self, byte: u8) -> bool {
        self.first == byte
    }

    #[inline(always)]
    pub fn at_kind(&self, kind: Kind) -> bool {
        self.peek_kind(kind).is_some()
    }

    /// The next token, if it is of this kind.
    #[inline(always)]
    pub fn peek_kind(&self, kind: Kind) -> Option<Token<'a>> {
        let may_be = kind.sigil().is_none_or(|sigil| self.at(sigil));
        may_be.then(|| self.peek()).filter(|token| token.kind == kind)
    }

    #[inline(always)]
    pub fn at_word(&self, word: &str) -> bool {
        let after = self.position + word.len();
        self.at(word.as_bytes()[0])
            && self.rest().starts_with(word.as_bytes())
            && !continues_word(self.byte(after))
    }

    /// Reads a decimal integer that has no sign and fits 32 bits, if one is next and `meaning` takes it.
    #[inline(always)]
    pub fn natural<T>(&mut self, meaning: impl FnOnce(u32) -> Option<T>) -> Option<T> {
        let (number, length) = leading_number(self.rest())?;
        if continues_word(self.byte(self.position + length)) {
            return None;
        }
        meaning(number).inspect(|_| self.skip(length))
    }

    #[inline]
    pub fn at_lowercase(&self) -> bool {
        self.first.is_ascii_lowercase()
    }

    /// The next token, if it is a word that starts as keywords do.
    #[inline]
    pub fn keyword(&self) -> Option<&'a str> {
        self.at_lowercase().then(|| self.word())?
    }

    #[inline(never)]
    fn word(&self) -> Option<&'a str> {
        let (Kind::Word, end) = self.unquoted(self.position) else { return None };
        self.text.get(self.position..end)
    }

    /// Reads `%12`, `!12` or `#12`, whichever has this sigil, if it is next and its number fits.
    #[inline(always)]
    pub fn numbered(&mut self, sigil: u8) -> Option<u32> {
        let digits = self.text.as_bytes().get(self.position + 1..).filter(|_| self.at(sigil))?;
        let (number, length) = leading_number(digits)?;
        // Only a local may have a name that starts with digits.
        if sigil == b'%' && is_name_byte(self.byte(self.position + 1 + length)) {
            return None;
        }
        self.skip(1 + length);
        Some(number)
    }

    /// Whether `!12` or `#12` is next, whichever has this sigil.
    #[inline]
    pub fn at_numbered(&self, sigil: u8) -> bool {
        self.at(sigil) && self.byte(self.position + 1).is_ascii_digit()
    }

    #[inline]
    pub fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.skip(token.text.len());
        token
    }

    #[inline]
    pub fn peek(&self) -> Token<'a> {
        self.token_at(self.offset())
    }

    #[inline(never)]
    pub fn token_at(&self, offset: Offset) -> Token<'a> {
        let start = offset.0 as usize;
        let (kind, end) = match self.text.as_bytes().get(start) {
            Some(&first) => self.token(first, start),
            None => (Kind::End, start),
        };
        Token { kind, offset, text: &self.text[start..end] }
    }

    /// Passes `length` bytes, which must be whole tokens, and the gap after them.
    #[inline(always)]
    pub fn skip(&mut self, length: usize) {
        self.position += length;
        self.first = self.byte(self.position);
        // Most gaps are one space or nothing.
        if self.at(b' ') {
            self.position += 1;
            self.first = self.byte(self.position);
        }
        if may_start_gap(self.first) {
            self.skip_gap();
        }
    }

    #[inline(never)]
    fn skip_gap(&mut self) {
        let mut rest = self.rest();
        loop {
            rest = match rest {
                // How most lines end, and how they start.
                [b'\n', b' ', b' ', rest @ ..] => rest,
                [b' ' | b'\n' | b'\t' | b'\r', rest @ ..] => rest,
                [b';', ..] => &rest[memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())..],
                [b'/', b'*', inner @ ..] if let Some(after) = after_block_comment(inner) => after,
                _ => break,
            };
        }
        self.position = self.text.len() - rest.len();
        self.first = rest.first().copied().unwrap_or(0);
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
            b'/' if self.byte(next) == b'*' => (Kind::Unclosed, self.text.len()),
            _ if is_name_byte(first) || first == b'+' => self.unquoted(start),
            _ => (Kind::Mark(first), self.text.ceil_char_boundary(next)),
        }
    }

    #[inline(always)]
    fn unquoted(&self, start: usize) -> (Kind, usize) {
        let end = self.run(start + 1, is_name_byte);
        let digits = || self.digits(start + 1);
        match &self.text.as_bytes()[start..end] {
            _ if self.byte(end) == b':' => (Kind::Label, end + 1),
            [b'a'..=b'z', b'a'..=b'z', ..] => (Kind::Word, end),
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
        let length = memchr::memchr(b'"', &self.text.as_bytes()[quote + 1..]);
        length.map_or((Kind::Unclosed, self.text.len()), |length| (kind, quote + length + 2))
    }

    fn digits(&self, from: usize) -> usize {
        self.run(from, |byte| byte.is_ascii_digit())
    }

    /// The end of the bytes from `from` on that belong.
    #[inline(always)]
    fn run(&self, from: usize, belongs: impl Fn(u8) -> bool) -> usize {
        let first_stranger = |bytes: &[u8]| bytes.iter().position(|&byte| !belongs(byte));
        let mut end = from;
        let mut rest = &self.text.as_bytes()[from..];
        // Within a chunk, no byte needs a test for the end of the text.
        while let Some((chunk, after)) = rest.split_first_chunk::<8>() {
            if let Some(length) = first_stranger(chunk) {
                return end + length;
            }
            end += chunk.len();
            rest = after;
        }
        end + first_stranger(rest).unwrap_or(rest.len())
    }

    /// The byte at `position`, or zero past the end.
    #[inline(always)]
    fn byte(&self, position: usize) -> u8 {
        self.text.as_bytes().get(position).copied().unwrap_or(0)
    }
}

#[inline(always)]
fn continues_word(byte: u8) -> bool {
    is_name_byte(byte) || byte == b':'
}

#[inline(always)]
fn may_start_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\t' | b'\r' | b';' | b'/')
}

#[cold]
fn after_block_comment(inner: &[u8]) -> Option<&[u8]> {
    inner.windows(2).position(|pair| pair == b"*/").map(|length| &inner[length + 2..])
}

#[test]
fn numbers_of_every_length_are_read_before_any_other_byte() {
    for length in 0..=10 {
        let digits = &"4081726359"[..length];
        for next in (0..=255).filter(|byte: &u8| !byte.is_ascii_digit()) {
            let text = [digits.as_bytes(), &[next; 9]].concat();
            assert_eq!(leading_number(&text), digits.parse().ok().map(|number| (number, length)));
        }
    }
    assert_eq!(leading_number(b"4294967296"), None);
}
