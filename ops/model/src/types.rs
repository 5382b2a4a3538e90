//! The types of operands and results, and the sets that overloads range over.

use core::fmt;

use super::target::list;

choice! {
    /// A scalar type, by its width in bits. It prints as in a symbol's suffix: `f32`, `i1`.
    #[derive(Eq, Hash)]
    #[non_exhaustive]
    pub enum Scalar {
        /// `half`, `float` or `double`.
        Float(bits: u8),
        /// An integer, which has no sign of its own.
        Int(bits: u8),
    }
}

impl Scalar {
    /// `half`.
    pub const F16: Self = Self::Float(16);
    /// `float`.
    pub const F32: Self = Self::Float(32);
    /// `double`.
    pub const F64: Self = Self::Float(64);
    /// `i1`, the type of conditions.
    pub const I1: Self = Self::Int(1);
    /// `i8`.
    pub const I8: Self = Self::Int(8);
    /// `i16`.
    pub const I16: Self = Self::Int(16);
    /// `i32`.
    pub const I32: Self = Self::Int(32);
    /// `i64`.
    pub const I64: Self = Self::Int(64);

    /// The width.
    pub const fn bits(self) -> u8 {
        let (Self::Float(bits) | Self::Int(bits)) = self;
        bits
    }

    /// Whether this is a floating-point type.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::Float(_))
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_float() { 'f' } else { 'i' }, self.bits())
    }
}

/// The overload letters, each at its bit in [`Scalars`].
pub const LETTERS: [(char, Scalar); 8] = [
    ('h', Scalar::F16),
    ('f', Scalar::F32),
    ('d', Scalar::F64),
    ('1', Scalar::I1),
    ('8', Scalar::I8),
    ('w', Scalar::I16),
    ('i', Scalar::I32),
    ('l', Scalar::I64),
];

record! {
    /// A set of scalar types.
    #[derive(Default, Eq, Hash)]
    pub struct Scalars {
        #[doc(hidden)]
        mask: u16,
    }
}

impl Scalars {
    /// The bit of all integers up to 64 bits that have no letter. Only rules accept them.
    #[doc(hidden)]
    pub const ODD_WIDTHS: u16 = 1 << LETTERS.len();

    fn bit(scalar: Scalar) -> u16 {
        match LETTERS.iter().position(|&(_, lettered)| lettered == scalar) {
            Some(index) => 1 << index,
            None if matches!(scalar, Scalar::Int(1..=64)) => Self::ODD_WIDTHS,
            None => 0,
        }
    }

    /// Whether `scalar` is in the set.
    pub fn contains(self, scalar: Scalar) -> bool {
        self.mask & Self::bit(scalar) != 0
    }

    /// Whether the set has no member.
    pub const fn is_empty(self) -> bool {
        self.mask == 0
    }

    /// The members that DXIL has, as overload letters.
    pub fn letters(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let mut members = LETTERS.iter().filter(|letter| self.contains(letter.1));
            members.try_for_each(|(letter, _)| write!(f, "{letter}"))
        })
    }

    /// The members that DXIL has: floats, then integers, each from narrow to wide.
    pub fn iter(self) -> impl Iterator<Item = Scalar> {
        LETTERS.iter().map(|&(_, scalar)| scalar).filter(move |&scalar| self.contains(scalar))
    }
}

impl FromIterator<Scalar> for Scalars {
    fn from_iter<I: IntoIterator<Item = Scalar>>(scalars: I) -> Self {
        Self { mask: scalars.into_iter().fold(0, |mask, scalar| mask | Self::bit(scalar)) }
    }
}

impl core::ops::BitOr for Scalars {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { mask: self.mask | other.mask }
    }
}

impl fmt::Display for Scalars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        list(f, self.iter())?;
        match (self.mask & Self::ODD_WIDTHS != 0, self.mask == Self::ODD_WIDTHS) {
            (false, _) => Ok(()),
            (true, alone) => write!(f, "{}odd widths below 64", if alone { "" } else { ", " }),
        }
    }
}

record! {
    /// The types that one type variable of an op may take.
    #[derive(Default)]
    pub struct Overloads {
        /// The scalar types.
        scalars: Scalars,
        /// The element types of the vectors, which need shader model 6.9.
        vectors: Scalars,
        /// Whether it may be a pointer to a struct of the shader's own.
        user_type: bool,
        /// Whether it may be a named struct, such as a resource's.
        object: bool,
    }
}

impl fmt::Display for Overloads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vectors = fmt::from_fn(|f| match self.vectors == self.scalars {
            true => f.write_str("vectors of those"),
            false => write!(f, "vectors of {}", self.vectors),
        });
        let parts: [(bool, &dyn fmt::Display); 4] = [
            (!self.scalars.is_empty(), &self.scalars),
            (!self.vectors.is_empty(), &vectors),
            (self.user_type, &"a pointer to a struct"),
            (self.object, &"an object"),
        ];
        list(f, parts.iter().filter(|part| part.0).map(|part| part.1))
    }
}

