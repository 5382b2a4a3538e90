//! Loops, and the counter that keeps a driver from taking one for endless.

use dxil_lowering::builder::{Compare, Place, Type, Unroll, Value};
use naga::{BinaryOperator as Op, Block, Expression, Handle, LocalVariable, Scalar, Statement};

use super::function::{Frame, Label};

impl<'a> Frame<'a> {
    pub fn repeat(
        &mut self,
        body: &'a Block,
        continuing: &'a Block,
        break_if: Option<Handle<Expression>>,
    ) {
        let b = self.b;
        let is_bounded = self.shader.options.force_loop_bounding;
        let trips_left = is_bounded.then(|| [(); 2].map(|()| b.local(Type::I32, u32::MAX)));
        let counter = self.counter_of(continuing);
        let writes_before = counter.map(|counter| self.writes[counter.local.index()]);

        let mut after = Label::default();
        after.block(b);
        self.breaks.push(after);
        let trip = || {
            self.continues.push(Label::default());
            self.block(body);
            self.continues.pop().unwrap_or_default().place(b);
            self.block(continuing);
            if let (Some(condition), true) = (break_if, b.is_open()) {
                let condition = self.value(condition);
                self.break_if(condition);
            }

            let ends = counter.is_some_and(|counter| {
                let writes = self.writes[counter.local.index()];
                let is_only_stepped = writes.checked_sub(1) == writes_before;
                is_only_stepped && self.reaches_constant_bound(body, counter) == Some(true)
            });
            if let (Some(trips_left), true) = (trips_left, b.is_open() && !ends) {
                self.count_down(trips_left);
            }
        };
        b.while_loop(Unroll::Auto, || true.into(), trip);
        self.breaks.pop().unwrap_or_default().place(b);
    }

    fn break_if(&mut self, condition: Value) {
        let b = self.b;
        let Some(after) = self.breaks.last_mut() else { return };
        let onwards = b.block();
        b.branch(condition, after.block(b), onwards);
        b.enter(onwards);
    }

    /// A driver of Intel's hangs on a counter that goes up, and not all have 64-bit integers.
    fn count_down(&mut self, [low, high]: [Place; 2]) {
        let b = self.b;
        let new_low = b.sub(b.load(low), 1);
        let borrow = b.convert_unsigned(b.compare(Compare::Eq, new_low, 0), Type::I32);
        let new_high = b.sub(b.load(high), borrow);
        b.store(low, new_low);
        b.store(high, new_high);
        self.break_if(b.compare(Compare::Eq, new_high, 0));
    }

    /// The variable that `continuing` ends by adding to or subtracting from.
    fn counter_of(&self, continuing: &Block) -> Option<Counter> {
        let expressions = &self.function.expressions;
        let &Statement::Store { pointer, value } = continuing.last()? else { return None };
        let Expression::LocalVariable(local) = expressions[pointer] else { return None };
        let Expression::Binary { op, left, right } = expressions[value] else { return None };
        let is_step = matches!(op, Op::Add | Op::Subtract) && self.loads(continuing, left, local);
        is_step.then_some(Counter { local, rises: op == Op::Add, step: right })
    }

    /// Whether `body` starts by leaving once the counter passes a constant, which it cannot skip by
    /// wrapping. Such a loop ends, and without a second counter it can be unrolled.
    fn reaches_constant_bound(&self, body: &Block, counter: Counter) -> Option<bool> {
        let first = body.iter().find(|statement| !matches!(statement, Statement::Emit(_)))?;
        let Statement::If { condition, accept, reject } = first else { return None };
        let Expression::Binary { op, left, right } = self.function.expressions[*condition] else {
            return None;
        };
        let is_exit = accept.is_empty() && matches!(reject[..], [Statement::Break]);
        if !is_exit || !self.loads(body, left, counter.local) {
            return None;
        }

        let is_signed = self.scalar_of(left) == Scalar::I32;
        let number = |handle: Handle<Expression>| {
            let bits = self.b.as_int(self.expressions[handle.index()].value())?;
            let is_word = is_signed || self.scalar_of(handle) == Scalar::U32;
            is_word.then_some(if is_signed { i64::from(bits as i32) } else { bits as i64 })
        };
        let step = number(counter.step).filter(|&step| step > 0)?;
        let farthest = match (op, counter.rises) {
            (Op::Less, true) => number(right)? - 1 + step,
            (Op::LessEqual, true) => number(right)? + step,
            (Op::Greater, false) => number(right)? + 1 - step,
            (Op::GreaterEqual, false) => number(right)? - step,
            _ => return None,
        };
        Some(if is_signed {
            i32::try_from(farthest).is_ok()
        } else {
            u32::try_from(farthest).is_ok()
        })
    }

    /// Whether `value` is what `local` holds while `block` runs, and not what it held before the loop.
    fn loads(
        &self,
        block: &Block,
        value: Handle<Expression>,
        local: Handle<LocalVariable>,
    ) -> bool {
        let expressions = &self.function.expressions;
        let Expression::Load { pointer } = expressions[value] else { return false };
        let emits = |statement: &Statement| match statement {
            Statement::Emit(range) => range.index_range().contains(&(value.index() as u32)),
            _ => false,
        };
        expressions[pointer] == Expression::LocalVariable(local) && block.iter().any(emits)
    }
}

#[derive(Clone, Copy)]
struct Counter {
    local: Handle<LocalVariable>,
    rises: bool,
    step: Handle<Expression>,
}
