//! Reads, checks and exports RON tables of DXIL operations.
//!
//! Most users need only [`generate`], from a build script. The `dxil-ops` crate holds the built-in
//! table and the macro that does the same job without a build script.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | the types of a table, without `std` |
//! | `read` | [`read`] and [`export`] |
//! | `emit` (default) | those, and [`generate`] |

#![cfg_attr(not(feature = "read"), no_std)]

#[cfg(feature = "emit")]
mod emit;
#[cfg(feature = "read")]
pub mod export;
#[doc(hidden)]
pub mod model;
#[cfg(feature = "read")]
mod read;

#[cfg(feature = "emit")]
pub use emit::{expand, generate};
#[cfg(feature = "read")]
pub use read::{Error, closest, read};
