//! The parts that hold a value or two: `SFI0`, `HASH`, `ILDN` and `VERS`.

use super::{
    Part,
    md5::md5,
    wire::{Wire, put_string, record},
};
use crate::error::{Error, Result};

/// `SFI0`: one bit for each optional feature that the device must have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Features(pub u64);

impl Features {
    pub fn read(part: Part) -> Result<Self> {
        part.reader().read("the feature mask").map(Self)
    }

    pub fn write(&self) -> Vec<u8> {
        self.0.to_bytes()
    }
}

record! {
    /// `HASH`: what tools and drivers know the shader by.
    pub(crate) struct ShaderHash {
        /// 1 if the digest is of the debug module, source included.
        flags: u32,
        digest: [u8; 16],
    }
}

impl ShaderHash {
    /// The hash of the bitcode in the `DXIL` part.
    pub fn of(bitcode: &[u8]) -> Self {
        Self { flags: 0, digest: md5(bitcode) }
    }

    pub fn read(part: Part) -> Result<Self> {
        part.reader().read("the hash")
    }

    pub fn write(&self) -> Vec<u8> {
        self.to_bytes()
    }
}

/// `ILDN`: the name of the file in which a debugger finds the debug information.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DebugName {
    pub flags: u16,
    pub name: String,
}

impl DebugName {
    /// The usual name: the shader's hash in hexadecimal, and `.pdb`.
    pub fn of(hash: &ShaderHash) -> Self {
        Self { flags: 0, name: format!("{:032x}.pdb", u128::from_be_bytes(hash.digest)) }
    }

    pub fn read(part: Part) -> Result<Self> {
        let mut reader = part.reader();
        let [flags, length]: [u16; 2] = reader.read("the header")?;
        Ok(Self { flags, name: reader.text(length.into(), "the name")? })
    }

    /// The part's bytes, unpadded.
    pub fn write(&self) -> Result<Vec<u8>> {
        let length = u16::try_from(self.name.len())
            .map_err(|_| Error::new("a debug name has at most 65535 bytes"))?;
        let mut out = [self.flags, length].to_bytes();
        put_string(&self.name, &mut out);
        Ok(out)
    }
}

/// `VERS`: the compiler that built a library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CompilerVersion {
    pub version: [u16; 2],
    pub flags: u32,
    pub commit_count: u32,
    pub commit: String,
    pub custom: String,
}

impl CompilerVersion {
    pub fn read(part: Part) -> Result<Self> {
        let mut reader = part.reader();
        let version = reader.read("the version")?;
        let [flags, commit_count, size]: [u32; 3] = reader.read("the header")?;
        let mut strings = reader.table(size as usize, "the list of strings")?;
        let commit = strings.string("the commit")?;
        Ok(Self {
            version,
            flags,
            commit_count,
            commit,
            custom: strings.string("the custom text")?,
        })
    }

    pub fn strings_size(&self) -> usize {
        self.commit.len() + self.custom.len() + 2
    }

    /// The part's bytes, unpadded.
    pub fn write(&self) -> Vec<u8> {
        let mut out = self.version.to_bytes();
        [self.flags, self.commit_count, self.strings_size() as u32].put(&mut out);
        put_string(&self.commit, &mut out);
        put_string(&self.custom, &mut out);
        out
    }
}
