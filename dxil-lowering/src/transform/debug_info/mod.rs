//! Debug information as a whole: removing it, and bringing LLVM 22's into the form of LLVM 3.7.

mod downgrade;
mod locations;
mod nodes;
mod strip;
#[cfg(test)]
mod tests;

pub(crate) use downgrade::downgrade;
pub(crate) use strip::strip;
