//! A function's body, and the names of its arguments, blocks and results.

use super::{Kind, Name, Offset, Parser, Token};
use crate::error::{Error, Result};
use crate::ir::{Arena, BlockId, Body, Id, Inst, InstId, Param, Symbol, TypeId, Value, ValueDef};

/// Compilers seldom write fewer for an instruction, on average.
const BYTES_PER_INSTRUCTION: usize = 64;

#[derive(Default)]
pub(super) struct Locals {
    body: Body,
    /// In rising order, with gaps or without.
    numbered: Vec<(u32, Value)>,
    /// Indexed by name. It serves all functions, so `names` lists what to clear after each.
    named: Arena<Symbol, Option<Value>>,
    names: Vec<Symbol>,
    /// Until its definition is known, each of these stands as an argument past the real ones.
    forward: Vec<ForwardUse>,
}

/// One mention of an argument, a block or a result.
#[derive(Clone, Copy)]
struct Local {
    at: Offset,
    name: LocalName,
}

#[derive(Clone, Copy)]
enum LocalName {
    Number(u32),
    Text(Symbol),
}

struct ForwardUse {
    local: Local,
    ty: TypeId,
    user: InstId,
}

impl Locals {
    #[inline(never)]
    fn search(&self, number: u32) -> Option<Value> {
        self.numbered.last().filter(|last| number <= last.0)?;
        let position = self.numbered.binary_search_by_key(&number, |entry| entry.0).ok()?;
        Some(self.numbered[position].1)
    }

    /// An `invoke` is a call and a branch, and the location at its end belongs to the call.
    #[cold]
    fn attach_to_invoked(&mut self, first_of_block: usize) {
        let insts = &mut self.body.insts;
        let branch = insts.len() - 1;
        if branch > first_of_block {
            let [call, branch] = [branch - 1, branch].map(InstId::new);
            insts[call].origin.location = insts[branch].origin.location.take();
        }
    }
}

