//! The op reference.

use dxil_ops_model::{Enum, Op, Rule, Table};

use super::{by_opcode, lines};
use crate::text::markdown as text;

/// A Markdown page with the ops by category, the operands' values and the lowering rules.
pub fn markdown(table: &Table) -> String {
    let mut categories: Vec<Vec<&Op>> = Vec::new();
    for op in by_opcode(table) {
        match categories.iter_mut().find(|ops| ops[0].category == op.category) {
            Some(ops) => ops.push(op),
            None => categories.push(vec![op]),
        }
    }
    let ops = lines(categories, |ops| {
        format!(
            "## {}\n\n| Opcode | Op | Does | Signature | Overloads | Model | Stages |\n|---|---|---|---|---|---|---|\n{}",
            text(ops[0].category),
            lines(ops, op_row)
        )
    });
    let enums = lines(table.enums(), enum_row);
    let constants = lines(table.constants(), |(name, value)| format!("| `{name}` | `{value}` |"));
    let rules = lines(table.rules(), rule_row);
    format!(
        "# DXIL operations

Generated from the table by `dxil ops export --format markdown`. A signature leaves out the opcode,
which every call passes first. Vector overloads need shader model 6.9. Ops with an opcode from
2147483648 up are experimental.

{ops}## Values of operands

| Type | Meaning | Values |
|---|---|---|
{enums}
## Lowering rules

An error bound is relative to the larger of 1 and the result, and assumes that the ops are exact.

| Call | Types | Error | Becomes |
|---|---|---|---|
{rules}
| Constant | Value |
|---|---|
{constants}"
    )
}

fn op_row(op: &Op) -> String {
    let overloads: Vec<_> = op.overloads.iter().map(ToString::to_string).collect();
    format!(
        "| {} | `{}` | {} | `{}` | {} | {} | {} |",
        op.opcode,
        op.name,
        text(op.doc),
        op.signature(),
        overloads.join("; "),
        op.models(),
        op.stages,
    )
}

fn enum_row(set: &Enum) -> String {
    let values: Vec<_> =
        set.values.iter().map(|(name, value)| format!("`{name}` {value}")).collect();
    let kind = if set.is_flags { " (flags)" } else { "" };
    format!("| `{}`{kind} | {} | {} |", set.name, text(set.doc), values.join(", "))
}

/// The grammar of rules has no backtick, so only a bar can end the cell early.
fn rule_row(rule: &Rule) -> String {
    let [call, replacement] = [rule.call, rule.replacement].map(|code| code.replace('|', "\\|"));
    let bound =
        rule.within.map_or("", |bound| if rule.bound() == Some(0.0) { "exact" } else { bound });
    format!("| `{call}` | {} | {bound} | `{replacement}` |", rule.conditions())
}
