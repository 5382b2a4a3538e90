//! Writes a value as the Rust expression that makes it, in which this crate is called `model`.

use core::fmt::{self, Display, Formatter};

use crate::target::list;

/// A value that can be written as Rust. The model's types get this from the macros that define them.
pub trait Source {
    /// Writes the expression.
    fn write(&self, f: &mut Formatter) -> fmt::Result;
}

/// The expression that makes `value`.
pub fn source(value: &dyn Source) -> impl Display {
    fmt::from_fn(|f| value.write(f))
}

pub(crate) fn record(f: &mut Formatter, name: &str, fields: &[(&str, &dyn Source)]) -> fmt::Result {
    write!(f, "model::{name} {{")?;
    for &(field, value) in fields {
        write!(f, "{field}: {},", source(value))?;
    }
    f.write_str("}")
}

pub(crate) fn variant(f: &mut Formatter, path: &str, fields: &[&dyn Source]) -> fmt::Result {
    f.write_str(path)?;
    if fields.is_empty() { Ok(()) } else { tuple(f, fields) }
}

/// Not generic, like the others here: the compiler would copy it for each type of the model.
fn slice<'a>(
    f: &mut Formatter,
    length: usize,
    item: &dyn Fn(usize) -> &'a dyn Source,
) -> fmt::Result {
    f.write_str("&[")?;
    list(f, (0..length).map(|index| source(item(index))))?;
    f.write_str("]")
}

fn tuple(f: &mut Formatter, fields: &[&dyn Source]) -> fmt::Result {
    f.write_str("(")?;
    list(f, fields.iter().map(|&field| source(field)))?;
    f.write_str(")")
}

macro_rules! literals {
    ($($ty:ty),*) => {$(
        impl Source for $ty {
            fn write(&self, f: &mut Formatter) -> fmt::Result {
                fmt::Debug::fmt(self, f)
            }
        }
    )*};
}

literals!(bool, u8, u16, u32, u64, i64, &str);

impl<T: Source> Source for &[T] {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        slice(f, self.len(), &|index| &self[index])
    }
}

impl<T: Source> Source for &T {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("&")?;
        T::write(self, f)
    }
}

impl<T: Source> Source for Option<T> {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Some(value) => variant(f, "Some", &[value]),
            None => f.write_str("None"),
        }
    }
}

impl<A: Source, B: Source> Source for (A, B) {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        tuple(f, &[&self.0, &self.1])
    }
}
