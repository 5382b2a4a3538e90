//! Atomics. One that holds a float is an integer with its bits, since Direct3D has no others.

use dxil_lowering::builder::{AtomicOpKind, Compare, Place, Type, Unroll, Value};
use naga::{AtomicFunction, Expression, Handle, Scalar, ScalarKind};

use super::function::Frame;

impl Frame<'_> {
    /// A plain load could be served by a cache, or be moved out of a loop that waits for a change.
    pub fn load_atomically(&self, place: Place, scalar: Scalar) -> Value {
        self.need_atomics_of(scalar);
        self.b.bitcast(self.b.atomic(AtomicOpKind::Or, place, 0), self.shader.scalar(scalar))
    }

    pub fn atomic(
        &mut self,
        pointer: Handle<Expression>,
        function: AtomicFunction,
        value: Handle<Expression>,
        result: Option<Handle<Expression>>,
    ) {
        let b = self.b;
        let place = self.place(pointer);
        let mut outcome = self.update(place, function, value);
        let Some(result) = result else { return };
        if let AtomicFunction::Exchange { compare: Some(expected) } = function {
            let is_exchanged = b.compare(Compare::Eq, outcome, self.value(expected));
            let ty = self.shader.resolved(&self.info[result].ty);
            outcome = b.composite(ty, [outcome, is_exchanged]);
        }
        self.define(result, outcome);
    }

    /// Combines `value` atomically into `place`, and gives what was there.
    pub fn update(
        &mut self,
        place: Place,
        function: AtomicFunction,
        value: Handle<Expression>,
    ) -> Value {
        let b = self.b;
        let scalar = self.scalar_of(value);
        let value = self.value(value);
        self.need_atomics_of(scalar);
        if scalar.kind == ScalarKind::Float {
            return self.update_float(place, function, value);
        }

        let is_signed = scalar.kind == ScalarKind::Sint;
        let op = match function {
            AtomicFunction::Exchange { compare: Some(expected) } => {
                return b.compare_exchange(place, self.value(expected), value);
            }
            AtomicFunction::Subtract => return b.atomic(AtomicOpKind::Add, place, b.neg(value)),
            AtomicFunction::Exchange { compare: None } => AtomicOpKind::Exchange,
            AtomicFunction::Add => AtomicOpKind::Add,
            AtomicFunction::And => AtomicOpKind::And,
            AtomicFunction::InclusiveOr => AtomicOpKind::Or,
            AtomicFunction::ExclusiveOr => AtomicOpKind::Xor,
            AtomicFunction::Min if is_signed => AtomicOpKind::IMin,
            AtomicFunction::Max if is_signed => AtomicOpKind::IMax,
            AtomicFunction::Min => AtomicOpKind::UMin,
            AtomicFunction::Max => AtomicOpKind::UMax,
        };
        b.atomic(op, place, value)
    }

    fn update_float(&self, place: Place, function: AtomicFunction, value: Value) -> Value {
        let b = self.b;
        let addend = match function {
            AtomicFunction::Add => value,
            AtomicFunction::Subtract => b.neg(value),
            AtomicFunction::Exchange { compare: None } => {
                let old = b.atomic(AtomicOpKind::Exchange, place, b.bitcast(value, Type::I32));
                return b.bitcast(old, Type::F32);
            }
            _ => return self.shader.unsupported("this operation on an atomic float"),
        };

        // Try again for as long as another thread comes between the load and the store.
        let old = b.local(Type::I32, b.load(place));
        let has_failed = || {
            let expected = b.load(old);
            let sum = b.add(b.bitcast(expected, Type::F32), addend);
            let found = b.compare_exchange(place, expected, b.bitcast(sum, Type::I32));
            b.store(old, found);
            b.compare(Compare::Ne, found, expected)
        };
        b.while_loop(Unroll::Auto, has_failed, || {});
        b.bitcast(b.load(old), Type::F32)
    }

    fn need_atomics_of(&self, scalar: Scalar) {
        if scalar.width == 8 {
            self.shader.need_model(6);
        }
    }
}
