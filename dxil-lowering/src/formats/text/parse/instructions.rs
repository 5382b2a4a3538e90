//! Instructions, and the constant expressions that are spelt like them.
//!
//! Each result gets its type here. Whether the operands suit the operation is for the structural
//! validator to say, which serves bitcode too.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Kind as Lexeme, Offset, Parser, Token};
use crate::error::Result;
use crate::formats::text::words;
use crate::ir::{
    Atomic, CastOp, ConstId, ConstKind, Flags, FloatPredicate, Inst, IntPredicate, Kind, Ordering,
    RmwOp, Symbol, TypeId, Value,
};

impl Parser<'_> {
    /// An instruction or a debug record, from after its `%name =` on.
    pub(super) fn instruction(&mut self, inst: &mut Inst) -> Result<()> {
        if self.at_call() {
            self.call(inst)?;
        } else if self.at_kind(Lexeme::DebugRecord) {
            return self.debug_record(inst);
        } else {
            self.built_in(inst)?;
        }
        if self.at(b',') || self.at_kind(Lexeme::MetadataName) {
            self.attachments(inst)?;
        }
        Ok(())
    }

    /// Any instruction but a call.
    #[inline(never)]
    fn built_in(&mut self, inst: &mut Inst) -> Result<()> {
        if !self.module.is_dxil() {
            if self.at_word("invoke") {
                return self.call(inst);
            }
            if self.at_word("to") {
                return self.invoke_branch(inst);
            }
        }
        let offset = self.here();
        let text = self.lexer.keyword().ok_or_else(|| self.expected("an instruction"))?;
        self.lexer.skip(text.len());
        let start = Token { kind: Lexeme::Word, offset, text };
        if let Some(operation) = operation(start.text) {
            self.qualifiers(operation, inst)?;
            self.operation(inst)?;
        } else {
            self.statement(start, inst)?;
        }
        self.check_flags(start.offset, inst.kind, inst.flags)
    }

    /// The last node of each kind wins. A list of operands may have read the first comma already.
    #[inline(never)]
    fn attachments(&mut self, inst: &mut Inst) -> Result<()> {
        let mut attached = SmallVec::new();
        while self.eat(b',') || self.at_kind(Lexeme::MetadataName) {
            match self.attachment_kind()? {
                Token { text: "!dbg", .. } => inst.origin.location = Some(self.node()?),
                kind => attached.push((self.symbol(kind)?, self.node()?)),
            }
        }
        if attached.len() > 1 {
            attached = SmallVec::from_iter(IndexMap::<_, _, FxBuildHasher>::from_iter(attached));
        }
        if !attached.is_empty() {
            inst.extras.get_or_insert_default().attachments = attached;
        }
        Ok(())
    }

    /// `bitcast (i32 1 to float)` and the like, which must be of type `ty`.
    pub(super) fn constant_expression(&mut self, ty: TypeId) -> Result<ConstId> {
        let start = self.here();
        let operation = self.keyword(operation).ok_or_else(|| self.expected("a value"))?;
        let mut inst = Inst::new(operation, ty, &[]);
        self.qualifiers(operation, &mut inst)?;
        self.in_brackets(|parser| parser.operation(&mut inst))?;
        self.check_flags(start, inst.kind, inst.flags)?;
        self.check_type(start, inst.ty, ty)?;
        let operands = inst.operands.iter().filter_map(|operand| operand.as_const()).collect();
        Ok(self.module.constant(ty, ConstKind::Expression(inst.kind, inst.flags, operands)))
    }

    #[inline(always)]
    pub(super) fn flags(&mut self) -> Flags {
        if self.lexer.at_lowercase() { self.flag_list() } else { Flags::empty() }
    }

    fn flag_list(&mut self) -> Flags {
        let start = self.here();
        let known = self.flag_lists.eat(&mut self.lexer, |_| None);
        let known = known.map_or(Flags::empty(), |position| self.flag_lists.meanings[position]);
        let mut flags = known;
        // Mostly the type of an operand comes next.
        while self.simple_type().is_none()
            && let Some(flag) = self.keyword(|word| words::find(&words::FLAGS, word))
        {
            flags |= flag;
        }
        if flags != known && self.lexer.since(start).ends_with(b" ") {
            self.flag_lists.add(self.lexer.since(start), flags);
        }
        flags
    }

    #[inline]
    pub(super) fn check_flags(&self, start: Offset, kind: Kind, flags: Flags) -> Result<()> {
        if flags.is_empty() || words::allowed_flags(kind).contains(flags) {
            return Ok(());
        }
        std::hint::cold_path();
        let wrong = flags - words::allowed_flags(kind);
        let word = words::FLAGS.iter().find(|(flag, _)| wrong.contains(*flag));
        let word = word.map_or("", |(_, word)| word);
        Err(self.error(start, format!("`{}` cannot be `{word}`", kind.keyword())))
    }

    /// The flags and the predicate that follow an operation's keyword.
    fn qualifiers(&mut self, operation: Kind, inst: &mut Inst) -> Result<()> {
        inst.flags = self.flags();
        let kind = match operation {
            Kind::ICmp(_) => self.named().map(Kind::ICmp),
            Kind::FCmp(_) => self.named().map(Kind::FCmp),
            _ => Some(operation),
        };
        inst.kind = kind.ok_or_else(|| self.expected("a predicate of this comparison"))?;
        Ok(())
    }

    /// Reads a type and a value, adds the value to `inst`, and returns the type.
    #[inline]
    pub(super) fn operand(&mut self, inst: &mut Inst) -> Result<TypeId> {
        let ty = self.ty()?;
        self.value(inst, ty)?;
        Ok(ty)
    }

    fn next_operand(&mut self, inst: &mut Inst) -> Result<TypeId> {
        self.expect(b',')?;
        self.operand(inst)
    }

    /// The operands of what may be an instruction or a constant expression.
    fn operation(&mut self, inst: &mut Inst) -> Result<()> {
        if let Kind::Gep { .. } = inst.kind {
            return self.element_pointer(inst);
        }
        let first = self.operand(inst)?;
        inst.ty = match inst.kind {
            Kind::Binary(_) => self.right_operand(inst, first)?,
            Kind::ICmp(_) | Kind::FCmp(_) => {
                self.right_operand(inst, first)?;
                self.module.types.shaped_like(first, TypeId::I1)
            }
            Kind::Cast(_) => self.expect_word("to").and_then(|()| self.ty())?,
            Kind::Select => self.next_operand(inst).and_then(|_| self.next_operand(inst))?,
            Kind::ExtractElement => {
                self.next_operand(inst).map(|_| self.module.types.scalar(first))?
            }
            Kind::InsertElement => {
                self.next_operand(inst).and_then(|_| self.next_operand(inst)).map(|_| first)?
            }
            Kind::Shuffle => {
                self.next_operand(inst)?;
                let mask = self.next_operand(inst)?;
                let lane = self.module.types.scalar(first);
                self.module.types.shaped_like(mask, lane)
            }
            Kind::ExtractValue => self.member_indices(inst, first)?,
            _ => self
                .next_operand(inst)
                .and_then(|_| self.member_indices(inst, first))
                .map(|_| first)?,
        };
        Ok(())
    }

    /// Only a constant expression repeats the type.
    fn right_operand(&mut self, inst: &mut Inst, left: TypeId) -> Result<TypeId> {
        self.expect(b',')?;
        let ty = if self.depth > 0 { self.ty()? } else { left };
        self.value(inst, ty)?;
        Ok(left)
    }

    /// Reads the indices into an aggregate of type `ty`, and returns the type that they lead to.
    fn member_indices(&mut self, inst: &mut Inst, mut ty: TypeId) -> Result<TypeId> {
        self.expect(b',')?;
        loop {
            let at = self.here();
            let index = self.number::<u32>()?;
            ty = self.member_at(at, ty, Some(index.into()))?;
            inst.operands.push(self.module.int(TypeId::I32, index).into());
            if !self.more() {
                return Ok(ty);
            }
        }
    }

    fn member_at(&self, at: Offset, ty: TypeId, index: Option<u64>) -> Result<TypeId> {
        let types = &self.module.types;
        let member = types.member(ty, index.unwrap_or(u64::MAX));
        member.ok_or_else(|| {
            self.error(at, format!("this index selects no member of `{}`", types.show(ty)))
        })
    }

    fn element_pointer(&mut self, inst: &mut Inst) -> Result<()> {
        let source = self.ty()?;
        let pointer = self.next_operand(inst)?;
        let mut reached = source;
        let mut shape = pointer;
        while self.more() {
            let at = self.here();
            let ty = self.operand(inst)?;
            if let [_, _, .., index] = inst.operands[..] {
                // A vector of indices into a struct is the same in every lane.
                let first_lane = index.as_const().and_then(|vector| self.module.member(vector, 0));
                let index = self.module.as_int(first_lane.map_or(index, Value::from));
                reached = self.member_at(at, reached, index)?;
            }
            if self.module.types.lanes(ty).is_some() {
                shape = ty;
            }
        }
        let space = self.module.types.space(self.module.types.scalar(pointer));
        let result = self.module.pointer_to(reached, space.unwrap_or(0));
        (inst.kind, inst.ty) = (Kind::Gep { source }, self.module.types.shaped_like(shape, result));
        Ok(())
    }

    /// An instruction that is neither a call nor ever a constant expression.
    fn statement(&mut self, start: Token, inst: &mut Inst) -> Result<()> {
        let is_atomic = matches!(start.text, "load" | "store") && self.eat_word("atomic");
        inst.flags = self.flags();
        (inst.kind, inst.ty) = match start.text {
            "fneg" => (Kind::FNeg, self.operand(inst)?),
            "freeze" => (Kind::Freeze, self.operand(inst)?),
            "phi" => (Kind::Phi, self.incoming(inst)?),
            "alloca" => self.alloca(inst)?,
            "load" | "store" => {
                let ty = if start.text == "load" { self.ty()? } else { self.operand(inst)? };
                self.next_operand(inst)?;
                let atomic = is_atomic.then(|| self.atomic()).transpose()?;
                let align = self.alignment()?;
                match start.text {
                    "load" => (Kind::Load { align, atomic }, ty),
                    _ => (Kind::Store { align, atomic }, TypeId::VOID),
                }
            }
            "atomicrmw" => {
                let op = self.named::<RmwOp>();
                let op = op.ok_or_else(|| self.expected("a supported atomic operation"))?;
                self.operand(inst)?;
                let ty = self.next_operand(inst)?;
                let atomic = self.atomic()?;
                (Kind::AtomicRmw { op, atomic, align: self.alignment()? }, ty)
            }
            "cmpxchg" => {
                self.operand(inst)?;
                self.next_operand(inst)?;
                let ty = self.next_operand(inst)?;
                let atomic = self.atomic()?;
                let failure = self.ordering()?;
                let kind = Kind::CmpXchg { atomic, failure, align: self.alignment()? };
                (kind, self.module.types.tuple(&[ty, TypeId::I1]))
            }
            "landingpad" if !self.module.is_dxil() => (Kind::Freeze, self.landing_pad(inst)?),
            "fence" => (Kind::Fence(self.atomic()?), TypeId::VOID),
            _ => (self.terminator(start, inst)?, TypeId::VOID),
        };
        Ok(())
    }

    fn terminator(&mut self, start: Token, inst: &mut Inst) -> Result<Kind> {
        Ok(match start.text {
            "br" => {
                if self.operand(inst)? != TypeId::LABEL {
                    self.next_operand(inst)?;
                    self.next_operand(inst)?;
                }
                Kind::Br
            }
            "switch" => {
                self.operand(inst)?;
                self.next_operand(inst)?;
                self.expect(b'[')?;
                while !self.eat(b']') {
                    self.operand(inst)?;
                    self.next_operand(inst)?;
                }
                Kind::Switch
            }
            "ret" => {
                let ty = self.ty()?;
                if ty != TypeId::VOID {
                    self.value(inst, ty)?;
                }
                Kind::Ret
            }
            "resume" if !self.module.is_dxil() => {
                self.operand(inst)?;
                inst.operands.clear();
                Kind::Unreachable
            }
            "unreachable" => Kind::Unreachable,
            _ => return Err(self.unexpected(start, "an instruction")),
        })
    }

    /// Nothing unwinds in a shader, so no run gets to the value.
    fn landing_pad(&mut self, inst: &mut Inst) -> Result<TypeId> {
        let ty = self.member_type()?;
        self.eat_word("cleanup");
        while self.eat_word("catch") || self.eat_word("filter") {
            self.typed_constant()?;
        }
        inst.operands.push(self.module.poison(ty).into());
        Ok(ty)
    }

    /// `to label %a unwind label %b`, which ends an `invoke`, as a branch that always takes the first.
    #[cold]
    fn invoke_branch(&mut self, inst: &mut Inst) -> Result<()> {
        inst.kind = Kind::Br;
        inst.operands.push(self.module.int(TypeId::I1, true).into());
        for word in ["to", "unwind"] {
            self.expect_word(word)?;
            self.operand(inst)?;
        }
        Ok(())
    }

    fn incoming(&mut self, inst: &mut Inst) -> Result<TypeId> {
        let ty = self.ty()?;
        let mut more = self.at(b'[');
        while more {
            self.expect(b'[')?;
            self.value(inst, ty)?;
            self.expect(b',')?;
            self.value(inst, TypeId::LABEL)?;
            self.expect(b']')?;
            more = self.more();
        }
        Ok(ty)
    }

    fn alloca(&mut self, inst: &mut Inst) -> Result<(Kind, TypeId)> {
        let allocated = self.ty()?;
        let mut align = 0;
        let mut space = 0;
        while self.more() {
            match self.lexer.peek().text {
                "align" => align = self.expect_word("align").and_then(|()| self.number())?,
                "addrspace" => space = self.address_space()?,
                _ => self.operand(inst).map(drop)?,
            }
        }
        if inst.operands[..] == [Value::from(self.module.int(TypeId::I32, 1))] {
            inst.operands.clear();
        }
        Ok((Kind::Alloca { allocated, align }, self.module.pointer_to(allocated, space)))
    }

    /// `, align N`, or else 0.
    fn alignment(&mut self) -> Result<u32> {
        if self.more() { self.expect_word("align").and_then(|()| self.number()) } else { Ok(0) }
    }

    fn atomic(&mut self) -> Result<Atomic> {
        let scope = if self.eat_word("syncscope") {
            self.in_brackets(Self::string)?
        } else if self.eat_word("singlethread") {
            self.module.symbol("singlethread")
        } else {
            Symbol::EMPTY
        };
        Ok(Atomic { scope, ordering: self.ordering()? })
    }

    fn ordering(&mut self) -> Result<Ordering> {
        self.named().ok_or_else(|| self.expected("an ordering such as `seq_cst`"))
    }
}

/// The operations that a constant expression can have too. What follows the keyword, a predicate or
/// a source type, is filled in later.
fn operation(word: &str) -> Option<Kind> {
    Some(match word {
        "icmp" => Kind::ICmp(IntPredicate::Eq),
        "fcmp" => Kind::FCmp(FloatPredicate::False),
        "select" => Kind::Select,
        "ptrtoaddr" => Kind::Cast(CastOp::PtrToInt),
        "getelementptr" => Kind::Gep { source: TypeId::VOID },
        "extractelement" => Kind::ExtractElement,
        "insertelement" => Kind::InsertElement,
        "shufflevector" => Kind::Shuffle,
        "extractvalue" => Kind::ExtractValue,
        "insertvalue" => Kind::InsertValue,
        _ => {
            let cast = || word.parse().ok().map(Kind::Cast);
            return word.parse().ok().map(Kind::Binary).or_else(cast);
        }
    })
}
