//! Says in the IR's plainest terms what a front end has said otherwise, so that no later step needs to
//! know both.

use rustc_hash::FxHashMap;

use super::memory::pointers::index_base_pointers;
use crate::dxil::shader::GROUP_SHARED_SPACE;
use crate::error::{Error, Result};
use crate::ir::{
    Arena, Atomic, ConstId, ConstKind, Editor, Kind, Linkage, Module, Ordering, RmwOp, Symbol,
    Value, ValueDef,
};
use crate::transform::fold;

pub(crate) fn normalize_input(module: &mut Module) -> Result<()> {
    if module.layout().is_big_endian() {
        return Err(Error::new("the data layout is big-endian, and DXIL is little-endian"));
    }
    if module.is_from_hlsl() {
        forget_shared_zeros(module);
    }
    name_atomics(module)?;
    index_base_pointers(module)?;
    expand_constant_expressions(module)
}

impl Module {
    /// Whether Clang made this of HLSL, whose rules the IR does not state in full.
    pub(crate) fn is_from_hlsl(&self) -> bool {
        let metadata = &self.metadata;
        let mut producers =
            metadata.list("llvm.ident").iter().filter_map(|&node| metadata.item(node, 0));
        !metadata.list("dx.valver").is_empty()
            && producers
                .any(|name| metadata.as_str(name).is_some_and(|name| name.contains("clang")))
    }
}

/// HLSL leaves `groupshared` memory undefined, and Clang 22 writes zeros for that. Where the variable
/// is `static` too, its optimiser has relied on them.
fn forget_shared_zeros(module: &mut Module) {
    for id in module.globals.order.clone() {
        let global = &module.globals[id];
        if global.space == GROUP_SHARED_SPACE
            && global.header.linkage == Linkage::External
            && global.initializer.is_some_and(|value| module.is_zero(value))
        {
            let ty = global.ty;
            module.globals[id].initializer = Some(module.undef(ty));
        }
    }
}

/// `llvm.dx.interlocked.add` is `atomicrmw add`, and so on.
fn name_atomics(module: &mut Module) -> Result<()> {
    let operation = |function| {
        let name = module.function_name(function).strip_prefix("llvm.dx.interlocked.")?;
        let signature = module.signature(function);
        let &[pointer, value] = &*signature.params else { return None };
        let fits = module.types.space(pointer).is_some()
            && module.types.is_int(value)
            && value == signature.result;
        let op = name.split('.').next()?.parse::<RmwOp>().ok()?;
        (fits && matches!(op, RmwOp::Add | RmwOp::Or)).then_some((function, op))
    };
    let operations: FxHashMap<_, _> =
        module.functions.order.iter().copied().filter_map(operation).collect();
    if operations.is_empty() {
        return Ok(());
    }

    let atomic = Atomic { ordering: Ordering::Monotonic, scope: Symbol::EMPTY };
    module.edit_bodies(|_, _, body| {
        body.for_each_mut(|_, inst| {
            if let Some(&op) = inst.callee().and_then(|callee| operations.get(&callee)) {
                inst.kind = Kind::AtomicRmw { op, align: 0, atomic };
                inst.operands.truncate(2);
                inst.flags = Default::default();
                inst.extras = None;
            }
        });
        Ok(())
    })
}

/// Makes instructions of the constant expressions that compute a number. None of them can trap, so
/// they go to the start of their function.
fn expand_constant_expressions(module: &mut Module) -> Result<()> {
    if !module.constants.ids().any(|id| computes_number(module, id)) {
        return Ok(());
    }
    let mut computes = module.constants.table(None);
    module.constants.ids().for_each(|id| _ = is_computed(module, &mut computes, id));
    for id in module.globals.order.clone() {
        let value = module.globals[id].initializer;
        module.globals[id].initializer = value.map(|value| evaluate(module, &computes, value));
    }
    module.edit_bodies(|module, _, body| {
        let insts: Vec<_> = body.iter().map(|(id, _)| id).collect();
        let entry = body.entry();
        let rest = std::mem::take(&mut body.blocks[entry].insts);
        let mut editor = Editor::new(module, body, entry);
        let mut expanded = FxHashMap::default();
        for id in insts {
            editor.origin = editor.body[id].origin;
            for position in 0..editor.body[id].operands.len() {
                if let ValueDef::Const(constant) = editor.body[id].operands[position].def() {
                    let value = expand(&mut editor, &computes, &mut expanded, constant);
                    editor.body[id].operands[position] = value;
                }
            }
        }
        body.blocks[entry].insts.extend(rest);
        Ok(())
    })
}

fn computes_number(module: &Module, id: ConstId) -> bool {
    let constant = &module.constants[id];
    matches!(constant.kind, ConstKind::Expression(..)) && module.types.space(constant.ty).is_none()
}

/// Whether a constant holds an expression other than the address of a member.
fn is_computed(module: &Module, known: &mut Arena<ConstId, Option<bool>>, id: ConstId) -> bool {
    if let Some(is_computed) = known[id] {
        return is_computed;
    }
    let (ConstKind::Expression(_, _, parts) | ConstKind::Aggregate(parts)) =
        &module.constants[id].kind
    else {
        return false;
    };
    let is_number = computes_number(module, id);
    let result = parts.iter().fold(is_number, |any, &part| is_computed(module, known, part) || any);
    known[id] = Some(result);
    result
}

/// `id` with its expressions folded, as far as they can be.
fn evaluate(module: &mut Module, computes: &Arena<ConstId, Option<bool>>, id: ConstId) -> ConstId {
    let constant = match computes.get(id) {
        Some(Some(true)) => module.constants[id].clone(),
        _ => return id,
    };
    let mut evaluate_all = |parts: &[ConstId]| -> Vec<ConstId> {
        parts.iter().map(|&part| evaluate(module, computes, part)).collect()
    };
    match &constant.kind {
        ConstKind::Expression(kind, _, operands) => {
            let operands: Vec<Value> =
                evaluate_all(operands).into_iter().map(Value::from).collect();
            fold(module, *kind, constant.ty, &operands).and_then(Value::as_const).unwrap_or(id)
        }
        ConstKind::Aggregate(members) => {
            let members = evaluate_all(members);
            module.aggregate(constant.ty, &members)
        }
        _ => id,
    }
}

fn expand(
    editor: &mut Editor,
    computes: &Arena<ConstId, Option<bool>>,
    expanded: &mut FxHashMap<ConstId, Value>,
    id: ConstId,
) -> Value {
    if computes.get(id) != Some(&Some(true)) {
        return id.into();
    }
    if let Some(&value) = expanded.get(&id) {
        return value;
    }
    let constant = editor.module.constants[id].clone();
    let mut expand_all = |editor: &mut Editor, parts: &[ConstId]| -> Vec<Value> {
        parts.iter().map(|&part| expand(editor, computes, expanded, part)).collect()
    };
    let value = match &constant.kind {
        ConstKind::Expression(kind, flags, operands) => {
            let operands = expand_all(editor, operands);
            editor.emit_with(*kind, *flags, constant.ty, &operands)
        }
        ConstKind::Aggregate(members) => {
            let members = expand_all(editor, members);
            editor.gather(constant.ty, &members)
        }
        _ => id.into(),
    };
    expanded.insert(id, value);
    value
}
