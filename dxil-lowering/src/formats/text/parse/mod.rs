//! A recursive-descent parser for both dialects. This file holds its state and its steps over tokens.
//!
//! The text is read once. A name may be used before it is defined, so instructions first hold
//! provisional handles: `locals` settles those of values and blocks at the end of each function, and
//! `link` those of callees and attributes at the end of the text.

mod attributes;
mod calls;
mod constants;
mod instructions;
mod items;
mod link;
mod locals;
mod mangle;
mod metadata;
mod types;

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexer, Name, Token};
use crate::error::{Error, Result};
use crate::ir::{Flags, MetadataId, Module, Symbol, TypeId};
use crate::limits;

/// Fills the empty `module` from `text`, which is its source.
pub(super) fn parse(module: Module, text: &str) -> Result<Module> {
    let mut lexer = Lexer::new(text);
    let (structs, nodes, links, locals, depth, last_flags, last_vector) = Default::default();
    let token = lexer.next();
    let mut parser = Parser {
        text,
        lexer,
        token,
        module,
        structs,
        nodes,
        links,
        locals,
        depth,
        last_flags,
        last_vector,
    };
    while parser.token.kind != Kind::End {
        parser.item()?;
    }
    parser.link()?;
    Ok(parser.module)
}

/// A type or a metadata node, which has its handle from its first mention on.
#[derive(Clone, Copy)]
struct Mention<'a, T> {
    id: T,
    first: Token<'a>,
    defined: bool,
}

/// Some tokens as they were spelt, and what they meant. Clang's text is mostly the same few flags and
/// vector types again, and comparing those is much quicker than reading them.
type Phrase<'a, T> = Option<(&'a str, T)>;

struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    /// The next token to be read.
    token: Token<'a>,
    module: Module,
    structs: FxHashMap<Name<'a>, Mention<'a, TypeId>>,
    nodes: FxHashMap<u32, Mention<'a, MetadataId>>,
    links: link::Links<'a>,
    locals: locals::Locals<'a>,
    depth: usize,
    last_flags: Phrase<'a, Flags>,
    last_vector: Phrase<'a, TypeId>,
}

impl<'a> Parser<'a> {
    #[inline]
    fn advance(&mut self) -> Token<'a> {
        std::mem::replace(&mut self.token, self.lexer.next())
    }

    /// All from `start` to the next token, if a space shows that its last token is whole.
    fn phrase<T>(&self, start: Token, meaning: T) -> Phrase<'a, T> {
        let text = &self.text[start.offset as usize..self.token.offset as usize];
        text.ends_with(' ').then_some((text, meaning))
    }

    /// Skips `phrase` if it comes next.
    #[inline]
    fn eat_phrase<T>(&mut self, phrase: Phrase<T>) -> Option<T> {
        let (text, meaning) = phrase?;
        let start = self.token.offset as usize;
        self.text.as_bytes()[start..].starts_with(text.as_bytes()).then(|| {
            self.lexer.seek(start + text.len());
            self.advance();
            meaning
        })
    }

    /// The token after the next.
    fn peek(&self) -> Token<'a> {
        self.lexer.clone().next()
    }

    fn at(&self, mark: u8) -> bool {
        self.token.kind == Kind::Mark(mark)
    }

    fn eat(&mut self, mark: u8) -> bool {
        self.at(mark).then(|| self.advance()).is_some()
    }

    #[inline]
    fn expect(&mut self, mark: u8) -> Result<()> {
        if self.eat(mark) { Ok(()) } else { Err(self.expected_mark(mark)) }
    }

    /// Other tokens keep their sigils and quotes, so only a word can have this text.
    #[inline]
    fn eat_word(&mut self, word: &str) -> bool {
        (self.token.text == word).then(|| self.advance()).is_some()
    }

    fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// Reads a word that `meaning` knows.
    #[inline]
    fn keyword<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let found = (self.token.kind == Kind::Word).then(|| meaning(self.token.text))??;
        self.advance();
        Some(found)
    }

    fn take(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        if self.token.kind == kind { Ok(self.advance()) } else { Err(self.expected(what)) }
    }

    /// Reads a comma, and says whether anything but attached metadata follows it.
    fn more(&mut self) -> bool {
        self.eat(b',') && self.token.kind != Kind::MetadataName
    }

    /// Reads items with commas between them, and then `close`.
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

    fn collect<T>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.list(close, |parser| item(parser).map(|item| items.push(item)))?;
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
            return Err(self.error(self.token, format!("this nests more than {} deep", self.depth)));
        }
        self.depth += 1;
        let inner = inner(self);
        self.depth -= 1;
        inner
    }

    /// A count, a size or an index.
    fn number<T: TryFrom<u128>>(&mut self) -> Result<T> {
        let token = self.take(Kind::Number, "a number")?;
        match super::numbers::integer(token.text)
            .map(|(negative, size)| (negative, size.try_into()))
        {
            Some((false, Ok(number))) => Ok(number),
            _ => Err(self.error(token, format!("`{}` is out of range here", token.text))),
        }
    }

    /// The number in `!12` or `#12`.
    fn number_in(&self, token: Token) -> Result<u32> {
        token.bare().parse().map_err(|_| self.error(token, "this number is too large"))
    }

    /// The text that a name or a string stands for.
    fn symbol(&mut self, token: Token) -> Result<Symbol> {
        if token.kind != Kind::MetadataName && !token.bare().starts_with('"') {
            return Ok(self.module.symbol(token.bare()));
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

    #[cold]
    fn error(&self, token: Token, message: impl Into<String>) -> Error {
        self.module.error(token.span(), message)
    }

    #[cold]
    fn expected(&self, what: &str) -> Error {
        self.unexpected(self.token, what)
    }

    #[cold]
    fn expected_mark(&self, mark: u8) -> Error {
        self.expected(&format!("`{}`", mark as char))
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
    fn unsupported(&self, token: Token, what: &str) -> Error {
        self.error(token, format!("{what} is not supported"))
    }

    #[cold]
    fn undefined(&self, token: Token) -> Error {
        self.error(token, format!("`{}` is not defined", token.text))
    }

    #[cold]
    fn redefined(&self, token: Token) -> Error {
        self.error(token, format!("`{}` is already defined", token.text.trim_end_matches(':')))
    }

    /// Refuses a use of `token` as `stated` when its definition makes it `actual`.
    #[inline]
    fn check_type(&self, token: Token, actual: TypeId, stated: TypeId) -> Result<()> {
        if actual == stated {
            return Ok(());
        }
        let [actual, stated] = [actual, stated].map(|ty| self.module.types.show(ty));
        Err(self.error(
            token,
            format!("`{}` has type `{actual}`, but is used as `{stated}`", token.text),
        ))
    }
}

/// Whether `word` starts a part of LLVM that no shader needs, and that the IR cannot hold.
fn is_unsupported(word: &str) -> bool {
    const WORDS: &str = "alias asm bfloat blockaddress callbr catchpad catchret catchswitch cleanuppad \
        cleanupret code_model dllexport dllimport dso_local_equivalent fp128 gc ifunc inalloca indirectbr \
        inrange invoke landingpad module no_cfi partition personality ppc_fp128 prefix prologue ptrauth \
        ptrtoaddr resume thread_local uselistorder uselistorder_bb va_arg vscale x86_amx x86_fp80 x86_mmx";
    WORDS.split(' ').any(|unsupported| unsupported == word)
}
