//! One row of the table.

use core::fmt;

use super::target::list;
use super::{Eval, Overloads, Scalar, Scalars, ShaderModel, Stage, Stages, Type};

record! {
    /// An operation: all that is known about one opcode.
    pub struct Op {
        /// The number that a call passes first.
        opcode: u32,
        /// The name, as Microsoft's tools print it: `Round_ne`.
        name: &'static str,
        /// The name in LLVM's DirectX back end, which is mostly the same.
        #[doc(hidden)]
        llvm_name: &'static str,
        /// What the op does, in one line.
        doc: &'static str,
        /// The class. Ops of one class share their declarations.
        class: &'static str,
        /// The heading under which the op is listed.
        category: &'static str,
        /// The name of the builder's method.
        #[doc(hidden)]
        method: &'static str,
        /// The declaration's name without the overload suffix: `dx.op.unary`.
        function: &'static str,
        #[doc(hidden)]
        symbols: &'static [&'static str],
        /// The overloads in letters: `hf<hf`.
        letters: &'static str,
        /// What each type variable may be. An op without overloads has no variable.
        overloads: &'static [Overloads],
        /// The operands after the opcode.
        operands: &'static [Operand],
        #[doc(hidden)]
        result: Type,
        /// What the declaration's attribute promises.
        memory: Memory,
        /// Whether what the op reads cannot change while the shader runs.
        #[doc(hidden)]
        invariant: bool,
        /// What the op computes, if the compiler may work that out for constants.
        #[doc(hidden)]
        eval: Option<Eval>,
        #[doc(hidden)]
        flags: &'static [Flag],
        /// The stages that may use the op.
        stages: Stages,
        /// The first shader model with the op. See also [`Op::min_model`].
        since: ShaderModel,
        /// The first model in a library: lower than [`Op::since`] if a linker translates the op.
        since_in_library: ShaderModel,
        #[doc(hidden)]
        since_in: &'static [(Stages, ShaderModel)],
        #[doc(hidden)]
        since_with: &'static [(Scalars, ShaderModel)],
        #[doc(hidden)]
        features: &'static [(Feature, Condition)],
        #[doc(hidden)]
        counters: &'static [&'static str],
    }
}

impl Op {
    /// Whether Microsoft may still rename or renumber the op: its opcode's top bit is set.
    pub const fn is_experimental(&self) -> bool {
        self.opcode >> 31 != 0
    }

    /// Whether the op has `flag`.
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    /// Whether the op involves other threads, so that a call must not be moved, merged or
    /// copied across control flow.
    pub fn is_convergent(&self) -> bool {
        self.flags.iter().any(|&flag| flag != Flag::Feedback)
    }

    /// Whether a call whose result is unused may be deleted.
    pub fn is_removable(&self) -> bool {
        matches!(self.memory, Memory::Pure | Memory::Read)
    }

    /// Whether equal calls in one place give equal results, whatever is stored between them.
    pub fn is_repeatable(&self) -> bool {
        self.memory == Memory::Pure || self.invariant
    }

    /// Whether this is `other`, or a row of its name that can take its calls.
    #[doc(hidden)]
    pub fn stands_for(&self, other: &Op) -> bool {
        core::ptr::eq(self, other)
            || self.name == other.name
                && self.overloads.len() == other.overloads.len()
                && self.types().eq(other.types())
    }

    /// The types of the operands and then of the result, as a declaration has them.
    #[doc(hidden)]
    pub fn types(&self) -> impl Iterator<Item = Type> {
        let types = self.operands.iter().map(Operand::ty).chain([self.result]);
        types.map(|ty| ty.scalar().map_or(ty, Type::Scalar))
    }

    /// The position of the operand `name`, not counting the opcode.
    pub fn operand_index(&self, name: &str) -> Option<usize> {
        self.operands.iter().position(|operand| operand.name == name)
    }

