//! Statements, and the control flow that is no loop.

use dxil_lowering::builder::{BarrierMode, Value};
use naga::{Barrier, Expression, Handle, Span, Statement, SwitchCase, SwitchValue};

use super::function::{Frame, Label};
use super::types::variant;

/// The most statements and expressions that a shader has once its calls are inlined.
const MOST_INLINED: usize = 1 << 22;

/// The deepest that blocks and calls nest. Each level takes some of the stack.
const MOST_NESTED: usize = 512;

impl<'a> Frame<'a> {
    pub fn block(&mut self, block: &'a naga::Block) {
        self.statements(block.span_iter());
    }

    pub fn statements(&mut self, statements: impl Iterator<Item = (&'a Statement, &'a Span)>) {
        self.depth += 1;
        for (statement, &span) in statements {
            if !self.b.is_open() || !self.is_within_limits() {
                break;
            }
            self.shader.at(span);
            self.statement(statement);
        }
        self.depth -= 1;
    }

    fn is_within_limits(&self) -> bool {
        let size = &self.shader.size;
        size.update(|size| size + 1);
        if size.get() > MOST_INLINED {
            self.b
                .fail(&format!("with its calls inlined, the shader has over {MOST_INLINED} steps"));
        } else if self.depth > MOST_NESTED {
            self.b.fail(&format!("blocks and calls nest more than {MOST_NESTED} deep"));
        }
        size.get() <= MOST_INLINED && self.depth <= MOST_NESTED
    }

    fn statement(&mut self, statement: &'a Statement) {
        match *statement {
            Statement::Block(ref block) => self.block(block),
            Statement::If { condition, ref accept, ref reject } => {
                self.if_else(condition, accept, reject);
            }
            Statement::Switch { selector, ref cases } => self.switch(selector, cases),
            Statement::Loop { ref body, ref continuing, break_if } => {
                self.repeat(body, continuing, break_if);
            }
            Statement::Call { function, ref arguments, result } => {
                let value = self.call(function, arguments);
                result.into_iter().for_each(|result| self.define(result, value));
            }
            _ => self.simple_statement(statement),
        }
    }

    /// Apart, so that the statements which nest need little of the stack.
    #[inline(never)]
    fn simple_statement(&mut self, statement: &Statement) {
        let b = self.b;
        match *statement {
            Statement::Emit(ref range) => {
                for handle in range.clone() {
                    self.shader.at(self.function.expressions.get_span(handle));
                    self.expressions[handle.index()] = self.evaluate(handle);
                }
            }
            Statement::Break => self.breaks.last_mut().into_iter().for_each(|to| to.jump(b)),
            Statement::Continue => self.continues.last_mut().into_iter().for_each(|to| to.jump(b)),
            Statement::Return { value } => self.leave(value),
            // The lane goes on as a helper, for the derivatives of the others.
            Statement::Kill => b.dx().discard(true),
            Statement::ControlBarrier(fences) => self.barrier(fences, true),
            Statement::MemoryBarrier(fences) => self.barrier(fences, false),
            Statement::Store { pointer, value } => self.store(pointer, value),
            Statement::Atomic { pointer, fun, value, result } => {
                self.atomic(pointer, fun, value, result);
            }
            Statement::WorkGroupUniformLoad { pointer, result } => {
                self.shader.sync_workgroup();
                let value = self.load(pointer);
                self.shader.sync_workgroup();
                self.define(result, value);
            }
            Statement::ImageStore { image, coordinate, array_index, value } => {
                self.store_texel(image, coordinate, array_index, value);
            }
            Statement::ImageAtomic { image, coordinate, array_index, fun, value } => {
                let texel = b.texel(self.value(image), self.coordinates(coordinate, array_index));
                self.update(texel, fun, value);
            }
            Statement::RayQuery { query, ref fun } => self.ray_query(query, fun),
            Statement::SubgroupBallot { result, predicate } => {
                let value = self.ballot(predicate);
                self.define(result, value);
            }
            Statement::SubgroupBallotFindBit { order, argument, result } => {
                let value = self.find_ballot_bit(order, argument);
                self.define(result, value);
            }
            Statement::SubgroupGather { mode, argument, result } => {
                let value = self.read_other_lane(mode, argument);
                self.define(result, value);
            }
            Statement::SubgroupCollectiveOperation { op, collective_op, argument, result } => {
                let value = self.combine_lanes(op, collective_op, argument);
                self.define(result, value);
            }
            _ => {
                let text = format!("{statement:?}");
                self.shader.unsupported(format_args!("the statement `{}`", variant(&text)));
            }
        }
    }

    fn if_else(
        &mut self,
        condition: Handle<Expression>,
        accept: &'a naga::Block,
        reject: &'a naga::Block,
    ) {
        let b = self.b;
        let condition = self.value(condition);
        if let Some(truth) = b.as_int(condition) {
            return self.block(if truth != 0 { accept } else { reject });
        }

        let mut after = Label::default();
        let arms = [accept, reject];
        let starts = arms.map(|arm| if arm.is_empty() { after.block(b) } else { b.block() });
        b.branch(condition, starts[0], starts[1]);
        for (arm, start) in arms.into_iter().zip(starts).filter(|(arm, _)| !arm.is_empty()) {
            b.enter(start);
            self.block(arm);
            after.jump(b);
        }
        after.place(b);
    }

    fn switch(&mut self, selector: Handle<Expression>, cases: &'a [SwitchCase]) {
        let b = self.b;
        // Cases that only fall through share the block of the next.
        let groups = cases.split_inclusive(|case| !(case.fall_through && case.body.is_empty()));
        let groups: Vec<_> = groups.map(|group| (group, b.block())).collect();

        let mut after = Label::default();
        let mut default = None;
        let mut targets = Vec::new();
        for &(group, start) in &groups {
            for case in group {
                match case.value {
                    SwitchValue::I32(value) => targets.push((Value::from(value), start)),
                    SwitchValue::U32(value) => targets.push((Value::from(value), start)),
                    SwitchValue::Default => default = Some(start),
                }
            }
        }
        b.switch(self.value(selector), targets, default.unwrap_or_else(|| after.block(b)));

        self.breaks.push(after);
        for (position, &(group, start)) in groups.iter().enumerate() {
            let case = &group[group.len() - 1];
            b.enter(start);
            self.block(&case.body);
            match groups.get(position + 1) {
                Some(&(_, next)) if case.fall_through && b.is_open() => b.jump(next),
                _ => self.simple_statement(&Statement::Break),
            }
        }
        self.breaks.pop().unwrap_or_default().place(b);
    }

    fn barrier(&self, fences: Barrier, waits: bool) {
        let device = fences.intersects(Barrier::STORAGE | Barrier::TEXTURE);
        let fence = match (device, fences.contains(Barrier::WORK_GROUP)) {
            (true, true) => BarrierMode::UAV_FENCE_GLOBAL | BarrierMode::GROUP_SHARED_FENCE,
            (true, false) => BarrierMode::UAV_FENCE_GLOBAL,
            (false, false) if !self.shader.entry.stage.compute_like() => return,
            (false, _) => BarrierMode::GROUP_SHARED_FENCE,
        };
        // The lanes of a wave need no waiting for.
        let waits = waits && fences != Barrier::SUB_GROUP;
        self.b.dx().barrier(if waits { fence | BarrierMode::SYNC_THREAD_GROUP } else { fence });
    }
}
