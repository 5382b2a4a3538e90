//! Containers as the `--- !dxcontainer` YAML of LLVM's `obj2yaml` and `yaml2obj`.
//!
//! Nothing is stated twice, so every edit takes effect: a part has either keys that describe it or
//! its raw bytes. It gets the keys only if reading them back gives exactly its bytes.

mod bodies;
mod map;
mod names;
mod node;
mod psv;
mod root_signature;

use std::ops::Range;

use bodies::Writing;
use map::{Map, Stated};
use node::{Node, Radix};

use super::{Container, Header, Part, PartHeader, check_limits, table_end, wire::Wire};
use crate::error::{Error, Result, Source};
use crate::formats::file_kind::FileKind;

/// A container as the YAML sees it. It is either about to be written, or has been read.
#[derive(Default)]
struct Document<'a> {
    header: Header,
    file_size: Stated,
    offsets: Vec<u32>,
    parts: Vec<PartEntry<'a>>,
    /// Between the last part and the stated end of the file.
    padding: Vec<u8>,
    /// After the stated end.
    trailing: Vec<u8>,
}

#[derive(Clone, Default)]
struct PartEntry<'a> {
    /// The part that is to be written.
    original: Option<Part<'a>>,
    header: PartHeader,
    /// The contents that were read. Zeros follow them up to the part's size.
    data: Vec<u8>,
    /// Just before the part's header.
    gap: Vec<u8>,
}

impl Container {
    /// Describes the container in the YAML of LLVM's `obj2yaml`, with further keys for whatever
    /// that drops. [`from_yaml`](Self::from_yaml) gives the same bytes back.
    ///
    /// ```
    /// use dxil_lowering::Container;
    ///
    /// let mut container = Container::new();
    /// container.add_part(b"NOTE", &[1, 2, 3])?;
    /// let yaml = container.to_yaml();
    /// assert!(yaml.contains("Data:            [ 0x1, 0x2, 0x3 ]"));
    /// assert_eq!(Container::from_yaml("note.yaml", &yaml)?, container);
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn to_yaml(&self) -> String {
        let stage = self.program().map_or(u8::MAX, |program| program.stage as u8);
        let root = Map::write(|map| Document::of(self).schema(map, Writing::new(stage)));
        node::print(&root.expect("any part can be written as raw bytes"))
    }

    /// Builds the container that YAML text describes. The digest is the one in the text. Errors
    /// call the text `name`.
    ///
    /// ```
    /// let yaml = "
    /// Header: {}
    /// Parts:
    ///   - Name: SFI0
    ///     Flags: { Doubles: true }
    /// ";
    /// let container = dxil_lowering::Container::from_yaml("flags.yaml", yaml)?;
    /// assert_eq!(container.part(b"SFI0").unwrap().data(), 1_u64.to_le_bytes());
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    ///
    /// # Errors
    /// A key is unknown or missing, a value is out of range, or a stated size or offset leaves no
    /// room for the contents.
    pub fn from_yaml(name: &str, text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{FEFF}');
        read(name, text).map_err(|error| match FileKind::of(text) {
            None | Some(FileKind::Yaml) => error,
            Some(kind) => Error::new(format!("this is {kind}, not YAML")).help(kind.help()),
        })
    }
}

fn read(name: &str, text: &str) -> Result<Container> {
    let read = |text: String| {
        let (place, root) = node::parse(&Source::new(name, text))?;
        let mut document = Document { header: Container::new().header, ..Document::default() };
        Map::read(root, &place, |map| document.schema(map, Writing::new(0)))?;
        Container::read(&document.to_bytes().map_err(|error| place.locate(error))?)
    };
    if !text.lines().any(|line| line.trim_start_matches(' ').starts_with('\t')) {
        return read(text.into());
    }
    // YAML gives tabs no width. The keys fix the nesting, so a wrong width is an error.
    let with = |width| read(expand_indentation(text, width));
    with(4).or_else(|error| with(2).or_else(|_| with(8)).or(Err(error)))
}

fn expand_indentation(text: &str, tab_width: usize) -> String {
    let mut out = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start_matches([' ', '\t']);
        let step =
            |column: usize, c| (column + 1).next_multiple_of(if c == '\t' { tab_width } else { 1 });
        out.extend(std::iter::repeat_n(' ', line[..line.len() - rest.len()].chars().fold(0, step)));
        out.push_str(rest);
    }
    out
}

impl<'a> Document<'a> {
    fn of(container: &'a Container) -> Self {
        let Container { bytes, header, spans } = container;
        let mut ends: Vec<usize> = spans.iter().map(|span| span.end).collect();
        ends.push(table_end(spans.len()));
        ends.sort_unstable();
        // Zeros need no key: the offsets and the file's size imply them.
        let unclaimed_before = |position: usize| {
            let gap = &bytes[ends[ends.partition_point(|&end| end <= position) - 1]..position];
            if gap.iter().all(|&byte| byte == 0) { Vec::new() } else { gap.to_vec() }
        };
        let entry = |(part, span): (Part<'a>, &Range<usize>)| PartEntry {
            original: Some(part),
            header: PartHeader { name: *part.name, size: part.data.len() as u32 },
            data: Vec::new(),
            gap: unclaimed_before(span.start),
        };
        Self {
            header: *header,
            file_size: Stated::default(),
            offsets: spans.iter().map(|span| span.start as u32).collect(),
            parts: container.parts().zip(spans).map(entry).collect(),
            padding: unclaimed_before(header.file_size as usize),
            trailing: bytes[header.file_size as usize..].to_vec(),
        }
    }

