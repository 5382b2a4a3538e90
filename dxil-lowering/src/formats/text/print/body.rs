//! The blocks of a function, and the names and numbers of its locals.

use dxil_ops::Op;
use rustc_hash::FxHashMap;

use super::Printer;
use super::output::{Digits, Spelling};
use crate::formats::text::words;
use crate::ir::{
    Arena, BlockId, Body, FunctionId, Inst, InstId, Kind, Module, Symbol, TypeId, Value, ValueDef,
};

/// The column of the comment that lists a block's predecessors.
const COMMENT_COLUMN: usize = 50;

#[derive(Default)]
pub(super) struct Locals<'a> {
    body: Option<&'a Body>,
    args: Vec<Option<Digits>>,
    blocks: Arena<BlockId, Option<Digits>>,
    insts: Arena<InstId, Option<Digits>>,
    /// How those are spelt that have no digits above: names, and very large numbers.
    others: FxHashMap<Value, Vec<u8>>,
}

impl Locals<'_> {
    #[inline(always)]
    fn digits(&mut self, value: Value) -> &mut Option<Digits> {
        match value.def() {
            ValueDef::Inst(id) => &mut self.insts[id],
            ValueDef::Block(id) => &mut self.blocks[id],
            ValueDef::Arg(position) => &mut self.args[position as usize],
            ValueDef::Const(_) | ValueDef::Metadata(_) => unreachable!("this is no local"),
        }
    }
}

impl<'a> Printer<'a> {
    /// Names and numbers the locals of `body`.
    pub(super) fn enter(&mut self, body: &'a Body) -> &mut Self {
        let mut locals = Locals {
            body: Some(body),
            args: vec![None; body.params.len()],
            blocks: body.blocks.table(None),
            insts: body.insts.table(None),
            others: FxHashMap::default(),
        };
        let mut count = 0;
        let mut latest = None;
        let mut has_names = false;
        body.for_each_local(
            #[inline(always)]
            |value, name| {
                if name != Symbol::EMPTY {
                    has_names = true;
                    return;
                }
                latest = latest.and_then(Digits::step).or_else(|| Digits::of(count));
                match latest {
                    None => _ = locals.others.insert(value, count.to_string().into()),
                    digits => *locals.digits(value) = digits,
                }
                count += 1;
            },
        );
        if has_names {
            for (value, name) in self.module.local_names(body) {
                let start = self.out.buffer.len();
                locals.others.insert(value, self.name(&name).out.buffer.split_off(start));
            }
        }
        self.locals = locals;
        self
    }

    #[inline(always)]
    pub(super) fn type_of(&self, value: Value) -> TypeId {
        match value.def() {
            ValueDef::Const(id) => self.module.constants[id].ty,
            _ => self.module.type_of(self.locals.body.expect("a local is in a function"), value),
        }
    }

    pub(super) fn typed(&mut self, value: Value) -> &mut Self {
        self.operands(&[value])
    }

    /// Each value after its type.
    #[inline(never)]
    pub(super) fn operands(&mut self, operands: &[Value]) -> &mut Self {
        for (position, &value) in operands.iter().enumerate() {
            self.put_if(position > 0, ", ");
            match value.def() {
                ValueDef::Const(id) => self.typed_constant(id),
                ValueDef::Metadata(id) => self.put("metadata ").node(id),
                _ => self.local_prefix(self.type_of(value)).local(value),
            };
        }
        self
    }

    #[inline(always)]
    fn local_prefix(&mut self, ty: TypeId) -> &mut Self {
        self.once(
            move |printer| &mut printer.spelt.local_prefixes[ty],
            move |printer| printer.ty(ty).put(" %"),
        )
    }

    #[inline(always)]
    pub(super) fn value(&mut self, value: Value) -> &mut Self {
        match value.def() {
            ValueDef::Const(id) => self.constant(id),
            ValueDef::Metadata(id) => self.node(id),
            _ => self.put("%").local(value),
        }
    }

    #[inline(always)]
    fn local(&mut self, value: Value) -> &mut Self {
        match *self.locals.digits(value) {
            Some(digits) => self.digits(digits),
            None => self.other_local(value),
        }
    }

    #[inline(never)]
    fn other_local(&mut self, value: Value) -> &mut Self {
        // Only a faulty pass leaves a use of what is in no block.
        let text = self.locals.others.get(&value).map_or(&b"<missing>"[..], Vec::as_slice);
        self.out.buffer.extend_from_slice(text);
        self
    }

