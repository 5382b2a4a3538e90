//! Where an op may be used: shader models and stages.

use core::fmt;

record! {
    /// A shader model, such as 6.6. Later models compare greater.
    #[derive(Eq, Hash, PartialOrd, Ord)]
    pub struct ShaderModel {
        /// The number before the dot.
        major: u8,
        /// The number after the dot, which is also that of the DXIL version.
        minor: u8,
    }
}

impl ShaderModel {
    /// The model `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }
}

impl fmt::Display for ShaderModel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

macro_rules! stages {
    ($($stage:ident $name:literal,)*) => {
        named! {
            /// A kind of shader. `stage as u32` is its number in a container's program header.
            #[derive(PartialOrd, Ord)]
            pub enum Stage {
                $(#[doc = concat!("The `", $name, "` stage.")] $stage,)*
            }
        }

        impl Stage {
            /// Every stage, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$stage),*];

            /// The name in target triples and in HLSL's `[shader("...")]`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$stage => $name,)*
                }
            }
        }
    };
}

stages! {
    Pixel "pixel",
    Vertex "vertex",
    Geometry "geometry",
    Hull "hull",
    Domain "domain",
    Compute "compute",
    Library "library",
    RayGeneration "raygeneration",
    Intersection "intersection",
    AnyHit "anyhit",
    ClosestHit "closesthit",
    Miss "miss",
    Callable "callable",
    Mesh "mesh",
    Amplification "amplification",
    Node "node",
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

record! {
    /// A set of stages. [`Stage::Library`] stands for a library function that is no entry point.
    #[derive(Default, Eq, Hash)]
    pub struct Stages {
        #[doc(hidden)]
        mask: u32,
    }
}

impl Stages {
    /// No limit: every stage, future ones included.
    pub const ANY: Self = Self { mask: u32::MAX };

    /// Whether `stage` is in the set.
    pub const fn contains(self, stage: Stage) -> bool {
        self.mask >> stage as u32 & 1 != 0
    }

    /// The set as containers store it: one bit for each stage, at the stage's number.
    pub const fn bits(self) -> u32 {
        self.mask & ((1 << Stage::ALL.len()) - 1)
    }

    /// The stages, in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Stage> {
        Stage::ALL.iter().copied().filter(move |&stage| self.contains(stage))
    }
}

impl FromIterator<Stage> for Stages {
    fn from_iter<I: IntoIterator<Item = Stage>>(stages: I) -> Self {
        Self { mask: stages.into_iter().fold(0, |mask, stage| mask | 1 << stage as u32) }
    }
}

impl fmt::Display for Stages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bits() == Self::ANY.bits() { f.write_str("all") } else { list(f, self.iter()) }
    }
}

/// Writes `items` with commas between them.
pub(crate) fn list(
    f: &mut fmt::Formatter<'_>,
    items: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let mut separator = "";
    for item in items {
        f.write_str(core::mem::replace(&mut separator, ", "))?;
        write!(f, "{item}")?;
    }
    Ok(())
}
