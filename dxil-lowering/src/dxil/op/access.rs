//! The forms of typed stores and atomics, whichever front door asks for them.

use dxil_ops::{AtomicOpKind, OpCode};

use crate::error::Result;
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

impl Module {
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