    pub(super) fn blocks(&mut self, body: &'a Body) -> &mut Self {
        // LLVM lists the last edge first.
        let mut predecessors = body.blocks.table(smallvec::SmallVec::<[BlockId; 4]>::new());
        for (id, _) in body.blocks.iter().rev() {
            body.successors(id).for_each(|successor| predecessors[successor].push(id));
        }
        for (id, block) in body.blocks.iter() {
            self.put("\n").label(id, block.name, (id != body.entry()).then_some(&predecessors[id]));
            block.insts.iter().for_each(|&id| self.line(id, &body[id]));
        }
        self
    }

    /// The entry block has no `predecessors`, and no label unless it has a name.
    fn label(&mut self, id: BlockId, name: Symbol, predecessors: Option<&[BlockId]>) {
        let start = self.out.buffer.len();
        match name {
            Symbol::EMPTY if predecessors.is_none() => return,
            Symbol::EMPTY if self.module.is_dxil() => self.put("; <label>:").local(id.into()),
            _ => self.local(id.into()).put(":"),
        };
        if let Some(predecessors) = predecessors {
            let padding = COMMENT_COLUMN.saturating_sub(self.out.buffer.len() - start).max(1);
            self.out.buffer.extend(std::iter::repeat_n(b' ', padding));
            self.put(if predecessors.is_empty() { "; No predecessors!" } else { "; preds = " });
            self.commas(predecessors, |printer, &block| printer.value(block.into()));
        }
        self.put("\n");
    }

    fn line(&mut self, id: InstId, inst: &'a Inst) {
        let record = inst.callee().and_then(|callee| self.records[callee]);
        if let Some((record, location)) = record.zip(inst.origin.location) {
            self.put("    ")
                .put(record)
                .put("(")
                .commas(inst.args().iter().copied(), Self::wrapped);
            return self.put(", ").node(location).put(")").end_line();
        }
        match inst.ty {
            TypeId::VOID => self.put("  "),
            _ => self.put("  %").local(id.into()).put(" = "),
        };
        match inst.kind {
            Kind::Call { callee, attributes } => self.call(inst, callee, attributes),
            Kind::Binary(op) => self.arithmetic(inst, op),
            _ => self.instruction(inst),
        }
        if let Some(location) = inst.origin.location {
            self.put(", !dbg ").node(location);
        }
        if !inst.attachments().is_empty() {
            self.attachments(inst.attachments(), ", ");
        }
        if self.module.is_dxil() {
            self.comment(inst);
        }
        self.end_line();
    }

    /// Names the op that `inst` calls, if it calls one.
    #[inline]
    fn comment(&mut self, inst: &Inst) -> Option<&mut Self> {
        let form = (inst.callee()?, inst.args().len());
        let opcode = inst.args().first()?.as_const()?;
        if self.spelt.comments[opcode].0 != form {
            self.spelt.comments[opcode] = (form, Spelling::default());
        }
        Some(self.once(
            |printer| &mut printer.spelt.comments[opcode].1,
            |printer| match printer.module.op_call(printer.table, inst) {
                Some(call) => printer.spell_comment(call.op),
                None => printer,
            },
        ))
    }

    /// `; Cos(value)`
    fn spell_comment(&mut self, op: &Op) -> &mut Self {
        self.put("  ; ").put(op.name()).put("(");
        for (position, operand) in op.operands().iter().enumerate() {
            self.put_if(position > 0, ",").put(operand.name());
        }
        self.put(")")
    }

    /// The argument for a `metadata` parameter.
    pub(super) fn wrapped(&mut self, value: Value) -> &mut Self {
        if let ValueDef::Metadata(id) = value.def() { self.node(id) } else { self.typed(value) }
    }
}

/// The record that stands for each debug intrinsic. LLVM takes no mixture of records and such calls,
/// so there are none if one call cannot be a record.
pub(super) fn debug_records(module: &Module) -> Arena<FunctionId, Option<&'static str>> {
    let none = module.functions.table(None);
    let mut records = none.clone();
    let mut any = false;
    let mut all_fit = !module.is_dxil();
    for (record, intrinsic, count) in words::DEBUG_RECORDS {
        let Some(id) = module.find_function(intrinsic) else { continue };
        let signature = module.signature(id);
        all_fit &=
            *signature.params == *vec![TypeId::METADATA; count] && signature.result == TypeId::VOID;
        all_fit &= module.functions[id].body.is_none();
        (records[id], any) = (Some(record), true);
    }
    let fits = |inst: &Inst| {
        inst.origin.location.is_some() || inst.callee().is_none_or(|id| records[id].is_none())
    };
    let mut insts = module.bodies().flat_map(|(_, body)| body.iter());
    if any && all_fit && insts.all(|(_, inst)| fits(inst)) { records } else { none }
}
