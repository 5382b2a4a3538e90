//! A function's body, and the names of its arguments, blocks and results.

use super::{Kind, Name, Parser, Token};
use crate::error::{Error, Result};
use crate::ir::{Arena, BlockId, Body, Id, InstId, Param, Symbol, TypeId, Value, ValueDef};

#[derive(Default)]
pub(super) struct Locals<'a> {
    body: Body,
    /// In rising order, with gaps or without.
    numbered: Vec<(u32, Value)>,
    /// Indexed by name. It serves all functions, so `names` lists what to clear after each.
    named: Arena<Symbol, Option<Value>>,
    names: Vec<Symbol>,
    /// Uses before the definition. Until then each stands as an argument past the real ones.
    forward: Vec<(Token<'a>, TypeId)>,
}

impl<'a> Parser<'a> {
    pub(super) fn body(&mut self, params: &[(Option<Token>, TypeId)]) -> Result<Body> {
        for (position, &(token, ty)) in (0..).zip(params) {
            let name = self.define_local(token, Value::arg(position))?;
            self.locals.body.params.push(Param { name, ty });
        }
        self.expect(b'{')?;
        loop {
            self.block()?;
            if self.eat(b'}') {
                return self.finish_body();
            }
        }
    }

    fn block(&mut self) -> Result<()> {
        let label = (self.token.kind == Kind::Label).then(|| self.advance());
        let name =
            self.define_local(label, BlockId::new(self.locals.body.blocks.order.len()).into())?;
        let block = self.locals.body.add_block(name);
        loop {
            if self.token.kind == Kind::Label || self.at(b'}') {
                let error = self.expected("an instruction");
                return Err(
                    error.help("each block ends with `br`, `switch`, `ret` or `unreachable`")
                );
            }
            let start = self.token;
            let result = (start.kind == Kind::Local).then(|| self.advance());
            if result.is_some() {
                self.expect(b'=')?;
            }
            let mut inst = self.instruction()?;
            inst.origin.span = start.span();
            if inst.ty != TypeId::VOID {
                inst.name =
                    self.define_local(result, InstId::new(self.locals.body.insts.len()).into())?;
            } else if result.is_some() {
                return Err(self.error(start, "this instruction has no result to name"));
            }
            let is_last = inst.kind.is_terminator();
            self.locals.body.append(block, inst);
            if is_last {
                return Ok(());
            }
        }
    }

    /// Gives `value` the name or number in `token`, or else the next number.
    fn define_local(&mut self, token: Option<Token>, value: Value) -> Result<Symbol> {
        let next = self.locals.numbered.last().map_or(Some(0), |(last, _)| last.checked_add(1));
        let number = match token.map(|token| (token, token.name())) {
            Some((token, Name::Text(text))) if !text.is_empty() => {
                let name = self.symbol(token)?;
                self.locals.names.push(name);
                let earlier = self.locals.named.slot(name).replace(value);
                return earlier.map_or(Ok(name), |_| Err(self.redefined(token)));
            }
            Some((_, Name::Number(number))) => {
                next.is_some_and(|next| number >= next).then_some(number)
            }
            _ => next,
        };
        let Some(number) = number else {
            let least = next.map_or(1 << 32, u64::from);
            let message = format!("numbers must rise, so this one must be {least} or more");
            let help = "arguments, blocks and results that have no name each take a number too";
            return Err(self.error(token.unwrap_or(self.token), message).help(help));
        };
        self.locals.numbered.push((number, value));
        Ok(Symbol::EMPTY)
    }

    /// A local or a constant of type `ty`.
    #[inline]
    pub(super) fn value(&mut self, ty: TypeId) -> Result<Value> {
        // A constant expression is read as an instruction is, one level down.
        if self.token.kind != Kind::Local || self.depth > 0 {
            return self.constant(ty).map(Value::from);
        }
        let token = self.advance();
        Ok(self.find_local(token, ty)?.unwrap_or_else(|| {
            self.locals.forward.push((token, ty));
            Value::arg((self.locals.body.params.len() + self.locals.forward.len() - 1) as u32)
        }))
    }

    fn find_local(&mut self, token: Token, ty: TypeId) -> Result<Option<Value>> {
        let found = match token.name() {
            Name::Number(number) => {
                let numbered = &self.locals.numbered;
                let direct = numbered.get(number as usize).filter(|entry| entry.0 == number);
                let search =
                    || numbered.get(numbered.binary_search_by_key(&number, |entry| entry.0).ok()?);
                direct.or_else(search).map(|entry| entry.1)
            }
            Name::Text(_) => {
                let name = self.symbol(token)?;
                self.locals.named.get(name).copied().flatten()
            }
        };
        if let Some(value) = found {
            self.check_type(token, self.module.type_of(&self.locals.body, value), ty)?;
        }
        Ok(found)
    }

    fn finish_body(&mut self) -> Result<Body> {
        let mut values = Vec::new();
        Error::gather(std::mem::take(&mut self.locals.forward).into_iter().map(|(token, ty)| {
            values.push(self.find_local(token, ty)?.ok_or_else(|| self.undefined(token))?);
            Ok(())
        }))?;
        let Locals { body, numbered, named, names, .. } = &mut self.locals;
        numbered.clear();
        names.drain(..).for_each(|name| named[name] = None);
        let params = body.params.len();
        body.for_each_mut(|_, inst| {
            for operand in &mut inst.operands {
                if let ValueDef::Arg(position) = operand.def()
                    && let Some(forward) = (position as usize).checked_sub(params)
                {
                    *operand = values[forward];
                }
            }
        });
        Ok(std::mem::take(body))
    }
}
