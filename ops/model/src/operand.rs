//! The operands of an op.

use core::fmt;

use super::{Scalar, Type};

record! {
    /// An operand of an op.
    pub struct Operand {
        /// The name, as Microsoft's disassembler prints it.
        name: &'static str,
        /// The type.
        ty: Type,
        /// What the operand is for, if the row says.
        role: Option<Role>,
        /// Whether a call must not pass `undef`, though most operands take it.
        is_defined: bool,
        /// Whether a call must pass a constant.
        is_const: bool,
        /// The greatest constant that a call may pass.
        max: Option<u32>,
        /// The enum or flag set that gives the operand's values their meaning.
        enumeration: Option<&'static Enum>,
        #[doc(hidden)]
        published: Published,
    }
}

record! {
    /// Which of an operand's limits Microsoft's own table states. The JSON export shows only these.
    #[derive(Default)]
    pub struct Published {
        /// That it is constant.
        is_const: bool,
        /// Its maximum.
        max: bool,
        /// Its enum.
        enumeration: bool,
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, if self.is_const { "const " } else { "" })?;
        match self.enumeration {
            Some(enumeration) => f.write_str(enumeration.name)?,
            None => write!(f, "{}", self.ty)?,
        }
        self.max.map_or(Ok(()), |max| write!(f, " max {max}"))
    }
}

record! {
    /// The named values of an integer operand.
    pub struct Enum {
        /// The name, which is also that of the generated Rust type.
        name: &'static str,
        /// What the values say, in one line.
        doc: &'static str,
        /// The operand's type.
        repr: Scalar,
        /// Whether the values are bits that combine.
        is_flags: bool,
        /// Each name with its number.
        values: &'static [(&'static str, u32)],
    }
}

impl Enum {
    /// Whether `value` is one of the values, or for flags a combination of them.
    pub fn allows(&self, value: u64) -> bool {
        let mut values = self.values.iter().map(|&(_, value)| u64::from(value));
        match self.is_flags {
            true => values.fold(value, |rest, bit| rest & !bit) == 0,
            false => values.any(|known| known == value),
        }
    }
}

named! {
    /// What an operand is for.
    pub enum Role {
        /// The handle of the resource that is accessed.
        Resource,
        /// The handle of a sampler.
        Sampler,
        /// One coordinate of a texel, or an index or a byte offset in a buffer.
        Coordinate,
        /// A row of a constant buffer, or of a signature element.
        Row,
        /// How many texels to move along one axis.
        Offset,
        /// The level of detail, or the mip level or sample of a load.
        Level,
        /// What is added to the level of detail.
        Bias,
        /// How fast one coordinate changes along one axis of the screen.
        Gradient,
        /// What texels are compared with.
        Reference,
        /// The most detailed level that may be used.
        Clamp,
        /// A value that is stored.
        Value,
        /// The channels that are moved, a bit for each.
        Mask,
        /// What the address is a multiple of.
        Alignment,
        /// The position of an element in a signature.
        Element,
        /// A column of a signature element.
        Column,
    }
}
