//! What stands at the top level of a module: its target, its globals and its functions.

use smallvec::SmallVec;

use super::attributes::Written;
use super::link::Address;
use super::{Kind, Parser, Token};
use crate::error::Result;
use crate::formats::text::words;
use crate::ir::{Function, Global, Header, Linkage, Symbol, TypeId, Visibility};

impl<'a> Parser<'a> {
    pub(super) fn item(&mut self) -> Result<()> {
        match () {
            _ if self.lexer.at_numbered(b'!') => self.metadata_definition()?,
            _ if self.at_kind(Kind::Local) => self.type_definition()?,
            _ if self.at_kind(Kind::Global) => self.global()?,
            _ if self.at_kind(Kind::Comdat) => self.comdat()?,
            _ if self.at_kind(Kind::MetadataName) => self.named_metadata()?,
            _ if self.eat_word("define") => self.function(true)?,
            _ if self.eat_word("declare") => self.function(false)?,
            _ if self.eat_word("attributes") => self.attribute_group()?,
            _ if self.eat_word("source_filename") => {
                self.module.source_filename = self.source_filename()?
            }
            _ if self.eat_word("target") => {
                if self.eat_word("datalayout") {
                    self.module.data_layout = self.setting()?;
                } else {
                    self.expect_word("triple")?;
                    self.module.triple = self.setting()?;
                }
            }
            _ => return Err(self.expected("a function, a global, a type or metadata")),
        }
        Ok(())
    }

    /// `= "text"`, where an empty text is none.
    fn setting(&mut self) -> Result<Option<String>> {
        self.expect(b'=')?;
        let text = self.string()?;
        Ok((text != Symbol::EMPTY).then(|| self.module.text(text).to_owned()))
    }

    /// A path need not be UTF-8. No container has this one, so such a path is left out.
    fn source_filename(&mut self) -> Result<Option<String>> {
        self.expect(b'=')?;
        let bytes = self.take(Kind::String, "a string")?.bytes();
        Ok(String::from_utf8(bytes.into_owned()).ok().filter(|path| !path.is_empty()))
    }

    /// `$name = comdat any`. The members of the group hold its name, and there is no more to it.
    fn comdat(&mut self) -> Result<()> {
        self.advance();
        self.expect(b'=')?;
        self.expect_word("comdat")?;
        if self.eat_word("any") {
            Ok(())
        } else {
            Err(self.unsupported(self.here(), "this kind of comdat"))
        }
    }

    fn global(&mut self) -> Result<()> {
        let token = self.advance();
        self.expect(b'=')?;
        let declared = self.at_word("external") || self.at_word("extern_weak");
        let mut header = self.linkage();
        header.name = self.name(token)?;
        header.span = token.offset.span();
        // Each thread of a shader has its own copy of a variable anyway.
        if self.eat_modern_word("thread_local") && self.at(b'(') {
            self.in_brackets(|parser| parser.take(Kind::Word, "a model"))?;
        }
        header.unnamed_addr = self.named();
        if self.eat_modern_word("alias") {
            return self.global_alias(token, header);
        }
        let space = self.address_space()?;
        let externally_initialized = self.eat_word("externally_initialized");
        let constant = self.eat_word("constant");
        if !constant && !self.eat_word("global") {
            return Err(self.expected("`global` or `constant`"));
        }
        let ty = self.ty()?;
        let initializer = if declared { None } else { Some(self.constant(ty)?) };
        while self.eat(b',') {
            if !self.placement(&mut header)? {
                header.attachments.push(self.attachment()?);
            }
        }
        let global = Global { header, ty, space, constant, externally_initialized, initializer };
        let id = self.module.globals.push(global);
        self.define_address(token, Address::Global(id))
    }

    fn function(&mut self, defined: bool) -> Result<()> {
        let mut attachments = Vec::new();
        while self.at_kind(Kind::MetadataName) {
            attachments.push(self.attachment()?);
        }
        let mut header = Header { attachments, ..self.linkage() };
        let convention = self.convention()?;
        let mut written = Written::default();
        written.inline.result = self.attributes()?;
        let result = self.ty()?;
        let token = self.take(Kind::Global, "the function's name")?;
        header.name = self.name(token)?;
        header.span = token.offset.span();

        let mut params = SmallVec::<[(Option<Token>, TypeId); 8]>::new();
        let mut variadic = false;
        self.expect(b'(')?;
        self.list(b')', |parser| {
            if !parser.ellipsis(&mut variadic)? {
                let ty = parser.ty()?;
                written.set_param(params.len(), parser.attributes()?);
                params.push((parser.eat_kind(Kind::Local), ty));
            }
            Ok(())
        })?;
        header.unnamed_addr = self.named();
        self.code_address_space()?;
        self.function_attributes(&mut written)?;
        while self.placement(&mut header)? {
            self.function_attributes(&mut written)?;
        }
        if self.eat_modern_word("personality") {
            self.typed_constant()?;
        }
        while defined && self.at_kind(Kind::MetadataName) {
            header.attachments.push(self.attachment()?);
        }

        let types = params.iter().map(|&(_, ty)| ty).collect();
        let ty = self.function_type(result, types, variadic);
        let attributes = self.links.provisional_attributes(written);
        let id =
            self.module.add_function(Function { header, ty, attributes, convention, body: None });
        self.define_address(token, Address::Function(id))?;
        if defined {
            self.module.functions[id].body = Some(self.body(&params)?);
        }
        Ok(())
    }

    /// A function or a call may spell out the one address space that code has here.
    pub(super) fn code_address_space(&mut self) -> Result<()> {
        let start = self.here();
        match self.address_space()? {
            0 => Ok(()),
            _ => Err(self.unsupported(start, "a function outside address space 0")),
        }
    }

    /// The words that a global and a function both start with.
    fn linkage(&mut self) -> Header {
        let linkage = self.named().unwrap_or(Linkage::External);
        let dso_local = !self.eat_word("dso_preemptable") && self.eat_word("dso_local");
        let visibility = self.named().unwrap_or(Visibility::Default);
        Header { dso_local, visibility, ..Header::new(Symbol::EMPTY, linkage) }
    }

    /// Reads one `section`, `comdat` or `align` clause, if there is one.
    fn placement(&mut self, header: &mut Header) -> Result<bool> {
        if self.eat_word("section") {
            header.section = self.string()?;
        } else if self.eat_word("align") {
            header.align = self.number()?;
        } else if self.eat_word("comdat") {
            header.comdat = header.name;
            if self.at(b'(') {
                let group =
                    self.in_brackets(|parser| parser.take(Kind::Comdat, "a comdat's name"))?;
                header.comdat = self.symbol(group)?;
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(super) fn convention(&mut self) -> Result<u32> {
        if self.eat_word("cc") {
            return self.number();
        }
        let numbered = |word: &str| word.strip_prefix("cc")?.parse().ok();
        Ok(self
            .keyword(|word| words::find(&words::CONVENTIONS, word).or(numbered(word)))
            .unwrap_or(0))
    }
}