    fn schema(&mut self, map: &mut Map, mut writing: Writing) -> Result<()> {
        let mut count = Stated::default();
        map.required("Header").mapping(|map| {
            map.optional("Hash").array(&mut self.header.digest, Radix::Hex)?;
            map.optional("Version").mapping(|map| {
                map.required("Major").value(&mut self.header.major)?;
                map.required("Minor").value(&mut self.header.minor)
            })?;
            self.file_size = map.optional("FileSize").derived(self.header.file_size)?;
            count = map.optional("PartCount").derived(self.parts.len())?;
            map.optional("PartOffsets").numbers(&mut self.offsets, Radix::Decimal)
        })?;
        // A few lines can stand for a large part, so the sum is checked before the next is made.
        let (mut bytes, mut parts) = (0, 0);
        let part = |map: &mut Map, part: &mut PartEntry| {
            part.schema(map, &mut writing)?;
            (bytes, parts) = (bytes + part.header.size as usize, parts + 1);
            check_limits(bytes, parts)
        };
        map.optional("Parts").list(&mut self.parts, PartEntry::default(), part)?;
        map.shown_if(!self.padding.is_empty(), "Padding").numbers(&mut self.padding, Radix::Hex)?;
        map.shown_if(!self.trailing.is_empty(), "Trailing")
            .numbers(&mut self.trailing, Radix::Hex)?;
        count.exactly(self.parts.len())
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        let offsets = self.offsets()?;
        let mut in_file_order: Vec<_> = offsets.iter().zip(&self.parts).collect();
        in_file_order.sort_by_key(|&(offset, _)| offset);

        let mut out = vec![0; table_end(offsets.len())];
        for (&offset, PartEntry { header, data, gap, .. }) in in_file_order {
            let name = header.name.escape_ascii();
            let free = out.len() + gap.len();
            if offset < free {
                let message = format!(
                    "`PartOffsets` puts {name} at {offset}, but there is no room before {free}"
                );
                return Err(
                    Error::new(message).help("leave `PartOffsets` out to have them computed")
                );
            }
            let end = offset + PartHeader::SIZE + header.size as usize;
            check_limits(end, offsets.len())?;
            out.resize(offset - gap.len(), 0);
            out.extend(gap);
            header.put(&mut out);
            out.extend(data);
            out.resize(end, 0);
        }
        out.extend(&self.padding);
        let file_size = self.file_size.at_least(out.len())?;
        check_limits(file_size, offsets.len())?;
        out.resize(file_size, 0);
        out.extend(&self.trailing);

        let header = Header { file_size: file_size as u32, ..self.header };
        let index = header.with_table(offsets.into_iter());
        out[..index.len()].copy_from_slice(&index);
        Ok(out)
    }

    /// The stated offsets, or those that put one part after another.
    fn offsets(&self) -> Result<Vec<usize>> {
        let stated = self.offsets.len();
        let parts = self.parts.len();
        if stated == parts {
            return Ok(self.offsets.iter().map(|&offset| offset as usize).collect());
        } else if stated != 0 {
            return Err(Error::new(format!(
                "`PartOffsets` has {stated} offsets for {parts} parts"
            )));
        }
        let mut end = table_end(parts);
        let place = |part: &PartEntry| {
            let offset = end + part.gap.len();
            end = offset + PartHeader::SIZE + part.header.size as usize;
            offset
        };
        Ok(self.parts.iter().map(place).collect())
    }
}

impl PartEntry<'_> {
    fn schema(&mut self, map: &mut Map, writing: &mut Writing) -> Result<()> {
        // Each byte is the character of that number, so that any name can be spelt.
        let write = |name: &[u8; 4]| Node::Text(name.iter().copied().map(char::from).collect());
        let read = |word: &str| {
            let bytes: Option<Vec<u8>> = word.chars().map(|c| c.try_into().ok()).collect();
            let name = bytes.and_then(|bytes| bytes.try_into().ok());
            name.ok_or_else(|| Error::new("a part's name has four ASCII characters"))
        };
        map.required("Name").word(&mut self.header.name, write, read)?;
        let size = map.optional("Size").derived(self.header.size)?;
        if let Some(part) = self.original {
            bodies::write(map, part, writing)?;
        } else {
            self.data = bodies::read(map, &self.header.name, size.value.map(|size| size as usize))?;
            self.header.size = size.at_least(self.data.len())? as u32;
        }
        map.shown_if(!self.gap.is_empty(), "Gap").numbers(&mut self.gap, Radix::Hex)
    }
}
