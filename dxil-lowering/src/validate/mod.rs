//! The validator.

mod structure;

pub(crate) use structure::structure;
