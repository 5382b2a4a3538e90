//! The DXBC container that holds a shader's parts, and the layouts of those parts.
//!
//! A [`Container`] is its own bytes plus an index of where the parts lie. Reading checks only that
//! index, and an edit splices the bytes, so whatever is not edited survives: unknown parts, odd
//! sizes, gaps, the order of the parts in the file and bytes after its stated end.

mod digest;
mod md5;
pub(crate) mod program;
pub(crate) mod psv;
pub(crate) mod root_signature;
pub(crate) mod signature;
pub(crate) mod small_parts;
pub(crate) mod wire;
#[cfg(feature = "yaml")]
mod yaml;

use std::{fmt, ops::Range};

pub use digest::DigestState;
use wire::{Reader, Wire, record};

use crate::{
    error::{Error, Result},
    formats::file_kind::FileKind,
    limits,
};

const MAGIC: [u8; 4] = *b"DXBC";

record! {
    /// The start of the file. One offset for each part follows it.
    struct Header {
        magic: [u8; 4],
        digest: [u8; 16],
        major: u16,
        minor: u16,
        file_size: u32,
        part_count: u32,
    }
}

impl Header {
    /// The header's bytes, and after them the offset table.
    fn with_table(self, offsets: impl ExactSizeIterator<Item = usize>) -> Vec<u8> {
        let mut out = Self { part_count: offsets.len() as u32, ..self }.to_bytes();
        offsets.for_each(|offset| (offset as u32).put(&mut out));
        out
    }
}

record! {
    /// What an offset points to. The part's data follows it.
    struct PartHeader {
        name: [u8; 4],
        size: u32,
    }
}

/// A compiled shader as Direct3D loads it: a digest and a list of named parts.
///
/// Both DXIL and Shader Model 5 containers open. No edit updates the digest; call
/// [`sign`](Self::sign) after the last one.
///
/// ```
/// use dxil_lowering::{Container, DigestState};
///
/// let mut container = Container::new();
/// container.add_part(b"PRIV", b"build 1234")?;
/// container.sign()?;
///
/// let reopened = Container::read(container.as_bytes())?;
/// assert_eq!(reopened.part(b"PRIV").unwrap().data(), b"build 1234");
/// assert_eq!(reopened.digest_state(), DigestState::Valid);
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Container {
    bytes: Vec<u8>,
    /// Agrees with the start of `bytes`.
    header: Header,
    /// Each part with its header, in the order of the offset table. No two overlap.
    spans: Vec<Range<usize>>,
}

/// One part of a [`Container`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    name: &'a [u8; 4],
    data: &'a [u8],
    offset: usize,
}

impl<'a> Part<'a> {
    /// The four-character code, such as `b"DXIL"`.
    pub fn name(&self) -> &'a [u8; 4] {
        self.name
    }

    /// The contents, without the name and size that precede them.
    pub fn data(&self) -> &'a [u8] {
        self.data
    }

    /// Where [`data`](Self::data) starts in the container.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub(crate) fn reader(&self) -> Reader<'a> {
        Reader::new(self.data, self.offset, Some(*self.name))
    }
}

impl Container {
    /// An unsigned container with no parts.
    pub fn new() -> Self {
        let header =
            Header { magic: MAGIC, major: 1, file_size: Header::SIZE as u32, ..Header::default() };
        Self { bytes: header.to_bytes(), header, spans: Vec::new() }
    }

    /// An unsigned container with these parts, one after another.
    pub(crate) fn from_parts(parts: &[([u8; 4], &[u8])]) -> Result<Self> {
        let start = table_end(parts.len());
        let size = parts.iter().fold(start, |end, (_, data)| end + PartHeader::SIZE + data.len());
        check_limits(size, parts.len())?;
        let mut container = Self { bytes: vec![0; start], ..Self::new() };
        container.bytes.reserve_exact(size - start);
        for &(name, data) in parts {
            let start = container.bytes.len();
            PartHeader { name, size: data.len() as u32 }.put(&mut container.bytes);
            container.bytes.extend(data);
            container.spans.push(start..container.bytes.len());
        }
        container.header.file_size = size as u32;
        container.write_index();
        Ok(container)
    }

