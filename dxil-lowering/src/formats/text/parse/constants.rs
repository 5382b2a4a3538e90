//! Constants, constant expressions included.

use smallvec::SmallVec;

use super::{Kind, Parser, Token};
use crate::error::{Error, Result};
use crate::formats::text::numbers;
use crate::ir::{ConstId, ConstKind, Type, TypeId};
use crate::limits;

impl<'a> Parser<'a> {
    pub(super) fn typed_constant(&mut self) -> Result<ConstId> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: TypeId) -> Result<ConstId> {
        // Most are opcodes and lane numbers.
        if matches!(ty, TypeId::I32 | TypeId::I64)
            && let Some(number) = self.lexer.natural(Some)
        {
            return Ok(self.module.int(ty, number));
        }
        self.other_constant(ty)
    }

    #[inline(never)]
    fn other_constant(&mut self, ty: TypeId) -> Result<ConstId> {
        let start = self.lexer.peek();
        match start.kind {
            Kind::Number => self.literal(start, ty),
            Kind::Global => self.address(ty),
            Kind::Word if start.text.starts_with("f0x") => self.literal(start, ty),
            Kind::Word => self.word_constant(start, ty),
            Kind::Mark(b'[' | b'{' | b'<') => self.nested(|parser| parser.aggregate(ty)),
            Kind::Local => Err(self.error(start, format!("`{}` is not a constant", start.text))),
            _ => Err(self.expected("a value")),
        }
    }

    /// `token` is the next one.
    #[inline]
    fn literal(&mut self, token: Token<'a>, ty: TypeId) -> Result<ConstId> {
        self.lexer.skip(token.text.len());
        match self.literals.get(&(ty, token.text)) {
            Some(&known) => Ok(known),
            None => self.new_literal(token, ty),
        }
    }

    #[inline(never)]
    fn new_literal(&mut self, token: Token<'a>, ty: TypeId) -> Result<ConstId> {
        let kind = match self.module.types[ty] {
            Type::Int(width) => numbers::integer_bits(token.text, width).map(ConstKind::Int),
            _ if ty.is_float() => {
                numbers::float_bits(token.text, ty, self.module.dialect).map(ConstKind::Float)
            }
            _ => return Err(self.misfit(token, ty)),
        };
        let kind = kind.map_err(|message| self.error(token, message))?;
        let constant = self.module.constant(ty, kind);
        self.literals.insert((ty, token.text), constant);
        Ok(constant)
    }

    /// `token` is the next one.
    #[inline(never)]
    fn word_constant(&mut self, token: Token, ty: TypeId) -> Result<ConstId> {
        let shape = &self.module.types[ty];
        let fits = match token.text {
            "true" | "false" => ty == TypeId::I1,
            "null" => matches!(shape, Type::Pointer { .. }),
            "none" => ty == TypeId::TOKEN,
            "undef" | "poison" | "zeroinitializer" => {
                !matches!(shape, Type::Void | Type::Label | Type::Metadata | Type::Function(_))
            }
            "c" => matches!(shape, Type::Array(TypeId::I8, _)),
            "splat" => matches!(shape, Type::Vector(..)),
            _ => return self.nested(|parser| parser.constant_expression(ty)),
        };
        if !fits {
            return Err(self.misfit(token, ty));
        }
        self.lexer.skip(token.text.len());
        Ok(match token.text {
            "true" => self.module.int(ty, 1),
            "undef" => self.module.undef(ty),
            "poison" => self.module.poison(ty),
            "c" => {
                let bytes = self.take(Kind::String, "a string")?.bytes();
                let members: Vec<_> =
                    bytes.iter().map(|&byte| self.module.int(TypeId::I8, byte)).collect();
                self.whole(token, ty, &members)?
            }
            "splat" => self.splat(token, ty)?,
            _ => self.module.zero(ty),
        })
    }

    fn splat(&mut self, start: Token, ty: TypeId) -> Result<ConstId> {
        let lane = self.in_brackets(|parser| parser.member(ty, 0))?;
        match self.module.types.lanes(ty) {
            Some(count @ ..=limits::SPLAT_LANES) => {
                self.whole(start, ty, &vec![lane; count as usize])
            }
            _ => {
                Err(self.error(start, format!("a splat has at most {} lanes", limits::SPLAT_LANES)))
            }
        }
    }

    #[inline(never)]
    fn aggregate(&mut self, ty: TypeId) -> Result<ConstId> {
        let start = self.advance();
        let packed = start.text == "<" && self.eat(b'{');
        let close = match (start.text, &self.module.types[ty], self.module.types.fields(ty)) {
            ("[", Type::Array(..), _) => b']',
            ("<", Type::Vector(..), _) if !packed => b'>',
            ("{", _, Some(fields)) if !fields.packed => b'}',
            ("<", _, Some(fields)) if fields.packed && packed => b'}',
            _ => return Err(self.misfit(start, ty)),
        };
        let mut positions = 0..;
        let mut members = SmallVec::<[ConstId; 16]>::new();
        self.list(close, |parser| {
            parser.member(ty, positions.next().unwrap_or(0)).map(|member| members.push(member))
        })?;
        if packed {
            self.expect(b'>')?;
        }
        self.whole(start, ty, &members)
    }

    fn member(&mut self, whole: TypeId, position: u64) -> Result<ConstId> {
        let start = self.here();
        let ty = self.ty()?;
        let types = &self.module.types;
        match types.member(whole, position) {
            Some(member) if member != ty => {
                let [whole, member, ty] = [whole, member, ty].map(|ty| types.show(ty));
                Err(self.error(
                    start,
                    format!("this member of `{whole}` must be `{member}`, not `{ty}`"),
                ))
            }
            _ => self.constant(ty),
        }
    }

    fn whole(&mut self, start: Token, ty: TypeId, members: &[ConstId]) -> Result<ConstId> {
        let given = members.len() as u64;
        let count = self.module.types.member_count(ty).unwrap_or(0);
        if given != count {
            let ty = self.module.types.show(ty);
            return Err(self.error(start, format!("`{ty}` has {count} members, not {given}")));
        }
        Ok(self.module.aggregate(ty, members))
    }

    #[cold]
    fn misfit(&self, token: Token, ty: TypeId) -> Error {
        self.error(
            token,
            format!("this is not a constant of type `{}`", self.module.types.show(ty)),
        )
    }
}
