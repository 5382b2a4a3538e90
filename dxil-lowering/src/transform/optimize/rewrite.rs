//! What the rules of algebra look at, and what they answer.

use dxil_ops::model::Eval;
use dxil_ops::{TABLE, Table};

use crate::ir::{AttributesId, BinaryOp, BlockId, Inst, Kind, Module, Operands, TypeId, Value};
use crate::transform::ranges::{Range, Ranges};
use crate::transform::simplify::Sweep;

/// What an instruction becomes. No rule adds an instruction.
pub(super) enum Rewrite {
    Value(Value),
    Inst(Kind, Operands),
}

impl Rewrite {
    pub fn inst(kind: Kind, operands: &[Value]) -> Option<Self> {
        Some(Self::Inst(kind, Operands::from_slice(operands)))
    }

    pub fn binary(op: BinaryOp, left: Value, right: Value) -> Option<Self> {
        Self::inst(Kind::Binary(op), &[left, right])
    }
}

/// The surroundings of one instruction, which has the type `ty`.
pub(super) struct Site<'a, 'b> {
    pub sweep: &'a mut Sweep<'b>,
    pub ranges: &'a Ranges<'a>,
    pub table: &'a Table,
    pub block: BlockId,
    pub ty: TypeId,
}

impl Site<'_, '_> {
    pub fn definition(&self, value: Value) -> Option<&Inst> {
        self.sweep.body.definition(value)
    }

    pub fn type_of(&self, value: Value) -> TypeId {
        self.sweep.module.type_of(self.sweep.body, value)
    }

    /// The operands of `value`, if `op` computes it.
    pub fn operands(&self, op: BinaryOp, value: Value) -> Option<(Value, Value)> {
        let inst = self.definition(value).filter(|inst| inst.kind == Kind::Binary(op))?;
        Some((inst.operands[0], inst.operands[1]))
    }

    pub fn as_int(&self, value: Value) -> Option<u64> {
        self.sweep.module.as_int(value)
    }

    pub fn int(&mut self, number: u64) -> Value {
        self.sweep.module.int(self.ty, number).into()
    }

    pub fn range(&self, value: Value) -> Range {
        self.ranges.of(self.sweep.module, self.sweep.body, value)
    }

    pub fn call(&mut self, eval: Eval, args: &[Value]) -> Option<Rewrite> {
        let (kind, opcode) = declare(self.sweep.module, self.table, eval, self.ty)?;
        Some(Rewrite::Inst(kind, [opcode].iter().chain(args).copied().collect()))
    }
}

/// The kind and the first operand of a call of the built-in op that computes `eval` on a `ty`.
pub(super) fn declare(
    module: &mut Module,
    table: &Table,
    eval: Eval,
    ty: TypeId,
) -> Option<(Kind, Value)> {
    let built_in = TABLE.ops().find(|op| op.eval() == Some(eval))?;
    // A user's row in its place may ask more of the target.
    let op = table.get(built_in.opcode()).filter(|&op| std::ptr::eq(op, built_in))?;
    let callee = module.declare_op(op, &[ty]).ok()?;
    let opcode = module.int(TypeId::I32, op.opcode());
    Some((Kind::Call { callee, attributes: AttributesId::NONE }, opcode.into()))
}