    /// Opens a container. The contents of its parts are not looked at.
    ///
    /// # Errors
    /// The bytes are not a container, are cut short, have parts that overlap, or have a second
    /// `DXIL` or `ILDB` part. The error gives the byte offset.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::from_bytes(bytes.to_vec())
    }

    /// As [`read`](Self::read), without a copy.
    ///
    /// # Errors
    /// Those of [`read`](Self::read).
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let header = read_header(&bytes)?;
        let spans = read_spans(&bytes, &header)?;
        let container = Self { bytes, header, spans };
        for name in [b"DXIL", b"ILDB"] {
            if let Some(second) = container.parts().filter(|part| part.name == name).nth(1) {
                let message = format!("the container has a second {} part", name.escape_ascii());
                return Err(Error::at_byte(second.offset - PartHeader::SIZE, message));
            }
        }
        Ok(container)
    }

    /// The container as a file holds it.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The container as a file holds it, without a copy.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The parts, in the order in which the container lists them.
    ///
    /// ```
    /// let mut container = dxil_lowering::Container::new();
    /// container.add_part(b"NOTE", b"one")?;
    /// container.add_part(b"PRIV", b"two")?;
    /// container.replace_part(b"NOTE", b"three")?;
    /// let parts: Vec<_> = container.parts().map(|part| (part.name(), part.data().len())).collect();
    /// assert_eq!(parts, [(b"NOTE", 5), (b"PRIV", 3)]);
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn parts(&self) -> impl ExactSizeIterator<Item = Part<'_>> {
        self.spans.iter().map(|span| {
            let bytes = &self.bytes[span.clone()];
            Part {
                name: bytes.first_chunk().expect("a span starts with a part header"),
                data: &bytes[PartHeader::SIZE..],
                offset: span.start + PartHeader::SIZE,
            }
        })
    }

    /// The first part of that name.
    pub fn part(&self, name: &[u8; 4]) -> Option<Part<'_>> {
        self.parts().find(|part| part.name == name)
    }

    /// Appends a part. `data` is stored as it is, with no padding.
    ///
    /// # Errors
    /// There is already a part of that name, or the container would grow past its limits.
    pub fn add_part(&mut self, name: &[u8; 4], data: &[u8]) -> Result<()> {
        if self.part(name).is_some() {
            let name = name.escape_ascii();
            return Err(Error::new(format!("the container already has a part named {name}")));
        }
        check_limits(self.bytes.len() + 4 + PartHeader::SIZE + data.len(), self.spans.len() + 1)?;
        let table_end = table_end(self.spans.len());
        self.splice(table_end..table_end, &[0; 4]);
        let end = self.header.file_size as usize;
        let span = self.splice(end..end, &framed(name, data));
        self.spans.push(span);
        self.write_index();
        Ok(())
    }

    /// Gives the first part of that name new contents. It keeps its place.
    ///
    /// # Errors
    /// There is no such part, or the container would grow past its limits.
    pub fn replace_part(&mut self, name: &[u8; 4], data: &[u8]) -> Result<()> {
        let Some(index) = self.parts().position(|part| part.name == name) else {
            let name = name.escape_ascii();
            return Err(Error::new(format!("the container has no part named {name}")));
        };
        let old = self.spans[index].clone();
        let size = self.bytes.len() - old.len() + PartHeader::SIZE + data.len();
        check_limits(size, self.spans.len())?;
        self.spans[index] = self.splice(old, &framed(name, data));
        self.write_index();
        Ok(())
    }

    /// Removes the first part of that name, and returns its contents.
    pub fn remove_part(&mut self, name: &[u8; 4]) -> Option<Vec<u8>> {
        let (index, part) = self.parts().enumerate().find(|(_, part)| part.name == name)?;
        let data = part.data.to_vec();
        let span = self.spans.remove(index);
        self.splice(span, &[]);
        let table_end = table_end(self.spans.len());
        self.splice(table_end..table_end + 4, &[]);
        self.write_index();
        Some(data)
    }

    /// Replaces `old`, moves the parts that follow it, and returns where `new` lies.
    fn splice(&mut self, old: Range<usize>, new: &[u8]) -> Range<usize> {
        let moved = |position: usize| position + new.len() - old.len();
        for span in self.spans.iter_mut().filter(|span| span.start >= old.end) {
            *span = moved(span.start)..moved(span.end);
        }
        self.header.file_size = moved(self.header.file_size as usize) as u32;
        self.bytes.splice(old.clone(), new.iter().copied());
        old.start..old.start + new.len()
    }

    /// Brings the header and offset table in `bytes` up to date.
    fn write_index(&mut self) {
        self.header.part_count = self.spans.len() as u32;
        let index = self.header.with_table(self.spans.iter().map(|span| span.start));
        self.bytes[..index.len()].copy_from_slice(&index);
    }
}

