//! Turns the records of debug nodes into the named fields of text, and back.
//!
//! A record opens with whether its node is distinct. It refers to a node by its number plus one, and to
//! none, or to the empty string, by 0.

#[rustfmt::skip]
mod layouts;
#[rustfmt::skip]
mod modern_layouts;

use super::codes::{Coding, UNSUPPORTED_NODES, decode_wide, unsupported_record};
use super::{Attempt, dwarf, ensure, inexpressible};
use crate::ir::{Field, MetadataId, Module, Node, Symbol, sign_extend};
use layouts::LAYOUTS;
use modern_layouts::MODERN_LAYOUTS;

/// The one node whose operands are a list, and so have no layout.
const EXPRESSION: Layout = Layout { kind: "DIExpression", code: 29, slots: &[] };

struct Layout {
    kind: &'static str,
    code: u64,
    slots: &'static [Slot],
}

struct Slot {
    name: &'static str,
    position: usize,
    form: Form,
    shown: Shown,
    /// What the record holds where text has no such field.
    default: u64,
}

#[derive(Clone, Copy)]
enum Form {
    Node,
    Text,
    Unsigned,
    /// In two's complement.
    Signed,
    /// Doubled, and inverted if negative.
    Zigzag,
    Word(&'static Coding<&'static str>),
    Flags(&'static Coding<&'static str>),
    /// A node, which text spells as a number if it is one.
    Bound,
    /// A `Bound` if the first operand has this bit, and else `Unsigned`.
    Size(u64),
    /// This bit of the first operand.
    Bit(u64),
    /// The value of a modern enumerator.
    Wide,
}

/// When text has a field although it holds its default.
enum Shown {
    Always,
    Never,
    UnlessTagged(u64),
}

const fn always(name: &'static str, position: usize, form: Form) -> Slot {
    Slot { name, position, form, shown: Shown::Always, default: 0 }
}

const fn optional(name: &'static str, position: usize, form: Form) -> Slot {
    Slot { name, position, form, shown: Shown::Never, default: 0 }
}

/// The node that a record describes. `node` resolves a reference.
pub(super) fn decode(
    module: &mut Module,
    code: u64,
    record: &[u64],
    node: impl Fn(u64) -> Attempt<Option<MetadataId>>,
) -> Attempt<Node> {
    let is_dxil = module.is_dxil();
    let newer = if is_dxil { &[] } else { MODERN_LAYOUTS };
    let layout = newer.iter().chain(LAYOUTS).chain([&EXPRESSION]).find(|it| it.code == code);
    let layout = layout.ok_or_else(|| unsupported_record(&UNSUPPORTED_NODES, code))?;
    let (&head, operands) = record.split_first().ok_or("a debug node is empty")?;
    let mut fields = Vec::new();
    if code == EXPRESSION.code {
        fields = decode_expression(module, operands);
    } else if is_dxil {
        let count = operands.len();
        ensure!(count == layout.slots.len(), "a {} has {count} fields", layout.kind);
    }
    for slot in layout.slots {
        let number = match slot.form {
            Form::Bit(bit) => head & bit,
            _ => record.get(slot.position).copied().unwrap_or(slot.default),
        };
        let shown = match slot.shown {
            Shown::Always => true,
            Shown::Never => false,
            Shown::UnlessTagged(tag) => operands.first() != Some(&tag),
        };
        if !shown && number == slot.default {
            continue;
        }
        let field = match slot.form {
            Form::Node => node(number)?.map_or(Field::Null, Field::Node),
            Form::Text => Field::Node(node(number)?.unwrap_or_else(|| module.metadata.string(""))),
            Form::Size(bit) if head & bit == 0 => Field::Int(number.into()),
            Form::Bound | Form::Size(_) => node(number)?.map_or(Field::Null, |id| {
                let int = module.metadata.as_value(id).and_then(|value| module.as_signed(value));
                int.map_or(Field::Node(id), |int| Field::Int(int.into()))
            }),
            Form::Unsigned => Field::Int(number.into()),
            Form::Signed => Field::Int((number as i64).into()),
            Form::Zigzag => Field::Int(((number >> 1) as i64 ^ -((number & 1) as i64)).into()),
            Form::Wide => Field::Int(enumerator_value(record)),
            Form::Bit(_) => Field::Word(module.symbol("true")),
            Form::Word(words) => match words.find(number) {
                Some(word) => Field::Word(module.symbol(word)),
                None => Field::Int(number.into()),
            },
            Form::Flags(_) if number == 0 => Field::Int(0),
            Form::Flags(words) => Field::Word(module.symbol(&words.spell_bits(number, " | "))),
        };
        // A size of 0 may be a node too, and is left out all the same.
        if !matches!((slot.form, field), (Form::Size(_), Field::Int(0))) {
            fields.push((module.symbol(slot.name), field));
        }
    }

    // Modern records have other flags beside the lowest.
    let distinct = if is_dxil { head != 0 } else { head & 1 != 0 };
    Ok(Node::Debug { distinct, kind: module.symbol(layout.kind), fields })
}

