//! Splits instructions on vectors, structs and arrays into one for each scalar.
//!
//! Calls, loads, stores, arguments and returns keep their types: members are extracted after them
//! and gathered before them, on demand. Instructions that only move members about vanish, so once
//! the former are scalar too, another run leaves no composite value at all.

mod bitcast;
mod lists;
mod members;

use std::ops::Range;

use super::blocks::prune;
use super::dead_code::{forget_operands, remove_unused};
use super::effects::is_debug;
use crate::error::Result;
use crate::ir::{
    Arena, Body, Editor, Function, FunctionId, Inst, InstId, IntPredicate, Kind, Module, Operands,
    Outcome, TypeId, Value, ValueDef, rewrite,
};
pub(super) use members::Members;
use members::{Parts, is_composite};

pub(crate) fn scalarize(module: &mut Module) -> Result<()> {
    scalarize_with_calls(module, |_, _| false)
}

/// Also splits the calls of the intrinsics that `is_lane_wise` takes.
pub(crate) fn scalarize_with_calls(
    module: &mut Module,
    is_lane_wise: impl Fn(&Module, FunctionId) -> bool,
) -> Result<()> {
    let mut scalar_callees = module.functions.table(None);
    for id in module.functions.order.clone() {
        if gives_vectors(module, id) && is_lane_wise(module, id) {
            scalar_callees[id] = Some(declare_scalar_form(module, id));
        }
    }
    module.edit_bodies(|module, _, body| {
        let members = split_body(module, body, &scalar_callees, |_, _, _| Ok(Outcome::Keep))?;
        remove_unused(body, |id, _| members.has_extracted(id));
        Ok(())
    })
}

/// Splits the instructions that `first` keeps. That can replace a call by code on the members of its
/// operands, which spares gathering and extracting them. Some extractions may be left unused.
pub(super) fn split_body(
    module: &mut Module,
    body: &mut Body,
    scalar_callees: &Arena<FunctionId, Option<FunctionId>>,
    mut first: impl FnMut(&mut Editor, InstId, &mut Members) -> Result<Outcome>,
) -> Result<Members> {
    prune(body);
    // Growing in steps would copy all instructions several times.
    let lanes = body.iter().filter_map(|(_, inst)| module.types.lanes(inst.ty));
    body.insts.reserve(lanes.map(|lanes| lanes.min(4) as usize + 1).sum());

    let mut splitter = Splitter { members: Members::new(body), scalar_callees, phis: Vec::new() };
    let mut is_too_large = false;
    let visited = rewrite(module, body, |editor, id| {
        // After such a refusal, each later instruction would do as much work only to be refused too.
        if is_too_large {
            return Ok(Outcome::Keep);
        }
        let outcome = first(editor, id, &mut splitter.members);
        if let Ok(Outcome::Replace(_) | Outcome::Remove) = outcome {
            return outcome;
        }
        let split = splitter.visit(editor, id).inspect_err(|_| is_too_large = true);
        outcome.and(split)
    });
    if is_too_large {
        return visited.map(|()| splitter.members);
    }
    let entry = body.entry();
    visited.and(splitter.finish(&mut Editor::new(module, body, entry)))
}

/// Whether the result is a vector, or a struct of vectors of one length.
fn gives_vectors(module: &Module, function: FunctionId) -> bool {
    let types = &module.types;
    let result = module.signature(function).result;
    let Some(first) = types.fields(result).and(types.member(result, 0)) else {
        return types.lanes(result).is_some();
    };
    types.lanes(first).is_some()
        && types.parts(result).all(|ty| types.lanes(ty) == types.lanes(first))
}

