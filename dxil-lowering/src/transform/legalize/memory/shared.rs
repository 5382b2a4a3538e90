//! Group-shared memory starts undefined in DXIL, so each entry point stores the initial values itself.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use dxil_ops::{BarrierMode, OpCode};

use super::variables::{Which, split_variables};
use crate::dxil::shader::{GROUP_SHARED_SPACE, Shader};
use crate::error::Result;
use crate::ir::{
    Body, ConstId, Editor, Global, GlobalId, Header, IntPredicate, Kind, Linkage, Module, Outcome,
    Symbol, TypeId, Value, rewrite,
};

/// Splits the variables that tracing pointers has left into scalars and flat arrays.
pub(crate) fn flatten_variables(module: &mut Module, shader: &Shader) -> Result<()> {
    split_variables(module, &module.layout(), Which::All)?;
    store_initial_values(module, shader)
}

fn store_initial_values(module: &mut Module, shader: &Shader) -> Result<()> {
    let has_values = |module: &Module, id: GlobalId| initial_value(module, id).is_some();
    let all: Vec<GlobalId> =
        module.globals.order.iter().copied().filter(|&id| has_values(module, id)).collect();
    if all.is_empty() {
        return Ok(());
    }

    let group_sizes: BTreeMap<_, u32> = (shader.entries.iter())
        .filter_map(|entry| Some((entry.function?, entry.properties.threads.iter().product())))
        .collect();
    module.edit_bodies(|module, function, body| {
        let operands = body.iter().flat_map(|(_, inst)| &inst.operands);
        let globals = operands.filter_map(|&operand| module.root_global(operand));
        let used: BTreeSet<GlobalId> = globals.filter(|&id| has_values(module, id)).collect();
        if used.is_empty() {
            return Ok(());
        }
        let Some(&threads) = group_sizes.get(&function) else {
            let name = module.function_name(function);
            let message = format!("`{name}` uses group-shared memory that has an initial value");
            let error = module.error(module.functions[function].header.span, message);
            return Err(error.help("only an entry point can set such memory up, and this is none"));
        };
        prepend_stores(module, body, &used, threads)
    })?;
    for id in all {
        module.globals[id].initializer = Some(module.undef(module.globals[id].ty));
    }
    Ok(())
}

fn initial_value(module: &Module, id: GlobalId) -> Option<ConstId> {
    let global = &module.globals[id];
    global
        .initializer
        .filter(|&value| global.space == GROUP_SHARED_SPACE && !module.is_undef(value))
}

fn prepend_stores(
    module: &mut Module,
    body: &mut Body,
    variables: &BTreeSet<GlobalId>,
    threads: u32,
) -> Result<()> {
    let mut by_length: BTreeMap<u64, Vec<GlobalId>> = BTreeMap::new();
    for &id in variables {
        let length = module.types.member_count(module.globals[id].ty).unwrap_or(1);
        by_length.entry(length).or_default().push(id);
    }

    rewrite(module, body, |editor, id| {
        if by_length.is_empty() || matches!(editor.body[id].kind, Kind::Alloca { .. }) {
            return Ok(Outcome::Keep);
        }
        let thread = editor.op(OpCode::FlattenedThreadIdInGroup, &[TypeId::I32], &[])?;
        for (length, variables) in std::mem::take(&mut by_length) {
            share_out(editor, thread, length, threads, |editor, index| {
                variables.iter().for_each(|&variable| store_element(editor, variable, index));
            })?;
        }
        wait_for_shared_memory(editor)?;
        Ok(Outcome::Keep)
    })
}

/// Has one of `threads` threads `visit` each index below `length`.
fn share_out(
    editor: &mut Editor,
    thread: Value,
    length: u64,
    threads: u32,
    visit: impl FnOnce(&mut Editor, Value),
) -> Result<()> {
    let end = editor.i32(length);
    match length.cmp(&threads.into()) {
        Ordering::Equal => visit(editor, thread),
        Ordering::Less => {
            let [inside, after] = [Symbol::EMPTY; 2].map(|name| editor.body.add_block(name));
            let has_work = editor.icmp(IntPredicate::Ult, thread, end);
            editor.branch(has_work, inside, after);
            editor.block = inside;
            visit(editor, thread);
            editor.jump(after);
            editor.block = after;
        }
        Ordering::Greater => {
            let step = editor.i32(threads);
            editor.count(thread, end, step, |editor, index| {
                visit(editor, index);
                Ok(())
            })?;
        }
    }
    Ok(())
}

pub(super) fn wait_for_shared_memory(editor: &mut Editor) -> Result<()> {
    let mode =
        editor.i32((BarrierMode::SYNC_THREAD_GROUP | BarrierMode::GROUP_SHARED_FENCE).bits());
    editor.op(OpCode::Barrier, &[], &[mode]).map(drop)
}

fn store_element(editor: &mut Editor, variable: GlobalId, index: Value) {
    let Global { ty, initializer: Some(values), .. } = editor.module.globals[variable] else {
        return;
    };
    let target = editor.module.global_address(variable).into();
    let Some(element) = editor.module.types.member(ty, 0) else {
        return editor.store(values.into(), target);
    };

    let value = if editor.module.is_zero(values) {
        editor.module.zero(element).into()
    } else {
        let header = Header::new(Symbol::EMPTY, Linkage::Internal);
        let table =
            Global { constant: true, initializer: Some(values), ..Global::new(header, ty, 0) };
        let table = editor.module.globals.push(table);
        let table = editor.module.global_address(table).into();
        let source = editor.element_address(ty, table, index);
        editor.load(element, source)
    };
    let target = editor.element_address(ty, target, index);
    editor.store(value, target);
}
