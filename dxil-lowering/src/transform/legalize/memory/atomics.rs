//! Expresses LLVM's atomics, orderings and `volatile` with what DXIL has: a few relaxed atomic
//! operations on integers, memory barriers, and buffers that are coherent across groups.

use dxil_ops::{BarrierMode, OpCode};

use super::address::{Addresses, access};
use super::trace::trace_pointers;
use crate::dxil::shader::{GROUP_SHARED_SPACE, NODE_RECORD_SPACE};
use crate::error::{Error, Result};
use crate::ir::{
    Atomic, BinaryOp, Body, CastOp, Editor, Flags, Inst, InstId, IntPredicate, Intrinsic, Kind,
    Module, Ordering, Outcome, RmwOp, Symbol, Type, TypeId, Value, rewrite,
};

/// What DXIL writes on every atomic instruction. Drivers take it as relaxed.
const AS_IN_DXIL: Atomic = Atomic { ordering: Ordering::SeqCst, scope: Symbol::EMPTY };

/// The threads that an access or an ordering concerns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    #[default]
    Thread,
    Group,
    Device,
}

/// Gives the widest scope that the shader orders its accesses for. Pointers have been traced.
pub(crate) fn lower_atomics(module: &mut Module) -> Result<Scope> {
    let layout = module.layout();
    let mut widest = Scope::Thread;
    let mut has_plain_access = false;
    module.edit_bodies(|module, _, body| {
        if !body.iter().any(|(_, inst)| ordering(inst).is_some() || is_volatile(inst)) {
            return Ok(());
        }
        let mut lowering = Lowering {
            addresses: Addresses::new(&layout),
            has_shared_memory: uses_shared_memory(module, body),
            widest: &mut widest,
            has_plain_access: &mut has_plain_access,
        };
        rewrite(module, body, |editor, id| lowering.lower(editor, id))
    })?;
    // A thread's own variables may become plain values now.
    if has_plain_access {
        trace_pointers(module)?;
    }
    Ok(widest)
}

fn ordering(inst: &Inst) -> Option<Atomic> {
    match inst.kind {
        Kind::Load { atomic, .. } | Kind::Store { atomic, .. } => atomic,
        Kind::AtomicRmw { atomic, .. } | Kind::CmpXchg { atomic, .. } | Kind::Fence(atomic) => {
            Some(atomic)
        }
        _ => None,
    }
}

fn is_volatile(inst: &Inst) -> bool {
    inst.flags.contains(Flags::VOLATILE)
}

fn uses_shared_memory(module: &Module, body: &Body) -> bool {
    let operands = body.iter().flat_map(|(_, inst)| &inst.operands);
    let mut globals = operands.filter_map(|&operand| module.root_global(operand));
    globals.any(|global| module.globals[global].space == GROUP_SHARED_SPACE)
}

struct Lowering<'a> {
    addresses: Addresses<'a>,
    has_shared_memory: bool,
    widest: &'a mut Scope,
    has_plain_access: &'a mut bool,
}

impl Lowering<'_> {
    fn lower(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let atomic = ordering(&editor.body[id]);
        if atomic.is_none() && !is_volatile(&editor.body[id]) {
            return Ok(Outcome::Keep);
        }
        let stated = atomic.map_or(Scope::Device, |atomic| stated_scope(editor.module, atomic));
        let Some((pointer, _)) = access(editor.module, editor.body, id) else {
            return self.fence(editor, stated).map(|()| Outcome::Remove);
        };
        let writers = self.writers(editor, pointer);
        let scope = writers.min(stated);

        let inst = editor.body[id].clone();
        let [before, after] = fences(&inst);
        if before {
            self.fence(editor, scope)?;
        }
        let result = match atomic {
            Some(_) if writers != Scope::Thread => shared_access(editor, &inst)?,
            _ => {
                *self.has_plain_access = true;
                plain_access(editor, &inst)?
            }
        };
        if after {
            self.fence(editor, scope)?;
        }
        if inst.ty == TypeId::VOID {
            return Ok(Outcome::Remove);
        }
        result.as_inst().inspect(|&result| editor.body[result].name = inst.name);
        Ok(Outcome::Replace(result))
    }

    /// The threads that can write where `pointer` points.
    fn writers(&mut self, editor: &Editor, pointer: Value) -> Scope {
        let module = &*editor.module;
        let root = self.addresses.of(module, editor.body, pointer).root;
        match module.types.space(editor.type_of(root)) {
            Some(GROUP_SHARED_SPACE) => return Scope::Group,
            Some(NODE_RECORD_SPACE) => return Scope::Device,
            _ => {}
        }
        let is_writable = |call: &Inst| {
            let handle = || &module.types[editor.type_of(call.operands[0])];
            Intrinsic::called_by(module, call) == Some(Intrinsic::GetPointer)
                && matches!(handle(), Type::Target { ints, .. } if ints.first() > Some(&0))
        };
        if editor.body.definition(root).is_some_and(is_writable) {
            Scope::Device
        } else {
            Scope::Thread
        }
    }

    fn fence(&mut self, editor: &mut Editor, scope: Scope) -> Result<()> {
        let mut mode = match scope {
            Scope::Thread => return Ok(()),
            Scope::Group => BarrierMode::UAV_FENCE_THREAD_GROUP,
            Scope::Device => BarrierMode::UAV_FENCE_GLOBAL,
        };
        if self.has_shared_memory {
            mode = mode | BarrierMode::GROUP_SHARED_FENCE;
        }
        *self.widest = scope.max(*self.widest);
        let mode = editor.i32(mode.bits());
        editor.op(OpCode::Barrier, &[], &[mode]).map(drop)
    }
}

