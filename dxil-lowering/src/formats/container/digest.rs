//! The digest in the container's header, which Direct3D 12 checks before it loads a shader.

use std::fmt;

use super::{Container, md5, program::Program};
use crate::error::Result;

/// The digest covers the file from the field that follows it.
const COVERED_FROM: usize = 20;
/// Accepted only by a runtime with experimental shader models switched on.
const PREVIEW: [u8; 16] = [2; 16];
/// Accepted by any recent runtime in place of a computed digest.
const BYPASS: [u8; 16] = [1; 16];
const NEWEST_RELEASED_MODEL: (u8, u8) = (6, 9);

/// What a [`Container`]'s digest says about its contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DigestState {
    /// The digest matches the contents.
    Valid,
    /// Sixteen zero bytes: the container was never signed.
    Unsigned,
    /// Sixteen `0x02` bytes, the mark of a preview shader model.
    Preview,
    /// Sixteen `0x01` bytes, which ask the runtime to skip the check.
    Bypass,
    /// The container changed after it was signed.
    Invalid,
}

impl fmt::Display for DigestState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Valid => "valid",
            Self::Unsigned => "unsigned",
            Self::Preview => "preview",
            Self::Bypass => "bypass",
            Self::Invalid => "invalid",
        })
    }
}

impl Container {
    /// The digest as the header states it.
    pub fn digest(&self) -> [u8; 16] {
        self.header.digest
    }

    /// Compares the stated digest with the contents.
    pub fn digest_state(&self) -> DigestState {
        match self.header.digest {
            PREVIEW => DigestState::Preview,
            BYPASS => DigestState::Bypass,
            digest if digest == [0; 16] => DigestState::Unsigned,
            digest if digest == self.computed_digest() => DigestState::Valid,
            _ => DigestState::Invalid,
        }
    }

    /// Writes the digest, or the preview mark for a shader model after 6.9. It does not validate.
    ///
    /// ```
    /// use dxil_lowering::{Container, DigestState};
    ///
    /// let mut container = Container::new();
    /// container.sign()?;
    /// assert_eq!(container.digest_state(), DigestState::Valid);
    /// container.add_part(b"PRIV", b"too late")?;
    /// assert_eq!(container.digest_state(), DigestState::Invalid);
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    ///
    /// # Errors
    /// The header of the `DXIL` part, which gives the shader model, is damaged.
    pub fn sign(&mut self) -> Result<()> {
        let program = self.part(b"DXIL").map(Program::read).transpose()?;
        let preview = program.is_some_and(|program| program.shader_model > NEWEST_RELEASED_MODEL);
        self.header.digest = if preview { PREVIEW } else { self.computed_digest() };
        self.write_index();
        Ok(())
    }

    fn computed_digest(&self) -> [u8; 16] {
        digest(&self.bytes[COVERED_FROM..self.header.file_size as usize])
    }
}

/// MD5 with another last block: it starts with the length in bits, and ends with twice the length
/// in bytes plus one.
fn digest(data: &[u8]) -> [u8; 16] {
    let length = data.len() as u32;
    md5::framed(data, &(length << 3).to_le_bytes(), &(length << 1 | 1).to_le_bytes())
}
