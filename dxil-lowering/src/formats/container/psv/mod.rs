//! `PSV0`: what the runtime checks when it builds a pipeline, without reading the bitcode.
//!
//! Writing lays the string and index tables out as DXC does, so its parts come back byte for byte.

mod runtime_info;
mod strings;

use runtime_info::{ELEMENT_COUNTS_AT, ENTRY_NAME_AT, SIZES, STAGE_AT};
pub(crate) use runtime_info::{GROUP_SHARED_BYTES, RuntimeInfo, stage};
pub(crate) use strings::Placements;
use strings::Strings;

use super::{
    Part,
    wire::{Reader, Wire, align, record},
};
use crate::error::{Error, Result};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Psv {
    /// 0 to 4; see [`Psv::version_for`].
    pub version: u32,
    /// DXIL's shader kind.
    pub stage: u8,
    pub info: RuntimeInfo,
    pub resources: Vec<Resource>,
    /// From version 3.
    pub entry_name: String,
    /// From version 1: the input, output, and patch-constant or primitive signatures.
    pub elements: [Vec<Element>; 3],
    /// From version 1.
    pub dependencies: Dependencies,
}

record! {
    pub(crate) struct Resource {
        /// 1 sampler, 2 CBV; 3 to 5 typed, raw and structured SRV; 6 to 8 the same UAVs; 9 a
        /// structured UAV with a counter.
        ty: u32,
        space: u32,
        lower_bound: u32,
        /// Inclusive; all ones if the range is unbounded.
        upper_bound: u32,
        /// From version 2: DXIL's resource kind.
        kind: u32,
        /// From version 2: 1 if a 64-bit atomic uses the resource.
        flags: u32,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Element {
    /// Empty for a system value.
    pub name: String,
    /// One semantic index for each row.
    pub indices: Vec<u32>,
    /// What follows those in the table. Some releases of DXC list more indices than rows.
    pub surplus_indices: Vec<u32>,
    pub start_row: u8,
    pub columns: u8,
    pub start_column: u8,
    pub allocated: bool,
    /// DXIL's semantic kind.
    pub kind: u8,
    /// As in a signature part, not as in the metadata.
    pub component_type: u8,
    pub interpolation: u8,
    pub dynamic_mask: u8,
    pub stream: u8,
}

record! {
    struct PackedElement {
        name_offset: u32,
        first_index: u32,
        rows: u8,
        start_row: u8,
        /// From the low bit: four for the columns, two for the first one, one for "allocated".
        placement: u8,
        kind: u8,
        component_type: u8,
        interpolation: u8,
        /// Four bits for the dynamically indexed components, then two for the stream.
        mask_and_stream: u8,
        reserved: u8,
    }
}

/// Which outputs depend on what. A mask has a bit for each output component, in whole words; a map
/// has such a mask for each input component. The arrays go by stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dependencies {
    pub view_id_to_output: [Vec<u32>; 4],
    /// Of hull and mesh shaders.
    pub view_id_to_patch: Vec<u32>,
    pub input_to_output: [Vec<u32>; 4],
    /// Of hull shaders.
    pub input_to_patch: Vec<u32>,
    /// Of domain shaders.
    pub patch_to_output: Vec<u32>,
}

pub(crate) struct Waste {
    /// After the last table.
    pub bytes: usize,
    /// Names and semantic indices that nothing refers to.
    pub items: usize,
}

impl Psv {
    /// The version that a validator expects.
    pub fn version_for(validator: (u32, u32)) -> u32 {
        [(1, 1), (1, 6), (1, 8), (1, 10)].iter().filter(|&&since| validator >= since).count() as u32
    }

    pub fn resource_stride(&self) -> usize {
        if self.version < 2 { 16 } else { Resource::SIZE }
    }

    /// Reads the part. Version 0 does not state its stage, and gets `program_stage`.
    pub fn read(part: Part, program_stage: u8) -> Result<Self> {
        Ok(Self::read_placed(part, program_stage)?.0)
    }

    /// What the part holds for nothing.
    pub fn waste(part: Part, program_stage: u8) -> Result<Waste> {
        Ok(Self::read_all(part, program_stage)?.2)
    }

    /// Also returns where each name lies, in the order of use.
    pub(super) fn read_placed(part: Part, program_stage: u8) -> Result<(Self, Placements)> {
        Self::read_all(part, program_stage).map(|(psv, placements, _)| (psv, placements))
    }

