//! Which variables of its constant buffers a shader reads.
//!
//! A load from a row that varies could read any. Then the marks that a compiler stated stay, since
//! it saw the source.

use std::borrow::Cow;

use dxil_ops::{Access, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use super::ROW;
use super::annotation::{AnnotationReader, Annotations, FieldAnnotation, USED, used_mark};
use crate::dxil::shader::{
    CallGraph, ComponentType, Handles, NO_VALIDATOR, Resource, ResourceId, ResourceKind, Shader,
    ShaderFlags,
};
use crate::ir::{BinaryOp, Body, Inst, Kind, MetadataId, Module, TypeId, Value};

/// What is read of one buffer.
#[derive(Default)]
pub(super) struct Reads {
    /// The offset of each pair of bytes. Of an address that varies, this has the constant part.
    offsets: FxHashSet<u32>,
    varies: bool,
    /// Whether an edit has added a load whose address varies, of which no mark can know.
    varies_anew: bool,
}

impl Reads {
    /// For each variable, whether anything is read from its offset up to the next one's. One that
    /// takes no room is given without an offset.
    pub fn touched(&self, variables: &[Option<u32>]) -> Vec<bool> {
        let mut starts = Vec::from_iter(variables.iter().flatten().copied());
        starts.sort_unstable();
        let start_of = |&read: &u32| starts[..starts.partition_point(|&at| at <= read)].last();
        let read: FxHashSet<&u32> = self.offsets.iter().filter_map(start_of).collect();
        let is_touched = |start: u32| self.varies_anew || read.contains(&start);
        variables.iter().map(|start| start.is_some_and(is_touched)).collect()
    }
}

pub(super) fn constant_reads(
    module: &Module,
    shader: &Shader,
    table: &Table,
) -> FxHashMap<ResourceId, Reads> {
    let handles = Handles::new(module, shader, table);
    let least = if shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION) { 2 } else { 4 };
    let size = |ty| module.types.bits(ty).map_or(ROW, |bits| least.max(bits / 8));
    let mut all = FxHashMap::<ResourceId, Reads>::default();
    for (_, body) in module.bodies() {
        let mut tracer = handles.in_body(body);
        // Notes that lane `lane` of type `ty` is taken from `loaded`, if that is a load.
        let mut note = |loaded: Value, lane: u32, ty: TypeId| {
            let id = loaded.as_inst()?;
            let call = module.op_call(table, &body[id])?;
            // Texture buffers are read as typed buffers are.
            call.op
                .access()
                .filter(|it| matches!(it, Access::LoadConstant | Access::LoadBuffer))?;
            let &[handle, address, ..] = call.args else { return None };
            let resource = tracer.trace(handle).resource;
            let reads = all.entry(resource.filter(|&id| has_variables(&shader.resources[id]))?);
            let reads = reads.or_default();

            let unit = if module.types.is_aggregate(body[id].ty) { ROW } else { 1 };
            let start = constant_part(module, body, address, 4).wrapping_mul(unit);
            let start = start.wrapping_add(lane.wrapping_mul(size(ty)));
            reads.offsets.extend((0..size(ty)).step_by(2).map(|byte| start.wrapping_add(byte)));
            if address.as_const().is_none() {
                reads.varies = true;
                reads.varies_anew |= body.settled > 0 && body.is_in_scope(id);
            }
            Some(())
        };
        for (id, inst) in body.iter() {
            match (inst.kind, &inst.operands[..]) {
                (Kind::ExtractValue, &[row, lane]) => {
                    note(row, module.as_int(lane).unwrap_or(0) as u32, inst.ty);
                }
                (Kind::Phi | Kind::Select, rows) if module.types.is_aggregate(inst.ty) => {
                    rows.iter().for_each(|&row| _ = note(row, 0, inst.ty));
                }
                // The op that reads one number has the opcode, a handle, an offset and an alignment.
                (Kind::Call { .. }, [_, _, _, _]) if module.types.bits(inst.ty).is_some() => {
                    note(id.into(), 0, inst.ty);
                }
                _ => {}
            }
        }
    }
    all
}

fn has_variables(resource: &Resource) -> bool {
    matches!(resource.properties.kind, ResourceKind::CBuffer | ResourceKind::TBuffer)
}

