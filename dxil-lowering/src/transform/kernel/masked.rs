//! The loads and stores that a vectoriser makes of a loop with a condition. Each lane goes on its own.

use crate::error::Result;
use crate::ir::{Attribute, Editor, Inst, Kind, Outcome, Symbol, TypeId, Value};
use crate::transform::legalize::Location;

/// `name` is what follows `llvm.masked.`.
pub(super) fn expand_masked(editor: &mut Editor, name: &str, call: &Inst) -> Result<Outcome> {
    // Before LLVM 22, the alignment is an argument too.
    let args = call.args().iter().copied().filter(|&arg| editor.type_of(arg) != TypeId::I32);
    let args: Vec<Value> = args.collect();
    let (start, mask, values, is_load) = match (name.split('.').next(), &args[..]) {
        (Some("load" | "gather"), &[start, mask, otherwise]) => (start, mask, otherwise, true),
        (Some("store" | "scatter"), &[values, start, mask]) => (start, mask, values, false),
        _ => return Ok(Outcome::Keep),
    };
    let types = &editor.module.types;
    let [of_start, of_mask, ty] = [start, mask, values].map(|arg| editor.type_of(arg));
    let lane = types.scalar(ty);
    let is_scattered = types.lanes(of_start).is_some();
    let fits = types.space(types.scalar(of_start)).is_some()
        && types.scalar(of_mask) == TypeId::I1
        && types.lanes(of_mask) == types.lanes(ty)
        && (!is_scattered || types.lanes(of_start) == types.lanes(ty))
        && types.bits(lane).is_none_or(|bits| bits % 8 == 0)
        && call.ty == if is_load { ty } else { TypeId::VOID };
    let Some(count) = types.lanes(ty).filter(|_| fits) else { return Ok(Outcome::Keep) };

    let align = stated_alignment(editor, call).min(editor.module.layout().align(types, lane));
    let mut loaded = Vec::new();
    for index in 0..count {
        editor.module.spend(editor.body, 1)?;
        let [is_on, value] = [mask, values].map(|vector| editor.extract(vector, index));
        let [on, after] = [Symbol::EMPTY; 2].map(|name| editor.body.add_block(name));
        let before = editor.block;
        editor.branch(is_on, on, after);

        editor.block = on;
        let position = editor.i32(index);
        let pointer = match is_scattered {
            true => editor.extract(start, index),
            false => editor.advance(start, lane, position),
        };
        let location = Location::new(pointer, align as u32);
        let found = is_load.then(|| location.load(editor, lane));
        if !is_load {
            location.store(editor, value);
        }
        editor.jump(after);

        editor.block = after;
        let inputs = found.map(|found| [found, on.into(), value, before.into()]);
        loaded.extend(inputs.map(|inputs| editor.emit(Kind::Phi, lane, &inputs)));
    }
    Ok(if is_load { Outcome::Replace(editor.gather(ty, &loaded)) } else { Outcome::Remove })
}

/// It is an attribute of the pointer, or the only constant integer among the arguments.
fn stated_alignment(editor: &Editor, call: &Inst) -> u64 {
    let module = &*editor.module;
    let Kind::Call { attributes, .. } = call.kind else { return 1 };
    let stated = |(position, &arg): (usize, &Value)| match module
        .find_attribute(module.attributes[attributes].param(position), "align")
    {
        Some(Attribute::Int(_, align)) => Some(align),
        _ => module.as_int(arg),
    };
    let align = call.args().iter().enumerate().find_map(stated);
    align.filter(|align| align.is_power_of_two()).unwrap_or(1)
}