impl Parser<'_> {
    pub(super) fn body(&mut self, params: &[(Option<Token>, TypeId)]) -> Result<Body> {
        for (position, &(token, ty)) in (0..).zip(params) {
            let local = token.map(|token| self.local_in(token)).transpose()?;
            let name = self.define_local(local, Value::arg(position))?;
            self.locals.body.params.push(Param { name, ty });
        }
        self.expect(b'{')?;

        // To grow the arena would copy it, and touch twice the memory.
        let length = likely_length(self.lexer.rest());
        self.locals.body.insts.reserve(length / BYTES_PER_INSTRUCTION);
        self.locals.numbered.reserve(length / BYTES_PER_INSTRUCTION);
        loop {
            self.block()?;
            if self.eat(b'}') {
                return self.finish_body();
            }
        }
    }

    fn block(&mut self) -> Result<()> {
        let label = self.eat_kind(Kind::Label).map(|label| self.local_in(label)).transpose()?;
        let block = BlockId::new(self.locals.body.blocks.order.len());
        let name = self.define_local(label, block.into())?;
        self.locals.body.add_block(name);
        let first = self.locals.body.insts.len();
        loop {
            let start = self.here();
            let result = self.result()?;
            let mut inst = Inst::unreachable();
            inst.origin.span = start.span();
            self.instruction(&mut inst)?;
            if inst.ty != TypeId::VOID {
                inst.name = self.define_local(result, self.next_inst().into())?;
            } else if result.is_some() {
                return Err(self.error(start, "this instruction has no result to name"));
            }
            let is_last = inst.kind.is_terminator();
            let is_invoked =
                is_last && inst.origin.location.is_some() && self.spelling(start) == "to";
            self.locals.body.insts.push(inst);
            if is_last {
                if is_invoked {
                    self.locals.attach_to_invoked(first);
                }
                let body = &mut self.locals.body;
                body.blocks[block].insts = (first..body.insts.len()).map(InstId::new).collect();
                return Ok(());
            }
        }
    }

    /// The `%name =` that an instruction may start with.
    #[inline]
    fn result(&mut self) -> Result<Option<Local>> {
        if self.at(b'%') {
            let local = self.local("an instruction")?;
            return self.expect(b'=').map(|()| Some(local));
        }
        if self.at(b'}') || self.at_kind(Kind::Label) {
            let help = "each block ends with `br`, `switch`, `ret` or `unreachable`";
            return Err(self.expected("an instruction").help(help));
        }
        Ok(None)
    }

    fn next_inst(&self) -> InstId {
        InstId::new(self.locals.body.insts.len())
    }

    #[inline(always)]
    fn local(&mut self, what: &str) -> Result<Local> {
        let at = self.here();
        match self.lexer.numbered(b'%') {
            Some(number) => Ok(Local { at, name: LocalName::Number(number) }),
            None => self.named_local(what),
        }
    }

    #[inline(never)]
    fn named_local(&mut self, what: &str) -> Result<Local> {
        self.take(Kind::Local, what).and_then(|token| self.local_in(token))
    }

    fn local_in(&mut self, token: Token) -> Result<Local> {
        let name = match token.name() {
            Name::Number(number) => LocalName::Number(number),
            Name::Text(_) => LocalName::Text(self.symbol(token)?),
        };
        Ok(Local { at: token.offset, name })
    }

    /// Gives `value` the name or number of `local`, or else the next number.
    #[inline(always)]
    fn define_local(&mut self, local: Option<Local>, value: Value) -> Result<Symbol> {
        let next = self.locals.numbered.last().map_or(0, |&(last, _)| u64::from(last) + 1);
        let number = match local {
            Some(Local { at, name: LocalName::Text(name) }) if name != Symbol::EMPTY => {
                self.locals.names.push(name);
                let earlier = self.locals.named.slot(name).replace(value);
                return earlier.map_or(Ok(name), |_| Err(self.redefined(at)));
            }
            Some(Local { name: LocalName::Number(number), .. }) => {
                (u64::from(number) >= next).then_some(number)
            }
            _ => next.try_into().ok(),
        };
        let number = number.ok_or_else(|| self.falling_number(local, next))?;
        self.locals.numbered.push((number, value));
        Ok(Symbol::EMPTY)
    }

    #[cold]
    fn falling_number(&self, local: Option<Local>, least: u64) -> Error {
        let message = format!("numbers must rise, so this one must be {least} or more");
        let help = "arguments, blocks and results that have no name each take a number too";
        self.error(local.map_or(self.here(), |local| local.at), message).help(help)
    }

    /// Reads a local or a constant of type `ty`, and makes it the next operand of `inst`.
    pub(super) fn value(&mut self, inst: &mut Inst, ty: TypeId) -> Result<()> {
        // A constant expression is read as an instruction is, one level down.
        let value = if self.at(b'%') && self.depth == 0 {
            let local = self.local("a value")?;
            self.find_local(local, ty)?.unwrap_or_else(|| self.forward_use(local, ty))
        } else {
            self.constant(ty)?.into()
        };
        inst.operands.push(value);
        Ok(())
    }

    /// The local that `token` names.
    pub(super) fn local_value(&mut self, token: Token, ty: TypeId) -> Result<Value> {
        let local = self.local_in(token)?;
        Ok(self.find_local(local, ty)?.unwrap_or_else(|| self.forward_use(local, ty)))
    }

    #[inline(never)]
    fn forward_use(&mut self, local: Local, ty: TypeId) -> Value {
        let position = self.locals.body.params.len() + self.locals.forward.len();
        self.locals.forward.push(ForwardUse { local, ty, user: self.next_inst() });
        Value::arg(position as u32)
    }

    #[inline(always)]
    fn find_local(&self, local: Local, ty: TypeId) -> Result<Option<Value>> {
        let found = match local.name {
            LocalName::Number(number) => {
                let numbered = &self.locals.numbered;
                let direct = numbered.get(number as usize).filter(|entry| entry.0 == number);
                direct.map(|entry| entry.1).or_else(|| self.locals.search(number))
            }
            LocalName::Text(name) => self.locals.named.get(name).copied().flatten(),
        };
        if let Some(value) = found {
            self.check_type(local.at, self.module.type_of(&self.locals.body, value), ty)?;
        }
        Ok(found)
    }

    fn finish_body(&mut self) -> Result<Body> {
        let mut values = Vec::new();
        Error::gather(self.locals.forward.iter().map(|&ForwardUse { local, ty, .. }| {
            values.push(self.find_local(local, ty)?.ok_or_else(|| self.undefined(local.at))?);
            Ok(())
        }))?;

        let Locals { body, numbered, named, names, forward } = &mut self.locals;
        let params = body.params.len();
        forward.dedup_by_key(|forward| forward.user);
        for ForwardUse { user, .. } in forward.drain(..) {
            for operand in &mut body[user].operands {
                if let ValueDef::Arg(position) = operand.def()
                    && let Some(forward) = (position as usize).checked_sub(params)
                {
                    *operand = values[forward];
                }
            }
        }
        numbered.clear();
        names.drain(..).for_each(|name| named[name] = None);
        Ok(std::mem::take(body))
    }
}

/// How much of `text` is the rest of a body: up to the first brace that seems to close no struct.
fn likely_length(text: &[u8]) -> usize {
    // None of these can follow a function, so the search never runs on through the next.
    let closes_struct =
        |&brace: &usize| matches!(text[brace + 1..], [b',' | b')' | b'>' | b']' | b'*', ..]);
    memchr::memchr_iter(b'}', text).find(|brace| !closes_struct(brace)).unwrap_or(0)
}
