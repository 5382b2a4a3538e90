//! `for_each_op!`: hands the released ops to another macro, which makes the builder's methods.

use dxil_ops_model::{Op, Operand, Scalar, Type};
use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::text::op_doc;

pub fn for_each_op(ops: &[&Op]) -> TokenStream {
    let methods = ops.iter().map(|op| method(op));
    quote! {
        /// Calls `$callback!` with one line for each released op:
        ///
        /// ```text
        /// #[doc = "..."] Variant fn method(name: kind Type?, ...) inferred|explicit -> value|void;
        /// ```
        ///
        /// A kind is `value`; `constant` with `bool` or `u32`; `named` with an enum or
        /// flag set that must be constant; or `flags` with a flag set that may vary. `explicit`
        /// says that the operands do not settle the overload.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! for_each_op {
            ($callback:ident) => { $callback! { #(#methods)* } };
        }
    }
}

fn method(op: &Op) -> TokenStream {
    let doc = op_doc(op);
    let code = format_ident!("{}", op.name);
    let name = rust_name(op.method);
    let operands = op.operands.iter().map(operand);
    let is_inferred = op.overloads.iter().enumerate().all(|(index, types)| {
        let has_one_choice = types.scalars.iter().count() == 1 && types.vectors.is_empty();
        has_one_choice || op.operands.iter().any(|operand| operand.ty.variable() == Some(index))
    });
    let overload = if is_inferred { quote!(inferred) } else { quote!(explicit) };
    let result = if op.result == Type::Void { quote!(void) } else { quote!(value) };
    quote!(#[doc = #doc] #code fn #name(#(#operands),*) #overload -> #result;)
}

fn operand(operand: &Operand) -> TokenStream {
    let name = rust_name(&operand.name.to_snake_case());
    let kind = match (operand.enumeration, operand.is_const, operand.ty.scalar()) {
        (Some(enumeration), is_const, _) => {
            let ty = format_ident!("{}", enumeration.name);
            if is_const { quote!(named #ty) } else { quote!(flags #ty) }
        }
        (None, true, Some(Scalar::I1)) => quote!(constant bool),
        (None, true, Some(Scalar::I32)) => quote!(constant u32),
        // DXC gives like 8-bit constants unlike signs, so these take any Rust integer.
        (None, ..) => quote!(value),
    };
    quote!(#name: #kind)
}

/// `name`, with an underscore after it if it is a keyword.
fn rust_name(name: &str) -> Ident {
    syn::parse_str(name).unwrap_or_else(|_| format_ident!("{name}_"))
}
