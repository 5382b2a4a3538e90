//! A recursive-descent parser for both dialects. This file holds its state and its steps over tokens.
//!
//! The text is read once. A name may be used before it is defined, so instructions first hold
//! provisional handles: `locals` settles those of values and blocks at the end of each function, and
//! `link` those of callees and attributes at the end of the text.

mod aliases;
mod attributes;
mod calls;
mod constants;
mod instructions;
mod items;
mod link;
mod locals;
mod mangle;
mod metadata;
mod phrases;
mod types;

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Name, Offset, Token};
use crate::error::{Error, Result};
use crate::ir::{
    ConstId, Flags, MetadataId, Module, Symbol, TypeId, USUAL_FEW, USUAL_INTERNED, map_for,
};
use crate::limits;
use phrases::Phrases;

/// Fills the empty `module` from `text`, which is its source.
pub(super) fn parse(module: Module, text: &str) -> Result<Module> {
    let mut parser = Parser {
        text,
        lexer: Lexer::new(text),
        module,
        structs: FxHashMap::default(),
        nodes: map_for(USUAL_FEW),
        links: link::Links::new(),
        locals: locals::Locals::default(),
        depth: 0,
        call_heads: Phrases::default(),
        literals: map_for(USUAL_INTERNED),
        flag_lists: Phrases::default(),
        bracketed_types: Phrases::default(),
    };
    while !parser.lexer.rest().is_empty() {
        parser.item()?;
    }
    parser.link()?;
    Ok(parser.module)
}

/// A type or a metadata node, which has its handle from its first mention on.
#[derive(Clone, Copy)]
struct Mention<T> {
    id: T,
    first: Offset,
    defined: bool,
}

struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    module: Module,
    structs: FxHashMap<Name<'a>, Mention<TypeId>>,
    nodes: FxHashMap<u32, Mention<MetadataId>>,
    links: link::Links<'a>,
    locals: locals::Locals,
    depth: usize,
    call_heads: Phrases<'a, calls::Head>,
    /// Each number that has been read at a type, by its spelling.
    literals: FxHashMap<(TypeId, &'a str), ConstId>,
    flag_lists: Phrases<'a, Flags>,
    bracketed_types: Phrases<'a, TypeId>,
}

impl<'a> Parser<'a> {
    #[inline]
    fn here(&self) -> Offset {
        self.lexer.offset()
    }

