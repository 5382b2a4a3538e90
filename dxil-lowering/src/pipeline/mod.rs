//! Whole jobs, put together from the passes, the validator and the container writer.

mod assemble;
mod compile;
mod context;
mod disassemble;
mod linkage;
mod lower;
mod markers;
mod opt;
mod optimize;
mod registry;
mod seal;
mod stale;
mod steps;
#[cfg(feature = "summary")]
mod summary;
#[cfg(feature = "summary")]
mod summary_json;

pub use assemble::{assemble, assemble_like, assemble_with_warnings};
pub use compile::{Compiled, compile};
pub(crate) use context::Context;
pub use linkage::validate_pipeline;
pub use opt::Passes;
pub(crate) use stale::Original;
#[cfg(feature = "summary")]
pub use summary::Summary;
