//! Whole jobs, put together from the passes, the validator and the container writer.

mod assemble;
mod compile;
mod lower;
mod opt;
mod registry;

pub use assemble::{assemble, assemble_like};
pub(crate) use compile::compile_shader;
pub use compile::{Compiled, compile};
pub use opt::Passes;
