//! The shape of the annotations of types, functions and ray payloads. No driver needs them, so
//! reading a shader passes them by, but a valid one has them right.

use super::findings::{Subject, Validator};
use super::rules::Rule;
use crate::error::{Error, Result};

use crate::dxil::reflection::annotation::{BIT_FIELDS, MATRIX, NAME, OFFSET, STRUCTS, TYPES};
use crate::dxil::shader::{Operand, Reading};

pub(super) const PAYLOADS: &str = "dx.dxrPayloadAnnotations";

/// What a node of annotations is about, if not structs.
const FUNCTIONS: u32 = 1;

/// The tags of a field's annotation that reflection does not read.
const SEMANTIC: u32 = 4;
const RESOURCE: u32 = 10;
const LAST_TAG: u32 = 13;

impl Validator<'_> {
    pub(super) fn annotations(&self) {
        let at = self.at(Subject::Module);
        let reading = Reading::new(self.module);
        at.adopt(Rule::WellFormed, reading.each(TYPES, |node| each_pair(node, of_type)));
        at.adopt(Rule::WellFormed, reading.each(PAYLOADS, |node| each_pair(node, of_payload)));
    }
}

fn unknown(what: &str, number: u32) -> Result<()> {
    Err(Error::new(format!("DXIL does not define the {what} {number}")))
}

/// A tag, then each struct or function with its annotation.
fn each_pair(node: Operand, check: fn(u32, Operand, Operand) -> Result<()>) -> Result<()> {
    let items = node.items()?;
    let Some((tag, (pairs @ [_, ..], []))) =
        items.split_first().map(|(tag, rest)| (tag, rest.as_chunks()))
    else {
        return Err(Error::new("expected a tag, then pairs of a subject and its annotation"));
    };
    pairs.iter().try_for_each(|&[subject, node]| check(tag.u32()?, subject, node))
}

fn of_type(tag: u32, subject: Operand, node: Operand) -> Result<()> {
    match tag {
        STRUCTS => of_struct(subject, node),
        FUNCTIONS => of_function(subject, node),
        other => unknown("kind of annotation", other),
    }
}

/// The number of fields in the struct that `subject` is a value of.
fn field_count(subject: Operand) -> Result<usize> {
    let module = subject.reading.module;
    let ty = module.constants[subject.constant()?].ty;
    let count = module.types.fields(ty).map(|fields| fields.types.len());
    count.ok_or_else(|| Error::new(format!("`{}` is not a struct", module.types.show(ty))))
}

fn exactly(count: usize, items: &[Operand]) -> Result<()> {
    if items.len() == count {
        return Ok(());
    }
    Err(Error::new(format!("expected {count} annotations, found {}", items.len())))
}

/// A size, a node for each field, and perhaps the arguments of a template.
fn of_struct(subject: Operand, node: Operand) -> Result<()> {
    let count = field_count(subject)?;
    let mut items = node.items()?;
    if items.len() == count + 2
        && let Some(extra) = items.pop()
    {
        extra.properties(|tag, arguments| match tag {
            0 => arguments.list("template argument", template_argument).map(drop),
            other => unknown("tag", other),
        })?;
    }
    // A struct that holds nothing may have its size alone.
    if items.len() != 1 {
        exactly(count + 1, &items)?;
    }
    items[0].u32()?;
    items[1..].iter().try_for_each(|&node| field(node, false))
}

fn template_argument(node: Operand) -> Result<()> {
    let [tag, value] = node.fields()?;
    match tag.u32()? {
        0 => value.constant().map(drop),
        1 => value.u64().map(drop),
        other => unknown("kind of template argument", other),
    }
}

/// For the result and each parameter: how it is passed, a field's annotation, and semantic indices.
fn of_function(subject: Operand, node: Operand) -> Result<()> {
    let signature = subject.reading.module.signature(subject.function()?);
    let items = node.items()?;
    exactly(1 + signature.params.len(), &items)?;
    items.into_iter().try_for_each(|node| {
        let [passing, annotation, indices] = node.fields()?;
        passing.u32()?;
        indices.list("semantic index", Operand::u32)?;
        field(annotation, false)
    })
}

fn field(node: Operand, is_bit_field: bool) -> Result<()> {
    node.items()?;
    node.properties(|tag, value| match tag {
        MATRIX => value.numbers::<3>().map(drop),
        SEMANTIC | NAME => value.string().map(drop),
        RESOURCE => value.constant().map(drop),
        BIT_FIELDS if !is_bit_field => value.list("bit field", |node| field(node, true)).map(drop),
        OFFSET..=LAST_TAG => value.u32().map(drop),
        other => unknown("tag", other),
    })
}

/// For each field, the stages that read and write it.
fn of_payload(tag: u32, subject: Operand, fields: Operand) -> Result<()> {
    /// Reading and writing, by the caller and by each of three stages.
    const ACCESS: u32 = 0x3333;
    if tag != STRUCTS {
        return unknown("kind of annotation", tag);
    }
    let fields = fields.items()?;
    exactly(field_count(subject)?, &fields)?;
    fields.into_iter().try_for_each(|node| {
        node.properties(|tag, value| match (tag, value.u32()?) {
            (0, access) if access & !ACCESS == 0 => Ok(()),
            (0, access) => unknown("access", access),
            (other, _) => unknown("tag", other),
        })
    })
}