    fn read_all(part: Part, program_stage: u8) -> Result<(Self, Placements, Waste)> {
        let mut reader = part.reader();
        let size = reader.read::<u32>("the size of the runtime information")? as usize;
        let version = SIZES.iter().rposition(|&known| known <= size).ok_or_else(|| {
            part.reader()
                .error(format_args!("{size} bytes are too few for the runtime information"))
        })? as u32;
        let block = reader.bytes(size, "the runtime information")?;
        let stage = if version == 0 { program_stage } else { block[STAGE_AT] };

        let mut psv = Self { version, stage, ..Self::default() };
        for field in psv.info.fields(stage, version) {
            for (value, mut bytes) in
                field.values.iter_mut().zip(block[field.offset..].chunks(field.width))
            {
                *value = u32::take(&mut bytes);
            }
        }
        let count = reader.read("the number of resources")?;
        psv.resources = read_records(&mut reader, count, "the resource list")?;
        if version == 0 {
            return Ok((psv, Vec::new(), Waste { bytes: reader.rest().len(), items: 0 }));
        }

        let size = reader.read::<u32>("the size of the string table")? as usize;
        let strings = reader.table(size, "the string table")?;
        let count = reader.read::<u32>("the size of the index table")? as usize;
        let indices = reader.table(count.saturating_mul(4), "the index table")?;
        let counts = <[u8; 3]>::take(&mut &block[ELEMENT_COUNTS_AT..]);
        let total = counts.into_iter().map(u32::from).sum();
        let packed: Vec<PackedElement> = read_records(&mut reader, total, "the element list")?;
        let mut unpacked = packed.iter().map(|element| element.unpack(&strings, &indices));
        for (elements, count) in psv.elements.iter_mut().zip(counts) {
            *elements = unpacked.by_ref().take(count.into()).collect::<Result<_>>()?;
        }
        let mut offsets: Vec<u32> = packed.iter().map(|element| element.name_offset).collect();
        if version >= 3 {
            let offset = u32::take(&mut &block[ENTRY_NAME_AT..]);
            psv.entry_name = strings.at(offset, "the entry's name")?.string("the entry's name")?;
            offsets.push(offset);
        }
        let lengths = psv.table_lengths();
        for (table, length) in psv.dependencies.tables_mut().zip(lengths) {
            *table = reader.list(length, 4, "a dependency table")?;
        }
        let items = strings::unused(strings.rest(), &offsets) + unused_indices(count, &packed);
        let placements = psv.names().cloned().zip(offsets).collect();
        Ok((psv, placements, Waste { bytes: reader.rest().len(), items }))
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.elements.iter().flatten().map(|element| &element.name).chain([&self.entry_name])
    }

    /// Where LLVM would put the names.
    pub(super) fn merged_placements(&self) -> Placements {
        strings::merged(self.names().collect())
    }

    /// The words in each of [`Dependencies::tables_mut`].
    fn table_lengths(&self) -> Vec<u32> {
        let RuntimeInfo { uses_view_id, input_vectors, output_vectors, patch_vectors, .. } =
            self.info;
        let mask = |vectors: u32| vectors.div_ceil(8);
        let map = |inputs: u32, outputs: u32| 4 * inputs * mask(outputs);
        let view_id = |vectors: u32| if uses_view_id != 0 { mask(vectors) } else { 0 };
        let patch_in = |stages: &[u8]| if stages.contains(&self.stage) { patch_vectors } else { 0 };
        [
            &output_vectors.map(view_id)[..],
            &[view_id(patch_in(&[stage::HULL, stage::MESH]))],
            &output_vectors.map(|outputs| map(input_vectors, outputs)),
            &[map(input_vectors, patch_in(&[stage::HULL]))],
            &[map(patch_in(&[stage::DOMAIN]), output_vectors[0])],
        ]
        .concat()
    }

    /// Nothing in the part marks a table's end, so one of the wrong length would shift the rest.
    pub(super) fn check_table_lengths(&mut self) -> Result<()> {
        let lengths = self.table_lengths();
        let stage = self.stage;
        let tables = self.dependencies.tables_mut().zip(lengths).enumerate();
        for (index, (table, length)) in tables {
            // `obj2yaml` leaves out a mesh shader's masks for primitives.
            let is_left_out = stage == stage::MESH && index == 4 && table.is_empty();
            if table.len() != length as usize && !is_left_out {
                return Err(Error::new(format!(
                    "a dependency table has {} words, but the counts of vectors call for {length}",
                    table.len()
                )));
            }
        }
        Ok(())
    }

    pub fn write(&self) -> Result<Vec<u8>> {
        self.write_placed(Vec::new())
    }

    /// Writes the part with some or all of its names at given offsets in the string table.
    pub(super) fn write_placed(&self, placements: Placements) -> Result<Vec<u8>> {
        let mut strings = Strings::new(placements);
        let mut block = self.runtime_info_block()?;
        let mut indices = Vec::new();
        let mut packed = Vec::new();
        for element in self.elements.iter().flatten() {
            packed.push(element.pack(&mut strings, &mut indices)?);
        }
        if self.version >= 3 {
            let offset = strings.place(&self.entry_name);
            block[ENTRY_NAME_AT..][..4].copy_from_slice(&offset.to_le_bytes());
        }

        let mut out = (block.len() as u32).to_bytes();
        out.extend(block);
        (self.resources.len() as u32).put(&mut out);
        write_records(&self.resources, self.resource_stride(), &mut out);
        if self.version == 0 {
            return Ok(out);
        }
        align(&mut strings.bytes);
        (strings.bytes.len() as u32).put(&mut out);
        out.extend(strings.bytes);
        (indices.len() as u32).put(&mut out);
        indices.iter().for_each(|index| index.put(&mut out));
        write_records(&packed, PackedElement::SIZE, &mut out);
        self.dependencies.clone().tables_mut().flatten().for_each(|word| word.put(&mut out));
        Ok(out)
    }

