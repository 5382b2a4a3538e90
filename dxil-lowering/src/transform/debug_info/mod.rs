//! Brings LLVM 22's debug information into the form of LLVM 3.7.

mod downgrade;
mod locations;
#[cfg(test)]
mod tests;

pub(crate) use downgrade::downgrade;
