//! Instructions, and the constant expressions that are spelt like them.

use super::{Printer, Spelling};
use crate::formats::text::words;
use crate::ir::{
    Atomic, Attribute, Attributes, AttributesId, BinaryOp, ConstKind, Flags, FunctionId, Inst,
    Kind, Symbol, TypeId, Value,
};

/// All of a call that stands before its arguments and after them, and what that depends on.
#[derive(Clone, Default)]
pub(super) struct SpeltCall {
    form: (Flags, AttributesId, TypeId),
    head: Spelling,
    tail: Spelling,
    /// Whether they are known to have no attributes, and not to be wrapped as metadata.
    has_plain_arguments: bool,
}

impl<'a> Printer<'a> {
    #[inline]
    pub(super) fn arithmetic(&mut self, inst: &Inst, op: BinaryOp) {
        let [left, right] = [inst.operands[0], inst.operands[1]];
        let form = (inst.flags, inst.ty);
        if self.spelt.arithmetic[op as usize].0 != form {
            self.spelt.arithmetic[op as usize] = (form, Spelling::default());
        }
        self.once(
            |printer| &mut printer.spelt.arithmetic[op as usize].1,
            |printer| printer.opcode(inst.kind, inst.flags, inst.ty).put(" ").ty(inst.ty).put(" "),
        );
        self.value(left).put(", ").value(right);
    }

    /// Any instruction but a call or arithmetic, from the keyword to the last operand.
    #[inline(never)]
    pub(super) fn instruction(&mut self, inst: &'a Inst) {
        let kind = inst.kind;
        let operands = &inst.operands[..];
        self.opcode(kind, inst.flags, inst.ty);
        match (kind, operands) {
            (Kind::Phi, _) => self.put(" ").ty(inst.ty).put(" ").commas(
                inst.incoming(),
                |printer, (value, block)| {
                    printer.put("[ ").value(value).put(", ").value(block.into()).put(" ]")
                },
            ),
            (Kind::Alloca { allocated, align }, _) => {
                self.put(" ").ty(allocated).further(operands).alignment(align, allocated);
                match self.module.types.space(inst.ty) {
                    Some(space @ 1..) => self.put(", addrspace(").number(space).put(")"),
                    _ => self,
                }
            }
            (Kind::Load { align, atomic }, _) => {
                self.put(" ").ty(inst.ty).further(operands).atomic(atomic).alignment(align, inst.ty)
            }
            (Kind::Store { align, atomic }, &[value, _]) => {
                let stored = self.type_of(value);
                self.put(" ").operands(operands).atomic(atomic).alignment(align, stored)
            }
            (Kind::AtomicRmw { op, align, atomic }, _) => {
                self.put(" ").put(op.into_str()).put(" ").operands(operands).atomic(Some(atomic));
                self.atomic_alignment(align, inst.ty)
            }
            (Kind::CmpXchg { align, atomic, failure }, &[.., new]) => {
                self.put(" ")
                    .operands(operands)
                    .atomic(Some(atomic))
                    .put(" ")
                    .put(failure.into_str());
                self.atomic_alignment(align, self.type_of(new))
            }
            (Kind::Fence(atomic), _) => self.atomic(Some(atomic)),
            (Kind::Switch, [value, default, cases @ ..]) => {
                self.put(" ").operands(&[*value, *default]).put(" [");
                cases
                    .chunks(2)
                    .fold(self, |printer, case| printer.put("\n    ").operands(case))
                    .put("\n  ]")
            }
            (Kind::Ret, []) => self.put(" void"),
            (_, []) => self,
            _ => self.put(" ").operation(kind, inst.ty, operands, false),
        };
    }