/// `llvm.cos.f32` for `llvm.cos.v4f32`.
fn declare_scalar_form(module: &mut Module, vector_form: FunctionId) -> FunctionId {
    let signature = module.signature(vector_form).clone();
    let params: Vec<TypeId> = signature.params.iter().map(|&ty| module.types.scalar(ty)).collect();
    let fields: Vec<TypeId> =
        module.types.parts(signature.result).map(|ty| module.types.scalar(ty)).collect();
    let is_struct = module.types.is_aggregate(signature.result);
    let result = if is_struct { module.types.tuple(&fields) } else { fields[0] };
    let ty = module.types.function(result, &params);
    fn without_lanes(word: &str) -> &str {
        let counted = word.strip_prefix('v').filter(|rest| rest.starts_with(char::is_numeric));
        counted.map_or(word, |rest| rest.trim_start_matches(char::is_numeric))
    }
    let words: Vec<&str> =
        module.function_name(vector_form).split('.').map(without_lanes).collect();
    let mut name = words.join(".");
    // The input may have left the suffix out, or misspelt it.
    while let Some(taken) = module.find_function(&name) {
        if module.functions[taken].ty == ty {
            return taken;
        }
        name = format!("{name}.{}", module.types.show(fields[0]));
    }
    let name = module.symbol(&name);
    let attributes = module.functions[vector_form].attributes;
    module.add_function(Function::declaration(name, ty, attributes))
}

struct Splitter<'a> {
    members: Members,
    scalar_callees: &'a Arena<FunctionId, Option<FunctionId>>,
    /// The phis that were visited. They are completed last, as values may come round a loop.
    phis: Vec<InstId>,
}

