//! Whole jobs, put together from the passes, the validator and the container writer.

mod assemble;
mod compile;
mod disassemble;
mod lower;
mod opt;
mod registry;
mod stale;
#[cfg(feature = "summary")]
mod summary;

pub use assemble::{assemble, assemble_like, assemble_with_warnings};
pub(crate) use assemble::{check_form, seal};
pub(crate) use compile::compile_shader;
pub use compile::{Compiled, compile};
pub use opt::Passes;
pub(crate) use stale::drop_descriptions;
#[cfg(feature = "summary")]
pub use summary::Summary;
