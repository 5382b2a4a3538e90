//! Lowering rules, compiled to flat steps.
//!
//! A program works on numbered slots. The call's operands fill the first ones, and each step appends
//! its results. A slot holds one value, or one for each lane of the call's vectors; a step on such
//! slots is done for each lane. Types were checked when the table was read.

use core::fmt;

use super::{Scalar, Scalars, ShaderModel, Type};

record! {
    /// How calls to one function, at some types, become ops and plain instructions.
    pub struct Rule {
        /// The function, without type suffixes: `llvm.exp`.
        name: &'static str,
        /// The call that matches, as the table writes it: `llvm.ldexp(x, n: i32)`.
        call: &'static str,
        /// The rest of the pattern, as the table writes it: `where T: hf`.
        #[doc(hidden)]
        clauses: &'static str,
        /// What it becomes, as the table writes it.
        replacement: &'static str,
        /// The opcode of the row that holds the rule, if the function is that op by another name.
        direct: Option<u32>,
        /// Whether the rule is one that `from` stands for.
        #[doc(hidden)]
        forwards: bool,
        /// Which of the table's files has it. A later one wins.
        #[doc(hidden)]
        layer: u32,
        /// How many of the table's rules were read before it.
        #[doc(hidden)]
        position: u32,
        /// The error bound, as the table writes it.
        #[doc(hidden)]
        within: Option<&'static str>,
        /// The shader model from which the rule no longer applies.
        before: Option<ShaderModel>,
        /// The fast-math flags that a call must have.
        #[doc(hidden)]
        needs: &'static [FastMath],
        /// What `T` and `U` may be, as far as the rule uses them.
        #[doc(hidden)]
        variables: &'static [Scalars],
        #[doc(hidden)]
        params: &'static [Param],
        /// None for `void`, one for a scalar, and several for a struct or a short vector.
        #[doc(hidden)]
        results: &'static [Output],
        /// Whether a call on vectors is a call on each of their lanes.
        #[doc(hidden)]
        is_lane_wise: bool,
        #[doc(hidden)]
        body: Body,
    }
}

record! {
    /// One result of a rule.
    pub struct Output {
        /// `None` for a handle or a pointer.
        ty: Option<RuleType>,
        /// Whether it has a value for each lane of the call.
        has_lanes: bool,
    }
}

impl Rule {
    /// The greatest error, relative to the larger of 1 and the result, if the table states it.
    /// It assumes that the device's ops are exact.
    pub fn bound(&self) -> Option<f64> {
        self.within?.parse().ok()
    }

    /// The types and targets that the rule takes, in words: `T: f16; before 6.9`.
    #[doc(hidden)]
    pub fn conditions(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let mut separator = "";
            for (types, name) in self.variables.iter().zip(['T', 'U']) {
                write!(f, "{}{name}: {types}", core::mem::replace(&mut separator, "; "))?;
            }
            if let Some(model) = self.before {
                write!(f, "{}before {model}", core::mem::replace(&mut separator, "; "))?;
            }
            if !self.needs.is_empty() {
                write!(f, "{separator}with")?;
            }
            let mut flags = FastMath::SPELLINGS.iter().filter(|flag| self.needs.contains(&flag.1));
            flags.try_for_each(|(word, _)| write!(f, " {word}"))
        })
    }

    /// Every step, those within folds too.
    #[doc(hidden)]
    pub fn steps(&self) -> impl Iterator<Item = &'static Step> + use<> {
        let steps = if let Body::Steps(program) = self.body { program.steps } else { &[] };
        steps.iter().flat_map(|step| {
            let [first, next] = match step {
                Step::Fold(_, first, next) => [first.steps, next.steps],
                _ => [&[][..]; 2],
            };
            first.iter().chain(next).chain([step])
        })
    }

    /// Of the rules that match a call, the one with the highest rank applies.
    #[doc(hidden)]
    pub fn rank(&self) -> impl Ord + use<> {
        let count = |test: fn(&&Param) -> bool| self.params.iter().filter(test).count();
        (
            count(|param| matches!(param, Param::Equal(_))),
            count(|param| matches!(param, Param::Constant(_))),
            count(|param| matches!(param, Param::Lanes(..))),
            self.before.map(core::cmp::Reverse),
            self.needs.len(),
        )
    }

    /// Whether the rule takes any operands of its types, on any target and with any flags.
    #[doc(hidden)]
    pub fn is_general(&self) -> bool {
        let is_open =
            |param: &Param| matches!(param, Param::Value(_) | Param::Ignored | Param::Whole(_));
        self.params.iter().all(is_open) && self.before.is_none() && self.needs.is_empty()
    }

    /// Whether the rule evidently matches every call that `other` does.
    pub(super) fn covers(&self, other: &Rule) -> bool {
        let takes = |(ours, theirs): (&Param, &Param)| match *ours {
            Param::Ignored => true,
            Param::Value(ty) => theirs.ty() == Some(ty) || matches!(theirs, Param::Equal(_)),
            _ => ours == theirs,
        };
        let includes = |(ours, theirs): (&Scalars, &Scalars)| *ours | *theirs == *ours;

        matches!(self.body, Body::Helper(_))
            || core::mem::discriminant(&self.body) == core::mem::discriminant(&other.body)
                && self.results == other.results
                && self.params.len() == other.params.len()
                && self.params.iter().zip(other.params).all(takes)
                && self.variables.iter().zip(other.variables).all(includes)
                && self.before.is_none_or(|end| other.before.is_some_and(|theirs| theirs <= end))
                && self.needs.iter().all(|flag| other.needs.contains(flag))
    }

    /// `T` and `U`, if the rule allows those that make each of its types equal its partner.
    /// With `narrow_i16`, `i16` counts among the odd widths, which no op has.
    #[doc(hidden)]
    pub fn bind(&self, pairs: &[(RuleType, Scalar)], narrow_i16: bool) -> Option<[Scalar; 2]> {
        let mut bound = [Scalar::I32; 2];
        for (index, allowed) in self.variables.iter().enumerate() {
            bound[index] = pairs.iter().find(|pair| pair.0 == RuleType::Var(index as u8))?.1;
            let is_odd = narrow_i16 && bound[index] == Scalar::I16;
            if !allowed.contains(if is_odd { Scalar::Int(15) } else { bound[index] }) {
                return None;
            }
        }
        pairs.iter().all(|&(ty, found)| ty.resolve(bound) == found).then_some(bound)
    }

    /// Whether the rule stands for a whole family, such as `llvm.dx.resource.*`.
    pub(super) fn takes_any_suffix(&self) -> bool {
        self.body == Body::Helper(Whole::Keep)
    }
}

