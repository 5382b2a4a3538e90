//! Types, and the definitions of named ones.

use smallvec::SmallVec;

use super::phrases::through;
use super::{Kind, Mention, Name, Offset, Parser, Token};
use crate::error::Result;
use crate::ir::{Fields, Signature, Symbol, Type, TypeId, TypeList};
use crate::limits;

impl<'a> Parser<'a> {
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        let ty = if self.at(b'<') {
            self.bracketed_type(b'>')?
        } else if let Some((ty, word)) = self.simple_type() {
            self.lexer.skip(word.len());
            ty
        } else {
            self.other_type()?
        };
        let has_suffix = self.at(b'*') || self.at(b'(') || self.at_word("addrspace");
        if has_suffix { self.type_suffixes(ty) } else { Ok(ty) }
    }

    /// The type that the next word is, if every module has it. The commonest come first.
    #[inline(always)]
    pub(super) fn simple_type(&self) -> Option<(TypeId, &'static str)> {
        let is = |word, ty| self.at_word(word).then_some((ty, word));
        is("float", TypeId::FLOAT)
            .or_else(|| is("i32", TypeId::I32))
            .or_else(|| is("i1", TypeId::I1))
            .or_else(|| is("label", TypeId::LABEL))
            .or_else(|| is("i64", TypeId::I64))
            .or_else(|| is("i8", TypeId::I8))
            .or_else(|| is("void", TypeId::VOID))
            .or_else(|| is("half", TypeId::HALF))
            .or_else(|| is("i16", TypeId::I16))
            .or_else(|| is("double", TypeId::DOUBLE))
            .or_else(|| is("metadata", TypeId::METADATA))
            .or_else(|| is("token", TypeId::TOKEN))
    }

    #[inline(never)]
    fn other_type(&mut self) -> Result<TypeId> {
        match self.lexer.rest().first() {
            Some(b'%') => {
                let token = self.take(Kind::Local, "a type")?;
                Ok(self.mention_struct(token)?.id)
            }
            Some(b'[') => self.bracketed_type(b']'),
            _ if self.at_word("ptr") => self.opaque_pointer(),
            _ if self.at_word("target") => self.bracketed_type(b')'),
            _ => self.nested(Self::compound_type),
        }
    }

    fn opaque_pointer(&mut self) -> Result<TypeId> {
        if self.module.is_dxil() {
            return Err(self
                .error(self.here(), "`ptr` is not a type in DXIL, whose pointers are typed")
                .help("LLVM 22 text has a triple such as `dxil-pc-shadermodel6.6-compute`"));
        }
        self.lexer.skip("ptr".len());
        let space = self.address_space()?;
        Ok(self.module.pointer_to(TypeId::VOID, space))
    }

    /// Whether the next word starts a type.
    pub(super) fn at_type_word(&self) -> bool {
        let is_type = |word| integer_width(word).is_some() || matches!(word, "ptr" | "target");
        self.simple_type().is_some() || self.lexer.keyword().is_some_and(is_type)
    }

    /// `addrspace(N)`, or else 0.
    pub(super) fn address_space(&mut self) -> Result<u32> {
        if self.eat_word("addrspace") { self.in_brackets(Self::number) } else { Ok(0) }
    }

    /// `%name = type ..`
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let token = self.advance();
        self.expect(b'=')?;
        self.expect_word("type")?;
        let packed = self.at(b'<') && self.second().kind == Kind::Mark(b'{');
        if !(packed || self.at(b'{') || self.at_word("opaque")) {
            return self.alias(token);
        }
        let mention = self.mention_struct(token)?;
        let (Type::Named(id), false) = (&self.module.types[mention.id], mention.defined) else {
            return Err(self.redefined(token.offset));
        };
        let id = *id;
        self.structs.insert(token.name(), Mention { defined: true, ..mention });
        if !self.eat_word("opaque") {
            self.eat(b'<');
            self.module.types.structs[id].fields = Some(self.fields(packed)?);
        }
        Ok(())
    }

    /// A type that is no struct only gets a second name, which printing does not keep.
    fn alias(&mut self, token: Token<'a>) -> Result<()> {
        let id = self.ty()?;
        if self
            .structs
            .insert(token.name(), Mention { id, first: token.offset, defined: true })
            .is_some()
        {
            let message = format!(
                "`{}` is no struct, so it must be defined once, before its uses",
                token.text
            );
            return Err(self.error(token, message));
        }
        // Aliases of aliases could double the printed length with each line.
        let types = &self.module.types;
        let mut pending = vec![id];
        for _ in 0..=limits::NESTING {
            let Some(ty) = pending.pop() else { return Ok(()) };
            pending.extend(types.parts(ty).take_while(|_| types.struct_name(ty).is_none()));
        }
        Err(self.error(token, format!("an alias stands for at most {} types", limits::NESTING)))
    }

    fn mention_struct(&mut self, token: Token<'a>) -> Result<Mention<TypeId>> {
        let name = token.name();
        if let Some(&mention) = self.structs.get(&name) {
            return Ok(mention);
        }
        let symbol = self.name(token)?;
        let id = self.module.types.named(&self.module.symbols[symbol]);
        Ok(*self.structs.entry(name).or_insert(Mention { id, first: token.offset, defined: false }))
    }

    /// The name of a type or a global, which is empty if it is a number.
    pub(super) fn name(&mut self, token: Token) -> Result<Symbol> {
        match token.name() {
            Name::Number(_) => Ok(Symbol::EMPTY),
            Name::Text(_) => self.symbol(token),
        }
    }

    /// A type that ends in `close`.
    #[inline(never)]
    fn bracketed_type(&mut self, close: u8) -> Result<TypeId> {
        let known = self.bracketed_types.eat(&mut self.lexer, |text| through(close, text));
        if let Some(position) = known {
            return Ok(self.bracketed_types.meanings[position]);
        }
        let start = self.here();
        let ty = self.nested(Self::compound_type)?;
        // The first `close` is the end, unless the type has others within or a comment follows it.
        let spelling = self.lexer.since(start).trim_ascii_end();
        if through(close, spelling) == Some(spelling.len()) {
            self.bracketed_types.add(spelling, ty);
        }
        Ok(ty)
    }

    #[inline(never)]
    fn compound_type(&mut self) -> Result<TypeId> {
        let start = self.here();
        let ty = if self.at(b'{') {
            Type::Struct(self.fields(false)?)
        } else if self.eat(b'[') {
            let (count, element) = self.sequence(b']')?;
            Type::Array(element, count)
        } else if self.eat(b'<') {
            if self.at(b'{') { Type::Struct(self.fields(true)?) } else { self.vector_type(start)? }
        } else if self.eat_word("target") {
            self.in_brackets(Self::target_type)?
        } else {
            match self.keyword(integer_width) {
                Some(bits @ 1..=limits::INTEGER_BITS) => Type::Int(bits),
                Some(_) => {
                    let limit = limits::INTEGER_BITS;
                    let message = format!("an integer type has from 1 to {limit} bits");
                    return Err(self.error(start, message).help(limits::AVOID_WIDE_INTEGERS));
                }
                None => return Err(self.expected("a type")),
            }
        };
        Ok(self.module.types.intern(ty))
    }

    fn vector_type(&mut self, start: Offset) -> Result<Type> {
        let (count, lane) = self.sequence(b'>')?;
        let types = &self.module.types;
        if count == 0 || types.bits(lane).or(types.space(lane)).is_none() {
            return Err(self.error(start, "a vector holds one or more numbers or pointers"));
        }
        Ok(Type::Vector(lane, count))
    }

    /// `4 x float`, and then `close`.
    fn sequence<T: TryFrom<u128>>(&mut self, close: u8) -> Result<(T, TypeId)> {
        let count = self.number()?;
        self.expect_word("x")?;
        let element = self.member_type()?;
        self.expect(close).map(|()| (count, element))
    }

    /// From the `{` on.
    fn fields(&mut self, packed: bool) -> Result<Fields> {
        self.expect(b'{')?;
        let types = self.collect(b'}', Self::member_type)?;
        if packed {
            self.expect(b'>')?;
        }
        Ok(Fields { types, packed })
    }

    pub(super) fn member_type(&mut self) -> Result<TypeId> {
        let start = self.here();
        let ty = self.ty()?;
        match self.module.types[ty] {
            Type::Void | Type::Label | Type::Metadata | Type::Function(_) => {
                Err(self
                    .error(start, format!("no type can contain `{}`", self.module.types.show(ty))))
            }
            _ => Ok(ty),
        }
    }

    fn target_type(&mut self) -> Result<Type> {
        let name = self.string()?;
        let mut types = TypeList::new();
        let mut ints = SmallVec::<[u32; 4]>::new();
        while self.eat(b',') {
            if self.at_kind(Kind::Number) || !ints.is_empty() {
                ints.push(self.number()?);
            } else {
                types.push(self.ty()?);
            }
        }
        Ok(Type::Target {
            name: self.module.text(name).into(),
            types: types[..].into(),
            ints: ints[..].into(),
        })
    }

    /// Any number of `*`, `addrspace(N)*` and `(parameters)`.
    #[inline(never)]
    fn type_suffixes(&mut self, mut ty: TypeId) -> Result<TypeId> {
        loop {
            ty = if self.eat(b'(') {
                let mut variadic = false;
                let mut params = TypeList::new();
                self.list(b')', |parser| {
                    if !parser.ellipsis(&mut variadic)? {
                        params.push(parser.nested(Self::ty)?);
                    }
                    Ok(())
                })?;
                self.function_type(ty, params, variadic)
            } else if self.at(b'*') || self.at_word("addrspace") {
                let space = self.address_space()?;
                self.expect(b'*')?;
                self.module.pointer_to(ty, space)
            } else {
                return Ok(ty);
            }
        }
    }

    pub(super) fn function_type(
        &mut self,
        result: TypeId,
        params: TypeList,
        variadic: bool,
    ) -> TypeId {
        self.module.types.intern(Type::Function(Signature { result, params, variadic }))
    }

    /// Reads the `...` that may end a list of parameters.
    pub(super) fn ellipsis(&mut self, variadic: &mut bool) -> Result<bool> {
        if *variadic {
            return Err(self.expected("no parameter after `...`"));
        }
        *variadic = self.eat_word("...");
        Ok(*variadic)
    }
}

fn integer_width(word: &str) -> Option<u32> {
    word.strip_prefix('i')?.parse().ok()
}
