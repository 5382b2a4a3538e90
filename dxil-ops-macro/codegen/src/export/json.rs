//! JSON, with the field names and type spellings of the op database in Microsoft's compiler.

use std::collections::BTreeMap;

use dxil_ops_model::{Flag, Memory, Op, Operand, Stage, Stages, Table, Type};
use serde::Serialize;

#[derive(PartialEq, Serialize)]
pub(super) struct Row {
    opcode: u32,
    name: &'static str,
    class: &'static str,
    function: &'static str,
    category: &'static str,
    overloads: &'static str,
    attribute: &'static str,
    shader_model: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shader_model_in_library: Option<String>,
    stages: Vec<&'static str>,
    result: &'static str,
    operands: Vec<OperandRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flags: Vec<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    counters: &'static [&'static str],
    description: &'static str,
}

#[derive(PartialEq, Serialize)]
struct OperandRow {
    name: &'static str,
    r#type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#const: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#enum: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
}

#[derive(Serialize)]
struct Reserved {
    opcode: u32,
    name: &'static str,
    reserved: bool,
}

/// A JSON list with one line for each op and each reserved slot, by opcode.
pub fn json(table: &Table) -> String {
    fn line(row: impl Serialize) -> String {
        serde_json::to_string(&row).expect("a row has only strings, numbers and lists")
    }
    let ops = table.ops().map(|op| (op.opcode, line(row(op))));
    let reserved = table
        .reserved()
        .map(|(opcode, name)| (opcode, line(Reserved { opcode, name, reserved: true })));
    let lines: BTreeMap<_, _> = ops.chain(reserved).collect();
    format!("[\n{}\n]\n", lines.into_values().collect::<Vec<_>>().join(",\n"))
}

/// DXC's name for each attribute.
pub(super) const ATTRIBUTES: [(&str, Memory); 6] = [
    ("", Memory::Any),
    ("rn", Memory::Pure),
    ("ro", Memory::Read),
    ("amo", Memory::Arguments),
    ("nd", Memory::NoDuplicate),
    ("nr", Memory::NoReturn),
];

pub(super) fn row(op: &Op) -> Row {
    let spell = |ty: Type| match ty {
        Type::Var(0) if op.overloads.len() == 1 => "$o",
        _ => ty.dxc_name(),
    };
    let operand = |&Operand { name, ty, max, enumeration, published, .. }: &Operand| OperandRow {
        name,
        r#type: spell(ty),
        r#const: published.is_const.then_some(true),
        r#enum: enumeration.filter(|_| published.enumeration).map(|values| values.name),
        max: max.filter(|_| published.max),
    };
    let mut stages: Vec<_> =
        op.stages.iter().filter(|_| op.stages != Stages::ANY).map(Stage::name).collect();
    stages.sort_unstable();
    Row {
        opcode: op.opcode,
        name: op.name,
        class: op.class,
        function: op.function,
        category: op.category,
        overloads: op.letters,
        attribute: ATTRIBUTES.iter().find(|it| it.1 == op.memory).map_or("", |it| it.0),
        shader_model: op.since.to_string(),
        shader_model_in_library: (op.since_in_library != op.since)
            .then(|| op.since_in_library.to_string()),
        stages,
        result: spell(op.result),
        operands: op.operands.iter().map(operand).collect(),
        flags: op.flags.iter().map(|flag: &Flag| format!("{flag:?}").to_lowercase()).collect(),
        counters: op.counters,
        description: op.doc,
    }
}
