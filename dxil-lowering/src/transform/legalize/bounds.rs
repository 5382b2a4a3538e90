//! Validators refuse a constant index that is out of range, even in code that never runs. Unrolling and
//! folding make such indices of ones that a condition guards, so these are made to vary again.

use dxil_ops::{OpCode, Table};
use rustc_hash::FxHashMap;

use crate::dxil::shader::{Handles, Shader, Tracer};
use crate::error::Result;
use crate::ir::{BinaryOp, Body, FunctionId, InstId, Kind, Module, Outcome, Value, rewrite};

/// The bytes in a row of a constant buffer.
const ROW: u64 = 16;

#[derive(Clone, Copy)]
enum Remedy {
    Hide,
    /// A resource that is no array has just this register.
    Fix(u32),
}

/// Nothing may be folded after this.
pub(crate) fn hide_wild_indices(module: &mut Module, shader: &Shader, table: &Table) -> Result<()> {
    let handles = Handles::new(module, shader, table);
    let mut found = FxHashMap::<FunctionId, FxHashMap<_, _>>::default();
    for (function, body) in module.bodies() {
        let mut checker = Checker { module, body, shader, table, tracer: handles.in_body(body) };
        for (block, contents) in body.blocks.iter() {
            // The entry block always runs, so there a wrong register or row is the author's mistake.
            let always_runs = !body.has_peeled && block == body.entry();
            for &id in &contents.insts {
                if let Some(wild) = checker.check(id, always_runs) {
                    found.entry(function).or_default().insert(id, wild);
                }
            }
        }
    }

    module.edit_bodies(|module, function, body| {
        let Some(found) = found.get(&function) else { return Ok(()) };
        rewrite(module, body, |editor, id| {
            if let Some(&(position, remedy)) = found.get(&id) {
                let index = editor.body[id].operands[position];
                editor.body[id].operands[position] = match remedy {
                    Remedy::Hide => editor.binary_int(BinaryOp::Add, index, 0),
                    Remedy::Fix(register) => editor.i32(register),
                };
            }
            Ok(Outcome::Keep)
        })
    })
}

struct Checker<'a> {
    module: &'a Module,
    body: &'a Body,
    shader: &'a Shader,
    table: &'a Table,
    tracer: Tracer<'a>,
}

impl Checker<'_> {
    /// The operand of `id` that is a wild index, and what to do about it.
    #[inline]
    fn check(&mut self, id: InstId, always_runs: bool) -> Option<(usize, Remedy)> {
        let module = self.module;
        let inst = &self.body[id];
        if let Kind::Gep { source: mut ty } = inst.kind {
            for (position, &index) in inst.operands.iter().enumerate().skip(2) {
                let index = constant(module, index)?;
                if index >= module.types.member_count(ty)? {
                    return Some((position, Remedy::Hide));
                }
                ty = module.types.member(ty, index)?;
            }
        }

        // Rows and handles are structs.
        module.types.is_aggregate(inst.ty).then_some(())?;
        let call = module.op_call(self.table, inst)?;
        let (name, handle) = match call.code()? {
            OpCode::CBufferLoadLegacy => ("regIndex", call.args[0]),
            OpCode::CreateHandle | OpCode::CreateHandleFromBinding => ("index", id.into()),
            _ => return None,
        };
        let position = call.op.operand_index(name)?;
        let index = constant(module, call.args[position]);
        let resource = &self.shader.resources[self.tracer.trace(handle).resource?];
        let range = match name {
            "regIndex" => 0..u64::from(resource.properties.size).div_ceil(ROW),
            _ => resource.lower_bound.into()..u64::from(resource.upper_bound()) + 1,
        };

        let is_single = name == "index" && resource.count == 1;
        let is_wild = index.map_or(is_single, |index| !range.contains(&index) && !always_runs);
        let remedy = if is_single { Remedy::Fix(resource.lower_bound) } else { Remedy::Hide };
        is_wild.then_some((position + 1, remedy))
    }
}

/// The change of dialect reads `undef` as zero.
fn constant(module: &Module, index: Value) -> Option<u64> {
    if module.is_undef(index) { Some(0) } else { module.as_int(index) }
}
