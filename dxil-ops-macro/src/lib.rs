//! Turns RON tables of DXIL operations into Rust at compile time.
//!
//! Use it as `dxil_ops::table!`, which also knows the built-in ops.

use proc_macro::TokenStream;

/// Defines `TABLE`, `OpCode` and the other enums from RON files, named from the crate's root.
///
/// The generated code refers to the `dxil-ops` crate. Called directly, the macro makes a table
/// that stands alone; `dxil_ops::table!` makes one that extends the built-in table.
#[proc_macro]
pub fn table(input: TokenStream) -> TokenStream {
    dxil_ops_codegen::expand(input.into(), None).into()
}
