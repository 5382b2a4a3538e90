//! The Rust types of a table: `OpCode`, `Class`, `Category` and the operands' enums and flags.
//!
//! A user's crate need not use them all, so each allows `dead_code`.

use std::collections::BTreeSet;

use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Emit;
use crate::model::{Enum, Op};
use crate::text::{markdown, op_doc};

/// `OpCode`, `Class` and `Category` for `ops`, which are (index in the table, op).
pub fn op_enums(ops: &[(usize, &Op)]) -> TokenStream {
    if ops.is_empty() {
        return TokenStream::new();
    }
    let variants = ops.iter().map(|(_, op)| (op.name, op.opcode, op_doc(op)));
    let doc = "The opcode of a released op.";
    let op_code = numbered("OpCode", doc, variants);
    let names: Vec<_> = ops.iter().map(|(_, op)| format_ident!("{}", op.name)).collect();
    let indices = ops.iter().map(|(index, _)| index);
    let class = grouping("Class", "Ops that share their declarations.", ops, |op| op.class);
    let category = grouping("Category", "A heading that ops are listed under.", ops, Op::category);
    quote! {
        #op_code
        #class
        #category

        #[allow(dead_code)]
        impl OpCode {
            /// The op's row.
            pub fn op(self) -> &'static ::dxil_ops::Op {
                &TABLE.own_ops[match self { #(Self::#names => #indices,)* }]
            }

            /// The variant that has the opcode, the name and the types of a row, if one does.
            pub fn of(op: &::dxil_ops::Op) -> ::core::option::Option<Self> {
                // A user's table may give the number to another op.
                Self::try_from(op.opcode()).ok().filter(|code| op.stands_for(code.op()))
            }
        }

        impl ::core::convert::From<OpCode> for &'static ::dxil_ops::Op {
            fn from(code: OpCode) -> Self {
                code.op()
            }
        }
    }
}

/// An enum with a variant for each distinct `key` of `ops`, and the method that finds an op's.
fn grouping(
    name: &str,
    doc: &str,
    ops: &[(usize, &Op)],
    key: fn(&Op) -> &'static str,
) -> TokenStream {
    let variant = |op: &Op| format_ident!("{}", key(op).to_upper_camel_case());
    let mut seen = BTreeSet::new();
    let firsts = ops.iter().map(|(_, op)| (variant(op), key(op)));
    let (variants, labels): (Vec<Ident>, Vec<_>) =
        firsts.filter(|(variant, _)| seen.insert(variant.to_string())).unzip();
    let docs = labels.iter().map(|label| markdown(label));
    let arms = ops.iter().map(|(_, op)| {
        let code = format_ident!("{}", op.name);
        let variant = variant(op);
        (quote!(Self::#code), variant)
    });
    let (codes, groups): (Vec<_>, Vec<_>) = arms.unzip();
    let (method, name) = (format_ident!("{}", name.to_lowercase()), format_ident!("{name}"));
    let method_doc = format!("The op's {method}.");
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(dead_code, clippy::enum_variant_names)]
        #[non_exhaustive]
        pub enum #name { #(#[doc = #docs] #variants,)* }

        #[allow(dead_code)]
        impl #name {
            /// The name in the table.
            pub const fn name(self) -> &'static str {
                match self { #(Self::#variants => #labels,)* }
            }
        }

        #[allow(dead_code)]
        impl OpCode {
            #[doc = #method_doc]
            pub const fn #method(self) -> #name {
                match self { #(#codes => #name::#groups,)* }
            }
        }
    }
}

pub fn operand_enum(enumeration: &Enum) -> TokenStream {
    let Enum { name, values, is_flags, .. } = *enumeration;
    let doc = markdown(enumeration.doc);
    if !is_flags {
        let variants = values.iter().map(|&(name, value)| (name, value, format!("Value {value}.")));
        return numbered(name, &doc, variants);
    }
    let name = format_ident!("{name}");
    let constants = values.iter().map(|(flag, bits)| {
        let constant = flag.to_shouty_snake_case();
        let doc = format!("Bit mask {bits:#x}.");
        let constant = format_ident!("{constant}");
        quote!(#[doc = #doc] pub const #constant: Self = Self(#bits);)
    });
    quote! {
        #[doc = #doc]
        ///
        /// Flags combine with `|`, and the default is none.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[allow(dead_code, non_camel_case_types)]
        pub struct #name(u32);

        #[allow(dead_code)]
        impl #name {
            #(#constants)*

            /// The number that a call passes.
            pub const fn bits(self) -> u32 {
                self.0
            }
        }

        impl ::core::ops::BitOr for #name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::convert::From<#name> for u32 {
            fn from(flags: #name) -> u32 {
                flags.0
            }
        }
    }
}

/// An enum of (name, number, documentation), with conversions to and from numbers and names.
fn numbered(
    name: &str,
    doc: &str,
    variants: impl Iterator<Item = (&'static str, u32, String)>,
) -> TokenStream {
    let name = format_ident!("{name}");
    let (labels, numbers, docs): (Vec<_>, Vec<_>, Vec<_>) =
        variants.map(|(label, number, doc)| (label, number.emit(), doc)).collect();
    let variants: Vec<_> = labels.iter().map(|label| format_ident!("{label}")).collect();
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[allow(dead_code, non_camel_case_types)]
        #[allow(clippy::upper_case_acronyms, clippy::enum_variant_names)]
        #[non_exhaustive]
        #[repr(u32)]
        pub enum #name { #(#[doc = #docs] #variants = #numbers,)* }

        #[allow(dead_code)]
        impl #name {
            /// The name in the table.
            pub const fn name(self) -> &'static str {
                match self { #(Self::#variants => #labels,)* }
            }

            /// The variant with this name.
            pub fn from_name(name: &str) -> ::core::option::Option<Self> {
                match name { #(#labels => Some(Self::#variants),)* _ => None }
            }
        }

        impl ::core::convert::TryFrom<u32> for #name {
            /// The number, which no variant has.
            type Error = u32;

            fn try_from(number: u32) -> ::core::result::Result<Self, u32> {
                match number { #(#numbers => Ok(Self::#variants),)* _ => Err(number) }
            }
        }

        impl ::core::convert::From<#name> for u32 {
            fn from(value: #name) -> u32 {
                value as u32
            }
        }
    }
}
