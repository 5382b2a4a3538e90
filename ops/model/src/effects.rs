//! What a call does besides giving its result, and what it asks of the device.

named! {
    /// The attribute that an op's declaration has beside `nounwind`.
    #[derive(Default)]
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

named! {
    /// How an op relates to other threads.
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

named! {
    /// Memory that an op may read or write.
    pub enum Space {
        /// Constant buffers, and the descriptions of resources.
        Constants,
        /// The contents of buffers and textures, and their counters.
        Resources,
        /// Group-shared variables.
        GroupShared,
        /// The stage's inputs.
        Inputs,
        /// The stage's outputs, its patch constants among them.
        Outputs,
        /// The state of ray queries.
        RayQueries,
        /// What the op's pointer operands point to.
        Pointees,
        /// Any state that has no name here.
        Other,
    }
}

record! {
    /// A set of [`Space`]s.
    #[derive(Default, Eq, Hash)]
    pub struct Spaces {
        #[doc(hidden)]
        mask: u16,
    }
}

impl Spaces {
    /// All memory, future spaces included.
    pub const ANY: Self = Self { mask: u16::MAX };

    /// Whether `space` is in the set.
    pub const fn contains(self, space: Space) -> bool {
        self.mask >> space as u16 & 1 != 0
    }

    /// Whether the set has no member.
    pub const fn is_empty(self) -> bool {
        self.mask == 0
    }

    /// Whether nothing in these spaces can change while the shader runs.
    pub const fn is_invariant(self) -> bool {
        self.mask & !(1 << Space::Constants as u16 | 1 << Space::Inputs as u16) == 0
    }

    /// The members.
    pub fn iter(self) -> impl Iterator<Item = Space> {
        Space::SPELLINGS.iter().map(|known| known.1).filter(move |&space| self.contains(space))
    }
}

impl FromIterator<Space> for Spaces {
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Self {
        Self { mask: spaces.into_iter().fold(0, |mask, space| mask | 1 << space as u16) }
    }
}

named! {
    /// What an op does to the resource or the signature element that its operands name.
    pub enum Access {
        /// Reads a constant buffer.
        LoadConstant,
        /// Reads a typed, raw or structured buffer.
        LoadBuffer,
        /// Writes one.
        StoreBuffer,
        /// Reads a raw or structured buffer.
        LoadRaw,
        /// Writes one.
        StoreRaw,
        /// Reads a texel, unfiltered.
        LoadTexel,
        /// Writes one.
        StoreTexel,
        /// Reads and writes in one step.
        Atomic,
        /// Steps a buffer's counter.
        Count,
        /// Filters a texture.
        Sample,
        /// Reads one channel of the texels that filtering would blend.
        Gather,
        /// Gives the level of detail that filtering would use.
        ChooseLevel,
        /// Gives the extents.
        Measure,
        /// Sends a ray through an acceleration structure.
        Trace,
        /// Reads an input.
        LoadInput,
        /// Reads an input at another place in the pixel.
        InterpolateInput,
        /// Reads an input as one vertex gave it.
        LoadVertexInput,
        /// Reads an output of the control-point phase.
        LoadOutput,
        /// Writes an output.
        StoreOutput,
        /// Reads a patch constant.
        LoadPatchConstant,
        /// Writes one.
        StorePatchConstant,
        /// Writes an output of a primitive.
        StorePrimitiveOutput,
        /// Ends a vertex or a strip of a stream.
        Emit,
    }
}

impl Access {
    /// The memory that such an op reads, and that it writes.
    #[doc(hidden)]
    pub fn spaces(self) -> [Option<Space>; 2] {
        use Access::*;
        match self {
            LoadConstant | Measure | ChooseLevel => [Some(Space::Constants), None],
            LoadBuffer | LoadRaw | LoadTexel | Sample | Gather => [Some(Space::Resources), None],
            StoreBuffer | StoreRaw | StoreTexel => [None, Some(Space::Resources)],
            Atomic | Count => [Some(Space::Resources); 2],
            LoadInput | InterpolateInput | LoadVertexInput => [Some(Space::Inputs), None],
            LoadOutput | LoadPatchConstant => [Some(Space::Outputs), None],
            StoreOutput | StorePatchConstant | StorePrimitiveOutput => [None, Some(Space::Outputs)],
            Emit => [Some(Space::Outputs); 2],
            Trace => [None; 2],
        }
    }
}

record! {
    /// Something that a shader asks of the device by using an op.
    #[derive(Eq, Hash)]
    pub struct Feature {
        /// The name in the table: `WaveOps`.
        name: &'static str,
        /// What it is, in one line.
        doc: &'static str,
        /// The number of its bit in the shader flags of the metadata.
        flag: u8,
        /// The number of its bit in a container's `SFI0` and `RDAT` parts, if they have one.
        container_bit: Option<u8>,
    }
}

choice! {
    /// When a call implies a feature. Operands are given by position.
    #[non_exhaustive]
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
