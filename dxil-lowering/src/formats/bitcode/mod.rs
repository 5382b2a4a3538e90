//! DXIL's bitcode, which is that of LLVM 3.7, to and from the IR; and that of LLVM 15 to 23, to it.
//!
//! `stream` is the layer of blocks and records, `codes` says what their numbers mean, and `debug_nodes`
//! lays out debug metadata. Reader and writer share all three, so each fact of the format stands once.

#[rustfmt::skip]
mod codes;
mod debug_nodes;
#[rustfmt::skip]
mod dwarf;
mod flags;
mod modern_attributes;
mod read;
mod stream;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use {read::read, write::write};

/// A failure is only a message here. `read` and `write` give it its place.
type Attempt<T = ()> = Result<T, String>;

/// Fails with a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            std::hint::cold_path();
            return Err(format!($($message)+));
        }
    };
}
use ensure;

/// The message for something that has no record.
fn inexpressible(what: impl std::fmt::Display) -> String {
    format!("DXIL's bitcode (LLVM 3.7) cannot express {what}")
}
