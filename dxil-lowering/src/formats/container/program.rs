//! The `DXIL` and `ILDB` parts: a header that names the target, then the module's bitcode.

use super::{
    Container, Part,
    wire::{Wire, align, record},
};
use crate::error::{Error, Result};

const MAGIC: [u8; 4] = *b"DXIL";
/// The bitcode's offset counts from the magic number.
const MAGIC_OFFSET: u32 = 8;

record! {
    pub(super) struct ProgramHeader {
        /// The major version in the high four bits, the minor in the low.
        shader_model: u8,
        unused: u8,
        stage: u16,
        size_in_words: u32,
        magic: [u8; 4],
        dxil_minor: u8,
        dxil_major: u8,
        padding: u16,
        bitcode_offset: u32,
        bitcode_size: u32,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program<'a> {
    /// DXIL's shader kind: 0 pixel, 1 vertex, .., 5 compute, 6 library.
    pub stage: u16,
    pub shader_model: (u8, u8),
    pub dxil_version: (u8, u8),
    pub bitcode: &'a [u8],
    /// Where `bitcode` starts in the container. Writing ignores it.
    pub bitcode_offset: usize,
}

impl<'a> Program<'a> {
    pub fn read(part: Part<'a>) -> Result<Self> {
        let start = part.reader();
        let header: ProgramHeader = part.reader().read("the program header")?;
        if header.magic != MAGIC {
            return Err(start
                .at(MAGIC_OFFSET, "")?
                .error("the program header lacks its `DXIL` mark"));
        }
        let words = header.size_in_words as usize;
        part.reader().bytes(words.saturating_mul(4), "the program")?;
        let mut bitcode =
            start.at(header.bitcode_offset.saturating_add(MAGIC_OFFSET), "the bitcode")?;
        Ok(Self {
            stage: header.stage,
            shader_model: (header.shader_model >> 4, header.shader_model & 15),
            dxil_version: (header.dxil_major, header.dxil_minor),
            bitcode_offset: bitcode.position(),
            bitcode: bitcode.bytes(header.bitcode_size as usize, "the bitcode")?,
        })
    }

    pub(super) fn header(&self, bitcode_size: u32) -> ProgramHeader {
        ProgramHeader {
            shader_model: self.shader_model.0 << 4 | self.shader_model.1,
            stage: self.stage,
            size_in_words: (ProgramHeader::SIZE + bitcode_size as usize).div_ceil(4) as u32,
            magic: MAGIC,
            dxil_major: self.dxil_version.0,
            dxil_minor: self.dxil_version.1,
            bitcode_offset: ProgramHeader::SIZE as u32 - MAGIC_OFFSET,
            bitcode_size,
            ..ProgramHeader::default()
        }
    }

    pub fn write(&self) -> Vec<u8> {
        let mut out = [&self.header(self.bitcode.len() as u32).to_bytes(), self.bitcode].concat();
        align(&mut out);
        out
    }
}

impl Container {
    /// The program in the `DXIL` part. Where there is none, the error says what the container is.
    pub(crate) fn program(&self) -> Result<Program<'_>> {
        let has = |name| self.part(name).is_some();
        match self.part(b"DXIL") {
            Some(part) => Program::read(part),
            None if has(b"SHEX") || has(b"SHDR") => {
                Err(Error::new("the container holds Shader Model 4 or 5 bytecode, not DXIL"))
            }
            None if has(b"ILDB") => {
                Err(Error::new("the container has no DXIL part, only a debug module in ILDB"))
            }
            None => Err(Error::new("the container has no DXIL part")),
        }
    }

    /// The program with debug information, in the `ILDB` part.
    pub(crate) fn debug_program(&self) -> Result<Program<'_>> {
        let missing =
            "the container has no ILDB part: it was built without embedded debug information";
        Program::read(self.part(b"ILDB").ok_or_else(|| Error::new(missing))?)
    }
}
