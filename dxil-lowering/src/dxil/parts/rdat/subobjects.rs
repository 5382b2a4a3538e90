//! RDAT's table of subobjects. It is read back, since no module holds them.

use super::tables::{NONE, Section, Tables, VERSION};
use crate::dxil::shader::{Subobject, SubobjectBody};
use crate::error::Result;
use crate::formats::container::Part;
use crate::formats::container::wire::Reader;
use crate::limits;

/// A kind, a name, and four words whose meaning goes by the kind.
type Record = [u32; 6];

pub(super) fn write(tables: &mut Tables, subobject: &Subobject) {
    let name = tables.string(&subobject.name);
    let [a, b, c, d] = match &subobject.body {
        SubobjectBody::Config([first, second]) => [*first, *second, 0, 0],
        SubobjectBody::RootSignature(bytes) => [tables.bytes(bytes), bytes.len() as u32, 0, 0],
        SubobjectBody::Association { subobject, exports } => {
            let subobject = tables.string(subobject);
            let exports: Vec<u32> = exports.iter().map(|export| tables.string(export)).collect();
            [subobject, tables.array(&exports), 0, 0]
        }
        SubobjectBody::HitGroup { geometry, shaders } => {
            let [any, closest, intersection] = shaders.each_ref().map(|name| tables.string(name));
            [*geometry, any, closest, intersection]
        }
    };
    tables.record(Section::Subobjects, &[subobject.kind, name, a, b, c, d]);
}

/// The subobjects in an RDAT part.
pub(crate) fn read_subobjects(part: Part) -> Result<Vec<Subobject>> {
    let mut table = section(part, Section::Subobjects)?;
    if table.rest().is_empty() {
        return Ok(Vec::new());
    }
    let mut pools = Pools::of(part)?;
    let [count, stride]: [u32; 2] = table.read("the table of subobjects")?;
    let start = table.clone();
    let records: Vec<Record> = table.list(count, stride as usize, "the table of subobjects")?;
    let subobject = |[kind, name, a, b, c, d]: Record| {
        let body = match kind {
            Subobject::STATE_OBJECT_CONFIG | Subobject::PIPELINE_CONFIG => {
                SubobjectBody::Config([a, 0])
            }
            Subobject::SHADER_CONFIG | Subobject::PIPELINE_CONFIG_1 => {
                SubobjectBody::Config([a, b])
            }
            Subobject::GLOBAL_ROOT_SIGNATURE | Subobject::LOCAL_ROOT_SIGNATURE => {
                SubobjectBody::RootSignature(pools.bytes(a, b)?)
            }
            Subobject::ASSOCIATION => SubobjectBody::Association {
                subobject: pools.string(a)?,
                exports: pools.strings(b)?,
            },
            Subobject::HIT_GROUP => SubobjectBody::HitGroup {
                geometry: a,
                shaders: [pools.string(b)?, pools.string(c)?, pools.string(d)?],
            },
            _ => return Err(start.error(format_args!("a subobject has the unknown kind {kind}"))),
        };
        Ok(Subobject { name: pools.string(name)?, kind, body })
    };
    records.into_iter().map(subobject).collect()
}

/// The contents of a section, which are empty if it is absent.
pub(super) fn section(part: Part, wanted: Section) -> Result<Reader> {
    let mut header = part.reader();
    let [version, count]: [u32; 2] = header.read("the header")?;
    if version < VERSION {
        return Err(part.reader().error(format_args!("the version {version} is unknown")));
    }
    for offset in header.list::<u32>(count, 4, "the list of sections")? {
        let mut reader = header.at(offset, "a section")?;
        let [code, size]: [u32; 2] = reader.read("a section's header")?;
        if code == wanted.code() {
            return reader.table(size as usize, "a section");
        }
    }
    header.table(0, "")
}

pub(super) struct Pools<'a> {
    strings: Reader<'a>,
    arrays: Reader<'a>,
    bytes: Reader<'a>,
    /// Records can share what they refer to, so a small part can stand for much.
    unfolded: usize,
}

impl<'a> Pools<'a> {
    pub fn of(part: Part<'a>) -> Result<Self> {
        Ok(Self {
            strings: section(part, Section::Strings)?,
            arrays: section(part, Section::Arrays)?,
            bytes: section(part, Section::Bytes)?,
            unfolded: 0,
        })
    }

    pub fn string(&mut self, offset: u32) -> Result<String> {
        let text = self.strings.at(offset, "a name")?.string("a name")?;
        self.unfold(text.len())?;
        Ok(text)
    }

    fn strings(&mut self, array: u32) -> Result<Vec<String>> {
        let offsets = self.array(array, "a list of exports")?;
        offsets.into_iter().map(|offset| self.string(offset)).collect()
    }

    pub fn array(&mut self, array: u32, what: &str) -> Result<Vec<u32>> {
        if array == NONE {
            return Ok(Vec::new());
        }
        let mut reader = self.arrays.at(array.saturating_mul(4), what)?;
        let count = reader.read(what)?;
        let items = reader.list(count, 4, what)?;
        self.unfold(size_of_val(&items[..]))?;
        Ok(items)
    }

    fn bytes(&mut self, offset: u32, size: u32) -> Result<Vec<u8>> {
        let what = "a root signature";
        let bytes = self.bytes.at(offset, what)?.bytes(size as usize, what)?;
        self.unfold(bytes.len())?;
        Ok(bytes.to_vec())
    }

    fn unfold(&mut self, bytes: usize) -> Result<()> {
        let limit = limits::SHADER_METADATA;
        self.unfolded += 1 + bytes / 8;
        if self.unfolded > limit {
            return Err(self
                .strings
                .error(format_args!("the records unfold to over {limit} values")));
        }
        Ok(())
    }
}
