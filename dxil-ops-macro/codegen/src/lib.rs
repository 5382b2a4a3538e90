//! Reads, checks and exports RON tables of DXIL operations.
//!
//! Most users need only [`generate`], from a build script. The `dxil-ops` crate holds the built-in
//! table and the macro that does the same job without a build script.
//!
//! | Feature | Adds |
//! |---|---|
//! | `read` | [`read()`], for a table at run time |
//! | `emit` (default) | that, and [`generate`] |
//! | `export` | `read`, and the `export` module: RON, JSON, Markdown, C and plain Rust |

#[cfg(feature = "read")]
mod collections;
#[cfg(feature = "emit")]
mod emit;
#[cfg(any(feature = "emit", feature = "export"))]
mod enums;
#[cfg(feature = "export")]
pub mod export;
#[cfg_attr(not(feature = "read"), allow(dead_code))]
mod limits;
#[cfg(feature = "read")]
mod read;
mod spelling;
#[cfg(any(feature = "emit", feature = "export"))]
mod text;

#[cfg(feature = "emit")]
pub use emit::{expand, generate};
#[cfg(feature = "read")]
pub use read::{Error, read};
pub use spelling::closest;
