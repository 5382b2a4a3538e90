//! A local that is only ever stored whole, and in one block, is another name for a value. Reading
//! that value instead spares the copy, as for an argument that a front end puts in a variable.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::ir::{Body, Cfg, Editor, Inst, InstId, Kind, Layout, Module, Outcome, Value, rewrite};
use crate::transform::legalize::memory::address::is_step;
use crate::transform::legalize::memory::copies::is_long;
use crate::transform::markers::Markers;
use crate::transform::promote::promote_slots;

pub(super) fn forward_locals(
    module: &mut Module,
    body: &mut Body,
    layout: &Layout,
    markers: &mut Markers,
) -> Result<()> {
    let locals = pointers_into_names(module, body, layout);
    if locals.is_empty() {
        return Ok(());
    }
    rewrite(module, body, |editor, id| {
        let inst = &editor.body[id];
        Ok(match inst.kind {
            Kind::Load { .. } if locals.contains_key(&inst.operands[0]) => {
                let pointer = inst.operands[0];
                Outcome::Replace(read(editor, markers, pointer))
            }
            _ => Outcome::Keep,
        })
    })?;
    body.retain(|id, inst| !(is_step(inst.kind) && locals.contains_key(&id.into())));
    promote_slots(module, body, |alloca| locals.contains_key(&alloca.into()))
}

/// Each pointer into such a local, with its `alloca`. Those that become scalars anyway are left out.
fn pointers_into_names(module: &Module, body: &Body, layout: &Layout) -> FxHashMap<Value, InstId> {
    let mut locals = FxHashMap::<Value, InstId>::default();
    let mut storing_blocks = FxHashMap::default();
    let mut in_memory = FxHashSet::default();
    let mut changed = FxHashSet::default();
    for block in Cfg::new(body).reverse_post_order {
        for &id in &body.blocks[block].insts {
            let inst = &body[id];
            if let Kind::Alloca { allocated, .. } = inst.kind
                && module.types.is_aggregate(allocated)
            {
                locals.insert(id.into(), id);
                in_memory.extend(is_long(module, layout, allocated).then_some(id));
            }
            for &operand in &inst.operands {
                let Some(&local) = locals.get(&operand) else { continue };
                match (inst.kind, &inst.operands[..]) {
                    (Kind::Load { .. }, _) => {}
                    (Kind::Gep { .. }, &[_, first, index]) if module.is_zero(first) => {
                        locals.insert(id.into(), local);
                        in_memory.extend(index.as_const().is_none().then_some(local));
                    }
                    (Kind::Store { .. }, _)
                        if operand == local.into()
                            && *storing_blocks.entry(local).or_insert(block) == block => {}
                    _ => _ = changed.insert(local),
                }
            }
        }
    }
    locals.retain(|_, local| in_memory.contains(local) && !changed.contains(local));
    locals
}

/// What `pointer` points to, as a member of all that its local holds.
fn read(editor: &mut Editor, markers: &mut Markers, pointer: Value) -> Value {
    let inst = editor.body.definition(pointer).expect("it leads into a local");
    let Inst { kind, operands, .. } = inst.clone();
    if let Kind::Alloca { allocated, .. } = kind {
        return editor.load(allocated, pointer);
    }
    let whole = read(editor, markers, operands[0]);
    markers.extract(editor, whole, operands[2])
}
