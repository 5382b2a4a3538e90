//! Writes a table as Rust: static data and the types that name its parts.

mod callback;
mod entry;
mod enums;

use dxil_ops_model::{Op, Table, source};
use proc_macro2::TokenStream;
use quote::quote;

pub use self::entry::{expand, generate};

/// The ops that get a variant and a method, by opcode.
fn released(table: &Table) -> Vec<&Op> {
    let mut ops: Vec<_> = table.ops().filter(|op| !op.is_experimental()).collect();
    ops.sort_by_key(|op| op.opcode);
    ops
}

fn tokens(rust: impl ToString) -> TokenStream {
    rust.to_string().parse().expect("the reader lets only identifiers be names")
}

/// `TABLE` and its enums. A table that has a base extends the built-in one.
fn items(table: &Table) -> TokenStream {
    let own = tokens(source(&Table { base: None, written_for: None, ..*table }));
    let base = table.base.map_or(quote!(None), |_| quote!(Some(&::dxil_ops::TABLE)));
    let op_enums = enums::op_enums(&released(table));
    let operand_enums = table.own_enums.iter().map(enums::operand_enum);
    quote! {
        /// The table: every op and every lowering rule.
        pub static TABLE: ::dxil_ops::Table = {
            use ::dxil_ops::model;
            model::Table { base: #base, written_for: #base, ..#own }
        };

        #op_enums
        #(#operand_enums)*
    }
}