impl Eq for Container {}

impl Default for Container {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Container {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes =
            self.parts().map(|part| (part.name.escape_ascii().to_string(), part.data.len()));
        f.write_str("Container ")?;
        f.debug_map().entries(sizes).finish()
    }
}

fn table_end(part_count: usize) -> usize {
    Header::SIZE + 4 * part_count
}

fn framed(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [&PartHeader { name: *name, size: data.len() as u32 }.to_bytes(), data].concat()
}

fn check_limits(size: usize, part_count: usize) -> Result<()> {
    let (found, limit, unit) = if size > limits::MAX_INPUT_BYTES {
        (size, limits::MAX_INPUT_BYTES, "bytes")
    } else if part_count > limits::CONTAINER_PARTS {
        (part_count, limits::CONTAINER_PARTS, "parts")
    } else {
        return Ok(());
    };
    Err(Error::new(format!("a container of {found} {unit} is past the limit of {limit}")))
}

fn read_header(bytes: &[u8]) -> Result<Header> {
    if bytes.is_empty() || !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        return Err(not_a_container(bytes));
    }
    let header: Header = Reader::new(bytes, 0, None).read("the header")?;
    let stated = header.file_size as usize;
    let actual = bytes.len();
    if stated > actual {
        let message = format!("the container is cut short: its header states {stated} bytes");
        return Err(Error::at_byte(actual, message));
    }
    Ok(header)
}

fn not_a_container(bytes: &[u8]) -> Error {
    let this_is = |what: &str| Error::at_byte(0, format!("this is {what}, not a shader container"));
    if bytes.is_empty() {
        return this_is("an empty file");
    } else if bytes.starts_with(&[0xFF, 0xFE]) {
        return this_is("UTF-16 text")
            .help("PowerShell's `>` damages binary output in this way; write the file with `-o`");
    }
    match FileKind::of(&String::from_utf8_lossy(bytes)) {
        Some(kind) => this_is(&kind.to_string()).help(kind.help()),
        None => Error::at_byte(0, "this is not a shader container, which starts with `DXBC`"),
    }
}

fn read_spans(bytes: &[u8], header: &Header) -> Result<Vec<Range<usize>>> {
    let file = Reader::new(&bytes[..header.file_size as usize], 0, None);
    let mut table = file.at(Header::SIZE as u32, "the offset table")?;
    let mut offsets =
        table.table((header.part_count as usize).saturating_mul(4), "the offset table")?;
    check_limits(bytes.len(), header.part_count as usize)?;

    let mut spans = Vec::new();
    while !offsets.rest().is_empty() {
        let entry = file.at(offsets.position() as u32, "the offset table")?;
        let offset = offsets.read("the offset table")?;
        let mut reader = entry.at(offset, "a part")?;
        let part: PartHeader = reader.read("a part's header")?;
        reader.bytes(part.size as usize, format_args!("the {} part", part.name.escape_ascii()))?;
        spans.push(offset as usize..reader.position());
    }

    let mut by_offset = spans.clone();
    by_offset.sort_by_key(|span| span.start);
    let mut free = table.position();
    for span in by_offset {
        if span.start < free {
            let message = format!("a part starts inside other data, which ends at byte {free}");
            return Err(Error::at_byte(span.start, message));
        }
        free = span.end;
    }
    Ok(spans)
}
