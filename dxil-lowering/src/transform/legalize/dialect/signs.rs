//! In LLVM, `fneg` and `fabs` change one bit, so its optimiser makes them of integer logic. In DXIL
//! they are arithmetic, which may flush a subnormal number or change a NaN. Only what looks at the
//! bits of the result can tell.

use dxil_ops::model::Eval;
use dxil_ops::{Memory, OpCode, Table};

use crate::error::Result;
use crate::ir::{Arena, BinaryOp, Body, CastOp, Editor, Inst, InstId, Kind, Module, TypeId, Value};
use crate::transform;

#[derive(Clone, Copy)]
pub(super) enum SignChange {
    Flip,
    Clear,
}

impl SignChange {
    /// A double goes by its two words, since a 64-bit integer would ask more of the device.
    pub fn on_bits(self, editor: &mut Editor, value: Value) -> Result<Value> {
        let ty = editor.type_of(value);
        if ty == TypeId::DOUBLE {
            let words = editor.op(OpCode::SplitDouble, &[ty], &[value])?;
            let [low, high] = [0, 1].map(|field| editor.extract(words, field));
            let high = self.on_word(editor, high);
            return editor.op(OpCode::MakeDouble, &[ty], &[low, high]);
        }

        let int = if ty == TypeId::HALF { TypeId::I16 } else { TypeId::I32 };
        let word = bitcast(editor, value, int);
        let word = self.on_word(editor, word);
        Ok(bitcast(editor, word, ty))
    }

    fn on_word(self, editor: &mut Editor, word: Value) -> Value {
        let ty = editor.type_of(word);
        let sign: u32 = if ty == TypeId::I16 { 1 << 15 } else { 1 << 31 };
        let (op, mask) = match self {
            Self::Flip => (BinaryOp::Xor, sign),
            Self::Clear => (BinaryOp::And, sign - 1),
        };
        let mask = editor.int(ty, mask);
        fold_or_emit(editor, Kind::Binary(op), ty, &[word, mask])
    }
}

fn bitcast(editor: &mut Editor, value: Value, to: TypeId) -> Value {
    let kind = Kind::Cast(CastOp::Bitcast);
    match editor.body.definition(value) {
        Some(cast) if cast.kind == kind && editor.type_of(cast.operands[0]) == to => {
            cast.operands[0]
        }
        _ => fold_or_emit(editor, kind, to, &[value]),
    }
}

fn fold_or_emit(editor: &mut Editor, kind: Kind, ty: TypeId, operands: &[Value]) -> Value {
    transform::fold(editor.module, kind, ty, operands)
        .unwrap_or_else(|| editor.emit(kind, ty, operands))
}

/// Turns an `fneg` into LLVM 3.7's form of it.
pub(super) fn subtract_from_zero(module: &mut Module, negation: &mut Inst) {
    negation.kind = Kind::Binary(BinaryOp::FSub);
    negation.operands.insert(0, module.float(negation.ty, -0.0).into());
}

/// The values that may reach a bit cast, memory or other code unchanged but for their sign.
pub(super) struct ReadAsBits(Arena<InstId, bool>);

/// What an instruction does with the floats among its operands.
#[derive(PartialEq)]
enum Usage {
    Computes,
    PassesOn,
    Exposes,
}

impl ReadAsBits {
    pub fn new(module: &Module, table: &Table, body: &Body) -> Self {
        let mut read = body.insts.table(false);
        let exposing = body.iter().filter(|(_, inst)| usage(module, table, inst) == Usage::Exposes);
        let mut readers: Vec<InstId> = exposing.map(|(id, _)| id).collect();

        while let Some(reader) = readers.pop() {
            for id in body[reader].operands.iter().filter_map(|operand| operand.as_inst()) {
                let is_new = !std::mem::replace(&mut read[id], true);
                if is_new && usage(module, table, &body[id]) == Usage::PassesOn {
                    readers.push(id);
                }
            }
        }
        Self(read)
    }

    pub fn contains(&self, id: InstId) -> bool {
        self.0[id]
    }
}

fn usage(module: &Module, table: &Table, inst: &Inst) -> Usage {
    match inst.kind {
        Kind::Phi | Kind::Select | Kind::Freeze | Kind::FNeg => Usage::PassesOn,
        Kind::Cast(CastOp::Bitcast) => Usage::Exposes,
        Kind::Binary(_) | Kind::FCmp(_) | Kind::Cast(_) => Usage::Computes,
        _ => match module.op_call(table, inst).map(|call| call.op) {
            Some(op) if op.eval() == Some(Eval::Abs) => Usage::PassesOn,
            Some(op) if op.memory() == Memory::Pure && inst.ty.is_float() => Usage::Computes,
            _ => Usage::Exposes,
        },
    }
}
