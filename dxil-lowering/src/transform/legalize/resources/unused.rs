//! Removes the resources that a builder declared, and of which no handle is left.

use dxil_ops::{OpCode, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::dxil::shader::{HandleSource, Handles, Resource, ResourceId, Resources, Shader};
use crate::ir::{Module, TypeId};

/// Dead code has been removed.
pub(crate) fn remove_unused_resources(module: &mut Module, shader: &mut Shader, table: &Table) {
    // A handle from a binding names registers, and of the resources there only its annotation tells.
    let registers = |it: &Resource| (it.properties.class, it.space, it.lower_bound, it.count);
    let mut by_description = FxHashMap::default();
    for (id, resource) in shader.resources.iter() {
        by_description.entry((registers(resource), resource.properties.to_words())).or_insert(id);
    }

    let mut used = FxHashSet::<ResourceId>::default();
    let mut numbered = Vec::new();
    let handles = Handles::new(module, shader, table);
    for (function, body) in module.bodies() {
        let mut tracer = handles.in_body(body);
        for (id, inst) in body.iter() {
            let Some(call) = module.op_call(table, inst).filter(|it| it.op.result().is_handle())
            else {
                continue;
            };
            let handle = tracer.trace(id.into());
            let Some((resource, properties)) = handle.resource.zip(handle.properties) else {
                continue;
            };
            match handle.source {
                HandleSource::Binding if !handle.is_annotated => {}
                HandleSource::Binding => {
                    let description =
                        (registers(&shader.resources[resource]), properties.to_words());
                    used.insert(by_description.get(&description).copied().unwrap_or(resource));
                }
                _ => _ = used.insert(resource),
            }
            if call.code() == Some(OpCode::CreateHandle) {
                numbered.push((function, id, resource));
            }
        }
    }

    let mut kept = Resources::default();
    let old = shader.resources.iter().filter(|(id, _)| used.contains(id));
    let new: FxHashMap<_, _> = old.map(|(id, resource)| (id, kept.add(resource.clone()))).collect();
    shader.resources = kept;
    for (function, id, resource) in numbered {
        let number = module.int(TypeId::I32, new[&resource].index);
        if let Some(body) = &mut module.functions[function].body {
            body[id].operands[RANGE_OPERAND] = number.into();
        }
    }
}

/// After the opcode and the class.
const RANGE_OPERAND: usize = 2;
