//! Rows as RON that the reader takes.

use std::fmt::{Debug, Display};

use dxil_ops_model::{
    Condition, Memory, Op, Operand, Role, ShaderModel, Spaces, Stages, Table, Type,
};
use heck::ToSnakeCase;

use crate::read::{default_function, is_plain_arithmetic};

/// A string without escapes, which only a `doc` may have.
pub fn string(text: &str) -> String {
    if !text.contains(['"', '\\']) {
        return format!("\"{text}\"");
    }
    let hashes = "#".repeat(text.matches('#').count() + 1);
    format!("r{hashes}\"{text}\"{hashes}")
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}

fn words(items: impl IntoIterator<Item = impl Debug>) -> String {
    list(items.into_iter().map(|item| format!("{item:?}")))
}

/// The field `name` with these rows, one under another, if there are any.
pub fn section(name: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rows = super::lines(rows, |row| format!("    {row},"));
    if rows.is_empty() { rows } else { format!("  {name}: [\n{rows}  ],\n") }
}

/// The classes that `ops` need, to be read by themselves.
pub fn classes(ops: &[&Op]) -> String {
    let mut named: Vec<_> = ops.iter().filter(|op| op.class != op.name).collect();
    named.sort_by_key(|op| op.class);
    named.dedup_by_key(|op| op.class);
    let row = |op: &&Op| format!("(name: {}, sig: {})", string(op.class), string(&signature(op)));
    section("classes", named.into_iter().map(row))
}

pub fn reserved(slots: impl IntoIterator<Item = (u32, impl AsRef<str>)>) -> String {
    let row = |(opcode, name): (u32, _)| {
        format!("({}, {})", number(opcode), string(AsRef::as_ref(&name)))
    };
    section("reserved", slots.into_iter().map(row))
}

fn number(opcode: u32) -> String {
    if opcode >> 31 == 0 { opcode.to_string() } else { format!("{opcode:#x}") }
}

/// As [`Op::signature`], but with the limits that DXC does not state in their brackets.
fn signature(op: &Op) -> String {
    let operand = |&Operand { name, ty, is_const, max, enumeration, published, .. }: &Operand| {
        let enumeration = enumeration.map(|set| set.name);
        let max = max.map(|max| format!("max {max}"));
        let stated = [
            published.is_const.then_some("const"),
            enumeration.filter(|_| published.enumeration).or(Some(ty.name())),
            max.as_deref().filter(|_| published.max),
        ];
        let ours = [
            (is_const && !published.is_const).then_some("const"),
            max.as_deref().filter(|_| !published.max),
            enumeration.filter(|_| !published.enumeration),
        ];
        let [stated, ours] =
            [stated, ours].map(|words| words.into_iter().flatten().collect::<Vec<_>>().join(" "));
        if ours.is_empty() {
            format!("{name}: {stated}")
        } else {
            format!("{name}: {stated} [{ours}]")
        }
    };

    let operands = op.operands.iter().map(operand).collect::<Vec<_>>().join(", ");
    match op.result {
        Type::Void => format!("fn({operands})"),
        result => format!("fn({operands}) -> {result}"),
    }
}

