//! The computations that a row can name, so that calls on constants are folded.

named! {
    /// What an op computes. A result that devices may differ on is folded only in fast math.
    pub enum Eval {
        /// The greater of two signed integers.
        SMax,
        /// The lesser of two signed integers.
        SMin,
        /// The greater of two unsigned integers.
        UMax,
        /// The lesser of two unsigned integers.
        UMin,
        /// The product of two integers, plus a third.
        MulAdd,
        /// The bits in mirrored order.
        ReverseBits,
        /// How many bits are set.
        CountBits,
        /// The position of the lowest set bit, or -1.
        LowestBit,
        /// The position from the top of the highest set bit, or -1.
        HighestBit,
        /// The position from the top of the highest bit unlike the sign, or -1.
        HighestSignedBit,
        /// A float with its sign bit clear.
        Abs,
        /// The greater of two floats.
        FMax,
        /// The lesser of two floats.
        FMin,
        /// A float, limited to the range 0 to 1.
        Saturate,
        /// The nearest whole number, with ties to the even one.
        RoundEven,
        /// The next whole number down.
        Floor,
        /// The next whole number up.
        Ceil,
        /// The next whole number towards zero.
        Trunc,
        /// The square root.
        Sqrt,
        /// Two to the power.
        Exp2,
        /// The logarithm to base two.
        Log2,
        /// The inverse sine.
        Asin,
        /// The inverse cosine.
        Acos,
        /// The difference between a value in two lanes.
        Derivative,
        /// Whether a float is NaN.
        IsNan,
        /// Whether a float is infinite.
        IsInfinite,
        /// Whether a float is neither infinite nor NaN.
        IsFinite,
        /// Whether a float is finite, and neither zero nor subnormal.
        IsNormal,
        /// The product of two floats, plus a third, rounded once or twice.
        FMulAdd,
        /// One over the square root.
        Rsqrt,
        /// A float less its floor.
        Fract,
        /// The sine.
        Sin,
        /// The cosine.
        Cos,
        /// The tangent.
        Tan,
        /// The inverse tangent.
        Atan,
        /// The dot product of two pairs of floats.
        Dot2,
        /// The dot product of two triples.
        Dot3,
        /// The dot product of two quadruples.
        Dot4,
    }
}

impl Eval {
    /// Whether the first two operands may change places.
    pub fn is_commutative(self) -> bool {
        use Eval::*;
        matches!(self, SMax | SMin | UMax | UMin | MulAdd | FMax | FMin | FMulAdd)
    }

    /// The signature of an op that computes this, and whether its `T` is a float.
    #[doc(hidden)]
    pub fn signature(self) -> (&'static str, bool) {
        use Eval::*;
        match self {
            SMax | SMin | UMax | UMin => ("fn(a: T, b: T) -> T", false),
            MulAdd => ("fn(a: T, b: T, c: T) -> T", false),
            ReverseBits => ("fn(value: T) -> T", false),
            CountBits | LowestBit | HighestBit | HighestSignedBit => {
                ("fn(value: T) -> Lanes<i32>", false)
            }
            IsNan | IsInfinite | IsFinite | IsNormal => ("fn(value: T) -> Lanes<i1>", true),
            FMax | FMin => ("fn(a: T, b: T) -> T", true),
            Abs | Saturate | RoundEven | Floor | Ceil | Trunc | Sqrt | Exp2 | Log2 | Asin
            | Acos | Derivative | Rsqrt | Fract | Sin | Cos | Tan | Atan => {
                ("fn(value: T) -> T", true)
            }
            FMulAdd => ("fn(a: T, b: T, c: T) -> T", true),
            Dot2 => ("fn(ax: T, ay: T, bx: T, by: T) -> T", true),
            Dot3 => ("fn(ax: T, ay: T, az: T, bx: T, by: T, bz: T) -> T", true),
            Dot4 => ("fn(ax: T, ay: T, az: T, aw: T, bx: T, by: T, bz: T, bw: T) -> T", true),
        }
    }
}
