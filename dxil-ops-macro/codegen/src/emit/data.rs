//! Writes a value as the Rust expression that makes it. The model's own types get this from the
//! macros that define them.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

pub trait Emit {
    fn emit(&self) -> TokenStream;
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        impl Emit for $ty {
            fn emit(&self) -> TokenStream {
                Literal::i128_unsuffixed((*self).into()).into_token_stream()
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, i64);

impl Emit for bool {
    fn emit(&self) -> TokenStream {
        self.to_token_stream()
    }
}

impl Emit for &str {
    fn emit(&self) -> TokenStream {
        self.to_token_stream()
    }
}

impl<T: Emit> Emit for [T] {
    fn emit(&self) -> TokenStream {
        let items = self.iter().map(Emit::emit);
        quote!([#(#items),*])
    }
}

impl<T: Emit + ?Sized> Emit for &T {
    fn emit(&self) -> TokenStream {
        let value = (**self).emit();
        quote!(&#value)
    }
}

impl<T: Emit> Emit for Option<T> {
    fn emit(&self) -> TokenStream {
        self.as_ref().map(Emit::emit).map_or(quote!(None), |value| quote!(Some(#value)))
    }
}

impl<A: Emit, B: Emit> Emit for (A, B) {
    fn emit(&self) -> TokenStream {
        let first = self.0.emit();
        let second = self.1.emit();
        quote!((#first, #second))
    }
}