/// The row of `op`, with `more` fields at its end.
pub fn op(table: &Table, op: &Op, more: &[(&str, String)]) -> String {
    let unless = |text: &str, default: &str| (text != default).then(|| string(text));
    let model = |model: ShaderModel| string(&model.to_string());
    let spaces = |spaces: Spaces| {
        (spaces != Spaces::ANY && op.memory != Memory::Pure).then(|| words(spaces.iter()))
    };
    let kinds = table.enums().filter(|set| set.name == "ResourceKind").flat_map(|set| set.values);
    let since_in = op
        .since_in
        .iter()
        .map(|&(stages, it)| format!("({}, {})", words(stages.iter()), model(it)));
    let since_with = op
        .since_with
        .iter()
        .map(|&(types, it)| format!("(\"{}\", {})", types.letters(), model(it)));
    let always = op.features.iter().filter(|row| row.1 == Condition::Always);

    let identity = [
        ("opcode", Some(number(op.opcode))),
        ("name", Some(string(op.name))),
        ("llvm_name", unless(op.llvm_name, op.name)),
        ("method", unless(op.method, &op.name.to_snake_case())),
        ("class", unless(op.class, op.name)),
        ("function", unless(op.function.trim_start_matches("dx.op."), &default_function(op.class))),
        ("category", unless(op.category, "Other")),
        ("overloads", unless(op.letters, "v")),
    ];
    let behaviour = [
        ("memory", (op.memory != Memory::Any).then(|| format!("{:?}", op.memory))),
        ("reads", spaces(op.reads)),
        ("writes", spaces(op.writes).filter(|_| op.memory != Memory::Read)),
        (
            "speculate",
            (op.may_speculate != is_plain_arithmetic(op)).then(|| op.may_speculate.to_string()),
        ),
        ("eval", op.eval.map(|eval| format!("{eval:?}"))),
        ("access", op.access.map(|access| format!("{access:?}"))),
        (
            "kinds",
            some(list(kinds.filter(|it| op.kinds != 0 && op.takes_kind(it.1)).map(|it| it.0))),
        ),
        ("system_value", op.system_value.map(string)),
        ("flags", some(words(op.flags))),
        ("counters", some(list(op.counters.iter().map(|it| string(it))))),
    ];
    let operands = [
        ("roles", some(roles(op))),
        (
            "defined",
            some(list(op.operands.iter().filter(|it| it.is_defined).map(|it| string(it.name)))),
        ),
    ];
    let targets = [
        ("stages", (op.stages != Stages::ANY).then(|| words(op.stages.iter()))),
        ("since", unless(&op.since.to_string(), "6.0")),
        ("since_in_library", (op.since_in_library != op.since).then(|| model(op.since_in_library))),
        ("since_in", some(list(since_in))),
        ("since_with", some(list(since_with))),
        ("features", some(list(always.map(|row| row.0.name)))),
        ("features_if", some(conditions(op))),
    ];
    let sig = [("sig", Some(string(&signature(op))))];
    let doc = [("doc", (!op.doc.is_empty()).then(|| format!("{:?}", op.doc)))];
    let more: Vec<_> = more.iter().map(|(name, value)| (*name, some(value.clone()))).collect();

    let line = |fields: &[(&str, Option<String>)]| {
        let given =
            fields.iter().filter_map(|(name, value)| Some(format!("{name}: {}", value.as_ref()?)));
        Some(given.collect::<Vec<_>>().join(", ")).filter(|line| !line.is_empty())
    };
    let lines = [&identity[..], &sig, &behaviour, &operands, &targets, &more, &doc];
    format!("({})", lines.into_iter().filter_map(line).collect::<Vec<_>>().join(",\n     "))
}

fn some(list: String) -> Option<String> {
    (list != "[]").then_some(list)
}

fn roles(op: &Op) -> String {
    let stated =
        op.operands.iter().filter(|it| !(it.ty.is_handle() && it.role == Some(Role::Resource)));
    list(stated.filter_map(|it| Some(format!("({}, {:?})", string(it.name), it.role?))))
}

fn conditions(op: &Op) -> String {
    let name = |position: u8| string(op.operands[usize::from(position)].name);
    list(op.features.iter().filter_map(|&(feature, condition)| {
        let condition = match condition {
            Condition::Varies(at) => format!("Varies([{}])", name(at)),
            Condition::NonZero(at) => format!("NonZero({})", name(at)),
            Condition::Zero(at) => format!("Zero({})", name(at)),
            Condition::HasAny(at, bits) => format!("HasAny({}, {bits:#x})", name(at)),
            Condition::Names(at, bits) => format!("Names({}, {bits:#x})", name(at)),
            _ => return None,
        };
        Some(format!("({}, {condition})", feature.name))
    }))
}
