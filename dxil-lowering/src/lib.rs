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

pub mod builder;
mod dxil;
mod error;
mod formats;
mod ir;
mod limits;
mod options;
mod pipeline;
mod transform;
mod validate;

pub use builder::Builder;
pub use dxil::op::read_table;
pub use dxil::target::{ShaderModel, Stage, Target};
pub use dxil_ops;
pub use error::{Diagnostic, Error, Result};
pub use formats::container::{Container, DigestState, Part, Summary};
pub use ir::Module;
pub use limits::MAX_INPUT_BYTES;
pub use options::Options;
pub use pipeline::{Compiled, Passes, assemble, assemble_like, assemble_with_warnings, compile};
pub use validate::validation_rules;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