    /// The keyword, with its flags and its predicate.
    pub(super) fn opcode(&mut self, kind: Kind, flags: Flags, ty: TypeId) -> &mut Self {
        if let Some((_, marker)) =
            words::TAIL_MARKERS.iter().find(|(flag, _)| flags.contains(*flag))
        {
            self.put(marker).put(" ");
        }
        self.put(kind.keyword());
        if let Kind::Load { atomic: Some(_), .. } | Kind::Store { atomic: Some(_), .. } = kind {
            self.put(" atomic");
        }
        if !flags.is_empty() {
            self.flags(self.spellable(kind, flags, ty));
        }
        match kind {
            Kind::ICmp(predicate) => self.put(" ").put(predicate.into_str()),
            Kind::FCmp(predicate) => self.put(" ").put(predicate.into_str()),
            _ => self,
        }
    }

    fn flags(&mut self, flags: Flags) -> &mut Self {
        if self.spelt.latest_flags.0 != flags {
            self.spelt.latest_flags = (flags, Spelling::default());
        }
        self.once(|printer| &mut printer.spelt.latest_flags.1, |printer| printer.spell_flags(flags))
    }

    fn spell_flags(&mut self, mut flags: Flags) -> &mut Self {
        for &(flag, word) in &words::FLAGS {
            if flags.contains(flag) {
                self.put(" ").put(word);
                flags -= flag;
            }
        }
        self
    }

    /// Those of `flags` that this dialect can spell here. The others only permit optimisations.
    fn spellable(&self, kind: Kind, mut flags: Flags, ty: TypeId) -> Flags {
        flags &= words::allowed_flags(kind);
        if flags.contains(Flags::INBOUNDS) {
            flags -= Flags::NUSW;
        }
        if !self.module.is_dxil() {
            let is_generic = matches!(kind, Kind::Call { .. } | Kind::Select | Kind::Phi);
            return if is_generic && !self.holds_floats(ty) { Flags::empty() } else { flags };
        }
        match kind {
            Kind::Binary(_) | Kind::FCmp(_) if flags.contains(Flags::FAST) => flags,
            Kind::Binary(_) | Kind::FCmp(_) => {
                flags - Flags::REASSOC - Flags::CONTRACT - Flags::AFN - Flags::DISJOINT
            }
            _ => flags & (Flags::INBOUNDS | Flags::VOLATILE | Flags::WEAK),
        }
    }

    /// Whether LLVM allows fast-math flags on a result of type `ty`.
    fn holds_floats(&self, ty: TypeId) -> bool {
        if ty.is_float() {
            return true;
        }
        let types = &self.module.types;
        let is_whole = types.member_count(ty).is_some() && types.struct_name(ty).is_none();
        let first = types
            .member(ty, 0)
            .filter(|&first| is_whole && types.parts(ty).all(|part| part == first));
        first.is_some_and(|first| self.holds_floats(first))
    }

    /// The operands of what may be an instruction or a constant expression.
    pub(super) fn operation(
        &mut self,
        kind: Kind,
        ty: TypeId,
        operands: &[Value],
        is_constant: bool,
    ) -> &mut Self {
        match (kind, operands) {
            (Kind::ICmp(_) | Kind::FCmp(_), &[left, right]) if !is_constant => {
                self.typed(left).put(", ").value(right)
            }
            (Kind::Cast(_), _) => self.operands(operands).put(" to ").ty(ty),
            (Kind::Gep { source }, _) => self.ty(source).further(operands),
            // LLVM never spells a mask as a splat.
            (Kind::Shuffle, &[first, second, mask])
                if let Some(ConstKind::Aggregate(lanes)) = self.module.const_kind(mask) =>
            {
                let mask_type = self.type_of(mask);
                self.operands(&[first, second]).put(", ").ty(mask_type).put(" ").lanes(lanes)
            }
            (Kind::ExtractValue, [whole, indices @ ..]) => self.typed(*whole).indices(indices),
            (Kind::InsertValue, [whole, member, indices @ ..]) => {
                self.operands(&[*whole, *member]).indices(indices)
            }
            _ => self.operands(operands),
        }
    }

    fn further(&mut self, operands: &[Value]) -> &mut Self {
        operands.iter().fold(self, |printer, &operand| printer.put(", ").typed(operand))
    }