choice! {
    /// A scalar type in a rule.
    pub enum RuleType {
        /// This type.
        Fixed(scalar: Scalar),
        /// `T` or `U`.
        Var(index: u8),
        /// The integer as wide as `T`.
        Bits,
        /// `T`, widened to 32 bits or else to 64.
        Wide,
    }
}

impl RuleType {
    /// The type, given `T` and `U`.
    pub fn resolve(self, variables: [Scalar; 2]) -> Scalar {
        let t = variables[0];
        match self {
            Self::Fixed(scalar) => scalar,
            Self::Var(index) => variables[usize::from(index)],
            Self::Bits => Scalar::Int(t.bits()),
            Self::Wide => {
                let bits = if t.bits() <= 32 { 32 } else { 64 };
                if t.is_float() { Scalar::Float(bits) } else { Scalar::Int(bits) }
            }
        }
    }
}

choice! {
    /// What a rule expects of one operand.
    pub enum Param {
        /// Anything. It gets no slot.
        Ignored,
        /// This whole number, as an integer or a float. It gets no slot.
        Equal(value: i64),
        /// A scalar, or a vector whose lanes go through the rule one by one.
        Value(ty: RuleType),
        /// As `Value`, but constant.
        Constant(ty: RuleType),
        /// A vector of this length, with a slot for each lane. A scalar counts as one lane.
        Lanes(count: u8, ty: RuleType),
        /// A struct, such as a handle, or with no type a pointer. It is passed on as it is.
        Whole(ty: Option<Type>),
    }
}

impl Param {
    /// The type of the slots that the operand fills.
    pub const fn ty(self) -> Option<RuleType> {
        match self {
            Self::Value(ty) | Self::Constant(ty) | Self::Lanes(_, ty) => Some(ty),
            Self::Ignored | Self::Equal(_) | Self::Whole(_) => None,
        }
    }

    /// The type that the operand settles: that of its slots, or the `T` in a struct or a fixed vector.
    pub fn bound_type(self) -> Option<RuleType> {
        match self {
            Self::Whole(ty) => ty?.variable().map(|_| RuleType::Var(0)),
            _ => self.ty(),
        }
    }
}

choice! {
    /// What a matching call becomes.
    pub enum Body {
        /// The program's results.
        Steps(program: Program),
        /// Whatever Rust makes of the whole call.
        Helper(helper: Whole),
    }
}

record! {
    /// Steps, and the slots that hold the results.
    pub struct Program {
        /// The steps, in order.
        steps: &'static [Step],
        /// A slot for each result.
        outputs: &'static [u16],
    }
}