    #[inline]
    fn advance(&mut self) -> Token<'a> {
        self.lexer.next()
    }

    /// The token after the next.
    fn second(&self) -> Token<'a> {
        let mut lexer = self.lexer.clone();
        lexer.next();
        lexer.peek()
    }

    #[inline]
    fn at(&self, mark: u8) -> bool {
        self.lexer.at(mark)
    }

    #[inline(always)]
    fn at_kind(&self, kind: Kind) -> bool {
        self.lexer.at_kind(kind)
    }

    #[inline(always)]
    fn at_word(&self, word: &str) -> bool {
        self.lexer.at_word(word)
    }

    #[inline(always)]
    fn eat(&mut self, mark: u8) -> bool {
        // A `!` is no mark where it starts a name.
        let is_next = if mark == b'!' { self.at_kind(Kind::Mark(mark)) } else { self.at(mark) };
        is_next.then(|| self.lexer.skip(1)).is_some()
    }

    #[inline(always)]
    fn expect(&mut self, mark: u8) -> Result<()> {
        if self.eat(mark) { Ok(()) } else { Err(self.expected_mark(mark)) }
    }

    #[inline(always)]
    fn eat_word(&mut self, word: &str) -> bool {
        self.at_word(word).then(|| self.lexer.skip(word.len())).is_some()
    }

    /// For a word of a CPU's code, which DXIL has no use for.
    fn eat_modern_word(&mut self, word: &str) -> bool {
        !self.module.is_dxil() && self.eat_word(word)
    }

    #[inline]
    fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected_word(word)) }
    }

    /// Reads a word that `meaning` knows.
    #[inline]
    fn keyword<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = self.lexer.keyword()?;
        meaning(word).inspect(|_| self.lexer.skip(word.len()))
    }

    /// Reads a keyword if it names a variant of `T`.
    fn named<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.keyword(|word| word.parse().ok())
    }

    /// Reads a token if it is of this kind.
    #[inline]
    fn eat_kind(&mut self, kind: Kind) -> Option<Token<'a>> {
        self.lexer.peek_kind(kind).inspect(|token| self.lexer.skip(token.text.len()))
    }

    fn take(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        let token = self.advance();
        if token.kind == kind { Ok(token) } else { Err(self.unexpected(token, what)) }
    }

    /// Reads a comma, and says whether anything but attached metadata follows it.
    fn more(&mut self) -> bool {
        self.eat(b',') && !self.at_kind(Kind::MetadataName)
    }

    /// Reads items with commas between them, and then `close`.
    #[inline]
    fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut more = !self.eat(close);
        while more {
            item(self)?;
            more = self.eat(b',');
            if !more && !self.eat(close) {
                return Err(self.expected(&format!("`,` or `{}`", close as char)));
            }
        }
        Ok(())
    }

    fn collect<T, List: Default + Extend<T>>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<List> {
        let mut items = List::default();
        self.list(close, |parser| item(parser).map(|item| items.extend([item])))?;
        Ok(items)
    }

    fn in_brackets<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let inner = inner(self)?;
        self.expect(b')').map(|()| inner)
    }

    /// Every recursion of the parser passes through here.
    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            return Err(
                self.error(self.here(), format!("this nests more than {} deep", self.depth))
            );
        }
        self.depth += 1;
        let inner = inner(self);
        self.depth -= 1;
        inner
    }

    /// A count, a size or an index.
    fn number<T: TryFrom<u128>>(&mut self) -> Result<T> {
        if let Some(number) = self.lexer.natural(|number| u128::from(number).try_into().ok()) {
            return Ok(number);
        }
        let token = self.take(Kind::Number, "a number")?;
        match super::numbers::integer(token.text)
            .map(|(negative, size)| (negative, size.try_into()))
        {
            Some((false, Ok(number))) => Ok(number),
            _ => Err(self.error(token, format!("`{}` is out of range here", token.text))),
        }
    }

    /// Reads the `!12` or `#12` that is next.
    fn numbered(&mut self, sigil: u8) -> Result<u32> {
        let number = self.lexer.numbered(sigil);
        number.ok_or_else(|| self.error(self.here(), "this number is too large"))
    }

    /// The text that a name or a string stands for.
    fn symbol(&mut self, token: Token) -> Result<Symbol> {
        if let Some(text) = token.plain_text() {
            return Ok(self.module.symbol(text));
        }
        match str::from_utf8(&token.bytes()) {
            Ok(text) => Ok(self.module.symbol(text)),
            Err(_) => Err(self.unsupported(token, "a name that is not UTF-8")),
        }
    }

    fn string(&mut self) -> Result<Symbol> {
        let token = self.take(Kind::String, "a string")?;
        self.symbol(token)
    }

    /// How the token at `at` is spelt.
    #[cold]
    fn spelling(&self, at: Offset) -> &'a str {
        self.lexer.token_at(at).text
    }

    #[cold]
    fn error(&self, at: impl Into<Offset>, message: impl Into<String>) -> Error {
        self.module.error(at.into().span(), message)
    }

    #[cold]
    fn expected(&self, what: &str) -> Error {
        self.unexpected(self.lexer.peek(), what)
    }

    #[cold]
    fn expected_mark(&self, mark: u8) -> Error {
        self.expected(&format!("`{}`", mark as char))
    }

    #[cold]
    fn expected_word(&self, word: &str) -> Error {
        self.expected(&format!("`{word}`"))
    }

    #[cold]
    fn unexpected(&self, token: Token, what: &str) -> Error {
        let message = match token.kind {
            Kind::End => format!("expected {what}, but the text ends"),
            Kind::Unclosed => "this string or comment is never closed".to_owned(),
            _ if is_unsupported(token.text) => {
                return self.unsupported(token, &format!("`{}`", token.text));
            }
            _ => format!("expected {what}, found `{:.60}`", token.text),
        };
        self.error(token, message)
    }

    #[cold]
    fn unsupported(&self, at: impl Into<Offset>, what: &str) -> Error {
        self.error(at, format!("{what} is not supported"))
    }

    #[cold]
    fn undefined(&self, at: Offset) -> Error {
        self.error(at, format!("`{}` is not defined", self.spelling(at)))
    }

    #[cold]
    fn redefined(&self, at: Offset) -> Error {
        self.error(at, format!("`{}` is already defined", self.spelling(at).trim_end_matches(':')))
    }

    /// Refuses a use of the token at `at` as `stated` when its definition makes it `actual`.
    #[inline]
    fn check_type(&self, at: Offset, actual: TypeId, stated: TypeId) -> Result<()> {
        if actual == stated { Ok(()) } else { Err(self.mistyped(at, actual, stated)) }
    }

    #[cold]
    fn mistyped(&self, at: Offset, actual: TypeId, stated: TypeId) -> Error {
        let [actual, stated] = [actual, stated].map(|ty| self.module.types.show(ty));
        let name = self.spelling(at);
        self.error(at, format!("`{name}` has type `{actual}`, but is used as `{stated}`"))
    }
}

/// Whether `word` starts a part of LLVM that no shader needs, and that the IR cannot hold.
fn is_unsupported(word: &str) -> bool {
    const WORDS: &str = "alias asm bfloat blockaddress callbr catchpad catchret catchswitch cleanuppad \
        cleanupret code_model dllexport dllimport dso_local_equivalent fp128 gc ifunc inalloca indirectbr \
        inrange invoke landingpad module no_cfi partition personality ppc_fp128 prefix prologue ptrauth \
        resume thread_local uselistorder uselistorder_bb va_arg vscale x86_amx x86_fp80 x86_mmx";
    WORDS.split(' ').any(|unsupported| unsupported == word)
}
