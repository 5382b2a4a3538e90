//! `dx.op` calls in the IR. The table says what an op is; this module says how it looks there.
//!
//! An overload is one type for each type variable of an op. One that stands for the shader's own
//! struct is a typed pointer to it, in either dialect.

mod access;
mod availability;
mod call;
mod declare;
mod overload;
mod shape;
mod table;

pub(crate) use access::{ATOMICS, Argument, share_argument};
pub(crate) use availability::{VECTORS, check_model, check_stage};
pub(crate) use call::{OpCall, OpKey, SettledOps};
pub(crate) use overload::{Overload, function_name, is_legal};
#[cfg(feature = "ron")]
pub use table::read_table;
pub(crate) use table::{check_not_replaced, stand_in};
