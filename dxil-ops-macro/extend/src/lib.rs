//! The proc-macro behind `dxil_ops::table!`.
//!
//! It links the built-in table, which `dxil-ops-macro` cannot, since that macro makes it.

use proc_macro::TokenStream;

#[proc_macro]
#[allow(missing_docs, reason = "`dxil-ops` has them, with a doctest")]
pub fn table(input: TokenStream) -> TokenStream {
    dxil_ops_codegen::expand(input.into(), Some(&dxil_ops_table::TABLE)).into()
}
