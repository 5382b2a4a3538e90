//! `ISG1`, `OSG1` and `PSG1`: one parameter for each row of an input, output or patch signature.
//!
//! The validator compares these parts byte for byte with its own, and its string table follows
//! the order of declaration while the parameters are sorted. So the table is a field of its own.

use super::{
    Part,
    wire::{Wire, put_string, record},
};
use crate::{error::Result, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Signature {
    /// The string table, in order. Writing appends the names that it lacks.
    pub names: Vec<String>,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parameter {
    pub stream: u32,
    pub name: String,
    /// Which of the equal strings in `names` is meant, from 0. Validators before 1.7 repeat names.
    pub name_copy: u32,
    pub index: u32,
    /// A `D3D_NAME`.
    pub system_value: u32,
    pub component_type: u32,
    pub register: u32,
    pub mask: u8,
    /// The components that an input always reads, or that an output never writes.
    pub exclusive_mask: u8,
    pub min_precision: u32,
}

record! {
    struct Row {
        stream: u32,
        name_offset: u32,
        index: u32,
        system_value: u32,
        component_type: u32,
        register: u32,
        mask: u8,
        exclusive_mask: u8,
        padding: u16,
        min_precision: u32,
    }
}

/// The number of rows and their offset.
type Header = [u32; 2];

impl Signature {
    pub fn read(part: Part) -> Result<Self> {
        let start = part.reader();
        let [count, offset]: Header = part.reader().read("the header")?;
        let limit = limits::SIGNATURE_PARAMETERS;
        if count as usize > limit {
            return Err(
                start.error(format_args!("{count} parameters are past the limit of {limit}"))
            );
        }
        let mut reader = start.at(offset, "the parameter list")?;
        let rows: Vec<Row> = reader.list(count, Row::SIZE, "the parameter list")?;

        let mut names = Vec::new();
        let mut positions = Vec::new();
        while names.len() < limit && reader.rest().first().is_some_and(|&byte| byte != 0) {
            positions.push(reader.position());
            names.push(reader.string("a name")?);
        }

        let mut parameters = Vec::with_capacity(rows.len());
        for row in rows {
            let mut reader = start.at(row.name_offset, "a name")?;
            let earlier = &names[..positions.partition_point(|&at| at < reader.position())];
            let name = reader.string("a name")?;
            parameters.push(Parameter {
                stream: row.stream,
                name_copy: earlier.iter().filter(|other| **other == name).count() as u32,
                name,
                index: row.index,
                system_value: row.system_value,
                component_type: row.component_type,
                register: row.register,
                mask: row.mask,
                exclusive_mask: row.exclusive_mask,
                min_precision: row.min_precision,
            });
        }
        Ok(Self { names, parameters })
    }

    /// The part's bytes, unpadded as before validator 1.7. Later ones pad to four bytes.
    pub fn write(&self) -> Vec<u8> {
        let mut out = [self.parameters.len() as u32, Header::SIZE as u32].to_bytes();
        let table_offset = Header::SIZE + Row::SIZE * self.parameters.len();
        let mut table = Vec::new();
        let mut append = |name| {
            let offset = (table_offset + table.len()) as u32;
            put_string(name, &mut table);
            (name, offset)
        };
        let mut placed: Vec<(&str, u32)> = self.names.iter().map(|name| append(name)).collect();

        for parameter in &self.parameters {
            let copies = placed.iter().filter(|(name, _)| *name == parameter.name);
            let copy =
                copies.take((parameter.name_copy as usize).saturating_add(1)).last().copied();
            let (_, name_offset) = copy.unwrap_or_else(|| {
                placed.push(append(&parameter.name));
                placed[placed.len() - 1]
            });
            let row = Row {
                stream: parameter.stream,
                name_offset,
                index: parameter.index,
                system_value: parameter.system_value,
                component_type: parameter.component_type,
                register: parameter.register,
                mask: parameter.mask,
                exclusive_mask: parameter.exclusive_mask,
                padding: 0,
                min_precision: parameter.min_precision,
            };
            row.put(&mut out);
        }
        out.extend(table);
        out
    }
}
