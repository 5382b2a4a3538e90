//! Lowers LLVM IR to DXIL, and builds, validates, reads, writes and signs DXIL containers.

#![allow(dead_code, unused_imports)]

mod bitcode;
pub mod builder;
mod container;
mod debug_info;
mod dxop;
mod error;
mod file_kind;
mod ir;
mod legalize;
mod limits;
mod lower;
mod options;
mod parts;
mod passes;
mod pipeline;
mod shader;
mod target;
mod text;
mod validate;

pub use builder::Builder;
pub use container::{Container, DigestState, Part, Summary};
pub use dxop::read_table;
pub use error::{Diagnostic, Error, Result};
pub use ir::Module;
pub use limits::MAX_INPUT_BYTES;
pub use options::Options;
pub use target::{ShaderModel, Stage, Target};
pub use validate::validation_rules;
pub use {lower::*, pipeline::*, text::*};
