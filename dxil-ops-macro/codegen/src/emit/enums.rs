//! The Rust types of a table: `OpCode`, `Class`, `Category` and the operands' enums and flags.
//!
//! A user's crate need not use them all, so each allows `dead_code`.
//!
//! No function here may make the table's crate instantiate a generic one with these types. Debug builds
//! share such instances, so a new variant would recompile every user of that generic function.

use dxil_ops_model::{Enum, Op};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::tokens;
use crate::collections::Map;
use crate::enums::{Definition, Variant};
use crate::read::leak_str;
use crate::text::markdown;

/// `OpCode`, `Class` and `Category` for `ops`.
pub fn op_enums(ops: &[&Op]) -> TokenStream {
    if ops.is_empty() {
        return TokenStream::new();
    }
    let op_code = numbered(&Definition::op_code(ops.iter().copied()));
    let class = grouping("Class", "Ops that share their declarations.", ops, |op| op.class);
    let category = grouping("Category", "A heading that ops are listed under.", ops, Op::category);
    quote! {
        #op_code
        #class
        #category

        #[allow(dead_code)]
        impl OpCode {
            /// The op's row.
            #[inline]
            pub fn op(self) -> &'static ::dxil_ops::Op {
                TABLE.get(self as u32).expect("each variant is a row's")
            }

            /// The variant that has the opcode, the name and the types of a row, if one does.
            #[inline]
            pub fn of(op: &::dxil_ops::Op) -> ::core::option::Option<Self> {
                // A user's table may give the number to another op.
                match Self::try_from(op.opcode()) {
                    Ok(code) if op.stands_for(code.op()) => Some(code),
                    _ => None,
                }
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
    name: &'static str,
    doc: &str,
    ops: &[&Op],
    key: fn(&Op) -> &'static str,
) -> TokenStream {
    let variant = |label: &str| label.to_upper_camel_case();
    let mut labels = Map::default();
    for op in ops {
        labels.get_or_insert(leak_str(variant(key(op))), key(op));
    }
    let labels = labels.values();

    let variants = labels.iter().zip(0..);
    let variants = variants.map(|(label, number)| Variant {
        name: variant(label),
        number,
        doc: markdown(label),
    });
    let definition = Definition { name, doc: doc.into(), variants: variants.collect() };
    let definition = named(&definition, labels);

    let codes = ops.iter().map(|op| format_ident!("{}", op.name));
    let groups = ops.iter().map(|op| format_ident!("{}", variant(key(op))));
    let method = format_ident!("{}", name.to_lowercase());
    let method_doc = format!("The op's {method}.");
    let name = format_ident!("{name}");
    quote! {
        #definition

        #[allow(dead_code)]
        impl OpCode {
            #[doc = #method_doc]
            pub const fn #method(self) -> #name {
                match self { #(Self::#codes => #name::#groups,)* }
            }
        }

        #[allow(dead_code)]
        impl #name {
            /// Its ops, by opcode.
            #[inline]
            pub fn ops(self) -> impl ::core::iter::Iterator<Item = OpCode> {
                OpCode::ALL.iter().copied().filter(move |code| code.#method() == self)
            }
        }
    }
}

pub fn operand_enum(set: &Enum) -> TokenStream {
    let definition = Definition::operand(set);
    if set.is_flags { flag_set(&definition) } else { numbered(&definition) }
}

fn flag_set(Definition { name, doc, variants }: &Definition) -> TokenStream {
    let name = format_ident!("{name}");
    let constants = variants.iter().map(|Variant { name, number, doc }| {
        let name = format_ident!("{name}");
        quote!(#[doc = #doc] pub const #name: Self = Self(#number);)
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

fn identifiers(definition: &Definition) -> Vec<Ident> {
    definition.variants.iter().map(|variant| format_ident!("{}", variant.name)).collect()
}

/// The enum, with a method that gives each variant's label.
fn named(definition: &Definition, labels: &[&str]) -> TokenStream {
    let name = format_ident!("{}", definition.name);
    let variants = identifiers(definition);
    let all = (!variants.iter().any(|variant| variant == "ALL")).then(|| {
        quote! {
            /// Every variant, in the order of the table.
            pub const ALL: &[Self] = &[#(Self::#variants),*];
        }
    });
    let definition = tokens(definition);
    quote! {
        #[allow(dead_code, clippy::upper_case_acronyms, clippy::enum_variant_names)]
        #[non_exhaustive]
        #definition

        #[allow(dead_code)]
        impl #name {
            #all

            /// The name in the table.
            pub const fn name(self) -> &'static str {
                match self { #(Self::#variants => #labels,)* }
            }
        }
    }
}

/// The enum, with conversions to and from numbers and names.
fn numbered(definition: &Definition) -> TokenStream {
    let name = format_ident!("{}", definition.name);
    let variants = identifiers(definition);
    let labels: Vec<_> = definition.variants.iter().map(|variant| &*variant.name).collect();
    let numbers = definition.variants.iter().map(|variant| Literal::u32_unsuffixed(variant.number));
    let definition = named(definition, &labels);
    quote! {
        #definition

        #[allow(dead_code)]
        impl #name {
            /// The variant with this name.
            pub fn from_name(name: &str) -> ::core::option::Option<Self> {
                match name { #(#labels => Some(Self::#variants),)* _ => None }
            }
        }

        impl ::core::convert::TryFrom<u32> for #name {
            /// The number, which no variant has.
            type Error = u32;

            #[inline]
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