/// A name that is not known counts as the widest scope.
fn stated_scope(module: &Module, atomic: Atomic) -> Scope {
    match module.text(atomic.scope) {
        "singlethread" => Scope::Thread,
        "workgroup" | "subgroup" | "wavefront" => Scope::Group,
        _ => Scope::Device,
    }
}

/// Whether an access needs a fence before it, and one after it. A volatile load must see what has
/// been written, and a volatile store must be seen.
fn fences(inst: &Inst) -> [bool; 2] {
    use Ordering::*;
    let is_store = matches!(inst.kind, Kind::Store { .. });
    let Some(Atomic { ordering, .. }) = ordering(inst) else { return [!is_store, is_store] };
    let acquires = |ordering| matches!(ordering, Acquire | AcqRel | SeqCst);
    let on_failure = matches!(inst.kind, Kind::CmpXchg { failure, .. } if acquires(failure));
    [matches!(ordering, Release | AcqRel | SeqCst), acquires(ordering) || on_failure]
}

/// What `inst` does, where no other thread can come between its steps.
fn plain_access(editor: &mut Editor, inst: &Inst) -> Result<Value> {
    let operands = &inst.operands[..];
    Ok(match (inst.kind, operands) {
        (Kind::Load { align, .. }, _) => {
            editor.emit(Kind::Load { align, atomic: None }, inst.ty, operands)
        }
        (Kind::Store { align, .. }, _) => {
            editor.emit(Kind::Store { align, atomic: None }, inst.ty, operands)
        }
        (Kind::AtomicRmw { op, .. }, _) => {
            let old = editor.load(inst.ty, operands[0]);
            let new = updated(editor, op, old, operands[1])?;
            editor.store(new, operands[0]);
            old
        }
        _ => {
            let old = editor.load(editor.type_of(operands[1]), operands[0]);
            let is_expected = editor.icmp(IntPredicate::Eq, old, operands[1]);
            let new = editor.select(is_expected, operands[2], old);
            editor.store(new, operands[0]);
            editor.gather(inst.ty, &[old, is_expected])
        }
    })
}

/// What the atomic `inst` does, as one of DXIL's atomic operations or as a loop around one.
fn shared_access(editor: &mut Editor, inst: &Inst) -> Result<Value> {
    let (op, pointer, value) = match (inst.kind, &inst.operands[..]) {
        (Kind::Load { .. }, operands) => {
            (RmwOp::Or, operands[0], editor.module.zero(inst.ty).into())
        }
        (Kind::Store { .. }, operands) => (RmwOp::Xchg, operands[1], operands[0]),
        (Kind::AtomicRmw { op, .. }, operands) => (op, operands[0], operands[1]),
        (_, operands) => {
            atomic_integer(editor, operands[1])?;
            return Ok(compare_exchange(editor, operands[0], operands[1], operands[2]));
        }
    };
    let integer = atomic_integer(editor, value)?;
    let update = |editor: &mut Editor, op, value| {
        let bits = editor.cast(CastOp::Bitcast, value, integer);
        editor.emit(Kind::AtomicRmw { op, align: 0, atomic: AS_IN_DXIL }, integer, &[pointer, bits])
    };

    use RmwOp::*;
    let old = match op {
        Xchg | Add | And | Or | Xor | Max | Min | UMax | UMin => update(editor, op, value),
        Sub => {
            let zero = editor.int(integer, 0);
            let negated = editor.binary(BinaryOp::Sub, zero, value);
            update(editor, Add, negated)
        }
        _ => update_by_trying(editor, op, pointer, value, integer)?,
    };
    Ok(editor.cast(CastOp::Bitcast, old, editor.type_of(value)))
}