choice! {
    /// One action. It reads slots and appends new ones.
    pub enum Step {
        /// A constant.
        Literal(ty: RuleType, value: Literal),
        /// An LLVM instruction with a result of this type.
        Instruction(instruction: Instruction, ty: RuleType, operands: &'static [u16]),
        /// A call to an op, at an overload. A struct that it returns fills a slot for each field.
        Op(opcode: u32, overload: Option<RuleType>, operands: &'static [u16]),
        /// What other rules make of a call to this function: a slot for each result.
        Call(name: &'static str, operands: &'static [u16], results: &'static [Output]),
        /// Rust, on scalars.
        Helper(helper: Helper, operands: &'static [u16]),
        /// One value: the first program on lane 0 of the operands, then the second on each later
        /// lane, with the value so far after them.
        Fold(operands: &'static [u16], first: Program, next: Program),
        /// The struct or fixed vector that has these members.
        Pack(ty: Type, members: &'static [u16]),
        /// What a pointer points to.
        Load(ty: RuleType, pointer: u16),
        /// Writes a value through a pointer.
        Store(value: u16, pointer: u16),
    }
}

choice! {
    /// A constant, which takes its type from where it stands.
    pub enum Literal {
        /// A whole number, of an integer or a float type.
        Int(value: i64),
        /// The bits of a double, rounded to the type.
        Float(bits: u64),
        /// The width of `T`.
        Width,
        /// How many bits wider than `T` its wide form is.
        Padding,
        /// The least signed value of `T`.
        Min,
        /// The greatest signed value of `T`.
        Max,
        /// The greatest unsigned value of `T`.
        UnsignedMax,
        /// The number of fraction bits of `T`.
        Fraction,
        /// The exponent bias of `T`.
        Bias,
        /// `undef`.
        Undefined,
    }
}

impl Literal {
    /// The value, given `T`, if it is a whole number.
    pub fn whole(self, t: Scalar) -> Option<i128> {
        let bits = t.bits();
        let (fraction, bias) = match bits {
            16 => (10, 15),
            32 => (23, 127),
            _ => (52, 1023),
        };
        Some(match self {
            Self::Int(value) => value.into(),
            Self::Width => bits.into(),
            Self::Padding => (RuleType::Wide.resolve([t; 2]).bits() - bits).into(),
            Self::Min => -1 << (bits - 1),
            Self::Max => (1 << (bits - 1)) - 1,
            Self::UnsignedMax => (1 << bits) - 1,
            Self::Fraction => fraction,
            Self::Bias => bias,
            Self::Float(_) | Self::Undefined => return None,
        })
    }
}

/// Defines an enum whose variants a table writes by name.
macro_rules! spelt {
    ($(#[$meta:meta])* pub enum $name:ident { $($variant:ident $spelling:literal,)* }) => {
        choice! {
            $(#[$meta])*
            pub enum $name {
                $(#[doc = concat!("`", $spelling, "`.")] $variant,)*
            }
        }

        impl $name {
            /// Every variant, with its name in a table.
            pub const SPELLINGS: &[(&str, Self)] = &[$(($spelling, Self::$variant)),*];
        }
    };
}

spelt! {
    /// An LLVM instruction. Comparisons go by their predicate, with an `f` before it for floats.
    pub enum Instruction {
        Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem",
        Shl "shl", LShr "lshr", AShr "ashr", And "and", Or "or", Xor "xor",
        FAdd "fadd", FSub "fsub", FMul "fmul", FDiv "fdiv", FRem "frem",
        Eq "eq", Ne "ne", Ult "ult", Ule "ule", Ugt "ugt", Uge "uge",
        Slt "slt", Sle "sle", Sgt "sgt", Sge "sge",
        FOeq "foeq", FOne "fone", FOlt "folt", FOle "fole", FOgt "fogt", FOge "foge",
        FUne "fune", FOrd "ford", FUno "funo",
        Select "select",
        Trunc "trunc", ZExt "zext", SExt "sext", UCast "ucast", SCast "scast",
        FpTrunc "fptrunc", FpExt "fpext", FpToSi "fptosi", FpToUi "fptoui",
        SiToFp "sitofp", UiToFp "uitofp", Bitcast "bitcast",
    }
}

spelt! {
    /// One of LLVM's fast-math flags, in the order of their bits.
    pub enum FastMath {
        Reassoc "reassoc", NoNans "nnan", NoInfinities "ninf", NoSignedZeros "nsz",
        Reciprocal "arcp", Contract "contract", Approximate "afn",
    }
}

spelt! {
    /// Rust that a rule can call on scalars, where the result's shape depends on an operand.
    pub enum Helper {
        FpClass "fp_class", Power "power",
    }
}

spelt! {
    /// Rust that takes over a whole call.
    pub enum Whole {
        Forward "forward", Keep "keep", Drop "drop", Return "return", LoadInput "load_input", StoreOutput "store_output",
        MatrixMultiply "matrix_multiply", MatrixTranspose "matrix_transpose", Texture "texture",
    }
}
