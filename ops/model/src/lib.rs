//! What a table is: plain `Copy` data behind `&'static` references.
//!
//! The generator writes these types as statics and the reader builds them at run time, so one
//! engine serves both. Fields are public only so that generated code can fill them; the getters
//! are the interface. This crate needs neither `std` nor an allocator.

#![no_std]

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

        impl crate::Source for $name {
            fn write(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                write!(f, "model::{} {{", stringify!($name))?;
                $(write!(f, "{}: {},", stringify!($field), crate::source(&self.$field))?;)*
                write!(f, "}}")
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

        impl crate::Source for $name {
            fn write(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                match self {
                    $(Self::$variant $(($($field),*))? => {
                        write!(f, "model::{}::{}", stringify!($name), stringify!($variant))?;
                        $(crate::source::tuple(f, &[$($field),*])?;)?
                    })*
                }
                Ok(())
            }
        }
    };
}

mod eval;
mod op;
mod rule;
mod source;
mod table;
mod target;
mod types;

pub use eval::*;
pub use op::*;
pub use rule::*;
pub use source::{Source, source};
pub use table::*;
pub use target::*;
pub use types::*;
