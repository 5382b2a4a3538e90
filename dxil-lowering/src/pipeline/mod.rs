//! Whole jobs, put together from the passes, the validator and the container writer.

mod assemble;
mod compile;
mod lower;
mod opt;
mod registry;

pub use {assemble::*, compile::*, opt::*};
