//! Little-endian records, and a bounds-checked reader whose errors give the offset in the file.
//!
//! A count is compared with the bytes that are left before anything is allocated for it.

use std::{array, fmt::Display};

use crate::{
    error::{Error, Result},
    limits,
};

/// A value with a fixed layout: its fields in order, little-endian, with no padding.
///
/// The formats grow by appending fields, so an older version of a record is a prefix of it.
pub(crate) trait Wire: Sized {
    const SIZE: usize;

    /// Takes the value from the front of `bytes`. Fields past their end are zero.
    fn take(bytes: &mut &[u8]) -> Self;

    fn put(&self, out: &mut Vec<u8>);

    /// Writes the first `size` bytes.
    fn put_prefix(&self, size: usize, out: &mut Vec<u8>) {
        let end = out.len() + size;
        self.put(out);
        out.truncate(end);
    }

    fn to_bytes(&self) -> Vec<u8> {
        // Most callers go on to append the rest of a small part.
        let mut out = Vec::with_capacity(Self::SIZE + 256);
        self.put(&mut out);
        out
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Wire for $number {
            const SIZE: usize = size_of::<Self>();

            fn take(bytes: &mut &[u8]) -> Self {
                let next = |_| bytes.split_off_first().copied().unwrap_or(0);
                Self::from_le_bytes(array::from_fn(next))
            }

            fn put(&self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, f32);

impl<T: Wire, const N: usize> Wire for [T; N] {
    const SIZE: usize = T::SIZE * N;

    fn take(bytes: &mut &[u8]) -> Self {
        array::from_fn(|_| T::take(bytes))
    }

    fn put(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.put(out));
    }
}

/// Declares a plain struct whose fields, in order, are its layout.
macro_rules! record {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $ty:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        $vis struct $name {
            $($(#[$field_meta])* $vis $field: $ty,)*
        }

        impl Wire for $name {
            const SIZE: usize = 0 $(+ <$ty>::SIZE)*;

            fn take(bytes: &mut &[u8]) -> Self {
                Self { $($field: Wire::take(bytes),)* }
            }

            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }
        }
    };
}
pub(super) use record;

/// Appends a string and its terminator.
pub(super) fn put_string(text: &str, out: &mut Vec<u8>) {
    out.extend(text.as_bytes());
    out.push(0);
}

/// Appends zeros up to a multiple of four bytes.
pub(crate) fn align(out: &mut Vec<u8>) {
    out.resize(out.len().next_multiple_of(4), 0);
}

/// A cursor over the container or one of its parts. Each `what` names the thing read, for errors.
#[derive(Clone)]
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
    /// Where `bytes` starts in the file.
    base: usize,
    part: Option<[u8; 4]>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], base: usize, part: Option<[u8; 4]>) -> Self {
        Self { bytes, position: 0, base, part }
    }

    /// The cursor's offset in the file.
    pub fn position(&self) -> usize {
        self.base + self.position
    }

    /// The bytes after the cursor.
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.position..]
    }

    /// An error at the cursor.
    pub fn error(&self, message: impl Display) -> Error {
        let message = match self.part {
            Some(name) => format!("in the {} part, {message}", name.escape_ascii()),
            None => format!("in the container, {message}"),
        };
        Error::at_byte(self.position(), message)
    }

    /// Another cursor, `offset` bytes from the start.
    pub fn at(&self, offset: u32, what: &str) -> Result<Self> {
        let position = offset as usize;
        let size = self.bytes.len();
        if position > size {
            return Err(
                self.error(format_args!("{what} starts at {offset}, past the end at {size}"))
            );
        }
        Ok(Self { position, ..*self })
    }

    pub fn bytes(&mut self, size: usize, what: impl Display) -> Result<&'a [u8]> {
        let left = self.rest().len();
        let bytes = self.rest().get(..size).ok_or_else(|| {
            self.error(format_args!("{what} needs {size} bytes, but only {left} are left"))
        })?;
        self.position += size;
        Ok(bytes)
    }

    /// Takes `size` bytes as a reader of their own, for a table that offsets point into.
    pub fn table(&mut self, size: usize, what: &str) -> Result<Self> {
        let base = self.position();
        Ok(Self::new(self.bytes(size, what)?, base, self.part))
    }

    pub fn read<T: Wire>(&mut self, what: &str) -> Result<T> {
        Ok(T::take(&mut self.bytes(T::SIZE, what)?))
    }

    /// Reads `count` records that lie `stride` bytes apart.
    pub fn list<T: Wire>(&mut self, count: u32, stride: usize, what: &str) -> Result<Vec<T>> {
        if stride < size_of::<u32>() {
            return Err(self.error(format_args!("{what} has entries of only {stride} bytes")));
        }
        let bytes = self.bytes((count as usize).saturating_mul(stride), what)?;
        Ok(bytes.chunks(stride).map(|mut entry| T::take(&mut entry)).collect())
    }

    /// Reads a string and its terminator.
    pub fn string(&mut self, what: &str) -> Result<String> {
        let limit = limits::PART_STRING_BYTES;
        let length = self.rest().iter().take(limit + 1).position(|&byte| byte == 0);
        let length = length.ok_or_else(|| {
            let within = limit.min(self.rest().len());
            self.error(format_args!("{what} has no terminator within {within} bytes"))
        })?;
        let text = self.text(length, what)?;
        self.bytes(1, what)?;
        Ok(text)
    }

    /// Reads a string of `length` bytes.
    pub fn text(&mut self, length: usize, what: &str) -> Result<String> {
        let start = self.clone();
        let text = String::from_utf8(self.bytes(length, what)?.to_vec());
        text.map_err(|_| start.error(format_args!("{what} is not UTF-8")))
    }
}
