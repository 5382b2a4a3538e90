//! The forms that a program takes in a file, each with its reader beside its writer.

pub(crate) mod bitcode;
pub(crate) mod container;
pub(crate) mod file_kind;
pub(crate) mod text;
