//! Reflection as JSON. The keys are the names of its fields, with `type` for `ty`.

use serde_json::{Map, Value, json};

use super::summary::variant;
use crate::dxil::reflection::{
    Binding, Buffer, Function, Member, Parameter, Reflection, Type, Variable,
};

pub(super) fn reflection(all: &Reflection) -> Value {
    let primitives = all.primitives;
    let counts = all.counts.iter().map(|&(name, count)| (name.to_owned(), json!(count)));
    json!({
        "target": all.target.to_string(),
        "creator": all.creator,
        "required_features": all.required_features,
        "threads": all.threads,
        "primitives": {
            "input_primitive": primitives.input_primitive,
            "output_topology": primitives.output_topology,
            "max_output_vertices": primitives.max_output_vertices,
            "instances": primitives.instances,
            "control_points": primitives.control_points,
            "domain": primitives.domain,
            "partitioning": primitives.partitioning,
            "output_primitive": primitives.output_primitive,
        },
        "inputs": list(&all.inputs, parameter),
        "outputs": list(&all.outputs, parameter),
        "patch_constants": list(&all.patch_constants, parameter),
        "buffers": list(&all.buffers, buffer),
        "bindings": list(&all.bindings, binding),
        "functions": list(&all.functions, function),
        "counts": Map::from_iter(counts),
    })
}

fn list<T>(items: &[T], each: fn(&T) -> Value) -> Value {
    items.iter().map(each).collect()
}

fn parameter(parameter: &Parameter) -> Value {
    json!({
        "semantic_name": parameter.semantic_name,
        "semantic_index": parameter.semantic_index,
        "register": parameter.register,
        "system_value": variant(parameter.system_value),
        "component_type": variant(parameter.component_type),
        "mask": parameter.mask,
        "read_write_mask": parameter.read_write_mask,
        "stream": parameter.stream,
        "min_precision": variant(parameter.min_precision),
    })
}

fn buffer(buffer: &Buffer) -> Value {
    json!({
        "name": buffer.name,
        "buffer_type": variant(buffer.buffer_type),
        "size": buffer.size,
        "variables": list(&buffer.variables, variable),
    })
}

fn variable(variable: &Variable) -> Value {
    json!({
        "name": variable.name,
        "offset": variable.offset,
        "size": variable.size,
        "is_used": variable.is_used,
        "type": ty(&variable.ty),
    })
}

fn ty(ty: &Type) -> Value {
    json!({
        "name": ty.name,
        "source_name": ty.source_name,
        "class": variant(ty.class),
        "base": variant(ty.base),
        "rows": ty.rows,
        "columns": ty.columns,
        "elements": ty.elements,
        "members": list(&ty.members, member),
    })
}

fn member(member: &Member) -> Value {
    json!({ "name": member.name, "offset": member.offset, "type": ty(&member.ty) })
}

fn binding(binding: &Binding) -> Value {
    json!({
        "name": binding.name,
        "input_type": variant(binding.input_type),
        "id": binding.id,
        "bind_point": binding.bind_point,
        "bind_count": binding.bind_count,
        "space": binding.space,
        "return_type": binding.return_type.map(variant),
        "dimension": variant(binding.dimension),
        "samples": binding.samples,
        "flags": binding.flags,
    })
}

fn function(function: &Function) -> Value {
    json!({
        "name": function.name,
        "symbol": function.symbol,
        "stage": function.stage.name(),
        "required_features": function.required_features,
        "buffers": function.buffers,
        "bindings": function.bindings,
    })
}
