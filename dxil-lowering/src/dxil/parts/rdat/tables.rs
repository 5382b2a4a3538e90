//! The layout of RDAT: a list of sections, which are pools of strings, arrays and bytes, and
//! tables of records that refer into the pools and to each other.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

pub(super) const VERSION: u32 = 0x10;
/// A reference to nothing.
pub(super) const NONE: u32 = u32::MAX;

/// The sections, in the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    Strings,
    Resources,
    Functions,
    Arrays,
    Bytes,
    Subobjects,
    NodeIds,
    NodeAttributes,
    PortAttributes,
    Ports,
    Nodes,
    Elements,
    Vertex,
    Pixel,
    Hull,
    Domain,
    Geometry,
    Compute,
    Mesh,
    Amplification,
}

impl Section {
    pub fn code(self) -> u32 {
        match self {
            Self::Strings => 1,
            Self::Arrays => 2,
            Self::Resources => 3,
            Self::Functions => 4,
            Self::NodeAttributes => 9,
            Self::PortAttributes => 8,
            _ if self < Self::Elements => self as u32 + 1,
            _ => self as u32 + 2,
        }
    }
}

/// Collects the sections. Equal items are stored once, where they first came.
pub(super) struct Tables {
    sections: BTreeMap<Section, Pool>,
    shares_records: bool,
}

#[derive(Default)]
struct Pool {
    bytes: Vec<u8>,
    offsets: FxHashMap<Vec<u8>, u32>,
    /// The size of a record, in a table.
    stride: u32,
}

impl Pool {
    fn add(&mut self, item: Vec<u8>, shared: bool) -> u32 {
        if shared && let Some(&offset) = self.offsets.get(&item) {
            return offset;
        }
        let offset = self.bytes.len() as u32;
        self.bytes.extend(&item);
        self.offsets.insert(item, offset);
        offset
    }
}

fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

impl Tables {
    pub fn new(shares_records: bool) -> Self {
        let mut tables = Self { sections: BTreeMap::new(), shares_records };
        tables.string("");
        tables
    }

    fn pool(&mut self, section: Section) -> &mut Pool {
        self.sections.entry(section).or_default()
    }

    pub fn string(&mut self, text: &str) -> u32 {
        self.pool(Section::Strings).add([text.as_bytes(), &[0]].concat(), true)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> u32 {
        self.pool(Section::Bytes).add(bytes.to_vec(), true)
    }

    pub fn array(&mut self, items: &[u32]) -> u32 {
        let counted = to_bytes(&[&[items.len() as u32], items].concat());
        self.pool(Section::Arrays).add(counted, true) / 4
    }

    /// Adds a record to a table, all of whose records have the same size.
    pub fn record(&mut self, table: Section, fields: &[u32]) -> u32 {
        let shared = self.shares_records;
        let pool = self.pool(table);
        pool.stride = size_of_val(fields) as u32;
        pool.add(to_bytes(fields), shared) / pool.stride
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.sections.retain(|_, pool| !pool.bytes.is_empty());
        let mut header = vec![VERSION, self.sections.len() as u32];
        let header_size = 4 * (header.len() + self.sections.len());
        let mut body = Vec::new();
        for (section, mut pool) in self.sections {
            header.push((header_size + body.len()) as u32);
            pool.bytes.resize(pool.bytes.len().next_multiple_of(4), 0);
            let size = pool.bytes.len() as u32;
            body.extend(match size.checked_div(pool.stride) {
                Some(count) => to_bytes(&[section.code(), size + 8, count, pool.stride]),
                None => to_bytes(&[section.code(), size]),
            });
            body.extend(pool.bytes);
        }
        [to_bytes(&header), body].concat()
    }
}
