//! The forms of texture ops, typed stores and atomics, whichever front door asks for them.

use dxil_ops::{AtomicOpKind, Op, OpCode, Operand, Role};

use crate::error::{Error, Result};
use crate::ir::{Editor, Module, RmwOp, TypeId, Value};

/// The atomic operations that DXIL has: on a resource, and on group-shared memory.
pub(crate) const ATOMICS: [(AtomicOpKind, RmwOp); 9] = [
    (AtomicOpKind::Add, RmwOp::Add),
    (AtomicOpKind::And, RmwOp::And),
    (AtomicOpKind::Or, RmwOp::Or),
    (AtomicOpKind::Xor, RmwOp::Xor),
    (AtomicOpKind::IMin, RmwOp::Min),
    (AtomicOpKind::IMax, RmwOp::Max),
    (AtomicOpKind::UMin, RmwOp::UMin),
    (AtomicOpKind::UMax, RmwOp::UMax),
    (AtomicOpKind::Exchange, RmwOp::Xchg),
];

/// The lanes for one argument of a texture op, such as its coordinates, with the role of its operands.
pub(crate) type Argument = (Option<Role>, Vec<Value>);

/// Tells `coord0` to `coord3`, which take one argument, from the operands around them.
pub(crate) fn share_argument(a: &Operand, b: &Operand) -> bool {
    let stem = |operand: &Operand| operand.name().trim_end_matches(|c: char| c.is_ascii_digit());
    stem(a) == stem(b)
}

impl Module {
    /// The operands of `op`, from arguments in any order of roles. What they leave out is `undef`.
    pub(crate) fn arrange(&mut self, op: &Op, mut arguments: Vec<Argument>) -> Result<Vec<Value>> {
        let misfit = || {
            Error::new(format!("these arguments do not fit `{}`", op.name()))
                .help(format!("the op is `{}`", op.signature()))
        };
        let mut operands = Vec::new();
        for run in op.operands().chunk_by(share_argument) {
            let given = arguments.iter().position(|(role, _)| *role == run[0].role());
            let lanes = given.map(|position| arguments.remove(position).1).unwrap_or_default();
            let unused = run.get(lanes.len()..).ok_or_else(misfit)?;
            operands.extend(lanes);
            for operand in unused {
                let ty = operand.ty().scalar().ok_or_else(misfit)?;
                let ty = self.types.of_scalar(ty);
                operands.push(self.undef(ty).into());
            }
        }
        if arguments.is_empty() { Ok(operands) } else { Err(misfit()) }
    }

    /// The values and the mask. A typed store writes all four channels, whatever the format has.
    pub(crate) fn typed_store_operands(&mut self, channels: &[Value]) -> [Value; 5] {
        let mut operands = [channels[0]; 5];
        operands[..channels.len()].copy_from_slice(channels);
        operands[4] = self.int(TypeId::I8, 0b1111).into();
        operands
    }
}

impl Editor<'_> {
    /// Combines `values` atomically with what is at `address`, a handle and up to three coordinates,
    /// and gives what was there. With no `kind`, they are the expected value and the new one.
    pub fn resource_atomic(
        &mut self,
        kind: Option<AtomicOpKind>,
        address: &[Value],
        values: &[Value],
    ) -> Result<Value> {
        let mut operands = address.to_vec();
        operands.resize(4, self.undef(TypeId::I32));
        operands.extend(values);
        let overload = [self.type_of(values[0])];
        let Some(kind) = kind else {
            return self.op(OpCode::AtomicCompareExchange, &overload, &operands);
        };
        operands.insert(1, self.i32(u32::from(kind)));
        self.op(OpCode::AtomicBinOp, &overload, &operands)
    }
}
