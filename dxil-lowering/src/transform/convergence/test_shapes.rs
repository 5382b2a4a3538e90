//! Tells the copies of one test in an unrolled loop from different tests.

use rustc_hash::FxHashSet;

use crate::ir::{BinaryOp, BlockId, Body, Kind, LOOP_HINTS, MetadataId, Module, TypeId, Value};
use crate::transform::blocks::terminator;
use crate::transform::effects::is_debug;

/// How many levels of a condition are compared.
const DEPTH: usize = 4;

/// What a test asks, whichever values it asks that of.
#[derive(PartialEq)]
pub(super) struct Shape {
    kinds: Vec<Kind>,
    constants: Vec<Value>,
    /// A latch has them, and the copy of its test before a rotated loop has not.
    pub hints: Option<MetadataId>,
}

impl Shape {
    /// Of the branch that ends `block`.
    pub fn of(module: &Module, body: &Body, block: BlockId) -> Self {
        let branch = terminator(body, block);
        let hints = module.attachment(branch, LOOP_HINTS);
        let mut shape = Self { kinds: vec![branch.kind], constants: Vec::new(), hints };
        shape.add(body, &branch.operands, DEPTH);
        shape
    }

    /// Other arithmetic is more likely a statement before the test, and is folded anew in each trip.
    fn add(&mut self, body: &Body, operands: &[Value], depth: usize) {
        use BinaryOp::{And, LShr, SRem, URem};
        for &operand in operands {
            self.constants.extend(operand.as_const().map(Value::from));
            let Some(inst) = body.definition(operand).filter(|_| depth > 0) else { continue };
            let is_part = match inst.kind {
                Kind::Phi => false,
                Kind::Binary(And | LShr | SRem | URem) if inst.operands[1].as_const().is_some() => {
                    true
                }
                _ => inst.ty == TypeId::I1,
            };
            if is_part {
                self.kinds.push(inst.kind);
                self.add(body, &inst.operands, depth - 1);
            }
        }
    }
}

/// Whether the last tests of a row differ as those of `x == i` or `x & 1 << i` would.
pub(super) fn follow_counter(module: &Module, row: &[Shape]) -> bool {
    let row = &row[row.len().saturating_sub(3)..];
    let is_alike = |other: &Shape| {
        other.kinds == row[0].kinds
            && other.hints == row[0].hints
            && other.constants.len() == row[0].constants.len()
    };
    let number = |value| module.as_float(value).or(module.as_signed(value).map(|it| it as f64));
    let progresses = |at: usize| {
        let numbers: Vec<_> = row.iter().map(|shape| number(shape.constants[at])).collect();
        match numbers[..] {
            [Some(a), Some(b), Some(c)] => (b - a) as f32 == (c - b) as f32 || b * b == a * c,
            [Some(a), Some(b)] => (b - a).abs() <= 1.0,
            _ => row.iter().all(|shape| shape.constants[at] == row[0].constants[at]),
        }
    };
    row.len() > 1 && row.iter().all(is_alike) && (0..row[0].constants.len()).all(progresses)
}

/// Whether `tail` may be what the last trip keeps of the code that `earlier` has. Its first step and its
/// stores are compared, as the rest may have come from after the loop.
pub(super) fn repeats(module: &Module, body: &Body, tail: BlockId, earlier: BlockId) -> bool {
    let steps = |block: BlockId| {
        let insts = body.blocks[block].insts[body.phis(block).len()..].iter().map(|&id| &body[id]);
        let code = insts.filter(|inst| !inst.kind.is_terminator() && !is_debug(module, inst));
        code.map(|inst| (inst.kind, inst.ty))
    };
    let known: FxHashSet<_> = steps(earlier).collect();
    let stores = steps(tail).filter(|&(_, ty)| ty == TypeId::VOID);
    steps(tail).take(1).chain(stores).all(|step| known.contains(&step))
}