/// The record has flags, a width, a name, and the words of the value.
fn enumerator_value(record: &[u64]) -> i128 {
    const UNSIGNED: u64 = 2;
    let at = |position| record.get(position).copied().unwrap_or(0);
    let bits = decode_wide(at(3), at(4));
    if at(0) & UNSIGNED == 0 { sign_extend(bits, at(1).clamp(1, 128) as u32) } else { bits as i128 }
}

/// Operations have changed their meanings since LLVM 3.7, so modern ones stay numbers, as text allows.
fn decode_expression(module: &mut Module, operands: &[u64]) -> Vec<(Symbol, Field)> {
    let mut next_operation = 0;
    let field = |(position, &number)| match (position == next_operation && module.is_dxil())
        .then(|| dwarf::OPERATIONS.decode(number))
    {
        Some(Ok(operation)) => {
            next_operation += 1 + dwarf::argument_count(operation);
            (Symbol::EMPTY, Field::Word(module.symbol(operation)))
        }
        _ => (Symbol::EMPTY, Field::Int(number.into())),
    };
    operands.iter().enumerate().map(field).collect()
}

/// The code and the record of a debug node. `reference` gives the number by which it refers to another.
pub(super) fn encode(
    module: &Module,
    (distinct, kind, fields): (bool, &str, &[(Symbol, Field)]),
    reference: impl Fn(MetadataId) -> u64,
) -> Attempt<(u64, Vec<u64>)> {
    let number = |form, name: &str, field| -> Attempt<u64> {
        let number = match (form, field) {
            (Form::Node | Form::Text, Field::Null) => Some(0),
            (Form::Node, Field::Node(id)) => Some(reference(id)),
            (Form::Text, Field::Node(id)) => match &module.metadata[id] {
                Node::String(text) => Some(if text.is_empty() { 0 } else { reference(id) }),
                _ => None,
            },
            (Form::Unsigned | Form::Word(_) | Form::Flags(_), Field::Int(int)) => {
                u64::try_from(int).ok()
            }
            (Form::Signed, Field::Int(int)) => i64::try_from(int).ok().map(|int| int as u64),
            (Form::Zigzag, Field::Int(int)) => {
                i64::try_from(int).ok().map(|int| (int << 1 ^ int >> 63) as u64)
            }
            (Form::Word(words), Field::Word(word)) => Some(words.encode(module.text(word))?),
            (Form::Flags(_), Field::Word(words)) => Some(parse_flags(module.text(words))?),
            _ => None,
        };
        number.ok_or_else(|| inexpressible(format_args!("this value of `{name}` in !{kind}")))
    };
    let mut record = vec![distinct.into()];
    if kind == EXPRESSION.kind {
        for &(_, field) in fields {
            record.push(number(Form::Word(&dwarf::OPERATIONS), "an operand", field)?);
        }
        return Ok((EXPRESSION.code, record));
    }
    let layout = LAYOUTS.iter().find(|layout| layout.kind == kind);
    let layout = layout.ok_or_else(|| inexpressible(format_args!("!{kind}")))?;
    record.resize(1 + layout.slots.len(), 0);
    layout.slots.iter().for_each(|slot| record[slot.position] = slot.default);
    for &(name, field) in fields {
        let name = module.text(name);
        let slot = layout.slots.iter().find(|slot| slot.name == name);
        let slot =
            slot.ok_or_else(|| inexpressible(format_args!("the field `{name}` of !{kind}")))?;
        record[slot.position] = number(slot.form, name, field)?;
    }
    Ok((layout.code, record))
}

fn parse_flags(words: &str) -> Attempt<u64> {
    let bits = |word: &str| word.parse().or_else(|_| dwarf::FLAGS.encode(word));
    words.split('|').try_fold(0, |flags, word| Ok(flags | bits(word.trim())?))
}