    pub(super) fn runtime_info_size(&self) -> Result<usize> {
        SIZES.get(self.version as usize).copied().ok_or_else(|| {
            Error::new(format!(
                "PSV0 has no version {}; the newest is {}",
                self.version,
                SIZES.len() - 1
            ))
        })
    }

    fn runtime_info_block(&self) -> Result<Vec<u8>> {
        let mut block = vec![0; self.runtime_info_size()?];
        let mut info = self.info;
        for field in info.fields(self.stage, self.version) {
            for (&value, bytes) in
                field.values.iter().zip(block[field.offset..].chunks_mut(field.width))
            {
                check_width(field.name, value as usize, 8 * field.width)?;
                bytes.copy_from_slice(&value.to_le_bytes()[..field.width]);
            }
        }
        if self.version >= 1 {
            block[STAGE_AT] = self.stage;
            for (elements, count) in self.elements.iter().zip(&mut block[ELEMENT_COUNTS_AT..]) {
                *count = check_width("the number of elements in a signature", elements.len(), 8)?;
            }
        }
        Ok(block)
    }
}

impl Dependencies {
    /// The tables in the order in which the part holds them.
    fn tables_mut(&mut self) -> impl Iterator<Item = &mut Vec<u32>> {
        (self.view_id_to_output.iter_mut())
            .chain([&mut self.view_id_to_patch])
            .chain(&mut self.input_to_output)
            .chain([&mut self.input_to_patch, &mut self.patch_to_output])
    }
}

impl PackedElement {
    fn unpack(&self, strings: &Reader, indices: &Reader) -> Result<Element> {
        let mut indices = indices.at(self.first_index.saturating_mul(4), "a semantic index")?;
        Ok(Element {
            name: strings.at(self.name_offset, "a semantic name")?.string("a semantic name")?,
            indices: indices.list(self.rows.into(), 4, "a list of semantic indices")?,
            surplus_indices: Vec::new(),
            start_row: self.start_row,
            columns: self.placement & 15,
            start_column: self.placement >> 4 & 3,
            allocated: self.placement & 64 != 0,
            kind: self.kind,
            component_type: self.component_type,
            interpolation: self.interpolation,
            dynamic_mask: self.mask_and_stream & 15,
            stream: self.mask_and_stream >> 4 & 3,
        })
    }
}

impl Element {
    fn pack(&self, strings: &mut Strings, indices: &mut Vec<u32>) -> Result<PackedElement> {
        let rows = check_width("an element's number of rows", self.indices.len(), 8)?;
        let first_index =
            (0..=indices.len()).find(|&start| indices[start..].starts_with(&self.indices));
        let first_index = first_index.unwrap_or_else(|| {
            let start = indices.len();
            indices.extend(self.indices.iter().chain(&self.surplus_indices));
            start
        });
        Ok(PackedElement {
            name_offset: strings.place(&self.name),
            first_index: first_index as u32,
            rows,
            start_row: self.start_row,
            placement: check_width("an element's number of columns", self.columns.into(), 4)?
                | check_width("an element's first column", self.start_column.into(), 2)? << 4
                | u8::from(self.allocated) << 6,
            kind: self.kind,
            component_type: self.component_type,
            interpolation: self.interpolation,
            mask_and_stream: check_width("an element's dynamic mask", self.dynamic_mask.into(), 4)?
                | check_width("an element's stream", self.stream.into(), 2)? << 4,
            reserved: 0,
        })
    }
}

/// How many of a table's `count` indices no element has. Those of the elements are within it.
fn unused_indices(count: usize, elements: &[PackedElement]) -> usize {
    let mut is_unused = vec![true; count];
    for element in elements {
        is_unused[element.first_index as usize..][..element.rows.into()].fill(false);
    }
    is_unused.into_iter().filter(|&is_unused| is_unused).count()
}

/// Refuses a value that its field would cut short. Returns its low byte.
fn check_width(what: &str, value: usize, bits: usize) -> Result<u8> {
    let most = (1_u64 << bits) - 1;
    if value as u64 > most {
        return Err(Error::new(format!("in PSV0, {what} can be at most {most}, but is {value}")));
    }
    Ok(value as u8)
}

/// A list that is not empty starts with the size of its records.
fn read_records<T: Wire>(reader: &mut Reader, count: u32, what: &str) -> Result<Vec<T>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let stride: u32 = reader.read(what)?;
    reader.list(count, stride as usize, what)
}

fn write_records<T: Wire>(records: &[T], stride: usize, out: &mut Vec<u8>) {
    if !records.is_empty() {
        (stride as u32).put(out);
    }
    records.iter().for_each(|record| record.put_prefix(stride, out));
}
