//! Attributes, and the numbered groups of them.

use super::{Kind, Parser, Token};
use crate::error::Result;
use crate::ir::{Attribute, Attributes, USUAL_FEW, USUAL_INTERNED};

/// The attributes of a function or a call as they are written, before the groups are known.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Written {
    pub inline: Attributes,
    pub groups: smallvec::SmallVec<[u32; 2]>,
}

impl Written {
    pub fn set_param(&mut self, position: usize, attributes: Vec<Attribute>) {
        if !attributes.is_empty() {
            self.inline.params.resize(position, Vec::new());
            self.inline.params.push(attributes);
        }
    }
}

impl Parser<'_> {
    /// The attributes of a parameter or a result.
    pub(super) fn attributes(&mut self) -> Result<Vec<Attribute>> {
        let mut attributes = Vec::new();
        while let Some(attribute) = self.known_attribute(|_| true)? {
            attributes.push(attribute);
        }
        Ok(attributes)
    }

    /// What follows the parameters of a function or the arguments of a call.
    pub(super) fn function_attributes(&mut self, written: &mut Written) -> Result<()> {
        loop {
            if self.lexer.at_numbered(b'#') {
                written.groups.push(self.numbered(b'#')?);
            } else if let Some(attribute) = self.known_attribute(|word| word != "align")? {
                written.inline.function.push(attribute);
            } else {
                return Ok(());
            }
        }
    }

    /// `attributes #0 = { .. }`. The braces show where it ends, so any word is taken.
    pub(super) fn attribute_group(&mut self) -> Result<()> {
        if !self.lexer.at_numbered(b'#') {
            return Err(self.expected("a group such as `#0`"));
        }
        let number = self.numbered(b'#')?;
        self.expect(b'=')?;
        self.expect(b'{')?;
        let mut group = self.links.groups.remove(&number).unwrap_or_default();
        group.reserve(USUAL_FEW);
        while !self.eat(b'}') {
            group.push(self.attribute()?);
        }
        self.links.groups.insert(number, group);
        Ok(())
    }

    #[inline]
    pub(super) fn at_attribute(&self) -> bool {
        self.at_kind(Kind::String) || self.lexer.keyword().is_some_and(is_attribute)
    }

    /// Whether an attribute may be next, by its first byte.
    #[inline(always)]
    pub(super) fn may_be_attribute(&self) -> bool {
        self.at(b'"') || self.lexer.at_lowercase()
    }

    /// Reads an attribute outside a group, if one is next and its word `may_stand` here.
    #[inline(always)]
    fn known_attribute(&mut self, may_stand: fn(&str) -> bool) -> Result<Option<Attribute>> {
        match self.lexer.keyword() {
            Some(word) if is_attribute(word) && may_stand(word) => {
                self.lexer.skip(word.len());
                self.word_attribute(word).map(Some)
            }
            _ => self.eat_kind(Kind::String).map(|key| self.string_attribute(key)).transpose(),
        }
    }

    fn attribute(&mut self) -> Result<Attribute> {
        let token = self.advance();
        match token.kind {
            Kind::String => self.string_attribute(token),
            Kind::Word => self.word_attribute(token.text),
            _ => Err(self.unexpected(token, "an attribute")),
        }
    }

    fn string_attribute(&mut self, key: Token) -> Result<Attribute> {
        let key = self.symbol(key)?;
        let value = if self.eat(b'=') { self.string()? } else { Default::default() };
        Ok(Attribute::String(key, value))
    }

    /// From after the word on.
    fn word_attribute(&mut self, word: &str) -> Result<Attribute> {
        let name = self.module.symbol(word);
        if self.eat(b'=') || word == "align" && !self.at(b'(') {
            return Ok(Attribute::Int(name, self.number()?));
        }
        Ok(match word {
            _ if !self.at(b'(') => Attribute::Flag(name),
            "align" | "alignstack" | "dereferenceable" | "dereferenceable_or_null" => {
                Attribute::Int(name, self.in_brackets(Self::number)?)
            }
            "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => {
                Attribute::Type(name, self.in_brackets(Self::ty)?)
            }
            _ => {
                let argument = self.bracketed_text()?;
                Attribute::Other(name, self.module.symbol(&argument))
            }
        })
    }

    /// The tokens up to the matching `)`, spaced as LLVM spaces them.
    fn bracketed_text(&mut self) -> Result<String> {
        self.expect(b'(')?;
        let mut text = String::with_capacity(USUAL_INTERNED);
        let mut open = 1;
        loop {
            let token = self.advance();
            match token.kind {
                Kind::End | Kind::Unclosed => return Err(self.unexpected(token, "`)`")),
                Kind::Mark(b'(') => open += 1,
                Kind::Mark(b')') => open -= 1,
                _ => {}
            }
            if open == 0 {
                return Ok(text);
            }
            if !(text.is_empty() || text.ends_with('(') || matches!(token.text, "," | ")")) {
                text.push(' ');
            }
            text.push_str(token.text);
        }
    }
}

/// Outside a group, only the list tells an attribute from the word that starts the next thing.
#[rustfmt::skip]
fn is_attribute(word: &str) -> bool {
    matches!(word,
        "align" | "alignstack" | "allocalign" | "allockind" | "allocptr" | "allocsize" | "alwaysinline"
        | "argmemonly" | "builtin" | "byref" | "byval" | "captures" | "cold" | "convergent"
        | "dead_on_return" | "dead_on_unwind" | "denormal_fpenv" | "dereferenceable" | "dereferenceable_or_null"
        | "elementtype" | "hot" | "immarg" | "inaccessiblemem_or_argmemonly" | "inaccessiblememonly"
        | "inalloca" | "initializes" | "inlinehint" | "inreg" | "jumptable" | "memory" | "minsize"
        | "mustprogress" | "naked" | "nest" | "noalias" | "nobuiltin" | "nocallback" | "nocapture"
        | "nocf_check" | "nocreateundeforpoison" | "nodivergencesource" | "noduplicate" | "noext"
        | "nofpclass" | "nofree" | "noimplicitfloat" | "noinline" | "nomerge" | "nonlazybind" | "nonnull"
        | "noipa" | "nooutline" | "noprofile" | "norecurse" | "noredzone" | "noreturn" | "nosync" | "noundef" | "nounwind"
        | "null_pointer_is_valid" | "optdebug" | "optnone" | "optsize" | "preallocated" | "range"
        | "readnone" | "readonly" | "returned" | "returns_twice" | "safestack" | "sanitize_address"
        | "sanitize_memory" | "sanitize_thread" | "signext" | "speculatable" | "sret" | "ssp" | "sspreq"
        | "sspstrong" | "strictfp" | "uwtable" | "willreturn" | "writable" | "writeonly" | "zeroext")
}