impl Splitter<'_> {
    fn visit(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let Inst { kind, ty, ref operands, .. } = editor.body[id];
        let is_in_scope = editor.body.is_in_scope(id);
        if let (Kind::ExtractElement | Kind::ExtractValue, &[whole, index]) = (kind, &operands[..])
            // The old code of an edit stays, unless what it reads is new and is gone.
            && (is_in_scope || whole.as_inst().is_some_and(|whole| self.members.is_split(whole)))
            && let Some(index) = constant_index(editor.module, index)
            && let Some(lane) = self.members.known(whole, index)
        {
            return Ok(Outcome::Replace(lane));
        }
        let composite = is_composite(editor.module, ty);
        let is_whole = |&operand: &Value| is_composite(editor.module, editor.type_of(operand));
        let is_lane_wise = matches!(
            kind,
            Kind::Binary(_) | Kind::ICmp(_) | Kind::FCmp(_) | Kind::Select | Kind::Phi
        );
        if !composite && (is_lane_wise || !operands.iter().any(is_whole)) {
            return Ok(Outcome::Keep);
        }
        self.members.define(id, editor.block);
        if !is_in_scope && kind == Kind::Phi {
            self.phis.push(id);
            return Ok(Outcome::Keep);
        }
        let scalar_callee = editor.body[id]
            .callee()
            .map(|callee| self.scalar_callees.get(callee).copied().flatten());
        if !is_in_scope || scalar_callee == Some(None) {
            return self.keep_whole(editor, id);
        }

        let inst = editor.body[id].clone();
        let source = operands.first().copied();
        let lanes = |ty| editor.module.types.lanes(ty);
        let parts = match kind {
            Kind::ExtractElement | Kind::ExtractValue => return self.extract(editor, id, &inst),
            Kind::InsertElement | Kind::InsertValue => {
                self.insert(editor, id, inst.operands[0], inst.operands[1], &inst.operands[2..])?;
                return Ok(Outcome::Remove);
            }
            Kind::Shuffle => self.shuffle(editor, &inst)?,
            Kind::Cast(_) if lanes(ty) != source.and_then(|value| lanes(editor.type_of(value))) => {
                let lanes = bitcast::regroup(editor, &mut self.members, inst.operands[0], ty)?;
                if !composite {
                    return Ok(Outcome::Replace(lanes[0]));
                }
                lanes.into()
            }
            Kind::Call { attributes, .. } if let Some(Some(callee)) = scalar_callee => {
                let call = Inst { kind: Kind::Call { callee, attributes }, ..inst };
                match editor.module.signature(callee).result {
                    result if is_composite(editor.module, result) => {
                        self.each_lane_of_fields(editor, &call, result)?
                    }
                    _ => self.each_member(editor, &call)?,
                }
            }
            Kind::Phi => {
                let parts = self.each_member(editor, &inst)?;
                self.members.set(id, &parts);
                self.phis.push(id);
                // It stays for now, so that its inputs are kept up to date.
                return Ok(Outcome::Keep);
            }
            Kind::Load { .. } | Kind::AtomicRmw { .. } | Kind::CmpXchg { .. } => {
                return self.keep_whole(editor, id);
            }
            _ if composite => self.each_member(editor, &inst)?,
            _ => return self.keep_whole(editor, id),
        };
        self.members.set(id, &parts);
        Ok(Outcome::Remove)
    }

    fn keep_whole(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        // The code must not depend on whether there is debug information.
        if is_debug(editor.module, &editor.body[id]) {
            forget_operands(editor.module, editor.body, id, |used| self.members.is_split(used));
        }
        for position in 0..editor.body[id].operands.len() {
            let operand = editor.body[id].operands[position];
            if operand.as_inst().is_some_and(|used| self.members.is_split(used)) {
                editor.body[id].operands[position] = self.members.whole(editor, operand)?;
            }
        }
        Ok(Outcome::Keep)
    }

    /// Repeats `inst` for each member, on that member of each composite operand.
    fn each_member(&mut self, editor: &mut Editor, inst: &Inst) -> Result<Parts> {
        let mut parts = Parts::new();
        for index in members::indices(editor.module, inst.ty)? {
            let ty = editor.module.types.member(inst.ty, index as u64).unwrap_or_default();
            let part = self.on_member(editor, inst, ty, index)?;
            parts.push(if is_composite(editor.module, part.ty) {
                let inner = self.each_member(editor, &part)?;
                self.members.group(editor, part.ty, &inner)?
            } else {
                editor.body.append(editor.block, part).into()
            });
        }
        Ok(parts)
    }

    /// Repeats `call` for each lane, to give a struct `of_scalars`, and makes a vector of each field.
    fn each_lane_of_fields(
        &mut self,
        editor: &mut Editor,
        call: &Inst,
        of_scalars: TypeId,
    ) -> Result<Parts> {
        let vectors: Vec<TypeId> = editor.module.types.parts(call.ty).collect();
        let mut results = Parts::new();
        for lane in members::indices(editor.module, vectors[0])? {
            let part = self.on_member(editor, call, of_scalars, lane)?;
            let id = editor.body.append(editor.block, part);
            self.members.define(id, editor.block);
            results.push(id.into());
        }

        let mut fields = Parts::new();
        for (field, ty) in vectors.into_iter().enumerate() {
            let lanes = results.iter().map(|&result| self.members.get(editor, result, field));
            let lanes = lanes.collect::<Result<Parts>>()?;
            fields.push(self.members.group(editor, ty, &lanes)?);
        }
        Ok(fields)
    }

    /// A copy of `inst` that gives a `ty`, from the member at `index` of each composite operand.
    #[inline]
    fn on_member(
        &mut self,
        editor: &mut Editor,
        inst: &Inst,
        ty: TypeId,
        index: usize,
    ) -> Result<Inst> {
        let operands: &[Value] = if inst.kind == Kind::Phi { &[] } else { &inst.operands };
        let mut part = Inst {
            ty,
            operands: Operands::from_slice(operands),
            name: members::suffixed(editor.module, inst.name, "i", index),
            extras: inst.extras.clone(),
            ..*inst
        };
        for operand in &mut part.operands {
            if is_composite(editor.module, editor.type_of(*operand)) {
                *operand = self.members.get(editor, *operand, index)?;
            }
        }
        Ok(part)
    }

    fn extract(&mut self, editor: &mut Editor, id: InstId, inst: &Inst) -> Result<Outcome> {
        let mut value = inst.operands[0];
        let path = &inst.operands[1..];
        if let &[index] = path
            && let Some(index) = constant_index(editor.module, index)
            && self.members.adopt(editor, value, index, id)?
        {
            return Ok(Outcome::Keep);
        }
        for &index in path {
            value = match constant_index(editor.module, index) {
                Some(index) => self.members.get(editor, value, index)?,
                None => {
                    let lanes = self.members.all(editor, value)?;
                    let mut chosen = lanes[0];
                    for lane in selectable(editor, index, lanes.len()).skip(1) {
                        chosen = select_at(editor, index, lane, lanes[lane], chosen);
                    }
                    chosen
                }
            };
        }
        Ok(Outcome::Replace(value))
    }

    /// Gives `result` the members that an `insertelement` or `insertvalue` makes.
    fn insert(
        &mut self,
        editor: &mut Editor,
        result: InstId,
        whole: Value,
        mut new: Value,
        path: &[Value],
    ) -> Result<()> {
        let Some(index) = constant_index(editor.module, path[0]) else {
            let mut lanes = self.members.all(editor, whole)?;
            for lane in selectable(editor, path[0], lanes.len()) {
                lanes[lane] = select_at(editor, path[0], lane, new, lanes[lane]);
            }
            self.members.set(result, &lanes);
            return Ok(());
        };
        if path.len() > 1 {
            let old_part = self.members.get(editor, whole, index)?;
            let part = self.members.placeholder(editor, editor.type_of(old_part));
            self.insert(editor, part, old_part, new, &path[1..])?;
            new = part.into();
        }
        self.members.set_changed(editor, result, whole, index, new)
    }

    fn shuffle(&mut self, editor: &mut Editor, inst: &Inst) -> Result<Parts> {
        let [first, second, mask] = [0, 1, 2].map(|position| inst.operands[position]);
        let count = members::indices(editor.module, editor.type_of(first))?.len();
        let choices = self.members.all(editor, mask)?;
        let lane = |choice| match constant_index(editor.module, choice) {
            Some(index) if index < count => self.members.get(editor, first, index),
            index => self.members.get(editor, second, index.map_or(count, |index| index - count)),
        };
        choices.into_iter().map(lane).collect()
    }

    fn finish(mut self, editor: &mut Editor) -> Result<Members> {
        let phis = std::mem::take(&mut self.phis);
        for &phi in &phis {
            editor.origin = editor.body[phi].origin;
            if !editor.body.is_in_scope(phi) {
                self.keep_whole(editor, phi)?;
                continue;
            }
            for (value, source) in editor.body[phi].clone().incoming() {
                editor.block = source;
                self.add_input(editor, phi.into(), value)?;
            }
        }
        if !phis.is_empty() {
            editor.body.retain(|id, _| !self.members.is_split(id));
        }
        Ok(self.members)
    }

    /// Gives the phis that make up `phi` the members of `value`, from the editor's block.
    fn add_input(&mut self, editor: &mut Editor, phi: Value, value: Value) -> Result<()> {
        let ty = editor.type_of(phi);
        if is_composite(editor.module, ty) {
            for index in members::indices(editor.module, ty)? {
                let part = self.members.get(editor, phi, index)?;
                let input = self.members.get(editor, value, index)?;
                self.add_input(editor, part, input)?;
            }
        } else if let ValueDef::Inst(phi) = phi.def() {
            editor.body[phi].operands.extend([value, editor.block.into()]);
        }
        Ok(())
    }
}

fn constant_index(module: &Module, index: Value) -> Option<usize> {
    module.as_int(index).map(|index| index.try_into().unwrap_or(usize::MAX))
}

/// The lanes that an index of this type can name.
fn selectable(editor: &Editor, index: Value, lanes: usize) -> Range<usize> {
    let bits = editor.module.types.bits(editor.type_of(index)).unwrap_or_default();
    0..1usize.checked_shl(bits).map_or(lanes, |most| most.min(lanes))
}

fn select_at(editor: &mut Editor, index: Value, lane: usize, there: Value, other: Value) -> Value {
    let lane = editor.int(editor.type_of(index), lane as u64);
    let is_there = editor.icmp(IntPredicate::Eq, index, lane);
    editor.select(is_there, there, other)
}