    fn indices(&mut self, indices: &[Value]) -> &mut Self {
        let module = self.module;
        indices
            .iter()
            .filter_map(|&index| module.as_int(index))
            .fold(self, |printer, index| printer.put(", ").number(index))
    }

    #[inline]
    pub(super) fn call(&mut self, inst: &'a Inst, callee: FunctionId, attributes: AttributesId) {
        let module = self.module;
        let form = (inst.flags, attributes, inst.ty);
        if self.spelt.calls[callee].form != form {
            let has_plain_arguments = module.attributes[attributes].params.is_empty()
                && !module.signature(callee).params.contains(&TypeId::METADATA);
            self.spelt.calls[callee] = SpeltCall { form, has_plain_arguments, ..<_>::default() };
        }
        let attributes = &module.attributes[attributes];
        self.once(
            |printer| &mut printer.spelt.calls[callee].head,
            |printer| printer.call_head(inst, callee, &attributes.result),
        );

        let (args, mut bundled) = inst.operands.split_at(inst.args().len());
        match self.spelt.calls[callee].has_plain_arguments {
            true => self.operands(args),
            false => self.arguments(args, &module.signature(callee).params, attributes),
        };
        self.once(
            |printer| &mut printer.spelt.calls[callee].tail,
            |printer| printer.put(")").group(&attributes.function),
        );

        if !inst.bundles().is_empty() {
            self.put(" [ ").commas(inst.bundles(), |printer, &(tag, count)| {
                let operands = bundled.split_off(..count as usize).unwrap_or_default();
                printer.quoted(module.text(tag).as_bytes()).put("(").operands(operands).put(")")
            });
            self.put(" ]");
        }
    }

    #[inline(never)]
    fn arguments(
        &mut self,
        args: &[Value],
        params: &[TypeId],
        attributes: &Attributes,
    ) -> &mut Self {
        self.commas(args.iter().enumerate(), |printer, (position, &arg)| {
            match (params.get(position), attributes.param(position)) {
                (Some(&TypeId::METADATA), _) => printer.put("metadata ").wrapped(arg),
                (_, []) => printer.typed(arg),
                (_, list) => {
                    printer.ty(printer.type_of(arg)).param_attributes(list).put(" ").value(arg)
                }
            }
        })
    }

    /// From the keyword to the opening bracket.
    fn call_head(&mut self, inst: &Inst, callee: FunctionId, result: &[Attribute]) -> &mut Self {
        let function = &self.module.functions[callee];
        let is_variadic = self.module.signature(callee).variadic;
        self.opcode(inst.kind, inst.flags, inst.ty).put(" ");
        self.convention(function.convention).result_attributes(result);
        self.ty(if is_variadic { function.ty } else { inst.ty }).put(" ");
        self.address(ConstKind::Function(callee), &function.header).put("(")
    }

    fn atomic(&mut self, atomic: Option<Atomic>) -> &mut Self {
        let Some(Atomic { ordering, scope }) = atomic else { return self };
        let name = self.module.text(scope);
        if self.module.is_dxil() {
            // LLVM 3.7 has two scopes, and the wider is right for any other.
            self.put_if(name == "singlethread", " singlethread");
        } else if scope != Symbol::EMPTY {
            self.put(" syncscope(").quoted(name.as_bytes()).put(")");
        }
        self.put(" ").put(ordering.into_str())
    }

    /// LLVM 22 always states an alignment, and takes the type's where its input has none.
    fn alignment(&mut self, align: u32, accessed: TypeId) -> &mut Self {
        let align = match align {
            0 if self.module.is_dxil() => return self,
            0 => self.layout.align(&self.module.types, accessed),
            _ => align.into(),
        };
        // The alignment of a huge vector is more than a parser takes, so it stays unstated.
        if align > u32::MAX.into() { self } else { self.put(", align ").number(align) }
    }

    fn atomic_alignment(&mut self, align: u32, accessed: TypeId) -> &mut Self {
        if self.module.is_dxil() { self } else { self.alignment(align, accessed) }
    }
}
