//! Enums for the numbers in metadata. A number outside the list is kept, so that the validator
//! can report it and a damaged module still reads.

/// Defines an enum whose variants are numbered from zero, with `Other` for every other number.
macro_rules! codes {
    ($(#[$doc:meta])* $name:ident { $first:ident, $($variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) enum $name {
            #[default]
            $first,
            $($variant,)*
            Other(u32),
        }

        impl $name {
            /// The variants that have a name, by number.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];

            pub fn from_code(code: u32) -> Self {
                Self::ALL.get(code as usize).copied().unwrap_or(Self::Other(code))
            }

            #[allow(dead_code, reason = "few of these enums are spelt in containers")]
            pub fn variant(self) -> Option<&'static str> {
                [stringify!($first), $(stringify!($variant)),*].get(self.code() as usize).copied()
            }

            pub fn code(self) -> u32 {
                enum Numbered { $first, $($variant),* }
                match self {
                    Self::$first => Numbered::$first as u32,
                    $(Self::$variant => Numbered::$variant as u32,)*
                    Self::Other(code) => code,
                }
            }
        }
    };
}
pub(super) use codes;

codes! {
    /// The scalar type of a typed resource or a signature element.
    ComponentType {
        Invalid, I1, I16, U16, I32, U32, I64, U64, F16, F32, F64, SNormF16, UNormF16, SNormF32,
        UNormF32, SNormF64, UNormF64, PackedS8x32, PackedU8x32,
    }
}

impl ComponentType {
    /// The width of one component, or zero if the type is not valid.
    pub fn bits(self) -> u32 {
        use ComponentType::*;
        match self {
            Invalid | Other(_) => 0,
            I1 => 1,
            I16 | U16 | F16 | SNormF16 | UNormF16 => 16,
            I32 | U32 | F32 | SNormF32 | UNormF32 | PackedS8x32 | PackedU8x32 => 32,
            I64 | U64 | F64 | SNormF64 | UNormF64 => 64,
        }
    }

    pub fn is_float(self) -> bool {
        (Self::F16.code()..=Self::UNormF64.code()).contains(&self.code())
    }
}
