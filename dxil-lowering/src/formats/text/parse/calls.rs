//! Calls, and the debug records that stand for calls.

use super::attributes::Written;
use super::phrases::through;
use super::{Kind as Lexeme, Parser, Token};
use crate::error::Result;
use crate::formats::text::words;
use crate::ir::{
    AttributesId, COMPILER_BARRIER, Flags, FunctionId, INDIRECT_CALL, Inst, Kind, Symbol, TypeId,
    TypeList,
};

/// What a call says up to and with its opening bracket.
pub(super) struct Head {
    flags: Flags,
    /// Provisional, and only those of the result.
    attributes: AttributesId,
    /// The result's type, or else the whole function's.
    stated: TypeId,
    /// How many bytes stand before the function's name.
    before_name: usize,
    is_indirect: bool,
    /// The function type and the provisional callee of the latest call.
    latest: Option<(TypeId, FunctionId)>,
}

impl Parser<'_> {
    #[inline]
    pub(super) fn at_call(&self) -> bool {
        self.at_word("call") || words::TAIL_MARKERS.iter().any(|(_, word)| self.at_word(word))
    }

    pub(super) fn call(&mut self, inst: &mut Inst) -> Result<()> {
        let start = self.here();
        let head = self.call_heads.eat(&mut self.lexer, head_length);
        let head = head.map_or_else(|| self.new_head(), Ok)?;
        let mut args = TypeList::new();
        let mut written = None::<Written>;
        self.list(b')', |parser| {
            let ty = parser.ty()?;
            if parser.may_be_attribute()
                && let attributes = parser.attributes()?
                && !attributes.is_empty()
            {
                written.get_or_insert_default().set_param(args.len(), attributes);
            }
            args.push(ty);
            match ty {
                TypeId::METADATA => parser.metadata_argument(inst),
                _ => parser.value(inst, ty),
            }
        })?;
        if self.at(b'#') || self.at_attribute() {
            self.function_attributes(written.get_or_insert_default())?;
        }
        let Head { before_name, is_indirect, .. } = self.call_heads.meanings[head];
        if is_indirect {
            let pointer = self.module.pointer_to(TypeId::I8, 0);
            let name = self.lexer.token_at(start.plus(before_name));
            inst.operands.push(self.local_value(name, pointer)?);
            args.push(pointer);
        }
        if self.eat(b'[') {
            self.list(b']', |parser| parser.bundle(inst))?;
        }

        let head = &mut self.call_heads.meanings[head];
        let types = &mut self.module.types;
        let whole = types.signature(head.stated);
        inst.ty = whole.map_or(head.stated, |signature| signature.result);
        inst.flags = head.flags;
        let is_whole = whole.is_some() && !is_indirect;
        let takes_args = |ty| types.signature(ty).is_some_and(|it| it.params.iter().eq(&args));
        let callee = match head.latest {
            Some((ty, callee)) if is_whole || takes_args(ty) => callee,
            _ => {
                let ty = if is_whole { head.stated } else { types.function(inst.ty, &args) };
                let mut name = self.lexer.token_at(start.plus(before_name));
                if is_indirect {
                    name = Token { text: INDIRECT_CALL, kind: Lexeme::Word, ..name };
                } else if name.kind == Lexeme::Word {
                    name.text = COMPILER_BARRIER;
                }
                head.latest.insert((ty, self.links.provisional_callee(name, ty))).1
            }
        };
        let attributes = match written {
            Some(written) => self.links.with_result_of(head.attributes, written),
            None => head.attributes,
        };
        inst.kind = Kind::Call { callee, attributes };
        Ok(())
    }

    #[inline(never)]
    fn new_head(&mut self) -> Result<usize> {
        let start = self.here();
        let tail = self.keyword(|word| words::find(&words::TAIL_MARKERS, word));
        if !self.eat_modern_word("invoke") {
            self.expect_word("call")?;
        }
        let flags = self.flags();
        let kind = Kind::Call { callee: FunctionId::default(), attributes: AttributesId::NONE };
        self.check_flags(start, kind, flags)?;
        // A call has the convention of its callee.
        self.convention()?;
        let mut written = Written::default();
        written.inline.result = self.attributes()?;
        self.code_address_space()?;
        let stated = self.ty()?;
        let before_name = self.lexer.since(start).len();
        let name = self.advance();
        let is_indirect = name.kind == Lexeme::Local;
        if is_indirect && self.module.is_dxil() || name.text == "bitcast" {
            return Err(self.unsupported(name, "an indirect call"));
        } else if name.text == "asm" && stated == TypeId::VOID && !self.module.is_dxil() {
            self.empty_assembly(name)?;
        } else if !is_indirect && name.kind != Lexeme::Global {
            return Err(self.unexpected(name, "the name of a function"));
        }

        let before_bracket = self.lexer.since(start).len();
        self.expect(b'(')?;
        let spelling = &self.lexer.since(start)[..=before_bracket];
        let flags = flags | tail.unwrap_or_default();
        let attributes = self.links.provisional_attributes(written);
        let head = Head { flags, attributes, stated, before_name, is_indirect, latest: None };
        Ok(self.call_heads.add(spelling, head))
    }

    /// `sideeffect "", "constraints"`
    #[cold]
    fn empty_assembly(&mut self, keyword: Token) -> Result<()> {
        while self.eat_kind(Lexeme::Word).is_some() {}
        if self.string()? != Symbol::EMPTY {
            return Err(self.unsupported(keyword, "`asm`"));
        }
        self.expect(b',')?;
        self.string().map(drop)
    }

    /// `"tag"(operands)`
    fn bundle(&mut self, inst: &mut Inst) -> Result<()> {
        let tag = self.string()?;
        self.expect(b'(')?;
        let types: TypeList = self.collect(b')', |parser| parser.operand(inst))?;
        inst.extras.get_or_insert_default().bundles.push((tag, types.len() as u32));
        Ok(())
    }

    /// A node, or a value with its type.
    fn metadata_argument(&mut self, inst: &mut Inst) -> Result<()> {
        if self.at_node() {
            return self.node().map(|node| inst.operands.push(node.into()));
        }
        self.operand(inst).map(drop)
    }

    /// `#dbg_value(arguments, location)`
    pub(super) fn debug_record(&mut self, inst: &mut Inst) -> Result<()> {
        let token = self.advance();
        let record = words::DEBUG_RECORDS.iter().find(|(record, ..)| *record == token.text);
        let &(_, intrinsic, count) =
            record.ok_or_else(|| self.unexpected(token, "a known debug record"))?;
        let name = Token { text: intrinsic, kind: Lexeme::Word, ..token };
        self.expect(b'(')?;
        for _ in 0..count {
            self.metadata_argument(inst)?;
            self.expect(b',')?;
        }
        inst.origin.location = Some(self.node()?);
        let ty = self.module.types.function(TypeId::VOID, &vec![TypeId::METADATA; count]);
        let callee = self.links.provisional_callee(name, ty);
        inst.kind = Kind::Call { callee, attributes: AttributesId::NONE };
        self.expect(b')')
    }
}

/// The bracket of a call is the first after its function's name.
fn head_length(text: &[u8]) -> Option<usize> {
    let name = through(b'@', text)?;
    Some(name + through(b'(', &text[name..])?)
}
