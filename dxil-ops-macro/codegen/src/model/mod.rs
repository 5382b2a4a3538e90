//! What a table is: plain `Copy` data behind `&'static` references.
//!
//! The generator writes these types as statics and the reader builds them at run time, so one
//! engine serves both. Fields are public only so that generated code can fill them; the getters
//! are the interface. This module needs neither `std` nor an allocator.

/// Defines a struct with a getter for each field, and its form as Rust source.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $ty:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $(#[doc(hidden)] pub $field: $ty,)*
        }

        impl $name {
            $($(#[$field_meta])* pub const fn $field(&self) -> $ty { self.$field })*
        }

        #[cfg(feature = "emit")]
        impl crate::emit::Emit for $name {
            fn emit(&self) -> proc_macro2::TokenStream {
                $(let $field = crate::emit::Emit::emit(&self.$field);)*
                quote::quote!(model::$name { $($field: #$field),* })
            }
        }
    };
}

/// Defines an enum, and its form as Rust source.
macro_rules! choice {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident $(($($field:ident: $ty:ty),*))?,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($(#[$variant_meta])* $variant $(($($ty),*))?,)*
        }

        #[cfg(feature = "emit")]
        impl crate::emit::Emit for $name {
            fn emit(&self) -> proc_macro2::TokenStream {
                match self {
                    $(Self::$variant $(($($field),*))? => {
                        $($(let $field = crate::emit::Emit::emit($field);)*)?
                        quote::quote!(model::$name::$variant $(($(#$field),*))?)
                    })*
                }
            }
        }
    };
}

mod eval;
mod op;
mod rule;
mod table;
mod target;
mod types;

pub use eval::*;
pub use op::*;
pub use rule::*;
pub use table::*;
pub use target::*;
pub use types::*;
