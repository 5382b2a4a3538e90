//! Lowers LLVM IR to DXIL, and builds, validates, reads, writes and signs DXIL containers.
//!
//! | To | Use |
//! |---|---|
//! | make a shader from your own IR, or edit one | [`Builder`] |
//! | compile the IR that Clang emits for HLSL | [`Module::parse`] or [`Module::from_bitcode`], then [`compile`] |
//! | make a compute shader of a function in C or Rust | the same, with [`Options::threads`] |
//! | turn intrinsics into `dx.op` calls, or run single passes | [`Module::lower`], [`Passes`] |
//! | open, check, sign or describe a compiled shader | [`Container`] |
//! | find a shader's resources and variables by name | [`Container::reflection`] |
//! | check that the stages of a pipeline fit | [`validate_pipeline`] |
//! | go from a container to DXIL text, and back | [`Container::module`], [`assemble`] |
//! | add ops and rules of your own | [`read_table`] and [`Options::table`] |
//!
//! Nothing here starts a process or touches a file, and the same input gives the same bytes.
//!
//! All features are on by default. The builder, the validator and the printer need none of them.
//!
//! | Feature | Adds |
//! |---|---|
//! | `parser` | [`Module::parse`], and the line of the disassembly in a container's findings |
//! | `ron` | [`read_table`]; `dxil_ops::table!` works without it |
//! | `yaml` | [`Container::to_yaml`] and [`Container::from_yaml`] |
//! | `summary` | [`Container::summary`] |
//! | `demangle` | Rust's names as the source spells them, in errors about a [kernel](Options::threads) |
//! | `snippets` | the source line under a diagnostic's `file:line:column` |

// Helpers that serve only an absent feature are left to the linker, to keep `cfg` at the modules.
#![cfg_attr(
    not(all(feature = "parser", feature = "ron", feature = "yaml", feature = "summary")),
    allow(dead_code, unused_imports)
)]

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
#[cfg(feature = "ron")]
pub use dxil::op::read_table;
pub use dxil::target::{ShaderModel, Stage, Target};
pub use dxil_ops;
pub use error::{Diagnostic, Error, Result};
pub use formats::container::{Container, DigestState, Part};
pub use ir::Module;
pub use limits::MAX_INPUT_BYTES;
pub use options::Options;
#[cfg(feature = "summary")]
pub use pipeline::Summary;
pub use pipeline::{
    Compiled, Passes, assemble, assemble_like, assemble_with_warnings, compile, validate_pipeline,
};
pub use validate::validation_rules;

/// The names and layouts of a shader's resources, as [`Container::reflection`] gives them.
pub mod reflection {
    pub use crate::dxil::reflection::{
        BaseType, Binding, Buffer, BufferType, Dimension, Function, InputType, Member,
        MinPrecision, Parameter, Primitives, Reflection, RegisterType, ReturnType, SystemValue,
        Type, TypeClass, Variable,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
