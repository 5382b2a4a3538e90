//! Takes wide integers apart into 32-bit words.
//!
//! An optimiser makes them of copies, of tables and of sums over loops. DXIL has none over 64 bits,
//! and one over 32 bits makes a shader need 64-bit integers of the device. So those stay only in a
//! shader that truly computes with them.

mod arithmetic;
mod conversions;
mod counters;
mod need;
mod ops;

use dxil_ops::{OpCode, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::ir::{
    BinaryOp, Body, CastOp, ConstKind, Editor, InstId, IntPredicate, Kind, Module, Outcome, TypeId,
    Value, rewrite,
};
use crate::options::Options;
use arithmetic::Words;
use need::{integer_bits, is_word_conversion, widest_integer};

/// Says whether it may have changed anything. What it makes dead, it leaves, and what it cannot take
/// apart stays whole.
pub(crate) fn split_into_words(module: &mut Module, options: &Options) -> Result<bool> {
    let has_wider = |module: &Module, body: &Body, bits: u32| {
        body.iter().any(|(_, inst)| widest_integer(module, body, inst) > bits)
    };
    if !module.bodies().any(|(_, body)| has_wider(module, body, 32)) {
        return Ok(false);
    }
    let needs_64_bits = module.bodies().any(|(_, body)| need::needs_64_bits(module, body, options));
    let native_bits = if needs_64_bits { 64 } else { 32 };

    if module.types.interned.ids().all(|ty| integer_bits(module, ty) <= native_bits) {
        return Ok(false);
    }

    let mut changed = false;
    module.edit_bodies(|module, _, body| {
        if !has_wider(module, body, native_bits) {
            return Ok(());
        }
        changed = true;
        let narrow = match options.threads {
            Some(_) => counters::narrow_counters(module, body)?,
            None => FxHashSet::default(),
        };
        let mut splitter = Splitter {
            table: options.table,
            native_bits,
            narrow,
            words: FxHashMap::default(),
            phis: Vec::new(),
        };
        rewrite(module, body, |editor, id| splitter.visit(editor, id))?;
        let entry = body.entry();
        splitter.complete_phis(&mut Editor::new(module, body, entry));
        Ok(())
    })?;
    Ok(changed)
}

struct Splitter {
    table: &'static Table,
    /// The widest integer that stays whole.
    native_bits: u32,
    /// The `i64`s whose high word is zero.
    narrow: FxHashSet<InstId>,
    /// Of each value that is split, lowest first. The bits beyond its width are clear.
    words: FxHashMap<InstId, Words>,
    phis: Vec<InstId>,
}

impl Splitter {
    fn visit(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        if widest_integer(editor.module, editor.body, &editor.body[id]) <= self.native_bits {
            return Ok(Outcome::Keep);
        }
        let inst = editor.body[id].clone();
        let bits = integer_bits(editor.module, inst.ty);
        let mut words = match (inst.kind, &inst.operands[..]) {
            (Kind::Binary(op), &[left, right]) => {
                let (left, right) = (self.words_of(editor, left), self.words_of(editor, right));
                arithmetic::binary(editor, op, bits, left, right)
            }
            (Kind::Cast(CastOp::Trunc | CastOp::ZExt), &[value]) => self.words_of(editor, value),
            (Kind::Cast(CastOp::SExt), &[value]) => {
                let from = integer_bits(editor.module, editor.type_of(value));
                let words = self.words_of(editor, value);
                arithmetic::sign_extended(editor, words, from, bits.div_ceil(32))
            }
            (Kind::Cast(CastOp::Bitcast), &[value]) if inst.ty == TypeId::DOUBLE => {
                let words = self.words_of(editor, value);
                return editor.op(OpCode::MakeDouble, &[inst.ty], &words).map(Outcome::Replace);
            }
            (Kind::Cast(CastOp::Bitcast), &[value]) if editor.type_of(value) == TypeId::DOUBLE => {
                let halves = editor.op(OpCode::SplitDouble, &[TypeId::DOUBLE], &[value])?;
                (0..2).map(|position| editor.extract(halves, position)).collect()
            }
            (Kind::Cast(op), &[value]) if is_word_conversion(editor.module, editor.body, &inst) => {
                let is_signed = matches!(op, CastOp::SiToFp | CastOp::FpToSi);
                if inst.ty.is_float() {
                    let mut words = self.words_of(editor, value);
                    if is_signed {
                        let from = integer_bits(editor.module, editor.type_of(value));
                        words = arithmetic::sign_extended(editor, words, from, 2);
                    }
                    return conversions::to_float(editor, words, is_signed, inst.ty)
                        .map(Outcome::Replace);
                }
                conversions::from_float(editor, value, is_signed)
            }
            (Kind::Call { .. }, _)
                if let Some(call) = editor.module.op_call(self.table, &inst)
                    && let Some(eval) = call.op.eval().filter(|&eval| ops::can_split(eval)) =>
            {
                let args = call.args.iter().map(|&arg| self.words_of(editor, arg));
                let args: Vec<Words> = args.collect();
                ops::call(editor, call.op, eval, &args)?
            }
            (Kind::Select, &[condition, yes, no]) => {
                let (yes, no) = (self.words_of(editor, yes), self.words_of(editor, no));
                arithmetic::select(editor, condition, &yes, &no)
            }
            (Kind::Freeze, &[value]) => self.words_of(editor, value),
            (Kind::Phi, _) => {
                self.phis.push(id);
                let phis = (0..bits.div_ceil(32)).map(|_| editor.emit(Kind::Phi, TypeId::I32, &[]));
                self.words.insert(id, phis.collect());
                return Ok(Outcome::Keep);
            }
            (Kind::ICmp(predicate), &[left, right]) => {
                return Ok(Outcome::Replace(self.compare(editor, predicate, left, right)));
            }
            (Kind::Switch, _) => {
                self.number_cases(editor, id);
                return Ok(Outcome::Keep);
            }
            _ => return Ok(Outcome::Keep),
        };

        arithmetic::cut(editor, &mut words, bits);
        if bits <= self.native_bits {
            return Ok(Outcome::Replace(joined(editor, &words, inst.ty)));
        }
        self.words.insert(id, words);
        Ok(Outcome::Keep)
    }

    fn words_of(&self, editor: &mut Editor, value: Value) -> Words {
        if let Some((id, words)) = value.as_inst().and_then(|id| self.words.get_key_value(&id)) {
            return if self.narrow.contains(id) {
                [words[0], editor.i32(0)][..].into()
            } else {
                words.clone()
            };
        }
        let count = integer_bits(editor.module, editor.type_of(value)).div_ceil(32);
        let word = |position: u32| match editor.module.const_kind(value) {
            Some(&ConstKind::Int(constant)) => editor.i32((constant >> (32 * position)) as u32),
            Some(_) => editor.i32(0),
            None if position == 0 => editor.resize(CastOp::ZExt, value, TypeId::I32),
            None => {
                let lowered = editor.binary_int(BinaryOp::LShr, value, 32 * position);
                editor.cast(CastOp::Trunc, lowered, TypeId::I32)
            }
        };
        (0..count).map(word).collect()
    }

    fn compare(&self, editor: &mut Editor, predicate: IntPredicate, a: Value, b: Value) -> Value {
        let bits = integer_bits(editor.module, editor.type_of(a));
        let (a, b) = (self.words_of(editor, a), self.words_of(editor, b));
        arithmetic::compare(editor, predicate, bits, a, b)
    }

    /// Makes a switch go by the number of the case that its value equals.
    fn number_cases(&self, editor: &mut Editor, switch: InstId) {
        let value = editor.body[switch].operands[0];
        let mut found = editor.i32(0);
        for position in (2..editor.body[switch].operands.len()).step_by(2) {
            let case = editor.body[switch].operands[position];
            let is_equal = self.compare(editor, IntPredicate::Eq, value, case);
            let number = editor.i32(position as u32 / 2);
            found = editor.select(is_equal, number, found);
            editor.body[switch].operands[position] = number;
        }
        editor.body[switch].operands[0] = found;
    }

    /// Values may come round a loop, so phis get their inputs last.
    fn complete_phis(&self, editor: &mut Editor) {
        for &phi in &self.phis {
            for (value, source) in editor.body[phi].clone().incoming() {
                editor.block = source;
                let terminator = editor.body.blocks[source].insts.pop();
                for (&word, input) in self.words[&phi].iter().zip(self.words_of(editor, value)) {
                    editor.add_incoming(word, input);
                }
                editor.body.blocks[source].insts.extend(terminator);
            }
        }
    }
}

/// The integer of type `ty` that has these words.
fn joined(editor: &mut Editor, words: &[Value], ty: TypeId) -> Value {
    let low = editor.resize(CastOp::ZExt, words[0], ty);
    let Some(&high) = words.get(1) else { return low };
    let high = editor.cast(CastOp::ZExt, high, ty);
    let high = editor.binary_int(BinaryOp::Shl, high, 32);
    editor.binary(BinaryOp::Or, high, low)
}
