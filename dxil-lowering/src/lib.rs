//! Lowers LLVM IR to DXIL, and builds, validates, reads, writes and signs DXIL containers.
//!
//! | To | Use |
//! |---|---|
//! | make a shader from your own IR, or edit one | [`Builder`] |
//! | compile the IR that Clang emits for HLSL | [`Module::parse`], then [`compile`] |
//! | turn intrinsics into `dx.op` calls, or run single passes | [`Module::lower`], [`Passes`] |
//! | open, check, sign or describe a compiled shader | [`Container`] |
//! | go from a container to DXIL text, and back | [`Container::module`], [`assemble`] |
//! | add ops and rules of your own | [`read_table`] and [`Options::table`] |
//!
//! Nothing here starts a process or touches a file, and the same input gives the same bytes.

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
pub use dxil_ops;
pub use dxop::read_table;
pub use error::{Diagnostic, Error, Result};
pub use ir::Module;
pub use limits::MAX_INPUT_BYTES;
pub use options::Options;
pub use pipeline::{Compiled, Passes, assemble, assemble_like, assemble_with_warnings, compile};
pub use target::{ShaderModel, Stage, Target};
pub use validate::validation_rules;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
