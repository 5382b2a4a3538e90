//! Writes a table as Rust: static data and the types that name its parts.

mod callback;
mod entry;
mod enums;

use dxil_ops_model::{Op, Rule, Table, name_hash, source};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

pub use self::entry::{expand, generate};
use crate::collections::{Map, sorted};

/// The ops that get a variant and a method, by opcode.
fn released(table: &Table) -> Vec<&Op> {
    let ops: Vec<_> = table.ops().filter(|op| !op.is_experimental()).collect();
    sorted(&ops, |op| op.opcode)
}

fn tokens(rust: impl ToString) -> TokenStream {
    rust.to_string().parse().expect("the reader lets only identifiers be names")
}

/// A name for each rule, which stays as it is when other rules come or go.
fn rule_names(table: &Table) -> Vec<Ident> {
    let mut counts = Map::default();
    let name = |rule: &Rule| {
        let hash = name_hash(rule.name);
        let count = counts.get_or_insert(hash, 0u32);
        *count += 1;
        format_ident!("RULE_{hash:X}_{count}")
    };
    table.own_rules.iter().map(name).collect()
}

/// `TABLE` and its enums. A table that has a base extends the built-in one.
fn items(table: &Table) -> TokenStream {
    // Each row is an item of its own, so that after an edit the compiler checks only those that changed.
    let op_names: Vec<_> =
        table.own_ops.iter().map(|op| format_ident!("OP_{}", op.opcode)).collect();
    let ops = table.own_ops.iter().map(|op| tokens(source(op)));
    let rule_names = rule_names(table);
    let rules = table.own_rules.iter().map(|&rule| tokens(source(&Rule { position: 0, ..rule })));
    let positions = table.own_rules.iter().map(|rule| Literal::u32_unsuffixed(rule.position));
    let rest = Table { base: None, written_for: None, own_ops: &[], own_rules: &[], ..*table };
    let rest = tokens(source(&rest));

    let base = table.base.map_or(quote!(None), |_| quote!(Some(&::dxil_ops::TABLE)));
    let op_enums = enums::op_enums(&released(table));
    let operand_enums = table.own_enums.iter().map(enums::operand_enum);
    quote! {
        /// The table: every op and every lowering rule.
        pub static TABLE: ::dxil_ops::Table = {
            use ::dxil_ops::model;
            #(const #op_names: model::Op = #ops;)*
            #(const #rule_names: model::Rule = #rules;)*
            model::Table {
                base: #base,
                written_for: #base,
                own_ops: &[#(#op_names),*],
                own_rules: &[#(model::Rule { position: #positions, ..#rule_names }),*],
                ..#rest
            }
        };

        #op_enums
        #(#operand_enums)*
    }
}
