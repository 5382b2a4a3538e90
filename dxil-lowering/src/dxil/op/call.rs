//! Recognising a call to an op. Nothing here allocates or hashes.

use dxil_ops::{Condition, Feature, Op, OpCode, Role, Table};

use crate::ir::{ConstId, FunctionId, Id, Inst, Module, Value};

/// A call to an op, with as many arguments as the op has operands.
#[derive(Clone, Copy)]
pub(crate) struct OpCall<'a> {
    pub op: &'static Op,
    pub callee: FunctionId,
    /// The arguments after the opcode.
    pub args: &'a [Value],
}

/// Equal for calls of one op at one overload, and far quicker to find than the op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct OpKey(FunctionId, ConstId);

impl OpKey {
    /// Any call that starts with a constant has one, of an op or not.
    #[inline(always)]
    pub fn of(inst: &Inst) -> Option<Self> {
        Some(Self(inst.callee()?, inst.operands.first()?.as_const()?))
    }
}

/// The keys whose calls need no more work. It may forget one, which only repeats that work, and for
/// that it is three times as quick as a hash set.
pub(crate) struct SettledOps([Option<OpKey>; 128]);

impl SettledOps {
    pub fn new() -> Self {
        Self([None; _])
    }

    #[inline(always)]
    pub fn contains(&self, key: OpKey) -> bool {
        self.0[self.slot(key)] == Some(key)
    }

    pub fn insert(&mut self, key: OpKey) {
        self.0[self.slot(key)] = Some(key);
    }

    #[inline(always)]
    fn slot(&self, OpKey(callee, opcode): OpKey) -> usize {
        (opcode.index() + 9 * callee.index()) % self.0.len()
    }
}

impl Module {
    /// The constant that `inst` passes first to a `dx.op` function, known to a table or not.
    #[inline]
    pub(crate) fn opcode(&self, inst: &Inst) -> Option<u32> {
        inst.callee().filter(|&callee| self.is_op_function(callee))?;
        self.as_int(*inst.operands.first()?)?.try_into().ok()
    }

    /// Nearly every pass asks this of every instruction.
    #[inline(always)]
    pub(crate) fn op_call<'a>(&self, table: &Table, inst: &'a Inst) -> Option<OpCall<'a>> {
        let op = table.get(self.opcode(inst)?)?;
        let args = inst.args().get(1..)?;
        (args.len() == op.operands().len()).then_some(OpCall { op, callee: inst.callee()?, args })
    }
}

impl OpCall<'_> {
    /// `None` for an experimental op, and for a user's that is not a built-in one restated.
    pub fn code(&self) -> Option<OpCode> {
        OpCode::of(self.op)
    }

    pub fn arg(&self, name: &str) -> Option<Value> {
        self.op.operand_index(name).map(|index| self.args[index])
    }

    /// The first operand that has `role`.
    pub fn in_role(&self, role: Role) -> Option<Value> {
        self.op.operands_with(role).next().map(|position| self.args[position])
    }

    /// What this call asks of the device, whatever resource it uses.
    pub fn features(&self, module: &Module) -> impl Iterator<Item = Feature> {
        let holds = |condition| {
            let arg = |index: u8| self.args[usize::from(index)];
            let has_any = |index, bits: u32| {
                module.as_int(arg(index)).is_some_and(|n| n & u64::from(bits) != 0)
            };
            let is_zero = |index| {
                module.is_zero(arg(index)) || module.as_float(arg(index)).is_some_and(|x| x == 0.0)
            };
            match condition {
                Condition::Always => true,
                Condition::Varies(index) => arg(index).as_const().is_none(),
                Condition::Zero(index) => is_zero(index),
                Condition::NonZero(index) => !is_zero(index) && !module.is_undef(arg(index)),
                Condition::HasAny(index, bits) => has_any(index, bits),
                Condition::Names(index, bits) => {
                    let flags = self.op.operands()[usize::from(index)].enumeration();
                    let whole =
                        flags.map(|set| set.values().iter().map(|f| u64::from(f.1)).sum::<u64>());
                    has_any(index, bits) && module.as_int(arg(index)) != whole
                }
                _ => true,
            }
        };
        self.op.features().iter().filter(move |row| holds(row.1)).map(|row| row.0)
    }
}
