//! Calls, and the debug records that stand for calls.

use smallvec::SmallVec;

use super::attributes::Written;
use super::{Kind as Lexeme, Parser, Token};
use crate::error::Result;
use crate::formats::text::words;
use crate::ir::{AttributesId, Inst, Kind, TypeId, Value};

impl Parser<'_> {
    /// From after `call` and its flags.
    pub(super) fn call(&mut self, inst: &mut Inst) -> Result<()> {
        // A call has the convention of its callee.
        self.convention()?;
        let mut written = Written::default();
        written.inline.result = self.attributes()?;
        self.code_address_space()?;
        let stated = self.ty()?;
        let name = match self.token.kind {
            Lexeme::Global => self.advance(),
            kind if kind == Lexeme::Local || self.token.text == "bitcast" => {
                return Err(self.unsupported(self.token, "an indirect call"));
            }
            _ => return Err(self.expected("the name of a function")),
        };
        let mut args = SmallVec::<[TypeId; 16]>::new();
        self.expect(b'(')?;
        self.list(b')', |parser| {
            let ty = parser.ty()?;
            written.set_param(args.len(), parser.attributes()?);
            args.push(ty);
            inst.operands.push(if ty == TypeId::METADATA {
                parser.metadata_argument()?
            } else {
                parser.value(ty)?
            });
            Ok(())
        })?;
        self.function_attributes(&mut written)?;
        if self.eat(b'[') {
            self.list(b']', |parser| parser.bundle(inst))?;
        }

        // The type before the name is the result's, or else the whole function's.
        let signature = self.module.types.signature(stated);
        inst.ty = signature.map_or(stated, |signature| signature.result);
        let callee = match signature {
            Some(_) => self.links.provisional_callee(name, stated),
            None => self.links.callee_taking(&mut self.module.types, name, stated, &args),
        };
        inst.kind = Kind::Call { callee, attributes: self.links.provisional_attributes(written) };
        Ok(())
    }

    /// `"tag"(operands)`
    fn bundle(&mut self, inst: &mut Inst) -> Result<()> {
        let tag = self.string()?;
        self.expect(b'(')?;
        let count = self.collect(b')', |parser| parser.operand(inst))?.len();
        inst.extras.get_or_insert_default().bundles.push((tag, count as u32));
        Ok(())
    }

    /// A node, or a value with its type.
    fn metadata_argument(&mut self) -> Result<Value> {
        if self.at_node() {
            return self.node().map(Value::from);
        }
        let ty = self.ty()?;
        self.value(ty)
    }

    /// `#dbg_value(arguments, location)`
    pub(super) fn debug_record(&mut self, inst: &mut Inst) -> Result<()> {
        let record = words::DEBUG_RECORDS.iter().find(|(record, ..)| *record == self.token.text);
        let &(_, intrinsic, count) = record.ok_or_else(|| self.expected("a known debug record"))?;
        let name = Token { text: intrinsic, kind: Lexeme::Word, ..self.advance() };
        self.expect(b'(')?;
        for _ in 0..count {
            inst.operands.push(self.metadata_argument()?);
            self.expect(b',')?;
        }
        inst.origin.location = Some(self.node()?);
        let params: SmallVec<[_; 6]> = smallvec::smallvec![TypeId::METADATA; count];
        let callee = self.links.callee_taking(&mut self.module.types, name, TypeId::VOID, &params);
        inst.kind = Kind::Call { callee, attributes: AttributesId::NONE };
        self.expect(b')')
    }
}
