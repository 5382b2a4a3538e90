//! Reads, checks and exports RON tables of DXIL operations.
//!
//! Most users need only [`generate`], from a build script. The `dxil-ops` crate holds the built-in
//! table and the macro that does the same job without a build script.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | only what `dxil-ops` needs, without `std` |
//! | `read` | [`read()`], for a table at run time |
//! | `emit` (default) | that, and [`generate`] |
//! | `export` | `read`, and the `export` module: JSON, Markdown, C and plain Rust |

#![cfg_attr(not(feature = "read"), no_std)]

#[cfg(feature = "emit")]
mod emit;
#[cfg(feature = "export")]
pub mod export;
#[cfg(feature = "read")]
mod limits;
#[doc(hidden)]
pub mod model;
#[cfg(feature = "read")]
mod read;
#[cfg(any(feature = "emit", feature = "export"))]
mod text;

#[cfg(feature = "emit")]
pub use emit::{expand, generate};
#[cfg(feature = "read")]
pub use read::{Error, closest, read};