/// The constant term of a sum, which for an index into an array is where that starts.
fn constant_part(module: &Module, body: &Body, value: Value, depth: u32) -> u32 {
    match body.definition(value) {
        Some(Inst { kind: Kind::Binary(BinaryOp::Add | BinaryOp::Or), operands, .. })
            if depth > 0 =>
        {
            let terms = operands.iter().map(|&term| constant_part(module, body, term, depth - 1));
            terms.fold(0, u32::wrapping_add)
        }
        _ => module.as_int(value).unwrap_or(0) as u32,
    }
}

/// `shader` with the usage masks of its signatures, which validators before 1.5 do not have.
pub(super) fn with_usage_masks<'a>(
    module: &Module,
    shader: &'a Shader,
    table: &Table,
) -> Cow<'a, Shader> {
    if shader.validator_from(5) {
        return Cow::Borrowed(shader);
    }
    let mut derived = Shader { validator: NO_VALIDATOR, ..shader.clone() };
    derived.derive_signature_use(module, &CallGraph::new(module), table);
    Cow::Owned(derived)
}

/// Makes the marks in the program's own annotations follow its code.
pub(crate) fn mark_used_variables(program: &mut Cow<Module>, shader: &Shader, table: &Table) {
    let changes = wrong_marks(program, shader, || constant_reads(program, shader, table));
    if !changes.is_empty() {
        set_marks(program.to_mut(), changes);
    }
}

/// Each struct of `module` that has a wrong mark, with the right marks of all its fields.
pub(super) fn wrong_marks(
    module: &Module,
    shader: &Shader,
    find_reads: impl FnOnce() -> FxHashMap<ResourceId, Reads>,
) -> FxHashMap<TypeId, Vec<bool>> {
    let mut users = FxHashMap::<TypeId, Vec<ResourceId>>::default();
    for (id, resource) in shader.resources.iter().filter(|(_, it)| has_variables(it)) {
        users.entry(resource.struct_type(module)).or_default().push(id);
    }

    let annotations = AnnotationReader::new(module);
    // Only a struct has no number type, though a matrix may be wrapped in one.
    let takes_room = |ty, field: &FieldAnnotation| {
        field.component != ComponentType::Invalid
            || !annotations.fields(module.types.innermost(ty)).is_ok_and(|it| it.is_empty())
    };
    let all_reads = std::cell::LazyCell::new(find_reads);
    let changed = users.into_iter().filter_map(|(ty, buffers)| {
        // The validator reports what cannot be read. A variable that is alone needs no mark.
        let fields = annotations.fields(ty).ok().filter(|fields| fields.len() > 1)?;
        let offsets = Vec::from_iter(
            fields.iter().map(|(ty, field)| takes_room(*ty, field).then_some(field.offset)),
        );
        let stated = Vec::from_iter(fields.iter().map(|(_, field)| field.is_used));
        let mut marks = vec![false; fields.len()];
        let marked = buffers.iter().filter(|_| shader.validator_from(5));
        for reads in marked.filter_map(|id| all_reads.get(id)) {
            for (position, is_touched) in reads.touched(&offsets).into_iter().enumerate() {
                marks[position] |= is_touched || reads.varies && stated[position];
            }
        }
        (marks != stated).then_some((ty, marks))
    });
    changed.collect()
}

pub(super) fn set_marks(module: &mut Module, changes: FxHashMap<TypeId, Vec<bool>>) {
    let mut all: Annotations = module.struct_annotations().collect();
    for (ty, node) in &mut all {
        let Some(marks) = changes.get(ty) else { continue };
        let mut items = module.metadata.as_tuple(*node).unwrap_or_default().to_vec();
        for (item, &is_used) in items.iter_mut().skip(1).zip(marks) {
            *item = item.map(|field| with_mark(module, field, is_used));
        }
        *node = module.metadata.tuple(items);
    }
    module.set_struct_annotations(all);
}

fn with_mark(module: &mut Module, field: MetadataId, is_used: bool) -> MetadataId {
    let pairs = module.metadata.as_tuple(field).unwrap_or_default().as_chunks::<2>().0.iter();
    let is_mark = |tag: Option<_>| tag.and_then(|tag| module.node_int(tag)) == Some(USED.into());
    let mut items = Vec::from_iter(pairs.filter(|pair| !is_mark(pair[0])).flatten().copied());
    if is_used {
        items.extend(used_mark(module).map(Some));
    }
    module.metadata.tuple(items)
}
