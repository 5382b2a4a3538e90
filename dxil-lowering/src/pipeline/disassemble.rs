//! From a container back to its module.

use crate::dxil::parts;
use crate::dxil::shader::{FIRST_VALIDATOR, list};
use crate::error::Result;
use crate::formats::bitcode;
use crate::formats::container::Container;
use crate::formats::container::program::Program;
use crate::ir::Module;

impl Container {
    /// The module in the `DXIL` part, with the container's root signature and subobjects as metadata.
    /// It is not validated, and `Display` disassembles it.
    ///
    /// ```no_run
    /// let container = dxil_lowering::Container::read(&std::fs::read("shader.dxo")?)?;
    /// print!("{}", container.module()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no such part, or it or the subobjects are damaged. The error gives the byte offset.
    pub fn module(&self) -> Result<Module> {
        self.whole_module(self.program()?)
    }

    /// The module with debug information, in the `ILDB` part.
    ///
    /// # Errors
    /// As for [`module`](Self::module).
    pub fn debug_module(&self) -> Result<Module> {
        self.whole_module(self.debug_program()?)
    }

    /// What the container holds that does not follow from [`module`](Self::module), in words for
    /// a message. [`assemble`](crate::assemble) loses these, and
    /// [`assemble_like`](crate::assemble_like) keeps them.
    ///
    /// Each item starts with the name of its part. The words after that may change.
    ///
    /// ```
    /// let mut container = dxil_lowering::Container::new();
    /// container.add_part(b"SFI0", &[0; 8])?;
    /// container.add_part(b"PRIV", b"build 1234")?;
    /// assert_eq!(container.data_beyond_module(), ["PRIV (private data)"]);
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    pub fn data_beyond_module(&self) -> Vec<String> {
        let is_beyond = |&name: &_| !parts::is_derived(name) && name != b"RTS0";
        let others = self.parts().map(|part| part.name()).filter(is_beyond);
        others.map(describe_part).collect()
    }

    fn whole_module(&self, program: Program) -> Result<Module> {
        let mut module = bitcode::read(program.bitcode, program.bitcode_offset)?;
        if let Some(part) = self.part(b"RTS0") {
            module.set_root_signature(part.data());
        }
        let subobjects = self.part(b"RDAT").map(parts::read_subobjects).transpose()?;
        if let Some(subobjects) = subobjects.filter(|all| !all.is_empty()) {
            module.set_subobjects(&subobjects);
        }
        // In text, naming no validator would mean the newest.
        if !module.metadata.named.contains_key(list::VALIDATOR_VERSION) {
            module.set_version(list::VALIDATOR_VERSION, FIRST_VALIDATOR);
        }
        Ok(module)
    }
}

/// The name of a part that is not derived, with what it holds.
pub(super) fn describe_part(name: &[u8; 4]) -> String {
    let contents = match name {
        b"VERS" => "compiler version",
        b"STAT" | b"RDEF" => "reflection",
        b"PRIV" => "private data",
        b"ILDB" => "debug module",
        b"ILDN" => "debug name",
        b"PDBI" => "compiler's arguments",
        b"SRCI" => "source text",
        _ => "unknown part",
    };
    format!("{} ({contents})", name.escape_ascii())
}
