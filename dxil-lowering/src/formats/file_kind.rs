//! Tells what a file is, for the message to one who gave it in place of another kind.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    Container,
    Bitcode,
    SpirV,
    DebugFile,
    Yaml,
    LlvmText,
    Hlsl,
}

impl FileKind {
    /// A guess, to be asked for only once reading has failed. Binary files may come as text in
    /// which the bytes that are not UTF-8 have been replaced or escaped.
    pub fn of(text: &str) -> Option<Self> {
        let starts_line = |marks: &[&str]| {
            text.lines().any(|line| marks.iter().any(|mark| line.trim_start().starts_with(mark)))
        };
        let hlsl =
            ["numthreads(", "SV_", "register(", "cbuffer ", "float4 ", "#include", "[shader("];
        Some(match text {
            _ if text.starts_with("DXBC") => Self::Container,
            _ if text.starts_with("BC\u{FFFD}") || text.starts_with(r"BC\C0") => Self::Bitcode,
            _ if text.starts_with("\x03\x02\x23\x07") => Self::SpirV,
            _ if text.starts_with("Microsoft C/C++ MSF") => Self::DebugFile,
            // HLSL comes last, as the other two quote its words.
            _ if starts_line(&["--- !dxcontainer", "Header:"]) => Self::Yaml,
            _ if starts_line(&["target triple", "define ", "declare "]) => Self::LlvmText,
            _ if hlsl.iter().any(|mark| text.contains(mark)) => Self::Hlsl,
            _ => return None,
        })
    }

    /// What to do with such a file.
    pub fn help(self) -> &'static str {
        match self {
            Self::Container => "`dxil dis` prints its program, and `dxil to-yaml` describes it",
            Self::Bitcode => "`dxil build` compiles it, and `Module::from_bitcode` reads it",
            Self::SpirV => "compile the shader's source for Direct3D 12 instead",
            Self::DebugFile => "DXC's `-Qembed_debug` puts the debug module in the container",
            Self::Yaml => "`dxil from-yaml` turns it into a container",
            Self::LlvmText => "`dxil build` compiles Clang's IR, and `dxil asm` assembles DXIL",
            Self::Hlsl => "compile it to LLVM IR with Clang's `-emit-llvm`, then use `dxil build`",
        }
    }
}

impl Display for FileKind {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Container => "a shader container",
            Self::Bitcode => "LLVM bitcode",
            Self::SpirV => "SPIR-V",
            Self::DebugFile => "a PDB file",
            Self::Yaml => "a container in YAML",
            Self::LlvmText => "LLVM text",
            Self::Hlsl => "HLSL source",
        })
    }
}
