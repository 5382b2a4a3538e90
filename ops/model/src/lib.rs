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
                let fields: &[(_, &dyn crate::Source)] = &[$((stringify!($field), &self.$field)),*];
                crate::source::record(f, stringify!($name), fields)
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
                        let path = concat!("model::", stringify!($name), "::", stringify!($variant));
                        crate::source::variant(f, path, &[$($($field),*)?])
                    })*
                }
            }
        }
    };
}

/// Defines an enum whose variants a table writes as Rust does.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)* }) => {
        choice! {
            $(#[$meta])*
            #[derive(Eq, Hash)]
            #[non_exhaustive]
            pub enum $name {
                $($(#[$variant_meta])* $variant,)*
            }
        }

        impl $name {
            /// Every variant, with its name in a table.
            #[doc(hidden)]
            pub const SPELLINGS: &[(&str, Self)] = &[$((stringify!($variant), Self::$variant)),*];
        }
    };
}

mod effects;
mod eval;
mod op;
mod operand;
mod rule;
mod source;
mod table;
mod target;
mod types;

pub use effects::*;
pub use eval::*;
pub use op::*;
pub use operand::*;
pub use rule::*;
pub use source::{Source, source};
pub use table::*;
pub use target::*;
pub use types::*;

/// Whether `value` prints as `text`.
fn spells(value: impl core::fmt::Display, text: &str) -> bool {
    use core::fmt::{Error, Result, Write};

    struct Rest<'a>(&'a str);

    impl Write for Rest<'_> {
        fn write_str(&mut self, part: &str) -> Result {
            self.0 = self.0.strip_prefix(part).ok_or(Error)?;
            Ok(())
        }
    }

    let mut rest = Rest(text);
    write!(rest, "{value}").is_ok() && rest.0.is_empty()
}