    /// The declaration's name at a scalar overload, if the op has that overload:
    /// `dx.op.unary.f32`.
    pub fn symbol(&self, overload: Scalar) -> Option<&'static str> {
        let [overloads] = self.overloads else { return None };
        Some(self.symbols[overloads.scalars.iter().position(|scalar| scalar == overload)?])
    }

    /// The first shader model in which an entry point of `stage` may use the op at `overload`.
    /// `overload` is the element type of a vector, and `None` if there is no such scalar.
    pub fn min_model(&self, stage: Stage, overload: Option<Scalar>) -> ShaderModel {
        let by_stage = self.since_in.iter().filter(|(stages, _)| stages.contains(stage));
        let by_type = (self.since_with.iter())
            .filter(|(scalars, _)| overload.is_some_and(|scalar| scalars.contains(scalar)));
        by_stage.map(|row| row.1).chain(by_type.map(|row| row.1)).fold(self.since, Ord::max)
    }

    /// The first shader model with its exceptions, in words: `6.0; 6.6 with i64`.
    #[doc(hidden)]
    pub fn models(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            write!(f, "{}", self.since)?;
            self.since_in
                .iter()
                .try_for_each(|(stages, model)| write!(f, "; {model} in {stages}"))?;
            self.since_with
                .iter()
                .try_for_each(|(types, model)| write!(f, "; {model} with {types}"))?;
            match self.since_in_library == self.since {
                true => Ok(()),
                false => write!(f, "; {} in a library", self.since_in_library),
            }
        })
    }

    /// The signature as a table writes it: `fn(value: T) -> T`.
    pub fn signature(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            f.write_str("fn(")?;
            list(f, self.operands.iter())?;
            match self.result {
                Type::Void => f.write_str(")"),
                result => write!(f, ") -> {result}"),
            }
        })
    }
}

record! {
    /// An operand of an op.
    pub struct Operand {
        /// The name, as Microsoft's disassembler prints it.
        name: &'static str,
        #[doc(hidden)]
        ty: Type,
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

choice! {
    /// The attribute that an op's declaration has beside `nounwind`.
    #[derive(Default, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
    #[non_exhaustive]
    pub enum Memory {
        /// None: the op may read and write.
        #[default]
        Any,
        /// `readnone`.
        Pure,
        /// `readonly`.
        Read,
        /// `argmemonly`.
        Arguments,
        /// `noduplicate`.
        NoDuplicate,
        /// `noreturn`.
        NoReturn,
    }
}

choice! {
    /// How an op relates to other threads.
    #[derive(Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
    #[non_exhaustive]
    pub enum Flag {
        /// It works across the lanes of a wave.
        Wave,
        /// It returns a derivative.
        Deriv,
        /// It needs derivatives, and so the other lanes of its quad.
        Gradient,
        /// It is convergent although its declaration says `readnone`.
        Convergent,
        /// It writes sampler feedback.
        Feedback,
        /// It orders memory or waits for the group.
        Barrier,
    }
}

choice! {
    /// Something that a shader asks of the device by using an op.
    #[derive(Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
    #[non_exhaustive]
    pub enum Feature {
        /// Wave and quad operations.
        WaveOps,
        /// Derivatives, which mesh and amplification shaders have only on some devices.
        Derivatives,
        /// Sampler feedback.
        SamplerFeedback,
        /// Tiled resources.
        TiledResources,
        /// The masked sum of absolute differences.
        Msad,
        /// Division, conversion and fused multiply-add of doubles.
        DoubleExtensions,
        /// Inner coverage, from conservative rasterisation.
        InnerCoverage,
        /// View instancing.
        ViewId,
        /// Ray tracing tier 1.1.
        RaytracingTier1_1,
        /// Barycentrics and per-vertex attributes.
        Barycentrics,
        /// The texture operations of shader model 6.7.
        AdvancedTextureOps,
        /// Writing to multisampled textures.
        WriteableMsaaTextures,
        /// Comparison sampling with gradients or a bias.
        SampleCmpGradientOrBias,
        /// The start vertex and instance of a draw.
        ExtendedCommandInfo,
        /// A thread group that the shader can see.
        RequiresGroup,
        /// Indexing the resource descriptor heap.
        ResourceHeap,
        /// Indexing the sampler descriptor heap.
        SamplerHeap,
    }
}

choice! {
    /// When a call implies a feature. Operands are given by position.
    pub enum Condition {
        /// Every call does.
        Always,
        /// The operand is no constant.
        Varies(operand: u8),
        /// The operand is neither zero nor undefined.
        NonZero(operand: u8),
        /// The operand is zero.
        Zero(operand: u8),
        /// The operand has one of the bits.
        HasAny(operand: u8, bits: u32),
        /// The operand has one of the bits and is not the whole flag set, which means
        /// "whatever this stage has".
        Names(operand: u8, bits: u32),
    }
}