choice! {
    /// The type of an operand or result. Unless a variant numbers its type variable, it builds
    /// on the first.
    #[non_exhaustive]
    pub enum Type {
        /// No result.
        Void,
        /// A scalar.
        Scalar(scalar: Scalar),
        /// An integer that is read without a sign.
        Unsigned(scalar: Scalar),
        /// A type variable.
        Var(index: u8),
        /// A pointer into group-shared memory, to a type variable.
        Shared(index: u8),
        /// The variable, as a pointer to the shader's own struct.
        UserType,
        /// The variable, as a named struct.
        Object,
        /// One scalar for each lane of the variable.
        PerLane(scalar: Scalar),
        /// The element of a vector.
        Element,
        /// `%dx.types.ResRet.*`: four values, or one vector, and a status word.
        ResRet,
        /// `%dx.types.CBufRet.*`: a row of 16 bytes.
        CBufRet,
        /// A pointer to `float`.
        FloatPointer,
        /// A struct that the table declares.
        Struct(record: &'static Struct),
        /// A vector of a fixed length, which the table declares.
        Vector(vector: &'static Vector),
    }
}

record! {
    /// A struct in the `dx.types` namespace.
    pub struct Struct {
        /// The name in a signature: `Handle`, `Four<T>`.
        name: &'static str,
        /// The name in IR, after `dx.types.`. If a field is `T`, the overload follows it.
        ir_name: &'static str,
        /// The name in DXC's op database.
        dxc_name: &'static str,
        /// Scalars or `T`. An opaque handle has none here, and one `i8*` in IR.
        fields: &'static [Type],
    }
}

record! {
    /// A vector whose length does not depend on the overload.
    pub struct Vector {
        /// The name in a signature: `Int2`, `Nine<T>`.
        name: &'static str,
        /// The name in DXC's op database.
        dxc_name: &'static str,
        /// A scalar or `T`.
        element: Type,
        /// The length.
        lanes: u32,
    }
}

impl Type {
    /// The type variable that this type depends on.
    pub fn variable(self) -> Option<usize> {
        use Type::*;
        match self {
            Var(index) | Shared(index) => Some(index as usize),
            UserType | Object | PerLane(_) | Element | ResRet | CBufRet => Some(0),
            Struct(record) => record.fields.iter().find_map(|field| field.variable()),
            Vector(vector) => vector.element.variable(),
            Void | Scalar(_) | Unsigned(_) | FloatPointer => None,
        }
    }

    /// The fields of a declared struct, or the lanes of a declared vector.
    #[doc(hidden)]
    pub fn members(self) -> impl ExactSizeIterator<Item = Self> {
        let count = match self {
            Self::Struct(record) => record.fields.len(),
            Self::Vector(vector) => vector.lanes as usize,
            _ => 0,
        };
        (0..count).map(move |index| match self {
            Self::Struct(record) => record.fields[index],
            Self::Vector(vector) => vector.element,
            _ => self,
        })
    }

    /// The position of the first member that is `T`.
    #[doc(hidden)]
    pub fn variable_member(self) -> Option<usize> {
        self.members().position(|member| member == Self::Var(0))
    }

    /// Whether this is a scalar, or the first type variable, which mostly is one.
    #[doc(hidden)]
    pub const fn is_number(self) -> bool {
        matches!(self, Self::Scalar(_) | Self::Unsigned(_) | Self::Var(0))
    }

    /// Whether this is the handle of a resource.
    pub fn is_handle(self) -> bool {
        matches!(self, Self::Struct(record) if record.ir_name == "Handle")
    }

    /// The scalar, if this is one whatever the overload.
    pub const fn scalar(self) -> Option<Scalar> {
        match self {
            Self::Scalar(scalar) | Self::Unsigned(scalar) => Some(scalar),
            _ => None,
        }
    }
}

/// A type, its name in a table, and its name in the JSON export.
type Spelling = (Type, &'static str, &'static str);

const SPELLINGS: &[Spelling] = &[
    (Type::Void, "void", "v"),
    (Type::Scalar(Scalar::F16), "f16", "h"),
    (Type::Scalar(Scalar::F32), "f32", "f"),
    (Type::Scalar(Scalar::F64), "f64", "d"),
    (Type::Scalar(Scalar::I1), "i1", "i1"),
    (Type::Scalar(Scalar::I8), "i8", "i8"),
    (Type::Scalar(Scalar::I16), "i16", "i16"),
    (Type::Scalar(Scalar::I32), "i32", "i32"),
    (Type::Scalar(Scalar::I64), "i64", "i64"),
    (Type::Unsigned(Scalar::I8), "u8", "u8"),
    (Type::Unsigned(Scalar::I32), "u32", "u32"),
    (Type::Var(0), "T", "$x0"),
    (Type::Var(1), "U", "$x1"),
    (Type::Var(2), "V", "$x2"),
    (Type::Var(3), "W", "$x3"),
    (Type::Shared(0), "Shared<T>", "$x_gs0"),
    (Type::Shared(1), "Shared<U>", "$x_gs1"),
    (Type::UserType, "Udt", "$udt"),
    (Type::Object, "Object", "$obj"),
    (Type::PerLane(Scalar::I1), "Lanes<i1>", "$o_i1"),
    (Type::PerLane(Scalar::I32), "Lanes<i32>", "$o_i32"),
    (Type::Element, "Element<T>", "$elt"),
    (Type::ResRet, "ResRet<T>", "$r"),
    (Type::CBufRet, "CBufRet<T>", "$cb"),
    (Type::FloatPointer, "Ptr<f32>", "pf32"),
];

impl Type {
    /// The types that no table has to declare.
    #[doc(hidden)]
    pub fn primitives() -> impl Iterator<Item = Self> + Clone {
        SPELLINGS.iter().map(|spelling| spelling.0)
    }

    /// The name in a signature.
    pub fn name(self) -> &'static str {
        self.spelling().1
    }

    /// The name in DXC's op database.
    pub fn dxc_name(self) -> &'static str {
        self.spelling().2
    }

    fn spelling(self) -> Spelling {
        match self {
            Self::Struct(record) => (self, record.name, record.dxc_name),
            Self::Vector(vector) => (self, vector.name, vector.dxc_name),
            _ => *SPELLINGS.iter().find(|it| it.0 == self).unwrap_or(&(Self::Void, "?", "?")),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