/// The integer type that holds the bits of `value`.
fn atomic_integer(editor: &mut Editor, value: Value) -> Result<TypeId> {
    let ty = editor.type_of(value);
    let types = &mut editor.module.types;
    match types.bits(ty) {
        Some(bits @ (32 | 64)) => Ok(types.int(bits)),
        _ => Err(Error::new(format!("DXIL has no atomic access to a `{}`", types.show(ty)))
            .help("its atomic operations take numbers of 32 or 64 bits")),
    }
}

fn compare_exchange(editor: &mut Editor, pointer: Value, expected: Value, new: Value) -> Value {
    let kind = Kind::CmpXchg { align: 0, atomic: AS_IN_DXIL, failure: AS_IN_DXIL.ordering };
    let pair = editor.module.types.tuple(&[editor.type_of(new), TypeId::I1]);
    editor.emit(kind, pair, &[pointer, expected, new])
}

/// Guesses the old bits, until an exchange finds the guess right. Gives those bits.
fn update_by_trying(
    editor: &mut Editor,
    op: RmwOp,
    pointer: Value,
    value: Value,
    integer: TypeId,
) -> Result<Value> {
    let [attempt, after] = [Symbol::EMPTY; 2].map(|name| editor.body.add_block(name));
    let start = [editor.int(integer, 0), editor.block.into()];
    editor.jump(attempt);
    editor.block = attempt;
    let guess = editor.emit(Kind::Phi, integer, &start);

    let old = editor.cast(CastOp::Bitcast, guess, editor.type_of(value));
    let new = updated(editor, op, old, value)?;
    let new = editor.cast(CastOp::Bitcast, new, integer);
    let pair = compare_exchange(editor, pointer, guess, new);
    let found = editor.extract(pair, 0);
    let is_right = editor.icmp(IntPredicate::Eq, found, guess);

    editor.add_incoming(guess, found);
    editor.branch(is_right, after, attempt);
    editor.block = after;
    Ok(found)
}

/// What `op` leaves in memory that held `old`.
fn updated(editor: &mut Editor, op: RmwOp, old: Value, value: Value) -> Result<Value> {
    use IntPredicate::*;
    let ty = editor.type_of(old);
    let choose = |editor: &mut Editor, predicate, if_true, if_false| {
        let holds = editor.icmp(predicate, old, value);
        editor.select(holds, if_true, if_false)
    };
    Ok(match op {
        RmwOp::Xchg => value,
        RmwOp::Add => editor.binary(BinaryOp::Add, old, value),
        RmwOp::Sub => editor.binary(BinaryOp::Sub, old, value),
        RmwOp::And => editor.binary(BinaryOp::And, old, value),
        RmwOp::Or => editor.binary(BinaryOp::Or, old, value),
        RmwOp::Xor => editor.binary(BinaryOp::Xor, old, value),
        RmwOp::FAdd => editor.binary(BinaryOp::FAdd, old, value),
        RmwOp::FSub => editor.binary(BinaryOp::FSub, old, value),
        RmwOp::Max => choose(editor, Sgt, old, value),
        RmwOp::Min => choose(editor, Slt, old, value),
        RmwOp::UMax => choose(editor, Ugt, old, value),
        RmwOp::UMin => choose(editor, Ult, old, value),
        RmwOp::Nand => {
            let both = editor.binary(BinaryOp::And, old, value);
            editor.binary_int(BinaryOp::Xor, both, -1)
        }
        RmwOp::UIncWrap => {
            let next = editor.binary_int(BinaryOp::Add, old, 1);
            let zero = editor.int(ty, 0);
            choose(editor, Ult, next, zero)
        }
        RmwOp::UDecWrap => {
            // One less than zero is no less than any value.
            let previous = editor.binary_int(BinaryOp::Sub, old, 1);
            updated(editor, RmwOp::UMin, previous, value)?
        }
        RmwOp::USubCond | RmwOp::USubSat => {
            let difference = editor.binary(BinaryOp::Sub, old, value);
            let otherwise = if op == RmwOp::USubCond { old } else { editor.int(ty, 0) };
            choose(editor, Uge, difference, otherwise)
        }
        RmwOp::FMax | RmwOp::FMin | RmwOp::FMaximum | RmwOp::FMinimum => {
            return Err(Error::new(format!("DXIL has no atomic `{}`", op.into_str()))
                .help("use a `cmpxchg` loop on the bits"));
        }
    })
}
